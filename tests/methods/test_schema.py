from itertools import product
from math import prod
from random import Random

import pytest

from dmtutor.methods import load_method
from tests.support import cli, concluded, marks, problem, solve

GOLDBERG = {"population": "01101 11000 01000 10011", "fitness": "x^2"}


@pytest.mark.parametrize(
    ("pattern", "order", "length", "bound"),
    [("1****", 1, 0, 3.20), ("*10**", 2, 1, 1.64), ("1***0", 2, 4, 0)],
)
def test_goldbergs_three_schemata(pattern, order, length, bound):
    result = solve("schema", pattern=pattern, **GOLDBERG)
    assert (result["order"], result["length"]) == (order, length)
    assert result["bound"] == pytest.approx(bound, abs=0.005)


@pytest.mark.parametrize("seed", range(12))
def test_the_bound_lies_below_the_exact_expectation(seed):
    rng = Random(seed)
    strings = [f"{rng.randrange(1, 32):05b}" for _ in range(5)]
    pattern = "".join(rng.choice((bit, "*")) for bit in strings[0])
    share = [int(s, 2) / sum(int(t, 2) for t in strings) for s in strings]
    cuts = {1: 0.15, 2: 0.15, 3: 0.15, 4: 0.15, 5: 0.4}
    exact = 0
    for i, j, cut in product(range(5), range(5), cuts):
        pairs = zip(strings[i][:cut] + strings[j][cut:], pattern, strict=True)
        matches = prod(0.9 if a == b else 0.1 for a, b in pairs if b != "*")
        exact += 5 * share[i] * share[j] * cuts[cut] * matches
    given = {"population": " ".join(strings), "pc": 0.6, "pm": 0.1}
    assert 0 < solve("schema", pattern=pattern, **given)["bound"] <= exact + 1e-12


def test_degenerate_schemata():
    assert solve("schema", pattern="*****", **GOLDBERG)["bound"] == 4
    assert solve("schema", pattern="00***", **GOLDBERG)["bound"] == 0
    assert solve("schema", pattern="1", population="1 0")["bound"] == 2
    assert solve("schema", pattern="1#0")["bound"] is None


@pytest.mark.parametrize(
    ("answer", "verdict", "diagnosis"),
    [
        ("order=3", "wrong", "stars-counted"),
        ("length=2", "wrong", "both-ends-counted"),
        ("crossover=4/5", "wrong", "l-cuts"),
        ("bound=1.2034", "convention", "linear"),
    ],
)
def test_mistakes_are_named(answer, verdict, diagnosis):
    (marked,) = marks(problem("schema", pattern="*10**", pm=0.1, **GOLDBERG), answer).values()
    assert (marked.verdict, marked.diagnosis) == (verdict, diagnosis)


def test_a_wrong_length_is_followed():
    marked = marks(problem("schema", pattern="*10**", **GOLDBERG), "length=2", "bound=1.094")
    assert marked["bound"].verdict == "follow-through"


def test_the_schema_must_fit_the_strings():
    assert "equally long" in cli("solve schema '1*' --population '101 110'").err


def test_the_fitness_can_be_listed():
    result = solve("schema", pattern="*10**", **GOLDBERG | {"fitness": "169 576 64 361"})
    assert result["bound"] == pytest.approx(2 * 320 / 292.5 * 0.75)


@pytest.mark.parametrize(
    ("pattern", "given", "expected"),
    [
        ("1****", GOLDBERG, "spreads"),  # Goldberg's 2 members and bound of 3.20
        ("*10**", GOLDBERG, "no-growth"),  # 2 members and 1.64
        ("*****", GOLDBERG, "no-growth"),  # all 4 strings, and no more can match
        ("1****", {}, "survival"),
    ],
)
def test_a_schema_spreads_only_if_the_bound_is_above_its_members(pattern, given, expected):
    assert concluded("schema", pattern=pattern, **given) == [expected]


def test_the_example_states_the_inequality_and_grows():
    said = cli(f"solve schema {load_method('schema').example}").text
    bound = (576 + 361) / 292.5 * (1 - 0.6 * 2 / 4) * 0.99**2
    assert "E[m′] ≥ m·" in said
    assert f"E[m′] ≥ {bound:.3f}. This bound is above 2" in said


def test_it_is_said_when_the_linear_form_guarantees_no_growth():
    # The exact bound is 2·0.75² = 1.125, and the linear one 2·(1 − 2·0.25) = 1.
    said = cli('solve schema 11 --population "11 00" --pc 0 --pm 0.25').text
    assert "would not guarantee growth" in said and "is expected to grow" in said
