"""Tune the statistical translator's weights on Multi30k's validation split, one weight at a time."""

from helpers import datasets, metrics
from helpers.translation.statistical import StatisticalTranslator

START = {
    "p(f|e)": 0.4,
    "p(e|f)": 0.4,
    "lex(f|e)": 0.4,
    "lex(e|f)": 0.3,
    "words": 1.5,
    "phrases": 0.0,
    "distortion": 0.5,
}


def main() -> StatisticalTranslator:
    translator = StatisticalTranslator(beam_width=15, weights=START)  # a narrow beam, for speed
    translator.fit(*datasets.parallel_text("multi30k", "train", "de", "en"))
    sources, targets = datasets.parallel_text("multi30k", "dev", "de", "en")

    def score(weights: dict[str, float]) -> float:
        translator.weights = weights
        return metrics.bleu(translator.translate(sources), [[target] for target in targets]).score

    weights = translator.weights
    best = score(weights)
    for size in 0.2, 0.1:
        for name in START:
            for step in size, -size:
                while (found := score(trial := weights | {name: round(weights[name] + step, 2)})) > best:
                    weights, best = trial, found
        print(f"BLEU {100 * best:.2f} with {weights}")
    translator.weights = weights
    return translator


if __name__ == "__main__":
    main()
