import pytest

from rally_desktop.content.problems import BadFile
from rally_desktop.content.textfile import decode

WIDE = [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]
UNICODE = ["utf-8", "utf-8-sig", *WIDE]
LONG = "# Nothing but ASCII, for longer than a detector cares to look.\n" * 5000


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("name", ["Ada", "Zoë", "Café", "Müller’s €5", "½×¾", "ÀÉÎÕÜ"])
def test_short_and_long_files_read_the_same_in_every_encoding(name, encoding):
    for text in (f"name: {name}", f"name: {name}\n", f"{LONG}name: {name}\n"):
        assert decode(text.encode(encoding), "file") == text


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("name", ["李明", "محمد", "❤\ufe0f", "😀😀"])
def test_other_scripts_do_too(name, encoding):
    text = f"name: {name}\nside: alps\n"
    assert decode(text.encode(encoding), "file") == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("end", ["\r\n", "\r", "\r\r\n", "\n\x1a", "\n\0\0\0"])
def test_line_ends_and_padding_make_no_difference(end, encoding):
    text = f"{LONG[:400]}\nname: Zoë"
    assert decode((text + end).encode(encoding), "file") == text + "\n"


@pytest.mark.parametrize("raw", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"name: \x81\x8d", b"a\0\0b: 1"])
def test_what_is_not_text_is_refused(raw):
    with pytest.raises(BadFile, match="not a text file"):
        decode(raw, "file")
