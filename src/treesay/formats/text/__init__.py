"""From a file's bytes to lines, table rows and JSON values."""
