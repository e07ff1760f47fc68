"""A small network that edits a lemma into a form, one character at a time.

It reads left to right and chooses to copy, delete, insert a character or end, as in Makarov and
Clematide 2018. In place of their recurrent networks it sees a window of the lemma, what it has
written (with the last vowels, for harmony), and the tag's features one by one, so that it can
compose forms for tags that it has never seen. Text is in NFD: accents and jamo are characters.
"""

import unicodedata

from libc.math cimport INFINITY
from libc.string cimport memset

from treesay.learn._kernels cimport (
    MAX_WIDTH, Embeddings, Layer, Lookup, Row, Table, Templates, count_keys, drop_out, rectify,
    softmax,
)
from treesay.learn.hashing cimport Hash, Key, hash_text, mix, to_key, uniform

from treesay.learn._kernels import slots_of

cpdef enum Action:
    COPY, DELETE, END, INSERT  # INSERT + i writes the alphabet's character i.

cpdef enum Limit:
    MAX_LEMMA = 48
    MAX_INSERTS = 24
    MAX_FEATURES = 32

cpdef enum Atom:
    READ0, READ1, READ2, READ3, PASSED1, PASSED2, REST, LEFT, DONE, NEXT_VOWEL, VOWELS_LEFT,
    WROTE1, WROTE2, WROTE3, VOWEL1, VOWEL2, SYLLABLES, EDIT, EARLIER_EDITS, INSERTS, LAST_ACTION,
    LEMMA, LAST1, LAST2, LAST3, TAG, UPOS,
    ATOMS

cdef enum:
    MARGIN = 4  # Empty places on each side of the lemma, so that a window needs no bounds checks.

cdef enum Sound:
    OTHER, VOWEL, MARK

cdef struct Letter:
    Py_UCS4 code
    Sound sound

cdef struct Task:
    Letter padded[<int>MAX_LEMMA + 2 * MARGIN]
    int length
    Hash features[<int>MAX_FEATURES]
    int feature_count

cdef struct Progress:
    Hash atoms[<int>ATOMS]
    int read, written
    bint in_vowel
    Py_UCS4 form[<int>MAX_LEMMA + <int>MAX_INSERTS]

cdef struct Activations:
    Lookup inputs
    float first[MAX_WIDTH]
    float second[MAX_WIDTH]
    float probs[MAX_WIDTH]


