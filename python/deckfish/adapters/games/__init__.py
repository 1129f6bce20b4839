"""For each card game, `number_moves(actions)` and `describe(parts)`: its action space and its observation."""
