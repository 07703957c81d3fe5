"""A check on a learnt parse, since probabilities add up to 1 even when every form on offer is wrong."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, Self

from helpers.qa.database import CannotAnswerError
from helpers.qa.steps import EDGE, Step

MAX_CHANCE = 0.001  # a word has always meant a symbol only if coincidence is less likely than this
MIN_LIFT = 0.7  # a cue suggests a symbol if it raises the symbol's probability this much of the way to 1
UNSAID = {"in", "contains"}  # as in "Peru's cities"


class Cues(NamedTuple):
    """How many training questions had each cue (a word, or two in a row), and each symbol along with it."""

    counts: dict[str, int]
    together: dict[str, dict[str, int]]

    @classmethod
    def of(cls, questions: Sequence[Sequence[str]], chains: Sequence[Sequence[Step]]) -> Self:
        """Count them, from each question's stems and its form's steps."""
        together: dict[str, Counter[str]] = defaultdict(Counter)
        for words, chain in zip(questions, chains):
            symbols = _content(chain) | _types(chain)
            for cue in _cues(words):
                together[cue].update(symbols)
        return cls(Counter(cue for words in questions for cue in _cues(words)), dict(together))

    def check(self, tokens: Sequence[str], words: Sequence[str], chain: Sequence[Step]) -> None:
        """Decline if the form lacks what a word has always meant, or has what no cue usually means."""
        content, types = _content(chain), _types(chain)
        for token, word in zip(tokens, words):
            if not self._always_meant(word) <= content | types:
                raise CannotAnswerError(f"I cannot answer that: I cannot fit in the word {token!r}.")
        for symbol in content:
            # A pair can settle what "most" means. But a class needs a word: "of the" does not say "country".
            cues = words if f"a {symbol}" in types else _cues(words)
            usual = self._share(EDGE, symbol)
            if all(self._share(cue, symbol) < usual + MIN_LIFT * (1 - usual) for cue in cues):
                raise CannotAnswerError("I cannot answer that: my best reading adds to what was asked.")

    def _always_meant(self, word: str) -> set[str]:
        """Two examples are enough to tie "not" to a rare symbol, but a common symbol needs many."""
        n = self.counts[word]
        usual = {symbol: self._share(EDGE, symbol) for symbol, m in self.together[word].items() if m == n}
        return {symbol for symbol, p in usual.items() if n > 1 and p < 0.5 and p**n < MAX_CHANCE}

    def _share(self, cue: str, symbol: str) -> float:
        """P(symbol | cue). Every question has edges, so EDGE gives the symbol's overall probability."""
        return self.together[cue].get(symbol, 0) / self.counts[cue] if cue in self.counts else 0.0


def _cues(words: Sequence[str]) -> set[str]:
    return {*words, *map(" ".join, pairwise(words))}


def _types(chain: Sequence[Step]) -> set[str]:
    """What the form is about, names included: "flow" always comes with a river, even if only "the Nile"."""
    return {f"a {step.symbols[0]}" for step in chain if step.operator in ("name", "all", "only")}


def _content(chain: Sequence[Step]) -> set[str]:
    said = [step for step in chain if step.operator != "name"]
    operators = {step.operator for step in said} - {"all", "only", "that", "value"}
    return (operators | {symbol for step in said for symbol in step.symbols}) - UNSAID
