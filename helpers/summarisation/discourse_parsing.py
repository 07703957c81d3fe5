"""A light discourse parser. Syntax finds the units; cue words and shared words join them.

Its rules and weights were chosen on GUM's training documents. It does not join the two halves of an
interrupted unit as such, and it names only the commonest relations.
"""

import math
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from helpers.summarisation.discourse import Discourse, Join, Unit
from helpers.summarisation.simplification import extent
from helpers.syntax import Tree
from helpers.text import is_word

SAYING = re.compile(
    r"\b(?:said|says?|told|added|noted|stated|announced|reported|argued?|claim(?:ed|s)|believes?d?|think|thought"
    r"|suggest(?:s|ed)?|show(?:s|ed)|found|explained|wrote)\b"
)
SUBORDINATE = {
    "condition": "if|unless",
    "cause": "because|since",
    "concession": "although|though|while|whereas|despite",
    "circumstance": "when|after|before|as|until|once",
    "purpose": "to|in order|so that",
    "attribution": "according to",
}
COORDINATE = {"contrast": "but|however|yet", "joint": "and|or|then|also|finally|later|next"}
POINTS_BACK = re.compile(r"(?:this|these|that|it|its|they|he|she|his|her|such|for example)\b", re.IGNORECASE)
POINTING_WEIGHT = 0.3  # against a cohesion between 0 and 1
BETWEEN_PARAGRAPHS, BETWEEN_SENTENCES, BETWEEN_CLAUSES = range(3)


class Link(NamedTuple):
    """What holds two neighbouring units together."""

    strength: tuple[int, float]  # the layout comes first, and the score decides among gaps of one kind
    nuclearity: str
    relation: str


def unit_starts(tree: Tree) -> list[int]:
    """The words of a sentence at which a unit starts: the edges of its clauses and of its brackets."""
    words, edges = tree.words, set()
    for i, (head, label) in enumerate(zip(tree.heads, tree.labels)):
        is_reported = label == "ccomp" and SAYING.fullmatch(words[head - 1])
        is_clause = label.split(":")[0] in ("advcl", "acl", "parataxis", "conj") and _has_verb(tree, i)
        if is_reported or is_clause:
            start, end = extent(tree, i)
            after_conjunction = start > 0 and tree.tags[start - 1] == "CCONJ"  # "and" opens its clause
            if end - start > 1:
                edges |= {start - after_conjunction, end}
    for i, word in enumerate(words):
        if word in ("because", "although", "unless", "if", "whereas", "which", "where") and i > 1:
            edges.add(i - (tree.tags[i - 1] in ("ADP", "CCONJ")))  # in case the parser missed the clause
        elif word in ("(", "["):
            edges.add(i)
        elif word in (")", "]", ";", ":"):
            edges.add(i + 1)
    starts = {_past_punctuation(words, edge) for edge in edges}
    inside = [i for i in sorted(starts) if any(map(is_word, words[:i])) and any(map(is_word, words[i:]))]
    return [0, *inside] if words else []


def link(left: Unit, right: Unit) -> Link:
    """How tightly two neighbouring units hold together, which is the nucleus, and why."""
    if left.sentence == right.sentence:
        score, nuclearity, relation = _clause_link(left, right)
        return Link((BETWEEN_CLAUSES, score), nuclearity, relation)
    if left.paragraph != right.paragraph:
        roles = ("SN", "heading") if _is_heading(left) else ("NS", "elaboration")
        return Link((BETWEEN_PARAGRAPHS, 0), *roles)
    score = cohesion(left.text, right.text) + POINTING_WEIGHT * bool(POINTS_BACK.match(right.text))
    if cued := _cue(right, COORDINATE):
        return Link((BETWEEN_SENTENCES, score), "NN", cued)
    return Link((BETWEEN_SENTENCES, score), "NS", "elaboration")


def join_units(units: Sequence[Unit]) -> Discourse:
    """Close the gaps between units, the tightest first. Each closing joins the spans on its two sides."""
    links = {gap: link(*pair) for gap, pair in enumerate(pairwise(units), start=1)}
    start_of = {i + 1: i for i in range(len(units))}  # of the span that ends here
    end_of = {i: i + 1 for i in range(len(units))}
    joins = []
    for gap in sorted(links, key=lambda gap: (links[gap].strength, gap), reverse=True):
        start, end = start_of[gap], end_of[gap]
        joins.append(Join(start, gap, end, links[gap].nuclearity, links[gap].relation))
        start_of[end], end_of[start] = start, end
    return Discourse(list(units), joins)


def cohesion(a: str, b: str) -> float:
    """The cosine between two texts' sets of longer words, each cut to five letters as a rough stem."""
    first, second = ({word[:5] for word in re.findall(r"\w{5,}", text.lower())} for text in (a, b))
    return len(first & second) / math.sqrt(len(first) * len(second)) if first and second else 0.0


def _clause_link(left: Unit, right: Unit) -> tuple[float, str, str]:
    """Brackets hold tightest, then clauses with no comma between them. An attribution covers all the rest."""
    if right.text[0] in "([":
        return 5, "NS", "elaboration"
    follows_a_claim = left.text.endswith((',"', ",”")) or (left.text[-1] == "," and right.text.count(" ") < 6)
    if follows_a_claim and SAYING.search(right.text):
        return 0, "NS", "attribution"
    if SAYING.search(" ".join(left.text.split()[-3:])):
        return 1, "SN", "attribution"
    if relation := _cue(right, COORDINATE):
        return 2 if left.text[-1] in ",;" else 3, "NN", relation
    if relation := _cue(right, SUBORDINATE):
        return 3 if left.text[-1] == "," else 4, "NS", relation
    if left.text[0].isupper() and left.text[-1] == "," and (relation := _cue(left, SUBORDINATE)):
        return 1, "SN", relation
    if left.text[-1] in ";:":
        return (0, "NN", "joint") if left.text[-1] == ";" else (0, "SN", "preparation")
    if left.text[-1] in ")]" or (left.text[-1] == "," and re.match("wh(?:o|ich)", left.text)):
        return 4.5, "NN", "same unit"
    return 3 if left.text[-1] == "," else 4, "NS", "elaboration"


def _cue(unit: Unit, cues: dict[str, str]) -> str | None:
    opening = unit.text.lstrip("\"“'‘").lower()
    return next((relation for relation, words in cues.items() if re.match(rf"(?:{words})\b", opening)), None)


def _is_heading(unit: Unit) -> bool:
    return unit.text[-1].isalnum() or unit.text[-1] in "?:"


def _has_verb(tree: Tree, word: int) -> bool:
    copula = any(head == word + 1 and label == "cop" for head, label in zip(tree.heads, tree.labels))
    return copula or tree.tags[word] in ("VERB", "AUX")


def _past_punctuation(words: list[str], i: int) -> int:
    """A closing mark stays with the unit before it, and an opening mark goes with the unit after."""

    def opens(k: int) -> bool:
        return words[k] in ("(", "[", "“", "‘") or (words[k] == '"' and words[:k].count('"') % 2 == 0)

    while i < len(words) and not is_word(words[i]) and not opens(i):
        i += 1
    while 0 < i < len(words) and opens(i - 1):
        i -= 1
    return i
