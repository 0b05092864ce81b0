import io
import tracemalloc
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from daresay.core.refusal import Refused
from daresay.decks import ENDINGS, MAX_BYTES
from daresay.decks.limits import MAX_CARDS
from tests.decks.files import cards, read, refusal, workbook


def with_parts(data, parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as new:
        for name, part in ({name: old.read(name) for name in old.namelist()} | parts).items():
            new.writestr(name, part)
    return saved.getvalue()


def test_another_ending_is_refused_by_name():
    assert "“cards.DOCX”" in str(refusal("Hop", "cards.DOCX"))


def test_a_big_file():
    assert "5 MB" in str(refusal(b"a" * (MAX_BYTES + 1)))


@pytest.mark.parametrize("filename", ["a.csv", "a.txt", "a.yaml"])
def test_too_many_cards(filename):
    assert "50,000" in str(refusal("- Hop\n" * (MAX_CARDS + 1), filename))


def test_cards_are_counted_over_the_whole_file():
    half = [f"Hop {n}" for n in range(MAX_CARDS // 2)]
    assert len(read({"truths": half, "dares": half}).cards) == MAX_CARDS
    assert "50,000" in str(refusal({"truths": half, "dares": [*half, "Sit"]}))


@pytest.mark.parametrize("filename", ["a.json", "a.yaml"])
@pytest.mark.parametrize("depth", [21, 100_000])
def test_deep_nesting(filename, depth):
    assert "20 levels" in str(refusal("[" * depth + "]" * depth, filename))


def test_yaml_aliases():
    assert "alias" in str(refusal("a: &a [Hop]\ndares: [*a, *a]", "a.yaml"))


def test_a_workbook_with_a_far_away_cell():
    data = workbook(lambda sheet: sheet.cell(1_048_576, 16_384, "x"), Dares=[["Hop"]])
    assert "2,000,000 cells" in str(refusal(data, "a.xlsx"))


def test_a_far_away_cell_that_is_only_formatted_does_no_harm():
    def format_far_cell(sheet):
        sheet.cell(1_048_576, 16_384).number_format = "0.00"

    assert cards(workbook(format_far_cell, Dares=[["Hop"]]), "a.xlsx") == [("dare", "Hop")]


def test_a_workbook_that_unpacks_hugely():
    data = with_parts(workbook(Dares=[["Hop"]]), {"xl/padding.xml": b" " * (40 << 20)})
    assert "40 MB" in str(refusal(data, "a.xlsx"))


def test_a_workbook_that_repeats_one_huge_text():
    rows = "".join(f'<row r="{n}"><c r="A{n}" t="s"><v>0</v></c></row>' for n in range(1, 100))
    space = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    book = workbook(Dares=[])
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
    types = zipfile.ZipFile(io.BytesIO(book)).read("[Content_Types].xml").decode()
    parts = {
        "[Content_Types].xml": types.replace("</Types>", listed),
        "xl/sharedStrings.xml": f"<sst {space}><si><t>{'a' * 1_000_000}</t></si></sst>",
        "xl/worksheets/sheet1.xml": f"<worksheet {space}><sheetData>{rows}</sheetData></worksheet>",
    }
    assert "40 MB" in str(refusal(with_parts(book, parts), "a.xlsx"))


@pytest.mark.parametrize("part", ["xl/workbook.xml", "xl/styles.xml", "xl/worksheets/sheet1.xml"])
def test_a_damaged_workbook(part):
    assert refusal(with_parts(workbook(Dares=[["Hop"]]), {part: "<a><"}), "a.xlsx").code == "unreadable"


def test_memory_follows_the_size_of_a_file_with_a_wide_header():
    content = "kind,text" + ",x" * 10_000 + "".join(f"\ndare,Hop {n}" for n in range(10_000))
    read("Hop")  # so that libraries are not counted
    tracemalloc.start()
    try:
        assert len(read(content).cards) == 10_000
        assert tracemalloc.get_traced_memory()[1] < 40_000_000
    finally:
        tracemalloc.stop()


PIECES = [*',;\t\n\r|"[]{}:#*-? 1aé\x00', "text", "dare", "question", "answer", "options", "kids", ": ", "- "]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join), st.sampled_from(ENDINGS))
def test_any_file_is_read_or_refused(content, ending):
    with suppress(Refused):
        reading = read(content, f"a{ending}", kind="question")
        assert reading.cards or reading.problems
        for entry in reading.entries:
            assert sum(map(bool, (entry.card, entry.problem, entry.left_out))) == 1
