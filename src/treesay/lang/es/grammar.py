"""The tables of Spanish grammar. `treesay.lang.romance.tables` says what each field means."""

from treesay.lang.romance.tables import (
    Adverbs,
    Clauses,
    Comparison,
    Negation,
    Nouns,
    Numerals,
    Pronouns,
    Verbs,
    changes,
    paradigms,
    phrases,
    pronoun_table,
    words,
)

PRONOUNS = Pronouns(
    # Person, number, gender; subject, direct, indirect, reflexive, stressed, possessive.
    personal=pronoun_table("""
        1  Sing  -     yo        me   me   me   mí        mi
        2  Sing  -     tú        te   te   te   ti        tu
        3  Sing  Masc  él        lo   le   se   él        su
        3  Sing  Fem   ella      la   le   se   ella      su
        3  Sing  -     usted     lo   le   se   usted     su
        1  Plur  Masc  nosotros  nos  nos  nos  nosotros  nuestro
        1  Plur  Fem   nosotras  nos  nos  nos  nosotras  nuestro
        2  Plur  Masc  vosotros  os   os   os   vosotros  vuestro
        2  Plur  Fem   vosotras  os   os   os   vosotras  vuestro
        3  Plur  Masc  ellos     los  les  se   ellos     su
        3  Plur  Fem   ellas     las  les  se   ellas     su
        3  Plur  -     ustedes   los  les  se   ustedes   su
    """),
    others={
        "Masc Sing": words("algo alguien alguno aquello ello eso esto nada nadie ninguno todo"),
        "Fem Sing": words("alguna aquella esa esta ninguna"),
        "Masc Plur": words("algunos ambos aquellos esos estos muchos quiénes cuáles todos varios"),
        "Fem Plur": words("algunas ambas aquellas esas estas muchas todas varias"),
    },
    adverbial=frozenset(),
    clitic_order=["se", "te os", "me nos", "le les", "lo la los las"],
    stressed_reflexives=("sí mismo", "sí misma", "sí mismos", "sí mismas"),
    reflexive_after=words("a contra de en para por sobre"),
    demonstratives=words("este ese aquel"),
    drops_subjects=True,
    after_preposition={"se": "sí"},
    polite=words("usted ustedes"),
    with_subject_form=words("como entre excepto incluso menos salvo según"),
)

NOUNS = Nouns(
    determiners=paradigms("""
        el la los las,  uno una unos unas,
        este esta estos estas,  ese esa esos esas,  aquel aquella aquellos aquellas,
        mi mi mis mis,  tu tu tus tus,  su su sus sus,  nuestro,  vuestro,  mío,  tuyo,  suyo,
        todo,  otro,  mucho,  poco,  tanto,  demasiado,  cierto,  alguno,  ninguno,  cuánto,
        cada cada - -,  cualquier cualquier cualesquiera cualesquiera,  tal tal tales tales,
        bastante bastante bastantes bastantes,  - - varios varias,  - - ambos ambas,
        cuál cuál cuáles cuáles,  veintiuno veintiuna veintiuno veintiuna,
        - - doscientos doscientas,  - - trescientos trescientas,  - - cuatrocientos cuatrocientas,
        - - quinientos quinientas,  - - seiscientos seiscientas,  - - setecientos setecientas,
        - - ochocientos ochocientas,  - - novecientos novecientas
    """),
    definite="el",
    indefinite="uno",
    partitive=None,
    universal="todo",
    of="de",
    to="a",
    cardinals=words("""
        cero un uno una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce
        quince dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés
        veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve treinta cuarenta
        cincuenta sesenta setenta ochenta noventa cien ciento doscientos trescientos cuatrocientos
        quinientos seiscientos setecientos ochocientos novecientos mil
    """),
    singular_cardinals=words("un uno una"),
    prenominal="(primer|segund|tercer|cuart|quint|sext|séptim|octav|noven|.*é[cs]im|últim|mism)o",
    quantifiers=words("alguno ambos bastante cada demasiado mucho ninguno poco tanto varios"),
    linking_words=words("a al con de del en para por sin"),
    time_nouns=words("""
        año día invierno mañana mes noche otoño primavera semana tarde temporada trimestre verano
        vez
    """),
    time_modifiers=words("anterior cada ese este pasado próximo siguiente todo"),
    weekdays=words("lunes martes miércoles jueves viernes sábado domingo"),
    amounts=words("bastante cuánto demasiado mucho poco tanto"),
    common_gender="""(?!(?:l|p|v|ar|rev|conqu|entrev|autop)ista$).*(?:ista|iatra|nauta)
        |(?:aspir|cant|comerci|estudi|habit|particip|represent|visit)ante|adolescente|agente|atleta
        |colega|docente|gerente|guía|joven|líder|modelo|paciente|piloto|portavoz|testigo""",
    postnominal_below=0.75,
    late_possessives={"mi": "mío", "tu": "tuyo", "su": "suyo"}
    | {"nuestro": "nuestro", "vuestro": "vuestro"},
    no_indefinite_before=words("otro"),
    plurals={
        "cansancio NOUN": "cansancios",
        "carácter NOUN": "caracteres",
        "cortés ADJ": "corteses",
        "estrés NOUN": "estreses",
        "hámster NOUN": "hámsteres",
    },
    feminine_plurals=words("arte"),
    usual_genders={"Fem": words("cometa frente")},
    repeated_prepositions=words("a de"),
)

