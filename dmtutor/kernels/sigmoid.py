"""The logistic function of an array."""

import numpy as np

from dmtutor.core.dataset import Floats


def sigmoid(z: Floats) -> Floats:
    """1/(1 + exp(−z)), in a form that cannot overflow."""
    odds = np.exp(-np.abs(z))
    result: Floats = np.where(z < 0, odds, 1) / (1 + odds)
    return result
