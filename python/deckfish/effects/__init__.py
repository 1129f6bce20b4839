"""The card language: its reader, and the linker that turns a match's cards into tables."""
