"""A finished round, run once for all seats together, and its summary."""
