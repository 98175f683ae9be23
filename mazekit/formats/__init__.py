"""Reading and writing mazes and masks."""
