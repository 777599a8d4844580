"""The parts of docs/figures.md that are written for it, and how their numbers look.

A section stands between `<!-- NAME: MACHINE -->` and `<!-- end -->`. The one named `machine` is made from the others.
"""

import re
import textwrap
from collections.abc import Iterable, Sequence

from lab import Failure, Run

_SECTION = re.compile(r"<!-- (?P<name>\w+):(?P<machine>[^\n]*?) -->\n.*?<!-- end -->", re.DOTALL)


def check_markers(page: str, names: Iterable[str]) -> None:
    marked = [found["name"] for found in _SECTION.finditer(page)]
    for name in ["machine", *names]:
        if marked.count(name) != 1:
            raise Failure(f"the page needs one line '<!-- {name}: -->', with '<!-- end -->' below it")


def with_section(page: str, name: str, machine: str, text: str) -> str:
    check_markers(page, [name])
    page = _replace(page, name, f" {machine}", text)
    return _replace(page, "machine", "", _credit_machines(page))


def _replace(page: str, name: str, label: str, text: str) -> str:
    section = f"<!-- {name}:{label} -->\n{text}\n\n<!-- end -->"
    return _SECTION.sub(lambda found: section if found["name"] == name else found[0], page)


def _credit_machines(page: str) -> str:
    sections: dict[str, list[str]] = {}
    for found in _SECTION.finditer(page):
        if machine := found["machine"].strip():
            sections.setdefault(machine, []).append(found["name"])
    if len(sections) == 1:
        return paragraph(f"The machine: {next(iter(sections))}.")
    return table("", ["Sections", "Machine"], ([", ".join(names), machine] for machine, names in sections.items()))


def paragraph(text: str) -> str:
    return textwrap.fill(text, 120, break_long_words=False, break_on_hyphens=False)


def table(caption: str, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def line(cells: Sequence[object]) -> str:
        return f"| {' | '.join(map(str, cells))} |"

    return "\n".join([paragraph(caption), "", line(heads), "|---" * len(heads) + "|", *map(line, rows)]).lstrip()


def number(value: float) -> str:
    """With two significant digits, or as a whole number if that has more."""
    decimals = 1 - int(f"{value:.1e}".partition("e")[2])
    return f"{value:,.{max(decimals, 0) if value else 0}f}"


def size(count: float) -> str:
    return f"{number(count / 1e9)} GB" if count >= 1e9 else f"{number(count / 1e6)} MB"


def peak(run: Run, less: int = 0) -> str:
    return ("at most " if run.peak_is_bound else "") + size(run.peak_bytes - less)


def percent(share: float, decimals: int = 1) -> str:
    return f"{share:.{decimals}%}"
