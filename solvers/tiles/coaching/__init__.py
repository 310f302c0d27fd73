"""Makes the answers: advice, scores, reviews and practice games."""
