"""`joust report`, on the format-1 folder that every later version must still read."""
import csv
import json
import re
import shutil
import statistics
from pathlib import Path

import pytest
from conftest import FORMAT_1, ROOT, contents, joust, refusal


def edit(path, change):
    path.write_bytes(change(path.read_text()).encode())


def test_format_1_opens_whole(report):
    page = (report["README.md"] + report["details.md"]).decode()
    assert report["README.md"].count(b"\n") <= 150
    for plot in ("headline", "duel-growth", "duel-families", "duel-steps", "duel-process"):
        assert report[f"plots/{plot}.png"].startswith(b"\x89PNG")
        assert b"<svg" in report[f"plots/{plot}.svg"] and f"(plots/{plot}.png)" in page
    rows = [line.split(",") for line in (FORMAT_1 / "samples.csv").read_text().splitlines()[1:]]
    counts = re.findall(r"^\|(?:[^|]+\|){5} (\d+) \|[^|]*\|$", page, re.MULTILINE)
    assert sum(map(int, counts)) == len(rows)
    assert page.count("| wc -l |") == len(list(FORMAT_1.glob("process/*")))
    naive = [float(row[4]) for row in rows if row[:4] == ["duel", "naive", "strengths", "500"]]
    assert f"| strengths | 500 | naive | {statistics.median(naive) * 1e3:.3g} ms |" in page


def test_the_page_needs_no_network(report):
    links = re.findall(rb'(?:src|href)="(.{1,5})', report["report.html"])
    assert links and all(link.startswith((b"data:", b"#")) for link in links)


