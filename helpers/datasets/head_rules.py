"""Derive labelled dependencies from the Penn Treebank's phrase structures.

Rules choose each phrase's head, and its other parts depend on that. As in Universal Dependencies, content
words are the heads, so that what is built on one treebank's parser works with the other's. Labels come from
the function tags (SBJ, TMP, ...) and the categories. They are coarse, and no person has checked them.
"""

import re
from dataclasses import dataclass, field

from helpers.datasets import penn
from helpers.datasets.conll import Sentence

NOUNS = "NN NNS NNP NNPS NX NML PRP EX"
# For each category: the groups of categories to look for, in turn. ">" takes the last match, not the first.
HEAD_RULES = {
    "S": ["VP", "PRD", "S SINV SQ SBARQ FRAG", "VBZ VBD VBP VB MD", "SBAR", "ADJP NP"],
    "SBAR": ["S SQ SINV SBAR FRAG"],
    "SBARQ": ["SQ S SINV SBARQ FRAG"],
    "VP": ["VB VBD VBG VBN VBP VBZ", "VP", "MD TO", "NN NNS JJ ADJP NP"],
    "NP": [f"> {NOUNS}", "NP WHNP", "$ #", "> CD QP", "> JJ JJR JJS ADJP VBG", "> DT WP WDT RB"],
    "QP": ["$ #", "> CD", "> NN NNS"],
    "PP": ["NP WHNP S SBAR PP ADJP ADVP VP", "> IN TO"],
    "ADJP": ["> JJ JJR JJS VBN VBG", "ADJP", "$ #", "> NN NNS CD QP"],
    "ADVP": ["> RB RBR RBS WRB", "ADVP", "IN JJ JJR"],
}
ALIKE = {
    "SINV": "S",
    "SQ": "S",
    "WHNP": "NP",
    "NX": "NP",
    "NAC": "NP",
    "WHPP": "PP",
    "WHADVP": "ADVP",
    "WHADJP": "ADJP",
}
ADVERBIAL = {"ADV", "TMP", "LOC", "MNR", "PRP", "EXT", "DIR"}
LABEL_OF_TAG = {
    "PUNCT": "punct", "DET": "det", "ADJ": "amod", "ADV": "advmod", "NUM": "nummod", "CCONJ": "cc",
    "INTJ": "discourse", "SCONJ": "mark", "AUX": "aux",
}  # fmt: skip


@dataclass
class Phrase:
    category: str
    functions: set[str]
    parts: list["Phrase"] = field(default_factory=list)
    word: int = 0  # its head word, counting from 1
    tag: str = ""  # that word's UD tag

    def has(self, *names: str) -> bool:
        """Whether one of its parts has any of these categories or functions."""
        return any(part.category in names or not part.functions.isdisjoint(names) for part in self.parts)


def to_dependencies(tree: str) -> Sentence:
    """A bracketed tree as a sentence with UD tags, heads and labels."""
    tokens, penn_tags = zip(*penn.tagged_words(tree))
    words, tags = list(map(penn.printed, tokens)), penn.ud_tags(tokens, penn_tags)
    heads, labels = [0] * len(words), ["root"] * len(words)

    def attach(phrase: Phrase) -> None:
        for part in phrase.parts:
            attach(part)
        if phrase.parts:
            for part, head, label in _arcs(phrase, words):
                heads[part.word - 1], labels[part.word - 1] = head.word, label

    attach(_read(tree, tags))
    return Sentence(words, ["_"] * len(words), tags, heads, labels, " ".join(words), starts_paragraph=False)


def _read(tree: str, tags: list[str]) -> Phrase:
    """The phrases, without traces and the phrases that hold nothing else."""
    stack, n_words = [Phrase("", set())], 0
    for label, word, closing in re.findall(r"\(([^\s()]*)(?: ([^\s()]+)\))?|(\))", tree):
        if word:
            if label != "-NONE-":
                n_words += 1
                stack[-1].parts.append(Phrase(label, set(), word=n_words, tag=tags[n_words - 1]))
        elif not closing:
            category, *functions = re.split("[-=|]", label)
            stack.append(Phrase(ALIKE.get(category, category), {*functions, category}))
        elif (closed := stack.pop()).parts:
            stack[-1].parts.append(closed)
    return stack[0]


def _arcs(phrase: Phrase, words: list[str]) -> list[tuple[Phrase, Phrase, str]]:
    """Choose the phrase's head, and give each other part's (part, head, label)."""
    arcs, first = [], None
    for group in _conjuncts(phrase.parts):
        conjunct = Phrase(phrase.category, phrase.functions, group)
        head = _head(conjunct, words)
        arcs += [(part, head, _label(conjunct, i, head)) for i, part in enumerate(group) if part is not head]
        if first:
            arcs.append((head, first, "conj"))
        first = first or head
        phrase.word, phrase.tag = first.word, first.tag
    return arcs


def _conjuncts(parts: list[Phrase]) -> list[list[Phrase]]:
    """Cut "A, B and C" before each comma and conjunction that joins like things."""
    joins = [i for i in range(1, len(parts) - 1) if parts[i].category in ("CC", "CONJP")]
    if not joins:
        return [parts]
    kind, groups = parts[joins[-1] + 1].category[:2], [[parts[0]]]
    for i, part in enumerate(parts[1:], start=1):
        is_list_comma = part.category in (",", ":") and i < joins[-1] and parts[i - 1].category[:2] == kind
        if (i in joins or is_list_comma) and any(p.tag not in ("PUNCT", "CCONJ") for p in groups[-1]):
            groups.append([])
        groups[-1].append(part)
    return groups


def _head(phrase: Phrase, words: list[str]) -> Phrase:
    parts, rules = phrase.parts, HEAD_RULES.get(phrase.category, [])
    if phrase.category == "VP":
        verb = next((part for part in parts if part.category.startswith(("VB", "MD", "TO"))), None)
        is_copula = verb is not None and verb.tag == "AUX" and words[verb.word - 1].lower() in penn.BE
        rules = ["VP", *(["PRD"] if is_copula else []), *rules]
    for rule in rules:
        names = set(rule.split())
        for part in reversed(parts) if ">" in names else parts:
            is_predicate = "PRD" in names and "PRD" in part.functions and part.category not in ("S", "SBAR")
            if is_predicate or (part.category in names and not part.has("POS")):
                return part
    return next((part for part in parts if part.tag not in ("PUNCT", "CCONJ")), parts[0])


def _label(phrase: Phrase, i: int, head: Phrase) -> str:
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
