import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.tokenize import NLTKWordTokenizer

from helpers import datasets, metrics, text

PIECES = [*"aAn't’ .,-:/@1\n()“”\u0301\u200d北🙂", "www.", "http://", "Mr", "no", "can", "not", ".com"]
awkward_text = st.text() | st.lists(st.sampled_from(PIECES)).map("".join)


@pytest.mark.parametrize(
    ("string", "expected"),
    [
        ("“We left early.” Nobody minded.", "“ We left early . ” Nobody minded ."),
        ("‘Stop!’ (It did.) Good", "‘ Stop ! ’ ( It did . ) Good"),
        ("She's\there and they're\nlate, so don't\r\nwait", "She 's here and they 're late , so do n't wait"),
        ("I’m sure it isn’t; WE'LL SEE", "I ’m sure it is n’t ; WE 'LL SEE"),
        ("shouldn't've", "should n't 've"),
        ("The bridge—an old one—held.", "The bridge — an old one — held ."),
        ("pages 3–5 -- or so…", "pages 3 – 5 -- or so …"),
        (
            "See https://example.org/a/b?x=1, or mail help@example.org.",
            "See https://example.org/a/b?x=1 , or mail help@example.org .",
        ),
        ("(www.example.org/a_(b)).", "( www.example.org/a_(b) ) ."),
        ('He wrote "yes" (then "no").', 'He wrote " yes " ( then " no " ) .'),
        ("किताब अच्छी है cafe\u0301 a 2", "किताब अच्छी है cafe\u0301 a 2"),
        ("مَرْحَبًا، می\u200cخواهم", "مَرْحَبًا ، می\u200cخواهم"),
        ("北京。👩‍🔬👍🏽🇳🇿", "北 京 。 👩‍🔬 👍🏽 🇳🇿"),
        ("I can't, won't and cannot go at six o'clock.", "I ca n't , wo n't and can not go at six o'clock ."),
        ("The dog's bowl is by the cats' toys.", "The dog 's bowl is by the cats ' toys ."),
        (
            "$1,250.50 at 9:30 on 1/2/2020, the 3rd in the 1990s",
            "$ 1,250.50 at 9:30 on 1/2/2020 , the 3rd in the 1990s",
        ),
        (
            "Dr. J. Lee of the U.S. took no. 12, e.g. today. He said no.",
            "Dr. J. Lee of the U.S. took no. 12 , e.g. today . He said no .",
        ),
        ("a well-known e-mail", "a well - known e-mail"),
        ("im Haus dont il parle", "im Haus dont il parle"),
        (" \n", ""),
    ],
)
def test_worked_examples(string, expected):
    assert text.tokenise(string) == expected.split()


@given(awkward_text)
def test_only_white_space_is_left_out(string):
    tokens = text.tokenise(string)
    assert "".join(tokens) == "".join(string.split())
    assert [string[start:end] for start, end in text.locate(tokens, string)] == tokens
    assert [token for token, _ in text.token_rules(string)] == tokens


def test_agrees_with_nltk_where_the_conventions_do():
    sentences = [
        raw for raw, _ in datasets.gold_tokens("treebank", "dev") if not set(raw[:-1]) & set('-"./&')
    ]
    agreeing = [text.tokenise(s) == NLTKWordTokenizer().tokenize(s) for s in sentences]
    assert len(agreeing) > 50
    assert sum(agreeing) / len(agreeing) > 0.97


def test_finds_the_gold_tokens():
    gold = datasets.gold_tokens("treebank", "dev")
    spans = [text.locate(tokens, raw) for raw, tokens in gold]
    assert metrics.span_f1(spans, [text.locate(text.tokenise(raw), raw) for raw, _ in gold]).recall > 0.97


@pytest.mark.parametrize(
    "unit", ["a", "a.", "1.", "1", "a-", "a@", "www.(", " ", "'", "Mr. ", "1a", "\u0301"]
)
def test_a_very_long_line(unit):
    assert "".join(text.tokenise(unit * 50_000)) == unit.strip() * 50_000


def test_errors_name_the_cause():
    with pytest.raises(TypeError, match="must be a string, not list"):
        text.tokenise(["a"])
    with pytest.raises(ValueError, match="'b' is not in the text"):
        text.locate(["a", "b"], "b a")