cdef class Transducer:
    """The network. Without layers in its state, it can only count its inputs."""

    cdef Templates templates
    cdef Embeddings embeddings
    cdef Layer hidden, output
    cdef str alphabet, vowels
    cdef Letter letters[MAX_WIDTH]
    cdef int action_count
    cdef float dropout
    cdef Hash random

    def __cinit__(self, dict state):
        self.templates = Templates(state["templates"], {"now": slots_of(list(Atom)[:ATOMS])})
        self.alphabet, self.vowels = state["alphabet"], state["vowels"]
        self.action_count = INSERT + len(self.alphabet)
        if self.action_count > MAX_WIDTH:
            raise ValueError("the transducer's alphabet is too large")
        for i, character in enumerate(self.alphabet):
            self.letters[i] = self.letter(character)
        if "embeddings" in state:
            self.embeddings = Embeddings(state["embeddings"])
            self.hidden = Layer(state["hidden"])
            self.hidden.expect(self.embeddings.width, self.hidden.width)
            self.output = Layer(state["output"])
            self.output.expect(self.hidden.width, (self.action_count + 3) // 4 * 4)
            self.dropout = state.get("dropout", 0)
            self.random = state.get("seed", 0)

    def layers(self):
        return {"embeddings": self.embeddings, "hidden": self.hidden, "output": self.output}

    def averaged(self):
        return {
            "templates": self.templates.names, "alphabet": self.alphabet, "vowels": self.vowels,
            **{name: layer.averaged() for name, layer in self.layers().items()},
        }

    def guess(self, str lemma not None, features, float least):
        """Forms with their probabilities: the greedy one, and all that reach `least`."""
        cdef Task task
        cdef Progress progress
        cdef dict found = {}
        if self.embeddings is None or not least > 0:
            raise ValueError("guessing needs layers and a positive threshold")
        self.start(lemma, features, &task, &progress)
        self.explore(&task, &progress, 1, least, True, found)
        return found

    def count_inputs(self, str lemma not None, features, bytes actions, Table counts not None):
        cdef Task task
        cdef Progress progress
        cdef Key keys[MAX_WIDTH]
        self.start(lemma, features, &task, &progress)
        for action in actions:
            count_keys(counts, keys, self.input_keys(&task, &progress, keys))
            self.apply(&task, &progress, action)

    def learn(self, list examples not None):
        """Take one step on a batch of (lemma, features, actions) examples."""
        cdef Task task
        cdef Progress progress
        cdef int action
        if self.embeddings is None:
            raise ValueError("learning needs layers")
        for lemma, features, actions in examples:
            self.start(lemma, features, &task, &progress)
            # It must also learn to do without a lemma or a whole tag that it has seen before.
            if uniform(&self.random) < 0.5:
                progress.atoms[<int>LEMMA] = self.random
            if uniform(&self.random) < 0.5:
                progress.atoms[<int>TAG] = self.random
            for action in <bytes?>actions:
                # Copies far from both ends are many and teach little.
                if action != COPY or progress.read < 2 or task.length - progress.read < 5 or (
                    uniform(&self.random) < 0.4
                ):
                    self.learn_action(&task, &progress, action)
                self.apply(&task, &progress, action)
        self.embeddings.step()
        self.hidden.step()
        self.output.step()

    cdef Letter letter(self, Py_UCS4 code):
        if code in self.vowels:
            return Letter(code, VOWEL)
        return Letter(code, MARK if code >= 0x300 and unicodedata.combining(code) else OTHER)

    cdef int start(self, str lemma, features, Task* task, Progress* progress) except -1:
        """Set up an edit. `features` are the UPOS, then the rest of the tag, one by one."""
        cdef int i
        if len(lemma) > MAX_LEMMA or not features:
            raise ValueError("the lemma is too long, or has no tag")
        memset(task, 0, sizeof(Task))
        memset(progress, 0, sizeof(Progress))
        task.length, task.feature_count = len(lemma), min(len(features), MAX_FEATURES)
        for i in range(task.length):
            task.padded[MARGIN + i] = self.letter(lemma[i])
        for i in range(task.feature_count):
            task.features[i] = hash_text(<str?>features[i])
            progress.atoms[<int>TAG] += task.features[i]
        progress.atoms[<int>UPOS] = task.features[0]
        progress.atoms[<int>LEMMA] = hash_text(lemma)
        for i in range(3):
            progress.atoms[LAST1 + i] = hash_text(lemma[-1 - i:])
        return 0

    cdef bint allows(self, const Task* task, const Progress* progress, int action) noexcept:
        if action < END:
            return progress.read < task.length
        if action == END:
            return progress.read == task.length
        return action < self.action_count and progress.atoms[<int>INSERTS] < <Hash>MAX_INSERTS

    cdef int apply(self, const Task* task, Progress* progress, int action) except -1:
        cdef Hash* atoms = progress.atoms
        if not self.allows(task, progress, action):
            raise ValueError("an edit does not fit its lemma")
        if action == COPY:
            write(progress, task.padded[MARGIN + progress.read])
            if atoms[<int>EDIT]:
                atoms[<int>EARLIER_EDITS] = mix(atoms[<int>EARLIER_EDITS], atoms[<int>EDIT])
            atoms[<int>EDIT] = 0
        elif action == DELETE:
            atoms[<int>EDIT] = mix(atoms[<int>EDIT], task.padded[MARGIN + progress.read].code)
        elif action >= INSERT:
            write(progress, self.letters[action - INSERT])
            atoms[<int>EDIT] = mix(atoms[<int>EDIT], <Hash>action << 32)
            atoms[<int>INSERTS] += 1
        progress.read += action < END
        atoms[<int>LAST_ACTION] = 1 + min(action, INSERT)
        return 0

    cdef int input_keys(self, const Task* task, Progress* progress, Key* keys) noexcept:
        cdef const Letter* at = task.padded + MARGIN + progress.read
        cdef Hash* atoms = progress.atoms
        cdef Row row = atoms
        cdef int left = task.length - progress.read
        cdef int count = self.templates.count
        cdef int i
        for i in range(4):
            atoms[READ0 + i] = at[i].code
        atoms[<int>PASSED1], atoms[<int>PASSED2] = at[-1].code, at[-2].code
        atoms[<int>LEFT], atoms[<int>DONE] = min(left, 8), min(progress.read, 4)
        atoms[<int>REST] = atoms[<int>NEXT_VOWEL] = atoms[<int>VOWELS_LEFT] = 0
        for i in reversed(range(left)):
            if left <= 6:
                atoms[<int>REST] = mix(atoms[<int>REST], at[i].code)
            if at[i].sound == VOWEL:
                atoms[<int>NEXT_VOWEL] = at[i].code
                atoms[<int>VOWELS_LEFT] = min(atoms[<int>VOWELS_LEFT] + 1, 4)
        self.templates.fill_keys(&row, keys)
        for i in range(task.feature_count):
            keys[count] = to_key(mix(1, task.features[i]))
            count += 1
        return count

    cdef void forward(
        self, const Task* task, Progress* progress, float dropout, Activations* out
    ) noexcept:
        cdef Key keys[MAX_WIDTH]
        cdef int action
        cdef int count = self.input_keys(task, progress, keys)
        out.inputs.count = 0
        self.embeddings.look_up(keys, self.templates.count, dropout, &self.random, &out.inputs)
        # Features are never dropped: a tag without one of them is another tag.
        self.embeddings.look_up(
            keys + self.templates.count, count - self.templates.count, 0, NULL, &out.inputs
        )
        self.embeddings.embed(&out.inputs, out.first)
        rectify(out.first, self.hidden.height)
        if dropout:
            drop_out(out.first, self.hidden.height, dropout, &self.random)
        self.hidden.forward(out.first, out.second)
        rectify(out.second, self.hidden.width)
        self.output.forward(out.second, out.probs)
        for action in range(self.output.width):
            if not self.allows(task, progress, action):
                out.probs[action] = -INFINITY
        softmax(out.probs, self.output.width)

    cdef void learn_action(self, const Task* task, Progress* progress, int action) noexcept:
        cdef Activations seen
        cdef float first[MAX_WIDTH]
        cdef float second[MAX_WIDTH]
        cdef int i
        self.forward(task, progress, self.dropout, &seen)
        if seen.probs[action] > 0.997:
            return
        for i in range(self.output.width):
            seen.probs[i] = (i == action) - (seen.probs[i] if seen.probs[i] > 1e-7 else 0)
        memset(first, 0, sizeof(first))
        memset(second, 0, sizeof(second))
        self.output.backward(seen.second, seen.probs, second)
        self.hidden.backward(seen.first, second, first)
        self.embeddings.learn(&seen.inputs, first)

    cdef int explore(
        self, const Task* task, Progress* progress, float prob, float least, bint greedy,
        dict found,
    ) except -1:
        """Add forms to `found`, depth first. At most 1 / `least` branches stay open."""
        cdef Activations seen
        cdef Progress after
        cdef float reached
        cdef int action, i
        cdef int best = 0
        self.forward(task, progress, 0, &seen)
        for action in range(self.action_count):
            if seen.probs[action] > seen.probs[best]:
                best = action
        for action in range(self.action_count):
            reached = prob * seen.probs[action]
            if not (reached >= least or (greedy and action == best and reached > 0)):
                continue
            if action == END:
                form = "".join([progress.form[i] for i in range(progress.written)])
                found[form] = found.get(form, 0) + reached
            else:
                after = progress[0]
                self.apply(task, &after, action)
                self.explore(task, &after, reached, least, greedy and action == best, found)
        return 0


cdef void write(Progress* progress, Letter letter) noexcept:
    cdef Hash* atoms = progress.atoms
    progress.form[progress.written] = letter.code
    progress.written += 1
    atoms[<int>WROTE3], atoms[<int>WROTE2] = atoms[<int>WROTE2], atoms[<int>WROTE1]
    atoms[<int>WROTE1] = letter.code
    if letter.sound == VOWEL:
        atoms[<int>VOWEL2], atoms[<int>VOWEL1] = atoms[<int>VOWEL1], letter.code
        atoms[<int>SYLLABLES] = min(atoms[<int>SYLLABLES] + 1, 5)
    elif letter.sound == MARK and progress.in_vowel:
        atoms[<int>VOWEL1] = mix(atoms[<int>VOWEL1], letter.code)
    if letter.sound != MARK:
        progress.in_vowel = letter.sound == VOWEL
