from math import log

import numpy as np
import pytest
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.ensemble import AdaBoostClassifier

from dmtutor.core.errors import InputError
from tests.methods import tree_oracles as plain
from tests.methods.tree_oracles import random_table, verdicts
from tests.support import cli, marks, problem, solve


class LeastErrorStump(ClassifierMixin, BaseEstimator):
    """By direct search. Its one feature is the index of a row of the table."""

    def __init__(self, table=None):
        self.table = table

    def fit(self, x, y, sample_weight):
        table, self.classes_ = self.table, np.unique(y)
        rows = [row._replace(w=w) for row, w in zip(table.rows, sample_weight, strict=True)]
        splits = []
        for j, values in enumerate(table.kinds):
            cuts = [] if values else plain.midpoints(rows, j)
            splits += [plain.by_value(table, j)] if values else [plain.at_most(j, t) for t in cuts]

        def parts(split):
            return [*split.known(rows), [row for row in rows if row.x[split.j] is None]]

        best = plain.first_best(splits, lambda split: -sum(map(plain.errors, parts(split))))
        says = {row.x: plain.majority(table, part) for part in parts(best) for row in part}
        self.says_ = np.array([says[row.x] for row in rows])
        return self

    def predict(self, x):
        return self.says_[np.ravel(x).astype(int)]


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_scikit_learn(seed):
    table = random_table(seed, 40, missing=0.1 * (seed % 2))
    x, y = np.arange(40)[:, None], np.array([row.y for row in table.rows])
    model = AdaBoostClassifier(LeastErrorStump(table), n_estimators=5).fit(x, y)
    found = solve("boost", data=table.arff, rounds=5)
    rounds = list(found["round"].values())
    assert [each["error"] for each in rounds] == pytest.approx(model.estimator_errors_)
    assert [2 * each["alpha"] for each in rounds] == pytest.approx(model.estimator_weights_)
    assert found["errors"] == (model.predict(x) != y).sum()


def test_a_stump_with_no_error_decides_alone():
    found = solve("boost", data="x,c\n1,a\n2,a\n3,b\n", query="x=9")
    assert found["round"] == {"1": {"stump": "x", "error": 0, "alpha": None, "threshold": 2.5}}
    assert (found["errors"], found["prediction"]) == (0, "b")


def test_a_table_with_nothing_to_split_on_is_refused():
    with pytest.raises(InputError, match="No attribute"):
        solve("boost", data="x,c\n1,a\n1,b\n")


def test_boosting_stops_at_a_stump_no_better_than_guessing():
    assert solve("boost", data="xor")["round"] == {}
    assert "no better than random guessing" in cli("solve boost xor").text


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (f"round.1.alpha={log(2.5):.4f}", ("convention", "alpha-unhalved")),
        (f"round.1.alpha={log(2.5, 2) / 2:.4f}", ("wrong", "alpha-log2")),
        ("round.1.wrong=1/8", ("right",)),
        ("round.1.wrong=sqrt(2.5)/14", ("wrong", "not-normalised")),
        ("round.1.wrong=1/29", ("wrong", "update-swapped")),
        ("round.2.error=4/14", ("wrong", "error-unweighted")),
        ("round.1.stump=humidity", ("right",)),
    ],
)
def test_marks(answer, expected):
    assert list(verdicts(marks(problem("boost", data="weather"), answer)).values()) == [expected]


def test_a_wrong_error_is_followed():
    answers = ["round.1.error=0.2", "round.1.alpha=ln(2)", "round.1.wrong=1/14/0.4"]
    found = marks(problem("boost", data="weather"), *answers)
    assert [mark.verdict for mark in found.values()] == ["wrong", *["follow-through"] * 2]


def test_weights_rounded_to_two_decimals_from_the_start_are_not_wrong():
    rows = "".join(f"{x},{c}\n" for x, c in enumerate("aaabbbba", 1))
    posed = problem("boost", data=f"x,c\n{rows}", rounds=2)
    # With 0.13 for 1/8, ε = 0.13 and e^α = 2.587: row 8 gets 0.3363/0.6881, the others 0.07.
    assert marks(posed, "round.1.wrong=0.49")["round.1.wrong"].verdict in ("right", "imprecise")
    assert marks(posed, "round.1.wrong=0.41")["round.1.wrong"].verdict == "wrong"
