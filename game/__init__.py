"""Picnic Pairs. Imports point inward: web → play → rules."""
