"""Whatever COLUMNS and LINES hold, the tutor prints."""

import pytest

from tests.support import cli


@pytest.mark.parametrize("name", ["COLUMNS", "LINES"])
@pytest.mark.parametrize(
    "size",
    ["0", "00", "-3", "1", "5", "", "wide", "²", "7.5", "9" * 5000],
    ids=lambda size: size[:5],
)
def test_any_size_prints(monkeypatch, name, size):
    monkeypatch.setenv(name, size)
    assert "17/35" in cli("solve fisher 3 1 1 3").text
    assert "first component" in cli("solve pca challenger --columns temperature,pressure").text
    assert "Nothing was answered" in cli("practice sheet/4d").text
    assert "--seed" in cli("practice --help").text
