"""The edits of variants.py, in French. docs/languages.md says how to train the model.

python examples/french.py examples/parsed-fr.conllu fr.treesay
"""

import sys

from variants import main

if len(sys.argv) != 3:
    sys.exit(__doc__)
# The past tense that needs no auxiliary is the imperfect.
main(*sys.argv[1:], past="Imp")
