# The bundled models of other languages: make fr DATA=folder, or make languages for all six.
# Each model's card, src/treesay/models/CODE.md, says what the folder must hold.

LANGUAGES := fr es it pt de nl

.PHONY: languages $(LANGUAGES)

languages: $(LANGUAGES)

COMMON_VOICE := Mozilla Common Voice (CC0)
TATOEBA := www.manythings.org/anki and tatoeba.org (CC BY 2.0)

fr: TREEBANKS := fr_sequoia-r2.16 fr_gsd-r2.16 fr_fqb-r2.16 fr_rhapsodie-r2.16 fr_parisstories-r2.16
fr: TABLES := lefff-fr
fr: EPOCHS := 8
fr: CREDIT := CC BY-SA 4.0 and LGPL-LR. From UD French Sequoia, GSD, FQB, Rhapsodie and ParisStories r2.16 (their contributors), Lefff 3.4 (Sagot 2010), $(TATOEBA) and $(COMMON_VOICE).

es: TREEBANKS := es_gsd-r2.16 es_coser-r2.16
es: TABLES := freeling-es wiktionary-verbs-es
es: EPOCHS := 10
es: CREDIT := CC BY-SA 4.0 and LGPL-LR. From UD Spanish GSD and COSER r2.16 (their contributors), FreeLing's Spanish dictionary, English Wiktionary's contributors, $(TATOEBA) and $(COMMON_VOICE).

it: TREEBANKS := it_markit-r2.16 it_parlamint-r2.16 it_valico-r2.16 it_twittiro-r2.16
it: TABLES := morphit-it wiktionary-verbs-it
it: EPOCHS := 8
it: CREDIT := CC BY-SA 4.0. From UD Italian MarkIT, ParlaMint, Valico and TWITTIRO r2.16 (their contributors), Morph-it! (Zanchetta and Baroni 2005), English Wiktionary's contributors and $(COMMON_VOICE).

pt: TREEBANKS := pt_bosque-r2.16 pt_petrogold-r2.16 pt_porttinari-r2.16
pt: TABLES := morphobr-pt wiktionary-verbs-pt
pt: EPOCHS := 6
pt: CREDIT := CC BY-SA 4.0 and Apache 2.0. From UD Portuguese Bosque, PetroGold and Porttinari r2.16 (their contributors), MorphoBr (de Alencar, Cuconato and Rademaker 2018), English Wiktionary's contributors and $(COMMON_VOICE).

de: TREEBANKS := de_gsd-r2.16
de: TABLES := wiktionary-nouns-de posdict-de
de: EPOCHS := 10
de: CREDIT := CC BY-SA 4.0. From UD German GSD r2.16 (its contributors), German Wiktionary's contributors, LanguageTool's German dictionary, $(TATOEBA) and $(COMMON_VOICE).

nl: TREEBANKS := nl_alpino-converted nl_alpino-r2.16
nl: TABLES := alpino-nouns-nl opentaal-plurals-nl unimorph-nld
nl: EPOCHS := 7
nl: CREDIT := CC BY-SA 4.0 and LGPL 2.1. From the Alpino treebank and lexicon (van Noord and others), UD Dutch Alpino r2.16 (Bouma and van Noord 2017), OpenTaal (CC BY 3.0), UniMorph Dutch (from Wiktionary), $(TATOEBA) and $(COMMON_VOICE).

$(LANGUAGES): $(VENV)/.installed
	@test -n "$(DATA)" || { echo "usage: make $@ DATA=folder" >&2; exit 2; }
	$(BIN)/treesay train --language $@ --epochs $(EPOCHS) --compact \
	  $(foreach name,$(TREEBANKS),$(DATA)/ud/$(name)/*.conllu.xz) \
	  $(foreach name,$(TABLES),--lexicon $(DATA)/inflection/$(name).tsv.xz) \
	  $(foreach file,$(sort $(wildcard $(DATA)/text/*-$@.txt.xz)),--text $(file)) \
	  --credit "$(CREDIT)" -o src/treesay/models/$@.treesay
