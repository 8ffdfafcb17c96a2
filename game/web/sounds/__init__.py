"""Recording and decoding sounds. It is a part that loads late."""
