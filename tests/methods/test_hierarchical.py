from itertools import combinations

import numpy as np
import pytest
from scipy.cluster.hierarchy import cut_tree
from scipy.cluster.hierarchy import linkage as scipy_linkage
from scipy.spatial.distance import pdist, squareform

from dmtutor.core.method import as_csv
from dmtutor.core.params import typed
from tests.support import cli, concluded, marks, problem, solve

LINKAGES = ["single", "complete", "average", "centroid", "ward"]
MATRIX = "0; 2 0; 6 5 0; 10 9 4 0; 9 8 7 3 0"


def table(x):
    return as_csv([[f"x{j}" for j in range(x.shape[1])], *x.tolist()])


def assert_as_scipy(got, tree):
    rows = [{str(i + 1)} for i in range(len(tree) + 1)]
    for a, b, *_ in tree:
        rows.append(rows[int(a)] | rows[int(b)])
    assert got["heights"] == pytest.approx(tree[:, 2])
    assert list(map(set, got["merges"])) == rows[len(tree) + 1 :]
    used = set(tree[:-2, :2].ravel())
    left = [sorted(each) for i, each in enumerate(rows[:-2]) if i not in used]
    assert sorted(map(sorted, got["groups"])) == sorted(left)


@pytest.mark.parametrize("linkage", LINKAGES)
@pytest.mark.parametrize(("n", "m"), [(9, 2), (40, 1), (200, 4)])
def test_agrees_with_scipy(linkage, n, m):
    x = np.random.default_rng(n).normal(size=(n, m)).round(6)
    got = solve("hierarchical", data=table(x), linkage=linkage, k=3)
    assert_as_scipy(got, scipy_linkage(x, linkage))


@pytest.mark.parametrize("linkage", LINKAGES)
@pytest.mark.parametrize("n", [7, 33])
def test_a_matrix_agrees_with_scipy(linkage, n):
    d = pdist(np.random.default_rng(n).normal(size=(n, 2))).round(6)
    got = solve("hierarchical", distances=typed(squareform(d).tolist()), linkage=linkage, k=3)
    assert_as_scipy(got, scipy_linkage(d, linkage))


@pytest.mark.parametrize("metric", ["manhattan", "chebyshev", "cosine"])
@pytest.mark.parametrize("n", [8, 60])
def test_other_metrics_agree_with_scipy(metric, n):
    x = np.random.default_rng(n).normal(size=(n, 3)).round(6)
    got = solve("hierarchical", data=table(x), linkage="average", metric=metric, k=3)
    assert_as_scipy(got, scipy_linkage(x, "average", metric.replace("manhattan", "cityblock")))


@pytest.mark.parametrize("n", [12, 45])
def test_with_ties_each_merge_is_of_a_closest_pair(n):
    x = np.random.default_rng(n).integers(0, 4, (n, 3)) / 10 + 1000
    got, d = solve("hierarchical", data=table(x), linkage="complete"), squareform(pdist(x))
    clusters = [[i] for i in range(n)]
    for names, height in zip(got["merges"], got["heights"], strict=True):
        rows = [int(name) - 1 for name in names]
        least = min(d[np.ix_(p, q)].max() for p, q in combinations(clusters, 2))
        assert height == pytest.approx(least) == d[np.ix_(rows, rows)].max()
        clusters = [each for each in clusters if each[0] not in rows] + [rows]


def verdicts(posed, *answers):
    return [each.verdict for each in marks(posed, *answers).values()]


def test_every_tied_ending_is_right_until_the_tie_is_settled():
    def tied():
        return problem("hierarchical", data="0 2 4 7", linkage="complete", k=2)

    for answer in ("heights=2 3 7", "heights=2 4 7", "groups={1,2} {3,4}", "groups={1,2,3} {4}"):
        assert verdicts(tied(), answer) == ["right"]
    assert verdicts(tied(), "merges={2,3} {1,2,3} {1,2,3,4}") == ["right"]
    assert verdicts(tied(), "groups={1} {2,3,4}") == ["wrong"]
    assert verdicts(tied(), "round.1.merge=2 and 3", "round.1.distances=4 5") == ["right"] * 2
    assert verdicts(tied(), "round.1.merge={2,3}", "heights=2 3 7") == ["right", "wrong"]
    assert verdicts(tied(), "round.1.merge={1,2}", "heights=2 4 7") == ["right", "wrong"]


def test_an_ending_behind_many_ties_is_right():
    posed = problem("hierarchical", data=" ".join(map(str, range(12))), k=2)
    assert verdicts(posed, "groups={1} {2,3,4,5,6,7,8,9,10,11,12}") == ["right"]


