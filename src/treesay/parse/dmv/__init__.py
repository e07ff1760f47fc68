"""The unsupervised parser: the dependency model with valence, under universal rules."""
