"""Redline: vehicle chases and journeys for role-playing groups on Discord."""
