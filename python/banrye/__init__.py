"""banrye is a program, not a library: run `banrye` or `python -m banrye`."""
