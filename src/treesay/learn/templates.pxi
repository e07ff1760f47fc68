"""Feature templates such as `"head.lemma dep.upos"`, compiled to what the kernels run.

A *role* (`head`) is a row of hashed values and an *atom* (`lemma`) is a slot in it. A template's
key hashes the template's own text with the values that it names.
"""


def slots_of(atoms):
    """The atoms' names, as templates write them, with their slots in a row."""
    return {atom.name.lower(): atom.value for atom in atoms}


cdef int fill_row(Hash* row, dict slots, dict values) except -1:
    for name, value in values.items():
        row[<int>slots[name]] = hash_text(<str?>value)
    return 0


cdef inline Key key_of(const Template* template, const Row* rows) noexcept nogil:
    cdef Hash state = template.seed
    cdef int p
    for p in range(template.size):
        state = mix(state, rows[template.roles[p]][template.atoms[p]])
    return to_key(state)


cdef class Templates:
    """Compiled templates. `roles` gives each role's slots, in the order of the kernel's rows."""

    def __cinit__(self, names, dict roles):
        cdef Template* template
        self.names = list(names)
        if len(self.names) > MAX_TEMPLATES:
            raise ValueError(f"more than {MAX_TEMPLATES} templates")
        role_numbers = {role: number for number, role in enumerate(roles)}
        for name in self.names:
            template = &self.templates[self.count]
            template.seed = hash_text(<str?>name)
            for part in name.split():
                role, _, atom = part.partition(".")
                if template.size == MAX_PARTS or atom not in roles.get(role, ()):
                    raise ValueError(f"cannot use {part!r} in the template {name!r}")
                template.roles[template.size] = role_numbers[role]
                template.atoms[template.size] = roles[role][atom]
                template.size += 1
            self.count += 1
        self.lanes = lanes_of(self.templates, self.count)

    def __dealloc__(self):
        free(self.lanes)

    cdef void fill_keys(self, const Row* rows, Key* keys) noexcept nogil:
        cdef int t
        if uses_avx512 and self.lanes != NULL:
            keys_512(<Lanes*>self.lanes, rows, keys)
            return
        for t in range(self.count):
            keys[t] = key_of(&self.templates[t], rows)
