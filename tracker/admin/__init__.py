"""Django's admin: accounts and decks to edit, and game state to read."""

from django.contrib import admin

from tracker.admin import cards, decks, game_state

__all__ = ["cards", "decks", "game_state"]

admin.site.site_header = admin.site.site_title = "Woundtrack admin"
admin.site.index_title = "Accounts and decks"
