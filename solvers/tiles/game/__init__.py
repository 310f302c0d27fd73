"""The rules of a tile game, and what its turns say about each board."""
