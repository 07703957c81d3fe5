"""Multiple choice by sliding a window over the story (Richardson, Burges and Renshaw, 2013)."""

import math
from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np

from helpers.qa.clues import stem
from helpers.qa.limits import require_passage, require_question
from helpers.text import tokenise
from helpers.validation import require_at_least, require_tokens

NEGATIONS = {"not", "n't"}
SIZES = (4, 8, 16, 30)
DISTANCE_WEIGHT = 4.0  # this and the sizes were chosen on MC500's training and development stories


def window_scores(story: Sequence[str], wanted: Collection[str], size: int) -> np.ndarray:
    """For each window of `size` words, the weight of those that are wanted. Rare words weigh most.

    >>> window_scores("a cat saw a dog".split(), {"a", "dog"}, size=2).round(2).tolist()
    [0.41, 0.0, 0.41, 1.1]
    """
    require_at_least(1, size=size)
    count = Counter(story)
    weights = [math.log(1 + 1 / count[word]) if word in wanted else 0 for word in story]
    return np.convolve(weights, np.ones(min(size, len(story))), "valid") if story else np.zeros(1)


def distance(story: Sequence[str], question: Collection[str], option: Collection[str]) -> float:
    """The least gap between a word of the question and one of the option, as a share of the story."""
    asked = [i for i, word in enumerate(story) if word in question]
    offered = [i for i, word in enumerate(story) if word in option and word not in question]
    if not asked or not offered:
        return 1.0
    after = np.searchsorted(asked, offered)
    nearest = np.take(asked, [after - 1, after], mode="clip")
    return float(np.abs(nearest - offered).min() / len(story))


class SlidingWindowReader:
    """Chooses the option whose words, with the question's, crowd most closely in the story."""

    def __init__(
        self,
        stop_words: Collection[str] = (),
        sizes: Sequence[int] = SIZES,
        distance_weight: float = DISTANCE_WEIGHT,
    ) -> None:
        require_tokens(stop_words, "stop_words")
        require_at_least(1, **{"The number of sizes": len(sizes)})
        self.stop_stems = set(map(stem, stop_words))
        self.sizes, self.distance_weight = sizes, distance_weight

    def scores(self, story: str, question: str, options: Sequence[str]) -> list[float]:
        """Each option's best window, averaged over the sizes, less its distance from the question."""
        require_tokens(options, "options")
        options = list(options)
        require_passage(story)
        for short_text in question, *options:
            require_question(short_text)
        words, asked = _stems(story), set(_stems(question))
        found = []
        for offered in (set(_stems(option)) for option in options):
            best = np.mean([window_scores(words, asked | offered, size).max() for size in self.sizes])
            gap = distance(words, asked - self.stop_stems, offered - self.stop_stems)
            found.append(float(best - self.distance_weight * gap))
        return found

    def choose(self, story: str, question: str, options: Sequence[str]) -> int:
        """The number of the best option, or of the worst for "Which ... not ...?". The first wins a tie."""
        require_at_least(1, **{"The number of options": len(options)})
        scores = np.round(self.scores(story, question, options), 9)  # so that rounding error breaks no tie
        words = [token.lower() for token in tokenise(question)]
        negated = bool(NEGATIONS & set(words)) and not {"why", "how"} & set(words)
        return int(scores.argmin() if negated else scores.argmax())


def _stems(text: str) -> list[str]:
    return [stem(token) for token in tokenise(text) if token[0].isalnum()]
