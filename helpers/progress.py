"""The progress bar that long work shows."""

import os
from collections.abc import Iterable


def progress[T](steps: Iterable[T], description: str) -> Iterable[T]:
    """Yield the steps, with a bar once they have taken a second. TQDM_DISABLE=1 turns it off."""
    from tqdm.auto import tqdm

    # tqdm reads this variable itself in a terminal, but not in a notebook.
    return tqdm(steps, desc=description, delay=1, leave=False, disable=bool(os.environ.get("TQDM_DISABLE")))
