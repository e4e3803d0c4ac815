"""The set-up script, against a stand-in for the package manager, and the installer."""
import os
import subprocess
from pathlib import Path

import pytest
from conftest import FORMAT_1, JOUST, ROOT, contents


@pytest.fixture
def setup(path_without):
    """Runs the script where hyperfine is missing. apt-get logs its calls, and may install it."""
    path = Path(path_without("hyperfine", "apt-get", "sudo"))
    stand_ins = {
        "sudo": 'exec "$@"',
        "apt-get": 'echo "$@" >> log; [ "$1" = update ] || cp "$0" "$PATH/$INSTALLS"',
    }
    for name, body in stand_ins.items():
        (path / name).write_text(f"#!/bin/sh\n{body}\n")
        (path / name).chmod(0o755)

    def run(*needs, **env):
        call = ["/bin/sh", ROOT / "scripts/setup.sh", *needs]
        env = {"PATH": str(path), "INSTALLS": "nothing", **env}
        return subprocess.run(call, env=env, capture_output=True, text=True)

    return run


def test_it_says_so_and_installs_only_what_is_missing(setup):
    done = setup("hyperfine", "c++", INSTALLS="hyperfine")
    assert done.returncode == 0 and "installing" in done.stderr
    assert Path("log").read_text().split()[-2:] == ["--no-install-recommends", "hyperfine"]
    assert setup("hyperfine").stderr == ""


def test_it_can_be_told_not_to(setup):
    done = setup("hyperfine", NO_INSTALL="1")
    assert done.returncode == 1 and not Path("log").exists()
    assert "apt-get install -y --no-install-recommends hyperfine" in done.stderr


def test_a_failed_install_prints_the_command(setup):
    done = setup("hyperfine")
    assert done.returncode == 1 and "To install it: " in done.stderr


def test_modules_count_only_if_one_python_has_them_all(setup):
    Path("python").write_text('#!/bin/sh\n[ "$3" = jinja2 ]\n')
    Path("python").chmod(0o755)
    done = setup("matplotlib", "jinja2", NO_INSTALL="1", PYTHON="./python")
    assert "python3-matplotlib python3-jinja2" in done.stderr


def test_install_then_uninstall_leaves_only_what_was_there():
    prefix = Path("it's a prefix").absolute()
    (prefix / "share/joust").mkdir(parents=True)
    (prefix / "share/joust/mine").write_text("mine")
    subprocess.run(["sh", "scripts/install.sh", "install", prefix, JOUST], cwd=ROOT, check=True)
    assert ".SS stress" in (prefix / "share/man/man1/joust.1").read_text()
    assert (prefix / "share/bash-completion/completions/joust").exists()
    env = {**os.environ, "PATH": f"{prefix}/bin:{os.environ['PATH']}"}
    subprocess.run(["joust", "compare", FORMAT_1, FORMAT_1], env=env, check=True)
    subprocess.run(["sh", "scripts/install.sh", "uninstall", prefix], cwd=ROOT, check=True)
    assert contents(prefix) == {"share/joust/mine": b"mine"}
