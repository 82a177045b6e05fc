"""What an examiner could ask about naive Bayes. With smoothing, the questions name K."""

from dmtutor.answers.choice import Choice
from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY, REAL
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.numbers import Number

words = Catalogue(__file__)


class Asked:
    def __init__(self, laplace: Number) -> None:
        self.laplace = laplace
        how = "smoothed" if laplace else "plain"
        self.marginal = words.quantity("marginal", PROBABILITY.vector)
        self.conditional = words.quantity(f"{how}.conditional", PROBABILITY.matrix)
        self.likelihood = words.quantity(f"{how}.likelihood", PROBABILITY)
        self.score = words.quantity(f"{how}.score", NON_NEGATIVE)
        self.log_score = words.quantity(f"{how}.log-score", REAL)
        self.evidence = words.quantity(f"{how}.evidence", NON_NEGATIVE)
        self.posterior = words.quantity(f"{how}.posterior", PROBABILITY)
        self.undefined = words.quantity(f"{how}.undefined", PROBABILITY)
        self.prediction = words.quantity(f"{how}.prediction", Choice(()))
