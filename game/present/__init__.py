"""Turns scenes and events into view models, sentences and tones. No logic reads them back."""
