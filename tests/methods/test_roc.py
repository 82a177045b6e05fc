import numpy as np
import pytest
from sklearn import metrics

from dmtutor.core.errors import InputError
from tests.support import concluded, marks, problem, solve

TIED = {"scores": "0.9 0.7 0.7 0.4 0.2", "actual": "1 1 0 0 0", "threshold": "0.7"}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("n", "decimals"), [(8, 0), (30, 1), (3000, 1), (3000, 3)])
def test_agrees_with_scikit_learn(seed, n, decimals):
    rng = np.random.default_rng(seed)
    actual = rng.permutation(np.arange(n) % 3 == 0).astype(int)
    scores = rng.normal(actual).round(decimals)
    rows = "".join(f"{s},{y}\n" for s, y in zip(scores, actual, strict=True))
    result = solve("roc", data=f"score,actual\n{rows}", threshold=scores[0])
    fpr, tpr, _ = metrics.roc_curve(actual, scores, drop_intermediate=False)
    assert np.allclose(result["points"], np.column_stack([fpr, tpr]))
    assert result["auc"] == pytest.approx(metrics.roc_auc_score(actual, scores))
    assert result["average_precision"] == pytest.approx(
        metrics.average_precision_score(actual, scores)
    )
    assert result["tpr"] == pytest.approx(metrics.recall_score(actual, scores >= scores[0]))


@pytest.mark.parametrize(
    "given",
    [
        {"data": "y,score\n1,0.9\n0,0.8\n1,0.7\n0,0.1\n"},
        {"data": "score,ill\n0.9,yes\n0.8,no\n0.7,yes\n0.1,no\n"},
        {"scores": "9 8 7 1", "actual": "a b a c", "positive": "A"},
    ],
)
def test_every_form_finds_the_positive_class(given):
    assert solve("roc", **given)["auc"] == 0.75


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"scores": "1 2"}, "exactly one form"),
        ({"scores": "1 2", "actual": "1 1"}, "all positive or all negative"),
        ({"scores": "1 2", "actual": "a b"}, "--positive"),
        ({"scores": "1 2 3", "actual": "1 0"}, "one entry for each"),
        ({"data": "a,b,c\n1,2,0\n3,5,1\n"}, "Two columns"),
    ],
)
def test_refusals(given, cause):
    with pytest.raises(InputError, match=cause):
        solve("roc", **given)


@pytest.mark.parametrize(
    ("answer", "diagnosis"),
    [
        ("auc=1/12", "area-above"),
        ("auc=1", "ties-as-wins"),
        ("auc=5/6", "ties-as-losses"),
        ("fpr=0.2", "of-all-cases"),
        ("tpr=0.5", "strictly-above"),
        ("points=(0,0) (1/2,0) (1,1/3) (1,2/3) (1,1)", "axes-swapped"),
    ],
)
def test_diagnoses(answer, diagnosis):
    (mark,) = marks(problem("roc", **TIED), answer).values()
    assert diagnosis in mark.diagnoses


def test_points_as_on_paper_are_right_and_a_slip_is_followed():
    posed = problem("roc", **TIED)
    right = marks(posed, "points=(0, 0), (0, 0.5), (0.33, 1), (0.67, 1), (1, 1)")
    assert right["points"].verdict == "right"
    slipped = marks(posed, "points=0 0; 0 1/2; 1/3 1/2; 2/3 1; 1 1", "auc=0.75")
    assert slipped["auc"].verdict == "follow-through"


def test_conclusions():
    assert concluded("roc", **TIED) == ["one-point", "area", "average-precision"]
    assert "worse-than-random" in concluded("roc", scores="1 2 3", actual="1 0 0")
    assert "worse-than-random" not in concluded("roc", scores="1 1 1", actual="1 0 0")


def test_the_curve_from_its_other_end_is_a_convention():
    posed = problem("roc", scores="0.9 0.8 0.7", actual="1 0 1")
    assert marks(posed, "points=(1,1) (1,0.5) (0,0.5) (0,0)")["points"].verdict == "convention"


@pytest.mark.parametrize("named", [{}, {"positive": "1"}, {"positive": "1.0"}])
def test_plus_one_and_one_are_one_class(named):
    result = solve("roc", scores="0.9 0.8 0.7 0.6", actual="+1 -1 1 -1", **named)
    assert result["auc"] == metrics.roc_auc_score([1, 0, 1, 0], [0.9, 0.8, 0.7, 0.6])
