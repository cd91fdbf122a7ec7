"""Works out which ligature a glyph with no Unicode meaning is, from the words it occurs in."""

import re
from collections import Counter, defaultdict

from csx_core.scholarly.layout import Ints

from .glyphs import Glyphs

REACH = 5  # letters on each side
MIN_VOTES = 2
# Common stems, with `_` for the ligature.
STEMS = {
    "fi": re.compile(
        r"_rst|de_n|ni_c|ci_[ce]|ti_[ce]|_gure|_nal|_nd|con_[rdg]|_eld|di_[ce]|pro_l|_lt|_x"
    ),
    "fl": re.compile(r"_ow|in_[ua]|re_[eu]|_uid|_uor|_ex|con_ict|_at|_uct"),
    "ff": re.compile(r"di_er|[ea]_ect|o_er|e_ort|bu_er|su_er|di_us|sta_"),
    "ffi": re.compile(r"[eu]_ci|di_cu|a_ni|o_c[ei]|tra_c"),
    "ft": re.compile(r" a_er| o_en|shi_|so_[w ]|le_ |dra_"),
    "ti": re.compile(r"[acpu]_on|[aci]_v|_me|mul_|en_al|[ac]_ng|ac_c"),
    "Th": re.compile(r"(?:^| )_(?:e|is|ere|ese|us|ey)(?: |$)"),
    "tt": re.compile(r"[bl]e_er|pa_ern|a_en|li_le|wri_en|ma_er|se_ing|a_ri|a_ach"),
}


class Ligatures:
    """What one document's pages have shown so far about each such glyph."""

    def __init__(self) -> None:
        self._votes: dict[tuple[int, int], Counter[str]] = defaultdict(Counter)
        self._seen: Counter[tuple[int, int]] = Counter()

    def spell(self, glyphs: Glyphs, rows: Ints) -> dict[int, str]:
        """Spellings for those of `rows` that stand among letters and are known to be ligatures."""
        letters = (glyphs.code | 0x20).clip(0, 128)
        is_letter = (letters >= ord("a")) & (letters <= ord("z"))
        beside = is_letter.take(rows - 1, mode="clip") | is_letter.take(rows + 1, mode="clip")
        keys = {
            row: (int(glyphs.font[row]), int(glyphs.code[row])) for row in rows[beside].tolist()
        }
        for row, key in keys.items():
            near = range(max(row - REACH, 0), min(row + REACH + 1, len(glyphs)))
            context = "".join(
                " " * int(glyphs.spaced[at]) + ("_" if at == row else chr(letters[at]))
                for at in near
            )
            self._votes[key].update(name for name, stems in STEMS.items() if stems.search(context))
            self._seen[key] += 1
        return {row: name for row, key in keys.items() if (name := self._verdict(key))}

    def _verdict(self, key: tuple[int, int]) -> str | None:
        for name, votes in self._votes[key].most_common(1):
            if votes >= max(min(MIN_VOTES, self._seen[key]), self._seen[key] / 3):
                return name
        return None
