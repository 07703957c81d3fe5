"""Chat-80's geography as a database, and question-and-form pairs for it, generated from our own templates."""

from random import Random

from helpers.datasets.geography import chat80
from helpers.qa.database import Database
from helpers.qa.logical_forms import Form, read_form
from helpers.validation import require_at_least, require_at_most

LANDS = ("antarctica", "greenland")  # they have borders, but are neither countries nor seas here


def world_database() -> Database:
    """Countries, cities, capitals, rivers, seas, regions and currencies. A city's size is its population."""
    world, db = chat80(), Database()
    ids = {
        c.name: db.add(c.name, "country", area=c.area, size=c.area, population=c.population)
        for c in world.countries
    }
    regions = {name: db.add(name, "region") for name in sorted({c.region for c in world.countries})}
    currencies = {
        name: db.add(name, "currency") for name in sorted({c.currency or "" for c in world.countries}) if name
    }
    region_of = {c.name: regions[c.region] for c in world.countries}
    waters = {name for name, _ in world.borders} | {river.flows_into for river in world.rivers}
    ids |= {name: db.add(name, "land" if name in LANDS else "sea") for name in sorted(waters - set(ids))}

    def place(x: int, country: str) -> None:
        if country in region_of:
            db.relate(x, "in", ids[country], "contains")
            db.relate(x, "in", region_of[country], "contains")

    for country in world.countries:
        db.relate(ids[country.name], "in", regions[country.region], "contains")
        if country.currency:
            db.relate(ids[country.name], "uses", currencies[country.currency], "used in")
    for a, b in world.borders:
        db.relate(ids[a], "borders", ids[b], "borders")
    capitals = dict.fromkeys((c.capital, c.name) for c in world.countries if c.capital != "?")
    for (name, home), n in (capitals | {(c.name, c.country): c.population for c in world.cities}).items():
        place(db.add(name, "city", *["capital"] * ((name, home) in capitals), population=n, size=n), home)
    for river in world.rivers:
        db.relate(x := db.add(river.name, "river"), "feeds", ids[river.flows_into], "fed by")
        for home in river.countries:
            place(x, home)
    return db


# Wordings, and their form. C stands for one country and P for several.
_NEIGHBOURS, _CITIES = "only[country](that[borders](C))", "only[city](that[in](C))"
ONE = {
    "the largest country|the biggest country": "max[size](all[country])",
    "the smallest country": "min[size](all[country])",
    "the most populous country|the country with the most people": "max[population](all[country])",
    "the largest country that borders C|the biggest neighbour of C": f"max[size]({_NEIGHBOURS})",
    "the smallest country bordering C|the smallest neighbour of C": f"min[size]({_NEIGHBOURS})",
    "the most populous country next to C": f"max[population]({_NEIGHBOURS})",
    "the largest country in REGION": "max[size](only[country](that[in](REGION)))",
    "the smallest country in REGION": "min[size](only[country](that[in](REGION)))",
    "the country that borders the most countries": "most[borders, country](all[country])",
}
SEVERAL = {
    "countries that border C|countries bordering C|countries next to C|neighbours of C": _NEIGHBOURS,
    "countries in REGION": "only[country](that[in](REGION))",
    "countries that border the SEA|countries on the SEA": "only[country](that[borders](SEA))",
}
QUESTIONS = {
    "what is ONE|name ONE|which is ONE": "ONE",
    "what are the P|list the P|name all the P|show me the P": "P",
    "which countries border C|what countries are next to C|which countries does C border": _NEIGHBOURS,
    "which countries border the P": "only[country](that[borders](P))",
    "which countries do not border C": "only[country](not(that[borders](C)))",
    "how many countries border C|how many neighbours does C have": f"count({_NEIGHBOURS})",
    "how many P are there": "count(P)",
    "what is the capital of C|which city is the capital of C": "only[capital](that[in](C))",
    "what are the capitals of the P": "only[capital](that[in](P))",
    "what is the population of C|how many people live in C": "value[population](C)",
    "what is the population of CITY|how many people live in CITY": "value[population](CITY)",
    "what is the total population of the P": "total[population](P)",
    "what is the total area of the P": "total[area](P)",
    "what is the area of C": "value[area](C)",
    "how big is C|how large is C": "value[size](C)",
    "which cities are in C|list the cities of C": _CITIES,
    "how many cities are in C|how many cities does C have": f"count({_CITIES})",
    "what is the largest city in C|what is the biggest city of C": f"max[size]({_CITIES})",
    "which rivers flow through C|what rivers are in C|which rivers cross C": "only[river](that[in](C))",
    "which rivers flow through the P": "only[river](that[in](P))",
    "how many rivers flow through C": "count(only[river](that[in](C)))",
    "which rivers flow into the SEA": "only[river](that[feeds](SEA))",
    "which countries does the RIVER flow through": "only[country](that[contains](RIVER))",
    "which country is CITY in|where is CITY": "only[country](that[contains](CITY))",
    "which seas border C|what seas are next to C": "only[sea](that[borders](C))",
    "which currency does C use|what is the currency of C": "only[currency](that[used in](C))",
    "which countries are larger than C|what countries are bigger than C": "only[country](more[size](C))",
    "which countries are smaller than C": "only[country](less[size](C))",
}


def world_pairs(n: int, seed: int = 0) -> list[tuple[str, Form]]:
    """Generated questions with their logical forms. Some may repeat."""
    require_at_least(0, n=n)
    require_at_most(100_000, n=n)
    rng, known = Random(seed), world_database().names
    slots = {"C": "country", "CITY": "city", "REGION": "region", "RIVER": "river", "SEA": "sea"}
    names = {slot: sorted(name for name in known if c in known[name]) for slot, c in slots.items()}

    def expand(templates: dict[str, str], depth: int) -> tuple[str, str]:
        wordings, form = rng.choice(list(templates.items()))
        text = rng.choice(wordings.split("|"))
        for slot in (word for word in text.split() if word.isupper()):  # there is one at most
            if slot in ("ONE", "P") or (slot == "C" and depth < 2 and rng.random() < 0.4):
                words, part = expand(SEVERAL if slot == "P" else ONE, depth + 1)
            else:
                words = rng.choice(names[slot])
                part = f"name[{slots[slot]}, {words}]"
            text, form = text.replace(slot, words), form.replace(slot, part)
        return text, form

    return [(text, read_form(form)) for text, form in (expand(QUESTIONS, 0) for _ in range(n))]
