"""Pictures and tables, in one style. Each function returns something that a notebook displays."""

from helpers.plots.alignments import alignments
from helpers.plots.arcs import parser_state, tree
from helpers.plots.beams import beam_tree
from helpers.plots.charts import bars, grid, lines, stacked_bars
from helpers.plots.diagrams import decision_tree, workflows
from helpers.plots.maps import scatters, word_map
from helpers.plots.markup import phrases, scores, stack, table, tokens
from helpers.plots.sliders import Slider
from helpers.plots.tagging import confusions, trellis

__all__ = [
    "Slider",
    "alignments",
    "bars",
    "beam_tree",
    "confusions",
    "decision_tree",
    "grid",
    "lines",
    "parser_state",
    "phrases",
    "scatters",
    "scores",
    "stack",
    "stacked_bars",
    "table",
    "tokens",
    "tree",
    "trellis",
    "word_map",
    "workflows",
]
