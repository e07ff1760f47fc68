# Fuzzing the readers, the model loader and the kernels, on a checked build in a copy of the sources. It needs GCC.
CASES ?= 1000
ROUNDS ?= 4000
FUZZED := build/fuzz
SANITISED = LD_PRELOAD="$$(gcc -print-file-name=libasan.so) $$(gcc -print-file-name=libstdc++.so)" \
  ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1 PYTHONMALLOC=malloc

.PHONY: fuzz

fuzz: $(VENV)/.test
	$(BIN)/python -c "import Cython, setuptools" 2>/dev/null || \
	  $(BIN)/python -m pip install --quiet --disable-pip-version-check Cython "setuptools>=77"
	mkdir -p $(FUZZED)
	tar -cf - --exclude '*.so' --exclude __pycache__ src tests examples setup.py pyproject.toml README.md LICENSE \
	  | tar -xf - -C $(FUZZED)
	cd $(FUZZED) && TREESAY_CHECKED=1 $(abspath $(BIN))/python setup.py --quiet build_ext --inplace
	cd $(FUZZED) && PYTHONPATH=src TREESAY_FUZZ_ROUNDS=$(ROUNDS) $(SANITISED) \
	  $(abspath $(BIN))/python -m pytest --capture=no tests/formats/test_fuzzing.py \
	  -W error::pytest.PytestUnraisableExceptionWarning
	rm -rf $(FUZZED)/models
	cd $(FUZZED)/tests && PYTHONPATH=../src $(SANITISED) \
	  $(abspath $(BIN))/python -m fuzz --cases $(CASES) --folder ../models $(FUZZ)
