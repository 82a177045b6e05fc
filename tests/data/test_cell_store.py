import random

import numpy as np
import pytest

from dmtutor.data.tables import cell_store


def table(rows):
    blocks = (
        cell_store.Block(["\0".join(row) for row in part], "\0") for part in (rows[:3], rows[3:])
    )
    return cell_store.CellStore(blocks, len(rows[0]))


@pytest.mark.parametrize("longest", [0, 1, 4, 9, 16, 40])
def test_columns_come_back_as_they_went_in(longest):
    rng = random.Random(longest)
    words = ["".join(rng.choices("ab ž", k=rng.randint(0, longest))) for _ in range(12)]
    rows = [rng.choices(words, k=3) for _ in range(50)]
    cells = table(rows)
    for j, column in enumerate(zip(*rows, strict=True)):
        codes, spellings = cells.coded(j)
        assert spellings == list(dict.fromkeys(column))
        assert [spellings[code] for code in codes] == list(column) == cells.text(j).split("\n")


def test_labels_of_one_hash_stay_apart(monkeypatch):
    monkeypatch.setattr(cell_store, "_MIXER", np.uint64(0))
    assert table([["aaaaaaaa-x"], ["bbbbbbbb-x"]]).coded(0)[0].tolist() == [0, 1]
