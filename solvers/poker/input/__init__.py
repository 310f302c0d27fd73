"""Reads hands, ranges, boards and stakes as people write them, and refuses impossible deals."""
