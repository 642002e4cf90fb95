"""The card editor, which edits a pack."""
