"""The set-up script, against a stand-in for the package manager, and the installer."""
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import FORMAT_1, JOUST, ROOT, contents, stand_in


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


def test_a_failed_update_does_not_stop_the_install_and_chatter_is_kept_back(setup):
    stand_in("path/apt-get", 'echo chatter; [ "$1" != update ] && cp "$0" "$PATH/hyperfine"')
    done = setup("hyperfine")
    assert done.returncode == 0 and "chatter" not in done.stdout + done.stderr


def test_where_it_cannot_install_it_names_the_environment(setup):
    assert "environment.yml" in setup("hyperfine").stderr


def test_an_old_hyperfine_is_named_and_does_not_stop_the_rest(setup):
    stand_in("path/hyperfine", "echo hyperfine 1.9.0")
    done = setup("hyperfine")
    assert done.returncode == 0 and "1.9.0 is older than 1.13" in done.stderr
    stand_in("path/hyperfine", "echo hyperfine 2.0.0")
    assert setup("hyperfine").stderr == ""


def test_an_old_module_does_not_count(setup):
    Path("old/jinja2-2.0.dist-info").mkdir(parents=True)
    Path("old/jinja2-2.0.dist-info/METADATA").write_text("Name: jinja2\nVersion: 2.0\n")
    env = {"NO_INSTALL": "1", "PYTHON": sys.executable}
    assert setup("jinja2", **env).returncode == 0
    assert "jinja2 (3.0 or later)" in setup("jinja2", PYTHONPATH="old", **env).stderr


def test_with_homebrew_python_packages_go_into_a_virtual_environment(path_without):
    """Its Python has no modules until it is copied into the environment and given them by pip."""
    path = Path(path_without("apt-get", "dnf", "pacman", "pkg-config", "python3"))
    top = Path("it's here").absolute()
    shutil.copytree(ROOT / "scripts", top / "scripts")
    shutil.copy(ROOT / "environment.yml", top)
    stand_in(path / "brew", 'echo "$@" >> log; [ "$1" != --prefix ] || echo /opt/brew')
    stand_in(
        path / "python3",
        """case $2 in
        venv) mkdir -p "$3/bin" && cp "$0" "$3/bin/python3" ;;
        pip) echo "$@" > "$0.packages" ;;
        *) [ -z "$3" ] || [ -e "$0.packages" ] ;;
        esac""",
    )

    def run(script, *arguments):
        call = ["/bin/sh", top / "scripts" / script, *arguments]
        return subprocess.check_output(call, env={"PATH": str(path), **named}, text=True).strip()

    named = {"PYTHON": f"{top}/build/venv/bin/python3\n{path}/python3"}  # and not the system's
    run("setup.sh", "jinja2", "pytest")
    assert "jinja2 pytest" in (top / "build/venv/bin/python3.packages").read_text()
    assert not Path("log").exists()
    named = {}
    assert run("python.sh", "--find", "jinja2") == f"{top}/build/venv/bin/python3"
    assert run("cmocka_flags.sh", "--cflags") == "-I/opt/brew/include"
    assert run("cmocka_flags.sh", "--libs") == "-L/opt/brew/lib -lcmocka"


def test_an_include_that_points_up_fails_the_lint():
    for folder in ("solvers", "generators", "bench"):
        shutil.copytree(ROOT / folder, folder)
    call = ["sh", ROOT / "scripts/layers.sh"]
    assert subprocess.run(call).returncode == 0
    for include in ("bench/output/json.h", "bench/system/launcher.h"):
        Path("bench/system/words.h").write_text(f'#include "{include}"\n')
        assert subprocess.run(call, capture_output=True).returncode == 1
