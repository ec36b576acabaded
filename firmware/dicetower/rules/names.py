"""What a player may be called."""

MAX_LENGTH = 16
FORMAT_1_LENGTH = 12
MAX_BYTES = 63  # one short of sixteen emoji


def is_printable(text: str) -> bool:
    """False if `text` could steer a terminal, break a line or reverse what follows it."""
    try:
        data = text.encode()  # a tower would look each character of a `str` up among its names
    except UnicodeError:
        return False
    last = 0  # the last three bytes
    for byte in data:
        last = (last & 0xFFFF) << 8 | byte
        if byte < 0x20 or byte == 0x7F:
            return False
        if byte >= 0x80 and (
            0xC280 <= last & 0xFFFF <= 0xC29F  # more control characters
            or 0xE280A8 <= last <= 0xE280AE  # U+2028 to U+202E
            or 0xE281A6 <= last <= 0xE281A9  # U+2066 to U+2069
            or 0xEDA080 <= last <= 0xEDBFBF  # surrogates
            or 0xEFBFBE <= last <= 0xEFBFBF  # U+FFFE and U+FFFF
        ):
            return False
    return True


def oldest_format(names: "list[str]") -> int:
    """Of a game, a list or a record that holds these names."""
    return 2 if max([0] + [len(name) for name in names]) > FORMAT_1_LENGTH else 1


def problem(name: object) -> "str | None":
    """Why `name` cannot be a player's, or None if it can."""
    if not isinstance(name, str) or not name.strip():
        return "is empty"
    if len(name) <= MAX_LENGTH and not is_printable(name):
        return "has a control character"
    if len(name) > MAX_LENGTH or len(name.encode()) > MAX_BYTES:
        return f"is longer than {MAX_LENGTH} characters"
    # These would be read as part of a record's punctuation.
    if "," in name or ":" in name or name[0] == "#":
        return "has a comma or a colon, or starts with #"
    if name != name.strip():
        return "starts or ends with a space"
    return None
