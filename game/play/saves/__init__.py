"""What is stored, and how. docs/saves.md describes the formats."""
