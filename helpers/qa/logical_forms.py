"""A small language without variables, after FunQL (Kate, Wong and Mooney, 2005).

| Form | Stands for |
|---|---|
| `name[country, peru]`, `all[country]`, `number[5]` | What has that name; a whole class; a number |
| `only[city](X)` | The cities among X |
| `that[borders](X)` | Whatever borders something in X |
| `not(X)`, `and(X, Y)` | Whatever is outside X; whatever is in both |
| `max[area](X)`, `min[area](X)` | Those in X with the greatest or least area |
| `more[area](X)`, `less[area](X)` | Whatever has a greater or smaller area than everything in X |
| `most[borders, sea](X)`, `fewest[borders, sea](X)` | Those in X that border the most or fewest seas |
| `count(X)`, `value[area](X)`, `total[area](X)` | How many there are; their areas; the sum of those |
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from helpers.validation import require_at_most, require_choice, require_text

MAX_OPERATORS, MAX_CHARACTERS = 60, 10_000
# Each operator's numbers of symbols and of parts.
ARITY = {"name": (2, 0), "all": (1, 0), "number": (1, 0), "not": (0, 1), "count": (0, 1), "and": (0, 2)}
ARITY |= dict.fromkeys(["only", "that", "max", "min", "more", "less", "value", "total"], (1, 1))
ARITY |= dict.fromkeys(["most", "fewest"], (2, 1))
CONDITIONS = ("that", "not", "more", "less")  # these say what holds of a thing, but not what kind it is
NUMBERS = ("number", "count", "value", "total")
SUPERLATIVES = ("max", "min", "most", "fewest")


class Form(NamedTuple):
    """An operator, the database's symbols that it uses, and the forms that it applies to."""

    operator: str
    symbols: tuple[str, ...] = ()
    parts: tuple["Form", ...] = ()

    @property
    def head(self) -> str:
        """The outermost step, without what it applies to."""
        return self.operator + (f"[{', '.join(self.symbols)}]" if self.symbols else "")

    def walk(self) -> Iterator["Form"]:
        """Every form within this one, innermost first, and then itself."""
        for part in self.parts:
            yield from part.walk()
        yield self

    def __repr__(self) -> str:
        return self.head + (f"({', '.join(map(repr, self.parts))})" if self.parts else "")


def require_form(form: object) -> None:
    """Refuse anything but a form, such as the text of one."""
    if not isinstance(form, Form):
        raise TypeError(
            f"Expected a logical form, not {type(form).__name__}. Use read_form to make one from text."
        )


def apply(operator: str, *arguments: str | Form) -> Form:
    """A form, from its symbols and then its parts.

    >>> apply("max", "area", apply("all", "country"))
    max[area](all[country])
    """
    require_choice(ARITY, operator=operator)
    symbols = tuple(a for a in arguments if isinstance(a, str))
    parts = tuple(a for a in arguments if isinstance(a, Form))
    if (len(symbols), len(parts)) != ARITY[operator]:
        raise ValueError("{} takes {} symbol(s) and {} form(s).".format(operator, *ARITY[operator]))
    if operator not in ("more", "less") and any(part.operator in NUMBERS for part in parts):
        raise ValueError(f"{operator} applies to things, not to numbers.")
    return Form(operator, symbols, parts)


def read_form(text: str) -> Form:
    """The form that prints as this text."""
    require_text(text)
    require_at_most(MAX_CHARACTERS, **{"A form's length in characters": len(text)})
    require_at_most(MAX_OPERATORS, operators=text.count("("))
    try:
        form, rest = _read(text)
        if not rest.strip():
            return form
    except IndexError:  # the text ran out
        pass
    raise ValueError(f"{text!r} is not a logical form, such as 'count(all[country])'.")


def _read(text: str) -> tuple[Form, str]:
    head = re.match(r"\s*(\w+)(?:\[(.*?)\])?", text)
    if not head:
        raise IndexError(text)
    arguments: list[str | Form] = [symbol.strip() for symbol in head[2].split(",")] if head[2] else []
    rest = text[head.end() :]
    if rest.startswith("("):
        while rest[0] in "(,":
            part, rest = _read(rest[1:])
            arguments.append(part)
        rest = rest[1:] if rest[0] == ")" else rest + "?"
    return apply(head[1], *arguments), rest


def kind(form: Form) -> str:
    """The form's type: a class, "number", or a condition that still needs a class.

    >>> kind(read_form("max[area](all[country])")), kind(read_form("that[in](all[country])"))
    ('country', 'in country')
    """
    if form.operator in NUMBERS:
        return "number"
    if form.operator in ("more", "less"):
        return f"has {form.symbols[0]}"
    if form.operator in CONDITIONS:
        return f"{form.symbols[0] if form.symbols else 'not'} {kind(form.parts[0])}"
    if not form.parts or (form.operator == "only" and form.parts[0].operator in CONDITIONS):
        return form.symbols[0]
    return kind(form.parts[0])


def shape(form: Form) -> Form:
    """The form with its names blanked out. Forms of one shape differ only in their places."""
    require_form(form)
    symbols = (form.symbols[0], "_") if form.operator == "name" else form.symbols
    return Form(form.operator, symbols, tuple(map(shape, form.parts)))


class Derivation(NamedTuple):
    """How some words came by their meaning. A word that only holds a phrase together has none."""

    category: str
    words: str
    meaning: Form | str | None = None
    children: tuple["Derivation", ...] = ()
