import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dama_engine.pdn.dates import standard_date

TWELFTH = (
    "2024.03.12|2024-03-12|2024/3/12|20240312|12.03.2024|12/3/2024|12-03-2024|12.03.24|12. 03. 2024|12 03 2024"
    "|12 Mart 2024|12 MART 2024 Salı|Tuesday, March 12th, 2024|12th of March 2024|12-Mar-24|Mar. 12, 2024|2024 Mart 12"
    "|12-14 Mart 2024|12-14.03.2024|12.03.2024 21:10|2024-03-12T21:10:00Z|١٢.٠٣.٢٠٢٤|١٢\u200f/٣\u200f/٢٠٢٤"
    "|12 مارس 2024|الثلاثاء ١٢ آذار ٢٠٢٤م"
)


@pytest.mark.parametrize("text", TWELFTH.split("|"))
def test_spellings_of_one_day(text):
    assert standard_date(text) == "2024.03.12"


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("2024", "2024.??.??"),
        ("2024.??.??", "2024.??.??"),
        ("????.??.??", "????.??.??"),
        ("ARALIK 1998", "1998.12.??"),
        ("1 NİSAN 98", "1998.04.01"),
        ("5 تشرين الثاني 2020", "2020.11.05"),
        ("12 Mart", "????.03.12"),
        ("3/25/2024", "2024.03.25"),
        ("31.02.2024", None),
        ("2024.13.01", None),
        ("Bahar 2024", None),
        ("1-0", None),
        ("", None),
    ],
)
def test_other_dates(text, date):
    assert standard_date(text) == date


@given(
    st.dates(datetime.date(1969, 1, 1), datetime.date(2068, 1, 1)),
    st.sampled_from(["%d.%m.%y", "%d/%m/%Y", "%Y-%m-%d"]),
)
def test_any_day_is_read_back(day, form):
    assert standard_date(day.strftime(form)) == day.strftime("%Y.%m.%d")
