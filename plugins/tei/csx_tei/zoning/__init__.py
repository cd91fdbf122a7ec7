"""Decides what each line of a paper is part of."""

from .labeller import Zoning, label_lines
from .zones import Zone

__all__ = ["Zone", "Zoning", "label_lines"]
