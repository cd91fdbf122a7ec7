"""The engine's log: structlog events, handed to the standard logger `csx`."""

import logging
from functools import cache, partial
from typing import Any

_logger = logging.getLogger("csx")


def _emit(level: int, event: str, **fields: object) -> None:
    if _logger.isEnabledFor(level):
        _structured().log(level, event, **fields)


@cache
def _structured() -> Any:
    """Made on first use, as structlog takes longer to import than a paper does to read."""
    import structlog

    processors = [structlog.stdlib.ProcessorFormatter.wrap_for_formatter]
    return structlog.stdlib.BoundLogger(_logger, processors, {})


debug = partial(_emit, logging.DEBUG)
info = partial(_emit, logging.INFO)
warning = partial(_emit, logging.WARNING)
error = partial(_emit, logging.ERROR)
