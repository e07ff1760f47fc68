"""A small network that scores the same arcs and pairs as the linear model, and generalises more.

A word's vector is the rectified sum of embeddings of its atoms, its features and its dependents.
It is projected once for each role that the word can have. An arc or a pair of siblings is then
scored from the rectified sum of its words' projections, at the cost of one short vector.
"""

cdef enum Role:
    AS_DEPENDENT, AS_FIRST, AS_SECOND, AS_HEAD, ROLES

cdef struct Encoding:
    float* words   # A vector for each word.
    float* roles   # A vector for each word in each role.
    float* gradient  # Of the log-likelihood by `roles`. It exists in training only.
    Lookup* inputs
    Encoding* next  # By the next network of the ensemble. Training takes them one at a time.

cdef float ZEROS[MAX_WIDTH]

PROJECTIONS = ("to_dependent", "to_first", "to_second", "to_head")
OUTPUT_LAYERS = ("arc_output", "pair_output")


@cython.final
cdef class Network:
    """One network of an ensemble, to whose scores `next` adds its own.

    Without layers in its state, it can only count its inputs.
    """

    cdef Templates word_templates, dependent_templates
    cdef Embeddings embeddings
    cdef Layer to_dependent, to_first, to_second, to_head, arc_output, pair_output
    cdef Network next
    cdef int width
    cdef float input_dropout, dropout
    cdef Hash random

    def __cinit__(self, dict state, Network next=None):
        roles = {"word": WORD_SLOTS, "head": WORD_SLOTS}
        self.word_templates = Templates(state["word_templates"], roles)
        self.dependent_templates = Templates(state["dependent_templates"], roles)
        if "embeddings" not in state:
            return
        self.embeddings = Embeddings(state["embeddings"])
        self.width = Layer(state["to_head"]).width
        self.to_dependent, self.to_first, self.to_second, self.to_head = [
            Layer(state[name]).expect(self.embeddings.width, self.width) for name in PROJECTIONS
        ]
        self.arc_output, self.pair_output = [
            Layer(state[name]).expect(self.width, 4) for name in OUTPUT_LAYERS
        ]
        self.input_dropout = state.get("input_dropout", 0)
        self.dropout = state.get("dropout", 0)
        self.random = state.get("seed", 0)
        if next is not None and not (
            np.array_equal(next.embeddings.keys, self.embeddings.keys)
            and next.word_templates.names == self.word_templates.names
            and next.dependent_templates.names == self.dependent_templates.names
        ):
            raise ValueError("the networks of an ensemble must have the same inputs")
        self.next = next

    def layers(self):
        layers = (self.to_dependent, self.to_first, self.to_second, self.to_head,
                  self.arc_output, self.pair_output)
        return {"embeddings": self.embeddings, **dict(zip(PROJECTIONS + OUTPUT_LAYERS, layers))}

    def averaged(self):
        return {
            "word_templates": self.word_templates.names,
            "dependent_templates": self.dependent_templates.names,
            **{name: layer.averaged() for name, layer in self.layers().items()},
        }

    def snapshot(self):
        layers = {name: layer.snapshot() for name, layer in self.layers().items()}
        return {**layers, "random": self.random}

    def restore(self, dict saved not None):
        self.random = saved["random"]
        for name, layer in self.layers().items():
            layer.restore(saved[name])

    def count_inputs(self, Graph graph not None, Table counts not None):
        cdef Key keys[MAX_WIDTH]
        cdef int word
        for word in range(graph.size):
            count_keys(counts, keys, self.input_keys(graph, word, keys))

    cdef int input_keys(self, Graph graph, int word, Key* keys) noexcept nogil:
        cdef Node* node = &graph.nodes[word]
        cdef Row rows[2]
        cdef int count = self.word_templates.count
        cdef int i
        cdef int dependent = node.child
        rows[0] = node.atoms
        rows[1] = graph.nodes[node.head if word else graph.size].atoms
        self.word_templates.fill_keys(rows, keys)
        for i in range(min(node.features.feat_count, MAX_FEATURES)):
            keys[count] = to_key(mix(1, node.features.feats[i]))
            count += 1
        rows[1] = node.atoms
        while dependent != NONE and count + self.dependent_templates.count <= MAX_WIDTH:
            rows[0] = graph.nodes[dependent].atoms
            self.dependent_templates.fill_keys(rows, keys + count)
            for i in range(count, count + self.dependent_templates.count):
                keys[i] = to_key(mix(2, keys[i]))
            count += self.dependent_templates.count
            dependent = graph.nodes[dependent].sibling
        return count

    cdef int encode(
        self, Arena arena, Graph graph, Encoding* encoding, bint training
    ) except -1 nogil:
        cdef Key keys[MAX_WIDTH]
        cdef int word
        encoding.inputs = <Lookup*>arena.take(graph.size, sizeof(Lookup))
        for word in range(graph.size):
            encoding.inputs[word].count = 0
            self.embeddings.look_up(
                keys, self.input_keys(graph, word, keys),
                self.input_dropout if training else 0, &self.random, &encoding.inputs[word],
            )
        return self.project(arena, graph, encoding, training)

    cdef int project(
        self, Arena arena, Graph graph, Encoding* encoding, bint training
    ) except -1 nogil:
        """Compute each word's vector for each role, from the inputs that the ensemble shares."""
        cdef int inner = self.embeddings.width
        cdef int width = self.width
        cdef bint goes_on = self.next is not None and not training
        cdef Sparse* sparse = <Sparse*>arena.take(graph.size, sizeof(Sparse))
        cdef const Lookup* found
        cdef float* vector
        cdef int word
        encoding.words = <float*>arena.take(graph.size * inner, sizeof(float))
        encoding.roles = <float*>arena.take(graph.size * ROLES * width, sizeof(float))
        if training:
            encoding.gradient = <float*>arena.zeroed(graph.size * ROLES * width, sizeof(float))
        for word in range(graph.size):
            found = &encoding.inputs[word]
            vector = encoding.words + word * inner
            if goes_on:
                self.next.embeddings.fetch(found.rows, found.count)
            self.embeddings.embed(found, vector)
            if training:
                rectify(vector, inner)
                drop_out(vector, inner, self.dropout, &self.random)
            find_positive(vector, inner, &sparse[word])
        # One matrix at a time, since only one fits the fastest cache.
        project_all(self.to_head, AS_HEAD, graph, sparse, encoding.roles)
        project_all(self.to_dependent, AS_DEPENDENT, graph, sparse, encoding.roles)
        project_all(self.to_first, AS_FIRST, graph, sparse, encoding.roles)
        project_all(self.to_second, AS_SECOND, graph, sparse, encoding.roles)
        encoding.next = NULL
        if goes_on:
            encoding.next = <Encoding*>arena.take(1, sizeof(Encoding))
            encoding.next.inputs = encoding.inputs
            self.next.project(arena, graph, encoding.next, False)
        return 0

    cdef void find_parts(
        self, const Encoding* encoding, int head, int first, int second, const float** parts
    ) noexcept nogil:
        """The three terms of two siblings' hidden layer, or of an arc's if `first` is the head."""
        cdef Role role = AS_DEPENDENT if first == head else AS_SECOND
        parts[0] = encoding.roles + (head * ROLES + AS_HEAD) * self.width
        parts[1] = encoding.roles + (first * ROLES + AS_FIRST) * self.width
        parts[2] = encoding.roles + (second * ROLES + role) * self.width
        if first == head:
            parts[1] = ZEROS

    cdef void score(
        self, const Encoding* encoding, int head, int first, int second, float* scores
    ) noexcept nogil:
        cdef const float* parts[3]
        cdef float more[4]
        self.find_parts(encoding, head, first, second, parts)
        if first == head:
            self.arc_output.forward_sum(parts, scores)
        else:
            self.pair_output.forward_sum(parts, scores)
        if encoding.next != NULL:
            self.next.score(encoding.next, head, first, second, more)
            add(scores, more, 4)

    cdef void learn(
        self, Encoding* encoding, int head, int first, int second, const float* gradient
    ) noexcept nogil:
        cdef int width = self.width
        cdef float hidden[MAX_WIDTH]
        cdef float back[MAX_WIDTH]
        cdef const float* parts[3]
        self.find_parts(encoding, head, first, second, parts)
        memset(hidden, 0, width * sizeof(float))
        rectify_sum(parts, width, hidden)
        memset(back, 0, width * sizeof(float))
        if first == head:
            self.arc_output.backward(hidden, gradient, back)
            add(encoding.gradient + (second * ROLES + AS_DEPENDENT) * width, back, width)
        else:
            self.pair_output.backward(hidden, gradient, back)
            add(encoding.gradient + (first * ROLES + AS_FIRST) * width, back, width)
            add(encoding.gradient + (second * ROLES + AS_SECOND) * width, back, width)
        add(encoding.gradient + (head * ROLES + AS_HEAD) * width, back, width)

    cdef void step(self, Graph graph, const Encoding* encoding) noexcept nogil:
        """Back-propagate a sentence's gradients to the embeddings, and take a step."""
        cdef int inner = self.embeddings.width
        cdef int width = self.width
        cdef float back[MAX_WIDTH]
        cdef const float* vector
        cdef const float* gradient
        cdef int word
        for word in range(graph.size):
            vector = encoding.words + word * inner
            gradient = encoding.gradient + word * ROLES * width
            memset(back, 0, inner * sizeof(float))
            if graph.nodes[word].child != NONE:
                self.to_head.backward(vector, gradient + AS_HEAD * width, back)
            if word:
                self.to_dependent.backward(vector, gradient + AS_DEPENDENT * width, back)
            if has_siblings(&graph.nodes[word]):
                self.to_first.backward(vector, gradient + AS_FIRST * width, back)
                self.to_second.backward(vector, gradient + AS_SECOND * width, back)
            self.embeddings.learn(&encoding.inputs[word], back)
        self.embeddings.step()
        self.to_dependent.step()
        self.to_first.step()
        self.to_second.step()
        self.to_head.step()
        self.arc_output.step()
        self.pair_output.step()


cdef void project_all(
    Layer layer, Role role, Graph graph, const Sparse* words, float* roles
) noexcept nogil:
    """Project the vectors of all the words that can have this role."""
    cdef const Node* node
    cdef int word
    for word in range(graph.size):
        node = &graph.nodes[word]
        if (
            node.child != NONE if role == AS_HEAD
            else word > 0 if role == AS_DEPENDENT else has_siblings(node)
        ):
            layer.forward_sparse(&words[word], roles + (word * ROLES + role) * layer.width)


cdef inline bint has_siblings(const Node* node) noexcept nogil:
    return node.sibling != NONE or node.item > 1


cdef inline void add(float* total, const float* part, int width) noexcept nogil:
    cdef int i
    for i in range(width):
        total[i] += part[i]
