import numpy as np
import pytest
from scipy.stats import chisquare

from dmtutor.core.method import as_csv
from tests.support import cli, concluded, marks, problem, solve


def table(counts):
    rows = [(f"v{v}", f"c{c}") for (v, c), n in np.ndenumerate(counts) for _ in range(n)]
    return as_csv([("a", "class"), *rows])


@pytest.mark.parametrize(("values", "k"), [(5, 2), (12, 3), (90, 2), (90, 4)])
def test_labels_agree_with_scipys_test(values, k):
    counts = np.random.default_rng(values).choice([0, 1, 3, 14], (values, k))
    counts[np.arange(values), np.arange(values) % k] += 2
    counts[0] += 1
    priors = counts.sum(axis=0) / counts.sum()
    expected = {
        f"v{v}": f"c{row.argmax()}"
        if row.max() == row.sum() or chisquare(row, row.sum() * priors).pvalue < 0.05
        else "?"
        for v, row in enumerate(counts)
    }
    result = solve("group", data=table(counts))
    assert result["label"] == expected
    groups = {frozenset(v for v in expected if expected[v] == c) for c in expected.values()}
    assert set(map(frozenset, result["groups"])) == groups


def test_follows_a_label_given_without_the_test():
    posed = problem("group", data="weather", column="outlook")
    found = marks(posed, "label.rain=yes", "groups={sunny} {rain, overcast}")
    assert found["label.rain"].diagnoses == ("majority-untested",)
    assert found["groups"].verdict == "follow-through"


def test_either_of_two_most_frequent_classes_is_right():
    posed = problem("group", data=table(np.array([[9, 9, 0], [1, 0, 0], [0, 1, 0], [0, 0, 40]])))
    for groups in ("{v0,v1} {v2} {v3}", "{v1} {v0,v2} {v3}"):
        assert marks(posed, f"groups={groups}")["groups"].verdict == "right"


def test_the_undecided_label_can_be_typed_at_a_prompt():
    typed = ["1.284", "0.04", "?", "yes", "?", "sunny rain; overcast"]
    assert "6 of 6" in cli("practice preprocessing/group-outlook --count 1", typed).text


def test_the_conclusion_names_the_groups():
    assert concluded("group", data="weather", column="outlook") == ["groups"]
