"""Classes of German verbs: by their auxiliary in the perfect, and by the cases that they govern."""

from treesay.lang.germanic.tables import Verbs, rows, words

_MOTION = words("""bleiben bummeln dringen eilen fahren fallen fliegen fliehen fließen flüchten
    gehen gleiten hüpfen joggen klettern kommen krabbeln kriechen laufen marschieren paddeln pilgern
    radeln rasen reisen reiten rennen rinnen rollen rudern rutschen sausen schleichen schlendern
    schlüpfen schreiten schweben schwimmen segeln sickern sinken spazieren springen sprinten steigen
    sterben stolpern strömen stürmen stürzen tauchen wachsen wandern waten weichen""")
_CHANGE_OF_STATE = words("""abbiegen abbrennen abhauen abklingen abmagern abstürzen anschwellen
    aufblühen aufbrechen aufprallen aufstehen auftauen auftreten aufwachen ausarten ausbrechen
    ausrasten ausscheiden ausziehen begegnen beitreten bersten durchbrennen durchdrehen einbiegen
    einbrechen einfrieren einkehren einnicken einschlafen eintreffen eintreten einziehen emigrieren
    entfallen entfliehen entgehen entgleisen entkommen entlaufen entschlafen entspringen entstehen
    entweichen entwischen erblinden erfolgen erfrieren erkalten erkranken erliegen erlöschen ermüden
    erröten erscheinen erstarren ersticken ertrinken erwachen erwachsen eskalieren expandieren
    explodieren folgen gedeihen gefrieren gelangen gelingen genesen geraten gerinnen geschehen
    glücken heimkehren hineingeraten kentern kippen kollidieren landen missglücken misslingen münden
    nachfolgen passieren platzen reifen reißen rosten scheitern schmelzen schrumpfen schwinden sein
    starten stranden übersiedeln umkehren umkippen umziehen veralten verarmen verblassen verbleiben
    verblühen verbluten verbrennen verdampfen verderben verdunsten verdursten verfahren verfallen
    verfaulen vergehen verhungern verlaufen verreisen verrosten verschimmeln verschwinden versinken
    versterben verstreichen verstummen vertrocknen verunglücken verwelken verzweifeln vorrücken
    wegziehen welken werden widerfahren wiederkehren zerbrechen zerfallen zerplatzen zerreißen
    zurückkehren zurücktreten zusammenbrechen zusammenstoßen zustoßen""")

_DATIVE = words("""abraten ähneln angehören antworten applaudieren assistieren auffallen aushelfen
    ausweichen begegnen behagen beipflichten beistehen beitreten beiwohnen bevorstehen danken dienen
    drohen einfallen einleuchten entfliehen entgegenkommen entgehen entkommen entsprechen erliegen
    fehlen fernbleiben folgen gefallen gehorchen gehören gelingen genügen geschehen gleichen glücken
    gratulieren guttun helfen imponieren kondolieren lauschen leichtfallen leidtun missfallen
    misslingen misstrauen nachgeben nachgehen nachkommen nachlaufen nützen passen passieren raten
    schaden schmecken schmeicheln schwerfallen trauen trotzen unterliegen vergeben vertrauen
    verzeihen vorangehen vorbeugen wehtun weichen weiterhelfen widerfahren widersprechen widerstehen
    winken zuhören zulächeln zuschauen zusehen zustehen zustimmen zustoßen zuvorkommen zuwinken""")

