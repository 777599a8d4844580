"""Runs the program, and says what each run cost."""

import json
import os
import re
import resource
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[3]

# Train and tune with any seed but this one.
SEED = 314159

# What a trial uses for the games that take long to solve.
STAND_INS = {"baghchal": "lenchoa", "aaduhuli": "hulimane", "aadupuli": "hulimane"}

Json = dict[str, Any]


class Failure(Exception):
    """A figure cannot be measured or written. The message says why."""


def say(message: str) -> None:
    print(f"figures: {message}", file=sys.stderr)


def find_program() -> Path:
    name = os.environ.get("BAGH") or str(ROOT / "build" / "bagh")
    if not (found := shutil.which(name)):
        raise Failure(f"there is no program {name}; build it with: tools/run --version")
    return Path(found).resolve()


def cores() -> int:
    return len(os.sched_getaffinity(0))


def describe_machine(program: Path) -> str:
    """The processor, and the compiler too if the program is in its build folder."""
    facts = Path("/proc/cpuinfo").read_text()
    model = re.search(r"^model name\s*: (.*)", facts, re.MULTILINE)
    vectors = [name for flag, name in (("avx512bw", "AVX-512"), ("avx2", "AVX2")) if flag in facts.split()]
    words = [re.sub(r"\((R|TM)\)", "", model[1]) if model else os.uname().machine, *vectors[:1]]
    words.append(f"{cores()} {'virtual ' if 'hypervisor' in facts.split() else ''}cores")
    for file in sorted(program.parent.glob("CMakeFiles/*/CMakeCXXCompiler.cmake"))[-1:]:
        compiler = re.findall(r'CMAKE_CXX_COMPILER_(?:ID|VERSION) "(.*)"', file.read_text())
        words.append(" ".join(compiler).replace("GNU", "GCC"))
    return ", ".join(words)


@dataclass(frozen=True)
class Run:
    """A command that has succeeded."""

    output: Path
    seconds: float
    cpu_seconds: float
    peak_bytes: int
    peak_is_bound: bool  # A child's peak starts from this script's own, so one below that is not seen.

    def lines(self) -> Iterator[str]:
        with self.output.open(encoding="utf-8") as file:
            yield from (line.rstrip("\n") for line in file)

    def objects(self) -> Iterator[Json]:
        return map(json.loads, self.lines())

    def summary(self) -> Json:
        *_, last = self.lines()
        summary: Json = json.loads(last)
        return summary

    def find(self, pattern: str) -> re.Match[str]:
        for line in self.lines():
            if found := re.search(pattern, line):
                return found
        raise Failure(f"no line of the output matches '{pattern}'")


class Lab:
    """The program, with its tables and a folder for scratch files."""

    def __init__(self, program: Path, scratch: Path, tables: Path, trial: bool) -> None:
        self.program = program
        self.scratch = scratch
        self.tables = tables
        self.trial = trial
        self._numbers = count()
        self._solved: dict[str, Path] = {}
        self._samples: dict[tuple[str, str, int], Run] = {}

    def size(self, full: int) -> int:
        """An even number, so that games come in pairs."""
        return max(full // 100, 1) * 2 if self.trial else full

    def game(self, variant: str) -> str:
        return STAND_INS[variant] if self.trial else variant

    def new_path(self) -> Path:
        return self.scratch / str(next(self._numbers))

    def write(self, lines: Iterable[str]) -> Path:
        path = self.new_path()
        with path.open("w", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in lines)
        return path

    def run(self, *command: object, source: Path = Path(os.devnull)) -> Run:
        """Any command, with no sight of the user's own tables and games."""
        words = list(map(str, command))
        output, errors = self.new_path(), self.new_path()
        environment = {**os.environ, "BAGH": str(self.program), "XDG_DATA_HOME": str(self.scratch)}
        with source.open("rb") as stdin, output.open("wb") as stdout, errors.open("wb") as stderr:
            start = time.perf_counter()
            with subprocess.Popen(words, stdin=stdin, stdout=stdout, stderr=stderr, env=environment) as child:
                _, status, usage = os.wait4(child.pid, 0)
                seconds = time.perf_counter() - start
                child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode != 0:
            last_words = errors.read_text("utf-8", "replace").splitlines()[-10:]
            raise Failure("\n".join([f"status {child.returncode} from: {shlex.join(words)}", *last_words]))
        is_bound = usage.ru_maxrss <= resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return Run(output, seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024, is_bound)

    def bagh(self, *arguments: object) -> Run:
        return self.run(self.program, *arguments)

    def talk(self, commands: Iterable[str], *flags: object) -> Run:
        """Pipes commands to the protocol loop, which must refuse none."""
        run = self.run(self.program, *flags, source=self.write(commands))
        for line in run.lines():
            if line.startswith("info string error"):
                raise Failure(line)
        return run

    def solve(self, variant: str, *flags: object) -> Run:
        run = self.bagh("solve", "--variant", variant, "--tables", self.tables, "--json", *flags)
        self._solved[variant] = Path(run.summary()["file"])
        return run

    def table_file(self, variant: str) -> Path:
        if variant not in self._solved:
            self.solve(variant)
        return self._solved[variant]

    def with_tables(self, variant: str) -> list[object]:
        """The flags for a game and its tables, which are then there."""
        return ["--variant", variant, "--tables", self.table_file(variant).parent]

    def sample(self, variant: str, kind: str, positions: int) -> Run:
        key = (variant, kind, positions)
        if key not in self._samples:
            flags = ["--kind", kind, "--count", positions, "--seed", SEED]
            self._samples[key] = self.bagh("sample", *self.with_tables(variant), *flags)
        return self._samples[key]

    def engine(self, *settings: str) -> list[str]:
        """The program as a player, for `match` or `exam`."""
        return ["--engine", f"cmd={shlex.quote(str(self.program))}", *settings]

    def match(self, first: Sequence[str], second: Sequence[str], games: int, *flags: object) -> Json:
        """The summary, which is for the first player."""
        common = ["--games", games, "--seed", SEED, "--concurrency", min(cores(), 2), "--json"]
        return self.bagh("match", *first, *second, *common, *flags).summary()
