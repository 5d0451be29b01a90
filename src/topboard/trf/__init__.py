"""The Tournament Report File: text to `Tournament` and back.

A clean file needs only `reader` and what it imports. Whatever mends a file, and the writer, is
imported on first use, so that the engine's start-up does not pay for it.
"""
