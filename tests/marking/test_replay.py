"""Follow-through, rounding and diagnosis by replay, on four unlike methods."""

import math

import pytest

from dmtutor.marking.hints import hints
from dmtutor.marking.marker import Marker
from tests.support import marks, problem

TEA = {"counts": "3 1 1 3"}
LINE = {"data": "x,y\n0,3\n1,1\n2,2\n3,0\n"}
SQUARE = {"data": "x,y\n0,0\n1,0\n0,1\n1,1\n"}


def verdicts(method, given, *answers):
    marked = marks(problem(method, **given), *answers)
    return [marked[answer.partition("=")[0]].verdict for answer in answers]


@pytest.mark.parametrize(
    ("method", "given", "slip", "later"),
    [
        ("fisher", TEA, "p_table=0.3", "p_one_sided=0.3+1/70"),
        ("fisher", TEA, "p_one_sided=0.03", "reject_one_sided=yes"),
        ("gain", {"data": "weather"}, "impurity=0.88", "gain.outlook=0.88-0.6935"),
        ("gain", {"data": "weather"}, "gain.wind=0.6", "best=wind"),
        ("tree", {"data": "weather"}, "root=humidity", "tree.humidity.high=outlook"),
        ("perceptron", {"data": "and"}, "update.1.b=-5", "update.2.row=4"),
        ("pca", LINE, "covariance=2 -1; -1 2", "eigenvalues=3 1"),
        ("pca", LINE, "eigenvalues=3 1", "explained=75% 25%"),
        ("chi2", {"counts": "8 2 3 7"}, "df=2", "critical=5.991"),
        ("chi2", {"counts": "8 2 3 7"}, "p=0.2", "reject=no"),
        ("fisher", TEA, "p_table=0.1", "p_two_sided=2*(0.1+1/70)"),
    ],
)
def test_one_slip_costs_one_step(method, given, slip, later):
    assert verdicts(method, given, later, slip) == ["follow-through", "wrong"]


def test_with_no_slip_there_is_nothing_to_follow():
    assert verdicts("gain", {"data": "weather"}, "gain.outlook=0.1865") == ["wrong"]


def test_the_true_value_is_still_right_after_a_slip():
    assert verdicts("fisher", TEA, "p_table=0.3", "p_one_sided=17/70") == ["wrong", "right"]


def test_an_impossible_answer_earns_no_follow_through():
    assert verdicts("fisher", TEA, "p_table=1.5", "p_one_sided=1.514") == ["wrong", "wrong"]


def test_a_slip_does_not_make_separable_data_cycle():
    answers = "update.1.b=1", "halts=no"
    assert verdicts("perceptron", {"data": "and"}, *answers) == ["wrong", "wrong"]


def test_a_tied_choice_is_right_and_is_followed():
    answers = "root=x2", "tree.x2.> 0.5=x1"
    assert verdicts("tree", {"data": "and"}, *answers) == ["right", "right"]


def test_an_eigenvector_is_right_with_either_sign():
    answers = "component.1=-0.707 0.707", f"score.1={3 / math.sqrt(2)}"
    assert verdicts("pca", LINE, *answers) == ["right", "right"]


def test_a_score_takes_its_sign_from_the_component_given():
    assert verdicts("pca", LINE, "score.1=2.121") == ["right"]
    assert verdicts("pca", LINE, "component.1=0.707 -0.707", "score.1=2.121") == ["right", "wrong"]


def test_two_decimals_throughout_are_at_worst_imprecise():
    given = {"data": "x,y\n3,3\n5,9\n3,5\n5,8\n"}
    answers = (
        "components=0.37 0.93; 0.93 -0.37",
        "scores=-3.39 0.27 2.93 -0.09 -1.53 -0.47 2.00 0.28",
    )
    assert verdicts("pca", given, *answers) == ["right", "imprecise"]


def test_with_tied_eigenvalues_any_unit_vector_is_right():
    assert verdicts("pca", SQUARE, "component.1=0.6 -0.8") == ["right"]
    assert verdicts("pca", SQUARE, "components=0.6 -0.8; 0.8 0.6") == ["right"]
    assert verdicts("pca", SQUARE, "components=0.6 -0.8; 0.6 -0.8") == ["wrong"]


def test_rounded_working_is_right():
    expected = [2.78, 0.87, 0.35, 13.22, 4.13, 1.65]
    statistic = sum((a - e) ** 2 / e for a, e in zip([0, 3, 1, 16, 2, 1], expected, strict=True))
    table = {"counts": "0 3 1; 16 2 1"}
    assert verdicts("chi2", table, f"statistic={statistic:.2f}") == ["right"]
    assert verdicts("chi2", table, "statistic=11.23") == ["imprecise"]


