"""What kind of answer does a question want? A linear classifier, with the headword among its features."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, pairwise
from typing import Self

import numpy as np
from scipy.sparse import csr_matrix

from helpers.qa.headwords import headword, question_word
from helpers.storage import PathLike, load_arrays, save_arrays
from helpers.text import porter_stem
from helpers.validation import (
    Model,
    require_at_least,
    require_choice,
    require_positive,
    require_same_length,
    require_text,
    require_tokens,
)

type Tagged = Sequence[tuple[str, str]]  # each word, with its Universal Dependencies tag
type Tagger = Callable[[list[str]], Iterable[Tagged]]
type WordClasses = Callable[[str], Iterable[str]]

GROUPS = ("words", "form", "headword", "hypernyms")
OPEN_CLASSES = ("NOUN", "PROPN", "ADJ", "NUM", "VERB", "ADV")
BIAS = "any question"  # a feature that every question has


def coarse_type(label: str) -> str:
    """The part of a label before its colon: "NUM" of "NUM:date"."""
    return label.partition(":")[0]


def question_features(tagged: Tagged, word_classes: WordClasses) -> dict[str, list[str]]:
    """The names of a question's features, in each of the groups."""
    words, tags = [word.lower() for word, _ in tagged], [tag for _, tag in tagged]
    stems = [porter_stem(word) for word in words]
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
    verbs = [f"verb={porter_stem(word.lower())}, {wh}" for word, tag in tagged if tag == "VERB"]
    last = [f"last={word.lower()}" for word, tag in tagged if tag != "PUNCT"][-1:]
    starts = [f"starts={' '.join(outline[:n])}" for n in (3, 4, 5)]
    return [f"outline={' '.join(outline)}", *starts, *verbs[:1], *last]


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
        require_tokens(groups, "groups")
        require_at_least(1, **{"The number of groups": len(groups)})
        for group in groups:
            require_choice(GROUPS, group=group)
        require_positive(c=c)
        self.tag, self.word_classes, self.groups, self.c = tag, word_classes, groups, c

    def features(self, questions: Iterable[str]) -> list[list[str]]:
        """The names of each question's features."""
        require_tokens(questions, "questions")
        listed = list(questions)
        for question in listed:
            require_text(question, "A question")
        grouped = (question_features(tagged, self.word_classes) for tagged in self.tag(listed))
        return [sorted({name for group in self.groups for name in found[group]}) for found in grouped]

    def fit(self, questions: Sequence[str], labels: Sequence[str]) -> Self:
        """Learn `weights_`, with a row for each feature and a column for each of the `labels_`."""
        from sklearn.feature_extraction.text import CountVectorizer  # slow to import

        require_tokens(labels, "labels")
        require_same_length(questions=questions, labels=labels)
        if len(set(labels)) < 2:
            raise ValueError("Training needs examples of at least two labels.")
        columns = CountVectorizer(analyzer=lambda names: [*names, BIAS])
        matrix = columns.fit_transform(self.features(questions))
        fine = _weights(matrix, labels, self.c)
        coarse = _weights(matrix, [coarse_type(label) for label in labels], self.c)
        self.rows_, self.labels_ = columns.vocabulary_, list(fine)
        self.weights_ = np.array([fine[label] + coarse[coarse_type(label)] for label in fine], np.float32).T
        return self

    def predict(self, questions: Iterable[str]) -> list[str]:
        """The label with the highest total weight, for each question."""
        known = self.rows_
        rows = (
            [known[name] for name in [*names, BIAS] if name in known] for names in self.features(questions)
        )
        return [self.labels_[self.weights_[found].sum(axis=0).argmax()] for found in rows]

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


def _weights(matrix: csr_matrix, labels: Sequence[str], c: float) -> dict[str, np.ndarray]:
    """For each label, the weights that tell it from all the others."""
    from sklearn.svm import LinearSVC

    if len(set(labels)) == 1:
        return {labels[0]: np.zeros(matrix.shape[1])}
    svm = LinearSVC(C=c, dual=True, fit_intercept=False, tol=0.01, max_iter=10_000, random_state=0)
    weights = svm.fit(matrix, labels).coef_
    return dict(zip(svm.classes_.tolist(), weights if len(weights) > 1 else [-weights[0], weights[0]]))
