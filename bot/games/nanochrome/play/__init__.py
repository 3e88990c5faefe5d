"""NanoChrome's use cases."""
