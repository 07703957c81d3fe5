"""What the neural lessons share. Importing this loads PyTorch."""

import os

from helpers.neural.training import n_parameters, seeded, train

# PyTorch keeps a compiled LSTM for each shape of batch, up to 1,024. With sentences of many lengths that
# takes gigabytes, and 32 are as fast. It reads these settings when it first needs them.
for setting in "ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY":
    os.environ.setdefault(setting, "32")

__all__ = ["n_parameters", "seeded", "train"]
