"""The tables of Portuguese grammar, as it is written in Brazil.

`treesay.lang.romance.tables` says what each field means.
"""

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
        1  Sing  -     eu     me   me    me   mim    meu
        2  Sing  -     tu     te   te    te   ti     teu
        3  Sing  Masc  ele    o    lhe   se   ele    seu
        3  Sing  Fem   ela    a    lhe   se   ela    seu
        3  Sing  -     você   -    lhe   se   você   seu
        1  Plur  -     nós    nos  nos   nos  nós    nosso
        2  Plur  -     vós    vos  vos   vos  vós    vosso
        3  Plur  Masc  eles   os   lhes  se   eles   seu
        3  Plur  Fem   elas   as   lhes  se   elas   seu
        3  Plur  -     vocês  -    lhes  se   vocês  seu
    """),
    others={
        "Masc Sing": words("algo alguém aquilo isso isto nada nenhum ninguém tudo") | {"a gente"},
        "Fem Sing": words("alguma aquela essa esta nenhuma"),
        "Masc Plur": words("alguns ambos aqueles esses estes muitos quais todos vários"),
        "Fem Plur": words("algumas ambas aquelas essas estas muitas todas várias"),
    },
    adverbial=frozenset(),
    clitic_order=["se", "me te nos vos lhe lhes", "o a os as"],
    polite=words("você vocês"),
    with_subject_form=words("como exceto menos salvo segundo"),
    stressed_reflexives=("si mesmo", "si mesma", "si mesmos", "si mesmas"),
    reflexive_after=words("a contra de em para por sobre"),
    demonstratives=words("este esse aquele"),
    after_preposition={"o que": "que", "se": "si"},
)

NOUNS = Nouns(
    determiners=paradigms("""
        o a os as,  um uma uns umas,
        este esta estes estas,  esse essa esses essas,  aquele aquela aqueles aquelas,
        meu minha meus minhas,  teu tua teus tuas,  seu sua seus suas,  nosso,  vosso,
        todo,  outro,  muito,  pouco,  tanto,  certo,  quanto,
        algum alguma alguns algumas,  nenhum nenhuma nenhuns nenhumas,  cada cada - -,
        qualquer qualquer quaisquer quaisquer,  qual qual quais quais,  tal tal tais tais,
        - - vários várias,  - - ambos ambas,  - - dois duas,
        - - duzentos duzentas,  - - trezentos trezentas,  - - quatrocentos quatrocentas,
        - - quinhentos quinhentas,  - - seiscentos seiscentas,  - - setecentos setecentas,
        - - oitocentos oitocentas,  - - novecentos novecentas
    """),
    definite="o",
    indefinite="um",
    partitive=None,
    universal="todo",
    of="de",
    to="a",
    cardinals=words("""
        zero um uma dois duas três quatro cinco seis sete oito nove dez onze doze treze catorze
        quatorze quinze dezesseis dezessete dezoito dezenove vinte trinta quarenta cinquenta
        sessenta setenta oitenta noventa cem cento duzentos trezentos quatrocentos quinhentos
        seiscentos setecentos oitocentos novecentos mil
    """),
    singular_cardinals=words("zero um uma"),
    prenominal="(primeir|segund|terceir|quart|quint|sext|sétim|oitav|non|.*é[cs]im"
    "|últim|mesm|própri|próxim|únic)o",
    quantifiers=words("algum ambos cada muito nenhum pouco tanto vários"),
    linking_words=words("a à ao com da das de do dos em para por sem"),
    time_nouns=words("""
        ano dia inverno manhã mês noite outono primavera semana tarde temporada trimestre verão vez
    """),
    time_modifiers=words("anterior cada esse este passado próximo seguinte todo"),
    weekdays=words("""
        segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado domingo
    """),
    amounts=words("muito pouco quanto tanto"),
    common_gender="""(?!(?:l|p|v|cr|rev|conqu|entrev)ista$).*(?:ista|iatra|nauta)
        |(?:comerci|estud|habit|particip|represent|visit)ante|adolescente|agente|atleta|chefe
        |cliente|colega|docente|gerente|jovem|líder|modelo|paciente|presidente""",
    postnominal_below=0.9,
    possessive_takes_article=True,
    late_possessives={lemma: lemma for lemma in ("meu", "teu", "seu", "nosso", "vosso")},
    usual_genders={"Fem": words("ala caixa capital")},
    plural_only=words("óculos"),
    plurals={"embaixador NOUN": "embaixadores", "imoral NOUN": "imorais"},
    invariable_adjectives=words(
        "cinza creme gelo laranja limão rosa salmão turquesa vinho violeta"
    ),
    repeated_prepositions=words("a de em por"),
)

NUMERALS = Numerals(
    of="de",
    on="em",
    day="dia",
    year="ano",
    year_nouns=words("edição exercício temporada"),
    decimal_signs={",": "vírgula"},
    ordinal_ending=lambda number: "º",
    ordinals={"(quadri|septi|octi)gent": r"\1ngent"},
    scales=r"\w+il[hi](?:ão|ões|ar|ares)|(?:cent|dez)enas?|dúzias?|par",
    roughly="aproximadamente|até|cerca de|entre|mais de|menos de|pelo menos|quase|umas|uns",
    feminine_cardinals={r"\bum\b": "uma", r"\bdois\b": "duas", r"entos\b": "entas"},
    before_cardinals=words("outro próximo último"),
    feminine_ordinals={r"o\b": "a", "º": "ª"},
    plural_ordinals={r"(?<=[oaºª])\b": "s"},
    unit_genders={"grama": "Masc", "por": "Masc"},
    adjective_measure="after de",
    dimensions={"alto": "altura", "espesso": "espessura", "largo": "largura", "velho": ""}
    | dict.fromkeys(["comprido", "longo"], "comprimento")
    | dict.fromkeys(["fundo", "profundo"], "profundidade"),
    have="ter",
    has_bare_predicate=True,
    date_articles=words("weekday"),
    feminine_weekdays=range(5),
)

COMPARISON = Comparison(
    more="mais",
    than="do que",
    than_otherwise="do que",
    degree_words={"mais": "", "menos": "", "tão": "quanto", "tanto": "quanto"},
    irregular={"bom": "melhor", "mau": "pior", "ruim": "pior", "grande": "maior"}
    | {"pequeno": "menor", "bem": "melhor", "mal": "pior", "muito": "mais", "pouco": "menos"},
)

VERBS = Verbs(
    infinitive="ar|er|ir|or|ôr",
    perfect="ter",
    passive="ser",
    progressive="estar",
    future="ir",
    prospective="ir",
    periphrases=phrases("costumar, estar a, ir, vir"),
    gerund={"VerbForm": "Ger"},
    personal_infinitive=True,
    copulas=words("ser estar"),
    linking=words("continuar ficar manter-se parecer permanecer sentir-se tornar-se"),
    impersonal=phrases("""
        amanhecer, anoitecer, chover, chuviscar, garoar, gear, haver, nevar, trovejar, ventar,
        fazer calor, fazer frio, fazer sol, ser cedo, ser tarde
    """),
    dative=words("agradar convir desagradar desobedecer obedecer pertencer resistir sobreviver"),
    talking=words("falar responder telefonar"),
    subject_control=words("ameaçar assegurar confessar garantir jurar prometer"),
    addressing=words("""
        anunciar comunicar confessar confirmar contar dar devolver dizer emprestar entregar enviar
        escrever explicar garantir jurar mostrar oferecer ordenar pedir perguntar permitir prometer
        propor recomendar repetir sugerir trazer vender
    """),
)

SHORT_PARTICIPLES = dict(
    map(
        str.split,
        phrases("""
            aceitar aceito, acender aceso, benzer bento, eleger eleito, entregar entregue,
            enxugar enxuto, expressar expresso, exprimir expresso, expulsar expulso,
            extinguir extinto, fritar frito, ganhar ganho, gastar gasto, imprimir impresso,
            isentar isento, limpar limpo, matar morto, morrer morto, pagar pago, pegar pego,
            prender preso, reeleger reeleito, salvar salvo, soltar solto, submergir submerso,
            suspender suspenso
        """),
    )
)
ALWAYS_SHORT = words("gastar pagar")

# The stems whose last vowel is in hiatus, as they are written when it has the stress: *reúno*.
HIATUS_STEMS = {
    stem.translate(str.maketrans("íú", "iu")): stem
    for stem in words("""
        abaúl ajuíz amiúd arcaíz arruín ateíz coíb desenraíz embaúl enraíz enviúv esmiúç
        europeíz faísc hebraíz judaíz proíb reún saúd
    """)
}

NEGATION = Negation(
    before="não",
    words=words("jamais nada nenhum nenhuma ninguém nunca sem"),
    nor="nem",
    corrective=words("senão"),
    affirmatives=changes("""
        jamais >, nada > algo, nenhum > algum, nenhuma > alguma, ninguém > alguém, nunca >
    """),
    companions=changes("ainda > já, já > ainda, mais >, sequer >"),
    negatives=changes("""
        algo > nada, alguém > ninguém, alguma coisa > nada, algum > nenhum, alguma > nenhuma,
        já > ainda, ainda > já
    """),
    still=words("ainda"),
    increases=words("assim maior maiores mais melhor melhores menor menores menos pior piores"),
)

# In Portugal, a subject with one of these words has a clitic before its verb: *todos me viram*.
ATTRACTORS = NEGATION.words | words("""
    alguém algo ambos apenas até mesmo pouco poucos qualquer só também todas todo todos tudo
