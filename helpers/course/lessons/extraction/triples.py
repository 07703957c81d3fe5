"""Part 4: a small open extractor, and the ways in which it can go wrong."""

from random import Random

from helpers.course.exercises import Exercise, Function


def subject_verb_object(words: list[str], heads: list[int], labels: list[str]) -> set[tuple[str, str, str]]:
    subject_of = {head: word for word, head, label in zip(words, heads, labels) if label == "nsubj"}
    triples = set()
    for word, verb, label in zip(words, heads, labels):
        if label == "obj":
            lender = verb
            while lender not in subject_of and labels[lender - 1] == "conj":
                lender = heads[lender - 1]
            if lender in subject_of:
                triples.add((subject_of[lender], words[verb - 1], word))
    return triples


def borrowing(through: set[str], most_steps: int = 99, keeps_own: bool = True, first: int = 1) -> Function:
    """An extractor that follows other arcs to a subject, or too few, or that counts words from `first`."""

    def extract(words: list[str], heads: list[int], labels: list[str]) -> set[tuple[str, str, str]]:
        subject_of = {head: word for word, head, label in zip(words, heads, labels) if label == "nsubj"}

        def subject(verb: int, steps: int) -> str | None:
            borrows = steps and labels[verb - 1] in through and not (keeps_own and verb in subject_of)
            return subject(heads[verb - 1], steps - 1) if borrows else subject_of.get(verb)

        objects = [(verb, word) for word, verb, label in zip(words, heads, labels) if label == "obj"]
        return {(s, words[verb - first], word) for verb, word in objects if (s := subject(verb, most_steps))}

    return extract


def clauses(rng: Random, size: int) -> tuple[list[str], list[int], list[str]]:
    """A chain of clauses, each hanging from the verb before it. Some lack a subject or an object."""
    rows: list[tuple[str, int, str]] = []
    verb = 0
    for _ in range(1 + size // 3):
        above, has_subject = verb, not verb or rng.random() < 0.4
        verb = len(rows) + 1 + has_subject
        if has_subject:
            rows.append((rng.choice(["Acme", "Zenith", "banks", "Ada"]), verb, "nsubj"))
        label = rng.choice(["conj", "conj", "advcl"]) if above else "root"
        rows.append((rng.choice(["sold", "bought", "won", "lost"]), above, label))
        if rng.random() < 0.75:
            rows.append((rng.choice(["shares", "land", "ships"]), verb, "obj"))
    return [row[0] for row in rows], [row[1] for row in rows], [row[2] for row in rows]


SUBJECT_VERB_OBJECT = Exercise(
    id="05-subject-verb-object",
    title="The smallest open extractor",
    hints=[
        "Make a dict from each verb's number to its own subject. Then go through the objects.",
        "Heads count from 1, so verb v is words[v - 1], and its label is labels[v - 1].",
        "While a verb has no subject and its label is conj, move up to its head.",
    ],
    solution=subject_verb_object,
    inputs=clauses,
    mistakes={
        "A conj verb with no subject borrows one from its head.": borrowing(set()),
        "Only a conj verb borrows a subject.": borrowing({"conj", "advcl"}),
        "A verb that has a subject of its own keeps it.": borrowing({"conj"}, keeps_own=False),
        "The head may have borrowed its subject too. Keep going up.": borrowing({"conj"}, most_steps=1),
        "The subject and the object must belong to the same verb.": lambda words, heads, labels: {
            (subject, words[verb - 1], word)
            for subject, first in zip(words, labels)
            for word, verb, second in zip(words, heads, labels)
            if (first, second) == ("nsubj", "obj")
        },
        "Heads count from 1, and lists from 0.": borrowing({"conj"}, first=0),
    },
    discussion=(
        "The commonest subject is *it*, since the news says *Acme said it bought shares*. Such a row is no "
        "use until the pronoun is replaced by its name. One word also says too little: whose shares?"
    ),
)
