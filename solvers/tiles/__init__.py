"""One engine for games in which a guess is answered with coloured tiles."""
