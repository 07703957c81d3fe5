"""Split English text into tokens, in the style of Universal Dependencies.

A token is always an exact slice of the text, and only white space is left out. Words in other scripts
stay whole, accents and vowel signs included. Chinese characters come out one by one, and Thai or Khmer
phrases whole: finding the words in a script without spaces needs a dictionary.
"""

import re
from collections.abc import Iterable

import regex

from helpers.text.abbreviations import ANYWHERE, BEFORE_NUMBERS, TITLES
from helpers.validation import require_text, require_tokens

type Span = tuple[int, int]


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of the words, in any case."""
    return "(?i:" + "|".join(re.escape(word) for word in sorted(words)) + ")"


def characters(unicode_property: str) -> str:
    """The ranges with a Unicode property. Only `regex` knows them, but `re` matches twice as fast."""
    everything = "".join(map(chr, range(0x1F400)))
    return "".join(f"{run[0]}-{run[-1]}" for run in regex.findall(unicode_property + "+", everything))


# Python's \w leaves out accents, vowel signs and joiners, and would shred a Hindi word.
MARK = "[" + characters(r"[\p{Mark}\p{Emoji_Modifier}]") + "\u200c\u200d\U000e0020-\U000e01ef]"
HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
LETTER = rf"[^\W\d_{HAN}]"
APOSTROPHE = "['’`]"
CLITIC = rf"(?i:n{APOSTROPHE}t|{APOSTROPHE}(?:s|m|d|re|ve|ll))\b"
PREFIX = any_of("e anti co counter ex inter intra mid mis multi neo non post pre pro re semi sub un".split())
FILE_TYPE = any_of("com org net edu gov io uk doc docx xls xlsx pdf ppt txt csv htm html jpg png gif".split())
BRACKETED = r"\(\w{1,64}\)"

# At each point of the text, the first rule that matches gives the next token. A repeat that can fail
# after a long look ahead is bounded, so that the time stays proportional to the length of the text.
RULES = {
    "fused word": r"[Cc](?i:an(?=not\b))|[Gg](?i:on(?=na\b)|ot(?=ta\b))|[Ww](?i:an(?=na\b))",
    "plain word": r"[A-Za-z]++(?=,?\s)",
    "common mark": r",|\.(?!\S)",
    "clitic": rf"(?<=[\w.]){CLITIC}|{CLITIC}(?!\S)",
    "web address": rf"(?i:https?://|ftp://|www\.|mailto:)(?:[^\s<>\"“”()\[\]{HAN}。，]|{BRACKETED})*"
    rf"(?:[^\W{HAN}]|[/=#]|{BRACKETED})",
    "email address": r"[A-Za-z0-9][\w.+-]{0,63}+@\w+(?:[.-]\w+)*",
    "file or site": r"[A-Za-z0-9][\w-]{0,63}+(?:\.[\w-]{1,64}+){0,4}?"
    rf"\.{FILE_TYPE}\b(?:\.[a-z]{{2}}\b)?",
    "initials": r"(?:[A-Za-z]\.){2,9}+(?!\w\b)|(?:[A-Za-z]\.){1,9}[A-Za-z]\b|[A-HJ-Z]\.(?=\s+[A-Z])",
    "abbreviation": rf"(?=[\w.]{{1,6}}\.)(?:{any_of(TITLES | ANYWHERE)}\.(?!\.\.|\s*$)"
    rf"|{any_of(BEFORE_NUMBERS)}\.(?=\s?\d))",
    "phone number or date": r"(?:\d{1,3}[-/]){0,2}\d{3}-\d{4}\b(?!-)|\d{1,4}-\d\d-\d{2,4}\b",
    "number": rf"\d++(?:[.,:/]\d++)+|\d++(?:(?i:st|nd|rd|th|{APOSTROPHE}?s)\b)?"
    rf"(?![A-Za-z]+\d|_|[A-JN-Z]\b|{MARK})|(?<!\S)(?:\.\d+|{APOSTROPHE}\d\ds?)\b",
    "short form": rf"[A-Z]{{1,2}}&[A-Z]{{1,2}}\b|(?i:b/c|w/o|n/a|c/o)\b|(?<!\w)[@#]{LETTER}(?:\w|{MARK})*",
    "word": rf"(?:{PREFIX}-(?=\w))?[^\W{HAN}](?:(?!{CLITIC})(?:[^\W{HAN}]|['’\u00ad]{LETTER}|{MARK}))*+",
    "emoticon": r"(?:[:;=]-?[()DP]|\(:|<3)(?!\w)",
    "punctuation": r"[.!?]{2,}|-{2,}|[*=+~<>#$]{2,}|['`‘’]{2}",
    # A flag is two code points, and 👩‍🔬 is two emoji with a joiner between them.
    "other": rf"[\U0001f1e6-\U0001f1ff]{{2}}|\S(?:\u200d\S|{MARK})*+",
}
TOKEN = re.compile(r"(?=\S)(?:" + "|".join(RULES.values()) + ")")


def tokenise(text: str) -> list[str]:
    """The words, numbers and punctuation marks of a text.

    >>> tokenise("They're not going to Sam's.")
    ['They', "'re", 'not', 'going', 'to', 'Sam', "'s", '.']
    """
    require_text(text)
    return TOKEN.findall(text)


def token_rules(text: str) -> list[tuple[str, str]]:
    """Each token, with the name of the rule that matched it."""
    require_text(text)
    names = list(RULES)
    each_rule = "|".join(f"({pattern})" for pattern in RULES.values())
    return [(match[0], names[(match.lastindex or 0) - 1]) for match in re.finditer(each_rule, text)]


def locate(pieces: Iterable[str], text: str) -> list[Span]:
    """The (start, end) of each token or sentence, so that `text[start:end]` gives it back.

    >>> locate(["a", "cat", "."], "a  cat.")
    [(0, 1), (3, 6), (6, 7)]
    """
    require_text(text)
    require_tokens(pieces, "pieces")
    spans, end = [], 0
    for piece in pieces:
        start = text.find(piece, end)
        if start < 0:
            raise ValueError(f"{piece!r} is not in the text after position {end}.")
        end = start + len(piece)
        spans.append((start, end))
    return spans
