"""Steampunk Rally at the table."""
