"""Compiles the engine's core. DAMA_CHECKED=1 makes the checked build, with assertions and sanitizers."""

import os
import platform
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

CORE = Path("engine/dama_engine/_core")
DATA = ("art", "engine", "fonts", "guide", "lessons", "puzzles", "sounds", "translations")
CHECKED = os.environ.get("DAMA_CHECKED") == "1"

compile_flags = ["/O2", "/utf-8"] if sys.platform == "win32" else ["-O3", "-g0"]
link_flags = []
baseline_flags = ["-march=x86-64-v2"] if sys.platform == "linux" and platform.machine() == "x86_64" else []
if CHECKED:
    link_flags = ["-fsanitize=undefined,bounds", "-fno-sanitize-recover=all"]
    compile_flags += ["-O1", "-g", "-fno-wrapv", "-DDAMA_CHECKED", *link_flags]

extensions = [
    Extension(
        f"dama_engine._core.{source.stem}",
        [source.as_posix()],
        include_dirs=[CORE.as_posix()],
        depends=[header.as_posix() for header in CORE.glob("*.h")],
        # The module that checks for the baseline must load without it.
        extra_compile_args=compile_flags + ([] if source.stem == "processor" else baseline_flags),
        extra_link_args=link_flags,
    )
    for source in sorted(CORE.glob("[a-z]*.py"))
]

setup(
    package_dir={"dama_engine": "engine/dama_engine", "dama_qt": "dama_qt", "dama_resources": "resources"},
    packages=[
        *find_packages("engine", include=["dama_engine*"]),
        *find_packages(include=["dama_qt*"]),
        "dama_resources",
    ],
    package_data={"dama_engine": ["py.typed"], "dama_resources": [f"{folder}/*" for folder in DATA]},
    include_package_data=False,
    ext_modules=cythonize(
        extensions,
        build_dir="build/checked-c" if CHECKED else "build/c",
        include_path=["engine"],
        compiler_directives={
            "language_level": 3,
            "boundscheck": CHECKED,
            "wraparound": False,
            "cdivision": True,
            "initializedcheck": CHECKED,
        },
    ),
)
