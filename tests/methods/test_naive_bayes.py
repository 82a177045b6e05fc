import math
from random import Random

import numpy as np
import pytest
from scipy.special import softmax
from scipy.stats import norm
from sklearn.naive_bayes import CategoricalNB

from dmtutor.core.errors import InputError
from dmtutor.core.method import as_csv
from tests.support import cli, concluded, marks, problem, solve

SUNNY = {"data": "weather", "query": "outlook=sunny,temperature=cool,humidity=high,wind=strong"}


def table(x, y):
    names = [f"a{j}" for j in range(len(x[0]))]
    return as_csv([[*names, "class"], *([*row, f"c{c}"] for row, c in zip(x, y, strict=True))])


@pytest.mark.parametrize(("n", "width", "k"), [(30, 3, 1), (80, 5, 0.5), (500, 4, 2), (12, 800, 1)])
def test_agrees_with_scikit_learn_even_where_the_product_underflows(n, width, k):
    rng = np.random.default_rng(n)
    x, y = rng.integers(0, 3, (n, width)), np.arange(n) % 3
    x[:3] = np.arange(3)[:, None]
    data = table(np.array(list("uvw"))[x].tolist(), y)
    result = solve("naive-bayes", data=data, row=5, laplace=k)
    expected = CategoricalNB(alpha=k).fit(x, y).predict_proba(x[4:5])[0]
    assert list(result["posterior"].values()) == pytest.approx(expected, rel=1e-7, abs=0)


@pytest.mark.parametrize(("n", "query"), [(20, 0.5), (600, -1), (20, 300)])
def test_numeric_attributes_are_normal_in_each_class(n, query):
    x, y = np.random.default_rng(n).normal(size=(n, 2)).round(2), np.arange(n) % 2
    logs = [
        norm.logpdf(query, x[y == c].mean(axis=0), x[y == c].std(axis=0, ddof=1)).sum()
        for c in (0, 1)
    ]
    result = solve("naive-bayes", data=table(x.tolist(), y), query=f"a0={query},a1={query}")
    assert list(result["posterior"].values()) == pytest.approx(softmax(logs))


def test_gives_mitchells_scores():
    scores = solve("naive-bayes", **SUNNY)["score"]
    assert (round(scores["no"], 4), round(scores["yes"], 4)) == (0.0206, 0.0053)


def test_states_every_probability_without_a_query():
    result = solve("naive-bayes", data="contact-lenses")
    assert result["conditional"]["tears"] == [[12 / 15, 0, 0], [3 / 15, 1, 1]]
    assert result["marginal"]["age"] == [1 / 3] * 3
    assert "posterior" not in result


def test_counts_only_known_values_and_skips_what_the_query_lacks():
    data = "a,b,c\nu,x,P\n?,y,P\nv,x,P\nu,y,N\nv,y,N\nv,x,N\n"
    assert solve("naive-bayes", data=data, query="a=u")["score"] == {"P": 1 / 4, "N": 1 / 6}


def test_all_scores_zero_is_undefined_until_smoothed():
    given = {"data": "a,b,c\nu,u,P\nv,v,N\nu,u,P\n", "query": "a=u,b=v"}
    assert solve("naive-bayes", **given)["prediction"] is None
    assert marks(problem("naive-bayes", **given), "prediction=undefined")["prediction"].accepted
    scores = solve("naive-bayes", **given, laplace=1)["score"]
    assert scores == pytest.approx({"P": 2 / 3 * 3 / 4 * 1 / 4, "N": 1 / 3 * 1 / 3 * 2 / 3})


def test_a_class_with_no_spread_still_has_a_density():
    result = solve("naive-bayes", data="x,c\n1,P\n1,P\n4,N\n7,N\n", query="x=2")
    assert result["likelihood"]["P"]["x"] == pytest.approx(norm.pdf(2, 1, 3 / 6))


@pytest.mark.parametrize(
    ("answer", "laplace", "diagnosis"),
    [
        ("score.no=3/5*1/5*4/5*3/5", 0, "prior-left-out"),
        ("posterior.no=0.02057", 0, "not-normalised"),
        ("likelihood.yes.outlook=2/5", 0, "reversed-conditional"),
        ("likelihood.no.outlook=4/6", 1, "laplace-denominator"),
        ("posterior.no=0.7353", 1, "smoothed-prior"),
    ],
)
def test_names_the_mistake(answer, laplace, diagnosis):
    (mark,) = marks(problem("naive-bayes", **SUNNY, laplace=laplace), answer).values()
    assert diagnosis in mark.diagnoses


def test_follows_a_wrong_entry_of_the_table():
    score = 5 / 14 * math.prod([2 / 5, 1 / 5, 4 / 5, 3 / 5])
    found = marks(
        problem("naive-bayes", **SUNNY),
        "conditional.outlook=2/5 2/9; 0 4/9; 3/5 3/9",
        "likelihood.no.outlook=2/5",
        f"score.no={score}",
    )
    assert [m.verdict for m in found.values()] == ["wrong", "follow-through", "follow-through"]


