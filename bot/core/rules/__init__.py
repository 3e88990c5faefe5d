"""Both games' rules. Given the same state, action and dice, they give the same result."""
