"""Text as people type it and as programs save it, made plain."""

import re
import unicodedata

from charset_normalizer import from_bytes

from rules.refusals import Malformed

# What editors and spreadsheets save. One accent is too little to choose by: given Cyrillic
# as well, the library reads "Imp ½" as that.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# A terminal's color codes, and characters that show as nothing.
_UNSEEN = re.compile(
    "\x1b\\[[0-9;]{0,20}m|[\0-\x08\x0b\x0c\x0e-\x1f\x7f\xad\u200b\ufeff\ud800-\udfff\ufffe\uffff]"
)
_LINE_END = re.compile("\r\n?")
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012–—\u2015−", "-"))


def decoded(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    matches = from_bytes(data, cp_isolation=list(_ENCODINGS))
    # The library ranks by likeness to a language, where "Â·" can beat the "·" that was meant.
    best = next((one for one in matches if one.encoding == "utf_8"), matches.best())
    if best is None:
        raise Malformed("That is not text that can be read. Save it as UTF-8 text, CSV or XLSX.")
    return str(best), best.encoding


def tidy(text: str) -> str:
    """With one kind of line end and of space, composed accents, and no control characters."""
    text = _UNSEEN.sub("", _LINE_END.sub("\n", text)).replace("\xa0", " ")
    return unicodedata.normalize("NFC", text)


def plain(text: str) -> str:
    """For reading numbers: every dash is a hyphen, and full-width digits are ordinary ones."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_DASHES)


def key(words: str) -> str:
    """What is left of a heading without its case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", words[:200]).casefold()))


def quoted(value: object) -> str:
    """A user's value, short enough for a sentence."""
    words = " ".join(tidy(str(value)[:200]).split())
    return f"“{words if len(words) <= 60 else words[:59] + '…'}”"
