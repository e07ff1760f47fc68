"""A trained model's table: one byte or four for each key, and 0 for any other. See packed.h."""

# Hashed keys never come near this, and it keeps a damaged model's look-ups short.
cdef size_t MAX_OVERFLOWS = 32


cdef class Packed:
    """A read-only table of sorted `keys`. `values` are int8, or else taken as uint32."""

    def __cinit__(self, keys, values):
        if not keys.shape == values.shape == (len(keys),) or not (
            np.all(keys) and np.all(keys[1:] > keys[:-1])
        ):
            raise ValueError("a table's keys are out of order, or do not match its rows")
        self.is_wide = values.dtype != np.int8
        cdef const Key[::1] known = np.ascontiguousarray(keys, np.uint32)
        cdef const uint32_t[::1] codes = np.require(values, np.uint32, "CA")
        cdef int capacity = 8 if self.is_wide else 16
        self.buckets.size = known.shape[0] // (capacity // 2) + 1
        self.buckets.first = <Bucket*>take_pages(
            (self.buckets.size + MAX_OVERFLOWS + 2) * sizeof(Bucket), &self.block
        )
        if self.buckets.first == NULL:
            raise MemoryError()
        cdef Bucket* bucket = self.buckets.first
        cdef Bucket* home
        cdef Py_ssize_t i
        cdef size_t full = 0  # The buckets in a row before this one.
        cdef int used = 0
        for i in range(known.shape[0]):
            if codes[i] == 0:
                continue
            if used == capacity:
                bucket, used, full = bucket + 1, 0, full + 1
                if full > MAX_OVERFLOWS:
                    raise ValueError("a table's keys are not hashes")
            home = bucket_of(self.buckets, known[i])
            if home > bucket:
                bucket, used, full = home, 0, 0
            if self.is_wide:
                bucket.cells[used], bucket.cells[used + 8] = known[i], codes[i]
            else:
                bucket.cells[used] = known[i] << 8 | codes[i] & 0xFF
            used += 1

    def __dealloc__(self):
        free(self.block)

    def get(self, Key key):
        cdef const Bucket* bucket = bucket_of(self.buckets, key)
        return wide_value(bucket, key) if self.is_wide else narrow_sum(&bucket, &key, 1)
