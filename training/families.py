"""Which layout families are kept out of training and tuning."""

import zlib

FOLDS = 3


def fold_of(family: str) -> int:
    return zlib.crc32(family.encode()) % FOLDS


def is_held_out(family: str) -> bool:
    """True for about a third of the families, the same ones for every model."""
    return fold_of(family) == 0
