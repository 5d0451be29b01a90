"""A running event: what the arbiter does, the file that keeps it, and the import of players.

`event.Event` is the way in. Its methods have `actions` check a wish and turn it into an entry of
the `log`, from which the `state` follows. A `snapshot.Snapshot` shows that state through `views`.
"""