""")

ADVERBS = Adverbs(
    preverbal=words("ainda já jamais nunca provavelmente quase sempre só também"),
    before_negator=words("ainda já provavelmente quase só também"),
    before_object=words("bem mal muito pouco"),
    others=words("agora ali amanhã aqui cedo hoje lá longe ontem perto talvez tarde"),
)

CLAUSES = Clauses(
    conjunction="e",
    adversatives=words("mas porém"),
    complementiser="que",
    whether="se",
    asking_verbs=words("dizer perguntar saber ver verificar"),
    infinitive_markers=words("a ao após até de em para por sem"),
    complement_markers=words("a de em"),
    perfect_markers=frozenset(),
    subjunctive_conjunctions=phrases("""
        a fim de que, a menos que, a não ser que, ainda que, antes que, até que, caso, como se,
        conquanto, contanto que, embora, mesmo que, nem que, para que, por mais que, se bem que,
        sem que
    """),
    subjunctive_governors=words("""
        aconselhar convir deixar desejar duvidar esperar evitar exigir impedir lamentar mandar negar
        ordenar pedir permitir precisar preferir proibir propor querer recear recomendar sugerir
        temer
        bom difícil essencial estranho fundamental importante impossível justo melhor natural
        necessário normal possível preciso provável raro triste urgente
    """),
    subjunctive_if_negated=words("achar acreditar crer imaginar parecer pensar certo verdade"),
    future_after=dict.fromkeys(
        phrases("assim que, depois que, enquanto, logo que, quando, se, sempre que"),
        "future subjunctive",
    ),
    relative_subject="que",
    relative_object="que",
    relative_oblique={"": "o qual", **dict.fromkeys(["a", "com", "de", "em"], "que")},
    relative_adverbs=words("onde aonde quando"),
    question_words={
        "PRON": words("que quem qual quais") | {"o que"},
        "ADV": words("aonde como onde quando quanto") | {"por que"},
        "DET": words("que qual quanto"),
        "ADJ": words("qual quanto"),
    },
    what_words=words("que"),
    what=dict.fromkeys(["subject", "object", "embedded subject", "embedded object"], "o que"),
    inversion="with a copula",
    without_inversion=frozenset(["por que"]),
    negative_imperative="subjunctive",
    addressees=("você", "vocês"),
    quotation_marks="“”",
)
