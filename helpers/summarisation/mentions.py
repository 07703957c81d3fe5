"""Who a name or a pronoun refers to. Each rule gives no answer in preference to a doubtful one."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from helpers.syntax import Tree
from helpers.text import Phrase, locate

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
SPEAKER = re.compile(r"""^(He|She)(?= )|(?:, |,["”] )(he|she)(?= (?:said|added|told|noted|says)\b)""")
ANYONE = set("he him his she her someone somebody another one".split())


class Source(NamedTuple):
    """A document, with the offsets of its sentences and of its entities."""

    text: str
    sentences: list[tuple[int, int]]
    entities: list[Phrase]


class Person(NamedTuple):
    full_name: str
    surname: str


class Knowledge(NamedTuple):
    """What resolving a pronoun needs to know of English."""

    parse: Callable[[str], Tree]
    human_nouns: Collection[str]  # such as "spokesman"
    pronouns: Mapping[str, str]  # "he" or "she", for first names that take only one


def unquoted(text: str) -> str:
    """The text with the inside of each quotation blanked out, so that offsets still hold."""
    return QUOTATION.sub(lambda found: re.sub(r"\w", "_", found[0]), text)


def people(source: Source, texts: Sequence[str]) -> list[Person]:
    """Those whom the source names in full, and whose surname nothing else in any of the texts shares."""
    names = (source.text[start:end].split() for start, end, label in source.entities if label == "PER")
    full_names = dict.fromkeys(
        " ".join(word for word in name if word.strip(".") not in TITLES) for name in names
    )
    found = [Person(n, n.split()[-1]) for n in full_names if FULL_NAME.fullmatch(n) and _capitalised(n)]
    return [
        person
        for person in found
        if person.full_name in source.text and not any(is_shared(person, text) for text in texts)
    ]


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


def antecedent(
    source: Source, k: int, pronoun: str, known: Sequence[Person], english: Knowledge
) -> Person | None:
    """Whom the pronoun of sentence k means: the subject of the sentence before, if that has no rival."""
    for start, end in reversed(source.sentences[:k]):
        sentence = source.text[start:end]
        if not re.search(r"[^\W_]", unquoted(source.text)[start:end]):
            return None  # all quotation, so anyone might be speaking
        subject, others = _humans(source, start, end, english)
        if others or subject is None:
            return None
        if sentence[subject.start : subject.end].lower() != pronoun:
            name = sentence[subject.start : subject.end]
            person = next((person for person in known if person.surname == name), None)
            agrees = person and english.pronouns.get(person.full_name.split()[0], pronoun) == pronoun
            return person if agrees else None
    return None


def _humans(source: Source, start: int, end: int, english: Knowledge) -> tuple[Phrase | None, list[str]]:
    """A sentence's main subject, and the other words in it that might mean a person."""
    sentence = source.text[start:end]
    words, tags, heads, labels = english.parse(sentence)
    at = locate(words, sentence)
    subjects = [i for i, head in enumerate(heads) if labels[i] == "nsubj" and heads[head - 1] == 0]
    if len(subjects) != 1 or unquoted(source.text)[start + at[subjects[0]][0]] == "_":
        return None, []
    first = last = subjects[0]
    while first and words[first - 1][0].isupper():  # the first name and the title
        first -= 1
    while last + 1 < len(words) and words[last + 1][0].isupper():
        last += 1
    things = [e for e in source.entities if e.label != "PER" and start <= e.start < end]

    def may_be_human(i: int) -> bool:
        if tags[i] == "PROPN" or (i and words[i].istitle() and tags[i] in ("NOUN", "ADJ")):
            return not any(e.start <= start + at[i][0] < e.end for e in things)
        if words[i].lower() in ("he", "she", "his"):  # as in "Baker said he would", unless a rival is found
            return i < first
        return words[i].lower() in (english.human_nouns if tags[i] == "NOUN" else ANYONE)

    others = [words[i] for i in range(len(words)) if not first <= i <= last and may_be_human(i)]
    is_possessor = words[last + 1 : last + 2] in (["'s"], ["’s"])
    return None if is_possessor else Phrase(*at[last], "PER"), others


def _capitalised(name: str) -> bool:
    """Names with a particle, such as "de Gaulle", do not shorten to their last word."""
    return all(word[0].isupper() for word in name.split()) and not name.isupper()
