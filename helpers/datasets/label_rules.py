"""Label a dependency that `head_rules` has found, from the function tags (SBJ, TMP, ...) and the categories.

The labels are coarse, and no person has checked them.
"""

from helpers.datasets.constituents import Phrase

ADVERBIAL = {"ADV", "TMP", "LOC", "MNR", "PRP", "EXT", "DIR"}
LABEL_OF_TAG = {
    "PUNCT": "punct", "DET": "det", "ADJ": "amod", "ADV": "advmod", "NUM": "nummod", "CCONJ": "cc",
    "INTJ": "discourse", "SCONJ": "mark", "AUX": "aux",
}  # fmt: skip


def arc_label(phrase: Phrase, i: int, head: Phrase) -> str:
    """How part i of the phrase depends on its head."""
    part, in_noun = phrase.parts[i], phrase.category in ("NP", "QP")
    if "SBJ" in part.functions:
        return "expl" if part.has("EX") else "csubj" if part.category in ("S", "SBAR") else "nsubj"
    if part.category in ("S", "SBAR", "SBARQ", "VP", "RRC"):
        if in_noun or phrase.category == "PP":
            return "acl"
        if part.functions & ADVERBIAL:
            return "advcl"
        if part.category != "SBAR" and not part.has("SBJ", "S") and "TPC" not in part.functions:
            return "xcomp"
        return "parataxis" if head.category == "S" else "ccomp"
    if not part.parts:
        return _word_label(part, phrase.category, head)
    if part.category == "NP":
        return _noun_phrase_label(phrase, i, head)
    if "PRD" in part.functions:
        return "xcomp"
    by_category = {
        "PP": "nmod" if in_noun else "obl",
        "ADJP": "amod" if in_noun else "advmod",
        "ADVP": "advmod",
    }
    others = {
        "PRT": "compound:prt",
        "QP": "nummod",
        "CONJP": "cc",
        "PRN": "appos" if in_noun else "parataxis",
    }
    return (by_category | others).get(part.category, "dep")


def _word_label(part: Phrase, within: str, head: Phrase) -> str:
    if part.category in ("IN", "TO", "POS") and within != "QP":
        return "mark" if within in ("SBAR", "VP") or head.category in ("S", "SBAR") else "case"
    if part.category.startswith(("VB", "MD")):
        if within in ("VP", "S"):
            return "cop" if "PRD" in head.functions else "aux"
        return "case" if within == "PP" else "amod"
    if part.category in ("PRP$", "WP$"):
        return "nmod:poss"
    if part.tag in ("NOUN", "PROPN", "SYM"):
        return "compound"
    return LABEL_OF_TAG.get(part.tag, "det" if "DT" in part.category else "advmod")


def _noun_phrase_label(phrase: Phrase, i: int, head: Phrase) -> str:
    part, before, after = phrase.parts[i], phrase.parts[:i], phrase.parts[i + 1 :]
    if part.has("POS"):
        return "nmod:poss"
    if "WHNP" in part.functions:  # "who" is the subject, unless the clause has one
        return "obj" if head.has("SBJ") else "nsubj"
    if phrase.category == "NP":
        if part.word < head.word:
            return "compound"
        return "appos" if before[-1].tag == "PUNCT" and not part.functions & ADVERBIAL else "nmod"
    if "PRD" in part.functions:
        return "xcomp"
    if phrase.category != "VP" or part.functions & ADVERBIAL:
        return "obl"
    return "iobj" if any(other.functions == {"NP"} for other in after[:1]) else "obj"
