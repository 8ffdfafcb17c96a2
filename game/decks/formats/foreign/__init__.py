"""What other programs write: workbooks, Anki packages, H5P games and drawings."""
