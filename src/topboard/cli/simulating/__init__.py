"""The options and the output of `topboard simulate` and `topboard study`."""
