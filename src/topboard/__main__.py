"""`python -m topboard` is the `topboard` command."""

import sys

from topboard.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
