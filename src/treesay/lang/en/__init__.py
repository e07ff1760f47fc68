"""English: rules, and their exceptions from open lexicons."""

from treesay.lang.en.language import English

LANGUAGE = English
