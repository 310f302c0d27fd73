"""`python3 build.py bench [NAME] [--reference DIR]`"""

import argparse
import pkgutil
from importlib import import_module
from pathlib import Path

import benchmarks


def main():
    modules = {
        module.name.replace("_", "-"): import_module(f"benchmarks.{module.name}")
        for module in pkgutil.iter_modules(benchmarks.__path__)
        if module.name != "__main__"
    }
    runs = {name: module.run for name, module in modules.items() if hasattr(module, "run")}
    runs = {name.replace("connect4", "connect-4"): run for name, run in runs.items()}
    parser = argparse.ArgumentParser("build.py bench")
    parser.add_argument("name", nargs="?", choices=list(runs), help="default: all of them")
    parser.add_argument("--reference", type=Path, metavar="DIR", help="real games to measure on")
    options = parser.parse_args()
    if options.reference and not options.reference.is_dir():
        parser.error(f"there is no folder {options.reference}")
    for name in [options.name] if options.name else runs:
        print(f"\n# {name}", flush=True)
        runs[name](options.reference)


if __name__ == "__main__":
    main()
