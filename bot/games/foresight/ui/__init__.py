"""ForeSight's wording, cards and controls."""
