"""`python -m builder FOLDER`"""

import sys
from pathlib import Path

from builder.assemble import assemble

folder = Path(sys.argv[1])
assemble().write(folder)
print(f"Built {folder}")