def test_working_from_accepted_answers_is_right():
    weather, gain = {"data": "weather"}, "gain.temperature=0.0303"
    assert verdicts("gain", weather, gain) == ["imprecise"]
    answers = "impurity=0.9407", "conditional.temperature=0.9104", gain
    assert verdicts("gain", weather, *answers) == ["right"] * 3


def test_too_coarse_a_rounding_is_imprecise():
    answers = "impurity=0.9", "conditional.outlook=0.69", "gain.outlook=0.21"
    assert verdicts("gain", {"data": "weather"}, *answers) == ["imprecise", "right", "imprecise"]


def test_a_rounded_step_does_not_move_a_comparison():
    assert verdicts("fisher", TEA, "p_table=0.2285", "p_two_sided=0.4857") == ["right"] * 2
    assert verdicts("fisher", TEA, "p_table=0.2285", "p_two_sided=2/70")[1] == "wrong"


@pytest.mark.parametrize(
    ("method", "given", "answer", "verdict", "mistake"),
    [
        # Another formula, at the asked step and on the way to it.
        ("gain", {"data": "weather"}, "conditional.outlook=2*0.971/3", "wrong", "unweighted"),
        ("gain", {"data": "weather"}, "gain.outlook=0.9403-0.6473", "wrong", "unweighted"),
        ("gain", {"data": "weather"}, "gain.outlook=0.2467*ln(2)", "convention", "nats"),
        ("fisher", TEA, "p_one_sided=69/70", "wrong", "wrong-tail"),
        ("perceptron", {"data": "and"}, "update.2.b=0", "wrong", "bias-kept"),
        ("pca", LINE, "covariance=3.5 1.25; 1.25 3.5", "wrong", "not-centred"),
        # Another step's value.
        ("gain", {"data": "weather"}, "gain.outlook=0.694", "wrong", "conditional-for-gain"),
        ("fisher", TEA, "p_two_sided=17/70", "convention", "other-sides"),
        # Changed options.
        ("pca", LINE, "eigenvalues=3 1/3", "convention", "divisor"),
        ("perceptron", {"data": "and"}, "w=0 0", "convention", "on-the-line"),
        # A named branch.
        ("perceptron", {"data": "and"}, "updates=19", "convention", "retry-row"),
        ("pca", LINE, "component.1=1 -1", "wrong", "not-unit"),
        ("pca", LINE, "component.1=-0.707 -0.707", "wrong", "smallest-first"),
        ("tree", {"data": "weather"}, "root=temperature", "wrong", "worst-chosen"),
    ],
)
def test_each_kind_of_known_mistake_is_named(method, given, answer, verdict, mistake):
    (marked,) = marks(problem(method, **given), answer).values()
    assert (marked.verdict, marked.diagnosis) == (verdict, mistake)


def test_a_diagnosis_uses_the_students_numbers_and_keeps_the_answer_back():
    (marked,) = marks(problem("gain", data="weather"), "conditional.outlook=0.647").values()
    assert "(0.9710 + 0 + 0.9710)/3" in marked.feedback
    assert "0.69" not in marked.feedback


def test_two_mistakes_with_one_value_are_both_named():
    (marked,) = marks(problem("perceptron", data="and"), "update.1.b=2").values()
    assert set(marked.diagnoses) == {"update-sign", "label-left-out"}
    assert "may" in marked.feedback


def test_no_mistake_is_put_where_the_student_showed_none():
    marked = marks(
        problem("gain", data="weather"), "conditional.outlook=0.694", "gain.outlook=0.293"
    )
    assert marked["gain.outlook"].diagnosis is None


def test_hints_rise_from_the_idea_to_the_numbers():
    idea, formula, numbers = map(str, hints(Marker(problem("fisher", **TEA)).step(("p_table",))))
    assert not any(map(str.isdigit, idea))
    assert formula == "P(observed) = C(r₁, a₁₁)·C(r₂, a₂₁)/C(n, s₁)"
    assert numbers == "P(observed) = C(4, 3)·C(4, 1)/C(8, 4)"


def test_a_convention_that_changes_nothing_is_not_named():
    """A gain ratio is the same in every base."""
    posed = problem("gain", data="weather", criterion="gain-ratio")
    assert marks(posed, "ratio.wind=0.0505")["ratio.wind"].diagnosis is None
