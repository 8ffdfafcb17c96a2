"""Picnic Pairs. Imports point inward: web → present → play → saves → decks → rules."""
