"""What is read off the state: the tournament, sheets, notices and the report."""
