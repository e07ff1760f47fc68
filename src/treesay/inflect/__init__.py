"""From a lemma and its features to a few scored candidate forms."""
