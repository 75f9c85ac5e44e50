"""Marks on all that T3 keeps from players, and text that would be markup if it were not escaped."""

import re
from importlib import import_module
from io import BytesIO
from zipfile import ZipFile, is_zipfile

from tests.rules.contract.secrets import LARGE
from tests.web.markup import tags

SECRET = "Hush"
HIT_POINTS = 95_731
HOSTILE = "\"'><xss xss=1></textarea>{{7*191}}"

# Play moves a foe's hit points only a little. Tokens, which are random, follow a dot or a quote.
_NUMBER = re.compile(r"(?<![\w.-])95,?\d{3}(?![\w-])")
_CLOCK = re.compile(r'"(?:clock|\w+_at|\w+_in)":\d+')


def plant(do, pc, system="cinematic"):
    """Adds a secret of each kind, and returns the ids of the hidden and the disguised foe."""
    secret_foe = import_module(f"tests.rules.contract.systems.{system}").SECRET_FOE
    sheet = {name: HIT_POINTS for name, value in secret_foe.items() if value == LARGE}

    def add(kind, **fields):
        notes = f"{SECRET} notes"
        return do("add_character", kind=kind, sheet=sheet, gm_notes=notes, **fields)["created"]

    hidden = add("foe", name=f"{SECRET} lurker", hidden=True)
    disguised = add("foe", name=f"{SECRET} vampire", public_name="Pale stranger")
    npc = add("npc", name=f"{SECRET} heir", public_name="Stable hand")
    do("edit_character", target=pc, gm_notes=f"{SECRET} cursed")
    do("damage", targets=[hidden, disguised, npc], amount=7, critical=True)
    do("add_effect", targets=[hidden, disguised], name=f"{SECRET} ward")
    do("roll", dice="2d6", reason=f"{SECRET} check", secret=True)
    return hidden, disguised


def readable(reply):
    """All that a reply tells: its headers and its body, with an archive or a workbook unpacked."""
    parts = [reply.getvalue()]
    if is_zipfile(BytesIO(parts[0])):
        with ZipFile(BytesIO(parts[0])) as archive:
            # Every workbook has the same theme, with a 95000 in it.
            parts = [archive.read(name) for name in archive.namelist() if "xl/theme/" not in name]
    told = [value for name, value in reply.items() if name != "Content-Length"]
    return "\n".join([*told, *(part.decode(errors="replace") for part in parts)])


def secrets_in(text, hidden):
    text = _CLOCK.sub("", text)
    found = re.finditer(rf"\b{SECRET} |\b{hidden}\b|{_NUMBER.pattern}", text, re.IGNORECASE)
    return [text[max(0, one.start() - 80) : one.end() + 40] for one in found]


def injected_in(html):
    found = [name for name, one in tags(html) if name == "xss" or "xss" in one]
    return found + re.findall(r"textarea&gt;1337", html)
