"""Errors meant for the eyes of whoever runs csx."""


class CsxError(Exception):
    """An expected failure. Its message is one line and is shown without a traceback."""


class BadInput(CsxError):
    """The document itself is at fault, so trying it again unchanged cannot help."""
