"""Pictures and tables, in one style. Each function returns something that a notebook displays."""

from helpers.plots.charts import bars, grid, lines, stacked_bars
from helpers.plots.diagrams import decision_tree, workflows
from helpers.plots.markup import scores, stack, table, tokens
from helpers.plots.sliders import Slider

__all__ = [
    "Slider",
    "bars",
    "decision_tree",
    "grid",
    "lines",
    "scores",
    "stack",
    "stacked_bars",
    "table",
    "tokens",
    "workflows",
]
