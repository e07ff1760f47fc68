"""Dutch pronouns, determiners, prepositions, conjunctions and adverbs."""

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
from treesay.lang.nl.verbs import VERBS


def _paradigm(common: str, neuter: str = "", plural: str = "") -> Paradigm:
    forms = dict.fromkeys(["Com", "Masc", "Fem"], common)
    forms |= {"Neut": neuter or common, "Plur": plural or common}
    return {(case, column): form for case in CASES for column, form in forms.items()}


_WHOSE = {("Gen", column): "wiens" for column in ("Com", "Masc", "Neut")}
_WHOSE |= {("Gen", column): "wier" for column in ("Fem", "Plur")}

# The last three columns are the possessive and, twice, the reflexive.
_PERSONAL = """
    ik      1  Sing  -     mij     mij     mijn    me    me
    jij     2  Sing  -     jou     jou     jouw    je    je
    je      2  Sing  -     je      je      je      je    je
    u       2  Sing  -     u       u       uw      zich  zich
    hij     3  Sing  Masc  hem     hem     zijn    zich  zich
    zij     3  Sing  Fem   haar    haar    haar    zich  zich
    ze      3  Sing  Fem   haar    haar    haar    zich  zich
    het     3  Sing  Neut  het     het     zijn    zich  zich
    men     3  Sing  -     je      je      zijn    zich  zich
    wij     1  Plur  -     ons     ons     ons     ons   ons
    we      1  Plur  -     ons     ons     ons     ons   ons
    jullie  2  Plur  -     jullie  jullie  jullie  je    je
    zij     3  Plur  -     hen     hun     hun     zich  zich
    ze      3  Plur  -     ze      ze      hun     zich  zich
"""

# Common, neuter and plural. After a weak one an adjective always has -e; after a strong one it has
# none before a singular neuter.
_DECLINED = """
    de        het       de        Weak    definite
    deze      dit       deze      Weak    definite
    die       dat       die       Weak    definite
    dezelfde  hetzelfde dezelfde  Weak    definite
    onze      ons       onze      Weak    definite
    elke      elk       alle      Strong  definite
    iedere    ieder     alle      Strong  definite
    welke     welk      welke     Strong  definite
    zulke     zulk      zulke     Strong  -
    menige    menig     menige    Strong  -
"""


def _determiners() -> dict[str, Determiner]:
    found: dict[str, Determiner] = {}
    for *forms, declension, definite in rows(_DECLINED):
        is_weak = declension == "Weak"
        own = Determiner(_paradigm(*forms), "Weak" if is_weak else "Strong", bool(definite))
        found |= dict.fromkeys(forms[:2], own)
    for word in words("mijn jouw je uw zijn haar jullie hun wiens"):
        found[word] = Determiner(_paradigm(word), "Weak", True)
    for word in words("een geen zo'n veel weinig meer minder genoeg wat hoeveel een_beetje"):
        found[word] = Determiner(_paradigm(word), "Strong", False)
    for word in words("alle beide sommige enkele meerdere verschillende vele een_paar"):
        found[word] = Determiner(_paradigm(word), "Weak", word in ("alle", "beide"), True)
    return found


_PREPOSITIONS = Prepositions(
    cases={"dan": "Nom", "als": "Nom", "zoals": "Nom"},
    usual_case="Acc",
    postpositions=words("geleden"),
    pronominal={
        word: {"met": "mee", "tot": "toe"}.get(word, word)
        for word in words("""aan achter af bij binnen boven buiten door in langs met na naar naast
            om onder op over rond tegen tegenover tot tussen uit van voor""")
    },
    pro_forms={"het": "er", "dat": "daar", "dit": "hier", "wat": "waar"},
    relative_pro_form="wat",
    stranding=words("er daar hier"),
    agent="door",
    of="van",
    than="dan",
)

