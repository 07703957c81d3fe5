"""Facts in SQLite, with the names that a question can use for them and the types that make sense."""

import math
import re
import sqlite3
import unicodedata
import weakref
from collections.abc import Callable
from numbers import Real

from helpers.qa.limits import LONGEST_QUESTION
from helpers.qa.logical_forms import CONDITIONS, NUMBERS, Form, kind, read_form
from helpers.qa.sql import to_sql
from helpers.validation import require_at_most, require_text

MAX_WORDS = 40
SCHEMA = """
CREATE TABLE things (x INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE names (name TEXT, x INTEGER, PRIMARY KEY (name, x));
CREATE TABLE classes (x INTEGER, class TEXT, PRIMARY KEY (x, class));
CREATE TABLE facts (x INTEGER, relation TEXT, y INTEGER, PRIMARY KEY (x, relation, y));
CREATE TABLE numbers (x INTEGER, attribute TEXT, value NUMERIC, PRIMARY KEY (attribute, x));
"""
SIGNATURES = """
SELECT a.class, relation || ' ' || b.class FROM facts f JOIN classes a USING (x) JOIN classes b ON b.x = f.y
UNION SELECT class, 'has ' || attribute FROM numbers JOIN classes USING (x)
"""


class CannotAnswerError(ValueError):
    """A parser found no reading that it trusts. The message starts with "I cannot"."""


class Database:
    """Things, with their classes, their numbers, and the relations between them."""

    def __init__(self) -> None:
        # Any thread may be the one that frees this object, and so closes the connection.
        self.connection = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, self.connection.close)
        self.connection.executescript(SCHEMA)
        self.names: dict[str, set[str]] = {}  # the classes that each name can belong to

    def add(self, name: str, *classes: str, **numbers: float | None) -> int:
        """Store a new thing, and return its id. A number that is None is unknown."""
        _require_name(name)
        known = {attribute: value for attribute, value in numbers.items() if value is not None}
        for attribute, value in known.items():
            if not isinstance(value, Real) or not math.isfinite(value):
                raise ValueError(f"{attribute} must be a finite number or None, not {value!r}.")
        x = self.connection.execute("INSERT INTO things (name) VALUES (?)", [name]).lastrowid or 0
        self.connection.executemany("INSERT INTO classes VALUES (?, ?)", [(x, c) for c in set(classes)])
        rows = [(x, attribute, float(value)) for attribute, value in known.items()]  # NumPy's would be bytes
        self.connection.executemany("INSERT INTO numbers VALUES (?, ?, ?)", rows)
        self.call(x, name)
        return x

    def call(self, x: int, name: str) -> None:
        """Let questions refer to a thing by this name too."""
        _require_name(name)
        self._require_things(x)
        name = " ".join(_words(name))
        self.connection.execute("INSERT OR IGNORE INTO names VALUES (?, ?)", [name, x])
        classes = self.connection.execute("SELECT class FROM classes WHERE x = ?", [x])
        self.names.setdefault(name, set()).update(c for (c,) in classes)

    def relate(self, x: int, relation: str, y: int, inverse: str) -> None:
        """Store a fact both ways round: Lima is "in" Peru, and Peru "contains" Lima."""
        self._require_things(x, y)
        rows = [(x, relation, y), (y, inverse, x)]
        self.connection.executemany("INSERT OR IGNORE INTO facts VALUES (?, ?, ?)", rows)

    def run(self, form: Form | str) -> list[str | float]:
        """The names or numbers that a logical form stands for, in order."""
        query = to_sql(read_form(form) if isinstance(form, str) else form)
        return [value for (value,) in self.connection.execute(*query)]

    def tokenise(self, question: str) -> list[str]:
        """The words in lower case, with the longest name at each point as one token."""
        require_text(question, "question")
        if len(question) > LONGEST_QUESTION:
            raise CannotAnswerError(f"I cannot answer that: it is over {LONGEST_QUESTION:,} characters long.")
        words, tokens = _words(question), []
        if not 0 < len(words) <= MAX_WORDS:
            raise CannotAnswerError(f"I cannot answer that: a question needs 1 to {MAX_WORDS} words.")
        while words:
            n = next((n for n in range(len(words), 1, -1) if " ".join(words[:n]) in self.names), 1)
            tokens.append(" ".join(words[:n]))
            words = words[n:]
        return tokens

    def type_checker(self) -> Callable[[Form], bool]:
        """A test of a form's outermost step. It fails if no thing of that class has such a fact or number."""
        signatures = set(self.connection.execute(SIGNATURES))

        def makes_sense(form: Form) -> bool:
            if form.operator in ("only", "and") and form.parts[-1].operator in CONDITIONS:
                return (kind(form), kind(form.parts[-1]).replace("not ", "")) in signatures
            if form.operator in ("most", "fewest"):
                return (kind(form), " ".join(form.symbols)) in signatures
            if form.operator in ("max", "min", "more", "less", "value", "total"):
                part = form.parts[0]
                return part.operator in NUMBERS or (kind(part), f"has {form.symbols[0]}") in signatures
            return True

        return makes_sense

    def _require_things(self, *ids: int) -> None:
        for x in ids:
            if not self.connection.execute("SELECT 1 FROM things WHERE x = ?", [x]).fetchone():
                raise ValueError(f"{x!r} is not the id of a thing. Use the number that add returned.")


def _require_name(name: str) -> None:
    require_text(name, "name")
    require_at_most(LONGEST_QUESTION, **{"A name's length in characters": len(name)})


def _words(text: str) -> list[str]:
    # Symbols such as < stay, to be refused as unknown words: dropping one could change the question.
    return re.findall(r"-?\d+(?:[.,]\d+)*|\w+|[^\w\s?.,!-]", unicodedata.normalize("NFKC", text).lower())
