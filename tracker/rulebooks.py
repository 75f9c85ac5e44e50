"""The rulebooks in docs/rules/, as the players' rules page shows them."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import PurePosixPath

from django.utils.text import slugify
from markdown_it import MarkdownIt
from markupsafe import Markup

from tracker import assets

COMMON = "table"
_MARKS = {
    "<strong>[ours]</strong>": '<span class="mark">our ruling</span>',
    "<strong>[option]</strong>": '<span class="mark option">option</span>',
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


@cache
def read(key: str) -> Rulebook:
    markdown = MarkdownIt("js-default")
    tokens = markdown.parse((assets.ROOT / "docs" / "rules" / f"{key}.md").read_text("utf-8"))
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
