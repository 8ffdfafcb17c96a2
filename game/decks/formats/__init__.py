"""Decks as files and links: a reader or a writer for each kind."""
