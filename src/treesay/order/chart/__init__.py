"""The best-first and shift-reduce searches, which also take partial trees."""
