"""Learned parsers for the short strings of a paper: references, bylines and affiliations."""

from .affiliations import parse_affiliation
from .bylines import could_be_names, parse_names
from .references import parse_references

__all__ = ["could_be_names", "parse_affiliation", "parse_names", "parse_references"]
