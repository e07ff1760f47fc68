"""Everyday forms that the open lexicon lacks, lists second or gets wrong. Model-written."""

_UNCHANGING = (
    "aircraft baht bison caribou catfish cattle chassis cod codfish crayfish "
    "cuttlefish deer elk fish goldfish grouse haddock halibut hovercraft jellyfish mackerel moose "
    "offspring plaice police reindeer renminbi salmon samurai sheep shellfish spacecraft squid "
    "staff starfish swine swordfish trout tuna watercraft yen yuan"
)
# The lexicon is a medical one, and prefers Latin.
_WITH_S = (
    "amoeba anus aorta apparatus aqua beef bongo callus charisma citrus colon concerto crescendo "
    "crocus crux discus diva femur fetus foetus formula halo hippopotamus hobo human isthmus "
    "lasso lemma lowlife lumen maestro money octopus opus ottoman patina referendum retina "
    "rhinoceros rhombus serum stamen stylus tempo thesaurus trellis tuba uterus virtuoso"
)
_ONLY_PLURAL = (
    "belongings cattle clothes earnings goods jeans odds outskirts people personnel police "
    "premises proceeds scissors shorts surroundings thanks trousers winnings"
)
_PLURALS = (
    "person:people ox:oxen die:dice corpus:corpora curriculum:curricula millennium:millennia "
    "symposium:symposia consortium:consortia plowman:plowmen draftsman:draftsmen cyclops:cyclopes"
)
# The past and its participle; or one form for both; or none, if both are the lemma.
_VERBS = (
    "bid broadcast forecast miscast outspread overcast quit recast simulcast sublet telecast "
    "typecast wed bestride:bestrode:bestridden bide:bided forgo:forwent:forgone "
    "housebreak:housebroke:housebroken joyride:joyrode:joyridden overspend:overspent run:ran:run "
    "spring:sprang:sprung strike:struck thrive:thrived torpedo:torpedoed troubleshoot:troubleshot "
    "unmake:unmade weave:wove:woven"
)
# The stems that take -ed and -ing.
_STEMS = (
    "diagram:diagramm mimic:mimick outcrop:outcropp pal:pall program:programm "
    "rabbit:rabbit reprogram:reprogramm tar:tarr zinc:zinck"
)


def _rows(table: str) -> list[list[str]]:
    return [row.split(":") for row in table.split()]


_WEAK = {lemma: stem + "ed" for lemma, stem in _rows(_STEMS)}

PLURAL_NOUNS = frozenset(_ONLY_PLURAL.split())
"""They are plural as they stand."""

BRITISH = {"aging": "ageing", "gotten": "got", "proven": "proved"}
"""The British forms that take the place of American ones, besides those that double an *l*."""

USUAL: dict[str, dict[str, str]] = {
    "plural": {noun: noun for noun in [*_UNCHANGING.split(), *PLURAL_NOUNS]}
    | {noun: noun + ("es" if noun[-1] in "sx" else "s") for noun in _WITH_S.split()}
    | {row[0]: row[1] for row in _rows(_PLURALS)},
    "past": _WEAK | {row[0]: row[:2][-1] for row in _rows(_VERBS)},
    "participle": _WEAK | {row[0]: row[-1] for row in _rows(_VERBS)},
    "gerund": {lemma: stem + "ing" for lemma, stem in _rows(_STEMS)} | {"typeset": "typesetting"},
    "third": {"torpedo": "torpedoes"},
    "comparative": {"little": "less", "many": "more", "badly": "worse"},
    "superlative": {"little": "least", "many": "most", "badly": "worst"},
}
