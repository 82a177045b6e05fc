"""Every solver imports its kinds of answer, so they must be cheap to import."""

import subprocess
import sys

KINDS = """number choice yes_no subset family set_order ordered rules bits cuts threshold rows sql
    formula"""


def test_a_kind_imports_no_parser_until_an_answer_is_read():
    imports = "".join(f"import dmtutor.answers.{kind}; " for kind in KINDS.split())
    command = [sys.executable, "-c", f"{imports}import sys; print(*sys.modules)"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert [x for x in loaded if "answers.reading." in x] == ["dmtutor.answers.reading.names"]
    assert {"dmtutor.core.parsing", "numpy", "sqlite3"}.isdisjoint(loaded)
