"""Follows docs/tutorial.md: saves its files, runs its commands, and holds them to what it shows."""
import os
import re
import subprocess
from pathlib import Path

import pytest
from conftest import JOUST, ROOT, needs, needs_plain_build

BLOCKS = re.compile(r"(?:ave this as `([^`]+)`[^`]*)?```(\w*)\n(.*?)```", re.S)


def pattern_of(shown):
    return ".*".join(re.escape(part.strip("\n")) for part in shown.split("..."))


@pytest.mark.full
@needs_plain_build
def test_the_tutorial_does_what_it_shows():
    needs("valgrind")
    Path("best").mkdir()
    env = {**os.environ, "PATH": f"{Path(JOUST).parent}{os.pathsep}{os.environ['PATH']}"}
    commands_run = 0
    for name, language, text in BLOCKS.findall((ROOT / "docs/tutorial.md").read_text()):
        if language != "console":
            Path(name).write_text(text)
            continue
        for step in text.split("$ ")[1:]:
            command, _, shown = step.partition("\n")
            done = subprocess.run(command, shell=True, env=env, capture_output=True, text=True)
            assert done.returncode == shown.startswith("WA"), done.stdout + done.stderr
            assert re.match(pattern_of(shown), done.stdout, re.S), done.stdout
            commands_run += 1
    assert commands_run == 6 and Path("results/best/plots/best-growth.png").exists()