_ADVERBIALS = Adverbials(
    time=words("""'s_avonds 's_middags 's_morgens 's_nachts 's_ochtends binnenkort daarna dan
        destijds dinsdag donderdag eerder eergisteren eerst gisteravond gisteren inmiddels intussen
        later maandag morgen morgenavond morgenochtend net nu onlangs overdag overmorgen sindsdien
        straks tegenwoordig toen vanavond vandaag vanmiddag vanmorgen vannacht vanochtend voorlopig
        vrijdag vroeger woensdag zaterdag zojuist zondag"""),
    comment=words("""al alsjeblieft alstublieft bijna blijkbaar bovendien daarom dus echt echter
        eens eigenlijk eindelijk even gelukkig gewoon helaas helemaal hopelijk immers inderdaad
        kennelijk maar meestal misschien namelijk natuurlijk nog ook overigens pas soms toch
        trouwens uiteindelijk waarschijnlijk weer wel wellicht zeker zelfs"""),
    place=words("beneden binnen boven buiten daar ergens hier overal thuis"),
    direction=words(
        "daarheen hierheen linksaf naar_huis omhoog omlaag rechtdoor rechtsaf terug weg"
    ),
    degree=words("erg heel hoe te zeer zo"),
    other=words("""alleen altijd graag meer meteen nauwelijks nergens niet nooit ooit samen steeds
        vaak veel weinig zelden"""),
    any_more="meer",
    time_nouns=words("""april augustus avond begin dag december dinsdag donderdag eeuw eind einde
        februari herfst jaar januari juli juni keer kwartaal kwartier lente maand maandag maart mei
        middag middernacht minuut moment morgen nacht najaar november ochtend oktober seconde
        seizoen september tijd toekomst uur vakantie voorjaar vrijdag week weekeinde weekend winter
        woensdag zaterdag zomer zondag"""),
    time_modifiers=words("""afgelopen deze dit elk elke heel ieder iedere komend volgend volgende
        vorig vorige"""),
    time_prepositions=words("gedurende na sinds tijdens vanaf"),
    dating_prepositions=words("binnen in om op rond tegen tot tussen voor"),
    cause_prepositions=words("dankzij ondanks vanwege volgens wegens"),
    direction_prepositions=words("naar tot uit vanuit richting"),
)

_NUMERALS = Numerals(
    pattern="""(?:nul|één|(?:een|twee|drie|vier|vijf|zes|zeven|acht|negen|tien|elf|twaalf|twintig
        |dertien|dertig|veertien|veertig|tachtig|honderd|duizend|(?<=.)(?:[eë]n(?=.)|tig))+)""",
    of="van",
    on="op",
    cardinals={r"(?<=duizend)(?=\w)": " ", r"(?<=honderd)één": "een"},
    ordinals={r"^een (?=\w+$)": ""},
    units=words("graad"),
    containers=words("bak beker blik doos dozijn fles glas kop kopje kist pak portie stuk zak"),
    scales="(?:miljoen|miljard|biljoen|dozijn)(?:en)?|mln|mld|tientallen|honderden|duizenden",
    roughly="bijna|circa|hooguit|maximaal|meer dan|minder dan|minstens|ongeveer|ruim|tussen|zo'n",
    benefactive="voor",
    by_score="met",
    empty_subjects=words("dat het"),
    year="jaar",
    year_nouns=words("boekjaar editie seizoen"),
    unit_genders={"procent": "Neut"},
    usual_unit_gender="Com",
    is_singular_like_form=True,
    day="dag",
    one_after_determiner="ene",
)

