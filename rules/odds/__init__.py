"""Exact chances, found by playing the real rules with every result that the dice can show."""
