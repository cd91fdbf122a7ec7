"""Starts a command under the keeper."""

import contextlib
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

KEEPER = str(Path(__file__).with_name("keeper.py"))


class KeptProcess:
    """A command whose whole family ends with it, on `kill`, or when this process dies."""

    def __init__(self, command: Sequence[str], pass_fds: Sequence[int] = (), **options: Any):
        theirs, ours = os.pipe()
        self.lifeline = os.fdopen(ours, "wb", buffering=0)
        try:
            self.keeper: subprocess.Popen[bytes] = subprocess.Popen(
                [sys.executable, "-I", "-S", KEEPER, str(theirs), *command],
                pass_fds=(theirs, *pass_fds),
                # Ctrl-C and signals to our group must not reach the keeper before its work is done.
                start_new_session=True,
                **options,
            )
        except BaseException:
            self.lifeline.close()
            raise
        finally:
            os.close(theirs)

    def kill(self) -> None:
        """Returns at once. All is over when `wait` returns."""
        if not self.lifeline.closed:
            with contextlib.suppress(OSError), self.lifeline:
                self.lifeline.write(b"\n")

    def wait(self) -> None:
        """Waits for the end. If the keeper itself was killed, clears its session in its stead."""
        if self.keeper.wait() < 0:
            import psutil

            for pid in psutil.pids():
                with contextlib.suppress(OSError):
                    if os.getsid(pid) == self.keeper.pid:
                        os.kill(pid, signal.SIGKILL)

    def ending(self) -> str:
        """How the command ended, as the rest of a sentence."""
        code = self.keeper.returncode
        with contextlib.suppress(ValueError):
            return f"was ended by {signal.Signals(-code if code < 0 else code - 128).name}"
        return f"exited with status {code}"
