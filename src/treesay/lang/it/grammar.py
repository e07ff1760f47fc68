"""The tables of Italian grammar. `treesay.lang.romance.tables` says what each field means."""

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
        1  Sing  -     io    mi  mi   mi  me    mio
        2  Sing  -     tu    ti  ti   ti  te    tuo
        3  Sing  Masc  lui   lo  gli  si  lui   suo
        3  Sing  Fem   lei   la  le   si  lei   suo
        3  Sing  Masc  egli  lo  gli  si  lui   suo
        3  Sing  Fem   ella  la  le   si  lei   suo
        3  Sing  Masc  esso  lo  gli  si  esso  suo
        3  Sing  Fem   essa  la  le   si  essa  suo
        3  Sing  -     Lei   la  le   si  Lei   suo
        1  Plur  -     noi   ci  ci   ci  noi   nostro
        2  Plur  -     voi   vi  vi   vi  voi   vostro
        3  Plur  Masc  loro  li  gli  si  loro  loro
        3  Plur  Fem   loro  le  gli  si  loro  loro
        3  Plur  Masc  essi  li  gli  si  essi  loro
        3  Plur  Fem   esse  le  gli  si  esse  loro
    """),
    others={
        "Masc Sing": words("ciò nessuno niente nulla ognuno qualcosa qualcuno quello questo tutto"),
        "Fem Sing": words("nessuna ognuna qualcuna quella questa"),
        "Masc Plur": words("alcuni entrambi molti quelli questi tutti"),
        "Fem Plur": words("alcune entrambe molte quelle queste tutte"),
    },
    adverbial=words("ci ne"),
    clitic_order=["mi ti gli le:iobj", "vi", "ci", "si", "lo la li le", "ne"],
    stressed_reflexives=("se stesso", "se stessa", "se stessi", "se stesse"),
    reflexive_after=words("a contro da di in per su"),
    demonstratives=words("questo quello"),
    drops_subjects=True,
    after_preposition={"si": "sé"},
    adjective_link="di",
    polite=words("Lei lei"),
)

# Clipped and borrowed nouns, which are feminine whatever their ending.
_INVARIABLE = words("app auto bici chat dinamo foto gru moto radio tivù")
# The nouns that a lexicon has as invariable, or with a wrong plural.
_PLURALS = phrases("""
    ancora ancore, capoluogo capoluoghi, copricapo copricapi, dio dei,
    lettorato lettorati, piano piani, sabato sabati, studio studi
