"""The controls of a seat in Steampunk Rally."""
