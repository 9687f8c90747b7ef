"""Pictures and their differences as plain text, for any layer that has to show them."""
