"""The exact state of a learner's parts, so that training can stop and go on as if it had not.

Floats are stored as their bits. A table keeps its layout, which breaks ties when it is pruned.
"""


cdef cells_of(Table table):
    cdef Py_ssize_t size = table.slots.size
    return np.asarray(<Key[:size, :table.slots.width + 1]>table.slots.cells)


def save_table(Table table not None):
    cells = cells_of(table)
    used = cells[:, 0] != 0
    return {"used": np.packbits(used).view(np.int8), "size": len(used), "cells": cells[used]}


def restore_table(Table table not None, dict saved not None):
    """The table must be empty."""
    used = np.unpackbits(saved["used"].view(np.uint8))[:saved["size"]].view(bool)
    cells = saved["cells"]
    if table.count or cells.shape != (np.count_nonzero(used), table.slots.width + 1):
        raise ValueError("a saved table does not fit")
    if used.all() or not cells[:, 0].all():
        raise ValueError("a saved table is full, or has an empty key")
    table.resize(len(used))
    cells_of(table)[used] = cells
    table.count = len(cells)


def save_linear(Linear linear not None):
    return {"table": save_table(linear.table), "clock": linear.clock}


def restore_linear(Linear linear not None, dict saved not None):
    restore_table(linear.table, saved["table"])
    linear.clock = saved["clock"]


cdef list matrices_of(Layer layer):
    return [np.asarray(part).view(np.uint32) for part in (layer.weights, layer.squares, layer.mean)]


def save_layer(Layer layer not None):
    """Between steps, when no change is waiting to be applied."""
    return {"matrices": [matrix.copy() for matrix in matrices_of(layer)], "samples": layer.samples}


def restore_layer(Layer layer not None, dict saved not None):
    for matrix, bits in zip(matrices_of(layer), saved["matrices"], strict=True):
        if bits.shape != matrix.shape:
            raise ValueError("a saved layer does not fit")
        matrix[:] = bits
    layer.samples = saved["samples"]
