"""A whole tree, a partial one or a bag of words, as the best-first search sees it.

Each candidate form is a leaf (Song et al. 2014, Algorithm 2). A hypothesis's *coverage* has a small
counter for each word, which all that word's leaves share, so that they exclude each other. Words
that nothing tells apart, such as two commas of one head, are one word that may be used twice: else
every hypothesis would come in as many copies as there are ways to swap them.

The words are numbered by `Graph`, under an extra top node, so the input's order plays no part.
"""

ctypedef uint64_t Bits

cdef enum:
    AT_ROOT = -1
    FREE = -2  # The parent of a word whose head is unknown.
    LEFT = 0
    RIGHT = 1
    MAX_TAGS = 64
    LONG_SENTENCE = 300  # Past this many words, the slowest steps cut corners.

cdef enum:
    TEXT = <int>WORD_ATOMS + <int>FORM_TEXT
    SERIAL = <int>WORD_ATOMS + <int>FORM_ATOMS

cdef struct Leaf:
    # One way to say a word. Its atoms are the word's, the form's, and a number of its own.
    Hash atoms[SERIAL + 1]
    int word
    Bits tag  # One bit, which indexes `Problem.tags`.

cdef struct Word:
    Leaf plain  # With no form chosen, for the features of other words.
    Leaf* leaves
    int leaf_count
    int parent, child, sibling, subject
    int dependents  # How many are known.
    int hinted[2]   # How many of those are hinted to each side.
    int side, rank  # Its own hint, counted outwards from 1; or rank 0.
    int copies      # How many identical words it stands for; 0 if an earlier one stands for it.
    int original
    int cell, shift  # Where its counter is in a coverage.
    Bits mask

LEAF_SLOTS = WORD_SLOTS | {name: <int>WORD_ATOMS + slot for name, slot in FORM_SLOTS.items()}

cdef LexicalEntry TOP = LexicalEntry([""])
cdef Relation NO_RELATION = Relation("", "", 0)


cdef inline bint collide(Problem problem, const Bits* a, const Bits* b) noexcept nogil:
    """Whether two coverages together use some word more often than the input has it."""
    cdef int cell
    for cell in range(problem.cells):
        if (a[cell] + b[cell] + problem.bias[cell]) & problem.guard[cell]:
            return True
    return False


cdef inline int uses(const Word* word, const Bits* coverage) noexcept nogil:
    return coverage[word.cell] >> word.shift & word.mask


