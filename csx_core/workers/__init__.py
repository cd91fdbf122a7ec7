"""Worker processes: where stages run, and can be killed."""
