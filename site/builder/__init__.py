"""The steps that assemble the static site."""

from pathlib import Path

SITE = Path(__file__).parent.parent
ROOT = SITE.parent
