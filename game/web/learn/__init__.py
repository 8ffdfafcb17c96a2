"""Learn on the page, beyond the board's own cards. It is a late part."""
