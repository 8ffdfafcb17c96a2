"""Taps, keys, Back, and files that are dropped or pasted."""
