import numpy as np
import pytest
from gensim.models import KeyedVectors
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from helpers.embeddings.vectors import WordVectors

SKY = WordVectors(["sun", "star", "void", "ice"], [[1, 0], [3, 4], [0, 0], [-1, 0]])
WORDS = [f"wörd{i}" for i in range(60)]
RANDOM = WordVectors(WORDS, np.random.default_rng(0).normal(size=(60, 8)))
both_formats = pytest.mark.parametrize("binary", [False, True])


@pytest.fixture(scope="module")
def peer():
    peer = KeyedVectors(8)
    peer.add_vectors(WORDS, RANDOM.matrix)
    return peer


def assert_same_ranking(ours, theirs):
    assert [word for word, _ in ours] == [word for word, _ in theirs]
    assert dict(ours) == pytest.approx(dict(theirs), abs=1e-6)


def test_neighbours_by_hand():
    assert_same_ranking(SKY.neighbours("sun"), [("star", 0.6), ("void", 0), ("ice", -1)])
    assert SKY.neighbours("sun", k=0) == []
    assert SKY.neighbours([2, 0], k=1) == [("sun", 1)]
    assert SKY.similarity("void", "void") == 0


def test_an_analogy_returns_its_own_question_unless_that_is_barred():
    royal = WordVectors(["man", "woman", "king", "queen"], [[1, 0, 0], [1, 0.1, 0], [1, 0, 1], [1, 1, 1]])
    assert royal.analogy("man", "woman", "king")[0][0] == "queen"
    assert royal.analogy("man", "woman", "king", allow_query_words=True)[0][0] == "king"


@given(words=st.lists(st.sampled_from(WORDS), min_size=3, max_size=3, unique=True))
def test_queries_agree_with_gensim(peer, words):
    a, b, c = words
    assert RANDOM.similarity(a, b) == pytest.approx(peer.similarity(a, b), abs=1e-6)
    assert_same_ranking(RANDOM.neighbours(a), peer.most_similar(a))
    assert_same_ranking(RANDOM.analogy(a, b, c, k=3), peer.most_similar([b, c], [a], topn=3))
    assert RANDOM.odd_one_out(words) == peer.doesnt_match(words)


def test_arithmetic_on_a_vector_leaves_the_model_alone():
    vector = SKY["sun"]
    vector += 1
    assert SKY["sun"].tolist() == [1, 0]


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: SKY["Sun"], KeyError, "'Sun' is not among the 4 words.*Try 'sun'"),
        (lambda: SKY.neighbours("sun", -1), ValueError, "k must be"),
        (lambda: SKY.neighbours(["sun", "ice"]), ValueError, "one vector of 2"),
        (lambda: SKY.odd_one_out("sun ice star"), TypeError, "Split it"),
        (lambda: SKY.odd_one_out(["sun", "ice"]), ValueError, "at least 3"),
        (lambda: WordVectors(["a", "a"], [[1], [2]]), ValueError, "'a' has several"),
        (lambda: WordVectors(["a", "b"], [[1], [np.nan]]), ValueError, "'b' holds NaN"),
        (lambda: WordVectors(["a"], [[1], [2]]), ValueError, "same length"),
    ],
)
def test_a_slip_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


@both_formats
def test_gensim_reads_our_files_and_we_read_its(tmp_path, peer, binary):
    RANDOM.save(tmp_path / "ours", binary)
    read = KeyedVectors.load_word2vec_format(tmp_path / "ours", binary=binary)
    peer.save_word2vec_format(str(tmp_path / "theirs"), binary=binary)
    loaded = WordVectors.load(tmp_path / "theirs", binary)
    assert read.index_to_key == loaded.words == WORDS
    assert np.array_equal(read.vectors, RANDOM.matrix)
    assert np.array_equal(loaded.matrix, RANDOM.matrix)


@both_formats
@given(
    words=st.lists(
        st.text(st.characters(codec="utf-8", exclude_characters=" \t\r\n"), min_size=1), unique=True
    ),
    data=st.data(),
)
def test_saving_loses_nothing(tmp_path_factory, binary, words, data):
    numbers = st.floats(allow_nan=False, allow_infinity=False, width=32)
    matrix = data.draw(arrays(np.float32, (len(words), 3), elements=numbers))
    path = tmp_path_factory.getbasetemp() / "round-trip"
    WordVectors(words, matrix).save(path, binary)
    loaded = WordVectors.load(path, binary)
    assert loaded.words == words
    assert np.array_equal(loaded.matrix, matrix)


@both_formats
def test_a_word_with_a_space_is_refused_and_the_old_file_kept(tmp_path, binary):
    SKY.save(tmp_path / "v", binary)
    with pytest.raises(ValueError, match="'ice cream'"):
        WordVectors(["tea", "ice cream"], [[3, 4], [1, 2]]).save(tmp_path / "v", binary)
    assert WordVectors.load(tmp_path / "v", binary).words == SKY.words


@pytest.mark.parametrize(("start", "newline"), [("", "\n"), ("\ufeff", "\r\n"), ("\n", "\n\n")])
def test_odd_words_and_line_ends(tmp_path, start, newline):
    (tmp_path / "v").write_bytes(
        (start + "3 2\n10\xa0km 0.5 1 \n# -1 2e-1\nnan 3 4".replace("\n", newline)).encode()
    )
    loaded = WordVectors.load(tmp_path / "v")
    assert loaded.words == ["10\xa0km", "#", "nan"]
    assert np.allclose(loaded.matrix, [[0.5, 1], [-1, 0.2], [3, 4]])


@pytest.mark.parametrize(
    ("content", "binary", "message"),
    [
        (b"", False, "first line must"),
        (b"a 1 2\n", False, "first line must"),
        (b"2 2\na 1 2\n", False, "promises 2 words, but it holds 1"),
        (b"2 2\na 1 2\nb 1\n", False, "line 3 has 1 values"),
        (b"1 2\na 1 0,5\n", False, "line 2.*0,5"),
        (b"1 1\na \x00\x00\x80?\n", False, "binary=True"),
        (b"2 1\na \x00\x00\x80?\nb \x00", True, "ends after 1 of its 2"),
        (b"1 1\na 0.123456\n", True, "binary=False"),
        (b"2 2\na 0.5 1.0\nb 1.5 2.0\n", True, "decimals"),
    ],
)
def test_a_damaged_file_is_explained(tmp_path, content, binary, message):
    (tmp_path / "v").write_bytes(content)
    with pytest.raises(ValueError, match=message):
        WordVectors.load(tmp_path / "v", binary)
