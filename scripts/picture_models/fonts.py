"""Debian's openly licensed fonts, as masks of ink."""

import functools
import subprocess

import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

# Each package's weight. Games and dice mostly use plain, bold letters.
PACKAGES = {
    "fonts-adf-gillius": 1, "fonts-averia-sans-gwf": 1, "fonts-b612": 1,
    "fonts-cabin": 2, "fonts-cantarell": 1, "fonts-clear-sans": 2, "fonts-comfortaa": 1,
    "fonts-comic-neue": 2, "fonts-courier-prime": 2, "fonts-crosextra-caladea": 1,
    "fonts-crosextra-carlito": 2, "fonts-dejavu-core": 4, "fonts-dosis": 1,
    "fonts-freefont-ttf": 5, "fonts-gnutypewriter": 1, "fonts-go": 1, "fonts-inconsolata": 1,
    "fonts-inter": 4, "fonts-jetbrains-mono": 1, "fonts-jura": 0.5, "fonts-karla": 1,
    "fonts-lato": 2, "fonts-league-spartan": 2, "fonts-lemonada": 0.5, "fonts-liberation2": 6,
    "fonts-manrope": 1, "fonts-mplus": 2, "fonts-national-park": 1, "fonts-open-sans": 3,
    "fonts-oxygen": 1, "fonts-paratype": 2, "fonts-play": 1, "fonts-quicksand": 2,
    "fonts-roboto-slab": 2, "fonts-roboto-unhinted": 3, "fonts-rocknroll": 1,
    "fonts-sil-andika": 1, "fonts-sora": 1, "fonts-tuffy": 1, "fonts-urw-base35": 10,
    "fonts-vollkorn": 1, "fonts-yanone-kaffeesatz": 0.5,
}  # fmt: skip
_LEFT_OUT = ("D050", "Symbols", "Z003", "Hair", "Thin", "Smallcaps", "Tamil")
CAPITAL = 40  # the height of a capital in a mask, in pixels


class Font:
    def __init__(self, path):
        self.characters = set(map(chr, TTFont(path, lazy=True).getBestCmap()))
        _, top, _, bottom = ImageFont.truetype(path, 200).getbbox("H")
        self._face = ImageFont.truetype(
            path, 200 * CAPITAL / (bottom - top), layout_engine=ImageFont.Layout.BASIC
        )
        self._masks = {}

    def letter(self, character):
        """Its mask, where that starts from the pen, and how far the pen moves."""
        if character not in self._masks:
            left, top, right, bottom = self._face.getbbox(character, anchor="ls")
            image = Image.new("L", (max(1, right - left), max(1, bottom - top)))
            ImageDraw.Draw(image).text((-left, -top), character, 255, self._face, anchor="ls")
            self._masks[character] = np.asarray(image), left, top, self._face.getlength(character)
        return self._masks[character]

    def mask(self, text, spacing=0.0):
        """The text's ink, cropped close. `spacing` is extra room between letters, in capitals."""
        sheet = np.zeros((3 * CAPITAL, int((len(text) + 1) * CAPITAL * (2.2 + spacing))), np.uint8)
        pen = CAPITAL / 2
        for character in text:
            mask, left, top, advance = self.letter(character)
            row, column = max(0, 2 * CAPITAL + top), max(0, round(pen + left))
            place = sheet[row : row + mask.shape[0], column : column + mask.shape[1]]
            np.maximum(place, mask[: place.shape[0], : place.shape[1]], out=place)
            pen += advance + spacing * CAPITAL
        rows, columns = np.flatnonzero(sheet.any(axis=1)), np.flatnonzero(sheet.any(axis=0))
        if not len(rows):
            return sheet[:1, :1]
        return sheet[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


@functools.cache
def _fonts():
    fonts, weights = [], []
    for package, weight in PACKAGES.items():
        listed = subprocess.check_output(["dpkg", "-L", package], text=True).splitlines()
        paths = sorted(
            path
            for path in listed
            if path.endswith((".ttf", ".otf")) and not any(name in path for name in _LEFT_OUT)
        )
        shares = np.array(list(map(_share, paths)))
        fonts += map(Font, paths)
        weights += list(weight * shares / shares.sum())
    return fonts, np.cumsum(weights).tolist()


def _share(path):
    name = path.rpartition("/")[2].lower()
    slanted = "ital" in name or "obli" in name
    return (0.08 if slanted else 1) * (2 if "bold" in name else 0.4 if "light" in name else 1)


def font_for(text, random):
    """A font that has every character of the text."""
    fonts, weights = _fonts()
    while True:
        font = random.choices(fonts, cum_weights=weights)[0]
        if font.characters.issuperset(text):
            return font