VERBS = Verbs(
    be="sein",
    have="haben",
    future="werden",
    passive="werden",
    passive_participle="worden",
    modals={
        **{modal: (modal, {}) for modal in words("dürfen können mögen müssen sollen wollen")},
        **{
            word: (lemma, {"Mood": "Sub", "Tense": "Past"})
            for word, lemma in {
                "dürften": "dürfen",
                "könnten": "können",
                "möchten": "mögen",
                "müssten": "müssen",
                "sollten": "sollen",
                "würden": "werden",
            }.items()
        },
    },
    has_plural_imperative=True,
    progressive="gerade",
    perfect_with_be=_CHANGE_OF_STATE,
    roots_with_be=_MOTION,
    always_with_be=words("durchgehen eingehen gehen laufen loswerden"),
    with_be_if_directed=words("biegen stoßen tanzen treten ziehen"),
    linking=words("bleiben heißen scheinen sein werden"),
    positional=words("arbeiten bleiben hängen leben liegen sein sitzen stehen wohnen befinden"),
    bare_infinitive=words("bleiben fahren gehen helfen hören kommen lassen lernen sehen"),
    raising=words("bleiben brauchen haben pflegen scheinen sein"),
    subject_control=words("drohen geloben schwören versichern versprechen zusagen"),
    dative=_DATIVE,
    genitive=words("bedürfen gedenken"),
    two_accusatives=words("abfragen fragen kosten lehren nennen taufen"),
    addressing=words("""absagen befehlen berichten erzählen gehen glauben kündigen liegen mailen
        mitteilen reichen sagen schreiben schwören stehen zusagen"""),
    allotting=words("einräumen geben gewähren gönnen kosten lassen nehmen schenken widmen"),
    showing=words("""anbieten beibringen bestätigen beweisen empfehlen erklären erlauben ermöglichen
        gestatten gestehen melden verbieten verraten versichern versprechen vorschlagen vorwerfen
        wünschen zeigen"""),
    dative_reflexive=words("""aneignen anmaßen ausdenken denken einbilden erlauben gönnen leisten
        merken überlegen vornehmen wehtun wünschen zutrauen"""),
    reflexive_with_dative=words("""anpassen anschließen anvertrauen aussetzen entziehen ergeben
        fügen hingeben nähern stellen unterwerfen unterziehen widersetzen widmen zuwenden"""),
    reflexive_with_genitive=words("bedienen bemächtigen enthalten entledigen erfreuen rühmen"),
)

_GOALS = """bringen einladen eintreten einsteigen einziehen fallen gehen gelangen geraten gießen
    klettern kommen legen packen reisen schicken setzen springen steigen stellen stecken stürzen tun
    umziehen werfen ziehen fahren fliegen schießen"""

ACCUSATIVE_AFTER = {
    preposition: words(f"{_GOALS} {text}")
    for preposition, text in {
        "an": """anpassen appellieren denken erinnern gewöhnen glauben grenzen klopfen liefern
            richten schreiben senden verkaufen wenden""",
        "auf": """achten antworten aufpassen beschränken beziehen böse drücken eifersüchtig
            einigen freuen gespannt hinweisen hoffen hören konzentrieren neidisch neugierig
            reagieren schauen sinken stolz stoßen verlassen vertrauen verzichten vorbereiten
            warten wütend zählen zeigen""",
        "in": "einbrechen eingreifen einmischen investieren teilen übersetzen verlieben verwandeln",
        "hinter": "",
        "neben": "",
        "unter": "",
        "zwischen": "",
    }.items()
}
"""Where neither the tree nor this table gives a case, a two-way preposition takes the dative."""

# Weak and strong verbs with one infinitive, of which the lexicon has the old or the rarer one;
# and *müssen*, of which it lacks a form.
PRINCIPAL_PARTS = {
    infinitive: (past, participle)
    for infinitive, past, participle in rows("""
        anhängen   anhängte    angehängt
        aufhängen  aufhängte   aufgehängt
        backen     backte      gebacken
        bereiten   bereitete   bereitet
        bewegen    bewegte     bewegt
        hängen     hing        gehangen
        löschen    löschte     gelöscht
        müssen     musste      gemusst
        saugen     saugte      gesaugt
        schaffen   schaffte    geschafft
        schreiten  schritt     geschritten
        verwenden  verwendete  verwendet
    """)
}
