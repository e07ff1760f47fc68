"""The joint search over word order and forms, with its features and its training."""
