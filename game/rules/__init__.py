"""What is true of a round, with no clock, no text and no browser."""
