"""The game in time, its saves and its words. It is handed its clock, chance and storage."""
