"""Where the copies of an event file go."""

from datetime import UTC, datetime
from pathlib import Path

SUFFIX = ".topboard"


def folder_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.backups")


def new_backup(path: Path, round: int, revision: int) -> Path:
    """A name that no earlier backup has, even of an event that was restored or begun again."""
    stamp = datetime.now(UTC).strftime("%Y%m%d-%H%M%S")
    return folder_of(path) / f"{stamp}-{revision:06}-round-{round}{SUFFIX}"


def last_backup(path: Path) -> Path | None:
    try:
        return max(folder_of(path).glob(f"[0-9]*{SUFFIX}"), default=None)
    except OSError:
        return None
