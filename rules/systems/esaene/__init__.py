"""Esaene: wounds and vitality for 3.5."""
