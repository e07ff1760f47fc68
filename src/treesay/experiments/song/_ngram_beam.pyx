"""The baseline for bags of words: a left-to-right beam search under an n-gram model alone.

Partial sentences are compared by how much likelier their words are in their order than each
alone. That is the same as the future cost of Schmaltz et al. 2016, and it keeps the search from
using up the common words first.
"""

from libc.stdlib cimport qsort
from libc.string cimport memcpy

from treesay.learn._kernels cimport Arena
from treesay.learn.hashing cimport Hash, hash_text, mix
from treesay.lm._kernels cimport NgramScorer

from treesay.lm._kernels import END, START

cdef enum:
    MAX_ORDER = 6

cdef struct Choice:
    int word
    bint follows_twin  # Its word is the same as the one before, which must be used first.
    Hash text
    float bonus

cdef struct State:
    float score
    int choice
    const State* before
    Hash history[MAX_ORDER]
    Hash used_words
    char* used


cdef int better(const void* a, const void* b) noexcept nogil:
    cdef const State* first = <const State*>a
    cdef const State* second = <const State*>b
    return (first.score < second.score) - (first.score > second.score) or (
        first.choice - second.choice
    )


cdef Hash known(NgramScorer ngrams, str word) noexcept:
    cdef Hash text = hash_text(word)
    return text if ngrams.knows(&text, 1) else ngrams.unknown


cdef float advance(NgramScorer ngrams, Hash* history, Hash text) noexcept nogil:
    cdef int i
    for i in range(ngrams.order - 1):
        history[i] = history[i + 1]
    history[ngrams.order - 1] = text
    return ngrams.log10_prob(history, ngrams.order)


def best_order(NgramScorer ngrams not None, list words not None, int beam_size):
    """The (index, form) pairs of the likeliest sentence found.

    A word is a list of its forms, each with the log10 of its prior. Equal words must be
    neighbours. A form outside the model's vocabulary is as likely as `<unk>`, times that prior.
    """
    cdef Arena arena = Arena()
    cdef int size = len(words)
    cdef int i, at, count, found, length
    forms = [(i, form, log10_prior) for i, word in enumerate(words) for form, log10_prior in word]
    if ngrams.order > MAX_ORDER or beam_size < 1 or not all(words):
        raise ValueError(f"the search needs a beam, forms, and an order of {MAX_ORDER} at most")
    cdef Choice* choices = <Choice*>arena.take(len(forms), sizeof(Choice))
    cdef Hash text
    for at, (i, form, log10_prior) in enumerate(forms):
        text = known(ngrams, form)
        bonus = log10_prior if text == ngrams.unknown else 0
        alone = max([ngrams.log10_unigram(rival) for rival, _ in words[i]])
        choices[at] = Choice(i, i > 0 and words[i] == words[i - 1], text, bonus - alone)
    cdef State* beam = <State*>arena.zeroed(1, sizeof(State))
    cdef State* grown = <State*>arena.take(<size_t>beam_size * len(forms), sizeof(State))
    cdef State* state
    cdef const Choice* choice
    beam.used, count = <char*>arena.zeroed(size, 1), 1
    advance(ngrams, beam.history, hash_text(START))
    for length in range(1, size + 1):
        found = 0
        for i in range(count):
            for at in range(len(forms)):
                choice = &choices[at]
                if beam[i].used[choice.word] or (
                    choice.follows_twin and not beam[i].used[choice.word - 1]
                ):
                    continue
                state, found = &grown[found], found + 1
                state[0] = beam[i]
                state.before, state.choice = &beam[i], at
                state.used_words += mix(0, choice.word)
                state.score += choice.bonus + advance(ngrams, state.history, choice.text)
                if length == size:
                    state.score += advance(ngrams, state.history, hash_text(END))
        qsort(grown, found, sizeof(State), better)
        beam, count = <State*>arena.take(beam_size, sizeof(State)), 0
        for i in range(found):
            if count < beam_size and not has_equal(beam, count, &grown[i], ngrams.order):
                beam[count] = grown[i]
                beam[count].used = <char*>memcpy(arena.take(size, 1), grown[i].used, size)
                beam[count].used[choices[grown[i].choice].word] = True
                count += 1
    said = []
    cdef const State* last = beam
    while last.before != NULL:
        said.append(forms[last.choice][:2])
        last = last.before
    return said[::-1]


cdef bint has_equal(const State* beam, int count, const State* state, int order) noexcept nogil:
    """Whether a better state has the same future."""
    cdef int i, at
    for i in range(count):
        at = 1
        while at < order and beam[i].history[at] == state.history[at]:
            at += 1
        if at == order and beam[i].used_words == state.used_words:
            return True
    return False
