"""What scikit-learn and Weka print for a nominal case, which both smooth by default."""

from fractions import Fraction

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import highest
from dmtutor.core.dataset import Dataset, Query
from dmtutor.core.numbers import Number
from dmtutor.core.work import Work, narration
from dmtutor.methods.bayes.naive_bayes.attributes import Nominal
from dmtutor.methods.bayes.priors import class_sizes

words = Catalogue(__file__)

_MOST_ATTRIBUTES = 100


@narration
def compare(work: Work, data: Dataset, query: Query, prediction: str | None, k: Number) -> None:
    target, sizes = work.once(class_sizes, data)
    given = [column for column in data.attributes if column.name in query]
    if len(sizes) == 1 or len(given) > _MOST_ATTRIBUTES or any(each.numeric for each in given):
        return
    # Weka also gives a probability to each class that a file declares but no row has.
    rowless = Fraction(len(data.target.labels) - len(sizes))
    likelihoods = dict.fromkeys(sizes, Fraction(1))
    for column in given:
        attribute = Nominal.of(column, target).with_value(value := str(query[column.name]))
        counts, m = attribute.counts[attribute.values.index(value)].tolist(), len(attribute.values)
        rowless /= m
        for name, count, size in zip(sizes, counts, attribute.sizes, strict=True):
            likelihoods[name] *= Fraction(count + 1, size + m)
    c = prediction or next(iter(sizes))

    def scores(added: int) -> dict[str, Fraction]:
        return {name: (size + added) * likelihoods[name] for name, size in sizes.items()}

    def posterior(added: int) -> Fraction:
        return scores(added)[c] / (sum(scores(added).values()) + added * rowless)

    is_complete = all(column.known.all() for column in given)
    if k == 1:
        id = "tools.as-scikit-learn"
    elif is_complete:
        id = "tools.other-k" if k else "tools.unsmoothed"
    else:
        id = "tools.other-k-with-gaps" if k else "tools.unsmoothed-with-gaps"
    work.convention(words(id, c=c, p=posterior(0), weka=posterior(1)))
    added_to_classes = {"scikit-learn": 0, "Weka": 1} if is_complete else {"Weka": 1}
    for tool, added in added_to_classes.items():
        if prediction and prediction not in (best := highest(scores(added))):
            work.say(words("tools.other-prediction", tool=tool, other=best[0], c=c))
