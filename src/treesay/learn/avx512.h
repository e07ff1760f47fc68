/* The hottest loops again, for processors with AVX-512. Each gives exactly what its plain version
   does, so results do not depend on the processor. tests/learn/test_avx512.py holds them to it. */

#ifndef TREESAY_AVX512_H
#define TREESAY_AVX512_H

#include <stdint.h>

#include "packed.h"

enum { LANES = 8, MAX_OPERANDS = 64, MAX_GROUPS = 16, MAX_STEPS = 128 };

/* Templates laid out to be hashed eight at a time. An operand is one atom of one row. */
typedef struct {
    uint64_t seeds[MAX_GROUPS][LANES];
    uint8_t operands[MAX_STEPS][LANES]; /* What each template of a group mixes in at a step, */
    uint8_t active[MAX_STEPS];          /* and a bit for each one that has not yet ended. */
    uint8_t steps[MAX_GROUPS];
    uint8_t roles[MAX_OPERANDS], atoms[MAX_OPERANDS];
    int operand_count, count;
} Lanes;

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>

#define AVX512 __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl"))) static

static int has_avx512(void) {
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
           __builtin_cpu_supports("avx512vl");
}

static inline uint64_t first_lanes(int count) {
    return count >= 64 ? ~0ULL : count > 0 ? (1ULL << count) - 1 : 0;
}

/* Each template's key, by `mix` and `to_key` of hashing.pxd. */
AVX512 void keys_512(const Lanes *lanes, const uint64_t *const *rows, uint32_t *keys) {
    union { uint64_t each[MAX_OPERANDS]; __m512i eight[MAX_OPERANDS / LANES]; } values;
    const __m512i *v = values.eight;
#pragma GCC unroll 4
    for (int i = 0; i < lanes->operand_count; i++)
        values.each[i] = rows[lanes->roles[i]][lanes->atoms[i]] + 1;
    for (int group = 0, step = 0; group * LANES < lanes->count; group++) {
        __m512i state = _mm512_loadu_si512(lanes->seeds[group]);
        for (int end = step + lanes->steps[group]; step < end; step++) {
            __m512i at = _mm512_cvtepu8_epi64(_mm_loadl_epi64((void *)lanes->operands[step]));
            __mmask8 odd = _mm512_test_epi64_mask(at, _mm512_set1_epi64(16));
            __mmask8 high = _mm512_test_epi64_mask(at, _mm512_set1_epi64(32));
#define PICK(k) _mm512_mask_blend_epi64(odd, _mm512_permutex2var_epi64(v[k], at, v[k + 1]), \
                                        _mm512_permutex2var_epi64(v[k + 2], at, v[k + 3]))
            __m512i value = _mm512_mask_blend_epi64(high, PICK(0), PICK(4));
#undef PICK
            __m512i next = _mm512_mullo_epi64(state, _mm512_set1_epi64(0xD6E8FEB86659FD93ULL));
            next = _mm512_add_epi64(next, value);
            next = _mm512_mullo_epi64(next, _mm512_set1_epi64(0x9E3779B97F4A7C15ULL));
            state = _mm512_mask_xor_epi64(state, lanes->active[step], next,
                                          _mm512_srli_epi64(next, 32));
        }
        __m256i found = _mm256_max_epu32(_mm512_cvtepi64_epi32(state), _mm256_set1_epi32(1));
        if (lanes->count - group * LANES >= LANES)
            _mm256_storeu_si256((void *)(keys + group * LANES), found);
        else
            _mm256_mask_storeu_epi32(keys + group * LANES, first_lanes(lanes->count % LANES), found);
    }
}

AVX512 inline __m256i wide_matches_512(const Bucket *bucket, uint32_t key) {
    while (__builtin_expect(IS_LATER(bucket, key), 0)) bucket++;
    const __m256i *halves = (const __m256i *)bucket;
    return _mm256_maskz_mov_epi32(_mm256_cmpeq_epi32_mask(halves[0], _mm256_set1_epi32(key)),
                                  halves[1]);
}

