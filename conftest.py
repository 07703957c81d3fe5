"""Settings for every test run, which the notebooks' kernels inherit."""

import os

from hypothesis import settings

os.environ["TQDM_DISABLE"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")
