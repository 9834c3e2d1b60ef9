"""Rebuild the bundled English list from Debian's scowl package.

apt-get install scowl
python scripts/make_english.py
"""

import gzip
import re
import shutil
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
NOTICES = Path("/usr/share/doc/scowl/copyright")
DATA = Path(__file__).parent.parent / "src" / "gridwords" / "data"
HIGHEST_LEVEL = 80


def read_levels() -> dict[str, int]:
    """Each plain lower-case word, in any spelling, with the lowest level that lists it."""
    levels: dict[str, int] = {}
    for path in SCOWL.glob("*-words.*"):
        level = int(path.suffix[1:])
        if level <= HIGHEST_LEVEL:
            for word in re.findall(rb"^[a-z]+$", path.read_bytes(), re.MULTILINE):
                levels[word.decode()] = min(level, levels.get(word.decode(), level))
    return levels


def main() -> None:
    levels = read_levels()
    if not levels:
        raise SystemExit(f"no word lists in {SCOWL}: install the scowl package")
    text = "".join(f"{word} {levels[word]}\n" for word in sorted(levels))
    (DATA / "english.txt.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    shutil.copyfile(NOTICES, DATA / "licences" / "SCOWL.txt")
    print(f"{len(levels):,} words")


if __name__ == "__main__":
    main()
