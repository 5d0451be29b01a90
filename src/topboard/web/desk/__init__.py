"""The arbiter's desk: pages that show an event, and forms that call its actions."""
