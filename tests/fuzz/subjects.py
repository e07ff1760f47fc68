"""A small model of every kind, and a use of each that reaches all its parts."""

import json
from functools import cached_property

from notation import tree
from ranking_data import brackets, json_lines, scrambled_sets, sentences
from toy_language import treebank

import treesay
from fuzz.awkward import awkward_text, awkward_tree
from treesay import CandidateSet, TreeError, Word
from treesay.core.settings import Settings
from treesay.formats.resources.tagged import Tagged, write_tagged
from treesay.formats.trees.output import write_result
from treesay.lm import NgramModel, train_kneser_ney, write_arpa
from treesay.parse.dmv.induction import Settings as Induction
from treesay.parse.dmv.model import load_parser, train_parser
from treesay.store import modelfile
from treesay.store.guard import Guard
from treesay.store.registry import find_model
from treesay.training import Monitor
from treesay.training.data import read_data
from treesay.training.trainer import SharedComponents, fit

REALISERS = {
    "beam": {},
    "english": {},
    "best-first": {"search": "best-first"},
    "order-first": {"method": "order-first", "extended_classifier": True},
    "inflect-first": {"method": "inflect-first", "search": "best-first"},
    "partial": {"partial": True},
    "partial-best-first": {"partial": True, "search": "best-first"},
}
RANKERS = {
    "ranker": {"treebank": "trees", "brackets": "brackets", "arpa": "arpa"},
    "ranker-projected": {"treebank": "trees"},
    "ranker-untagged": {"text": "text"},
}
KINDS = [*REALISERS, *RANKERS, "parser", "ngrams"]

_SIZE = 24
_SENTENCES = sentences(_SIZE, 1)
_TEXTS = [" ".join(sentence.words) for sentence in _SENTENCES]
_ENGLISH = tree(
    "outrun/VERB/Tense=Past|VerbForm=Fin (nsubj goose/NOUN/Number=Plur (amod old/ADJ) (amod "
    "red/ADJ/Degree=Cmp)) (obj heir/NOUN/Number=Sing (det a/DET) (nmod FBI/PROPN (case 's/PART)))"
)


class Subjects:
    """The models are trained when they are first asked for, and kept in a folder."""

    def __init__(self, folder):
        self.folder = folder
        files = {
            "trees": treebank(_SIZE, 1),
            "text": "\n".join(" ".join(s.words) for s in sentences(_SIZE, 2)),
            "sets": json_lines(scrambled_sets(_SIZE, 1)),
            "brackets": brackets(_SIZE, 1),
        }
        for name, content in files.items():
            (folder / name).write_text(content, "utf-8")
        self._ngrams = train_kneser_ney([sentence.words for sentence in _SENTENCES], 3)
        write_arpa(self._ngrams, folder / "arpa")
        self._trees = [*list(treesay.read(folder / "trees"))[:3], _ENGLISH]

    def path(self, kind):
        path = self.folder / f"{kind}.model"
        if not path.is_file():
            self._train(kind, path)
        return path

    def use(self, kind, path):
        """Open a model and use it, as far as to what a command would print."""
        if kind in REALISERS:
            bags = [treesay.Tree([Word(1, "lo"), Word(2, "l'"), Word(3, "new")])]
            self._realise(treesay.load(path), self._trees + bags * ("partial" in kind))
        else:
            self._read(kind, path, [*_TEXTS[:3], "L'unseen, 12 dol-mi ?"])

    def use_awkwardly(self, kind, rng, most_words):
        """Whether the input was taken. It may be refused, but never for a fault of the model's."""
        if kind not in REALISERS:
            self._read(kind, self.path(kind), [awkward_text(rng, most_words) for _ in range(3)])
            return True
        try:
            given = awkward_tree(rng, "partial" in kind, most_words)
            said = treesay.load(self.path(kind)).n_best(given, rng.choice([1, 3]))
        except TreeError:
            return False
        assert all(sorted(s.order) == [word.id for word in given.words] for s in said)
        return True

    @cached_property
    def _ground(self):
        return SharedComponents(
            read_data(self.folder / "trees", text=self.folder / "text"), 0, Monitor()
        )

    def _train(self, kind, path):
        if kind == "english":
            rules = modelfile.read(find_model("en"))["language"]
            state = {**modelfile.read(self.path("beam")), "language": _abridged(rules)}
            modelfile.write(path, {**state, "own_forms": [["heir", "NOUN", "_", "heiress"]]})
        elif kind in REALISERS:
            modelfile.write(path, fit(self._ground, Settings(1, **REALISERS[kind]), Monitor()))
        elif kind in RANKERS:
            resources = {role: self.folder / name for role, name in RANKERS[kind].items()}
            treesay.train_ranker(self.folder / "sets", folds=2, **resources).save(path)
        elif kind == "parser":
            train_parser([self.folder / "trees"], [], None, Induction(iterations=2)).save(path)
        else:
            metadata = {"kind": "ngrams", "feature_scheme": 1}
            modelfile.write(path, {"metadata": metadata, **self._ngrams.state()})

    def _realise(self, model, trees):
        for given in trees:
            best = model.n_best(given, 2, beam_size=2)
            json.dumps([candidate.score for candidate in best], allow_nan=False)
            for output in ("text", "tokens", "conllu", "jsonl"):
                write_result(output, "1", best, listed=True).encode()
        str(model.explain(trees[0], 2, beam_size=2))
        for word in trees[0].words:
            model.forms(word), model.knows(word.lemma)
        model.inflect("kasot", "NOUN", Number="Plur")

    def _read(self, kind, path, texts):
        if kind in RANKERS:
            ranker = treesay.load_ranker(path)
            sets = [CandidateSet(1, texts), CandidateSet(2, texts[:2], None, [0.0, 1.0])]
            json.dumps([ranked for _, ranked in ranker.rank_sets(sets)], allow_nan=False)
            json.dumps(ranker.explain(*texts[:2]))
        elif kind == "parser":
            parser = load_parser(path)
            raw = [Tagged(words) for text in texts if (words := parser.tokenise(text))]
            "".join(map(write_tagged, parser.parse([*raw, _SENTENCES[0]])))
        else:
            with Guard(str(path)):
                model = NgramModel.from_state(modelfile.read(path))
            sum(model.score(text.split()) for text in texts)


def _abridged(value):
    """The English rules' lists of exceptions, cut short so that each case is quick to write."""
    if isinstance(value, dict):
        kept = [key for at, key in enumerate(value) if at < 30 or key in ("goose", "run", "heir")]
        return {key: _abridged(value[key]) for key in kept}
    return value[:300] if isinstance(value, list | str) else value
