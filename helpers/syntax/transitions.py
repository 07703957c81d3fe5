"""The arc-standard transition system, which builds a tree with a stack and a buffer.

Nivre (2004), "Incrementality in deterministic dependency parsing". Any legal sequence of 2n - 1 actions on n
words gives a tree with one root and no crossing arcs. Words count from 1, and 0 stands for none.
"""

from collections.abc import Sequence
from inspect import unwrap
from typing import NamedTuple

import numpy as np

from helpers.compiling import njit
from helpers.syntax.trees import LONGEST_TREE, dependents, is_tree
from helpers.validation import require_at_most

SHIFT, LEFT, RIGHT = range(3)
ACTION_NAMES = ["shift", "left arc", "right arc"]


class State(NamedTuple):
    """A step of a parse. States share their stacks, so an action copies almost nothing."""

    top: int  # the word on top of the stack
    below: int  # the earlier state that holds the rest of the stack
    next: int  # the first word of the buffer
    left: tuple[int, int, int]  # top's outermost two dependents on the left, and how many it has there
    right: tuple[int, int, int]
    first: int  # the first word of top's phrase
    previous: int  # the state that this one came from, by `action`
    action: int


class Step(NamedTuple):
    """A state written out in full, for drawing."""

    action: str
    stack: list[int]
    buffer: list[int]
    heads: dict[int, int]


@njit(cache=True)
def initial_states() -> list[State]:
    """A list of states that holds only the first: an empty stack, and every word in the buffer."""
    return [State(0, 0, 1, (0, 0, 0), (0, 0, 0), 0, 0, SHIFT)]


@njit(cache=True)
def is_legal(states: list[State], s: int, action: int, n_words: int) -> bool:
    """A shift needs a word in the buffer, and an arc needs two on the stack."""
    return states[s].next <= n_words if action == SHIFT else states[states[s].below].top != 0


@njit(cache=True)
def take(states: list[State], s: int, action: int) -> int:
    """Add the state that an action leads to from state s, and return its number."""
    s0, s1 = states[s], states[states[s].below]
    if action == SHIFT:  # the buffer's first word goes on the stack
        new = State(s0.next, s, s0.next + 1, (0, 0, 0), (0, 0, 0), s0.next, s, action)
    elif action == LEFT:  # the second word becomes a dependent of the top one, and leaves
        left = (s1.top, s0.left[0], s0.left[2] + 1)
        new = State(s0.top, s1.below, s0.next, left, s0.right, s1.first, s, action)
    else:  # the top word becomes a dependent of the second, and leaves
        right = (s0.top, s1.right[0], s1.right[2] + 1)
        new = State(s1.top, s1.below, s0.next, s1.left, right, s1.first, s, action)
    states.append(new)
    return len(states) - 1


@njit(cache=True)
def heads_of(states: list[State], s: int, n_words: int) -> np.ndarray:
    """The arcs made on the way to state s. A word with no head yet has 0."""
    heads = np.zeros(n_words, np.int64)
    while s:
        state = states[s]
        if state.action != SHIFT:
            heads[(state.left[0] if state.action == LEFT else state.right[0]) - 1] = state.top
        s = state.previous
    return heads


def oracle(heads: Sequence[int]) -> list[int]:
    """The actions that build a tree with no crossing arcs."""
    head, waiting = [0, *heads], [len(found) for found in dependents(heads)]
    stack, actions = [], []
    for word in range(1, len(head)):
        stack.append(word)
        actions.append(SHIFT)
        while len(stack) > 1:
            if head[stack[-2]] == stack[-1]:
                actions.append(LEFT)
                waiting[head[stack.pop(-2)]] -= 1
            elif head[stack[-1]] == stack[-2] and not waiting[stack[-1]]:  # it has all its dependents
                actions.append(RIGHT)
                waiting[head[stack.pop()]] -= 1
            else:
                break
    if len(stack) > 1:
        raise ValueError("These heads have crossing arcs, or are not a tree, so no actions can build them.")
    return actions


def parse_steps(heads: Sequence[int]) -> list[Step]:
    """Each state on the way to a tree.

    >>> [step.action for step in parse_steps([2, 0])]
    ['start', 'shift', 'shift', 'left arc']
    """
    require_at_most(LONGEST_TREE, **{"The number of words": len(heads)})
    if len(heads) and not is_tree(heads):
        raise ValueError("These heads are not a tree. Count words from 1, with one 0.")
    # For one sentence, running these as plain Python is faster than compiling them.
    n, states, steps = len(heads), unwrap(initial_states)(), []
    for action in oracle(heads):
        unwrap(take)(states, len(states) - 1, action)
    for s, state in enumerate(states):
        stack, holder = [], state
        while holder.top:
            stack.append(holder.top)
            holder = states[holder.below]
        arcs = {w: h for w, h in enumerate(unwrap(heads_of)(states, s, n).tolist(), start=1) if h}
        action_name = ACTION_NAMES[state.action] if s else "start"
        steps.append(Step(action_name, stack[::-1], [*range(state.next, n + 1)], arcs))
    return steps
