"""For teachers: worksheets to print, and a report on what was handed in."""