TABLES = Tables(
    pronouns=tuple(Pronoun(*row) for row in rows(_PERSONAL)),
    other_pronouns={
        word: _paradigm(word)
        for word in words(
            "wie wat dat dit iets niets alles iemand niemand iedereen elkaar er zichzelf"
        )
    },
    plural_pronouns=words("allen anderen beiden sommigen velen"),
    neuter_pronouns=words("alles dat dit iets niets wat"),
    presentatives=words("dat dit het wat wie"),
    determiners=_determiners(),
    possessives={"wie": "wiens"},
    relatives={
        **{word: {**_paradigm("die", "dat"), **_WHOSE} for word in ("die", "dat")},
        **{word: _paradigm(word) for word in ("wie", "wat")},
    },
    wh_words=words("""hoe hoe_laat hoe_lang hoe_vaak hoelang hoeveel waar waarheen waarom wanneer
        wat welk welke wie wiens""")
    | {f"waar{form}" for form in _PREPOSITIONS.pronominal.values()},
    definite="de",
    indefinite="een",
    negative="geen",
    negator="niet",
    negative_pronouns={"iets": "niets", "iemand": "niemand"},
    negation=Negation(
        affirmatives={
            **dict.fromkeys(["geenszins", "nooit"], ""),
            **dict.fromkeys(["niets", "niks"], "iets"),
            **{"nergens": "ergens", "niemand": "iemand", "evenmin": "ook", "noch": "noch"},
        },
        companions={"nog steeds": "nog steeds", "nog": "al", "helemaal": "", "meer": "nog"},
        negatives={"al": "nog", "ergens": "nergens", "ooit": "nooit", "wel": ""},
        increases=words("altijd beter eens even liever maar meer minder"),
        quantifiers=words("alle alles elk elke genoeg ieder iedere iedereen veel"),
        corrective=words("noch"),
        modals=words("hoeven"),
        clock_preposition="om",
    ),
    reflexive="zich",
    stressed_reflexive="zichzelf",
    with_weak_reflexive=words("""achter bij boven met naast om onder rond aankleden afdrogen bezeren
        blesseren douchen omkleden scheren snijden uitkleden verdedigen verstoppen verwonden
        voorbereiden voorstellen wassen"""),
    pronoun_genders={
        ("Fem",): r"""Neut:.*(?:meisje|zusje|nichtje|vrouwtje|dochtertje|vriendinnetje)
            |Com:(?:oma|mama|juf|non|(?:half|stief|schoon)?zus|(?:achter)?nicht|(?:oud)?tante
            |.*(?:vrouw|meid|dame|moeder|dochter|weduwe|bruid|genote|ares|eres|prinses|trice|euse
            |ienne|loge|studente|assistente|agente|docente|presidente|advocate|iste)
            |.*(?:vriend|koning|keizer|hertog|boer|held|god|baz|grav)in
            |(?!.*(?:mee|mini|po|ham|oe|plei|lij|lui|prie|boo|te|ro|twi|gang)ster).{3,}ster)""",
        # Abstract nouns and bodies of people, which are zij in formal writing and hij in speech.
        ("Fem", "Masc"): r"Com:(?!koning|.*ling).{3,}(?:ing|heid|schap|teit|ie)",
    },
    expletive="er",
    polite="u",
    conjunctions=("en", "of"),
    correlatives={"als": "zowel"},
    nor="noch",
    adversatives=words("dus maar want"),
    main_clause_conjunctions=words("want maar"),
    complementisers=("dat", "of"),
    infinitive_marker="te",
    infinitive_conjunctions=words("om zonder door na alvorens in_plaats_van"),
    numerals=_NUMERALS,
    one=words("1 een één"),
    ordinals=words("afgelopen eerst eerste komend laatst laatste overig volgend vorig"),
    measures=words("""ampère bar bit byte cent centimeter dollar euro gram hectare hertz jaar joule
        keer kilo kilogram kilometer kwartier liter maal meter miljard miljoen millimeter ohm ons
        dozijn mijl pond procent ton uur volt watt"""),
    # The lexicon gives these both genders, but everyday text has them only with *het*.
    genders=dict.fromkeys(
        words("gehakt label ravijn rek sap schrift t-shirt uiteinde vaandel zadel"), "Neut"
    )
    | dict.fromkeys(words("prefectuur sleutelbos"), "Com"),  # They only seem to end in a neuter.
    plurals={"blad": "bladeren", "e-mail": "e-mails", "spel": "spellen"},
    quotation_marks="“”",
    superlative_marker="het",
    has_case=False,
    has_clause_commas=False,
    is_cluster_descending=False,
    verbs=VERBS,
    adverbials=_ADVERBIALS,
    prepositions=_PREPOSITIONS,
)
