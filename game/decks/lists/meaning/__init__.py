"""What a table's columns and rows stand for."""
