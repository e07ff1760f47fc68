"""Ranking any generator's candidate sentences (Motazedi et al. 2012)."""
