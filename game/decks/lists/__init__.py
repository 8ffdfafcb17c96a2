"""From typed or pasted text to pairs."""
