"""The Reuters newswire of 1987, as plain prose."""

import re
from typing import NamedTuple

from helpers.datasets.documents import read_lines, read_text
from helpers.datasets.store import fetch

# Reuters brackets a listed company's ticker, as in "Rexnord Inc <REX>", and an unlisted company's name.
TICKER = re.compile(r" ?<[A-Z0-9.]{1,9}>")


class Story(NamedTuple):
    """One story from the wire."""

    id: str
    headline: str
    text: str  # its paragraphs, with a blank line between them
    categories: list[str]
    split: str  # "train" or "test"


def reuters(category: str | None = None) -> list[Story]:
    """The stories in order of number: all of them, or those of one category, such as "acq" (acquisitions)."""
    folder = fetch("reuters")
    listed = {name: categories for name, *categories in map(str.split, read_lines(folder / "cats.txt"))}
    names = [name for name in listed if category is None or category in listed[name]]
    if not names:
        known = sorted({category for categories in listed.values() for category in categories})
        raise ValueError(f"There is no category called {category!r}. Choose from: {', '.join(known)}.")
    stories = []
    for name in names:
        part, number = name.split("/")
        headline, text = headline_and_text(read_text(folder / name, "latin-1"))
        stories.append(Story(number, headline, text, listed[name], "test" if part == "test" else "train"))
    return sorted(stories, key=lambda story: int(story.id))


def headline_and_text(wire: str) -> tuple[str, str]:
    """A story without its line wrapping, escapes, tickers and brackets. Stored offsets depend on this."""
    headline, _, body = wire.partition("\n")
    paragraphs = map(_plain, re.split(r"\n {4,}", body))
    return _plain(headline), "\n\n".join(filter(None, paragraphs))


def _plain(wrapped: str) -> str:
    line = " ".join(wrapped.split()).replace("&lt;", "<").replace("&amp;", "&")
    return " ".join(re.sub("[<>]", "", TICKER.sub("", line)).split())
