"""Reads the requests of the tile games."""
