# The bundled ranker: make ranker DATA=folder. docs/ranking.md says what the folder must hold.
# It needs the neural extra, to weigh the pretrained model for `en-neural`.

.PHONY: ranker

EWT = $(DATA)/ud/en_ewt-r2.16/train.conllu.xz

ranker: $(VENV)/.installed
	@test -n "$(DATA)" || { echo "usage: make ranker DATA=folder" >&2; exit 2; }
	mkdir -p build
	$(BIN)/treesay symmetric-treebank $(EWT) > build/en_ewt-symmetric.jsonl
	$(BIN)/treesay train-ranker $(DATA)/ranking/en_ewt-train.jsonl.xz build/en_ewt-symmetric.jsonl \
	  --treebank $(EWT) --text $(DATA)/text/wikitext-2-train.txt.xz \
	  --features lm,ngram,unsupervised,dependency,neural \
	  --credit "CC BY-SA 4.0. From UD English EWT r2.16 (Silveira et al. 2014, and its contributors) and WikiText-2 (Merity et al. 2016, from Wikipedia)." \
	  -o src/treesay/models/en.ranker
