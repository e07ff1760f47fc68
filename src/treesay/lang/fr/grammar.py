"""The tables of French grammar. `treesay.lang.romance.tables` says what each field means."""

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
        1  Sing  -     je     me    me    me    moi    mon
        2  Sing  -     tu     te    te    te    toi    ton
        3  Sing  Masc  il     le    lui   se    lui    son
        3  Sing  Fem   elle   la    lui   se    elle   son
        3  Sing  -     on     vous  vous  se    soi    son
        1  Plur  -     nous   nous  nous  nous  nous   notre
        2  Plur  -     vous   vous  vous  vous  vous   votre
        3  Plur  Masc  ils    les   leur  se    eux    leur
        3  Plur  Fem   elles  les   leur  se    elles  leur
    """),
    others={
        "Masc Sing": words("ce ceci cela ça celui celui-ci celui-là chacun quelqu'un rien tout")
        | {"quelque chose", "tout le monde"},
        "Fem Sing": words("celle celle-ci celle-là chacune"),
        "Masc Plur": words("ceux ceux-ci ceux-là certains plusieurs quelques-uns tous"),
        "Fem Plur": words("celles celles-ci celles-là certaines quelques-unes toutes"),
    },
    adverbial=words("y en"),
    clitic_order=["me te se nous vous", "le la les", "lui leur", "y", "en"],
    enclitic_order=["le la les", "me te nous vous lui leur", "y", "en"],
    adjective_link="de",
    only_subjects=words("je tu il ils on"),
    stressed_alone=True,
    like_predicate=words("ce"),
    stressed_reflexives=("lui-même", "elle-même", "eux-mêmes", "elles-mêmes"),
    reflexive_after=words("à contre de en envers par pour sur"),
    elided_before="[aeiouâéèêîôh]",
    demonstratives=words("ce"),
    after_preposition={"que": "quoi", "ce": "cela", "se": "soi"},
)

NOUNS = Nouns(
    determiners=paradigms("""
        le la les les,  un une des des,  du de_la des des,  ce cette ces ces,
        mon ma mes mes,  ton ta tes tes,  son sa ses ses,
        notre notre nos nos,  votre votre vos vos,  leur leur leurs leurs,
        quel quelle quels quelles,  tout toute tous toutes,  tel telle tels telles,
        aucun aucune aucuns aucunes,  nul nulle nuls nulles,  chaque chaque - -,
        certain certaine certains certaines,  quelque quelque quelques quelques,
        - - plusieurs plusieurs,  lequel laquelle lesquels lesquelles,  chacun chacune - -,
        - - quelques-uns quelques-unes
    """),
    definite="le",
    indefinite="un",
    partitive="du",
    universal="tout",
    of="de",
    to="à",
    cardinals=words("""
        zéro un une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze
        seize vingt vingts trente quarante cinquante soixante cent cents mille
    """),
    adjectival_cardinals=words("neuf"),
    singular_cardinals=words("zéro un une"),
    prenominal=r"premier|second|.+ième|\d+(er|re|e|ème)",
    quantifiers=words("aucun plusieurs quelque chaque"),
    linking_words=words("à au aux de des du en par pour sans sur"),
    time_nouns=words("""
        an année après-midi automne été fois hiver jour journée matin mois nuit printemps saison
        semaine soir soirée trimestre week-end
    """),
    time_modifiers=words("ce chaque dernier précédent prochain suivant tout"),
    weekdays=words("lundi mardi mercredi jeudi vendredi samedi dimanche"),
    postnominal_below=0.4,
    amounts=words("beaucoup combien peu trop"),
    common_gender="""(?!(?:l|p)iste$|(?:cata|dia|mono|épi|pro)logue$).*(?:iste|logue|iatre|naute)
        |architecte|athlète|bénévole|camarade|capitaine|cinéaste|collègue|comptable|élève|enfant
        |fonctionnaire|guide|interprète|juge|libraire|locataire|maire|ministre|partenaire
        |philosophe|photographe|pilote|propriétaire|responsable|scientifique|secrétaire|stagiaire""",
    transparent=words("beaucoup combien peu plupart trop"),
    plural_from_two=True,
    no_partitive_after=words("de sans"),
    repeated_prepositions=words("à de en"),
    usual_genders={
        "Fem": words(
            "auto boum crêpe critique gêne mode moule mousse pendule physique poêle pub réclame"
        ),
        "Masc": words("truand"),
    },
    plurals={
        "corail NOUN": "coraux",
        "ré NOUN": "ré",
        **{
            f"{noun} NOUN": f"{noun}s"
            for noun in words(
                "flash lunch match ranch sandwich baby ferry whisky laboratoire mort paysanne"
            )
        },
    },
    invariable_adjectives=words("""
        abricot acajou ambre anthracite ardoise argent aubergine azur brique bronze café caramel
        cerise chocolat citron corail crème cuivre ébène émeraude framboise indigo ivoire kaki
        lavande marine marron moutarde noisette ocre olive or orange paille pastel pistache prune
        sable saumon taupe turquoise
    """),
    feminine_names="(?:a|[éi]e|[ai]ne|nne|ette|elle|ise|ence|ice)$",
    light_adverbs=words("assez aussi bien moins plus si très trop"),
)

NUMERALS = Numerals(
    of="de",
    year="an",
    year_nouns=words("année édition exercice saison"),
    decimal_signs={",": "virgule"},
    ordinal_ending=lambda number: "er" if number == 1 else "e",
    cardinals={
        r"cents (?![mb]illi|trilli)": "cent ",
        r"(^|illi(?:on|ard)s? )(un \w+illi(?:on|ard))s": r"\1\2",
        r"quatre-vingt$": "quatre-vingts",
    },
    ordinals={r"(?<=vingt)sième|(?<=cent)sième|(?<=illion)sième": "ième", r"^un (?=\w+$)": ""},
    scales=r"\w+illi(?:on|ard|er)s?|(?:di[xz]|douz|quinz|\w+t)aines?|paires?",
    roughly="à peu près|au moins|des|entre|environ|jusqu'à|moins de|plus de|près de|presque"
    "|quelques",
    benefactive="pour",
    feminine_cardinals={r"\bun$": "une"},
    feminine_ordinals={"^premier$": "première", "^1er$": "1re"},
    plural_ordinals={"$": "s"},
    unit_genders=dict.fromkeys(words("acre livre millimole mole"), "Fem")
    | dict.fromkeys(words("pour tour"), "Masc"),
    adjective_measure="after de",
    comparative_measure="after de",
    date_articles=words("day weekday"),
    first_of_month="er",
    not_on=words("le en"),
)

COMPARISON = Comparison(
    more="plus",
    than="que",
    than_otherwise="que",
    degree_words=dict.fromkeys(["plus", "moins", "aussi", "autant", "si"], "que"),
    irregular={
        "bon": "meilleur",
        "bien": "mieux",
        "beaucoup": "plus",
        "peu": "moins",
        "pire": "pire",
    },
    repeats_article=True,
)

VERBS = Verbs(
    infinitive="er|ir|ïr|re",
    perfect="avoir",
    perfect_be="être",
    passive="être",
    progressive="être en train de",
    gerund={"Tense": "Pres", "VerbForm": "Part"},
    compound_past=True,
    prospective="aller",
    periphrases=phrases("aller, être sur le point de, venir de"),
    agreeing_objects="all that precede",
    enclitic_to_non_finite=False,
    with_be=words("""
        advenir aller apparaître apparaitre arriver décéder demeurer descendre devenir échoir éclore
        entrer intervenir monter mourir naître naitre partir parvenir passer provenir réapparaître
        redescendre redevenir remonter renaître rentrer repartir repasser ressortir rester retomber
        retourner revenir sortir survenir tomber venir
    """),
    always_with_be=words("""
        advenir aller arriver décéder demeurer devenir intervenir mourir naître partir parvenir
        redevenir repartir rester revenir survenir tomber venir
    """),
    spending=words("passer"),
    subject_control=words("affirmer assurer avouer déclarer garantir jurer menacer promettre"),
    causatives=words("faire"),
    copulas=words("être"),
    linking=phrases("""
        apparaître, demeurer, devenir, paraître, redevenir, rendre, rester, sembler, tomber,
        s'annoncer, s'avérer, se montrer, se révéler, se sentir
    """),
    impersonal=phrases("""
        bruiner, falloir, geler, grêler, neiger, pleuvoir, s'agir, tonner, venter, y avoir,
        faire beau, faire chaud, faire froid, faire jour, faire mauvais, faire nuit
    """),
    dative=words("""
        appartenir complaire convenir déplaire désobéir incomber mentir nuire obéir
        plaire résister ressembler sourire succéder suffire survivre téléphoner
    """),
    talking=words("parler répondre"),
    addressing=words("""
        accorder adresser affirmer annoncer apporter apprendre assurer avouer commander communiquer
        confier confirmer conseiller crier déclarer demander dire donner écrire emprunter enseigner
        envoyer expliquer garantir indiquer interdire jurer livrer montrer offrir ordonner
        pardonner permettre prêter promettre proposer prouver raconter rappeler recommander
        remettre rendre répéter répondre reprocher révéler signaler souhaiter suggérer transmettre
        vendre
    """),
)

NEGATION = Negation(
    before="ne",
    nor="ni",
    after="pas",
    words=words("aucun aucunement guère jamais nul nullement personne plus point rien sans")
    | {"nulle part"},
    only_if_negated=words("plus"),
    article="de",
    emphatic=words("seul seule peu"),
    affirmatives=changes("""
        aucun > un, aucune > une, aucunement >, guère >, jamais >, nul > quelqu'un, nullement >,
        nulle part > quelque part, personne > quelqu'un, plus > encore, point >,
        rien > quelque chose
    """),
    companions=changes("du tout >, encore > déjà, non plus > aussi"),
    negatives=changes("""
        aussi > non plus, déjà > encore, quelque chose > rien, quelqu'un > personne, encore > plus
    """),
    still=words("encore"),
    increases=words("davantage meilleur meilleure meilleures meilleurs mieux moins pire plus"),
    spoken=words("aucun aucune jamais personne rien"),
)

ADVERBS = Adverbs(
    before_negator=words("""
        apparemment certainement cependant donc effectivement évidemment finalement généralement
        heureusement malheureusement même normalement parfois peut-être pourtant probablement
        sûrement toutefois
    """),
    medial=words("""
        aussi bientôt déjà encore enfin guère jamais plus point presque rarement souvent
        toujours vraiment également
    """),
    before_main_verb=words("assez beaucoup bien mal mieux peu rien tant tellement tout trop vite"),
    others=words("aujourd'hui demain dehors ensemble hier ici là là-bas maintenant tard tôt très"),
)

CLAUSES = Clauses(
    conjunction="et",
    adversatives=words("mais car donc puis"),
    complementiser="que",
    whether="si",
    asking_verbs=words("chercher demander dire ignorer regarder savoir vérifier voir"),
    infinitive_markers=words("à de par pour sans après"),
    complement_markers=words("à de"),
    perfect_markers=words("après"),
    gerund_marker="en",
    subjunctive_conjunctions=phrases("""
        à condition que, à moins que, à supposer que, afin que, avant que, bien que, de crainte que,
        de façon que, de façon à ce que, de manière que, de manière à ce que, de peur que,
        de sorte que, en admettant que, en attendant que, en supposant que, encore que,
        jusqu'à ce que, malgré que, non que, pour peu que, pour que, pourvu que, quoique, sans que,
        à ce que
    """),
    subjunctive_governors=words("""
        accepter adorer aimer apprécier attendre conseiller craindre demander désirer détester
        douter empêcher éviter exiger falloir interdire ordonner permettre préférer proposer
        recommander redouter refuser regretter souhaiter suffire suggérer tolérer vouloir
        bon content désolé dommage essentiel étonnant étonné étrange fier heureux important
        impossible indispensable naturel nécessaire normal possible préférable rare ravi
        souhaitable surpris temps triste urgent utile
    """)
    | {"s'étonner", "se réjouir"},
    subjunctive_if_negated=words("croire imaginer penser trouver certain évident sûr vrai"),
    imperfect_subjunctive=False,
    future_after={"si": "present"},
    relative_subject="qui",
    relative_object="que",
    relative_oblique={"de": "dont", "": "lequel"},
    relative_adverbs=words("dont où"),
    question_words={
        "PRON": words("qui que quoi lequel"),
        "ADV": words("combien comment où pourquoi quand"),
        "DET": words("quel combien"),
        "ADJ": words("quel"),
    },
    what_words=words("que quoi"),
    what={
        "subject": "que est-ce qui",
        "object": "que",
        "embedded subject": "ce qui",
        "embedded object": "ce que",
    },
    inversion="clitic",
    without_inversion=words("pourquoi qui"),
    never_inverted=words("je ça"),
    question_marker="est-ce que",
    repeated_conjunctions="quand|comme|.*que",
    needs_subject=True,
    addressees=("tu", "vous"),
    quotation_marks="«»",
)
