"""Who a name refers to. Each rule gives no answer in preference to a doubtful one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from helpers.text import Phrase

# A quotation that is never closed runs to the end of its paragraph, as in newswire.
# The mark in week"s is a mistyped apostrophe.
QUOTATION = re.compile(
    r"""(?:(?<!\w)"|[“«]|``)(?:(?!\n\s*\n).)*?(?:(?<!\w)"|"(?!\w)|[”»]|''|(?=\n\s*\n)|\Z)"""
    r"""|(?<![\w'.,])['‘](?=[^\W\d])(?:(?!\n\s*\n).)*?(?:(?<!s)['’](?!\w)|(?=\n\s*\n)|\Z)""",
    re.DOTALL,
)
FULL_NAME = re.compile(r"\w[\w'’-]+(?: \w\.| \w[\w'’-]+){0,2} \w[\w'’-]+")
TITLES = set("Mr Dr President Secretary Minister Chairman Governor Senator Chancellor Professor".split())
OPENERS = set("But And However When While Although If As After Before Earlier Later Yesterday Today".split())
RELATIVES = re.compile(
    r"\b(?:wife|husband|widow|(?:grand)?(?:son|daughter|father|mother)|brother|sister|cousin|uncle|aunt"
    r"|nephew|niece|namesake)s?\b",
    re.IGNORECASE,
)


@dataclass
class Source:
    """A document, with the offsets of its sentences and of its entities."""

    text: str
    sentences: list[tuple[int, int]]
    entities: list[Phrase]

    @cached_property
    def sentence_texts(self) -> list[str]:
        """Each sentence as it is written."""
        return [self.text[start:end] for start, end in self.sentences]

    @cached_property
    def plain(self) -> str:
        """The text with its quotations blanked out."""
        return unquoted(self.text)


class Person(NamedTuple):
    """Someone's two names: in full, and for short."""

    full_name: str
    surname: str


class Mention(NamedTuple):
    """The characters of a sentence that refer to a person."""

    start: int
    end: int
    person: Person
    fixed: bool = False  # as after a title: "Mr Baker" is left as it is


def unquoted(text: str) -> str:
    """The text with the inside of each quotation blanked out, so that offsets still hold."""
    return QUOTATION.sub(lambda found: re.sub(r"\w", "_", found[0]), text)


def people(passage: str, source: Source, texts: Sequence[str]) -> list[Person]:
    """Those in the passage whom its source names in full, and whose surname nothing in the texts shares."""
    names = (source.text[start:end].split() for start, end, label in source.entities if label == "PER")
    full_names = dict.fromkeys(
        " ".join(word for word in name if word.strip(".") not in TITLES) for name in names
    )
    found = [Person(n, n.split()[-1]) for n in full_names if FULL_NAME.fullmatch(n) and _capitalised(n)]
    present = [person for person in found if person.surname in passage and person.full_name in source.text]
    return [person for person in present if not any(is_shared(person, text) for text in texts)]


def is_shared(person: Person, text: str) -> bool:
    """Whether the surname may belong to another too: "Howard Baker", "Mrs Baker", "Baker Hughes"."""
    for found in occurrences(person, text):
        before, after = neighbours(text, *found.span())
        is_bare = found[0] == person.surname
        if after[:1].isupper() or (is_bare and before[:1].isupper() and before not in TITLES | OPENERS):
            return True
        if RELATIVES.search(text, max(found.start() - 80, 0), found.end() + 80):
            return True
    return False


def occurrences(person: Person, text: str) -> Iterator[re.Match[str]]:
    """Each place where the full name or the surname stands as whole words."""
    names = "|".join(r"\s+".join(map(re.escape, name.split())) for name in person)
    return re.finditer(rf"(?<![\w'’-])(?:{names})(?![\w-])", text)


def neighbours(text: str, start: int, end: int) -> tuple[str, str]:
    """The words on either side of a span, where no punctuation or paragraph break comes between."""
    before = re.search(
        r"(?:\b(Mrs?|Ms|Dr|St|[A-Z])\.|(\w+))[ \t]*\s[ \t]*\Z", text[max(start - 40, 0) : start]
    )
    after = re.match(r"[ \t]*\s[ \t]*(\w+)|,? (Jr|Sr|Inc|Ltd)\b| (&)", text[end : end + 40])
    left, right = (found[found.lastindex or 0] if found else "" for found in (before, after))
    return left, "And" if right == "&" else right


def _capitalised(name: str) -> bool:
    """Names with a particle, such as "de Gaulle", do not shorten to their last word."""
    return all(word[0].isupper() for word in name.split()) and not name.isupper()
