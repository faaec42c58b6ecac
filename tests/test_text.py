"""The wording and tables that every command shares."""

from rulesdsl.common.text import counted, folded, listed, table_lines


def test_columns_line_up_in_any_script():
    rows = [["東京", "1"], ["Zu\u0308rich", "20"], ["Rome"]]
    assert table_lines(rows) == ["東京     1", "Zu\u0308rich  20", "Rome"]
    assert table_lines(rows, left=2, indent=" ") == [" 東京    1", " Zu\u0308rich  20", " Rome"]


def test_counts_and_lists():
    assert listed([counted(1, "city", "cities"), counted(0, "city", "cities"), counted(1200, "row")]) == (
        "1 city, 0 cities and 1,200 rows"
    )


def test_typed_names_match_without_case_or_accents():
    assert folded("KÖLN Straße") == "koln strasse"


def test_letters_that_do_not_decompose_are_folded_too():
    names = "København Łódź Đà Nẵng Gießen Tromsø Diyarbakır Ærø Þórshöfn Sauðárkrókur Ħamrun Œuilly Москва"
    plain = "kobenhavn lodz da nang giessen tromso diyarbakir aero thorshofn saudarkrokur hamrun oeuilly москва"
    assert folded(names) == plain
