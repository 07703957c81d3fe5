"""ROUGE beside rouge-score, and extractive summaries beside sumy's."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean
from types import SimpleNamespace
from typing import Any

from rouge_score.rouge_scorer import RougeScorer
from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
from sumy.nlp.stemmers import Stemmer
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.summarizers.sum_basic import SumBasicSummarizer

from benchmarks.measuring import Row, compare, percent
from helpers import datasets, english, metrics, summarisation, text

MEASURES = ["rouge1", "rouge2", "rouge3", "rougeL"]
# sumy's own tokeniser needs NLTK's punkt_tab, which is not installed.
TOKENISER = SimpleNamespace(to_words=lambda sentence: text.clean(text.tokenise(sentence)))


def rows() -> Iterator[Row]:
    papers = datasets.scitldr("test")
    for n in 60, 600:
        yield from rouge_rows([(" ".join(p.sentences[:3]), p.references[0]) for p in papers[:n]])
    yield from opinosis_rows()
    yield from scitldr_rows(papers)
    sentences = [s for story in datasets.reuters()[:6000] for s in english.split_sentences(story.text)]
    for n in 100, 1_000, 20_000:
        yield from centrality_rows(sentences[:n])


def rouge_rows(pairs: list[tuple[str, str]]) -> Iterator[Row]:
    pairs = [pair for pair in pairs if "".join(pair).isascii()]  # rouge-score drops other letters
    scorer = RougeScorer(MEASURES)
    yield from compare(
        f"ROUGE-1, 2, 3 and L, {len(pairs):,} pairs",
        lambda: [metrics.rouge(candidate, reference) for candidate, reference in pairs],
        {"rouge-score": lambda: [scorer.score(reference, candidate) for candidate, reference in pairs]},
        lambda results: "F1 " + ", ".join(percent(fmean(r[m][2] for r in results)) for m in MEASURES),
        "Equal; 5x",
    )


def sumy(kind: Any, k: int) -> Callable[[list[str]], list[str]]:
    summariser = kind(Stemmer("english"))
    summariser.stop_words = datasets.stop_words()

    def summarise(sentences: list[str]) -> list[str]:
        document = ObjectDocumentModel([Paragraph([Sentence(s, TOKENISER) for s in sentences])])
        return list(map(str, summariser(document, k)))

    return summarise


def peers(items: list[datasets.Summarised], k: int) -> dict[str, Callable[[], Any]]:
    def run(kind: Any) -> list[list[str]]:
        return list(map(sumy(kind, k), (item.sentences for item in items)))

    return {
        "sumy LexRank": partial(run, LexRankSummarizer),
        "sumy SumBasic": partial(run, SumBasicSummarizer),
    }


def mean_f1(measure: str, scored: list[tuple[datasets.Summarised, list[str]]]) -> str:
    results = (metrics.rouge(" ".join(summary), item.references, stem=True) for item, summary in scored)
    return percent(metrics.mean_rouge(results)[measure].f1)


def opinosis_rows() -> Iterator[Row]:
    topics, untouched = datasets.opinosis(), datasets.opinosis("test")

    def quality(summaries: list[list[str]]) -> str:
        scored = list(zip(topics, summaries))
        held_out = mean_f1("rouge2", [pair for pair in scored if pair[0] in untouched])
        return f"ROUGE-2 {mean_f1('rouge2', scored)}; {held_out} on the {len(untouched)} not tuned on"

    def ours() -> list[list[str]]:
        return [english.summarise(topic.sentences, 2) for topic in topics]

    yield from compare("Opinosis, two sentences", ours, peers(topics, 2), quality, "ROUGE-2 9.0")
    yield Row("Opinosis, lead", quality([topic.sentences[:2] for topic in topics]))


def scitldr_rows(papers: list[datasets.Summarised]) -> Iterator[Row]:
    def quality(summaries: list[list[str]]) -> str:
        return f"ROUGE-1 {mean_f1('rouge1', list(zip(papers, summaries)))}"

    def ours() -> list[list[str]]:
        return [english.summarise(" ".join(paper.sentences), 1) for paper in papers]

    yield from compare("SciTLDR test, one sentence", ours, peers(papers, 1), quality, "ROUGE-1 25")
    yield Row("SciTLDR test, lead", quality([paper.sentences[:1] for paper in papers]))


def centrality_rows(sentences: list[str]) -> Iterator[Row]:
    small = len(sentences) <= 1_000  # LexRank compares every pair
    yield from compare(
        f"Centrality, {len(sentences):,} sentences",
        lambda: summarisation.extract(sentences, 5, summarisation.centrality, english.content_words),
        {"sumy LexRank": lambda: sumy(LexRankSummarizer, 5)(sentences)} if small else {},
        lambda summary: f"{len(summary)} sentences",
        "20x" if small else "1 GB",
    )
