import re
from pathlib import Path

import pytest

import dama_engine

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_examples_print_what_the_page_says(capsys, page):
    examples = re.findall(r"```python\n(.*?)```\s*```text\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert examples
    for code, printed in examples:
        exec(code, {})
        assert capsys.readouterr().out == printed


def test_every_public_name_is_documented():
    page = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
    assert [name for name in dama_engine.__all__ if f"`{name}" not in page] == []
