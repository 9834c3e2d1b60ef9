"""Drawing in grey, and the damage that screens, printers and cameras do."""

import cv2
import numpy as np
from fonts import CAPITAL


class Canvas:
    """Places count from its middle, in units of `unit` pixels: the height of a capital."""

    def __init__(self, width, height, unit, shade, random):
        self.pixels = np.full((height, width), shade, np.float32)
        self.unit, self.random = unit, random
        self._noise = np.random.default_rng(random.getrandbits(32))

    def _at(self, x, y):
        height, width = self.pixels.shape
        return np.array([(width - 1) / 2 + x * self.unit, (height - 1) / 2 + y * self.unit])

    def _lay(self, mask, shade, opacity=1.0):
        self.pixels += (shade - self.pixels) * (mask * np.float32(opacity / 255))

    def stamp(self, mask, shade, x=0.0, y=0.0, size=1.0, wide=1.0, turn=0.0, grow=0):
        """A font's mask, centred on x, y. `grow` makes its strokes thicker, or thinner."""
        if grow:
            pen = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (abs(grow) + 1,) * 2)
            mask = (cv2.dilate if grow > 0 else cv2.erode)(np.pad(mask, abs(grow)), pen)
        scale = size * self.unit / CAPITAL
        if scale < 0.6:
            mask = cv2.blur(np.pad(mask, 2), (round(1 / scale),) * 2)
        cos, sin = np.cos(turn), np.sin(turn)
        linear = np.array([[cos * wide, -sin], [sin * wide, cos]]) * scale
        shift = self._at(x, y) - linear @ ((np.array(mask.shape[::-1]) - 1) / 2)
        placed = cv2.warpAffine(mask, np.column_stack([linear, shift]), self.pixels.shape[::-1])
        self._lay(placed, shade)

    def lettered(self, mask, ink, paper, **placing):
        """As `stamp`, now and then worn, or with the shadow or outline that games give letters."""
        chance, uniform = self.random.random(), self.random.uniform
        if self.random.random() < 0.15:
            mask = self._worn(mask)
        if chance < 0.06:
            x, y = placing.get("x", 0) + uniform(-0.07, 0.07), placing.get("y", 0) + uniform(0, 0.1)
            self.stamp(mask, 2 * paper - ink, **placing | {"x": x, "y": y})
        elif chance < 0.12:
            self.stamp(mask, ink, **placing | {"grow": self.random.randint(4, 8)})
            ink = paper + (paper - ink) * uniform(0, 1.5)
        self.stamp(mask, ink, **placing)

    def _worn(self, mask):
        """With round corners and ragged edges, as from a typewriter or a photocopier."""
        uniform = self.random.uniform
        soft = cv2.GaussianBlur(np.pad(mask, 4).astype(np.float32), (0, 0), uniform(1, 2.5))
        grain = self._noise.normal(1, uniform(0, 0.3), np.array(soft.shape) // 4 + 1)
        soft *= cv2.resize(grain, soft.shape[::-1]) / (soft.max() + 1)
        return np.clip((soft - uniform(0.15, 0.4)) * 1500, 0, 255).astype(np.uint8)

    def _drawn(self, draw, points, shade, opacity, **style):
        mask = np.zeros(self.pixels.shape, np.uint8)
        fixed = [np.round(self._at(*np.transpose(points)).T * 16).astype(np.int32)]
        draw(mask, fixed, color=255, lineType=cv2.LINE_AA, shift=4, **style)
        self._lay(mask, shade, opacity)

    def stroke(self, points, shade, width, opacity=1.0, closed=False):
        thickness = max(1, round(width * self.unit))
        self._drawn(cv2.polylines, points, shade, opacity, isClosed=closed, thickness=thickness)

    def fill(self, points, shade, opacity=1.0):
        self._drawn(cv2.fillPoly, points, shade, opacity)

    def mottle(self, strength, across, down=None):
        """Uneven light, wood grain or cloth, by how many patches there are each way."""
        coarse = self._noise.normal(0, strength, (down or across, across)).astype(np.float32)
        self.pixels += cv2.resize(coarse, self.pixels.shape[::-1], interpolation=cv2.INTER_CUBIC)

    def scribble(self, shade, width, steps=6, reach=0.5):
        start = self._noise.uniform(-1, 1, 2)
        self.stroke(start + self._noise.normal(0, reach, (steps, 2)).cumsum(axis=0), shade, width)

    def warp(self, turn, shear, wide):
        cos, sin = np.cos(turn), np.sin(turn)
        linear = np.array([[cos, -sin], [sin, cos]]) @ [[wide, shear], [0, 1 / wide]]
        middle = self._at(0, 0)
        self.pixels = cv2.warpAffine(
            self.pixels,
            np.column_stack([linear, middle - linear @ middle]),
            self.pixels.shape[::-1],
            borderMode=cv2.BORDER_REPLICATE,
        )

    def photographed(self, size, least_capital, contrast):
        """At `size`, by way of a picture in which a capital may have been only a few pixels."""
        random, uniform = self.random, self.random.uniform
        scale = min(1, least_capital * np.exp(uniform(0, 1.7)) / self.unit)
        pixels = self.pixels
        if random.random() < 0.4:
            pixels = cv2.GaussianBlur(pixels, (0, 0), self.unit * uniform(0.01, 0.065))
        pixels = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        if random.random() < 0.1:  # as cameras sharpen
            pixels += (pixels - cv2.GaussianBlur(pixels, (0, 0), 1.2)) * uniform(0.3, 1.5)
        if random.random() < 0.4:
            pixels += self._noise.normal(0, abs(contrast) * uniform(0, 0.07), pixels.shape)
        pixels = np.clip(pixels, 0, 255).astype(np.uint8)
        if random.random() < 0.4:
            quality = [cv2.IMWRITE_JPEG_QUALITY, random.randint(35, 95)]
            pixels = cv2.imdecode(cv2.imencode(".jpg", pixels, quality)[1], cv2.IMREAD_GRAYSCALE)
        way = cv2.INTER_AREA if pixels.shape[0] > size[1] else cv2.INTER_LINEAR
        return cv2.resize(pixels, size, interpolation=way)


def rounded(x, y, width, height, roundness):
    """The outline of a rectangle, which at a roundness of 1 has half circles for its ends."""
    radius = roundness * min(width, height) / 2
    angles = (np.arange(4)[:, None] + np.linspace(0, 1, 6)).ravel() * np.pi / 2
    corners = np.repeat([[1, 1], [-1, 1], [-1, -1], [1, -1]], 6, axis=0)
    arcs = radius * np.column_stack([np.cos(angles), np.sin(angles)])
    return (x, y) + corners * (width / 2 - radius, height / 2 - radius) + arcs


def ink_and_paper(random):
    contrast = random.uniform(35, 235)
    dark = random.uniform(0, 255 - contrast)
    return (dark, dark + contrast) if random.random() < 0.7 else (dark + contrast, dark)
