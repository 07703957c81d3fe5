"""Dependency trees, and the parser's states, as SVG."""

from __future__ import annotations

import html
import re
from collections.abc import Mapping
from itertools import accumulate
from typing import TYPE_CHECKING

from helpers.plots.markup import Svg
from helpers.plots.style import BLUE, INK, PALE_BLUE, PALE_ORANGE, RED
from helpers.validation import require_at_most, require_same_length

if TYPE_CHECKING:
    from helpers.syntax.transitions import Step
    from helpers.syntax.trees import Tree

LETTER, LEVEL, MARGIN = 7.6, 24, 12  # pixels: a letter's width, an arc's height, and the space round it all
MOST_WORDS = 1_000


def tree(parsed: Tree, gold: Tree | None = None) -> Svg:
    """An arc from each head to its dependent. Those that differ from `gold` are dashed and red."""
    if not hasattr(parsed, "heads"):
        raise TypeError("Give one sentence's tree. From a list of trees, take one: trees[0].")
    if gold:
        require_same_length(parsed=parsed.heads, gold=gold.heads)
    heads = dict(enumerate(parsed.heads, start=1))
    wrong = {word for word, head in enumerate(gold.heads, start=1) if heads[word] != head} if gold else set()
    shapes, width, height = _sentence(parsed, heads, wrong)
    names = ["root", *parsed.words]
    arcs = (f"{parsed.labels[word - 1]}({names[head]}, {names[word]})" for word, head in heads.items())
    return _svg(shapes, width, height, " ".join(arcs))


def parser_state(parsed: Tree, step: Step) -> Svg:
    """The arcs made so far on the way to a tree, above the stack and the buffer."""
    shapes, width, height = _sentence(parsed, step.heads, set())
    shapes.append(_text(MARGIN, height + 14, f"after: {step.action}", anchor="start", weight="bold"))
    rows = {"stack": (step.stack, PALE_ORANGE), "buffer": (step.buffer, PALE_BLUE)}
    for y, (name, (words, colour)) in zip((height + 42, height + 70), rows.items()):
        shapes.append(_text(MARGIN, y, name, anchor="start"))
        x = MARGIN + 55
        for word in (parsed.words[number - 1] for number in words):
            size = round(LETTER * len(word)) + 10
            shapes.append(f'<rect x="{x}" y="{y - 15}" width="{size}" height="22" rx="4" fill="{colour}"/>')
            shapes.append(_text(x + size / 2, y, word))
            x += size + 4
    plain = (f"{name}: {' '.join(parsed.words[w - 1] for w in words)}" for name, (words, _) in rows.items())
    return _svg(shapes, width + 55, height + 86, f"after {step.action}; {'; '.join(plain)}")


def _sentence(parsed: Tree, heads: Mapping[int, int], wrong: set[int]) -> tuple[list[str], float, float]:
    """The words and the given arcs, laid out as for the whole tree, and the drawing's width and height."""
    require_same_length(words=parsed.words, tags=parsed.tags, heads=parsed.heads, labels=parsed.labels)
    require_at_most(MOST_WORDS, words=len(parsed.words))
    if not all(0 <= head <= len(parsed.words) for head in parsed.heads):
        raise ValueError(f"Each head must be from 0 to {len(parsed.words)}: words count from 1.")
    texts = zip(parsed.words, parsed.tags, parsed.labels)
    widths = [max(LETTER * len(word), 7 * len(tag), 6 * len(label) + 8) + 14 for word, tag, label in texts]
    x = [0, *(MARGIN + right - width / 2 for right, width in zip(accumulate(widths), widths))]
    levels = _levels(parsed.heads)
    base = MARGIN + LEVEL * max(levels, default=0) + 8
    shapes = []
    for word, (form, tag, label) in enumerate(zip(parsed.words, parsed.tags, parsed.labels), start=1):
        shapes += [_text(x[word], base + 17, form), _text(x[word], base + 33, tag, BLUE, size=10)]
        if word in heads:
            top, colour = base - LEVEL * levels[word - 1], RED if word in wrong else INK
            start = x[heads[word]] + (5 if word > heads[word] else -5) if heads[word] else x[word]
            path = f"M{start:.0f} {base if heads[word] else top}V{top}H{x[word]:.0f}V{base - 4}"
            dashes = ' stroke-dasharray="4 3"' if word in wrong else ""
            shapes.append(f'<path d="{path}" fill="none" stroke="{colour}" stroke-linejoin="round"{dashes}/>')
            shapes.append(f'<path d="M{x[word]:.0f} {base + 1}l-4 -8h8z" fill="{colour}"/>')
            shapes.append(_text((start + x[word]) / 2, top - 4, label, colour, size=11))
    return shapes, sum(widths) + 2 * MARGIN, base + 33 + MARGIN


def _levels(heads: list[int]) -> list[int]:
    """Each word's arc goes one level above every shorter arc that it spans. The root's is above them all."""
    levels, tallest = [0] * len(heads), [0] * (len(heads) + 1)  # over each gap between two words
    for word, head in sorted(enumerate(heads, start=1), key=lambda arc: (arc[1] == 0, abs(arc[0] - arc[1]))):
        left, right = sorted((word, head)) if head else (0, len(heads))
        levels[word - 1] = 1 + max(tallest[left:right], default=0)
        tallest[left:right] = [levels[word - 1]] * (right - left)
    return levels


def _text(
    x: float,
    y: float,
    text: str,
    colour: str = INK,
    size: int = 13,
    anchor: str = "middle",
    weight: str = "normal",
) -> str:
    style = f'fill="{colour}" font-size="{size}" text-anchor="{anchor}" font-weight="{weight}"'
    allowed = re.sub("[\x00-\x1f\ud800-\udfff\ufffe\uffff]", "�", text)  # XML has no way to write these
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{html.escape(allowed)}</text>'


def _svg(shapes: list[str], width: float, height: float, plain: str) -> Svg:
    size = f'width="{width:.0f}" height="{height:.0f}"'
    view = f'viewBox="0 0 {width:.0f} {height:.0f}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {view} font-family="sans-serif">'
    return Svg(f'{opening}<rect {size} fill="white"/>{"".join(shapes)}</svg>', plain)
