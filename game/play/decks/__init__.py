"""Choosing, receiving, editing and importing decks."""
