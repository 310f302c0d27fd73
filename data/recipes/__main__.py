"""`python3 build.py data [NAME]`"""

import argparse
import pkgutil
from importlib import import_module

import recipes


def main() -> None:
    # Alphabetical order puts a recipe (wordle) before those that build on it (wordle_openings).
    modules = {
        module.name.replace("_", "-"): import_module(f"recipes.{module.name}")
        for module in pkgutil.iter_modules(recipes.__path__)
        if module.name != "__main__"
    }
    makers = {name: module.make for name, module in modules.items() if hasattr(module, "make")}
    parser = argparse.ArgumentParser("build.py data")
    parser.add_argument("name", nargs="?", choices=list(makers), help="default: all of them")
    chosen = parser.parse_args().name
    for name in [chosen] if chosen else makers:
        print(f"Making {name}…", flush=True)
        makers[name]()


main()
