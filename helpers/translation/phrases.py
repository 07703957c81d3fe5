"""Phrase pairs from aligned sentences, and their scores, after Koehn, Och and Marcu (2003)."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from helpers.compiling import njit
from helpers.ngrams.trie import MISSING, ROOT, Trie, build_trie, child
from helpers.progress import progress
from helpers.translation.grids import Encoded, normalised
from helpers.translation.links import Links
from helpers.validation import require_at_least, require_tokens

SCORES = ["p(f|e)", "p(e|f)", "lex(f|e)", "lex(e|f)"]
DISCOUNT = 0.75  # taken from each pair's count: most that were seen once are accidents of alignment
MOST_TRANSLATIONS = 30  # kept for each source phrase


class PhraseTable(NamedTuple):
    """A row for each phrase pair. The source phrase at trie node s has rows first[s] up to first[s + 1]."""

    first: np.ndarray
    words: np.ndarray  # of the target phrase, padded with MISSING
    scores: np.ndarray  # the logarithm of each of SCORES


@njit(cache=True)
def consistent_spans(linked: np.ndarray, max_length: int) -> list[tuple[int, int, int, int]]:
    """Each box in the grid linked[j, i] that holds a link, and has no link from a word inside to outside."""
    n_source, n_target = linked.shape
    of_source, of_target = linked.sum(axis=1), linked.sum(axis=0)  # each word's number of links
    spans = []
    for f_start in range(n_source):
        for f_end in range(f_start + 1, min(f_start + max_length, n_source) + 1):
            reached = np.nonzero(linked[f_start:f_end])[1]
            if len(reached) == 0:
                continue
            n_inside, low, high = of_source[f_start:f_end].sum(), reached.min(), reached.max() + 1
            # The target phrase may also take in neighbours that have no link.
            for e_start in range(max(high - max_length, 0), low + 1):
                for e_end in range(high, min(e_start + max_length, n_target) + 1):
                    if of_target[e_start:e_end].sum() == n_inside:
                        spans.append((f_start, f_end, e_start, e_end))
    return spans


def extract_phrases(
    source: Sequence[str], target: Sequence[str], links: Links, max_length: int = 5
) -> list[tuple[str, str]]:
    """The phrase pairs of one aligned sentence pair.

    >>> extract_phrases(["chat", "noir"], ["black", "cat"], {(0, 1), (1, 0)})
    [('chat', 'cat'), ('chat noir', 'black cat'), ('noir', 'black')]
    """
    require_tokens(source, "source")
    require_tokens(target, "target")
    require_at_least(1, max_length=max_length)
    linked = np.zeros((len(source), len(target)), bool)
    for j, i in links:
        if j not in range(len(source)) or i not in range(len(target)):
            raise ValueError(
                f"The link {j, i} is outside sentences of {len(source)} and {len(target)} words."
            )
        linked[j, i] = True
    spans = consistent_spans(linked, min(max_length, max(linked.shape)))
    return [(" ".join(source[a:b]), " ".join(target[c:d])) for a, b, c, d in spans]


def build_table(
    sources: Encoded, targets: Encoded, alignments: list[Links], max_length: int
) -> tuple[Trie, PhraseTable]:
    """A trie of the source phrases, and the table of their best translations."""
    (f, f_starts), (e, e_starts) = sources, targets
    sizes = np.array([len(links) for links in alignments])
    links = np.fromiter(chain.from_iterable(chain.from_iterable(alignments)), np.int64).reshape(-1, 2)
    links += np.column_stack([f_starts[:-1], e_starts[:-1]]).repeat(sizes, axis=0)
    starts = np.column_stack([f_starts, e_starts, np.concatenate([[0], sizes.cumsum()])])
    blocks = progress(range(0, len(alignments), 1000), "Extracting phrases")
    spans = np.concatenate([_corpus_spans(links, starts[k : k + 1001], max_length) for k in blocks])
    f_trie, e_trie = (build_trie(*side, int(side[0].max()) + 1, max_length) for side in (sources, targets))
    f_node = phrase_nodes(f_trie, f)[spans[:, 0], spans[:, 1] - spans[:, 0] - 1]
    e_node = phrase_nodes(e_trie, e)[spans[:, 2], spans[:, 3] - spans[:, 2] - 1]
    known = (f_node != MISSING) & (e_node != MISSING)
    spans, keys = spans[known], f_node[known].astype(np.int64) << 32 | e_node[known]
    keys, example, pair, counts = np.unique(keys, True, True, True)
    f_node, e_node = keys >> 32, keys & 0xFFFFFFFF
    lex_f, lex_e = _running_lexical(f, e, links), _running_lexical(e, f, links[:, ::-1])
    scores = np.column_stack(
        [
            np.log(normalised(counts, e_node) * (1 - DISCOUNT / counts)),
            np.log(normalised(counts, f_node) * (1 - DISCOUNT / counts)),
            np.bincount(pair, lex_f[spans[:, 1]] - lex_f[spans[:, 0]]) / counts,
            np.bincount(pair, lex_e[spans[:, 3]] - lex_e[spans[:, 2]]) / counts,
        ]
    )
    kept = _best_rows(f_node, scores @ [0.3, 1, 0.3, 0.3])
    e_spans = spans[example[kept], 2:]
    places = e_spans[:, :1] + np.arange(max_length)
    words = np.where(places < e_spans[:, 1:], e.take(places, mode="clip"), np.int32(MISSING))
    first = np.searchsorted(f_node[kept], np.arange(len(f_trie.word) + 1))
    return f_trie, PhraseTable(first, words, scores[kept].astype(np.float32))


@njit(cache=True)
def phrase_nodes(trie: Trie, words: np.ndarray) -> np.ndarray:
    """nodes[j, k] is the node of words j to j + k, or MISSING. No phrase holds UNK, which is word 0."""
    nodes = np.full((len(words), trie.n), MISSING, np.int32)
    for j in range(len(words)):
        node = ROOT
        for k in range(min(trie.n, len(words) - j)):
            node = child(trie, node, words[j + k]) if 0 < words[j + k] < trie.n_words else MISSING
            if node == MISSING:
                break
            nodes[j, k] = node
    return nodes


@njit(cache=True)
def _corpus_spans(links: np.ndarray, starts: np.ndarray, max_length: int) -> np.ndarray:
    """The spans of several pairs, as places in the corpus. A row of `starts` is (f, e, link)."""
    found = []
    for k in range(len(starts) - 1):
        f, e = starts[k, 0], starts[k, 1]
        linked = np.zeros((starts[k + 1, 0] - f, starts[k + 1, 1] - e), np.bool_)
        for link in range(starts[k, 2], starts[k + 1, 2]):
            linked[links[link, 0] - f, links[link, 1] - e] = True
        for a, b, c, d in consistent_spans(linked, max_length):
            found.append((f + a, f + b, e + c, e + d))
    return np.array(found, np.int32) if found else np.zeros((0, 4), np.int32)


def _running_lexical(words: np.ndarray, others: np.ndarray, links: np.ndarray) -> np.ndarray:
    """The running sum of log w(word | linked word). A difference of two is a phrase's lexical weight."""
    alone = np.flatnonzero(np.bincount(links[:, 0], minlength=len(words)) == 0)
    places = np.concatenate([links[:, 0], alone])
    given = np.concatenate([others[links[:, 1]] + 1, np.zeros(len(alone), np.int64)])  # 0 is NULL
    keys, pair, counts = np.unique(given << 32 | words[places], return_inverse=True, return_counts=True)
    mean = np.bincount(places, normalised(counts, keys >> 32)[pair]) / np.bincount(places)
    return np.concatenate([[0], np.log(mean).cumsum()])


def _best_rows(groups: np.ndarray, merit: np.ndarray) -> np.ndarray:
    """The best rows of each group, in order. `groups` is sorted."""
    rank = np.arange(len(groups)) - np.searchsorted(groups, groups)
    return np.lexsort((-merit, groups))[rank < MOST_TRANSLATIONS]
