"""A running event: what the arbiter does, the file that keeps it, and the import of players."""
