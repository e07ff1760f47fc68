"""Back-off look-up in an n-gram model, over a hash table with 64-bit keys."""

START, END, UNKNOWN = "<s>", "</s>", "<unk>"

cdef float IMPOSSIBLE = -100  # For a word outside a vocabulary that has no <unk>, as in KenLM.


cdef inline Hash key_of(const Hash* words, int count) noexcept nogil:
    cdef Hash key = 0
    cdef int i
    for i in range(count):
        key = mix(key, words[i])
    return key if key else 1


cdef class NgramScorer:
    """A model whose `levels[k]` is the (k+1)-grams' word numbers, log10 probs and back-offs."""

    def __cinit__(self, vocabulary, levels):
        cdef const Hash[:, ::1] words
        cdef const float[::1] probs, backoffs
        cdef size_t size = 16
        cdef Py_ssize_t i
        cdef int count
        hashes = np.array([hash_text(<str?>word) for word in vocabulary], np.uint64)
        self.unknown = hash_text(UNKNOWN)
        self.order = len(levels)
        if not self.order:
            raise ValueError("an n-gram model needs unigrams")
        total = sum([len(level[0]) for level in levels])
        while 2 * size < 3 * total + 2:
            size *= 2
        self.mask = size - 1
        self.grams = <Gram*>take_pages(size * sizeof(Gram), &self.block)
        if self.grams == NULL:
            raise MemoryError()
        for count, level in enumerate(levels, 1):
            words = np.ascontiguousarray(hashes[level[0]])
            probs = np.ascontiguousarray(level[1], np.float32)
            backoffs = np.ascontiguousarray(level[2], np.float32)
            if words.shape[1] != count:
                raise ValueError(f"the {count}-grams have {words.shape[1]} words")
            for i in range(words.shape[0]):
                if i + 8 < words.shape[0]:
                    self.fetch(&words[i + 8, 0], count)
                self.slot(&words[i, 0], count)[0] = Gram(
                    key_of(&words[i, 0], count), probs[i], backoffs[i]
                )

    def __dealloc__(self):
        free(self.block)

    cdef Gram* slot(self, const Hash* words, int count) noexcept nogil:
        """The n-gram's slot, or the empty one, all zeros, where it would go."""
        cdef Hash key = key_of(words, count)
        cdef size_t at = key & self.mask
        while self.grams[at].key != key and self.grams[at].key != 0:
            at = (at + 1) & self.mask
        return &self.grams[at]

    cdef bint knows(self, const Hash* words, int count) noexcept nogil:
        return self.slot(words, count).key != 0

    cdef float log10_prob(self, const Hash* words, int count) noexcept nogil:
        """The last word's log10 probability after the others. Unknown words must be <unk>."""
        cdef float backoff = 0
        cdef const Gram* gram
        cdef int first
        for first in range(max(0, count - self.order), count):
            gram = self.slot(words + first, count - first)
            if gram.key:
                return backoff + gram.log10_prob
            if first < count - 1:
                backoff += self.slot(words + first, count - first - 1).log10_backoff
        return backoff + IMPOSSIBLE

    cdef void fetch(self, const Hash* words, int count) noexcept nogil:
        """Start to bring an n-gram into the cache."""
        prefetch(&self.grams[key_of(words, count) & self.mask])

    cdef Hash association(self, const Hash* pair, float* gain) noexcept nogil:
        """The bin of a pair's pointwise mutual information, which is itself put in `gain`."""
        cdef const Gram* first = self.slot(pair, 1)
        cdef const Gram* second = self.slot(pair + 1, 1)
        gain[0] = 0
        if not (first.key and second.key):
            return 1
        cdef const Gram* both = self.slot(pair, 2)
        if both.key:
            gain[0] = both.log10_prob - second.log10_prob
            return 200 + <int>floorf(3 * max(min(gain[0], 3), -2))
        if self.order > 1:
            gain[0] = (first.log10_backoff + second.log10_prob) - second.log10_prob
        # An unseen pair says more, the more often it should have been seen by chance.
        return 100 + <int>floorf(1.5 * max(second.log10_prob + first.log10_prob, -9))

    def log10_unigram(self, str word not None):
        cdef Hash key = hash_text(word)
        return self.log10_prob(&key if self.knows(&key, 1) else &self.unknown, 1)

    def log10_probs(self, list words not None):
        """Each word's log10 probability after those before it."""
        cdef Hash[::1] hashes = np.empty(len(words), np.uint64)
        cdef int i
        for i in range(hashes.shape[0]):
            hashes[i] = hash_text(<str?>words[i])
            if not self.knows(&hashes[i], 1):
                hashes[i] = self.unknown
        return [self.log10_prob(&hashes[0], i + 1) for i in range(hashes.shape[0])]
