"""Labelling the gaps between a sentence's words from left to right: which have a comma, and whose.

At a gap, one phrase ends (`before`) and another starts (`after`) under the same head (`common`).
Either may be that head alone. The gap after the last word has nothing after it.
"""

cpdef enum Attachment:
    TO_COMMON, TO_BEFORE, TO_AFTER

cdef enum:
    MAX_EDGE = 6  # The phrases that a gap's features see ending there, and starting.

cdef struct Gap:
    int common, before, after


cdef class GapLabeller(Network):
    """Its two slots are the comma, or 0 for none, and its `Attachment`."""

    cdef Templates gap_templates, ending_templates, starting_templates
    cdef Context context

    def __cinit__(self, dict state, Context context not None):
        roles = "left right left2 right2 before after common grand link"
        self.gap_templates = templates_of(state, "gap", roles)
        self.ending_templates = templates_of(state, "ending", "phrase before after")
        self.starting_templates = templates_of(state, "starting", "phrase before after")
        self.check(context)
        if self.slots != 2:
            raise ValueError("a gap has two slots")
        self.context = context

    def label(self, Nodes tree not None, list order not None, int clashes, float keenness=0):
        """For each comma, the position that it follows, its label, and its head's index.

        `order` may leave out leaves. No comma goes beside a word with one of the flags `clashes`.
        `keenness` is added to each comma's log odds.
        """
        return self.sweep(tree, order, clashes, None, keenness)

    def learn_sentence(self, Nodes tree not None, list order not None, int clashes, dict answers):
        """One step. `answers` has the label and the head's index by the position before a comma."""
        self.sweep(tree, order, clashes, answers, 0)
        self.step()

    cdef list sweep(self, Nodes tree, list order, int clashes, dict answers, float keenness):
        cdef int size = len(order), at, head, count = 0, last = NONE
        cdef int* words = <int*>tree.arena.take(size + 4, sizeof(int)) + 2
        cdef int[2] labels
        cdef Allowed[2] allowed = [self.context.allowed[0], self.context.allowed[1]]
        cdef Keys keys
        cdef Gap gap
        cdef list found = []
        for at in range(-2, size + 2):
            words[at] = order[at] if 0 <= at < size else tree.size
            if not 0 <= words[at] < tree.size + (not 0 <= at < size):
                raise ValueError("the order has a word that is not in the tree")
        find_starts(tree, words, size)
        for at in range(size):
            if (tree.nodes[words[at]].flags | tree.nodes[words[at + 1]].flags) & clashes:
                continue
            gap, keys.count = find_gap(tree, words[at], words[at + 1]), 0
            self.describe(tree, words + at, gap, magnitude(at - last) + 16 * (count > 0), &keys)
            if answers is None:
                self.predict(&keys, allowed, labels, keenness)
            else:
                labels[0], head = answers.get(at, (0, NONE))
                if not 0 <= labels[0] < allowed[0].count:
                    raise ValueError("a comma has no label")
                labels[1] = (
                    TO_COMMON if head == gap.common else TO_BEFORE if head == gap.before
                    else TO_AFTER if head == gap.after else NONE
                )
                self.learn(&keys, allowed, labels)
            if labels[0]:
                head = gap.before if labels[1] == TO_BEFORE else gap.after
                if labels[1] == TO_COMMON or head == tree.size:
                    head = gap.before if gap.common == tree.size else gap.common
                found.append((at, labels[0], head))
                tree.nodes[gap.after].atoms[<int>OPENED] = gap.after != tree.size
                last, count = at, count + 1
        return found

    cdef void describe(self, Nodes tree, const int* at, Gap gap, Hash since, Keys* keys) noexcept:
        cdef Node* nodes = tree.nodes
        cdef Hash link[<int>NODE_ATOMS]
        cdef int[8] roles = [
            at[0], at[1], at[-1], at[2], gap.before, gap.after, gap.common, nodes[gap.common].parent
        ]
        cdef Row rows[9]
        cdef int k
        for k in range(8):
            rows[k] = nodes[roles[k]].atoms
        rows[8] = link
        memset(link, 0, sizeof(link))
        link[<int>SIZE] = since
        link[<int>PLACE] = (
            1 if gap.before == gap.common else 2 if gap.after == gap.common
            else 3 + (nodes[gap.common].position > nodes[at[0]].position)
        )
        add_keys(keys, self.gap_templates, rows)
        rows[1], rows[2] = rows[4], rows[5]
        add_edge(keys, self.ending_templates, nodes, at[0], gap.before, rows)
        add_edge(keys, self.starting_templates, nodes, at[1], gap.after, rows)


cdef void add_edge(
    Keys* keys, Templates templates, Node* nodes, int word, int top, Row* rows
) noexcept:
    """The features of each phrase from `word` up to `top`, and not of `top` itself."""
    for _ in range(MAX_EDGE):
        if word == top:
            return
        rows[0] = nodes[word].atoms
        add_keys(keys, templates, rows)
        word = nodes[word].parent


cdef Gap find_gap(Nodes tree, int left, int right) noexcept:
    cdef Gap gap = Gap(NONE, left, right)
    while left != right:
        if tree.nodes[left].depth >= tree.nodes[right].depth:
            gap.before, left = left, tree.nodes[left].parent
        else:
            gap.after, right = right, tree.nodes[right].parent
    gap.common = left
    return gap


cdef void find_starts(Nodes tree, const int* words, int size) noexcept:
    """Note each word's position, its phrase's first word, and whether that starts the sentence."""
    cdef int at, word
    for word in range(tree.size + 1):
        tree.nodes[word].atoms[<int>PLACE] = tree.nodes[word].atoms[<int>OPENED] = 0
    for at in range(size):
        word = words[at]
        tree.nodes[word].position = at
        while word != tree.size and not tree.nodes[word].atoms[<int>PLACE]:
            tree.nodes[word].atoms[<int>PLACE] = 1 + (at == 0)
            tree.nodes[word].atoms[<int>FIRST] = tree.nodes[words[at]].atoms[<int>LEMMA]
            word = tree.nodes[word].parent
