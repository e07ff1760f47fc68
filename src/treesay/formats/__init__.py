"""File formats, one a module. This is the only code that reads users' text files."""
