"""Reads the characters of one page from PDFium into columns."""

import ctypes
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium

from csx_core.scholarly.layout import Boxes, Flags, Floats, Ints

from . import bulk
from .arrays import changes, following, median, where
from .fonts import UNNAMED, FontTable, font_at
from .frames import Edges, PageFrame, edges_of

SLANTED = 4  # the direction of text that follows neither edge of the page
DOWN = 1
SLIVER = 0.05  # points
MIN_SIZE, MAX_SIZE = 0.01, 1e5  # a damaged file may state any size
MAX_SKEW = np.radians(8)  # of a scan's text layer; watermarks lean further
PDFIUM_HYPHEN, PDFIUM_HYPHEN_IN_TEXT = 0x2, 0xFFFE
SPACES = np.zeros(0x3002, bool)
SPACES[[0x20, 0xA0, *range(0x2000, 0x200B), 0x2028, 0x2029, 0x202F, 0x205F, 0x3000]] = True
FIRST_IDEOGRAPH = 0x2E80
RIGHT_TO_LEFT = (0x590, 0x900)


@dataclass
class Glyphs(Boxes):
    """Printed characters in drawing order, each boxed in the frame where it is upright.

    `spaced` says that a space comes before; `fresh`, that a new drawing operation starts.
    """

    code: Ints
    baseline: Floats
    size: Floats
    font: Ints
    direction: Ints
    spaced: Flags
    fresh: Flags
    unmapped: Flags


def read_glyphs(page: pypdfium2.PdfPage, frame: PageFrame, fonts: FontTable) -> Glyphs | None:
    """The page's visible characters, or `None` if it has none."""
    glyphs = _read_page(page, frame, fonts)
    if (glyphs is None or DOWN in glyphs.direction) and _widen_flat_text(page):
        glyphs = _read_page(page, frame, fonts)
    return glyphs


def has_right_to_left(code: Ints) -> bool:
    return bool(((code >= RIGHT_TO_LEFT[0]) & (code < RIGHT_TO_LEFT[1])).any())


def _read_page(page: pypdfium2.PdfPage, frame: PageFrame, fonts: FontTable) -> Glyphs | None:
    text = pdfium.FPDFText_LoadPage(page.raw)
    try:
        return _read(text, frame, fonts) if text else None
    finally:
        pdfium.FPDFText_ClosePage(text)


def _widen_flat_text(page: pypdfium2.PdfPage) -> bool:
    """PDFium skips text of no width, as vertical text is when its font is not installed."""
    flat = False
    for item in page.get_objects([pdfium.FPDF_PAGEOBJ_TEXT], max_depth=1):
        left, bottom, right, top = item.get_bounds()
        if right - left < SLIVER < top - bottom:
            lean = SLIVER / (top - bottom)
            item.transform(pypdfium2.PdfMatrix(1, 0, lean, 1, -lean * top, 0))
            flat = True
    return flat


def _read(text: Any, frame: PageFrame, fonts: FontTable) -> Glyphs | None:
    owner = bulk.handle(text)
    code = _codes(text)
    blank = SPACES.take(code, mode="clip")
    candidates = where(~blank)
    if not len(candidates):
        return None
    if has_right_to_left(code):  # PDFium reorders such lines, which may split an object
        objects = bulk.integers(bulk.char_object, owner, candidates.tolist())
    else:
        objects = bulk.runs(bulk.char_object, owner, candidates)
    # The line ends that PDFium makes up belong to no object. We find lines ourselves.
    drawn = where(objects != 0)
    index, objects = candidates[drawn], objects[drawn]
    if not len(index):
        return None
    code = code[index]
    blanks_before = index - drawn
    spaced = changes(blanks_before)
    spaced[0] = blanks_before[0] > 0
    left, top, right, bottom = bulk.structs(bulk.char_box, owner, index.tolist(), 4)
    box = frame.flip(left, bottom, right, top)

    fresh = changes(objects)
    starts = where(fresh)
    lengths = following(starts, len(index)) - starts
    firsts = index[starts].tolist()
    a, b, c, d, x, y = bulk.structs(bulk.char_matrix, owner, firsts, 6)
    nominal = bulk.font_sizes(owner, firsts)
    size = np.abs(nominal * (a * d - b * c)) / np.maximum(np.hypot(a, b), 1e-9)
    direction = _directions(np.arctan2(-b * np.sign(nominal), a * np.sign(nominal)))
    direction[_written_downward(code, box, starts, lengths, size) & (direction == 0)] = DOWN
    addresses = list(map(bulk.object_font, objects[starts].tolist()))
    # Numbered as they are met: the order of their addresses differs from run to run.
    distinct = {address: number for number, address in enumerate(dict.fromkeys(addresses))}
    local_font = np.fromiter(map(distinct.get, addresses), np.int64, len(addresses))
    unmapped = bulk.integers(bulk.char_unmapped, owner, firsts) == 1

    glyphs = Glyphs(
        *box,
        code=code,
        baseline=(frame.top - y).repeat(lengths),
        size=np.minimum(np.maximum(size, MIN_SIZE), MAX_SIZE).repeat(lengths),
        font=local_font.repeat(lengths),
        direction=direction.repeat(lengths),
        spaced=spaced,
        fresh=fresh,
        unmapped=np.zeros(len(index), bool),
    )
    lacks_map = np.zeros(len(distinct), bool)
    lacks_map[local_font[unmapped]] = True
    suspects = where(lacks_map[glyphs.font] | (code < ord(" ")))
    suspect_index = index[suspects].tolist()
    glyphs.unmapped[suspects] = bulk.integers(bulk.char_unmapped, owner, suspect_index) == 1
    hyphens = suspects[bulk.integers(bulk.char_is_hyphen, owner, suspect_index) == 1]
    code[hyphens], glyphs.unmapped[hyphens] = ord("-"), False

    visible = (box[2] >= 0) & (box[0] <= frame.width) & (box[3] >= 0) & (box[1] <= frame.height)
    if direction.any():
        _set_upright(glyphs, np.repeat(x - frame.left, lengths), frame)
    _number_fonts(glyphs, list(distinct), fonts)
    return glyphs if visible.all() else glyphs.take(visible) if visible.any() else None


