"""Tune the spelling corrector's costs on TOEFL-Spell's development essays, one cost at a time."""

from helpers import datasets, english, metrics
from helpers.text import Costs


def main() -> None:
    speller, examples = english.speller(), datasets.toefl_misspellings("dev")
    meant = [example.meant.lower() for example in examples]

    def score(values: list[float]) -> float:
        speller.costs, (speller.first_letter, speller.missing_space) = Costs(*values[:-2]), values[-2:]
        return metrics.accuracy(meant, [speller.correct(example.typed).lower() for example in examples])

    best = [*speller.costs, speller.first_letter, speller.missing_space]
    best_score = score(best)
    for step in 2, 1, 1, 0.5:
        for i in range(len(best)):
            for change in step, -step:
                trial = [*best[:i], max(best[i] + change, 0), *best[i + 1 :]]
                if (trial_score := score(trial)) > best_score:
                    best, best_score = trial, trial_score
        print(f"{best_score:.2%}", Costs(*best[:-2]), "first letter and missing space:", best[-2:])


if __name__ == "__main__":
    main()
