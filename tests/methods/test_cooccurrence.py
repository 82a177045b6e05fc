import numpy as np
import pytest

from dmtutor.core.errors import InputError
from tests.support import concluded, marks, problem, solve


def table_of(flags):
    names = [f"i{j}" for j in range(flags.shape[1])]
    text = "".join(",".join(map(str, row)) + "\n" for row in [names, *flags.tolist()])
    return {"baskets": text, "layout": "table"}


@pytest.mark.parametrize("seed", range(8))
def test_the_table_is_the_product_of_the_flags(seed):
    rng = np.random.default_rng(seed)
    flags = 1 * (rng.random((rng.integers(20, 300), rng.integers(2, 9))) < 0.45)
    result, counts, p = solve("cooccurrence", **table_of(flags)), flags.T @ flags, flags.mean(0)
    assert result["counts"] == counts.tolist()
    for i, j in zip(*np.triu_indices(len(p), 1), strict=True):
        a, b, both = f"i{i}", f"i{j}", counts[i, j] / len(flags)
        assert result["support"][a][b] == pytest.approx(both)
        assert result["confidence"][b][a] == pytest.approx(both / p[j])
        assert result["lift"][a][b] == pytest.approx(both / p[i] / p[j])


def test_of_many_items_the_commonest_are_taken():
    given = table_of(np.tril(np.ones((15, 15), int)))
    assert solve("cooccurrence", **given)["items"] == [f"i{j}" for j in range(10)]
    assert solve("cooccurrence", **given, top=2)["counts"] == [[15, 14], [14, 14]]
    assert solve("cooccurrence", **given, items="i14,i0")["counts"] == [[15, 1], [1, 1]]


def test_an_item_that_nobody_bought_has_no_rules():
    result = solve("cooccurrence", **table_of(np.array([[1, 0], [1, 0]])))
    assert result["confidence"] == {"i0": {"i1": 0}, "i1": {"i0": None}}
    assert result["best"] is result["lift"]["i0"]["i1"] is None


def test_one_item_makes_no_table():
    with pytest.raises(InputError, match="2 to 30 items"):
        solve("cooccurrence", baskets="table3", items="A1")


def test_tied_rules_are_both_right():
    posed = problem("cooccurrence", baskets="table3", items="A2,A4")
    assert {marks(posed, f"best={r}")["best"].verdict for r in ("A2->A4", "A4->A2")} == {"right"}


@pytest.mark.parametrize(
    ("answer", "diagnosis"),
    [
        ("counts=2 5 2; 5 0 7; 2 7 3", "diagonal-alone"),
        ("strongest=A2 A4", "commonest-pair"),
        ("best=A2 -> A1", "confidence-reversed"),
    ],
)
def test_diagnoses(answer, diagnosis):
    (mark,) = marks(problem("cooccurrence", baskets="table3", items="A1,A2,A4"), answer).values()
    assert diagnosis in mark.diagnoses


def test_the_measures_follow_a_wrong_table():
    posed = problem("cooccurrence", baskets="table3", items="A1,A2")
    found = marks(posed, "counts=8 5; 5 10", "confidence.A1.A2=5/8", "lift.A1.A2=1.25")
    assert [mark.verdict for mark in found.values()] == ["wrong", *["follow-through"] * 2]


@pytest.mark.parametrize(
    ("baskets", "items", "sentences"),
    [
        ("A,B A,B C", "A,B", ["confident", "lift.more-often"]),
        ("A,B A B", "A,B", ["confident-without-lift", "lift.less-often"]),
        ("A,B A B C", "A,B", ["confident-without-lift", "lift.independent"]),
        ("A B", "A,B", ["no-pair"]),
        ("A,C B", "A,B", ["no-pair-among"]),
    ],
)
def test_conclusions(baskets, items, sentences):
    lines = baskets.replace(" ", "\n")
    assert concluded("cooccurrence", baskets=lines, layout="lines", items=items) == sentences


def test_a_wrong_choice_is_answered_with_its_measure():
    # Of 20 baskets, 7 have A1, 10 have A4 and 2 have both.
    marked = marks(problem("cooccurrence", baskets="table3"), "best=A4 -> A1", "strongest=A4,A1")
    assert "is 0.2. Another rule" in str(marked["best"].feedback)
    assert "is 0.5714. Another pair" in str(marked["strongest"].feedback)
