"""Part 1: finding names."""

from collections import Counter
from itertools import groupby
from random import Random

from helpers import metrics
from helpers.course.exercises import Calculation, Exercise
from helpers.syntax.features import word_shape
from helpers.text import repair_iob

type Lists = list[list[str]]

GOLD = ["B-PER I-PER O B-ORG I-ORG I-ORG O B-LOC O B-DATE".split()]
PREDICTED = ["B-PER I-PER O B-ORG I-ORG O O B-LOC O O".split()]


def random_tags(rng: Random, size: int) -> list[str]:
    """Valid IOB tags for `size` tokens."""
    return repair_iob(rng.choices(["O", "O", "B-PER", "I-PER", "B-LOC", "I-LOC"], k=size))


def io_to_iob(tags: list[str]) -> list[str]:
    return ["B" + tag[1:] if tag != "O" and tag != before else tag for before, tag in zip(["O", *tags], tags)]


def begin_only_after_o(tags: list[str]) -> list[str]:
    return ["B" + tag[1:] if tag != "O" and before == "O" else tag for before, tag in zip(["O", *tags], tags)]


def short_shape(word: str) -> str:
    shape = ""
    for c in word:
        symbol = "X" if c.isupper() else "x" if c.isalpha() else "d" if c.isdigit() else c
        if not shape.endswith(symbol):
            shape += symbol
    return shape


def unseen_share(
    train_words: list[list[str]], words: list[list[str]], tags: list[list[str]]
) -> dict[str, float]:
    seen = {word for sentence in train_words for word in sentence}
    total: Counter[str] = Counter()
    unseen: Counter[str] = Counter()
    for sentence, its_tags in zip(words, tags):
        for word, tag in zip(sentence, its_tags):
            kind = tag.split("-")[-1]
            total[kind] += 1
            unseen[kind] += word not in seen
    return {kind: unseen[kind] / total[kind] for kind in total}


def unseen_share_by_tag(train_words: Lists, words: Lists, tags: Lists) -> dict[str, float]:
    joined = [[tag.replace("-", "_") for tag in its_tags] for its_tags in tags]
    return {tag.replace("_", "-"): share for tag, share in unseen_share(train_words, words, joined).items()}


def unseen_share_of_distinct(train_words: Lists, words: Lists, tags: Lists) -> dict[str, float]:
    distinct = {(word, tag.split("-")[-1]) for pair in zip(words, tags) for word, tag in zip(*pair)}
    return unseen_share(train_words, [[word] for word, _ in distinct], [[kind] for _, kind in distinct])


def lowered(sentences: Lists) -> Lists:
    return [[word.lower() for word in sentence] for sentence in sentences]


def random_corpora(rng: Random, size: int) -> tuple[Lists, Lists, Lists]:
    names = "Ann Bath bath Lee York met in saw the of".split()[: 3 + size // 2]
    words = [rng.choices(names, k=2 + size // 2) for _ in range(1 + size // 4)]
    return [rng.choices(names, k=1 + size // 3)], words, [random_tags(rng, len(w)) for w in words]


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="05-entity-f1",
        title="Entity F1 by hand",
        hints=[
            "List the entities on each side as (start, end, type). There are four gold ones.",
            "A prediction is right only if its type and both of its ends are.",
        ],
        solution=lambda: metrics.entity_f1(GOLD, PREDICTED).f1,
        tolerance=0.006,
        working=(
            "Of 3 predictions, the person and the place are right, and the company is a token short. So "
            "precision is 2/3, recall is 2/4, and F1 is 4/7 = 0.57."
        ),
        mistakes={
            "That is the precision. Combine it with the recall.": 2 / 3,
            "That is the recall. Combine it with the precision.": 2 / 4,
            "That is the share of tokens with the right tag. Count whole entities.": 8 / 10,
            "The company is a token short, so it earns nothing. Score entities, not their tokens.": 6 / 7,
            "F1 is the harmonic mean of precision and recall, not their ordinary mean.": 7 / 12,
            "That is an F1 over the tokens of the entities. Count whole entities.": 5 / 6,
            "Give a number between 0 and 1, not a percentage.": 57,
        },
    ),
    Exercise(
        id="05-io-to-iob",
        title="From IO to IOB",
        hints=["Compare each tag with the one before it. Before the first, imagine an O."],
        solution=io_to_iob,
        inputs=lambda rng, size: (rng.choices(["O", "I-PER", "I-TIME"], k=size),),
        mistakes={
            "An entity also begins where the type changes, with no O between.": begin_only_after_o,
            "Only an entity's first token gets B-.": lambda tags: [t.replace("I-", "B-") for t in tags],
            "Nothing comes before the first tag: tags[-1] is the last one.": lambda tags: io_to_iob(
                tags[-1:] + tags
            )[1:],
            "An entity at the very start of the sentence begins with B- too.": lambda tags: (
                tags[:1] + io_to_iob(tags)[1:]
            ),
            "Change only the first letter: the type may have an I in it too.": lambda tags: [
                tag.replace("I", "B") if tag[0] == "B" else tag for tag in io_to_iob(tags)
            ],
        },
    ),
    Exercise(
        id="05-short-shape",
        title="A shape that is too short",
        hints=[
            "Try it on McCoy, whose short shape is XxXx.",
            "Only a symbol that repeats the last one goes.",
        ],
        solution=short_shape,
        starter=lambda word: "".join(dict.fromkeys(word_shape(word))),
        inputs=lambda rng, size: ("".join(rng.choices("ABab12-.", k=1 + size)),),
        mistakes={
            "That is the long shape. Cut each run to one symbol.": word_shape,
            "Compare the symbols, not the characters: 1 and 2 are both d.": lambda word: word_shape(
                "".join(c for c, _ in groupby(word))
            ),
            "Runs of punctuation are cut to one symbol, but kept.": lambda word: (
                short_shape(word).replace("-", "").replace(".", "")
            ),
        },
    ),
    Exercise(
        id="05-unseen-names",
        title="Words never seen in training",
        hints=[
            "Put the training words in a set.",
            "For each type, count its tokens, and those of them that are not in the set. "
            "`tag.split('-')[-1]` is the type, or O.",
        ],
        solution=unseen_share,
        inputs=random_corpora,
        mistakes={
            "That is the share that was seen.": lambda *corpora: {
                kind: 1 - share for kind, share in unseen_share(*corpora).items()
            },
            "B-PER and I-PER are one type, PER.": unseen_share_by_tag,
            "tag[2:] of O is empty. Keep O under its own name.": lambda *corpora: {
                "" if kind == "O" else kind: share for kind, share in unseen_share(*corpora).items()
            },
            "Keep the capitals: Bath and bath are different words.": lambda train_words, words, tags: (
                unseen_share(lowered(train_words), lowered(words), tags)
            ),
            "Count tokens: a word that occurs twice counts twice.": unseen_share_of_distinct,
            "train_words holds sentences, so no word is in it. Gather their words in a set.": (
                lambda train_words, words, tags: unseen_share([], words, tags)
            ),
            "Keep a type whose share is 0.": lambda *corpora: {
                kind: share for kind, share in unseen_share(*corpora).items() if share
            },
            "Include O, for comparison.": lambda *corpora: {
                kind: share for kind, share in unseen_share(*corpora).items() if kind != "O"
            },
        },
        discussion=(
            "Names are new far more often than ordinary words are, and people's names most of all. A tagger "
            "cannot remember a word that it never saw, so it needs shapes, context and gazetteers. Dates and "
            "durations are made from a few words that come again and again, so there memory is enough."
        ),
    ),
]
