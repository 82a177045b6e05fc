"""What the solution of a step of backpropagation says between its steps."""

from dmtutor.answers.number import PROBABILITY
from dmtutor.core import budget
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import close
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.work import Work, narration
from dmtutor.methods.neural.backprop.network import Layer, count_weights

words = Catalogue(__file__)


def unwrapped(values: Vector) -> Vector | Number:
    """A single number is written without brackets."""
    return values if len(values) > 1 else values[0]


@narration
def setting(work: Work, layers: list[Layer], x: Vector, target: Vector, rate: Number) -> None:
    sizes = "-".join(str(len(each)) for each in [x, *(layer.neurons for layer in layers)])
    id = "setting" if layers[0].biases else "setting-without-biases"
    work.say(words(id, sizes=sizes, x=unwrapped(x), d=unwrapped(target), rate=rate))
    work.convention(words("logistic-neurons"))
    if not PROBABILITY.admits(target):
        work.aside(words("target-out-of-reach"))


def conclude(work: Work, layers: list[Layer], output: Vector, error: Number, after: Number) -> None:
    if close(after, error):
        id = "conclusions.error-unchanged"
    else:
        id = "conclusions.error-lowered" if after < error else "conclusions.error-raised"
    work.conclude(words(id, y=unwrapped(output), error=error, after=after))
    if count_weights(layer.weights for layer in layers) <= budget.PAGE:
        each = [words("weights-into", w=layer.weights, layer=layer.name) for layer in layers]
        work.conclude(words("conclusions.new-weights", layers=each))
