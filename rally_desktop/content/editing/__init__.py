"""Work that is open in an editor: its history, its files, and changes to cards."""
