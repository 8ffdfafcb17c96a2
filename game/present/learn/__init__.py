"""What Learn shows and says. It is a late part."""
