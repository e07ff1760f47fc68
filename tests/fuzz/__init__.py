"""A seeded fuzzer of model files and of awkward input. `make fuzz` runs it on a checked build."""