def test_either_tied_class_is_right():
    posed = problem("naive-bayes", data="a,c\nu,P\nu,N\nv,P\nv,N\n", query="a=u")
    assert marks(posed, "prediction=N")["prediction"].verdict == "right"


def test_refuses_negative_smoothing():
    assert cli("solve naive-bayes weather --laplace -1").status == 2


@pytest.mark.parametrize("seed", range(5))
def test_a_guessing_rule_is_right_as_often_as_counting_pairs_says(seed):
    rng = Random(seed)
    classes, tickets = [0, 1, 2, *rng.choices(range(3), k=17)], rng.choices(range(3), k=10)
    guess = " ".join(f"{tickets.count(c)}/10" for c in range(3))
    result = solve("zero-rule", data=table([["u"]] * 20, classes), guess=guess)
    assert result["accuracy"] == sum(c == t for c in classes for t in tickets) / 200
    assert result["baseline"] == max(map(classes.count, range(3))) / 20


def test_the_zero_rule_names_its_mistakes():
    posed = problem("zero-rule", data="contact-lenses")
    assert marks(posed, "accuracy=9/24")["accuracy"].diagnoses == ("error-rate",)
    assert marks(posed, "accuracy=266/576")["accuracy"].diagnoses == ("probability-matching",)


@pytest.mark.parametrize("guess", ["0.5 0.5", "0.33 0.33 0.33", "-1 1 1"])
def test_a_guess_must_be_a_distribution_over_the_classes(guess):
    with pytest.raises(InputError, match="--guess"):
        solve("zero-rule", data="contact-lenses", guess=guess)


def test_wekas_figure_counts_a_class_that_is_declared_but_has_no_row(tmp_path):
    file = tmp_path / "t.arff"
    file.write_text("@relation t\n@attribute a {u,v}\n@attribute c {p,q,r}\n@data\nu,p\nu,p\nv,q\n")
    # 3·3/4 for p, against 2·1/3 for q and 1·1/2 for r.
    text = cli(["solve", "naive-bayes", file, "--query", "a=u"]).text
    assert f"class counts too, and gives {9 / 4 / (9 / 4 + 2 / 3 + 1 / 2):.4f}" in text


def test_no_figure_is_claimed_for_weka_on_numbers_which_it_would_not_count():
    assert "Weka" not in cli("solve naive-bayes and --row 1").text


def test_the_shortcut_for_sigma_counts_from_a_rounded_or_a_wrong_mean():
    posed = problem("naive-bayes", data="x,c\n7,a\n2,a\n4,a\n8,b\n9,b\n", query="x=5")
    # √((69 − 3·4.33²)/2) and √((69 − 3·3²)/2), where the exact value is 2.517.
    assert marks(posed, "sd.a.x=2.525")["sd.a.x"].verdict == "right"
    assert marks(posed, "mean.a.x=3", "sd.a.x=4.583")["sd.a.x"].verdict == "follow-through"


@pytest.mark.parametrize(
    ("given", "conclusion"),
    [
        ({"data": "weather"}, "classifier"),
        (SUNNY, "predicts"),
        ({"data": "a,c\nu,yes\nu,no\nv,yes\nv,no\n", "query": "a=u"}, "tie"),
        ({"data": "a,b,c\nu,u,yes\nu,u,yes\nv,v,no\n", "query": "a=u,b=v"}, "undefined"),
    ],
)
def test_the_conclusion(given, conclusion):
    assert concluded("naive-bayes", **given) == [conclusion]


@pytest.mark.parametrize(
    ("given", "conclusions"),
    [
        ({"data": "weather"}, ["most-frequent"]),
        ({"data": "a,c\nu,yes\nv,no\n", "guess": "0.3 0.7"}, ["tied-classes", "as-good"]),
        ({"data": "weather", "guess": "0.5 0.5"}, ["most-frequent", "worse"]),
    ],
)
def test_the_conclusions_of_the_zero_rule(given, conclusions):
    assert concluded("zero-rule", **given) == conclusions


def test_a_wrong_class_is_answered_with_the_number_that_decides():
    posed = problem("naive-bayes", data="a,c\nu,p\nu,p\nu,p\nu,q\nv,q\n", query="a=u")
    assert "probability of q is 0.25." in marks(posed, "prediction=q")["prediction"].feedback
    posed = problem("zero-rule", data="a,c\nu,p\nu,p\nu,p\nu,q\n")
    assert "frequency of q is 0.25." in marks(posed, "prediction=q")["prediction"].feedback


def test_says_when_the_smoothing_of_a_tool_changes_the_prediction(tmp_path):
    # A count of 0 excludes p. Smoothed, p scores 8/9·1/10 and q scores 1/9·2/3. Weka's priors are
    # 9/11 and 2/11, and keep q.
    (path := tmp_path / "t.csv").write_text("a,c\n" + "u,p\n" * 8 + "v,q\n")
    text = cli(["solve", "naive-bayes", path, "--query", "a=v"]).text
    assert "predicts q" in text and "of scikit-learn, p is more probable than q" in text
    assert "smoothing of Weka" not in text
