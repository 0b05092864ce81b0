import gzip
import os

from tests.support.server import run


def test_it_says_what_to_install_and_overwrites_nobodys_files(tmp_path):
    result = run("pocket", tmp_path / "site", environment=os.environ | {"PATH": ""})
    assert (result.returncode, "Install Node.js" in result.stderr) == (1, True)
    (tmp_path / "worker.js").write_text("mine")
    assert "already holds other files" in run("pocket", tmp_path).stderr


def test_a_download_with_another_hash_is_not_used(tmp_path):
    fake = tmp_path / "npm"
    fake.write_text("#!/bin/sh\necho something else > pyodide-$(echo $3 | cut -d@ -f2).tgz\n")
    fake.chmod(0o755)
    result = run(
        "pocket", tmp_path / "site", environment=os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    )
    assert ("is not the file that was expected" in result.stderr, (tmp_path / "site").exists()) == (
        True,
        False,
    )


def test_it_is_at_most_ten_megabytes_compressed(site):
    assert (
        sum(len(gzip.compress(file.read_bytes())) for file in site.rglob("*") if file.is_file()) <= 10_000_000
    )
