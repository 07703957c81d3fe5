"""From a logical form to SQL. Every symbol travels as a parameter, so no text can become code."""

from typing import NamedTuple

from helpers.qa.logical_forms import MAX_OPERATORS, NUMBERS, Form, apply, require_form
from helpers.validation import require_at_most

_VALUES = "FROM numbers WHERE attribute = ? AND x IN {0}"
_RANKED = "SELECT x FROM (SELECT x, RANK() OVER (ORDER BY value %s) AS place %s) WHERE place = 1"
_TALLIES = (
    "FROM (SELECT s.x, (SELECT COUNT(*) FROM facts f JOIN classes c ON c.x = f.y "
    "WHERE f.x = s.x AND relation = ? AND class = ?) AS value FROM {0} s)"
)
# Each query gives one column, x. {0} and {1} stand for the results of the form's parts.
SQL = {
    "name": "SELECT x FROM names JOIN classes USING (x) WHERE class = ? AND name = ?",
    "all": "SELECT x FROM classes WHERE class = ?",
    "number": "SELECT CAST(? AS NUMERIC)",
    "only": "SELECT x FROM classes WHERE class = ? AND x IN {0}",
    "that": "SELECT DISTINCT x FROM facts WHERE relation = ? AND y IN {0}",
    "not": "SELECT x FROM things WHERE x NOT IN {0}",
    "and": "SELECT x FROM {0} WHERE x IN {1}",
    "max": _RANKED % ("DESC", _VALUES),
    "min": _RANKED % ("ASC", _VALUES),
    "more": "SELECT x FROM numbers WHERE attribute = ? AND value > (SELECT MAX(x) FROM {0})",
    "less": "SELECT x FROM numbers WHERE attribute = ? AND value < (SELECT MIN(x) FROM {0})",
    "most": _RANKED % ("DESC", _TALLIES),
    "fewest": _RANKED % ("ASC", _TALLIES),
    "count": "SELECT COUNT(*) FROM {0}",
    "value": "SELECT value " + _VALUES,
    "total": "SELECT SUM(value) " + _VALUES,
}


class Statement(NamedTuple):
    """SQL, and the values of its question marks."""

    sql: str
    parameters: list[str]


def to_sql(form: Form) -> Statement:
    """One query, with a named step for each operator, innermost first."""
    require_form(form)
    require_at_most(MAX_OPERATORS, operators=len(list(form.walk())))
    steps: list[str] = []
    parameters: list[str] = []

    def add(form: Form) -> str:
        parts = form.parts
        if form.operator in ("more", "less") and parts[0].operator not in NUMBERS:
            parts = (apply("value", *form.symbols, *parts),)  # "larger than Peru" means than Peru's size
        select = SQL[form.operator].format(*map(add, parts))
        steps.append(f"s{len(steps) + 1}(x) AS ({select})")
        parameters.extend(form.symbols)
        return f"s{len(steps)}"

    last = add(form)
    numbers, names = f"x FROM {last} WHERE x NOT NULL", f"name FROM things WHERE x IN {last}"
    result = numbers if form.operator in NUMBERS else names
    return Statement("WITH " + ",\n     ".join(steps) + f"\nSELECT {result} ORDER BY 1", parameters)
