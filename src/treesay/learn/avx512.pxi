"""Choosing between the plain loops and those for AVX-512, which give the same results sooner."""

cdef extern from "avx512.h" nogil:
    enum:
        LANES, MAX_OPERANDS
    ctypedef struct Lanes:
        Hash seeds[16][8]
        unsigned char operands[128][8]
        unsigned char active[128]
        unsigned char steps[16]
        unsigned char roles[64]
        unsigned char atoms[64]
        int operand_count, count
    bint has_avx512()
    void keys_512(const Lanes*, const Row*, Key*)
    void wide_sums_512(const Bucket**, const Key*, int, int*)
    int find_rows_512(const Bucket*, size_t, const Key*, int, int*)
    int narrow_sum_512(const Bucket**, const Key*, int)
    void sum_rows_512(const float*, int, const int*, const float*, int, float*)
    void sum_codes_512(const int8_t*, int, const int*, int, float, float*)
    int find_positive_512(const float*, int, int*, float*)

cdef bint uses_avx512 = has_avx512()


def allow_avx512(bint is_allowed):
    """Switch AVX-512 off or on, to compare the two. Returns whether it is now in use."""
    global uses_avx512
    uses_avx512 = is_allowed and has_avx512()
    return uses_avx512


cdef Lanes* lanes_of(const Template* templates, int count) except? NULL:
    """The templates laid out for `keys_512`. NULL if they are few, or read too many atoms."""
    cdef const Template* template
    cdef int t, p, start = 0
    numbers = {}
    for t in range(count):
        for p in range(templates[t].size):
            numbers.setdefault((templates[t].roles[p], templates[t].atoms[p]), len(numbers))
    if count < LANES or len(numbers) > MAX_OPERANDS:
        return NULL
    cdef Lanes* lanes = <Lanes*>calloc(1, sizeof(Lanes))
    if lanes == NULL:
        raise MemoryError()
    lanes.count, lanes.operand_count = count, len(numbers)
    for p, (role, atom) in enumerate(numbers):
        lanes.roles[p], lanes.atoms[p] = role, atom
    for t in range(count):
        template = &templates[t]
        if t and t % LANES == 0:
            start += lanes.steps[t // LANES - 1]
        lanes.seeds[t // LANES][t % LANES] = template.seed
        lanes.steps[t // LANES] = max(lanes.steps[t // LANES], template.size)
        for p in range(template.size):
            lanes.operands[start + p][t % LANES] = numbers[template.roles[p], template.atoms[p]]
            lanes.active[start + p] |= 1 << t % LANES
    return lanes
