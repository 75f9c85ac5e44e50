"""The log read back as a story: recaps, searches, histories of wounds, and notes."""
