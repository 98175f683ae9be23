"""Runs as lists of small changes, and the scenes that are painted from them."""
