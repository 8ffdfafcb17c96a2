"""One view for each panel. The markup is in index.html."""
