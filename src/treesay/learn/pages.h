/* Memory for tables that are read at random. On large pages, far fewer of their look-ups wait for
   an address to be translated. But such a page is slow to get, so only a huge table has them. */

#ifndef TREESAY_PAGES_H
#define TREESAY_PAGES_H

#include <stdint.h>
#include <stdlib.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

#if defined(__GNUC__)
#define prefetch(address) __builtin_prefetch(address)
#else
#define prefetch(address) ((void)(address))
#endif

/* Zeroed, and aligned to a cache line at least. `*block` is what to free. NULL if there is none. */
static inline void *take_pages(size_t size, void **block) {
    size_t large = (size_t)2 << 20, alignment = size >= 8 * large ? large : 64;
    size = (size + alignment - 1) / alignment * alignment;
    if (!(*block = calloc(size + alignment, 1))) return NULL;
    char *start = (char *)*block + (alignment - (uintptr_t)*block % alignment);
#ifdef MADV_HUGEPAGE
    if (alignment == large) madvise(start, size, MADV_HUGEPAGE);
#endif
    return start;
}

#endif
