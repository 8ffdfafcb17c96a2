"""Saved things as JSON, in each released format, and backups of them."""
