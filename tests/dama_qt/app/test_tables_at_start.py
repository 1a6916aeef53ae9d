from dama_engine import Rules, tables
from dama_qt.app.view_commands import MUTED


def test_a_start_gets_the_tables_unasked_even_where_they_were_once_refused(tmp_path, launch, qtbot, monkeypatch):
    earlier = launch()
    earlier.settings.set(MUTED, True)
    earlier.settings.update("tables.wish", lambda _: "no")
    assert "tables.wish" in (tmp_path / "profile" / "settings.json").read_text()
    asked = []
    monkeypatch.setattr(tables, "prepare", lambda *rules: asked.extend(rules))
    workspace = launch()
    with qtbot.assertNotEmitted(workspace.first_start):
        workspace.begin()
    assert workspace.settings.get(MUTED) and not asked
    qtbot.waitUntil(lambda: asked == [Rules.TUDAF, Rules.CASUAL])
