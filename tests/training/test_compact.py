import treesay
from treesay.evaluate import evaluate, read_gold


def test_a_compact_model_is_smaller_and_as_good(toy, toy_path, toy_folder, tmp_path, run):
    path = tmp_path / "compact.treesay"
    run("train", toy_folder / "train.conllu", "--epochs", 4, "--compact", "-o", path)
    dev = list(read_gold(toy_folder / "dev.conllu"))
    assert path.stat().st_size < 0.7 * toy_path.stat().st_size
    assert evaluate(treesay.load(path), dev).bleu > evaluate(toy, dev).bleu - 1
