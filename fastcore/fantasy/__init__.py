"""World of Fantasy."""
