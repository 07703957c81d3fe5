"""Pictures and tables, in one style. Each function returns something that a notebook displays.

Every lesson imports this, so a module here imports a topic's package only when it draws.
"""

from helpers.plots.alignments import alignments
from helpers.plots.answers import answer, highlight, span_scores
from helpers.plots.arcs import parser_state, tree
from helpers.plots.beams import beam_tree
from helpers.plots.charts import bars, grid, lines, stacked_bars
from helpers.plots.derivations import derivation
from helpers.plots.diagrams import decision_tree, workflows
from helpers.plots.discourse import discourse_tree
from helpers.plots.graphs import relation_graph
from helpers.plots.maps import scatters, word_map
from helpers.plots.markup import phrases, scores, stack, table, tokens
from helpers.plots.sliders import Slider
from helpers.plots.summaries import shaded_sentences
from helpers.plots.tagging import confusions, trellis
from helpers.plots.topics import coloured_document, simplices, topic_words

__all__ = [
    "Slider",
    "alignments",
    "answer",
    "bars",
    "beam_tree",
    "coloured_document",
    "confusions",
    "decision_tree",
    "derivation",
    "discourse_tree",
    "grid",
    "highlight",
    "lines",
    "parser_state",
    "phrases",
    "relation_graph",
    "scatters",
    "scores",
    "shaded_sentences",
    "simplices",
    "span_scores",
    "stack",
    "stacked_bars",
    "table",
    "tokens",
    "topic_words",
    "tree",
    "trellis",
    "word_map",
    "workflows",
]
