import pytest

from dama_engine._weights import shipped_weights
from training.__main__ import main
from training.layout import untrained_weights


@pytest.fixture
def begin(tmp_path, monkeypatch):
    def begin(weights=None):
        start = tmp_path / "start.bin"
        start.write_bytes(weights or b"")
        options = ["--start", str(start)] if weights else []
        monkeypatch.setattr("sys.argv", ["training", str(tmp_path / "run"), "--generations", "0", *options])
        main()
        return (tmp_path / "run" / "0" / "network.bin").read_bytes()

    return begin


def test_a_run_keeps_the_network_that_it_began_with(begin, capsys):
    assert begin(shipped_weights()) == begin(shipped_weights()) == begin() == shipped_weights()
    with pytest.raises(SystemExit):
        begin(untrained_weights())
    assert "began with another network" in capsys.readouterr().err


@pytest.mark.parametrize("weights", [b"text", shipped_weights()[:-1]], ids=["no weights", "cut short"])
def test_a_bad_start_is_refused(begin, tmp_path, weights):
    with pytest.raises(SystemExit):
        begin(weights)
    assert not (tmp_path / "run").exists()
