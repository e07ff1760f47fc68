"""A sparse linear model over feature templates, learned online with AdaGrad and averaged.

One look-up gives a weight for each of one or four *outputs*: related decisions that share features.
"""

# Smaller gradients are not worth the look-ups, nor a new feature's memory.
cdef float SMALLEST_UPDATE = 0.004
cdef float SMALLEST_FIRST_UPDATE = 0.05
# Added under AdaGrad's root, so that a feature's first step grows with its gradient.
cdef float DAMPING = 0.3
cdef size_t MAX_FEATURES = 5_500_000


cdef void softmax(float* scores, int count) noexcept nogil:
    cdef float best = scores[0]
    cdef float total = 0
    cdef int i
    for i in range(count):
        best = max(best, scores[i])
    for i in range(count):
        scores[i] = expf(scores[i] - best)
        total += scores[i]
    for i in range(count):
        scores[i] /= total


cdef inline void sum_requested(Request* request, bint is_wide, int* codes) noexcept nogil:
    if is_wide and uses_avx512:
        wide_sums_512(request.buckets, request.keys, request.count, codes)
    elif is_wide:
        wide_sums(request.buckets, request.keys, request.count, codes)
    elif uses_avx512:
        codes[0] = narrow_sum_512(request.buckets, request.keys, request.count)
    else:
        codes[0] = narrow_sum(request.buckets, request.keys, request.count)


cdef class Linear:
    """A model that opens stored weights, or learns if its state has a `rate` in their place."""

    def __cinit__(self, dict state, dict roles, int outputs):
        if outputs not in (1, MAX_OUTPUTS):
            raise ValueError(f"a linear model has 1 or {MAX_OUTPUTS} outputs")
        self.templates = Templates(state["templates"], roles)
        self.outputs = outputs
        if "rate" in state:
            # A row is the weights, their squared gradients, and their changes weighted by time.
            self.rate = state["rate"]
            self.dropout = state.get("dropout", 0)
            self.table = Table(3 * outputs)
        else:
            codes = state["weights"]["codes"]
            if codes.shape[1:] != (outputs,) or codes.dtype != np.int8:
                raise ValueError(f"a linear model needs {outputs} bytes for each key")
            values = codes.view("<u4" if outputs == MAX_OUTPUTS else "i1")[:, 0]
            self.stored, self.step = Packed(state["keys"], values), step_of(state["weights"])

    def tick(self):
        """Count one training example, for averaging."""
        self.clock += 1

    def averaged(self, int limit):
        """The state to store: the mean weights over training, of the `limit` strongest features."""
        if self.table is None:
            raise ValueError("only a model that is learning has an average")
        keys, rows = self.table.arrays()
        outputs = self.outputs
        weights = rows[:, :outputs] - rows[:, 2 * outputs:] / np.float32(max(self.clock, 1))
        weights *= np.float32(1 - self.dropout)
        # A large weight matters more on a feature that has often been in question.
        strength = (np.abs(weights) * rows[:, outputs:2 * outputs] ** np.float32(0.25)).sum(axis=1)
        kept = np.argsort(-strength, kind="stable")[:limit]
        kept = kept[np.argsort(keys[kept])]
        return {
            "templates": self.templates.names,
            "keys": keys[kept],
            "weights": quantise(weights[kept]),
        }

    def snapshot(self):
        """The exact state of learning, from which it can go on as if it had not stopped."""
        return {"table": self.table.snapshot(), "clock": self.clock}

    def restore(self, dict saved not None):
        self.table.restore(saved["table"])
        self.clock = saved["clock"]

    cdef int active_keys(self, const Row* rows, Key* keys) noexcept nogil:
        """Fill in the keys that dropout spares, and return their number.

        Dropout hides a feature for a whole example, so that scores and updates agree.
        """
        cdef Hash threshold = <Hash>(self.dropout * 256)
        cdef Hash example = <Hash>self.clock
        cdef int t
        cdef int count = self.templates.count
        self.templates.fill_keys(rows, keys)
        if threshold:
            count = 0
            for t in range(self.templates.count):
                keys[count] = keys[t]
                count += mix(example, keys[t]) >> 56 >= threshold
        for t in range(count):
            prefetch(first_slot(&self.table.slots, keys[t]))
        return count

    cdef void request(self, const Row* rows, Request* request) noexcept nogil:
        """Start fetching a factor's weights. Other work can be done until `add_requested`."""
        if self.stored is None:
            request.count = self.active_keys(rows, request.keys)
            return
        cdef Buckets table = self.stored.buckets
        cdef int count = self.templates.count
        cdef int t
        self.templates.fill_keys(rows, request.keys)
        for t in range(count):
            request.buckets[t] = bucket_of(table, request.keys[t])
            prefetch(request.buckets[t])
        request.count = count

    cdef void add_requested(self, Request* request, float* scores) noexcept nogil:
        cdef int codes[MAX_OUTPUTS]
        cdef float[MAX_OUTPUTS] sums = [0, 0, 0, 0]
        cdef const float* weights
        cdef int t, output
        if self.stored is not None:
            sum_requested(request, self.stored.is_wide, codes)
            for output in range(self.outputs):
                scores[output] += self.step * codes[output]
            return
        for t in range(request.count):
            weights = find(&self.table.slots, request.keys[t])
            if weights == NULL:
                continue
            if self.outputs == MAX_OUTPUTS:
                for output in range(MAX_OUTPUTS):
                    sums[output] += weights[output]
            else:
                sums[0] += weights[0]
        for output in range(self.outputs):
            scores[output] += sums[output]

    cdef void add_scores(self, const Row* rows, float* scores) noexcept nogil:
        cdef Request request
        self.request(rows, &request)
        self.add_requested(&request, scores)

    cdef float score(self, const Row* rows) noexcept nogil:
        """The first output's score."""
        cdef float[MAX_OUTPUTS] scores = [0, 0, 0, 0]
        self.add_scores(rows, scores)
        return scores[0]

    cdef int learn(self, const Row* rows, const float* gradient) except -1 nogil:
        """Take an AdaGrad step up `gradient`: that of the log-likelihood, by each output."""
        cdef Key keys[MAX_TEMPLATES]
        cdef float* row
        cdef float step
        cdef float largest = 0
        cdef int t, output
        cdef int outputs = self.outputs
        for output in range(outputs):
            largest = max(largest, fabsf(gradient[output]))
        if largest < SMALLEST_UPDATE or self.rate == 0:
            return 0
        for t in range(self.active_keys(rows, keys)):
            row = find(&self.table.slots, keys[t])
            if row == NULL:
                if largest < SMALLEST_FIRST_UPDATE or self.table.count >= MAX_FEATURES:
                    continue
                row = self.table.insert(keys[t])
            for output in range(outputs):
                row[outputs + output] += gradient[output] * gradient[output]
                step = self.rate * gradient[output] / sqrtf(row[outputs + output] + DAMPING)
                row[output] += step
                row[2 * outputs + output] += <float>self.clock * step
        return 0
