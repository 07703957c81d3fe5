"""helpers.metrics. Each corpus is scored against itself, a little changed."""

from itertools import chain

from benchmarks.growth import Calls
from helpers import datasets, metrics


def calls(scale: int) -> Calls:
    trees = datasets.treebank("treebank", "train")[: 250 * scale]
    words, tags, heads, _ = datasets.columns(trees)
    chunks = datasets.chunked("train")[2][: 250 * scale]
    shortened, references = [sentence[::2] + sentence[:5] for sentence in words], [[s] for s in words]
    long, other = list(chain(*words)), list(chain(*shortened))
    lines, other_lines = ([" ".join(sentence) for sentence in side] for side in (words, shortened))
    answers, links = [[line] for line in lines], [set(enumerate(tree)) for tree in heads]
    triples = [
        [metrics.Triple(s[i], s[i + 1], s[i + 2], i) for i in range(min(3, len(s) - 2))] for s in words
    ]
    verdicts = [[tag == "VERB" for tag in sentence] for sentence in tags]
    scores = [metrics.rouge(*pair, stem=True) for pair in zip(lines, other_lines)]
    return {
        "sentence_bleu, one long text": lambda: metrics.sentence_bleu(other, [long]),
        "clipped_counts": lambda: metrics.clipped_counts(other, [long], 2),
        "bleu_interval": lambda: metrics.bleu_interval(shortened, references),
        "rouge, one text longer": lambda: metrics.rouge(" ".join(other[:500]), " ".join(long)),
        "rouge, more references": lambda: metrics.rouge(lines[0], other_lines, stem=True),
        "mean_rouge": lambda: metrics.mean_rouge(scores),
        "accuracy": lambda: metrics.accuracy(long, long[::-1]),
        "tag_accuracy": lambda: metrics.tag_accuracy(tags, tags),
        "span_f1": lambda: metrics.span_f1(links, links[::-1]),
        "entity_f1_by_type": lambda: metrics.entity_f1_by_type(chunks, chunks),
        "attachment_scores": lambda: metrics.attachment_scores(trees, trees),
        "alignment_error_rate": lambda: metrics.alignment_error_rate(links, links[::-1], links),
        "squad_scores, one long answer": lambda: metrics.squad_scores(" ".join(other), [" ".join(long)]),
        "mean_squad_scores": lambda: metrics.mean_squad_scores(other_lines, answers),
        "mean_reciprocal_rank": lambda: metrics.mean_reciprocal_rank(verdicts),
        "carb_scores": lambda: metrics.carb_scores(triples, triples),
    }
