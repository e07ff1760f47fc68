"""German pronouns, determiners, prepositions, conjunctions and adverbs."""

from treesay.lang.de.verbs import ACCUSATIVE_AFTER, VERBS
from treesay.lang.germanic.tables import (
    CASES,
    Adverbials,
    Determiner,
    Negation,
    Numerals,
    Paradigm,
    Prepositions,
    Pronoun,
    Tables,
    rows,
    words,
)


def paradigm(table: str, stem: str = "", bare: str = "") -> Paradigm:
    """The forms of a table with a row for each case, and masculine, feminine, neuter and plural.

    Each cell is added to `stem`. An empty one stands for `bare`, or else for the stem.
    """
    return {
        (case, column): stem + cell if cell else bare or stem
        for case, row in zip(CASES, rows(table), strict=True)
        for column, cell in zip(("Masc", "Fem", "Neut", "Plur"), row, strict=True)
    }


def _by_case(forms: str) -> Paradigm:
    return paradigm("\n".join(f"{form} " * 4 for form in forms.split()))


_ARTICLE = """
    der  die  das  die
    den  die  das  die
    dem  der  dem  den
    des  der  des  der
"""
_RELATIVE = """
    der     die    das     die
    den     die    das     die
    dem     der    dem     denen
    dessen  deren  dessen  deren
"""
_PRONOMINAL = """
    er  e   es  e
    en  e   es  e
    em  er  em  en
    es  er  es  er
"""
_LIKE_EIN = """
    -   e   -   e
    en  e   -   e
    em  er  em  en
    es  er  es  er
"""
ADJECTIVE_ENDINGS = {
    "Strong": paradigm("""
        er  e   es  e
        en  e   es  e
        em  er  em  en
        en  er  en  er
    """),
    "Mixed": paradigm("""
        er  e   es  en
        en  e   es  en
        en  en  en  en
        en  en  en  en
    """),
    "Weak": paradigm("""
        e   e   e   en
        en  e   e   en
        en  en  en  en
        en  en  en  en
    """),
}

# The last three columns are the possessive, and the accusative and dative reflexives.
_PERSONAL = """
    ich  1  Sing  -     mich   mir    mein   mich  mir
    du   2  Sing  -     dich   dir    dein   dich  dir
    er   3  Sing  Masc  ihn    ihm    sein   sich  sich
    sie  3  Sing  Fem   sie    ihr    ihr    sich  sich
    es   3  Sing  Neut  es     ihm    sein   sich  sich
    man  3  Sing  -     einen  einem  sein   sich  sich
    wir  1  Plur  -     uns    uns    unser  uns   uns
    ihr  2  Plur  -     euch   euch   euer   euch  euch
    sie  3  Plur  -     sie    ihnen  ihr    sich  sich
    Sie  3  Plur  -     Sie    Ihnen  Ihr    sich  sich
"""


def _determiners() -> dict[str, Determiner]:
    article, weak = paradigm(_ARTICLE), ADJECTIVE_ENDINGS["Weak"]
    found = dict.fromkeys(["der", "die", "das"], Determiner(article, "Weak", True))
    for stem in ("selb", "jenig"):
        forms: Paradigm = {cell: form + stem + weak[cell] for cell, form in article.items()}
        found[f"der{stem}e"] = Determiner(forms, "Weak", True)
    for stem in words("dies jen jed jeglich manch solch welch irgendwelch all sämtlich"):
        is_definite = stem not in ("manch", "solch", "irgendwelch")
        own = Determiner(paradigm(_PRONOMINAL, stem), "Weak", is_definite)
        found |= dict.fromkeys([stem, f"{stem}er", f"{stem}es"], own)
        found[f"{stem}e"] = own._replace(is_plural=stem != "dies")
    found["beide"] = Determiner(paradigm(_PRONOMINAL, "beid"), "Weak", True, True)
    for stem in words("einig etlich mehrer"):
        found[f"{stem}e"] = Determiner(paradigm(_PRONOMINAL, stem), "Strong", False, True)
    for stem in ("viel", "wenig", "wie viel", "zu viel", "so viel"):
        forms = paradigm("- - - e\n- - - e\n- - - en\n- - - er", stem)
        found[stem] = Determiner(forms, "Strong", False)
        found[f"{stem}e"] = Determiner(forms, "Strong", False, True)
    for word in words("etwas mehr weniger genug ein_bisschen ein_wenig ein_paar lauter"):
        found[word] = Determiner(dict.fromkeys(article, word), "Strong", False, word == "ein paar")
    found["wessen"] = Determiner(dict.fromkeys(article, "wessen"), "Strong", True)
    for stem in words("ein kein irgendein so_ein was_für_ein"):
        found[stem] = found[f"{stem}e"] = Determiner(paradigm(_LIKE_EIN, stem), "Mixed", False)
    for word in words("mein dein sein ihr Ihr unser euer"):
        forms = paradigm(_LIKE_EIN, "eur" if word == "euer" else word, word)
        found[word] = Determiner(forms, "Mixed", True)
    return found


