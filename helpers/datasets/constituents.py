"""A bracketed tree of the Penn Treebank, as phrases inside phrases."""

import re
from dataclasses import dataclass, field

ALIKE = {
    "SINV": "S", "SQ": "S", "WHNP": "NP", "NX": "NP", "NAC": "NP", "WHPP": "PP", "WHADVP": "ADVP",
    "WHADJP": "ADJP",
}  # fmt: skip


@dataclass
class Phrase:
    """A phrase such as NP-SBJ, whose category is NP and whose functions include SBJ; or one word."""

    category: str
    functions: set[str]
    parts: list["Phrase"] = field(default_factory=list)
    word: int = 0  # its head word, counting from 1
    tag: str = ""  # that word's UD tag

    def has(self, *names: str) -> bool:
        """Whether one of its parts has any of these categories or functions."""
        return any(part.category in names or not part.functions.isdisjoint(names) for part in self.parts)


def read_phrases(tree: str, tags: list[str]) -> Phrase:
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
