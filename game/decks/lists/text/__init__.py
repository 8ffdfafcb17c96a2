"""From lines of text to the tables that they might be."""
