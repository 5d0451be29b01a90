"""Random tournaments: playing one, studying many, and comparing engines on them."""
