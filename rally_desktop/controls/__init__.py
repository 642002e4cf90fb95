"""For one seat: what can be touched, why not, what it would do, and doing it. No screen."""
