# The bundled ranker: make ranker DATA=folder. docs/ranking.md says what the folder must hold.
# It needs the neural extra, to weigh the pretrained model for `en-neural`.

.PHONY: ranker

EWT = $(DATA)/ud/en_ewt-r2.16/train.conllu.xz
GUM = $(DATA)/ud/en_gum_open-r2.16/train.conllu.xz
RANKER_TEXT = tatoeba-en commonvoice-en wikitext-2-train
RANKER_SETS = $(DATA)/ranking/en_ewt-train.jsonl.xz build/en_ewt-symmetric.jsonl \
  build/en_ewt-contrasts.jsonl build/en_gum-contrasts.jsonl
RANKER_WEIGHTS = 1 0.1 0.1 0.1

ranker: $(VENV)/.english
	@test -n "$(DATA)" || { echo "usage: make ranker DATA=folder" >&2; exit 2; }
	mkdir -p build
	$(BIN)/python -m treesay.lang.en.form_table > build/en-forms.tsv
	$(BIN)/treesay symmetric-treebank $(EWT) --folds 2 > build/en_ewt-symmetric.jsonl
	$(BIN)/treesay symmetric-treebank $(EWT) --contrasts -m en > build/en_ewt-contrasts.jsonl
	$(BIN)/treesay symmetric-treebank $(GUM) --contrasts -m en > build/en_gum-contrasts.jsonl
	$(BIN)/treesay train-ranker $(RANKER_SETS) $(RANKER_WEIGHTS:%=--weight %) \
	  --treebank $(EWT) --treebank $(GUM) \
	  $(RANKER_TEXT:%=--text $(DATA)/text/%.txt.xz) --lexicon build/en-forms.tsv \
	  --features lm,ngram,dependency,context,agreement,neural --order 3 --folds 2 \
	  --penalty 1000 --neural-model openai-community/gpt2 \
	  --credit "CC BY-SA 4.0. From UD English EWT r2.16 (Silveira et al. 2014, and its contributors), the openly licensed part of UD English GUM r2.16 (Zeldes 2017, and its contributors), WikiText-2 (Merity et al. 2016, from Wikipedia), Tatoeba (www.manythings.org/anki and tatoeba.org), Common Voice's sentences (Mozilla) and LemmInflect's tables (MIT; from the SPECIALIST Lexicon)." \
	  -o src/treesay/models/en.ranker
