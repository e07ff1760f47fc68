/* Vector loops for the networks. Every version adds the same floats in the same order, so the
   results do not depend on the processor. A width is always a multiple of 4. */

#ifndef TREESAY_VECTORS_H
#define TREESAY_VECTORS_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(__GNUC__)
typedef float Eight __attribute__((vector_size(32), aligned(4), may_alias));
typedef int32_t Masks __attribute__((vector_size(32)));
#define UNROLLED _Pragma("GCC unroll 8")
#define ADD_PRODUCT(sum, a, b) ((sum) += (a) * (b))
#define ADD_SCALED(sum, scale, b) ((sum) += (scale) * (b))
#define RECTIFY(a) ((a) = (Eight)((Masks)(a) & ((a) > 0)))
#else
typedef struct { float at[8]; } Eight;
#define UNROLLED
#define ADD_PRODUCT(sum, a, b) for (int e = 0; e < 8; e++) (sum).at[e] += (a).at[e] * (b).at[e]
#define ADD_SCALED(sum, scale, b) for (int e = 0; e < 8; e++) (sum).at[e] += (scale) * (b).at[e]
#define RECTIFY(a) for (int e = 0; e < 8; e++) (a).at[e] = (a).at[e] > 0 ? (a).at[e] : 0
#endif

#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__)
#define VECTORISED __attribute__((target_clones("avx2", "default"), unused)) static
#else
#define VECTORISED static inline
#endif

/* out = the sum of scales[i] * matrix[rows[i]] */
VECTORISED void sum_rows(const float *__restrict matrix, int width, const int *__restrict rows,
                         const float *__restrict scales, int count, float *__restrict out) {
    int start = 0;
    for (; start + 64 <= width; start += 64) {
        Eight sums[8] = {0};
        for (int i = 0; i < count; i++) {
            const Eight *row = (const Eight *)(matrix + (size_t)rows[i] * width + start);
            UNROLLED for (int k = 0; k < 8; k++) ADD_SCALED(sums[k], scales[i], row[k]);
        }
        UNROLLED for (int k = 0; k < 8; k++) ((Eight *)(out + start))[k] = sums[k];
    }
    for (; start + 32 <= width; start += 32) {
        Eight a = {0}, b = {0}, c = {0}, d = {0};
        for (int i = 0; i < count; i++) {
            const Eight *row = (const Eight *)(matrix + (size_t)rows[i] * width + start);
            ADD_SCALED(a, scales[i], row[0]);
            ADD_SCALED(b, scales[i], row[1]);
            ADD_SCALED(c, scales[i], row[2]);
            ADD_SCALED(d, scales[i], row[3]);
        }
        Eight *sums = (Eight *)(out + start);
        sums[0] = a, sums[1] = b, sums[2] = c, sums[3] = d;
    }
    for (; start < width; start += 4) {
        float sum[4] = {0};
        for (int i = 0; i < count; i++) {
            const float *row = matrix + (size_t)rows[i] * width + start;
            for (int k = 0; k < 4; k++) sum[k] += scales[i] * row[k];
        }
        memcpy(out + start, sum, sizeof sum);
    }
}

/* out = step * the sum of some rows of codes. Count and width are at most 256. */
VECTORISED void sum_codes(const int8_t *__restrict codes, int width, const int *__restrict rows,
                          int count, float step, float *__restrict out) {
    int16_t sums[256];
    memset(sums, 0, width * sizeof *sums);
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        const int8_t *a = codes + (size_t)rows[i] * width, *b = codes + (size_t)rows[i + 1] * width;
        const int8_t *c = codes + (size_t)rows[i + 2] * width;
        const int8_t *d = codes + (size_t)rows[i + 3] * width;
        for (int k = 0; k < width; k++) sums[k] += a[k] + b[k] + c[k] + d[k];
    }
    for (; i < count; i++) {
        const int8_t *row = codes + (size_t)rows[i] * width;
        for (int k = 0; k < width; k++) sums[k] += row[k];
    }
    for (int k = 0; k < width; k++) out[k] = step * sums[k];
}

/* out[c] = columns[c] . max(the sum of three parts, 0), for four columns. The height is a multiple
   of 8. */
VECTORISED void four_dots_of_sum(const float *__restrict columns, int height, const float **parts,
                                 float *__restrict out) {
    Eight sums[4] = {0};
    float s[8];
    for (int k = 0; k < height; k += 8) {
        Eight input = *(const Eight *)(parts[0] + k);
        ADD_SCALED(input, 1.0f, *(const Eight *)(parts[1] + k));
        ADD_SCALED(input, 1.0f, *(const Eight *)(parts[2] + k));
        RECTIFY(input);
        UNROLLED for (int c = 0; c < 4; c++)
            ADD_PRODUCT(sums[c], *(const Eight *)(columns + c * height + k), input);
    }
    UNROLLED for (int c = 0; c < 4; c++) {
        memcpy(s, &sums[c], sizeof s);
        out[c] = ((s[0] + s[4]) + (s[2] + s[6])) + ((s[1] + s[5]) + (s[3] + s[7]));
    }
}

/* matrix[rows[i]] += scales[i] * vector */
VECTORISED void add_to_rows(float *__restrict matrix, int width, const int *__restrict rows,
                            const float *__restrict scales, int count,
                            const float *__restrict vector) {
    for (int i = 0; i < count; i++) {
        float *row = matrix + (size_t)rows[i] * width;
        for (int k = 0; k < width; k++) row[k] += scales[i] * vector[k];
    }
}

/* out[rows[i]] += matrix[rows[i]] . vector */
VECTORISED void add_dots(const float *__restrict matrix, int width, const int *__restrict rows,
                         int count, const float *__restrict vector, float *__restrict out) {
    for (int i = 0; i < count; i++) {
        const float *row = matrix + (size_t)rows[i] * width;
        Eight sum = {0};
        float s[8], total;
        int k = 0;
        for (; k + 8 <= width; k += 8)
            ADD_PRODUCT(sum, *(const Eight *)(row + k), *(const Eight *)(vector + k));
        memcpy(s, &sum, sizeof s);
        total = ((s[0] + s[4]) + (s[2] + s[6])) + ((s[1] + s[5]) + (s[3] + s[7]));
        if (k < width)
            total += (row[k] * vector[k] + row[k + 2] * vector[k + 2]) +
                     (row[k + 1] * vector[k + 1] + row[k + 3] * vector[k + 3]);
        out[rows[i]] += total;
    }
}

/* One AdaGrad step up `gradient`, which is then cleared. */
VECTORISED void adagrad(float *__restrict weights, float *__restrict gradient,
                        float *__restrict squares, int width, float rate) {
    for (int k = 0; k < width; k++) {
        squares[k] += gradient[k] * gradient[k];
        weights[k] += rate * gradient[k] / sqrtf(squares[k] + 1e-3f);
        gradient[k] = 0;
    }
}

#endif
