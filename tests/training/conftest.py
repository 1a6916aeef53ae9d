import sys
from pathlib import Path

# The training code is not installed.
sys.path.append(str(Path(__file__).parents[2] / "engine"))
