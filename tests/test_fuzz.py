"""A short, seeded run of each fuzz target. CONTRIBUTING.md says how to run them for long."""

import pytest
from fuzz.targets import TARGETS
from hypothesis import given
from hypothesis import strategies as st


@pytest.mark.parametrize("name", TARGETS)
@given(st.data())
def test_damaged_input_raises_only_input_errors(name, data):
    target, seeds = TARGETS[name]
    damaged = bytearray(data.draw(st.sampled_from(seeds)))
    for _ in range(data.draw(st.integers(0, 3))):
        damaged[data.draw(st.integers(0, len(damaged) - 1))] = data.draw(st.integers(0, 255))
    target(bytes(damaged))
