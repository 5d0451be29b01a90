"""What many simulated tournaments say about formats, and about an event in progress."""
