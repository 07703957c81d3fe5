"""A text, with each sentence shaded by its score."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from helpers.plots.markup import Html, escape, table
from helpers.validation import require_tokens


def shaded_sentences(sentences: Sequence[str], scores: ArrayLike, chosen: Iterable[int] = ()) -> Html:
    """A row for each sentence: darker for a higher score, and ticked if its position is in `chosen`."""
    require_tokens(sentences, "sentences")
    values, ticked = np.asarray(scores, float), set(chosen)
    if values.shape != (len(sentences),) or not np.isfinite(values).all():
        raise ValueError(f"scores must be {len(sentences)} finite numbers: one for each sentence.")
    if not ticked <= set(range(len(sentences))):
        raise ValueError(f"chosen must hold positions, counted from 0, among the {len(sentences)} sentences.")
    shades = (values - values.min()) / (np.ptp(values) or 1) if len(values) else values
    rows = [
        (i, "✓" if i in ticked else "", value, _shaded(sentence, shade))
        for i, (sentence, value, shade) in enumerate(zip(sentences, values.tolist(), shades))
    ]
    return table(rows, ["", "chosen", "score", "sentence"], "{:.2f}")


def _shaded(sentence: str, shade: float) -> Html:
    style = f"background:rgba(86,180,233,{0.6 * shade:.2f});padding:2px 4px"
    return Html(f'<div style="{style}">{escape(sentence)}</div>', sentence)
