"""The view models of the board and of what surrounds it."""
