"""Packs the data and the built site into the wheel, so that `serve` and `export` work anywhere."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    _folder: str | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install finds both in the checkout, and needs no Node.
        if version == "editable":
            return
        root = Path(self.root)
        self._folder = tempfile.mkdtemp()
        inherited = os.environ.get("PYTHONPATH", "")
        path = os.pathsep.join(filter(None, [str(root), str(root / "site"), inherited]))
        command = [sys.executable, "-m", "builder", self._folder]
        subprocess.run(command, cwd=root, env={**os.environ, "PYTHONPATH": path}, check=True)

        included = build_data["force_include"]
        included[self._folder] = "solvers/_site"
        for entry in (root / "data").iterdir():
            if entry.name != "recipes":
                included[str(entry)] = f"solvers/_data/{entry.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._folder:
            shutil.rmtree(self._folder)
