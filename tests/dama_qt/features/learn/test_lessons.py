import contextlib
import re
from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dama_qt.features.learn.lessons import LessonError, all_lessons, read_lesson, source_texts

SOUND = (files("dama_resources") / "lessons" / "11-men.toml").read_bytes()


def test_the_manual_shows_a_sound_lesson():
    manual = (Path(__file__).parents[4] / "docs" / "lessons.md").read_text(encoding="utf-8")
    assert read_lesson(re.search(r"```toml\n(.*?)```", manual, re.S)[1].encode(), "manual").exercises


def test_every_text_is_offered_for_translation_once():
    texts, exercise = source_texts(), all_lessons()[0].exercises[0]
    assert {all_lessons()[-1].summary, exercise.task, exercise.otherwise, exercise.wrong[0][1]} <= set(texts)
    assert len(texts) == len(set(texts)) and all(text and "\n" not in text for text in texts)


def test_a_file_from_a_windows_editor_reads_alike():
    assert read_lesson(b"\xef\xbb\xbf" + SOUND.replace(b"\n", b"\r\n"), "men") == all_lessons()[0]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"version = 1", b"version = 2", "men: .* 2 .*version"),
        (b'"sideways"', b'"forward"', "an id of its own"),
        (b'["d4-e4"]', b'["d4-d3"]', "men, exercise 2: "),
        (b'["d4-e4"]', b"[3]", r"`int`.*exercise\[1\].lines"),
        (b'["d4-e4"]', b"[]", "every other goal needs some"),
        (b"rings", b"ring", "unknown field `ring`"),
        (b"hint =", b"# hint =", "men, exercise 1: it needs task, hint and done"),
        (b"up, to d4", b"up, to {square}", "needs a square"),
        (b"White", b"Wh\xffte", "utf-8"),
    ],
)
def test_a_fault_is_named_with_its_place(old, new, message):
    with pytest.raises(LessonError, match=message):
        read_lesson(SOUND.replace(old, new, 1), "men")


@settings(max_examples=100)
@given(st.integers(0, len(SOUND)), st.integers(0, 40), st.binary(max_size=4))
def test_damage_raises_nothing_but_a_lesson_error(place, length, patch):
    with contextlib.suppress(LessonError):
        assert read_lesson(SOUND[:place] + patch + SOUND[place + length :], "men").exercises