NUMERALS = Numerals(
    of="de",
    day="día",
    year="año",
    year_nouns=words("curso edición ejercicio temporada"),
    decimal_signs={",": "coma", ".": "punto"},
    ordinal_ending=lambda number: ".º",
    cardinals={r"veintiuno(?= mil| \w+llon)": "veintiún", r"\buno(?= mil| \w+llon)": "un"},
    ordinals={
        "décimoprimero": "undécimo",
        "décimosegundo": "duodécimo",
        r"\bdécimo o?(?=\w)": "decimo",
        "quadra": "cuadra",
        "(cuadri|septi|octi)gent": r"\1ngent",
        "unomil": "unmil",
    },
    scales=r"\w+ll(?:ón|ones|ar|ares)|miles|cientos|(?:d[eo]c|\w+t)enas?|centenar(?:es)?|par",
    roughly="al menos|alrededor de|aproximadamente|casi|cerca de|entre|hasta|más de|menos de"
    "|un[oa]s",
    benefactive="para",
    feminine_cardinals={"^unos ": "unas ", r"uno$": "una", r"ientos\b": "ientas"},
    masculine_cardinals={"veintiuno$": "veintiún", r"\buno$": "un"},
    before_cardinals=words("otro próximo último"),
    feminine_ordinals={r"o\b": "a", "º": "ª"},
    plural_ordinals={r"(?<=[oa])\b": "s", "º": "os", "ª": "as"},
    short_ordinals={"(primer|tercer)o$": r"\1", r"(?<!1)([13]\.)º": r"\1er"},
    unit_genders={"por": "Masc", "radio": "Masc"},
    share_article="beside a noun",
    adjective_measure="after de",
    dimensions={word: word for word in words("alto ancho hondo largo")}
    | {"grueso": "grosor", "profundo": "profundidad", "viejo": ""},
    have="tener",
    has_bare_predicate=True,
    date_articles=words("day weekday"),
    not_on=words("el en"),
)

COMPARISON = Comparison(
    more="más",
    than="que",
    than_otherwise="que",
    degree_words={"más": "que", "menos": "que", "tan": "como", "tanto": "como"},
    irregular={"bueno": "mejor", "malo": "peor", "bien": "mejor", "mal": "peor"}
    | {"mucho": "más", "poco": "menos", "mayor": "mayor", "menor": "menor"},
)

_LIKE_GUSTAR = words("""
    agradar apetecer bastar convenir disgustar doler encantar faltar fascinar gustar importar
    interesar pertenecer sobrar
""")