cdef class Problem:
    """The words to be ordered, each with its leaves and its known head.

    A word's `readings` are entries, one for each tag that it may have. Its leaves are their forms,
    in order; or, if `labels` lists relations for its index, those. `parents` are indices, -1 for a
    root, or None if unknown.
    """

    cdef Graph graph
    cdef readonly int size
    cdef Word* words  # From 1. Word 0 is blank, and stands for any that is absent.
    cdef int* word_of  # By index in the input.
    cdef int root
    cdef int leaf_count
    cdef const Leaf* tags[MAX_TAGS]
    cdef int tag_count
    cdef int cells  # The length of a coverage.
    cdef Bits* bias
    cdef Bits* guard

    def __cinit__(self, readings, relations, parents, hints, dict labels=None):
        cdef int size = len(readings)
        cdef int word, source
        if size == 0 or not len(relations) == len(parents) == len(hints) == size:
            raise ValueError("a tree needs words, each with a relation, a parent and a hint")
        heads, marks = [NONE] * (size + 1), [0] * (size + 1)
        for source, parent in enumerate(parents):
            is_top = parent is None or parent == AT_ROOT
            heads[source] = size if is_top else parent
            # Under the top node, a hint tells a root from a free word.
            marks[source] = parent is not None if is_top else hints[source]
        self.graph = Graph(
            [entries[0] for entries in readings] + [TOP], [*relations, NO_RELATION], heads, marks
        )
        self.size = size
        self.words = <Word*>self.graph.arena.zeroed(size + 1, sizeof(Word))
        self.word_of = <int*>self.graph.arena.take(size, sizeof(int))
        for word in range(1, size + 1):
            source = self.graph.nodes[word].source
            self.place(word)
            self.add_leaves(word, readings[source], labels.get(source) if labels else None)
            self.words[word].original = (
                self.words[word - 1].original if self.is_copy(word) else word
            )
            self.word_of[source] = self.words[word].original
            self.words[self.words[word].original].copies += 1
        self.link()
        self.lay_out_counters()

    cdef void place(self, int word) noexcept nogil:
        cdef const Node* node = &self.graph.nodes[word]
        cdef Word* own = &self.words[word]
        memcpy(own.plain.atoms, node.atoms, sizeof(node.atoms))
        own.plain.atoms[SERIAL] = -word
        own.subject = max(node.subject, 0)
        own.parent = node.parent or (AT_ROOT if node.hint else FREE)
        own.side = node.hint > 0
        if own.parent == AT_ROOT and (
            not self.root or node.size > self.graph.nodes[self.root].size
        ):
            self.root = word

    cdef int add_leaves(self, int word, entries, relations) except -1:
        cdef Word* own = &self.words[word]
        cdef LexicalEntry entry
        cdef Relation relation
        cdef Leaf* leaf
        cdef int form, tag
        choices = [
            (entry, form, relation)
            for entry in entries
            for form in range((<LexicalEntry?>entry).features.form_count)
            for relation in relations or [None]
        ]
        own.leaves = <Leaf*>self.graph.arena.take(len(choices), sizeof(Leaf))
        for entry, form, relation in choices:
            leaf = &own.leaves[own.leaf_count]
            own.leaf_count += 1
            self.leaf_count += 1
            leaf[0] = own.plain
            memcpy(leaf.atoms, entry.features.atoms, <int>DEPREL * sizeof(Hash))
            memcpy(
                leaf.atoms + <int>WORD_ATOMS,
                entry.features.forms[form].atoms,
                <int>FORM_ATOMS * sizeof(Hash),
            )
            if relation is not None:
                leaf.atoms[<int>DEPREL] = relation.deprel
                leaf.atoms[<int>RELATION] = relation.base
            leaf.atoms[SERIAL], leaf.word = self.leaf_count, word
            tag = 0
            while tag < min(self.tag_count, MAX_TAGS - 1) and (
                self.tags[tag].atoms[<int>XPOS] != leaf.atoms[<int>XPOS]
            ):
                tag += 1
            if tag == self.tag_count:
                self.tags[tag] = leaf
                self.tag_count += 1
            leaf.tag = (<Bits>1) << tag
        return 0

    cdef bint is_copy(self, int word) noexcept nogil:
        """Whether a word is identical to the sibling that is numbered just before it."""
        cdef const Node* node = &self.graph.nodes[word]
        cdef const Word* own = &self.words[word]
        cdef int i, atom
        cdef int[3] telling = [<int>FEATS, <int>DEPREL, <int>TEXT]
        if node.child != NONE or own.parent == AT_ROOT or node.parent != node[-1].parent or (
            node.digest != node[-1].digest or own.leaf_count != own[-1].leaf_count
        ):
            return False
        for i in range(own.leaf_count):
            for atom in telling:
                if own.leaves[i].atoms[atom] != own[-1].leaves[i].atoms[atom]:
                    return False
        return True

    cdef void link(self) noexcept nogil:
        """List each head's dependents. Any other root becomes a dependent of the largest."""
        cdef const Node* nodes = self.graph.nodes
        cdef Word* own
        cdef Word* head
        cdef int word, other
        for word in reversed(range(1, self.size + 1)):
            own = &self.words[word]
            if own.parent == AT_ROOT and word != self.root:
                own.parent = self.root
            if own.parent <= 0 or not own.copies:
                continue
            head = &self.words[own.parent]
            own.sibling, head.child = head.child, word
            head.dependents += own.copies
            if nodes[word].hint and nodes[word].parent:
                head.hinted[own.side] += 1
                other = nodes[own.parent].child
                while other != NONE:
                    own.rank += 0 < nodes[other].hint * (2 * own.side - 1) <= abs(nodes[word].hint)
                    other = nodes[other].sibling

    cdef int lay_out_counters(self) except -1 nogil:
        """Give each word a counter, with a bias that sets its top bit past the word's limit."""
        cdef Word* own
        cdef int word, width
        cdef int shift = 64
        self.bias = <Bits*>self.graph.arena.zeroed(2 * self.size, sizeof(Bits))
        self.guard = self.bias + self.size
        for word in range(1, self.size + 1):
            own = &self.words[word]
            if not own.copies:
                own.leaf_count = 0
                continue
            width = 1
            while own.copies >> width:
                width += 1
            if shift + width >= 64:
                self.cells, shift = self.cells + 1, 0
            own.cell, own.shift, own.mask = self.cells - 1, shift, ((<Bits>1) << width) - 1
            self.bias[own.cell] |= (own.mask - own.copies) << shift
            self.guard[own.cell] |= (own.mask + 1) << shift
            shift += width + 1
        return 0
