"""The state core: bitboard states, move generators and rules. It knows no search and no files."""
