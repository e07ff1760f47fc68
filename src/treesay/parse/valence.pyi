from treesay.learn.events import Array

MAX_SUBTAGS: int
MAX_WORDS: int

class Chart:
    def __init__(self, root: Array, stop: Array, attach: Array, reach: Array) -> None: ...
    def expect(
        self, tags: Array, emit: Array, bounds: Array
    ) -> tuple[Array, Array, Array, Array, Array]: ...
    def parse(self, tags: Array, emit: Array, bounds: Array) -> tuple[Array, Array]: ...
