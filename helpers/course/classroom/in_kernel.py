"""What runs inside a student's kernel: one answer cell, and the instructor's own check on its result."""

import ast
import json
import os
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout, suppress
from dataclasses import asdict
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager

from helpers.course import registry
from helpers.course.judging import Verdict, judge

MOST_MEMORY = 4 * 2**30
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
FEEDBACK = {"check", "hint", "ask", "show"}


def limit_memory() -> None:
    """So that a list that grows for ever ends in a MemoryError, and does not freeze the machine."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # a lower limit is already set
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def mark_answer(id: str, name: str, others: list[str], source: str, seed: int) -> str:
    """The verdict, as JSON. `name` is where the answer is, if the cell has lost its call to `check`."""
    with (
        open(os.devnull, "w", encoding="utf-8") as nowhere,
        redirect_stdout(nowhere),
        redirect_stderr(nowhere),
    ):
        return json.dumps(asdict(_verdict(id, name, others, source, seed)))


def _verdict(id: str, name: str, others: list[str], source: str, seed: int) -> Verdict:
    try:
        statements = _statements(source)
    except (SyntaxError, ValueError) as error:
        return Verdict("wrong", f"The cell is not valid Python: {error}")
    given: list[Any] = []
    namespace: dict[str, Any] = {"__name__": "__main__", **dict.fromkeys(FEEDBACK, lambda *_: None)}
    for statement in _needed(statements, others):
        _run(statement, namespace)
    errors = []
    # One at a time: a trial on the lesson's data fails here, and that is no fault.
    for statement in statements:
        namespace["check"] = lambda checked, answer: given.append(answer) if checked == id else None
        errors += _run(statement, namespace)
    if not given and name not in namespace:
        return Verdict("wrong", f"The cell does not define {name}. {' '.join(errors[:1])}".strip())
    return judge(registry.exercise(id), given[-1] if given else namespace[name], seed)


def _needed(statements: list[ast.stmt], others: list[str]) -> list[ast.stmt]:
    """The imports, functions and constants in other cells that the answer uses, directly or through them."""
    available = list(_definitions(others))
    names, chosen = _names_used(statements), set[int]()
    while new := {i for i, s in enumerate(available) if i not in chosen and _names_made(s) & {"*", *names}}:
        chosen |= new
        names |= _names_used([available[i] for i in new])
    return [available[i] for i in sorted(chosen)]


def _definitions(sources: list[str]) -> Iterator[ast.stmt]:
    for source in sources:
        with suppress(SyntaxError, ValueError):
            for statement in _statements(source):
                # An assignment that calls `fit` would retrain a model for every student.
                trains = any(
                    isinstance(node, ast.Attribute) and node.attr.startswith("fit")
                    for node in ast.walk(statement)
                )
                if isinstance(statement, DEFINITIONS) or (isinstance(statement, ast.Assign) and not trains):
                    yield statement


def _statements(source: str) -> list[ast.stmt]:
    source = source.partition("\n")[2] if source.startswith("%%time") else source
    return ast.parse(TransformerManager().transform_cell(source)).body


def _names_used(statements: list[ast.stmt]) -> set[str]:
    """The names that are read, other than a function's own variables and those that the statements make."""
    used = set()
    for statement in statements:
        nodes = list(ast.walk(statement))
        variables = [node for node in nodes if isinstance(node, ast.Name)]
        own = {node.arg for node in nodes if isinstance(node, ast.arg)}
        if isinstance(statement, ast.FunctionDef):
            own |= {node.id for node in variables if isinstance(node.ctx, ast.Store)}
        used |= {node.id for node in variables if isinstance(node.ctx, ast.Load)} - own
    return used - FEEDBACK - set().union(*map(_names_made, statements))


def _names_made(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {alias.asname or alias.name.partition(".")[0] for alias in statement.names}
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    targets = statement.targets if isinstance(statement, ast.Assign) else []
    return {node.id for target in targets for node in ast.walk(target) if isinstance(node, ast.Name)}


def _run(statement: ast.stmt, namespace: dict[str, Any]) -> list[str]:
    """The error that the statement raises, if any."""
    try:
        exec(compile(ast.Module([statement], []), "<answer>", "exec"), namespace)
    except (Exception, SystemExit) as error:
        return [f"{type(error).__name__}: {error}"[:400]]
    return []
