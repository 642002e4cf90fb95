"""The `expert` level, whose judgement of a position is learned from its own games."""
