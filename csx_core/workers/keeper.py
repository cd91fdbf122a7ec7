"""Runs a command, and sees to it that nothing it starts outlives it or its owner.

    python keeper.py LIFELINE COMMAND...

A process stuck in C code cannot notice that its owner was killed, so this one watches instead:
when the pipe LIFELINE closes or has something to read, the command is killed. On Linux orphans are
handed to the keeper, so even those that left the process group are found. It exits as a shell
would: with the command's status, or 128 plus its signal.

It runs as a script and imports little, to start in a few milliseconds.
"""

import _thread
import contextlib
import ctypes
import os
import resource
import select
import signal
import sys

PR_SET_PDEATHSIG = 1
PR_SET_CHILD_SUBREAPER = 36
OWNER_CHECK_SECONDS = 1


def prctl(option: int, value: int) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0)))


def kill(pid: int) -> None:
    for target in (-pid, pid):
        with contextlib.suppress(OSError):
            os.kill(target, signal.SIGKILL)


def watch(lifeline: int, child: int) -> None:
    owner = os.getppid()
    poller = select.poll()
    poller.register(lifeline, select.POLLIN)
    # A fork of the owner may hold the pipe open after the owner has gone.
    while not poller.poll(OWNER_CHECK_SECONDS * 1000) and os.getppid() == owner:
        pass
    kill(child)


def kill_orphans() -> None:
    """Each one killed hands its own children to us, so this goes on until none is left."""
    with contextlib.suppress(ChildProcessError):
        while True:
            if os.waitpid(-1, os.WNOHANG)[0]:
                continue
            for pid in filter(str.isdigit, os.listdir("/proc")):
                with contextlib.suppress(OSError), open(f"/proc/{pid}/stat", "rb") as file:
                    if file.read().rpartition(b")")[2].split()[1:2] == [b"%d" % os.getpid()]:
                        kill(int(pid))
            os.wait()


def main(lifeline: int, command: list[str]) -> int:
    os.set_inheritable(lifeline, False)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    prctl(PR_SET_CHILD_SUBREAPER, 1)
    child = os.fork()
    if not child:
        os.setpgid(0, 0)
        prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        os.execvp(command[0], command)
    for ending in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(ending, lambda *_: kill(child))
    _thread.start_new_thread(watch, (lifeline, child))
    while (ended := os.wait())[0] != child:
        pass
    with contextlib.suppress(OSError):
        os.killpg(child, signal.SIGKILL)
    kill_orphans()
    code = os.waitstatus_to_exitcode(ended[1])
    return code if code >= 0 else 128 - code


if __name__ == "__main__":
    os._exit(main(int(sys.argv[1]), sys.argv[2:]))
