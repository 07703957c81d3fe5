"""What the neural lessons share. Importing this loads PyTorch."""

from helpers.neural.training import n_parameters, seeded, train

__all__ = ["n_parameters", "seeded", "train"]
