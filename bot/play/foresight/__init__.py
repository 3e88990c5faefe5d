"""ForeSight's use cases."""
