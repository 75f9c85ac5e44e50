"""Freehold: rests and wounds for 5e. The F numbers are those of docs/rules/freehold.md."""
