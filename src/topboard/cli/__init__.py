"""The two programs: `topboard` (`main`, `commands`) and `topboard-engine` (`dropin`).

`exit_codes`, `streams`, `engine_text` and `baku` serve both, so they import nothing heavy.
"""