_CASES = {
    "Acc": "bis durch entlang für gegen mehr_als ohne per pro um weniger_als wider über",
    "Dat": "ab aus außer bei bis_zu dank entgegen gegenüber gemäß laut mit nach samt seit von zu",
    "Gen": """abseits abzüglich angesichts anhand anlässlich anstatt anstelle aufgrund außerhalb
        bezüglich diesseits einschließlich hinsichtlich infolge inmitten innerhalb jenseits kraft
        mangels mithilfe mittels oberhalb seitens statt trotz unterhalb unweit während wegen
        zugunsten zuzüglich zwecks""",
    "Nom": "als wie",
}
_PREPOSITIONS = Prepositions(
    cases={word: case for case, text in _CASES.items() for word in words(text)},
    usual_case="Dat",
    accusative_after=ACCUSATIVE_AFTER,
    postpositions=words("entlang zufolge zuliebe halber"),
    old_datives={("nach", "Haus"): "Hause", ("zu", "Haus"): "Hause"},
    contractions={
        (preposition, article): both
        for preposition, article, both in rows("""
            an   dem  am
            an   das  ans
            bei  dem  beim
            in   dem  im
            in   das  ins
            von  dem  vom
            zu   dem  zum
            zu   der  zur
        """)
    },
    pronominal={
        word: f"r{word}" if word[0] in "aiuü" else word
        for word in words("""an auf aus bei durch für gegen hinter in mit nach neben über um unter
            von vor zu zwischen""")
    },
    pro_forms={"es": "da", "das": "da", "dies": "hier", "was": "wo"},
    agent="von",
    of="von",
    than="als",
)

_CALENDAR = words("""Januar Februar März April Mai Juni Juli August September Oktober November
    Dezember Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonnabend Sonntag Frühjahr Frühling
    Sommer Herbst Winter""")
_ADVERBIALS = Adverbials(
    time=words("""abends anfangs anschließend bald bisher damals danach dann demnächst derzeit
        dienstags donnerstags freitags früher gerade gestern gestern_Abend heute heute_Abend
        heute_Morgen heute_Nacht heutzutage inzwischen jetzt künftig kürzlich mittags mittlerweile
        mittwochs momentan montags morgen morgen_früh morgens nachher nachmittags nachts neulich nun
        samstags seitdem sonntags später übermorgen vorgestern vorher vorhin vormittags zuerst
        zuletzt zunächst zurzeit zuvor"""),
    comment=words("""aber allerdings also anscheinend auch außerdem bereits bestimmt bitte dagegen
        daher dennoch deshalb deswegen doch eben ebenfalls eigentlich einfach endlich eventuell fast
        gar halt hingegen hoffentlich ja jedenfalls jedoch leider mal manchmal meistens
        möglicherweise nämlich natürlich noch normalerweise offenbar schließlich schon sicher
        sicherlich sogar somit sonst tatsächlich trotzdem überhaupt übrigens vermutlich vielleicht
        wahrscheinlich wieder wirklich wohl zudem zwar"""),
    place=words("da dort draußen drinnen drüben hier hinten oben überall unten vorn zu_Hause"),
    direction=words("""abwärts aufwärts dahin dorthin geradeaus heim hierher hin hinaus hinein links
        nach_Hause rechts vorwärts weg zurück"""),
    degree=words("besonders ganz sehr so wie ziemlich zu"),
    other=words("""allein einmal erst gern gerne gleich immer kaum lange mehr nicht nie niemals nur
        oft selten sofort viel wenig zusammen zweimal"""),
    any_more="mehr",
    time_nouns=_CALENDAR
    | words("""Abend Anfang Augenblick Ende Feiertag Ferien Jahr Jahrhundert Jahrzehnt Mal Minute
        Mittag Mitternacht Moment Monat Morgen Nachmittag Nacht Ostern Quartal Saison Sekunde Stunde
        Tag Uhr Vormittag Weihnachten Woche Wochenende Zeit Zukunft"""),
    time_modifiers=words("jeder jede jedes dieser nächst nächste nah letzt letzte vorig ganz"),
    time_prepositions=words("ab seit während"),
    dating_prepositions=words("an bis gegen in nach um von vor zu zwischen"),
    calendar=_CALENDAR,
    clock=words("Uhr"),
    cause_prepositions=words("angesichts aufgrund dank infolge laut trotz wegen zufolge"),
    direction_prepositions=words("aus bis bis_zu durch nach über zu"),
)

