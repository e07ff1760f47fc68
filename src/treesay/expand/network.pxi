"""A network that fills several slots in turn, each from the labels that are allowed in it.

Its hidden layer is the rectified sum of the embeddings of the features, and of the labels that
the earlier slots were given. Each slot has its own output layer.
"""

cdef enum:
    MAX_KEYS = MAX_WIDTH - MAX_SLOTS

cdef struct Keys:
    Key keys[MAX_KEYS + MAX_TEMPLATES]
    int count

cdef struct Allowed:
    int count
    const unsigned char* labels


cdef inline void add_keys(Keys* found, Templates templates, const Row* rows) noexcept:
    if found.count + templates.count <= MAX_KEYS:
        templates.fill_keys(rows, found.keys + found.count)
        found.count += templates.count


cdef inline void add_key(Keys* found, Hash value) noexcept:
    if found.count < MAX_KEYS:
        found.keys[found.count] = to_key(value)
        found.count += 1


cdef inline Hash label_hash(int slot, int label) noexcept:
    return mix(mix(1, slot), label)


cdef class Context:
    """The labels that each slot allows a word, as bytes, and whatever else its caller keeps."""

    cdef Allowed allowed[MAX_SLOTS]
    cdef readonly tuple labels
    cdef bint has_choice
    cdef readonly object notes
    cdef dict outcomes  # By the labels chosen.

    def __cinit__(self, labels, notes=None):
        cdef bytes own
        self.labels, self.notes = tuple(labels), notes
        self.outcomes = {}
        if len(self.labels) > MAX_SLOTS or not all(self.labels):
            raise ValueError("there are too many slots, or one allows no label")
        for slot, own in enumerate(self.labels):
            self.allowed[slot] = Allowed(len(own), own)
            self.has_choice |= len(own) > 1


cdef class Network:
    """Without layers in its state, it can only count its inputs."""

    cdef Embeddings embeddings
    cdef list outputs
    cdef int slots, width
    cdef float reluctance[MAX_SLOTS]  # Taken off the score of label 0.
    cdef float input_dropout, dropout
    cdef Hash random
    cdef Table counts

    def __cinit__(self, dict state, *_):
        self.slots = len(state["reluctance"])
        if self.slots > MAX_SLOTS:
            raise ValueError(f"more than {MAX_SLOTS} slots")
        for slot in range(self.slots):
            self.reluctance[slot] = state["reluctance"][slot]
        if "embeddings" not in state:
            self.counts = Table(1)
            return
        self.embeddings = Embeddings(state["embeddings"])
        self.width = self.embeddings.width
        self.outputs = [Layer(layer) for layer in state["outputs"]]
        if [layer.height for layer in self.outputs] != [self.width] * self.slots:
            raise ValueError("the output layers do not fit the slots")
        self.input_dropout, self.dropout = state.get("dropout", (0, 0))
        self.random = state.get("seed", 0)

    def counted(self):
        return self.counts

    def layers(self):
        return [self.embeddings, *self.outputs]

    cdef int check(self, Context context) except -1:
        if len(context.labels) != self.slots:
            raise ValueError("a context has the wrong number of slots")
        for slot in range(self.slots if self.outputs else 0):
            if max(context.labels[slot]) >= (<Layer>self.outputs[slot]).width:
                raise ValueError("a label has no output")
        return 0

    cdef void embed(self, const Key* keys, int count, Lookup* found, float* sums) noexcept:
        """Add the keys' embeddings to `sums`."""
        cdef float part[MAX_WIDTH]
        cdef int k
        found.count = 0
        self.embeddings.look_up(keys, count, self.input_dropout, &self.random, found)
        self.embeddings.embed(found, part)
        for k in range(self.width):
            sums[k] += part[k]

    cdef int predict(
        self, Keys* keys, const Allowed* allowed, int* labels, float keenness
    ) except -1:
        """Choose the labels. `keenness` is taken off the score of the first slot's label 0."""
        cdef float sums[MAX_WIDTH]
        cdef float scores[MAX_WIDTH]
        cdef Lookup found
        cdef int slot, k
        if self.embeddings is None:
            raise ValueError("the network has no layers")
        memset(sums, 0, self.width * sizeof(float))
        for slot in range(self.slots):
            labels[slot] = allowed[slot].labels[0]
            if allowed[slot].count > 1:
                if keys.count:
                    self.embed(keys.keys, keys.count, &found, sums)
                    keys.count = 0
                (<Layer>self.outputs[slot]).forward(sums, scores)
                scores[0] -= self.reluctance[slot] + (0 if slot else keenness)
                for k in range(1, allowed[slot].count):
                    if scores[allowed[slot].labels[k]] > scores[labels[slot]]:
                        labels[slot] = allowed[slot].labels[k]
            if labels[slot]:
                keys.keys[keys.count] = to_key(label_hash(slot, labels[slot]))
                keys.count += 1
        return 0

    cdef int learn(self, Keys* keys, const Allowed* allowed, const int* labels) except -1:
        """Accumulate the gradient of the labels' log-likelihood. NONE teaches nothing."""
        cdef float sums[MAX_WIDTH]
        cdef float hidden[MAX_WIDTH]
        cdef float gradient[MAX_WIDTH]
        cdef float backs[MAX_SLOTS][MAX_WIDTH]
        cdef Lookup found[MAX_SLOTS]
        cdef Layer layer
        cdef int slot, k
        memset(sums, 0, self.width * sizeof(float))
        for slot in range(self.slots):
            found[slot].count = 0
            memset(backs[slot], 0, self.width * sizeof(float))
            if self.counts is not None:
                count_keys(self.counts, keys.keys, keys.count)
                keys.count = 0
            elif allowed[slot].count > 1 and labels[slot] != NONE:
                self.embed(keys.keys, keys.count, &found[slot], sums)
                keys.count = 0
                memcpy(hidden, sums, self.width * sizeof(float))
                rectify(hidden, self.width)
                drop_out(hidden, self.width, self.dropout, &self.random)
                layer = self.outputs[slot]
                if loss_gradient(layer, hidden, allowed[slot], labels[slot], gradient):
                    layer.backward(hidden, gradient, backs[slot])
            if labels[slot] > 0:
                keys.keys[keys.count] = to_key(label_hash(slot, labels[slot]))
                keys.count += 1
        # An embedding counts in its own slot and in all later ones.
        memset(gradient, 0, self.width * sizeof(float))
        for slot in range(self.slots - 1 if self.counts is None else NONE, NONE, -1):
            for k in range(self.width):
                gradient[k] += backs[slot][k]
            for k in range(self.width):
                if gradient[k] != 0:
                    self.embeddings.learn(&found[slot], gradient)
                    break
        return 0

    cdef void step(self) noexcept:
        if self.counts is None:
            self.embeddings.step()
            for layer in self.outputs:
                (<Layer>layer).step()


cdef bint loss_gradient(
    Layer layer, const float* hidden, Allowed allowed, int answer, float* gradient
) noexcept:
    """The gradient by the layer's outputs. False if it is too small to be worth a step."""
    cdef float probs[MAX_WIDTH]
    cdef int k
    layer.forward(hidden, gradient)
    for k in range(allowed.count):
        probs[k] = gradient[allowed.labels[k]]
    softmax(probs, allowed.count)
    memset(gradient, 0, layer.width * sizeof(float))
    for k in range(allowed.count):
        gradient[allowed.labels[k]] = (allowed.labels[k] == answer) - probs[k]
    return gradient[answer] > 0.002
