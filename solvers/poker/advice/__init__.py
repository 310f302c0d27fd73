"""Explains the engine's figures: what each player holds, and whether a call pays."""
