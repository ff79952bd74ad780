"""Fails on a link, an anchor or a path of the repository that the docs name and that is not there."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]


def prose(page: Path) -> str:
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def faults() -> Iterator[str]:
    linked = set()
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
            path, _, anchor = link.partition("#")
            target = (page.parent / path).resolve() if path else page
            if page == PAGES[0]:
                linked.add(target)
            if not target.exists() or (anchor and anchor not in anchors(target)):
                yield f"{page.relative_to(ROOT)} links to {link}"
        for path in re.findall(r"`((?:crates|frontend|scripts|tests)/[\w./-]+)`", prose(page)):
            if not (ROOT / path).exists():
                yield f"{page.relative_to(ROOT)} names {path}"
    yield from (f"README.md does not list {page.relative_to(ROOT)}" for page in PAGES[1:] if page not in linked)

    search = ["git", "grep", "-IoE", r"docs/[a-z/-]+\.md", "--", ":!*.md", ":!*lock*"]
    for found in subprocess.check_output(search, cwd=ROOT, text=True).splitlines():
        if not (ROOT / found.partition(":")[2]).exists():
            yield found.replace(":", " names ")


if __name__ == "__main__":
    if found := list(faults()):
        sys.exit("\n".join(found))
    print("test the docs' links ... ok")
