"""Reads where a page has rules, shapes and images."""

import ctypes
from collections.abc import Iterator
from itertools import repeat

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium

from csx_core.scholarly.layout import Drawn, Floats, Graphics, Ints

from . import bulk
from .frames import PageFrame

# Of a plot with more strokes than this, the first ones say well enough where it is.
MAX_OBJECTS = 20_000
MAX_FORM_DEPTH = 6
MAX_RULE_THICKNESS, MIN_RULE_LENGTH = 3, 6
# NumPy is slow to convert enumerations.
RULE, SHAPE, IMAGE = int(Drawn.RULE), int(Drawn.SHAPE), int(Drawn.IMAGE)


def read_graphics(page: pypdfium2.PdfPage, frame: PageFrame, number: int) -> Graphics:
    count = min(pdfium.FPDFPage_CountObjects(page), MAX_OBJECTS)
    objects = bulk.integers(bulk.page_object, bulk.handle(page.raw), range(count))
    boxes, types = zip(*_drawn(objects, 0), strict=True)
    left, top, right, bottom = frame.display(frame.flip(*np.concatenate(boxes, axis=1)))
    width, height = right - left, bottom - top
    thickness, length = np.minimum(width, height), np.maximum(width, height)
    kind = np.full(len(left), SHAPE)
    kind[np.concatenate(types) == pdfium.FPDF_PAGEOBJ_IMAGE] = IMAGE
    kind[(thickness <= MAX_RULE_THICKNESS) & (length >= MIN_RULE_LENGTH)] = RULE
    return Graphics(left, top, right, bottom, page=np.full(len(kind), number), kind=kind)


def _drawn(objects: Ints, depth: int) -> Iterator[tuple[Floats, Ints]]:
    """The bounds and types of all but text, in the space of whatever holds `objects`."""
    types = np.fromiter(map(bulk.object_type, objects.tolist()), np.int64, len(objects))
    is_form = (types == pdfium.FPDF_PAGEOBJ_FORM) & (depth < MAX_FORM_DEPTH)
    if is_form.sum() > MAX_OBJECTS // 200:  # the markers of a scatter plot
        is_form[:] = False
    plain = (types != pdfium.FPDF_PAGEOBJ_TEXT) & ~is_form
    yield bulk.bounds(objects[plain].tolist()), types[plain]
    for address in objects[is_form].tolist():
        form, m = ctypes.cast(address, pdfium.FPDF_PAGEOBJECT), pdfium.FS_MATRIX()
        pdfium.FPDFPageObj_GetMatrix(form, m)
        count = min(pdfium.FPDFFormObj_CountObjects(form), MAX_OBJECTS)
        children = np.fromiter(map(bulk.form_object, repeat(address), range(count)), np.int64)
        for box, child_types in _drawn(children, depth + 1):
            x, y = box[[0, 2, 0, 2]], box[[1, 1, 3, 3]]
            x, y = m.a * x + m.c * y + m.e, m.b * x + m.d * y + m.f
            yield np.stack([x.min(0), y.min(0), x.max(0), y.max(0)]), child_types
