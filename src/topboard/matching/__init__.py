"""Perfect matchings in dense graphs. Nothing here knows about chess."""
