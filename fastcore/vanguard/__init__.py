"""Cardfight!! Vanguard. `fastcore/relay` compiles the same rules for teams of three."""
