"""Critical and fumble decks: dealing in play, and editing between games."""
