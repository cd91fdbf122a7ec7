"""What became of each document, and its files on disk."""
