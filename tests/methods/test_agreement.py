from itertools import combinations

import numpy as np
import pytest
from sklearn import metrics

from tests.support import cli, concluded, marks, problem, solve

DTU = {"classes": "1 1 1 2 2 2 3 3 3", "clusters": "1 1 3 2 2 2 3 3 3"}


@pytest.mark.parametrize("seed", range(12))
def test_agrees_with_scikit_learn_and_brute_force(seed):
    rng = np.random.default_rng(seed)
    n, most = ((7, 3), (20, 5), (300, 40))[seed % 3]
    classes, clusters = rng.integers(0, most, (2, n))
    got = solve(
        "agreement", classes=" ".join(map(str, classes)), clusters=" ".join(map(str, clusters))
    )
    pairs = [
        (classes[i] == classes[j], clusters[i] == clusters[j]) for i, j in combinations(range(n), 2)
    ]
    same_class, same_cluster = classes[:, None] == classes, clusters[:, None] == clusters
    both = (same_class & same_cluster).sum(axis=1)
    assert got == pytest.approx(
        {
            "rand": metrics.rand_score(classes, clusters),
            "jaccard": sum(map(all, pairs)) / sum(map(any, pairs)),
            "pair_precision": metrics.precision_score(*zip(*pairs, strict=True)),
            "pair_recall": metrics.recall_score(*zip(*pairs, strict=True)),
            "pair_f1": metrics.f1_score(*zip(*pairs, strict=True)),
            "purity": metrics.cluster.contingency_matrix(classes, clusters).max(axis=0).sum() / n,
            "nmi": metrics.normalized_mutual_info_score(classes, clusters),
            "bcubed_precision": (both / same_cluster.sum(axis=1)).mean(),
            "bcubed_recall": (both / same_class.sum(axis=1)).mean(),
        }
    )


def test_conclusions():
    assert concluded("agreement", **DTU) == [
        "purity",
        "pair-indices",
        "pair-scores",
        "nmi",
        "bcubed",
    ]
    assert "no-jaccard" in concluded("agreement", classes="a b c", clusters="1 2 3")
    assert "no-nmi" in concluded("agreement", classes="a a a", clusters="1 1 1")


def test_independent_labels_share_no_information():
    assert solve("agreement", classes="a b c a b c a b c", clusters="1 1 1 2 2 2 3 3 3")["nmi"] == 0


def test_a_miscounted_pair_is_charged_once():
    got = marks(problem("agreement", **DTU), "f11=6", "rand=29/36", "jaccard=6/13")
    assert [each.verdict for each in got.values()] == ["wrong", *["follow-through"] * 2]


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        ("rand=7/12", "rand-and-jaccard"),
        ("rand=7/36", "separated-pairs-left-out"),
        ("purity=11/12", "purity-unweighted"),
        ("bcubed_recall=5/6", "precision-and-recall"),
    ],
)
def test_mistakes_are_named(answer, mistake):
    (mark,) = marks(problem("agreement", **DTU), answer).values()
    assert mark.diagnosis == mistake


@pytest.mark.parametrize(("classes", "cause"), [("a b", "2 labels"), ("a", "at least two")])
def test_bad_labels_are_refused(classes, cause):
    ran = cli(["solve", "agreement", "--classes", classes, "--clusters", "1"])
    assert ran.status == 2 and cause in ran.err


def test_purity_may_be_the_weighted_mean_of_rounded_purities():
    posed = problem("agreement", classes="a a a b b b a b", clusters="1 1 1 2 2 2 3 3")
    # 0.38 + 0.38 + 0.13, where the truth is 7/8.
    assert marks(posed, "purity=0.89")["purity"].verdict in ("right", "imprecise")
    assert marks(posed, "purity=0.92")["purity"].verdict == "wrong"


def test_pairwise_f1_may_come_from_rounded_precision_and_recall():
    posed = problem("agreement", classes="a a a a b b b b b", clusters="1 2 1 1 3 3 2 2 1")
    # 2·0.16/(0.5 + 0.31), where P = 5/10, R = 5/16 and the truth is 0.3846.
    assert marks(posed, "pair_f1=0.3951")["pair_f1"].verdict == "imprecise"
    assert marks(posed, "pair_f1=0.4151")["pair_f1"].verdict == "wrong"
    # 2·0.8·0.3125/1.1125, from a wrong precision.
    got = marks(posed, "pair_precision=0.8", "pair_f1=0.4494")
    assert got["pair_f1"].verdict == "follow-through"


@pytest.mark.parametrize("classes", ["{1,2,3},{4,5}", "{5 4} {3 2 1}", "a a a b b"])
def test_classes_and_clusters_may_be_sets_of_points(classes):
    result = solve("agreement", classes=classes, clusters="{1,2},{3,4,5}")
    known, found = [0, 0, 0, 1, 1], [0, 0, 1, 1, 1]
    assert result["rand"] == pytest.approx(metrics.rand_score(known, found))
    assert result["nmi"] == pytest.approx(metrics.normalized_mutual_info_score(known, found))
