"""Open information extraction: a triple for each clause, whose relation is the clause's own verb.

After ClausIE (Del Corro and Gemulla, 2013). Pronouns are not resolved, and a clause that is only reported
or supposed is extracted like any other.
"""

from helpers.extraction.clauses import RELATIVE_PRONOUNS, Clauses
from helpers.metrics.triples import Triple
from helpers.syntax.trees import Tree

NEGATIONS = frozenset(["not", "n't", "n’t", "never"])
ARGUMENTS = ("iobj", "obj", "xcomp", "ccomp", "obl", "advmod", "advcl", "nmod")
MAIN, SUBORDINATE, BORROWED, IMPLIED = 1.0, 0.8, 0.6, 0.4  # confidences: each step relies on more arcs


def open_triples(tree: Tree) -> list[Triple]:
    """The statements in a sentence, as (subject, relation, object).

    >>> tree = Tree(["Ada", "sold", "boats"], ["PROPN", "VERB", "NOUN"], [2, 0, 2], ["nsubj", "root", "obj"])
    >>> open_triples(tree)
    [Triple(subject='Ada', relation='sold', object='boats', confidence=1.0)]
    """
    clauses = Clauses(tree)
    triples = [clause_triple(clauses, predicate) for predicate in clauses.predicates()]
    triples += appositions(clauses)
    return [triple for triple in dict.fromkeys(triples) if triple and all(triple[:3])]


def clause_triple(clauses: Clauses, predicate: int) -> Triple | None:
    """The subject; the verb, with its helpers; and whatever else the clause says."""
    subject = clauses.subject(predicate)
    is_infinitive = any(clauses.words[mark].lower() == "to" for mark in clauses.children(predicate, "mark"))
    if subject is None or is_infinitive:  # "a bid to halt inflation" does not say that it was halted
        return None
    relation = verb_group(clauses, predicate)
    rest = [word for word in complements(clauses, predicate) if word not in relation]
    if rest and rest[0] > relation[-1] and clauses.tags[rest[0]] == "ADP":
        relation.append(rest.pop(0))  # "was sold" + "to Ada" becomes "was sold to" + "Ada"
    parts = clauses.noun_phrase(subject, without=[predicate]), relation, rest
    subject_text, relation_text, object_text = map(clauses.text, parts)
    return Triple(subject_text, relation_text, object_text, confidence(clauses, predicate))


def verb_group(clauses: Clauses, predicate: int) -> list[int]:
    """The verb, with its auxiliaries, its particle and any negation: "has not given up"."""
    copulas = clauses.children(predicate, "cop")
    verb = copulas[-1] if copulas else predicate
    group = {verb, *copulas, *clauses.children(predicate, "aux")}
    if not copulas:
        group.update(clauses.children(predicate, "compound"))
    for adverb in clauses.children(predicate, "advmod"):
        is_inside = min(group) < adverb < verb or adverb == verb - 1
        if is_inside or clauses.words[adverb].lower() in NEGATIONS:
            group.add(adverb)
    return sorted(group)


def complements(clauses: Clauses, predicate: int) -> list[int]:
    """The words that complete the verb: those that follow it, and then any phrase that was put in front."""
    copulas = clauses.children(predicate, "cop")
    verb = copulas[-1] if copulas else predicate
    heads = [
        head
        for head in clauses.children(predicate, *ARGUMENTS)
        if clauses.words[head].lower() not in RELATIVE_PRONOUNS
    ]
    fronted = [head for head in heads if head < verb and clauses.labels[head] in ("obl", "ccomp", "obj")]
    if copulas:
        others = [c for c in clauses.below[predicate] if c <= verb or _is_own_clause(clauses, c)]
        words = clauses.phrase(predicate, without=others)
    else:
        words = [word for head in heads if head > verb for word in clauses.phrase(head)]
    words += [word for head in fronted for word in clauses.phrase(head)]
    if (
        not words
        and clauses.labels[predicate] == "acl"
        and clauses.subject(predicate) != clauses.heads[predicate]
    ):
        return clauses.noun_phrase(clauses.heads[predicate])  # "the boat that Ada sold"
    return words


def appositions(clauses: Clauses) -> list[Triple]:
    """A phrase that renames its neighbour implies "is": "Acme, a unit of Zenith"."""
    pairs = [(clauses.heads[word], word) for word, label in enumerate(clauses.labels) if label == "appos"]
    return [
        Triple(clauses.text(clauses.noun_phrase(name)), "is", clauses.text(clauses.phrase(other)), IMPLIED)
        for name, other in pairs
        if name
    ]


def confidence(clauses: Clauses, predicate: int) -> float:
    """A rank, not a probability: a main clause with its own subject is the likeliest to be parsed well."""
    if not clauses.children(predicate, "nsubj", "csubj"):
        return BORROWED
    return MAIN if clauses.heads[predicate] == 0 else SUBORDINATE


def _is_own_clause(clauses: Clauses, word: int) -> bool:
    is_clause = clauses.tags[word] == "VERB" or bool(clauses.children(word, "cop", "nsubj"))
    return clauses.labels[word] == "nsubj" or (clauses.labels[word] == "conj" and is_clause)
