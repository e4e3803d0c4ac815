"""A statement's parts, its samples and its limits."""

import json
import re
from dataclasses import dataclass, field

from . import phrases
from .notation import plain, rejoin_pasted
from .web_page import as_markdown, is_web_page

# The first that fits a line names the part that begins there.
HEADINGS = {
    "sample input": r"(sample|example) input ?#?\d*|input example ?\d*|```input\d+",
    "sample output": r"(sample|example) output ?#?\d*|output example ?\d*|```output\d+",
    "examples": r"(examples?|samples?)( \d+)?|sample (tests?|interaction)",
    "input": r"inputs?( format| specification)?",
    "output": r"outputs?( format| specification)?",
    "interaction": r"interaction( protocol)?|input and output",
    "constraints": r"constraint?s?|limits",
    "story": r"problem statement|statement|problem|description",
    "notes": r"notes?|explanation(:.*)?|hints?|scoring|partial scores?",
}


class NoStatement(Exception):
    pass


@dataclass
class Statement:
    parts: dict[str, str] = field(default_factory=dict)  # by the names above, as written
    samples: list[tuple[str, str]] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    is_interactive: bool = False
    has_several_answers: bool = False
    is_pasted: bool = False  # so that it may have lost its superscripts and subscripts

    def part(self, name: str) -> str:
        return self.parts.get(name, "")


def heading_of(line: str) -> str:
    title = re.sub(r"(?i)\s*copy$", "", line.strip("#*: \t")).strip("*: ")
    return next((name for name, form in HEADINGS.items() if re.fullmatch(form, title, re.I)), "")


def split_at_headings(text: str) -> list[tuple[str, list[str]]]:
    """Each part's first line is its heading."""
    parts: list[tuple[str, list[str]]] = [("story", [""])]
    is_fenced = False
    for line in text.split("\n"):
        name, seen = "" if is_fenced else heading_of(line), {name for name, _ in parts}
        if name in ("input", "output") and seen & {name, "examples", "sample input"}:
            name = f"sample {name}"
        if name:
            parts.append((name, [line]))
        else:
            parts[-1][1].append(line)
        is_fenced ^= line.lstrip().startswith("```")
    return parts


def sample_in(lines: list[str]) -> str:
    body = "\n".join(line.rstrip() for line in lines[1:] if line.strip() != "Copy")
    if lines[0].startswith("```"):
        body = body.partition("```")[0]
    elif fenced := re.match(r"\s*```.*\n((?s:.*?))```", body):
        body = fenced[1]
    elif re.search(r"(?i)sample output", lines[0]):  # there, an explanation has no heading
        body = body.strip("\n").partition("\n\n")[0]
    return body.strip("\n") + "\n"


def options_in(text: str) -> list[str]:
    options = []
    if time := re.search(phrases.TIME_LIMIT, text, re.I):
        options.append(f"--time-limit {float(time[1]) / (1000 if time[2] == 'm' else 1):g}")
    if memory := re.search(phrases.MEMORY_LIMIT, text, re.I):
        megabytes = float(memory[1]) * {"k": 1 / 1024, "m": 1, "g": 1024}[memory[2].lower()]
        options.append(f"--memory-limit {megabytes:.0f}")
    if error := re.search(phrases.TOLERANCE, text, re.I):
        options.append(f"--tolerance {error['plain'] or '1e-' + error['digits']}")
    return options + ["--ignore-case"] * bool(re.search(phrases.ANY_CASE, text, re.I))


def from_companion(text: str) -> Statement:
    """Competitive Companion's JSON."""
    try:
        given = json.loads(text)
        samples = [(str(test["input"]), str(test["output"])) for test in given["tests"]]
        limits = (
            f"time limit {given.get('timeLimit')} ms memory limit {given.get('memoryLimit')} MB"
        )
    except (ValueError, KeyError, TypeError, RecursionError):
        raise NoStatement("it is JSON, but not Competitive Companion's") from None
    return Statement({}, samples, options_in(limits), bool(given.get("interactive")))


def read_statement(text: str) -> Statement:
    if re.match(r'\s*\{\s*"', text):
        return from_companion(text)
    text = "\n".join((as_markdown(text) if is_web_page(text) else text).splitlines())
    text = text.replace("\xa0", " ")
    text = re.sub(r"(?im)^(in|out)put\s*(standard (in|out)put|std(in|out)) *$", "", text)
    statement = Statement(is_pasted=not re.search(r"\\le|\^|\$.*\$", text))
    sample_input = None
    for name, lines in split_at_headings(text):
        if name == "sample input":
            sample_input = sample_in(lines)
        elif name == "sample output" and sample_input is not None:
            statement.samples.append((sample_input, sample_in(lines)))
            sample_input = None
        else:
            statement.parts[name] = (
                statement.part(name) + rejoin_pasted("\n".join(lines[1:])) + "\n"
            )
    if not statement.samples and not {"input", "interaction"} & statement.parts.keys():
        raise NoStatement("it has no part called Input, and no sample")
    words = " ".join(plain("\n".join(statement.parts.values())).split())
    statement.options = options_in(words)
    statement.is_interactive = "interaction" in statement.parts or bool(
        re.search(phrases.INTERACTIVE, words, re.I)
    )
    statement.has_several_answers = bool(re.search(phrases.SEVERAL_ANSWERS, words, re.I))
    return statement
