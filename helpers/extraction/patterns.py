"""Relations found by written patterns, such as "X:ORG , a|an * unit|subsidiary of Y:ORG".

| Piece       | Matches                                                                |
|-------------|------------------------------------------------------------------------|
| X, Y        | The relation's subject and object. X:ORG or X:ORG|PER demands a type   |
| unit        | That word, in capitals or not                                          |
| a|an        | Either word                                                            |
| the?        | That word, or nothing                                                  |
| *           | Up to four words, or nothing                                           |
"""

import re
from collections.abc import Iterable, Mapping, Sequence

from helpers.extraction.mentions import NO_RELATION, Candidate, as_candidates
from helpers.extraction.relation_labels import BACKWARDS, FORWARDS
from helpers.validation import require_at_most, require_text, require_tokens

GAP = r"(?:\S+ ){0,4}"
MAX_GAPS = 4  # each one multiplies the ways to try a match by five
LONGEST_PATTERN = 10_000  # characters
SLOT = re.compile(r"([XY])(?::(.+))?")

BUYS = "acquired|acquire|bought|buy|purchased|purchase"
UNIT = "unit|subsidiary|division|arm"
JOB = "chairman|president|director|officer|executive|spokesman|spokeswoman|analyst"

# Written from the training stories of Reuters' acquisition news.
BUSINESS_PATTERNS = {
    "unit_of": [
        f"X:ORG ,|is * {UNIT} of Y:ORG",
        f"Y:ORG * its|'s X:ORG {UNIT}",
        "Y:ORG 's X:ORG",
        "Y:ORG said its X:ORG",
        "Y:ORG , the? parent company? of X:ORG",
    ],
    "acquires": [
        f"X:ORG said it * {BUYS} Y:ORG",
        f"X:ORG said it * {BUYS} * pct of Y:ORG",
        "X:ORG said it * acquisition|purchase of all? Y:ORG",
        "X:ORG said it * * offer|bid for Y:ORG",
        "X:ORG 's * acquisition|offer|bid of|for Y:ORG",
        f"X:ORG has? agreed? to? {BUYS} Y:ORG",
        "Y:ORG * * acquired by X:ORG",
        f"sale|sell|sold of? its? Y:ORG {UNIT}? to X:ORG",
    ],
    "works_for": [
        f"Y:ORG vice|managing|chief? {JOB} X:PER",
        f"X:PER , * * {JOB} of|at|for Y:ORG",
        "X:PER of Y:ORG",
    ],
    "based_in": ["X:ORG ,? of Y:LOC", "X:ORG , a|an Y:LOC", "Y:LOC -? based X:ORG", "Y:LOC 's X:ORG"],
}


def skeleton(pair: Candidate) -> str:
    """The sentence in lower case, with the two mentions replaced by their types."""
    words = [word.lower() for word in pair.words]
    words[pair.second.start : pair.second.end] = [f"ENTITY:{pair.second.label}"]
    words[pair.first.start : pair.first.end] = [f"ENTITY:{pair.first.label}"]
    return " ".join(words) + " "


def piece_to_regex(piece: str) -> str:
    """The regular expression for one piece of a pattern, and the space after it."""
    if piece == "*":
        return GAP
    if slot := SLOT.fullmatch(piece):
        return f"ENTITY:{_any_of(slot[2])} " if slot[2] else r"ENTITY:\S* "
    if piece.endswith("?") and piece != "?":
        return f"(?:{_any_of(piece[:-1].lower())} )?"
    return f"{_any_of(piece.lower())} "


def _any_of(choices: str) -> str:
    return "(?:" + "|".join(map(re.escape, choices.split("|"))) + ")"


def compile_pattern(pattern: str) -> tuple[re.Pattern[str], str]:
    """A pattern's regular expression over skeletons, and the direction of the relation that it finds."""
    require_text(pattern, "pattern")
    require_at_most(LONGEST_PATTERN, **{"A pattern's length in characters": len(pattern)})
    pieces = pattern.split()
    slots = [slot[1] for piece in pieces if (slot := SLOT.fullmatch(piece))]
    if sorted(slots) != ["X", "Y"]:
        raise ValueError(f"A pattern needs one X and one Y, with spaces around each piece: {pattern!r}.")
    if pieces.count("*") > MAX_GAPS:
        raise ValueError(f"A pattern can have at most {MAX_GAPS} gaps (*): {pattern!r}.")
    regex = re.compile(r"(?<!\S)" + "".join(map(piece_to_regex, pieces)))
    return regex, FORWARDS if slots[0] == "X" else BACKWARDS


class RelationPatterns:
    """Labels each pair by the first pattern that matches it. `patterns` lists them under their relations."""

    def __init__(self, patterns: Mapping[str, Sequence[str]]) -> None:
        if not isinstance(patterns, Mapping):
            raise TypeError('patterns must be a dict, such as {"owns": ["X owns Y"]}.')
        self.rules = []
        for relation, written in patterns.items():
            require_tokens(written, f"The patterns for {relation}")
            for pattern in written:
                regex, direction = compile_pattern(pattern)
                self.rules.append((regex, relation + direction))

    def predict(self, candidates: Iterable[Candidate]) -> list[str]:
        """A label for each pair."""
        return [
            next((label for regex, label in self.rules if regex.search(line)), NO_RELATION)
            for line in map(skeleton, as_candidates(candidates))
        ]
