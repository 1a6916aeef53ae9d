import os
import socket
import stat
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from dama_qt.app import instance
from dama_qt.app.instance import MAX_BYTES, Instance, StartRequest, address

unix = pytest.mark.skipif(sys.platform == "win32", reason="about the socket files of Linux and macOS")


@pytest.fixture
def first(qapp, tmp_path):
    with closing(Instance(tmp_path / "profile")) as first:
        assert not first.hand_over(StartRequest()) and first.is_first
        first.requests = []
        first.asked.connect(first.requests.append)
        yield first


def start_again(profile, request):
    with closing(Instance(profile)) as second:
        return second.hand_over(request)


@pytest.mark.qt_log_ignore("does not support raise", extend=True)
def test_a_second_start_opens_its_file_in_the_first(qtbot, first, user, tmp_path, monkeypatch):
    first.asked.connect(user.dama.handle_second_start)
    first.listen()
    (tmp_path / "açılış لعبة.pdn").write_text("1. c3-c4 *")
    monkeypatch.chdir(tmp_path)
    assert start_again(Path("profile"), StartRequest(Path("açılış لعبة.pdn")))
    qtbot.waitUntil(lambda: "açılış لعبة.pdn" in user.window.windowTitle())
    user.window.showMinimized()
    assert start_again(Path("profile"), StartRequest())
    assert not user.window.isMinimized() and user.page.document().record.end.game.plies == 1


def test_another_profile_runs_apart(first, tmp_path):
    first.listen()
    assert not start_again(tmp_path / "other", StartRequest()) and not first.requests


def test_a_first_that_does_not_answer_does_not_keep_the_player_out(first, tmp_path, monkeypatch):
    monkeypatch.setattr(instance, "PATIENCE_MS", 50)
    assert not start_again(tmp_path / "profile", StartRequest())
    with closing(QLocalServer()) as frozen:
        assert frozen.listen(address(tmp_path / "profile"))
        assert not start_again(tmp_path / "profile", StartRequest())
        assert frozen.hasPendingConnections()


@unix
def test_a_stale_socket_is_replaced_by_one_for_this_user_alone(first, tmp_path):
    with socket.socket(socket.AF_UNIX) as stale:
        stale.bind(path := address(tmp_path / "profile"))
    first.listen()
    assert stat.S_IMODE(Path(path).stat().st_mode) & 0o077 == 0
    assert start_again(tmp_path / "profile", StartRequest(language="tr"))
    assert first.requests == [StartRequest(language="tr")]
    first.close()
    assert not os.path.lexists(path)


@pytest.mark.parametrize("message", [b"x" * MAX_BYTES, b'[2, "", "", ""]\n', b'[1, "a\\u0000", "", ""]\n'], ids=len)
def test_a_bad_message_is_refused(qtbot, first, tmp_path, message):
    first.listen()
    with closing(QLocalSocket()) as client:
        client.connectToServer(address(tmp_path / "profile"))
        assert client.waitForConnected()
        client.write(message)
        qtbot.waitUntil(client.canReadLine)
        assert client.readAll().data() == b"no\n" and not first.requests


@unix
def test_the_socket_is_in_the_runtime_folder_if_it_fits_and_never_follows_tmpdir(tmp_path, monkeypatch):
    monkeypatch.delenv("XDG_RUNTIME_DIR", raising=False)
    usual = address(tmp_path)
    (long := tmp_path / ("ş" * 40)).mkdir()
    with tempfile.TemporaryDirectory(dir="/tmp") as short:
        monkeypatch.setenv("TMPDIR", short)
        for unfit in "", ".", long, f"{short}/missing":
            monkeypatch.setenv("XDG_RUNTIME_DIR", str(unfit))
            assert address(tmp_path) == usual
        monkeypatch.setenv("XDG_RUNTIME_DIR", short)
        assert address(tmp_path) == f"{short}/{Path(usual).name}"


@unix
def test_a_failure_to_listen_is_reported(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(instance, "address", lambda _: str(tmp_path / "missing" / "socket"))
    with closing(Instance(tmp_path)) as deaf, qtbot.waitSignal(deaf.failed) as failure:
        deaf.hand_over(StartRequest())
        deaf.listen()
    assert "cannot listen" in str(failure.args[0])


@given(st.text(st.characters(exclude_characters="\0", exclude_categories=["Cs"]), min_size=1), st.binary(max_size=30))
def test_any_name_survives_and_noise_is_no_request(name, noise):
    assert StartRequest.decode(StartRequest(Path(name)).encode()).file == Path(name).absolute()
    assert StartRequest.decode(noise) is None
