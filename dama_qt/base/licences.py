"""Where a bundle keeps the notices of what it contains."""

import sys
from pathlib import Path


def notices_folder() -> Path | None:
    """None when run from source, where each package carries its own."""
    program = Path(sys.executable).resolve().parent
    places = (program / "licences", program.parent / "Resources" / "licences") if getattr(sys, "frozen", False) else ()
    return next((place for place in places if place.is_dir()), None)
