/* Look-ups in a read-only table, laid out so that each reads one cache line and takes no branch
   that depends on whether its key is there.

   A wide bucket is 8 keys and then their 8 values. A narrow one is 16 cells, each a key's low 24
   bits above a one-byte value. Empty places are zero. A full bucket's other keys are in the
   buckets after it. */

#ifndef TREESAY_PACKED_H
#define TREESAY_PACKED_H

#include <stdint.h>

typedef struct { uint32_t cells[16]; } Bucket;

#define IS_FULL(bucket) ((bucket)->cells[15] != 0)
/* A wide bucket's keys are in order, so its last one tells. An empty place wraps round. */
#define IS_LATER(bucket, key) ((bucket)->cells[7] - 1 < (key) - 1)

#if defined(__GNUC__)
typedef uint32_t Cells __attribute__((vector_size(16), may_alias));
typedef int32_t SignedCells __attribute__((vector_size(16)));
typedef uint16_t Halves __attribute__((vector_size(16)));
typedef int16_t SignedHalves __attribute__((vector_size(16)));

static inline Cells wide_matches(const Bucket *bucket, uint32_t key) {
    while (__builtin_expect(IS_LATER(bucket, key), 0)) bucket++;
    const Cells *parts = (const Cells *)bucket;
    return (parts[2] & (Cells)(parts[0] == key)) | (parts[3] & (Cells)(parts[1] == key));
}

static inline uint32_t wide_value(const Bucket *bucket, uint32_t key) {
    Cells found = wide_matches(bucket, key);
    return found[0] | found[1] | found[2] | found[3];
}

/* sums[b] = the sum of signed byte b, from the lowest, of up to 256 keys' values */
static inline void wide_sums(const Bucket **buckets, const uint32_t *keys, int count, int *sums) {
    Halves low = {0}, high = {0};
    for (int i = 0; i < count; i++) {
        Halves found = (Halves)wide_matches(buckets[i], keys[i]);
        low += (Halves)((SignedHalves)(found << 8) >> 8);
        high += (Halves)((SignedHalves)found >> 8);
    }
#pragma GCC unroll 2
    for (int half = 0; half < 2; half++) {
        int at = half ^ (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__);
        sums[2 * half] = (int16_t)(low[at] + low[at + 2] + low[at + 4] + low[at + 6]);
        sums[2 * half + 1] = (int16_t)(high[at] + high[at + 2] + high[at + 4] + high[at + 6]);
    }
}

static inline int narrow_sum(const Bucket **buckets, const uint32_t *keys, int count) {
    SignedCells sum = {0};
    for (int i = 0; i < count; i++) {
        const Bucket *bucket = buckets[i];
        do {
            const Cells *parts = (const Cells *)bucket;
#pragma GCC unroll 4
            for (int k = 0; k < 4; k++)
                sum += (SignedCells)(parts[k] << 24) >> 24 & (parts[k] >> 8 == (keys[i] & 0xFFFFFF));
        } while (__builtin_expect(IS_FULL(bucket++), 0));
    }
    return sum[0] + sum[1] + sum[2] + sum[3];
}
#else
static inline uint32_t wide_value(const Bucket *bucket, uint32_t key) {
    uint32_t value = 0;
    do {
        for (int k = 0; k < 8; k++)
            if (bucket->cells[k] == key) value |= bucket->cells[k + 8];
    } while (IS_FULL(bucket++));
    return value;
}

static inline void wide_sums(const Bucket **buckets, const uint32_t *keys, int count, int *sums) {
    for (int b = 0; b < 4; b++) sums[b] = 0;
    for (int i = 0; i < count; i++) {
        uint32_t value = wide_value(buckets[i], keys[i]);
        for (int b = 0; b < 4; b++) sums[b] += (int8_t)(value >> 8 * b);
    }
}

static inline int narrow_sum(const Bucket **buckets, const uint32_t *keys, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
        const Bucket *bucket = buckets[i];
        do {
            for (int k = 0; k < 16; k++)
                if (bucket->cells[k] >> 8 == (keys[i] & 0xFFFFFF)) sum += (int8_t)bucket->cells[k];
        } while (IS_FULL(bucket++));
    }
    return sum;
}
#endif

#endif
