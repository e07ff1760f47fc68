"""Rules for English, and their exceptions from open lexicons. See `treesay.language`."""
