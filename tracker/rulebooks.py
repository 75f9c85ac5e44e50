"""The rulebooks in docs/rules/, as one campaign plays them.

A rulebook's plain text is the rules as written. Its HTML comments are Jinja, which rewords that
text for a campaign's options `o`; `changed("fester_hours")` asks whether any is off its default.
"""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import PurePosixPath

from django.utils.text import slugify
from jinja2 import Environment, StrictUndefined, Template
from markdown_it import MarkdownIt
from markupsafe import Markup

from rules import wording
from rules.options import Options
from rules.system import System
from tracker import assets

COMMON = "table"
_MARKS = {
    "<strong>[ours]</strong>": '<span class="mark">our ruling</span>',
    "<strong>[option]</strong>": '<span class="mark option">option</span>',
    "<strong>[house rule]</strong>": '<span class="mark house">house rule</span>',
    "<table>": '<div class="wide" tabindex="0"><table>',
    "</table>": "</table></div>",
}


@dataclass(frozen=True)
class Rulebook:
    key: str
    title: str
    # Each section's anchor and heading.
    contents: tuple[tuple[str, str], ...]
    html: Markup


def read(key: str, system: System, options: Options) -> Rulebook:
    return _typeset(key, text(key, system, options))


def text(key: str, system: System, options: Options) -> str:
    """The rulebook's Markdown under these options."""
    usual = type(options)()

    def changed(*names: str) -> bool:
        return any(getattr(options, name) != getattr(usual, name) for name in names)

    return _template(key).render(o=options, changed=changed, system=system)


@cache
def _template(key: str) -> Template:
    jinja = Environment(undefined=StrictUndefined, finalize=_as_plain_text)
    words = ("count", "listed", "spoken", "upper_first")
    jinja.filters |= {name: getattr(wording, name) for name in words}
    source = (assets.ROOT / "docs" / "rules" / f"{key}.md").read_text("utf-8")
    return jinja.from_string(re.sub("<!--|-->", "", source))


def _as_plain_text(value: object) -> str:
    """What a GM typed is never Markdown. Raw HTML is off in the parser."""
    return re.sub(r"[\\`*_~\[\]<>&|!]", r"\\\g<0>", str(value))


@lru_cache(maxsize=32)
def _typeset(key: str, source: str) -> Rulebook:
    markdown = MarkdownIt("js-default")
    tokens = markdown.parse(source)
    (_, title, _), body = tokens[:3], tokens[3:]
    contents = []
    for token, following in pairwise(body):
        if token.type == "heading_open":
            anchor = slugify(following.content)
            token.attrSet("id", anchor)
            contents.append((anchor, following.content))
        for link in (child for child in token.children or () if child.type == "link_open"):
            # The only links are between rulebooks.
            link.attrSet("href", f"?book={PurePosixPath(str(link.attrGet('href'))).stem}")
    html = markdown.renderer.render(body, markdown.options, {})
    for mark, shown in _MARKS.items():
        html = html.replace(mark, shown)
    return Rulebook(key, title.content.partition(" (")[0], tuple(contents), Markup(html))
