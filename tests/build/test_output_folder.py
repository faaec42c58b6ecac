"""Writing packages: never a file that isn't ours, and never half."""

import os
from hashlib import sha256

import pytest

from rulesdsl.tools.build.changes import Fault, compare, packages_in
from rulesdsl.tools.build.writing import write
from tests.support.files import snapshot

MANIFEST = ".rulesdsl-manifest"
FIRST = {"a.py": b"one\n", "deep/b.py": b"two\n"}
SECOND = {"a.py": b"uno\n", "c.md": b"tres\n"}


def put(package, files):
    return write(package.parent, [compare(package, files)])


def faults(package, files):
    return {change.name: change.fault for change in compare(package, files).changes if change.name != MANIFEST}


@pytest.fixture
def package(tmp_path):
    put(tmp_path / "out" / "game", FIRST)
    return tmp_path / "out" / "game"


def test_stale_files_go_and_a_designers_stay(package):
    theirs = {"notes.txt": b"mine", "__pycache__/a.pyc": b"x", "_native/a.so": b"y"}
    for name, content in theirs.items():
        (package / name).parent.mkdir(exist_ok=True)
        (package / name).write_bytes(content)
    put(package, SECOND)
    assert snapshot(package) == {**SECOND, **theirs, MANIFEST: (package / MANIFEST).read_bytes()}
    assert not (package / "deep").exists()
    put(package, {})
    assert snapshot(package) == theirs


def test_the_manifest_lists_each_files_digest(package):
    lines = (package / MANIFEST).read_text(encoding="utf-8").splitlines()[1:]
    assert lines == [f"{sha256(content).hexdigest()}  {name}" for name, content in FIRST.items()]


def test_an_edited_file_is_saved_before_it_is_replaced(package):
    for edit in (b"first edit", b"second edit"):
        (package / "a.py").write_bytes(edit)
        put(package, FIRST)
    assert snapshot(package.parent / ".edited") == {"game/a.py": b"first edit", "game/a-2.py": b"second edit"}
    assert (package / "a.py").read_bytes() == b"one\n"


def test_an_edited_file_that_is_no_longer_generated_is_left(package):
    (package / "deep/b.py").write_bytes(b"mine now")
    put(package, SECOND)
    assert (package / "deep/b.py").read_bytes() == b"mine now"
    assert not compare(package, SECOND).changes


def test_a_designers_file_or_folder_is_in_the_way(package):
    (package / "c.md").write_bytes(b"mine")
    (package / "d.md").mkdir()
    (package / "e").write_bytes(b"")
    wanted = {**FIRST, "c.md": b"", "d.md": b"", "e/f.py": b""}
    assert faults(package, wanted) == dict.fromkeys(["c.md", "d.md", "e"], Fault.FOREIGN)


def test_without_a_manifest_only_identical_files_are_taken_as_ours(package):
    (package / MANIFEST).unlink()
    assert faults(package, FIRST) == {}
    assert faults(package, SECOND) == {"a.py": Fault.FOREIGN, "c.md": Fault.MISSING}
    assert packages_in(package.parent) == []


def test_a_manifest_cannot_reach_outside_its_package(package, tmp_path):
    outside = tmp_path / "precious.txt"
    outside.write_bytes(b"keep")
    (package / "link").symlink_to(tmp_path)
    names = ["../../precious.txt", str(outside), "link/precious.txt", "deep/../../../precious.txt", "..", "x" * 300]
    with (package / MANIFEST).open("a", encoding="utf-8") as manifest:
        manifest.writelines(f"{sha256(b'keep').hexdigest()}  {name}\n" for name in names)
    put(package, {})
    assert outside.read_bytes() == b"keep"
    assert [path.name for path in package.iterdir()] == ["link"]


def test_links_are_never_written_through(package, tmp_path):
    (package / "a.py").rename(tmp_path / "a.py")
    (package / "a.py").symlink_to(tmp_path / "a.py")
    (package / "c.md").symlink_to(tmp_path / "nowhere")
    (tmp_path / "alias").symlink_to(package)
    assert faults(package, SECOND) == {"a.py": Fault.FOREIGN, "c.md": Fault.FOREIGN, "deep/b.py": Fault.UNWANTED}
    assert faults(tmp_path / "alias", FIRST) == {"": Fault.FOREIGN}


def test_windows_line_ends_are_no_change(package):
    for name, content in snapshot(package).items():
        (package / name).write_bytes(content.replace(b"\n", b"\r\n"))
    assert not compare(package, FIRST).changes
    assert faults(package, SECOND) == {"a.py": Fault.STALE, "c.md": Fault.MISSING, "deep/b.py": Fault.UNWANTED}


def test_a_merge_conflict_in_the_manifest_is_mended(package):
    before = snapshot(package)
    (package / MANIFEST).write_bytes(b"<<<<<<< ours\n" + before[MANIFEST] + b"=======\n\xff\n>>>>>>> theirs\n")
    put(package, FIRST)
    assert snapshot(package) == before


@pytest.mark.parametrize("failing", range(4))
@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_write_changes_nothing(package, monkeypatch, failing, failure):
    before, replace, calls = snapshot(package.parent), os.replace, []

    def unreliable(source, target):
        calls.append(target)
        if len(calls) == failing + 1:
            raise failure
        replace(source, target)

    monkeypatch.setattr(os, "replace", unreliable)
    with pytest.raises(type(failure)):
        put(package, SECOND)
    assert snapshot(package.parent) == before
    assert os.listdir(package.parent) == ["game"]


def test_a_module_rebuilt_within_a_second_is_not_taken_from_pythons_cache(package):
    seconds = {int((package / "a.py").stat().st_mtime)}
    for content in (b"two\n", b"six\n"):
        put(package, {"a.py": content})
        seconds.add(int((package / "a.py").stat().st_mtime))
    assert len(seconds) == 3
