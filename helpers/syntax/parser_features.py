"""What the parser sees of a state. Each feature is hashed to a row of the weights, so none is stored.

s0, s1 and s2 are the top of the stack, and b0, b1 and b2 the front of the buffer. s0l and s0r are s0's
outermost dependents, and s0l2 and s0r2 the next. Of each word it sees the form (w), tag (t), ending (e), and
a class (c), which is the form of a very common word and the tag of any other. Most templates follow Huang and
Sagae (2010) and Zhang and Nivre (2011).
"""

import zlib
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from helpers.compiling import njit
from helpers.syntax.transitions import State

PLACES = (
    "s0 s1 s2 b0 b1 b2 s0l s0r s0l2 s0r2 s1l s1r s1l2 s1r2 s0first s1last s1before s0before s1after".split()
)
ATOMS = [
    "",
    *(f"{place}.{kind}" for place in PLACES for kind in "wtec"),
    *"distance s0nl s0nr s1nl s1nr".split(),
]

TEMPLATES = """
s0.w, s0.t, s0.w s0.t, s1.w, s1.t, s1.w s1.t, b0.w, b0.t, b0.w b0.t, b1.c, s0.e s0.t, s1.e s1.t,
s0.w s1.w, s0.t s1.t, s0.t b0.t, s0.w b0.w, s0.w s0.t s1.t, s0.t s1.w s1.t, s0.c s1.c, s0.c b0.c,
s0.e s0.t s1.t, s0.t s1.e s1.t, s0.t b0.e b0.t, s0.w b0.t, s0.t b0.w,
s0.t b0.t b1.t, s1.t s0.t b0.t, s0.w b0.t b1.t, s1.t s0.w b0.t, s1.c s0.c b0.c, s0.t b0.c b1.c,
s2.t s1.t s0.t, s2.c s1.t s0.t, s2.t s1.c s0.c, b0.t b1.t b2.t, s0.t b0.t b1.t b2.t, s1.t s0.t b0.t b1.t,
s2.t s1.t s0.t b0.t,
s1.t s1l.t s0.t, s1.t s1r.t s0.t, s1.t s0.t s0l.t, s1.t s0.t s0r.t,
s1.t s1l.c s0.t, s1.t s1r.c s0.t, s1.t s0.t s0l.c, s1.t s0.t s0r.c,
s1.t s1l.t s0.w, s1.t s1r.t s0.w, s1.t s0.w s0l.c, s1.w s0.t s0l.c, s1.w s1r.t s0.t,
s1.t s1l.c s0.t s0l.c, s1.t s1r.c s0.t s0l.c, s0.t s0l.c b0.c, s0.t s0r.t b0.t, s1.t s0.e s0l.c,
s0.t s0l.c s0l2.c, s0.t s0r.t s0r2.t, s1.t s1l.c s1l2.c, s1.t s1r.t s1r2.t,
s1.t s0.t s0l.c s0l2.c, s1.t s1l.t s1l2.t s0.t, s2.t s1.t s0.t s0l.c, s0l.w, s0r.w, s1l.w, s1r.w,
distance s0.t s1.t, distance s0.w, distance s1.w, distance s1.t s0.t s0l.c,
s0.t s0nl, s0.t s0nr, s1.t s1nl s0.t, s1.t s1nr s0.t, s0.w s0nl, s0.w s0nr, s1.w s1nr, s1.w s1nl,
s1.t s0.t s0first.c, s1.t s0.t s1last.c, s1last.c s0first.c, s1before.t s1.t s0.t b0.t,
s1.t s1after.t s0before.t s0.t, s0before.c s0.t s1.t, s1.t s1after.c s0.t
"""


def _table(templates: str) -> np.ndarray:
    """A row of four atom numbers for each template. Atom 0 is always 0, and pads the short ones."""
    rows = [[ATOMS.index(atom) for atom in template.split()] for template in templates.split(",")]
    return np.array([row + [0] * (4 - len(row)) for row in rows], np.uint8)


TABLE = _table(TEMPLATES)
N_ATOMS, N_FEATURES = len(ATOMS), len(TABLE)


@lru_cache(maxsize=2**16)
def _code(text: str) -> int:
    return zlib.crc32(text.encode("utf-8", "surrogatepass"))  # unlike hash(), the same in every process


def describe(words: Sequence[str], tags: Sequence[str], common: frozenset[str]) -> np.ndarray:
    """A row of w, t, e and c for each word. Row 0, and the rows past the end, stand for no word."""
    pairs = zip(map(str.lower, words), tags)
    rows = [(_code(w), _code(t), _code(w[-2:]), _code(w + t if w in common else t)) for w, t in pairs]
    return np.array([(0, 0, 0, 0), *rows, *[(0, 0, 0, 0)] * 3], np.uint64)


@njit(cache=True)
def feature_rows(
    states: list[State], s: int, words: np.ndarray, n_rows: int, atoms: np.ndarray, rows: np.ndarray
) -> None:
    """Fill `rows` with the row of the weights for each feature of state s. `atoms` is working space."""
    s0 = states[s]
    s1 = states[s0.below]
    places = (
        s0.top, s1.top, states[s1.below].top, s0.next, s0.next + 1, s0.next + 2,
        s0.left[0], s0.right[0], s0.left[1], s0.right[1], s1.left[0], s1.right[0], s1.left[1], s1.right[1],
        s0.first, max(s0.first - 1, 0), max(s1.top - 1, 0), max(s0.top - 1, 0), s1.top + (s1.top > 0),
    )  # fmt: skip
    for p, place in enumerate(places):
        for kind in range(4):
            atoms[1 + 4 * p + kind] = words[place, kind]
    gap = s0.top - s1.top
    numbers = (
        gap if gap < 5 else 5 + (gap > 7) + (gap > 12),
        s0.left[2],
        s0.right[2],
        s1.left[2],
        s1.right[2],
    )
    for i, number in enumerate(numbers):
        atoms[N_ATOMS - len(numbers) + i] = number
    for f in range(N_FEATURES):
        code = np.uint64(f + 1) << np.uint64(40)
        for i in range(4):
            code = (code + atoms[TABLE[f, i]]) * np.uint64(0x9E3779B97F4A7C15)
        rows[f] = (code >> np.uint64(40)) & np.uint64(n_rows - 1)
