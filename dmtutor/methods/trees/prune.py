# mypy: ignore-errors
# OLD
"""Pruning as the course teaches it: by reduced error, by raising, or rule by rule."""

from typing import TYPE_CHECKING

from dmtutor.answers.number import COUNT, NON_NEGATIVE
from dmtutor.core import params, sources
from dmtutor.core.dataset import Dataset, Query
from dmtutor.core.errors import InputError
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.steps import Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.common.training_tables import training_table
from dmtutor.methods.trees import _reading, _wording
from dmtutor.methods.trees._grown import Grown
from dmtutor.methods.trees._id3 import Id3
from dmtutor.methods.trees._induction import levels_below
from dmtutor.methods.trees._predicting import classify
from dmtutor.methods.trees._pruned import finished
from dmtutor.methods.trees._rule_pruning import NO_ROOT, OBSERVED, UPPER, prune_rules
from dmtutor.methods.trees._splits import CRITERION
from dmtutor.methods.trees._validating import BY_VALIDATION, KEEP_ON_TIE, ON_TRAINING, Validator

if TYPE_CHECKING:
    from random import Random

_REPLACEMENTS = {
    "reduced-error": (
        "Reduced-error pruning",
        "a leaf with the majority class of its training rows",
    ),
    "raising": ("Subtree raising", "its most used branch, whose leaves keep their classes"),
}

ERRORS = Quantity(
    "",
    "How many validation rows does the {which} tree get wrong?",
    "Send each validation row down the {which} tree.",
    rule="Count the rows whose class is not that of the leaf that they reach.",
    working="The {which} tree is {tree}.",
)


class _Grower(Id3):
    key = ("grown",)


def prune(
    work: Work,
    data: Dataset,
    validation: Dataset | None,
    by: str | None,
    criterion: str,
    query: Query | None,
) -> Result:
    by = by or ("reduced-error" if validation else "rules")
    if validation is None and by != "rules":
        raise InputError(
            f"--by {by} judges the tree on rows that it was not grown from. "
            "Give those as --validation FILE, or use --by rules."
        )
    if validation is None or by == "rules":
        return prune_rules(work, _full(work, data, criterion).tree, validation, query)
    tree = finished(work, lambda paper: _validated(paper, data, criterion, validation, by))
    return {**_summed_up(work, tree, validation), "prediction": classify(work, tree, query)}


def _full(work: Work, data: Dataset, criterion: str) -> Id3:
    learner = _Grower(work, data, criterion)
    with work.section("The full tree"):
        work.say("It is grown by {score}, as “solve tree” shows.", score=learner.score)
        _wording.state_missing(work, data)
        with work.quiet():
            tree = learner.grown()
        _reading.draw(work, tree)
    return learner


def _validated(
    work: Work, data: Dataset, criterion: str, validation: Dataset, by: str
) -> tuple[Grown, str]:
    learner = _full(work, data, criterion)
    tree, (title, replacement) = learner.tree, _REPLACEMENTS[by]
    validator = Validator(work, tree, validation, by == "raising")
    full = _reading.in_a_line(tree, 0)
    with work.section("{title}", title=title):
        work.say(
            "From the bottom up, each subtree is replaced by {replacement}, unless that gets more "
            "validation rows wrong.",
            replacement=replacement,
        )
        work.convention(
            "each test is tried once, and at equal errors the simpler tree wins, even where no "
            "validation row comes."
        )
        if _wording.lacking(validation):
            work.say("A validation row with no value is shared out as the training rows were.")
        before = _errors(work, validator, "errors_before", "full")
        work.say("The full tree gets {n:validation row|validation rows} wrong.", n=before)
        validator.visits.say_left_out()
        validator.prune()
    labels = tree.label.copy()
    for level in levels_below(tree, learner.root):
        tree.record(level)
    tree.label = labels
    return tree, full


def _summed_up(work: Work, tree: Grown, validation: Dataset) -> Result:
    before = work.steps["errors_before",].value
    validator = Validator(work, tree, validation, raising=False)
    with work.section("The pruned tree"):
        _reading.draw(work, tree)
        result = _reading.summed_up(work, tree, "pruned")
        after = _errors(work, validator, "errors_after", "pruned")
        work.conclude(
            "It gets {after} of the {n:validation row|validation rows} wrong, against {before} "
            "before pruning.",
            after=after,
            n=validation.n,
            before=before,
        )
    return {**result, "errors_before": before, "errors_after": after}


def _errors(work: Work, validator: Validator, key: str, which: str) -> int | float:
    errors, tree = validator.total(), _reading.in_a_line(validator.tree, 0)
    kind = COUNT if isinstance(errors, int) else NON_NEGATIVE
    answer: int | float = work.step(key, ERRORS, errors, kind=kind, which=which, tree=tree)
    return answer


def draw(rng: "Random", level: int) -> Draw | None:
    n, held_out = 8 + level, 5 + level
    drawn = training_table(rng, n + held_out, 2 if level == 1 else 3, noise=0.6)
    if drawn is None:
        return None
    header, *rows = str(drawn.given["data"]).splitlines(keepends=True)
    values = [
        [set(c) for c in zip(*(r.split(",") for r in t), strict=True)] for t in (rows[:n], rows)
    ]
    if values[0] != values[1]:
        return None
    story = Text(
        "{story} The first table is for growing a tree by information gain, and the second for "
        "validation.",
        story=drawn.story,
    )
    given = {"data": "".join([header, *rows[:n]]), "validation": "".join([header, *rows[n:]])}
    return Draw(story, given, lambda result: 2 <= result.get("leaves", 2) <= 5)


def draw_rules(rng: "Random", level: int) -> Draw | None:
    """The second rule loses a condition more often than not."""

    def keep(result: Result) -> bool:
        second = [rule for rule in result["rules"] if rule["from"] == 2]
        return any(len(r["if"] + r["dropped"]) > 1 and (lenient or r["dropped"]) for r in second)

    lenient = rng.random() < 0.3
    drawn = training_table(rng, 9 + 2 * level, 2, noise=0.5)
    return drawn and Draw(drawn.story, {"data": drawn.given["data"]}, keep)


METHOD = Method(
    "prune",
    "Pruning a decision tree",
    prune,
    (
        sources.data(missing="keep"),
        sources.second_table("validation", "Rows to judge the tree on"),
        params.option(
            "by",
            params.one_of(*_REPLACEMENTS, "rules"),
            "reduced-error, raising or rules. Default: the first with --validation, else rules.",
        ),
        CRITERION,
        sources.QUERY,
    ),
    example="weather --validation weather-later",
    final=("root", "tree.**", "errors_after", "rule.*.*.drop", "prediction"),
    trail=("grown.**", "prune.**", "rule.**"),
    mistakes=(ON_TRAINING, BY_VALIDATION, KEEP_ON_TIE, OBSERVED, NO_ROOT, UPPER),
    draws={"held-out": draw, "rules": draw_rules},
    forks=("**",),
)
