"""Topic models, on more news stories."""

from benchmarks.growth import Calls
from helpers import datasets, topics


def calls(scale: int) -> Calls:
    stories = [story.text.split() for story in datasets.reuters()[: 400 * scale]]
    documents = topics.prepare(stories, datasets.stop_words())
    first = topics.prepare(stories[:400], datasets.stop_words())
    joined = [word for document in documents for word in document]
    model = topics.LDA(20, n_sweeps=20).fit(documents)
    return {
        "prepare": lambda: topics.prepare(stories),
        "PLSA.fit": lambda: topics.PLSA(20, 5).fit(documents),
        "LDA.watch": lambda: list(topics.LDA(20).watch(documents, [0, 5, 10])),
        "LDA.fit, one long document": lambda: topics.LDA(20, n_sweeps=10).fit([joined]),
        "LDA.fit, more topics": lambda: topics.LDA(50 * scale, n_sweeps=10).fit(first),
        "LDA.transform": lambda: model.transform(documents),
        "LDA.perplexity": lambda: model.perplexity(documents),
        "LDA.token_topics": lambda: model.token_topics(joined[: 2_000 * scale]),
        "LDA.top_words": model.top_words,
        "intrusion_question": lambda: topics.intrusion_question(model, 0),
        "generate": lambda: topics.generate(model.topic_word_, model.words_, 10 * scale, 50, 0.1),
    }
