"""A detailed pursuit (section 5.3). Start reading at `turn`."""
