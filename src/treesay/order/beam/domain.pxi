"""A head's domain is the head (item 0) and its dependents, to be put in order."""

cdef enum:
    OUTPUTS = 4
    LARGE = 200  # With this many items or hypotheses, a domain takes a noticeable time.

cdef enum ArcOutput:  # The scores of a dependent.
    ON_LEFT, JUST_BEFORE_HEAD, JUST_AFTER_HEAD, OUTERMOST

cdef enum PairOutput:  # The scores of one dependent coming before another.
    BEFORE, BOTH_LEFT, BOTH_RIGHT, JUST_BEFORE

cdef struct Placement:
    int item, variant

cdef struct Variant:
    # One way to say a subtree, or its head alone.
    float score
    int first, last  # The tokens at its edges.
    Hash text, power  # A rolling hash of its forms, and the factor that shifts a hash past them.
    Placement* placements  # The domain's items from left to right; NULL for a single word.

cdef struct Item:
    int word
    int variant_count
    Variant* variants  # Best first.

cdef struct Domain:
    int size
    Item* items
    float* cells  # OUTPUTS scores for each ordered pair of items. Row 0 holds the arcs.
    unsigned char* rules  # For each ordered pair: whether it must be in that order.
    unsigned char* settled  # For each cell: whether all orders score it alike. NULL if not known.
    Placement* only_order  # If no other is plausible, or else NULL.
    int before, after  # The tokens on each side of the domain, where they are known.

# A token is a word in one of its forms.


cdef inline int token_of(int word, int form) noexcept nogil:
    return word * MAX_FORMS + form


cdef inline int word_of(int token) noexcept nogil:
    return token // MAX_FORMS


cdef inline int form_of(int token) noexcept nogil:
    return token % MAX_FORMS


cdef inline size_t cell_at(int size, int first, int second) noexcept nogil:
    return (<size_t>first * size + second) * OUTPUTS


cdef inline size_t adjacency_at(int size, int first, int second) noexcept nogil:
    """The index of the score for one item coming just before another."""
    if first == 0:
        return cell_at(size, 0, second) + JUST_AFTER_HEAD
    if second == 0:
        return cell_at(size, 0, first) + JUST_BEFORE_HEAD
    return cell_at(size, first, second) + JUST_BEFORE


cdef inline void count_order(
    int size, const Placement* order, float weight, float* cells
) noexcept nogil:
    """Add `weight` to each cell that an order scores. This defines the model of a domain."""
    cdef int head = 0
    cdef int i, j
    cdef float* cell
    while order[head].item != 0:
        cells[cell_at(size, 0, order[head].item) + ON_LEFT] += weight
        head += 1
    if head != 0:
        cells[cell_at(size, 0, order[0].item) + OUTERMOST] += weight
    if head != size - 1:
        cells[cell_at(size, 0, order[size - 1].item) + OUTERMOST] += weight
    for i in range(size - 1):
        cells[adjacency_at(size, order[i].item, order[i + 1].item)] += weight
        for j in range(i + 1, size):
            if i != head and j != head:
                cell = cells + cell_at(size, order[i].item, order[j].item)
                cell[<int>BEFORE] += weight
                if j < head:
                    cell[<int>BOTH_LEFT] += weight
                elif i > head:
                    cell[<int>BOTH_RIGHT] += weight
