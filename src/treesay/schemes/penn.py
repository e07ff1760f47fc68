"""The Penn Treebank's tags, in the terms of Universal Dependencies."""

_PENN_TAGS = {
    "NOUN": "NN NNS",
    "PROPN": "NNP NNPS",
    "VERB": "VB VBD VBG VBN VBP VBZ",
    "AUX": "MD",
    "ADJ": "JJ JJR JJS",
    "ADV": "RB RBR RBS WRB",
    "ADP": "IN RP",
    "DET": "DT PDT",
    "PRON": "PRP PRP$ WP WP$ WDT EX",
    "CCONJ": "CC",
    "NUM": "CD",
    "PART": "TO POS",
    "INTJ": "UH",
    "SYM": "SYM $ #",
    "PUNCT": ". , : ; `` '' ( ) -LRB- -RRB- HYPH NFP",
    "X": "FW LS ADD AFX GW XX NIL PRF",
}
UPOS = {tag: upos for upos, tags in _PENN_TAGS.items() for tag in tags.split()}

BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LCB-": "{", "-RCB-": "}", "-LSB-": "[", "-RSB-": "]"}

FEATURES = {
    "VB": "VerbForm=Inf",
    "VBP": "Mood=Ind|Tense=Pres|VerbForm=Fin",
    "VBZ": "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin",
    "VBD": "Mood=Ind|Tense=Past|VerbForm=Fin",
    "VBG": "Tense=Pres|VerbForm=Part",
    "VBN": "Tense=Past|VerbForm=Part",
    "NN": "Number=Sing",
    "NNS": "Number=Plur",
    "NNP": "Number=Sing",
    "NNPS": "Number=Plur",
}
