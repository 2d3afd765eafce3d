<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1">
<context>
    <name>Fleet</name>
    <message>
        <source>The demo&apos;s folder cannot be made: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the temporary folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that %1 is installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free for a tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store&apos;s folder %1 cannot be created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another with --store, or check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This store was made on another machine or at another path, so its engine is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the original is no longer in use, confirm this one in the console or with &quot;fleetctl store confirm&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program that runs this store&apos;s engine has not answered in two minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request stays queued. Check that program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An engine is still running on this store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop it, and confirm again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operations console for GPU fleets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store&apos;s folder (or FLEET_STORE).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a simulated hall, and open on it in a throwaway store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save every view as a picture, and end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes options only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;fleet-console --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open a window on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use fleetctl here; &quot;fleetctl demo&quot; enrols a simulated rack in the terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fleet Console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures cannot be saved in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder that you may write to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version has no action &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NODE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WHERE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TENANT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLINK DOMAIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VERDICT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CAUSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued. An open console, or &quot;fleetctl run&quot;, carries it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which devices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either name them, or give --all, --rack or --filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; names %2 racks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow it with, for example, --filter &apos;site:NAME location:NAME&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No planned device with a BMC address matches. Running ones are adopted: see &quot;fleetctl adopt&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No running device with a BMC address is left to adopt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The action is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one that failed, was refused, expired or was cancelled is retried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow it to its end, running the engine if nothing else does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not ask for confirmation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why, for the journal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long it may wait for its start, such as 30m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ids, unique names or serials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An action&apos;s id, or its last characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every device that is ready for it and has a BMC address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same, in one rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same, where a query matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrol planned devices through their BMCs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the BMCs of running devices, changing nothing on them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submit, follow, cancel and approve actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue an action for devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what the guards would say now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List actions, oldest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those that have not ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also imports, cancels and approvals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show an action&apos;s steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve actions that wait for a second person, or trust the certificate that they wait on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask again for an action that did not succeed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing vouches for the certificate of %1 (%2):
  SHA-256 %3
