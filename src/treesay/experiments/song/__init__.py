"""The experiments of Song et al. 2014."""
