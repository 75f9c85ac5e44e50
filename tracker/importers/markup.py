"""The words of some HTML, as virtual tabletops and scraped bestiaries keep their text."""

from html.parser import HTMLParser

_BLOCKS = {"p", "div", "br", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6"}


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        self.pieces.append("\n" if tag in _BLOCKS else " " * (tag == "td"))

    def handle_data(self, data: str) -> None:
        self.pieces.append(data)


def words(html: str) -> str:
    """With a line for each paragraph."""
    if "<" not in html and "&" not in html:
        return html
    parser = _Words()
    # Python's parser fails an assertion on "<![", and crawls over tags that never close.
    tags, end, tail = html.replace("<![", "<!").rpartition(">")
    parser.feed(tags + end + tail.replace("<", "&lt;"))
    parser.close()
    return "".join(parser.pieces)
