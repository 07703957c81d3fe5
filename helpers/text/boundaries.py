"""The places where a sentence might end, and the questions that a classifier can ask about them."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from helpers.text.abbreviations import ANYWHERE, BEFORE_NUMBERS, TITLES

OPENERS = "\"'“‘«„([{¿¡`*_"
CLOSERS = "\"'”’»)]}」』）*_"
FOREIGN_STOPS = "。！？।॥؟۔።"  # other scripts' stops, which mean nothing else and need no space after

CLOSING = rf"[{re.escape(CLOSERS)}]{{0,4}}(?:[ ]?\[\d{{1,3}}\]){{0,9}}"  # quotes, and notes such as [12]

# In e-mail and on the web, many sentences end with no stop at all, but at one of these.
WEB_ENDING = "|".join(
    [
        r"(?<=:\d\d[ ][AP]M)",  # a time stamp
        r"(?<=[Tt]hanks,)|(?<=[Rr]egards,)|(?<=[Cc]heers,)|(?<=[Ss]incerely,)|(?<=Best,)",  # a signing-off
        r"(?<=[-=*]{4})",  # a ruled line
        r"(?<=@)[\w.]{0,40}\w",  # an address
        r"(?<=p:)//\S{0,200}[\w/]",  # a link
    ]
)

CANDIDATE = re.compile(
    rf"""([.!?…:)>M,=*@\n{FOREIGN_STOPS}-]                  # a mark,
          (?<![^syt],)(?<![^-]-)(?<![^AP]M)                 # (most of these three can be ruled out at once)
          (?<!^\d\.)(?<!^\d\d\.)                            # not a numbered line's stop, but one of:
          (?: (?<=[.!?…:)>]){CLOSING}(?=\s)                 # a stop, colon or bracket
            | (?<=:)-?[()D](?=\s)                           # a smile
            | (?<=\n)(?=[^\S\n]*+\n)                        # the line end before a blank line
            | (?<=[{FOREIGN_STOPS}])[{FOREIGN_STOPS}]*+{CLOSING}
            | ({WEB_ENDING})(?=\s) ))
        (\s*+)                                              # the gap
        (?=[{re.escape(OPENERS)}]{{0,4}}(\w{{1,20}}|\S|\Z)) # and a look at the next word""",
    re.VERBOSE | re.MULTILINE,
)
# Initials among a sentence's first two words, as in "The U.S. Treasury": it is too soon for it to end.
OPENING_INITIALS = re.compile(rf"[{re.escape(OPENERS)}]{{0,4}}(?:[^\W\d]{{1,12}}\s{{1,9}})?(?:[A-Z]\.){{2,}}")
UNSEEN_STARTS, UNSEEN_ENDS = 0.3, 0.9  # the two probabilities below, for a word never seen


class WordStatistics(NamedTuple):
    """Two probabilities for each word, learnt from sentences."""

    starts: dict[str, float]  # P(it starts a sentence | it has a capital)
    ends: dict[str, float]  # P(the sentence ends | a full stop follows it)


class Candidate:
    """A place where a sentence might end: the word `before`, a `mark`, a `gap`, and the word `after`."""

    __slots__ = ("after", "before", "gap", "mark", "match", "statistics", "web_ending")

    def __init__(self, match: re.Match[str], statistics: WordStatistics) -> None:
        self.match, self.statistics = match, statistics
        self.mark, self.web_ending, self.gap, self.after = match.groups()
        start = match.start()
        nearby = match.string[start - 12 if start > 12 else 0 : start]
        self.before = nearby.replace("\n", " ").rpartition(" ")[2].lstrip(OPENERS).lower()


def is_abbreviation(c: Candidate) -> bool:
    """Whether the word before the stop is a listed abbreviation, or initials such as "j" or "u.s"."""
    word = c.before
    if word in ANYWHERE or word in TITLES or (word in BEFORE_NUMBERS and c.after[:1].isdigit()):
        return c.mark[0] == "."
    return word[-2:-1] in "." and c.mark[0] == "." and word[-1:].isalpha() and word != "i" and word.isascii()


def lower_case_style(c: Candidate) -> bool:
    """Whether the writer does without capitals, judging by the text just before."""
    start = c.match.start()
    return c.match.string[:1].islower() and c.match.string[max(start - 200, 0) : start].islower()


type Features = dict[str, Callable[[Candidate], float]]

BLANK_LINE = "blank line after"
CLASSIC_FEATURES: Features = {
    BLANK_LINE: lambda c: "\n" in c.gap and (c.mark + c.gap).count("\n") > 1,
    "abbreviation before": is_abbreviation,
    "lower case after": lambda c: c.after[:1].islower() and not lower_case_style(c),
    "P(next word starts)": lambda c: c.statistics.starts.get(c.after, UNSEEN_STARTS),
    "P(last word ends)": lambda c: c.statistics.ends.get(c.before, UNSEEN_ENDS),
}
FEATURES: Features = CLASSIC_FEATURES | {
    "no stop": lambda c: c.mark in ":)>" or c.web_ending is not None,
    "e-mail ending": lambda c: c.mark == ">" or c.web_ending is not None,
    "title before": lambda c: c.mark == "." and c.before in TITLES,
    "digit after": lambda c: c.after[:1].isdigit(),
    "punctuation after": lambda c: not c.after.isalnum(),
    "question or exclamation": lambda c: c.mark[0] in "?!",
    "closing quote or bracket": lambda c: len(c.mark) > 1,
    "ellipsis": lambda c: c.mark[0] == "…" or c.before.endswith("."),
    "list number": lambda c: c.before.isdigit() and len(c.before) < 3 and opens_item(c),
}


def opens_item(c: Candidate) -> bool:
    """Whether the word before the mark is the first of its line or sentence, like the 2 of "2. Stir."."""
    start = c.match.start() - len(c.before)
    return c.match.string[max(start - 8, 0) : start].rstrip(" ")[-1:] in "\n.:!?"


def word_statistics(sentences: Iterable[str]) -> WordStatistics:
    """Count how each word is used. One imaginary sighting pulls a rare word towards the unseen value."""
    first: Counter[str] = Counter()
    capitalised: Counter[str] = Counter()
    last: Counter[str] = Counter()
    stopped: Counter[str] = Counter()
    for sentence in sentences:
        words = re.findall(r"\w+", sentence)
        first.update(words[:1])
        capitalised.update(word for word in words if word[0].isupper())
        chunks = [chunk.lstrip(OPENERS).rstrip(CLOSERS) for chunk in sentence.lower().split()]
        stopped.update(chunk[:-1] for chunk in chunks if chunk.endswith("."))
        last.update(chunk[:-1] for chunk in chunks[-1:] if chunk.endswith("."))
    return WordStatistics(
        {word: (first[word] + UNSEEN_STARTS) / (n + 1) for word, n in capitalised.items() if n > 2},
        {word: (last[word] + UNSEEN_ENDS) / (n + 1) for word, n in stopped.items() if n > 2},
    )
