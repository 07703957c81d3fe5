"""Small networks on Reuters' headlines. Batches are tiny, since no fit takes fewer than about 100 steps."""

from functools import partial

import numpy as np

from benchmarks.growth import Calls
from helpers import datasets
from helpers.neural.batching import equal_length_batches
from helpers.neural.seq2seq import Seq2Seq
from helpers.summarisation.abstractive import AbstractiveSummariser


def calls(scale: int) -> Calls:
    openings, headlines = datasets.headlines("train")
    sources, targets = ([words[:8] for words in side[: 400 * scale]] for side in (openings, headlines))
    summariser = AbstractiveSummariser(dim=16, epochs=1).fit(sources[:400], targets[:400])
    long_source = [word for words in openings[:100] for word in words][: 100 * scale]
    lengths = list(map(len, openings)) * scale
    return {
        "Seq2Seq.fit": partial(Seq2Seq(dim=16, epochs=1, min_count=10, batch_size=4).fit, sources, targets),
        "predict, more sources": partial(summariser.predict, sources[: 50 * scale]),
        "predict, a longer source": partial(summariser.predict, [long_source]),
        "attention_weights": partial(summariser.attention_weights, long_source, headlines[0]),
        "copy_shares": partial(summariser.copy_shares, long_source, headlines[0]),
        "equal_length_batches": partial(equal_length_batches, lengths, 64, np.random.default_rng(0)),
    }