AVX512 void wide_sums_512(const Bucket **buckets, const uint32_t *keys, int count, int *sums) {
    __m512i all = _mm512_setzero_si512();
    for (int i = 0; i < count; i++)
        all = _mm512_add_epi16(all, _mm512_cvtepi8_epi16(wide_matches_512(buckets[i], keys[i])));
    __m256i half = _mm256_add_epi16(_mm512_castsi512_si256(all), _mm512_extracti64x4_epi64(all, 1));
    __m128i two = _mm_add_epi16(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
    _mm_storeu_si128((void *)sums, _mm_cvtepi16_epi32(_mm_add_epi16(two, _mm_srli_si128(two, 8))));
}

/* The values, less one, of those of the keys that a wide table has. Returns their number. */
AVX512 int find_rows_512(const Bucket *table, size_t size, const uint32_t *keys, int count,
                         int *rows) {
    int found = 0;
    for (int i = 0; i < count; i++) {
        const Bucket *bucket = table + (keys[i] * (uint64_t)size >> 32);
        while (__builtin_expect(IS_LATER(bucket, keys[i]), 0)) bucket++;
        unsigned at = _mm256_cmpeq_epi32_mask(*(const __m256i *)bucket, _mm256_set1_epi32(keys[i]));
        rows[found] = bucket->cells[8 + __builtin_ctz(at | 128)] - 1;
        found += at != 0;
    }
    return found;
}

AVX512 int narrow_sum_512(const Bucket **buckets, const uint32_t *keys, int count) {
    __m512i sum = _mm512_setzero_si512();
    for (int i = 0; i < count; i++) {
        const Bucket *bucket = buckets[i];
        __m512i key = _mm512_set1_epi32(keys[i] & 0xFFFFFF);
        do {
            __m512i cells = _mm512_load_si512(bucket);
            __mmask16 found = _mm512_cmpeq_epi32_mask(_mm512_srli_epi32(cells, 8), key);
            __m512i values = _mm512_maskz_srai_epi32(found, _mm512_slli_epi32(cells, 24), 24);
            sum = _mm512_add_epi32(sum, values);
        } while (__builtin_expect(IS_FULL(bucket++), 0));
    }
    return _mm512_reduce_add_epi32(sum);
}

AVX512 void sum_rows_512(const float *matrix, int width, const int *rows, const float *scales,
                         int count, float *out) {
    for (int start = 0; start < width; start += 64) {
        uint64_t used = first_lanes(width - start);
        __mmask16 masks[4] = {used, used >> 16, used >> 32, used >> 48};
        __m512 sums[4] = {0};
        for (int i = 0; i < count; i++) {
            const float *row = matrix + (size_t)rows[i] * width + start;
#pragma GCC unroll 4
            for (int k = 0; k < 4; k++)
                sums[k] += scales[i] * _mm512_maskz_loadu_ps(masks[k], row + 16 * k);
        }
#pragma GCC unroll 4
        for (int k = 0; k < 4; k++) _mm512_mask_storeu_ps(out + start + 16 * k, masks[k], sums[k]);
    }
}

AVX512 void sum_codes_512(const int8_t *codes, int width, const int *rows, int count, float step,
                          float *out) {
    for (int start = 0; start < width; start += 96) {
        __mmask32 masks[3];
        __m512i sums[3] = {0};
#pragma GCC unroll 3
        for (int k = 0; k < 3; k++) masks[k] = first_lanes(width - start - 32 * k);
        for (int i = 0; i < count; i++) {
            const int8_t *row = codes + (size_t)rows[i] * width + start;
#pragma GCC unroll 3
            for (int k = 0; k < 3; k++)
                sums[k] = _mm512_add_epi16(
                    sums[k], _mm512_cvtepi8_epi16(_mm256_maskz_loadu_epi8(masks[k], row + 32 * k)));
        }
#pragma GCC unroll 6
        for (int k = 0; k < 6; k++) {
            __m256i half = k % 2 ? _mm512_extracti64x4_epi64(sums[k / 2], 1)
                                 : _mm512_castsi512_si256(sums[k / 2]);
            _mm512_mask_storeu_ps(out + start + 16 * k, masks[k / 2] >> k % 2 * 16,
                                  step * _mm512_cvtepi32_ps(_mm512_cvtepi16_epi32(half)));
        }
    }
}

/* The number of positive inputs. `rows` and `scales` need room for the size rounded up to 16. */
AVX512 int find_positive_512(const float *inputs, int size, int *rows, float *scales) {
    __m512i places = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    int count = 0;
    for (int start = 0; start < size; start += 16) {
        __m512 values = _mm512_maskz_loadu_ps(first_lanes(size - start), inputs + start);
        __mmask16 kept = _mm512_cmp_ps_mask(values, _mm512_setzero_ps(), _CMP_GT_OQ);
        _mm512_storeu_si512(rows + count, _mm512_mask_compress_epi32(places, kept, places));
        _mm512_storeu_ps(scales + count, _mm512_mask_compress_ps(values, kept, values));
        count += __builtin_popcount(kept);
        places = _mm512_add_epi32(places, _mm512_set1_epi32(16));
    }
    return count;
}
#else
#define has_avx512() 0
#define keys_512(...) ((void)0)
#define wide_sums_512(...) ((void)0)
#define find_rows_512(...) 0
#define narrow_sum_512(...) 0
#define sum_rows_512(...) ((void)0)
#define sum_codes_512(...) ((void)0)
#define find_positive_512(...) 0
#endif

#endif
