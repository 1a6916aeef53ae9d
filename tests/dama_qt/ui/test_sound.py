import array
import sys
import wave
from importlib.resources import files
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject, qWarning

from dama_qt.ui.sound import Sound, Sounds

MODULE = "PySide6.QtMultimedia"


@pytest.fixture
def audio(monkeypatch):
    """Stands in for QtMultimedia, and records what is asked of it."""
    record = SimpleNamespace(has_speaker=True, listed=0, played=[])

    class Effect(QObject):
        def setSource(self, url):
            self.path = Path(url.toLocalFile())

        def play(self):
            assert self.path.is_file()
            record.played.append(self.path.stem)

        def stop(self):
            pass

    def default_output():
        record.listed += 1
        if not record.has_speaker:
            qWarning("no sound server")
        return SimpleNamespace(isNull=lambda: not record.has_speaker)

    devices = SimpleNamespace(defaultAudioOutput=default_output)
    monkeypatch.setitem(sys.modules, MODULE, SimpleNamespace(QSoundEffect=Effect, QMediaDevices=devices))
    return record


def loaded(qtbot):
    sounds = Sounds()
    qtbot.waitUntil(lambda: sounds.is_loaded)
    return sounds


def test_audio_is_untouched_until_unmuted(qtbot, audio):
    sounds = Sounds()
    sounds.muted = True
    sounds.play(Sound.STEP)
    loaded(qtbot)
    assert (audio.listed, sounds.is_loaded) == (1, False)  # Only the second, unmuted one has looked.

    sounds.muted = False
    qtbot.waitUntil(lambda: sounds.is_loaded)
    for sound in Sound:
        sounds.play(sound)
    sounds.muted = True
    sounds.play(Sound.STEP)
    assert audio.played == [sound.value for sound in Sound]


def test_no_speaker_means_silence_and_no_warning(qtbot, qtlog, audio):
    audio.has_speaker = False
    loaded(qtbot).play(Sound.STEP)
    assert (audio.played, qtlog.records) == ([], [])


@pytest.mark.qt_log_ignore("still heard", extend=True)
def test_warnings_are_heard_again_after_loading(qtbot, qtlog, audio):
    loaded(qtbot)
    qWarning("still heard")
    assert [record.message for record in qtlog.records] == ["still heard"]


def test_a_missing_library_means_silence(qtbot, monkeypatch):
    monkeypatch.setitem(sys.modules, MODULE, None)
    sounds = loaded(qtbot)
    sounds.play(Sound.STEP)
    assert sounds.is_loaded


@pytest.mark.parametrize("sound", Sound)
def test_each_sound_is_short_quiet_and_free_of_clicks(sound):
    with wave.open(str(files("dama_resources") / "sounds" / f"{sound.value}.wav")) as file:
        samples = array.array("h", file.readframes(file.getnframes()))
        assert len(samples) < file.getframerate()
    assert 3000 < max(map(abs, samples)) < 16384
    assert abs(samples[0]) + abs(samples[-1]) < 50
