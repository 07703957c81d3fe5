"""What both parsers share: declining a question, and putting its logical form to the database."""

from collections.abc import Container
from typing import NamedTuple, Protocol

from helpers.qa.database import CannotAnswerError, Database
from helpers.qa.logical_forms import Derivation, Form
from helpers.qa.sql import Statement, to_sql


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
