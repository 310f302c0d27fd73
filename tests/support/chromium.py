"""Finds the Chromium that the tests drive."""

import os
import shutil
import sys

NAMES = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
]


def find(light=False):
    """The light build has no windows of its own to draw, which makes each new profile cheaper."""
    names = ["chromium-headless-shell", *NAMES] if light else NAMES
    if os.environ.get("CHROMIUM"):
        names = [os.environ["CHROMIUM"]]
    for path in filter(None, map(shutil.which, names)):
        return path
    sys.exit("Chromium is needed: install it (Debian: apt install chromium) or set CHROMIUM to it.")


def launch(playwright, *flags, light=False):
    return playwright.chromium.launch(executable_path=find(light), args=["--disable-quic", *flags])


if __name__ == "__main__":
    find()