def _codes(text: Any) -> Ints:
    count = max(pdfium.FPDFText_CountChars(text), 0)
    units = np.empty(2 * count + 1, np.uint16)
    written = pdfium.FPDFText_GetText(text, 0, count, ctypes.c_ushort.from_buffer(units.data)) - 1
    code = units[: max(written, 0)].astype(np.int64)
    # The page's text leaves out control characters, and then no longer lines up with the boxes.
    if written != count or ((code >= 0xD800) & (code < 0xE000)).any():
        return bulk.integers(bulk.char_code, bulk.handle(text), range(count))
    code[code == PDFIUM_HYPHEN_IN_TEXT] = PDFIUM_HYPHEN
    return code


def _directions(angle: Floats) -> Ints:
    quarters = np.rint(angle / (np.pi / 2))
    straight = np.abs(angle - quarters * (np.pi / 2)) < MAX_SKEW
    return np.where(straight, quarters.astype(np.int64) % 4, SLANTED)


def _written_downward(
    code: Ints, box: Edges[Floats], starts: Ints, lengths: Ints, size: Floats
) -> Flags:
    """Vertical Chinese or Japanese has an upright matrix: only the characters' boxes show it."""
    ideographic = code[starts] >= FIRST_IDEOGRAPH
    if not ideographic.any():
        return ideographic
    left, top = box[:2]
    lasts = starts + lengths - 1
    in_one_column = np.abs(left[lasts] - left[starts]) < size / 2
    downward: Flags = ideographic & in_one_column & (top[lasts] - top[starts] > size / 2)
    if downward.sum() > (ideographic & (lengths > 1)).sum() / 2:
        downward |= ideographic & (lengths == 1)
    return downward


def _set_upright(glyphs: Glyphs, origin_x: Floats, frame: PageFrame) -> None:
    for direction in range(1, SLANTED):
        rows = where(glyphs.direction == direction)
        turned = frame.upright(edges_of(glyphs.take(rows)), direction)
        for edge, values in zip(edges_of(glyphs), turned, strict=True):
            edge[rows] = values
        x, y = origin_x[rows], glyphs.baseline[rows]
        glyphs.baseline[rows] = frame.upright((x, y, x, y), direction)[1]


def _number_fonts(glyphs: Glyphs, addresses: list[int], fonts: FontTable) -> None:
    numbers = []
    for local, address in enumerate(addresses):
        font = font_at(address)
        if font.name == UNNAMED:
            size = _measure_type3(glyphs, where(glyphs.font == local))
            font = replace(font, name=f"{UNNAMED}-{size:.1f}")
        numbers.append(fonts.number(font))
    glyphs.font = np.array(numbers)[glyphs.font]


def _measure_type3(glyphs: Glyphs, rows: Ints) -> float:
    """Bitmap fonts state a size in pixels or none at all, so take it from the characters."""
    advance = median(glyphs.right[rows] - glyphs.left[rows])
    height = median(glyphs.bottom[rows] - glyphs.top[rows])
    if not 0.25 < advance / glyphs.size[rows[0]] < 1.2:
        # The font's height is the same on every page, but is not always believable.
        glyphs.size[rows] = max(height if advance < height < 3 * advance else 2 * advance, 1)
    return float(glyphs.size[rows[0]])
