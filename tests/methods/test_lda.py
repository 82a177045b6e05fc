import numpy as np
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from dmtutor.core.errors import InputError
from dmtutor.core.method import as_csv
from tests.support import cli, concluded, marks, problem, solve

SMALL = {"data": "x,c\n1,a\n3,a\n4,b\n6,b\n6,b\n8,b\n", "query": "x=3"}


def table(x, classes):
    names = [*(f"a{j}" for j in range(x.shape[1])), "c"]
    return as_csv([names, *([*r, f"k{c}"] for r, c in zip(x.tolist(), classes, strict=True))])


def sample(n, m, k):
    rng = np.random.default_rng(n + m + k)
    classes = rng.choice(k, n, p=np.arange(2, k + 2) / sum(range(2, k + 2)))
    x = rng.normal(size=(k, m))[classes] + rng.normal(size=(n, m)).cumsum(axis=1)
    return (100 * x).round(), classes


@pytest.mark.parametrize(("n", "m", "k"), [(20, 1, 2), (40, 2, 3), (60, 3, 2), (900, 9, 8)])
@pytest.mark.parametrize("offset", [0, 10**11])
def test_agrees_with_scikit_learn_wherever_the_origin_is(n, m, k, offset):
    x, classes = sample(n, m, k)
    fit = LinearDiscriminantAnalysis(solver="lsqr").fit(x, classes)
    result = solve("lda", data=table(x + offset, classes), row=5)
    assert np.array(result["covariance"]) == pytest.approx(fit.covariance_)
    assert result["errors"] == (fit.predict(x) != classes).sum()
    assert result["prediction"] == f"k{fit.predict(x)[4]}"


def test_a_collinear_attribute_changes_nothing():
    x, classes = sample(300, 2, 3)
    wider = np.column_stack([x, x.sum(axis=1)])
    expected = (
        LinearDiscriminantAnalysis(solver="lsqr").fit(x, classes).predict(x) != classes
    ).sum()
    assert solve("lda", data=table(wider, classes))["errors"] == expected


def test_with_equal_means_and_priors_either_class_is_right():
    marked = marks(problem("lda", data="xor", row=1), "prediction=1", "errors=2")
    assert {mark.verdict for mark in marked.values()} == {"right"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [("x,c\n1,a\n2,a\n", "two classes"), ("x,c\n1,a\n1,a\n2,b\n2,b\n", "Within each class, x")],
)
def test_refusals(data, cause):
    with pytest.raises(InputError, match=cause):
        solve("lda", data=data)


@pytest.mark.parametrize(
    ("answer", "diagnosis"),
    [
        ("covariance=2.5", "divisor"),
        ("covariance=27", "not-centred"),
        ("weights.b=6", "covariance-ignored"),
        ("weights.b=10", "not-inverted"),
        ("bias.a=-1.2", "prior-left-out"),
        ("bias.a=ln(1/3)-2.4", "half-left-out"),
        ("prediction=b", "lowest-score"),
    ],
)
def test_diagnoses(answer, diagnosis):
    (mark,) = marks(problem("lda", **SMALL), answer).values()
    assert diagnosis in mark.diagnoses


def test_a_wrong_covariance_is_followed():
    marked = marks(problem("lda", **SMALL), "covariance=3", "weights.b=2", "bias.b=ln(2/3)-6")
    assert [mark.verdict for mark in marked.values()] == ["wrong", *["follow-through"] * 2]


@pytest.mark.parametrize(
    ("data", "sums"),
    [
        ("x,c\n7,a\n2,a\n4,a\n8,b\n9,b\n", "12.753"),
        ("x,z,c\n1,7,a\n2,2,a\n8,4,a\n8,1,b\n9,5,b\n", "28.593 -4.673; -4.673 12.753"),
    ],
)
def test_the_shortcut_on_rounded_means_is_right(data, sums):
    # Such as 69 − 3·4.33² = 12.753, where the exact sum is 12.667.
    assert marks(problem("lda", data=data), f"scatter.a={sums}")["scatter.a"].verdict == "right"


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (SMALL, ["boundary", "training-errors", "prediction"]),
        ({"data": "xor", "row": 1}, ["same-mean", "training-errors", "tie"]),
        (
            {"data": "x,c\n1,a\n3,a\n5,b\n7,b\n", "query": "x=4"},
            ["boundary", "training-errors", "tie"],
        ),
    ],
)
def test_concludes(given, expected):
    assert concluded("lda", **given) == expected


@pytest.mark.parametrize("repeats", [1, 100])
def test_a_training_row_on_the_boundary_may_go_to_either_class(repeats):
    # The means are 2 and 6, so the row of each class at 4 is tied.
    posed = problem("lda", data="x,c\n" + "0,a\n4,a\n4,b\n8,b\n" * repeats)
    counts = (0, 2 * repeats, 2 * repeats + 1)
    verdicts = [marks(posed, f"errors={count}")["errors"].verdict for count in counts]
    assert verdicts == ["right", "right", "wrong"]


def test_a_wrong_class_is_answered_with_its_score():
    # For b, μ = 6 and C = 10/6, so w = 3.6 and ⟨w, μ⟩/2 = 10.8.
    said = marks(problem("lda", **SMALL), "prediction=b")["prediction"].feedback
    assert f"The score of b is {3.6 * 3 - 10.8 + np.log(2 / 3):.4f}".replace("-", "−") in said


def test_an_attribute_called_x_is_distinguished_from_the_vector():
    assert "also called x" in cli("solve lda points").text
    assert "also called x" not in cli("solve lda points --columns y").text
