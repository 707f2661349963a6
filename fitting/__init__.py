"""Rebuilds the data that `hard` plays by: `python -m fitting`."""

import os

# The matrices are too small to gain from threads, and one thread always adds in the same order.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
