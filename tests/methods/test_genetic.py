from random import Random

import numpy as np
import pytest

from tests.support import cli, concluded, marks, problem, solve

GOLDBERG = {"strings": "01101 11000 01000 10011", "fitness": "x^2"}
DRAWS = {"spins": "0.1 0.5 0.3 0.9", "cuts": "4 2"}


def test_goldbergs_generation():
    result = solve("genetic", **GOLDBERG, **DRAWS)
    assert result["fitness"] == [169, 576, 64, 361]
    assert result["selection"] == pytest.approx([0.14, 0.49, 0.06, 0.31], abs=0.006)
    assert result["population"] == ["01100", "11001", "11011", "10000"]
    assert result["new_mean"] == 1754 / 4


@pytest.mark.parametrize("n", [2, 5, 8, 60])
def test_a_generation_agrees_with_masks_on_integers(n):
    rng = Random(n)
    xs = np.array([rng.randrange(256) for _ in range(n)])
    spins = [rng.randrange(10**6) / 10**6 for _ in range(n - 1)]
    cuts = [rng.randrange(8) for _ in range((n - 1) // 2)]
    new = xs[np.searchsorted(np.cumsum(3 * xs + 1) / (3 * xs + 1).sum(), spins)]
    for k, cut in enumerate(cuts):
        swapped = (new[2 * k] ^ new[2 * k + 1]) & (255 >> cut) if cut else 0
        new[2 * k : 2 * k + 2] ^= swapped
    new[0] ^= 0b00100000
    given = {"spins": " ".join(f"{r:.6f}" for r in spins), "cuts": " ".join(map(str, cuts))}
    strings = [f"{x:08b}" for x in xs]
    result = solve("genetic", strings=strings, fitness="3x+1", flips="1:3", elite=1, **given)
    assert [int(each, 2) for each in result["population"]] == [xs.max(), *new]


def test_a_seed_fixes_the_draws():
    runs = [solve("genetic", **GOLDBERG, seed=seed) for seed in (1, 1, 2)]
    assert runs[0] == runs[1] != runs[2]


@pytest.mark.parametrize(
    ("answer", "diagnosis"),
    [
        ("fitness=484 9 4 625", "read-backwards"),
        ("selection=0.578 1.969 0.219 1.234", "divided-by-mean"),
        ("children=01100 11001 10011 11000", "cut-before"),
        ("children=01000 11101 11011 10000", "counted-from-right"),
    ],
)
def test_mistakes_are_named(answer, diagnosis):
    (marked,) = marks(problem("genetic", **GOLDBERG, **DRAWS), answer).values()
    assert diagnosis in marked.diagnoses


def test_wrong_parents_are_followed_and_a_population_has_no_order():
    answers = "parents=01101 01000 11000 10011", "children=0110|0, 0100|1, 11|011, 10|000"
    marked = marks(problem("genetic", **GOLDBERG, **DRAWS), *answers)
    assert marked["children"].verdict == "follow-through"
    marked = marks(problem("genetic", **GOLDBERG, **DRAWS), "population=10000 11011 11001 01100")
    assert marked["population"].verdict == "right"


def test_either_of_two_fittest_is_elite():
    posed = problem("genetic", strings="110 011 001", fitness="ones", elite=1)
    verdicts = [marks(posed, f"elite={each}")["elite"].verdict for each in ("110", "011", "001")]
    assert verdicts == ["right", "right", "wrong"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("012 101", "0s and 1s"),
        ("01 101", "length"),
        ("00 00", "Every fitness is 0"),
        ("01 10 --fitness x-2", "negative"),
        ("00 10 --fitness 1/x", "divides by 0"),
        ("01 10 --fitness y", "variable x or ones"),
        ("11 10 --fitness 9^9^9^x", "too large"),
        ("01 10 --spins 0.5", "each parent"),
        ("01 10 --spins '0.5 1'", "less than 1"),
        ("01 10 --cuts 2", "between two"),
        ("01 10 --flips 3:1", "CHILD:BIT"),
        ("01 10 --elite 2", "no place"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    ran = cli(f"solve genetic {arguments}")
    assert ran.status == 2
    assert cause in ran.err


def test_the_fitness_can_be_listed():
    listed = solve("genetic", **GOLDBERG | {"fitness": "169, 576, 64, 361"}, **DRAWS)
    assert listed == solve("genetic", **GOLDBERG, **DRAWS) | {"new_mean": None}
    assert "one for each string" in cli("solve genetic 01 10 11 --fitness '1 2'").err
    assert "two values" in cli("solve genetic 01 01 --fitness '1 2'").err
    assert "negative" in cli("solve genetic 01 10 --fitness '1 -2'").err


def test_a_spin_on_an_edge_may_pick_either_neighbour():
    posed = problem("genetic", strings="00 01 11", spins="0.25 0 0.9", cuts=1)
    answers = ("11 01 11", "01 01 11", "01 00 11")
    verdicts = [marks(posed, f"parents={each}")["parents"].verdict for each in answers]
    assert verdicts == ["right", "right", "wrong"]


@pytest.mark.parametrize(
    ("n", "listed", "expected"),
    [
        (30, False, "generation"),
        (31, False, "generation-large"),
        (30, True, "no-formula"),
        (31, True, "no-formula-large"),
    ],
)
def test_the_conclusion_lists_a_small_population_and_compares_a_known_fitness(n, listed, expected):
    strings, fitness = " ".join(f"{x + 1:06b}" for x in range(n)), "1 " * n if listed else "x"
    assert concluded("genetic", strings=strings, fitness=fitness) == [expected]


def test_a_wrong_elite_is_answered_with_its_fitness():
    posed = problem("genetic", strings="01101 11000 10011", fitness="x^2", elite=1)
    assert "10011 is 361" in str(marks(posed, "elite=10011")["elite"].feedback)
