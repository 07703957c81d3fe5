"""Derive labelled dependencies from the Penn Treebank's phrase structures.

Rules choose each phrase's head, and its other parts depend on that. As in Universal Dependencies, content
words are the heads, so that what is built on one treebank's parser works with the other's.
"""

from helpers.datasets import penn
from helpers.datasets.conll import Sentence
from helpers.datasets.constituents import Phrase, read_phrases
from helpers.datasets.label_rules import arc_label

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

    attach(read_phrases(tree, tags))
    return Sentence(words, ["_"] * len(words), tags, heads, labels, " ".join(words), starts_paragraph=False)


def _arcs(phrase: Phrase, words: list[str]) -> list[tuple[Phrase, Phrase, str]]:
    """Choose the phrase's head, and give each other part's (part, head, label)."""
    arcs, first = [], None
    for group in _conjuncts(phrase.parts):
        conjunct = Phrase(phrase.category, phrase.functions, group)
        head = _head(conjunct, words)
        arcs += [
            (part, head, arc_label(conjunct, i, head)) for i, part in enumerate(group) if part is not head
        ]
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
