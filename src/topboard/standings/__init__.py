"""Ranks by the tie-breaks of C.07 (2026), the working behind each value, and the cross-table."""
