"""Works the real XBoard with the mouse and the keys, and listens to what it and the engine say to each other."""

import os
import re
import subprocess
import time
from pathlib import Path
from typing import Callable, Optional, TypeVar

BAGH = os.environ["BAGH"]
PATIENCE = 120  # seconds, for a busy machine
HOLDINGS_FILES = 2  # on each side of the board
RANKS = 5

T = TypeVar("T")


def wait_for(find: Callable[[], Optional[T]], describe: Callable[[], str]) -> T:
    deadline = time.monotonic() + PATIENCE
    while (found := find()) is None:
        if time.monotonic() > deadline:
            raise TimeoutError(describe())
        time.sleep(0.05)
    return found


def xdotool(*words: object) -> str:
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True, timeout=PATIENCE).stdout


def private_environment(home: Path) -> dict[str, str]:
    """Hides the user's own settings and tables."""
    return {**os.environ, "HOME": str(home), "XDG_CACHE_HOME": "", "XDG_DATA_HOME": "", "LC_ALL": "C"}


class Window:
    """XBoard as `bagh gui` opens it, on a display with no other window."""

    def __init__(self, home: Path, files: int, options: list[str], xboard_options: list[str]) -> None:
        self._files = files
        self._log = home / "xboard.log"
        self._log.write_text("")
        self._heard = 0
        command = [BAGH, "gui", *options, "--", "-debug", "-nameOfDebugFile", str(self._log), "-soundProgram", ""]
        self._process = subprocess.Popen(command + xboard_options, cwd=home, env=private_environment(home))

    def close(self) -> None:
        self._process.kill()
        self._process.wait()

    def traffic(self) -> str:
        """Both directions, a message a line."""
        # XBoard logs "usermove " and its move as two writes.
        text = re.sub(r"(?<=usermove )\d+ >first : ", "", self._log.read_text(errors="replace"))
        return "".join(re.findall(r"^\d+ [<>]first : (.*\n)", text, re.MULTILINE))

    def expect(self, pattern: str) -> str:
        """Waits for a message that comes after the last one expected."""
        message = re.compile(f"^{pattern}$", re.MULTILINE)
        found = wait_for(lambda: message.search(self.traffic(), self._heard),
                         lambda: f"no '{pattern}' in:\n{self.traffic()[self._heard:][-2000:]}")
        self._heard = found.end()
        return found.group()

    def click(self, square: str) -> None:
        left, bottom, size = wait_for(self._board, lambda: "no window with the board's shape")
        file, rank = ord(square[0]) - ord("a"), int(square[1:]) - 1
        xdotool("mousemove", int(left + (HOLDINGS_FILES + file + 0.5) * size), int(bottom - (rank + 0.5) * size),
                "click", 1)

    def press(self, keys: str) -> None:
        xdotool("key", keys)

    def _board(self) -> Optional[tuple[int, int, float]]:
        """The window's left and bottom edges and a square's size, once it has shrunk from chess's eight ranks."""
        for window in xdotool("search", "--onlyvisible", "--name", "xboard|Bagh").split():
            shape = dict(re.findall(r"(\w+)=(-?\d+)", xdotool("getwindowgeometry", "--shell", window)))
            x, y, width, height = (int(shape.get(key, 0)) for key in ("X", "Y", "WIDTH", "HEIGHT"))
            size = width / (self._files + 2 * HOLDINGS_FILES)
            if RANKS * size < height < (RANKS + 3) * size:
                return x, y + height, size
        return None
