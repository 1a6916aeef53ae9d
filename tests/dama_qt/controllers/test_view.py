from dama_qt.appearance import THEME
from dama_qt.controllers.view import MUTED
from dama_qt.storage.settings import Settings
from dama_qt.theme import DARK


def test_theme_and_mute_take_effect_and_are_kept(user, qapp):
    user.window.view.themes.actions()[2].trigger()
    user.press("M")
    assert qapp.palette().window().color().name() == DARK.window
    assert not user.workspace.sounds.muted
    stored = Settings(user.workspace.profile / "settings.json")
    assert (stored.get(THEME), stored.get(MUTED)) == ("dark", False)


def test_the_guide_opens(user):
    user.press("F1")
    assert type(user.dialog()).__name__ == "GuideDialog"
