"""A writer in a process of its own. It prints each name once its entry is acknowledged."""

import sys

import topboard


def main(path, prefix, count, size_limit=None):
    event = topboard.Event(path)
    if size_limit:
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (int(size_limit), int(size_limit)))
    print("ready", flush=True)
    sys.stdin.readline()
    written = 0
    while written < int(count):
        name = f"{prefix} {written} {'x' * 150}"
        try:
            event.add_player(name)
        except topboard.StaleView:
            event.refresh()
        except topboard.FileError as error:
            sys.exit(f"{error.messages[0].code} {len(event.now.players)}")
        else:
            sys.stdout.write(f"{name}\n")
            sys.stdout.flush()
            written += 1


if __name__ == "__main__":
    main(*sys.argv[1:])
