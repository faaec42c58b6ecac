"""Three-way merges of a file's text."""

import pytest

from rulesdsl.tools.authoring.editing.merging import MergeConflict, merged

BASE = "a: {x: 1, y: 2}\nb: 2\nc: 3\n"


@pytest.mark.parametrize(
    ("first", "second", "both"),
    [
        (BASE.replace("b: 2", "b: 5"), BASE.replace("c: 3", "c: 6"), "a: {x: 1, y: 2}\nb: 5\nc: 6\n"),
        (BASE.replace("x: 1", "x: 7"), BASE.replace("y: 2", "y: 8"), "a: {x: 7, y: 8}\nb: 2\nc: 3\n"),
        (BASE.replace("b: 2\n", ""), BASE.replace("c: 3", "c: 6"), "a: {x: 1, y: 2}\nc: 6\n"),
        (BASE + "d: 4\n", BASE.replace("c: 3", "c: 6"), "a: {x: 1, y: 2}\nb: 2\nc: 6\nd: 4\n"),
        (BASE + "d: 4\n", "# top\n" + BASE + "d: 4\n", "# top\n" + BASE + "d: 4\n"),
    ],
)
def test_changes_to_different_words_are_both_kept(first, second, both):
    assert merged(BASE, first, second) == merged(BASE, second, first) == both


def test_lines_added_at_one_place_are_both_kept():
    assert merged(BASE, BASE + "d: 4\n", BASE + "e: 5\n") == BASE + "d: 4\ne: 5\n"


@pytest.mark.parametrize("second", [BASE.replace("b: 2", "b: 2.5"), BASE.replace("b: 2\n", "")])
def test_changes_to_the_same_word_conflict(second):
    with pytest.raises(MergeConflict):
        merged(BASE, BASE.replace("b: 2", "b: 21"), second)


def test_a_conflict_can_be_kept_as_a_comment():
    text = merged(BASE, BASE.replace("b: 2", "b: 5"), BASE.replace("b: 2", "b: 6"), comment="mine")
    assert text == "a: {x: 1, y: 2}\n# mine: b: 6\nb: 5\nc: 3\n"