_NUMERALS = Numerals(
    pattern="""(?:null|eins|eine(?=\\ )|anderthalb|\\w+einhalb
        |(?:ein|zwei|zwan|drei|vier|fünf|sechs?|sieb(?:en)?|acht|neun|zehn|elf
        |zwölf|hundert|tausend|(?<=.)(?:und|zig|ßig))+)""",
    of="von",
    on="an",
    ordinal_ending=lambda number: ".",
    cardinals={"eins(?=tausend)": "ein", r"eins(?= \w+illi)": "eine"},
    units=words("Kilometer Liter Meile Meter Millimeter Tonne Zentimeter"),
    containers=words("""Becher Dose Dutzend Flasche Glas Kasten Kiste Milliarde Million Packung
        Portion Sack Scheibe Tasse Teller Tüte"""),
    scales=r"[MB]illion(?:en)?|Milliarden?|Mio\.|Mrd\.|Dutzende?|Hunderte|Tausende",
    roughly="bis zu|ca\\.|circa|etwa|fast|gut|höchstens|knapp|mehr als|mindestens|rund|über"
    "|ungefähr|unter|weniger als|zwischen",
    benefactive="für",
    by_score="mit",
    empty_subjects=words("das es"),
    year="Jahr",
    year_nouns=words("Ausgabe Geschäftsjahr Saison") | _CALENDAR,
    declined_units="(?i)(?:meter|liter|löffel)$",
    unit_genders=dict.fromkeys(words("Grad Meter Liter Zoll Dollar Franken Real Yen"), "Masc")
    | dict.fromkeys(words("Bar Joule Gramm"), "Neut"),
    usual_unit_gender="Neut",
    day="Tag",
    before_dates={"am": "an", "bis": "bis zu", "bis zum": "bis zu", "vom": "von", "zum": "zu"}
    | {"auf": "auf:Acc"},
    before_measures={
        word: f"{word} von" for word in words("außerhalb innerhalb oberhalb unterhalb")
    },
    one_after_determiner="eine",
)

