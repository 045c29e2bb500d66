"""Runs the Windows programs under Wine. tests/windows/with_wine.sh sets up the prefix and the launchers."""
import os
import subprocess
from pathlib import Path

LAUNCHERS = Path(os.environ["WINE_LAUNCHERS"])
WINDOWS_MUSTER = str(LAUNCHERS / "muster")
WINDOWS_SERVER = str(LAUNCHERS / "muster-server")
FOLDER = LAUNCHERS.parent / "muster"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def click(program, *options):
    """Starts one of the programs as Explorer does, through click.c. The process ends with the program's status."""
    return subprocess.Popen(["wine", LAUNCHERS.parent / "click.exe", windows_path(FOLDER / program), *options])


def user_folder():
    """The Windows user's own folder."""
    return next(home for home in Path(os.environ["WINEPREFIX"], "drive_c/users").iterdir() if home.name != "Public")


def set_density(dots_per_inch):
    """As the scale in Windows' display settings does."""
    subprocess.run(["wine", "reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD",
                    "/d", str(dots_per_inch), "/f"], check=True, capture_output=True)
