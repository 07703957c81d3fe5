"""Part 4: dependency parsing."""

from itertools import combinations, permutations
from random import Random

from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs
from helpers.syntax.transitions import oracle


def run_actions(actions: str) -> list[int]:
    heads, stack = [], []
    for action in actions:
        if action == "S":
            heads.append(0)
            stack.append(len(heads))
        else:
            dependent = stack.pop(-2 if action == "L" else -1)
            heads[dependent - 1] = stack[-1]
    return heads


def random_actions(rng: Random, size: int) -> str:
    """Any legal sequence for 1 + size // 2 words."""
    actions, n_words = "S", 1 + size // 2
    while len(actions) < 2 * n_words - 1:
        shifts = actions.count("S")
        actions += rng.choice("SS" * (shifts < n_words) + "LR" * (2 * shifts - len(actions) > 1))
    return actions


def has_crossing(heads: list[int]) -> bool:
    arcs = sorted((min(word, head), max(word, head)) for word, head in enumerate(heads, start=1))
    return any(a < c < b < d for (a, b), (c, d) in combinations(arcs, 2))


def crossing_or_touching(heads: list[int]) -> bool:
    arcs = sorted((min(word, head), max(word, head)) for word, head in enumerate(heads, start=1))
    return any(a <= c <= b <= d for (a, b), (c, d) in combinations(arcs, 2))


def crossing_without_root(heads: list[int]) -> bool:
    return has_crossing([head or word for word, head in enumerate(heads, start=1)])


def crossing_counted_from_0(heads: list[int]) -> bool:
    arcs = [sorted(arc) for arc in enumerate(heads)]
    return any(a < c < b < d for (a, b), (c, d) in permutations(arcs, 2))


def crossing_without_ordering(heads: list[int]) -> bool:
    return any(a < c < b < d for (a, b), (c, d) in permutations(enumerate(heads, start=1), 2))


def random_tree(rng: Random, size: int) -> list[int]:
    order = rng.sample(range(1, size // 2 + 3), size // 2 + 2)
    head = {word: rng.choice(order[:i]) if i else 0 for i, word in enumerate(order)}
    return [head[word] for word in sorted(order)]


def triples(words: list[str], heads: list[int], labels: list[str]) -> set[tuple[str, str, str]]:
    arcs = list(zip(words, heads, labels))
    return {
        (subject, words[verb - 1], thing)
        for subject, verb, label in arcs
        if label == "nsubj"
        for thing, head, other_label in arcs
        if other_label == "obj" and head == verb
    }


def labelled_tree(rng: Random, size: int) -> tuple[list[str], list[int], list[str]]:
    heads = random_tree(rng, size + 2)
    labels = [rng.choice(["nsubj", "obj", "nsubj", "obj", "det"]) if head else "root" for head in heads]
    return rng.sample(inputs.WORDS, len(heads)), heads, labels


def triples_of_any_head(words: list[str], heads: list[int], labels: list[str]) -> set[tuple[str, str, str]]:
    things = [word for word, label in zip(words, labels) if label == "obj"]
    return {
        (w, words[h - 1], thing)
        for w, h, label in zip(words, heads, labels)
        if label == "nsubj"
        for thing in things
    }


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="02-actions",
        title="Parse by hand",
        hints=[
            "Four words take seven actions, of which four are shifts.",
            "A word leaves the stack when it gets its head, so it must have all its own dependents by then.",
        ],
        solution=lambda: "".join("SLR"[action] for action in oracle([2, 0, 4, 2])),
        tidy=lambda answer: "".join(answer).replace(" ", "").upper().replace("SSSSLRL", "SSLSSLR"),
        working=(
            "Shift Owls and hunt; left arc. Shift small and voles; left arc. Right arc from hunt to voles. "
            "SSSSLRL builds the same tree."
        ),
        mistakes={
            "You have L and R the wrong way round. A left arc makes the top word the head.": "SSRSSRL",
            "That makes small a dependent of hunt. Shift voles first.": "SSLSRSR",
            "Two words are still on the stack. One more arc must join them.": "SSLSSL",
            "The root needs no action: it stays on the stack.": "SSLSSLRR",
            "An arc needs two words on the stack. Shift hunt before the first one.": "SLSSLR",
            (
                "That makes voles a dependent of small. When the top word is the head, it is a left arc."
            ): "SSLSSRR",
        },
    ),
    Exercise(
        id="02-run-actions",
        title="Carry out the actions",
        hints=[
            "Keep the stack as a list of word numbers, and start every head at 0.",
            "L takes `stack[-2]` off the stack, and R takes `stack[-1]`. The head is then whatever is "
            "on top.",
        ],
        solution=run_actions,
        inputs=lambda rng, size: (random_actions(rng, size + 2),),
        mistakes={
            "You have L and R the wrong way round. A left arc makes the top word the head.": lambda a: (
                run_actions(a.translate(str.maketrans("LR", "RL")))
            ),
            "Give one head for each word, with no entry for position 0.": lambda a: [0, *run_actions(a)],
            "Words count from 1, because 0 is the root.": lambda a: [
                max(head - 1, 0) for head in run_actions(a)
            ],
        },
    ),
    Exercise(
        id="02-crossing",
        title="Do any arcs cross?",
        hints=[
            "Write each arc as (left end, right end), whichever is the head.",
            "Arcs (a, b) and (c, d) cross if a < c < b < d.",
        ],
        solution=has_crossing,
        inputs=lambda rng, size: (random_tree(rng, size),),
        mistakes={
            "Arcs that share an end do not cross.": crossing_or_touching,
            "Include the root's arc, from position 0.": crossing_without_root,
            "Words count from 1, as their heads do.": crossing_counted_from_0,
            "An arc can point either way. Put its two ends in order first.": crossing_without_ordering,
        },
    ),
    Exercise(
        id="02-triples",
        title="Who did what?",
        hints=[
            "Find each word labelled nsubj, and note its head.",
            "Then find each word labelled obj with the same head. Head h is `words[h - 1]`.",
        ],
        solution=triples,
        inputs=labelled_tree,
        mistakes={
            "Heads count from 1, so head h is words[h - 1].": lambda w, h, labels: {
                (s, w[w.index(v) + 1], o) for s, v, o in triples(w, h, labels)
            },
            "The subject and the object must have the same head.": triples_of_any_head,
        },
        discussion=(
            "Many triples are right but say little: a pronoun needs its referent, and a head word needs "
            "the rest of its phrase. Negation and modal verbs are lost, so a triple may state what the "
            "text denies. Passive sentences give no triple at all."
        ),
    ),
]
