"""Song et al. 2014's own search and features, and the classifier that shares those features."""
