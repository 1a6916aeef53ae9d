import re
from pathlib import Path

import dama_engine

ROOT = Path(__file__).parents[1]


def test_the_example_prints_what_the_readme_says(capsys):
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    code, printed = re.search(r"```python\n(.*?)```\s*```text\n(.*?)```", readme, re.DOTALL).groups()
    exec(code, {})
    assert capsys.readouterr().out == printed


def test_every_public_name_is_documented():
    page = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
    assert [name for name in dama_engine.__all__ if f"`{name}" not in page] == []
