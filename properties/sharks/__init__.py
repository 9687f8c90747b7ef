"""What several shark problems share."""
