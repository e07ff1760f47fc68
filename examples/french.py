"""The edits of variants.py, in French. docs/languages.md says how to train the model.

python examples/french.py examples/parsed-fr.conllu fr.treesay
"""

import sys

from variants import main

# The past tense that needs no auxiliary is the imperfect.
main(*sys.argv[1:3], past="Imp")
