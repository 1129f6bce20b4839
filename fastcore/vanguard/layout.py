"""Vanguard's state and tables."""

from fastcore import layout as shared
from fastcore.effects import layout as effects
from fastcore.vanguard import gists, terms
from fastcore.vanguard.records import Records

# VG-35. The most that wait at once: six units that each see five cards enter the damage zone.
_records = Records(fighters=1, first_limit=6, waiting=32)
INCLUDES = (shared, effects, terms, gists)
CONSTANTS = _records.constants
STATE, TABLES = _records.state, _records.tables
