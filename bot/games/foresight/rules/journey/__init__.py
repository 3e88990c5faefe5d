"""Long-distance travel (section 5.2). Start reading at `legs`."""
