"""The workshop questions on question answering."""

from helpers.course.exercises import Question

QUESTIONS = [
    Question(
        id="06-what-is-qa",
        text="What is question answering?",
        answer=(
            "Finding the answer to a question that is put in ordinary language, and returning the answer "
            "itself, not a list of documents. Most systems handle factoid questions, whose answers are a "
            "few words. A retrieval-based system finds a passage and extracts a span from it. A "
            "knowledge-based one translates the question into a query on a database."
        ),
        marking_points=[
            "A question in natural language, and an answer, not documents",
            "Retrieval-based",
            "Knowledge-based",
        ],
        wrong_answers=["It is the same as search. Search is one of its stages."],
    ),
    Question(
        id="06-semantic-parsing",
        text=(
            "What is semantic parsing, and why might it be desirable for question answering? Why might an "
            "approach such as named entity recognition be more desirable?"
        ),
        answer=(
            "It maps a sentence to a logical form, which can be run against a database. That handles "
            "counting, comparison and questions that join several facts, even when no text states the "
            "answer, and it shows how the answer was reached. But it needs a database, and a grammar or "
            "annotated examples for each domain, and it fails outside them. Finding entities of the "
            "expected type in a retrieved passage is shallow, but it works on any text, is cheap to train, "
            "and is enough for many factoid questions."
        ),
        marking_points=[
            "Text to an executable logical form",
            "Composition and exactness",
            "Narrow coverage and costly annotation",
            "Entities are robust, and match answer types",
        ],
        wrong_answers=[
            "It is the same as dependency parsing. That gives grammatical structure, not a query."
        ],
    ),
    Question(
        id="06-main-steps",
        text="What are the main steps by which a system answers a question?",
        answer=(
            "It processes the question into a query, dropping the structural words and weighting entities "
            "up. It predicts the type of answer, often from the headword. It retrieves documents, and then "
            "ranks their passages. Last, a reader extracts the answer from the best passages. An error at "
            "one step cannot be mended later, so each is scored: by accuracy, by mean reciprocal rank, and "
            "by exact match and F1. A knowledge-based system instead parses, queries, and returns the "
            "result."
        ),
        marking_points=[
            "Question processing",
            "Answer type",
            "Documents, then passages",
            "Answer extraction",
        ],
        wrong_answers=["The reader reads every document. That is far too slow, so retrieval comes first."],
    ),
]
