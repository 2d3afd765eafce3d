#!/usr/bin/env python3
"""Breaks each guard in turn, and says which test noticed. With names, only those guards.

The sources are given a switch for each guard, built once into build/, and put back.
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
SWITCH = 'qEnvironmentVariable("FLEET_BROKEN_GUARD") == u"%s"'
USUAL = ("guards", "actions", "custody", "remediation", "enrolment", "scenarios", "simulation")


class Guard(NamedTuple):
    name: str
    file: str
    before: str
    after: str  # In it, @ stands for the switch.
    tests: tuple[str, ...]


def skipped(name: str, file: str, function: str, *tests: str) -> Guard:
    """A function that objects to nothing."""
    return Guard(name, file, rf"(?m)^((?:Ruling|Result<>|std::optional<Error>) {function}\([^{{;]*\{{)", r"\1 if (@) return {};", tests)


def unmet(name: str, file: str, condition: str, *tests: str) -> Guard:
    """A condition that never holds."""
    return Guard(name, file, "(" + r"\s+".join(map(re.escape, condition.split())) + ")", r"(!(@) && (\1))", tests)


GUARDS = (
    skipped("role", "engine/Guards", "checkRole", "custody"),
    unmet("expiry", "engine/Guards", "m_now >= action.expiresAt"),
    skipped("moved", "engine/Guards", "checkUnmoved"),
    skipped("read-only", "engine/Guards", "checkWritable", "enrolment"),
    skipped("leak-not-dry", "engine/Guards", "checkDry", "remediation"),
    skipped("hold-lifted", "engine/Guards", "checkStillHeld", "remediation"),
    Guard("permit", "engine/Guards", r"(device\.hold\(HoldKind::Permit\))", r"@ ? nullptr : \1", ()),
    unmet("inspection", "engine/Guards", "inspection != nullptr"),
    unmet("leak", "engine/Guards", "leak != nullptr", "remediation"),
    unmet("policy-changed", "engine/Guards", "isApprovedByPolicy(action)", "remediation"),
    unmet("custody", "engine/Guards", "device.isWithCustomer()"),
    skipped("second-person", "engine/Guards", "checkSecondPerson"),
    skipped("busy", "engine/Guards", "Guards::checkOthers"),
    skipped("recheck", "engine/Guards", "Guards::recheck", "enrolment"),
    skipped("budget", "engine/GuardLimits", "Guards::checkBudgets"),
    skipped("breaker", "engine/GuardLimits", "Guards::checkBreaker"),
    skipped("paused", "engine/GuardLimits", "Guards::checkSwitch", "remediation"),
    skipped("lifecycle", "engine/Preconditions", "checkLifecycle", "enrolment"),
    skipped("others-hold", "engine/Preconditions", "checkLift"),
    skipped("burn-in", "engine/Preconditions", "checkBurnIn"),
    skipped("command", "engine/Preconditions", "checkCommand"),
    unmet("enrol-running", "engine/Preconditions", "device.wasRunning", "enrolment"),
    skipped("tenancy", "engine/Tenancy", "checkTenancy", "custody"),
    unmet("own-approval", "engine/RecordActions", "request.actor == target.actor"),
    skipped("late-objection", "engine/Runner", "lateObjection", "custody"),
    unmet("clock-set-back", "engine/Ledger", "before.clearance != device.clearance", "custody"),
    skipped("handover", "custody/CustodyRules", "checkHandover", "custody"),
    skipped("custody-change", "custody/CustodyRules", "checkCustodyChange", "custody"),
    skipped("floor-work", "floor/FloorRules", "checkFloorWork"),
    skipped("stand-up", "standup/StandUpRules", "checkStandUp"),
    skipped("new-work", "workflows/SchedulerAccess", "checkForNewWork"),
    unmet("certificate", "workflows/ContactSteps", "!link.pin.isEmpty()", "enrolment"),
    Guard("serial", "workflows/ContactSteps", r"(identity\.serials\.contains)", r"@ || \1", ("enrolment",)),
    Guard("write-once", "engine/Runner", r"(context->mayFire = run\.mayFire)", r"\1 || (@ && !action.steps[step].memo.isEmpty())", ("actions",)),
    Guard("password-order", "workflows/BmcAccess", r"(bool usesPending = )", r"\1@ || ", ("simulation",)),
    unmet("password-turn", "workflows/BmcAccess", "!context.bmc->mayHaveSentLogin()", "simulation"),
    unmet("password-rest", "workflows/BmcAccess", "refusals >= 2", "enrolment"),
)


def build(programs: set[str]) -> None:
    originals: dict[Path, str] = {}
    try:
        for guard in GUARDS:
            path = ROOT / "models" / f"{guard.file}.cpp"
            text = path.read_text()
            originals.setdefault(path, text)
            text, count = re.subn(guard.before, guard.after.replace("@", SWITCH % guard.name), text, count=1)
            if count == 0:
                sys.exit(f"The guard {guard.name} is no longer in {path}. Correct this script.")
            path.write_text(text)
        subprocess.run(["cmake", "--build", ROOT / "build", "--target", *(f"tst_{name}" for name in programs)], check=True)
    finally:
        for path, text in originals.items():
            path.write_text(text)


def first_failure(program: str, guard: str) -> str:
    environment = os.environ | {"FLEET_BROKEN_GUARD": guard, "QTEST_FATAL_FAIL": "1"}
    ran = subprocess.run([ROOT / "build/tests" / f"tst_{program}"], env=environment, capture_output=True, text=True)
    failed = re.search(r"(?m)^(?:FAIL!  |QFATAL ): (?:\S+::)?(\w+::\w+)", ran.stdout)
    return failed.group(1) if failed else ""


def main() -> int:
    chosen = [guard for guard in GUARDS if guard.name in sys.argv or len(sys.argv) == 1]
    build(set(USUAL))
    unnoticed = 0
    for guard in chosen:
        programs = dict.fromkeys(("guards", *guard.tests, *USUAL))
        failure = next(filter(None, (first_failure(program, guard.name) for program in programs)), "")
        print(f"{guard.name}: {failure or 'NO TEST NOTICED'}", flush=True)
        unnoticed += not failure
    return 1 if unnoticed else 0


if __name__ == "__main__":
    sys.exit(main())
