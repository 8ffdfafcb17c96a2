"""What is stored, and how. It knows nothing of a session. docs/saves.md describes the formats.

Play changes things through `store.Saves`, and presenters look at them through `view.SavesView`.
"""
