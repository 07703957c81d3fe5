"""Read a user's own documents: a text file, a folder of them, a spreadsheet's CSV, or JSON Lines."""

import json
from pathlib import Path

from helpers.datasets.tables import match_column, read_column
from helpers.storage import PathLike

TEXT_SUFFIXES = {".txt", ".text", ".md"}
TABLE_SUFFIXES = {".csv", ".tsv"}
JSON_SUFFIXES = {".jsonl", ".ndjson"}
OTHER_FORMATS = {".doc", ".docx", ".odt", ".rtf", ".pdf", ".xls", ".xlsx", ".ods", ".json", ".zip", ".gz"}


def read_documents(
    path: PathLike, column: str | None = None, encoding: str = "utf-8", keep_empty: bool = False
) -> list[str]:
    """The documents in a file or folder.

    A text file is one document, and a folder gives one for each text file in it or below it, in order of
    name. CSV and JSON Lines give one for each row, from `column`, which is "text" unless you name another.
    A row with no text there is left out. To read two columns row for row, pass `keep_empty=True` for both.
    """
    path = Path(path).expanduser()
    suffix = "" if path.is_dir() else path.suffix.lower()
    if suffix in TABLE_SUFFIXES | JSON_SUFFIXES:
        read = read_column if suffix in TABLE_SUFFIXES else _read_field
        cells = read(read_text(path, encoding), column or "text", path)
        filled = [cell for cell in cells if cell.strip()]
        if cells and not filled:
            raise ValueError(f"{path}: {column or 'text'!r} is empty in every row. Choose another column.")
        return cells if keep_empty else filled
    if suffix in OTHER_FORMATS:
        raise ValueError(f"{path} is a {suffix} file. Save it as plain text, CSV or JSON Lines (.jsonl).")
    if column is not None:
        raise ValueError(f"Only .csv, .tsv and .jsonl files have columns, and {path} is not one.")
    return [read_text(file, encoding) for file in (_text_files(path) if path.is_dir() else [path])]


def read_text(path: PathLike, encoding: str = "utf-8") -> str:
    """A file's text, with "\\n" for every kind of line end, and without a byte-order mark."""
    advice = "Save it as UTF-8, or name its encoding, such as encoding='cp1252' or 'utf-16'."
    try:
        text = Path(path).expanduser().read_text(encoding=encoding)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ValueError(f"{path}, line {line}: this is not {encoding} text. {advice}") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise ValueError(
            f"{path}, line {line}: it holds null characters, so it is not {encoding} text. {advice}"
        )
    return text.removeprefix("\ufeff")


def read_lines(path: PathLike, encoding: str = "utf-8") -> list[str]:
    """A file's lines, empty ones included, for files that hold a document or sentence on each."""
    text = read_text(path, encoding)
    # Not str.splitlines, which also breaks at U+2028 and U+0085, and would misalign a parallel corpus.
    return text.removesuffix("\n").split("\n") if text else []


def _text_files(folder: Path) -> list[Path]:
    paths = [
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in TEXT_SUFFIXES
        and path.is_file()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]
    if not paths:
        raise ValueError(f"{folder} holds no text files ({', '.join(sorted(TEXT_SUFFIXES))}).")
    return sorted(paths, key=Path.as_posix)


def _read_field(text: str, column: str, path: PathLike) -> list[str]:
    lines = enumerate(text.split("\n"), start=1)
    return [_field(line, column, f"{path}, line {number}") for number, line in lines if line.strip()]


def _field(line: str, column: str, place: str) -> str:
    try:
        record = json.loads(line, parse_int=str, parse_float=str)  # a number stays as it was typed
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{place}: this is not one JSON value ({error}).") from None
    if isinstance(record, str):
        return record
    if not isinstance(record, dict):
        raise ValueError(f'{place}: expected an object, such as {{"{column}": "..."}}.')
    names = list(record)
    index = match_column(names, column, place)
    if index is None:
        raise ValueError(f"{place}: there is no {column!r}. Pass column= with one of {names}.")
    value = record[names[index]]
    if not isinstance(value, str | None):
        raise ValueError(f"{place}: {column!r} holds a {type(value).__name__}, not text.")
    return value or ""
