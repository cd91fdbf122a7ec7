"""A plugin for plain-text `.doc` files, whose stages do what words in the document tell them.

    document ─ tokens (unsaved) ─┬─ wanted (filter)
                                 ├─ upper ─ length
                                 └─ moody

Each call is noted in the file `calls` of the working directory.
"""

import ctypes
import mmap
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import msgspec

from csx_core import BadInput, Extractor, Filter, InputKind, Verdict, hookimpl


def note(name, line):
    with open(name, "a", errors="backslashreplace") as file:
        print(line, file=file)


def spawn_family():
    """A child, a child in its own session, and an orphan in its own session."""
    note("pids", os.getpid())
    note("pids", subprocess.Popen(["sleep", "300"]).pid)
    note("pids", subprocess.Popen(["sleep", "300"], start_new_session=True).pid)
    subprocess.run("sleep 300 & echo $! >> pids", shell=True, start_new_session=True)


def hoard():
    kept = []
    while True:
        kept.append(bytearray(20 << 20))


def hoard_shared_memory():
    """Shared pages do not count towards a process's data limit."""
    pages = mmap.mmap(-1, 400 << 20)
    for offset in range(0, len(pages), mmap.PAGESIZE):
        pages[offset] = 1
    time.sleep(300)


def chatter():
    print("to stdout")
    os.write(1, b"\x1b[31m\xff" * 200_000)
    os.write(2, b"to stderr\n")


def fail():
    raise ValueError("first line\nsecond \x1b[31m\udcff")


leaked = []
DEEDS = {
    "spawn": spawn_family,
    "hang": lambda: ctypes.PyDLL(None).sleep(300),  # PyDLL keeps the GIL.
    "segfault": lambda: ctypes.string_at(0),
    "hoard": hoard,
    "hoard-shared": hoard_shared_memory,
    "leak": lambda: leaked.append(bytearray(60 << 20)),
    "chatter": chatter,
    "exit": lambda: sys.exit(0),
    "vanish": lambda: os._exit(3),
    "kill-group": lambda: os.killpg(0, signal.SIGKILL),
    "fork": os.fork,
    "raise": fail,
    "flaky": lambda: Path("mended").read_text(),
}


class Settings(msgspec.Struct):
    tail: str = ""


class Tokens(Extractor):
    name = "tokens"
    requires = ("document",)
    saved = False

    def extract(self, document):
        note("calls", "tokens")
        tokens = document.read_bytes().decode().split()
        if "garbled" in tokens:
            raise BadInput("the text is garbled")
        return tokens


class Wanted(Filter):
    name = "wanted"
    requires = ("tokens",)

    def filter(self, tokens):
        note("calls", "wanted")
        if "break-filter" in tokens:
            Path("mended").read_text()
        return Verdict("spam" not in tokens, "it is spam", 0.25)


class Upper(Extractor):
    name = "upper"
    requires = ("tokens",)
    suffix = ".upper.txt"

    def __init__(self, tail):
        self.tail = self.settings = tail
        self.version = os.environ.get("UPPER_VERSION", "1")
        self.unpicklable = threading.Lock()

    def extract(self, tokens):
        note("calls", "upper")
        return " ".join(tokens).upper() + self.tail

    def dump(self, value):
        return value.encode()

    def load(self, data):
        return data.decode()


class Length(Extractor):
    name = "length"
    requires = ("upper",)

    def extract(self, upper):
        note("calls", "length")
        return {"length": len(upper)}


class Moody(Extractor):
    name = "moody"
    requires = ("tokens",)

    def extract(self, tokens):
        note("calls", "moody")
        for token in tokens:
            DEEDS.get(token, lambda: None)()
        return object() if "unsaveable" in tokens else list(set(tokens))


@hookimpl
def csx_settings():
    return Settings


@hookimpl
def csx_inputs():
    return [InputKind(".doc", in_folders=True), InputKind(".upper.txt", artifact="upper")]


@hookimpl
def csx_stages(settings):
    stages = [Tokens(), Wanted(), Upper(settings.tail), Length(), Moody()]
    for stage in stages:
        stage.settings = stage.settings or ""
    return stages
