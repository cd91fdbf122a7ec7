"""Stages made from plain functions, for tests of the Python API."""

import inspect

from csx_core import Extractor, Filter


def stage(name, function, base=Extractor, **attributes):
    """A stage that calls `function`. Its parameters are required; those with defaults optional."""
    parameters = inspect.signature(function).parameters.values()
    namespace = {
        "name": name,
        "requires": tuple(p.name for p in parameters if p.default is p.empty),
        "optional": tuple(p.name for p in parameters if p.default is None),
        "filter" if base is Filter else "extract": staticmethod(function),
    }
    return type(name, (base,), namespace | attributes)()


def text_stage(**attributes):
    return stage("text", lambda document: document.read_bytes().decode(), **attributes)
