from math import sqrt

import pytest

from tests.methods import tree_oracles as plain
from tests.methods.tree_oracles import id3, random_table, verdicts, weight
from tests.support import cli, marks, problem, solve


def sent_down(node, rows):
    """Rows with no value are shared as the training rows were."""
    lost = [row for row in rows if row.x[node.split.j] is None]
    shares = [weight(child.rows) / weight(node.rows) for child in node.children]
    return [
        part + [row._replace(w=row.w * share) for row in lost]
        for part, share in zip(node.split.known(rows), shares, strict=True)
    ]


def wrong(node, rows):
    if not node.split:
        return weight([row for row in rows if row.y != node.label])
    return sum(map(wrong, node.children, sent_down(node, rows)))


def pruned(node, rows, by):
    if not node.split:
        return node
    parts = zip(node.children, sent_down(node, rows), strict=True)
    node = node._replace(children=tuple(pruned(child, part, by) for child, part in parts))
    heir = (
        plain.first_best(node.children, lambda c: weight(c.rows)) if by == "raising" else node.leaf
    )
    if wrong(heir, rows) > wrong(node, rows) + 1e-9:
        return node
    return heir if heir.split else heir._replace(rows=node.rows)


@pytest.mark.parametrize("by", ["reduced-error", "raising"])
@pytest.mark.parametrize("seed", range(6))
def test_agrees_with_plain_recursion(seed, by):
    gaps = 0.1 * (seed % 2) * (by == "reduced-error")
    table = random_table(seed, 30 + 40 * seed, missing=gaps)
    first, second = (table._replace(rows=table.rows[i::2]) for i in (0, 1))
    full = id3(first)
    expected = pruned(full, second.rows, by)
    found = solve("prune", data=first.arff, validation=second.arff, by=by)
    assert found["tree"] == expected.nested
    assert found["errors_before"] == pytest.approx(wrong(full, second.rows))
    assert found["errors_after"] == pytest.approx(wrong(expected, second.rows))


def rules_of(node, conditions=()):
    if not node.split:
        return [(conditions, node.label)] if node.rows else []
    j, pairs = node.split.j, zip(node.split.branches.items(), node.children, strict=True)
    return [r for (name, test), c in pairs for r in rules_of(c, (*conditions, (j, name, test)))]


def bound(table, conditions, label):
    rows = [
        r for r in table.rows if all(r.x[j] is not None and t(r.x[j]) for j, _, t in conditions)
    ]
    p = sum(row.y == label for row in rows) / max(len(rows), 1)
    return p - 1.96 * sqrt(p * (1 - p) / max(len(rows), 1))


def shortened(table, conditions, label):
    options = [conditions[:i] + conditions[i + 1 :] for i in range(len(conditions))]
    best = plain.first_best(options, lambda c: bound(table, c, label)) if options else None
    if best is None or bound(table, best, label) < bound(table, conditions, label) - 1e-9:
        return conditions
    return shortened(table, best, label)


@pytest.mark.parametrize("seed", range(6))
def test_rules_agree_with_plain_search(seed):
    table, expected = random_table(seed, 20 + 22 * seed, missing=0.1 * (seed == 1)), {}
    for conditions, label in rules_of(id3(table)):
        kept = shortened(table, conditions, label)
        texts = [f"a{j} {'= ' * bool(table.kinds[j])}{n.replace('<=', '≤')}" for j, n, _ in kept]
        expected[frozenset(texts), label] = bound(table, kept, label)
    rules = solve("prune", data=table.arff)["rules"]
    found = {(frozenset(rule["if"]), rule["then"]): rule["estimate"] for rule in rules}
    assert found == pytest.approx(expected)
    assert list(found.values()) == pytest.approx(sorted(found.values(), reverse=True))


def test_the_first_rule_that_matches_classifies():
    query = "tears=normal,astigmatism=yes"
    found = solve("prune", data="contact-lenses", columns="tears,astigmatism", query=query)
    assert found["prediction"] == "hard"


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("rule.2.estimate=5/6", ("wrong", "observed-accuracy")),
        ("rule.2.estimate=5/6-1.96*5/216", ("wrong", "no-root")),
        ("rule.2.estimate=5/6+1.96*sqrt(5/216)", ("wrong", "upper-bound")),
        ("rule.2.1.drop=none", ("right",)),
    ],
)
def test_names_mistakes_in_rules(answer, expected):
    found = marks(problem("prune", data="contact-lenses", columns="tears,astigmatism"), answer)
    assert list(verdicts(found).values()) == [expected]


def test_a_miscount_is_named_and_followed():
    posed = problem("prune", data="weather", validation="weather-later")
    answers = ["prune.outlook.rain.subtree=0", "prune.outlook.rain.decision=keep", "leaves=5"]
    named, kept, _ = marks(posed, *answers).values()
    assert (named.diagnosis, kept.verdict) == ("training-errors", "wrong")  # 0 decides by itself
    answers = ["prune.outlook.rain.replacement=3", answers[1]]
    miscounted, kept = marks(posed, *answers).values()
    assert (miscounted.verdict, kept.verdict) == ("wrong", "follow-through")


def test_validation_rows_may_bring_new_values_and_classes():
    validation = "outlook,temperature,humidity,wind,play\nfog,hot,high,weak,yes\n"
    validation += "overcast,hot,high,weak,maybe\n"
    found = solve("prune", data="weather", validation=validation)
    assert found["errors_before"] == pytest.approx(1 + 5 / 14)


def test_the_question_on_a_replacement_does_not_give_its_class_away():
    steps = problem("prune", data="weather", validation="weather-later").solve().steps
    step = steps["prune", "replacement"]
    assert "replaced by a leaf." in str(step.text(step.quantity.ask))


def test_reduced_error_needs_a_second_table():
    ran = cli("solve prune weather --by reduced-error")
    assert ran.status == 2
    assert "--validation" in ran.err
