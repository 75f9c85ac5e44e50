"""Mechanics that every rule system shares. They change a table in memory and tell why."""
