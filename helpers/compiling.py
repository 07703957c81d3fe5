"""How the innermost loops are compiled."""

from numba import njit

# For a function that makes no arrays. Otherwise Numba counts the references to each array at every call,
# which takes far longer than a look-up or a dot product.
inner_loop = njit(cache=True, nogil=True, _nrt=False)  # type: ignore[call-overload]

# The same, where sums may be taken in any order, so that the processor can do many at once.
vector_loop = njit(cache=True, nogil=True, _nrt=False, fastmath=True, error_model="numpy")  # type: ignore[call-overload]
