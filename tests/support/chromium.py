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


def find():
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else NAMES
    for path in filter(None, map(shutil.which, names)):
        return path
    sys.exit("Chromium is needed: install it (Debian: apt install chromium) or set CHROMIUM to it.")


def launch(playwright, *flags):
    return playwright.chromium.launch(executable_path=find(), args=["--disable-quic", *flags])


if __name__ == "__main__":
    find()