TABLES = Tables(
    pronouns=tuple(Pronoun(*row) for row in rows(_PERSONAL)),
    other_pronouns={
        "wer": _by_case("wer wen wem wessen"),
        "jemand": _by_case("jemand jemanden jemandem jemandes"),
        "niemand": _by_case("niemand niemanden niemandem niemandes"),
        "das": _by_case("das das dem dessen"),
        "dies": _by_case("dies dies diesem dieses"),
        "alles": _by_case("alles alles allem alles"),
        **{f"{stem}er": paradigm(_PRONOMINAL, stem) for stem in ("ein", "jed", "kein")},
        **{word: _by_case(f"{word} " * 4) for word in words("was etwas nichts einander")},
        **{
            f"{stem}e": _by_case(f"{stem}e {stem}e {stem}en {stem}er")
            for stem in words("all beid einig manch mehrer viel wenig ander")
        },
    },
    plural_pronouns=words("alle andere beide einige manche mehrere viele wenige"),
    neuter_pronouns=words("alles das dies etwas nichts was"),
    partitives={
        stem + ending: f"{stem}er" for stem in ("ein", "jed", "kein") for ending in ("", "e", "er")
    },
    presentatives=words("das der dies dieser es was wer"),
    determiners=_determiners(),
    possessives={"wer": "wessen"},
    relatives={
        **dict.fromkeys(["der", "die", "das"], paradigm(_RELATIVE)),
        "welcher": paradigm(_PRONOMINAL, "welch"),
        "was": _by_case("was was was wessen"),
    },
    wh_words=words("""wann warum was was_für_ein welch welche welcher welches wer weshalb wessen
        weswegen wie wie_lange wie_oft wie_viel wie_viele wieso wieviel wo woher wohin""")
    | {f"wo{form}" for form in _PREPOSITIONS.pronominal.values()},
    definite="der",
    indefinite="ein",
    negative="kein",
    negator="nicht",
    negative_pronouns={"etwas": "nichts", "jemand": "niemand"},
    negation=Negation(
        affirmatives={
            **dict.fromkeys(["keinesfalls", "keineswegs", "nie", "niemals"], ""),
            **dict.fromkeys(["nirgends", "nirgendwo"], "irgendwo"),
            **{f"niemand{end}": f"jemand{end}" for end in ("", "em", "en")},
            "nichts": "etwas",
            "weder": "weder",
        },
        companions={
            **{phrase: phrase for phrase in ("immer noch", "noch immer")},
            **dict.fromkeys(["noch gar", "noch"], "schon"),
            **dict.fromkeys(["gar", "überhaupt"], ""),
            "mehr": "noch",
        },
        negatives={
            **dict.fromkeys(["bereits", "schon"], "noch"),
            **dict.fromkeys(["irgendetwas", "irgendwas"], "nichts"),
            **{"irgendjemand": "niemand", "irgendwo": "nirgendwo", "jemals": "nie"},
        },
        increases=words("besser einmal heute immer lieber mal mehr weniger"),
        quantifiers=words("alle allen alles genug jede jeden jedes viel viele vielen"),
        corrective=words("sondern weder"),
        modals=words("brauchen"),
        clock_preposition="um",
    ),
    reflexive="sich",
    stressed_reflexive="sich",
    expletive="es",
    polite="Sie",
    conjunctions=("und", "oder"),
    correlatives={"noch": "weder", "als auch": "sowohl"},
    nor="noch",
    adversatives=words("aber denn doch jedoch sondern"),
    main_clause_conjunctions=words("denn aber sondern"),
    complementisers=("dass", "ob"),
    infinitive_marker="zu",
    infinitive_conjunctions=words("um ohne statt anstatt"),
    numerals=_NUMERALS,
    one=words("1 ein eins"),
    ordinals=words("erst erste kommend letzt letzte nächst nächste übrig vergangen"),
    measures=words("""Ampere Bar Bit Byte Cent Dollar Dutzend Euro Grad Gramm Hektar Hertz Joule
        Kilo Kilogramm Kilowatt Mal Mark Ohm Paar Pfund Promille Prozent Stück Volt Watt Yen
        Zoll"""),
    genders={"Steuer": "Fem"},
    plurals=dict(
        rows("""
            atlas        atlanten
            bogen        bögen
            briefkasten  briefkästen
            hammer       hämmer
            kasten       kästen
            keks         kekse
            picknick     picknicks
            rand         ränder
            schock       schocks
            ton          töne
        """)
    ),
    quotation_marks="„“",
    superlative_marker="am",
    has_case=True,
    has_clause_commas=True,
    is_cluster_descending=True,
    verbs=VERBS,
    adverbials=_ADVERBIALS,
    prepositions=_PREPOSITIONS,
)

ADJECTIVAL_NOUNS = words("""Abgeordnete Angehörige Angeklagte Angestellte Arbeitslose
    Auszubildende Beamte Behinderte Bekannte Beschäftigte Betroffene Blinde Delegierte Deutsche
    Einheimische Erwachsene Freiwillige Fremde Gefangene Geistliche Gelehrte Geliebte
    Jugendliche Kranke Obdachlose Reisende Sachverständige Selbstständige Studierende Tote
    Überlebende Verdächtige Verletzte Verlobte Verwandte Vorgesetzte Vorsitzende""")
"""Common nouns for people that decline as adjectives do: *ein Beamter*, *der Beamte*."""
