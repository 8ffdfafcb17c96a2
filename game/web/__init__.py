"""The only package that touches the browser. Importing it has no side effects."""
