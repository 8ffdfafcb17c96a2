"""The board, what surrounds it, and the stack of panels over it."""
