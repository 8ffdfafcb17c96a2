"""Deal codes, dailies and deck links."""
