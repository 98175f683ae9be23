"""Painting with Matplotlib."""
