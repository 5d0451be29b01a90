"""The standings and the working behind them, as text, JSON and CSV."""
