from itertools import combinations

import numpy as np
import pytest

from helpers import plots

POINTS = np.random.default_rng(0).normal(size=(200, 2))


def test_crowded_labels_are_dropped_and_the_rest_sit_clear_beside_their_points():
    picture = plots.word_map(POINTS, [f"word{i}" for i in range(200)], "Map", ["a", "b"] * 100)
    picture._repr_png_()
    ax = picture.axes[0]
    boxes = {int(text.get_text()[4:]): text.get_window_extent() for text in ax.texts}
    assert 50 < len(boxes) < 200
    assert not any(a.overlaps(b) for a, b in combinations(boxes.values(), 2))
    pixels = ax.transData.transform(POINTS)
    for i, box in boxes.items():
        assert box.padded(8).contains(*pixels[i])
        assert not box.count_contains(pixels)


@pytest.mark.parametrize("words", [[], ["naïve"], ["北京", r"$5_and_$6\frac"]])
def test_a_few_words_are_all_shown_as_written_even_at_one_point(words):
    picture = plots.word_map([[0, 0]] * len(words), words, "Map", words)
    assert picture._repr_png_().startswith(b"\x89PNG")
    assert [text.get_text() for text in picture.axes[0].texts] == words


def test_groups_differ_in_colour_and_marker_and_match_across_panels():
    picture = plots.scatters({"one": POINTS, "two": -POINTS}, np.arange(200) % 8, "Both")
    first, second = (
        [(c.get_facecolor().tobytes(), c.get_paths()[0].vertices.tobytes()) for c in ax.collections]
        for ax in picture.axes
    )
    assert first == second
    assert len(set(first)) == 8
    assert [len(set(looks)) for looks in zip(*first[:6])] == [6, 6]
    assert (picture.axes[1].collections[3].get_offsets() == -POINTS[3::8]).all()
    assert [text.get_text() for text in picture.legends[0].texts] == list("01234567")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: plots.word_map(np.zeros((1, 3)), ["a"], "Map"), "two columns"),
        (lambda: plots.word_map([[0, np.nan]], ["a"], "Map"), "NaN"),
        (lambda: plots.word_map(POINTS, ["a"], "Map"), "words has 1"),
        (lambda: plots.scatters({"a": POINTS}, ["a"]), "groups has 1"),
        (lambda: plots.scatters({"a": POINTS}, range(200)), "at most 36 groups"),
        (lambda: plots.scatters({}), "empty"),
    ],
)
def test_bad_input_is_explained(call, message):
    with pytest.raises(ValueError, match=message):
        call()
