"""A compositional grammar for geography questions: each rule says how its parts' meanings combine.

Q is a question, NP a noun phrase, NOM a noun with its modifiers, MOD a modifier and VP a verb phrase.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from helpers.qa.logical_forms import Form, apply


class Rule(NamedTuple):
    """In the pattern, capitals are categories and a|b is a choice of words. Only categories have meanings."""

    category: str
    pattern: str
    meaning: Callable[..., Any] = lambda only_part: only_part


def restrict(noun: Form, condition: Form) -> Form:
    """The things that the noun stands for and that meet the condition."""
    if noun.operator == "all":
        return apply("only", *noun.symbols, condition)
    return apply("and", noun, condition)


def _negate(relation: str, things: Form) -> Form:
    return apply("not", apply("that", relation, things))


def _graded(meaning: str, things: Form) -> Form:
    operator, attribute = meaning.split()
    return apply(operator, attribute, things)


def _words(category: str, meanings: dict[str, str]) -> list[Rule]:
    return [Rule(category, pattern, partial(str, meaning)) for meaning, pattern in meanings.items()]


_CLASSES = {"country": "country|countries", "city": "city|cities", "capital": "capital|capitals"}
_CLASSES |= {"river": "river|rivers", "sea": "sea|seas|ocean|oceans", "region": "region|regions"}
_CLASSES |= {"currency": "currency|currencies"}
LEXICON = [
    *_words("CLASS", _CLASSES),
    *_words("ATTRIBUTE", {"area": "area|areas", "population": "population|populations", "size": "size"}),
    *_words("VERB", {"borders": "border|borders|bordering", "uses": "use|uses|using"}),
    *_words("VERB", {"contains": "contain|contains|containing|has|have"}),
    *_words("VERB", {"in": "flow|flows|flowing|run|runs through", "feeds": "flow|flows|flowing into"}),
    *_words("PREPOSITION", {"in": "in|of", "borders": "next to"}),
    *_words("EXTREME", {"max": "largest|biggest|greatest|highest", "min": "smallest|lowest"}),
    *_words("SUPERLATIVE", {"max size": "largest|biggest", "min size": "smallest"}),
    *_words("SUPERLATIVE", {"max population": "most populous", "min population": "least populous"}),
    *_words("COMPARATIVE", {"more size": "larger|bigger", "less size": "smaller"}),
    *_words("COMPARATIVE", {"more population": "more populous", "less population": "less populous"}),
    *_words("DIRECTION", {"more": "over|above", "less": "under|below"}),
    *_words("QUANTITY", {"most": "most", "fewest": "fewest"}),
]
# Flowing through a place means being in it, but a city in Spain does not flow through Spain.
SUBJECTS = dict.fromkeys(["flow", "flows", "flowing", "run", "runs"], "river")
# A rule whose pattern is one category must come after that category's own rules.
PHRASES = [
    Rule("NOM", "CLASS", lambda noun: apply("all", noun)),
    Rule("NOM", "NOM MOD", restrict),
    Rule("NP", "NAME"),
    Rule("NP", "the NAME"),
    Rule("NP", "NOM"),
    Rule("NP", "the|a|an|any|all NOM"),
    Rule("NP", "the SUPERLATIVE NOM", _graded),
    Rule("NP", "the NOM with the EXTREME ATTRIBUTE", lambda x, extreme, a: apply(extreme, a, x)),
    Rule("NP", "the NOM that|which VERB the QUANTITY CLASS", lambda x, verb, q, c: apply(q, verb, c, x)),
    Rule("VP", "VERB NP", lambda verb, x: apply("that", verb, x)),
    Rule("VP", "do|does not VERB NP", _negate),
    Rule("VP", "VERB no NOM", _negate),
    Rule("VP", "is|are MOD"),
    Rule("VP", "is|are not MOD", lambda x: apply("not", x)),
    Rule("VP", "has|have a|an ATTRIBUTE DIRECTION NUMBER", lambda a, direction, n: apply(direction, a, n)),
    Rule("MOD", "PREPOSITION NP", lambda relation, x: apply("that", relation, x)),
    Rule("MOD", "bordering NP", lambda x: apply("that", "borders", x)),
    Rule("MOD", "COMPARATIVE than NP", _graded),
    Rule("MOD", "that|which VP"),
    Rule("Q", "what|which is|are NP"),
    Rule("Q", "name|list NP"),
    Rule("Q", "what|which NOM VP", restrict),
    Rule("Q", "what|which NOM VP and VP", lambda x, a, b: restrict(restrict(x, a), b)),
    Rule("Q", "what|which NOM is|are NP in", lambda x, y: restrict(x, apply("that", "contains", y))),
    Rule("Q", "what|which NOM does NP flow through", lambda x, y: restrict(x, apply("that", "contains", y))),
    Rule("Q", "what|which NOM does|do NP use", lambda x, y: restrict(x, apply("that", "used in", y))),
    Rule("Q", "what|which NOM has the EXTREME ATTRIBUTE", lambda x, extreme, a: apply(extreme, a, x)),
    Rule("Q", "what|which NOM VERB the QUANTITY CLASS", lambda x, verb, q, c: apply(q, verb, c, x)),
    Rule("Q", "what is|are the ATTRIBUTE of NP", lambda a, x: apply("value", a, x)),
    Rule("Q", "what is the total ATTRIBUTE of NP", lambda a, x: apply("total", a, x)),
    Rule("Q", "how many NOM VP", lambda x, condition: apply("count", restrict(x, condition))),
    Rule("Q", "how many NOM are there", lambda x: apply("count", x)),
]
GRAMMAR = LEXICON + PHRASES
