"""These tests are for the installed package. $BAGH names the program that it is compared with."""

import os
import signal
import subprocess
import threading

import pytest

import bagh

# Small enough to solve at once, with chains that can meet again.
OWN_VARIANTS = """\
[ring]
points = a3 b3 c3 / a2 b2 c2 / a1 b1 c1
lines = a3 b3 c3, a2 b2 c2, a1 b1 c1, a1 a2 a3, b1 b2 b3, c1 c2 c3
tigers = a1
goats = 6
captures = 4
jumps = chain
"""


@pytest.fixture(scope="session", autouse=True)
def no_tables_of_the_user(tmp_path_factory):
    os.environ["XDG_DATA_HOME"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session")
def program():
    def run(*arguments, text=""):
        done = subprocess.run([os.environ["BAGH"], *map(str, arguments)], input=text, capture_output=True,
                              encoding="utf-8", timeout=300)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def variants_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("मेरो खेल") / "variants.ini"
    path.write_text(OWN_VARIANTS)
    return path


@pytest.fixture(scope="session")
def tables(tmp_path_factory):
    return bagh.Tables.solve("hulimane", tmp_path_factory.mktemp("tables"))


@pytest.fixture(scope="session")
def ring_tables(tmp_path_factory, variants_file):
    return bagh.Tables.solve("ring", tmp_path_factory.mktemp("tables"), variants=variants_file)


@pytest.fixture
def press_ctrl_c():
    """Does so a little later, from another thread, which can run only if the GIL is free."""
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT))
    yield timer.start
    timer.cancel()
    signal.signal(signal.SIGINT, earlier)
