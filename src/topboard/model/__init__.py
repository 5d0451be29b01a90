"""Players, games, scoring and tournaments: immutable data that every other package reads."""
