import io
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from daresay.core.refusal import Refused
from daresay.decks import ENDINGS, MAX_BYTES, MAX_CARDS
from daresay.decks.limits import MAX_UNPACKED_BYTES
from tests.decks.files import cards, read, refusal, workbook


def with_parts(data, parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as new:
        for name, part in ({name: old.read(name) for name in old.namelist()} | parts).items():
            new.writestr(name, part)
    return saved.getvalue()


def test_another_ending_is_refused_by_name():
    assert "“.docx”" in refusal("Hop", "cards.DOCX").message


def test_a_big_file():
    assert "5 MB" in refusal(b"a" * (MAX_BYTES + 1)).message


@pytest.mark.parametrize("filename", ["a.csv", "a.txt", "a.yaml"])
def test_too_many_cards(filename):
    assert "50,000" in refusal("- Hop\n" * (MAX_CARDS + 1), filename).message


def test_cards_are_counted_over_the_whole_file():
    half = ["Hop"] * (MAX_CARDS // 2)
    assert len(read({"truths": half, "dares": half}).cards) == MAX_CARDS
    assert "50,000" in refusal({"truths": half, "dares": [*half, "Sit"]}).message


@pytest.mark.parametrize("filename", ["a.json", "a.yaml"])
@pytest.mark.parametrize("depth", [21, 100_000])
def test_deep_nesting(filename, depth):
    assert "20 levels" in refusal("[" * depth + "]" * depth, filename).message


def test_yaml_aliases():
    assert "alias" in refusal("a: &a [Hop]\ndares: [*a, *a]", "a.yaml").message


def test_a_workbook_with_a_far_away_cell():
    data = workbook(lambda sheet: sheet.cell(1_048_576, 16_384, "x"), Dares=[["Hop"]])
    assert "2,000,000 cells" in refusal(data, "a.xlsx").message


def test_a_far_away_cell_that_is_only_formatted_does_no_harm():
    def format_far_cell(sheet):
        sheet.cell(1_048_576, 16_384).number_format = "0.00"

    assert cards(workbook(format_far_cell, Dares=[["Hop"]]), "a.xlsx") == [("dare", "Hop")]


def test_a_workbook_that_unpacks_hugely():
    data = with_parts(workbook(Dares=[["Hop"]]), {"xl/padding.xml": b" " * MAX_UNPACKED_BYTES})
    assert "40 MB" in refusal(data, "a.xlsx").message


def test_a_workbook_that_repeats_one_huge_text():
    rows = "".join(f'<row r="{n}"><c r="A{n}" t="s"><v>0</v></c></row>' for n in range(1, 100))
    parts = {
        "xl/sharedStrings.xml": f"<sst><si><t>{'a' * 1_000_000}</t></si></sst>",
        "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
    }
    assert "40 MB" in refusal(with_parts(workbook(Dares=[]), parts), "a.xlsx").message


@pytest.mark.parametrize("part", ["xl/workbook.xml", "xl/styles.xml", "xl/worksheets/sheet1.xml"])
def test_a_damaged_workbook(part):
    assert refusal(with_parts(workbook(Dares=[["Hop"]]), {part: "<a><"}), "a.xlsx").code == "unreadable"


PIECES = [*',;\t\n\r|"[]{}:#*-? 1aé\x00', "text", "dare", "question", "answer", "options", "kids", ": ", "- "]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join), st.sampled_from(ENDINGS))
def test_any_file_is_read_or_refused(content, ending):
    with suppress(Refused):
        read(content, f"a{ending}", kind="question")
