"""What the learnt parser reads off its training pairs: typed steps, and features."""

from collections.abc import Sequence
from typing import NamedTuple

from helpers.qa.logical_forms import Form, kind, shape

NAME, EDGE = "<name>", "<edge>"


class Step(NamedTuple):
    """An operator with its symbols, and the types that it takes and gives. A first step takes nothing."""

    operator: str
    symbols: tuple[str, ...]
    takes: str
    gives: str

    def traits(self) -> list[str]:
        """What it shares with other steps, so that "largest" is learnt once for cities and countries."""
        whole = [f"is {Form(self.operator, self.symbols).head}", f"typed {self}"]
        return ["any", self.operator, *whole, *(f"uses {s}" for s in self.symbols), f"gives {self.gives}"]


def steps_of(form: Form) -> list[Step]:
    """The form's steps, innermost first, with any name blanked out."""
    return [
        Step(f.operator, f.symbols, kind(f.parts[0]) if f.parts else "", kind(f)) for f in shape(form).walk()
    ]


def word_features(words: Sequence[str], i: int) -> list[str]:
    """What the model sees of the word that a step is tied to."""
    before, word, after = [EDGE, *words, EDGE][i : i + 3]
    near = [f"before={before}", f"after={after}", *(f"soon={later}" for later in words[i + 1 : i + 4])]
    return [
        "bias",
        f"word={word}",
        f"stem={word[:4]}",
        f"pair={before} {word}",
        f"next={word} {after}",
        *near,
    ]


def question_features(words: Sequence[str]) -> list[str]:
    """What it sees when it chooses the last step: how the question opens."""
    return ["last", *(f"opens={' '.join(words[:n])}" for n in (2, 3, 4))]


def features_of(words: Sequence[str]) -> list[list[str]]:
    """The features of the question as a whole, and then of each word."""
    return [question_features(words), *(word_features(words, i) for i in range(len(words)))]
