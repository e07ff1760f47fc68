"""The exchange algorithm (Kneser and Ney 1993): word classes that make a class bigram model likely.

Each word in turn moves to the class where the likelihood is highest. A move costs the number of
classes times the number of classes among the word's neighbours.
"""

cdef enum:
    CACHED = 1 << 16

cdef double[CACHED] N_LOG_N
for _n in range(1, CACHED):
    N_LOG_N[_n] = _n * log(_n)


cdef inline double n_log_n(long long n) noexcept nogil:
    return N_LOG_N[n] if n < CACHED else n * log(<double>n)


cdef class Exchange:
    """A clustering over the distinct bigrams and their counts. It changes `classes` in place."""

    cdef int[::1] classes
    cdef const long long[:, ::1] starts, neighbours, counts  # Of following, then preceding words.
    cdef long long[:, ::1] pairs, contacts
    cdef long long[::1] sizes
    cdef long long loops, size

    def __cinit__(self, firsts, seconds, counts, classes):
        self.classes = classes
        total = classes.max() + 1
        if classes.min() < 0:
            raise ValueError("a class has a negative number")
        pairs = np.zeros((total, total), np.longlong)
        np.add.at(pairs, (classes[firsts], classes[seconds]), counts)
        self.pairs, self.sizes = pairs, pairs.sum(axis=1)
        self.contacts = np.zeros((2, total), np.longlong)
        sides = [(firsts, seconds), (seconds, firsts)]
        orders = [np.argsort(own, kind="stable") for own, _ in sides]
        bounds = np.arange(len(classes) + 1)
        self.starts = np.array(
            [np.searchsorted(sides[s][0][orders[s]], bounds) for s in (0, 1)], np.longlong
        )
        self.neighbours = np.array([sides[s][1][orders[s]] for s in (0, 1)], np.longlong)
        self.counts = np.array([counts[order] for order in orders], np.longlong)

    def sweep(self, int fixed):
        """Move each word to its best class, and count the moves. The first `fixed` stay."""
        cdef int word, old, best, other
        cdef int moves = 0
        cdef double most, gain
        for word in range(fixed, self.classes.shape[0]):
            check_signals()
            old = best = self.classes[word]
            self.gather(word)
            self.shift(old, -1)
            most = self.gain(old) + 1e-6
            for other in range(fixed, self.sizes.shape[0]):
                gain = self.gain(other)
                if gain > most:
                    best, most = other, gain
            self.shift(best, 1)
            self.classes[word] = best
            moves += best != old
        return moves

    cdef int gather(self, int word) except -1:
        """Count the word's neighbours by side and class, and apart from them its own repeats."""
        cdef int side
        cdef long long at
        self.contacts[:, :] = 0
        self.loops = self.size = 0
        for side in range(2):
            for at in range(self.starts[side, word], self.starts[side, word + 1]):
                if side == 0:
                    self.size += self.counts[side, at]
                if self.neighbours[side, at] == word:
                    self.loops = self.counts[side, at]
                else:
                    self.contacts[side, self.classes[self.neighbours[side, at]]] += (
                        self.counts[side, at]
                    )
        return 0

    cdef int shift(self, int target, int sign) except -1:
        cdef int other
        for other in range(self.sizes.shape[0]):
            self.pairs[target, other] += sign * self.contacts[0, other]
            self.pairs[other, target] += sign * self.contacts[1, other]
        self.pairs[target, target] += sign * self.loops
        self.sizes[target] += sign * self.size
        return 0

    @cython.boundscheck(False)
    @cython.wraparound(False)
    @cython.initializedcheck(False)
    cdef double gain(self, int target) noexcept nogil:
        cdef long long now = self.pairs[target, target]
        cdef long long added = self.contacts[0, target] + self.contacts[1, target] + self.loops
        cdef double gain = n_log_n(now + added) - n_log_n(now)
        cdef int other
        for other in range(self.sizes.shape[0]):
            if other != target and self.contacts[0, other]:
                now = self.pairs[target, other]
                gain += n_log_n(now + self.contacts[0, other]) - n_log_n(now)
            if other != target and self.contacts[1, other]:
                now = self.pairs[other, target]
                gain += n_log_n(now + self.contacts[1, other]) - n_log_n(now)
        now = self.sizes[target]
        return gain - 2 * (n_log_n(now + self.size) - n_log_n(now))
