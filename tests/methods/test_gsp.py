from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from dmtutor.core.errors import InputError
from tests.methods.patterns import verdicts
from tests.support import concluded, marks, problem, solve

SHOP = "bread {jam milk} tea; bread jam tea; {jam milk} bread; bread {jam milk}"
RIGHT = ("right",)


def written(sequence):
    return " ".join(x[0] if len(x) == 1 else f"{{{' '.join(x)}}}" for x in sequence)


def subsequences(sequence):
    parts = [[c for k in range(len(x) + 1) for c in combinations(x, k)] for x in sequence]
    return {written(filter(None, chosen)) for chosen in product(*parts)} - {""}


def found(sequences, minsup):
    frequent = solve("gsp", sequences=sequences, minsup=minsup)["frequent"]
    counts = {each["sequence"]: each["count"] for each in frequent}
    assert len(counts) == len(frequent)
    return counts


@pytest.mark.parametrize("seed", range(30))
def test_frequent_sequences_agree_with_brute_force(seed):
    rng = Random(seed)
    n, items = (rng.randint(1, 9), "abcde"[: rng.randint(2, 5)]) if seed else (300, "abcdefgh")
    data = [
        [sorted(rng.sample(items, rng.randint(1, 2))) for _ in range(rng.randint(1, 4))]
        for _ in range(n)
    ]
    least = rng.randint(1, min(n, 3))
    counts = Counter(each for sequence in data for each in subsequences(sequence))
    wanted = {each: count for each, count in counts.items() if count >= least}
    assert found("\n".join(map(written, data)) + "\n", least) == wanted


def test_the_published_count_of_patterns():
    """Pei and others (2001), tables 1 and 2: 53 sequential patterns."""
    data = "10 <a(abc)(ac)d(cf)>\n20 <(ad)c(bc)(ae)>\n30 <(ef)(ab)(df)cb>\n40 <eg(af)cbc>\n"
    counts = found(data, 2)
    assert (len(counts), counts["{a b} d c"], counts["a c"]) == (53, 2, 4)


def test_the_published_join_and_pruning():
    """Srikant and Agrawal (1996), figure 3. Each frequent 3-sequence is here a data sequence."""
    data = "{1 2} 3; {1 2} 4; 1 {3 4}; {1 3} 5; 2 {3 4}; 2 3 5"
    answers = ["level.4.joined=<(1, 2) (3, 4)> <(1, 2) (3) (5)>", "level.4.candidates=(1 2)(3 4)"]
    assert verdicts(problem("gsp", sequences=data, minsup=1), *answers) == [RIGHT, RIGHT]


@pytest.mark.parametrize(
    "text",
    [
        "<{a}{b, c}>; <{A}{d}>",
        "⟨a (c b c)⟩ ⟨a d⟩",
        "S1: a [b c]\nS2: a -> d\n",
        "a -1 b c -1 -2\na -1 d -1 -2\n",
        "a(bc); ad",
        "((a) (b c)); ((a) (d))",
    ],
)
def test_sequences_as_books_write_them(text):
    assert found(text, 1) == found("a {b c}; a d", 1)


def test_words_stay_whole():
    assert found("<{bread}{milk}>; <{milk}>", 1).keys() == {"bread", "milk", "bread milk"}
    assert "{jam, whole milk}" in found("{whole milk, jam} tea; tea", 1)


@pytest.mark.parametrize(
    ("text", "minsup", "cause"),
    [
        ("a {b c; d", 1, "sequence 1"),
        (" ; ", 1, "no sequence"),
        ("customer_id,time,item\n1,1,a\n", 1, "header"),
        ("my sequences.txt", 1, "no file"),
        ("a b; a", 3, "--minsup"),
        ("a " * 150, 1, "limit"),
    ],
)
def test_bad_sequences_are_refused(text, minsup, cause):
    with pytest.raises(InputError, match=cause):
        found(text, minsup)


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("level.1.frequent=bread jam milk tea", RIGHT),
        ("level.1.frequent={<b>, <j>, <m>, <t>}", RIGHT),
        ("level.1.frequent={b, j, m, t}", RIGHT),
        ("level.2.frequent=bj bm bt (jm) jt", RIGHT),
        ("level.2.frequent=b j, b m, b t, {m j}, j t", RIGHT),
        ("level.2.frequent=<{b}{j}>:3, <{b}{m}>:2, <{b}{t}>:2, <{j,m}>:3, <{j}{t}>:2", RIGHT),
        ("level.2.frequent=[b j] [b m] [b t] [(j m)] [j t]", RIGHT),
        ("level.2.frequent=b j; b m; b t; j m; j t", ("wrong",)),
        ("level.2.frequent=j b; b m; b t; {j m}; j t", ("wrong",)),
        ("level.2.frequent=b j; b m; b t; j t", ("wrong", "one-element-left-out")),
        ("level.2.frequent=b j; b m; {j m}; j t", ("wrong", "no-gaps")),
        ("level.3.frequent=⟨bread {jam milk}⟩ and ⟨bread jam tea⟩", RIGHT),
        ("level.3.frequent=(b (j m)) (b j t)", RIGHT),
        ("level.2.frequent=(b j) (b m) (b t) {j m} (j t)", ("unreadable",)),
        ("level.3.frequent=b <j m>; b -> j -> t", RIGHT),
        ("level.3.frequent={b(jm), bjt}", RIGHT),
        ("level.3.frequent=<b {j m}", ("unreadable",)),
        ("level.3.frequent=b x t", ("unreadable",)),
        ("level.4.joined=none", RIGHT),
        ("frequent=b, j, m, t, bj, bm, bt, (jm), jt, b(jm), bjt", RIGHT),
        ("frequent=b j m t bj bm bt (jm) jt b(jm) bjt", ("unreadable",)),
    ],
)
def test_answers_as_students_write_them(answer, verdict):
    assert verdicts(problem("gsp", sequences=SHOP, minsup=2), answer) == [verdict]


def test_a_missed_sequence_is_followed():
    posed = problem("gsp", sequences=SHOP, minsup=2)
    answers = ["level.2.frequent=b j; b m; b t; j t", "level.3.frequent=b j t"]
    assert verdicts(posed, *answers)[1] == ("follow-through",)


def test_conclusions():
    assert concluded("gsp", sequences=SHOP, minsup=2) == ["sequences"]
    assert concluded("gsp", sequences="a; b", minsup=2) == ["sequence-count"]


@pytest.mark.parametrize("typed", ["A,B -> C; A -> B,C; A,B -> C", "AB → C; A → BC; AB → C"])
def test_arrows_separate_the_elements(typed):
    counts = {
        x["sequence"]: x["count"] for x in solve("gsp", sequences=typed, minsup=2)["frequent"]
    }
    assert counts == {"A": 3, "B": 3, "C": 3, "{A B}": 2, "A C": 3, "B C": 2, "{A B} C": 2}


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("level.2.frequent=AB, A->C, B->C", "right"),
        ("level.2.frequent=A,B; A->C; B->C", "right"),
        ("level.2.frequent=A->B, A->C, B->C", "wrong"),
        ("level.3.frequent=A,B->C", "right"),
        ("level.3.frequent=A->B->C", "wrong"),
    ],
)
def test_arrows_separate_the_elements_of_an_answer(answer, verdict):
    posed = problem("gsp", sequences="{A B} C; A {B C}; {A B} C", minsup=2)
    assert [mark.verdict for mark in marks(posed, answer).values()] == [verdict]
