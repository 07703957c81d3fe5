"""What kind of answer does a question want? A linear classifier, with the headword among its features."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Self

import numpy as np

from helpers.extraction.svm import (
    feature_matrix,
    numbered_features,
    one_against_rest,
    require_groups,
    svm_weights,
)
from helpers.qa.clues import stem
from helpers.qa.headwords import headword, question_word
from helpers.qa.limits import require_question
from helpers.storage import PathLike, load_arrays, save_arrays
from helpers.validation import Model, require_positive, require_same_length, require_tokens

type Tagged = Sequence[tuple[str, str]]  # each word, with its Universal Dependencies tag
type Tagger = Callable[[list[str]], Iterable[Tagged]]
type WordClasses = Callable[[str], Iterable[str]]

GROUPS = ("words", "form", "headword", "hypernyms")
OPEN_CLASSES = ("NOUN", "PROPN", "ADJ", "NUM", "VERB", "ADV")


def coarse_type(label: str) -> str:
    """The part of a label before its colon: "NUM" of "NUM:date"."""
    return label.partition(":")[0]


def question_features(tagged: Tagged, word_classes: WordClasses) -> dict[str, list[str]]:
    """The names of a question's features, in each of the groups."""
    words, tags = [word.lower() for word, _ in tagged], [tag for _, tag in tagged]
    stems = list(map(stem, words))
    asking, head = question_word(words), headword(words, tags)
    wh = "none" if asking is None else words[asking]
    found = {
        "words": [*stems, *map(" ".join, pairwise(["<s>", *stems, "</s>"]))],
        "form": [f"asks={wh}", *_form(tagged, wh)],
        "headword": [f"no head, {wh}"],
        "hypernyms": [],
    }
    if head is not None:
        found["headword"] = [f"head={stems[head]}", f"head={stems[head]}, {wh}"]
        if wh not in ("how", "who"):  # these say more than their headwords do
            found["hypernyms"] = [f"head is a {kind}" for kind in word_classes(words[head])]
    return found


def _form(tagged: Tagged, wh: str) -> list[str]:
    """The outline, which tells "What is a quasar?" from "What is the biggest quasar in the sky?"."""
    outline = [kind for kind, _ in groupby(_kind(*pair) for pair in tagged if pair[1] != "PUNCT")]
    verbs = [f"verb={stem(word.lower())}, {wh}" for word, tag in tagged if tag == "VERB"]
    last = [f"last={word.lower()}" for word, tag in tagged if tag != "PUNCT"][-1:]
    starts = [f"starts={' '.join(outline[:n])}" for n in (3, 4, 5)]
    return [f"outline={' '.join(outline)}", *starts, *verbs[:1], *last]


@lru_cache(2**16)
def _kind(word: str, tag: str) -> str:
    if word.isupper() and len(word) > 1:
        return "CAPITALS"
    if tag == "ADJ" and word.endswith("st"):
        return "SUPERLATIVE"
    if word.lower() in ("is", "are", "was", "were"):
        return "BE"
    return {"ADJ": "NOUN", "NUM": "NOUN"}.get(tag, tag) if tag in OPEN_CLASSES else word.lower()


class AnswerTypeClassifier(Model):
    """Learns labels such as "NUM:date". A label's score is its own plus that of its coarse type, "NUM".

    `tag` tags a list of questions. `word_classes` gives all that a noun is a kind of. A lower `c` keeps the
    support vector machine's weights smaller.
    """

    def __init__(
        self, tag: Tagger, word_classes: WordClasses, groups: Sequence[str] = GROUPS, c: float = 0.3
    ) -> None:
        require_groups(groups, GROUPS)
        require_positive(c=c)
        self.tag, self.word_classes, self.groups, self.c = tag, word_classes, groups, c

    def features(self, questions: Iterable[str]) -> list[list[str]]:
        """The names of each question's features."""
        require_tokens(questions, "questions")
        listed = list(questions)
        for question in listed:
            require_question(question)
        grouped = (question_features(tagged, self.word_classes) for tagged in self.tag(listed))
        return [sorted({name for group in self.groups for name in found[group]}) for found in grouped]

    def fit(self, questions: Sequence[str], labels: Sequence[str]) -> Self:
        """Learn `weights_`, with a row for each feature and a column for each of the `labels_`."""
        require_same_length(questions=questions, labels=labels)
        names, y = one_against_rest(labels)
        types = [coarse_type(name) for name in names]
        belongs = np.equal.outer(types, sorted(set(types))).astype(np.float32)  # labels by coarse types
        coarse_y = 2 * ((y > 0) @ belongs) - 1
        rows, X = numbered_features(self.features(questions))
        fine, coarse = np.hsplit(svm_weights(X, np.hstack([y, coarse_y]), self.c), [len(names)])
        self.rows_, self.labels_, self.weights_ = rows, names, fine + coarse @ belongs.T
        return self

    def predict(self, questions: Iterable[str]) -> list[str]:
        """The label with the highest total weight, for each question."""
        rows = self.rows_
        scores = feature_matrix(self.features(questions), rows) @ self.weights_
        return [self.labels_[k] for k in scores.argmax(axis=1)]

    def save(self, path: PathLike) -> None:
        """Write the model, without its two components, as an .npz file."""
        learnt = {"rows": self.rows_, "labels": self.labels_, "weights": self.weights_}
        save_arrays(path, "AnswerTypeClassifier", {"groups": list(self.groups), "c": self.c, **learnt})

    @classmethod
    def load(cls, path: PathLike, tag: Tagger, word_classes: WordClasses) -> Self:
        """Read a model that `save` wrote. Give it the components that it was trained with."""
        saved = load_arrays(path, "AnswerTypeClassifier")
        model = cls(tag, word_classes, saved["groups"], saved["c"])
        model.rows_, model.labels_, model.weights_ = saved["rows"], saved["labels"], saved["weights"]
        return model
