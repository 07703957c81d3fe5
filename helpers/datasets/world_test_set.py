"""Test questions for the world database. They were written one by one, and their forms are model-labelled."""

from helpers.qa.logical_forms import Form, read_form

_WRITTEN = """
What is the capital of Upper Volta?
    only[capital](that[in](name[country, upper volta]))
Which countries border the Baltic?
    only[country](that[borders](name[sea, baltic]))
How many seas border Turkey?
    count(only[sea](that[borders](name[country, turkey])))
What is the smallest city in Japan?
    min[size](only[city](that[in](name[country, japan])))
What is the population of the capital of Egypt?
    value[population](only[capital](that[in](name[country, egypt])))
How many countries are larger than India?
    count(only[country](more[size](name[country, india])))
Which rivers flow through the Middle East?
    only[river](that[in](name[region, middle east]))
How many rivers flow into the Atlantic?
    count(only[river](that[feeds](name[sea, atlantic])))
What is the largest city?
    max[size](all[city])
How many countries are there?
    count(all[country])
Which country has the largest population?
    max[population](all[country])
Which countries use the peso?
    only[country](that[uses](name[currency, peso]))
Which country borders the most seas?
    most[borders, sea](all[country])
Which countries border no sea?
    only[country](not(that[borders](all[sea])))
Which cities have a population over 5,000,000?
    only[city](more[population](number[5000000]))
Which countries border Peru and border Chile?
    and(only[country](that[borders](name[country, peru])), that[borders](name[country, chile]))
How many people live in the biggest city in China?
    value[population](max[size](only[city](that[in](name[country, china]))))
Show me the neighbours of Kenya.
    only[country](that[borders](name[country, kenya]))
How many rivers cross Brazil?
    count(only[river](that[in](name[country, brazil])))
Where is Osaka?
    only[country](that[contains](name[city, osaka]))
How many countries does the Danube flow through?
    count(only[country](that[contains](name[river, danube])))
Name the biggest country on the Mediterranean.
    max[size](only[country](that[borders](name[sea, mediterranean])))
What is the total area of the neighbours of Spain?
    total[area](only[country](that[borders](name[country, spain])))
Which neighbour of France is the smallest?
    min[size](only[country](that[borders](name[country, france])))
What is Peru's capital?
    only[capital](that[in](name[country, peru]))
How many inhabitants has Norway?
    value[population](name[country, norway])
Which rivers do not flow through China?
    only[river](not(that[in](name[country, china])))
Which countries are landlocked?
    only[country](not(that[borders](all[sea])))
What sea does the Nile flow into?
    only[sea](that[fed by](name[river, nile]))
List the capitals in Scandinavia.
    only[capital](that[in](name[region, scandinavia]))
What is the capital of Narnia?
Which countries border Ukraine?
Who wrote Hamlet?
What is the weather in Paris?
How long is the Nile?
What is the highest mountain in Nepal?
Why is Peru next to Chile?
What is the population of France in 2020?
What is the area of the Nile?
What is the capital of the Danube?
Which rivers border the peso?
What is the population of the Atlantic?
Which cities flow through Spain?
What is Peru?
How many people use the biggest river?
"""


def world_questions() -> list[tuple[str, Form | None]]:
    """Questions with their forms. The form is None where the database cannot answer."""
    lines = (line.partition("=") for line in _WRITTEN.strip().replace("\n    ", "=").splitlines())
    return [(question, read_form(form) if form else None) for question, _, form in lines]