@pytest.mark.full
def test_the_same_samples_give_the_same_bytes_however_they_were_saved(report, results):
    edit(results / "samples.csv", lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n")
    joust("report", results, "--out", "again", env={"TZ": "Asia/Tokyo", "LC_ALL": "C"})
    assert contents("again") == report


def test_findings_laws_and_intervals_come_from_the_samples(results):
    lines = ["problem,variant,family,size,seconds,isa"]
    for size in (10, 20, 40, 80):
        lines += [f"duel,naive,uniform,{size},{size**3 * 1e-9},portable"] * 9
        lines += [f"duel,bitset,uniform,{size},{size * 8e-7},portable"] * 9
    lines += [f"duel,naive,teams,10,{seconds},portable" for seconds in (1, 2, 4, 8, 16)]
    (results / "samples.csv").write_text("\n".join(lines))
    assert "damaged or edited" in joust("report", results, "--variant", "naive,bitset").stderr
    page = (results / "README.md").read_text() + (results / "details.md").read_text()
    assert "`bitset` overtakes `naive` between size 20 and 40" in page
    assert "duel,naive,uniform,size^3,timed," in (results / "laws.csv").read_text()
    assert re.search(r"teams .* 4 s \| [\d.]+–[\d.]+ s", page) and "| 8× naive |" in page


def test_text_from_the_folder_stays_text(results):
    hostile = "<script>$\\x$|[a](b)"
    edit(results / "samples.csv", lambda text: text.replace("strengths", hostile))
    record = json.loads((results / "run.json").read_text())
    (results / "run.json").write_text(json.dumps({**record, "cpu": hostile}))
    joust("report", results, "--variant", "naive")
    page, markdown = (results / "report.html").read_text(), (results / "README.md").read_text()
    assert "<script>" not in page + markdown and "&lt;script&gt;" in page
    assert "[a](b)" not in markdown and "\\|\\[a\\](b)" in markdown


def test_a_part_in_the_users_own_look():
    Path("mine.mplstyle").write_text("figure.facecolor: 123456")
    chosen = ("--variant", "floyd,bfs", "--family", "few", "--style", "mine.mplstyle")
    joust("report", FORMAT_1, *chosen, "--out", "part")
    assert "#123456" in Path("part/plots/headline.svg").read_text()
    assert not re.search("duel|layered|full", Path("part/README.md").read_text())
    assert "closure" in refusal("report", FORMAT_1, "--variant", "closed", "--out", "part")
    assert "style" in refusal("report", FORMAT_1, "--style", "absent", "--out", "part")


@pytest.mark.parametrize(
    "pattern, damage, message",
    [
        ("run.json", lambda text: text.replace('"format": 1', '"format": 2'), "from a later joust"),
        ("run.json", lambda text: text[:300], "run.json is damaged"),
        ("run.json", lambda text: "[]", "run.json is damaged"),
        ("samples.csv", lambda text: text[:-20], "samples.csv is damaged: line"),
        ("samples.csv", lambda text: re.sub(r"[\d.]+e-07", "nan", text), "is not a time"),
        ("samples.csv", lambda text: "", "no samples"),
        ("process/duel*", lambda text: "{}", "is damaged"),
        ("process/duel*", None, "damaged"),
        ("samples.csv", None, "no samples.csv"),
    ],
)
def test_a_damaged_folder_is_named_as_such(pattern, damage, message, results):
    path = next(results.glob(pattern))
    edit(path, damage) if damage else path.unlink()
    assert message in refusal("report", results)
    assert message in refusal("compare", FORMAT_1, results)


def test_someone_elses_readme_is_not_replaced(results):
    (results / "README.md").write_text("mine")
    assert "was not written by joust" in refusal("report", results)
    assert (results / "README.md").read_text() == "mine"


def test_a_missing_matplotlib_comes_with_the_command_that_installs_it():
    said = joust("report", FORMAT_1, env={"PYTHON": shutil.which("false")}, status=2).stderr
    assert re.search(r"install.*matplotlib", said)


def test_the_committed_run_opens():
    reference = ROOT / "results/reference"
    assert joust("compare", reference, reference).stderr == ""


def test_one_problem_over_another_baseline():
    chosen = ("--problem", "duel", "--baseline", "bitset", "--size", 500)
    joust("report", FORMAT_1, *chosen, "--out", "out")
    rows = list(csv.DictReader(Path("out/summary.csv").read_text().splitlines()))
    assert {(row["problem"], row["baseline"]) for row in rows} == {("duel", "bitset")}
    assert "Gain over `bitset`" in Path("out/README.md").read_text()
    assert "camelot" in refusal("report", FORMAT_1, "--problem", "kamelot", "--out", "out")
    assert "bfs" in refusal("report", FORMAT_1, "--baseline", "dfs", "--out", "out")


def test_a_style_chooses_the_kind_of_file_and_the_size_of_a_panel():
    Path("paper.mplstyle").write_text("savefig.format: pdf\nfigure.figsize: 3.5, 2.5\n")
    chosen = ("--variant", "naive,bitset", "--family", "strengths", "--style", "paper.mplstyle")
    assert joust("report", FORMAT_1, *chosen, "--out", "out").stderr == ""
    for name in ("duel-growth", "slides/duel-growth-strengths"):
        assert b"/MediaBox [ 0 0 252 180 ]" in Path(f"out/plots/{name}.pdf").read_bytes()


def test_a_name_that_the_font_cannot_draw_is_pointed_out(results):
    edit(results / "samples.csv", lambda text: text.replace("naive", "暴力"))
    said = joust("report", results, "--variant", "暴力", "--size", 500).stderr
    assert "暴力" in said and "font.family" in said


def test_a_file_that_was_timed_twice_has_one_row(results):
    record = json.loads((results / "run.json").read_text())
    (results / "run.json").write_text(json.dumps({**record, "processes": 2 * record["processes"]}))
    joust("report", results, "--variant", "closure", "--size", 500)
    rows = (results / "summary.csv").read_text().splitlines()
    assert any(",process," in row for row in rows) and len(set(rows)) == len(rows)


def test_the_medians_are_written_as_google_benchmark_writes_them(report):
    entries = json.loads(report["benchmarks.json"])["benchmarks"]
    times = {each["name"]: each["real_time"] for each in entries if each["time_unit"] == "ns"}
    rows = list(csv.DictReader(report["summary.csv"].decode().splitlines()))
    naive = next(row for row in rows if (row["variant"], row["size"]) == ("naive", "500"))
    assert len(times) == len(entries) == len(rows)
    assert times[f"duel/naive/{naive['family']}/500"] == pytest.approx(float(naive["median"]) * 1e9)
