"""Relay Fight: the rules in `fastcore/vanguard`, compiled with card sets wide enough for two teams."""
