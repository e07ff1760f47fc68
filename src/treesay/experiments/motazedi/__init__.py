"""Tables 1 to 9 of Motazedi, Dras and Lareau (2012), on any treebank."""
