"""Chat-80's world geography (Warren and Pereira, 1982), as plain tables. Much has changed since."""

import re
from typing import NamedTuple

from helpers.datasets.documents import read_lines
from helpers.datasets.store import fetch


class Country(NamedTuple):
    """A country as it was in 1982."""

    name: str
    region: str
    area: int | None  # in square miles
    population: int | None
    capital: str
    currency: str | None


class City(NamedTuple):
    """A large city."""

    name: str
    country: str
    population: int


class River(NamedTuple):
    """A river and its course."""

    name: str
    flows_into: str
    countries: tuple[str, ...]  # from the mouth upwards


class Geography(NamedTuple):
    """All of Chat-80's tables."""

    countries: list[Country]
    cities: list[City]
    borders: list[tuple[str, str]]  # each pair both ways round; seas have borders too
    rivers: list[River]


def chat80() -> Geography:
    """Countries, large cities, borders and rivers. Names are in lower case, and an unknown value is None."""
    countries = [
        Country(
            name, region, int(area) or None, int(people) or None, capital, None if money == "?" else money
        )
        for name, region, _, _, area, people, capital, money in _facts("countries.pl", "country")
    ]
    cities = [City(name, country, 1000 * int(n)) for name, country, n in _facts("cities.pl", "city")]
    borders = {pair for a, b in _facts("borders.pl", "borders") for pair in [(a, b), (b, a)]}
    rivers = [River(name, mouth, tuple(rest)) for name, mouth, *rest in _facts("rivers.pl", "river")]
    return Geography(countries, cities, sorted(borders), rivers)


def _facts(file: str, predicate: str) -> list[list[str]]:
    """The arguments of each Prolog fact, with any list among them flattened."""
    lines = [line for line in read_lines(fetch("chat80") / file) if not line.startswith("%")]
    facts = re.findall(rf"^{predicate}\((.*?)\)\.", "\n".join(lines), re.MULTILINE | re.DOTALL)
    return [re.findall(r"[\w?' -]+", re.sub(r"\s", "", fact).replace("_", " ")) for fact in facts]
