"""Settings for every test run, which the notebooks' kernels inherit."""

import os

import pytest
from hypothesis import settings

os.environ["TQDM_DISABLE"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if os.environ.get("NUMBA_DISABLE_JIT") == "1" and item.get_closest_marker("compiled"):
        pytest.skip("It needs Numba's compiler.")
