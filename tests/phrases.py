"""Short names for the builder's commonest calls."""

from functools import partial

from treesay.compose import clause, name, noun

the, a = partial(noun, definite=True), partial(noun, definite=False)
the_many, some = partial(the, plural=True), partial(a, plural=True)
woman, man = partial(name, Gender="Fem"), partial(name, Gender="Masc")
past, future = partial(clause, tense="past"), partial(clause, tense="future")
perfect, negated = partial(clause, perfect=True), partial(clause, negated=True)
question, command = partial(clause, question=True), partial(clause, imperative=True)
