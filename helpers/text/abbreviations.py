"""English abbreviations that are written with a full stop, in lower case and without it.

The tokeniser keeps the stop on these words, and the sentence segmenter asks about them.
"""

# These stand before something else, so they almost never end a sentence.
TITLES = frozenset(
    """mr mrs ms messrs mme mlle dr drs prof rev revd fr hon pres gov sen sens rep reps gen lt col maj capt
    cmdr adm sgt cpl pvt supt atty mt vs v e.g i.e eg ie cf viz attn""".split()
)

# These can stand anywhere, the end of a sentence included.
ANYWHERE = frozenset(
    """etc inc corp co cos ltd bros dept univ assn govt jr sr esq st ave blvd rd ft approx esp incl al
    jan feb apr jun jul aug sep sept oct nov dec tue tues thu thur thurs fri
    lb lbs oz yr yrs hr hrs mins sq ph.d ed eds
    ala ariz calif colo conn fla ga ind kan ky md mich minn mo neb nev okla tenn tex va vt wis wyo""".split()
)

# These are abbreviations only before a number: "no. 12", but "He said no."
BEFORE_NUMBERS = frozenset(
    "no nos fig figs vol vols p pp ch chap sec art para eq op ext tel ref est ca c mar".split()
)
