"""Each module here is the command of its name, found by its attribute `command`.

A command returns its exit code, or `None` for 0, and lets a `TopboardError` pass. `--help` imports
them all, so one that needs an optional library imports it when it runs.
"""
