"""Django's admin: accounts and decks to edit, and game state to read."""

from django.contrib import admin

from tracker.admin import decks, game_state

__all__ = ["decks", "game_state"]

admin.site.site_header = admin.site.site_title = "Woundtrack admin"
admin.site.index_title = "Accounts and decks"
