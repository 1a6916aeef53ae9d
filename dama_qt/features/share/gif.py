"""A game as an animated GIF, a frame to a move. Import this late: it brings Pillow."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PIL import GifImagePlugin, Image, ImageChops

from dama_engine import Move, Position, StopFlag
from dama_qt.board.drawings import Drawing
from dama_qt.board.picture import Picture
from dama_qt.features.share.image import to_image

PIXELS = 512
_MOVE_MS, _CAPTURE_MS, _END_MS = 900, 1400, 3000
# Everything that a frame can show, from which the one palette is chosen.
_SAMPLE = Picture(
    Position.from_fen("W:Wa2-h2,Ka3-h3:BKa6-h6,a7-h7"),
    Move((24, 27), (25,)),
    tuple(Drawing(32 + row * 8, 39 + row * 8, colour) for row, colour in enumerate("GRBY")),
)


def to_gif(pictures: Sequence[Picture], report: Callable[[int], None], stop: StopFlag) -> bytes | None:
    """Reports the number of frames done. None only when stopped.

    Frames are encoded one by one, each only where it differs: `Image.save` would hold them all in memory.
    """
    sample = replace(_SAMPLE, flipped=pictures[0].flipped, theme=pictures[0].theme)
    palette = _frame(sample).quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3)
    chunks: list[bytes] = []
    previous = None
    for number, picture in enumerate(pictures, 1):
        if stop.is_set():
            return None
        frame = _frame(picture)
        box = (previous and ImageChops.difference(frame, previous).getbbox()) or (0, 0, PIXELS, PIXELS)
        part = frame.crop(box).quantize(palette=palette, dither=Image.Dither.NONE)
        if previous is None:
            chunks += GifImagePlugin.getheader(part, info={"loop": 0})[0]
        is_capture = picture.last_move and picture.last_move.captured
        duration = _END_MS if number == len(pictures) else _CAPTURE_MS if is_capture else _MOVE_MS
        chunks += GifImagePlugin.getdata(part, box[:2], duration=duration, disposal=1)
        previous = frame
        report(number)
    return b"".join(chunks) + b";"


def _frame(picture: Picture) -> Image.Image:
    image = to_image(picture, PIXELS)
    return Image.frombytes("RGB", (PIXELS, PIXELS), bytes(image.constBits()), "raw", "BGRX")
