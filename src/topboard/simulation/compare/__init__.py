"""Comparing Topboard's engines with another program, on simulated tournaments."""
