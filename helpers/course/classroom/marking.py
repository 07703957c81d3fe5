"""Mark notebooks by re-running their answers, each student's in a fresh kernel."""

import ast
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError

from helpers.course import registry
from helpers.course.classroom.submissions import CHECK, Submission, answer_cell, shipped
from helpers.course.judging import Verdict
from helpers.parallel import n_threads
from helpers.progress import progress
from helpers.validation import require_at_least

SECONDS_TO_START = 300
ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"], "1")
WARM_UP = """
from helpers.course.classroom import in_kernel
from helpers.course import registry
registry.exercises({lesson!r})
in_kernel.limit_memory()
"""


class Marked(NamedTuple):
    """A submission, with the verdict on each of its exercises."""

    submission: Submission
    verdicts: dict[str, Verdict]  # by exercise

    def count(self, status: str) -> int:
        """How many exercises are "right", "wrong" or "not attempted"."""
        return sum(verdict.status == status for verdict in self.verdicts.values())


def mark_all(
    submissions: Sequence[Submission], seed: int, seconds: int = 30, n_jobs: int | None = None
) -> list[Marked]:
    """Each submission's verdicts. `seed` chooses the inputs, and `seconds` limits each answer."""
    require_at_least(1, seconds=seconds)
    pool = ThreadPoolExecutor(n_threads(n_jobs))
    try:
        futures = [pool.submit(mark, submission, seed, seconds) for submission in submissions]
        return [future.result() for future in progress(futures, "Marking")]
    finally:
        pool.shutdown(cancel_futures=True)


def mark(submission: Submission, seed: int, seconds: int) -> Marked:
    """An answer that hangs or kills the kernel is wrong, and the rest go on in a new one."""
    if submission.problem:
        return Marked(submission, {})
    verdicts, calls = {}, {}
    for id in registry.exercises(submission.lesson):
        place = answer_cell(submission, id)
        if place is None:
            verdicts[id] = Verdict(
                "not attempted", "The cell for this exercise is missing from the notebook."
            )
        elif submission.cells[place] in shipped(submission.lesson):
            verdicts[id] = Verdict("not attempted")
        else:
            calls[id] = _call(submission, id, place, seed)
    while waiting := {id: call for id, call in calls.items() if id not in verdicts}:
        verdicts |= _run_until_failure(submission.lesson, waiting, seconds)
    return Marked(submission, {id: verdicts[id] for id in registry.exercises(submission.lesson)})


def _call(submission: Submission, id: str, place: int, seed: int) -> str:
    """The answer may draw on the set-up cell's imports, and on cells that the student added or changed."""
    original = [cell for cell in shipped(submission.lesson) if cell.is_code]
    (name,) = [name for cell in original for checked, name in CHECK.findall(cell.source) if checked == id]
    imports = [
        ast.unparse(s)
        for s in ast.parse(original[0].source).body
        if isinstance(s, ast.Import | ast.ImportFrom)
    ]
    cells = submission.cells[place + 1 :] + submission.cells[:place]  # so that the nearest one above wins
    others = imports + [cell.source for cell in cells if cell.is_code and cell not in original]
    return f"print(in_kernel.mark_answer{(id, name, others, submission.cells[place].source, seed)!a})"


def _run_until_failure(lesson: str, calls: dict[str, str], seconds: int) -> dict[str, Verdict]:
    cells = [nbformat.v4.new_code_cell(code) for code in [WARM_UP.format(lesson=lesson), *calls.values()]]
    verdicts = {}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        client = NotebookClient(
            nbformat.v4.new_notebook(cells=cells), _kernel_manager(folder), shutdown_kernel="immediate"
        )
        client.timeout, client.log = SECONDS_TO_START, client.log.getChild("marking")
        client.log.disabled = True  # its complaints about a dead kernel become a verdict
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with client.setup_kernel(cwd=folder, env=os.environ | ONE_THREAD, cleanup_kc=True, **quiet):
            client.execute_cell(cells[0], 0)
            client.timeout, client.allow_errors = seconds, True
            for number, id in enumerate(calls, start=1):
                try:
                    verdicts[id] = _verdict_in(client.execute_cell(cells[number], number).outputs)
                except CellTimeoutError:
                    details = f"It was still running after {seconds} s."
                    return verdicts | {id: Verdict("wrong", details, "It may have an endless loop.")}
                except DeadKernelError:
                    return verdicts | {id: Verdict("wrong", "The kernel died while running it.")}
    return verdicts


def _kernel_manager(folder: str) -> AsyncKernelManager:
    """This Python, whatever other kernels are installed, over sockets that parallel kernels cannot share."""
    sockets = {} if sys.platform == "win32" else {"transport": "ipc", "ip": os.path.join(folder, "kernel")}
    return AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]), **sockets)


def _verdict_in(outputs: list[nbformat.NotebookNode]) -> Verdict:
    printed = "".join(output.text for output in outputs if output.get("name") == "stdout")
    try:
        return Verdict(**json.loads(printed.splitlines()[-1]))
    except (IndexError, ValueError, TypeError):
        causes = [output.ename for output in outputs if output.output_type == "error"]
        return Verdict("wrong", f"It stopped the check from finishing. {' '.join(causes)}".strip())
