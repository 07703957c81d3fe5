"""Alignment and statistical translation, on more sentence pairs and on a longer sentence."""

from benchmarks.growth import Calls
from helpers import datasets, translation


def calls(scale: int) -> Calls:
    english, french = datasets.parallel_text("comtrans", "train", "en", "fr")
    pairs = french[: 300 * scale], english[: 300 * scale]
    model1, aligner = translation.IBMModel1().fit(*pairs), translation.WordAligner().fit(*pairs)
    baseline = translation.WordForWord().fit(*pairs)
    translator = translation.StatisticalTranslator().fit(french[:3_000], english[:3_000])
    links, other_links = aligner.align(*pairs), model1.align(*pairs)
    unseen = french[5_000 : 5_000 + 20 * scale]
    long_sentence = [word for sentence in unseen for word in sentence][: 45 * scale]
    return {
        "IBMModel1.align": lambda: model1.align(*pairs),
        "IBMModel1.table": lambda: model1.table(
            model1.source_words_[: 100 * scale], model1.target_words_[:500]
        ),
        "WordForWord.fit": lambda: translation.WordForWord().fit(*pairs),
        "WordForWord.translate": lambda: baseline.translate(pairs[0] * 10),
        "WordAligner.fit": lambda: translation.WordAligner().fit(*pairs),
        "WordAligner.align": lambda: aligner.align(*pairs),
        "symmetrise": lambda: list(map(translation.symmetrise, links, other_links)),
        "extract_phrases": lambda: list(map(translation.extract_phrases, *pairs, links)),
        "StatisticalTranslator.fit": lambda: translation.StatisticalTranslator().fit(*pairs),
        "StatisticalTranslator.translate": lambda: translator.translate(unseen),
        "StatisticalTranslator.derivation": lambda: translator.derivation(long_sentence),
    }
