# mypy: ignore-errors
# OLD
"""What is asked when attributes are compared by their gain, and how it is got wrong."""

from typing import NamedTuple

from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY, REAL
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.methods.common.impurity import BASE_10, NATS, NO_ONE_MINUS, SIGN_LOST
from dmtutor.methods.trees._thresholds import OTHER_POINT


class Terms(NamedTuple):
    letter: str
    node: Quantity
    branch: Quantity
    conditional: Quantity
    gain: Quantity


def _terms(letter: str, measure: str, gain: str, unit: str) -> Terms:
    kind = NON_NEGATIVE if unit else PROBABILITY
    return Terms(
        letter,
        Quantity(
            letter + "({c})",
            "What is the " + measure + " of {c}{where}" + unit + "?",
            "Count the rows of each class, and turn the counts into shares.",
            kind,
        ),
        Quantity(
            letter + "({c} | {test})",
            "What is the " + measure + " of {c} in the branch {test}{where}" + unit + "?",
            "Count the classes among the rows of this branch alone.",
            kind,
        ),
        Quantity(
            letter + "({c} | {a})",
            "What is the conditional " + measure + " of {c} given {a}{cut}{where}" + unit + "?",
            "Find the " + measure + " in each branch, and weight it by the branch's share of rows.",
            kind,
        ),
        Quantity(
            "Gain({a})",
            "What is the " + gain + " of {a}{cut}{where}" + unit + "?",
            "It is how far the " + measure + " of the class falls once the attribute is known.",
            REAL,
        ),
    )


ENTROPY = _terms("H", "entropy", "information gain", ", in bits")
GINI = _terms("G", "Gini index", "Gini gain", "")
THRESHOLD = Quantity(
    "",
    "Which threshold on {a} splits best{where}? Give the midpoint between two values.",
    "Sort the rows by the attribute. A threshold lies midway between two neighbouring values.",
    rule="Take the midpoint whose two sides have the lowest weighted impurity.",
    working="The midpoints are {points}.",
)
SPLIT_INFO = Quantity(
    "SplitInfo({a})",
    "What is the split information of {a}{cut}{where}, in bits?",
    "It is the entropy of the branch sizes. The class plays no part in it.",
    NON_NEGATIVE,
)
RATIO = Quantity(
    "Ratio({a})",
    "What is the gain ratio of {a}{cut}{where}?",
    "The gain is set against how finely the attribute splits the rows.",
    rule="Ratio = Gain/SplitInfo",
    working="Divide {gain} by {split_info}.",
)

UNWEIGHTED = Mistake(
    "unweighted",
    "taking the plain average of the branches",
    "Weight each branch by its share of the rows.",
)
SUMMED = Mistake(
    "branches-summed",
    "adding the branches without weights",
    "Weight each branch by its share of the rows.",
)
CONDITIONAL_FOR_GAIN = Mistake(
    "conditional-for-gain",
    "taking what is left after the split and the gain for each other",
    "The gain is the impurity before the split less the weighted impurity after it.",
    takes={"**.gain.*": "**.conditional.*", "**.conditional.*": "**.gain.*"},
)
OF_ATTRIBUTE = Mistake(
    "attribute-for-class",
    "counting the values of an attribute where the classes should be counted",
    "Impurity is measured on the class column.",
)
RATIO_FOR_GAIN = Mistake(
    "ratio-for-gain",
    "taking the gain and the gain ratio for each other",
    "Only the ratio is divided by the split information.",
)
WORST = Mistake(
    "worst-chosen",
    "choosing the attribute that scores lowest, or leaves the most impurity",
    "The best has the highest gain, or gain ratio. Notes that minimise the ratio are wrong.",
)
UNDISCOUNTED = Mistake(
    "gain-undiscounted",
    "taking the gain on the rows that have a value for the whole gain",
    "Multiply it by the share of the rows that have a value.",
)
KNOWN_ONLY = Mistake(
    "unknown-left-out",
    "leaving the rows with no value out of the split information",
    "They count as one more branch there.",
)
OF_MISSING = (UNDISCOUNTED, KNOWN_ONLY)
MISTAKES = (
    *(SIGN_LOST, UNWEIGHTED, SUMMED, CONDITIONAL_FOR_GAIN, OF_ATTRIBUTE, RATIO_FOR_GAIN),
    *(NO_ONE_MINUS, WORST, NATS, BASE_10, OTHER_POINT),
)
