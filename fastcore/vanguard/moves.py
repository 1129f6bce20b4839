"""Vanguard's move generator."""

from fastcore.vanguard.enumerating import generator_for
from fastcore.vanguard.layout import STATE, TABLES

generate = generator_for("vanguard", STATE, TABLES)