@pytest.mark.parametrize("linkage", ["complete", "average", "ward"])
def test_a_large_table_takes_the_ties_as_scipy_breaks_them_too(linkage):
    x = np.random.default_rng(1).integers(0, 20, (40, 2))
    tree = scipy_linkage(x[::-1], linkage)
    labels = cut_tree(tree, 12)[::-1, 0]
    posed = problem("hierarchical", data=table(x), linkage=linkage, k=12)
    for key, answer in (("heights", tree[:, 2].round(4)), ("groups", labels)):
        assert verdicts(posed, f"{key}={' '.join(map(str, answer))}") == ["right"]
    assert verdicts(posed, f"groups={' '.join(map(str, np.roll(labels, 1)))}") == ["wrong"]


@pytest.mark.parametrize(
    "text",
    ["{3,4,5}, {1,2}", "1 1 2 2 2", "cluster 1: {1,2}; cluster 2: {3,4,5}", "C1={1,2}, C2={3,4,5}"],
)
def test_groups_as_students_write_them(text):
    posed = problem("hierarchical", distances=MATRIX, k=2)
    assert verdicts(posed, f"groups={text}") == ["right"]


@pytest.mark.parametrize(
    "answer",
    [
        "round.1.merge=(1,2) at 2",
        "round.1.merge={1,2} (d = 2)",
        "round.3.merge=3 with {4,5}",
        "merges={1}+{2}; {4}+{5}; {3}+{4,5}; {1,2}+{3,4,5}",
        "merges=1-2, 4-5, 3+{4,5}, {1,2,3,4,5}",
        "merges={1},{2},{4},{5},{3},{4,5},{1,2},{3,4,5}",
    ],
)
def test_merges_as_students_write_them(answer):
    assert verdicts(problem("hierarchical", distances=MATRIX), answer) == ["right"]


def test_slips_are_named_and_followed():
    posed = problem("hierarchical", distances=MATRIX, linkage="complete")
    first, second = marks(posed, "round.1.distances=5 9 8", "heights=2 3 5 9").values()
    assert (first.diagnosis, second.verdict) == ("single-linkage", "follow-through")
    first, second = marks(posed, "round.1.merge={1,4}", "round.1.distances=9 6 9").values()
    assert (first.diagnosis, second.verdict) == ("farthest-merged", "follow-through")
    assert "is 6" in marks(posed, "round.1.merge={1,3}")["round.1.merge"].feedback


def test_conclusions():
    assert concluded("hierarchical", distances=MATRIX, k=2) == ["heights", "groups"]
    many = " ".join(str(i * i) for i in range(40))
    assert concluded("hierarchical", data=many, k=2) == ["heights-large", "groups-large"]


def test_an_inversion_is_explained():
    text = cli('solve hierarchical "0 0; 10 0; 5 9" --linkage centroid --k 2').text
    assert "inversion" in text and "No cut" in text


@pytest.mark.parametrize(
    ("line", "cause"),
    [('"1 2 3" --k 4', "at most 3"), ('"1 2 3" --linkage ward --metric manhattan', "Euclidean")],
)
def test_bad_input_is_refused(line, cause):
    ran = cli(f"solve hierarchical {line}")
    assert ran.status == 2 and cause in ran.err


def test_too_many_rows_are_refused():
    ran = cli("solve hierarchical -", ["x", *range(10_001)])
    assert ran.status == 2 and "10,000" in ran.err


def test_the_exam_form_says_which_clusters_are_merged():
    text = cli(f'solve hierarchical --distances "{MATRIX}" --exam-form').text
    assert "Merge P = {1} and Q = {2} at the height 2," in text


def test_an_answer_is_not_called_wrong_when_the_search_of_ties_gives_up(monkeypatch):
    monkeypatch.setattr("dmtutor.methods.clustering.hierarchical.ties._MOST_UNDONE", 0)
    posed = problem("hierarchical", data="0 2 4 7", linkage="complete", k=2)
    assert verdicts(posed, "heights=2 4 7") == ["unreadable"]


def tied_line():
    return problem("hierarchical", data="A(1) B(2) C(3) D(4) E(8)", linkage="complete", k=2)


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("merges=(A,B), (C,D), ((A,B),(C,D)), (((A,B),(C,D)),E)", "right"),
        ("merges={A,B} {C,D} {AB,CD} {ABCD,E}", "right"),
        ("merges={AB, CD, ABCD, ABCDE}", "right"),
        ("merges=(A,B), (C,D), ((C,D),E), ((A,B),((C,D),E))", "wrong"),
        ("merges=(((A,B),(C,D)),E)", "unreadable"),
        ("groups=((A,B),(C,D)); (E)", "right"),
        ("groups=(((A,B),(C,D)),E)", "right"),
        ("groups={AB,CD} {E}", "right"),
        ("groups={{A,B},{C,D},{E}}", "wrong"),
    ],
)
def test_a_cluster_may_show_how_it_was_merged(answer, verdict):
    assert [mark.verdict for mark in marks(tied_line(), answer).values()] == [verdict]


def test_feedback_blames_no_right_tied_merge():
    feedback = marks(tied_line(), "merges=BC; BCD; BCDE; ABCDE")["merges"].feedback
    assert feedback.endswith("is {B, C, D, E}.")
    assert marks(tied_line(), "heights=1 2 4 7")["heights"].wrong_entries == (2,)
