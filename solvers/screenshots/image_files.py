"""Turns a picture's file into pixels with Pillow. A browser does this itself, and lacks both."""

import io
import os
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from solvers.errors import InputError, quoted
from solvers.screenshots.limits import (
    MAX_IMAGE_BYTES,
    MAX_IMAGE_MEGABYTES,
    check_pixels,
    too_many_pixels,
)

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


def pixels_of(image: object) -> object:
    """The pixels in a path or a file's bytes. Anything else is passed on as it is."""
    if isinstance(image, bytes | bytearray | memoryview):
        return _decoded(bytes(image), "the file")
    if not isinstance(image, str | os.PathLike):
        return image
    name = quoted(Path(image).name)
    try:
        with Path(image).open("rb") as file:
            content = file.read(MAX_IMAGE_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise InputError("image", f"{name} cannot be opened ({cause})") from None
    return _decoded(content, name)


def _decoded(content: bytes, name: str) -> NDArray[np.uint8]:
    if len(content) > MAX_IMAGE_BYTES:
        raise InputError("image", f"{name} is larger than {MAX_IMAGE_MEGABYTES} MB")
    try:
        from PIL import Image, ImageOps, UnidentifiedImageError
    except ImportError:
        cause = "reading a picture’s file needs Pillow: install puzzle-mastermind[images]"
        raise InputError("image", cause) from None
    try:
        with Image.open(io.BytesIO(content), formats=FORMATS) as picture:
            check_pixels(*picture.size, name)
            mode = "RGBA" if picture.has_transparency_data else "RGB"
            return np.asarray(ImageOps.exif_transpose(picture).convert(mode))
    except InputError:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_many_pixels(name) from None
    except UnidentifiedImageError:
        cause = "is not a PNG, JPEG, WebP, GIF or BMP picture, or is damaged"
        raise InputError("image", f"{name} {cause}") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError("image", f"{name} is damaged ({error})") from None
