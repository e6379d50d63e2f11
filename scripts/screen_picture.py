"""Turns a program's output into the text and the picture that a terminal would show."""

import sys
from collections.abc import Iterator
from functools import cache

import pyte
from PIL import Image, ImageDraw, ImageFont

CELL_WIDTH, CELL_HEIGHT, MARGIN = 8, 16, 12
FONT_SIZE, BASELINE = 13, 12
INK, PAPER = "dcdce4", "14141c"
# By pyte's names, in which yellow is brown. It gives the other colours in hexadecimal.
PALETTE = {
    "red": "f0525f",
    "green": "3ccf7e",
    "brown": "f2c14e",
    "blue": "3d5fc4",
    "magenta": "d670d6",
    "cyan": "2fc3e6",
    "brightblack": "62627a",
    "brightblue": "5c9bff",
}
DIM, ITALIC, NOT_DIM, NOT_ITALIC, INDEXED_INK, INDEXED_PAPER = 2, 3, 22, 23, 38, 48


class DimmingScreen(pyte.Screen):
    """pyte has no dim text, so italics, which the game never uses, stand for it."""

    def select_graphic_rendition(self, *attrs: int, **_: object) -> None:
        super().select_graphic_rendition(*dim_as_italic(iter(attrs)))


def dim_as_italic(codes: Iterator[int]) -> Iterator[int]:
    for code in codes:
        if code in (INDEXED_INK, INDEXED_PAPER):
            yield from (code, next(codes), next(codes))
        else:
            yield from {DIM: [ITALIC], NOT_DIM: [NOT_DIM, NOT_ITALIC]}.get(code, [code])


class Screen:
    def __init__(self, size: tuple[int, int]) -> None:
        self._screen = DimmingScreen(*size)
        self.feed = pyte.ByteStream(self._screen).feed

    def text(self) -> str:
        return "\n".join(self._screen.display)

    def picture(self) -> Image.Image:
        width, height = self._screen.columns * CELL_WIDTH, self._screen.lines * CELL_HEIGHT
        image = Image.new("RGB", (width + 2 * MARGIN, height + 2 * MARGIN), "#" + PAPER)
        for row, line in self._screen.buffer.items():
            for column, cell in line.items():
                image.paste(tile(cell), (MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT))
        return image


def colour(name: str, default: str) -> str:
    return "#" + (default if name == "default" else PALETTE.get(name, name))


@cache
def tile(cell: pyte.screens.Char) -> Image.Image:
    ink, paper = colour(cell.fg, INK), colour(cell.bg, PAPER)
    if cell.reverse:
        ink, paper = paper, ink
    is_graphic = "\u2500" <= cell.data <= "\u259f"
    shape = graphic(cell.data) if is_graphic else letter(cell.data, cell.bold)
    strength = 0.6 if cell.italics else 1
    image = Image.new("RGB", shape.size, paper)
    # Four shades are smooth enough, and keep the file small.
    image.paste(ink, mask=shape.point(lambda shade: round(shade / 85) * 85 * strength))
    return image


def letter(symbol: str, is_bold: bool) -> Image.Image:
    shape = Image.new("L", (CELL_WIDTH, CELL_HEIGHT))
    ImageDraw.Draw(shape).text((0, BASELINE), symbol, 255, font(FONT_SIZE, is_bold), anchor="ls")
    return shape


def graphic(symbol: str) -> Image.Image:
    """A line or a block, stretched so that the font's full block would fill the cell exactly."""
    large = font(20 * FONT_SIZE, is_bold=False)
    left, top, right, bottom = large.getbbox("█")
    # The font's shapes overlap their neighbours a little, which leaves a faint rim to trim.
    rim = 3
    shape = Image.new("L", (int(right - left) - 2 * rim, int(bottom - top) - 2 * rim))
    ImageDraw.Draw(shape).text((-left - rim, -top - rim), symbol, 255, large)
    return shape.resize((CELL_WIDTH, CELL_HEIGHT), Image.Resampling.BOX)


@cache
def font(size: int, is_bold: bool) -> ImageFont.FreeTypeFont:
    try:
        return ImageFont.truetype(f"DejaVuSansMono{'-Bold' if is_bold else ''}.ttf", size)
    except OSError:
        sys.exit("the font DejaVu Sans Mono is missing: install Debian's fonts-dejavu-core")
