"""A pytest plugin. Collecting garbage after every 700 new objects takes a tenth of a run."""

import gc

gc.set_threshold(50_000)
