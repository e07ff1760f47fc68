"""One averaged weight vector over groups of templates, with the ways to update it."""

cpdef enum Event:
    # When templates apply: see templates.py.
    LEAF, MODIFIER, ARC, BETWEEN, WAITING, FINISHED, SENTENCE, SHIFT, ENTER, PASSED,
    EVENTS

cpdef enum Role:
    WORD, FORM, HEAD, GRAND, SUBJECT, ROOT,
    H, M, S, B, B2, S2, ML, MR, HN, MN, X, L3, L2, L1, R1, R2, R3, LINK,
    ROLES

cpdef enum LinkAtom:
    DIR, DIST, SIZE, MSIZE, LEFTS, RIGHTS, REST, WORDS, DEPTH, LEVEL, TONE,
    BIGRAM, NGRAM, ASSOCIATION,
    LINK_ATOMS

cdef enum:
    MAX_GROUPS = 64
    MAX_INPUTS = 32

cdef struct Group:
    # Templates that are scored together. Its inputs are the atoms that decide all their keys.
    PyObject* templates
    int input_count
    unsigned char roles[MAX_INPUTS]
    unsigned char atoms[MAX_INPUTS]

cdef size_t MAX_FEATURES = 20_000_000
# For AdaGrad, as in learn/linear.pxi.
cdef float RATE = 0.05
cdef float DAMPING = 0.3
cdef float SMALLEST_FIRST_UPDATE = 0.05

_ROLES = dict.fromkeys(slots_of(list(Role)[:ROLES]), LEAF_SLOTS)
_ROLES["link"] = slots_of(list(LinkAtom)[:LINK_ATOMS])
_ROLE_NUMBERS = slots_of(Role)


cdef class Model:
    """A model that opens stored weights, or learns if its state has templates alone."""

    cdef dict templates
    cdef list compiled
    cdef Group groups[MAX_GROUPS]
    cdef int starts[<int>EVENTS + 1]  # Each event's first group.
    cdef Table weights, change
    cdef Key* changed
    cdef size_t capacity
    cdef double clock
    cdef int version
    cdef bint is_learning

    def __cinit__(self, dict state not None):
        cdef int event
        self.templates = state["templates"]
        self.compiled = []
        for event in range(<int>EVENTS):
            for names in self.templates.get(Event(event).name.lower(), ()):
                if len(self.compiled) == MAX_GROUPS:
                    raise ValueError(f"more than {MAX_GROUPS} groups of templates")
                templates = Templates(names, _ROLES)
                fill_group(&self.groups[len(self.compiled)], templates)
                self.compiled.append(templates)
            self.starts[event + 1] = len(self.compiled)
        self.is_learning = "keys" not in state
        if self.is_learning:
            # A row is the weight, its changes weighted by time, and its squared gradients.
            self.weights, self.change = Table(3), Table(1)
        elif np.isfinite(state["weights"]).all():
            self.weights = Table(1, state["keys"], state["weights"])
        else:
            raise ValueError("the weights are not finite")

    def __dealloc__(self):
        free(self.changed)

    def tick(self):
        """Count one training example, for averaging."""
        self.clock += 1

    def averaged(self, int limit):
        """The state to store: the mean weights over training, of the `limit` strongest features."""
        keys, rows = self.weights.arrays()
        weights = rows[:, 0] - rows[:, 1] / np.float32(max(self.clock, 1))
        strength = np.abs(weights) * rows[:, 2] ** np.float32(0.25)
        kept = np.argsort(-strength, kind="stable")[:limit]
        kept = kept[np.argsort(keys[kept])]
        # The weights differ too much in size for a byte each.
        halves = weights[kept, None].astype(np.float16)
        return {"templates": self.templates, "keys": keys[kept], "weights": halves}

    def snapshot(self):
        """The exact state of learning, from which it can go on as if it had not stopped."""
        return {"weights": self.weights.snapshot(), "clock": self.clock, "version": self.version}

    def restore(self, dict saved not None):
        """Go on from a snapshot. The model must not have learned anything yet."""
        self.weights.restore(saved["weights"])
        self.clock, self.version = saved["clock"], saved["version"]

    cdef int accumulate(self, const Key* keys, int count, float amount) except -1 nogil:
        """Add features to the direction of the next update."""
        cdef Key* grown
        cdef int i
        if self.change.count + count > self.capacity:
            grown = <Key*>realloc(self.changed, 2 * (self.capacity + count) * sizeof(Key))
            if grown == NULL:
                with gil:
                    raise MemoryError()
            self.changed, self.capacity = grown, 2 * (self.capacity + count)
        for i in range(count):
            self.changed[self.change.count] = keys[i]
            self.change.insert(keys[i])[0] += amount
        return 0

    cdef int update(self, bint is_passive_aggressive) except -1 nogil:
        """Take a perceptron step in the accumulated direction, or a passive-aggressive one.

        The latter goes just far enough for a margin of 1 (Crammer et al. 2006).
        """
        cdef size_t i
        cdef const float* row
        cdef float amount
        cdef float margin = 0
        cdef float norm = 0
        cdef float step = 1
        if is_passive_aggressive:
            for i in range(self.change.count):
                amount, row = accumulated(self, i), find(&self.weights.slots, self.changed[i])
                margin += amount * row[0] if row != NULL else 0
                norm += amount * amount
            step = (1 - margin) / norm if margin < 1 and norm > 1e-9 else 0
        for i in range(self.change.count if step else 0):
            amount = accumulated(self, i)
            if amount:
                move(self, open_row(self, self.changed[i]), amount, step)
        clear_direction(self)
        return 0

    cdef int ascend(self) except -1 nogil:
        """Take an AdaGrad step, with the accumulated direction as the log-likelihood's gradient."""
        cdef size_t i
        cdef float* row
        cdef float amount
        for i in range(self.change.count):
            amount, row = accumulated(self, i), find(&self.weights.slots, self.changed[i])
            if row == NULL and fabsf(amount) > SMALLEST_FIRST_UPDATE:
                row = open_row(self, self.changed[i])
            if row != NULL:
                move(self, row, amount, RATE / sqrtf(row[2] + amount * amount + DAMPING))
        clear_direction(self)
        return 0


