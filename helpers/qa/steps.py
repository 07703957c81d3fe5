"""What the learnt parser reads off its training pairs: typed steps, features, and cue words."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from helpers.qa.database import CannotAnswerError
from helpers.qa.logical_forms import Form, kind, shape

NAME, EDGE = "<name>", "<edge>"
MIN_CUE_COUNT = 4  # a rarer word may go with a step by chance
MIN_LIFT = 0.5  # a word suggests a symbol if it raises the symbol's probability this much of the way to 1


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


class Cues:
    """A check on a parse. A model's probabilities add up to 1 even when every form that it knows is wrong."""

    def __init__(self, questions: Sequence[Sequence[str]], chains: Sequence[Sequence[Step]]) -> None:
        self.counts = Counter(word for words in questions for word in set(words))
        self.together: dict[str, Counter[str]] = defaultdict(Counter)
        # A type that most questions have may go with any word by chance.
        frequency = Counter(item for chain in chains for item in _types(chain))
        rare = {item for item, n in frequency.items() if n < len(chains) / 2}
        for words, chain in zip(questions, chains):
            for word in set(words):
                self.together[word].update(_content(chain) | (_types(chain) & rare))

    def check(self, stems: Mapping[str, str], chain: Sequence[Step]) -> None:
        """Decline if the form lacks what a word has always meant, or has what no word usually means."""
        content, types = _content(chain), _types(chain)
        for token, word in stems.items():
            always = {item for item, n in self.together[word].items() if n == self.counts[word]}
            if self.counts[word] >= MIN_CUE_COUNT and not always <= content | types:
                raise CannotAnswerError(f"I cannot answer that: I cannot fit in the word {token!r}.")
        for item in content - {"in", "contains"}:  # these two often go unsaid, as in "Peru's cities"
            if not any(self._suggests(word, item) for word in stems.values()):
                raise CannotAnswerError("I cannot answer that: my best reading adds to what was asked.")

    def _suggests(self, word: str, item: str) -> bool:
        usual = self.together[EDGE][item] / self.counts[EDGE]  # every question has edges
        return self.together[word][item] / self.counts[word] >= usual + MIN_LIFT * (1 - usual)


def _types(chain: Sequence[Step]) -> set[str]:
    """What the form is about, names included: "flow" always comes with a river, even if only "the Nile"."""
    return {f"a {step.symbols[0]}" for step in chain if step.operator in ("name", "all", "only")}


def _content(chain: Sequence[Step]) -> set[str]:
    said = [step for step in chain if step.operator != "name"]
    operators = {step.operator for step in said} - {"all", "only", "that", "value"}
    return operators | {symbol for step in said for symbol in step.symbols}
