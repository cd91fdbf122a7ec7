"""Sends the logs of csx and its plugins to the terminal or a file, rendered by structlog."""

import logging
import sys
from collections.abc import MutableMapping
from functools import cached_property
from typing import Any

from .. import events
from ..errors import CsxError, UsageError, printable
from ..settings import Settings


class Terminal(logging.Handler):
    """Looks up stderr for each line, since the progress bar replaces it while it is shown."""

    json = False

    def emit(self, record: logging.LogRecord) -> None:
        print(self.format(record), file=sys.stderr, flush=True)


terminal = Terminal()


class Renderer(logging.Formatter):
    """Imports structlog only for the first event: that takes as long as reading a paper."""

    def __init__(self, as_json: bool) -> None:
        self.as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        return self.formatter.format(record)

    @cached_property
    def formatter(self) -> logging.Formatter:
        import structlog

        renderers: list[structlog.typing.Processor] = [
            structlog.stdlib.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            structlog.stdlib.ProcessorFormatter.remove_processors_meta,
            structlog.processors.format_exc_info,
        ]
        if self.as_json:
            renderers.append(structlog.processors.JSONRenderer())
        else:
            plain = structlog.dev.plain_traceback
            console = structlog.dev.ConsoleRenderer(colors=False, exception_formatter=plain)
            renderers += [_escape, console]
        return structlog.stdlib.ProcessorFormatter(processors=renderers)


def start_logging(settings: Settings) -> None:
    as_json = settings.log_format == "json"
    if as_json or settings.log_file or "structlog" in sys.modules:
        import structlog

        # For the loggers of plugins, which have been imported by now.
        structlog.configure(
            processors=[structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
            logger_factory=structlog.stdlib.LoggerFactory(),
        )
    formatter = Renderer(as_json)
    handlers: list[logging.Handler] = [terminal]
    terminal.json = as_json
    if settings.log_file:
        try:
            handlers.append(logging.FileHandler(settings.log_file, encoding="utf-8"))
        except OSError as error:
            raise UsageError(f"Cannot log to {settings.log_file}: {error.strerror}.") from error
        terminal.setLevel(logging.WARNING)
    for handler in handlers:
        handler.setFormatter(formatter)
    level = settings.log_level or ("info" if as_json or settings.log_file else "warning")
    logging.basicConfig(handlers=handlers, level=level.upper(), force=True)
    logging.captureWarnings(True)


def report_error(error: CsxError) -> None:
    if terminal.json:
        events.error("run_failed", error=str(error))
    else:
        print(f"csx: {printable(str(error))}", file=sys.stderr)


def _escape(_: object, __: str, event: MutableMapping[str, Any]) -> dict[str, Any]:
    """File names and what stages print are text, never commands to the terminal."""
    escaped = {}
    for key, value in event.items():
        if isinstance(value, str):
            lines = value.splitlines() if key == "exception" else [value]
            escaped[key] = "\n".join(map(printable, lines))
        elif value is not None:
            escaped[key] = value
    return escaped