cdef inline float accumulated(Model model, size_t i) noexcept nogil:
    if i + 12 < model.change.count:
        prefetch(first_slot(&model.weights.slots, model.changed[i + 12]))
    return find(&model.change.slots, model.changed[i])[0]


cdef inline float* open_row(Model model, Key key) except? NULL nogil:
    """A feature's row. A new one gets none once there are very many."""
    if model.weights.count < MAX_FEATURES:
        return model.weights.insert(key)
    return find(&model.weights.slots, key)


cdef inline void move(Model model, float* row, float amount, float step) noexcept nogil:
    if row != NULL:
        row[0] += step * amount
        row[1] += <float>model.clock * step * amount
        row[2] += amount * amount


cdef int fill_group(Group* group, Templates templates) except -1:
    """List a group's inputs. A leaf's number stands for its atoms, where several are used."""
    atoms = {}
    for part in " ".join(templates.names).split():
        role, _, atom = part.partition(".")
        atoms.setdefault(role, set()).add(_ROLES[role][atom])
    group.templates = <PyObject*>templates
    for role, slots in atoms.items():
        for slot in sorted(slots) if role == "link" or len(slots) == 1 else [SERIAL]:
            if group.input_count == MAX_INPUTS:
                raise ValueError("a group of templates has too many roles")
            group.roles[group.input_count] = _ROLE_NUMBERS[role]
            group.atoms[group.input_count] = slot
            group.input_count += 1
    return 0


cdef void clear_direction(Model model) noexcept nogil:
    """Empty the direction. Emptying a slot cuts a probe short, so all are found first."""
    cdef Key* cells = model.change.slots.cells
    cdef size_t i
    for i in range(model.change.count):
        model.changed[i] = probe(&model.change.slots, model.changed[i]) - cells
    for i in range(model.change.count):
        cells[model.changed[i]] = cells[model.changed[i] + 1] = 0
    model.change.count = 0
    model.version += 1
