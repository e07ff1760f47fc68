"""One folder for each language, named by its code. See `treesay.core.language`."""
