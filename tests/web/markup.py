"""Reading a page as a browser would."""

from functools import lru_cache
from html.parser import HTMLParser


@lru_cache(maxsize=64)
def tags(html):
    """Every start tag, as its name and its attributes."""
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda name, attributes: found.append((name, dict(attributes)))
    parser.feed(html)
    return found


def addresses(html):
    """The links that a page shows for copying."""
    return [one["value"] for _, one in tags(html) if one.get("class") == "address"]


def assets(html):
    named = {"script": "src", "link": "href", "img": "src"}
    return [one[named[name]] for name, one in tags(html) if named.get(name) in one]


def form_fields(html):
    """What sending the page's fields untouched would send: each name with its values."""
    reader = _Fields()
    reader.feed(html)
    return reader.fields


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.fields = {}
        self._open = None

    def handle_starttag(self, tag, attributes):
        one = dict(attributes)
        if tag == "option" and self._open is not None:
            if not self._open or "selected" in one:
                self._open[:] = [one.get("value", "")]
        elif "name" not in one:
            return
        elif tag in ("select", "textarea"):
            self._open = self.fields[one["name"]] = [""] if tag == "textarea" else []
            self._in_text = tag == "textarea"
        elif tag == "input" and one.get("type") in ("checkbox", "radio"):
            if "checked" in one:
                self.fields.setdefault(one["name"], []).append(one.get("value", "on"))
        elif tag == "input" and one.get("type") != "submit":
            self.fields.setdefault(one["name"], []).append(one.get("value") or "")

    def handle_data(self, text):
        if self._open and self._in_text:
            self._open[0] += text.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._open = None
