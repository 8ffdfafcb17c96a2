"""Faces that are spoken or played."""
