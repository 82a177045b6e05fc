"""The problem sheet, against its own printed figures and independent libraries."""

from fractions import Fraction
from functools import cache
from itertools import product

import numpy as np
import pandas as pd
import pytest
from scipy.stats import chi2_contingency, random_table
from sklearn.metrics import mutual_info_score
from sklearn.naive_bayes import CategoricalNB

from dmtutor.bank.exercise import Paper
from dmtutor.bank.packs import load_bank
from dmtutor.data.bundled import CONTENT
from dmtutor.marking.hints import model_answer
from dmtutor.render.terminal import Terminal
from tests.support import cli

FLIGHTS = pd.read_csv(CONTENT / "datasets" / "challenger.csv")
LENSES = pd.read_csv(CONTENT / "datasets" / "contact-lenses.csv")
CODED = pd.DataFrame({name: pd.factorize(LENSES[name])[0] for name in LENSES})
bank = cache(load_bank)


def paper(number, **choices):
    """The problem, with these choices made as a student makes them."""
    posed = Paper(bank()[f"sheet/{number}"], 1)
    for label, text in choices.items():
        marker = posed.task(label).marker
        mark = marker.mark(("choice",), text)
        assert mark.verdict == "right"
        marker.record(mark)
    return posed


def answers(task):
    return {step.name: step.value for step in task.steps()}


def words(blocks):
    return " ".join(Terminal.plain(blocks).split())


def near(value, expected):
    return np.allclose(np.array(value, float), expected)


def test_has_every_part():
    labels = ["".join(bank()[f"sheet/{n}"].parts) for n in range(1, 10)]
    assert labels == ["ab", "abcdefgh", "abcd", "abcdef", "", "ab", "ab", "abcde", "abcd"]


@pytest.mark.parametrize("number", range(1, 10))
def test_the_listed_answers_sit_the_problem(number):
    shown = cli(f"show sheet/{number} --seed 3 --json").json
    ran = cli(f"practice sheet/{number} --seed 3", [part["answer"] for part in shown["parts"]])
    n, place = len(shown["parts"]), 0
    assert f"{n} of {n} steps right (100%)" in ran.text
    assert "Korzeń" in ran.text
    for part in shown["parts"]:
        place = ran.text.index(part["prompt"], place) + 1


def fisher_p(table):
    rows, columns = table.sum(axis=1), table.sum(axis=0)
    law, cells = random_table(rows, columns), []
    for last in product(*(range(min(r, 5) + 1) for r in rows), *[range(3)] * len(rows)):
        rest = np.reshape(last, (2, -1)).T
        if (rest.sum(axis=0) == columns[1:]).all() and (rest.sum(axis=1) <= rows).all():
            cells.append(np.column_stack([rows - rest.sum(axis=1), rest]))
    chances = law.pmf(np.array(cells))
    return chances[chances <= law.pmf(table) * (1 + 1e-9)].sum()


@pytest.mark.parametrize("cuts", ["64.5", "65", "70", "53", "80", "60 72,5"])
def test_the_tests_follow_the_cuts(cuts):
    posed, ends = paper(2, b=cuts), [float(x.replace(",", ".")) for x in cuts.split()]
    groups = pd.cut(FLIGHTS.temperature, [0, *ends, 100], labels=False)
    table = pd.crosstab(groups, FLIGHTS.distress).to_numpy()
    test, gain = chi2_contingency(table), mutual_info_score(groups, FLIGHTS.distress) / np.log(2)
    assert near(answers(posed.task("b"))["own.gain.temperature"], gain)
    assert f"cut at {ends[0]:g}" in words(posed.task("b").solution()[:1])
    assert near(answers(posed.task("c"))["counts"], table)
    assert near(answers(posed.task("d"))["frequencies"], table / 23)
    assert near(answers(posed.task("e"))["product"], test.expected_freq / 23)
    assert near(answers(posed.task("f"))["statistic"], test.statistic)
    assert near(answers(posed.task("g"))["chi2.p"], test.pvalue)
    assert near(answers(posed.task("g"))["fisher.p_two_sided"], fisher_p(table))
    for label in "cdefg":
        assert f"You chose in part (b): temperature is cut at {ends[0]:g}" in words(
            posed.task(label).question
        )
        assert words(posed.task(label).solution())


@pytest.mark.parametrize("cuts", ["90", "81", "50", "64 65", "55 60 65 71", "none"])
def test_cuts_that_make_no_table_are_not_followed(cuts):
    posed = paper(2)
    marker = posed.task("b").marker
    marker.record(mark := marker.mark(("choice",), cuts))
    assert mark.verdict == "wrong"
    assert answers(posed.task("c"))["counts"] == ((0, 3, 1), (16, 2, 1))


def test_a_part_alone_says_which_choice_it_takes():
    ran = cli("show sheet/2g --solution")
    assert "from part (b): temperature is cut at 64.5" in ran.text
    assert "χ² = 11.17" in ran.text
    assert "1/253" in ran.text


def test_histograms_and_the_launch():
    posed = paper(2)
    bars = np.histogram(FLIGHTS.temperature, range(50, 90, 5))[0]
    assert near(answers(posed.task("a"))["bars.histogram.temperature"], bars)
    assert words(posed.task("a").solution()).count("Histogram of") == 4
    assert answers(posed.task("h"))["model.probability"] == pytest.approx(0.99901, abs=1e-5)
    assert "53 to 81 °F, so any probability for it is an extrapolation" in words(
        posed.task("h").solution()
    )


