"""Reuters' headlines, as summaries of the stories' openings."""

from functools import cache

import numpy as np

from helpers.datasets.news import Story, reuters
from helpers.datasets.splits import SPLITS
from helpers.ngrams import TfIdf
from helpers.text import tokenise
from helpers.validation import require_choice

type Sentences = list[list[str]]

SAME_STORY = 0.7  # the cosine between two openings above which the later is dropped
LONGEST_SENTENCE = 50


def headlines(split: str, n_sentences: int = 1) -> tuple[Sentences, Sentences]:
    """Each story's opening, with "<s>" between its sentences, and its headline in lower case.

    Tables and near-duplicates are dropped. The latest tenth is "test", and the tenth before it "dev".
    Reuters gives most sentences a paragraph each, so a paragraph stands for a sentence.
    """
    require_choice(SPLITS, split=split)
    stories = _distinct_stories()
    n = len(stories) // 10
    chosen = {"train": stories[: -2 * n], "dev": stories[-2 * n : -n], "test": stories[-n:]}[split]
    openings = (map(tokenise, story.text.split("\n\n")[:n_sentences]) for story in chosen)
    sources = [
        [word for words in opening for word in ["<s>", *words[:LONGEST_SENTENCE]]][1:] for opening in openings
    ]
    return sources, [tokenise(story.headline.lower()) for story in chosen]


@cache
def _distinct_stories() -> list[Story]:
    by_headline = {story.headline: story for story in reversed(reuters()) if _opens_with_prose(story)}
    stories = sorted(by_headline.values(), key=lambda story: int(story.id))
    X = TfIdf().fit_transform(tokenise(story.text.partition("\n")[0].lower()) for story in stories)
    repeats = [
        np.tril((X[start : start + 500] @ X[: start + 500].T).toarray(), start - 1).max(axis=1) > SAME_STORY
        for start in range(0, len(stories), 500)
    ]
    return [story for story, is_repeat in zip(stories, np.concatenate(repeats)) if not is_repeat]


def _opens_with_prose(story: Story) -> bool:
    opening = story.text.partition("\n")[0]
    return (
        bool(story.headline)
        and opening.endswith(".")
        and " vs " not in opening
        and len(opening.split()) >= 10
    )
