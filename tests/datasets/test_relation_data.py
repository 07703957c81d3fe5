import pytest

from helpers import datasets
from helpers.datasets.news import headline_and_text


def test_a_story_becomes_plain_prose():
    wire = "ACME &lt;ACM> BUYS\n  Acme Inc &lt;ACM.T> bought\n  &lt;Zeta Co>.\n      It paid.\n  \n"
    assert headline_and_text(wire) == ("ACME BUYS", "Acme Inc bought Zeta Co.\n\nIt paid.")


def test_the_stored_offsets_mark_whole_names_and_the_splits_share_no_story():
    train, test = (datasets.labelled_relations("reuters", split)[0] for split in ("train", "test"))
    assert len(train + test) == 317
    assert not {pair.text for pair in train} & {pair.text for pair in test}
    for text, *mentions in train + test:
        for start, end, _ in mentions:
            assert text[start].isupper()
            assert not (text[start - 1 : start] + text[end : end + 1]).isalpha()


def test_an_unknown_category_lists_the_known():
    with pytest.raises(ValueError, match="acq, alum"):
        datasets.reuters("sport")


def test_semeval_format(tmp_path):
    path = tmp_path / "pairs.txt"
    path.write_bytes(b'1\t"A <e1>cup</e1> of "<e2>hot tea</e2>"."\r\nOther\r\nComment:\r\n\r\n')
    [(text, first, second)], labels = datasets.read_semeval(path)
    assert (text[first.start : first.end], text[second.start : second.end]) == ("cup", "hot tea")
    assert labels == ["none"]
    path.write_text('1\t"No marks."\nOther\n')
    with pytest.raises(ValueError, match="line 1"):
        datasets.read_semeval(path)
