"""The compiled core and search. Nothing here is public."""

from deckfish._native import cpu

if not cpu.is_supported():
    raise ImportError("Deckfish needs a processor with the POPCNT instruction (x86-64 from 2008 or later).")
