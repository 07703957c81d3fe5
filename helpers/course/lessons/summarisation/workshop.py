"""The workshop questions on summarisation."""

from helpers.course.exercises import Question

QUESTIONS = [
    Question(
        id="08-extractive-abstractive",
        text=(
            "How do extractive and abstractive summarisation differ? What are the stages of an extractive "
            "system, and how can each kind mislead?"
        ),
        answer=(
            "An extractive system reuses the text's sentences. It selects content, orders it, and tidies "
            "it for reading. An abstractive one writes new words, usually with an encoder-decoder. "
            "Extracts mislead by losing context, as when a pronoun now seems to refer to someone else. "
            "Abstracts can state what the source never did."
        ),
        marking_points=[
            "Choosing against writing",
            "Selection, ordering and realisation",
            "Lost context, and hallucination",
        ],
        wrong_answers=["An extract cannot be false, since every sentence is from the source."],
    ),
    Question(
        id="08-several-documents",
        text=(
            "What new problems come with summarising several documents, and how does maximal marginal "
            "relevance help?"
        ),
        answer=(
            "The documents repeat each other, have no shared order, and name people in different ways. The "
            "most salient sentences all say the same thing. MMR chooses one sentence at a time, scoring "
            "each by λ times its relevance, less 1 − λ times its greatest similarity to any already "
            "chosen. Dates or coherence then give an order, and names are rewritten to suit it."
        ),
        marking_points=["Redundancy", "The MMR score, and what λ trades", "Ordering or reference"],
        wrong_answers=[
            "MMR subtracts the average similarity. It uses the greatest: repeating one sentence is enough."
        ],
    ),
    Question(
        id="08-why-copy",
        text=(
            "Why does a neural summariser need a copy mechanism, and how does one work? Does it stop "
            "hallucination?"
        ),
        answer=(
            "Summaries are full of names and numbers that are not in the vocabulary, which a plain decoder "
            "can only write as UNK. A gate, p_gen, mixes the distribution over the vocabulary with the "
            "attention over the source, so any source word can be written. It removes many invented names, "
            "but it can still copy the wrong name or number, or join true pieces into a false claim."
        ),
        marking_points=[
            "Out-of-vocabulary words",
            "The gate, and the attention summed over a word's positions",
            "It reduces hallucination, and does not end it",
        ],
        wrong_answers=["The two probabilities are simply added. They are weighted, so that the total is 1."],
    ),
    Question(
        id="08-rouge-limits",
        text="What does ROUGE measure? Why report precision and recall as well as F1, and what does it miss?",
        answer=(
            "It measures the overlap of n-grams, or the longest common subsequence, with summaries that "
            "people wrote. Recall alone rewards a long summary, and precision alone a short one. It gives "
            "no credit for a paraphrase, and hardly notices a swapped name or a missing negation, so a "
            "false summary can beat a true one."
        ),
        marking_points=[
            "Overlap with references",
            "The effect of length",
            "Paraphrase",
            "Truth and coherence",
        ],
        wrong_answers=[
            "A score far below 1 means a bad summary. Two people's summaries overlap only a little."
        ],
    ),
]
