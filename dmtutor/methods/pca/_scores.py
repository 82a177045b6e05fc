# mypy: ignore-errors
# OLD
"""The rows in the coordinates of the principal components."""

from functools import partial
from typing import Any

import numpy as np

from dmtutor.core.dataset import Dataset, Floats
from dmtutor.core.formula import dot, var
from dmtutor.core.numbers import Matrix, Vector
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import plain
from dmtutor.core.work import Work
from dmtutor.methods.common.moments import Rows
from dmtutor.methods.pca._components import SHOWN

SCORE = Quantity(
    "z_{row}",
    "What is the score of row {row} on the first component, after centring?",
    "A score is the length of the centred point's shadow on the component.",
)
SCORES = Quantity(
    "",
    "What are the scores of all rows, with one column for each component?",
    SCORE.idea,
    rule="z = ⟨x − μ, v⟩ for each row x and each component v.",
    working="Subtract μ = {mean:short} from each row, and multiply by each row of {components}.",
)

NOT_CENTRED = Mistake(
    "not-centred", "leaving the data uncentred", "Subtract each column's mean first."
)


def find_scores(work: Work, data: Dataset, rows: Rows, mean: Vector, components: Matrix) -> Any:
    v = var("v_1", components[0])
    # A score may have either sign until the student has said which way the component points.
    is_open = [
        not (work.is_given("components") or work.is_given("component", str(k + 1)))
        for k in range(len(components))
    ]
    for k in range(data.n if rows.exact and data.n <= 30 else 1):
        x = var("x", data.point(k))
        score = dot(var("x − μ", (x - var("μ", mean)).value()), v)
        with work.quiet(k > 0):
            name = data.row_name(k)
            flipped = [-score.value()] if is_open[0] else []
            work.step(
                ("score", name),
                SCORE,
                score,
                instead={NOT_CENTRED: dot(x, v)},
                ties=flipped,
                row=name,
            )
    centred = rows.centred(mean)
    scores = centred @ np.array(components, float).T
    scores[np.abs(scores) < 1e-13 * np.abs(centred).max(axis=1, keepdims=True)] = 0
    shown = scores.shape[1] if work.full else SHOWN
    headers = ["row", *(f"on v{k + 1}" for k in range(scores.shape[1])[:shown])]
    work.table(headers, range(data.n), lambda k: [data.row_name(k), *scores[k, :shown].tolist()])
    if not rows.exact:
        return scores
    signs = partial(_with_signs_of, scores, is_open)
    return work.step("scores", SCORES, plain(scores), ties=signs, mean=mean, components=components)


def _with_signs_of(scores: Floats, is_open: list[bool], answer: Matrix) -> list[Matrix]:
    given = np.array([[x if x and -1e99 < x < 1e99 else 0 for x in row] for row in answer], float)
    opposite = ((scores * given).sum(axis=0) < 0) & np.array(is_open)
    return [plain(scores * np.where(opposite, -1, 1) + 0.0)]
