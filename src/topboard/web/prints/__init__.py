"""What leaves the desk for everyone to read: sheets of paper, and a club's static pages."""
