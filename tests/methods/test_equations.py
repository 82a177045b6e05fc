import numpy as np
import pytest

from dmtutor.methods.common.equations import eliminations


@pytest.mark.parametrize("n", range(1, 6))
def test_both_eliminations_agree_with_numpy(n):
    rng = np.random.default_rng(n)
    a, b = rng.integers(1, 20, (n, n)), rng.integers(-9, 10, n)
    a[0, 0] *= n == 1  # so that rows must be exchanged
    forward, backward = eliminations(a.tolist(), b.tolist())
    for way in (forward, backward):
        assert [float(x.value()) for x in way] == pytest.approx(np.linalg.solve(a, b))


def test_dependent_equations_have_no_elimination():
    assert eliminations([[1, 2], [2, 4]], [3, 6]) == []