Type &quot;yes&quot; to trust it: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half a login was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set both FLEET_BMC_USER and FLEET_BMC_PASSWORD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BIOS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BMC firmware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory (GiB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw (W)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inlet (°C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MACs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the BMC of %1, which is in the inventory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use &quot;fleetctl action submit&quot;, so that the guards apply and the journal has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command was sent once, and it is not known whether it took effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the machine before sending it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a power command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use on, off or restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This store is read-only, so no write may reach any hardware.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change read_only in its site.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ends whatever runs on the machine at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read back as: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC accepted the command, and after %1 the machine has not followed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added %1. Its adoption is queued: &quot;fleetctl run --until-idle&quot; carries it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added %1 as planned. &quot;fleetctl enroll&quot; enrols it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC&apos;s address; the login comes from FLEET_BMC_USER and FLEET_BMC_PASSWORD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SHA-256 of its certificate, if no authority vouches for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One BMC, by its address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a BMC, changing nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also firmware, sensors and logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch a machine that is not in the inventory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to read back; 60s unless given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the machine to the inventory, and adopt it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not in service: plan it for enrolment instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;%1 --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no command &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one of: %1. See &quot;%2 --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fleet Console without a display: inventory, BMCs, actions and the engine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store&apos;s folder (or FLEET_STORE)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print exactly one JSON value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the choices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs confirming, and there is no terminal to ask at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --yes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Type &quot;%2&quot; to go on: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not confirmed, so nothing was done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was nothing to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two engines on one fleet can each reboot the same machine. Is every other copy of this store out of use?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This store is now the authority.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store&apos;s key is in the keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The breaker is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no site &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;fleetctl site list&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SITE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ENROL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WRITES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BREAKER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TRIPPED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMULATION: starting a hall on 127.0.0.1 and adopting the racks that already run. No real hardware is touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the engine on this store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End when no action is queued or running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the sites, and the settings in force at each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let disruptive actions run again after the breaker has tripped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record of every change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the hash chain, and that the state is what the journal says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a moved or restored store the authority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the key of the store&apos;s secrets from its file into the desktop&apos;s keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 actions ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work is paused until the settings can be read. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>... and %1 more; --json lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, row %3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read as %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  Not read (see --map): %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This was a dry run: nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n row(s) to %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This format cannot go to standard output here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --output FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import and export sites, racks, devices and cables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import NetBox&apos;s files, a vendor&apos;s delivery sheet or our own export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV, XLSX, JSON, or a NetBox device type in YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what would change, and change nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct a column&apos;s meaning: HEADER=FIELD or HEADER=ignore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The site of rows that name none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The devices are in service whatever their status says: adopt them, never enrol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the rows are, if the guess is wrong: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a table that imports back as unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file; without it, standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices, unless another is named: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no saved filter &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;fleetctl filter list&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RACK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>U</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MODEL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SERIAL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIFECYCLE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HEALTH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUSTODY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No devices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifecycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BMC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet trusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LOCATION</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HEIGHT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>USED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DEVICES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PLANNED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ATTENTION</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No saved filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An id, a unique name or a serial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The filter&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The devices in the inventory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A query such as &apos;rack:A01 -health:ok&apos;, or @NAME for a saved one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a device with its parts, holds and history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a device&apos;s BMC password; the journal records that you did</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An account made with create-account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The racks in the inventory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List racks in walking order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved filters, shared with the console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As for node list --filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ACTION</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STATUS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DETAIL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No actions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PART</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SLOT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FIRMWARE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source># Every setting has its default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>docs/settings.md lists the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No password was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type it at the prompt, pipe it in, or give --reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no credential &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;fleetctl settings show&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The password that the BMC has now: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved. The BMC itself was not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PROFILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPUS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MODELS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The credential&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store&apos;s site.yaml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check and print the settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change one, such as read_only or bmc.trust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its value; commas separate NTP servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only at this site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the profiles, in the order that they are matched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logins for BMCs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add or replace one; the password is asked for, or read from standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC&apos;s account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>env:NAME or file:PATH, in place of storing the password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for this manufacturer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for this model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell us a device&apos;s BMC password after it was changed or reset elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another --dir.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write inventory.csv, site.yaml and effects.jsonl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first port; 0 takes any free ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides serials and faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most racks are already in service, with tenants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve these captured Redfish trees in place of a hall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to every reply, such as 20ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a reboot takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End when standard input closes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1 cannot be used: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another --port, or 0 for any free ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hall needs more ports than there are above %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a lower --port, or fewer --nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a readable capture of at most 256 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a JSON object that maps each URI, /redfish/v1 among them, to its body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two captures are called &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is the right file, or split it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that its folder exists, has room, and may be written to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not valid JSON at byte %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an old Excel file, or has a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it as XLSX without a password, or as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a readable XLSX workbook: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it again as XLSX or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a part of it unpacks to more than %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be unpacked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has a DTD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook could not be made: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the room in the temporary folder, or export as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent a reply of more than %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is a BMC, and restart it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no answer in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing vouches for the certificate of %1, SHA-256 %2. No credential was sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare it with the one that the BMC shows, then pin it (in fleetctl, --fingerprint).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate of %1 is not the pinned one: it has changed, or this is another machine. Offered: SHA-256 %2. No credential was sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find out why before you trust the new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A request was sent to %1, and its reply was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may have taken effect. Look at the machine before asking again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the full path of the authority&apos;s PEM file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the BMC&apos;s power, cable and address, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was interrupted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The collection %1 has more than %2 members or %3 pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the BMC, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service lists no systems, chassis or managers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the address is a Redfish BMC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This equipment has no host system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power, boot and BIOS apply to servers and switches only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC answered %1 to %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC allows nothing until its password is changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrol the machine, or change the password on the BMC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the user and the password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the account has the right to do this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the address is a Redfish BMC, and that its firmware is current.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again when the BMC is less busy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the BMC&apos;s log, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC&apos;s task for %1 ended as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC&apos;s task for %1 has not ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the BMC&apos;s task list, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused the password of &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the credential before you retry: a few wrong passwords lock the account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is plain HTTP, so it has no certificate to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use its https:// address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reply to the login was lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no free session; the password was not refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for one to time out, or close a program that holds some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wants a login.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No password is sent over plain HTTP. Use its https:// address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a user and a password (for fleetctl, in FLEET_BMC_USER and FLEET_BMC_PASSWORD).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply to GET %1 is not JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC does not offer this, or links to another host for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that its firmware is current.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This connection is read-only, so nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch read-only off in the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC did not apply %1: wanted %2, found %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the BMC&apos;s log and its firmware, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC offers none of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It offers: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC cannot boot from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the boot override</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the locator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC has no locator LED.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the machine by its rack and unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC has no local account &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrol with the BMC&apos;s own factory account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC has no room for another account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove one on the BMC, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the host name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NTP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it switched off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret &quot;%1&quot; cannot be decrypted with this store&apos;s key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>libsodium could not start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that /dev/urandom can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret %1 is missing or empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set it where the engine runs, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not hold a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore it from a backup: it is 64 hexadecimal digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keychain cannot be used: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in to the desktop and unlock its keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store has secrets, and its key %1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore that file from a backup. The secrets were left as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every user of this machine can read the key %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;chmod 600&quot; on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the disk, and that you may write to the store&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keychain did not keep the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key stays in its file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event is missing or out of order before the one at position %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event at position %1 has been changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end of the journal is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record &quot;%1&quot; is not what the journal says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has format %2, and this version reads formats up to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upgrade Fleet Console. The file was not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space on its disk. Nothing that was saved before is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has held it for a minute. Try again when that has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a copy of the folder, then restore it from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a NetBox device type: it has no model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than 1 MiB, the limit for YAML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds more than %1 documents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct that line; indent with spaces, not tabs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A single value is expected here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a duration such as 30s, 10m, 2h or 1d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines of the form &quot;name: value&quot; are expected here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds more than %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot; here. Did you mean &quot;%2&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration of ten years or less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a number and s, m, h or d, such as 30m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read BMC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cordon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncordon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light locator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put out locator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set next boot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boot device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set BIOS attribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attribute=Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate BMC password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add read-only BMC account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHA-256 fingerprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take permit to touch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End permit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record inspection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release from quarantine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal BMC password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset breaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot take the value &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write Attribute=Value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A BIOS password would be written to the journal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set it on the BMC itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use up to 16 letters, digits, hyphens and underscores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the value out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store was confirmed as the authority in its new place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store has moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was asked for before the store was moved or restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask again if it is still wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the role %2, and this needs %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its custody has changed since this was asked: it was &quot;%1&quot; and is now &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the device, and ask again if it is still right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The site %1 is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch that off in the settings to let us write to its hardware.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds a permit to touch it (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask again when the permit has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is held for inspection. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the machine, then record the inspection (clear-inspection).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in a customer&apos;s custody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in the custody of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lead other than %1 must approve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Will run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Will wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rack %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink domain %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cluster %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has already asked for &quot;%2&quot; on it (action %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow that action instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This starts when that has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask again when that has ended, or cancel it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The circuit breaker of %1 allows %2 disruptions in %3, and that has been reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lead must review what has happened, and reset it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The budget of %1 is spent: %2 in service may be disrupted at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This starts when another has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It had not started by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device is not in the inventory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its lifecycle is &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hold belongs to %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each owner lifts their own. A lead may lift another&apos;s by naming its owner, with a reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hold belongs to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifting it takes a lead and a reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was already running when it was imported, and enrolment may reboot it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopt it instead. If it is new, import it with the status &quot;planned&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a planned device, or one whose enrolment failed, is enrolled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To read its BMC again, use refresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speak to them first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC offered %1, which is another certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the fingerprint at the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is already in quarantine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not in quarantine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its custody is &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a device in our own custody is retired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is retired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no BMC address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a file that gives one, in a column such as bmc_address or OOB IP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updated from %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The action has already ended: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The action belongs to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask them, or an operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asked to cancel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The action is not waiting for approval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approving this needs the role %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask somebody with that role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trusted the certificate %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody approves their own request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask another lead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Trying again in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step passed its deadline of %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the machine&apos;s console, then retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started. Reason: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the fingerprint with the BMC&apos;s own, then approve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; may already have reached the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run&apos;s workflow is missing from the store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify the journal, then retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate is now trusted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device has the name, serial or id &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;fleetctl node list&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; names %2 devices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one by its id: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of one action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;fleetctl action list&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>U%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DIMM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NIC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PSU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A BMC address may not hold a user or a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the address alone, and the login as a credential.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a BMC address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write an IP address, a host name or an https:// URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a SHA-256 fingerprint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its 64 hexadecimal digits, with or without colons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a number, and &quot;%2&quot; is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write, for example, %1&gt;=8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is text, so it has no more or less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write %1:VALUE; * stands for any characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean %1? To search for the text itself, put it in double quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query is longer than %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten it with wildcards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quotation mark is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the closing one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discovered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrolling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burn-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Available</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reclaim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cordoned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permit to touch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held for inspection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarantined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Powering on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Powering off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it again, with its header row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column is headed &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write HEADER=FIELD, with one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of %1 has no field &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column of %1 says what its rows are. Its header reads: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map a column to one of: %1 (in fleetctl, --map HEADER=FIELD).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has %1 cells and the header %2. Quote any cell that holds the delimiter, or give the extra column a header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Racks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rack reservations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interfaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fleet Console id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NetBox id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manufacturer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asset tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room or row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position (U)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chassis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height (U)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered from the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserved units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BMC address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BMC MAC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BMC user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BMC factory password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MAC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual chassis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Management only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Site A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port kind A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Site B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port kind B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quotation mark in column %1 is not closed. Close it or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it as CSV or XLSX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device has no name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is used more than once, so commands need the device&apos;s id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The serial %1 looks like a number that a spreadsheet has rounded. Format the column as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the serial %2 too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The serial &quot;%1&quot; is a placeholder, and identifies nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the BMC address %2 too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has nothing in the columns that are read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it, or map its columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number of rack units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a whole or half number, such as 12 or 12.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, which is above the top of any rack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give 100 or less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row names no site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill it in, or choose a site for the whole file (in fleetctl, --site).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file names no site, so its rows go to one called &quot;Default&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 racks called &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the location too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this size %1 does not fit where it stands (%2). Check its position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write, for example, 1-3, 40.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rack %1 has no U%2 to reserve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the units or the rack&apos;s height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rack cannot be %1 units high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a whole number from 1 to 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at U%2 would stand outside rack %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the rack&apos;s height, or move the device first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interfaces changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other fields changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices: %1 new, %2 updated, %3 unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 new or updated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) rejected.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The interface has no name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a MAC address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write twelve hexadecimal digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cable joins %1 to itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct one end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier row already has a cable in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct one of the two rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replaces the cable from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import the devices first, or with this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the site too, or the device&apos;s id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>U%1 is below the first unit of rack %2. Correct the position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At U%1 the device would reach above the top of rack %2, which has %3 units. Correct the position or the rack&apos;s height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (row %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>U%1 of rack %2 is already taken by %3. Correct the position of one of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>U%1 of rack %2 is reserved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no single chassis &quot;%1&quot; at this site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import it too, or give its rack or its id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 would each be inside the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the chassis of one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bay &quot;%1&quot; of %2 is already taken by row %3. Correct the bay of one of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tenant stays &quot;%1&quot;: a file cannot take a device out of its custody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a custody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is known to be %2U high, so the %3U here is not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has a position and no rack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the rack, or clear the position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 0U device or a tray in a chassis has no position, so U%1 is not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a MAC address, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a BMC address, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a face of a rack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write front or rear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell is longer than %1 characters. Shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passes the limit of %2 rows, %3 columns or %4 cells at row %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split it into smaller files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the one that the BMC has now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A password is kept by serial, and this row has none, so it is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a reason, of at most %2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say why, for whoever reads the journal (in fleetctl, --reason).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The filter has no name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The password is right, and the BMC allows nothing until it is changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already has this BMC address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open that device instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A device with this name or serial is already in the inventory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another name, or give that device its address in an import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC lists several systems that could be the host, so nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the address of a BMC that manages only this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The journal is intact: %n event(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The journal is NOT intact. %1 Keep a copy of the store, and compare it with a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a value from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under %1, the name &quot;%2&quot; is empty or used twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each entry a name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the profile &quot;%1&quot;, &quot;%2&quot; has no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it one, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The credential &quot;%1&quot; has no user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the name of the BMC&apos;s account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The credential &quot;%1&quot; has no password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one, or a reference: env:NAME or file:PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The password of the credential &quot;%1&quot; is not a reference to a secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write env:NAME, file:PATH or store:NAME, and keep the password itself out of site.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a person asks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As soon as a planned BMC answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show it and wait for a person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin it at first contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuse it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its certificate is not trusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>U used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No BMC credential applies to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one under Settings, or with &quot;fleetctl credential add&quot;, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the machine is new, enrol it. Otherwise change the password on the BMC, and in the credential.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the BMC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the serial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the factory password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set host name and NTP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set BIOS flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reboot if needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record parts and firmware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with the profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand on to validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopt as running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change power and read it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the locator LED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the next boot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage the BIOS attribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run has a step that this version does not know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the version that started it, or retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is plain HTTP, and no password is sent that way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A certificate authority vouches for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its certificate is the pinned one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC&apos;s certificate has changed, so nothing was sent to it. Pinned: %1. Offered: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the BMC was reset or replaced, trust the new certificate and retry. If not, find out what answers at its address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned its certificate at first contact: SHA-256 %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing vouches for its certificate, SHA-256 %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No certificate authority vouches for the BMC&apos;s certificate, SHA-256 %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a signed certificate on it, or set bmc.ca_file or bmc.trust in the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither the plan nor the BMC has a serial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan had no serial, so the BMC&apos;s is recorded: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as planned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no serial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong serial: the plan has %1, the BMC reports %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the label on the chassis and the BMC&apos;s address, correct the inventory, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC reports %1 as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts: %1. Firmware versions: %2. Sensors: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Its logs could not be read. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No profile matches its model, so nothing was compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It matches the profile %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrolled, and ready for validation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrolled. It is not a server, so it needs no validation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopted; nothing on it was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new password is stored, and about to be sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A generated password is set, and a login with it worked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC accepted the new password, and still has the old one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC insisted on a new password at first login, and has a generated one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It already has a generated password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC already has an account &quot;%1&quot; that is not ours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account &quot;%1&quot; exists, and its password is in the secret store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About to send the command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted; waiting for the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent, and the reply was lost; watching the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not known whether the power command took effect. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not sent again. Look at the machine before anything else is done to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the BMC to answer again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No reply was recorded, and in %1 the BMC has shown no sign of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1 the machine has not settled: wanted %2, found %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC accepted the restart, and after %1 shows no sign of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no host to boot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is running, and nothing is pending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for a boot that is already under way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switched on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebooted once; the BIOS flags read back as wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the machine to boot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reboot did not apply the BIOS flags. %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the BMC&apos;s log for a refused setting, then retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was already %1; nothing was sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read back as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2, where the profile has %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the order, or correct the profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; slot %2 is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; slots %2 are empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reseat or fit what is missing, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC reports no version of the firmware &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the component, or its name in the profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 firmware %2 is older than the baseline %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the firmware, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DIMMs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NICs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>power supplies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 GiB of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, not %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC reports %1 as failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reseat or replace it, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: wanted %2, found %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This BIOS has no attribute &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest is &quot;%1&quot;. Correct the name, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already as wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pending until the next reset: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device has no name, and the site no NTP server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This BMC has no standard setting for: %1. Set it by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it under Settings, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No profile sets any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next boot is from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The locator is lit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The locator is out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each BMC&apos;s serial is checked, its factory password is replaced, and its host name, NTP and BIOS flags are set. A machine is rebooted only if it needs to be. One that does not match its profile stops with a finding, and the rest go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each BMC is read. Nothing on the machine is changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until you end the permit, Fleet Console will not power it or change its settings. This is not an electrical lock-out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC&apos;s password will be sent to whatever holds this certificate. Compare the fingerprint with the BMC&apos;s own first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The serial is checked, then this is written to the BMC and read back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required; it goes into the journal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n device(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the node&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the number of devices that will run or wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by node, action or person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did not succeed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No actions here. Choose devices under Racks or Nodes to ask for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an action to see its steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked by %1 at %2 · %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expires in %1 if it has not started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificate (SHA-256), or tenant and reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Approve %n action(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Approving a certificate pins it, and the BMC&apos;s password is then sent. Approving an action on a customer&apos;s machine lets it run, whatever is running there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We hold no server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No customer holds a server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is on its way back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is in quarantine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>servers, with %L1 GPUs seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path of a CSV, XLSX, JSON or YAML file, then Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For rows that name none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These devices are already in service: adopt, never enrol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import inventory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave this file out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose NetBox&apos;s export of devices, racks, device types, interfaces or cables, or a vendor&apos;s delivery sheet. What it would change shows here, and nothing is changed until you import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row is rejected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No warnings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inventory files (*.csv *.tsv *.txt *.xlsx *.json *.yaml *.yml);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes  %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected  %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings  %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing would change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import the other rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct those rows and import the file again; the others will show as unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been read from its BMC. Enrol or adopt it, or choose Read BMC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against its limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Age</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BMC log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the BMC&apos;s clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entry has been read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cabling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No interface or cable is known. Import NetBox&apos;s interfaces or cables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy BMC password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the stored BMC password…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The password of &quot;%1&quot; is on the clipboard for 30 seconds. The journal records that you took it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the stored BMC password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a BMC whose password was changed or reset elsewhere. The BMC itself is not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its password now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved. It is tried at the next login.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry enrolment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>schedulable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not schedulable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inlet %1 °C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its BMC offers a certificate that nothing vouches for: SHA-256 %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its BMC offers another certificate than the pinned one: SHA-256 %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No password is sent until it is trusted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BMC password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not set by us</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, asked %3 by %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter: a name or serial, or  rack:A0*  lifecycle:repair  -health:ok  tenant:&quot;Acme Inc&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No devices yet. Import an inventory, or add a BMC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device matches. Widen or clear the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %L2 selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting to be enrolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this filter…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The %n device(s) shown…</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, all…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hall map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device has a rack yet. Import a file with a rack column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 new</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Rack %1: %n device(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to enrol</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n planned device(s) with a BMC address</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n running device(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to adopt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopting reads their BMCs and changes nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coming up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 GPUs seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 schedulable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not yet enrolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 enrolling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>health, by BMC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no recent reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n site(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the whole list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rack elevation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No racks. Import a file with a rack column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device is in this rack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrol the rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 U</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>height unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrol %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device here is planned and has a BMC address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopt %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept encrypted in this store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type to replace it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any; * stands for any characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Login</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The factory login of new machines, or a working one for those that you adopt. Only the closest match is ever tried on a BMC, so that no account is locked by guessing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or a reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>env:NAME or file:PATH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For manufacturer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An IP address, a host name or a URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One login to one BMC. Nothing on the machine is changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>factory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No credential yet. Add the login of your BMCs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a machine of these models must hold. Without a profile here, a built-in one checks the CPUs and GPUs of well-known models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separated by commas; * stands for any characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power supplies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BIOS flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set at enrolment. One a line, as this vendor&apos;s BIOS names them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firmware baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest accepted version of bios, bmc, or any component by name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new-profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No profile of your own yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sites and safety</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in %1/site.yaml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>site.yaml has been changed since you began to edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revert, and make your change again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed, through the guards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A site follows &quot;All sites&quot; in whatever has not been set for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New site…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes to hardware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NTP servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BMCs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No password is sent before a BMC&apos;s certificate is trusted, and a changed certificate always stops work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our own authority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path of a PEM file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests a BMC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A boot may take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reading is stale after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many devices in service may be powered off or cycled at once. The rest wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In an NVLink domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circuit breaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past this, a site&apos;s disruptive actions wait until a lead resets it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disruptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word in the corner of every view tells one fleet from another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Banner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as Production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All sites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing a file also creates the sites that it names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Nothing is run until then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine has stopped. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can look at everything. Confirm it only if the original is out of use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm this store…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The circuit breaker of %1 tripped at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in service is disrupted until a lead resets it. What waits is under Actions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm this store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two engines on one fleet can each reboot the same machine. Actions that were unfinished in this store will be ended, not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every other copy is out of use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the breaker of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import inventory…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export inventory…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a BMC by address…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrol all planned devices…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopt all running devices…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch between dark and light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify the journal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a BMC…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark or light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search nodes, racks and commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>READ-ONLY</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Read-only at %n site(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Fleet Console (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device is ready for &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2: %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2. Each is under Actions, with its cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine not running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standalone, engine running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standalone, engine in another program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 running, %2 queued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its address, if left blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In service: adopt it, and change nothing on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New: plan it for enrolment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a BMC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The password is kept encrypted in this store, and is sent only to a certificate that you have trusted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a simulated hall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few hundred servers that speak real Redfish, and a new rack to enrol. It opens in a window and a store of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import an inventory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NetBox&apos;s exports, or a vendor&apos;s delivery sheet. You see what would change before anything does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one BMC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its address and a login. A running machine is only read: nothing on it is changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying it on production? Make the store read-only first, and no write reaches any hardware.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the loading dock to the customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring in your racks, and take each server through its BMC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaching the BMC…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user or the password is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No password is sent over plain HTTP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing vouches for its certificate (%1). SHA-256: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its certificate (%1) is not the pinned one. SHA-256: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No password has been sent. Compare the fingerprint with the BMC&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust and sign in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed in, and signed out again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC wants a new password before it says more. Enrolment sets one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RUNNING ON IT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What has been started is cleaned up by an open console, or by &quot;fleetctl run&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan, boot device, Attribute=Value, user, fingerprint or hold&apos;s owner that the kind needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TEST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SCOPE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DURATION</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JUDGE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TITLE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PLAN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TESTS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DESCRIPTION</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either name them, or give --filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node of that batch is left to re-run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch&apos;s id, or its last characters; the newest if left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The servers that a query matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validate and test nodes, and read the results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check and list the plans, or the tests of one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drain and test nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of the site&apos;s usual one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run again only what a batch&apos;s nodes did not pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrolling the new rack %1 through its %2 BMCs, and burning in its servers. Some of its machines have faults on purpose.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard input cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the path of a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output of hardware test tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the verdict and the figures of a tool&apos;s output; needs no store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output, or - for standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which tool wrote it; otherwise it is recognised from the content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the tools that can be judged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such scheduler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one with &quot;fleetctl scheduler add&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cordoned by us</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cordoned by another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserved for tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A setting has no name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each as KEY=VALUE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>docs/schedulers.md lists the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scheduler&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm and Kubernetes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add or replace one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as kind=slurm url=https://HOST:6820 token=file:PATH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the address and the token of one, or of all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a node&apos;s cordon and work, as its scheduler has them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either name them, or give --all or --filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The filter is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For every server, give --all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No server matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it after --, as in &quot;fleetctl ssh run --all -- uname -r&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--shell takes the command as one text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put quotes round it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time-out is zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one such as 30s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command ran on no node. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Run this on %n node(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ADDRESS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TYPE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TRUSTED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FINGERPRINT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not the fingerprint of a host key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give SHA256: and 43 characters, as &quot;ssh-keygen -l&quot; prints them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is now trusted for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node, or the address of a node, the jump host or a scheduler&apos;s control host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a command on nodes, and check their host keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a command on nodes, and group those that answer alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every server that is not retired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the command may take on a node; 1m unless given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one text to the node&apos;s shell as it is, with its pipes and variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command and its arguments, each passed on as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the host keys that nodes offer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin the host key that a node offers, in place of any earlier one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHA256:..., as read on the node itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No server matches the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it with &quot;fleetctl node list&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not been tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with &quot;fleetctl burn-in start&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not in that batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave --batch out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BATCH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STARTED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NODES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PASSED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STATE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node has been burnt in yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1 left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OUTCOME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TRIALS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOTE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From its run before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 trials of &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;fleetctl burn-in show&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not the output that was judged: its hash differs from the journal&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one of a cluster, --batch and --filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No server is in the cluster &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use --batch or --filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 nodes are ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this batch, not its latest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the batches, oldest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a batch&apos;s nodes by tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a node&apos;s tests and findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print what a test printed; with --json, also its temperatures, clocks and power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counted from 1; the deciding one if left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also save it whole, as it was hashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report whether a cluster is ready to hand over; exits 1 if it is not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes of a batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PDF, or JSON if the name ends in .json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a burn-in test takes: 200ms, or 2 to 3 seconds with --lived-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the limit on open files (ulimit -n), or choose fewer --nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that its url is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token of %1 holds a character that no token has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store the token alone, on one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wants a token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its token in site.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token for %1 expired at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused the token: it is wrong, revoked or expired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a new one in %1. It is read again at each call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no usable url.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one like https://host:port in site.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on plain HTTP, so it has no certificate to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on plain HTTP, so its token was not sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use its https:// address, or set allow_http if that network can be trusted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is running and that its url is right, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent more than %2 pages of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not permit it: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bind the role in docs/schedulers.md to the token&apos;s account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot do it just now: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not serve the request: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its control plane and the node&apos;s kubelet, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 said no: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its settings in site.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What answers for %1 is not a Kubernetes API server (HTTP %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its pod was deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kubernetes ended it (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its pod has not started yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its pod is waiting (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no node %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join it to the cluster, or test it over SSH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not cordoned in %2, so other work could land on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cordon and drain it, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tests on %1 are still ending in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its pod cannot be created (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its pod has not been created yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kubernetes ended it at its time limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not ready in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cordoned with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cordoned, with no reason given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pod %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No controller would create it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot %2 through its REST version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its control_host, and ssh.user, in site.yaml, so that %1 can be run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 on %3 could not %4 (%5).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it works there for the SSH user, as root or with sudo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list its reservations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answer a ping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reserve %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>delete the reservation of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show job %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list its jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reply has no list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take a test job for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signal job %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>requeue job %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm ended job %1 because its node failed (NODE_FAIL).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm job %1 did not finish (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it to slurm.conf, or test it over SSH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody else has drained %1 in %2, so no job can run on it: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask them to resume it, or test it over SSH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reservation of %1 in %2 has not begun yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this lasts, compare the controller&apos;s clock with this machine&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm ran it, but SSH finds no trace of it on %1. Both must reach the same machine as the same user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not respond to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm job %1 is waiting (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is interactive, so Slurm cannot requeue it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was submitted as not to be requeued.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>job %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is still ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 offers the revoked host key %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the host a new key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host key of %1 is not known: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare it with the host&apos;s own, then run &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host key of %1 has changed, and is now %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody may be in between. If the host was reinstalled, run &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its folder&apos;s permissions, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its permissions, and that the disk has room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set ssh.client to automatic or openssh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in SSH client cannot sign in with a certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an Ed25519 or ECDSA key, as the built-in SSH client needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is known by an RSA key or an authority, which the built-in SSH client cannot check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command is longer than the %1 bytes that the built-in SSH client can send.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not accept the password of %2, so it is not sent there for another %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct ssh.password. A different password is tried at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was stopped after the command was sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was stopped before any command was sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command is longer than %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it in a script on the node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A temporary folder cannot be made: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check TMPDIR, and that the disk has room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ssh program cannot be started: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install OpenSSH&apos;s client, or use an Ed25519 or ECDSA key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the connection was lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ssh program did not accept the host key of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at it with &quot;fleetctl ssh keys&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let only its owner read %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ssh program is given no passphrase or password. Put the key in an agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a user and an address that SSH can use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write HOST or HOST:PORT. Names hold letters, digits, dots, hyphens and underscores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSH is not set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give ssh.user and a key, the agent or a password in site.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be reached over SSH: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is on, and its address, its SSH server and the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command was sent to %1, but its end was not seen: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may still be running. Look at the node before running it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused the SSH login of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check ssh.user and its key, certificate or password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it sent far more than was asked for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and the built-in SSH client have no algorithms in common.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the jump host %1 opened no tunnel (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused to run a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the account %1 has a shell there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in SSH client cannot use the agent&apos;s RSA keys and certificates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The private key %1 cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check ssh.key_file and ssh.passphrase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of a test job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test&apos;s processes on %1 have not ended yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If they never do, they are stuck in a driver, and the node needs a restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our command on %1 was cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check whether the node is shutting down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not keep a test job (%2, exit status %3): %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check ssh.work_dir and ssh.sudo, and that the node&apos;s disk has room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its process has gone: the node restarted, or somebody killed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked about a test job, %1 said &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that ssh.user has a POSIX shell there, and no forced command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSH has nothing to sign in with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give ssh.key_file, ssh.agent or ssh.password in site.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command is empty, or holds a NUL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 offers the %2 key %3, which is not the one given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the fingerprint of that type of key on the host itself, with &quot;ssh-keygen -l&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no burn-in plan &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: plans extend each other in a circle, or more than %2 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct &quot;extends&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the rest of the batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joined the batch %1, with the plan %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batch is complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its tests have ended: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test that it shares with other nodes has been settled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started on %1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batch has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a node that has left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 nodes do badly together, and well in smaller groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the switches and cables that they share, and re-run the test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its group did badly, and there is no healthy partner to show which node is at fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the fabric and the plan&apos;s limits, or re-run it in a batch with healthy nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beside %1, which did well with others: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link from %1 is at fault: each of the two does well with others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the cables and switch ports between them, and re-run both together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not run: the batch has no healthy partner for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burn it in together with other nodes that have as many GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on %2 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the other groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It measured %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 measured %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the raw output, mend the cause, and re-run the test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reseat or replace the part, and re-run the test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, slower than its peers, which set a floor of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, under the limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, over the limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output gives no %1 to hold against its limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the test&apos;s command, and the figure&apos;s name in the plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no judge &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its patterns would not be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write &quot;judge: patterns&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of its limits is not whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each a figure, and a min or a max.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value under compare is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give per cent, from 1 to 99.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use up to 40 letters, digits and hyphens, other than sweep and final-sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its command is missing or too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one of at most %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its duration is missing, or does not fit its timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a duration from 1s up, and a longer timeout of at most 28d, or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a partner, and runs on one node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it the scope pair, rack or cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperatures are recorded only for a test on one node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove thermal, or give it the scope node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two tests are called &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no test &quot;%1&quot; to skip or to time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tests are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 tests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List from 1 to %1 under &quot;tests&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As planned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bisection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a healthy partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying again. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier attempt did not finish. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node did not get through it in %1 tries. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at its console and its BMC&apos;s log for a crash, a hang or a loss of power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its output ends before the test did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the node&apos;s work folder has room, and that the test prints less than 30 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It hung, and was ended after %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the node&apos;s kernel log, or raise the test&apos;s timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its program could not be started: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it on the node, or correct the plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ended with the exit status %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at its output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Trying again for up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It hung, and could not be ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the node&apos;s console.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node has not answered for %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at its console and its network, then re-run the test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its job did not start in %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the node is up in its scheduler, then re-run the test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scheduler &quot;%1&quot; is no longer in the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it back, or cancel the burn-in and start it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its job has gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test was lost while it ran. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find out whether the node restarted, or somebody ended the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burn in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust host key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a plan, or write &quot;failed&quot; for the tests that did not pass last time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its custody, serial or address has changed since this was asked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrol or adopt it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its enrolment did not finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry that; its burn-in follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no way to reach its system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up SSH under Settings, and give the device a name or a host address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not been tested before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands run only on our own machines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scheduler is set up for it, so its work can be neither seen nor moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one under Settings, or just cordon it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its test jobs or reservation may be left, until it is uncordoned or tested again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cleaning up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held for burn-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host address (SSH)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host address, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scrape ends in the middle of a series.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scrape holds no series of a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the exporter reaches DCGM&apos;s host engine, and that the driver is loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drain the node and reset the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has had an uncorrectable memory error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not remap a bad row of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the field diagnostic, and replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a repair of its memory pending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hardware is slowing %1 down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the node&apos;s cooling and power supplies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 test failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 test gave a warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 test failed on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 test gave a warning on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DCGM says: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the driver or the setting that the test names, then run it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow DCGM&apos;s advice, reset the GPU and run the test again. Replace the part if the fault returns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 test has no result that can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagnostic reports an error: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the cause, then run it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagnostic&apos;s report is not whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagnostic skipped every test of the hardware.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that this version of DCGM supports the GPUs, and that its plugins are installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output holds no report of a DCGM diagnostic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No job of fio&apos;s read or wrote anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data read back differs from what was written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that no other job wrote to the same file, then replace the drive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job ended in an error: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job %1 ended in error %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the drive&apos;s SMART log and the kernel log, and that the job&apos;s file has room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run of fio has no whole report of its jobs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the kernel log for an Xid, reset the GPU and test it again. Replace it if the fault returns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gpu-burn lists %1 as faulty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it for longer, and check that nothing else holds the GPU&apos;s memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gpu-burn ended without reporting any work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ended with no work done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stopped working under load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 computed wrong results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run of gpu-burn has no whole closing list of the GPUs that it tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HPL did not reach its closing &quot;Finished&quot; line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HPL finished without checking a residual.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that HPL.dat is valid and that its threshold is above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HPL computed a wrong answer: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the memory and each processor alone to find the part that miscalculates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The adapter %1 cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look in the kernel log, then restart the node or reseat the adapter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is disabled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cable and enable it, unless it is meant to be unused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not active: its state is %2, and its physical state %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that a subnet manager is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its cable and the switch port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of ports is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it again, and keep all of its output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output has no port and no bandwidth result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the adapter&apos;s driver is loaded, and run it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run finished, but nothing was received.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the MTU and the filters along the path, then the cable and the ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run of iperf3 has no closing summary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job&apos;s fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the tool is installed, and that this is the right output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the output of %1, not of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not the output of %1. It begins: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no judge for &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split it, one run a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not the output of a tool that can be judged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tools are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver asks for no action. Run the diagnostics if it happens again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVSwitch at %1 reported SXid %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the NVLinks&apos; error counters if it happens again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVSwitch at %1 reported the fatal SXid %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drain the node, and reset its GPUs and switches together or restart it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has fallen off the bus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the node. If it happens again, check the GPU&apos;s power and seating.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel logged an uncorrected hardware error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the DIMM or CPU in the BMC&apos;s event log, and replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel logged a fatal PCIe error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reseat the device and its riser or cable, and restart the node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program crashed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program was killed for want of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the job use less memory, or allow it more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run has no closing &quot;Out of bounds values&quot; line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row counts wrong values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output holds no run of nccl-tests with a result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test was set up wrongly: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its sizes and arguments, and that nothing else uses the GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The collective failed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the kernel log and the links of every node in the run. The one that reports the failure may not be its cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The collective gave wrong values: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it again on fewer GPUs or nodes to find the one that corrupts data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No test case of nvbandwidth gave a result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvbandwidth&apos;s report is not whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test case %1 gave no result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test case failed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test case %1 failed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the kernel log for an Xid, and the state of the PCIe and NVLink links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is lost: the driver cannot reach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a corrupt InfoROM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the vendor reflash or replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drain the node and reset the GPU. Replace it if the fault returns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run NVIDIA&apos;s field diagnostic, and replace the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the fans, the airflow or coolant, and the heat sink.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has had uncorrectable ECC errors: %2 since the driver was loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a row remap or page retirement pending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has failed to remap a bad row of its memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has exceeded its threshold of SRAM errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a reset or another recovery action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is slowed down by the hardware power brake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the chassis&apos;s power supplies and their feeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in hardware slowdown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in software thermal slowdown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a sensor that cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run nvidia-smi -q to see why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvidia-smi could not reach the driver: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install or load the driver, and run it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvidia-smi found no GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look in the kernel log for why the driver took none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output describes %1 of the %2 GPUs that are attached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output describes no GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output of nvidia-smi is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a PCIe link of x%2, and can do x%3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reseat the GPU and its riser, unless the slot is wired so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern for &quot;%1&quot; is not a regular expression: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend it near character %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pattern takes too long on this output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrite it without a repeat inside a repeat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line matches %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test reports a failure: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the test&apos;s output around that line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern for &quot;%1&quot; has no group for its number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the number in a group named value, such as (?&lt;value&gt;[0-9.]+).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output is too large to judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the test print less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A transfer on %1 completed with an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the cable, the switch port and the adapter at both ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bandwidth test could not run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the port is active and the partner is listening, and run it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an adapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bandwidth test on %1 is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bandwidth test on %1 gave no result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check whether the test hung, was stopped or lost output, then run it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test did not run to its end: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stress-ng did not reach its closing &quot;run completed&quot; line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stress-ng reports a failure: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the kernel log and the DIMMs&apos; error counts, then test the memory and each CPU alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not every stressor ran as asked: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the node supports each stressor, and has the memory for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stress-ng stopped after %1 of its %2 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stressor did any work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the watchdog stopped a channel that hung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a program sent malformed commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a program&apos;s kernel broke a rule, as by reading out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a program sent a command that is not allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a program used an address that is not mapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>commands were damaged on their way to the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the driver&apos;s firmware recovered from an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the driver&apos;s firmware stalled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fault in copy engine 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fault in copy engine 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fault in copy engine 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a program was stopped after a fault of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fault during a context switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>work was cleared away after a kill or another error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the GPU stopped processing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an uncorrectable memory error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auxiliary power is not connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a microcontroller on the board stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bad memory is due to be mapped out at the next reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bad memory could not be mapped out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fault in the video decoder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a program sent a command of the wrong class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an NVLink error, at this end or the other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the guest&apos;s and the host&apos;s vGPU drivers differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the GPU has fallen off the bus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the GPU received corrupt data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a high rate of corrected memory errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too many writes to the InfoROM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an uncorrectable memory error, contained in one program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an uncorrectable memory error that was not contained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a context switch timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a security fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the system processor (GSP) timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the system processor (GSP) failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>corrected errors on the link to the Grace CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>link training failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a program lacked the privilege for an NVLink access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a memory error that the driver did not recover from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>initialisation failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an NVLink error (SAW)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an NVLink error (RLW)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an NVLink error (TLW)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an NVLink error (TREX)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an NVLink error (NVLPW)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an NVLink went down or has too many bit errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an NVLink error (MSE)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>confidential computing could not rotate its keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recovery action that the GPU needs has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>software took an NVLink down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bad compute unit is due to be retired at the next reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bad compute unit has no spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fatal time-out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bad memory channel is due to be retired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bad memory channel has no spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an uncorrectable error in DRAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an uncorrectable error in SRAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the job. Suspect the GPU only if different jobs meet the same error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the diagnostics on the GPU if it happens again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drain the node and reset the GPU. Replace it if the error returns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drain the node and restart it. If the error returns, check the GPU&apos;s power and seating.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drain the node, check its cables and drivers, and run the diagnostics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Xid %1 was reported, which is not a known code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look it up in NVIDIA&apos;s catalogue of Xid errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Xid %1 was reported: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown host key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed host key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Login refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Killed by a signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It printed too much, and was cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the start of this output was kept, because there were so many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still under test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed its tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has neither a name nor a host address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import one, in the column host_address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command is empty, or longer than %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a longer one in a script on the nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node is chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jump host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scheduler is set up for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one under Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scheduler %1 does not know it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name here must be its name there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrol one, or submit the action burn-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; names %2 batches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;fleetctl burn-in list&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuse it until a person trusts it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whichever the key needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ssh program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kubernetes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its scheduler, or SSH if it has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a reference to a secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write env:NAME, file:PATH or store:NAME, and keep the secret itself out of site.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ssh.work_dir is &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the full path of a folder for our use alone, such as /var/tmp/fleet-console.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scheduler &quot;%1&quot; has no usable url.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write https://HOST:PORT, without a user or a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the GPU&apos;s power and seating, and look in the kernel log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has gone since the opening sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver is loaded, and finds no GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing: the system sees %2 of %3 GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reseat the GPU and its riser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shows no PCIe width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the driver, or take the width out of the profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a PCIe link of x%2, where the profile has x%3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PCIe link of %1 narrowed to x%2 under test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the profile its pcie_width, so that a fault can be told from a narrow slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the plan again, and replace the GPU if this goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 remapped a row of memory under test, after an uncorrectable error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 remapped a row of memory under test, after corrected errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had corrected ECC errors under test: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had %2 PCIe replays under test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has ECC turned off, so its memory errors go unseen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run nvidia-smi -e 1, and restart the node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody&apos;s work is running on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drain the node, and start again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VBIOS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has VBIOS %2, where others have %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the GPUs to one version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of CPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logical CPUs %1 are offline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look in the kernel log for why, and bring them online or replace the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system sees %1 of %2 GiB of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the missing or disabled DIMM in the BMC, and reseat or replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has had uncorrected memory errors: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the DIMM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had corrected memory errors under test: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reseat the DIMM, and replace it if they go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs at %2 of %3 Gbit/s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has an MTU of %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the profile its ethernet_links, if this link matters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Ethernet links&apos; speeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 Ethernet links meet the profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean or replace the cable, and check the switch port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 flapped under test. Losses of its link: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had errors in %2 of %3 packets under test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dropped %2 packets, and passed %3, under test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at its counters with ethtool -S, and at its ring sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has gone down since the opening sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the cable, the switch port and the adapter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Ethernet optics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that its driver is loaded and that tests run as root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install %1 on the node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system sees %1 of %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reseat or fit what is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system sees %1 %2, where %3 are expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the cable, the switch port and the link&apos;s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An adapter is missing. Reseat or fit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shows no version of its %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the part, or take the baseline out of the profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 %3, which is older than the baseline %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system calls its BIOS &quot;%1&quot;, which cannot be compared with the baseline %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go by the version that the BMC reports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>firmware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From before the test: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may have been mended since. It counts if it happens again under test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the GPUs and restart the fabric manager. If that does not help, reseat or replace the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 of %3 NVLinks active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inactive: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink %1 of %2 runs at %3 GB/s, where others run at %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On NVLink %1 of %2, &quot;%3&quot; rose by %4 under test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVLinks&apos; error counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVLinks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean both ends of the fibre and check the far transmitter, then replace the module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module of %1 has a lane with no %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module of %1 has a %2 of %3 %4, outside its limits of %5 and %6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module of %1 has a %2 of %3 %4, close to its limits of %5 and %6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>received power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>transmitted power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2 rose by %3 under test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2 is stuck at its highest value, so a rise cannot be seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the counters with perfquery -R.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not active (%2, %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the profile its rdma_ports, if this port matters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The InfiniBand ports have links, and none has become active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 RDMA ports meet the profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 slowed to %2 Gbit/s under test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The RDMA adapters&apos; optics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The RDMA ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tool did not finish in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing was reported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the report could not be understood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tool ended with status %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tool said &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the drive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reports the critical warning 0x%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fails its SMART health check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has run short of spare blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has used %2% of its rated life.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has sectors that it cannot read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run its long self-test, and replace it if that fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>media errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reallocated sectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uncorrectable errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uncorrectable sectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grown defects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uncorrected read errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uncorrected write errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had errors on its cable under test: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reseat the drive, and check its cable or backplane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drives&apos; health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The health of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some drives are behind a RAID controller, so the system cannot count them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go by the drives that the BMC lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drives hold %1 of %2 GB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for a drive that is missing or too small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reseat or replace the drive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system shows no serial, so it is not certain that it is this device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run tests as root, which may read the serials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another machine answered: its serial is %1, and the device&apos;s is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the device&apos;s host address or name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node restarted while it was under test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for the cause in the BMC&apos;s event log and the kernel log of the previous boot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time between the sweeps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sweep is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opening sweep is cut off, so nothing can be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the plan again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>software thermal slowdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hardware power brake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hardware thermal slowdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hardware slowdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 throttled (%2) %3 into the test, and for %4 in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reached %2 °C, over the limit of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has too few readings under load: %2, over %3 of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the load runs for its whole time, and that nvidia-smi answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 never reached thermal equilibrium: it rose by %2 °C over the last %3, to %4 °C.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No temperatures were recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No temperatures were recorded: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that nvidia-smi works on the node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPUs do not say whether they throttle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare their clocks with those of other nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No burn-in is running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removing its jobs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for its peers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 of %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its tests were broken off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joining a batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It matches its profile, and shows no fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed, with a warning. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It passed the plan %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It passed the plan %1, with %n warning(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n test(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Its tests run over SSH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the node there, or set burn_in.through to ssh, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only our tests can run on it in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending its jobs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell the scheduler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move its work off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take out of service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserve for the tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove jobs and reservation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scheduler was told: it has none, or its site is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is reserved for its tests, and stays cordoned after them if it is still held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no scheduler, so its work is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Telling its work to checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was running on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Drained of %n job(s) or pod(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>may checkpoint until %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not drained in %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the owners of that work to end it, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no scheduler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 it is under somebody else&apos;s cordon, which stays: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cordoned in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes work from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power is cut without a shutdown, and whatever runs on the machine ends; draining it first is gentler. The rest of its NVLink domain loses its GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hold in your name keeps new work off it, here and in its scheduler. Nothing that runs is stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hold is lifted. Its scheduler may use it again if nothing else holds it; somebody else&apos;s cordon there stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cordoned, and its jobs are told to checkpoint. After the grace period they are requeued or evicted, with all the other nodes that they use. It stays cordoned until you lift that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is drained, validated and tested under full load, and no other work can land on it meanwhile. It then returns to service, or goes to repair. The plan &quot;failed&quot; runs only what it did not pass last time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This changes our records, and with them its cordon in its scheduler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Find a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-run failed…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel batch…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre-flight report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge a log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once SSH is set up, a server is validated and burnt in as soon as it is enrolled. To test one that is in service or in repair, choose Burn in from its actions. A test tool&apos;s log can be dropped on this window at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node has been burnt in yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 running, %2 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Cancel the burn-in of %n node(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Their jobs and reservations are removed. They stay cordoned, in &quot;validating&quot;, until they pass a new burn-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel the tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge a log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes of this batch…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inventory names no cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 nodes are ready. The report is in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre-flight %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 at the lowest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 nodes from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From its run before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU temperature (°C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU clock (MHz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU power (W)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rack power (W)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No enrolled PDU or power shelf of its rack was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save output…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its output is fetched when it ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHA-256 %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs (*.log)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[%L1 bytes are not shown here. All of it was judged.]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recognise the tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No figures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file is judged alone, so a slow but correct run passes. Nothing is stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node here matches the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carried over from its run before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started %1, for about %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is compared with its peers when all have finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested through %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a tile to see what it found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the sweep found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across the batch. The dots are this node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in a shell on the node, such as: uname -r</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes that answer alike are shown here as one row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen row&apos;s nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review host keys…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a command: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs over SSH as %1, with no input, and goes into the journal. Nodes under a permit, with a customer or at a read-only site are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSH is not set up. Give ssh.user and a key, the agent or a password in site.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 have ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading host keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 succeeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n host key(s) trusted. Run the command again.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>These host keys are trusted now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the command again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Trust %n host key(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Whatever holds a trusted key gets our login and our commands. Compare each fingerprint with the one that &quot;ssh-keygen -l&quot; shows on the host&apos;s own console. A key changes when a host is reinstalled, and also when somebody is in between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been run on it yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · n = %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PRE-FLIGHT REPORT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready. Every node has passed its burn-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ready. %1 of %2 nodes cannot be handed over yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready with a warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests, by number of nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not proved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready, with a warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan and date (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre-flight report: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each node&apos;s latest burn-in is shown. A node is ready if it passed, is in service, and has no hold. A test whose output was cut off, empty or skipped is not proved, and is never counted as passed. A floor is set by the nodes of the same kind that were tested together: the plan&apos;s tolerance, and at least three deviations (from the median absolute deviation), under their median. The JSON form of this report has every sample, and the SHA-256 of each test&apos;s raw output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a server&apos;s own system is reached. With no user, none is contacted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as root</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path of a private key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or a password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer its keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As that user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under sudo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For devices with no host address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>user@host:port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file beside the store&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plan is a YAML file. Your own go into the folder &quot;plans&quot; of the store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As soon as a server is enrolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node with no partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes with a warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tries of a test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait out silence for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed in to %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One login to one node. Nothing on it is changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the validation sweep expects. Versions are the lowest accepted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLinks a GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCIe width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ethernet links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their rate (Gbit/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MTU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RDMA ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage (GB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RDMA firmware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive firmware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gets the cordons, drains and tests of the servers that it matches, under their names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>https://host:port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its authority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or its fingerprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What its REST version lacks is done with scontrol, over SSH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host:port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user&apos;s default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoint signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each test is a privileged Job on its node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are in the image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are on the node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scheduler yet. Without one, a cordon is only a hold here, and tests run over SSH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSH and burn-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedulers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge a test log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a command…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A firmware update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This store is a replica, and only its hub runs an engine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another with --store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the hub&apos;s engine does that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub&apos;s passwords and keys stay on the hub.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use fleetctl on the hub&apos;s own machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work on a replica of this hub (or FLEET_HUB).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a simulated hall and a hub, and open two consoles on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replica has been filled afresh from the hub.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued for the hub.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>POLICY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SLA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SERVERS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>INCIDENTS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CONTACT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tenants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tenant needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;fleetctl tenant list&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No server has the tenant &quot;%1&quot;. Check its spelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The site&apos;s rules cannot be used. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the breaker tripped at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the breaker is closed, with %2 of %3 disruptions in %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What automation may do to customers&apos; nodes, and how fast they are owed a repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the tenants that have a record or a device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a tenant. What is left out stays as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As its devices name it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a fault until the node is back, such as 4h; or default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whom to tell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one switch for all that rules do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the switch, the breakers, and whether anybody is watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start nothing that rules ask for. Faults are still found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let rules act again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its holder, as the journal will name them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A site&apos;s name; repeat it for more. With none, every site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the role tenant: which. The name, unless given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long it lasts; 90d unless given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Working from the replica. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
%1 available; %2 in repair, each with its finding.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watching the hall, and making one of its GPUs fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a display, &quot;fleet-console --demo&quot; shows all this in the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrol and burn in a rack of a simulated hall, and remedy a fault, in a throwaway store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a hub instead: a laptop goes offline, and a tenant asks Radar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FOUND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MATCHED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a node, rack, job, incident or action by anything that names it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name, serial, asset tag, address, MAC, a part&apos;s UUID or serial, or an id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This store has no hub.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its address with --hub, or in FLEET_HUB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with the role %2, following: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions sent: %1. Events received: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open %1, and enter the code %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub has taken it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send what is queued to the hub, and fetch what is new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link to the hub, and what the hub manages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say whether it answers, who you are, and what is queued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in through a browser, and keep the token in this store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a token from the terminal or standard input instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the token that this store keeps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the replica afresh, with these sites or with all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every event, however long the journal is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List what has been opened in ticket systems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows of planned maintenance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List them, with their tenants&apos; answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who may do what</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a token, and print it this once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End a token at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where events are sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the webhooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send every event to an address, and print its signing secret this once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be on the hub&apos;s allow-list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove one, with its dead letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the deliveries that were given up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a dead letter again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMULATION: starting a hall and a hub on 127.0.0.1, with a NOC&apos;s replica and a laptop&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simulated hall has no two idle servers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fan rattles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It hangs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The laptop loses its network, cordons %1 and asks to power-cycle %2. It shows: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meanwhile the NOC power-cycles %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The laptop comes back.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
The tenant Aurora Labs asks GET /radar/v1/capacity:
%1
With a display, &quot;fleet-console --demo-hub&quot; opens both consoles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more on the shelf: see --shelved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is watching, so new faults are not found. Open a console, or start &quot;fleetctl run&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say to whom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either name a user, or give --nobody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its text, or --attach a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken off the shelf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The incident has moved on, so nothing was approved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The incident has no evidence &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;fleetctl incident evidence %1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BYTES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An incident&apos;s id, or its last six or more characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The break-fix queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List open incidents, worst first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that are snoozed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that have ended, newest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open, shelved and resolved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words of a title, rule, part, node, rack, tenant or owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what was found, what was done, and what comes next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say that you have seen it. The fault stays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it to a person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A login</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it from its assignee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to its timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text file to keep as evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it on the shelf for a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to 7d; 0s takes it off the shelf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let its remedy go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End it by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List its evidence, or print one piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the rule, the readings and the guards behind an action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SLA: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They share: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SEVERITY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUS LOST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STAGE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OWNER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>INCIDENT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, shelved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No incidents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule %1, version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runbook: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (with evidence)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub&apos;s URL (or FLEET_HUB), with its token in FLEET_TOKEN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RULE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MODE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REMEDY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FROM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can be used, and changes no built-in rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no signals to rehearse on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules would have found nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TIME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HELD BACK BECAUSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing would have been done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BEFORE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AFTER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change alters nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of servers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one such as 1000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule can read these, so they were passed over: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which signals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either a file, or --last for what this store has recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The health rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the rules in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a rule as YAML, with its runbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a file of rules, and list what it changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without one, the store&apos;s rules.yaml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set how far a rule goes, in rules.yaml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what the rules would have done about recorded signals, touching nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signals in JSON Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many servers the file&apos;s fleet has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of a file: what this store has recorded in so long, such as 24h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this store&apos;s rules and limits on the file, not the defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rules.yaml to try: also show what it would alter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been recorded. See &quot;fleetctl telemetry test&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SOURCE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HEARD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>READINGS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FAILURE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>METRIC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AGE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name its nodes instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LINE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LOWEST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HIGHEST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WORST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DRAW</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BUDGET</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MEASURED BY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JOB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>USER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LAST SEEN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No job &quot;%1&quot; had been seen by then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;fleetctl job list&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CLOCK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TEMPERATURE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>POWER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HELD DOWN BY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A moment: 02:10, 2026-03-01 02:10, or 10m for ten minutes ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as gpu-temperature; a wrong one lists them all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signals from the fleet, and their history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read every server&apos;s metrics once, and say what is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show when each source was last heard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a device&apos;s newest readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a metric over time, for a GPU, nodes, a rack, a cluster or the fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One GPU of the node, by its index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rack&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cluster&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far back; 15m unless given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank the devices by a metric, worst first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show each rack&apos;s draw against its budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The schedulers&apos; jobs, as they were recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List them, newest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare a job&apos;s GPUs, and name the one that holds it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub&apos;s engine is off, or its store or settings cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the hub&apos;s log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;sites&quot; is not a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a list of names, or leave it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is more than the hub sends at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose fewer nodes or a shorter time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub has no scheduler &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radar is for tenants&apos; tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the routes under /v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tenant&apos;s token opens only Radar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the routes under /radar/v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask somebody with that role, or have an admin change yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bears on every site, and the token has only: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask somebody whose token has every site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub cannot answer just now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token is missing, unknown, expired or revoked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in again, or ask the hub&apos;s admin for a token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See /v1/openapi.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route does not take that method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request is not HTTP that the hub can read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep its head under 16 KiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request&apos;s body is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send less at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too many requests or connections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait a second, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A request with this idempotency key is being handled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This idempotency key was used for another request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a new key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This was done before, and its secret is shown only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove what it made, and make another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not empty, or cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a new folder, or move that one aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be copied to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the disk and its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no store in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name it with --store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a finished backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a folder that &quot;fleet-hub backup&quot; made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty %1, and restore an older backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its address is no longer on the hub&apos;s allow-list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its signing secret cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It answered %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body needs a &quot;kind&quot; of action, and 1 to 10,000 &quot;nodes&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one node of this token&apos;s sites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a replica of another hub.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checkpoints.json is signed with another key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The journal is not the one that this hub signed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this folder as evidence, and restore a backup with &quot;fleet-hub restore&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop it, and start the hub again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub was restored or moved, and may not know all that has been done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub&apos;s store has been moved, so its engine is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its admin confirms it with &quot;fleetctl store confirm&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serving %1 on port %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No token has that id or name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;fleet-hub token list&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup is in %1. Guard it as you do the store: it holds its keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored. Tokens that were revoked since the backup work again: revoke them before you start the hub.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub now has: %1. Copy what they need from their site.yaml into the hub&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The central API of Fleet Console. With no command, it serves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ADDRESS:PORT; 127.0.0.1:8470 unless given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PEM file. It is needed on any address but loopback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PEM file of its key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop when standard input is closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the engine, and serve consoles and tenants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its id, or a name for all of theirs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the store, even while it is served</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a store of a backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take over a standalone store&apos;s sites, with their history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That store&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That store has no site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the standalone store with --from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That store has actions that have not ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let them finish or cancel them there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub already has a site &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An engine is running on one of the two stores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the hub and the console, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That store is a replica of a hub.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub became its authority.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;last&quot; is too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give at most %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such metric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body needs a &quot;kind&quot; of fault or repair, and a &quot;description&quot; of up to 2,000 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cursor is not one that the hub gave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body is not a JSON object (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one from 1 to 1000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing with that id for this token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the id from a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program runs the engine of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close that hub, console or &quot;fleetctl run&quot; first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This store was made on another machine or at another path, so its engine is off. If the original is out of use, run &quot;fleetctl store confirm&quot; on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub&apos;s journal is not the one that this cursor is of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again from a snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An intent has no UUID, or is of a kind that this hub does not know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel it, or upgrade the hub.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sender is out of step with the hub&apos;s journal or its clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sync, and send again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body has no &quot;text&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This changes SSH, or where one of the hub&apos;s secrets is sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make that change in site.yaml on the hub&apos;s own machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The role %1 may not set that password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask an admin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has passed its tests, and is online.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has been retired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticket %1 is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticket %1 was closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &quot;url&quot; is not on the hub&apos;s allow-list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its admin adds it under webhooks.allow in hub.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tenant may have %1 webhooks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-bit ECC error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rising single-bit errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row remap failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU off the bus (Xid 79)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncontained memory error (Xid 95)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job&apos;s own fault (Xid 13)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCIe lanes lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thermal throttling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A straggling GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power brake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>InfiniBand link flap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimming optic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncorrectable DIMM error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failing drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU exporter stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU exporter freezes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node hangs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fan or pump failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power supply failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coolant leak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leak sensor stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A simulated hall of GPU servers on 127.0.0.1, with Redfish, SSH, Slurm and exporters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a server in service a fault this often, such as 45s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a cooling unit in the NVL72 rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hall has no device &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See inventory.csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no such part for &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device in service can have &quot;%1&quot; just now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is well again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such request, fault, cure or device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See docs/simulator.md.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 now has this fault: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub cannot be asked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network has been cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a fleet of its own, so it cannot be a hub&apos;s replica.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another with --store. To bring this one under the hub, see &quot;fleet-hub move-in&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a hub&apos;s address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write https://HOST:PORT. Plain http is for this machine only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its authority&apos;s file in FLEET_HUB_CA, or that fingerprint in FLEET_HUB_FINGERPRINT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token is forgotten here, and the hub could not be told.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have its admin revoke it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub offers you no site &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use any of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the hub&apos;s admin check oidc in hub.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This hub has no single sign-on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask its admin for a token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names another issuer, or has no usable %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider did not start a sign-in (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign-in did not succeed (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider&apos;s token is not for this hub, or has expired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of your groups has a role on this hub.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask its admin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the hub sent is not what it has signed, so none of it was kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have its admin run &quot;fleetctl journal verify&quot; there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer as a hub does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the address, and any proxy or sign-in page on the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not the hub that this store is a replica of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each hub a store of its own, with --store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub&apos;s address answered with the HTTP status %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the address, and that the hub is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub&apos;s events do not continue this store&apos;s journal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;fleetctl journal verify&quot; here and on the hub. &quot;fleetctl hub follow&quot; fills this store afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the engine and remove the folder %1. It holds only recent telemetry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its authority as ca_file in hub.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its ca_file, or its fingerprint, in site.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may have taken effect. Look there before asking again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already has a token with the role %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name has one role. Revoke that token, or choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its entry in hub.yaml, and the account&apos;s rights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not say which ticket it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no transition to a status that is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the account that right, or close it by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anybody on the network could raise alerts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set telemetry.alerts_token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another address or port under telemetry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be received on %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page at %1 is larger than %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers with the status %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prometheus is on plain HTTP, so its token was not sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused the query, with the status %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check token, user and tenant under telemetry.prometheus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not run the query (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check telemetry.prometheus.selector, and the server&apos;s limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer as Prometheus does (status %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check telemetry.prometheus.url. Mimir&apos;s ends in /prometheus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prometheus: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It answers, but has stopped scraping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its targets, and that telemetry.interval is no shorter than its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prometheus has no new sample of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it in PEM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no key for that certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give an RSA or EC key in PEM, without a passphrase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no address to listen on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write ADDRESS:PORT, such as 127.0.0.1:8470.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens would cross the network in the clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --tls-certificate and --tls-key, or listen on 127.0.0.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be listened on: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop what uses it, or choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list its nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checkpoints.json is missing, or is signed with another key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A signature in checkpoints.json is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end of the journal is missing: the hub has signed a later event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chain has been rebuilt: it is not the one that the hub signed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled by %1 before it was sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layout of rules.yaml does not let its mode be changed safely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the file itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds one list, called &quot;rules&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as in &quot;rules: [{name: fan, mode: off}]&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two rules are called &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join them, or rename one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan &quot;%1&quot; has no test &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under &quot;proof&quot;, list some of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reading was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ECC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCIe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>InfiniBand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inlet and coolant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen: it repeats an old sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale: last read %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Telemetry is off, so nothing is being measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a source under Settings, Telemetry, or run &quot;fleetctl settings set telemetry.metrics direct&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is collecting, so these are stored readings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been collected since %1, so these are stored readings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a console or &quot;fleetctl run&quot; running on this store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs slowed by heat or power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new at each reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln part(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>total of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean and range of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (lowest)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rack power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by its PDUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by its power shelves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by its servers&apos; BMCs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of its GPUs alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partly measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>power brake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>power cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>application clock setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runs at %1, %2% below its peers&apos; %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is being slowed, and its peers are not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is at most %1% busy, and its peers %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is idle while all its peers work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like its peers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not reported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no readings of its GPUs at that time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its GPUs are idle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few of its GPUs are working to compare them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU that was heard differs from its peers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU differs from its peers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throttle reason: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others that differ: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most are being slowed alike: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Readings are missing from %n node(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still to come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a time before %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write 02:10, 2026-03-01 02:10, or 30m for thirty minutes ago.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its password is being changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel log came incomplete (exit status %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel log cannot be read (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that ssh.user may run dmesg there, or set ssh.sudo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel logs are read over SSH, which is not set up. Give ssh.user and a key, or switch telemetry.kernel_log off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reboot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send to repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snooze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve the remedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause automation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume automation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report a fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan maintenance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start/length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer a maintenance window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a name of up to 100 characters, or &quot;none&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the value out, or write &quot;repair&quot; to ask for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may have been carried out since that copy was made. Look before you ask again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has paused automation (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes on when a lead resumes automation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The circuit breaker of %1 has tripped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules may hold %1 nodes of %2 out of service, and that has been reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This starts when another is back. Cordon it by hand if it cannot wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custody: the policy of %1 allows it (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approval: given by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custody: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget of %1: %2 of %3, with this node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circuit breaker of %1: %2 of %3 in %4, with this node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circuit breaker of %1: closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 still reports a leak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record the inspection once the sensor reads dry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hold of its incident has been lifted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coolant may have reached it. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The policy of %1 has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up SSH under Settings, or power-cycle it through its BMC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a node that is available or validating goes to repair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tenant needs a name, and its SLA cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the name that its devices have in the inventory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the policy %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocated in the place of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair it, then burn it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No spare of its model is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spare %1 takes its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has gone to repair %1 times in %2, and is proposed for retirement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captured %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automation has been resumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A repair was asked for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fault was reported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person reported this, and no reading confirms it yet. Look at the node&apos;s charts and logs before you act.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tenant approves or declines a window, and the provider cancels it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a device in our own custody is allocated or freed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is allocated to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free it first, by allocating it to &quot;none&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tenant has it, so there is nobody to ask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a later one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a server in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of one incident.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;fleetctl incident list&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a window of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write START/LENGTH, such as 2027-03-01 02:00/4h, of a minute to 14 days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cordoned in its scheduler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held after a leak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cordon, and ask a lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remedy once its work has ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drain and remedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cooling loop %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>site %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>power feed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>switch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Information</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cordoning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draining</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remedying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs a person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such incident.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The incident is already resolved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assigned to nobody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assigned to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has already acknowledged it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To take it over, assign it to yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acknowledged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A leak cannot be snoozed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A snooze needs an end, at most %1 away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a duration such as 4h.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its snooze was ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snoozed until %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The incident is not waiting for approval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approving for a customer&apos;s node, one in quarantine or a shared cause needs the role lead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask a lead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is approved, and goes on when the engine runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Approved for %n node(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The fault is still there. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would open again at once. Mend it, snooze it, or change its rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is running on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for it, or cancel it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) have not been inspected.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Record each inspection (clear-inspection).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would lift the cordon on %1 without a load test, which needs the role lead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask a lead, or approve the remedy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule %1, version %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading at %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its incident is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fault was already there when the node was first watched, or is older than its last reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule %1 does not act by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other nodes of %1 have failed with it, so the cause may not be in the node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in the custody of %1, whose policy is to ask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in quarantine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody else has cordoned it, and may be working on it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not been adopted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no scheduler, so work may still be running on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the %1 hold of %2 to end. Next: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Once approved: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset its GPUs, then run a load test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reboot it, then run a load test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power-cycle it, then run a load test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send it to repair, and put a spare in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair or replace %1, then burn the node in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a load test, and return it to service if it passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is held for a person to diagnose. Once approved: a load test, and its return to service if it passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays held until a reading shows that the fault has gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays held until its signals are back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It returns to service if it stays well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return it to service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule %1 asks for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; was reported after the last remedy (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has failed again, %1 after its last remedy (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no BMC address, so it cannot be power-cycled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cordon it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move its work off. After that: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move its work off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is dry, and every node that it could reach has been inspected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Stop the leak. %n node(s) stay held until each has been inspected.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No leak is reported now. %n node(s) stay held until each has been inspected.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Have somebody look at the place, then resolve this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remedy is now &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load test: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The load test proves nothing about the fault, because these did not run: %1. Put them in the rule&apos;s plan, or test the node by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>After %n attempt(s): %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not succeed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It failed its load test. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cancelled &quot;%2&quot;, so automation has stopped. Approve to go on, or resolve the incident.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in repair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person restarted it at %1, which covers the fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person has lifted its cordon, so automation has stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve to start again, or resolve the incident.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fault ended by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It passed its load test, and is back in service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After &quot;%1&quot; it passed its load test, and is back in service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule&apos;s remedy is &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule&apos;s remedy is &quot;%1&quot;, and the ladder has climbed to &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its incident no longer asks for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Next: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a GPU that has fallen off the bus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an uncorrected machine check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fatal PCIe error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This site&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody else&apos;s cordon has been lifted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody else has cordoned it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is held here, and %1 would give it work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>job %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other nodes of %1 have the same trouble.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, across %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) are struck. They share: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It is part of a wider cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has ended on every node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at %1 first: no node is remedied meanwhile. Once approved: each node&apos;s own remedy, within the budgets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends by itself if nothing more happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends when it has ended on every node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer reported: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 That was at %2, so the remedy of %3 has covered it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its rule now acts, in an incident of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ended by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing: its rule only observes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends by itself once it has been well for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing: it is for a person to deal with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has acknowledged it in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device has been retired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own protection reports: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its signals are coming in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Telemetry is switched off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Telemetry is being recorded again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untouched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under way: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not finished: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Powered off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, of unknown age.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, running for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no other node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It also holds %n other node(s): %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A customer whom the inventory does not name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the scheduler…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None, says the scheduler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses %2 of its %3 nodes, and %4 of its %5 GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses %2 of its %3 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the %1 already out, that leaves %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>breaker of %1: %2 of %3 disruptions in %4 before, %5 after.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>breaker of %1: tripped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the other %1 start within that time, it trips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3 in use before, %4 after.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for room: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drain first: jobs are told to checkpoint, and are then requeued.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cordon instead: no new work lands, and jobs end by themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gentler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contains it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incident %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>last seen %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>began %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has or had %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Had this part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2, by its BMC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Syncing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 to send</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This store keeps %n event(s) that the hub no longer has.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No window is planned. Plan one from the actions of a tenant&apos;s node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ticket has been opened. Ticket systems are set up in the hub&apos;s hub.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Webhooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no webhook. Its address must be under webhooks.allow in the hub&apos;s hub.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No delivery has been given up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub cannot be reached, so this is queued, and these counts are a preview.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store does not hold this evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the store with &quot;fleetctl journal verify&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attached %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a text of at most %2 KiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach the part of the log that matters, as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node gave metrics. %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the settings under telemetry, and that the exporters run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prometheus answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prometheus answers. Its clock is %1 off ours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No server is in service yet, so no node was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3 nodes gave metrics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node gives these, so rules on them are blind: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics are off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set telemetry.metrics to direct or prometheus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It agrees with the hub&apos;s signature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What came before its snapshot is not checked here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incident: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cordons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenants hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU-hours lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaker trips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rehearsal was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line is a JSON object with &quot;time&quot;, &quot;node&quot;, and either &quot;kernel&quot; or &quot;metric&quot; and &quot;value&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is longer than %1 KiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names no node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its time is not like 2026-03-01T10:00:00Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than %1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its value is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has neither a kernel line nor a metric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fleet cannot have %1 servers: the signals are of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a size from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = %2, from the %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rose by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stood at %2 when first read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is reported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU&apos;s clocks are held down by: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, above the limit of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, below the limit of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, and should be %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exporter lists %1 GPUs of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gives no readings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU exporter answers, but its readings have not moved since %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no answer since %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The leak sensor has given no reading since %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No source of its signals is switched on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pattern is longer than %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split it over several conditions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a regular expression: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a backslash before a bracket that is meant as itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition names %1 signals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each exactly one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; means nothing for this signal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds the last code, and is no measure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write &quot;xid: [48]&quot;, which reads both it and the kernel log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add above, below or below_best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every reading is either above %1 or below %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make below the lower limit and above the upper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no reasons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List some of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 conditions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List from 1 to %1 under &quot;when&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its title or its runbook is too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep them to %1 and %2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is about %1, for which no node is disturbed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write &quot;remedy: none&quot;, or &quot;about: hardware&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A machine that may be wet is never reset or powered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write &quot;remedy: drain&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a proof and no plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the plan that has those tests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition lists more than %1 codes or names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use ranges or wildcards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a list such as [48, 144-150], or other, or any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;times&quot; and &quot;within&quot; go together, and times is at least 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write both, as in &quot;times: 3, within: 1h&quot;, or neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a rule&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a &quot;name&quot; of up to 40 letters, digits and hyphens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot; to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;? A new rule needs &quot;when&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than %1 rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join some, or remove them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SXid %1 was reported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel logged %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel logged: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That makes %1 within %2, and the limit is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a usable url.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write http://HOST:PORT/PATH or the same with https, without a user or a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the ADDRESS:PORT to listen on, such as 0.0.0.0:5514.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scrape the exporters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Query Prometheus or Mimir</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a token&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use up to 100 letters, digits, spaces and . _ @ + -</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the role tenant has a tenant, and only the others have sites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the one that does not apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write https://HOST/PATH without a user or a password. Plain http is for this machine only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write env:NAME or file:PATH, and keep the secret itself out of hub.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under tickets, &quot;%1&quot; is no name, or is used twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each its own, of lower-case letters, digits and hyphens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Jira project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its key, such as OPS, as &quot;project&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A limit is below 1, or second_person.bulk is below 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise it, or leave it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>oidc has no client_id, or no groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the client&apos;s id, and a role for at least one group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asked for it, and somebody else has signed in since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may act only at: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask somebody whose token has that site, or every site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub was restored from a backup older than this action, which then stood as &quot;%1&quot;. It is not carried out again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at how things are now, and ask again if need be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was asked for before the hub was restored or moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The console&apos;s clock has jumped, so the age of this action is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It had not reached the hub by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reached the hub %1 after it was asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 got there first, with &quot;%2&quot; at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is one of %1 devices that %2 would disrupt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU memory temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slowdown temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU power limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SM clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU utilisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU memory used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throttle reasons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last Xid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single-bit ECC errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-bit ECC errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remapped rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row remap pending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest PCIe width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCIe generation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCIe replays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCIe traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink recoveries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boot time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrected DIMM errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncorrected DIMM errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RDMA port down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RDMA link drops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RDMA link recoveries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>InfiniBand symbol errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>InfiniBand integrity errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RDMA receive errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RDMA discards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RDMA traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RoCE transport errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ethernet carrier losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Received optical power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optical margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optic temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive failing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive media errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive wear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power capacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inlet temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coolant supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coolant return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coolant flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fan or pump fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power supply fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor in a critical state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leak sensor silent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collector down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page holds no series of a GPU. Check that it is dcgm-exporter&apos;s, that the exporter reaches DCGM&apos;s host engine, and that the driver is loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page holds none of node_exporter&apos;s series. Check its url.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU exporter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node exporter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alertmanager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>serial %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end of %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs repair: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not acknowledged. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n critical incident(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not watched for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Telemetry is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automation paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automation on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaker tripped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaker closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automation was paused by %1 at %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leak at %1, since %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leak at %1, reported at %2. A sensor that reads dry again is no inspection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call the facility: remediation.emergency_contact names nobody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rack&apos;s own protection has reported nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rack&apos;s own protection reports: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below it or on its loop: %1 (%2 of %3 held until inspected).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a permit to touch %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The console shuts no valve and cuts no power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leak hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside cordon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is watching its signals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unacknowledged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for a person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escalated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (in the custody of %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automation cordons %1. Work that is running there goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automation cordons and drains %1, which moves or ends the work on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automation cordons and drains %1, which moves or ends the work on it, and sends it to repair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automation cordons and drains %1, which moves or ends the work on it. Then comes this remedy: %2. A load test that passes returns it to service; one that fails leads to the next remedy, up to a power cycle and repair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s) lost</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s) unseen</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Already so when first read, at %1. It may be long past.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 times, first at %2, last at %3 (%4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and still so</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since %1, and still so</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once, at %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolved at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automation has nothing to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (at %2, in %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acknowledged by %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not acknowledged, and escalated at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not acknowledged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assigned to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shelved by %1 until %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spare %1 (%2) takes its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No spare has been allocated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has been in repair too often, and is proposed for retirement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes are treated one by one again, as if they had no cause in common.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automation had given up, and tries again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budgets, the breaker and permits still apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The incident ends. Nodes that the leak may have reached stay held until each one&apos;s inspection is recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shared cause ends, for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automation stops and lifts its own cordon from %1, with no load test. Other holds stay, and a node in repair stays there. A fault that comes back opens a new incident.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The incident ends. A fault that comes back opens a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked by %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by the guard &quot;%2&quot;: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return to service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reboot and wait for the boot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>may run to its end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; ended with the status %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent; waiting for the machine to boot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is up again, with a new boot id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1 it has not rebooted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1 it has not come back. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the machine&apos;s console, or power-cycle it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not known whether the GPUs were reset. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not sent again. Reboot the node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No reply was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPUs were reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent. Look at the node, and ask again if it is still right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its work cannot be checked. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its scheduler no longer has it cordoned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work has arrived since this was asked: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every GPU of the node is reset through its own system. Work that is using one ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its system is told to reboot, and whatever runs on it ends. It is done once it is up again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes no new work until it has been repaired and burnt in. A spare of its model, if there is one, joins its cluster. Work that is running is not moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is set aside for the tenant, who sees it in Radar as upcoming. It stays in our custody. &quot;none&quot; frees it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its cluster decides its scheduler and its budget here. Nothing is changed in any scheduler. &quot;none&quot; takes it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An incident is opened, with your reason as its finding. Nothing is done to the node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the window as 2027-03-01 02:00/4h. Its tenant sees it, with your reason, in Radar. Once they approve, work on the node in that window needs no second person.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 instead…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open its incident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume the cancelled ones…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry the failed ones…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked by %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They come from node_exporter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They come from BMCs that have such a sensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They come from BMCs: switch on &quot;telemetry.bmcs&quot; in the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set &quot;telemetry.metrics&quot; to &quot;direct&quot; or &quot;prometheus&quot; in the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They come from dcgm-exporter, if its list of counters has them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No readings in this range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No reading for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some were not heard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+← →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it now. It is shown only this once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it empty for single sign-on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open %1 in a browser, and enter the code %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in to the hub</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use your company&apos;s sign-on, or a token from the hub&apos;s admin. It is kept, sealed, in this console&apos;s store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep their whole history, for an audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sites on this console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These can be read and worked on without a network. With all of them chosen, new sites come too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the journal will name its holder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tenant, as its devices name it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every site; or name some, with commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tenant&apos;s token opens Radar for its own nodes, and nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a webhook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is sent every tenant&apos;s events and the provider&apos;s own, in order, signed with a secret that the hub makes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel the window…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its tenant is told, and its approval ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New token…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stops working at once, and what its holder has queued is refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a webhook…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing more is sent to it, and its dead letters go with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It arrives after later events, with the id that it had.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a console on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This console works alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a hub, many consoles share one fleet and keep working when the network is gone. The hub runs the engine, decides who may do what, and tells tenants and ticket systems of faults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join a hub</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this store a hub</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the console, and run this. The history stays whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;fleet-console --demo-hub&quot; opens two consoles on a simulated hall, each with a switch that cuts its network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sync now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sites…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>last heard %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs the role %1, and you have %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too late: it will not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expires in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing waits to be sent. What you ask for while offline is kept here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This list is on the hub. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs the role %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hub</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause all automation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules go on finding faults and opening incidents, but nothing that they ask for starts, at any site, until a lead resumes. What people ask for is not affected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signals were last judged: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3 disruptions in %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What open incidents wait for is checked again, and goes on within its budgets and the breaker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule %1, version %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more, which &quot;fleetctl incident show&quot; lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To be inspected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They share: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below it, or on its loop:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign the incident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a login, or nothing to leave it with nobody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it can wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snooze the incident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It waits on the shelf, for seven days at most. A different or worse fault brings it back sooner. Automation goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was found or done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolve the incident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve the remedy for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snooze…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolve…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is on the shelf. Snooze a known fault to put it here for a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No incident has been resolved yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No incident is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No incident is open, but nobody is watching, so no fault would be found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fault can be found while telemetry is off. Choose where signals come from under Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shelved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenants…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The filter leaves out all %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shelved (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record inspection…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remediation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drain all of %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (incident %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device names a tenant. Type a name to add one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a fault until the node is back. The site&apos;s is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A faulty node in a tenant&apos;s custody is always cordoned and reported. The policy says whether automation may also drain, reset and reboot it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>°C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MHz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DBE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held down by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU has been read. Set up telemetry under Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Telemetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the incident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its owner lifts it in the scheduler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing else needs attention.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open incidents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+1…0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 shelved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None is known: nobody is watching.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by rules and BMC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules and the guards run over recorded signals, and nothing is touched. A cordon takes effect there, and no drain or remedy ever ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Because</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearse to see what the rules would have done, and what your edit would alter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearsing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, held back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No signals were recorded in that time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%L1 reports from %2 to %3, with no gap longer than %4. The edit alters %n thing(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Filter by name, title or Xid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This site&apos;s changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a built-in rule to change just the keys that you give. A new name, with &quot;when&quot;, adds a rule. It is checked as you type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved yet. Rehearse it first, to see what it would alter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules are in force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rules.yaml has been changed since you began to edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy your edit, revert, and make it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fault that returns soon after a remedy starts one rung higher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soon is within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tries of a remedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset GPUs with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reboot with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the top of the ladder a spare of the same model takes the node&apos;s place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster of spares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty for none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repairs to retire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared causes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults across a rack, switch, feed or loop become one incident, and wait for a lead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes, at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And this share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes out at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When rules hold this many at a site, its circuit breaker trips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>But at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each tenant&apos;s own policy and SLA are under Incidents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escalate after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual SLA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a leak, call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A team and its number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 30s or 2h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With {host} or {name}; empty for none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From dcgm-exporter and node_exporter, directly or through Prometheus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prometheus or Mimir</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used when it is the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mimir tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only series with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ADDRESS:PORT; empty for off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs, sensors and alerts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel logs have the Xids that metrics miss. BMCs have fans, supplies and leaks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not read over SSH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read over SSH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Syslog on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not watched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensors, logs and events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read BMCs every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alertmanager on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept in the store, for charts and rehearsals. The oldest goes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more leak(s), at %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Held after a leak, and not yet inspected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are not signed in to the hub.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is sent or fetched until you are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub has not answered yet. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offline. This is the fleet as it was at %1. What you ask for is queued until the hub answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults are still found, and nothing is done about them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name, serial, asset tag, address, MAC, GPU UUID, job, incident, rack or command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts and jobs could not be searched. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching parts and jobs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names %1 things. Choose one with the arrows, then Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched: %1. Enter opens it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows choose, Enter opens, Esc closes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demo faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults on a timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a node that the simulator picks:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demo: stop the timer of faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demo: start the timer of faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo makes faults by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo makes no more faults by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n open incident(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Show each node…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All racks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near its limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At its limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hatched: no reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device in a rack gave this reading at that time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No job had been seen by then. Jobs are recorded while telemetry is on and a scheduler is set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (ended)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 of %2, at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rack has a device in service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to 02:10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub reports no restore, so its journal may have been altered. Tell its admin, and then choose your sites again to clear this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this audit pack, and nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this language for once: en, de, nb or ja.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open as a wall display.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pack is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open one with &quot;fleetctl audit open&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New entries: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bundle&apos;s key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New observations handed in: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THE PAST: as it stood at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the key that must have signed the pack or certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a site against its records, with no network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one site&apos;s signed journal to a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify a pack, and keep it in this store for a walk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify a pack, bundle or certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last audit&apos;s chain head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fingerprint of the key that must have signed a bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record labels: a rack&apos;s, and then those of the devices in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the scanner read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scanner&apos;s list, a label a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found at U</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blind count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw a mistaken entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry&apos;s id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what is found, missing, misplaced and unexpected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge other laptops&apos; bundles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the pack, the walk and its report as a signed zip archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand a bundle, or the walk that is kept here, in to this store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List what has been handed in, beside the records as they are now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the fleet as it stood at a past moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rack, or a name or serial that a device has ever had</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List all that was asked of a device, or account for one action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name, serial or id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw changes of tenant and part swaps, with their evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seed: any word or number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the manual page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the completions for bash and zsh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who holds what. To hand over, reclaim, erase or retire, use &quot;action submit&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List what is on its way to a tenant or back, and what it waits for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick free servers, and set them aside for a tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take only whole NVLink domains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any; or such as *H100*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow it to its end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a device&apos;s chain of custody, and its evidence for a handover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its latest handover certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its sanitisation record instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write the signed file, which &quot;audit verify&quot; checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it to this .pdf, .xlsx, .csv or .json file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store does not have just one site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one with --site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of one rack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name its site with --site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You hold no permit for &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UUID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its BMC has not been read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record it all the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That action has no photo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --rack, --node or --part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A technician&apos;s work. Ask for a permit with &quot;action submit prepare&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List your jobs in walking order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone&apos;s jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a node&apos;s label against your permit, before you touch it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typed, not scanned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End your permit. The node is then powered on and re-tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List a node&apos;s slots, or show the history of one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record that a part was replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old serial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New serial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its slot, if the old serial does not tell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note or a photo to a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is of work done without a permit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the photo of a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note&apos;s action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power a node on and test it after work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check delivered chassis against the plan of their rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a PDF of QR labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to the stock: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spares, removed parts and their histories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the stock, and every part that has been handled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add spares to the stock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table with the columns serial, kind, model and shelf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the BMC names it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record where a part has gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as the vendor&apos;s case number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show where a part has been, and its faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the vendor&apos;s RMA bundle, a zip archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Availability, repair times, reliability and delivery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the period; 30d, or for a shift its own, unless given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end of the period; now, unless given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report on this JSON trace of faults, not on the store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Servers in the fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what each figure means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such conflict, or no such side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;fleetctl shift conflicts --json&quot;, and choose first or second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checklists have no such item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;fleetctl shift checklist&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shift lead&apos;s lists, and the handover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the repairs by the time left to their SLA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List what each person has in hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List what waits for a second person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List permits and holds, with their ages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List nodes, slots and parts that failed again after a repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List observations that a lead must choose between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conflict&apos;s id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the daily, weekly and monthly checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign off one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the maintenance windows that have not ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all that is open, and the last shift&apos;s notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their names, with commas between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 1h; 0s ends a pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List what a tripped breaker holds, each checked again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop all that is not released, and reset it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An action&apos;s id; repeat it for more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+] leaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a shell on a node, or its serial console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through its BMC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive could not be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole zip archive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it again from where it was made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds more than 1 GiB or 20,000 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replica began with a snapshot, and lacks the events before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have it fetch the whole history under Hub, or open an audit pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A terminal cannot be opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close some, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A terminal cannot pass a jump host that needs a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give ssh.key_file or ssh.agent in site.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 racks walked to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Differences only: %n row(s) of devices that were found are left out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Every device of the racks that were visited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Racks not walked to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices, neither verified nor missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every rack was walked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdrawn entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scanned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOT intact. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the file as evidence, and ask for a new pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rack has been begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan a rack&apos;s label, and then each device in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walk has no such entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one that was scanned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was entered is too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an audit bundle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make one with &quot;fleetctl audit bundle&quot;, or under Audit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its file %1 has been changed, added or removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its signature is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That bundle is of the site %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge only walks of one site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This store does not have the site %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand the bundle in where the pack was made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bundled by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MISSING: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes of tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sanitisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no permit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no scan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a device, to see all that was asked of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jobs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jobs not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent and read back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None stood in its way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal and rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown beforehand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drives taken out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it is now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part swaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event %1 has been changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event %1 is missing or out of order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends at event %1, and the signed checkpoint is event %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chain has been rebuilt: it does not lead to the signed checkpoint at event %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checkpoint of the last audit, event %1, is not in this chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is signed with the key %1, not with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The journal of %1 is too large for a pack, which holds 512 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit it from a backup of the store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not an audit pack, or its first line is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make one with &quot;fleetctl audit pack&quot;, or under Audit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key fingerprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The journal has no such rack or device at that moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a device whose BMC had been read by then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as 2027-03-01, or 2027-03-01 14:00, or with Z for UTC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misplaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet scanned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a photo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2, %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records have it in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records do not have it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The auditor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records, now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No audit has been handed in to this store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yyyy-MM-dd HH:mm:ss t</source>
        <extracomment>The format of every date and time; &quot;t&quot; is the zone. See QDateTime::toString().</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to hand over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a burn-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs &quot;Reclaim and erase&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In transit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it waits for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is on its way to a tenant, or back. Allocate servers to begin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coming back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence for a handover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain of custody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been recorded of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break in the chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First on record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A handover and an erase each make one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places read back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its system has no disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handover certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sanitisation record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOT valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not passed a burn-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not passed a burn-in since it was last erased, repaired or used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its disks have not been erased since they were used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its disks were erased, and read back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was enrolled as new, and no tenant has had it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a device in our own custody is handed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is allocated to nobody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocate it, or name the tenant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend that, and ask again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erased and tested, it is ours again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has passed its tests again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BIOS %1, BMC %2; no finding against its profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its links passed validation. Its VLANs were not checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its links have not been validated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has an open incident: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tenant&apos;s node is reclaimed, and our own is erased. Neither is done in quarantine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would erase the disks of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its disks were destroyed, by the word of whoever retired it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOT sanitised: its disks were used, and have not been erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tenant has had it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its disks were erased at %1, and read back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-validation after a reclaim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 servers were asked for, and %2 are free in whole NVLink domains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 servers were asked for, and %2 are free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for fewer, or for another model or site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reclaim and erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase disks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prepare for work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power and time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record a new board or BMC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause automation in a rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan of the wrong node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap a part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stock a spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note from the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work without a permit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sighting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checklist item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note for the next shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept the shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settle a conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has watched the fleet since %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has paused automation in its rack (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes on at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pause needs a rack, and an end at most a week away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held for repair work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held until erased and tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a placeholder, not a serial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan the part&apos;s own label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part needs its serial, and a swap its slot and two different parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place for a part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board&apos;s address, fingerprint or serial is not in its usual form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check them at the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has that address or serial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken over from %1 at the change of shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say what the job needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write &quot;off&quot; or &quot;on&quot; for its power, and then how long it will take, such as &quot;off 2h&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a permit to touch without preparing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That permit has ended, and another has been granted since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A technician opens a terminal only under their own permit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a permit first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands in; &quot;%1&quot; was typed, not scanned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands in; &quot;%1&quot; was scanned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; was scanned, which is not this node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 out, %3 in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New board: address %1, serial %2, certificate %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Photo: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-test after work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has been worked on, and no load test can reach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network adapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Riser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cable or optic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In stock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed, for the vendor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shipped to the vendor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returned, in stock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced by the vendor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scrapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fault follows the part: %1 has failed in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fault stays with the slot: these parts have failed in %1: %2. Suspect its riser, cable or board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw fault lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel log, captured before the remedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ECC and row-remap counts, captured before the remedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results of load tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Telemetry, half an hour either side of each fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MISSING: not captured, or not on this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fault or swap of the part %1 has been recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record the swap that took it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots and swaps tried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not been taken out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fault was recorded against it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return for repair: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is shared by several devices or racks, so it names none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device has the serial or asset tag &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new part is the wrong model: %1, where the slot had %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new part has failed before: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new part is on record as: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records have %1 in %2, and that is not the part that was scanned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The old part is not the faulty one, which is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new part is fitted in %1, %2. Recording this takes it out of there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new part is not in the stock, so its model cannot be checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shelf or slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No part has been recorded. Add spares by scanning them, or from a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part&apos;s history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slot&apos;s history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requested, NOT granted: automation does not know you are here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Being prepared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs a permit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permit of %1 is overdue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permit of %1; work may still be running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has hands in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to touch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Technician</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its work to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spare part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work under way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spare to bring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assignee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing needs hands. Repairs, and nodes with a permit, are listed here in walking order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the label of the rack %1, not of a node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No permit: do not touch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 You hold no permit, so automation does not know you are here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong node: do not touch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Your permit is for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands in: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power: %1. This is not an electrical lock-out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scanned out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filed under the permit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken out of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no column &quot;serial&quot;, or more than 20,000 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it the header serial, kind, model, shelf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is fitted in a node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a part that has been stocked or taken out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deliveries waiting for a ticket system: %1. The oldest is %2 old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unavailable time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No server was in service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of delivered node time that was down or unknown, in each part of the period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HH:mm</source>
        <extracomment>The formats of a chart&apos;s hours and days. See QDateTime::toString().</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MM-dd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time that servers were known to be up, as a share of their time in service. A server is down from the opening of a critical hardware incident, or one that holds it, until that is resolved; overlapping faults count once. Time in which it could not be seen is unknown, and is not counted as available.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Availability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The availability that is promised: reports.sla_percent in the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SLO</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The availability that is aimed for: reports.slo_percent in the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error budget left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SLO allows some node time to be down or unknown. This is the share of that which has not been spent; below zero it is overspent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good-put</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of delivered node time that could do useful work: not down, unknown or degraded, less the work since a checkpoint (reports.lost_work) for each outage. It is estimated from the hardware&apos;s side, and knows nothing of a job&apos;s own efficiency.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down, node-days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The union of each server&apos;s outages, summed over the servers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown, node-days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time in service in which a server&apos;s signals were missing, or nothing was watching, and it was not known to be down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node-days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past its SLA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of new servers that passed their first burn-in. A burn-in that was broken off, or proved nothing, is not counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a server&apos;s scan at the dock, or else the request to enrol it, until it first passed a burn-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The servers behind these figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First burn-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No server arrived in the period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New servers whose enrolment has begun, and which arrived in the period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those of them that have passed a burn-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dock to available, median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>90th percentile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burn-in yield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burn-in yield by model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MTBF, days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median repair, h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean repair, h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was no outage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outages by the part that their worst symptom names. MTBF is the uptime of all servers, divided by these faults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretches in which a server was down. Faults that overlap on one server make one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed more than once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Servers with more than one fault in the period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most on one server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most faults that one server had in the period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most down at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most servers that were down at one moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most begun at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most faults that began at one instant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed most often</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most down, at day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults in 1,000 node-days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults over the node time of each group, with the population behind it. A server counts under the BIOS that it has now. Its batch is its custom field &quot;batch&quot;, or else the month in which it was brought in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outages that began in the period. A fault counts once, however often it repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MTTR, hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean time from a fault until its server is back, waiting included, over the faults that have ended. A few long ones raise it, so read it beside the median.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median, hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half of the faults that have ended took no longer than this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>90th percentile, hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine in ten of the faults that have ended took no longer than this, by nearest rank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest, hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest of the faults that have ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to detect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean time from a fault&apos;s first signal until its incident opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to acknowledge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean time from an incident&apos;s opening until a person acknowledged it, over those that were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within SLA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of these faults that have not passed their tenant&apos;s time to repair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean of each phase; together they are the MTTR. Drain is moving work off. Repair is a reset, a reboot or a technician&apos;s permit. Re-test is a burn-in. Wait is the rest: approvals, parts and people.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time that servers were known to be up, divided by their faults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults over all node time in the period, up or not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs by tenant, now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown or unwell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPUs of servers in each tenant&apos;s custody. Healthy means in service, with no hold, and known to be well; a server that cannot be seen is not healthy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outages behind these figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Began</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dock to available</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report on a trace of faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node as a whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a JSON array of events with node_id, event_time in days, event_type and fault_type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trace is not a JSON array: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event %1 of the trace lacks its node, time or type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trace names %1 nodes, and the fleet is given as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the nodes that never failed too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weekly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every server in service can be seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No permit is overdue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No incident is past its SLA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk the hall: leaks, alarms, doors, and blocked air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hold is older than a week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every server in service matches its profile and firmware baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the spares against the stock list, and ship removed parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the level and filters of each cooling unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No BMC password that we set is older than a year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is stuck on its way back from a tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a backup on a spare machine, and verify its journal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the building&apos;s leak detection by its maker&apos;s procedure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amiss: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked automatically: all is well</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checklists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last signed off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checklists are empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused automation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automation is running everywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falls due this shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing falls due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SLA limit: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maintenance window: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last shift left no note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snoozed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is snoozed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift handover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead on duty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permits past their planned end: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They stay in force until a person ends them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has paused automation in the rack %2 until %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ended your permit on %2. Do not touch it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SLA left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spare node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No repair is waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest SLA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expires in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing waits for approval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held by the breaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If released now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The breaker holds nothing back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permits and holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last scan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node is held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat offenders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has failed again within %1 of a repair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maintenance windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No window is planned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One part in two slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two parts in one slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work without a permit on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such work was done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No observation conflicts with another, or with the records.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign the certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take out of use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase the disks and read them back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold until it is re-tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set power as the job needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grant the permit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare serials with those scanned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the new address and certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was erased: the system at its address has another serial (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct its host address, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was erased: the system is running from %1, or has it open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boot the node from a maintenance image (set next boot, then power cycle), and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2) could not be shown to be erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the drive, have it destroyed, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The erase did not finish. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disks erased and read back: %1. Drives that its BMC lists: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the drives that its system does not see. If a RAID controller joins them, retry with the value &quot;raid&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handed over to %1, with a signed certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken back from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About to erase its disks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasing its disks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erased, with a new BMC password. It is ours again once it passes its burn-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The locator could not be set. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds the permit, planned until %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 was scanned, and the BMC reads %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the slot and the label, record the swap as it really is, and re-test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 was scanned, and the BMC gives no serial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No part was swapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaves service for good. Its history is kept, with a record of whether its disks were erased. Choose &quot;destroyed&quot; if they were physically destroyed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its BMC is read once more, and it passes to the tenant with a signed certificate. One that lacks a passed burn-in or clean disks is refused. Leave the tenant empty for the one that it is allocated to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its work is moved off, EVERY DISK IS ERASED and read back, and its BMC gets a new password. It is ours again only after a burn-in. Choose &quot;raid&quot; if a controller joins its drives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its work is moved off, and EVERY DISK IS ERASED and read back. It stays out of service until it passes a burn-in. Choose &quot;raid&quot; if a controller joins its drives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is drained, its power is set as the job needs (&quot;off 2h&quot; or &quot;on 30m&quot;) and read back, and its locator is lit. Only then is the permit yours. This is not an electrical lock-out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packs and bundles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as at %2 · intact, %3 events · signed for %4 · key %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a site with me…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a site&apos;s pack as a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the signed bundle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand in this walk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand in a bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack is intact. Compare its key with the fingerprint that you were given separately.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds the site&apos;s whole journal, signed, and no secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anybody can sign a rebuilt chain with a key of their own, so give the fingerprint that you received separately.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merged %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rack or device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a date, to see the fleet as the journal had it then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The past</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A device&apos;s name or serial, and Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws changes of tenant and part swaps, with the evidence for each. The same seed gives the same sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a rack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a pack to walk a site, or take one from this store. A pack needs no network and no login.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan a rack&apos;s label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In rack %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin a rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a rack whose label cannot be scanned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record what is there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is kept beside what the records say, and changes nothing in them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty if the label cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw the entry for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry stays, and a further one says that it was a mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the signed file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node goes out only with a passed burn-in and clean disks, and comes back only erased and tested again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free, healthy servers are picked for you, those that are ready to hand over first. You see them before anything is set aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole NVLink domains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who holds what</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes into the node&apos;s timeline, and cannot be changed afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automation did not know that you were there. Say what you did; the shift lead is shown it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device keeps its name, tenant and history. A technician&apos;s entry waits for a lead. No password is sent until the new certificate is approved, and no power action until the serial has been read back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty if only the BMC was replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare it with the BMC&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new board has been submitted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read its certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan out of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the machine and take your hands out first: it will be powered on and tested under load. It returns to service only if it passes, and others&apos; holds stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node&apos;s label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan it, or type its serial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMA bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan each chassis as it is unpacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print labels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Receive a rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrol those found (%1)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan a part to find it, or to add it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a spare…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print its label…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMA bundle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can then be suggested for a repair, and its model is checked when it is fitted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file needs a column of serials. These are for rows that give no kind, model or shelf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its history stays with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan the part that came out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan the part that goes in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record the swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In it now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The old part is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOT SAVED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan again, or press any key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, planned until %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last confirmed at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the rack, scan the node before you touch it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a permit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-test…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type its serial…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label cannot be scanned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the serial from the machine itself. It is recorded as typed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap a part…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the incident and its runbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the node and its history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note or a photo…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the serial console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record work without a permit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None in stock: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reported as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by the last reading or action. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more rows are left out here. XLSX and JSON have them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 does not say which format is wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End it with .pdf, .xlsx, .csv or .json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read as a picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it as JPEG or PNG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a trace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trace of faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JSON array of fault_start and fault_end events. Servers that never failed are not in it, and count too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terminals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translated by a model, and not reviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+PgDn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asked at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The approval is for this action on this node. It lapses at %1, or if the node changes hands or gets other work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn it down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It tripped at %1, after %2 disruptions in %3; it allows %4, and rules may hold %5% of the servers out. Choose the actions to release. The others are dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults there are still found and announced, and nothing is done about them. A length of 0s ends a pause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the hold of %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody must have looked at the node, and seen that it is closed and that nobody is working on it. Its holder is told at their next sync. It stays out of service until it is re-tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this one hold is lifted, in your name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who looked at it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 looked at the node. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both accounts stay in the journal. Your choice decides where a part is; a device&apos;s place is changed only by an import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which is right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How you know</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open incidents of anybody who is not on this shift become yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays in the handover through the next shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause a rack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave a note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept the shift…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each hold is ended by itself, with a name and a reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End this one…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The later sync never wins by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan a window…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the nodes, and choose &quot;Plan maintenance&quot; under Actions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign off…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fault counts once, however often it repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rates by model, firmware and batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the time left to each repair&apos;s SLA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No terminal is open. Open one from a node&apos;s Actions, or from a job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (serial)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session has ended, with the status %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedulable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F11 leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved here. It is queued until the hub answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no REST version from v0.0.38 to v0.0.47.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that its url is that of slurmrestd, of Slurm 22.05 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOT granted yet. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not serve %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry: its REST version will be asked for again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What answers for %1 is not slurmrestd (HTTP %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot reach its database, or refused the token (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check slurmdbd and the token, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused to %2 (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its settings in site.yaml, and slurmctld&apos;s log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The controller of %1 does not answer (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that slurmctld and slurmrestd are running, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not permit %2 to do it (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes root, the SlurmUser, or a user with AdminLevel=Administrator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of a simulated month.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <comment>watts</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <comment>in a rack</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <comment>verb</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <comment>the target of an action</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample</source>
        <comment>an example of a value</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <comment>a person</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncorrectable GPU memory error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work on this GPU may have read wrong data, so tell the job&apos;s owner. A reset maps the bad row out. If the error returns, or the remap fails, run the field diagnostic and replace the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrected GPU memory errors are rising</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No data was lost. Memory that needs this much correcting often fails outright later, so run the level 3 diagnostics when the node is next idle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU memory row waits to be remapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bad row stays in use until the GPU is reset. If the flag outlives a reset and a reboot, replace the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU memory could not be remapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No reset mends this. Confirm it with the field diagnostic, and return the GPU to its vendor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU has fallen off the bus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reset cannot reach the GPU, so the node must restart. If it happens again, check the GPU&apos;s power cable, its seating and its riser, and look in the BMC&apos;s log for a power or thermal event at the same time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU needs a reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU does no useful work until it is reset. If the code returns, compare the driver and firmware with those of healthy nodes before replacing the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU driver asks for a reboot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reset is not enough. The Xid just before this one names the cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An NVLink has failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fault may be at either end. If several nodes of one NVLink domain report it, look at the switch trays and the cable cartridge before any GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU fault needs diagnosing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reset alone does not mend these. For Xid 54, check the auxiliary power cable. For 74, read the NVLink error counters at both ends. For 78, match the guest&apos;s driver to the host&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU keeps reporting hardware errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of these codes is harmless once, and each points at the hardware. If they go on after a reset, run the field diagnostic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU recovered from a hardware error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing need be done now. After Xid 94, restart the one job that it struck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU driver recovered from an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job, the driver or the GPU may be at fault. Restart the job if it stopped. Suspect the GPU only if different jobs meet the same code on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job faulted on its GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPUs are sound. Tell the job&apos;s owner, who can find the fault with compute-sanitizer. Suspect a GPU only if different jobs fault on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU reported an Xid that no rule lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look the code up in NVIDIA&apos;s catalogue, and add it to the rule that fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVSwitch fabric is down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every GPU of the node has lost its peers. If it returns after a reboot, replace the GPU baseboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An NVSwitch reported a fatal error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPUs and the switches must be reset together. A GPU that fell off the bus at the same moment is the likelier cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An NVSwitch is too hot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The switch slows its links until it cools. Check the airflow or the coolant flow of the GPU tray.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink errors are rising</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link corrects them, at a cost in bandwidth. Run the all-reduce test and compare the node with its peers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU&apos;s PCIe link has lost lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reboot trains the link again. If it stays narrow, reseat the GPU and its riser or cable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fatal PCIe error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device is unusable until the node restarts. If it returns, reseat the device and its riser or cable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCIe errors are rising</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link is marginal. Reseat the device and its riser or cable at the next maintenance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU is throttled by heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One slow GPU holds its whole job back. If its neighbours are hot too, check the inlet or the coolant; if it is alone, check its heat sink or cold plate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU is running hot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is at or near the heat at which it slows down. Check the fans, the blanking panels and the coolant flow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU is slowed by the power brake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chassis has told the GPU to draw less. On every GPU of a node, check its power supplies; on many nodes, the rack&apos;s feed. An ordinary power cap is no fault, and is not reported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inlet air is too hot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for missing blanking panels and open containment, and call the facilities team if the row is hot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An InfiniBand or RoCE link dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node returns by itself once the link has stayed up. If it keeps dropping, clean and reseat both ends of the cable, then replace the cable, then the modules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An InfiniBand link is corrupting data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean and reseat both ends of the cable, run traffic for ten minutes, and read the counters again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An RDMA link is losing packets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recoveries and receive errors point at the cable. Discards point at congestion, or at the switch&apos;s port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RoCE transport errors are rising</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets are being lost. Check flow control and ECN on the switch, and then the cable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An Ethernet link keeps dropping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reseat the cable and its modules, and read the switch port&apos;s log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A network adapter has stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The adapter&apos;s firmware no longer answers. If it returns after a reboot, update it, then replace the adapter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A network adapter reports a problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line names the cause. Check the module and the airflow over it, or the slot&apos;s power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An optical module is near its limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For low light, check the far transmitter and clean both ends first. For heat, check the airflow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the DIMM&apos;s slot in the BMC&apos;s event log, and replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrected DIMM errors are rising</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No data was lost. Replace the DIMM at the next maintenance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncorrected machine check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC&apos;s event log names the processor or the DIMM. Replace it if the error returns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A drive is failing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy off what is needed, and replace the drive. Wipe or destroy the old one, which may hold a tenant&apos;s data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A drive has errors, or is worn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read its SMART log, and have a spare ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A power supply has failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redundancy is lost. Check the cord and its outlet, then replace the supply; most can be changed while on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fan or pump has failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The others speed up to make good the loss. Replace it, and watch the temperatures until then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sensor is past its critical limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the node&apos;s sensors to see the reading beside its limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call the facilities team now. This console closes no valve and cuts no power. Power nothing on, below the leak or on its loop, until somebody has inspected it, even if the sensor reads dry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC logged a critical event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the entries around it in the BMC&apos;s log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical alert from Alertmanager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the alert&apos;s own runbook. To act on an alert automatically, give it a rule of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alert from Alertmanager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the alert&apos;s own runbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signals have stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silence is no proof of a fault, so nothing is restarted. Check the power state at the BMC, then the network, then the exporter&apos;s service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU exporter repeats old readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has probably lost its host engine. Restart nv-hostengine and then dcgm-exporter; jobs are not affected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A leak sensor has stopped reporting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A leak there would go unreported. Have somebody look at the place, and check the sensor&apos;s cable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A source of signals is down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults that only it would report go unnoticed meanwhile. Check the server, and its address in the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node&apos;s clock is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its signals are corrected for this, but its own logs and certificates are not. Check its time service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not in repair, or its repair has an incident.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign an incident with &quot;fleetctl incident assign&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign a repair that has no incident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new NVL72 rack is at the dock: receive it under Floor, and apply its plan under Site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2, which is not set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A security advisory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sites, their deployment plans and their circuit breakers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not the id of a campaign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;fleetctl firmware campaigns&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 2027-03-01 02:00/4h, or now/4h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names with commas between; * stands for any characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions against their baselines, and rolling updates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show how many of each model are behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row a server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a campaign&apos;s canary and waves, and who is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the campaigns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a campaign, node by node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No system in the settings manages it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give wildcards on their names or models as its &quot;match&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches, cables and VLANs, as they were last read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the switches, and how far each is from its plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what a switch lacks of its plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make those changes under a rollback timer, and read them back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if the changes are still those that &quot;network diff&quot; showed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a switch&apos;s planned routing as frr.conf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the cables that end in the wrong place; the status is 1 if there are any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List where each server belongs, and where its ports are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such system is set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand them over to this tenant at the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what applying the plan would do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show each rack&apos;s exit checks; the status is 1 until all have passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kea, switches, OpenStack, NetBox and secret stores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List them, and whether each answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sync systems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names or kinds; with none, all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find BMCs by their leases, and reserve their addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the BMCs that are awaited, found, or in no plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read Kea&apos;s leases and write its reservations now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep for BMCs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 10.0.8.0/24 or 10.0.8.10-10.0.8.90</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the inventory and NetBox in step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull and push now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the fields that were changed on the side that does not own them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VLANs, VRFs and feeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add switches to configure, DHCP, UFM, NetBox and firmware images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program %1 cannot be started: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it where the engine runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered %2 to %3 %4: %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its user and its secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IPMI has no standard way to do this: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was told to switch off, and may not have been switched on again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not reserved for %2: Kea has another reservation for one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load the hook libdhcp_lease_cmds.so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody else is changing its configuration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has more than %2 pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NetBox %1. Sites: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its node &quot;%1&quot; has another BMC than ours of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the node in Ironic, then retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed in. Services in its catalogue: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not say where its instances run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give our user the admin role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image is larger than this BMC takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get the image again from its maker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range of at most %2 addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; names %2 entries there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1Password Connect. Vaults: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passwords are copied only to a Connect server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its url, or no path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the policy of its role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change awaits its confirmation or its rollback.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the inventory&apos;s cables, or make this change by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partitions of %1 do not yet read back as wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its links passed validation. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Configure switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to its VLAN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update firmware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let each field&apos;s owner win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of the images in the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It goes on by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave %1 of the campaign that %2 started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updated and tested: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The canary was not updated. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Halted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rack at %1 fits &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give their names with commas between; * stands for any characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no image &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node there can be given this image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its nodes are no longer those of the dry run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such campaign is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image is not for its model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IPMI cannot be given an image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It already has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 behind %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notices to tenants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tenant&apos;s node is in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each gets a maintenance window through Radar. Its nodes are updated only if it approves, or a lead does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1: these are drained, updated and tested: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No server has been read yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No campaign has been started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firmware campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miscabled: %1 should lead to %2, and leads to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miscabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch</source>
        <comment>network</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No system in the settings manages a switch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is as planned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not been read yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No switch has been read yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cable was heard in a wrong place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VLANs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Belongs in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its ports are in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No server is cabled to a switch that we manage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left as found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Access VLAN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link enabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In VRF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Router id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BGP network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BGP peer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a switch&apos;s port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has the address by which we reach the switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is in the management VLAN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a trunk or in a bond, which may carry management</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a protected port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing %1 of %2 could cut our own management path: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No system in the settings manages %1 as a switch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one under Settings whose &quot;match&quot; fits its name or model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not apply &quot;%2&quot;: wanted %3, found %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change was not confirmed, so the switch undoes it within %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its configuration, neighbours or sessions read differently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No switch in the inventory fits %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot keep its own secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The segment &quot;%1&quot; has a tenant and another use, or neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the tenant of a customer&apos;s segment, and of no other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The segments &quot;%1&quot; and &quot;%2&quot; share a VLAN or a partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each tenant, and the quarantine, its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; is incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its models, and a file or a url. A driver needs a url and a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prometheus targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provisioning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Management</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP boot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual media</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ironic has it as ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ironic has it as not ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placement has its readiness trait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placement lacks its readiness trait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches read: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes brought up to date: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its BMC password was copied to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passwords copied: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Targets: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes to make: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its BGP session with %1 is down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inventory gives no model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inventory gives no BMC address, BMC MAC or serial to know it by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inventory has no cable from it to a switch that we manage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its BMC has not asked for an address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is running, and has not been adopted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not been enrolled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is ready to be handed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan that %1 applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out-of-band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrolment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plan that hands over must name its racks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing had to be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Racks: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has passed every stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen: %1. BMCs that we know: %2. New strangers: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has turned out to be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its BMC was found at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its system was found at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strangers are not listed, since it serves no one site. Give it a site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No more than %1 strangers are listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found at %1, and in no plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read its BMC, which settles that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: new %2, pulled %3, pushed %4, drifting %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NetBox did not take the change to its device %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brought into step with NetBox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields that have drifted: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of its fields has drifted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rack is in the inventory yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In no plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not seen yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not asked yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes: %1. Ready: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has the trait of %1 of %2 ready nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked for at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deployment plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches to configure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To hand over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where, or what it calls itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No BMC awaits an address, and no stranger has been seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Systems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other system is set up. Add one under Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NetBox agrees with us, or is not set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VLAN id or watts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant or rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power feed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only our own nodes are provisioned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its profile names no image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its site has no Ironic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No VLAN is set for &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a segment under Settings, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import its cables, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would update %1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It answers IPMI, which has no certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; has been changed or removed in the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This BMC fetches its images, and &quot;%1&quot; has no url.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it one, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the SHA-256 %2, which is not the one in the settings. Nothing was sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About to send the image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The update failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC has finished with the image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not known whether the image was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another update is running on the BMC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHA-256 %1, as stated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It restarts by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The update did not take: wanted %1, found %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IPMI lists no parts, so only its validation compares them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cable, or correct the inventory, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sees %2 of its %3 InfiniBand ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>InfiniBand ports: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving it to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read back in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is as planned. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The changes are no longer those that were shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applied, read back and confirmed. Changes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cables heard as planned: %1. Silent, and so not checked: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays in the VLAN that it was found in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenStack has an instance on it: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete or move the instance there, and ask again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ironic has it as &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would have to be undeployed, which erases it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boot it from the network, or use Ironic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ironic no longer shows its node, so it may be occupied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that our token has system scope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ironic does not have it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no instance, and is in maintenance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was started from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the changes and read them back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its cabling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the provisioning VLAN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the tenant&apos;s VLAN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask OpenStack for instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Register in Ironic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspect through Ironic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean through Ironic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it available in Ironic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deploy through Ironic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the boot image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for its system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the BMC if needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the version back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the driver&apos;s version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the switch lacks of its plan is applied under a rollback timer, read back, and only then confirmed. Nothing is removed from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its ports go into the VLAN, and its adapters into the partition, that its lifecycle and custody call for. Its connections are cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is rebooted into the image of its profile, by Ironic or else by its BMC. Ironic overwrites its system disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is drained, updated, read back and tested. A flash that has begun cannot be cancelled. For many nodes, start a campaign under Site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the next sync, each field that differs from NetBox takes the value of the side that owns it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a proxy, hosts are reached through tsh, with its certificates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identity file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With none, your own tsh login</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newest image for a model is what its servers are compared with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As it will read back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested with plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is checked against its hash before each use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a driver, or a BMC that fetches it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redfish targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if the BMC must be told</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver&apos;s installer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No firmware or driver image yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each switch&apos;s number is added to the first ASN and loopback.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First ASN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First loopback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safety</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change that is not confirmed in time is undone by the switch itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rollback timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as leaf1:swp48</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No VLAN yet, so no node is moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No uplink yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes move between them as their lifecycle and custody change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>InfiniBand partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uplinks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BGP sessions to the WAN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its ASN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ironic writes the image to disk. Without Ironic, the BMC boots it as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boot by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image for erasing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent&apos;s kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent&apos;s ramdisk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or its ISO</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boot loader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resource class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate passwords after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0s: never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While it does not answer, only the steps that need it wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it is used for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other system is set up. Each is optional.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its leases reveal new BMCs, whose addresses are then reserved. &quot;Matches&quot; names the subnets in which an unknown client is listed as a stranger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Configures and reads the switches whose names or models it matches. In the address, {host} and {name} stand for each switch&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the InfiniBand topology, and moves nodes between partitions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registers, inspects, cleans and deploys servers, and mirrors their maintenance and readiness.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is read to check that the readiness trait has arrived.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is asked for a node&apos;s instances before anything disruptive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signs in to the other OpenStack services of its site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owns the layout and the cables. We own status, serials and parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>References to secrets are followed into it. With a path, each BMC&apos;s password is copied there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file that Prometheus reads with file_sd_configs, which lists every node and switch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password or token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain HTTP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only on this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP boot, IPv4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP boot, IPv6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port of BMCs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readiness trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KV mount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each node is drained, updated, read back and tested. The first failure halts the campaign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the number of nodes: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the newest image for each model, or else its profile&apos;s baseline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You see the canary, the waves and who is left out before anything starts. No flash begins after the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save frr.conf…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read them now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As they were last read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dashed: as planned. Solid: as found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step is asked for as it falls due, and passes the same guards as if you had asked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected racks go through every stage. With no tenant, they stop after burn-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand over to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each stage counts the devices that pass its exit check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While one does not answer, only the steps that need it wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift from NetBox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each address is asked once for its Redfish service root. No password is sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lease is matched to the plan by its MAC, or else by the serial that its BMC gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read leases now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <comment>time</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is switched off, so it could not be tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not start: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only its satellite writes to that site&apos;s journal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hub.yaml names PostgreSQL, and %1 still has a SQLite store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it with &quot;fleet-hub move-to-postgres&quot;, or take postgres out of hub.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The action has no steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not started, or it only changes records.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show an action&apos;s steps as a waterfall, or with --json as OTLP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for a satellite that is switched off for good. The hub will run its sites, without their passwords. Their open actions end, and their breakers trip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the hub&apos;s programs, and how the systems that it uses are doing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sites that run their own engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List them, with what waits in each direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the hub run the sites of a satellite that is lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second site joins through a satellite, and the NOC cordons one of its nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node logged nothing in this range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what a node logged around a moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far on each side; 15m unless given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A satellite&apos;s token opens only its exchange with the hub, and no other token does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub that runs the engine does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The satellite %1 does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The satellite %1 keeps this on its site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to it, or add &quot;%1&quot; to satellite.share in its hub.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A satellite needs its hub&apos;s address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give https://HOST:PORT with --hub, or as satellite.hub in hub.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a satellite has a hub.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --satellite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The satellite&apos;s store is in %1. Make it a token with that name, that site and the role satellite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved. Every row reads back, and the journal&apos;s %1 events are intact. The old files are now moved-*.db.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run this store&apos;s sites for a hub, with the token in FLEET_TOKEN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a satellite: its hub&apos;s address (or FLEET_HUB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry out steps that Temporal hands out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a satellite&apos;s store of one of this hub&apos;s sites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The site&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The satellite&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the store into the PostgreSQL that hub.yaml names, and verify it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the commands that prepare a tenant&apos;s table in Azure Data Explorer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no SQLite store, or its hub.yaml has no postgres.url.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the hub, give the address of an empty database there, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use an empty database. Nothing was changed in the original.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no metric %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine has not taken the signals, which wait in NATS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A signal named no node that is watched here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken: %1. Passed over: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps since the start: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>port %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This hub&apos;s lease on the engine has lapsed, so it stands by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A worker needs Temporal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give temporal.address in hub.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent since the start: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A satellite runs the site %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That site has actions that have not ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The satellite %1 became its authority.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub took it over from the satellite %1, and may not know all that has been done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was the satellite&apos;s, and may have been carried out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The satellite&apos;s events do not continue the hub&apos;s copy of its journal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this lasts, run &quot;fleetctl journal verify&quot; on both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub has taken over this satellite&apos;s sites, so its engine is now off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop it. Its store still has their passwords.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the address, tenant and secret under grafana in hub.yaml, and that server&apos;s limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some spans were refused: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer the query.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another hub has taken over the engine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its entry under kusto in hub.yaml, and that &quot;fleet-hub kusto-schema&quot; has been applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NATS at %1 cannot be used: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it runs with JetStream, and nats in hub.yaml. Nothing is lost meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that PostgreSQL is running, and postgres.url and postgres.password in hub.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is the primary, that its user may create tables, and PostgreSQL&apos;s log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already holds a store, or part of one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table %1 does not read back as it was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the sites that its token names, and both journals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record &quot;%1&quot; is not the satellite&apos;s to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub already has a site &quot;%1&quot;, or the token does not name it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The site&apos;s chain is broken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;fleetctl journal verify&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temporal at %1 cannot be used: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs wait until it can. Check it, and temporal in hub.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub&apos;s journal has no such run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine has withdrawn this step, or another worker has had it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent: another program may have taken over this work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Satellites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No satellite has joined. Make it a token with the role satellite, and start &quot;fleet-hub --satellite&quot; at its site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last heard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To receive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Services</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub has not reported yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A satellite&apos;s token must name the sites that it runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each with --site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing, or is not a plain name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use letters, digits, hyphens and underscores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would cross the network unencrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use TLS for that server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>postgres.url is not a usable url, or hub.yaml holds its password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write postgresql://USER@HOST/DATABASE, and env:NAME or file:PATH as postgres.password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>temporal has no usable address, namespace or steps_at_once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write HOST:PORT, a name, and a number from 1 to 256.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nats has no usable url or replicas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write nats://HOST:PORT or tls://HOST:PORT without a password, and a number from 1 to 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write https://HOST/PATH without a user or a password, or set grafana.allow_http.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grafana.tenant is not a tenant&apos;s id, or grafana.interval is under 1s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry under kusto lacks its tenant, database or client_id, or its interval is under 1s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build cannot use %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build it with FLEET_SCALE_OUT on, or take that out of hub.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do this on a console that is connected to that satellite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take over…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The satellite %1 is still running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch it off, wait a moment, and retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of a simulated year.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %L1 servers can be served.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --generate for a larger store with no hardware behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve nothing: make the folder a store of these servers, with a year of history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the store, the settings and their peers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write a support bundle, with no secret in it, to this .zip file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first line of standard input is longer than %1 KiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it unpacks to more than %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its cells hold more than %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not accept the token, which may have expired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is still open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was deleted, but its kubelet has not ended it. The node may be down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was deleted, but waits for its kubelet or for the finalizer %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may refuse system scope. Add the same Keystone again, with a project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The collection %1 breaks off before its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its aliases written out, the file holds more than %1 MiB of text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its disk has %1 free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make room: on a full disk the engine stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its clock is %1 off ours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up NTP on both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its certificate is not the pinned one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets, BMCs, SSH and metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burn-in plans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Site check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Support bundle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every other copy of the store&apos;s key will have to be replaced with the new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secrets are sealed with a new key, which is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seal the store&apos;s secrets with a new key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is starting or overloaded (status %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is asked again at each interval. If this lasts, look at its log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prometheus gave no new sample of it, and warns: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its encoding cannot hold every character. Use a database that was created with ENCODING &apos;UTF8&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the key has just been replaced, restart this program. Otherwise restore the key that belongs to this store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The BMC has refused this password twice. It was not sent again, since that could lock the account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the password, or retry in %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
