"""How large a picture may be."""

from solvers.errors import InputError

MAX_IMAGE_MEGABYTES = 25
MAX_IMAGE_BYTES = MAX_IMAGE_MEGABYTES * 2**20
MAX_MEGAPIXELS = 50


def check_pixels(width: int, height: int, name: str) -> None:
    if width * height > MAX_MEGAPIXELS * 10**6:
        raise too_many_pixels(f"{name} ({width:,} × {height:,})")


def too_many_pixels(name: str) -> InputError:
    return InputError("image", f"{name} is larger than {MAX_MEGAPIXELS} megapixels")
