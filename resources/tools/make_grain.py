"""Make art/grain.png, the grey plank that the app tints into every kind of wood.

Run as `python resources/tools/make_grain.py`; it needs numpy, which the app does not.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

WIDTH, HEIGHT = 1024, 512
GREY_STEP = 6  # Fewer greys halve the file, and no wood's colours are far enough apart to show it.
TARGET = Path(__file__).parents[1] / "art" / "grain.png"

Field = NDArray[np.float64]


def noise(random: np.random.Generator, along: float, across: float) -> Field:
    """Return noise that tiles, with features of about the given size along and across the grain."""
    x = np.fft.fftfreq(WIDTH)[None, :] * along
    y = np.fft.fftfreq(HEIGHT)[:, None] * across
    spectrum = np.fft.fft2(random.standard_normal((HEIGHT, WIDTH))) * np.exp(-(x**2 + y**2))
    field: Field = np.fft.ifft2(spectrum).real
    return (field - field.mean()) / field.std()


def plank() -> Field:
    """Return the plank's lightness, from 0 to 1, with the grain running left to right."""
    random = np.random.default_rng(1908)
    rows = np.arange(HEIGHT)[:, None] / HEIGHT
    years = rows * 30 + 1.15 * noise(random, 800, 150) + 0.05 * noise(random, 70, 10)
    # A growth ring darkens slowly through the summer and ends sharply.
    season = years % 1
    rings = season**2.5 * np.clip((1 - season) / 0.16, 0, 1)
    ring_strength = np.clip(1 + 0.45 * noise(random, 400, 50), 0.15, 2)
    pores = np.clip(noise(random, 22, 1.8) - 1.3, 0, None)
    lightness = (
        0.66
        - 0.36 * rings * ring_strength
        + 0.060 * noise(random, 600, 60)
        + 0.045 * noise(random, 220, 4)
        + 0.025 * noise(random, 40, 1.6)
        + 0.014 * noise(random, 14, 70)
        - 0.15 * pores
    )
    return np.clip(lightness, 0, 1)


def main() -> None:
    """Write the texture."""
    greys = (plank() * 255 // GREY_STEP * GREY_STEP).astype(np.uint8).tobytes()
    image = QImage(greys, WIDTH, HEIGHT, WIDTH, QImage.Format.Format_Grayscale8)
    if not image.save(str(TARGET), quality=0):
        raise SystemExit(f"cannot write {TARGET}")


if __name__ == "__main__":
    main()
