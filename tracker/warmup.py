"""Work done before the first request, so that the first phone does not wait for it."""

from django.template.loader import get_template
from django.urls import reverse

from rules import systems
from tracker.screens import SCREENS
from tracker.templating import macros


def prepare() -> None:
    reverse("home")
    for screen in SCREENS.values():
        get_template(f"{screen.template}/page.html")
        macros(f"{screen.template}/fragments.html")
        for key in systems.SYSTEMS:
            macros(f"systems/{key}/{screen.template}.html")
