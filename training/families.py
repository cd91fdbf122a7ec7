"""Which layout families are kept out of training and tuning."""

import zlib


def is_held_out(family: str) -> bool:
    """True for about a third of the families, the same ones for every model."""
    return zlib.crc32(family.encode()) % 3 == 0
