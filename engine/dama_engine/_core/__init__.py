"""The compiled core: Cython in pure-Python mode, run without the GIL. There is no interpreted twin."""
