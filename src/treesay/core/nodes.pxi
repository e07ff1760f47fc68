"""A tree while it is being built. `treesay.compose.nodes` has its fields, and other methods."""


cdef class BaseNode:
    """A word with its dependents, and its place beside its own head."""

    cdef public object lemma, upos, features, pin, deprel, field, id
    cdef public list children
    cdef public int rank, side

    def __init__(self, lemma, upos, features=None, pin=None, deprel="root"):
        self.lemma, self.upos, self.pin, self.deprel = lemma, upos, pin, deprel
        self.features = {} if features is None else features
        self.children, self.id = [], 0

    def __repr__(self):
        return f"<Node: {self.lemma!r} {self.upos} {self.deprel}>"

    cpdef place(self, field, int rank=0):
        self.field, self.rank, self.side = field, rank, 0 if field is None else field.side

    def add(self, BaseNode child not None, deprel, field=None, int rank=0):
        child.deprel = deprel
        child.place(field, rank)
        self.children.append(child)
        return self

    cpdef tuple position(self):
        """A key that sorts siblings with fields. Their head is at (0, 0, 0)."""
        cdef int layer = 0, place = 0
        if self.field is not None:
            layer, place = self.field.order
        return self.side * layer, place, self.rank

    cpdef dict hints(self):
        """Each dependent that has a field, with the order hint that says its place."""
        cdef BaseNode child
        cdef list placed = []
        cdef dict hints = {}
        cdef int hint = 0
        for child in self.children:
            if child.field is not None:
                placed.append((child.position(), len(placed), child))
                hint -= child.side < 0
        placed.sort()
        for _, _, child in placed:
            hints[child] = hint + (hint >= 0)
            hint += 1
        return hints

    cpdef list walk(self):
        """The nodes of its subtree, with each head before its dependents."""
        cdef list found = [], stack = [self]
        cdef BaseNode node
        while stack:
            node = stack.pop()
            found.append(node)
            if node.children:
                stack += node.children[::-1]
        return found

    def flattened(self, word_type, new_ids, head):
        """Its subtree as words, with their hints and pins by id. Each node gets its word's id."""
        cdef list words = [], waiting = [(self, head, 0)]
        cdef dict hints = {}, pins = {}, own
        cdef BaseNode node
        new = tuple.__new__
        while waiting:
            node, head, hint = waiting.pop()
            node.id = next(new_ids)
            feats = join_feats(node.features) if node.features else "_"
            fields = node.id, node.lemma, node.upos, "_", feats, head, node.deprel
            words.append(new(word_type, fields))
            if hint:
                hints[node.id] = hint
            if node.pin:
                pins[node.id] = node.pin
            if node.children:
                own = node.hints()
                for child in reversed(node.children):
                    waiting.append((child, node.id, own.get(child, 0)))
        return words, hints, pins
