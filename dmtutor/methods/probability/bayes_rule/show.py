"""What the solution of Bayes' rule shows before and after its steps."""

from collections.abc import Mapping, Sequence

from dmtutor.core import budget
from dmtutor.core.blocks import Bars
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import highest
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.work import Work, narration

words = Catalogue(__file__)


@narration
def given(work: Work, names: Sequence[str], prior: Vector, likelihood: Vector) -> None:
    work.say(words("prior-and-likelihood"))
    work.table(["h", "P(h)", "P(D | h)"], list(zip(names, prior, likelihood, strict=True)))


def outcome(
    work: Work, prior: Mapping[str, Number], posterior: Mapping[str, Number], likeliest: list[str]
) -> None:
    """The first hypothesis is usually the one asked about, so its posterior is always told."""
    if len(posterior) <= budget.LINE:
        work.add(Bars(words("columns.posteriors"), tuple(posterior), tuple(posterior.values())))
    best, first = highest(posterior), next(iter(posterior))
    if set(best).isdisjoint(likeliest):
        work.say(words("prior-outweighs", h=likeliest[0]))
    id = "conclusions.most-probable" if len(best) == 1 else "conclusions.equally-probable"
    work.conclude(words(id, h=best[0], tied=best, p=posterior[best[0]], before=prior[best[0]]))
    if first not in best:
        work.conclude(
            words("conclusions.first-hypothesis", h=first, before=prior[first], p=posterior[first])
        )
