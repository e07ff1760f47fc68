"""Labelling a tree's words from the top down, so that each sees what its head was given."""

cdef int MAX_OUTCOMES = 256  # That a context keeps.


cdef class WordLabeller(Network):
    cdef Templates word_templates, dependent_templates, sibling_templates
    cdef object make_context

    def __cinit__(self, dict state, make_context):
        """`make_context` takes a `WordType`, and the union of the word's dependents' flags."""
        self.word_templates = templates_of(state, "word", "word head grand")
        self.dependent_templates = templates_of(state, "dependent", "dep word")
        self.sibling_templates = templates_of(state, "sibling", "sib word")
        self.make_context = make_context

    def contexts(self, Nodes tree not None):
        cdef WordType kind
        cdef list found = []
        cdef int i
        for i in range(tree.size):
            kind, flags = tree.types[i], tree.nodes[i].child_flags
            if (context := kind.contexts.get(flags)) is None:
                context = self.make_context(kind, flags)
                self.check(<Context?>context)
                kind.contexts[flags] = context
            found.append(context)
        return found

    def label(self, Nodes tree not None, make_outcome):
        """For each word, what `make_outcome` makes of its context and its slots' labels as bytes.

        The outcomes are cached.
        """
        cdef list found = self.contexts(tree)
        cdef unsigned char labels[MAX_SLOTS]
        cdef Context context
        cdef Keys keys
        cdef int at, i, slot
        for at in range(1, tree.size + 1):
            i, keys.count = tree.top_down[at], 0
            context = found[i]
            if context.has_choice:
                self.describe(tree, i, &keys)
            self.predict(&keys, context.allowed, tree.nodes[i].labels, 0)
            for slot in range(self.slots):
                labels[slot] = tree.nodes[i].labels[slot]
            chosen = labels[:self.slots]
            if (outcome := context.outcomes.get(chosen)) is None:
                if len(context.outcomes) >= MAX_OUTCOMES:
                    context.outcomes.clear()
                outcome = context.outcomes[chosen] = make_outcome(context, chosen)
            found[i] = outcome
        return found

    def learn_tree(self, Nodes tree not None, const short[:, ::1] answers not None):
        """One step. `answers` has each word's label in each slot, or -1."""
        cdef list contexts = self.contexts(tree)
        cdef Keys keys
        cdef int i, slot
        for i in range(tree.size):
            for slot in range(self.slots):
                if answers[i, slot] != NONE and answers[i, slot] not in (
                    (<Context>contexts[i]).labels[slot]
                ):
                    raise ValueError("an answer is not among the labels allowed")
                tree.nodes[i].labels[slot] = answers[i, slot]
        for i in range(tree.size):
            if (<Context>contexts[i]).has_choice:
                keys.count = 0
                self.describe(tree, i, &keys)
                self.learn(&keys, (<Context>contexts[i]).allowed, tree.nodes[i].labels)
        self.step()

    cdef void describe(self, Nodes tree, int index, Keys* keys) noexcept:
        cdef Node* word = &tree.nodes[index]
        cdef Node* head = &tree.nodes[word.parent]
        cdef Row rows[3]
        cdef int k
        rows[0], rows[1], rows[2] = word.atoms, head.atoms, tree.nodes[head.parent].atoms
        add_keys(keys, self.word_templates, rows)
        for k in range(word.feature_count):
            add_key(keys, mix(2, word.features[k]))
        for k in range(self.slots if word.parent != tree.size else 0):
            if head.labels[k] > 0:
                add_key(keys, mix(label_hash(k, head.labels[k]), word.atoms[<int>RELATION]))
        rows[1] = word.atoms
        for k in range(min(word.dependent_count, MAX_DEPENDENTS)):
            rows[0] = tree.nodes[word.dependents[k]].atoms
            add_keys(keys, self.dependent_templates, rows)
        for k in range(min(head.dependent_count, MAX_DEPENDENTS)):
            if tree.nodes[head.dependents[k]].digest != word.digest:
                rows[0] = tree.nodes[head.dependents[k]].atoms
                add_keys(keys, self.sibling_templates, rows)


cdef Templates templates_of(dict state, str name, str roles):
    return Templates(state["templates"][name], dict.fromkeys(roles.split(), NODE_SLOTS))
