"""Synthesise sounds/*.wav: knocks of wood on wood, and a few notes of a wooden bar.

Run as `python resources/tools/make_sounds.py`; it needs numpy, which the app does not.
"""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

RATE = 44100
FOLDER = Path(__file__).parents[1] / "sounds"
C5, E5, G5, C6 = 523.25, 659.26, 783.99, 1046.5

Samples = NDArray[np.float64]


def strike(modes: list[tuple[float, float, float]], seconds: float) -> Samples:
    """Ring a body whose modes are each a frequency, a loudness and a decay time."""
    time = np.arange(int(seconds * RATE)) / RATE
    samples = np.zeros_like(time)
    for hertz, loudness, decay in modes:
        samples += loudness * np.sin(2 * np.pi * hertz * time) * np.exp(-time / decay)
    envelope: Samples = np.clip(time / 0.0006, 0, 1) * np.clip((seconds - time) / 0.02, 0, 1)
    return samples * envelope


def knock(pitch: float) -> Samples:
    """Set a piece down on a board: a few low modes, and a dense, brief cloud of high ones."""
    body = [(190, 0.5, 0.022), (410, 0.9, 0.016), (730, 0.8, 0.011), (1180, 0.5, 0.008)]
    random = np.random.default_rng(3)
    contact = [(hertz, random.normal(0, 0.09), 0.004) for hertz in random.uniform(900, 4500, 40)]
    return strike([(hertz * pitch, *rest) for hertz, *rest in body + contact], 0.14)


def note(hertz: float) -> Samples:
    """Strike a marimba bar, whose overtones lie near four and ten times its note."""
    return strike([(hertz, 1, 0.12), (hertz * 4, 0.16, 0.03), (hertz * 9.9, 0.04, 0.008)], 0.55)


def write(name: str, peak: float, *parts: tuple[float, Samples]) -> None:
    """Mix `parts`, each starting at its time in seconds, into one file."""
    mix = np.zeros(max(int(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        mix[int(start * RATE) :][: len(part)] += part
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes((mix / np.abs(mix).max() * peak * 32767).astype("<i2").tobytes())


def main() -> None:
    """Write every sound."""
    write("step", 0.35, (0, knock(1)))
    write("capture", 0.45, (0, knock(1.25)), (0.05, 0.55 * knock(1.75)))
    write("crown", 0.30, (0, knock(1.5)), (0.04, note(G5)), (0.13, note(C6)))
    write("end", 0.25, (0, note(G5)), (0.15, note(E5)), (0.30, note(C5)))
    write("low_time", 0.30, (0, note(C6)), (0.14, note(C6)), (0.28, note(C6)))


if __name__ == "__main__":
    main()
