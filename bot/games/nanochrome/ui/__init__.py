"""NanoChrome's wording, cards and controls."""
