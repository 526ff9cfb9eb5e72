"""Collects the licences of all that is built into a package: notices.py PACKAGE TARGET FILE."""

from __future__ import annotations

import json
import re
import subprocess
import sys
from pathlib import Path

LICENCE_FILE = re.compile(r"(?i)licen[cs]e|copying|notice")
FONT_LICENCE = Path("crates/gridpaths-render/fonts/OFL.txt")


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def main(package: str, target: str, file: str) -> None:
    tree = cargo("tree", "-p", package, "--target", target, "--edges=normal", "--prefix=none")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version=1", "--filter-platform", target))
    users_of = {FONT_LICENCE.read_text(encoding="utf-8"): ["Noto Sans CJK"]}
    for crate in metadata["packages"]:
        if crate["source"] and (crate["name"], "v" + crate["version"]) in used:
            files = Path(crate["manifest_path"]).parent.rglob("*")
            files = (it for it in files if it.is_file() and LICENCE_FILE.match(it.name))
            texts = [it.read_text(encoding="utf-8", errors="replace") for it in sorted(files)]
            for text in texts or [f"See {crate['repository']}"]:
                title = f"{crate['name']} {crate['version']} ({crate['license']})"
                users_of.setdefault(text, []).append(title)
    parts = ["\n".join(["=" * 80, *users, "", text]) for text, users in users_of.items()]
    Path(file).write_text("\n".join(parts), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
