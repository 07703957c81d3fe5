"""Search for a likely output, given any batched `step(tokens, state) -> (log_probs, state)`."""

from helpers.decoding.beams import Hypothesis, State, Step, extend
from helpers.decoding.search import beam_search, exhaustive_search, greedy_search
from helpers.decoding.tables import TableModel, table_step
from helpers.decoding.traces import Branch, Trace, beam_trace

__all__ = [
    "Branch",
    "Hypothesis",
    "State",
    "Step",
    "TableModel",
    "Trace",
    "beam_search",
    "beam_trace",
    "exhaustive_search",
    "extend",
    "greedy_search",
    "table_step",
]
