"""The Porter stemmer, as first published.

M. F. Porter (1980), "An algorithm for suffix stripping", Program 14(3). Any word is [C](VC)^m[V], where C
and V are runs of consonants and of vowels. Each step takes off at most one suffix, and only if what is
left has a large enough measure m. Porter's later changes, and NLTK's, are left out.
"""

from collections.abc import Callable

from helpers.validation import require_text


def rules(listing: str) -> dict[str, str]:
    """Read "suffix>replacement" pairs, and put the longest suffix first: it is the one that applies."""
    pairs = [rule.partition(">")[::2] for rule in listing.split()]
    return dict(sorted(pairs, key=lambda pair: -len(pair[0])))


PLURALS = rules("sses>ss ies>i ss>ss s>")
DOUBLE_SUFFIXES = rules(
    """ational>ate tional>tion enci>ence anci>ance izer>ize abli>able alli>al entli>ent eli>e ousli>ous
    ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al iviti>ive
    biliti>ble"""
)
DERIVATIONS = rules("icate>ic ative> alize>al iciti>ic ical>ic ful> ness>")
LAST_SUFFIXES = rules("al ance ence er ic able ible ant ement ment ent ion ou ism ate iti ous ive ize")


def shape(word: str) -> str:
    """A "c" for each consonant and a "v" for each vowel. A y after a consonant is a vowel."""
    kinds, kind = "", "v"
    for letter in word:
        kind = "v" if letter in "aeiou" or (letter == "y" and kind == "c") else "c"
        kinds += kind
    return kinds


def measure(stem: str) -> int:
    """Porter's m: how many times a vowel is followed by a consonant.

    >>> [measure(stem) for stem in ["tree", "trouble", "private"]]
    [0, 1, 2]
    """
    return shape(stem).count("vc")


def ends_short(stem: str) -> bool:
    """Whether it ends like "hop": consonant, vowel, and a consonant other than w, x or y."""
    return shape(stem).endswith("cvc") and stem[-1] not in "wxy"


def replace_suffix(word: str, table: dict[str, str], least_measure: int) -> str:
    """Replace the longest suffix in the table, if the stem before it is long enough."""
    for suffix, replacement in table.items():
        if word.endswith(suffix):
            stem = word[: -len(suffix)]
            return stem + replacement if measure(stem) >= least_measure else word
    return word


def step_1a(word: str) -> str:
    """Plurals: ponies -> poni."""
    return replace_suffix(word, PLURALS, least_measure=0)


def step_1b(word: str) -> str:
    """-ed and -ing, mending what is left: hopping -> hop, but hoping -> hope."""
    if word.endswith("eed"):
        return word[:-1] if measure(word[:-3]) > 0 else word
    stem = word.removesuffix("ed") if word.endswith("ed") else word.removesuffix("ing")
    if stem == word or "v" not in shape(stem):
        return word
    if stem.endswith(("at", "bl", "iz")):
        return stem + "e"
    if stem[-2:] == 2 * stem[-1] and shape(stem)[-1] == "c" and stem[-1] not in "lsz":
        return stem[:-1]
    return stem + "e" if measure(stem) == 1 and ends_short(stem) else stem


def step_1c(word: str) -> str:
    """A final y becomes i, to agree with step 1a: pony -> poni."""
    return word[:-1] + "i" if word.endswith("y") and "v" in shape(word[:-1]) else word


def step_2(word: str) -> str:
    """Double suffixes become single: relational -> relate."""
    return replace_suffix(word, DOUBLE_SUFFIXES, least_measure=1)


def step_3(word: str) -> str:
    """-ful, -ness and their like: hopeful -> hope."""
    return replace_suffix(word, DERIVATIONS, least_measure=1)


def step_4(word: str) -> str:
    """The last suffix goes from a long stem: adjustment -> adjust."""
    if word.endswith("ion") and not word.endswith(("sion", "tion")):
        return word
    return replace_suffix(word, LAST_SUFFIXES, least_measure=2)


def step_5a(word: str) -> str:
    """A final e goes, unless the stem is short: cease -> ceas, but rate stays."""
    stem, m = word[:-1], measure(word[:-1])
    return stem if word.endswith("e") and (m > 1 or (m == 1 and not ends_short(stem))) else word


def step_5b(word: str) -> str:
    """A double l becomes single: controll -> control."""
    return word[:-1] if word.endswith("ll") and measure(word) > 1 else word


# Each step, with the endings that it looks for: most words can skip most steps.
STEPS: list[tuple[Callable[[str], str], tuple[str, ...]]] = [
    (step_1a, ("s",)),
    (step_1b, ("ed", "ing")),
    (step_1c, ("y",)),
    (step_2, tuple(DOUBLE_SUFFIXES)),
    (step_3, tuple(DERIVATIONS)),
    (step_4, tuple(LAST_SUFFIXES)),
    (step_5a, ("e",)),
    (step_5b, ("ll",)),
]


def porter_stem(word: str) -> str:
    """The word's stem, in lower case.

    >>> porter_stem("generalisations"), porter_stem("generalizations")
    ('generalis', 'gener')
    """
    require_text(word, "word")
    word = word.lower()
    for step, endings in STEPS:
        if word.endswith(endings):
            word = step(word)
    return word


def porter_trace(word: str) -> dict[str, str]:
    """What is left of the word after each step."""
    require_text(word, "word")
    trace, word = {}, word.lower()
    for step, _ in STEPS:
        trace[step.__name__.removeprefix("step_")] = word = step(word)
    return trace
