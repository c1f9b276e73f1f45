"""Between Python's values and the structs of the C library."""
