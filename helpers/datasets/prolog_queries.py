"""GeoQuery's Prolog queries, rewritten without variables by following the links out from the answer's."""

import re
from functools import reduce
from typing import Any

from helpers.qa.logical_forms import Form, apply

type Term = list[Any]  # a functor, then its arguments. A conjunction's functor is ""

CLASSES = ["state", "capital", "city", "river", "lake", "mountain", "place", "country", "major"]
RELATIONS = {"loc": ("in", "contains"), "next_to": ("borders", "borders")}
ATTRIBUTES = {name: name for name in ["population", "area", "density", "size", "elevation"]} | {
    "len": "length"
}
EXTREMES = {"largest": "max size", "smallest": "min size", "highest": "max elevation"}
EXTREMES |= {"lowest": "min elevation", "longest": "max length", "shortest": "min length"}
COMPARISONS = {"higher": "more elevation", "lower": "less elevation", "longer": "more length"}


def from_prolog(query: str, question: str) -> Form | None:
    """The query's logical form, or None if our language cannot say it."""
    try:
        _, variable, body = _term(re.findall(r"'[^']*'|\\\+|\w+|[(),]", query)[::-1])
        found = _goals(body, question)
        goals = [goal for i, goal in enumerate(found) if goal[0] != "loc" or goal not in found[:i]]
        if body[0] in EXTREMES and body[1] != variable:
            variable = _holder(variable, body[1], goals)
        form = _describe(variable, goals)
    except (ValueError, IndexError, StopIteration):
        return None
    return None if goals else form


def _holder(x: str, winner: str, goals: list[Term]) -> str:
    """In "Which of the states on the Ohio has the lowest point?", only those states' points compete.

    So x's conditions go inside the superlative, and a new variable stands for the state with the winner.
    """
    links = [goal for goal in goals if goal[0] in RELATIONS and x in goal]
    if ["loc", winner, x] not in links or len(links) == 1:
        return x
    goals += [["loc", winner, "Holder"], *([c, "Holder"] for c in CLASSES if [c, x] in goals)]
    return "Holder"


def _term(tokens: list[str]) -> Any:
    if tokens[-1] == "\\+":
        return [tokens.pop(), _term(tokens)]
    functor = "" if tokens[-1] == "(" else tokens.pop().strip("'")
    if not tokens or tokens[-1] != "(":
        return functor
    term = [functor]
    while tokens.pop() != ")":
        term.append(_term(tokens))
    return term


def _goals(term: Term, question: str) -> list[Term]:
    """A flat list of goals. A superlative, count or sum leaves a note, and its own goals join the list."""
    match term:
        case ["", *conjuncts]:
            return [goal for conjunct in conjuncts for goal in _goals(conjunct, question)]
        case ["\\+", body]:
            return [["not", _goals(body, question)]]
        case ["const", x, ["countryid", _]]:
            return [["country", x]]
        case ["const", x, [functor, name, *state]]:
            if state not in ([], ["_"]):  # Prolog has the state's abbreviation, and the question its name
                name = question[question.index(name) :].strip()
            return [["name", x, functor.removesuffix("id").replace("city", "town"), name]]
        case ["traverse", river, state]:
            return [["loc", river, state]]
        case ["capital", state, city]:
            return [["capital", city], ["loc", city, state]]
        case [functor, *arguments] if any(isinstance(a, list) for a in arguments):
            body = next(a for a in arguments if isinstance(a, list))
            return [[functor, *(a for a in arguments if a is not body)], *_goals(body, question)]
    return [term]


def _take(goals: list[Term], functors: Any, x: str, place: int = 1) -> list[Term]:
    """Remove and return the goals with one of these functors, and x in that place."""
    taken = [goal for goal in goals if goal[0] in functors and goal[place : place + 1] == [x]]
    goals[:] = [goal for goal in goals if goal not in taken]
    return taken


def _describe(x: str, goals: list[Term]) -> Form:
    """The form for a variable. It uses up the goals that it covers."""
    for _, counted, _ in _take(goals, ["count"], x, 2):
        return apply("count", _describe(counted, goals))
    for _, summed, _ in _take(goals, ["sum"], x, 2):
        return _describe(summed, goals)._replace(operator="total")
    for attribute, owner, _ in _take(goals, ATTRIBUTES, x, 2):
        return apply("value", ATTRIBUTES[attribute], _describe(owner, goals))
    last_steps = _superlatives(x, goals)
    classes = sorted({goal[0] for goal in _take(goals, CLASSES, x)}, key=CLASSES.index)
    classes = [c for c in classes if c != "city" or "capital" not in classes]
    names = [  # several towns are called Albany, but only one capital
        apply("name", "capital" if "capital" in classes else kind, name)
        for _, _, kind, name in _take(goals, ["name"], x)
    ]
    conditions = _conditions(x, goals)
    parts = names + conditions or [apply("all", classes.pop(0))]
    form = reduce(lambda a, b: apply("and", a, b), parts)
    for operator, *symbols in [["only", c] for c in classes if not names] + last_steps:
        form = apply(operator, *symbols, form)
    return form


def _superlatives(x: str, goals: list[Term]) -> list[list[str]]:
    steps = [EXTREMES[goal[0]].split() for goal in _take(goals, EXTREMES, x)]
    for attribute, _, number in _take(goals, ATTRIBUTES, x):
        ((extreme, _),) = _take(goals, EXTREMES, number)
        steps.append([EXTREMES[extreme].split()[0], ATTRIBUTES[attribute]])
    for operator, _, y in _take(goals, ["most", "fewest"], x):
        ((relation, _),) = _links(y, goals, backwards=True)
        noun, *major = sorted({goal[0] for goal in _take(goals, CLASSES, y)}, key=CLASSES.index)
        steps.append([operator, relation, " ".join([*major, noun])])
    return steps


def _links(x: str, goals: list[Term], backwards: bool = False) -> list[tuple[str, str]]:
    """Each relation between x and another variable, as x sees it or as the other does."""
    return [
        (RELATIONS[g[0]][(p == 2) != backwards], g[3 - p])
        for p in (1, 2)
        for g in _take(goals, RELATIONS, x, p)
    ]


def _conditions(x: str, goals: list[Term]) -> list[Form]:
    found = [apply("that", relation, _describe(y, goals)) for relation, y in _links(x, goals)]
    for functor, _, y in _take(goals, COMPARISONS, x):
        operator, attribute = COMPARISONS[functor].split()
        found.append(apply(operator, attribute, _describe(y, goals)))
    for goal in [goal for goal in goals if goal[0] == "not" and any(x in inner for inner in goal[1])]:
        goals.remove(goal)
        found.append(apply("not", _describe(x, goal[1])))
    return [form for form in found if str(form) != "that[in](all[country])"]  # everything is in the USA
