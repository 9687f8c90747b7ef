"""The folders in which a program may write."""

import os

_LEAST_BYTES = 4096  # what an entry counts for, so that empty files add up too


def as_found(folders: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    """Return the writable folders, each with its present entries. In /tmp, these lead to mounts."""
    return {folder: tuple(os.listdir(folder)) for folder in folders if os.access(folder, os.W_OK)}


def fill(folder: str, files: tuple[tuple[str, str], ...]) -> None:
    """Write each file's text under its name. The folder is empty, so no link can lead out of it."""
    for name, text in files:
        with open(os.path.join(folder, name), "xb") as file:
            file.write(text.encode())


def holds(folder: str, size: int, kept: tuple[str, ...] = ()) -> bool:
    """Return whether a folder's files take up `size` bytes or more. Its `kept` entries do not count."""
    folders, passed_over = [folder], {os.path.join(folder, name) for name in kept}
    while folders and size > 0:
        try:
            with os.scandir(folders.pop()) as entries:
                for entry in entries:
                    if entry.path in passed_over:
                        continue
                    size -= max(entry.stat(follow_symlinks=False).st_size, _LEAST_BYTES)
                    if size <= 0:
                        break
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
        except OSError:  # the program is changing it
            continue
    return size <= 0


def wipe(folders: dict[str, tuple[str, ...]]) -> None:
    """Empty each folder but for its kept entries, however deep the rest is and whatever its permissions."""
    for folder, kept in folders.items():
        os.chmod(folder, 0o700)
        while names := set(os.listdir(folder)).difference(kept):
            for name in names:
                _remove(os.path.join(folder, name), folder)


def _remove(path: str, top: str) -> None:
    """Remove a file, a link or a folder. What a folder holds moves to the top, so no path grows long."""
    try:
        os.unlink(path)
    except OSError:
        os.chmod(path, 0o700)
        if not os.path.isdir(path):  # Windows protects a read-only file
            os.unlink(path)
            return
        for entry in list(os.scandir(path)):
            if entry.is_dir(follow_symlinks=False):
                os.chmod(entry.path, 0o700)
            os.rename(entry.path, os.path.join(top, os.urandom(8).hex()))
        os.rmdir(path)


def discard(folder: str) -> None:
    """Remove the folder itself, if that can be done: in the sandbox it is a mount, and goes with it."""
    try:
        wipe({folder: ()})
        os.rmdir(folder)
    except OSError:
        return
