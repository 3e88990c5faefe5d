"""Rule tables, look-up entries and the font. Read-only."""
