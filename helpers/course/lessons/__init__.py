"""Each lesson's exercises and workshop questions. The solutions are here, so students: look away."""
