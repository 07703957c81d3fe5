"""Facts as a table in SQLite."""

import os
import sqlite3
from collections.abc import Iterable
from pathlib import Path

from helpers.extraction.relation_labels import Fact

SCHEMA = """CREATE TABLE relations (
    subject TEXT NOT NULL, relation TEXT NOT NULL, object TEXT NOT NULL,
    sentence TEXT NOT NULL, source TEXT NOT NULL
)"""


def fact_database(facts: Iterable[Fact], path: str | os.PathLike[str] | None = None) -> sqlite3.Connection:
    """A database with a row for each fact, in memory or in a new file. Close it when you have finished."""
    file = None if path is None else _new_file(path)
    database = sqlite3.connect(file or ":memory:")
    try:
        with database:
            database.execute(SCHEMA)
            # The ? marks keep a name such as O'Brien from being read as SQL.
            database.executemany("INSERT INTO relations VALUES (?, ?, ?, ?, ?)", facts)
    except BaseException:
        database.close()
        if file:
            file.unlink()
        raise
    return database


def _new_file(path: str | os.PathLike[str]) -> Path:
    file = Path(path).expanduser().absolute()
    try:
        file.touch(exist_ok=False)
    except FileExistsError:
        raise FileExistsError(f"{file} already exists. Choose another name, or delete it first.") from None
    return file
