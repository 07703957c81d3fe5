"""Facts in SQLite, and what both parsers share: finding names, checking types, and declining to answer."""

import re
import sqlite3
import unicodedata
import weakref
from collections.abc import Callable, Container
from typing import NamedTuple, Protocol

from helpers.qa.logical_forms import CONDITIONS, NUMBERS, Derivation, Form, kind, read_form
from helpers.qa.sql import Statement, to_sql
from helpers.validation import require_text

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
        self.connection = sqlite3.connect(":memory:")
        weakref.finalize(self, self.connection.close)
        self.connection.executescript(SCHEMA)
        self.names: dict[str, set[str]] = {}  # the classes that each name can belong to

    def add(self, name: str, *classes: str, **numbers: float | None) -> int:
        """Store a new thing, and return its id. A number that is None is unknown."""
        require_text(name, "name")
        x = self.connection.execute("INSERT INTO things (name) VALUES (?)", [name]).lastrowid or 0
        self.connection.executemany("INSERT INTO classes VALUES (?, ?)", [(x, c) for c in classes])
        known = [(x, attribute, value) for attribute, value in numbers.items() if value is not None]
        self.connection.executemany("INSERT INTO numbers VALUES (?, ?, ?)", known)
        self.call(x, name)
        return x

    def call(self, x: int, name: str) -> None:
        """Let questions refer to a thing by this name too."""
        name = " ".join(_words(name))
        self.connection.execute("INSERT OR IGNORE INTO names VALUES (?, ?)", [name, x])
        classes = self.connection.execute("SELECT class FROM classes WHERE x = ?", [x])
        self.names.setdefault(name, set()).update(c for (c,) in classes)

    def relate(self, x: int, relation: str, y: int, inverse: str) -> None:
        """Store a fact both ways round: Lima is "in" Peru, and Peru "contains" Lima."""
        rows = [(x, relation, y), (y, inverse, x)]
        self.connection.executemany("INSERT OR IGNORE INTO facts VALUES (?, ?, ?)", rows)

    def run(self, form: Form | str) -> list[str | float]:
        """The names or numbers that a logical form stands for, in order."""
        query = to_sql(read_form(form) if isinstance(form, str) else form)
        return [value for (value,) in self.connection.execute(*query)]

    def tokenise(self, question: str) -> list[str]:
        """The words in lower case, with the longest name at each point as one token."""
        require_text(question, "question")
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


def _words(text: str) -> list[str]:
    # Symbols such as < stay, to be refused as unknown words: dropping one could change the question.
    return re.findall(r"-?\d+(?:[.,]\d+)*|\w+|[^\w\s?.,!-]", unicodedata.normalize("NFKC", text).lower())


def require_known(words: list[str], known: Container[str]) -> None:
    """Decline a question at its first unknown word."""
    for word in words:
        if word not in known:
            raise CannotAnswerError(f"I cannot answer that: I do not know the word {word!r}.")


def require_more_than_a_name(form: Form | str | None) -> None:
    """Decline a reading that would only hand back the name in the question, as for "What is Peru?"."""
    if isinstance(form, Form) and form.operator == "name":
        raise CannotAnswerError("I cannot answer that: I could only repeat the name.")


class Parser(Protocol):
    """Either of the parsers."""

    database: Database

    def parse(self, question: str) -> Derivation:
        """The derivation of the question's logical form, or a CannotAnswerError."""


class Reply(NamedTuple):
    """An answer in words, and the working behind it. The rest are None if the parser declined."""

    text: str
    values: list[str | float] | None = None
    form: Form | None = None
    query: Statement | None = None
    derivation: Derivation | None = None


def consult(parser: Parser, question: str) -> Reply:
    """Parse a question and put it to the parser's database, or say "I cannot" and why."""
    try:
        derivation = parser.parse(question)
    except CannotAnswerError as reason:
        return Reply(str(reason))
    form = derivation.meaning
    assert isinstance(form, Form)
    values = parser.database.run(form)
    text = ", ".join(value if isinstance(value, str) else f"{value:,}" for value in values)
    return Reply(text or "The database lists none.", values, form, to_sql(form), derivation)


def outcome(reply: Reply, gold: list[str | float] | None) -> str:
    """Whether a reply is "right", "wrong" or "declined". A question with no answer has None as its gold."""
    if reply.values is None:
        return "declined"
    return "right" if gold is not None and set(reply.values) == set(gold) else "wrong"
