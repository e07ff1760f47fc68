import pytest

from treesay.lang.en import word_classes


@pytest.mark.parametrize(
    ("test", "inside", "outside"),
    [
        (word_classes.is_person, "plumber child niece", "dog printer kettle"),
        (word_classes.may_be_person, "plumber dog printer", "kettle company"),
        (word_classes.is_mass, "furniture advice", "chair coffee"),
        (word_classes.may_be_mass, "furniture coffee", "chair"),
        (word_classes.is_seldom_passive, "arrive happen", "break make"),
        (word_classes.takes_recipient, "give lend", "lose wash"),
    ],
)
def test_each_class_has_its_plain_members(test, inside, outside):
    assert [word for word in f"{inside} {outside}".split() if test(word)] == inside.split()


@pytest.mark.parametrize(
    ("male", "female"),
    [("king", "queen"), ("salesman", "saleswoman"), ("son-in-law", "daughter-in-law")],
)
def test_a_noun_has_its_counterpart(male, female):
    assert word_classes.counterpart(male, "Fem") == female
    assert word_classes.counterpart(female, "Masc") == male
    assert (word_classes.gender(male), word_classes.gender(female)) == ("Masc", "Fem")


def test_a_mere_ending_makes_no_counterpart():
    assert [word_classes.counterpart(noun, "Fem") for noun in ("human", "person")] == [None, None]
