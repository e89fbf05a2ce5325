"""A user's file becomes the same text however it was saved."""

import gzip
import subprocess
import sys

import pytest

from cardtable.core.text import TextError, decode_text, read_text

WIDE = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("text", ['{"a": 1}', 'name = "Zoë 🂡"\nQ♠\n', "میز ما در خانه\n" * 9])
@pytest.mark.parametrize("encoding", ["utf-8", *WIDE])
@pytest.mark.parametrize("mark", ["", "\ufeff", "\ufeff\ufeff"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_encodings_marks_and_line_ends_make_no_difference(text, encoding, mark, end):
    assert decode_text((mark + text.replace("\n", end)).encode(encoding), "a") == (text, False)


def test_an_old_code_page_is_marked_as_a_guess():
    assert decode_text("Zoë €".encode("cp1252"), "a") == ("Zoë €", True)


@pytest.mark.parametrize(("encoding", "guessed"), [("utf-8", False), ("cp1252", True)])
def test_one_accent_at_the_end_of_a_long_file_is_read(encoding, guessed):
    text = "fold\n" * 100_000 + "Zoë\n"
    assert decode_text(text.encode(encoding), "a") == (text, guessed)


@pytest.mark.parametrize(
    "start", ["# coding: cp1252", '<meta charset="windows-1252">', "\x1b[0m", "BM", "+/v8", "~{"]
)
@pytest.mark.parametrize("name", ["Zoe", "Zoë", "Ã©", "میز", "🂡"])
def test_valid_utf_8_is_never_read_as_anything_else(start, name):
    text = f"{start}\n" + "fold\n" * 40 + f"{name}\n"
    assert decode_text(text.encode(), "a") == (text, False)


def test_another_code_page_keeps_its_ascii():
    text = decode_text("# پژمان گفت چک\nfold\n".encode("cp1256"), "a")
    assert text.guessed
    assert text.content.endswith("\nfold\n")


def test_chardet_is_not_needed_until_bytes_are_read():
    program = "import sys; sys.modules['chardet'] = None; import cardtable.scene, cardtable.history"
    subprocess.run([sys.executable, "-c", program], check=True)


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
        ("é\n\né".encode("utf-8-sig")[:-1], "a, line 3: the file starts as UTF-8 but"),
    ],
    ids=["gzip", "rtf", "binary", "cut-utf-16", "cut-utf-8"],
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
