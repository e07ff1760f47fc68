"""Making named tuples and frozen dataclasses without their constructors, which are in Python."""

cdef extern from "Python.h":
    """
    #define set_slot(slot, record, value) Py_TYPE(slot)->tp_descr_set(slot, record, value)
    """
    int set_slot(object slot, object record, object value) except -1
    object new_tuple "PyTuple_Type.tp_new" (PyTypeObject* kind, tuple arguments, PyObject* keywords)
    object new_object "PyType_GenericAlloc" (PyTypeObject* kind, Py_ssize_t size)


cdef new_record(type kind, tuple fields):
    """A named tuple of these fields.

    Only `tuple.__new__` knows all that a tuple holds: since Python 3.14, that includes its hash.
    """
    return new_tuple(<PyTypeObject*>kind, (fields,), NULL)


cdef inline PyObject* field_of(word, Py_ssize_t at) except NULL:
    """A named tuple's field by its place, which is much quicker than by name."""
    if PyTuple_Check(word) and <size_t>at < <size_t>PyTuple_GET_SIZE(word):
        return PyTuple_GET_ITEM(word, at)
    return PyTuple_GetItem(word, at)


@cython.final
cdef class Maker:
    """A quick constructor of a named tuple or a slotted dataclass. It takes every field, in order.

    It does not call `__post_init__`.
    """

    cdef type kind
    cdef tuple slots
    cdef Py_ssize_t size

    def __cinit__(self, type kind not None):
        self.kind = kind
        if issubclass(kind, tuple):
            self.size = len(kind._fields)
        else:
            self.slots = tuple([getattr(kind, name) for name in kind.__slots__])
            self.size = len(self.slots)
            if {type(slot) for slot in self.slots} != {MemberDescriptorType}:
                raise TypeError(f"{kind.__name__} has a field that is not a slot")

    def __call__(self, *fields):
        cdef Py_ssize_t i
        if len(fields) != self.size:
            raise TypeError(f"{self.kind.__name__} has {self.size} fields, not {len(fields)}")
        if self.slots is None:
            return new_record(self.kind, fields)
        record = new_object(<PyTypeObject*>self.kind, 0)
        for i in range(self.size):
            set_slot(self.slots[i], record, fields[i])
        return record
