import csv
import datetime as dt

import numpy as np
import openpyxl
import pandas as pd
import pytest

from claimbook.data.own.limits import LIMITS
from claimbook.data.own.options import TableOptions
from claimbook.data.own.table import read_table
from claimbook.errors import ClaimbookError

CLEAN = """id,income,region,joined,member,outcome
1,52000.5,North,2024-01-15,true,stayed
2,1234.25,South,2023-11-02,false,left
3,48000,North,2022-06-30,true,stayed
4,,Zürich,2021-02-01,false,left
5,700,North,2020-12-25,true,stayed
"""
HEADER, *ROWS = CLEAN.splitlines(keepends=True)
DAYS = [dt.datetime(*day) for day in [(2024, 1, 15), (2023, 11, 2), (2022, 6, 30), (2021, 2, 1), (2020, 12, 25)]]


@pytest.fixture
def read(tmp_path):
    def read(content, target="outcome", **options):
        path = tmp_path / "table.CSV"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(path, target, TableOptions(**options))

    return read


@pytest.fixture
def column(read):
    """A table of one column `x` with these cells, from line 2."""

    def column(*cells, name="x", **options):
        rows = [f'"{cell}",{i % 2},{"ab"[i % 2]}\n' for i, cell in enumerate(cells * (1 if len(cells) > 3 else 2))]
        return read(f"{name},other,outcome\n" + "".join(rows), **options)

    return column


def assert_clean(table):
    assert list(table.frame) == ["income", "region", "joined", "member"]
    np.testing.assert_array_equal(table.frame["income"], [52000.5, 1234.25, 48000, np.nan, 700])
    assert list(table.frame["region"]) == ["North", "South", "North", "Zürich", "North"]
    assert list(table.frame["joined"]) == DAYS
    assert list(table.frame["member"]) == ["true", "false", "true", "false", "true"]
    assert (table.classes, list(table.y), list(table.ids)) == (("left", "stayed"), [1, 0, 1, 0, 1], ["id"])


def told(table):
    return " ".join(note.text for note in table.notes)


