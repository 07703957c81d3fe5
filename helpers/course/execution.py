"""Re-execute notebooks in place, storing nothing that changes from run to run. `make notebooks` runs this."""

import os
import sys
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from helpers.storage import replacing

WIDGET = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def execute(path: Path) -> None:
    """Run a notebook in a fresh kernel, and save it if every cell succeeds."""
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(notebook, timeout=300, resources={"metadata": {"path": path.parent}})
    client.record_timing, client.store_widget_state, client.coalesce_streams = False, False, True
    client.execute(env=os.environ | {"TQDM_DISABLE": "1"})
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET, None)  # a slider needs a kernel; its still picture stays
    with replacing(path) as file:
        file.write(f"{nbformat.writes(notebook)}\n".encode())


if __name__ == "__main__":
    for name in sys.argv[1:]:
        start = time.perf_counter()
        execute(Path(name))
        print(f"{name}: {time.perf_counter() - start:.0f} s")
