"""NanoChrome."""
