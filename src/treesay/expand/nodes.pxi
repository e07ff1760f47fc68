"""A tree described in atoms. Nothing here depends on the words' ids or on the order of the rows."""

cpdef enum NodeAtom:
    # Of the word's type: see `word_type` in slots.py.
    UPOS, FEATS, DEPREL, RELATION, VERB,
    # Of its lemma. CLOSED is the lemma of a small word, and the class of any other.
    LEMMA, CLOSED, SUFFIX, CAPITAL,
    # Of its place in the tree.
    HINT, SIZE, RELATIONS, MARKER, TWINS,
    # Of its place in the sentence, for the gaps.
    FIRST, OPENED, PLACE,
    NODE_ATOMS

NODE_SLOTS = slots_of(list(NodeAtom)[:NODE_ATOMS])

cdef enum:
    NONE = -1
    MAX_FEATURES = 10
    MAX_DEPENDENTS = 10  # That a word's features see.
    MAX_SLOTS = 12
    IS_COMMA = 1  # As in `Flag`. Commas are left out of the atoms, since most are yet to come.

cdef struct Node:
    Hash atoms[<int>NODE_ATOMS]
    Hash features[MAX_FEATURES]
    Hash digest
    int feature_count
    bint is_closed, is_marker
    int flags, child_flags
    int parent, depth, size, position
    int* dependents  # In the order of their digests.
    int dependent_count
    int labels[MAX_SLOTS]

cdef Node ABSENT
memset(&ABSENT, 0, sizeof(Node))


cdef class WordType:
    """What words share that have the same tags and relation, and the same lemma if it is special.

    `flags` tell the word's head what kind of dependent it has.
    """

    cdef Node node
    cdef readonly tuple key
    cdef readonly int flags
    cdef dict contexts  # By the dependents' flags.

    def __cinit__(
        self, tuple key, dict atoms, list features, bint is_closed, bint is_marker, int flags
    ):
        fill_row(self.node.atoms, NODE_SLOTS, atoms)
        for feature in features[:MAX_FEATURES]:
            self.node.features[self.node.feature_count] = hash_text(<str?>feature)
            self.node.feature_count += 1
        self.node.is_closed, self.node.is_marker, self.node.flags = is_closed, is_marker, flags
        self.key, self.flags, self.contexts = key, flags, {}


cdef inline bint is_lower_ascii(str text) noexcept:
    cdef Py_UCS4 letter
    for letter in text:
        if letter > 127 or "A" <= letter <= "Z":
            return False
    return True


cdef inline Hash magnitude(int size) noexcept nogil:
    return size if size < 5 else 5 + (size > 6) + (size > 9) + (size > 14) + (size > 24)


cdef inline bint is_twin(const Node* other, const Node* word) noexcept nogil:
    return other.atoms[<int>RELATION] == word.atoms[<int>RELATION] and not other.flags & IS_COMMA


