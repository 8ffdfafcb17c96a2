"""The player's own decks and their media, as they are stored."""
