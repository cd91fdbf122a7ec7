"""Reads where a page has rules, shapes and images."""

import ctypes
from collections.abc import Iterator
from itertools import repeat

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium

from csx_core.scholarly.layout import Drawn, Floats, Graphics, Ints

from . import bulk
from .clipping import EVERYWHERE, hide_outside, overlap, window_of
from .frames import PageFrame

# Of a plot with more strokes than this, the first ones say well enough where it is.
MAX_OBJECTS = 20_000
MAX_FORM_DEPTH = 6
MAX_RULE_THICKNESS, MIN_RULE_LENGTH = 3, 6
# NumPy is slow to convert enumerations.
RULE, SHAPE, IMAGE = int(Drawn.RULE), int(Drawn.SHAPE), int(Drawn.IMAGE)

Matrix = tuple[float, ...]


def read_graphics(page: pypdfium2.PdfPage, frame: PageFrame, number: int) -> Graphics:
    """Also takes text that is clipped away off the page, so call it before reading the text."""
    count = min(pdfium.FPDFPage_CountObjects(page), MAX_OBJECTS)
    objects = bulk.integers(bulk.page_object, bulk.handle(page.raw), range(count))
    boxes, types = zip(*_drawn(objects, 0, EVERYWHERE), strict=True)
    left, top, right, bottom = frame.display(frame.flip(*np.concatenate(boxes, axis=1)))
    width, height = right - left, bottom - top
    thickness, length = np.minimum(width, height), np.maximum(width, height)
    kind = np.full(len(left), SHAPE)
    kind[np.concatenate(types) == pdfium.FPDF_PAGEOBJ_IMAGE] = IMAGE
    kind[(thickness <= MAX_RULE_THICKNESS) & (length >= MIN_RULE_LENGTH)] = RULE
    return Graphics(left, top, right, bottom, page=np.full(len(kind), number), kind=kind)


def _drawn(objects: Ints, depth: int, window: Floats) -> Iterator[tuple[Floats, Ints]]:
    """The bounds and types of all but text, in the space of whatever holds `objects`."""
    types = np.fromiter(map(bulk.object_type, objects.tolist()), np.int64, len(objects))
    is_form = (types == pdfium.FPDF_PAGEOBJ_FORM) & (depth < MAX_FORM_DEPTH)
    if is_form.sum() > MAX_OBJECTS // 200:  # the markers of a scatter plot
        is_form[:] = False
    if depth and (texts := objects[types == pdfium.FPDF_PAGEOBJ_TEXT].tolist()):
        hide_outside(texts, bulk.bounds(texts), window)
    plain = (types != pdfium.FPDF_PAGEOBJ_TEXT) & ~is_form
    yield bulk.bounds(objects[plain].tolist()), types[plain]
    for address in objects[is_form].tolist():
        form, matrix = ctypes.cast(address, pdfium.FPDF_PAGEOBJECT), pdfium.FS_MATRIX()
        pdfium.FPDFPageObj_GetMatrix(form, matrix)
        outward = (matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f)
        count = min(pdfium.FPDFFormObj_CountObjects(form), MAX_OBJECTS)
        children = np.fromiter(map(bulk.form_object, repeat(address), range(count)), np.int64)
        inner = _inside(overlap(window, window_of(address)), outward)
        for box, child_types in _drawn(children, depth + 1, inner):
            yield _transformed(box, outward), child_types


def _inside(window: Floats, outward: Matrix) -> Floats:
    """A window as seen from inside a form, whose matrix is `outward`."""
    a, b, c, d, e, f = outward
    scale = a * d - b * c
    if not abs(scale) > 1e-12 or (window == EVERYWHERE).all():
        return EVERYWHERE
    inward = np.array([d, -b, -c, a, c * f - d * e, b * e - a * f]) / scale
    return _transformed(window, tuple(inward))


def _transformed(box: Floats, matrix: Matrix) -> Floats:
    a, b, c, d, e, f = matrix
    x, y = box[[0, 2, 0, 2]], box[[1, 1, 3, 3]]
    x, y = a * x + c * y + e, b * x + d * y + f
    return np.stack([x.min(0), y.min(0), x.max(0), y.max(0)])
