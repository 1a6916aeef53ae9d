"""Writes the commands that pip would have, had it installed the wheels and Dama on Windows. Runs on Windows' Python."""

import sysconfig
import tomllib
from importlib import import_module, metadata
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
commands = {each.name: each.value for each in metadata.entry_points(group="console_scripts")} | project["scripts"]
maker = import_module("distlib.scripts").ScriptMaker(None, sysconfig.get_path("scripts"))
maker.clobber, maker.variants = True, {""}
maker.make_multiple([f"{name} = {target}" for name, target in commands.items()])
maker.make_multiple([f"{name} = {target}" for name, target in project["gui-scripts"].items()], {"gui": True})
