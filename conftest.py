"""Settings for every test run, which the notebooks' kernels inherit."""

import os

import pytest
from hypothesis import settings

os.environ["TQDM_DISABLE"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


COMPILER_IS_OFF = os.environ.get("NUMBA_DISABLE_JIT") == "1"


def pytest_configure(config):
    if COMPILER_IS_OFF:  # hashes wrap round on purpose, which only NumPy's own integers remark on
        config.addinivalue_line("filterwarnings", "ignore:overflow encountered in scalar:RuntimeWarning")


def pytest_runtest_setup(item):
    if COMPILER_IS_OFF and item.get_closest_marker("compiled"):
        pytest.skip("It needs Numba's compiler.")
