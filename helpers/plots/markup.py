"""Tokens and tables, as HTML. Whatever the text holds, it shows as typed."""

import html
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

from helpers.validation import as_sentences, require_same_length, require_tokens

# See-through colours and inherited ink suit both the light theme and the dark.
CHIP = (
    "border:1px solid #8888;border-radius:4px;background:#56B4E922;"
    "padding:1px 4px;margin:2px;display:inline-block"
)


@dataclass(frozen=True, repr=False)
class Html:
    """Markup that a notebook renders, with the same content as plain text."""

    markup: str
    plain: str

    def as_html(self) -> str:
        """The markup, in an element that MathJax leaves alone."""
        return f'<div class="tex2jax_ignore mathjax_ignore" style="overflow-x:auto">{self.markup}</div>'

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"text/html": self.as_html()}

    def __repr__(self) -> str:
        return self.plain


class Svg(Html):
    """A drawing. On its own it is displayed as an image, which GitHub shows too."""

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"image/svg+xml": self.markup}


def escape(text: str) -> str:
    """Text as HTML. A dollar sign goes in an element of its own, so that no pair of them starts a formula."""
    return html.escape(text).replace("$", "<span>$</span>")


def visible(token: str) -> str:
    """A token with its white space made visible."""
    return token.replace(" ", "␣").replace("\n", "↵").replace("\t", "⇥")


def tokens(pieces: Iterable[str]) -> Html:
    """Each token in a box of its own."""
    require_tokens(pieces)
    shown = [visible(str(piece)) for piece in pieces]
    boxes = "".join(f'<span style="{CHIP}">{escape(piece)}</span>' for piece in shown)
    return Html(f'<span style="font-family:monospace">{boxes}</span>', " | ".join(shown))


def phrases(words: Sequence[str], spans: Iterable[tuple[int, int, str]]) -> Html:
    """A sentence with each (start, end, label) boxed and labelled."""
    require_tokens(words, "words")
    parts, position = [], 0
    for start, end, label in [*sorted(spans), (len(words), len(words), "")]:
        if not position <= start <= end <= len(words):
            raise ValueError(
                f"The span {start, end} overlaps another, or is not within the {len(words)} words."
            )
        between, inside = " ".join(words[position:start]), " ".join(words[start:end])
        parts += [Html(escape(between), between)] if between else []
        boxed = f'<span style="{CHIP}">{escape(inside)} <small><b>{escape(label)}</b></small></span>'
        parts += [Html(boxed, f"[{label} {inside}]")] if inside else []
        position = end
    return Html(" ".join(part.markup for part in parts), " ".join(part.plain for part in parts))


def table(rows: Iterable[Sequence[Any]], columns: Sequence[str], number_format: str = "{:.3f}") -> Html:
    """A table. A cell is text, a number, or what `tokens` returns."""
    require_tokens(columns, "columns")
    columns = list(map(str, columns))
    cells = [[_cell(value, number_format) for value in row] for row in as_sentences(rows, "rows")]
    for row in cells:
        require_same_length(columns=columns, row=row)
    sides = [side for side, _ in cells[0]] if cells else ["left"] * len(columns)
    head = [(side, Html(escape(name), name)) for side, name in zip(sides, columns)]
    markup = "".join(_row(row, "td") for row in cells)
    widths = [max(len(cell.plain) for _, cell in column) for column in zip(head, *cells, strict=True)]
    plain = ("  ".join(c.plain.ljust(width) for (_, c), width in zip(row, widths)) for row in [head, *cells])
    return Html(
        f'<table style="margin-left:0"><thead>{_row(head, "th")}</thead><tbody>{markup}</tbody></table>',
        "\n".join(line.rstrip() for line in plain),
    )


def scores(results: Mapping[str, Any], first_column: str, number_format: str = "{:.1%}") -> Html:
    """A table with a row for each system, from its named tuple or dict of scores."""
    named = {name: r if isinstance(r, Mapping) else r._asdict() for name, r in results.items()}
    measures = list(dict.fromkeys(measure for row in named.values() for measure in row))
    rows = [[name, *(row.get(measure, "") for measure in measures)] for name, row in named.items()]
    return table(rows, [first_column, *measures], number_format)


def stack(*parts: Html | str) -> Html:
    """Several displays or lines of text, one above another."""
    shown = [_cell(part, "")[1] for part in parts]
    markup = "".join(f'<div style="margin:6px 0">{part.markup}</div>' for part in shown)
    return Html(markup, "\n".join(part.plain for part in shown))


def _cell(value: Any, number_format: str) -> tuple[str, Html]:
    if isinstance(value, Html):
        return "left", value
    if isinstance(value, bool) or not isinstance(value, Real):
        return "left", Html(escape(str(value)), str(value))
    text = f"{value:,}" if isinstance(value, Integral) else number_format.format(value)
    return "right", Html(html.escape(text), text)


def _row(cells: list[tuple[str, Html]], tag: str) -> str:
    markup = "".join(f'<{tag} style="text-align:{side}">{cell.markup}</{tag}>' for side, cell in cells)
    return f"<tr>{markup}</tr>\n"
