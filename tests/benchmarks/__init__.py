"""Timings, which are never tests. docs/speed.md gives the method and the figures."""
