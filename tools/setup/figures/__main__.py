"""The command line of tools/figures."""

import argparse
import sys
import tempfile
import time
from pathlib import Path

from lab import ROOT, Lab, Failure, describe_machine, find_program, say
from page import check_markers, with_section
from sections import SECTIONS, TIMED, UNTIMED

PAGE = ROOT / "docs" / "figures.md"

DESCRIPTION = f"""\
Measures the program that $BAGH names, or else build/bagh, and writes each section into
docs/figures.md as soon as it is done. It solves the games whose tables it needs.

Sections that need a quiet machine:  {" ".join(TIMED)}
Those limited by nodes or depth:     {" ".join(UNTIMED)}

'server' and 'site' need Node and npm, and 'site' also Chromium and what tools/site needs.
'downloads', 'python' and 'learning' run tools/release, unless $BAGH_DOWNLOADS names a folder
that it has filled. The last two need NumPy and matplotlib, here or in $BAGH_PYTHON."""

EXAMPLES = """\
examples:
  tools/figures
  tools/figures --tables ~/.local/share/bagh speed levels
  tools/figures --trial traps"""


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "tools/figures", description=DESCRIPTION, epilog=EXAMPLES, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("sections", nargs="*", metavar="SECTION", help="measure only these (default: all)")
    parser.add_argument("--tables", type=Path, metavar="DIR", help="keep the tables here (default: a temporary folder)")
    parser.add_argument("--trial", action="store_true", help="try the script: tiny sizes, small games, and only print")
    arguments = parser.parse_args()
    for name in arguments.sections:
        if name not in SECTIONS:
            parser.error(f"there is no section '{name}'; choose from: {' '.join(SECTIONS)}")
    return arguments


def measure(lab: Lab, name: str, machine: str) -> None:
    say(f"measuring {name}")
    start = time.monotonic()
    text = "\n\n".join(part(lab) for part in SECTIONS[name])
    print(text, end="\n\n", flush=True)
    if not lab.trial:
        PAGE.write_text(with_section(PAGE.read_text("utf-8"), name, machine, text), "utf-8")
    say(f"{name} took {time.monotonic() - start:.0f} s")


def main() -> None:
    arguments = parse_arguments()
    names = arguments.sections or list(SECTIONS)
    check_markers(PAGE.read_text("utf-8"), names)
    program = find_program()
    machine = describe_machine(program)
    if arguments.trial:
        say("this is a trial, so the numbers mean nothing")
    with tempfile.TemporaryDirectory(prefix="bagh-figures-") as scratch:
        lab = Lab(program, Path(scratch), (arguments.tables or Path(scratch, "tables")).resolve(), arguments.trial)
        for name in names:
            measure(lab, name, machine)


try:
    main()
except (Failure, OSError) as fault:
    sys.exit(f"figures: error: {fault}")
except KeyboardInterrupt:
    sys.exit(130)
