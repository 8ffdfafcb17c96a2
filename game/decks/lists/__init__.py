"""From text or sheets to pairs: many ways to read them are scored, and the best is taken."""
