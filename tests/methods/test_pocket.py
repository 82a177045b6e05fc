from random import Random

import pytest

from dmtutor.core.method import as_csv
from dmtutor.methods import load_method
from tests.support import cli, concluded, marks, problem, solve

TABLE = "x1,x2,d\n1,3,-1\n3,-1,1\n-2,-1,1\n3,-2,-1\n-2,0,1\n"


def gallant(rows, w, steps, ratchet):
    """One example at a time, on rows (x1, x2, d) and weights (w1, w2, b)."""

    def passes(v, row):
        return row[2] * (v[0] * row[0] + v[1] * row[1] + v[2]) > 0

    def right(v):
        return sum(passes(v, row) for row in rows)

    kept, kept_run, run = w, 0, 0
    for t in range(steps):
        x1, x2, d = row = rows[t % len(rows)]
        if passes(w, row):
            run += 1
            if run > kept_run and (not ratchet or right(w) > right(kept)):
                kept, kept_run = w, run
            if run == len(rows):
                break
        else:
            w, run = (w[0] + d * x1, w[1] + d * x2, w[2] + d), 0
    return {"w": list(kept[:2]), "b": kept[2], "run": kept_run, "correct": right(kept)}


@pytest.mark.parametrize("ratchet", ["no", "yes"])
@pytest.mark.parametrize("seed", range(20))
def test_agrees_with_a_plain_loop(seed, ratchet):
    rng = Random(seed)
    points = [(rng.randint(-5, 5), rng.randint(-5, 5)) for _ in range(rng.choice((5, 9, 50)))]
    rows = [(x, y, 1 if (x > y) ^ (rng.random() < 0.15) else -1) for x, y in points]
    steps = rng.choice((1, 7, 30, 500))
    got = solve("pocket", data=as_csv([("x", "y", "d"), *rows]), steps=steps, ratchet=ratchet)
    assert got == gallant(rows, (0, 0, 1), steps, ratchet == "yes")


def test_the_ratchet_on_a_table_of_several_blocks():
    rng = Random(0)
    points = [(rng.randint(-9, 9), rng.randint(-9, 9)) for _ in range(5000)]
    rows = [(x, y, 1 if (x > y) ^ (rng.random() < 0.1) else -1) for x, y in points]
    got = solve("pocket", data=as_csv([("x", "y", "d"), *rows]), steps=60, ratchet="yes")
    assert got == gallant(rows, (0, 0, 1), 60, True)


def test_the_plain_pocket_given_for_the_ratchet_is_named():
    rows = [tuple(map(int, line.split(","))) for line in TABLE.split()[1:]]
    plain = gallant(rows, (1, -1, -1), 9, False)["w"]
    posed = problem("pocket", data=TABLE, w="1 -1", b=-1, steps=9, ratchet="yes")
    assert "ratchet-as-pocket" in marks(posed, f"w={plain}")["w"].diagnoses


def test_the_working_weights_given_for_the_pocket_are_named():
    # Rows 1 and 2 pass. Row 3 then adds (−2, −1) to w = (1, −1).
    posed = problem("pocket", data=TABLE, w="1 -1", b=-1, steps=3)
    assert "last-weights" in marks(posed, "w=-1 -2")["w"].diagnoses


def test_a_count_that_begins_at_0_is_a_convention():
    # The first weights pass row 1, so against a count of 0 they go in with a run of 1.
    table = "x1,x2,d\n-2,3,-1\n-2,0,1\n3,-1,1\n0,-1,1\n-2,-1,-1\n"
    posed = problem("pocket", data=table, w="1 -1", b=1, steps=9, ratchet="yes")
    assert marks(posed, "w=4 -1")["w"].verdict == "right"
    mark = marks(posed, "w=1 -1")["w"]
    assert (mark.verdict, mark.diagnosis) == ("convention", "count-from-zero")


@pytest.mark.parametrize(("strict", "conclusion"), [("no", "holds"), ("yes", "holds-strict")])
def test_the_conclusion_says_whether_a_row_on_the_line_is_right(strict, conclusion):
    assert concluded("pocket", data=TABLE, strict=strict) == [conclusion]


def test_the_example_stores_weights_that_are_better_than_the_first_and_the_last():
    text = cli(f"solve pocket {load_method('pocket').example}").text
    assert "correct rows begins at 1," in text and "stored with run 1" in text
    assert "holds w = (3, 2) and b = −1" in text and "classify 3 of the 4 rows" in text
    assert "They classify 1 row correctly" in text
