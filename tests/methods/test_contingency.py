import numpy as np
import pytest
from scipy.stats.contingency import expected_freq

from dmtutor.core.params import typed
from tests.support import concluded, solve


def test_agrees_with_numpy_and_scipy():
    rng = np.random.default_rng(7)
    for _ in range(20):
        table = rng.integers(1, 30, rng.integers(2, 5, 2))
        result = solve("contingency", counts=typed(table.tolist()))
        assert result["row_totals"] == table.sum(axis=1).tolist()
        assert result["column_totals"] == table.sum(axis=0).tolist()
        assert np.allclose(result["frequencies"], table / table.sum())
        assert np.allclose(result["product"], expected_freq(table) / table.sum())


def test_a_table_with_every_combination_once_is_independent():
    assert solve("contingency", data="contact-lenses", columns="age,tears")["independent"] is True
    assert solve("contingency", data="weather", columns="wind,play")["independent"] is False


@pytest.mark.parametrize(
    ("table", "conclusion"),
    [([[1, 2, 3], [2, 4, 6]], "independent"), ([[1, 2, 3], [2, 5, 5]], "not-independent")],
)
def test_concludes_independence_for_a_table_of_rank_one(table, conclusion):
    assert (np.linalg.matrix_rank(table) == 1) == (conclusion == "independent")
    assert concluded("contingency", counts=typed(table)) == [conclusion]
