"""The two practice exercises of 00-start-here."""

from helpers.course.exercises import Calculation, Exercise, Question
from helpers.course.lessons import inputs


def count_distinct(words: list[str]) -> int:
    return len({word.lower() for word in words})


EXERCISES = [
    Calculation(
        id="00-count-words",
        title="Count the words",
        hints=["Count every word, including those that come twice."],
        solution=lambda: len("to be or not to be".split()),
        working="There are six words, of which four are different.",
        mistakes={"You counted the different words. Here every occurrence counts.": 4},
    ),
    Exercise(
        id="00-count-distinct",
        title="Count the different words",
        hints=[
            "A set keeps one of each item.",
            "Put `word.lower()` in a set for each word, and take its length.",
        ],
        solution=count_distinct,
        inputs=lambda rng, size: ([rng.choice([w, w.title()]) for w in inputs.tokens(rng, size)],),
        mistakes={
            "You counted every word, repeats included.": len,
            "You gave the set itself. Return its length.": lambda words: {word.lower() for word in words},
            "You counted 'The' and 'the' as different words.": lambda words: len(set(words)),
        },
    ),
]
QUESTIONS: list[Question] = []
