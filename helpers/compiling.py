"""How loops are compiled. Every kernel takes its decorator from here.

Numba keeps compiled code until the kernel's own file changes. But that code includes the kernels and
constants of other files, so after an upgrade it could be out of date. Here it watches those files too.
"""

from pathlib import Path

from numba import config, njit
from numba.core import caching

from helpers.sources import PACKAGE, fingerprint

__all__ = ["inner_loop", "njit", "vector_loop"]


class WatchImports:
    """Makes a place for compiled code notice a change in what the kernel imports."""

    _py_file: str

    def get_source_stamp(self) -> object:
        """What must be unchanged for the compiled code to be reused. Other packages keep Numba's rule."""
        source = Path(self._py_file)
        return fingerprint(source) if source.is_relative_to(PACKAGE) else super().get_source_stamp()  # type: ignore[misc]


# The places where Numba tries to keep compiled code, in its own order.
class InChosenFolder(WatchImports, caching.UserProvidedCacheLocator):
    """In NUMBA_CACHE_DIR, if that is set."""


class BesideSource(WatchImports, caching.InTreeCacheLocator):
    """In __pycache__."""


class InUserCache(WatchImports, caching.UserWideCacheLocator):
    """In the user's cache, when the install is read-only."""


config.CACHE_LOCATOR_CLASSES = ",".join(  # type: ignore[attr-defined]
    [f"{__name__}.{place.__name__}" for place in WatchImports.__subclasses__()]
    + ["IPythonCacheLocator", "ZipCacheLocator"]
)

# For a function that makes no arrays. Otherwise Numba counts the references to each array at every call,
# which takes far longer than a look-up or a dot product.
inner_loop = njit(cache=True, nogil=True, _nrt=False)  # type: ignore[call-overload]

# The same, where sums may be taken in any order, so that the processor can do many at once.
vector_loop = njit(cache=True, nogil=True, _nrt=False, fastmath=True, error_model="numpy")  # type: ignore[call-overload]
