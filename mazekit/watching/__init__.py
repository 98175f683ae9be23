"""Running a learner's own code safely, recording it, and saying what went wrong."""
