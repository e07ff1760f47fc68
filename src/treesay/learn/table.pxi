"""A hash table from feature keys to short rows of floats, with open addressing."""


cdef class Table:
    """A table with rows of `width` floats: empty, or filled with the given keys and rows."""

    def __cinit__(self, int width, keys=None, rows=None):
        cdef const Key[::1] known
        cdef const float[:, ::1] values
        cdef Py_ssize_t i
        cdef size_t size = 1024
        if width < 1:
            raise ValueError("a table's rows need at least one column")
        self.slots.width = width
        if keys is None:
            self.resize(size)
            return
        known = np.ascontiguousarray(keys, np.uint32)
        values = np.ascontiguousarray(rows, np.float32)
        if values.shape[0] != known.shape[0] or values.shape[1] != width or not np.all(keys):
            raise ValueError("a table's keys and rows do not match")
        check_spread(np.asarray(known))
        self.resize(max(size, 3 * <size_t>known.shape[0]))
        for i in range(known.shape[0]):
            memcpy(self.insert(known[i]), &values[i, 0], width * sizeof(float))

    def __dealloc__(self):
        free(self.slots.cells)

    cdef float* insert(self, Key key) except NULL nogil:
        """The key's row, new and zero if need be. It is valid until the next insertion."""
        cdef Key* slot = probe(&self.slots, key)
        if slot[0] == 0:
            if 3 * self.count > 2 * self.slots.size:
                self.resize(2 * self.slots.size)
                slot = probe(&self.slots, key)
            slot[0] = key
            self.count += 1
        return <float*>(slot + 1)

    cdef int resize(self, size_t size) except -1 nogil:
        cdef Slots old = self.slots
        cdef size_t stride = old.width + 1
        cdef size_t at
        cdef Key* slot
        cdef Key* cells = <Key*>calloc(size, stride * sizeof(Key))
        if cells == NULL:
            with gil:
                raise MemoryError()
        self.slots.cells, self.slots.size = cells, size
        if old.cells != NULL:
            for at in range(old.size):
                slot = old.cells + at * stride
                if slot[0]:
                    memcpy(probe(&self.slots, slot[0]), slot, stride * sizeof(Key))
            free(old.cells)
        return 0

    def arrays(self):
        """Copies of the keys and of their rows."""
        cells = cells_of(self)
        used = cells[cells[:, 0] != 0]
        return used[:, 0], used[:, 1:].view(np.float32)

    def snapshot(self):
        """The table's exact state. It includes the layout, which breaks ties in pruning."""
        cells = cells_of(self)
        used = cells[:, 0] != 0
        return {"used": np.packbits(used).view(np.int8), "size": len(used), "cells": cells[used]}

    def restore(self, dict saved not None):
        """Fill an empty table from a snapshot."""
        used = np.unpackbits(saved["used"].view(np.uint8))[:saved["size"]].view(bool)
        cells = saved["cells"]
        if self.count or cells.shape != (np.count_nonzero(used), self.slots.width + 1):
            raise ValueError("a saved table does not fit")
        if used.all() or not cells[:, 0].all():
            raise ValueError("a saved table is full, or has an empty key")
        self.resize(len(used))
        cells_of(self)[used] = cells
        self.count = len(cells)


cdef cells_of(Table table):
    cdef Py_ssize_t size = table.slots.size
    return np.asarray(<Key[:size, :table.slots.width + 1]>table.slots.cells)
