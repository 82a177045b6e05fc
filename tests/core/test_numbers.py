from fractions import Fraction
from random import Random

import pytest

from dmtutor.core import params
from dmtutor.core.compare import highest
from dmtutor.core.errors import InputError
from dmtutor.core.numbers import as_written, both, decimal
from dmtutor.core.steps import fill, match
from dmtutor.core.text import ItemSet, Text


@pytest.mark.parametrize(
    ("x", "text"),
    [
        (Fraction(17, 70), "17/70 ≈ 0.2429"),
        (Fraction(1, 4), "1/4 = 0.25"),
        (Fraction(181, 100), "1.81"),
        (-4, "−4"),
        (0.50001, "0.5000"),
        (0.1 + 0.2, "0.3"),
        (0.99999, "1.000"),
        (123456.7, "123457"),
        (1.4508889e-11, "1.451e-11"),
        (Fraction(1, 3 * 10**400), "3.333e-401"),
        (7**5000, "3.092e4225"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_numbers_have_four_digits_and_their_exact_form(x, text):
    assert both(x) == text


def test_a_decimal_is_the_number_rounded():
    rng = Random(2)
    for _ in range(500):
        x = rng.uniform(-1, 1) * 10.0 ** rng.randint(-30, 2)
        assert float(decimal(x).replace("−", "-")) == float(f"{x:.3e}")


def test_floats_go_back_to_what_was_typed():
    assert [as_written(x) for x in (0.1, 1 / 3, 4.0)] == [Fraction(1, 10), Fraction(1, 3), 4]


def test_ties_survive_float_noise():
    assert highest("abc", {"a": 0.1 + 0.2, "b": 0.29, "c": 0.3}.get) == ["a", "c"]


def test_fields_say_how_they_are_written():
    text = Text("{n:row|rows}, {k:?is|are} {s:or} {v}", n=1, k=2, s=["{a}", ItemSet()], v=(1, -2))
    assert str(text) == "1 row, are {a} or ∅ (1, −2)"


def test_patterns_never_split_a_key():
    assert match("gain.*", ("gain", "<=50K.")) == [("<=50K.",)]
    assert match("gain.*", ("gain", "a", "b")) is None
    assert fill("**.x.*", match("**.gain.*", ("n", "1", "gain", "a"))) == ("n", "1", "x", "a")


@pytest.mark.parametrize("text", ["1/2 -3", "0,5 -3", "0.5,-3", "(0.5, -3)", "[0,5; −3]"])
def test_vector_arguments(text):
    assert params.vector(text) == (Fraction(1, 2), -3)


def test_a_ragged_matrix_names_its_row():
    with pytest.raises(InputError, match="Row 2"):
        params.matrix("1 2; 3")


def test_halves_go_away_from_zero_before_the_point_too():
    assert [decimal(x) for x in (1234.5, Fraction(-2001, 2), 2.0**49)] == [
        "1235",
        "−1001",
        "562949953421312",
    ]
