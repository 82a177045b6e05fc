"""What is said of the full tree, and of its rules as they are pruned."""

from collections.abc import Callable

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Dataset
from dmtutor.core.formula import Expr
from dmtutor.core.numbers import Number
from dmtutor.core.work import Work, narration
from dmtutor.methods.trees import show
from dmtutor.methods.trees.decision_tree import DecisionTree
from dmtutor.methods.trees.gains import score_name
from dmtutor.methods.trees.prune.rules import Rows, Rule, Scored

words = Catalogue(__file__)


@narration
def full_tree(work: Work, tree: DecisionTree, criterion: str) -> None:
    work.say(words("grown-by", score=score_name(criterion)))
    show.missing_values(work, tree.data)
    show.draw(work, tree)


@narration
def how_rules_are_pruned(work: Work, data: Dataset, count: int) -> None:
    with work.section(words.section("rule-post-pruning")):
        work.say(words("rule-pruning", count=count))
        work.say(words("no-margin"))
        work.convention(words("best-loss-first"))
        if show.lacks_values(data):
            work.say(words("no-value-meets-nothing"))


@narration
def rule(work: Work, data: Dataset, rule: Rule, n: int, right: int) -> None:
    work.say(words("rule-covers", rule=rule.text(data), n=n, right=right))


@narration
def shorter_rules(
    work: Work, rule: Rule, counts: list[tuple[int, int]], estimate: Callable[[int, int], Expr]
) -> None:
    pairs = zip(rule.conditions, counts, strict=True)
    rows = [[each.text, n, right, estimate(max(n, 1), right)] for each, (n, right) in pairs]
    work.table([words("columns.without"), "n", *words.each("columns", "right", "estimate")], rows)
    negative_estimates(work, [estimate(max(n, 1), right).value() for n, right in counts])


@narration
def negative_estimates(work: Work, estimates: list[Number]) -> None:
    if min(estimates) < 0:
        work.say(words("negative-estimate"))


@narration
def pruned_rules(
    work: Work, tree: DecisionTree, ranked: list[Scored], before: int, validation: Dataset | None
) -> None:
    data = tree.data
    lines = [
        words("scored-rule", rule=each.rule.text(data), x=each.estimate, right=each.right, n=each.n)
        for each in ranked[: show.rules_shown(work, data)]
    ]
    rules = [*(each.rule for each in ranked), Rule((), int(tree.label[0]))]
    with work.section(words.section("the-pruned-rules")):
        work.say(words("rules-are-sorted"))
        work.add(show.numbered(lines))
        if left_out := len(ranked) - len(lines):
            work.aside(words("more-rules", n=left_out))
        work.say(words("default-class", c=tree.class_name(0)))
        wrong, count = work.once(Rows, data).errors(rules), len(ranked)
        work.conclude(words("conclusions.rules", before=before, count=count, wrong=wrong, n=data.n))
        if validation:
            wrong = Rows(validation).errors(rules)
            work.conclude(words("conclusions.rules-validated", wrong=wrong, n=validation.n))
