"""A processor that is too old gets a message. qemu-user stands in for one."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(
    not shutil.which("qemu-x86_64") or platform.machine() != "x86_64", reason="needs qemu-user on x86-64 Linux"
)
COMMAND = Path(sys.executable).with_name("dama-engine")


def python_on(processor, *arguments):
    return subprocess.run(
        ["qemu-x86_64", "-cpu", processor, sys.executable, *arguments], capture_output=True, text=True
    )


@pytest.mark.parametrize("processor", ["qemu64", "Penryn", "Nehalem,-popcnt"])
def test_the_library_raises_an_import_error(processor):
    done = python_on(processor, "-c", "try: import dama_engine.pdn\nexcept ImportError as error: print(error)")
    assert done.returncode == 0
    assert "processor is too old" in done.stdout


@pytest.mark.parametrize("command", [[COMMAND], ["-m", "dama_engine"]], ids=["script", "module"])
def test_the_command_says_one_line(command):
    done = python_on("qemu64", *command, "perft", "3")
    assert done.returncode == 1
    assert done.stderr.startswith("dama-engine: This computer's processor is too old")
    assert done.stderr.count("\n") == 1


def test_the_oldest_processor_with_the_baseline_searches():
    code = "from dama_engine import *; print(Engine().search(Game(), Limit(depth=4)).depth)"
    assert python_on("Nehalem", "-c", code).stdout == "4\n"
