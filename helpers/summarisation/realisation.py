"""Make sentences from different places read as one text: full names first, surnames after, no lost "he"."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from helpers.summarisation import mentions
from helpers.summarisation.mentions import Mention, Person, Source
from helpers.summarisation.pronouns import FURTHEST_BACK, Knowledge, lost_pronoun
from helpers.validation import require_tokens

NOT_BEFORE_A_PERSON = set("the a an of in at near The A An Sir Dame Lord Lady".split())


class Place(NamedTuple):
    """Where a sentence comes from."""

    document: int
    sentence: int


def realise(sentences: Sequence[str], sources: Sequence[Source], english: Knowledge) -> list[str]:
    """The sentences, in the order given, with their mentions of people rewritten where that is safe."""
    require_tokens(sentences, "sentences")
    texts = [source.text for source in sources]
    places = [origin(sentence, sources) for sentence in sentences]
    # A long document names far more people than its summary could mean.
    nearby: dict[int, list[str]] = defaultdict(list)
    for d, k in filter(None, places):
        nearby[d] += sources[d].sentence_texts[max(k - FURTHEST_BACK, 0) : k + 1]
    known = {d: mentions.people(" ".join(nearby[d]), sources[d], texts) for d in nearby}
    found: list[list[Mention]] = []
    for sentence, place, previous in zip(sentences, places, [None, *places]):
        if place is None:
            found.append([])
            continue
        source, people = sources[place.document], known[place.document]
        found.append(list(_names(sentence, source, place.sentence, people)))
        if people and previous != (place.document, place.sentence - 1):
            found[-1] += lost_pronoun(sentence, source, place.sentence, people, english)
    return rewrite(sentences, found)


def rewrite(sentences: Sequence[str], found: Sequence[Sequence[Mention]]) -> list[str]:
    """Give each person's full name at the first mention, and the surname at later ones."""
    introduced: set[Person] = set()
    rewritten = []
    for sentence, its_mentions in zip(sentences, found):
        text, position = "", 0
        for start, end, person, fixed in sorted(its_mentions):
            name = person.surname if person in introduced else person.full_name
            name = sentence[start:end] if fixed else name
            if name == person.full_name:
                introduced.add(person)
            text, position = text + sentence[position:start] + name, end
        rewritten.append(text + sentence[position:])
    return rewritten


def origin(sentence: str, sources: Sequence[Source]) -> Place | None:
    """The one source sentence that this is, or else that it was cut down from."""

    def places_where(matches: Callable[[str], bool]) -> list[Place]:
        numbered = ((d, enumerate(source.sentence_texts)) for d, source in enumerate(sources))
        return [Place(d, k) for d, originals in numbered for k, original in originals if matches(original)]

    words = re.findall(r"\w+", sentence.lower())
    places = places_where(sentence.__eq__) or places_where(lambda original: _holds_in_order(original, words))
    # A story that was sent twice gives two places, which are as good as one.
    texts_so_far = (sources[d].text[: sources[d].sentences[k][1]] for d, k in places)
    return places[0] if places and all(a == b for a, b in pairwise(texts_so_far)) else None


def _holds_in_order(original: str, words: list[str]) -> bool:
    remaining = iter(re.findall(r"\w+", original.lower()))
    return all(word in remaining for word in words)


def _names(sentence: str, source: Source, k: int, people: Sequence[Person]) -> Iterator[Mention]:
    """The names outside quotations. Only a surname that the source itself uses alone replaces a full name."""
    start, end = source.sentences[k]
    original, plain = source.text[start:end], source.plain[start:end]
    if sentence != original:
        if plain != original:
            return
        plain = sentence
    things = [e for e in source.entities if e.label != "PER" and start <= e.start < end]
    for person in (person for person in people if person.surname in plain):
        bare = [use for use in mentions.occurrences(person, source.text) if use[0] == person.surname]
        if any(e.start < use.end() and use.start() < e.end for use in bare for e in things):
            continue  # here it is a company or a place
        for found in mentions.occurrences(person, plain):
            before, _ = mentions.neighbours(plain, *found.span())
            titled = found[0] == person.surname and before in mentions.TITLES
            fixed = not bare or titled or before in NOT_BEFORE_A_PERSON or _acts_as_thing(person, source.text)
            yield Mention(*found.span(), person, fixed)


def _acts_as_thing(person: Person, text: str) -> bool:
    """As in "Ford said it would", where Ford is not Henry Ford."""
    name = re.escape(person.surname)
    return bool(
        re.search(rf"\b{name}(?:,? which\b| \w+ (?:its\b|(?:that )?it (?:will|would|has|had)\b))", text)
    )
