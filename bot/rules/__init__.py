"""Both games' rules. Pure: no Discord, SQL, clock or global randomness."""
