"""Folders, zips, and files as people save them."""

import csv
import io
import zipfile
from pathlib import Path

import pytest

from cardtable.history import replay
from cardtable.history.replaying import replay_bytes
from tests.history.rooms.logs import WALK, stars

LOG = (Path(__file__).parents[1] / "data" / "inputs" / "poker_now_log.csv").read_text("utf-8")
HAND = stars(WALK).replace(": B ", ": Béa ").replace("B:", "Béa:").replace("B coll", "Béa coll")


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def outcomes(results):
    return [str(each.error) if each.error else (each.names, each.net) for each in results]


def test_what_is_no_history_in_a_folder_or_a_zip_is_passed_over(tmp_path):
    files = {"a.dat": HAND.encode("utf-16"), "notes.txt": b"Hello", "b.png": b"\x89PNG\0\0\xff"}
    files |= {"._a.dat": b"\0\5", "w.txt": b"Winamax Poker - CashGame"}
    for name, data in (files | {"night.zip": zipped(files)}).items():
        (tmp_path / name).write_bytes(data)
    found = [(each.file.removeprefix(f"{tmp_path}/"), each.net) for each in replay(tmp_path)]
    hand = (-5, 5, 0)
    assert found == [
        ("a.dat", hand),
        ("night.zip/a.dat", hand),
        ("night.zip/w.txt", None),
        ("w.txt", None),
    ]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_any_usual_encoding_gives_the_same_hand(encoding, ending):
    data = HAND.replace("\n", ending).encode(encoding)
    assert outcomes(replay_bytes(data, "x", 1)) == [(("A", "Béa", "C"), (-5, 5, 0))]


@pytest.mark.parametrize(("first", "delimiter"), [("", ";"), ("sep=;\n", ";"), ("", "\t")])
def test_a_spreadsheets_copy_of_a_log_gives_the_same_hands(first, delimiter):
    saved = io.StringIO()
    csv.writer(saved, delimiter=delimiter).writerows(csv.reader(io.StringIO(LOG)))
    data = (first + saved.getvalue()).encode("utf-8-sig")
    assert outcomes(replay_bytes(data, "x", 1)) == outcomes(replay_bytes(LOG.encode(), "x", 1))


def test_a_log_whose_suits_were_lost_in_saving_says_so():
    (message,) = outcomes(replay_bytes(LOG.encode("cp1252", "replace"), "x", 1))
    assert "CSV UTF-8" in message


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (zipped({"a.txt": HAND + " " * 2**21}), "the most is 1 MB once it is unpacked"),
        (zipped({"a.txt": HAND})[:-30], "damaged or cut short"),
        (zipped({"a.txt": "Hello"}), "this zip has no hand history"),
        (zipped({"[Content_Types].xml": "<a/>"}), "an Office document"),
        (zipped({"a.zip": zipped({"a.txt": HAND})}), "unpack it first"),
    ],
    ids=["large", "cut", "none", "office", "nested"],
)
def test_a_zip_that_cannot_be_read_says_why(data, reason):
    (message,) = outcomes(replay_bytes(data, "x.zip", 2**20))
    assert reason in message
