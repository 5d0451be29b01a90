"""What the arbiter may do. Each function checks a wish against the state and returns an action.

Whatever takes a rule to decide is decided here and written into the action, so that replaying
the log decides nothing.
"""
