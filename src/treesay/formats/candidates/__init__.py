"""Reading sets of candidate sentences."""
