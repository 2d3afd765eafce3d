"""The baseline of redfish-inspect: read a BMC down to its parts with sushy.

The login comes as JSON on standard input. Python's start-up and imports are not timed.
"""

import json
import logging
import os
import sys
import tempfile
import time
from typing import Any

import sushy  # type: ignore[import]


def read_parts(service: Any) -> list[dict[str, Any]]:
    def get(link: dict[str, str]) -> dict[str, Any]:
        # sushy has no class for these resources, so they go through its connection.
        body: dict[str, Any] = service._conn.get(link["@odata.id"]).json()
        return body

    def members(link: dict[str, str]) -> list[dict[str, Any]]:
        return [get(member) for member in get(link)["Members"]]

    parts: list[dict[str, Any]] = []
    for system in service.get_system_collection().get_members():
        system.managers
        system.ethernet_interfaces.get_members()
        parts += [processor.json for processor in system.processors.get_members()]
        parts += members(system.json["Memory"])
        for storage in system.storage.get_members():
            parts += [drive.json for drive in storage.drives]
        for chassis in system.chassis:
            parts += [adapter.json for adapter in chassis.network_adapters.get_members()]
            parts += chassis.power.json["PowerSupplies"]
    return parts


def main() -> None:
    login = json.load(sys.stdin)
    certificate = tempfile.NamedTemporaryFile("w")
    certificate.write(login["certificate"])
    certificate.flush()
    os.environ.update(REQUESTS_CA_BUNDLE=certificate.name, no_proxy="*")
    logging.disable(logging.WARNING)
    start = time.perf_counter()
    auth = sushy.auth.SessionAuth(login["user"], login["password"])
    service = sushy.Sushy(login["url"], auth=auth, verify=certificate.name)
    parts = read_parts(service)
    auth.close()
    seconds = time.perf_counter() - start
    present = [part for part in parts if part.get("Status", {}).get("State") != "Absent"]
    serials = sorted(filter(None, ((part.get("SerialNumber") or "").strip() for part in present)))
    json.dump({"seconds": seconds, "serials": serials}, sys.stdout)


if __name__ == "__main__":
    main()
