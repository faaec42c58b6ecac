import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesdsl.compiler.loader.documents import read_document
from rulesdsl.compiler.loader.scalars import offsets
from tests.source.helpers import clean


@pytest.mark.parametrize(
    "scalar",
    [
        "at the end, score five",
        "at the\n      end,\n\n    score five  # five",
        "'at ''the'' end,\n    score five'",
        '"at \\"the\\" \\u00e9\\x41\\t\\U0001F600 end,\\n sc\\\n    \\ \\\\ score five"',
        ">  # score\n    at the 😀 end,\n      score\n\n    five\n\n",
        "|+\n    at the end,\n    score five\n\n",
        "&score !!str at the end,\n    score five",
        "\n    at\u00a0the end, score five",
        "“at the end, score five”",
    ],
)
def test_words_are_found_in_the_file_whatever_the_style(tmp_path, scalar):
    text = f"# é😀\nrules:\n  mine: {scalar}\n"
    (tmp_path / "game").mkdir()
    (tmp_path / "game/rules.yaml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    sentence = next(each for each in clean(tmp_path).sentences if each.name == "mine")
    assert len(sentence.offsets) == len(sentence.text) + 1
    for word in ("at", "end,", "score", "five"):
        at = sentence.text.index(word)
        start = text.index(word, text.index("at"))
        assert sentence.span(at, at + len(word))[1:] == (start, start + len(word))


def test_an_alias_points_at_the_text_that_it_repeats(tmp_path):
    game = clean(tmp_path, rules="rules:\n  a: &same at the end, score 1\n  b: *same\n")
    sentence = next(each for each in game.sentences if each.name == "b")
    assert (sentence.span().source.position(sentence.span().start), sentence.name_span.line) == ((2, 12), 3)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.text("ab \n'\"\\#:é😀\t", min_size=1, max_size=40), st.sampled_from([None, "'", '"', "|", ">"]))
def test_each_letter_is_where_an_emitter_put_it(tmp_path_factory, text, style):
    path = tmp_path_factory.getbasetemp() / "offsets.yaml"
    written = yaml.safe_dump({"rules": {"k": f"a{text}b"}}, default_style=style, width=12)
    path.write_text(written, encoding="utf-8")
    node = read_document(path, "rules", []).root.get("rules").get("k")
    places = offsets(node)
    assert node.value == f"a{text}b"
    assert list(places) == sorted(places)
    in_file = [at for at in range(node.start, node.end) if written[at] in "ab"]
    assert [places[at] for at, char in enumerate(node.value) if char in "ab"] == in_file


def test_allowances_come_from_comments_and_the_game(tmp_path):
    board = """\
        add:
          - {name: A}  # allow: one, two (as printed)
          # allow: three

          # about B
          - {name: "B # allow: no"}
        """
    game = clean(tmp_path, settings="allow: [Four]", map=board)
    assert [(each.code, each.line) for each in game.allowances] == [
        ("four", None),
        ("one", 2),
        ("two", 2),
        ("three", 6),
    ]
    span = game.allowances[2].span
    assert span.source.text[span.start : span.end] == "two"
