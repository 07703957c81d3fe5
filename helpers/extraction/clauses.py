"""The clauses of a Universal Dependencies tree: each predicate, and what it is about.

Words are numbered from 1, as heads are.
"""

from collections.abc import Collection, Iterable

from helpers.syntax.trees import Tree, dependents, is_tree
from helpers.validation import require_same_length

RELATIVE_PRONOUNS = frozenset(["who", "whom", "which", "that"])
ASIDES = frozenset(["appos", "parataxis", "discourse", "vocative"])
EDGE_MARKS = frozenset([",", ".", ";", ":", "!", "?", "-", "--"])


class Clauses:
    """A tree, with the questions that an extractor asks of it. Labels lose their subtypes, such as :pass."""

    def __init__(self, tree: Tree) -> None:
        if not isinstance(tree, Tree):
            raise TypeError(
                f"Expected one tree, not {type(tree).__name__}. english.parse gives a list of them."
            )
        require_same_length(words=tree.words, tags=tree.tags, heads=tree.heads, labels=tree.labels)
        if tree.words and not is_tree(tree.heads):
            raise ValueError("The heads are not a tree: one word must have head 0, and lead to all others.")
        self.words, self.tags, self.heads = ["", *tree.words], ["", *tree.tags], [0, *tree.heads]
        self.labels = ["", *(label.partition(":")[0] for label in tree.labels)]
        self.below = dependents(tree.heads)

    def children(self, word: int, *labels: str) -> list[int]:
        """The word's dependents that have one of the labels."""
        return [child for child in self.below[word] if self.labels[child] in labels]

    def predicates(self) -> list[int]:
        """The verbs that head clauses, and the nouns and adjectives that follow a form of "be"."""
        return [
            word
            for word, tag in enumerate(self.tags)
            if self.children(word, "cop", "nsubj")
            or (tag == "VERB" and self.labels[word] in ("root", "conj", "acl", "advcl"))
        ]

    def subject(self, predicate: int) -> int | None:
        """The clause's own subject, or else the one that it shares, or the noun that it describes."""
        while predicate:
            own = self.children(predicate, "nsubj", "csubj")
            describes_noun = self.labels[predicate] == "acl"
            if own and not (describes_noun and self.words[own[-1]].lower() in RELATIVE_PRONOUNS):
                return own[-1]
            if describes_noun:
                return self.heads[predicate]
            if self.labels[predicate] not in ("conj", "advcl", "xcomp"):
                break
            predicate = self.heads[predicate]
        return None

    def phrase(self, head: int, without: Collection[int] = ()) -> list[int]:
        """The head and the words under it, less asides and the branches in `without`."""
        found = [head]
        for word in found:
            found += [c for c in self.below[word] if c not in without and not self._is_aside(c)]
        return sorted(found)

    def noun_phrase(self, head: int, without: Collection[int] = ()) -> list[int]:
        """The phrase, less its preposition and any clause of which the noun is itself the predicate."""
        outside = self.children(head, "case", "cc", "mark", "acl")
        if copulas := self.children(head, "cop"):
            outside += [child for child in self.below[head] if child <= copulas[0]]
        return self.phrase(head, [*outside, *without])

    def text(self, words: Iterable[int]) -> str:
        """The words in the order given, less punctuation at either end."""
        tokens = [self.words[word] for word in words]
        kept = [i for i, token in enumerate(tokens) if token not in EDGE_MARKS]
        return " ".join(tokens[kept[0] : kept[-1] + 1]) if kept else ""

    def _is_aside(self, word: int) -> bool:
        """An apposition, or a relative clause. Each makes a statement of its own."""
        return self.labels[word] in ASIDES or (self.labels[word] == "acl" and self._is_relative(word))

    def _is_relative(self, word: int) -> bool:
        subjects = self.children(word, "nsubj")
        return any(self.words[subject].lower() in RELATIVE_PRONOUNS for subject in subjects)
