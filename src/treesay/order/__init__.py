"""Word order: the searches, and the words and trees that they all take."""