def test_patient_13():
    found, x = answers(paper(3).task("c")), CODED.iloc[:, :4].to_numpy()
    assert [found[f"plain.posterior.{c}"] for c in ("none", "soft", "hard")] == [1, 0, 0]
    smoothed = CategoricalNB(alpha=1).fit(x, CODED.lenses).predict_proba(x[12:13])
    assert near(found["laplace.posterior.none"], smoothed[0, 0])


@pytest.mark.parametrize("letter", "ABCDEFGHIJ")
def test_any_pair_of_attributes(letter):
    task = paper(3, d=letter).task("d")
    a, b = task.steps()[0].kind.texts[letter].split(" and ")
    expected = chi2_contingency(pd.crosstab(CODED[a], CODED[b]), correction=False).statistic
    assert near(answers(task)["test.statistic"], expected)
    assert (expected > 0) == (b == "lenses")


THREE = ["prescription", "astigmatism", "tears"]
CODINGS = {
    "AA": CODED[["age", "astigmatism", "tears"]],
    "BB": CODED[["age", "prescription", "tears"]],
    "AC": CODED[["age", "prescription", "astigmatism"]],
    "AD": CODED[THREE],
    "AE": pd.get_dummies(CODED.age).join(CODED[THREE]),
    "BE": CODED.assign(age=CODED.age > 0)[["age", *THREE]],
    "CE": CODED.assign(age=CODED.age == 2)[["age", *THREE]],
    "DE": CODED.assign(age=CODED.age == 1)[["age", *THREE]],
}


@pytest.mark.parametrize("letters", CODINGS)
def test_the_components_follow_the_coding(letters):
    posed, x = paper(4, a=letters[0], b=letters[1]), CODINGS[letters].to_numpy(float)
    c = np.cov(x.T, bias=True)
    assert near(answers(posed.task("b"))["coded.row.15"], x[14])
    assert near(answers(posed.task("c"))["covariance"], c)
    found = answers(posed.task("d"))
    v, values = np.array(found["component.1"], float), np.linalg.eigvalsh(c)[::-1]
    assert near(found["eigenvalues"], values)
    assert near(c @ v, values[0] * v)
    counts = pd.crosstab(((x - x.mean(axis=0)) @ v).round(9), CODED.lenses).to_numpy()
    assert near(answers(posed.task("e"))["axis.class_counts"], counts)
    # What the options of 4e claim, whatever was chosen.
    assert len(counts) in (2, 3)
    assert ((counts > 0).sum(axis=1) > 1).all()
    assert answers(posed.task("f"))["axis.parted"] == counts.max(axis=1).sum()
    for label in "abcdef":
        task = posed.task(label)
        assert words(task.solution())
        assert all(task.marker.mark(s.key, model_answer(s)).accepted for s in task.steps())


def test_the_figures_in_the_notes_on_lenses():
    def most_right(score):
        return pd.crosstab(score, CODED.lenses).max(axis=1).sum()

    assert most_right(CODED.tears) == 17
    assert most_right(CODED.astigmatism + 2 * CODED.tears) == 21
    none = LENSES[LENSES.lenses == "none"]
    no, normal = none.astigmatism == "no", none.tears == "normal"
    assert (len(none), no.sum(), normal.sum(), (no & normal).sum()) == (15, 7, 3, 1)


def test_the_zero_rule_and_the_tree():
    found = answers(paper(5).task(""))
    assert (found["prediction"], found["accuracy"]) == ("none", Fraction(15, 24))
    gains = answers(paper(7).task("a"))
    for name in ["age", *THREE]:
        gain = mutual_info_score(CODED[name], CODED.lenses) / np.log(2)
        assert near(gains[f"entropy.gain.{name}"], gain)
    assert gains["entropy.best"] == gains["gini.best"] == "tears"
    by_entropy, by_gini = (
        paper(7, b=letter).task("b").marker.truth.steps.values() for letter in "AB"
    )
    nodes = [{s.key: s.value for s in each if "tree" in s.key} for each in (by_entropy, by_gini)]
    assert nodes[0] == nodes[1] != {}


def test_the_margin_is_of_the_line_that_the_run_ends_at():
    posed = paper(8)
    run = answers(posed.task("b"))
    assert (run["w"], run["b"], run["updates"]) == ((2, 3), -4, 21)
    assert near(list(answers(posed.task("c")).values()), [1, 13**-0.5, 2**0.5 / 4])
    assert "XOR, on which the rule never stops" in words(posed.task("b").solution())


def test_the_baskets_give_what_the_sheet_prints():
    posed = paper(9)
    assert list(answers(posed.task("a")).values())[:2] == [7, 5]
    assert near(list(answers(posed.task("b")).values()), [7 / 20, 0, 2 / 7, 2 / 5])
    assert "no A5" in words(posed.task("b").solution())
    found = answers(posed.task("c"))
    assert list(map(str, found["sets.negative_border"])) == ["{A3}", "{A1, A4}"]
    assert " ".join(map("".join, found["search.visited"])).split() == ["4", "2", "24", "1", "12"]
    order = " ".join(map("".join, answers(posed.task("d"))["search.order"])).strip()
    assert order == "4 3 34 2 24 23 234 1 14 13 134 12 124 123 1234"
