"""Trains the network that reads a screenshot's symbols, on the fonts in glyph_fonts.json.

It takes about five minutes. The seeds are fixed, but another processor may round differently and
so give other weights, which are as good. solvers/screenshots/glyphs.py describes the format.
"""

import json
import math
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from recipes import packages
from recipes.glyph_samples import samples
from recipes.output import write
from solvers.screenshots.glyphs import LAYER_SIZES, MODEL, softmax
from solvers.screenshots.pixels import Floats

FONTS = json.loads(Path(__file__).with_name("glyph_fonts.json").read_bytes())
_WEIGHTS = (400, 500, 700, 900)
_SAMPLES_A_GLYPH = 18
_EPOCHS, _BATCH, _RATE, _DECAY, _DROPOUT = 22, 256, 0.003, 0.05, 0.15


def make() -> None:
    fonts, licenses = [], []
    for name, pin in FONTS.items():
        files = packages.npm(f"@fontsource/{name}", pin["version"], pin["sha256"])
        paths = [f"files/{name}-latin-{weight}-normal.woff" for weight in _WEIGHTS]
        fonts += [files[path] for path in paths if path in files]
        licenses.append((name, files["LICENSE"].decode()))
    shapes, labels = zip(*samples(fonts, _SAMPLES_A_GLYPH, Random(1)), strict=True)
    parameters = _train(np.stack(shapes), np.array(labels, np.intp))
    write(MODEL, b"".join(map(_packed, parameters[::2], parameters[1::2])))
    write("licenses/fontsource.txt", _notices(licenses))


def _train(shapes: Floats, labels: NDArray[np.intp]) -> list[Floats]:
    """Adam with weight decay. The result is each layer's weights and then its biases."""
    random = np.random.default_rng(1)
    parameters: list[Floats] = []
    for inputs, outputs in pairwise(LAYER_SIZES):
        weights = random.standard_normal((inputs, outputs), np.float32) * math.sqrt(2 / inputs)
        parameters += [weights, np.zeros(outputs, np.float32)]
    means, squares = ([np.zeros_like(values) for values in parameters] for _ in range(2))
    steps = _EPOCHS * len(shapes) // _BATCH
    for step in range(steps):
        batch = random.integers(len(shapes), size=_BATCH)
        rate = _RATE * min(step / 300, (1 + math.cos(math.pi * step / steps)) / 2)
        slopes = _gradients(parameters, shapes[batch], labels[batch], random)
        for values, mean, square, slope in zip(parameters, means, squares, slopes, strict=True):
            # The tiny term keeps idle weights away from subnormal numbers, which are slow.
            slope += 1e-12
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            values -= rate * (mean / (np.sqrt(square) + 1e-7) + _DECAY * values)
    return parameters


def _gradients(
    parameters: list[Floats], shapes: Floats, labels: NDArray[np.intp], random: np.random.Generator
) -> list[Floats]:
    """Of the cross-entropy. Noise and dropout keep the network from being too sure."""
    inputs = [shapes + 0.3 * (random.random(shapes.shape, np.float32) - 0.5)]
    for weights, bias in zip(parameters[:-2:2], parameters[1:-2:2], strict=True):
        hidden = np.maximum(inputs[-1] @ weights + bias, 0)
        inputs.append(
            hidden * (random.random(hidden.shape, np.float32) > _DROPOUT) / (1 - _DROPOUT)
        )
    error: NDArray[np.floating] = softmax(inputs[-1] @ parameters[-2] + parameters[-1])
    error[np.arange(len(labels)), labels] -= 1
    error /= len(labels)
    slopes: list[Floats] = []
    for layer in reversed(range(len(inputs))):
        slopes[:0] = [inputs[layer].T @ error, error.sum(axis=0)]
        if layer:
            error = error @ parameters[2 * layer].T * (inputs[layer] > 0) / (1 - _DROPOUT)
    return slopes


def _packed(weights: Floats, bias: Floats) -> bytes:
    scale = abs(weights).max(axis=0) / 127
    parts = [scale.astype("<f4"), bias.astype("<f4"), np.round(weights / scale).astype(np.int8)]
    return b"".join(part.tobytes() for part in parts)


def _notices(licenses: list[tuple[str, str]]) -> str:
    """Each font's copyright line, and each text of a licence once."""
    notices_by_terms: dict[str, list[str]] = {}
    for name, text in licenses:
        head, start, rest = text.partition("This Font Software is licensed")
        notice, terms = (f"{name}: {head.strip()}", start + rest) if start else (name, text)
        notices_by_terms.setdefault(terms.strip(), []).append(notice)
    parts = ["\n".join([*notices, "", terms]) for terms, notices in notices_by_terms.items()]
    return f"\n\n{'-' * 80}\n\n".join(parts).replace("\r", "") + "\n"
