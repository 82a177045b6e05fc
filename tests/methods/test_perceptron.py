from fractions import Fraction
from random import Random

import pytest

from dmtutor.core.method import as_csv
from tests.support import cli, concluded, marks, problem, solve

AND = [((0, 0), -1), ((1, 0), -1), ((0, 1), -1), ((1, 1), 1)]


def table(rows):
    names = [f"x{i}" for i in range(len(rows[0][0]))]
    return as_csv([[*names, "d"], *([*x, d] for x, d in rows)])


def plain_run(rows, w, b, rate=1, limit=300, after=lambda i: i + 1, forget=None):
    """The textbook loop: w, b, the updates, and whether it stopped."""
    i = passed = updates = 0
    while passed < len(rows):
        x, d = rows[i % len(rows)]
        if d * (sum(p * q for p, q in zip(w, x, strict=True)) + b) > 0:
            i, passed = i + 1, passed + 1
            continue
        if updates == limit:
            return w, b, updates, False
        updates += 1
        w = [p + rate * d * q for p, q in zip(w, x, strict=True)]
        b += 0 if updates == forget else rate * d
        i, passed = after(i), 0
    return w, b, updates, True


@pytest.mark.parametrize("seed", range(30))
def test_agrees_with_a_plain_loop(seed):
    rng = Random(seed)
    m, n, unit = rng.randint(1, 4), rng.choice((4, 8, 90)), rng.choice((1, 10))
    points = [[Fraction(rng.randint(-9, 9), unit) for _ in range(m)] for _ in range(n)]
    rows = [(x, 1 if (sum(x) > 0) ^ (rng.random() < 0.05) else -1) for x in points]
    rate = Fraction(1, rng.choice((1, 3, 10)))
    got = solve("perceptron", data=table(rows), rate=rate, limit=150)
    w, b, updates, stopped = plain_run(rows, [0] * m, 1, rate, got["updates"])
    assert (got["w"], got["b"], got["updates"]) == ([*map(float, w)], float(b), updates)
    assert (got["halts"] is True) == got["separates"] == stopped
    if got["halts"] is False:
        assert not plain_run(rows, [0] * m, 1, rate, 400)[3]


def test_xor_repeats_a_state_and_stops_only_under_the_sheets_test():
    assert "never stops" in cli("solve perceptron xor --brief").text
    assert solve("perceptron", data="xor", strict="yes") == {
        "halts": True,
        "separates": False,
        "w": [0, 0],
        "b": 0,
        "updates": 1,
    }


def test_a_run_that_is_cut_off_says_whether_it_could_stop():
    assert solve("perceptron", data="and", limit=3)["halts"] is None
    assert "would stop after more updates" in cli("solve perceptron and --limit 3").text
    assert solve("perceptron", data="xor", limit=2)["halts"] is False


@pytest.mark.parametrize("k", range(1, 13))
def test_one_forgotten_bias_update_is_followed_to_the_end(k):
    w, b, updates, stopped = plain_run(AND, [0, 0], 1, forget=k)
    before = plain_run(AND, [0, 0], 1, limit=k - 1)[1]
    answers = [f"update.{k}.b={before}", "halts=yes", f"w={w}", f"b={b}", f"updates={updates}"]
    slip, *later = marks(problem("perceptron", data="and"), *answers).values()
    assert stopped
    assert slip.verdict == "wrong" and "bias-kept" in slip.diagnoses
    assert all(mark.accepted for mark in later)


@pytest.mark.parametrize(("after", "name"), [(lambda i: i, "retry-row"), (lambda i: 0, "restart")])
def test_other_orders_of_rows_are_conventions(after, name):
    assert plain_run(AND, [0, 0], 1, after=after)[2] == 19
    mark = marks(problem("perceptron", data="and"), "updates=19")["updates"]
    assert mark.verdict == "convention" and name in mark.diagnoses


def test_names_the_sign_of_an_update():
    mark = marks(problem("perceptron", data="and"), "update.2.w=1 0")["update.2.w"]
    assert "update-sign" in mark.diagnoses


def test_one_class_needs_no_line():
    work = problem("perceptron", data="x,y,d\n1,2,1\n3,1,1\n").solve()
    assert "the bias alone" in str(work.conclusions[0].text)


def test_late_updates_follow_the_same_rule_as_the_first():
    rows = [((30,), -1), ((31,), 1)]
    w, b, updates, stopped = plain_run(rows, [0], 1, Fraction(1, 2), limit=10_000)
    got = solve("perceptron", data=table(rows), rate="1/2", limit=10_000)
    assert stopped and updates > 100
    assert (got["w"], got["b"], got["updates"]) == (w, b, updates)


# AND is separable and XOR is not. In CLASH one point has both classes, so its updates cancel.
CLASH = "x,d\n1,1\n1,-1\n"


@pytest.mark.parametrize(
    ("given", "conclusion"),
    [
        ({"data": "and"}, "separates"),
        ({"data": "x,y,d\n1,2,1\n3,1,1\n"}, "one-class"),
        ({"data": "and", "b": 0, "strict": "yes"}, "stops-unseparated"),
        ({"data": CLASH, "b": 0}, "repeats-from-start"),
        ({"data": CLASH, "b": 9}, "repeats"),
        ({"data": "and", "limit": 1}, "would-stop"),
        ({"data": "xor", "limit": 1}, "would-never-stop"),
        ({"data": CLASH, "b": 9, "limit": 1, "strict": "yes"}, "never-separates"),
    ],
)
def test_the_conclusion(given, conclusion):
    assert concluded("perceptron", **given) == [conclusion]


def test_a_wrong_row_is_answered_with_its_value():
    said = marks(problem("perceptron", data="and"), "update.1.row=4")["update.1.row"].feedback
    assert "Row 4 has d·(⟨w, x⟩ + b) = 1." in said
