"""The controls of a seat in Rig."""