VERBS = Verbs(
    infinitive="ar|er|ir|ír",
    perfect="haber",
    passive="ser",
    progressive="estar",
    prospective="ir a",
    periphrases=phrases("acabar de, estar a punto de, ir a, llevar"),
    imperfective=words("soler"),
    gerund={"VerbForm": "Ger"},
    imperatives={"ir 1 Plur": "vamos", "ir 2 Sing": "ve"}
    | {f"{prefix}hacer 2 Sing": f"{prefix}haz" for prefix in ("", "des", "re")},
    copulas=words("ser estar"),
    linking=words("""
        continuar encontrarse hacerse mantenerse parecer permanecer ponerse quedar quedarse resultar
        seguir sentirse volverse
    """),
    impersonal=phrases("""
        amanecer, anochecer, atardecer, granizar, haber, helar, llover, lloviznar, nevar, tronar,
        hacer calor, hacer frío, hacer sol, hacer tiempo, hacer viento, ser tarde, ser temprano
    """),
    dative=_LIKE_GUSTAR | words("mentir sonreír"),
    doubling=_LIKE_GUSTAR - {"pertenecer"},
    talking=words("contestar hablar responder"),
    subject_control=words("amenazar asegurar confesar garantizar jurar prometer"),
    addressing=words("""
        aconsejar advertir anunciar asegurar comentar comunicar confesar confirmar contar dar decir
        devolver enseñar entregar enviar escribir exigir explicar gritar impedir indicar jurar
        mandar mostrar ofrecer ordenar pagar pedir permitir preguntar prestar prohibir prometer
        proponer recomendar recordar regalar repetir rogar sugerir traer vender
    """),
)

NEGATION = Negation(
    before="no",
    words=words("apenas jamás nada nadie ninguno ninguna nunca sin tampoco"),
    nor="ni",
    corrective=words("sino"),
    affirmatives=changes("""
        jamás >, nada > algo, nadie > alguien, ninguno > alguno, ninguna > alguna, nunca >,
        tampoco > también
    """),
    companions=changes("aún > ya, en absoluto >, siquiera >, todavía > ya, ya > todavía"),
    negatives=changes("""
        algo > nada, alguien > nadie, alguno > ninguno, alguna > ninguna, también > tampoco,
        ya > todavía, todavía > ya, aún > ya
    """),
    still=words("aún todavía"),
    increases=words("más mayor mayores mejor mejores menor menores menos peor peores"),
)

ADVERBS = Adverbs(
    preverbal=words("""
        apenas aún casi jamás nunca probablemente quizá quizás siempre solo sólo también tampoco
        todavía ya
    """),
    before_negator=words("aún casi probablemente quizá quizás tampoco todavía ya"),
    before_object=words("bien mal mucho poco"),
    others=words("ahora allí aquí ayer cerca hoy lejos mañana muy pronto tarde temprano"),
)

CLAUSES = Clauses(
    conjunction="y",
    adversatives=words("pero sino mas"),
    complementiser="que",
    whether="si",
    asking_verbs=words("comprobar decir dudar ignorar mirar preguntar saber ver"),
    infinitive_markers=words("a al con de en hasta para por sin tras"),
    complement_markers=words("a de en"),
    perfect_markers=frozenset(),
    subjunctive_conjunctions=phrases("""
        a condición de que, a fin de que, a menos que, a no ser que, a que, antes de que, antes que,
        como si, con el fin de que, con tal de que, con tal que, en caso de que, para que,
        salvo que, siempre y cuando, sin que
    """),
    subjunctive_governors=words("""
        aconsejar alegrar conseguir convenir dejar desear dudar encantar esperar evitar exigir
        gustar hacer impedir lamentar lograr mandar molestar necesitar negar odiar ordenar pedir
        permitir preferir prohibir proponer querer recomendar rogar sorprender sugerir temer
        bueno conveniente difícil esencial extraño fundamental importante imposible imprescindible
        justo lógico malo mejor necesario normal posible preciso probable raro triste urgente
    """),
    subjunctive_if_negated=words("creer imaginar opinar parecer pensar cierto evidente seguro"),
    future_after={"si": "present"}
    | dict.fromkeys(
        phrases("""
            cuando, después de que, en cuanto, hasta que, mientras, siempre que, tan pronto como,
            una vez que
        """),
        "subjunctive",
    ),
    relative_subject="que",
    relative_object="que",
    relative_oblique={"": "el que"},
    relative_adverbs=words("donde adonde cuando"),
    question_words={
        "PRON": words("qué quién quiénes cuál cuáles"),
        "ADV": words("adónde cómo cuándo cuánto dónde") | {"por qué"},
        "DET": words("qué cuál cuánto"),
        "ADJ": words("cuánto"),
    },
    inversion="after the verbs",
    negative_imperative="subjunctive",
    addressees=("tú", "ustedes"),
    opening_marks={"?": "¿", "!": "¡"},
    quotation_marks="«»",
    stop_inside_quotation=False,
)
