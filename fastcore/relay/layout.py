"""Relay Fight's state and tables."""

from fastcore import layout as shared
from fastcore.effects import layout as effects
from fastcore.vanguard import gists, terms
from fastcore.vanguard.records import Records

# RF-1, RF-4. The most that wait at once: six units that each see ten cards enter the damage zone.
_records = Records(fighters=3, first_limit=5, waiting=62)
INCLUDES = (shared, effects, terms, gists)
CONSTANTS = _records.constants
STATE, TABLES = _records.state, _records.tables
