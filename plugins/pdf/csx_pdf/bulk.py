"""Calls a PDFium function for thousands of characters with no Python frame for each.

pypdfium2's bindings check every argument and release the GIL, which costs more than these tiny
getters do. Here `starmap` drives bare function pointers instead.
"""

import ctypes
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import repeat, starmap
from typing import Any

import numpy as np
import pypdfium2.raw as pdfium

from csx_core.scholarly.layout import Floats, Ints

from .arrays import where

FAR_OFF_THE_PAGE = 1e7
STRIDE = 8  # a power of two
SLOTS = 8192
SLOT_FLOATS = 6  # a matrix, the largest struct that is read

_scratch = (ctypes.c_float * (SLOTS * SLOT_FLOATS))()
_rows = np.ctypeslib.as_array(_scratch).reshape(SLOTS, SLOT_FLOATS)


def _bare(function: Any, result: Any, *arguments: Any) -> Callable[..., Any]:
    bare: Any = ctypes.cast(function, ctypes.PYFUNCTYPE(result, *arguments))
    bare.argtypes = arguments or None
    return bare  # type: ignore[no-any-return]


_address = ctypes.c_size_t
char_code = _bare(pdfium.FPDFText_GetUnicode, ctypes.c_int)
char_object = _bare(pdfium.FPDFText_GetTextObject, _address)
char_box = _bare(pdfium.FPDFText_GetLooseCharBox, None)
char_matrix = _bare(pdfium.FPDFText_GetMatrix, None)
_char_size = _bare(pdfium.FPDFText_GetFontSize, ctypes.c_double)
char_unmapped = _bare(pdfium.FPDFText_HasUnicodeMapError, ctypes.c_int)
char_is_hyphen = _bare(pdfium.FPDFText_IsHyphen, ctypes.c_int)
page_object = _bare(pdfium.FPDFPage_GetObject, _address)
form_object = _bare(pdfium.FPDFFormObj_GetObject, _address, _address, ctypes.c_ulong)
object_font = _bare(pdfium.FPDFTextObj_GetFont, _address, _address)
object_type = _bare(pdfium.FPDFPageObj_GetType, ctypes.c_int, _address)
object_bounds = _bare(pdfium.FPDFPageObj_GetBounds, ctypes.c_int, *[_address] * 5)


@cache
def _slots() -> list[Any]:
    return [ctypes.byref(_scratch, slot * _rows.strides[0]) for slot in range(SLOTS)]


def _each(getter: Callable[..., Any], *arguments: Iterable[Any]) -> Iterator[Any]:
    """As `map`, but `zip` uses one tuple of arguments over and over."""
    return starmap(getter, zip(*arguments, strict=False))


def handle(pointer: Any) -> Any:
    """A PDFium handle in the form that ctypes passes fastest."""
    return ctypes.byref(pointer.contents)


def integers(getter: Callable[..., int], owner: Any, indices: Sequence[int]) -> Ints:
    return np.fromiter(_each(getter, repeat(owner), indices), np.int64, len(indices))


def runs(getter: Callable[..., int], owner: Any, indices: Ints) -> Ints:
    """As `integers`, if each value but 0 comes in one unbroken run: bisection finds the ends."""
    last = len(indices) - 1
    values = np.empty(last + STRIDE, np.int64)
    values[last:] = getter(owner, int(indices[last]))
    values[:last:STRIDE] = integers(getter, owner, indices[:last:STRIDE].tolist())
    stride = STRIDE
    while half := stride // 2:
        middles = values[half:last:stride]
        middles[:] = values[::stride][: len(middles)]
        unsure = where((middles != values[stride::stride][: len(middles)]) | (middles == 0))
        middles[unsure] = integers(getter, owner, indices[half::stride][unsure].tolist())
        stride = half
    return values[: last + 1]


def structs(getter: Callable[..., None], owner: Any, indices: Sequence[int], width: int) -> Floats:
    """The struct of `width` floats that `getter` fills in for each index, one field to a row."""
    fields = np.empty((width, len(indices)), np.float32)
    for start in range(0, len(indices), SLOTS):
        batch = indices[start : start + SLOTS]
        deque(_each(getter, repeat(owner), batch, _slots()), maxlen=0)
        fields[:, start : start + SLOTS] = _rows[: len(batch), :width].T
    return _finite(fields)


def font_sizes(owner: Any, indices: Sequence[int]) -> Floats:
    sizes = np.fromiter(_each(_char_size, repeat(owner), indices), np.float32, len(indices))
    return _finite(sizes)


def bounds(objects: Sequence[int]) -> Floats:
    """Rows of left, bottom, right and top, in the space of whatever holds the page objects."""
    fields = np.zeros((4, len(objects)), np.float32)
    if not objects:
        return fields
    start, row = fields.ctypes.data, fields[0].nbytes
    targets = (range(start + n * row, start + (n + 1) * row, fields.itemsize) for n in range(4))
    deque(_each(object_bounds, objects, *targets), maxlen=0)
    return _finite(fields)


def _finite(fields: Floats) -> Floats:
    fields[~(np.abs(fields) < FAR_OFF_THE_PAGE)] = 0
    return fields
