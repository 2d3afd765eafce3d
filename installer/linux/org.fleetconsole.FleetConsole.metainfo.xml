<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.fleetconsole.FleetConsole</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Fleet Console</name>
  <summary>The operations console for GPU fleets</summary>
  <description>
    <p>
      Fleet Console takes a GPU server from the loading dock to a customer and back: enrolment through its BMC, burn-in,
      live health, automatic remediation, repair, handover, reclaim and audit. It keeps working with no network.
    </p>
  </description>
  <launchable type="desktop-id">org.fleetconsole.FleetConsole.desktop</launchable>
  <provides>
    <binary>fleet-console</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
