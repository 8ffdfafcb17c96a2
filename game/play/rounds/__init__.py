"""Dealing a round, playing it out in time, and what it leaves behind."""
