"""Learn: what to ask, and when to ask it again. It is a late part."""
