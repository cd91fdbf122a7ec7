"""For plugins that wrap a program."""

import os
import shutil
import subprocess
from collections.abc import Mapping, Sequence

from .errors import ProgramFailed, one_line
from .workers.kept import KeptProcess


def external_process(
    command: Sequence[str | os.PathLike[str]],
    *,
    input: bytes = b"",
    timeout: float = 60,
    check: bool = True,
    cwd: str | os.PathLike[str] | None = None,
    env: Mapping[str, str] | None = None,
) -> subprocess.CompletedProcess[bytes]:
    """Runs `command`, without a shell, and returns its status and output. It blocks.

    The program and everything it started are killed when it ends, after `timeout` seconds, or
    when the caller dies. `ProgramFailed` is raised if it is missing, if it overruns, and with
    `check` if its status is not 0. Death by a signal gives the status 128 plus its number.
    """
    name, *arguments = (os.fspath(word) for word in command)
    place = os.path.join(cwd, name) if cwd and os.sep in name else name
    program = shutil.which(place, path=env.get("PATH") if env else None)
    if program is None:
        raise ProgramFailed(f"{name} was not found: install it, or put it on PATH")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    process = KeptProcess([os.path.abspath(program), *arguments], (), cwd=cwd, env=env, **pipes)
    with process.keeper as keeper:
        try:
            stdout, stderr = keeper.communicate(input, timeout)
        except subprocess.TimeoutExpired:
            raise ProgramFailed(f"{name} gave no answer in {timeout:g} s") from None
        finally:
            process.kill()
    if check and keeper.returncode:
        last_words = stderr.decode(errors="replace").strip().splitlines()[-1:]
        raise ProgramFailed(one_line(": ".join([f"{name} {process.ending()}", *last_words])))
    return subprocess.CompletedProcess(command, keeper.returncode, stdout, stderr)
