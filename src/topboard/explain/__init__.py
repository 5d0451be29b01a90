"""Why a round is paired as it is, and whether a given round is right: as data, and in words."""
