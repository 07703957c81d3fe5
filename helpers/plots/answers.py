"""An answer in its passage, and the scores that chose it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from helpers.plots.markup import Html, escape, stack
from helpers.plots.style import BLUE, ORANGE, PALE_BLUE, Picture, canvas, styled
from helpers.validation import require_at_least

if TYPE_CHECKING:
    from helpers.qa.pipeline import Answer
    from helpers.qa.spans import TokenScores

MARK = "background:#E69F0055;color:inherit;font-weight:bold;text-decoration:underline"


def answer(found: Answer) -> Html:
    """An answer above the passage that it is marked in, or the reason that there is none."""
    if not found.text:
        return stack(found.reason)
    heading = Html(
        f"<b>{escape(found.text)}</b> (document {found.document})",
        f"{found.text} (document {found.document})",
    )
    return stack(heading, highlight(found.passage, found.start, found.end))


def highlight(passage: str, start: int, end: int) -> Html:
    """A passage with the characters from `start` to `end` marked."""
    if not 0 <= start <= end <= len(passage):
        raise ValueError(f"{start} to {end} is not a span of a passage of {len(passage)} characters.")
    before, inside, after = passage[:start], passage[start:end], passage[end:]
    marked = Html(f'<mark style="{MARK}">{escape(inside)}</mark>', f"[{inside}]") if inside else Html("", "")
    return Html(
        f'<span style="white-space:pre-wrap">{escape(before)}{marked.markup}{escape(after)}</span>',
        before + marked.plain + after,
    )


@styled
def span_scores(
    passage: str, stretches: Sequence[TokenScores], title: str, max_length: int = 30, n_tokens: int = 40
) -> Picture:
    """The start and end probabilities of the tokens round the best span, which is shaded.

    `stretches` is what a reader's `token_scores` returns. The softmax is over the best span's stretch.
    """
    from scipy.special import softmax

    from helpers.qa.spans import best_span

    require_at_least(1, n_tokens=n_tokens, **{"The number of scored stretches": len(stretches)})
    offsets, start, end = max(stretches, key=lambda s: best_span(s.start, s.end, max_length)[2])
    i, j, _ = best_span(start, end, max_length)
    first = max(0, min((i + j - n_tokens) // 2, len(offsets) - n_tokens))
    shown = np.arange(first, min(first + n_tokens, len(offsets)))
    picture, ax = canvas(title, max(7.0, 1 + 0.22 * len(shown)), 3.6)
    ax.axvspan(i - 0.5, j + 0.5, color=PALE_BLUE, label="best span")
    ax.bar(shown - 0.2, softmax(start)[shown], 0.4, color=BLUE, label="start")
    ax.bar(shown + 0.2, softmax(end)[shown], 0.4, color=ORANGE, hatch="//", label="end")
    tokens = [passage[slice(*offset)][:20] for offset in offsets[first : first + n_tokens]]
    ax.set_xticks(shown, tokens, rotation=60, ha="right", rotation_mode="anchor")
    ax.set(xlabel="token", ylabel="probability", xlim=(shown[0] - 1, shown[-1] + 1))
    picture.legend(loc="outside right center")
    return picture
