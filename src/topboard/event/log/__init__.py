"""The event file: a log of actions, how it is kept safe, and what follows from it."""
