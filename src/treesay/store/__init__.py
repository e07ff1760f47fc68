"""Model files, and finding, writing and downloading files safely."""
