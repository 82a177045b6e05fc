"""`make run` finds a Python and mends a broken .venv. Scripts stand in for the Pythons."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
pytestmark = pytest.mark.skipif(os.name == "nt" or not shutil.which("make"), reason="needs make")

# It runs -c as a Python of its version would. Its venv and pip fail if FAILS names them.
PYTHON = """#!/bin/sh
case "$1 $2" in
"-m venv") mkdir -p .venv/bin; touch .venv/pyvenv.cfg; [ "$FAILS" != venv ] || exit 1
  cp "$0" .venv/bin/python;;
"-m pip") [ "$FAILS" != pip ] || exit 1
  echo installed
  printf '#!/bin/sh\\necho started by 3.{minor}' > .venv/bin/dmtutor; chmod +x .venv/bin/dmtutor;;
*) exec "{real}" -c "import sys; sys.version_info = (3, {minor}); $2";;
esac
"""


def add_python(path, minor):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(PYTHON.format(minor=minor, real=sys.executable))
    path.chmod(0o755)


@pytest.fixture
def make(tmp_path):
    """With Python 3.9 as python3, and no other."""
    add_python(tmp_path / "bin/python3", 9)
    for tool in ("make", "rm", "touch", "mkdir", "cp", "chmod"):
        (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))
    (tmp_path / "pyproject.toml").touch()
    makefile = (ROOT / "Makefile").read_text("utf-8").replace("/usr/bin/", "")
    (tmp_path / "Makefile").write_text(makefile, "utf-8")

    def run(*words, fails=""):
        env = {"PATH": str(tmp_path / "bin"), "FAILS": fails}
        options = {"cwd": tmp_path, "env": env, "capture_output": True, "encoding": "utf-8"}
        return subprocess.run(["make", "run", *words], **options)

    return run


@pytest.mark.parametrize("words", [(), ("PYTHON=python3",), ("PYTHON=nowhere",)])
def test_an_old_python_is_refused_plainly_and_leaves_nothing(make, tmp_path, words):
    ran = make(*words)
    assert ran.returncode
    assert "needs Python 3.11 or newer" in ran.stderr
    assert not (tmp_path / ".venv").exists()


def test_a_newer_python_is_found_and_installs_once(make, tmp_path):
    add_python(tmp_path / "bin/python3.12", 12)
    assert make().stdout.endswith("installed\nstarted by 3.12\n")
    assert make().stdout == "started by 3.12\n"


@pytest.mark.parametrize("left_by", ["an old Python", "a Python that is gone", "venv", "pip"])
def test_a_broken_venv_is_mended(make, tmp_path, left_by):
    add_python(tmp_path / "bin/python3.11", 11)
    if left_by in ("venv", "pip"):
        assert make(fails=left_by).returncode
    else:
        make()
        (tmp_path / ".venv/bin/python").unlink()
        if left_by == "an old Python":
            add_python(tmp_path / ".venv/bin/python", 9)
    assert make().stdout.endswith("installed\nstarted by 3.11\n")
