"""Rig at the table."""
