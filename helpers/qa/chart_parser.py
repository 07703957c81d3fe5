"""Parsing with a grammar, from short spans of words to long ones, building the meaning on the way."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from helpers.qa.database import CannotAnswerError, Database
from helpers.qa.grammar import GRAMMAR, SUBJECTS, Rule
from helpers.qa.logical_forms import Derivation, Form, apply, kind
from helpers.qa.replies import require_known, require_more_than_a_name

# For a category and the span words[i:j], the best derivation of each type.
type Chart = dict[tuple[str, int, int], dict[str, Derivation]]
NOUN_PHRASES = ("NOM", "NP")
NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?|[0-9]{1,3}(,[0-9]{3})+")


class GrammarParser:
    """Questions to logical forms, by rules. Where it has a choice, a modifier goes with the nearest noun."""

    def __init__(self, database: Database, rules: Sequence[Rule] = GRAMMAR) -> None:
        self.database, self.rules = database, list(rules)
        self.makes_sense = database.type_checker()
        self.vocabulary = {word for rule in self.rules for word in re.split(r"[ |]", rule.pattern)}

    def parse(self, question: str) -> Derivation:
        """The derivation of the question's logical form, or a CannotAnswerError."""
        words = self.database.tokenise(question)
        others = [word for word in words if word not in self.database.names and not NUMBER.fullmatch(word)]
        require_known(others, self.vocabulary)
        readings = self.fill_chart(words).get(("Q", 0, len(words)))
        if not readings:
            raise CannotAnswerError("I cannot answer that: my grammar has no reading that makes sense.")
        best = min(readings.values(), key=_cost)
        require_more_than_a_name(best.meaning)
        return best

    def fill_chart(self, words: list[str]) -> Chart:
        """Every phrase that the rules can find in the words."""
        chart = self._names_and_numbers(words)
        for width in range(1, len(words) + 1):
            for i in range(len(words) - width + 1):
                j = i + width
                for rule in self.rules:
                    for children in _matches(rule.pattern.split(), i, j, words, chart):
                        meaning = rule.meaning(*(child.meaning for child in children if child.category))
                        types_fit = not isinstance(meaning, Form) or self.makes_sense(meaning)
                        if types_fit and _verbs_suit_their_subjects(children):
                            phrase = Derivation(rule.category, " ".join(words[i:j]), meaning, children)
                            _keep(phrase, chart[rule.category, i, j])
        return chart

    def _names_and_numbers(self, words: list[str]) -> Chart:
        chart: Chart = defaultdict(dict)
        for i, word in enumerate(words):
            # A name that is both a country's and a city's is read as the country's, where that makes sense.
            for name_class in sorted(self.database.names.get(word, ()), key=lambda c: (c != "country", c)):
                _keep(Derivation("NAME", word, apply("name", name_class, word)), chart["NAME", i, i + 1])
            if NUMBER.fullmatch(word):
                number = apply("number", word.replace(",", ""))
                _keep(Derivation("NUMBER", word, number), chart["NUMBER", i, i + 1])
        return chart


def _matches(
    pattern: list[str], i: int, j: int, words: list[str], chart: Chart
) -> Iterator[tuple[Derivation, ...]]:
    """Each way to cover words[i:j] with the pattern's words and phrases."""
    if not pattern or i == j:
        if not pattern and i == j:
            yield ()
    elif pattern[0].isupper():
        for k in range(i + 1 if pattern[1:] else j, j + 1):
            for first in list(chart.get((pattern[0], i, k), {}).values()):
                yield from ((first, *rest) for rest in _matches(pattern[1:], k, j, words, chart))
    elif words[i] in pattern[0].split("|"):
        yield from (
            (Derivation("", words[i]), *rest) for rest in _matches(pattern[1:], i + 1, j, words, chart)
        )


def _verbs_suit_their_subjects(children: Sequence[Derivation]) -> bool:
    """Whether each verb can be said of the noun before it."""
    subject = None
    for child in children:
        if child.category in NOUN_PHRASES and isinstance(child.meaning, Form):
            subject = kind(child.meaning)
        elif subject and any(SUBJECTS.get(word, subject) != subject for word in _own_words(child)):
            return False
    return True


def _own_words(phrase: Derivation) -> Iterator[str]:
    """The words outside its noun phrases, whose verbs have subjects of their own."""
    if not phrase.children:
        yield phrase.words
    for child in phrase.children:
        if child.category not in NOUN_PHRASES:
            yield from _own_words(child)


def _keep(phrase: Derivation, cell: dict[str, Derivation]) -> None:
    """One derivation of each type is enough, and stops the readings of a long question from multiplying."""
    key = kind(phrase.meaning) if isinstance(phrase.meaning, Form) else str(phrase.meaning)
    if key not in cell or _cost(phrase) < _cost(cell[key]):
        cell[key] = phrase


def _cost(phrase: Derivation) -> int:
    """A modifier that skips the nearest noun joins one that has a modifier already, which takes an "and"."""
    forms = phrase.meaning.walk() if isinstance(phrase.meaning, Form) else ()
    return sum(form.operator == "and" for form in forms)
