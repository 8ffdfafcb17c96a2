"""Reading files and pasted text for an import. It is loaded when first needed."""
