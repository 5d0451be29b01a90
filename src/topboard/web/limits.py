"""How much one request may ask for."""

MAX_FILE_BYTES = 4 << 20
MAX_BODY_BYTES = 6 << 20  # such a file, as the inspector sends it back in Base64
MAX_ADDRESS_BYTES = 8 << 10
BODY_SECONDS = 10.0
WORK_SECONDS = 20.0
QUEUE_SECONDS = 10.0
ROUND_SECONDS = 3.0
"""For the stepwise engine, and for the reference program."""

MIN_DEMO_PLAYERS, MAX_DEMO_PLAYERS = 4, 500
MAX_DEMO_ROUNDS = 15
MAX_DEMO_CHANGES = 200
