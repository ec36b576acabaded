"""Files that are read and replaced whole: rulesets, settings and other short lists."""

from . import NEWER, VERSION, StoreError, finish, lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable, Iterator, Sequence

    from dicetower.hal import Flash

_NEWEST = {"players": 2}  # the lists that have had a second format


def saving(flash: "Flash", name: str, data: bytes) -> "Iterator[None]":
    """There is a pause between the two steps, each of which may erase a block."""
    lines.write(flash, lines.SLOW_DRAFT, "wb", _lines(data))
    yield
    flash.rename(lines.SLOW_DRAFT, name)


def _lines(data: bytes, version: int = VERSION) -> "Iterator[bytes]":
    first = lines.MAX_PAYLOAD - 1
    yield lines.line(bytes((version,)) + data[:first])
    for at in range(first, len(data), lines.MAX_PAYLOAD):
        yield lines.line(data[at : at + lines.MAX_PAYLOAD])


def holds(flash: "Flash", name: str, data: bytes) -> bool:
    """Whether the file is just as `saving` would write it, without a second copy in the heap."""
    if flash.size(name) < 0:
        return False
    with flash.open(name, "rb") as file:
        return all(file.read(len(line)) == line for line in _lines(data)) and not file.read(1)


def loading(flash: "Flash", name: str) -> "Generator[None, None, bytes | bytearray | None]":
    """None if the file is missing, empty or damaged. StoreError if a later release wrote it.

    A file that is cut at the end of a line looks sound from here, so callers check its contents.
    """
    try:
        # One buffer serves for the lines and then their payloads: the heap never compacts.
        data = _whole(flash, name)
    except OSError:
        return None
    reader = lines.Reader(lambda at, count: bytes(data[at : at + count]), 0, len(data))
    size = 0
    try:
        while payload := reader.payload():
            data[size : size + len(payload)] = payload
            size += len(payload)
            yield
    except StoreError:
        return None
    if size and data[0] > _NEWEST.get(name, VERSION):
        raise StoreError(NEWER)
    data[size:] = data[:1] = b""  # which moves the rest down, in place
    return data if size else None


def _whole(flash: "Flash", name: str) -> bytearray:
    """A generator would keep the closed file, and its kilobyte of buffer."""
    with flash.open(name, "rb") as file:
        data = bytearray(file.seek(0, 2))
        file.seek(0)
        file.readinto(data)  # type: ignore[attr-defined]
    return data


def encode_rows(rows: "Iterable[Sequence[str]]") -> bytes:
    """Rows of printable text. Not JSON, which MicroPython neither orders nor reads in full."""
    return "".join(["\t".join(row) + "\n" for row in rows]).encode()


def is_list(data: "bytes | bytearray | None") -> bool:
    """False for one that is lost, or cut in the middle of a row."""
    return data is not None and (not data or data.endswith(b"\n"))


def save_rows(
    flash: "Flash", name: str, rows: "Iterable[Sequence[str]]", version: int = VERSION
) -> None:
    lines.write(flash, lines.DRAFT, "wb", _lines(encode_rows(rows), version))
    flash.rename(lines.DRAFT, name)


def load_rows(flash: "Flash", name: str) -> "list[list[str]]":
    """No rows if the list is missing or damaged."""
    data = finish(loading(flash, name))
    if not (data and is_list(data)):
        return []
    return [row.split("\t") for row in data.decode().split("\n")[:-1]]
