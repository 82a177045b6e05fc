from itertools import pairwise
from random import Random

import numpy as np
import pytest

from dmtutor.core.method import as_csv
from dmtutor.methods import load_method
from tests.support import cli, concluded, marks, problem, solve

PAIR = "a: {table: 0.6}\nb: {parents: a, table: {yes: 0.8, no: 0.3}}\n"
NET = f"""{PAIR}c:
  values: [p, q, r]
  parents: [b, a]
  table:
    yes yes: 0.5 0.3 0.2
    yes no: 0.5 0.3 0.2
    no yes: 0.1 0.2 0.7
    no no: 0.1 0.2 0.7
"""
VALUES = (("yes", "no"), ("yes", "no"), "pqr")
FULL = "a,b\nyes,yes\nyes,yes\nyes,no\nno,yes\nno,no\nno,no\nno,no\n"
GAPPED = "a,b\nyes,yes\nyes,no\nno,no\nno,yes\n?,yes\n"


def em_on_the_joint_table(rows, rounds):
    a, b = np.array([0.6, 0.4]), np.array([[0.8, 0.2], [0.3, 0.7]])
    c = np.array([[[0.5, 0.3, 0.2]] * 2, [[0.1, 0.2, 0.7]] * 2])
    fits = []
    for done in range(rounds + 1):
        joint, counts, fit = np.einsum("i,ij,jik->ijk", a, b, c), np.zeros((2, 2, 3)), 0
        for row in rows:
            cut = tuple(slice(None) if x is None else x for x in row)
            counts[cut] += joint[cut] / joint[cut].sum()
            fit += np.log(joint[cut].sum())
        fits.append(fit)
        if done < rounds:
            a, b = counts.sum((1, 2)) / len(rows), counts.sum(2) / counts.sum((1, 2))[:, None]
            c = (counts / counts.sum(2, keepdims=True)).transpose(1, 0, 2)
    return {"a": a[None], "b": b, "c": c.reshape(4, 3)}, fits


@pytest.mark.parametrize(
    ("n", "gaps", "rounds"), [(30, 0, 1), (24, 0.08, 1), (24, 0.08, 3), (300, 0.3, 5)]
)
def test_tables_agree_with_em_on_the_joint_table(n, gaps, rounds):
    rng = Random(n)
    rows = [
        [None if rng.random() < gaps else rng.randrange(len(v)) for v in VALUES] for _ in range(n)
    ]
    named = [["?" if x is None else v[x] for x, v in zip(r, VALUES, strict=True)] for r in rows]
    result = solve("bayes-learn", net=NET, data=as_csv(["abc", *named]), rounds=rounds)
    tables, fits = em_on_the_joint_table(rows, rounds)
    for name, table in tables.items():
        assert np.array(result["tables"][name]) == pytest.approx(table)
    assert result["log_likelihood"] == pytest.approx(fits[-1])
    assert result.get("log_likelihoods", fits) == pytest.approx(fits)


def test_a_variable_with_no_column_is_hidden_and_the_likelihood_rises():
    net = "h:\nx: {parents: h}\ny: {parents: h}\nz: {parents: h}\n"
    data = "x,y,z\n" + "yes,yes,yes\nno,no,no\n" * 5 + "yes,no,yes\n"
    fits = solve("bayes-learn", net=net, data=data)["log_likelihoods"]
    assert all(after >= before - 1e-12 for before, after in pairwise(fits))
    # Two hidden classes can give these three patterns their very frequencies.
    assert fits[-1] == pytest.approx(10 * np.log(5 / 11) + np.log(1 / 11), abs=1e-3)


def test_unseen_parents_give_no_estimate_unless_smoothed():
    given = {"net": PAIR, "data": "a,b\nyes,yes\nyes,no\nyes,yes\n"}
    assert solve("bayes-learn", **given)["tables"]["b"][1] == [None, None]
    assert solve("bayes-learn", **given, laplace=1)["tables"]["b"] == [[0.6, 0.4], [0.5, 0.5]]


@pytest.mark.parametrize(
    ("data", "answer", "diagnosis"),
    [
        (FULL, "table.b=2/7 1/7", "divided-by-all"),
        (FULL, "table.b=2/3 1/3", "reversed"),
        (GAPPED, "weight.5=0.48", "not-normalised"),
        (GAPPED, "update.a=3/5", "likeliest-only"),
        (GAPPED, "update.a=2/4", "rows-dropped"),
    ],
)
def test_mistakes_are_named(data, answer, diagnosis):
    (marked,) = marks(problem("bayes-learn", net=PAIR, data=data), answer).values()
    assert diagnosis in marked.diagnoses


def test_a_wrong_weight_is_followed():
    marked = marks(problem("bayes-learn", net=PAIR, data=GAPPED), "weight.5=0.7", "update.a=0.54")
    assert marked["update.a"].verdict == "follow-through"


@pytest.mark.parametrize(
    ("net", "data", "cause"),
    [
        (PAIR, "a,b\nyes,maybe\nno,no\n", "“maybe” in column b"),
        (PAIR, "x,y\nyes,no\nno,no\n", "No column"),
        ("a: {table: 1}\nb: {table: 0.5}\n", "a,b\nno,?\nyes,no\n", "Row 1 of the data"),
        ("".join(f"v{i}:\n" for i in range(40)), "v0,w\nyes,1\n", "limit"),
    ],
)
def test_bad_data_names_its_cause(net, data, cause):
    ran = cli(["solve", "bayes-learn", net, data])
    assert ran.status == 2
    assert cause in ran.err


def test_later_rounds_smooth_as_the_first_does():
    given = {"data": GAPPED, "laplace": 2}
    first = solve("bayes-learn", net=PAIR, rounds=1, **given)["tables"]
    [[a, _]], [[yes, _], [no, _]] = first["a"], first["b"]
    net = f"a: {{table: {a:.12f}}}\nb: {{parents: a, table: {{yes: {yes:.12f}, no: {no:.12f}}}}}\n"
    again = solve("bayes-learn", net=net, rounds=1, **given)["tables"]
    second = solve("bayes-learn", net=PAIR, rounds=2, **given)["tables"]
    assert np.vstack([*second.values()]) == pytest.approx(np.vstack([*again.values()]))


def test_a_row_with_no_data_keeps_its_numbers_in_every_round():
    result = solve("bayes-learn", net=PAIR, data="a,b\nyes,yes\nyes,no\nyes,?\n", rounds=3)
    assert result["rounds"] == 3 and result["tables"]["b"][1] == pytest.approx([0.3, 0.7])


WIDE = "a: {}\nb: {}\nc: {}\nd: {}\ne: {parents: [a, b, c, d]}\n"


@pytest.mark.parametrize(
    ("given", "conclusions"),
    [
        ({"net": PAIR, "data": FULL}, ["estimates"]),
        ({"net": WIDE, "data": "a,b,c,d,e\nyes,no,yes,no,yes\nno,yes,no,yes,no\n"}, ["likelihood"]),
        ({"net": PAIR, "data": GAPPED, "rounds": 1}, ["one-round", "estimates"]),
        ({"net": PAIR, "data": GAPPED, "rounds": 2}, ["unsettled", "estimates"]),
        ({"net": PAIR, "data": GAPPED}, ["settles", "estimates"]),
    ],
)
def test_the_conclusions(given, conclusions):
    assert concluded("bayes-learn", **given) == conclusions


def test_the_example_shows_the_counts_that_make_each_denominator():
    text = cli(f"solve bayes-learn {load_method('bayes-learn').example}").text
    assert "yes no 32/27 1 59/27" in text and "(32/27)/(59/27)" in text
