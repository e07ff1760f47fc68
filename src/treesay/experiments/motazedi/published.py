"""The paper's own figures, on the Penn Treebank with candidates from the ParGram grammar."""

PAIRS = 1168

# Tables 1 and 2: alone, with l-lm4, with l-lm2.
SUPERVISED = {
    "random": {
        "l-lm4": (68.36,),
        "l-lm2": (64.16,),
        "C&J": (90.50,),
        "prod-rule-lex": (79.48, 80.76, 80.33),
        "prod-rule-unlex": (71.49, 72.24, 71.64),
        "dep-lex-named": (72.45, 76.18, 74.68),
        "dep-lex-unnamed": (71.51, 75.54, 74.72),
        "dep-unlex-named": (69.88, 72.92, 71.55),
        "dep-unlex-unnamed": (63.41, 66.75, 65.04),
    },
    "greatest": {
        "l-lm4": (71.83,),
        "l-lm2": (65.19,),
        "C&J": (91.61,),
        "prod-rule-lex": (84.25, 84.45, 84.19),
        "prod-rule-unlex": (75.81, 76.56, 76.01),
        "dep-lex-named": (76.78, 81.11, 78.58),
        "dep-lex-unnamed": (75.75, 80.42, 77.98),
        "dep-unlex-named": (73.25, 75.75, 74.38),
        "dep-unlex-unnamed": (66.80, 69.84, 66.97),
    },
}

# Table 3: overall accuracy, the size of the effective test set, and accuracy on it.
UNSUPERVISED = {"unsuper-lex": (62.67, 941, 65.73), "unsuper-unlex": (58.26, 791, 62.20)}

# Tables 4 and 5: a language model alone, and with the features, on the effective test set.
COMBINED = {
    ("unsuper-lex", "l-lm4"): (75.29, 70.03),
    ("unsuper-lex", "l-lm2"): (69.65, 68.97),
    ("unsuper-unlex", "l-lm4"): (75.53, 67.95),
    ("unsuper-unlex", "l-lm2"): (71.49, 67.95),
    ("unsuper-lex", "s-lm4"): (67.80, 68.76),
    ("unsuper-lex", "s-lm2"): (67.48, 68.76),
    ("unsuper-unlex", "s-lm4"): (67.95, 64.48),
    ("unsuper-unlex", "s-lm2"): (67.48, 63.84),
}

# Tables 6 and 8, at cut-offs of 100, 75, 50 and 25: accuracy, effective test set, l-lm4 on it.
SELECTED: dict[tuple[str, str], list[tuple[float, ...]]] = {
    ("unsuper-lex", "recall"): [(65.19, 915), (64.33, 897), (64.37, 856), (64.55, 708)],
    ("unsuper-unlex", "recall"): [(61.44, 721), (62.39, 686), (62.00, 629), (62.44, 442)],
    ("unsuper-lex", "gain"): [
        (71.97, 710, 80.28),
        (82.17, 300, 81.17),
        (83.26, 242, 80.58),
        (90.00, 185, 82.70),
    ],
    ("unsuper-lex", "gain-indirect"): [
        (74.57, 920, 78.80),
        (82.56, 894, 78.91),
        (85.19, 849, 79.62),
        (89.53, 717, 79.50),
    ],
    ("unsuper-unlex", "gain"): [
        (60.84, 738, 79.20),
        (60.59, 708, 79.45),
        (61.08, 657, 80.29),
        (62.06, 506, 80.90),
    ],
}

# Table 7's first column, and Table 9.
MOST_RELIABLE = "EX VBZ,EX VBP,EX VBD,DT VBZ,$ TO,PRP VBZ,RP VBN,PRP VBD,VB TO,NNS JJ"
MOST_INFORMATIVE = "TO VB,VBN VB,VB VBN,VB TO,VBG VB,VB VBG,NNS TO,IN RBR,VBN TO,DT RP"
