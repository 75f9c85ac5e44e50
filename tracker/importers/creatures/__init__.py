"""Foes and characters from stat blocks, monster JSON, spreadsheets and Hero Lab.

Each format's reader gives `rules.creatures.Creature`s, most by way of `fields.creature`. `plans`
turns them into a system's sheets, for the bestiary or the party.
"""
