"""Sets, clusters and vectors in the notations of students, on problems worked by hand."""

from itertools import combinations
from random import Random

import pytest

from dmtutor.answers.family import Family
from dmtutor.answers.options import SomeOptions
from dmtutor.core.steps import Quantity
from dmtutor.core.work import Work
from tests.support import cli

LETTERS = 'apriori "a b c; a b; a c; b c; a b c d" --minsup 2'
NUMBERS = 'apriori "1 3 4; 2 3 5; 1 2 3 5; 2 5" --minsup 2 --maximal'
MERGES = 'hierarchical --distances "0; 2 0; 6 5 0; 10 9 4 0; 9 8 7 3 0" --k 2'
DBSCAN = 'dbscan "A(1) B(2) C(3) D(6) E(9) F(10) G(11)" --eps 1 --minpts 3'
SEQUENCES = 'gsp "a {b c} d; a b d; {b c} a; a {b c}" --minsup 2'
COMPONENTS = 'pca --covariance "5 2; 2 2"'
QUARTILES = 'quartiles "3 7 8 5 12 14 21 13 18 60"'
CODES = "encode weather --order temperature=cool,mild,hot"
SPRINKLER = "bayes-net sprinkler --query rain --given wet=yes"
CENTRES = 'kmeans "acid body; 7 6; 8 7; 4 2; 4.5 2.5" --centres "7 6; 4 2"'
CONFUSION = 'confusion --actual "0 0 0 1 1 1 0" --predicted "0 1 1 1 1 0 0"'
RANKING = "select weather --by chi2"


def mark(posed, answer):
    (given,) = cli(f"check {posed} --json --answer '{answer}'").json["marks"].values()
    return given


@pytest.mark.parametrize(
    ("posed", "answer", "verdict"),
    [
        (LETTERS, "level.3.frequent=a,b and c", "right"),
        (LETTERS, "level.3.frequent=ab, ac, bc", "wrong"),
        (LETTERS, "level.3.frequent=a; b; c", "wrong"),
        (LETTERS, "level.2.frequent=a,b a,c b,c", "right"),
        (LETTERS, "level.2.frequent=a b, a c and b c", "right"),
        (LETTERS, "level.2.frequent=a&b, a&c, b&c", "right"),
        (LETTERS, "level.2.frequent=a&b a&c b&c", "right"),
        (LETTERS, "level.2.frequent={a&b, a&c, b&c}", "right"),
        (LETTERS, "level.2.frequent=a and b, a and c, b and c", "right"),
        (LETTERS, "level.2.frequent=ab, ac and bc", "right"),
        ("chaid weather", "groups.outlook=sunny and rain, overcast", "right"),
        ("chaid weather", "groups.outlook=overcast, sunny and rain", "right"),
        (CODES, "codes.temperature=hot→2, cool→0, mild→1", "right"),
        (CODES, "codes.temperature=cool→2, mild→1, hot→0", "wrong"),
        (SPRINKLER, "posterior.yes=<0.292, 0.708>", "unreadable"),
        (CENTRES, "centres=c1=(body=6.5,acid=7.5); c2=(body=2.25,acid=4.25)", "right"),
        (CENTRES, "centres=c1=(body=7.5,acid=6.5); c2=(body=4.25,acid=2.25)", "wrong"),
        (CENTRES, "centres=(y=6.5,x=7.5); (y=2.25,x=4.25)", "right"),
        (CENTRES, "centres=(y=7.5,x=6.5); (y=4.25,x=2.25)", "wrong"),
        (CENTRES, "centres=x: 7.5 4.25; y: 6.5 2.25", "right"),
        (CENTRES, "centres=x: 7.5 6.5; y: 4.25 2.25", "wrong"),
        (CENTRES, "centres=[7.5 4.25; 6.5 2.25]^T", "right"),
        (CENTRES, "centres=[7.5 6.5; 4.25 2.25]^T", "wrong"),
        (CONFUSION, "counts=1: 1 2; 0: 2 2", "right"),
        (CONFUSION, "counts=predicted 0: 2 2; predicted 1: 1 2", "unreadable"),
        ("gain weather", "best=worst: outlook", "unreadable"),
        (RANKING, "ranking=outlook, humidity, wind, temperature", "right"),
        (RANKING, "ranking=ascending: outlook, humidity, wind, temperature", "unreadable"),
        (RANKING, "ranking=outlook, humidity, wind, temperature (worst first)", "unreadable"),
        (RANKING, "ranking=outlook (4), humidity (3), wind (2), temperature (1)", "unreadable"),
        (RANKING, "ranking=outlook <- humidity <- wind <- temperature", "unreadable"),
        (LETTERS, "frequent=a, b, c; ab, ac, bc; abc", "right"),
        (NUMBERS, "level.1.frequent={1} 2, {3} 3, {5} 3", "wrong"),
        (NUMBERS, "level.2.frequent={1 3} 2, {2 3} 2, {2 5} 3, {3 5} 2", "right"),
        (NUMBERS, "level.2.frequent=1. {1,3} 2. {2,3} 3. {2,5} 4. {3,5}", "right"),
        (NUMBERS, "maximal=1,3 and 2,3,5", "right"),
        (NUMBERS, "maximal=1 3 and 2 3 5", "right"),
        (MERGES, "round.1.merge=d(1,2) = 2", "right"),
        (MERGES, "round.2.merge={4,5} (3)", "unreadable"),
        (MERGES, "merges={1,2} (2), {4,5} (3), {3,4,5} (4), {1,2,3,4,5} (5)", "right"),
        (MERGES, "groups=C1: 1, 2; C2: 3, 4, 5", "right"),
        (MERGES, "groups={1,2}, {3-5}", "unreadable"),
        (DBSCAN, "groups=noise: D; cluster 1: A,B,C; cluster 2: E,F,G", "right"),
        (DBSCAN, "groups={A,B,C}, {E,F,G}, D is noise", "right"),
        (DBSCAN, "groups={A,B,C}, {E,F,G}, {D} (noise)", "right"),
        (DBSCAN, "groups={A,B,C}, {E,F,G}, {D}", "wrong"),
        (SEQUENCES, "level.3.frequent=({a},{b,c}), ({a},{b},{d})", "unreadable"),
        (SEQUENCES, "level.3.frequent=a(bc) abd", "unreadable"),
        (COMPONENTS, "component.1=1/√5 (2,1)", "right"),
        (COMPONENTS, "component.1=1/√5 (1,2)", "wrong"),
        (COMPONENTS, "component.1=<0.894, 0.447>", "right"),
        (QUARTILES, "whiskers=3 to 21", "right"),
        (QUARTILES, "iqr=[7,18]", "unreadable"),
        ("naive-bayes weather --row 1", "score.no=2,74 x 10-2", "right"),
        ("tree weather", "tree.outlook.sunny=humidity?", "right"),
    ],
)
def test_verdict(posed, answer, verdict):
    assert mark(posed, answer)["verdict"] == verdict


