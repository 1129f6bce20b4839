"""Relay Fight's move generator."""

from fastcore.relay.layout import STATE, TABLES
from fastcore.vanguard.enumerating import generator_for

generate = generator_for("relay", STATE, TABLES)
