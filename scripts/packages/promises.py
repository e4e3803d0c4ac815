"""Finds the verdicts that a package expects of a solution, from its folder and submissions.yaml."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .settings import Fault, Problem, Settings, as_map, as_words, read_yaml

VERDICTS = ["AC", "WA", "TLE", "RTE"]
ANY = ",".join(VERDICTS)
# The settings that submissions.yaml can give. Any other key is a pattern that selects tests.
KEYS = "required permitted score message language entrypoint authors".split()
KEYS += ["model_solution", "use_for_time_limit"]


class Demand(NamedTuple):
    """At least one test must give a `required` verdict, and every test a `permitted` verdict."""

    required: str
    permitted: str
    tests: str = ""  # a pattern for the tests that the demand covers, or "" for all tests


DEFAULTS = {
    "accepted": [Demand("AC", "AC")],
    "wrong_answer": [Demand("WA", "AC,WA")],
    "time_limit_exceeded": [Demand("TLE", "AC,TLE")],
    "run_time_error": [Demand("RTE", "AC,RTE")],
    "rejected": [Demand("WA,TLE,RTE", ANY)],
    "brute_force": [Demand("TLE,RTE", "AC,TLE,RTE")],
    "partially_accepted": [Demand("WA,TLE,RTE", ANY), Demand("AC", ANY, "secret")],
}


def matches(pattern: str, path: str) -> bool:
    """Whether the pattern matches the path, or a folder that contains the path. Braces list
    alternatives, and * does not match a slash."""
    if braces := re.fullmatch(r"(.*)\{([^{}]*)\}(.*)", pattern):
        return any(matches(braces[1] + each + braces[3], path) for each in braces[2].split(","))
    own = "[^/]*".join(map(re.escape, pattern.rstrip("/").split("*")))
    return bool(re.fullmatch(f"{own}(/.*)?", path))


def rules_for(problem: Problem, name: str) -> Iterator[tuple[str, Settings]]:
    for pattern, rules in read_yaml(problem.root / "submissions/submissions.yaml").items():
        if matches(str(pattern), name):
            yield str(pattern), as_map(rules, f"{pattern} in submissions.yaml")


def verdicts_in(rules: Settings, key: str, default: str) -> str:
    verdicts = as_words(rules.get(key))
    if unknown := set(verdicts) - set(VERDICTS):
        raise Fault(f"submissions.yaml has {min(unknown)} under {key}; the verdicts are {ANY}")
    return ",".join(verdicts) or default


def demand_of(rules: Settings, default: Demand) -> Demand:
    required = verdicts_in(rules, "required", default.required)
    return Demand(required, verdicts_in(rules, "permitted", default.permitted), default.tests)


def demands_on(problem: Problem, name: str) -> list[Demand]:
    """Return the demands on the solution `name`. Its folder's default demands come first. Only an
    entry of submissions.yaml whose pattern is exactly the folder's name can change the first
    demand; other entries add demands."""
    folder = name.partition("/")[0]
    demands = list(DEFAULTS.get(folder, []))
    if problem.is_legacy and folder != "accepted":  # the legacy tools look at only one failing test
        demands = [each._replace(permitted=ANY) for each in demands]
    if folder == "partially_accepted" and "score" in problem.kinds:  # a test may give part marks
        demands = demands[1:]
    for pattern, rules in rules_for(problem, name):
        if pattern == folder and demands:
            demands[0] = demand_of(rules, demands[0])
        elif rules.keys() & {"required", "permitted"}:
            demands.append(demand_of(rules, Demand(ANY, ANY)))
        for tests in (str(key) for key in rules if key not in KEYS):
            inner = as_map(rules[tests], f"{tests} in submissions.yaml")
            demands.append(demand_of(inner, Demand(ANY, ANY, tests)))
    return demands
