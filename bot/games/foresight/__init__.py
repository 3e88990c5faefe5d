"""ForeSight."""
