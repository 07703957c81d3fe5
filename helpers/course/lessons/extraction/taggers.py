"""Part 2: a neural tagger, and its mistakes."""

import math
from random import Random

from helpers import text
from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons.extraction.tags import Lists, random_tags

SCORES = {"O O": 1, "O B": 0, "B O": 3, "B B": 2}


def stray_tags(tags: list[str]) -> list[int]:
    pairs = enumerate(zip(["O", *tags], tags))
    return [i for i, (before, tag) in pairs if tag.startswith("I-") and before[2:] != tag[2:]]


def boundary_recall(gold: list[list[str]], predicted: list[list[str]]) -> float:
    n_found = n_gold = 0
    for gold_tags, predicted_tags in zip(gold, predicted):
        wanted = {(start, end) for start, end, _ in text.iob_to_spans(gold_tags)}
        n_found += len(wanted & {(start, end) for start, end, _ in text.iob_to_spans(predicted_tags)})
        n_gold += len(wanted)
    return n_found / n_gold


def typed_recall(gold: Lists, predicted: Lists) -> float:
    spans = [(set(text.iob_to_spans(g)), set(text.iob_to_spans(p))) for g, p in zip(gold, predicted)]
    return sum(len(g & p) for g, p in spans) / sum(len(g) for g, _ in spans)


def pooled_recall(gold: Lists, predicted: Lists) -> float:
    wanted, found = ({s[:2] for tags in side for s in text.iob_to_spans(tags)} for side in (gold, predicted))
    return len(wanted & found) / len(wanted)


def random_taggings(rng: Random, size: int) -> tuple[Lists, Lists]:
    """Gold and predicted tags, each with at least one entity."""
    gold, predicted = (
        [[rng.choice(["B-PER", "B-LOC"]), *random_tags(rng, size // 2)] for _ in range(1 + size // 4)]
        for _ in "gp"
    )
    return gold, predicted


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="05-crf-loss",
        title="The loss of one sentence",
        hints=[
            "Z is the sum of exp(score) over all four sequences.",
            "The loss is log Z less the gold score.",
        ],
        solution=lambda: math.log(sum(map(math.exp, SCORES.values()))) - SCORES["B O"],
        tolerance=0.006,
        working=(
            "Z = 2.72 + 1 + 20.09 + 7.39 = 31.19, whose log is 3.44. Less the gold score of 3, that is 0.44."
        ),
        mistakes={
            "That is log Z. Subtract the gold score.": 3.4402,
            "That is the probability of the gold tags. The loss is minus its natural log.": 0.6439,
            "Z adds up exp of each score, not the scores themselves.": math.log(6) - 3,
            "That is log P. The loss is minus that.": -0.4402,
            "Take exp of each score before you add them up.": math.log(2),
            "Use natural logs, not base 10.": 0.1912,
        },
    ),
    Exercise(
        id="05-stray-tags",
        title="Tags that continue nothing",
        hints=[
            "Is O the only tag that I-LOC may not follow?",
            "Compare the types, tag[2:], of each I- and the tag before it.",
        ],
        solution=stray_tags,
        starter=lambda tags: [i for i in stray_tags(tags) if i == 0 or tags[i - 1] == "O"],
        inputs=lambda rng, size: (rng.choices(["O", "B-PER", "I-PER", "B-LOC", "I-LOC"], k=size),),
        mistakes={
            "An I- at the very start continues nothing too.": lambda tags: [i for i in stray_tags(tags) if i],
            "An I- may follow a B- of its own type. Compare the types, not the whole tags.": lambda tags: [
                i for i, tag in enumerate(tags) if tag[0] == "I" and ["O", *tags][i] != tag
            ],
            "An I- may follow an I- of its own type, as well as a B-.": lambda tags: [
                i for i, tag in enumerate(tags) if tag[0] == "I" and ["O", *tags][i] != "B" + tag[1:]
            ],
        },
    ),
    Exercise(
        id="05-boundary-recall",
        title="Finding against classifying",
        hints=[
            "`text.iob_to_spans(tags)` gives each (start, end, label). Keep the first two.",
            "Compare sentence by sentence, add up the counts, and divide at the end.",
        ],
        solution=boundary_recall,
        inputs=random_taggings,
        mistakes={
            "You still require the right type. Compare only the ends.": typed_recall,
            "That is precision. Divide by the number of gold entities.": lambda g, p: boundary_recall(p, g),
            "Compare sentence by sentence: the same ends in another sentence are no match.": pooled_recall,
            "Add up the counts over all the sentences before you divide.": lambda gold, predicted: (
                sum(boundary_recall([g], [p]) for g, p in zip(gold, predicted)) / len(gold)
            ),
        },
        discussion=(
            "Recall rises once the type is ignored: the gap is the entities that were found exactly and then "
            "misclassified. Capitals show where an English name is, but say nothing about what it names."
        ),
    ),
]
