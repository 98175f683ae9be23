"""The exercises, and the checker that explains what went wrong."""
