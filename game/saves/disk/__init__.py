"""Between memory and the disk: what is held, what waits to be written, and the connection."""
