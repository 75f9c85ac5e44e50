"""What the d20 systems share."""