""")

NOUNS = Nouns(
    determiners=paradigms(
        """
        il la i le,  uno una dei delle,  del della dei delle,  questo,  quello quella quei quelle,
        mio mia miei mie,  tuo tua tuoi tue,  suo sua suoi sue,  nostro,  vostro,
        loro loro loro loro,  tutto,  altro,  molto,  poco poca pochi poche,  tanto,  troppo,
        certo,  quanto,  alcuno,  nessuno nessuna - -,  ciascuno ciascuna - -,  ogni ogni - -,
        qualche qualche - -,  quale quale quali quali,  tale tale tali tali,
        parecchio parecchia parecchi parecchie,  - - entrambi entrambe,  ognuno ognuna - -
        """,
        plurals="i e",
    ),
    definite="il",
    indefinite="uno",
    partitive="del",
    universal="tutto",
    both="entrambi",
    of="di",
    to="a",
    cardinals=words("""
        zero un uno una due tre quattro cinque sei sette otto nove dieci undici dodici tredici
        quattordici quindici sedici diciassette diciotto diciannove venti trenta quaranta cinquanta
        sessanta settanta ottanta novanta cento mille
    """),
    compound_cardinals="(?:due|tre|quattro|cinque|sei|sette|otto|nove|dieci|uno|tré|cento?|mille|mila"
    "|venti?|(?:tren|quaran|cinquan|sessan|settan|ottan|novan)ta?|(?:un|do|tre|quattor|quin|se)dici"
    "|dici(?:assette|otto|annove)){2,}",
    singular_cardinals=words("un uno una"),
    prenominal="(prim|second|terz|quart|quint|sest|settim|ottav|non|decim|.+esim"
    "|ultim|stess|prossim)o",
    quantifiers=words("alcuno ciascuno molto nessuno ogni parecchio poco qualche tanto troppo"),
    linking_words=words("a al alla con da dei del della delle di in per senza"),
    time_nouns=words("""
        anno autunno estate giorno inverno mattina mese notte pomeriggio primavera sera settimana
        stagione trimestre volta
    """),
    time_modifiers=words("""
        ogni precedente prossimo quello questo scorso seguente successivo tutto
    """),
    weekdays=words("lunedì martedì mercoledì giovedì venerdì sabato domenica"),
    amounts=words("molto parecchio poco quanto tanto troppo"),
    common_gender="""(?!(?:l|p|v|riv|conqu|interv|provv)ista$).*(?:ista|iatra|nauta)
        |(?:abit|cant|commerci|insegn|partecip|rappresent)ante|agente|atleta|cliente|collega
        |consulente|dirigente|docente|giudice|nipote|parente|paziente|pilota|presidente|testimone""",
    postnominal_below=0.6,
    plural_letters="ie",
    possessive_takes_article=True,
    bare_with_possessive=words("""
        cognata cognato cugina cugino figlia figlio fratello genero madre marito moglie nipote nonna
        nonno nuora padre sorella suocera suocero zia zio
    """),
    feminine_plurals=words("""
        braccio centinaio ciglio dito ginocchio grido labbro lenzuolo migliaio miglio osso paio
        sopracciglio uovo urlo
    """),
    usual_genders={"Fem": _INVARIABLE | words("capitale fine fronte"), "Masc": words("menu menù")},
    plurals={f"{noun} NOUN": plural for noun, plural in map(str.split, _PLURALS)}
    | {f"{noun} NOUN": noun for noun in (*_INVARIABLE, "menu", "menù")},
    no_partitive_after=words("da di in senza"),
    repeated_prepositions=words("a da di in su"),
)

NUMERALS = Numerals(
    of="di",
    day="giorno",
    year="anno",
    year_nouns=words("edizione esercizio stagione"),
    decimal_signs={",": "virgola"},
    ordinal_ending=lambda number: "º",
    ordinals={"diecesimo": "decimo", r"^un (?=\w+$)": ""},
    scales=r"\w+ili(?:on[ei]|ard[oi])|(?:centin|migli|p)ai[oa]|(?:dec|dozz|quindic|\w+nt)in[ae]",
    roughly="almeno|circa|fino a|meno di|oltre|più di|quasi|tra",
    benefactive="per",
    feminine_cardinals={r"\buno$": "una"},
    before_cardinals=words("altro primo prossimo scorso stesso ultimo"),
    feminine_ordinals={"o$": "a", "º": "ª"},
    plural_ordinals={"o$": "i", "a$": "e"},
    unit_genders=dict.fromkeys(words("chilocaloria iarda libbra millimole pinta"), "Fem")
    | dict.fromkeys(words("chilowattora per"), "Masc"),
    share_article="always",
    adjective_measure="after",
    before_years=phrases("a, da, di, dopo, entro, fino a, in, prima di"),
    date_articles=words("day"),
    feminine_weekdays=[6],
    first_of_month="º",
    not_on=words("il in"),
)

COMPARISON = Comparison(
    more="più",
    than="di",
    than_otherwise="che",
    degree_words={"più": "", "meno": "", "così": "come", "tanto": "quanto"},
    irregular={"buono": "migliore", "cattivo": "peggiore", "bene": "meglio", "male": "peggio"}
    | {"molto": "più", "poco": "meno", "maggiore": "maggiore", "minore": "minore"},
)

VERBS = Verbs(
    infinitive="re",
    perfect="avere",
    perfect_be="essere",
    passive="essere",
    progressive="stare",
    periphrases=phrases("stare per"),
    imperfective=words("bisognare solere"),
    progressive_passive="venire",
    gerund={"VerbForm": "Ger"},
    imperatives={
        "andare 2 Sing": "vai",
        "dare 2 Sing": "dai",
        "dire 2 Sing": "di'",
        "essere 2 Sing": "sii",
        "fare 2 Sing": "fai",
        "stare 2 Sing": "stai",
    },
    compound_past=True,
    auxiliaries_agree=True,
    agreeing_objects="third-person clitics",
    # Verbs of motion to a goal, of change of state, of being and of happening.
    spending=words("passare trascorrere vivere"),
    always_with_be=words("""
        andare arrivare bastare cadere calare costare dimagrire diventare durare essere ingrassare
        mancare morire nascere partire restare rimanere sembrare stare tornare uscire venire
    """),
    with_be=words("""
        accadere accorrere affiorare affogare affondare ammuffire andare annegare apparire
        appartenere appassire approdare arretrare arrivare arrossire arrugginire ascendere atterrare
        aumentare avanzare avvenire bastare bisognare bruciare cadere calare cambiare capitare
        cascare cessare cominciare comparire consistere continuare convenire costare crepare
        crescere crollare decadere decedere decollare decrescere degenerare deperire derivare
        dilagare dimagrire diminuire dipendere discendere dispiacere divenire diventare durare
        emergere emigrare entrare esistere esplodere essere evadere evaporare fallire finire fiorire
        franare fuggire fuoriuscire germogliare ghiacciare giungere guarire immigrare impallidire
        impazzire importare incominciare incorrere ingrassare iniziare insorgere intercorrere
        intervenire invecchiare mancare marcire maturare migliorare morire nascere naufragare
        occorrere parere partire passare peggiorare penetrare perire pervenire piacere piombare
        precipitare prevalere provenire raddoppiare restare riapparire ricadere ricominciare
        ricomparire ricorrere rientrare rimanere rinascere rincarare rincasare ringiovanire
        ripartire risalire risorgere risultare ritornare riuscire salire salpare sbarcare sbocciare
        scadere scappare scattare scaturire scendere scivolare scomparire scoppiare scorrere
        sembrare sfuggire slittare sopraggiungere sopravvivere sorgere sparire spettare sprofondare
        spuntare stare subentrare succedere svanire svenire terminare tornare tramontare trascorrere
        triplicare uscire valere variare venire
    """),
    aspectual=words(
        "cessare cominciare continuare finire incominciare iniziare ricominciare terminare"
    ),
    causatives=words("fare lasciare"),
    copulas=words("essere"),
    linking=words("""
        apparire divenire diventare parere rendere restare rimanere risultare sembrare sentirsi
    """),
    impersonal=phrases("""
        bisognare, diluviare, grandinare, nevicare, piovere, piovigginare, tuonare, essere tardi,
        essere presto, fare caldo, fare freddo, fare buio
    """),
    presentative=words("esserci volerci"),
    dative=words("""
        appartenere assomigliare bastare convenire dispiacere giovare mentire nuocere obbedire
        piacere resistere somigliare sorridere sopravvivere telefonare ubbidire
    """),
    talking=words("credere mancare parlare rispondere scrivere"),
    subject_control=words("assicurare confessare garantire giurare minacciare promettere"),
    addressing=words("""
        annunciare assicurare chiedere comunicare confermare consegnare consigliare dare dire
        domandare giurare impedire indicare insegnare inviare mandare mostrare offrire ordinare
        permettere prestare proibire promettere proporre raccomandare raccontare regalare restituire
        ricordare ripetere spedire spiegare suggerire vendere vietare
    """),
)

NEGATION = Negation(
    before="non",
    nor="né",
    words=words("affatto mai mica neanche nemmeno neppure nessuno nessuna niente nulla più senza"),
    only_if_negated=words("più"),
    corrective=words("bensì"),
    affirmatives=changes("""
        affatto >, mai >, mica >, neanche > anche, nemmeno > anche, neppure > anche,
        nessuno > qualcuno, nessuna > qualcuna, niente > qualcosa, nulla > qualcosa, più > ancora
    """),
    companions=changes("ancora > già, per niente >, per nulla >"),
    negatives=changes("già > ancora, qualcosa > niente, qualcuno > nessuno, ancora > più"),
    still=words("ancora"),
    increases=words("meglio meno migliore migliori peggio peggiore peggiori più"),
)

ADVERBS = Adverbs(
    preverbal=words("forse probabilmente purtroppo"),
    before_negator=words("forse probabilmente purtroppo"),
    medial=words("affatto anche ancora appena già mai mica neanche nemmeno neppure più sempre"),
    before_object=words("bene male molto poco spesso subito troppo"),
    others=words("adesso domani ieri insieme là lì oggi presto qua qui tardi"),
)

CLAUSES = Clauses(
    conjunction="e",
    adversatives=words("ma però"),
    complementiser="che",
    whether="se",
    asking_verbs=words("chiedere controllare dire domandare sapere vedere verificare"),
    infinitive_markers=words("a da di dopo per senza"),
    complement_markers=words("a di"),
    perfect_markers=words("dopo"),
    subjunctive_conjunctions=phrases("""
        a condizione che, a meno che, a patto che, affinché, ammesso che, benché, come se,
        in modo che, malgrado, malgrado che, nel caso che, nel caso in cui, nonostante,
        nonostante che, per quanto, prima che, purché, qualora, quantunque, sebbene, seppure,
        senza che, supposto che
    """),
    subjunctive_governors=words("""
        aspettare aspettarsi augurarsi bastare bisognare chiedere credere desiderare dispiacere
        dubitare esigere evitare immaginare impedire lasciare occorrere ordinare parere pensare
        permettere preferire pretendere proporre ritenere sembrare sperare suggerire supporre
        temere volere
        bene contento difficile essenziale facile felice giusto importante impossibile meglio
        naturale necessario normale possibile probabile raro strano urgente utile
    """),
    subjunctive_if_negated=words("""
        credere immaginare parere pensare ritenere sembrare sperare supporre temere
        certo sicuro vero
    """),
    relative_subject="che",
    relative_object="che",
    relative_oblique={"": "cui"},
    relative_adverbs=words("dove quando"),
    question_words={
        "PRON": words("chi che quale") | {"che cosa", "cosa"},
        "ADV": words("come dove perché quando quanto"),
        "DET": words("che quale quanto"),
        "ADJ": words("quale quanto"),
    },
    inversion="at the end",
    without_inversion=words("perché"),
    negative_imperative="infinitive",
    addressees=("tu", "voi"),
    quotation_marks="«»",
    stop_inside_quotation=False,
)
