"""A deck as pages for the browser to print."""
