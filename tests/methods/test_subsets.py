from itertools import combinations, product
from random import Random

import pytest

from dmtutor.core.errors import InputError
from tests.support import concluded, marks, problem, solve


def counting_in_binary(n):
    return [[i + 1 for i in range(n) if bits[i]] for bits in product((0, 1), repeat=n)]


def test_the_order_that_the_sheet_prints():
    printed = " 4 3 34 2 24 23 234 1 14 13 134 12 124 123 1234"
    assert " ".join("".join(map(str, s)) for s in solve("subsets", n=4)["order"]) == printed


def test_the_search_tree_that_the_sheet_draws():
    result = solve("subsets", n=4, frequent="12 24")
    assert result["visited"] == [[], [4], [2], [2, 4], [1], [1, 2]]
    assert result["negative_border"] == [[3], [1, 4]]


@pytest.mark.parametrize("n", range(7))
def test_the_recursion_counts_in_binary(n):
    order = counting_in_binary(n)
    for place in Random(n).sample(range(2**n), min(2**n, 4)):
        at = order[place]
        result = solve("subsets", n=n, after=" ".join(map(str, at)))
        assert result["order"] == order
        assert (result["place"], result["next"]) == (place + 1, order[place + 1 : place + 4])
        assert result["below"] == sum(s[: len(at)] == at for s in order) - 1


@pytest.mark.parametrize("seed", range(10))
def test_the_border_follows_its_definition(seed):
    rng = Random(seed)
    largest = [set(rng.sample(range(1, 7), rng.randint(1, 5))) for _ in range(3)]

    def frequent(numbers):
        return any(set(numbers) <= each for each in largest)

    border = [
        s
        for s in counting_in_binary(6)
        if not frequent(s) and all(map(frequent, combinations(s, len(s) - 1)))
    ]
    assert solve("subsets", n=6, frequent=" ".join(map(str, largest)))["negative_border"] == border


@pytest.mark.parametrize("given", [{"n": 17}, {"n": 3, "after": "4"}, {"n": 3, "frequent": "a"}])
def test_bad_input_is_refused(given):
    with pytest.raises(InputError):
        solve("subsets", **given)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("∅ {3} {2} {2,3} {1} {1,3} {1,2} {1,2,3}", ("right",)),
        ("3, 2, 23, 1, 13, 12, 123", ("right",)),
        ("1 12 123 13 2 23 3", ("wrong", "loop-upwards")),
        ("1 2 3 12 13 23 123", ("wrong", "breadth-first")),
        ("3 2 23", ("wrong",)),
    ],
)
def test_the_order_is_marked(text, verdict):
    mark = marks(problem("subsets", n=3), f"order={text}")["order"]
    assert (mark.verdict, *mark.diagnoses) == verdict


@pytest.mark.parametrize(
    ("options", "sentences"),
    [
        ({}, ["order"]),
        ({"after": "3"}, ["followed"]),
        ({"after": "1 2 3"}, ["last"]),
        ({"frequent": "1 2"}, ["frequent-order", "border"]),
        ({"frequent": "1 2 3"}, ["frequent-order", "border-empty"]),
    ],
)
def test_conclusions(options, sentences):
    assert concluded("subsets", n=3, **options) == sentences
