"""How long a question and a passage may be. Work on each word of one is repeated for the other."""

from helpers.validation import require_at_most, require_text

LONGEST_QUESTION, LONGEST_PASSAGE = 5000, 250_000  # characters


def require_question(question: str) -> None:
    """Refuse anything but a string of a question's size."""
    require_text(question, "A question")
    require_at_most(LONGEST_QUESTION, **{"A question's length in characters": len(question)})


def require_passage(passage: str) -> None:
    """Refuse anything but a string that a reader can take whole."""
    require_text(passage, "A passage")
    if len(passage) > LONGEST_PASSAGE:
        raise ValueError(
            f"A passage can have at most {LONGEST_PASSAGE:,} characters, not {len(passage):,}. "
            "english.question_answerer cuts a long text up, and reads only the likely parts."
        )