def test_0_for_a_tiny_number_is_blamed_on_no_mistake():
    given = mark("chi2 250 200 50 1000", "p=0")
    assert (given["verdict"], given["diagnosis"]) == ("wrong", None)


def test_a_miss_that_rounded_multipliers_exceed_is_not_wrong():
    """b is 1, but 1 − (1.33·100 + 1.42 − 2.75·49) is 1.33."""
    posed = 'svm "-3 1; 2 1; 0 1; -2 -1" --kernel poly'
    assert [mark(posed, f"b={b}")["verdict"] for b in (1, 0.77, 3.1)] == [
        "right",
        "imprecise",
        "wrong",
    ]


NOTATIONS = [
    *((inside, around, ", ") for inside in (", ", ",", " ") for around in ("{}", "()", "<>", "[]")),
    *((inside, "", "; ") for inside in (", ", ",", " ", "&")),
    *((inside, "", ", ") for inside in (" ", "", "&")),
    *((inside, "", " ") for inside in (",", "")),
]


@pytest.mark.parametrize("names", ["abcde", "12345", ["tea", "jam", "milk", "eggs"]])
@pytest.mark.parametrize(("inside", "around", "between"), NOTATIONS)
def test_several_sets_are_read_back_from_each_notation(names, inside, around, between):
    rng, work = Random(1), Work()
    work.step("sets", Quantity("", "", "", Family(names)), [])
    step = work.steps["sets",]
    every = [each for k in (1, 2, 3) for each in combinations(names, k)]
    for _ in range(30):
        sets = [rng.choice(every[-4:]), *rng.sample(every[:-4], rng.randint(1, 4))]
        rng.shuffle(sets)
        text = between.join(around[:1] + inside.join(each) + around[1:] for each in sets)
        for typed in (text, f"{{{text}}}") if between != " " else (text,):
            assert set(step.kind.read(typed, step).value) == set(sets), typed


def test_a_dash_between_options_is_a_range():
    work = Work()
    work.step("true", Quantity("", "", "", SomeOptions(dict.fromkeys("ABCD", "so"), {})), ())
    step = work.steps["true",]
    assert step.kind.read("B-D", step).value == ("B", "C", "D")
