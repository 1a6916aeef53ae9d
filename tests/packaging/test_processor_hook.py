import platform
import shutil
import subprocess
import sys

import pytest

from shipping.project import PACKAGING

START_AS_THE_BUNDLE_DOES = """
import runpy, sys, PyInstaller
sys._MEIPASS, folder = ".", PyInstaller.__path__[0]
sys.path.append(folder + "/fake-modules")
for script in (sys.argv.pop(1), folder + "/hooks/rthooks/pyi_rth_pyside6.py", sys.argv.pop(1)):
    runpy.run_path(script)
"""


@pytest.mark.skipif(
    not shutil.which("qemu-x86_64") or platform.machine() != "x86_64", reason="needs qemu-user on x86-64 Linux"
)
def test_the_scripts_of_the_bundle_reach_the_message_on_an_old_processor(tmp_path):
    scripts = [PACKAGING / "processor_hook.py", PACKAGING / "launch.py"]
    command = ["qemu-x86_64", "-cpu", "qemu64", sys.executable, "-c", START_AS_THE_BUNDLE_DOES, *scripts]
    done = subprocess.run([*command, "--profile", tmp_path], capture_output=True, text=True, cwd=tmp_path)
    assert done.returncode == 1
    assert "processor is too old" in done.stderr