SAME = {
    "clean": CLEAN,
    "mark and line ends": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "tabs": CLEAN.replace(",", "\t"),
    "continental": "sep=;\n" + CLEAN.replace(",", ";").replace(".", ",").replace("1234", "1.234"),
    "spaces": CLEAN.replace(",", " , "),
    "title": "Customers by outcome, 2024\nTarget,outcome\n\n" + CLEAN,
    "empty rows and columns": "".join(f",{line},\n,,,,,,,\n" for line in CLEAN.splitlines()),
    "totals and a footnote": CLEAN + "Total,101934.75,,,,stayed\nSource: the register\n",
    "units": HEADER + ",EUR,,date,,\n" + "".join(ROWS),
    "two files joined": HEADER + ROWS[0] + HEADER + "".join(ROWS[1:]),
    "case": CLEAN.replace("outcome", "OUTCOME").replace("700,North", "700,north").replace("stayed", "Stayed.", 1),
    "yes": CLEAN.replace("true", "Yes", 1).replace("false", "FALSE"),
    "accents apart": CLEAN.replace("ü", "u\u0308"),
    "missing": CLEAN.replace("4,,", "4,NA,"),
    "a constant": "".join(f"{line},{'k' if i else 'site'}\n" for i, line in enumerate(CLEAN.splitlines())),
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_the_same_data_reads_the_same(read, content):
    assert_clean(read(content))


def test_notes_name_what_was_left_out(read):
    table = read("A title\n" + CLEAN + "6,1,North,2020-01-01,true,\n7,1,North,2020-01-01,true,odd\nTotal,5,,,,\n")
    assert list(table.frame.index) == [3, 4, 5, 6, 7]
    for words in ("'A title'", "totals: line 10", "no class in 1 row, left out: line 8", "('odd')", "'id' is an id"):
        assert words in told(table)


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def test_excel_and_parquet_read_as_the_csv(read, tmp_path):
    table = read(CLEAN)
    frame = table.frame.assign(member=table.frame["member"] == "true", outcome=table.target, id=range(5))
    frame.assign(tags=[[1]] * 5).reset_index(drop=True).to_parquet(tmp_path / "t.parquet")
    assert_clean(read_table(tmp_path / "t.parquet", "outcome"))
    rows = [[], [None, "Title"], [], *([None, *row] for row in [frame.columns, *frame.astype(object).to_numpy()])]
    path = workbook(tmp_path / "t.xlsx", notes=[["about"]], data=rows)
    assert_clean(sheet := read_table(path, "outcome"))
    assert list(sheet.frame.index) == [5, 6, 7, 8, 9]
    path = workbook(tmp_path / "two.xlsx", old=rows[:-1], new=rows)
    with pytest.raises(ClaimbookError, match=r"'old', 'new'.*`sheet`"):
        read_table(path, "outcome")
    assert_clean(read_table(path, "outcome", TableOptions(sheet="New")))


def test_a_merged_cell_holds_for_all_its_rows(tmp_path):
    book = openpyxl.Workbook()
    for row in [[], ["outcome", "x"], ["a", 1], [None, 2], ["b", 3], [None, 4], [None, 5]]:
        book.active.append([None, *row])
    book.active.merge_cells("B3:B4")
    book.active.merge_cells("B5:B7")
    book.save(tmp_path / "t.xlsx")
    assert list(read_table(tmp_path / "t.xlsx", "outcome").target) == list("aabbb")


def test_dates_as_serial_numbers_are_pointed_out(column):
    assert "format them as dates" in told(column("45306", "45232.5", "44742"))


def test_stored_numbers_are_never_ambiguous(tmp_path):
    frame = pd.DataFrame({"x": [1.234, 5.678, 1.234, 2.345], "outcome": list("abab")})
    frame.to_parquet(tmp_path / "t.parquet")
    frame.to_excel(tmp_path / "t.xlsx", index=False)
    for name in ("t.parquet", "t.xlsx"):
        for options in (TableOptions(), TableOptions(decimal=",")):
            assert list(read_table(tmp_path / name, "outcome", options).frame["x"]) == list(frame["x"])


@pytest.mark.parametrize(
    ("cells", "options", "values", "unit"),
    [
        (("1,234.5", "−2", "1e3", "12,34,567"), {}, [1234.5, -2, 1000, 1234567], None),
        (("1\xa0234,5", "1.234", ",5", "1'000"), {}, [1234.5, 1234, 0.5, 1000], None),
        (("1.234", "5.678"), {"decimal": "."}, [1.234, 5.678], None),
        (("1.234", "5.678"), {"decimal": ","}, [1234, 5678], None),
        (("$1,200.50", "($3)", "-$4", "5"), {}, [1200.5, -3, -4, 5], "$"),
        (("12,5 %", "7%", "0", "-"), {}, [12.5, 7, 0, np.nan], "%"),
        (("1", "-999", "#DIV/0!", "inf", "\uff12"), {"missing": ["-999"]}, [1, np.nan, np.nan, np.nan, 2], None),
        (("007", "012"), {"numbers": ["X"]}, [7, 12], None),
    ],
)
def test_numbers(column, cells, options, values, unit):
    table = column(*cells, **options)
    np.testing.assert_array_equal(table.frame["x"][: len(values)], values)
    assert table.units.get("x") == unit


def test_another_column_settles_the_decimal_mark(read):
    assert list(read("x;y;outcome\n" + "1.234;0,5;a\n2.500;1,5;b\n" * 2).frame["x"][:2]) == [1234, 2500]


@pytest.mark.parametrize(
    ("cells", "options", "first"),
    [
        (("01/02/2024", "31/01/2024"), {}, "2024-02-01"),
        (("1/2/24", "1/31/24"), {}, "2024-01-02"),
        (("01.02.2024", "03.04.2024"), {"day_first": True}, "2024-02-01"),
        (("1st Sept 2024", "March 3, 2024", "04-Jan-24", "2024/5/6"), {}, "2024-09-01"),
        (("1/31/2024 2:05 PM", "2024-01-01T10:00:00.250"), {}, "2024-01-31 14:05"),
        (("2024-01-31T00:30:00+01:00", "2024-06-01 10:00Z"), {}, "2024-01-30 23:30"),
    ],
)
def test_dates(column, cells, options, first):
    assert column(*cells, **options).frame["x"].iloc[0] == pd.Timestamp(first)


@pytest.mark.parametrize(
    ("cells", "options", "levels"),
    [
        (("NA", "EU", "None", "n/a"), {}, ["EU", "NA", "None"]),
        (("NA", "EU", "AS", "EU"), {"missing": ["NA"]}, ["AS", "EU"]),
        (("yes", "no", "NA", "Y", "yes"), {}, ["no", "yes"]),
        (("AA", "Aa", "aa") * 3, {}, ["AA", "Aa", "aa"]),
        (("Red", "red"), {"categories": ["x"]}, ["Red", "red"]),
        (("1", "2", "10", "3+") * 2, {}, ["1", "2", "3+", "10"]),
        (("01234", "90210"), {}, ["01234", "90210"]),
        (("1", "", "1", ""), {}, ["1"]),
    ],
)
def test_categories(column, cells, options, levels):
    assert list(column(*cells, **options).frame["x"].cat.categories) == levels


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (("7", "1.234"), r"'1.234' in column 'x', line 3 .*`decimal`"),
        (("1,5", "1.5"), r"'1.5' .* line 3 has a decimal point, but '1,5' .* line 2"),
        (("1", "2", "about 3", "4"), r"'about 3' in column 'x', line 4 is not a number.*`missing`"),
        (("$1", "€2"), "not in the same unit"),
        (("50%", "0.5"), "not in the same unit"),
        (("1", "1e99"), "too large"),
        (("01/01/2024", "01/02/2024"), r"'01/02/2024' in column 'x', line 3 .*`day_first`"),
        (("13/01/2024", "01/13/2024"), "has the day first, but"),
        (("2024-01-01", "2024-02-30"), r"'2024-02-30' .* line 3 is not a possible date"),
        (("2024-01-01", "2024-01-02", "2024-01-03", "soon"), r"'soon' .* line 5 is not a date"),
    ],
)
def test_an_unclear_cell_is_named(column, cells, message):
    with pytest.raises(ClaimbookError, match=message):
        column(*cells)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        (HEADER, "no rows"),
        (CLEAN.replace("outcome", "outcomes"), "Did you mean 'outcomes'"),
        (CLEAN.replace(",", ":"), "`separator`"),
        (CLEAN.encode("cp1252"), "`encoding`"),
        (CLEAN.encode("utf-16"), "`encoding`"),
        (CLEAN.replace("1234.25", "1234,25"), "Line 3 has 7 cells"),
        (CLEAN.replace("South", '"South'), "Line 3 .* quotation mark"),
        (CLEAN.replace("left", "stayed"), "at least two classes"),
        (CLEAN.replace("left", "NA"), r"'NA' .* line 3 .*`missing`.*`categories`"),
        ("x,outcome\n" + "".join(f"{i % 3},{i % 30}.5\n" for i in range(90)), "30 different numbers.*needs classes"),
        ("x,outcome\n" + "1,a\n1,b\n" * 2, "no column to predict.*constant"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(read, content, message):
    with pytest.raises(ClaimbookError, match=message):
        read(content)


@pytest.mark.parametrize("name", ["t.xlsx", "t.parquet"])
def test_a_damaged_file_is_refused(tmp_path, name):
    (tmp_path / name).write_text("x,outcome\n")
    with pytest.raises(ClaimbookError, match="cannot be read"):
        read_table(tmp_path / name, "outcome")


def test_options_settle_encoding_and_columns(read):
    assert_clean(read(CLEAN.encode("cp1252"), encoding="cp1252"))
    assert_clean(read(CLEAN.replace(",", ":").encode("utf-16"), encoding="utf-16", separator=":"))
    assert list(read(CLEAN, ignore=["Region", "joined"]).frame) == ["income", "member"]
    with pytest.raises(ClaimbookError, match=r"`ignore`.*Did you mean 'region'"):
        read(CLEAN, ignore=["regoin"])


def test_numbered_classes_are_in_order(read):
    assert read("x,outcome\n1,10\n2,2\n3,10.0\n4,2\n").classes == ("2", "10")


def test_ids_text_and_headers(read):
    rows = [f"{i},P{i // 2},{i % 3},T-{i * 7},said {i} things,{i % 5},{i % 7},{'ab'[i % 2]}\n" for i in range(40)]
    table = read(",patientId,store_id,ticket,remark,x,x,outcome\n" + "".join(rows))
    assert (list(table.ids), table.group) == (["column 1", "patientId", "ticket"], "patientId")
    assert list(table.frame) == ["store_id", "x", "x (2)"]
    assert table.frame["store_id"].dtype == "category"
    assert "'remark' is left out as free text" in told(table)
    assert list(table.groups()) == [i // 2 for i in range(40)]


def test_names_stay_text(tmp_path):
    names = ["$x^2$", "<script>alert(1)</script>", "{{< include a >}}", 'say "hi"', "a[0]", "Возраст", "=1+1", "m²"]
    with (tmp_path / "t.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerow(names)
        csv.writer(file).writerows([names[(i + j + 1) % 8] for j in range(8)][::-1] for i in range(16))
    table = read_table(tmp_path / "t.csv", names[2])
    assert list(table.frame) == names[:2] + names[3:]
    assert set(table.classes) == set(table.frame["a[0]"]) == set(names)


@pytest.mark.parametrize("limit", ["bytes", "rows", "columns", "cells", "classes"])
def test_limits(read, monkeypatch, limit):
    monkeypatch.setitem(LIMITS, limit, 1)
    with pytest.raises(ClaimbookError, match=f"limit of 1 {limit}"):
        read(CLEAN)


def test_a_long_file_is_refused_before_its_end(read, monkeypatch):
    monkeypatch.setitem(LIMITS, "rows", 50)
    with pytest.raises(ClaimbookError, match="limit of 50 rows"):
        read((CLEAN * 2000).encode() + b"\xff")


def test_a_stray_cell_far_away_is_refused_before_loading(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["ZZ100000"] = "outcome", 1
    book.save(tmp_path / "t.xlsx")
    with pytest.raises(ClaimbookError, match="stray cells"):
        read_table(tmp_path / "t.xlsx", "outcome")


def test_a_curly_apostrophe_makes_no_second_category(column):
    assert column("Master's", "Master’s", "Master's", "PhD", "PhD", "PhD").frame["x"].nunique() == 2
