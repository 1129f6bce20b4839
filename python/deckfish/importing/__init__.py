"""Turning a user's card database into card files."""
