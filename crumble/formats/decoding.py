"""Turning the bytes of a file into text."""

from crumble.errors import Refusal

# A file is read in the first of these that it is valid in. A title is too short for a guess among more
# encodings to be safe: "Éclair" in Windows-1252 is also good Mac Roman, as "…clair".
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_text(data: bytes) -> str:
    from charset_normalizer import from_bytes  # a server that reads no file is spared its 3 MB

    # The threshold turns off the library's own refusal of text that looks odd, as a grid of letters does.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=float("inf"), preemptive_behaviour=False)
    reading = min(readings, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    if reading is None or "\0" in str(reading):
        raise Refusal(
            "The file is not text, or is in an encoding that Crumble does not read, such as Mac Roman. "
            "Save it as UTF-8 and try again."
        )
    return str(reading)
