"""Make fonts/DamaSans-*.ttf: the parts of four Noto fonts that the app's languages and signs need, as one family.

Run as `python resources/tools/make_fonts.py FOLDER...`, with the folders that hold the Noto fonts (Debian's
fonts-noto-core and fonts-noto-ui-core). It needs fonttools, which the app does not.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from fontTools import subset
from fontTools.merge import Merger
from fontTools.ttLib import TTFont

FAMILY = "Dama Sans"
TARGET = Path(__file__).parents[1] / "fonts"
# Each source and what is taken from it. The UI cut of the Arabic fits a Latin line's height.
PARTS = {
    "NotoSans-{style}": "20-7E,A0-17F,18F,218-21B,259,300-328,370-3CE,400-45F,1E00-1EFF,2000-206F,20AC,20BA,2122",
    "NotoSansArabicUI-{style}": "600-6FF,FDF2,FE70-FEFF",
    "NotoSansMath-Regular": "2190-2199,21B5,21C4,21C6,21E7,2206,2212,2213,221E,2248,2260,2264,2265,2A71,2A72",
    "NotoSansSymbols2-Regular": "25A0-25FF,2605,2606,26A0,26C0-26C3,2713-2718",
}
_NAMES = {1: FAMILY, 2: "{style}", 3: f"{FAMILY} {{style}}", 4: f"{FAMILY} {{style}}", 6: "DamaSans-{style}"}
_LEGAL = (0, 13, 14)  # the copyright and the licence
_METRICS = {
    "hhea": ("ascent", "descent", "lineGap"),
    "OS/2": ("sTypoAscender", "sTypoDescender", "usWinAscent", "usWinDescent"),
}


def cut(source: Path, unicodes: str, target: Path) -> str:
    options = subset.Options(hinting=False, name_IDs=["*"], notdef_outline=True)
    options.drop_tables += ["MATH", "vhea", "vmtx"]
    options.layout_features += ["tnum"]
    font, cutter = TTFont(source), subset.Subsetter(options)
    cutter.populate(unicodes=subset.parse_unicodes(unicodes))
    cutter.subset(font)
    font.save(target)
    return str(target)


def make(style: str, sources: dict[str, Path], scratch: Path) -> None:
    parts = [cut(sources[name.format(style=style)], unicodes, scratch / name) for name, unicodes in PARTS.items()]
    font, latin = Merger().merge(parts), TTFont(parts[0])
    for table, fields in _METRICS.items():  # merging takes the tallest
        for field in fields:
            setattr(font[table], field, getattr(latin[table], field))
    font["OS/2"].fsSelection, font["head"].macStyle = latin["OS/2"].fsSelection, latin["head"].macStyle
    font["name"].names = [name for name in font["name"].names if name.nameID in _LEGAL]
    for number, text in _NAMES.items():
        font["name"].setName(text.format(style=style), number, 3, 1, 0x409)
    font.save(TARGET / f"DamaSans-{style}.ttf")


if __name__ == "__main__":
    found = {path.stem: path for folder in sys.argv[1:] for path in Path(folder).rglob("Noto*.ttf")}
    with TemporaryDirectory() as folder:
        for each in "Regular", "Bold":
            make(each, found, Path(folder))
