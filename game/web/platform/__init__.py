"""The browser, wrapped. Nothing here knows of the game."""
