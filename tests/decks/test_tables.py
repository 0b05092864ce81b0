import datetime

import pytest

from tests.decks.files import cards, left_out, problems, read, rows, shape, workbook

TWO = [("truth", "Who’s naïve?"), ("dare", "Pay £5")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac_roman"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_csv_as_spreadsheets_save_it(encoding, separator):
    content = "Our game,,\r\n,,\r\n KIND ,Notes, Text\r\nTruth,x,Who’s naïve?\r\n,,\r\ndare,, Pay £5 \r\n"
    data = content.replace(",", separator).encode(encoding)
    assert cards(data, "DECK.CSV") == TWO
    assert rows(read(data)) == [4, 6]


@pytest.mark.parametrize(
    "content",
    [
        "sep=;\nkind;text\ntruth;Who’s naïve?\ndare;Pay £5",
        '"kind,text"\n"truth,Who’s naïve?"\n"dare,Pay £5"',
        "Truths,Dares\nWho’s naïve?,\n,Pay £5",
        "Truth,Dare\nWho’s naïve?,Pay £5",
        "Truths\nWho’s naïve?\nDares\nPay £5",
        "Truths,\ntext,notes\nWho’s naïve?,x\nDares,\nPay £5,y",
        "Questions\nCategory,Question\nTruth,Who’s naïve?\nDare,Pay £5",
        "kind,text\ntruth,Who’s naïve?\nkind,text\ndare,Pay £5",
    ],
)
def test_other_layouts(content):
    assert cards(content) == TWO


@pytest.mark.parametrize(
    "content",
    ['"Hop, then sit"\nName - a fish', "Hop, then sit\nName - a fish", "text\nHop, then sit\nName - a fish"],
)
def test_one_column_keeps_its_commas(content):
    assert cards(content, kind="dare") == [("dare", "Hop, then sit"), ("dare", "Name - a fish")]


def test_a_row_is_numbered_as_in_the_spreadsheet():
    assert rows(read('kind,text\ndare,"Hop\nand sit"\ndare,Sing')) == [2, 3]


@pytest.mark.parametrize("content", ["Hop on one leg,kids\nSing a song,party", "1,Hop,5\n2,Sing,9"])
def test_columns_with_no_header_are_asked_about_and_keep_their_first_row(content):
    [(numbers, message)] = problems(read(content, kind="dare"))
    assert numbers == [1, 2]
    assert "Say what each column is" in message


def test_an_open_quote_spoils_only_its_own_row():
    reading = read('kind,text\ndare,"Hop\ndare,Sing\ndare,"Say "moo" twice"\ndare,Sit')
    assert rows(reading) == [3, 5]
    assert [numbers for numbers, _ in problems(reading)] == [[2], [4]]


@pytest.mark.parametrize("text", ["Canta una canción para los niños", "Grüße alle Gäste"])
def test_a_file_from_excel_for_mac(text):
    assert cards(f"kind,text\rdare,{text}\r".encode("mac_roman")) == [("dare", text)]


def test_markup_in_a_cell_is_not_played_as_text():
    assert cards(*shape("line-breaks-as-markup.csv"), "text", "answer") == [
        ("Which two colours make green?", "Blue\nYellow"),
        ("What is half of ten?", "5"),
    ]
    assert cards({"dares": ["<p><i>Hop</i><BR />now</p>"]}) == [("dare", "Hop\nnow")]


def test_spaces_and_entities_from_a_web_page():
    assert cards("dare\nHop\xa0and\xa0sit\nR&amp;B, Q&A&nbsp;") == [
        ("dare", "Hop and sit"),
        ("dare", "R&B, Q&A"),
    ]


def test_names_may_be_run_together():
    assert cards("PREGUNTA,RESPUESTACORRECTA\n¿Mu?,Vaca", "a.csv", "answer") == [("Vaca",)]


def test_markup_that_is_meant_stays():
    assert cards("question,answer\nIs 1 <b or 2> b?,<br>", "a.csv", "text", "answer") == [
        ("Is 1 <b or 2> b?", "<br>")
    ]
    assert cards({"dares": ["Say <br> aloud"]}, as_typed=True) == [("dare", "Say <br> aloud")]


def test_a_header_in_any_language_is_known_by_the_numbers_below_it():
    content = "Numéro de question,Énoncé\n1,Saute\n2,Chante"
    assert len(cards(content, kind="dare", columns=["-", "text"])) == 2


def test_tsv_need_not_be_quoted():
    assert cards('kind\ttext\ndare\t"Moo" loudly', "a.tsv") == [("dare", '"Moo" loudly')]


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (1066, "General", "1066"),
        (0.1 + 0.2, "General", "0.3"),
        ("007", "General", "007"),
        (7, "000", "007"),
        (3.1, "0.00", "3.10"),
        (2.5, "0", "3"),
        (-2.5, "0", "-3"),
        (1.005, "0.00", "1.01"),
        (4.5, '"£"#,##0.00', "4.5"),
        (0.22, "0%", "22%"),
        (1100, "#,##0", "1,100"),
        (True, "General", "TRUE"),
        (datetime.datetime(1969, 7, 20), "dd/mm/yyyy", "1969-07-20"),
        (datetime.time(12, 30), "h:mm", "12:30"),
    ],
)
def test_a_workbook_answer_reads_as_it_is_shown(value, number_format, shown):
    def set_format(sheet):
        sheet["B2"].number_format = number_format

    data = workbook(set_format, Sheet=[["Question", "Answer"], ["What?", value]])
    assert cards(data, "a.xlsx", "answer") == [(shown,)]


def test_a_sheet_name_is_a_heading():
    data = workbook(
        Instructions=[["Write a card a row."]],
        Truths=[["Who’s naïve?"]],
        Dares=[[], [None, "Text"], [None, "Pay £5"]],
    )
    assert cards(data, "a.xlsx") == TWO
    assert rows(read(data, "a.xlsx")) == [1, 3]
    assert "for notes" in left_out(read(data, "a.xlsx"))["Write a card a row."]


def test_a_problem_names_its_sheet():
    [problem] = read(workbook(Dares=[["Hop"]], Scores=[["Ann", 3]]), "a.xlsx").problems
    assert (problem.sheet, problem.rows) == ("Scores", [1])


def test_a_merged_cell_belongs_to_each_of_its_rows():
    data = workbook(
        lambda sheet: sheet.merge_cells("A2:A3"), Sheet=[["kind", "text"], ["dare", "Hop"], [None, "Sit"]]
    )
    assert cards(data, "a.xlsx") == [("dare", "Hop"), ("dare", "Sit")]


def test_a_row_of_numbers_is_a_card_if_it_is_whole():
    assert cards("Question,Answer\n144,12", "a.csv", "text", "answer") == [("144", "12")]
