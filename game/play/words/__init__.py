"""Every sentence that Python shows or announces."""
