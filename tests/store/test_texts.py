from hypothesis import given
from hypothesis import strategies as st

from treesay.store.texts import Texts, pack_texts

LINE = st.text("ab\té\ud800", min_size=1, max_size=3)


@given(st.dictionaries(LINE, st.lists(LINE, min_size=1).map("\n".join)), st.text("ab\n"))
def test_it_reads_as_the_dict_that_was_packed(table, other):
    texts = Texts(pack_texts(table))
    assert list(texts) == sorted(table)
    for key in [*table, other]:
        assert texts.get(key, "none") == table.get(key, "none")
