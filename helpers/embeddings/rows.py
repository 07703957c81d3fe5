"""Matrices with a row for each word, laid out so that the processor can work on 16 numbers at once."""

import numpy as np

from helpers.compiling import njit

LANES = 16


def zero_rows(n_rows: int, dim: int) -> np.ndarray:
    """A matrix whose rows are padded to whole cache lines. The padding stays zero."""
    width = -(-dim // LANES) * LANES
    memory = np.zeros(n_rows * width + LANES, np.float32)
    skip = -memory.ctypes.data % (4 * LANES) // 4
    return memory[skip : skip + n_rows * width].reshape(n_rows, width)


def random_rows(n_rows: int, dim: int, scale: float, rng: np.random.Generator) -> np.ndarray:
    """The same, with numbers between -scale and scale."""
    rows = zero_rows(n_rows, dim)
    rows[:, :dim] = (2 * rng.random((n_rows, dim), np.float32) - 1) * scale
    return rows


@njit(cache=True, fastmath=True, inline="always")
def dot(A: np.ndarray, i: int, B: np.ndarray, j: int) -> np.float32:
    """A[i] · B[j]"""
    total = np.float32(0)
    for d in range(A.shape[1]):
        total += A[i, d] * B[j, d]
    return total


@njit(cache=True, fastmath=True, inline="always")
def add_to_each_other(A: np.ndarray, i: int, g: np.float32, B: np.ndarray, j: int, h: np.float32) -> None:
    """A[i] += g * B[j] and B[j] += h * A[i], both from the old values."""
    for d in range(A.shape[1]):
        a, b = A[i, d], B[j, d]
        A[i, d], B[j, d] = a + g * b, b + h * a
