"""A slider that redraws a picture, and leaves a still of it for readers who have no kernel."""

from collections.abc import Callable, Iterable
from typing import Any

from helpers.plots.markup import Html
from helpers.plots.style import Picture
from helpers.validation import require_choice


class Slider:
    """Shows `draw(value)` for the value chosen. A saved notebook keeps the picture for `start`."""

    def __init__(
        self, draw: Callable[[Any], Picture | Html], name: str, values: Iterable[Any], start: Any
    ) -> None:
        import ipywidgets

        values = list(values)
        require_choice(values, start=start)
        self.draw, self.still = draw, draw(start)
        self.control = ipywidgets.SelectionSlider(options=values, value=start, description=name)
        self.control.style.description_width = "initial"
        self.view = ipywidgets.HTML() if isinstance(self.still, Html) else ipywidgets.Image(format="png")
        self.view.value = self.first = _rendered(self.still)
        self.control.continuous_update = isinstance(self.still, Html)  # a figure is too slow to follow a drag
        self.control.observe(self._redraw, names="value")
        self.box = ipywidgets.VBox([self.control, self.view], layout={"align_items": "flex-start"})

    def _redraw(self, change: dict[str, Any]) -> None:
        self.view.value = _rendered(self.draw(change["new"]))

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        still = self.still._repr_mimebundle_() if isinstance(self.still, Html) else {"image/png": self.first}
        return self.box._repr_mimebundle_() | still | {"text/plain": repr(self.still)}


def _rendered(shown: Picture | Html) -> str | bytes:
    return shown.as_html() if isinstance(shown, Html) else shown._repr_png_()
