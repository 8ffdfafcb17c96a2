"""A deck while it is being made."""
