"""Runs a program on a pseudo-terminal, for the benchmarks and the recorder."""

import os
import pty
import re
import select
import subprocess
import sys
import termios
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

ENTER, ESC, TAB, CTRL_C = "\r", "\x1b", "\t", "\x03"
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
# Seconds after which a program is taken to be stuck.
PATIENCE = 20


class Size(NamedTuple):
    columns: int
    rows: int


ORDINARY = Size(80, 24)


class Burst(NamedTuple):
    """Output with no pause in it, and the `time.perf_counter()` of its last byte."""

    output: bytes
    ended: float


class Terminal:
    """A running program, which keeps its data in `home` and is killed as the `with` block ends."""

    def __init__(self, command: Sequence[str], home: str | Path, size: Size = ORDINARY) -> None:
        self._keyboard, self._tty = pty.openpty()
        termios.tcsetwinsize(self._tty, (size.rows, size.columns))
        env = {"TERM": "xterm-256color", "LANG": "C.UTF-8", "ARCADE_HOME": str(home)}
        tty = self._tty
        self.started = time.perf_counter()
        try:
            self._child = subprocess.Popen(
                command, stdin=tty, stdout=tty, stderr=tty, env=env, start_new_session=True
            )
        except OSError as error:
            sys.exit(f"cannot run {command[0]}: {error.strerror}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._child.kill()
        self._child.wait()
        os.close(self._keyboard)
        os.close(self._tty)

    def press(self, keys: str) -> float:
        """Returns the time just before the keys were sent."""
        pressed = time.perf_counter()
        os.write(self._keyboard, keys.encode())
        return pressed

    def read(self, seconds: float) -> bytes:
        """The next output, or nothing if none comes in time."""
        ready, _, _ = select.select([self._keyboard], [], [], max(seconds, 0))
        return os.read(self._keyboard, 65536) if ready else b""

    def read_until(self, phrase: bytes = b"", quiet: float = 0) -> Burst:
        """Reads until `phrase` has come, and then until `quiet` seconds pass in silence."""
        output = b""
        while not output or phrase not in output:
            if not (more := self.read(PATIENCE)):
                sys.exit(f"waited in vain for {phrase or 'output'!r}, after {output[-400:]!r}")
            output += more
        ended = time.perf_counter()
        while more := self.read(quiet):
            ended = time.perf_counter()
            output += more
        return Burst(output, ended)

    def has_ended(self) -> bool:
        return self._child.poll() is not None

    def close(self) -> None:
        """Asks the program to end, so that it closes its files as it does for a player."""
        self._child.terminate()
        self._child.wait(PATIENCE)

    def peak_megabytes(self) -> float:
        return _total("VmHWM", Path(f"/proc/{self._child.pid}/status")) / 1024

    def wake_ups(self) -> int:
        """How often any of its threads has been given a processor so far."""
        threads = Path(f"/proc/{self._child.pid}/task").glob("*/status")
        return sum(_total("ctxt_switches", status) for status in threads)


def _total(field: str, status: Path) -> int:
    return sum(map(int, re.findall(rf"{field}:\s+(\d+)", status.read_text())))
