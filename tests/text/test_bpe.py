import re
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer, models

from helpers import datasets, storage, text
from helpers.text.word_counts import count_words

TOY = "low low low low low lowest lowest newer newer newer newer newer newer wider wider wider new new"
corpora = st.lists(st.text("aab🙂 \n", max_size=40), max_size=4)


def merged(symbols, pair):
    if len(symbols) < 2:
        return symbols
    if tuple(symbols[:2]) == pair:
        return ["".join(pair), *merged(symbols[2:], pair)]
    return [symbols[0], *merged(symbols[1:], pair)]


def brute_force(texts, n_merges):
    words = [[*word, " "] for string in texts for word in string.split()]
    merges = []
    while len(merges) < n_merges and (pairs := Counter(p for word in words for p in pairwise(word))):
        merges.append(pairs.most_common(1)[0])
        words = [merged(word, merges[-1][0]) for word in words]
    return merges


def test_the_worked_example():
    bpe = text.BPE(8).fit([TOY])
    assert ["+".join(pair) for pair in bpe.merges_] == [
        "e+r",
        "er+ ",
        "n+e",
        "ne+w",
        "l+o",
        "lo+w",
        "new+er ",
        "low+ ",
    ]
    assert bpe.encode("newer lower net") == ["newer ", "low", "er ", "ne", "t", " "]
    assert bpe.vocabulary_[:12] == [*" deilnorstw", "er"]


@given(corpora, st.integers(0, 40))
def test_training_matches_brute_force(texts, n_merges):
    bpe = text.BPE(n_merges).fit(iter(texts))
    assert list(zip(bpe.merges_, bpe.counts_)) == brute_force(texts, n_merges)


def test_training_matches_brute_force_on_real_text():
    texts = [datasets.texts("gutenberg")["carroll-alice"][:4000]]
    assert text.BPE(300).fit(texts).merges_ == [pair for pair, _ in brute_force(texts, 300)]


@given(corpora, st.text("abc", min_size=1, max_size=30))
def test_encoding_replays_the_merges(texts, word):
    bpe, symbols = text.BPE(15).fit(texts), [*word, " "]
    for pair in bpe.merges_:
        symbols = merged(symbols, pair)
    assert bpe.encode(word) == symbols


@given(corpora, st.text() | st.text("ab \n\t\u2028#"))
def test_any_text_comes_back(texts, string):
    bpe = text.BPE(10).fit(texts)
    assert bpe.decode(bpe.encode(string)) == string


def test_running_out_of_pairs_and_unseen_characters():
    assert text.BPE(50).fit(["ox ox ox"]).encode("ox") == ["ox "]
    assert text.BPE(50).fit([""]).merges_ == text.BPE(50).fit([]).merges_ == []
    assert text.BPE(3).fit(["tin tin tan tan"]).encode("tun 🙂") == ["t", "u", "n ", "🙂", " "]


def test_saving_and_truncating(tmp_path):
    corpus = ["## ##  a b\u2028a b\n\naaa aaa"]
    bpe = text.BPE(20).fit(corpus)
    bpe.save(tmp_path / "bpe.json")
    loaded = text.BPE.load(tmp_path / "bpe.json")
    assert (loaded.merges_, loaded.encode("## aaa")) == (bpe.merges_, ["## ", "aaa "])
    assert bpe.truncated(2).encode("## aaa") == text.BPE(2).fit(corpus).encode("## aaa")


def test_errors_name_the_cause():
    with pytest.raises(TypeError, match="not one string"):
        text.BPE(5).fit("a text")
    with pytest.raises(TypeError, match="not a list of lists"):
        text.BPE(5).fit([["a", "text"]])
    with pytest.raises(ValueError, match="n_merges"):
        text.BPE(-1).fit(["a"])
    with pytest.raises(AttributeError, match="call fit first"):
        text.BPE().encode("a")


def counted(texts):
    words = count_words(texts)
    return list(zip("".join(map(chr, words.letters)).split(" "), words.counts))


@given(st.lists(st.text() | st.text("ab \u3000\x85\x1f")))
def test_word_counts_match_counter(texts):
    assert counted(texts) == list(Counter(" ".join(texts).split()).items())


@pytest.mark.compiled
def test_word_counts_across_many_batches():
    texts = [datasets.texts("abc")["science"], "x" * 200_000, "tail"]
    assert counted(texts) == list(Counter(" ".join(texts).split()).items())


@given(st.text("abc", min_size=1, max_size=120), st.sets(st.from_regex(r"(##)?[abc]{1,3}", fullmatch=True)))
def test_wordpiece_matches_hugging_face(word, pieces):
    ids = {piece: i for i, piece in enumerate(["[UNK]", *sorted(pieces)])}
    assert (
        text.wordpiece_split(word, pieces)
        == Tokenizer(models.WordPiece(ids, unk_token="[UNK]")).encode(word).tokens
    )


def test_spacing_is_a_token_unless_it_is_one_space_between_words():
    assert text.BPE(1).fit(["a"]).encode(" a a  a\n猫 \0 ") == [
        *[" ", "a ", "a ", " ", " ", "a ", "\n"],
        *["猫", " ", "\0", " ", " "],
    ]


@given(st.text("ab \n", max_size=40))
def test_cutting_a_text_into_parts_changes_nothing(string):
    bpe = text.BPE(5).fit(["ab aab bb"])
    whole = bpe.encode(string)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(text.bpe, "PART", re.compile(text.bpe.PART.pattern.replace("500000", "3"), re.DOTALL))
        assert len(text.bpe.PART.findall("ab ab ab")) > 1
        assert bpe.encode(string) == whole


@pytest.mark.compiled
def test_one_very_long_word():
    assert text.BPE(2).fit(["aaaa"]).encode("a" * 1_000_003) == ["aaaa"] * 250_000 + ["aa", "a", " "]


def test_a_merge_of_unknown_symbols_is_refused(tmp_path):
    content = {"n_merges": 1, "alphabet": ["a"], "merges": [["aa", "a"]], "counts": [1]}
    storage.save_json(tmp_path / "bpe.json", "BPE", content)
    with pytest.raises(ValueError, match="no earlier merge"):
        text.BPE.load(tmp_path / "bpe.json")


def test_wordpiece_refuses_a_string_of_pieces():
    with pytest.raises(TypeError, match="vocabulary must be a list"):
        text.wordpiece_split("low", "low ##est")
