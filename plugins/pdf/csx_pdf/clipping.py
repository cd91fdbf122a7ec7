"""Finds what a form draws outside its clip.

A figure cut out of another PDF often holds that whole page, text and all, of which a window shows.
"""

import ctypes

import numpy as np
import pypdfium2.raw as pdfium

from csx_core.scholarly.layout import Floats

# Left, bottom, right and top, as a column that broadcasts against rows of bounds.
EVERYWHERE = np.array([[-1e9], [-1e9], [1e9], [1e9]])
MAX_CORNERS = 16  # a clip with more is no plain window, and is taken to hide nothing


def window_of(address: int) -> Floats:
    """The box around what an object's clip lets through, in the space of whatever holds it."""
    clip = pdfium.FPDFPageObj_GetClipPath(ctypes.cast(address, pdfium.FPDF_PAGEOBJECT))
    window: Floats = EVERYWHERE
    x, y = ctypes.c_float(), ctypes.c_float()
    for path in range(pdfium.FPDFClipPath_CountPaths(clip)):
        count = pdfium.FPDFClipPath_CountPathSegments(clip, path)
        if 0 < count <= MAX_CORNERS:
            corners = []
            for index in range(count):
                segment = pdfium.FPDFClipPath_GetPathSegment(clip, path, index)
                pdfium.FPDFPathSegment_GetPoint(segment, x, y)
                corners.append((x.value, y.value))
            window = overlap(window, np.r_[np.min(corners, 0), np.max(corners, 0)][:, None])
    return window


def overlap(one: Floats, other: Floats) -> Floats:
    return np.concatenate([np.maximum(one[:2], other[:2]), np.minimum(one[2:], other[2:])])


def hide_outside(texts: list[int], bounds: Floats, window: Floats) -> None:
    """Takes those text objects off the page that neither `window` nor their own clip shows."""
    shared = overlap(window, window_of(texts[0]))
    for index in np.flatnonzero(_misses(bounds, shared)).tolist():
        # Text under a clip of its own is rare, so only the suspects are asked for theirs.
        if _misses(bounds[:, [index]], overlap(window, window_of(texts[index]))).item():
            pdfium.FPDFPageObj_SetIsActive(ctypes.cast(texts[index], pdfium.FPDF_PAGEOBJECT), False)


def _misses(bounds: Floats, window: Floats) -> np.ndarray:
    return np.asarray(((bounds[2:] < window[:2]) | (bounds[:2] > window[2:])).any(axis=0))
