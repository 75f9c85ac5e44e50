"""Following every link and opening every dialog, so that a new one is looked at unasked."""

import re
from urllib.parse import urlsplit

_DIALOGS = """scope => [...document.querySelectorAll(`${scope} button[hx-get]:not([hx-target])`)]
    .map((button) => button.getAttribute("hx-get"))"""
_LINKS = """() => [...document.querySelectorAll("a[href]:not([download])")].map((a) => a.href)"""
_OPEN = """async path => {
    const dialog = document.getElementById("dialog");
    await htmx.ajax("GET", path, dialog);
    return dialog.open;
}"""
_CLOSE = """() => new Promise((closed) => {
    const dialog = document.getElementById("dialog");
    dialog.addEventListener("close", closed, { once: true });
    dialog.close();
})"""


def tour(page, home, seen=None):
    """Shows each page under `home` and each dialog in turn, and yields its name and its selector.

    Of addresses that differ only in their ids or their query, the first stands for all.
    """
    seen = set() if seen is None else seen
    pages = [home]

    def unseen(addresses):
        for address in addresses:
            if _kind(address) not in seen:
                seen.add(_kind(address))
                yield address

    def note_links():
        pages.extend(unseen(link for link in page.evaluate(_LINKS) if link.startswith(home)))

    seen.add(_kind(home))
    while pages:
        page.goto(pages.pop(0))
        yield _kind(page.url), "html"
        note_links()
        dialogs = list(unseen(page.evaluate(_DIALOGS, "body")))
        while dialogs:
            path = dialogs.pop(0)
            assert page.evaluate(_OPEN, path), f"{path} did not open"
            yield _kind(path), "dialog"
            note_links()
            dialogs.extend(unseen(page.evaluate(_DIALOGS, "dialog")))
            page.evaluate(_CLOSE)


def _kind(address):
    return re.sub(r"\d+", "N", urlsplit(address).path)
