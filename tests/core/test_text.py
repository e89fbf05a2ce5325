"""A user's file becomes the same text however it was saved."""

import gzip

import pytest

from cardtable.core.text import TextError, decode_text, read_text

WIDE = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("text", ["{}", 'name = "Zoë 🂡"\nQ♠\n', "میز ما در خانه\n" * 9])
@pytest.mark.parametrize("encoding", ["utf-8", *WIDE])
@pytest.mark.parametrize("mark", ["", "\ufeff", "\ufeff\ufeff"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_encodings_marks_and_line_ends_make_no_difference(text, encoding, mark, end):
    assert decode_text((mark + text.replace("\n", end)).encode(encoding), "a") == (text, False)


def test_an_old_code_page_is_marked_as_a_guess():
    assert decode_text("Zoë €".encode("cp1252"), "a") == ("Zoë €", True)


@pytest.mark.parametrize("tail", [b"\x1a", b"\0" * 99])
def test_padding_at_the_end_is_dropped(tail):
    assert decode_text(b"fold\n" + tail, "a").content == "fold\n"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (gzip.compress(b"{}"), "a: this is a gzip archive"),
        (b"{\\rtf1 {}}", "a: this is rich text"),
        (bytes(range(256)), "a: this is a binary file"),
        ("x\ny".encode("utf-16")[:-1], "a, line 2: the file starts as UTF-16"),
        (b"\xef\xbb\xbf\n\n\xe9", "a, line 3: the file starts as UTF-8"),
    ],
    ids=["gzip", "rtf", "binary", "cut", "mixed"],
)
def test_what_is_not_text_is_named(data, message):
    with pytest.raises(TextError, match=message):
        decode_text(data, "a")


def test_the_size_limit_is_exact(tmp_path):
    (file := tmp_path / "a.txt").write_text("12345")
    assert read_text(file, most_bytes=5).content == "12345"
    with pytest.raises(TextError, match=r"a\.txt: the file is too large: the most is 4 bytes"):
        read_text(file, most_bytes=4)


def test_a_missing_file_and_a_folder_are_told_apart(tmp_path):
    with pytest.raises(TextError, match="gone: cannot read it: No such file"):
        read_text(tmp_path / "gone", most_bytes=5)
    with pytest.raises(TextError, match="this is a folder"):
        read_text(tmp_path, most_bytes=5)
