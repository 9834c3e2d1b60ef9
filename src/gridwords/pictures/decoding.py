"""Decodes a picture file to upright pixels.

Only this module uses Pillow. In the static site the browser does its work: see site/engine/.
"""

from __future__ import annotations

import contextlib
import io
import warnings

import numpy as np
from PIL import Image, ImageOps

from ..base.errors import InputError, needing_extra
from .picture import BACKDROP, Pixels, size_to_read, too_large

_JPEG_START, _EXIF_START = b"\xff\xd8\xff", b"Exif\0\0"
_HIDDEN_EXIF = b"Hide\0\0"  # Pillow passes over a segment that starts with this


def _opened(data: bytes) -> Image.Image:
    """The image with its header read, and its pixels not yet decoded."""
    if data[4:8] == b"ftyp":
        with needing_extra("pictures", "a HEIC picture needs pillow-heif"):
            import pillow_heif
        pillow_heif.register_heif_opener()
        return Image.open(io.BytesIO(data), formats=["HEIF"])
    try:
        return Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP"])
    except OSError:
        if not data.startswith(_JPEG_START) or _EXIF_START not in data:
            raise
    # Pillow looks for a JPEG's resolution in its EXIF, and some odd values make it refuse the file.
    image = Image.open(io.BytesIO(data.replace(_EXIF_START, _HIDDEN_EXIF)), formats=["JPEG"])
    for _, segment in getattr(image, "applist", ()):
        if segment.startswith(_HIDDEN_EXIF):
            image.info.setdefault("exif", segment.removeprefix(_HIDDEN_EXIF))
    return image


def decode(data: bytes) -> Pixels:
    """Decodes an image file, turned upright by its EXIF tag and no larger than reading needs."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow warns of large sizes and odd tags
            image = _opened(data)
            size = size_to_read(image.width, image.height)
            image.draft(None, size)
            if image.mode == "I;16":  # 16-bit grey, which Pillow would clip and not scale
                image = image.point(lambda value: value / 257)
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
            image.thumbnail(size, Image.Resampling.BILINEAR)
            # Malformed EXIF raises errors of many kinds, some only once the pixels are turned.
            with contextlib.suppress(Exception):
                ImageOps.exif_transpose(image, in_place=True)
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise too_large() from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise InputError("the picture is damaged, or is not PNG, JPEG, WebP or HEIC") from None
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, BACKDROP), image).convert("RGB")
    return np.asarray(image)
