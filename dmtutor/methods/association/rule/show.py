"""The sentences about one rule."""

from dmtutor.answers.rules import Rule
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.numbers import Number
from dmtutor.core.text import ItemSet
from dmtutor.core.work import Work, narration
from dmtutor.methods.association.conditions import absence, is_absence
from dmtutor.methods.association.measures import RuleCounts, dependence

words = Catalogue(__file__)


def sides(work: Work, rule: Rule, n: int) -> None:
    work.say(words("sides", x=rule.left, y=rule.right, n=n))
    if any(map(is_absence, rule.left + rule.right)):
        work.say(words("dissociation"))


def conclude(
    work: Work, rule: Rule, support: Number, confidence: Number | None, lift: Number | None
) -> None:
    if confidence is None:
        work.conclude(words("conclusions.left-never-occurs", rule=rule, x=rule.left))
    elif lift is None:
        work.conclude(words("conclusions.right-never-occurs", rule=rule, y=rule.right))
    else:
        id = f"conclusions.lift.{dependence(lift)}" if rule.left else "conclusions.no-left-side"
        work.conclude(words(id, rule=rule, support=support, confidence=confidence, lift=lift))


@narration
def opposite_rule(work: Work, rule: Rule, counts: RuleCounts, confidence: Number) -> None:
    """X → !Y, where Y is one item."""
    if len(rule.right) == 1:
        (item,) = rule.right
        opposite = Rule(rule.left, ItemSet([item[1:] if is_absence(item) else absence(item)]))
        lift = (1 - confidence) * counts.n / (counts.n - counts.right)
        work.aside(words("opposite-rule", rule=opposite, confidence=1 - confidence, lift=lift))