cdef class Nodes:
    """A tree's words. The root of each is its node `size`, which stands for no word."""

    cdef Arena arena
    cdef Node* nodes
    cdef int* top_down
    cdef int size
    cdef list types

    def __cinit__(self, tree, Memo types not None, special):
        """`types` makes a `WordType` from a lemma (or "" unless `special`), UPOS, feats, deprel."""
        cdef tuple words = tree.words, parents = tree.parents
        cdef WordType kind
        cdef Node* node
        cdef str lemma, lower
        cdef Parts parts
        cdef int i
        for word in words:
            prefetch(<PyObject*>word)
        hints = tree.constraints.hints
        self.size, self.arena, self.types = len(words), Arena(), []
        self.nodes = <Node*>self.arena.take(self.size + 1, sizeof(Node))
        self.nodes[self.size] = ABSENT
        self.nodes[self.size].parent = self.size
        for i in range(self.size):
            word = words[i]
            lemma = <str?>PyTuple_GetItem(word, 1)
            lower = lemma if is_lower_ascii(lemma) else lemma.lower()
            named = lower if lower in special else ""
            parts[0], parts[1] = <PyObject*>named, PyTuple_GetItem(word, 2)
            parts[2], parts[3] = PyTuple_GetItem(word, 4), PyTuple_GetItem(word, 6)
            kind = types.by_parts(parts)
            self.types.append(kind)
            node = &self.nodes[i]
            node[0] = kind.node
            node.atoms[<int>LEMMA] = hash_text(lower)
            node.atoms[<int>CLOSED] = node.atoms[<int>LEMMA if node.is_closed else <int>UPOS]
            node.atoms[<int>SUFFIX] = hash_part(lower, len(lower) - 3, len(lower))
            node.atoms[<int>CAPITAL] = 1 if lemma != lower else 2 * (<Py_UCS4>lemma[0]).isdigit()
            if hints:
                node.atoms[<int>HINT] = <Hash><int>max(-3, min(3, hints.get(word[0], 0)))
            node.parent = parents[i]
            if not NONE <= node.parent < self.size:
                raise ValueError("a head is outside the tree")
            if node.parent == NONE:
                node.parent = self.size
        self.link()
        self.describe()

    cdef int link(self) except -1:
        cdef int* free_space = <int*>self.arena.take(self.size, sizeof(int))
        cdef Node* node
        cdef int i, k
        cdef int found = 1
        for i in range(self.size):
            self.nodes[self.nodes[i].parent].dependent_count += 1
        for i in range(self.size + 1):
            node = &self.nodes[i]
            node.dependents, free_space = free_space, free_space + node.dependent_count
            node.dependent_count = 0
        for i in range(self.size):
            node = &self.nodes[self.nodes[i].parent]
            node.dependents[node.dependent_count] = i
            node.dependent_count += 1
        self.top_down = <int*>self.arena.take(self.size + 1, sizeof(int))
        self.top_down[0] = self.size
        i = 0
        while i < found:
            node = &self.nodes[self.top_down[i]]
            for k in range(node.dependent_count):
                self.top_down[found + k] = node.dependents[k]
                self.nodes[node.dependents[k]].depth = node.depth + 1
            found, i = found + node.dependent_count, i + 1
        if found != self.size + 1:
            raise ValueError("the heads form a cycle")
        return 0

    cdef int describe(self) except -1:
        cdef Ranked* ranked = <Ranked*>self.arena.take(self.size, sizeof(Ranked))
        cdef Node* node
        cdef Node* child
        cdef int i, k, other, twins
        for i in range(self.size, -1, -1):
            node = &self.nodes[self.top_down[i]]
            for k in range(node.dependent_count):
                ranked[k] = Ranked(self.nodes[node.dependents[k]].digest, node.dependents[k])
            sort_by_rank(ranked, node.dependent_count)
            node.size = 1
            for k in range(<int>HINT + 1):
                node.digest = mix(node.digest, node.atoms[k])
            for k in range(node.dependent_count):
                node.dependents[k] = ranked[k].word
            for k in range(node.dependent_count):
                child = &self.nodes[node.dependents[k]]
                node.digest = mix(node.digest, child.digest)
                node.child_flags |= child.flags
                if child.flags & IS_COMMA:
                    continue
                node.size += child.size
                if child.is_marker:
                    node.atoms[<int>MARKER] += child.atoms[<int>LEMMA]
                twins = 0
                for other in range(min(node.dependent_count, MAX_DEPENDENTS)):
                    twins += is_twin(&self.nodes[node.dependents[other]], child)
                child.atoms[<int>TWINS] = min(twins, 3)
                node.atoms[<int>RELATIONS] |= 1ULL << (child.atoms[<int>RELATION] % 64)
            node.atoms[<int>SIZE] = magnitude(node.size)
        memset(self.nodes[self.size].atoms, 0, sizeof(ABSENT.atoms))
        return 0
