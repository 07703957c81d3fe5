"""Show the live source of a helper, so that the code a student reads is the code that runs."""

import inspect
import re
import textwrap
from dataclasses import dataclass
from typing import Any

DOCTEST = re.compile(r'\n\s*\n\s*>>> .*?"""', re.DOTALL)


@dataclass(frozen=True, repr=False)
class Markdown:
    """Text that a notebook renders."""

    text: str

    def _repr_markdown_(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return self.text


def show(*definitions: Any) -> Markdown:
    """The source of functions, methods or classes, without the examples in their docstrings."""
    # A function compiled by Numba keeps its original as py_func.
    sources = (textwrap.dedent(inspect.getsource(getattr(d, "py_func", d))) for d in definitions)
    code = "\n\n".join(DOCTEST.sub('"""', source) for source in sources)
    return Markdown(f"```python\n{code}```")
