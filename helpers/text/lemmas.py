"""A lemmatiser for English: undo inflection with a table of exceptions, rules, and a dictionary.

Derivation is left alone, so "carefully" stays "carefully". Lemmas follow Universal Dependencies,
except that names and misspellings are kept as they are.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from helpers.text.porter import ends_short, measure
from helpers.validation import require_text

UD_TAGS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split()

# For each part of speech, the endings that inflection adds, and what they replace.
DEGREES = [("er", ""), ("er", "e"), ("ier", "y"), ("est", ""), ("est", "e"), ("iest", "y")]
ENDINGS = {
    "NOUN": [("s", ""), ("es", ""), ("ies", "y"), ("men", "man")],
    "VERB": [
        *[("s", ""), ("es", ""), ("ies", "y")],
        *[("ed", ""), ("ed", "e"), ("ied", "y"), ("ing", ""), ("ing", "e")],
    ],
    "ADJ": DEGREES,
    "ADV": DEGREES,
}


def forms(listing: str) -> dict[str, str]:
    """Read "lemma: form form, lemma: form" as a table from form to lemma."""
    entries = (entry.split() for entry in listing.split(","))
    return {form: lemma.removesuffix(":") for lemma, *inflected in entries for form in inflected}


# A dictionary of content words has none of these.
FUNCTION_WORDS = {
    "AUX": forms("be: 's 'm 're ai s m re, have: 've ve, will: 'll ll wo, would: 'd, can: ca, shall: sha"),
    "VERB": forms("be: 's 'm 're, have: 've, go: gon, want: wan"),
    "PRON": forms(
        "I: i me, he: him, she: her, we: us 's, they: them 'em, this: these, that: those, "
        "my: mine, your: yours, our: ours, their: theirs, her: hers"
    ),
    "DET": forms("a: an, this: these, that: those"),
    "PART": forms("not: n't nt, 's: ' s, to: na ta"),
    "NOUN": forms("data: data, media: media"),
    "PUNCT": forms("\": “ ”, ': ‘ ’"),
}


class Lexicon(NamedTuple):
    """What a dictionary knows about one part of speech. Keys are in lower case."""

    counts: Mapping[str, int]  # each lemma, and how often it is used
    exceptions: Mapping[str, list[str]]  # irregular forms, and their lemmas
    capitalised: Mapping[str, str]  # the lemmas that always have a capital, such as "French"


class Lemmatiser:
    """Finds a word's dictionary form, given a lexicon for each of NOUN, VERB, ADJ and ADV."""

    def __init__(self, lexicons: Mapping[str, Lexicon]) -> None:
        self.lexicons = lexicons

    def lemmatise(self, word: str, pos: str) -> str:
        """The word's lemma. `pos` is its Universal Dependencies tag."""
        require_text(word, "word")
        if pos not in UD_TAGS:
            raise ValueError(f"{pos!r} is not a Universal Dependencies tag. Use one of {' '.join(UD_TAGS)}.")
        form = word.lower().replace("’", "'")
        if form in FUNCTION_WORDS.get(pos, ()):
            return FUNCTION_WORDS[pos][form]
        if pos in ("PROPN", "PUNCT", "SYM"):
            return word
        if pos == "NUM":
            return re.sub(r"(?<=\d),(?=\d{3}\b)", "", form)
        pos = "VERB" if pos == "AUX" else pos
        if pos not in self.lexicons:
            return form
        lexicon = self.lexicons[pos]
        lemma = base_form(form, pos, lexicon)
        return lexicon.capitalised.get(lemma, lemma)


def candidates(form: str, pos: str) -> list[str]:
    """The form itself, and whatever each rule would make of it.

    >>> candidates("hoped", "VERB")
    ['hoped', 'hop', 'hope']
    """
    return [form] + [form[: -len(ending)] + base for ending, base in ENDINGS[pos] if form.endswith(ending)]


def base_form(form: str, pos: str, lexicon: Lexicon) -> str:
    """Of the exceptions and candidates that are in the dictionary, the one that is used most."""
    if form.endswith("ed") and form in lexicon.counts and form in lexicon.exceptions.get(form, [form]):
        return form  # "seed" is not the past of "see"
    regular = [lemma for lemma in candidates(form, pos) if could_inflect(lemma, form)]
    known = [lemma for lemma in [*lexicon.exceptions.get(form, []), *regular] if lemma in lexicon.counts]
    if not known:
        return guess(form, pos)
    return max(known, key=lexicon.counts.__getitem__)


def could_inflect(lemma: str, form: str) -> bool:
    """Whether English spelling would give this form. "Hop" would have become "hopped", not "hoped"."""
    ending = form.removeprefix(lemma)
    if ending == "s":
        return not lemma.endswith("s") and len(lemma) > 1
    if ending == "es":
        return lemma.endswith(("s", "x", "z", "ch", "sh", "o"))
    if ending in ("ed", "ing", "er", "est"):
        return not (lemma.endswith("e") and ending != "ing") and not (
            ends_short(lemma) and measure(lemma) == 1
        )
    return True


def guess(form: str, pos: str) -> str:
    """The likeliest lemma of a word that is not in the dictionary."""
    if pos not in ("NOUN", "VERB") or len(form) < 3:
        return form
    if re.search(r"..(ies|ied)$", form):
        return form[:-3] + "y"
    if form.endswith(("sses", "xes", "ches", "shes")):
        return form[:-2]
    if form.endswith("s") and not form.endswith(("ss", "us", "is", "'s")):
        return form[:-1]
    if pos == "VERB" and (match := re.fullmatch(r"(.{3,})(?:ed|ing)", form)):
        stem = match[1]
        if re.search(r"([bdgmnprt])\1$", stem):
            return stem[:-1]
        needs_e = re.search(r"([cuvz]|[^aeiou](at|is|ur|[^aeiourl]l))$", stem)
        return stem + "e" if needs_e or (ends_short(stem) and measure(stem) == 1) else stem
    return form


def inflections(lexicon: Lexicon, pos: str) -> set[str]:
    """The rules run forwards: each lemma and its forms. A few are forms that nobody uses."""
    found = {*lexicon.counts, *lexicon.exceptions}
    irregular = {
        (lemma, form[-2:] == "ng") for form, lemmas in lexicon.exceptions.items() for lemma in lemmas
    }
    for lemma, count in lexicon.counts.items():
        if pos == "ADV" or (pos == "ADJ" and (count == 0 or measure(lemma) > 1)):
            continue  # these take "more" and "most"
        for ending in {"NOUN": ["s"], "VERB": ["s", "ed", "ing"], "ADJ": ["er", "est"]}[pos]:
            if (pos == "VERB" and ending == "s") or (lemma, ending == "ing") not in irregular:
                found.add(with_ending(lemma, ending))
    return found


def with_ending(lemma: str, ending: str) -> str:
    """Add -s, -ed, -ing, -er or -est, by the rules of spelling."""
    if ending == "s" and lemma.endswith(("s", "x", "z", "ch", "sh")):
        return lemma + "es"
    if ending != "ing" and re.search("[^aeiou]y$", lemma):
        return lemma[:-1] + ("ies" if ending == "s" else "i" + ending)
    if ending == "s" or (ending == "ing" and lemma.endswith(("ee", "oe", "ye"))):
        return lemma + ending
    if ends_short(lemma) and measure(lemma) == 1:
        return lemma + lemma[-1] + ending
    return lemma.removesuffix("e") + ending
