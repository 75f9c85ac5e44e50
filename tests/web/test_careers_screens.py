"""Careers has no levels, no d20, no wounds and no chips, so its screens never speak of them."""

import re

import pytest
from django.utils.html import strip_tags

from tests.web.people import HTMX, as_gm, as_player, at
from tests.web.test_every_page_of_every_system import dialog_templates, play

FOREIGN = re.compile(r"\b(levels?|\d?d20|wound(s|ed)?|hit points?|chips?|AC)\b", re.IGNORECASE)


@pytest.mark.django_db
def test_no_screen_speaks_of_another_systems_rules():
    game = play("careers", "mid-fight")
    # No button leads to the chip ledger in a system without chips.
    names = {one.stem for one in dialog_templates("careers")} - {"ledger"}
    paths = ["", "bestiary", *(f"dialogs/{name}?c={game.pc}" for name in sorted(names))]
    paths += ["journal", "history", "search", "print", "house-rules", "settings"]
    for browser in (as_gm(game.user), as_player(game.player)):
        for path in paths:
            html = browser.get(at(game, path), headers=HTMX).text
            html = re.sub("<style.*?</style>", "", html, flags=re.DOTALL)
            hints = re.findall(r'(?:placeholder|aria-label|data-why|title)="([^"]*)"', html)
            assert not FOREIGN.findall(" ".join([strip_tags(html), *hints])), path
