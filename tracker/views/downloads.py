from typing import IO

from django.http import FileResponse
from django.utils.text import slugify


def attachment(file: IO[bytes], name: str, kind: str = "application/octet-stream") -> FileResponse:
    """The type is never guessed: told that a file is gzipped, a browser might unpack it."""
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=name, content_type=kind)


def stem(title: str, fallback: str) -> str:
    return slugify(title, allow_unicode=True) or fallback
