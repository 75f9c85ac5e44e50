"""Cinematic: Pathfinder 1e house rules, in which wounds are real and fester."""
