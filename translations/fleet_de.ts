<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Fleet</name>
    <message>
        <source>The demo&apos;s folder cannot be made: %1.</source>
        <translation>Der Demo-Ordner kann nicht angelegt werden: %1.</translation>
    </message>
    <message>
        <source>Check the temporary folder.</source>
        <translation>Prüfen Sie den temporären Ordner.</translation>
    </message>
    <message>
        <source>Check that %1 is installed.</source>
        <translation>Prüfen Sie, ob %1 installiert ist.</translation>
    </message>
    <message>
        <source>Free for a tenant</source>
        <translation>Frei für Mandanten</translation>
    </message>
    <message>
        <source>The store&apos;s folder %1 cannot be created.</source>
        <translation>Der Speicherordner %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Choose another with --store, or check its permissions.</source>
        <translation>Wählen Sie mit --store einen anderen oder prüfen Sie die Rechte.</translation>
    </message>
    <message>
        <source>This store was made on another machine or at another path, so its engine is off.</source>
        <translation>Dieser Datenspeicher wurde auf einem anderen Rechner oder unter einem anderen Pfad angelegt, daher ist seine Engine aus.</translation>
    </message>
    <message>
        <source>If the original is no longer in use, confirm this one in the console or with &quot;fleetctl store confirm&quot;.</source>
        <translation>Wird das Original nicht mehr verwendet, bestätigen Sie diesen in der Konsole oder mit „fleetctl store confirm“.</translation>
    </message>
    <message>
        <source>The program that runs this store&apos;s engine has not answered in two minutes.</source>
        <translation>Das Programm, das die Engine dieses Speichers ausführt, antwortet seit zwei Minuten nicht.</translation>
    </message>
    <message>
        <source>The request stays queued. Check that program.</source>
        <translation>Die Anfrage bleibt eingereiht. Prüfen Sie das Programm.</translation>
    </message>
    <message>
        <source>An engine is still running on this store.</source>
        <translation>Auf diesem Speicher läuft noch eine Engine.</translation>
    </message>
    <message>
        <source>Stop it, and confirm again.</source>
        <translation>Beenden Sie sie und bestätigen Sie erneut.</translation>
    </message>
    <message>
        <source>The operations console for GPU fleets.</source>
        <translation>Die Betriebskonsole für GPU-Flotten.</translation>
    </message>
    <message>
        <source>The store&apos;s folder (or FLEET_STORE).</source>
        <translation>Der Speicherordner (oder FLEET_STORE).</translation>
    </message>
    <message>
        <source>Start a simulated hall, and open on it in a throwaway store.</source>
        <translation>Eine simulierte Halle starten und in einem Wegwerfspeicher öffnen.</translation>
    </message>
    <message>
        <source>Save every view as a picture, and end.</source>
        <translation>Jede Ansicht als Bild speichern und beenden.</translation>
    </message>
    <message>
        <source>It takes options only.</source>
        <translation>Es sind nur Optionen erlaubt.</translation>
    </message>
    <message>
        <source>See &quot;fleet-console --help&quot;.</source>
        <translation>Siehe „fleet-console --help“.</translation>
    </message>
    <message>
        <source>There is no display to open a window on.</source>
        <translation>Es gibt keine Anzeige, auf der sich ein Fenster öffnen ließe.</translation>
    </message>
    <message>
        <source>Use fleetctl here; &quot;fleetctl demo&quot; enrols a simulated rack in the terminal.</source>
        <translation>Verwenden Sie hier fleetctl; „fleetctl demo“ nimmt im Terminal ein simuliertes Rack auf.</translation>
    </message>
    <message>
        <source>Fleet Console</source>
        <translation>Fleet Console</translation>
    </message>
    <message>
        <source>Pictures cannot be saved in %1.</source>
        <translation>In %1 können keine Bilder gespeichert werden.</translation>
    </message>
    <message>
        <source>Choose a folder that you may write to.</source>
        <translation>Wählen Sie einen Ordner mit Schreibrecht.</translation>
    </message>
    <message>
        <source>This version has no action &quot;%1&quot;.</source>
        <translation>Diese Version hat keine Aktion „%1“.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>KNOTEN</translation>
    </message>
    <message>
        <source>WHERE</source>
        <translation>ORT</translation>
    </message>
    <message>
        <source>TENANT</source>
        <translation>MANDANT</translation>
    </message>
    <message>
        <source>NVLINK DOMAIN</source>
        <translation>NVLINK-DOMÄNE</translation>
    </message>
    <message>
        <source>VERDICT</source>
        <translation>URTEIL</translation>
    </message>
    <message>
        <source>CAUSE</source>
        <translation>URSACHE</translation>
    </message>
    <message>
        <source>Queued. An open console, or &quot;fleetctl run&quot;, carries it out.</source>
        <translation>Eingereiht. Eine offene Konsole oder „fleetctl run“ führt es aus.</translation>
    </message>
    <message>
        <source>Say which devices.</source>
        <translation>Geben Sie die Geräte an.</translation>
    </message>
    <message>
        <source>Either name them, or give --all, --rack or --filter.</source>
        <translation>Nennen Sie sie oder geben Sie --all, --rack oder --filter an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names %2 racks.</source>
        <translation>„%1“ bezeichnet %2 Racks.</translation>
    </message>
    <message>
        <source>Narrow it with, for example, --filter &apos;site:NAME location:NAME&apos;.</source>
        <translation>Grenzen Sie es ein, z. B. mit --filter &apos;site:NAME location:NAME&apos;.</translation>
    </message>
    <message>
        <source>No planned device with a BMC address matches. Running ones are adopted: see &quot;fleetctl adopt&quot;.</source>
        <translation>Kein geplantes Gerät mit BMC-Adresse passt. Laufende werden übernommen: siehe „fleetctl adopt“.</translation>
    </message>
    <message>
        <source>No running device with a BMC address is left to adopt.</source>
        <translation>Es ist kein laufendes Gerät mit BMC-Adresse mehr zu übernehmen.</translation>
    </message>
    <message>
        <source>The action is %1.</source>
        <translation>Status der Aktion: %1.</translation>
    </message>
    <message>
        <source>Only one that failed, was refused, expired or was cancelled is retried.</source>
        <translation>Wiederholt werden nur fehlgeschlagene, abgelehnte, abgelaufene oder abgebrochene Aktionen.</translation>
    </message>
    <message>
        <source>Follow it to its end, running the engine if nothing else does</source>
        <translation>Bis zum Ende verfolgen und nötigenfalls die Engine ausführen</translation>
    </message>
    <message>
        <source>Do not ask for confirmation</source>
        <translation>Nicht nachfragen</translation>
    </message>
    <message>
        <source>Why, for the journal</source>
        <translation>Der Grund, für das Journal</translation>
    </message>
    <message>
        <source>How long it may wait for its start, such as 30m</source>
        <translation>Wie lange sie auf den Start warten darf, z. B. 30m</translation>
    </message>
    <message>
        <source>Ids, unique names or serials</source>
        <translation>IDs, eindeutige Namen oder Seriennummern</translation>
    </message>
    <message>
        <source>An action&apos;s id, or its last characters</source>
        <translation>Die ID einer Aktion oder ihre letzten Zeichen</translation>
    </message>
    <message>
        <source>Every device that is ready for it and has a BMC address</source>
        <translation>Jedes Gerät, das dafür bereit ist und eine BMC-Adresse hat</translation>
    </message>
    <message>
        <source>The same, in one rack</source>
        <translation>Dasselbe in einem Rack</translation>
    </message>
    <message>
        <source>The same, where a query matches</source>
        <translation>Dasselbe, wo eine Abfrage zutrifft</translation>
    </message>
    <message>
        <source>Enrol planned devices through their BMCs</source>
        <translation>Geplante Geräte über ihre BMCs aufnehmen</translation>
    </message>
    <message>
        <source>Read the BMCs of running devices, changing nothing on them</source>
        <translation>Die BMCs laufender Geräte lesen, ohne dort etwas zu ändern</translation>
    </message>
    <message>
        <source>Submit, follow, cancel and approve actions</source>
        <translation>Aktionen einreichen, verfolgen, abbrechen und genehmigen</translation>
    </message>
    <message>
        <source>Queue an action for devices</source>
        <translation>Eine Aktion für Geräte einreihen</translation>
    </message>
    <message>
        <source>Show what the guards would say now</source>
        <translation>Zeigen, was die Schutzprüfungen jetzt ergäben</translation>
    </message>
    <message>
        <source>List actions, oldest first</source>
        <translation>Aktionen auflisten, älteste zuerst</translation>
    </message>
    <message>
        <source>Only those that have not ended</source>
        <translation>Nur noch nicht beendete</translation>
    </message>
    <message>
        <source>Also imports, cancels and approvals</source>
        <translation>Auch Importe, Abbrüche und Genehmigungen</translation>
    </message>
    <message>
        <source>Show an action&apos;s steps</source>
        <translation>Die Schritte einer Aktion zeigen</translation>
    </message>
    <message>
        <source>Cancel actions</source>
        <translation>Aktionen abbrechen</translation>
    </message>
    <message>
        <source>Approve actions that wait for a second person, or trust the certificate that they wait on</source>
        <translation>Aktionen genehmigen, die auf eine zweite Person warten, oder dem Zertifikat vertrauen, auf das sie warten</translation>
    </message>
    <message>
        <source>Ask again for an action that did not succeed</source>
        <translation>Eine erfolglose Aktion erneut anfordern</translation>
    </message>
    <message>
        <source>Nothing vouches for the certificate of %1 (%2):
  SHA-256 %3
Type &quot;yes&quot; to trust it: </source>
        <translation>Nichts bürgt für das Zertifikat von %1 (%2):
  SHA-256 %3
Geben Sie „yes“ ein, um ihm zu vertrauen: </translation>
    </message>
    <message>
        <source>User: </source>
        <translation>Benutzer: </translation>
    </message>
    <message>
        <source>Password: </source>
        <translation>Passwort: </translation>
    </message>
    <message>
        <source>Half a login was given.</source>
        <translation>Die Zugangsdaten sind unvollständig.</translation>
    </message>
    <message>
        <source>Set both FLEET_BMC_USER and FLEET_BMC_PASSWORD.</source>
        <translation>Setzen Sie FLEET_BMC_USER und FLEET_BMC_PASSWORD.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Seriennr.</translation>
    </message>
    <message>
        <source>Host system</source>
        <translation>Hostsystem</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>BIOS</source>
        <translation>BIOS</translation>
    </message>
    <message>
        <source>BMC firmware</source>
        <translation>BMC-Firmware</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPUs</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Memory (GiB)</source>
        <translation>RAM (GiB)</translation>
    </message>
    <message>
        <source>Draw (W)</source>
        <translation>Leistung (W)</translation>
    </message>
    <message>
        <source>Inlet (°C)</source>
        <translation>Zuluft (°C)</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>This is the BMC of %1, which is in the inventory.</source>
        <translation>Dies ist der BMC des inventarisierten Geräts %1.</translation>
    </message>
    <message>
        <source>Use &quot;fleetctl action submit&quot;, so that the guards apply and the journal has it.</source>
        <translation>Verwenden Sie „fleetctl action submit“, damit die Schutzprüfungen greifen und es im Journal steht.</translation>
    </message>
    <message>
        <source>The command was sent once, and it is not known whether it took effect.</source>
        <translation>Der Befehl wurde einmal gesendet; ob er gewirkt hat, ist unbekannt.</translation>
    </message>
    <message>
        <source>Look at the machine before sending it again.</source>
        <translation>Sehen Sie nach der Maschine, bevor Sie ihn erneut senden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a power command.</source>
        <translation>„%1“ ist kein Schaltbefehl.</translation>
    </message>
    <message>
        <source>Use on, off or restart.</source>
        <translation>Verwenden Sie on, off oder restart.</translation>
    </message>
    <message>
        <source>This store is read-only, so no write may reach any hardware.</source>
        <translation>Dieser Speicher ist schreibgeschützt, daher darf kein Schreibzugriff die Hardware erreichen.</translation>
    </message>
    <message>
        <source>Change read_only in its site.yaml.</source>
        <translation>Ändern Sie read_only in seiner site.yaml.</translation>
    </message>
    <message>
        <source>This ends whatever runs on the machine at %1.</source>
        <translation>Dies beendet alles, was auf der Maschine unter %1 läuft.</translation>
    </message>
    <message>
        <source>Read back as: %1</source>
        <translation>Zurückgelesen als: %1</translation>
    </message>
    <message>
        <source>The BMC accepted the command, and after %1 the machine has not followed.</source>
        <translation>Der BMC hat den Befehl angenommen, doch die Maschine ist ihm nach %1 nicht gefolgt.</translation>
    </message>
    <message>
        <source>Look at the machine.</source>
        <translation>Sehen Sie nach der Maschine.</translation>
    </message>
    <message>
        <source>Added %1. Its adoption is queued: &quot;fleetctl run --until-idle&quot; carries it out.</source>
        <translation>%1 hinzugefügt. Die Übernahme ist eingereiht: „fleetctl run --until-idle“ führt sie aus.</translation>
    </message>
    <message>
        <source>Added %1 as planned. &quot;fleetctl enroll&quot; enrols it.</source>
        <translation>%1 als geplant hinzugefügt. „fleetctl enroll“ nimmt das Gerät auf.</translation>
    </message>
    <message>
        <source>The BMC&apos;s address; the login comes from FLEET_BMC_USER and FLEET_BMC_PASSWORD</source>
        <translation>Die BMC-Adresse; die Zugangsdaten stammen aus FLEET_BMC_USER und FLEET_BMC_PASSWORD</translation>
    </message>
    <message>
        <source>The SHA-256 of its certificate, if no authority vouches for it</source>
        <translation>Der SHA-256 seines Zertifikats, falls keine Zertifizierungsstelle dafür bürgt</translation>
    </message>
    <message>
        <source>One BMC, by its address</source>
        <translation>Ein einzelner BMC, über seine Adresse</translation>
    </message>
    <message>
        <source>Read a BMC, changing nothing</source>
        <translation>Einen BMC lesen, ohne etwas zu ändern</translation>
    </message>
    <message>
        <source>Also firmware, sensors and logs</source>
        <translation>Auch Firmware, Sensoren und Protokolle</translation>
    </message>
    <message>
        <source>Switch a machine that is not in the inventory</source>
        <translation>Eine Maschine schalten, die nicht im Inventar ist</translation>
    </message>
    <message>
        <source>How long to read back; 60s unless given</source>
        <translation>Wie lange zurückgelesen wird; Standard 60s</translation>
    </message>
    <message>
        <source>Add the machine to the inventory, and adopt it</source>
        <translation>Die Maschine zum Inventar hinzufügen und übernehmen</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Its site</source>
        <translation>Ihr Standort</translation>
    </message>
    <message>
        <source>It is not in service: plan it for enrolment instead</source>
        <translation>Sie ist nicht in Betrieb: stattdessen zur Aufnahme einplanen</translation>
    </message>
    <message>
        <source>See &quot;%1 --help&quot;.</source>
        <translation>Siehe „%1 --help“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a command.</source>
        <translation>„%1“ braucht einen Befehl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no command &quot;%2&quot;.</source>
        <translation>„%1“ hat keinen Befehl „%2“.</translation>
    </message>
    <message>
        <source>Use one of: %1. See &quot;%2 --help&quot;.</source>
        <translation>Möglich sind: %1. Siehe „%2 --help“.</translation>
    </message>
    <message>
        <source>Fleet Console without a display: inventory, BMCs, actions and the engine.</source>
        <translation>Fleet Console ohne Anzeige: Inventar, BMCs, Aktionen und die Engine.</translation>
    </message>
    <message>
        <source>The store&apos;s folder (or FLEET_STORE)</source>
        <translation>Der Speicherordner (oder FLEET_STORE)</translation>
    </message>
    <message>
        <source>Print exactly one JSON value</source>
        <translation>Genau einen JSON-Wert ausgeben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the choices.</source>
        <translation>„%1“ steht nicht zur Auswahl.</translation>
    </message>
    <message>
        <source>This needs confirming, and there is no terminal to ask at.</source>
        <translation>Dies muss bestätigt werden, doch es gibt kein Terminal für die Rückfrage.</translation>
    </message>
    <message>
        <source>Add --yes.</source>
        <translation>Ergänzen Sie --yes.</translation>
    </message>
    <message>
        <source>%1
Type &quot;%2&quot; to go on: </source>
        <translation>%1
Geben Sie „%2“ ein, um fortzufahren: </translation>
    </message>
    <message>
        <source>Not confirmed, so nothing was done.</source>
        <translation>Nicht bestätigt, daher wurde nichts getan.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There was nothing to do.</source>
        <translation>Es gab nichts zu tun.</translation>
    </message>
    <message>
        <source>Two engines on one fleet can each reboot the same machine. Is every other copy of this store out of use?</source>
        <translation>Zwei Engines in einer Flotte können jeweils dieselbe Maschine neu starten. Sind alle anderen Kopien dieses Speichers außer Betrieb?</translation>
    </message>
    <message>
        <source>This store is now the authority.</source>
        <translation>Dieser Speicher ist jetzt maßgeblich.</translation>
    </message>
    <message>
        <source>The store&apos;s key is in the keychain.</source>
        <translation>Der Schlüssel des Speichers liegt im Schlüsselbund.</translation>
    </message>
    <message>
        <source>The breaker is closed.</source>
        <translation>Der Schutzschalter ist geschlossen.</translation>
    </message>
    <message>
        <source>There is no site &quot;%1&quot;.</source>
        <translation>Es gibt keinen Standort „%1“.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl site list&quot;.</source>
        <translation>Siehe „fleetctl site list“.</translation>
    </message>
    <message>
        <source>SITE</source>
        <translation>STANDORT</translation>
    </message>
    <message>
        <source>ENROL</source>
        <translation>AUFNAHME</translation>
    </message>
    <message>
        <source>WRITES</source>
        <translation>SCHREIBEN</translation>
    </message>
    <message>
        <source>BREAKER</source>
        <translation>SCHUTZSCHALTER</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>nur lesen</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>erlaubt</translation>
    </message>
    <message>
        <source>TRIPPED</source>
        <translation>AUSGELÖST</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>geschlossen</translation>
    </message>
    <message>
        <source>SIMULATION: starting a hall on 127.0.0.1 and adopting the racks that already run. No real hardware is touched.</source>
        <translation>SIMULATION: Eine Halle wird auf 127.0.0.1 gestartet, bereits laufende Racks werden übernommen. Echte Hardware bleibt unberührt.</translation>
    </message>
    <message>
        <source>Run the engine on this store</source>
        <translation>Die Engine auf diesem Speicher ausführen</translation>
    </message>
    <message>
        <source>End when no action is queued or running</source>
        <translation>Beenden, wenn keine Aktion eingereiht ist oder läuft</translation>
    </message>
    <message>
        <source>List the sites, and the settings in force at each</source>
        <translation>Die Standorte und die dort geltenden Einstellungen auflisten</translation>
    </message>
    <message>
        <source>Let disruptive actions run again after the breaker has tripped</source>
        <translation>Unterbrechende Aktionen nach Auslösen des Schutzschalters wieder zulassen</translation>
    </message>
    <message>
        <source>The record of every change</source>
        <translation>Die Aufzeichnung jeder Änderung</translation>
    </message>
    <message>
        <source>Check the hash chain, and that the state is what the journal says</source>
        <translation>Die Hash-Kette prüfen und ob der Zustand dem Journal entspricht</translation>
    </message>
    <message>
        <source>The store itself</source>
        <translation>Der Datenspeicher selbst</translation>
    </message>
    <message>
        <source>Make a moved or restored store the authority</source>
        <translation>Einen verschobenen oder wiederhergestellten Speicher maßgeblich machen</translation>
    </message>
    <message>
        <source>Move the key of the store&apos;s secrets from its file into the desktop&apos;s keychain</source>
        <translation>Den Schlüssel der Speichergeheimnisse aus seiner Datei in den Schlüsselbund des Desktops verschieben</translation>
    </message>
    <message>
        <source>%1 of %2 actions ended</source>
        <translation>%1 von %2 Aktionen beendet</translation>
    </message>
    <message>
        <source>Work is paused until the settings can be read. %1</source>
        <translation>Die Arbeit ruht, bis die Einstellungen lesbar sind. %1</translation>
    </message>
    <message>
        <source>... and %1 more; --json lists them.</source>
        <translation>... und %1 weitere; --json listet sie auf.</translation>
    </message>
    <message>
        <source>%1: %2, row %3: %4</source>
        <translation>%1: %2, Zeile %3: %4</translation>
    </message>
    <message>
        <source>%1 is read as %2: %3</source>
        <translation>%1 wird gelesen als %2: %3</translation>
    </message>
    <message>
        <source>  Not read (see --map): %1</source>
        <translation>  Nicht gelesen (siehe --map): %1</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>This was a dry run: nothing was changed.</source>
        <translation>Dies war ein Probelauf: Nichts wurde geändert.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n row(s) to %1.</source>
        <translation>
            <numerusform>%n Zeile in %1 geschrieben.</numerusform>
            <numerusform>%n Zeilen in %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>This format cannot go to standard output here.</source>
        <translation>Dieses Format kann hier nicht auf die Standardausgabe gehen.</translation>
    </message>
    <message>
        <source>Add --output FILE.</source>
        <translation>Ergänzen Sie --output FILE.</translation>
    </message>
    <message>
        <source>Import and export sites, racks, devices and cables</source>
        <translation>Standorte, Racks, Geräte und Kabel importieren und exportieren</translation>
    </message>
    <message>
        <source>Import NetBox&apos;s files, a vendor&apos;s delivery sheet or our own export</source>
        <translation>NetBox-Dateien, die Lieferliste eines Herstellers oder unseren eigenen Export importieren</translation>
    </message>
    <message>
        <source>CSV, XLSX, JSON, or a NetBox device type in YAML</source>
        <translation>CSV, XLSX, JSON oder ein NetBox-Gerätetyp in YAML</translation>
    </message>
    <message>
        <source>Show what would change, and change nothing</source>
        <translation>Zeigen, was sich ändern würde, ohne etwas zu ändern</translation>
    </message>
    <message>
        <source>Correct a column&apos;s meaning: HEADER=FIELD or HEADER=ignore</source>
        <translation>Die Bedeutung einer Spalte korrigieren: HEADER=FIELD oder HEADER=ignore</translation>
    </message>
    <message>
        <source>The site of rows that name none</source>
        <translation>Der Standort für Zeilen, die keinen nennen</translation>
    </message>
    <message>
        <source>The devices are in service whatever their status says: adopt them, never enrol</source>
        <translation>Die Geräte sind unabhängig von ihrem Status in Betrieb: übernehmen, nie aufnehmen</translation>
    </message>
    <message>
        <source>What the rows are, if the guess is wrong: %1</source>
        <translation>Was die Zeilen sind, falls die Vermutung falsch ist: %1</translation>
    </message>
    <message>
        <source>Export a table that imports back as unchanged</source>
        <translation>Eine Tabelle exportieren, die sich unverändert zurückimportieren lässt</translation>
    </message>
    <message>
        <source>The file; without it, standard output</source>
        <translation>Die Datei; sonst die Standardausgabe</translation>
    </message>
    <message>
        <source>Devices, unless another is named: %1</source>
        <translation>Geräte, sofern nichts anderes genannt ist: %1</translation>
    </message>
    <message>
        <source>There is no saved filter &quot;%1&quot;.</source>
        <translation>Es gibt keinen gespeicherten Filter „%1“.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl filter list&quot;.</source>
        <translation>Siehe „fleetctl filter list“.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>RACK</source>
        <translation>RACK</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>MODEL</source>
        <translation>MODELL</translation>
    </message>
    <message>
        <source>SERIAL</source>
        <translation>SERIENNR.</translation>
    </message>
    <message>
        <source>LIFECYCLE</source>
        <translation>LEBENSZYKLUS</translation>
    </message>
    <message>
        <source>HEALTH</source>
        <translation>ZUSTAND</translation>
    </message>
    <message>
        <source>CUSTODY</source>
        <translation>OBHUT</translation>
    </message>
    <message>
        <source>No devices.</source>
        <translation>Keine Geräte.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Lifecycle</source>
        <translation>Lebenszyklus</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Custody</source>
        <translation>Obhut</translation>
    </message>
    <message>
        <source>Last read</source>
        <translation>Zuletzt gelesen</translation>
    </message>
    <message>
        <source>BMC</source>
        <translation>BMC</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>Not yet trusted</source>
        <translation>Noch nicht vertraut</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>LOCATION</source>
        <translation>BEREICH</translation>
    </message>
    <message>
        <source>HEIGHT</source>
        <translation>HÖHE</translation>
    </message>
    <message>
        <source>USED</source>
        <translation>BELEGT</translation>
    </message>
    <message>
        <source>DEVICES</source>
        <translation>GERÄTE</translation>
    </message>
    <message>
        <source>PLANNED</source>
        <translation>GEPLANT</translation>
    </message>
    <message>
        <source>ATTENTION</source>
        <translation>AUFFÄLLIG</translation>
    </message>
    <message>
        <source>No saved filters.</source>
        <translation>Keine gespeicherten Filter.</translation>
    </message>
    <message>
        <source>An id, a unique name or a serial</source>
        <translation>Eine ID, ein eindeutiger Name oder eine Seriennummer</translation>
    </message>
    <message>
        <source>The filter&apos;s name</source>
        <translation>Der Name des Filters</translation>
    </message>
    <message>
        <source>The devices in the inventory</source>
        <translation>Die Geräte im Inventar</translation>
    </message>
    <message>
        <source>List devices</source>
        <translation>Geräte auflisten</translation>
    </message>
    <message>
        <source>A query such as &apos;rack:A01 -health:ok&apos;, or @NAME for a saved one</source>
        <translation>Eine Abfrage wie &apos;rack:A01 -health:ok&apos; oder @NAME für eine gespeicherte</translation>
    </message>
    <message>
        <source>Show a device with its parts, holds and history</source>
        <translation>Ein Gerät mit Teilen, Sperren und Verlauf zeigen</translation>
    </message>
    <message>
        <source>Print a device&apos;s BMC password; the journal records that you did</source>
        <translation>Das BMC-Passwort eines Geräts ausgeben; das Journal hält dies fest</translation>
    </message>
    <message>
        <source>An account made with create-account</source>
        <translation>Ein mit create-account angelegtes Konto</translation>
    </message>
    <message>
        <source>The racks in the inventory</source>
        <translation>Die Racks im Inventar</translation>
    </message>
    <message>
        <source>List racks in walking order</source>
        <translation>Racks in Laufreihenfolge auflisten</translation>
    </message>
    <message>
        <source>Saved filters, shared with the console</source>
        <translation>Gespeicherte Filter, gemeinsam mit der Konsole genutzt</translation>
    </message>
    <message>
        <source>List them</source>
        <translation>Auflisten</translation>
    </message>
    <message>
        <source>Save one</source>
        <translation>Einen speichern</translation>
    </message>
    <message>
        <source>As for node list --filter</source>
        <translation>Wie bei node list --filter</translation>
    </message>
    <message>
        <source>Remove one</source>
        <translation>Einen entfernen</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>ACTION</source>
        <translation>AKTION</translation>
    </message>
    <message>
        <source>STATUS</source>
        <translation>STATUS</translation>
    </message>
    <message>
        <source>DETAIL</source>
        <translation>DETAIL</translation>
    </message>
    <message>
        <source>No actions.</source>
        <translation>Keine Aktionen.</translation>
    </message>
    <message>
        <source>PART</source>
        <translation>TEIL</translation>
    </message>
    <message>
        <source>SLOT</source>
        <translation>STECKPLATZ</translation>
    </message>
    <message>
        <source>FIRMWARE</source>
        <translation>FIRMWARE</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
    <message>
        <source># Every setting has its default.</source>
        <translation># Alle Einstellungen haben ihren Standardwert.</translation>
    </message>
    <message>
        <source>docs/settings.md lists the settings.</source>
        <translation>docs/settings.md listet die Einstellungen auf.</translation>
    </message>
    <message>
        <source>No password was given.</source>
        <translation>Es wurde kein Passwort angegeben.</translation>
    </message>
    <message>
        <source>Type it at the prompt, pipe it in, or give --reference.</source>
        <translation>Geben Sie es an der Eingabeaufforderung ein, per Pipe oder mit --reference.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>There is no credential &quot;%1&quot;.</source>
        <translation>Es gibt keine Zugangsdaten „%1“.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl settings show&quot;.</source>
        <translation>Siehe „fleetctl settings show“.</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>Entfernt.</translation>
    </message>
    <message>
        <source>The password that the BMC has now: </source>
        <translation>Das aktuelle Passwort des BMC: </translation>
    </message>
    <message>
        <source>Saved. The BMC itself was not changed.</source>
        <translation>Gespeichert. Der BMC selbst wurde nicht geändert.</translation>
    </message>
    <message>
        <source>PROFILE</source>
        <translation>PROFIL</translation>
    </message>
    <message>
        <source>CPUS</source>
        <translation>CPUS</translation>
    </message>
    <message>
        <source>GPUS</source>
        <translation>GPUS</translation>
    </message>
    <message>
        <source>MODELS</source>
        <translation>MODELLE</translation>
    </message>
    <message>
        <source>The credential&apos;s name</source>
        <translation>Der Name der Zugangsdaten</translation>
    </message>
    <message>
        <source>The store&apos;s site.yaml</source>
        <translation>Die site.yaml des Speichers</translation>
    </message>
    <message>
        <source>Check and print the settings</source>
        <translation>Die Einstellungen prüfen und ausgeben</translation>
    </message>
    <message>
        <source>Change one, such as read_only or bmc.trust</source>
        <translation>Eine ändern, z. B. read_only oder bmc.trust</translation>
    </message>
    <message>
        <source>Its value; commas separate NTP servers</source>
        <translation>Ihr Wert; Kommas trennen NTP-Server</translation>
    </message>
    <message>
        <source>Only at this site</source>
        <translation>Nur an diesem Standort</translation>
    </message>
    <message>
        <source>List the profiles, in the order that they are matched</source>
        <translation>Die Profile in der Reihenfolge ihres Abgleichs auflisten</translation>
    </message>
    <message>
        <source>Logins for BMCs</source>
        <translation>Zugangsdaten für BMCs</translation>
    </message>
    <message>
        <source>Add or replace one; the password is asked for, or read from standard input</source>
        <translation>Hinzufügen oder ersetzen; das Passwort wird abgefragt oder von der Standardeingabe gelesen</translation>
    </message>
    <message>
        <source>The BMC&apos;s account</source>
        <translation>Das BMC-Konto</translation>
    </message>
    <message>
        <source>env:NAME or file:PATH, in place of storing the password</source>
        <translation>env:NAME oder file:PATH, statt das Passwort zu speichern</translation>
    </message>
    <message>
        <source>Only for this manufacturer</source>
        <translation>Nur für diesen Hersteller</translation>
    </message>
    <message>
        <source>Only for this model</source>
        <translation>Nur für dieses Modell</translation>
    </message>
    <message>
        <source>Tell us a device&apos;s BMC password after it was changed or reset elsewhere</source>
        <translation>Das BMC-Passwort eines Geräts mitteilen, nachdem es anderswo geändert oder zurückgesetzt wurde</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Choose another --dir.</source>
        <translation>Wählen Sie ein anderes --dir.</translation>
    </message>
    <message>
        <source>Where to write inventory.csv, site.yaml and effects.jsonl</source>
        <translation>Wohin inventory.csv, site.yaml und effects.jsonl geschrieben werden</translation>
    </message>
    <message>
        <source>How many servers</source>
        <translation>Anzahl der Server</translation>
    </message>
    <message>
        <source>The first port; 0 takes any free ones</source>
        <translation>Der erste Port; 0 nimmt beliebige freie</translation>
    </message>
    <message>
        <source>Decides serials and faults</source>
        <translation>Bestimmt Seriennummern und Fehler</translation>
    </message>
    <message>
        <source>No faults</source>
        <translation>Keine Fehler</translation>
    </message>
    <message>
        <source>Most racks are already in service, with tenants</source>
        <translation>Die meisten Racks sind schon in Betrieb, mit Mandanten</translation>
    </message>
    <message>
        <source>Serve these captured Redfish trees in place of a hall</source>
        <translation>Diese aufgezeichneten Redfish-Bäume statt einer Halle bereitstellen</translation>
    </message>
    <message>
        <source>Added to every reply, such as 20ms</source>
        <translation>Verzögerung jeder Antwort, z. B. 20ms</translation>
    </message>
    <message>
        <source>How long a reboot takes</source>
        <translation>Dauer eines Neustarts</translation>
    </message>
    <message>
        <source>End when standard input closes</source>
        <translation>Beenden, wenn die Standardeingabe schließt</translation>
    </message>
    <message>
        <source>Port %1 cannot be used: %2.</source>
        <translation>Port %1 ist nicht nutzbar: %2.</translation>
    </message>
    <message>
        <source>Choose another --port, or 0 for any free ones.</source>
        <translation>Wählen Sie einen anderen --port oder 0 für beliebige freie.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The hall needs more ports than there are above %1.</source>
        <translation>Die Halle braucht mehr Ports, als es oberhalb von %1 gibt.</translation>
    </message>
    <message>
        <source>Choose a lower --port, or fewer --nodes.</source>
        <translation>Wählen Sie einen niedrigeren --port oder weniger --nodes.</translation>
    </message>
    <message>
        <source>%1 is not a readable capture of at most 256 MiB.</source>
        <translation>%1 ist keine lesbare Aufzeichnung von höchstens 256 MiB.</translation>
    </message>
    <message>
        <source>Give a JSON object that maps each URI, /redfish/v1 among them, to its body.</source>
        <translation>Geben Sie ein JSON-Objekt an, das jedem URI, darunter /redfish/v1, seinen Inhalt zuordnet.</translation>
    </message>
    <message>
        <source>Two captures are called &quot;%1&quot;.</source>
        <translation>Zwei Aufzeichnungen heißen „%1“.</translation>
    </message>
    <message>
        <source>Rename one.</source>
        <translation>Benennen Sie eine um.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>Prüfen Sie den Pfad und die Rechte.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 überschreitet die Grenze von %2.</translation>
    </message>
    <message>
        <source>Check that it is the right file, or split it.</source>
        <translation>Prüfen Sie, ob es die richtige Datei ist, oder teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>Check that its folder exists, has room, and may be written to.</source>
        <translation>Prüfen Sie, ob der Ordner existiert, Platz hat und beschreibbar ist.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON at byte %2: %3.</source>
        <translation>%1 ist bei Byte %2 kein gültiges JSON: %3.</translation>
    </message>
    <message>
        <source>Export it again.</source>
        <translation>Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 is an old Excel file, or has a password.</source>
        <translation>%1 ist eine alte Excel-Datei oder hat ein Passwort.</translation>
    </message>
    <message>
        <source>Save it as XLSX without a password, or as CSV.</source>
        <translation>Speichern Sie sie als XLSX ohne Passwort oder als CSV.</translation>
    </message>
    <message>
        <source>%1 is not a readable XLSX workbook: %2.</source>
        <translation>%1 ist keine lesbare XLSX-Arbeitsmappe: %2.</translation>
    </message>
    <message>
        <source>Save it again as XLSX or CSV.</source>
        <translation>Speichern Sie sie erneut als XLSX oder CSV.</translation>
    </message>
    <message>
        <source>a part of it unpacks to more than %1 MiB</source>
        <translation>ein Teil ist entpackt größer als %1 MiB</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked</source>
        <translation>%1 lässt sich nicht entpacken</translation>
    </message>
    <message>
        <source>it has a DTD</source>
        <translation>sie enthält eine DTD</translation>
    </message>
    <message>
        <source>it has no worksheet</source>
        <translation>sie hat kein Arbeitsblatt</translation>
    </message>
    <message>
        <source>The workbook could not be made: %1</source>
        <translation>Die Arbeitsmappe konnte nicht erstellt werden: %1</translation>
    </message>
    <message>
        <source>Check the room in the temporary folder, or export as CSV.</source>
        <translation>Prüfen Sie den Platz im temporären Ordner oder exportieren Sie als CSV.</translation>
    </message>
    <message>
        <source>%1 sent a reply of more than %2 MiB.</source>
        <translation>%1 hat eine Antwort von mehr als %2 MiB gesendet.</translation>
    </message>
    <message>
        <source>Check that it is a BMC, and restart it.</source>
        <translation>Prüfen Sie, ob es ein BMC ist, und starten Sie ihn neu.</translation>
    </message>
    <message>
        <source>no answer in %1</source>
        <translation>keine Antwort in %1</translation>
    </message>
    <message>
        <source>Nothing vouches for the certificate of %1, SHA-256 %2. No credential was sent.</source>
        <translation>Nichts bürgt für das Zertifikat von %1, SHA-256 %2. Es wurden keine Zugangsdaten gesendet.</translation>
    </message>
    <message>
        <source>Compare it with the one that the BMC shows, then pin it (in fleetctl, --fingerprint).</source>
        <translation>Vergleichen Sie es mit dem, das der BMC anzeigt, und hinterlegen Sie es dann (in fleetctl: --fingerprint).</translation>
    </message>
    <message>
        <source>The certificate of %1 is not the pinned one: it has changed, or this is another machine. Offered: SHA-256 %2. No credential was sent.</source>
        <translation>Das Zertifikat von %1 ist nicht das hinterlegte: Es hat sich geändert, oder dies ist eine andere Maschine. Angeboten: SHA-256 %2. Es wurden keine Zugangsdaten gesendet.</translation>
    </message>
    <message>
        <source>Find out why before you trust the new one.</source>
        <translation>Klären Sie den Grund, bevor Sie dem neuen vertrauen.</translation>
    </message>
    <message>
        <source>A request was sent to %1, and its reply was lost.</source>
        <translation>Eine Anfrage ging an %1, und die Antwort ging verloren.</translation>
    </message>
    <message>
        <source>It may have taken effect. Look at the machine before asking again.</source>
        <translation>Sie kann gewirkt haben. Sehen Sie nach der Maschine, bevor Sie erneut anfragen.</translation>
    </message>
    <message>
        <source>%1 holds no certificate.</source>
        <translation>%1 enthält kein Zertifikat.</translation>
    </message>
    <message>
        <source>Give the full path of the authority&apos;s PEM file.</source>
        <translation>Geben Sie den vollen Pfad zur PEM-Datei der Zertifizierungsstelle an.</translation>
    </message>
    <message>
        <source>%1 does not answer (%2).</source>
        <translation>%1 antwortet nicht (%2).</translation>
    </message>
    <message>
        <source>Check the BMC&apos;s power, cable and address, and retry.</source>
        <translation>Prüfen Sie Strom, Kabel und Adresse des BMC und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>It was interrupted.</source>
        <translation>Der Vorgang wurde unterbrochen.</translation>
    </message>
    <message>
        <source>The collection %1 has more than %2 members or %3 pages.</source>
        <translation>Die Sammlung %1 hat mehr als %2 Elemente oder %3 Seiten.</translation>
    </message>
    <message>
        <source>Restart the BMC, and retry.</source>
        <translation>Starten Sie den BMC neu und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The service lists no systems, chassis or managers.</source>
        <translation>Der Dienst listet keine Systeme, Chassis oder Manager auf.</translation>
    </message>
    <message>
        <source>Check that the address is a Redfish BMC.</source>
        <translation>Prüfen Sie, ob die Adresse ein Redfish-BMC ist.</translation>
    </message>
    <message>
        <source>This equipment has no host system.</source>
        <translation>Dieses Gerät hat kein Hostsystem.</translation>
    </message>
    <message>
        <source>Power, boot and BIOS apply to servers and switches only.</source>
        <translation>Strom, Boot und BIOS gelten nur für Server und Switches.</translation>
    </message>
    <message>
        <source>The BMC answered %1 to %2 %3.</source>
        <translation>Der BMC antwortete mit %1 auf %2 %3.</translation>
    </message>
    <message>
        <source>The BMC allows nothing until its password is changed.</source>
        <translation>Der BMC erlaubt nichts, bis sein Passwort geändert ist.</translation>
    </message>
    <message>
        <source>Enrol the machine, or change the password on the BMC.</source>
        <translation>Nehmen Sie die Maschine auf oder ändern Sie das Passwort am BMC.</translation>
    </message>
    <message>
        <source>Check the user and the password.</source>
        <translation>Prüfen Sie Benutzer und Passwort.</translation>
    </message>
    <message>
        <source>Check that the account has the right to do this.</source>
        <translation>Prüfen Sie, ob das Konto dazu berechtigt ist.</translation>
    </message>
    <message>
        <source>Check that the address is a Redfish BMC, and that its firmware is current.</source>
        <translation>Prüfen Sie, ob die Adresse ein Redfish-BMC und seine Firmware aktuell ist.</translation>
    </message>
    <message>
        <source>Try again when the BMC is less busy.</source>
        <translation>Versuchen Sie es erneut, wenn der BMC weniger ausgelastet ist.</translation>
    </message>
    <message>
        <source>Check the BMC&apos;s log, and retry.</source>
        <translation>Prüfen Sie das BMC-Protokoll und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The BMC&apos;s task for %1 ended as %2.</source>
        <translation>Die BMC-Aufgabe für %1 endete als %2.</translation>
    </message>
    <message>
        <source>The BMC&apos;s task for %1 has not ended.</source>
        <translation>Die BMC-Aufgabe für %1 ist nicht beendet.</translation>
    </message>
    <message>
        <source>Check the BMC&apos;s task list, and retry.</source>
        <translation>Prüfen Sie die Aufgabenliste des BMC und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 refused the password of &quot;%2&quot;.</source>
        <translation>%1 hat das Passwort von „%2“ abgelehnt.</translation>
    </message>
    <message>
        <source>Correct the credential before you retry: a few wrong passwords lock the account.</source>
        <translation>Korrigieren Sie die Zugangsdaten vor dem nächsten Versuch: Wenige falsche Passwörter sperren das Konto.</translation>
    </message>
    <message>
        <source>%1 is plain HTTP, so it has no certificate to compare.</source>
        <translation>%1 nutzt unverschlüsseltes HTTP und hat daher kein Zertifikat zum Vergleichen.</translation>
    </message>
    <message>
        <source>Use its https:// address.</source>
        <translation>Verwenden Sie die https://-Adresse.</translation>
    </message>
    <message>
        <source>the reply to the login was lost</source>
        <translation>die Antwort auf die Anmeldung ging verloren</translation>
    </message>
    <message>
        <source>%1 has no free session; the password was not refused.</source>
        <translation>%1 hat keine freie Sitzung; das Passwort wurde nicht abgelehnt.</translation>
    </message>
    <message>
        <source>Wait for one to time out, or close a program that holds some.</source>
        <translation>Warten Sie, bis eine abläuft, oder schließen Sie ein Programm, das welche belegt.</translation>
    </message>
    <message>
        <source>%1 wants a login.</source>
        <translation>%1 verlangt eine Anmeldung.</translation>
    </message>
    <message>
        <source>No password is sent over plain HTTP. Use its https:// address.</source>
        <translation>Über unverschlüsseltes HTTP wird kein Passwort gesendet. Verwenden Sie die https://-Adresse.</translation>
    </message>
    <message>
        <source>Give a user and a password (for fleetctl, in FLEET_BMC_USER and FLEET_BMC_PASSWORD).</source>
        <translation>Geben Sie Benutzer und Passwort an (für fleetctl in FLEET_BMC_USER und FLEET_BMC_PASSWORD).</translation>
    </message>
    <message>
        <source>The reply to GET %1 is not JSON.</source>
        <translation>Die Antwort auf GET %1 ist kein JSON.</translation>
    </message>
    <message>
        <source>The BMC does not offer this, or links to another host for it.</source>
        <translation>Der BMC bietet dies nicht an oder verweist dafür auf einen anderen Host.</translation>
    </message>
    <message>
        <source>Check that its firmware is current.</source>
        <translation>Prüfen Sie, ob seine Firmware aktuell ist.</translation>
    </message>
    <message>
        <source>This connection is read-only, so nothing was written.</source>
        <translation>Diese Verbindung ist schreibgeschützt, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Switch read-only off in the settings.</source>
        <translation>Schalten Sie den Schreibschutz in den Einstellungen aus.</translation>
    </message>
    <message>
        <source>The BMC did not apply %1: wanted %2, found %3.</source>
        <translation>Der BMC hat %1 nicht übernommen: Soll %2, Ist %3.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Check the BMC&apos;s log and its firmware, and retry.</source>
        <translation>Prüfen Sie Protokoll und Firmware des BMC und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The BMC offers none of %1.</source>
        <translation>Der BMC bietet nichts davon an: %1.</translation>
    </message>
    <message>
        <source>It offers: %1.</source>
        <translation>Er bietet: %1.</translation>
    </message>
    <message>
        <source>The BMC cannot boot from %1.</source>
        <translation>Der BMC kann nicht von %1 booten.</translation>
    </message>
    <message>
        <source>the boot override</source>
        <translation>die Boot-Vorgabe</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>an</translation>
    </message>
    <message>
        <source>out</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>the locator</source>
        <translation>die Ortungs-LED</translation>
    </message>
    <message>
        <source>The BMC has no locator LED.</source>
        <translation>Der BMC hat keine Ortungs-LED.</translation>
    </message>
    <message>
        <source>Find the machine by its rack and unit.</source>
        <translation>Suchen Sie die Maschine anhand von Rack und Höheneinheit.</translation>
    </message>
    <message>
        <source>The BMC has no local account &quot;%1&quot;.</source>
        <translation>Der BMC hat kein lokales Konto „%1“.</translation>
    </message>
    <message>
        <source>Enrol with the BMC&apos;s own factory account.</source>
        <translation>Verwenden Sie zur Aufnahme das Werkskonto des BMC.</translation>
    </message>
    <message>
        <source>The BMC has no room for another account.</source>
        <translation>Der BMC hat keinen Platz für ein weiteres Konto.</translation>
    </message>
    <message>
        <source>Remove one on the BMC, and retry.</source>
        <translation>Entfernen Sie eines am BMC und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>the account</source>
        <translation>das Konto</translation>
    </message>
    <message>
        <source>the host name</source>
        <translation>den Hostnamen</translation>
    </message>
    <message>
        <source>NTP</source>
        <translation>NTP</translation>
    </message>
    <message>
        <source>it switched off</source>
        <translation>es ausgeschaltet</translation>
    </message>
    <message>
        <source>host name</source>
        <translation>Hostname</translation>
    </message>
    <message>
        <source>The secret &quot;%1&quot; cannot be decrypted with this store&apos;s key.</source>
        <translation>Das Geheimnis „%1“ lässt sich mit dem Schlüssel dieses Speichers nicht entschlüsseln.</translation>
    </message>
    <message>
        <source>libsodium could not start.</source>
        <translation>libsodium konnte nicht starten.</translation>
    </message>
    <message>
        <source>Check that /dev/urandom can be read.</source>
        <translation>Prüfen Sie, ob /dev/urandom lesbar ist.</translation>
    </message>
    <message>
        <source>The secret %1 is missing or empty.</source>
        <translation>Das Geheimnis %1 fehlt oder ist leer.</translation>
    </message>
    <message>
        <source>Set it where the engine runs, and retry.</source>
        <translation>Setzen Sie es dort, wo die Engine läuft, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 does not hold a key.</source>
        <translation>%1 enthält keinen Schlüssel.</translation>
    </message>
    <message>
        <source>Restore it from a backup: it is 64 hexadecimal digits.</source>
        <translation>Stellen Sie ihn aus einer Sicherung wieder her: Er hat 64 Hexadezimalziffern.</translation>
    </message>
    <message>
        <source>The keychain cannot be used: %1.</source>
        <translation>Der Schlüsselbund ist nicht nutzbar: %1.</translation>
    </message>
    <message>
        <source>Sign in to the desktop and unlock its keychain.</source>
        <translation>Melden Sie sich am Desktop an und entsperren Sie den Schlüsselbund.</translation>
    </message>
    <message>
        <source>The keychain</source>
        <translation>Der Schlüsselbund</translation>
    </message>
    <message>
        <source>The store has secrets, and its key %1 is missing.</source>
        <translation>Der Speicher enthält Geheimnisse, und sein Schlüssel %1 fehlt.</translation>
    </message>
    <message>
        <source>Restore that file from a backup. The secrets were left as they are.</source>
        <translation>Stellen Sie die Datei aus einer Sicherung wieder her. Die Geheimnisse blieben unverändert.</translation>
    </message>
    <message>
        <source>Every user of this machine can read the key %1.</source>
        <translation>Jeder Benutzer dieses Rechners kann den Schlüssel %1 lesen.</translation>
    </message>
    <message>
        <source>Run &quot;chmod 600&quot; on it.</source>
        <translation>Führen Sie „chmod 600“ darauf aus.</translation>
    </message>
    <message>
        <source>The key %1 cannot be written.</source>
        <translation>Der Schlüssel %1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Check the disk, and that you may write to the store&apos;s folder.</source>
        <translation>Prüfen Sie den Datenträger und Ihr Schreibrecht im Speicherordner.</translation>
    </message>
    <message>
        <source>The keychain did not keep the key.</source>
        <translation>Der Schlüsselbund hat den Schlüssel nicht behalten.</translation>
    </message>
    <message>
        <source>The key stays in its file.</source>
        <translation>Der Schlüssel bleibt in seiner Datei.</translation>
    </message>
    <message>
        <source>An event is missing or out of order before the one at position %1.</source>
        <translation>Vor dem Ereignis an Position %1 fehlt eines oder steht an falscher Stelle.</translation>
    </message>
    <message>
        <source>The event at position %1 has been changed.</source>
        <translation>Das Ereignis an Position %1 wurde verändert.</translation>
    </message>
    <message>
        <source>The end of the journal is missing.</source>
        <translation>Das Ende des Journals fehlt.</translation>
    </message>
    <message>
        <source>The record &quot;%1&quot; is not what the journal says.</source>
        <translation>Der Datensatz „%1“ entspricht nicht dem Journal.</translation>
    </message>
    <message>
        <source>%1 has format %2, and this version reads formats up to %3.</source>
        <translation>%1 hat Format %2; diese Version liest Formate bis %3.</translation>
    </message>
    <message>
        <source>Upgrade Fleet Console. The file was not changed.</source>
        <translation>Aktualisieren Sie Fleet Console. Die Datei wurde nicht geändert.</translation>
    </message>
    <message>
        <source>Free some space on its disk. Nothing that was saved before is lost.</source>
        <translation>Schaffen Sie Platz auf dem Datenträger. Nichts zuvor Gespeichertes ist verloren.</translation>
    </message>
    <message>
        <source>Another program has held it for a minute. Try again when that has finished.</source>
        <translation>Ein anderes Programm belegt ihn seit einer Minute. Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>Keep a copy of the folder, then restore it from a backup.</source>
        <translation>Bewahren Sie eine Kopie des Ordners auf und stellen Sie ihn dann aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>%1 ist nicht nutzbar: %2.</translation>
    </message>
    <message>
        <source>This is not a NetBox device type: it has no model.</source>
        <translation>Dies ist kein NetBox-Gerätetyp: Das Modell fehlt.</translation>
    </message>
    <message>
        <source>%1 is larger than 1 MiB, the limit for YAML.</source>
        <translation>%1 ist größer als 1 MiB, die Grenze für YAML.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>The file holds more than %1 documents.</source>
        <translation>Die Datei enthält mehr als %1 Dokumente.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Correct that line; indent with spaces, not tabs.</source>
        <translation>Korrigieren Sie die Zeile; rücken Sie mit Leerzeichen ein, nicht mit Tabulatoren.</translation>
    </message>
    <message>
        <source>A single value is expected here.</source>
        <translation>Hier wird ein einzelner Wert erwartet.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a duration such as 30s, 10m, 2h or 1d</source>
        <translation>eine Dauer wie 30s, 10m, 2h oder 1d</translation>
    </message>
    <message>
        <source>Lines of the form &quot;name: value&quot; are expected here.</source>
        <translation>Hier werden Zeilen der Form „name: value“ erwartet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>„%1“ ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>The file holds more than %1 values.</source>
        <translation>Die Datei enthält mehr als %1 Werte.</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>eines von: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2.</source>
        <translation>„%1“ ist ungültig. Erwartet: %2.</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot; here. Did you mean &quot;%2&quot;?</source>
        <translation>Hier gibt es keine Einstellung „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration of ten years or less.</source>
        <translation>„%1“ ist keine Dauer von höchstens zehn Jahren.</translation>
    </message>
    <message>
        <source>Write a number and s, m, h or d, such as 30m.</source>
        <translation>Schreiben Sie eine Zahl und s, m, h oder d, z. B. 30m.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 d</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>vor %1</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Eingereiht</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Nicht begonnen</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Nicht nötig</translation>
    </message>
    <message>
        <source>Read BMC</source>
        <translation>BMC lesen</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Enrol</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Cordon</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Uncordon</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Light locator</source>
        <translation>Ortungs-LED an</translation>
    </message>
    <message>
        <source>Put out locator</source>
        <translation>Ortungs-LED aus</translation>
    </message>
    <message>
        <source>Power on</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>Power off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>Power cycle</source>
        <translation>Aus/Ein</translation>
    </message>
    <message>
        <source>Set next boot</source>
        <translation>Nächsten Boot setzen</translation>
    </message>
    <message>
        <source>Boot device</source>
        <translation>Boot-Gerät</translation>
    </message>
    <message>
        <source>Set BIOS attribute</source>
        <translation>BIOS-Attribut setzen</translation>
    </message>
    <message>
        <source>Attribute=Value</source>
        <translation>Attribut=Wert</translation>
    </message>
    <message>
        <source>Rotate BMC password</source>
        <translation>BMC-Passwort wechseln</translation>
    </message>
    <message>
        <source>Add read-only BMC account</source>
        <translation>BMC-Lesekonto anlegen</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>Trust certificate</source>
        <translation>Zertifikat vertrauen</translation>
    </message>
    <message>
        <source>SHA-256 fingerprint</source>
        <translation>SHA-256-Fingerabdruck</translation>
    </message>
    <message>
        <source>Take permit to touch</source>
        <translation>Arbeitsfreigabe holen</translation>
    </message>
    <message>
        <source>End permit</source>
        <translation>Freigabe beenden</translation>
    </message>
    <message>
        <source>Record inspection</source>
        <translation>Inspektion erfassen</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>Quarantäne</translation>
    </message>
    <message>
        <source>Release from quarantine</source>
        <translation>Quarantäne aufheben</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Ausmustern</translation>
    </message>
    <message>
        <source>Reveal BMC password</source>
        <translation>BMC-Passwort anzeigen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Reset breaker</source>
        <translation>Schutzschalter zurücksetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Genehmigen</translation>
    </message>
    <message>
        <source>%1 cannot take the value &quot;%2&quot;.</source>
        <translation>%1 kann den Wert „%2“ nicht annehmen.</translation>
    </message>
    <message>
        <source>Write Attribute=Value.</source>
        <translation>Schreiben Sie Attribut=Wert.</translation>
    </message>
    <message>
        <source>A BIOS password would be written to the journal.</source>
        <translation>Ein BIOS-Passwort würde ins Journal geschrieben.</translation>
    </message>
    <message>
        <source>Set it on the BMC itself.</source>
        <translation>Setzen Sie es am BMC selbst.</translation>
    </message>
    <message>
        <source>Use up to 16 letters, digits, hyphens and underscores.</source>
        <translation>Verwenden Sie bis zu 16 Buchstaben, Ziffern, Binde- und Unterstriche.</translation>
    </message>
    <message>
        <source>Leave the value out.</source>
        <translation>Lassen Sie den Wert weg.</translation>
    </message>
    <message>
        <source>The settings changed.</source>
        <translation>Die Einstellungen wurden geändert.</translation>
    </message>
    <message>
        <source>The store was confirmed as the authority in its new place.</source>
        <translation>Der Speicher wurde an seinem neuen Ort als maßgeblich bestätigt.</translation>
    </message>
    <message>
        <source>The store has moved.</source>
        <translation>Der Speicher wurde verschoben.</translation>
    </message>
    <message>
        <source>It was asked for before the store was moved or restored.</source>
        <translation>Dies wurde angefordert, bevor der Speicher verschoben oder wiederhergestellt wurde.</translation>
    </message>
    <message>
        <source>Ask again if it is still wanted.</source>
        <translation>Fordern Sie es erneut an, falls noch gewünscht.</translation>
    </message>
    <message>
        <source>Queued.</source>
        <translation>Eingereiht.</translation>
    </message>
    <message>
        <source>%1 has the role %2, and this needs %3.</source>
        <translation>%1 hat die Rolle %2; nötig ist %3.</translation>
    </message>
    <message>
        <source>Its custody has changed since this was asked: it was &quot;%1&quot; and is now &quot;%2&quot;.</source>
        <translation>Die Obhut hat sich seit der Anfrage geändert: vorher „%1“, jetzt „%2“.</translation>
    </message>
    <message>
        <source>Look at the device, and ask again if it is still right.</source>
        <translation>Sehen Sie sich das Gerät an und fragen Sie erneut an, falls es noch richtig ist.</translation>
    </message>
    <message>
        <source>The site %1 is read-only.</source>
        <translation>Der Standort %1 ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Switch that off in the settings to let us write to its hardware.</source>
        <translation>Schalten Sie das in den Einstellungen aus, um Schreibzugriffe auf seine Hardware zu erlauben.</translation>
    </message>
    <message>
        <source>%1 holds a permit to touch it (%2).</source>
        <translation>%1 hat eine Arbeitsfreigabe dafür (%2).</translation>
    </message>
    <message>
        <source>Ask again when the permit has ended.</source>
        <translation>Fragen Sie nach Ende der Freigabe erneut an.</translation>
    </message>
    <message>
        <source>It is held for inspection. %1</source>
        <translation>Das Gerät ist zur Inspektion gesperrt. %1</translation>
    </message>
    <message>
        <source>Look at the machine, then record the inspection (clear-inspection).</source>
        <translation>Sehen Sie nach der Maschine und erfassen Sie dann die Inspektion (clear-inspection).</translation>
    </message>
    <message>
        <source>It is in a customer&apos;s custody.</source>
        <translation>Das Gerät ist in Obhut eines Kunden.</translation>
    </message>
    <message>
        <source>It is in the custody of %1.</source>
        <translation>Das Gerät ist in Obhut von %1.</translation>
    </message>
    <message>
        <source>A lead other than %1 must approve.</source>
        <translation>Eine andere Schichtleitung als %1 muss genehmigen.</translation>
    </message>
    <message>
        <source>Will run</source>
        <translation>Wird ausgeführt</translation>
    </message>
    <message>
        <source>Will wait</source>
        <translation>Wird warten</translation>
    </message>
    <message>
        <source>rack %1</source>
        <translation>Rack %1</translation>
    </message>
    <message>
        <source>NVLink domain %1</source>
        <translation>NVLink-Domäne %1</translation>
    </message>
    <message>
        <source>cluster %1</source>
        <translation>Cluster %1</translation>
    </message>
    <message>
        <source>%1 has already asked for &quot;%2&quot; on it (action %3).</source>
        <translation>%1 hat dafür bereits „%2“ angefordert (Aktion %3).</translation>
    </message>
    <message>
        <source>Follow that action instead.</source>
        <translation>Verfolgen Sie stattdessen jene Aktion.</translation>
    </message>
    <message>
        <source>This starts when that has ended.</source>
        <translation>Dies startet, wenn jene beendet ist.</translation>
    </message>
    <message>
        <source>Ask again when that has ended, or cancel it.</source>
        <translation>Fragen Sie nach deren Ende erneut an oder brechen Sie sie ab.</translation>
    </message>
    <message>
        <source>The circuit breaker of %1 allows %2 disruptions in %3, and that has been reached.</source>
        <translation>Der Schutzschalter von %1 erlaubt %2 Unterbrechungen in %3; diese Zahl ist erreicht.</translation>
    </message>
    <message>
        <source>A lead must review what has happened, and reset it.</source>
        <translation>Eine Schichtleitung muss das Geschehene prüfen und ihn zurücksetzen.</translation>
    </message>
    <message>
        <source>The budget of %1 is spent: %2 in service may be disrupted at once.</source>
        <translation>Das Budget von %1 ist erschöpft: %2 in Betrieb dürfen gleichzeitig unterbrochen werden.</translation>
    </message>
    <message>
        <source>This starts when another has ended.</source>
        <translation>Dies startet, wenn eine andere Aktion beendet ist.</translation>
    </message>
    <message>
        <source>It had not started by %1.</source>
        <translation>Bis %1 nicht gestartet.</translation>
    </message>
    <message>
        <source>The device is not in the inventory.</source>
        <translation>Das Gerät ist nicht im Inventar.</translation>
    </message>
    <message>
        <source>Import it first.</source>
        <translation>Importieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Grund: %1</translation>
    </message>
    <message>
        <source>Its lifecycle is &quot;%1&quot;.</source>
        <translation>Der Lebenszyklus ist „%1“.</translation>
    </message>
    <message>
        <source>The hold belongs to %1 (%2).</source>
        <translation>Die Sperre gehört %1 (%2).</translation>
    </message>
    <message>
        <source>Each owner lifts their own. A lead may lift another&apos;s by naming its owner, with a reason.</source>
        <translation>Jeder hebt seine eigene auf. Eine Schichtleitung darf eine fremde unter Angabe von Inhaber und Grund aufheben.</translation>
    </message>
    <message>
        <source>The hold belongs to %1.</source>
        <translation>Die Sperre gehört %1.</translation>
    </message>
    <message>
        <source>Lifting it takes a lead and a reason.</source>
        <translation>Zum Aufheben braucht es eine Schichtleitung und einen Grund.</translation>
    </message>
    <message>
        <source>It was already running when it was imported, and enrolment may reboot it.</source>
        <translation>Das Gerät lief schon beim Import, und die Aufnahme kann es neu starten.</translation>
    </message>
    <message>
        <source>Adopt it instead. If it is new, import it with the status &quot;planned&quot;.</source>
        <translation>Übernehmen Sie es stattdessen. Ist es neu, importieren Sie es mit dem Status „planned“.</translation>
    </message>
    <message>
        <source>Only a planned device, or one whose enrolment failed, is enrolled.</source>
        <translation>Aufgenommen werden nur geplante Geräte und solche, deren Aufnahme fehlschlug.</translation>
    </message>
    <message>
        <source>To read its BMC again, use refresh.</source>
        <translation>Verwenden Sie refresh, um den BMC erneut zu lesen.</translation>
    </message>
    <message>
        <source>Speak to them first.</source>
        <translation>Sprechen Sie zuerst mit der Person.</translation>
    </message>
    <message>
        <source>The BMC offered %1, which is another certificate.</source>
        <translation>Der BMC bot %1 an, also ein anderes Zertifikat.</translation>
    </message>
    <message>
        <source>Check the fingerprint at the machine.</source>
        <translation>Prüfen Sie den Fingerabdruck an der Maschine.</translation>
    </message>
    <message>
        <source>It is already in quarantine.</source>
        <translation>Das Gerät ist bereits in Quarantäne.</translation>
    </message>
    <message>
        <source>It is not in quarantine.</source>
        <translation>Das Gerät ist nicht in Quarantäne.</translation>
    </message>
    <message>
        <source>Its custody is &quot;%1&quot;.</source>
        <translation>Die Obhut ist „%1“.</translation>
    </message>
    <message>
        <source>Only a device in our own custody is retired.</source>
        <translation>Nur Geräte in unserer eigenen Obhut werden ausgemustert.</translation>
    </message>
    <message>
        <source>It is retired.</source>
        <translation>Das Gerät ist ausgemustert.</translation>
    </message>
    <message>
        <source>It has no BMC address.</source>
        <translation>Das Gerät hat keine BMC-Adresse.</translation>
    </message>
    <message>
        <source>Import a file that gives one, in a column such as bmc_address or OOB IP.</source>
        <translation>Importieren Sie eine Datei, die eine enthält, in einer Spalte wie bmc_address oder OOB IP.</translation>
    </message>
    <message>
        <source>Imported from %1.</source>
        <translation>Aus %1 importiert.</translation>
    </message>
    <message>
        <source>Updated from %1. %2</source>
        <translation>Aus %1 aktualisiert. %2</translation>
    </message>
    <message>
        <source>The action has already ended: %1.</source>
        <translation>Die Aktion ist bereits beendet: %1.</translation>
    </message>
    <message>
        <source>The action belongs to %1.</source>
        <translation>Die Aktion gehört %1.</translation>
    </message>
    <message>
        <source>Ask them, or an operator.</source>
        <translation>Fragen Sie diese Person oder einen Operator.</translation>
    </message>
    <message>
        <source>%1 asked to cancel.</source>
        <translation>%1 hat den Abbruch angefordert.</translation>
    </message>
    <message>
        <source>Cancelled by %1.</source>
        <translation>Abgebrochen von %1.</translation>
    </message>
    <message>
        <source>The action is not waiting for approval.</source>
        <translation>Die Aktion wartet nicht auf Genehmigung.</translation>
    </message>
    <message>
        <source>Approving this needs the role %1.</source>
        <translation>Zum Genehmigen ist die Rolle %1 nötig.</translation>
    </message>
    <message>
        <source>Ask somebody with that role.</source>
        <translation>Fragen Sie jemanden mit dieser Rolle.</translation>
    </message>
    <message>
        <source>Trusted the certificate %1.</source>
        <translation>Dem Zertifikat %1 wurde vertraut.</translation>
    </message>
    <message>
        <source>Nobody approves their own request.</source>
        <translation>Niemand genehmigt die eigene Anfrage.</translation>
    </message>
    <message>
        <source>Ask another lead.</source>
        <translation>Fragen Sie eine andere Schichtleitung.</translation>
    </message>
    <message>
        <source>Approved by %1.</source>
        <translation>Genehmigt von %1.</translation>
    </message>
    <message>
        <source>There is no such action.</source>
        <translation>Diese Aktion gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 Trying again in %2.</source>
        <translation>%1 Neuer Versuch in %2.</translation>
    </message>
    <message>
        <source>The step passed its deadline of %1. %2</source>
        <translation>Der Schritt hat seine Frist von %1 überschritten. %2</translation>
    </message>
    <message>
        <source>Look at the machine&apos;s console, then retry.</source>
        <translation>Sehen Sie auf die Konsole der Maschine und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>Started.</source>
        <translation>Gestartet.</translation>
    </message>
    <message>
        <source>Started. Reason: %1</source>
        <translation>Gestartet. Grund: %1</translation>
    </message>
    <message>
        <source>Compare the fingerprint with the BMC&apos;s own, then approve.</source>
        <translation>Vergleichen Sie den Fingerabdruck mit dem des BMC und genehmigen Sie dann.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may already have reached the machine.</source>
        <translation>„%1“ hat die Maschine möglicherweise schon erreicht.</translation>
    </message>
    <message>
        <source>The run&apos;s workflow is missing from the store.</source>
        <translation>Der Ablauf dieses Laufs fehlt im Speicher.</translation>
    </message>
    <message>
        <source>Verify the journal, then retry.</source>
        <translation>Prüfen Sie das Journal und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>The certificate is now trusted.</source>
        <translation>Dem Zertifikat wird jetzt vertraut.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Unnamed (%1)</source>
        <translation>Unbenannt (%1)</translation>
    </message>
    <message>
        <source>No device has the name, serial or id &quot;%1&quot;.</source>
        <translation>Kein Gerät hat „%1“ als Name, Seriennummer oder ID.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl node list&quot;.</source>
        <translation>Siehe „fleetctl node list“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names %2 devices.</source>
        <translation>„%1“ bezeichnet %2 Geräte.</translation>
    </message>
    <message>
        <source>Give one by its id: %1.</source>
        <translation>Geben Sie eines per ID an: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of one action.</source>
        <translation>„%1“ ist nicht die ID genau einer Aktion.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl action list&quot;.</source>
        <translation>Siehe „fleetctl action list“.</translation>
    </message>
    <message>
        <source>U%1</source>
        <translation>U%1</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>DIMM</source>
        <translation>DIMM</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>NIC</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Laufwerk</translation>
    </message>
    <message>
        <source>PSU</source>
        <translation>Netzteil</translation>
    </message>
    <message>
        <source>A BMC address may not hold a user or a password.</source>
        <translation>Eine BMC-Adresse darf weder Benutzer noch Passwort enthalten.</translation>
    </message>
    <message>
        <source>Give the address alone, and the login as a credential.</source>
        <translation>Geben Sie nur die Adresse an und die Anmeldung als Zugangsdaten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a BMC address.</source>
        <translation>„%1“ ist keine BMC-Adresse.</translation>
    </message>
    <message>
        <source>Write an IP address, a host name or an https:// URL.</source>
        <translation>Schreiben Sie eine IP-Adresse, einen Hostnamen oder eine https://-URL.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a SHA-256 fingerprint.</source>
        <translation>„%1“ ist kein SHA-256-Fingerabdruck.</translation>
    </message>
    <message>
        <source>Give its 64 hexadecimal digits, with or without colons.</source>
        <translation>Geben Sie die 64 Hexadezimalziffern an, mit oder ohne Doppelpunkte.</translation>
    </message>
    <message>
        <source>%1 is a number, and &quot;%2&quot; is not.</source>
        <translation>%1 ist eine Zahl, „%2“ nicht.</translation>
    </message>
    <message>
        <source>Write, for example, %1&gt;=8.</source>
        <translation>Schreiben Sie z. B. %1&gt;=8.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of %2.</source>
        <translation>„%1“ ist kein Wert von %2.</translation>
    </message>
    <message>
        <source>%1 is text, so it has no more or less.</source>
        <translation>%1 ist Text und kennt kein Größer oder Kleiner.</translation>
    </message>
    <message>
        <source>Write %1:VALUE; * stands for any characters.</source>
        <translation>Schreiben Sie %1:WERT; * steht für beliebige Zeichen.</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;.</source>
        <translation>Es gibt kein Feld „%1“.</translation>
    </message>
    <message>
        <source>Did you mean %1? To search for the text itself, put it in double quotes.</source>
        <translation>Meinten Sie %1? Um den Text selbst zu suchen, setzen Sie ihn in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>The query is longer than %1 characters.</source>
        <translation>Die Abfrage ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>Shorten it with wildcards.</source>
        <translation>Kürzen Sie sie mit Platzhaltern.</translation>
    </message>
    <message>
        <source>A quotation mark is not closed.</source>
        <translation>Ein Anführungszeichen ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>Add the closing one.</source>
        <translation>Ergänzen Sie das schließende.</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Discovered</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>Enrolling</source>
        <translation>In Aufnahme</translation>
    </message>
    <message>
        <source>Validating</source>
        <translation>In Prüfung</translation>
    </message>
    <message>
        <source>Burn-in</source>
        <translation>Burn-in</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Verfügbar</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Ausgemustert</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation>Geschwächt</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Kunde</translation>
    </message>
    <message>
        <source>Reclaim</source>
        <translation>Rücknahme</translation>
    </message>
    <message>
        <source>Cordoned</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Permit to touch</source>
        <translation>Arbeitsfreigabe</translation>
    </message>
    <message>
        <source>Held for inspection</source>
        <translation>Zur Inspektion gesperrt</translation>
    </message>
    <message>
        <source>Quarantined</source>
        <translation>In Quarantäne</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Powering on</source>
        <translation>Schaltet ein</translation>
    </message>
    <message>
        <source>Powering off</source>
        <translation>Schaltet aus</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>Export it again, with its header row.</source>
        <translation>Exportieren Sie die Datei erneut, mit Kopfzeile.</translation>
    </message>
    <message>
        <source>No column is headed &quot;%1&quot;.</source>
        <translation>Keine Spalte heißt „%1“.</translation>
    </message>
    <message>
        <source>Write HEADER=FIELD, with one of: %1.</source>
        <translation>Schreiben Sie HEADER=FIELD, mit einem von: %1.</translation>
    </message>
    <message>
        <source>A table of %1 has no field &quot;%2&quot;.</source>
        <translation>Eine Tabelle vom Typ %1 hat kein Feld „%2“.</translation>
    </message>
    <message>
        <source>No column of %1 says what its rows are. Its header reads: %2.</source>
        <translation>Keine Spalte von %1 verrät, was die Zeilen sind. Die Kopfzeile lautet: %2.</translation>
    </message>
    <message>
        <source>Map a column to one of: %1 (in fleetctl, --map HEADER=FIELD).</source>
        <translation>Ordnen Sie eine Spalte einem dieser Felder zu: %1 (in fleetctl: --map HEADER=FIELD).</translation>
    </message>
    <message>
        <source>The row has %1 cells and the header %2. Quote any cell that holds the delimiter, or give the extra column a header.</source>
        <translation>Die Zeile hat %1 Zellen, die Kopfzeile %2. Setzen Sie Zellen mit dem Trennzeichen in Anführungszeichen oder geben Sie der zusätzlichen Spalte eine Überschrift.</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Standorte</translation>
    </message>
    <message>
        <source>Device types</source>
        <translation>Gerätetypen</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>Rack reservations</source>
        <translation>Rack-Reservierungen</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Interfaces</source>
        <translation>Schnittstellen</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Fleet Console id</source>
        <translation>Fleet-Console-ID</translation>
    </message>
    <message>
        <source>NetBox id</source>
        <translation>NetBox-ID</translation>
    </message>
    <message>
        <source>Slug</source>
        <translation>Slug</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>Mandant</translation>
    </message>
    <message>
        <source>Manufacturer</source>
        <translation>Hersteller</translation>
    </message>
    <message>
        <source>Asset tag</source>
        <translation>Inventarnr.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>Room or row</source>
        <translation>Raum oder Reihe</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>Position (U)</source>
        <translation>Position (U)</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Chassis</source>
        <translation>Chassis</translation>
    </message>
    <message>
        <source>Bay</source>
        <translation>Schacht</translation>
    </message>
    <message>
        <source>Height (U)</source>
        <translation>Höhe (U)</translation>
    </message>
    <message>
        <source>Full depth</source>
        <translation>Volle Tiefe</translation>
    </message>
    <message>
        <source>First unit</source>
        <translation>Erste Einheit</translation>
    </message>
    <message>
        <source>Numbered from the top</source>
        <translation>Von oben gezählt</translation>
    </message>
    <message>
        <source>Reserved units</source>
        <translation>Reservierte Einheiten</translation>
    </message>
    <message>
        <source>BMC address</source>
        <translation>BMC-Adresse</translation>
    </message>
    <message>
        <source>BMC MAC</source>
        <translation>BMC-MAC</translation>
    </message>
    <message>
        <source>BMC user</source>
        <translation>BMC-Benutzer</translation>
    </message>
    <message>
        <source>BMC factory password</source>
        <translation>BMC-Werkspasswort</translation>
    </message>
    <message>
        <source>MAC</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>NVLink domain</source>
        <translation>NVLink-Domäne</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>Virtual chassis</source>
        <translation>Virtuelles Chassis</translation>
    </message>
    <message>
        <source>Custom field</source>
        <translation>Eigenes Feld</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Management only</source>
        <translation>Nur Management</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etikett</translation>
    </message>
    <message>
        <source>Site A</source>
        <translation>Standort A</translation>
    </message>
    <message>
        <source>Device A</source>
        <translation>Gerät A</translation>
    </message>
    <message>
        <source>Port kind A</source>
        <translation>Portart A</translation>
    </message>
    <message>
        <source>Port A</source>
        <translation>Port A</translation>
    </message>
    <message>
        <source>Site B</source>
        <translation>Standort B</translation>
    </message>
    <message>
        <source>Device B</source>
        <translation>Gerät B</translation>
    </message>
    <message>
        <source>Port kind B</source>
        <translation>Portart B</translation>
    </message>
    <message>
        <source>Port B</source>
        <translation>Port B</translation>
    </message>
    <message>
        <source>A quotation mark in column %1 is not closed. Close it or remove it.</source>
        <translation>Ein Anführungszeichen in Spalte %1 ist nicht geschlossen. Schließen oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 ist keine Textdatei.</translation>
    </message>
    <message>
        <source>Save it as CSV or XLSX.</source>
        <translation>Speichern Sie sie als CSV oder XLSX.</translation>
    </message>
    <message>
        <source>The device has no name.</source>
        <translation>Das Gerät hat keinen Namen.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is used more than once, so commands need the device&apos;s id.</source>
        <translation>Der Name „%1“ kommt mehrfach vor, daher brauchen Befehle die Geräte-ID.</translation>
    </message>
    <message>
        <source>The serial %1 looks like a number that a spreadsheet has rounded. Format the column as text.</source>
        <translation>Die Seriennummer %1 sieht aus wie eine von einer Tabellenkalkulation gerundete Zahl. Formatieren Sie die Spalte als Text.</translation>
    </message>
    <message>
        <source>%1 has the serial %2 too.</source>
        <translation>%1 hat ebenfalls die Seriennummer %2.</translation>
    </message>
    <message>
        <source>The serial &quot;%1&quot; is a placeholder, and identifies nothing.</source>
        <translation>Die Seriennummer „%1“ ist ein Platzhalter und identifiziert nichts.</translation>
    </message>
    <message>
        <source>%1 has the BMC address %2 too.</source>
        <translation>%1 hat ebenfalls die BMC-Adresse %2.</translation>
    </message>
    <message>
        <source>The row has nothing in the columns that are read.</source>
        <translation>Die Zeile ist in den gelesenen Spalten leer.</translation>
    </message>
    <message>
        <source>Remove it, or map its columns.</source>
        <translation>Entfernen Sie sie oder ordnen Sie ihre Spalten zu.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number of rack units.</source>
        <translation>%1 ist „%2“; das ist keine Zahl von Höheneinheiten.</translation>
    </message>
    <message>
        <source>Write a whole or half number, such as 12 or 12.5.</source>
        <translation>Schreiben Sie eine ganze oder halbe Zahl, z. B. 12 oder 12.5.</translation>
    </message>
    <message>
        <source>%1 is %2, which is above the top of any rack.</source>
        <translation>%1 ist %2; so hoch ist kein Rack.</translation>
    </message>
    <message>
        <source>Give 100 or less.</source>
        <translation>Geben Sie höchstens 100 an.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;.</source>
        <translation>%1 ist „%2“.</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>Schreiben Sie true oder false.</translation>
    </message>
    <message>
        <source>The row names no site.</source>
        <translation>Die Zeile nennt keinen Standort.</translation>
    </message>
    <message>
        <source>Fill it in, or choose a site for the whole file (in fleetctl, --site).</source>
        <translation>Tragen Sie ihn ein oder wählen Sie einen für die ganze Datei (in fleetctl: --site).</translation>
    </message>
    <message>
        <source>The file names no site, so its rows go to one called &quot;Default&quot;.</source>
        <translation>Die Datei nennt keinen Standort, daher kommen ihre Zeilen zum Standort „Default“.</translation>
    </message>
    <message>
        <source>%1 has %2 racks called &quot;%3&quot;.</source>
        <translation>%1 hat %2 Racks namens „%3“.</translation>
    </message>
    <message>
        <source>Give the location too.</source>
        <translation>Geben Sie auch den Bereich an.</translation>
    </message>
    <message>
        <source>%1 is blank.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>Fill it in.</source>
        <translation>Füllen Sie das Feld aus.</translation>
    </message>
    <message>
        <source>At this size %1 does not fit where it stands (%2). Check its position.</source>
        <translation>In dieser Größe passt %1 nicht an seinen Platz (%2). Prüfen Sie die Position.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of units.</source>
        <translation>„%1“ ist keine Liste von Einheiten.</translation>
    </message>
    <message>
        <source>Write, for example, 1-3, 40.</source>
        <translation>Schreiben Sie z. B. 1-3, 40.</translation>
    </message>
    <message>
        <source>Rack %1 has no U%2 to reserve.</source>
        <translation>Rack %1 hat keine U%2 zum Reservieren.</translation>
    </message>
    <message>
        <source>Correct the units or the rack&apos;s height.</source>
        <translation>Korrigieren Sie die Einheiten oder die Rackhöhe.</translation>
    </message>
    <message>
        <source>A rack cannot be %1 units high.</source>
        <translation>Ein Rack kann nicht %1 Einheiten hoch sein.</translation>
    </message>
    <message>
        <source>Give a whole number from 1 to 100.</source>
        <translation>Geben Sie eine ganze Zahl von 1 bis 100 an.</translation>
    </message>
    <message>
        <source>%1 at U%2 would stand outside rack %3.</source>
        <translation>%1 auf U%2 läge außerhalb von Rack %3.</translation>
    </message>
    <message>
        <source>Correct the rack&apos;s height, or move the device first.</source>
        <translation>Korrigieren Sie die Rackhöhe oder versetzen Sie zuerst das Gerät.</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>Interfaces changed</source>
        <translation>Schnittstellen geändert</translation>
    </message>
    <message>
        <source>Other fields changed</source>
        <translation>Andere Felder geändert</translation>
    </message>
    <message>
        <source>Devices: %1 new, %2 updated, %3 unchanged.</source>
        <translation>Geräte: %1 neu, %2 aktualisiert, %3 unverändert.</translation>
    </message>
    <message>
        <source>%1: %2 new or updated.</source>
        <translation>%1: %2 neu oder aktualisiert.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) rejected.</source>
        <translation>
            <numerusform>%n Zeile abgewiesen.</numerusform>
            <numerusform>%n Zeilen abgewiesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The interface has no name.</source>
        <translation>Die Schnittstelle hat keinen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a MAC address.</source>
        <translation>„%1“ ist keine MAC-Adresse.</translation>
    </message>
    <message>
        <source>Write twelve hexadecimal digits.</source>
        <translation>Schreiben Sie zwölf Hexadezimalziffern.</translation>
    </message>
    <message>
        <source>The cable joins %1 to itself.</source>
        <translation>Das Kabel verbindet %1 mit sich selbst.</translation>
    </message>
    <message>
        <source>Correct one end.</source>
        <translation>Korrigieren Sie ein Ende.</translation>
    </message>
    <message>
        <source>An earlier row already has a cable in %1.</source>
        <translation>Eine frühere Zeile hat bereits ein Kabel in %1.</translation>
    </message>
    <message>
        <source>Correct one of the two rows.</source>
        <translation>Korrigieren Sie eine der beiden Zeilen.</translation>
    </message>
    <message>
        <source>This replaces the cable from %1 to %2.</source>
        <translation>Dies ersetzt das Kabel von %1 nach %2.</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;.</source>
        <translation>Es gibt kein Gerät „%1“.</translation>
    </message>
    <message>
        <source>Import the devices first, or with this file.</source>
        <translation>Importieren Sie die Geräte vorher oder mit dieser Datei.</translation>
    </message>
    <message>
        <source>Give the site too, or the device&apos;s id.</source>
        <translation>Geben Sie auch den Standort oder die Geräte-ID an.</translation>
    </message>
    <message>
        <source>U%1 is below the first unit of rack %2. Correct the position.</source>
        <translation>U%1 liegt unter der ersten Einheit von Rack %2. Korrigieren Sie die Position.</translation>
    </message>
    <message>
        <source>At U%1 the device would reach above the top of rack %2, which has %3 units. Correct the position or the rack&apos;s height.</source>
        <translation>Auf U%1 würde das Gerät über Rack %2 mit seinen %3 Einheiten hinausragen. Korrigieren Sie die Position oder die Rackhöhe.</translation>
    </message>
    <message>
        <source>%1 (row %2)</source>
        <translation>%1 (Zeile %2)</translation>
    </message>
    <message>
        <source>U%1 of rack %2 is already taken by %3. Correct the position of one of the two.</source>
        <translation>U%1 in Rack %2 ist bereits durch %3 belegt. Korrigieren Sie eine der beiden Positionen.</translation>
    </message>
    <message>
        <source>U%1 of rack %2 is reserved.</source>
        <translation>U%1 in Rack %2 ist reserviert.</translation>
    </message>
    <message>
        <source>There is no single chassis &quot;%1&quot; at this site.</source>
        <translation>An diesem Standort gibt es kein eindeutiges Chassis „%1“.</translation>
    </message>
    <message>
        <source>Import it too, or give its rack or its id.</source>
        <translation>Importieren Sie es mit oder geben Sie sein Rack oder seine ID an.</translation>
    </message>
    <message>
        <source>%1 and %2 would each be inside the other.</source>
        <translation>%1 und %2 würden jeweils ineinander stecken.</translation>
    </message>
    <message>
        <source>Clear the chassis of one.</source>
        <translation>Leeren Sie bei einem das Chassis-Feld.</translation>
    </message>
    <message>
        <source>Bay &quot;%1&quot; of %2 is already taken by row %3. Correct the bay of one of the two.</source>
        <translation>Schacht „%1“ von %2 ist bereits durch Zeile %3 belegt. Korrigieren Sie einen der beiden Schächte.</translation>
    </message>
    <message>
        <source>The tenant stays &quot;%1&quot;: a file cannot take a device out of its custody.</source>
        <translation>Der Mandant bleibt „%1“: Eine Datei kann ihm kein Gerät aus der Obhut nehmen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a custody.</source>
        <translation>„%1“ ist keine Obhut.</translation>
    </message>
    <message>
        <source>%1 is known to be %2U high, so the %3U here is not used.</source>
        <translation>%1 ist bekanntlich %2U hoch, daher wird die Angabe %3U nicht verwendet.</translation>
    </message>
    <message>
        <source>The row has a position and no rack.</source>
        <translation>Die Zeile hat eine Position, aber kein Rack.</translation>
    </message>
    <message>
        <source>Name the rack, or clear the position.</source>
        <translation>Nennen Sie das Rack oder leeren Sie die Position.</translation>
    </message>
    <message>
        <source>A 0U device or a tray in a chassis has no position, so U%1 is not used.</source>
        <translation>Ein 0U-Gerät oder ein Einschub im Chassis hat keine Position, daher wird U%1 nicht verwendet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a MAC address, and is left out.</source>
        <translation>„%1“ ist keine MAC-Adresse und wird ausgelassen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a BMC address, and is left out.</source>
        <translation>„%1“ ist keine BMC-Adresse und wird ausgelassen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a face of a rack.</source>
        <translation>„%1“ ist keine Rackseite.</translation>
    </message>
    <message>
        <source>Write front or rear.</source>
        <translation>Schreiben Sie front oder rear.</translation>
    </message>
    <message>
        <source>A cell is longer than %1 characters. Shorten it.</source>
        <translation>Eine Zelle ist länger als %1 Zeichen. Kürzen Sie sie.</translation>
    </message>
    <message>
        <source>%1 passes the limit of %2 rows, %3 columns or %4 cells at row %5.</source>
        <translation>%1 überschreitet in Zeile %5 die Grenze von %2 Zeilen, %3 Spalten oder %4 Zellen.</translation>
    </message>
    <message>
        <source>Split it into smaller files.</source>
        <translation>Teilen Sie sie in kleinere Dateien auf.</translation>
    </message>
    <message>
        <source>Give the one that the BMC has now.</source>
        <translation>Geben Sie das aktuelle des BMC an.</translation>
    </message>
    <message>
        <source>A password is kept by serial, and this row has none, so it is left out.</source>
        <translation>Passwörter werden nach Seriennummer abgelegt; diese Zeile hat keine, daher wird es ausgelassen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a reason, of at most %2 characters.</source>
        <translation>„%1“ braucht einen Grund von höchstens %2 Zeichen.</translation>
    </message>
    <message>
        <source>Say why, for whoever reads the journal (in fleetctl, --reason).</source>
        <translation>Nennen Sie den Grund für die Leser des Journals (in fleetctl: --reason).</translation>
    </message>
    <message>
        <source>The filter has no name.</source>
        <translation>Der Filter hat keinen Namen.</translation>
    </message>
    <message>
        <source>Give it one.</source>
        <translation>Geben Sie einen an.</translation>
    </message>
    <message>
        <source>The password is right, and the BMC allows nothing until it is changed.</source>
        <translation>Das Passwort stimmt, doch der BMC erlaubt nichts, bis es geändert ist.</translation>
    </message>
    <message>
        <source>%1 already has this BMC address.</source>
        <translation>%1 hat bereits diese BMC-Adresse.</translation>
    </message>
    <message>
        <source>Open that device instead.</source>
        <translation>Öffnen Sie stattdessen jenes Gerät.</translation>
    </message>
    <message>
        <source>A device with this name or serial is already in the inventory.</source>
        <translation>Ein Gerät mit diesem Namen oder dieser Seriennummer ist schon im Inventar.</translation>
    </message>
    <message>
        <source>Choose another name, or give that device its address in an import.</source>
        <translation>Wählen Sie einen anderen Namen oder geben Sie jenem Gerät seine Adresse per Import.</translation>
    </message>
    <message>
        <source>The BMC lists several systems that could be the host, so nothing was written.</source>
        <translation>Der BMC listet mehrere Systeme, die der Host sein könnten, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Use the address of a BMC that manages only this machine.</source>
        <translation>Verwenden Sie die Adresse eines BMC, der nur diese Maschine verwaltet.</translation>
    </message>
    <message numerus="yes">
        <source>The journal is intact: %n event(s).</source>
        <translation>
            <numerusform>Das Journal ist intakt: %n Ereignis.</numerusform>
            <numerusform>Das Journal ist intakt: %n Ereignisse.</numerusform>
        </translation>
    </message>
    <message>
        <source>The journal is NOT intact. %1 Keep a copy of the store, and compare it with a backup.</source>
        <translation>Das Journal ist NICHT intakt. %1 Bewahren Sie eine Kopie des Speichers auf und vergleichen Sie sie mit einer Sicherung.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 ist %2.</translation>
    </message>
    <message>
        <source>Give a value from %1 to %2.</source>
        <translation>Geben Sie einen Wert von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>Under %1, the name &quot;%2&quot; is empty or used twice.</source>
        <translation>Unter %1 ist der Name „%2“ leer oder doppelt.</translation>
    </message>
    <message>
        <source>Give each entry a name of its own.</source>
        <translation>Geben Sie jedem Eintrag einen eigenen Namen.</translation>
    </message>
    <message>
        <source>In the profile &quot;%1&quot;, &quot;%2&quot; has no value.</source>
        <translation>Im Profil „%1“ hat „%2“ keinen Wert.</translation>
    </message>
    <message>
        <source>Give it one, or remove it.</source>
        <translation>Geben Sie einen an oder entfernen Sie den Eintrag.</translation>
    </message>
    <message>
        <source>The credential &quot;%1&quot; has no user.</source>
        <translation>Die Zugangsdaten „%1“ haben keinen Benutzer.</translation>
    </message>
    <message>
        <source>Give the name of the BMC&apos;s account.</source>
        <translation>Geben Sie den Namen des BMC-Kontos an.</translation>
    </message>
    <message>
        <source>The credential &quot;%1&quot; has no password.</source>
        <translation>Die Zugangsdaten „%1“ haben kein Passwort.</translation>
    </message>
    <message>
        <source>Give one, or a reference: env:NAME or file:PATH.</source>
        <translation>Geben Sie eines an oder einen Verweis: env:NAME oder file:PATH.</translation>
    </message>
    <message>
        <source>The password of the credential &quot;%1&quot; is not a reference to a secret.</source>
        <translation>Das Passwort der Zugangsdaten „%1“ ist kein Verweis auf ein Geheimnis.</translation>
    </message>
    <message>
        <source>Write env:NAME, file:PATH or store:NAME, and keep the password itself out of site.yaml.</source>
        <translation>Schreiben Sie env:NAME, file:PATH oder store:NAME; das Passwort selbst gehört nicht in site.yaml.</translation>
    </message>
    <message>
        <source>When a person asks</source>
        <translation>Auf Anforderung</translation>
    </message>
    <message>
        <source>As soon as a planned BMC answers</source>
        <translation>Sobald ein geplanter BMC antwortet</translation>
    </message>
    <message>
        <source>Show it and wait for a person</source>
        <translation>Anzeigen und auf eine Person warten</translation>
    </message>
    <message>
        <source>Pin it at first contact</source>
        <translation>Beim Erstkontakt hinterlegen</translation>
    </message>
    <message>
        <source>Refuse it</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Angefordert</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Wird abgebrochen</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Its certificate is not trusted</source>
        <translation>Dem Zertifikat wird nicht vertraut</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>U used</source>
        <translation>U belegt</translation>
    </message>
    <message>
        <source>No BMC credential applies to %1.</source>
        <translation>Für %1 gelten keine BMC-Zugangsdaten.</translation>
    </message>
    <message>
        <source>Add one under Settings, or with &quot;fleetctl credential add&quot;, and retry.</source>
        <translation>Fügen Sie welche unter Einstellungen oder mit „fleetctl credential add“ hinzu und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>If the machine is new, enrol it. Otherwise change the password on the BMC, and in the credential.</source>
        <translation>Ist die Maschine neu, nehmen Sie sie auf. Sonst ändern Sie das Passwort am BMC und in den Zugangsdaten.</translation>
    </message>
    <message>
        <source>Reach the BMC</source>
        <translation>BMC erreichen</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Check the serial</source>
        <translation>Seriennummer prüfen</translation>
    </message>
    <message>
        <source>Replace the factory password</source>
        <translation>Werkspasswort ersetzen</translation>
    </message>
    <message>
        <source>Set host name and NTP</source>
        <translation>Hostname und NTP setzen</translation>
    </message>
    <message>
        <source>Set BIOS flags</source>
        <translation>BIOS-Optionen setzen</translation>
    </message>
    <message>
        <source>Reboot if needed</source>
        <translation>Bei Bedarf neu starten</translation>
    </message>
    <message>
        <source>Record parts and firmware</source>
        <translation>Teile und Firmware erfassen</translation>
    </message>
    <message>
        <source>Compare with the profile</source>
        <translation>Mit dem Profil vergleichen</translation>
    </message>
    <message>
        <source>Hand on to validation</source>
        <translation>An die Prüfung weitergeben</translation>
    </message>
    <message>
        <source>Adopt as running</source>
        <translation>Als laufend übernehmen</translation>
    </message>
    <message>
        <source>Change power and read it back</source>
        <translation>Strom schalten und zurücklesen</translation>
    </message>
    <message>
        <source>Set the locator LED</source>
        <translation>Ortungs-LED setzen</translation>
    </message>
    <message>
        <source>Set the next boot</source>
        <translation>Nächsten Boot setzen</translation>
    </message>
    <message>
        <source>Stage the BIOS attribute</source>
        <translation>BIOS-Attribut vormerken</translation>
    </message>
    <message>
        <source>Replace the password</source>
        <translation>Passwort ersetzen</translation>
    </message>
    <message>
        <source>Add the account</source>
        <translation>Konto anlegen</translation>
    </message>
    <message>
        <source>The run has a step that this version does not know.</source>
        <translation>Der Lauf hat einen Schritt, den diese Version nicht kennt.</translation>
    </message>
    <message>
        <source>Use the version that started it, or retry.</source>
        <translation>Verwenden Sie die Version, die ihn gestartet hat, oder versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 is plain HTTP, and no password is sent that way.</source>
        <translation>%1 nutzt unverschlüsseltes HTTP, und darüber wird kein Passwort gesendet.</translation>
    </message>
    <message>
        <source>A certificate authority vouches for it.</source>
        <translation>Eine Zertifizierungsstelle bürgt dafür.</translation>
    </message>
    <message>
        <source>Its certificate is the pinned one.</source>
        <translation>Das Zertifikat ist das hinterlegte.</translation>
    </message>
    <message>
        <source>The BMC&apos;s certificate has changed, so nothing was sent to it. Pinned: %1. Offered: %2.</source>
        <translation>Das Zertifikat des BMC hat sich geändert, daher wurde nichts an ihn gesendet. Hinterlegt: %1. Angeboten: %2.</translation>
    </message>
    <message>
        <source>If the BMC was reset or replaced, trust the new certificate and retry. If not, find out what answers at its address.</source>
        <translation>Wurde der BMC zurückgesetzt oder ersetzt, vertrauen Sie dem neuen Zertifikat und versuchen Sie es erneut. Sonst klären Sie, was unter seiner Adresse antwortet.</translation>
    </message>
    <message>
        <source>Pinned its certificate at first contact: SHA-256 %1.</source>
        <translation>Zertifikat beim Erstkontakt hinterlegt: SHA-256 %1.</translation>
    </message>
    <message>
        <source>Nothing vouches for its certificate, SHA-256 %1.</source>
        <translation>Nichts bürgt für das Zertifikat, SHA-256 %1.</translation>
    </message>
    <message>
        <source>No certificate authority vouches for the BMC&apos;s certificate, SHA-256 %1.</source>
        <translation>Keine Zertifizierungsstelle bürgt für das Zertifikat des BMC, SHA-256 %1.</translation>
    </message>
    <message>
        <source>Install a signed certificate on it, or set bmc.ca_file or bmc.trust in the settings.</source>
        <translation>Installieren Sie dort ein signiertes Zertifikat oder setzen Sie bmc.ca_file oder bmc.trust in den Einstellungen.</translation>
    </message>
    <message>
        <source>Neither the plan nor the BMC has a serial.</source>
        <translation>Weder der Plan noch der BMC hat eine Seriennummer.</translation>
    </message>
    <message>
        <source>The plan had no serial, so the BMC&apos;s is recorded: %1.</source>
        <translation>Der Plan hatte keine Seriennummer, daher wird die des BMC erfasst: %1.</translation>
    </message>
    <message>
        <source>%1, as planned.</source>
        <translation>%1, wie geplant.</translation>
    </message>
    <message>
        <source>no serial</source>
        <translation>keine Seriennr.</translation>
    </message>
    <message>
        <source>Wrong serial: the plan has %1, the BMC reports %2.</source>
        <translation>Falsche Seriennummer: Im Plan steht %1, der BMC meldet %2.</translation>
    </message>
    <message>
        <source>Check the label on the chassis and the BMC&apos;s address, correct the inventory, and retry.</source>
        <translation>Prüfen Sie das Etikett am Chassis und die BMC-Adresse, korrigieren Sie das Inventar und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The BMC reports %1 as %2</source>
        <translation>Der BMC meldet %1 als %2</translation>
    </message>
    <message>
        <source>the machine</source>
        <translation>die Maschine</translation>
    </message>
    <message>
        <source>Parts: %1. Firmware versions: %2. Sensors: %3.</source>
        <translation>Teile: %1. Firmware-Versionen: %2. Sensoren: %3.</translation>
    </message>
    <message>
        <source>%1 Its logs could not be read. %2</source>
        <translation>%1 Die Protokolle waren nicht lesbar. %2</translation>
    </message>
    <message>
        <source>No profile matches its model, so nothing was compared.</source>
        <translation>Kein Profil passt zum Modell, daher wurde nichts verglichen.</translation>
    </message>
    <message>
        <source>It matches the profile %1.</source>
        <translation>Entspricht dem Profil %1.</translation>
    </message>
    <message>
        <source>Enrolled, and ready for validation.</source>
        <translation>Aufgenommen und bereit zur Prüfung.</translation>
    </message>
    <message>
        <source>Enrolled. It is not a server, so it needs no validation.</source>
        <translation>Aufgenommen. Kein Server, daher ist keine Prüfung nötig.</translation>
    </message>
    <message>
        <source>Adopted; nothing on it was changed.</source>
        <translation>Übernommen; am Gerät wurde nichts geändert.</translation>
    </message>
    <message>
        <source>A new password is stored, and about to be sent.</source>
        <translation>Ein neues Passwort ist gespeichert und wird gleich gesendet.</translation>
    </message>
    <message>
        <source>A generated password is set, and a login with it worked.</source>
        <translation>Ein generiertes Passwort ist gesetzt, und die Anmeldung damit gelang.</translation>
    </message>
    <message>
        <source>The BMC accepted the new password, and still has the old one.</source>
        <translation>Der BMC hat das neue Passwort angenommen, hat aber noch das alte.</translation>
    </message>
    <message>
        <source>The BMC insisted on a new password at first login, and has a generated one.</source>
        <translation>Der BMC verlangte bei der ersten Anmeldung ein neues Passwort und hat nun ein generiertes.</translation>
    </message>
    <message>
        <source>It already has a generated password.</source>
        <translation>Er hat bereits ein generiertes Passwort.</translation>
    </message>
    <message>
        <source>The BMC already has an account &quot;%1&quot; that is not ours.</source>
        <translation>Der BMC hat bereits ein Konto „%1“, das nicht von uns stammt.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The account &quot;%1&quot; exists, and its password is in the secret store.</source>
        <translation>Das Konto „%1“ existiert, und sein Passwort liegt im Geheimnisspeicher.</translation>
    </message>
    <message>
        <source>About to send the command.</source>
        <translation>Der Befehl wird gleich gesendet.</translation>
    </message>
    <message>
        <source>Accepted; waiting for the machine.</source>
        <translation>Angenommen; warte auf die Maschine.</translation>
    </message>
    <message>
        <source>Sent, and the reply was lost; watching the machine.</source>
        <translation>Gesendet, die Antwort ging verloren; die Maschine wird beobachtet.</translation>
    </message>
    <message>
        <source>It is not known whether the power command took effect. %1</source>
        <translation>Es ist unbekannt, ob der Schaltbefehl gewirkt hat. %1</translation>
    </message>
    <message>
        <source>It was not sent again. Look at the machine before anything else is done to it.</source>
        <translation>Er wurde nicht erneut gesendet. Sehen Sie nach der Maschine, bevor irgendetwas anderes mit ihr geschieht.</translation>
    </message>
    <message>
        <source>Waiting for the BMC to answer again.</source>
        <translation>Warte, bis der BMC wieder antwortet.</translation>
    </message>
    <message>
        <source>No reply was recorded, and in %1 the BMC has shown no sign of it.</source>
        <translation>Es wurde keine Antwort erfasst, und der BMC zeigte in %1 kein Anzeichen dafür.</translation>
    </message>
    <message>
        <source>After %1 the machine has not settled: wanted %2, found %3.</source>
        <translation>Nach %1 ist die Maschine nicht im Zielzustand: Soll %2, Ist %3.</translation>
    </message>
    <message>
        <source>The BMC accepted the restart, and after %1 shows no sign of it.</source>
        <translation>Der BMC hat den Neustart angenommen, zeigt aber nach %1 kein Anzeichen dafür.</translation>
    </message>
    <message>
        <source>It has no host to boot.</source>
        <translation>Es gibt keinen Host zum Booten.</translation>
    </message>
    <message>
        <source>It is running, and nothing is pending.</source>
        <translation>Läuft, und nichts steht aus.</translation>
    </message>
    <message>
        <source>Waiting for a boot that is already under way.</source>
        <translation>Warte auf einen bereits laufenden Boot.</translation>
    </message>
    <message>
        <source>Switched on.</source>
        <translation>Eingeschaltet.</translation>
    </message>
    <message>
        <source>Rebooted once; the BIOS flags read back as wanted.</source>
        <translation>Einmal neu gestartet; die BIOS-Optionen wurden wie gewünscht zurückgelesen.</translation>
    </message>
    <message>
        <source>Waiting for the machine to boot.</source>
        <translation>Warte auf den Boot der Maschine.</translation>
    </message>
    <message>
        <source>The reboot did not apply the BIOS flags. %1.</source>
        <translation>Der Neustart hat die BIOS-Optionen nicht übernommen. %1.</translation>
    </message>
    <message>
        <source>Check the BMC&apos;s log for a refused setting, then retry.</source>
        <translation>Suchen Sie im BMC-Protokoll nach einer abgelehnten Einstellung und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>It was already %1; nothing was sent.</source>
        <translation>War bereits %1; nichts wurde gesendet.</translation>
    </message>
    <message>
        <source>Read back as %1.</source>
        <translation>Zurückgelesen als %1.</translation>
    </message>
    <message>
        <source>Waiting for the machine.</source>
        <translation>Warte auf die Maschine.</translation>
    </message>
    <message>
        <source>%1 %2, where the profile has %3</source>
        <translation>%1 %2, laut Profil aber %3</translation>
    </message>
    <message>
        <source>Check the order, or correct the profile.</source>
        <translation>Prüfen Sie die Bestellung oder korrigieren Sie das Profil.</translation>
    </message>
    <message>
        <source>%1 of %2 %3</source>
        <translation>%1 von %2 %3</translation>
    </message>
    <message>
        <source>%1; slot %2 is empty</source>
        <translation>%1; Steckplatz %2 ist leer</translation>
    </message>
    <message>
        <source>%1; slots %2 are empty</source>
        <translation>%1; Steckplätze %2 sind leer</translation>
    </message>
    <message>
        <source>Reseat or fit what is missing, and retry.</source>
        <translation>Stecken Sie das Fehlende neu oder bauen Sie es ein und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The BMC reports no version of the firmware &quot;%1&quot;</source>
        <translation>Der BMC meldet keine Version der Firmware „%1“</translation>
    </message>
    <message>
        <source>Check the component, or its name in the profile.</source>
        <translation>Prüfen Sie die Komponente oder ihren Namen im Profil.</translation>
    </message>
    <message>
        <source>%1 firmware %2 is older than the baseline %3</source>
        <translation>%1-Firmware %2 ist älter als der Sollstand %3</translation>
    </message>
    <message>
        <source>Update the firmware, and retry.</source>
        <translation>Aktualisieren Sie die Firmware und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>DIMMs</source>
        <translation>DIMMs</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>NICs</translation>
    </message>
    <message>
        <source>drives</source>
        <translation>Laufwerke</translation>
    </message>
    <message>
        <source>power supplies</source>
        <translation>Netzteile</translation>
    </message>
    <message>
        <source>%1 of %2 GiB of memory</source>
        <translation>%1 von %2 GiB RAM</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, not %3</source>
        <translation>%1 ist „%2“, nicht %3</translation>
    </message>
    <message>
        <source>The BMC reports %1 as failed</source>
        <translation>Der BMC meldet %1 als ausgefallen</translation>
    </message>
    <message>
        <source>Reseat or replace it, and retry.</source>
        <translation>Stecken Sie das Teil neu oder ersetzen Sie es und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1: wanted %2, found %3</source>
        <translation>%1: Soll %2, Ist %3</translation>
    </message>
    <message>
        <source>This BIOS has no attribute &quot;%1&quot;.</source>
        <translation>Dieses BIOS hat kein Attribut „%1“.</translation>
    </message>
    <message>
        <source>The nearest is &quot;%1&quot;. Correct the name, and retry.</source>
        <translation>Am ähnlichsten ist „%1“. Korrigieren Sie den Namen und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Already as wanted.</source>
        <translation>Bereits wie gewünscht.</translation>
    </message>
    <message>
        <source>Pending until the next reset: %1.</source>
        <translation>Ausstehend bis zum nächsten Reset: %1.</translation>
    </message>
    <message>
        <source>The device has no name, and the site no NTP server.</source>
        <translation>Das Gerät hat keinen Namen und der Standort keinen NTP-Server.</translation>
    </message>
    <message>
        <source>This BMC has no standard setting for: %1. Set it by hand.</source>
        <translation>Dieser BMC hat keine Standardeinstellung für: %1. Setzen Sie dies von Hand.</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;.</source>
        <translation>Es gibt kein Profil „%1“.</translation>
    </message>
    <message>
        <source>Add it under Settings, and retry.</source>
        <translation>Fügen Sie es unter Einstellungen hinzu und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>No profile sets any.</source>
        <translation>Kein Profil setzt welche.</translation>
    </message>
    <message>
        <source>The next boot is from %1.</source>
        <translation>Der nächste Boot erfolgt von %1.</translation>
    </message>
    <message>
        <source>The locator is lit.</source>
        <translation>Die Ortungs-LED ist an.</translation>
    </message>
    <message>
        <source>The locator is out.</source>
        <translation>Die Ortungs-LED ist aus.</translation>
    </message>
    <message>
        <source>Each BMC&apos;s serial is checked, its factory password is replaced, and its host name, NTP and BIOS flags are set. A machine is rebooted only if it needs to be. One that does not match its profile stops with a finding, and the rest go on.</source>
        <translation>Bei jedem BMC wird die Seriennummer geprüft und das Werkspasswort ersetzt; Hostname, NTP und BIOS-Optionen werden gesetzt. Eine Maschine wird nur bei Bedarf neu gestartet. Entspricht eine nicht ihrem Profil, stoppt sie mit einem Befund; die übrigen laufen weiter.</translation>
    </message>
    <message>
        <source>Each BMC is read. Nothing on the machine is changed.</source>
        <translation>Jeder BMC wird gelesen. An der Maschine wird nichts geändert.</translation>
    </message>
    <message>
        <source>Until you end the permit, Fleet Console will not power it or change its settings. This is not an electrical lock-out.</source>
        <translation>Bis Sie die Freigabe beenden, schaltet Fleet Console das Gerät nicht und ändert seine Einstellungen nicht. Dies ist keine elektrische Sicherung gegen Wiedereinschalten.</translation>
    </message>
    <message>
        <source>The BMC&apos;s password will be sent to whatever holds this certificate. Compare the fingerprint with the BMC&apos;s own first.</source>
        <translation>Das BMC-Passwort wird an den Inhaber dieses Zertifikats gesendet, wer es auch ist. Vergleichen Sie zuerst den Fingerabdruck mit dem des BMC.</translation>
    </message>
    <message>
        <source>The serial is checked, then this is written to the BMC and read back.</source>
        <translation>Die Seriennummer wird geprüft, dann wird dies in den BMC geschrieben und zurückgelesen.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Required; it goes into the journal</source>
        <translation>Pflichtfeld; kommt ins Journal</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s)</source>
        <translation>
            <numerusform>%n Gerät</numerusform>
            <numerusform>%n Geräte</numerusform>
        </translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Type the node&apos;s name</source>
        <translation>Namen des Knotens eingeben</translation>
    </message>
    <message>
        <source>Type the number of devices that will run or wait</source>
        <translation>Anzahl der Geräte eingeben, die starten oder warten werden</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>Nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Filter by node, action or person</source>
        <translation>Nach Knoten, Aktion oder Person filtern</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Not ended</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Did not succeed</source>
        <translation>Erfolglos</translation>
    </message>
    <message>
        <source>No actions here. Choose devices under Racks or Nodes to ask for one.</source>
        <translation>Keine Aktionen. Wählen Sie unter Racks oder Knoten Geräte, um eine anzufordern.</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>Genehmigen…</translation>
    </message>
    <message>
        <source>Retry…</source>
        <translation>Wiederholen…</translation>
    </message>
    <message>
        <source>Cancel action</source>
        <translation>Aktion abbrechen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Open the node</source>
        <translation>Knoten öffnen</translation>
    </message>
    <message>
        <source>Ctrl+A</source>
        <translation>Strg+A</translation>
    </message>
    <message>
        <source>Select all shown</source>
        <translation>Alle angezeigten wählen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Choose an action to see its steps.</source>
        <translation>Wählen Sie eine Aktion, um ihre Schritte zu sehen.</translation>
    </message>
    <message>
        <source>Asked by %1 at %2 · %3</source>
        <translation>Angefordert von %1, %2 · %3</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Genehmigt von %1</translation>
    </message>
    <message>
        <source>Expires in %1 if it has not started</source>
        <translation>Läuft in %1 ab, falls nicht gestartet</translation>
    </message>
    <message>
        <source>Asked by</source>
        <translation>Angefordert von</translation>
    </message>
    <message>
        <source>Certificate (SHA-256), or tenant and reason</source>
        <translation>Zertifikat (SHA-256) oder Mandant und Grund</translation>
    </message>
    <message numerus="yes">
        <source>Approve %n action(s)</source>
        <translation>
            <numerusform>%n Aktion genehmigen</numerusform>
            <numerusform>%n Aktionen genehmigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Approving a certificate pins it, and the BMC&apos;s password is then sent. Approving an action on a customer&apos;s machine lets it run, whatever is running there.</source>
        <translation>Ein genehmigtes Zertifikat wird hinterlegt, danach wird das BMC-Passwort gesendet. Eine genehmigte Aktion auf einer Kundenmaschine wird ausgeführt, gleich was dort läuft.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>We hold no server.</source>
        <translation>Wir haben keinen Server in Obhut.</translation>
    </message>
    <message>
        <source>No customer holds a server.</source>
        <translation>Kein Kunde hat einen Server.</translation>
    </message>
    <message>
        <source>Nothing is on its way back.</source>
        <translation>Nichts ist in Rücknahme.</translation>
    </message>
    <message>
        <source>Nothing is in quarantine.</source>
        <translation>Nichts ist in Quarantäne.</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Next list</source>
        <translation>Nächste Liste</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>No tenant</source>
        <translation>Kein Mandant</translation>
    </message>
    <message>
        <source>servers, with %L1 GPUs seen</source>
        <translation>Server, %L1 GPUs erkannt</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>The path of a CSV, XLSX, JSON or YAML file, then Enter</source>
        <translation>Pfad einer CSV-, XLSX-, JSON- oder YAML-Datei, dann Enter</translation>
    </message>
    <message>
        <source>For rows that name none</source>
        <translation>Für Zeilen ohne Angabe</translation>
    </message>
    <message>
        <source>These devices are already in service: adopt, never enrol</source>
        <translation>Diese Geräte sind schon in Betrieb: übernehmen, nie aufnehmen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Import inventory</source>
        <translation>Inventar importieren</translation>
    </message>
    <message>
        <source>Leave this file out</source>
        <translation>Diese Datei auslassen</translation>
    </message>
    <message>
        <source>No file yet</source>
        <translation>Noch keine Datei</translation>
    </message>
    <message>
        <source>Choose NetBox&apos;s export of devices, racks, device types, interfaces or cables, or a vendor&apos;s delivery sheet. What it would change shows here, and nothing is changed until you import.</source>
        <translation>Wählen Sie einen NetBox-Export von Geräten, Racks, Gerätetypen, Schnittstellen oder Kabeln oder die Lieferliste eines Herstellers. Hier erscheint, was sich ändern würde; erst der Import ändert etwas.</translation>
    </message>
    <message>
        <source>No row is rejected.</source>
        <translation>Keine Zeile wird abgewiesen.</translation>
    </message>
    <message>
        <source>No warnings.</source>
        <translation>Keine Warnungen.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Dateien wählen…</translation>
    </message>
    <message>
        <source>Inventory files (*.csv *.tsv *.txt *.xlsx *.json *.yaml *.yml);;All files (*)</source>
        <translation>Inventardateien (*.csv *.tsv *.txt *.xlsx *.json *.yaml *.yml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose files</source>
        <translation>Dateien wählen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Changes  %1</source>
        <translation>Änderungen  %1</translation>
    </message>
    <message>
        <source>Rejected  %1</source>
        <translation>Abgewiesen  %1</translation>
    </message>
    <message>
        <source>Warnings  %1</source>
        <translation>Warnungen  %1</translation>
    </message>
    <message>
        <source>Nothing would change.</source>
        <translation>Nichts würde sich ändern.</translation>
    </message>
    <message>
        <source>Import the other rows</source>
        <translation>Übrige Zeilen importieren</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Import läuft…</translation>
    </message>
    <message>
        <source>Imported. %1</source>
        <translation>Importiert. %1</translation>
    </message>
    <message>
        <source>Correct those rows and import the file again; the others will show as unchanged.</source>
        <translation>Korrigieren Sie diese Zeilen und importieren Sie die Datei erneut; die übrigen erscheinen als unverändert.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>Grenze %1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Nothing has been read from its BMC. Enrol or adopt it, or choose Read BMC.</source>
        <translation>Vom BMC wurde noch nichts gelesen. Nehmen Sie das Gerät auf, übernehmen Sie es oder wählen Sie „BMC lesen“.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Steckplatz</translation>
    </message>
    <message>
        <source>Part number</source>
        <translation>Teilenummer</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>Firmware</translation>
    </message>
    <message>
        <source>GiB</source>
        <translation>GiB</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Against its limit</source>
        <translation>Zum Grenzwert</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>BMC log</source>
        <translation>BMC-Protokoll</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>By the BMC&apos;s clock</source>
        <translation>Nach BMC-Uhr</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>No entry has been read.</source>
        <translation>Kein Eintrag gelesen.</translation>
    </message>
    <message>
        <source>Cabling</source>
        <translation>Verkabelung</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Far device</source>
        <translation>Gegenstelle</translation>
    </message>
    <message>
        <source>Far port</source>
        <translation>Gegenport</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>No interface or cable is known. Import NetBox&apos;s interfaces or cables.</source>
        <translation>Keine Schnittstelle und kein Kabel bekannt. Importieren Sie Schnittstellen oder Kabel aus NetBox.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritisch</translation>
    </message>
    <message>
        <source>Show rack</source>
        <translation>Rack zeigen</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>Nächstes Element</translation>
    </message>
    <message>
        <source>Copy BMC password</source>
        <translation>BMC-Passwort kopieren</translation>
    </message>
    <message>
        <source>Correct the stored BMC password…</source>
        <translation>Gespeichertes BMC-Passwort korrigieren…</translation>
    </message>
    <message>
        <source>The password of &quot;%1&quot; is on the clipboard for 30 seconds. The journal records that you took it.</source>
        <translation>Das Passwort von „%1“ liegt 30 Sekunden in der Zwischenablage. Das Journal hält Ihren Abruf fest.</translation>
    </message>
    <message>
        <source>Correct the stored BMC password</source>
        <translation>Gespeichertes BMC-Passwort korrigieren</translation>
    </message>
    <message>
        <source>For a BMC whose password was changed or reset elsewhere. The BMC itself is not changed.</source>
        <translation>Für einen BMC, dessen Passwort anderswo geändert oder zurückgesetzt wurde. Der BMC selbst wird nicht geändert.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Its password now</source>
        <translation>Aktuelles Passwort</translation>
    </message>
    <message>
        <source>Saved. It is tried at the next login.</source>
        <translation>Gespeichert. Es wird bei der nächsten Anmeldung versucht.</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Retry enrolment</source>
        <translation>Aufnahme wiederholen</translation>
    </message>
    <message>
        <source>never read</source>
        <translation>nie gelesen</translation>
    </message>
    <message>
        <source>read %1</source>
        <translation>Stand %1</translation>
    </message>
    <message>
        <source>schedulable</source>
        <translation>einplanbar</translation>
    </message>
    <message>
        <source>not schedulable</source>
        <translation>nicht einplanbar</translation>
    </message>
    <message>
        <source>no tenant</source>
        <translation>kein Mandant</translation>
    </message>
    <message>
        <source>by %1, %2</source>
        <translation>von %1, %2</translation>
    </message>
    <message>
        <source>%L1 W</source>
        <translation>%L1 W</translation>
    </message>
    <message>
        <source>inlet %1 °C</source>
        <translation>Zuluft %1 °C</translation>
    </message>
    <message>
        <source>Its BMC offers a certificate that nothing vouches for: SHA-256 %1</source>
        <translation>Der BMC bietet ein Zertifikat an, für das nichts bürgt: SHA-256 %1</translation>
    </message>
    <message>
        <source>Its BMC offers another certificate than the pinned one: SHA-256 %1</source>
        <translation>Der BMC bietet ein anderes als das hinterlegte Zertifikat an: SHA-256 %1</translation>
    </message>
    <message>
        <source>No password is sent until it is trusted.</source>
        <translation>Bis ihm vertraut wird, wird kein Passwort gesendet.</translation>
    </message>
    <message>
        <source>Trust…</source>
        <translation>Vertrauen…</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s)</source>
        <translation>
            <numerusform>%n CPU</numerusform>
            <numerusform>%n CPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 GiB</source>
        <translation>%L1 GiB</translation>
    </message>
    <message>
        <source>Pinned certificate</source>
        <translation>Hinterlegtes Zertifikat</translation>
    </message>
    <message>
        <source>BMC password</source>
        <translation>BMC-Passwort</translation>
    </message>
    <message>
        <source>Not set by us</source>
        <translation>Nicht von uns gesetzt</translation>
    </message>
    <message>
        <source>Generated %1</source>
        <translation>Generiert %1</translation>
    </message>
    <message>
        <source>Locator</source>
        <translation>Ortungs-LED</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>An</translation>
    </message>
    <message>
        <source>%1: %2, asked %3 by %4</source>
        <translation>%1: %2, angefordert %3 von %4</translation>
    </message>
    <message>
        <source>Filter: a name or serial, or  rack:A0*  lifecycle:repair  -health:ok  tenant:&quot;Acme Inc&quot;</source>
        <translation>Filter: Name, Seriennr. oder  rack:A0*  lifecycle:repair  -health:ok  tenant:&quot;Acme Inc&quot;</translation>
    </message>
    <message>
        <source>All actions</source>
        <translation>Alle Aktionen</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>No devices yet. Import an inventory, or add a BMC.</source>
        <translation>Noch keine Geräte. Importieren Sie ein Inventar oder fügen Sie einen BMC hinzu.</translation>
    </message>
    <message>
        <source>No device matches. Widen or clear the filter.</source>
        <translation>Kein Gerät passt. Erweitern oder leeren Sie den Filter.</translation>
    </message>
    <message>
        <source>%L1 of %L2 devices</source>
        <translation>%L1 von %L2 Geräten</translation>
    </message>
    <message>
        <source>%1, %L2 selected</source>
        <translation>%1, %L2 ausgewählt</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Handlungsbedarf</translation>
    </message>
    <message>
        <source>Waiting to be enrolled</source>
        <translation>Wartet auf Aufnahme</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>Mit Sperre</translation>
    </message>
    <message>
        <source>Forget &quot;%1&quot;</source>
        <translation>„%1“ entfernen</translation>
    </message>
    <message>
        <source>Save this filter…</source>
        <translation>Filter speichern…</translation>
    </message>
    <message>
        <source>Save this filter</source>
        <translation>Filter speichern</translation>
    </message>
    <message numerus="yes">
        <source>The %n device(s) shown…</source>
        <translation>
            <numerusform>%n angezeigtes Gerät…</numerusform>
            <numerusform>%n angezeigte Geräte…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, all…</source>
        <translation>%1, alle…</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel-Arbeitsmappe (*.xlsx)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Hall map</source>
        <translation>Hallenplan</translation>
    </message>
    <message>
        <source>No device has a rack yet. Import a file with a rack column.</source>
        <translation>Noch hat kein Gerät ein Rack. Importieren Sie eine Datei mit Rack-Spalte.</translation>
    </message>
    <message>
        <source>%1 new</source>
        <translation>%1 neu</translation>
    </message>
    <message numerus="yes">
        <source>Rack %1: %n device(s)</source>
        <translation>
            <numerusform>Rack %1: %n Gerät</numerusform>
            <numerusform>Rack %1: %n Geräte</numerusform>
        </translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>Rack %1</translation>
    </message>
    <message>
        <source>Ready to enrol</source>
        <translation>Bereit zur Aufnahme</translation>
    </message>
    <message numerus="yes">
        <source>%n planned device(s) with a BMC address</source>
        <translation>
            <numerusform>%n geplantes Gerät mit BMC-Adresse</numerusform>
            <numerusform>%n geplante Geräte mit BMC-Adresse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n running device(s)</source>
        <translation>
            <numerusform>%n laufendes Gerät</numerusform>
            <numerusform>%n laufende Geräte</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to adopt</source>
        <translation>Bereit zur Übernahme</translation>
    </message>
    <message>
        <source>Adopting reads their BMCs and changes nothing</source>
        <translation>Die Übernahme liest ihre BMCs und ändert nichts</translation>
    </message>
    <message>
        <source>Needs approval</source>
        <translation>Genehmigung nötig</translation>
    </message>
    <message>
        <source>Coming up</source>
        <translation>Im Aufbau</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Choose a rack</source>
        <translation>Rack wählen</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>%L1 GPUs seen</source>
        <translation>%L1 GPUs</translation>
    </message>
    <message>
        <source>%L1 schedulable</source>
        <translation>%L1 einplanbar</translation>
    </message>
    <message>
        <source>not yet enrolled</source>
        <translation>ausstehend</translation>
    </message>
    <message>
        <source>%L1 enrolling</source>
        <translation>%L1 in Aufnahme</translation>
    </message>
    <message>
        <source>out of service</source>
        <translation>außer Betrieb</translation>
    </message>
    <message>
        <source>health, by BMC</source>
        <translation>Zustand laut BMC</translation>
    </message>
    <message>
        <source>no recent reading</source>
        <translation>kein aktueller Wert</translation>
    </message>
    <message numerus="yes">
        <source>%n site(s)</source>
        <translation>
            <numerusform>%n Standort</numerusform>
            <numerusform>%n Standorte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Open the whole list</source>
        <translation>Ganze Liste öffnen</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Rack elevation</source>
        <translation>Rackansicht</translation>
    </message>
    <message>
        <source>Find a rack</source>
        <translation>Rack suchen</translation>
    </message>
    <message>
        <source>No racks. Import a file with a rack column.</source>
        <translation>Keine Racks. Importieren Sie eine Datei mit Rack-Spalte.</translation>
    </message>
    <message>
        <source>No device is in this rack.</source>
        <translation>In diesem Rack ist kein Gerät.</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Ausgewählt</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Strg+E</translation>
    </message>
    <message>
        <source>Enrol the rack</source>
        <translation>Rack aufnehmen</translation>
    </message>
    <message>
        <source>%1 of %2 U</source>
        <translation>%1 von %2 U</translation>
    </message>
    <message>
        <source>height unknown</source>
        <translation>Höhe unbekannt</translation>
    </message>
    <message>
        <source>Enrol %1</source>
        <translation>%1 aufnehmen</translation>
    </message>
    <message>
        <source>No device here is planned and has a BMC address.</source>
        <translation>Hier gibt es kein geplantes Gerät mit BMC-Adresse.</translation>
    </message>
    <message>
        <source>Adopt %1</source>
        <translation>%1 übernehmen</translation>
    </message>
    <message>
        <source>Kept encrypted in this store</source>
        <translation>Verschlüsselt in diesem Speicher</translation>
    </message>
    <message>
        <source>Type to replace it</source>
        <translation>Zum Ersetzen eingeben</translation>
    </message>
    <message>
        <source>Any; * stands for any characters</source>
        <translation>Alle; * steht für beliebige Zeichen</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Anmeldung</translation>
    </message>
    <message>
        <source>The factory login of new machines, or a working one for those that you adopt. Only the closest match is ever tried on a BMC, so that no account is locked by guessing.</source>
        <translation>Die Werksanmeldung neuer Maschinen oder eine gültige für zu übernehmende. An einem BMC wird immer nur der beste Treffer versucht, damit kein Konto durch Raten gesperrt wird.</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Or a reference</source>
        <translation>Oder ein Verweis</translation>
    </message>
    <message>
        <source>env:NAME or file:PATH</source>
        <translation>env:NAME oder file:PATH</translation>
    </message>
    <message>
        <source>For manufacturer</source>
        <translation>Für Hersteller</translation>
    </message>
    <message>
        <source>For model</source>
        <translation>Für Modell</translation>
    </message>
    <message>
        <source>At site</source>
        <translation>Am Standort</translation>
    </message>
    <message>
        <source>An IP address, a host name or a URL</source>
        <translation>IP-Adresse, Hostname oder URL</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>One login to one BMC. Nothing on the machine is changed.</source>
        <translation>Eine Anmeldung an einem BMC. An der Maschine wird nichts geändert.</translation>
    </message>
    <message>
        <source>factory</source>
        <translation>werk</translation>
    </message>
    <message>
        <source>No credential yet. Add the login of your BMCs.</source>
        <translation>Noch keine Zugangsdaten. Fügen Sie die Ihrer BMCs hinzu.</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>What a machine of these models must hold. Without a profile here, a built-in one checks the CPUs and GPUs of well-known models.</source>
        <translation>Was eine Maschine dieser Modelle enthalten muss. Ohne eigenes Profil prüft ein eingebautes die CPUs und GPUs bekannter Modelle.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Separated by commas; * stands for any characters</source>
        <translation>Durch Kommas getrennt; * steht für beliebige Zeichen</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>GPU-Modell</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Laufwerke</translation>
    </message>
    <message>
        <source>Power supplies</source>
        <translation>Netzteile</translation>
    </message>
    <message>
        <source>BIOS flags</source>
        <translation>BIOS-Optionen</translation>
    </message>
    <message>
        <source>Set at enrolment. One a line, as this vendor&apos;s BIOS names them.</source>
        <translation>Bei der Aufnahme gesetzt. Eine je Zeile, benannt wie im BIOS dieses Herstellers.</translation>
    </message>
    <message>
        <source>Firmware baseline</source>
        <translation>Firmware-Sollstand</translation>
    </message>
    <message>
        <source>The lowest accepted version of bios, bmc, or any component by name.</source>
        <translation>Die niedrigste akzeptierte Version von bios, bmc oder einer benannten Komponente.</translation>
    </message>
    <message>
        <source>new-profile</source>
        <translation>neues-profil</translation>
    </message>
    <message>
        <source>No profile of your own yet.</source>
        <translation>Noch kein eigenes Profil.</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Sites and safety</source>
        <translation>Standorte und Sicherheit</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Zugangsdaten</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Strg+S</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>As in %1/site.yaml</source>
        <translation>Wie in %1/site.yaml</translation>
    </message>
    <message>
        <source>site.yaml has been changed since you began to edit.</source>
        <translation>site.yaml wurde seit Beginn Ihrer Bearbeitung geändert.</translation>
    </message>
    <message>
        <source>Revert, and make your change again.</source>
        <translation>Verwerfen Sie Ihre Änderung und nehmen Sie sie erneut vor.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Allowed, through the guards</source>
        <translation>Erlaubt, mit Schutzprüfungen</translation>
    </message>
    <message>
        <source>None: read-only</source>
        <translation>Keine: nur lesen</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>Durch Kommas getrennt</translation>
    </message>
    <message>
        <source>A site follows &quot;All sites&quot; in whatever has not been set for it.</source>
        <translation>Ein Standort folgt „Alle Standorte“ in allem, was nicht für ihn festgelegt ist.</translation>
    </message>
    <message>
        <source>Settings of</source>
        <translation>Einstellungen für</translation>
    </message>
    <message>
        <source>New site…</source>
        <translation>Neuer Standort…</translation>
    </message>
    <message>
        <source>Writes to hardware</source>
        <translation>Hardware-Schreibzugriffe</translation>
    </message>
    <message>
        <source>NTP servers</source>
        <translation>NTP-Server</translation>
    </message>
    <message>
        <source>BMCs</source>
        <translation>BMCs</translation>
    </message>
    <message>
        <source>No password is sent before a BMC&apos;s certificate is trusted, and a changed certificate always stops work.</source>
        <translation>Kein Passwort wird gesendet, bevor dem BMC-Zertifikat vertraut wird; ein geändertes Zertifikat stoppt immer die Arbeit.</translation>
    </message>
    <message>
        <source>Unknown certificate</source>
        <translation>Unbekanntes Zertifikat</translation>
    </message>
    <message>
        <source>Our own authority</source>
        <translation>Eigene CA</translation>
    </message>
    <message>
        <source>The path of a PEM file</source>
        <translation>Pfad einer PEM-Datei</translation>
    </message>
    <message>
        <source>Requests a BMC</source>
        <translation>Anfragen je BMC</translation>
    </message>
    <message>
        <source>Devices at once</source>
        <translation>Geräte gleichzeitig</translation>
    </message>
    <message>
        <source>A boot may take</source>
        <translation>Max. Boot-Dauer</translation>
    </message>
    <message>
        <source>A reading is stale after</source>
        <translation>Messwert veraltet nach</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>Budgets</translation>
    </message>
    <message>
        <source>How many devices in service may be powered off or cycled at once. The rest wait.</source>
        <translation>Wie viele Geräte in Betrieb gleichzeitig ausgeschaltet oder aus- und eingeschaltet werden dürfen. Die übrigen warten.</translation>
    </message>
    <message>
        <source>In a rack</source>
        <translation>Je Rack</translation>
    </message>
    <message>
        <source>In an NVLink domain</source>
        <translation>Je NVLink-Domäne</translation>
    </message>
    <message>
        <source>In a cluster</source>
        <translation>Je Cluster</translation>
    </message>
    <message>
        <source>Circuit breaker</source>
        <translation>Schutzschalter</translation>
    </message>
    <message>
        <source>Past this, a site&apos;s disruptive actions wait until a lead resets it.</source>
        <translation>Darüber warten unterbrechende Aktionen eines Standorts, bis eine Schichtleitung ihn zurücksetzt.</translation>
    </message>
    <message>
        <source>Disruptions</source>
        <translation>Unterbrechungen</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Innerhalb von</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>A word in the corner of every view tells one fleet from another.</source>
        <translation>Ein Wort in der Ecke jeder Ansicht unterscheidet die Flotten.</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>Banner</translation>
    </message>
    <message>
        <source>Such as Production</source>
        <translation>z. B. Produktion</translation>
    </message>
    <message>
        <source>All sites</source>
        <translation>Alle Standorte</translation>
    </message>
    <message>
        <source>New site</source>
        <translation>Neuer Standort</translation>
    </message>
    <message>
        <source>Importing a file also creates the sites that it names.</source>
        <translation>Ein Import legt auch die in der Datei genannten Standorte an.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>%1 Nothing is run until then.</source>
        <translation>%1 Bis dahin wird nichts ausgeführt.</translation>
    </message>
    <message>
        <source>The engine has stopped. %1</source>
        <translation>Die Engine wurde angehalten. %1</translation>
    </message>
    <message>
        <source>You can look at everything. Confirm it only if the original is out of use.</source>
        <translation>Sie können alles ansehen. Bestätigen Sie nur, wenn das Original außer Betrieb ist.</translation>
    </message>
    <message>
        <source>Confirm this store…</source>
        <translation>Speicher bestätigen…</translation>
    </message>
    <message>
        <source>The circuit breaker of %1 tripped at %2.</source>
        <translation>Der Schutzschalter von %1 hat ausgelöst: %2.</translation>
    </message>
    <message>
        <source>Nothing in service is disrupted until a lead resets it. What waits is under Actions.</source>
        <translation>Nichts in Betrieb wird unterbrochen, bis eine Schichtleitung ihn zurücksetzt. Wartendes steht unter Aktionen.</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Zurücksetzen…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Confirm this store</source>
        <translation>Speicher bestätigen</translation>
    </message>
    <message>
        <source>Two engines on one fleet can each reboot the same machine. Actions that were unfinished in this store will be ended, not run.</source>
        <translation>Zwei Engines in einer Flotte können jeweils dieselbe Maschine neu starten. Unfertige Aktionen in diesem Speicher werden beendet, nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Every other copy is out of use</source>
        <translation>Alle anderen Kopien sind außer Betrieb</translation>
    </message>
    <message>
        <source>Reset the breaker of %1</source>
        <translation>Schutzschalter von %1 zurücksetzen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Import inventory…</source>
        <translation>Inventar importieren…</translation>
    </message>
    <message>
        <source>Export inventory…</source>
        <translation>Inventar exportieren…</translation>
    </message>
    <message>
        <source>Add a BMC by address…</source>
        <translation>BMC per Adresse hinzufügen…</translation>
    </message>
    <message>
        <source>Enrol all planned devices…</source>
        <translation>Alle geplanten Geräte aufnehmen…</translation>
    </message>
    <message>
        <source>Adopt all running devices…</source>
        <translation>Alle laufenden Geräte übernehmen…</translation>
    </message>
    <message>
        <source>Switch between dark and light</source>
        <translation>Zwischen Dunkel und Hell wechseln</translation>
    </message>
    <message>
        <source>Verify the journal</source>
        <translation>Journal prüfen</translation>
    </message>
    <message>
        <source>Get started</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Gehe zu %1</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Add a BMC…</source>
        <translation>BMC hinzufügen…</translation>
    </message>
    <message>
        <source>Dark or light</source>
        <translation>Dunkel oder hell</translation>
    </message>
    <message>
        <source>Search nodes, racks and commands</source>
        <translation>Knoten, Racks und Befehle suchen</translation>
    </message>
    <message>
        <source>READ-ONLY</source>
        <translation>NUR LESEN</translation>
    </message>
    <message numerus="yes">
        <source>Read-only at %n site(s)</source>
        <translation>
            <numerusform>Schreibschutz an %n Standort</numerusform>
            <numerusform>Schreibschutz an %n Standorten</numerusform>
        </translation>
    </message>
    <message>
        <source>Fleet Console (%1)</source>
        <translation>Fleet Console (%1)</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>No device is ready for &quot;%1&quot;.</source>
        <translation>Kein Gerät ist bereit für „%1“.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1, %2: %3. %4</source>
        <translation>%1, %2: %3. %4</translation>
    </message>
    <message>
        <source>%1: %2. Each is under Actions, with its cause.</source>
        <translation>%1: %2. Jede steht mit ihrer Ursache unter Aktionen.</translation>
    </message>
    <message>
        <source>Engine not running</source>
        <translation>Engine läuft nicht</translation>
    </message>
    <message>
        <source>Engine paused</source>
        <translation>Engine pausiert</translation>
    </message>
    <message>
        <source>Standalone, engine running</source>
        <translation>Eigenständig, Engine läuft</translation>
    </message>
    <message>
        <source>Standalone, engine in another program</source>
        <translation>Eigenständig, Engine in anderem Programm</translation>
    </message>
    <message>
        <source>Engine off</source>
        <translation>Engine aus</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Strg+K</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 wartend</translation>
    </message>
    <message>
        <source>%1 running, %2 queued</source>
        <translation>%1 laufend, %2 eingereiht</translation>
    </message>
    <message>
        <source>Its address, if left blank</source>
        <translation>Wenn leer: die Adresse</translation>
    </message>
    <message>
        <source>In service: adopt it, and change nothing on it</source>
        <translation>In Betrieb: übernehmen und nichts daran ändern</translation>
    </message>
    <message>
        <source>New: plan it for enrolment</source>
        <translation>Neu: zur Aufnahme einplanen</translation>
    </message>
    <message>
        <source>Add a BMC</source>
        <translation>BMC hinzufügen</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>The password is kept encrypted in this store, and is sent only to a certificate that you have trusted.</source>
        <translation>Das Passwort liegt verschlüsselt in diesem Speicher und geht nur an ein Zertifikat, dem Sie vertraut haben.</translation>
    </message>
    <message>
        <source>The machine is</source>
        <translation>Die Maschine ist</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>Demo öffnen</translation>
    </message>
    <message>
        <source>This is the demo</source>
        <translation>Dies ist die Demo</translation>
    </message>
    <message>
        <source>Try a simulated hall</source>
        <translation>Simulierte Halle testen</translation>
    </message>
    <message>
        <source>A few hundred servers that speak real Redfish, and a new rack to enrol. It opens in a window and a store of its own.</source>
        <translation>Einige hundert Server, die echtes Redfish sprechen, und ein neues Rack zum Aufnehmen. Mit eigenem Fenster und Speicher.</translation>
    </message>
    <message>
        <source>Import an inventory</source>
        <translation>Inventar importieren</translation>
    </message>
    <message>
        <source>NetBox&apos;s exports, or a vendor&apos;s delivery sheet. You see what would change before anything does.</source>
        <translation>NetBox-Exporte oder die Lieferliste eines Herstellers. Sie sehen vorab, was sich ändern würde.</translation>
    </message>
    <message>
        <source>Add one BMC</source>
        <translation>Einen BMC hinzufügen</translation>
    </message>
    <message>
        <source>Give its address and a login. A running machine is only read: nothing on it is changed.</source>
        <translation>Geben Sie Adresse und Zugangsdaten an. Eine laufende Maschine wird nur gelesen, nicht verändert.</translation>
    </message>
    <message>
        <source>Trying it on production? Make the store read-only first, and no write reaches any hardware.</source>
        <translation>Test in der Produktion? Aktivieren Sie zuerst den Schreibschutz des Speichers, dann erreicht kein Schreibzugriff die Hardware.</translation>
    </message>
    <message>
        <source>From the loading dock to the customer</source>
        <translation>Von der Laderampe bis zum Kunden</translation>
    </message>
    <message>
        <source>Bring in your racks, and take each server through its BMC.</source>
        <translation>Erfassen Sie Ihre Racks und nehmen Sie jeden Server über seinen BMC auf.</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Strg+I</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Reaching the BMC…</source>
        <translation>Verbinde mit BMC…</translation>
    </message>
    <message>
        <source>The user or the password is missing.</source>
        <translation>Benutzer oder Passwort fehlt.</translation>
    </message>
    <message>
        <source>Fill in both.</source>
        <translation>Füllen Sie beides aus.</translation>
    </message>
    <message>
        <source>No password is sent over plain HTTP.</source>
        <translation>Über unverschlüsseltes HTTP wird kein Passwort gesendet.</translation>
    </message>
    <message>
        <source>Nothing vouches for its certificate (%1). SHA-256: %2</source>
        <translation>Nichts bürgt für das Zertifikat (%1). SHA-256: %2</translation>
    </message>
    <message>
        <source>Its certificate (%1) is not the pinned one. SHA-256: %2</source>
        <translation>Das Zertifikat (%1) ist nicht das hinterlegte. SHA-256: %2</translation>
    </message>
    <message>
        <source>No password has been sent. Compare the fingerprint with the BMC&apos;s own.</source>
        <translation>Es wurde kein Passwort gesendet. Vergleichen Sie den Fingerabdruck mit dem des BMC.</translation>
    </message>
    <message>
        <source>Trust and sign in</source>
        <translation>Vertrauen und anmelden</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>Anmeldung läuft…</translation>
    </message>
    <message>
        <source>Signed in, and signed out again.</source>
        <translation>Angemeldet und wieder abgemeldet.</translation>
    </message>
    <message>
        <source>The BMC wants a new password before it says more. Enrolment sets one.</source>
        <translation>Der BMC verlangt zuerst ein neues Passwort. Die Aufnahme setzt eines.</translation>
    </message>
    <message>
        <source>RUNNING ON IT</source>
        <translation>LÄUFT DARAUF</translation>
    </message>
    <message>
        <source>What has been started is cleaned up by an open console, or by &quot;fleetctl run&quot;.</source>
        <translation>Was gestartet wurde, räumt eine offene Konsole oder „fleetctl run“ auf.</translation>
    </message>
    <message>
        <source>The plan, boot device, Attribute=Value, user, fingerprint or hold&apos;s owner that the kind needs</source>
        <translation>Je nach Art: Plan, Boot-Gerät, Attribut=Wert, Benutzer, Fingerabdruck oder Inhaber der Sperre</translation>
    </message>
    <message>
        <source>TEST</source>
        <translation>TEST</translation>
    </message>
    <message>
        <source>SCOPE</source>
        <translation>UMFANG</translation>
    </message>
    <message>
        <source>DURATION</source>
        <translation>DAUER</translation>
    </message>
    <message>
        <source>JUDGE</source>
        <translation>AUSWERTER</translation>
    </message>
    <message>
        <source>TITLE</source>
        <translation>TITEL</translation>
    </message>
    <message>
        <source>PLAN</source>
        <translation>PLAN</translation>
    </message>
    <message>
        <source>TESTS</source>
        <translation>TESTS</translation>
    </message>
    <message>
        <source>DESCRIPTION</source>
        <translation>BESCHREIBUNG</translation>
    </message>
    <message>
        <source>Either name them, or give --filter.</source>
        <translation>Nennen Sie sie oder geben Sie --filter an.</translation>
    </message>
    <message>
        <source>No node of that batch is left to re-run.</source>
        <translation>In dieser Charge ist kein Knoten mehr zu wiederholen.</translation>
    </message>
    <message>
        <source>A batch&apos;s id, or its last characters; the newest if left out</source>
        <translation>Die ID einer Charge oder ihre letzten Zeichen; sonst die neueste</translation>
    </message>
    <message>
        <source>The servers that a query matches</source>
        <translation>Die Server, auf die eine Abfrage zutrifft</translation>
    </message>
    <message>
        <source>Validate and test nodes, and read the results</source>
        <translation>Knoten prüfen und testen und die Ergebnisse lesen</translation>
    </message>
    <message>
        <source>Check and list the plans, or the tests of one</source>
        <translation>Die Pläne oder die Tests eines Plans prüfen und auflisten</translation>
    </message>
    <message>
        <source>Drain and test nodes</source>
        <translation>Knoten leeren und testen</translation>
    </message>
    <message>
        <source>In place of the site&apos;s usual one</source>
        <translation>Statt des am Standort üblichen</translation>
    </message>
    <message>
        <source>Run again only what a batch&apos;s nodes did not pass</source>
        <translation>Nur wiederholen, was die Knoten einer Charge nicht bestanden haben</translation>
    </message>
    <message>
        <source>Enrolling the new rack %1 through its %2 BMCs, and burning in its servers. Some of its machines have faults on purpose.
</source>
        <translation>Das neue Rack %1 wird über seine %2 BMCs aufgenommen, und seine Server durchlaufen den Burn-in. Einige Maschinen haben absichtlich Fehler.
</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Standard input cannot be read: %1.</source>
        <translation>Die Standardeingabe ist nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>Give the path of a file.</source>
        <translation>Geben Sie den Pfad einer Datei an.</translation>
    </message>
    <message>
        <source>The output of hardware test tools</source>
        <translation>Die Ausgabe von Hardware-Testwerkzeugen</translation>
    </message>
    <message>
        <source>Give the verdict and the figures of a tool&apos;s output; needs no store</source>
        <translation>Urteil und Kennzahlen zur Ausgabe eines Werkzeugs liefern; braucht keinen Speicher</translation>
    </message>
    <message>
        <source>The output, or - for standard input</source>
        <translation>Die Ausgabe oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>Which tool wrote it; otherwise it is recognised from the content</source>
        <translation>Von welchem Werkzeug sie stammt; sonst wird es am Inhalt erkannt</translation>
    </message>
    <message>
        <source>List the tools that can be judged</source>
        <translation>Die auswertbaren Werkzeuge auflisten</translation>
    </message>
    <message>
        <source>There is no such scheduler.</source>
        <translation>Diesen Scheduler gibt es nicht.</translation>
    </message>
    <message>
        <source>Add one with &quot;fleetctl scheduler add&quot;.</source>
        <translation>Fügen Sie mit „fleetctl scheduler add“ einen hinzu.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>Cordoned by us</source>
        <translation>Von uns gesperrt</translation>
    </message>
    <message>
        <source>Cordoned by another</source>
        <translation>Von anderen gesperrt</translation>
    </message>
    <message>
        <source>Reserved for tests</source>
        <translation>Für Tests reserviert</translation>
    </message>
    <message>
        <source>A setting has no name.</source>
        <translation>Eine Einstellung hat keinen Namen.</translation>
    </message>
    <message>
        <source>Write each as KEY=VALUE.</source>
        <translation>Schreiben Sie jede als KEY=VALUE.</translation>
    </message>
    <message>
        <source>docs/schedulers.md lists the settings.</source>
        <translation>docs/schedulers.md listet die Einstellungen auf.</translation>
    </message>
    <message>
        <source>The scheduler&apos;s name</source>
        <translation>Der Name des Schedulers</translation>
    </message>
    <message>
        <source>Slurm and Kubernetes</source>
        <translation>Slurm und Kubernetes</translation>
    </message>
    <message>
        <source>Add or replace one</source>
        <translation>Einen hinzufügen oder ersetzen</translation>
    </message>
    <message>
        <source>Such as kind=slurm url=https://HOST:6820 token=file:PATH</source>
        <translation>Z. B. kind=slurm url=https://HOST:6820 token=file:PATH</translation>
    </message>
    <message>
        <source>Check the address and the token of one, or of all</source>
        <translation>Adresse und Token eines oder aller Scheduler prüfen</translation>
    </message>
    <message>
        <source>Show a node&apos;s cordon and work, as its scheduler has them</source>
        <translation>Sperrung und Arbeitslast eines Knotens laut seinem Scheduler zeigen</translation>
    </message>
    <message>
        <source>Say which nodes.</source>
        <translation>Geben Sie die Knoten an.</translation>
    </message>
    <message>
        <source>Either name them, or give --all or --filter.</source>
        <translation>Nennen Sie sie oder geben Sie --all oder --filter an.</translation>
    </message>
    <message>
        <source>The filter is empty.</source>
        <translation>Der Filter ist leer.</translation>
    </message>
    <message>
        <source>For every server, give --all.</source>
        <translation>Geben Sie für alle Server --all an.</translation>
    </message>
    <message>
        <source>No server matches.</source>
        <translation>Kein Server passt.</translation>
    </message>
    <message>
        <source>There is no command.</source>
        <translation>Der Befehl fehlt.</translation>
    </message>
    <message>
        <source>Put it after --, as in &quot;fleetctl ssh run --all -- uname -r&quot;.</source>
        <translation>Setzen Sie ihn hinter --, wie in „fleetctl ssh run --all -- uname -r“.</translation>
    </message>
    <message>
        <source>--shell takes the command as one text.</source>
        <translation>--shell erwartet den Befehl als einen Text.</translation>
    </message>
    <message>
        <source>Put quotes round it.</source>
        <translation>Setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The time-out is zero.</source>
        <translation>Das Zeitlimit ist null.</translation>
    </message>
    <message>
        <source>Give one such as 30s.</source>
        <translation>Geben Sie eines wie 30s an.</translation>
    </message>
    <message>
        <source>The command ran on no node. %1</source>
        <translation>Der Befehl lief auf keinem Knoten. %1</translation>
    </message>
    <message numerus="yes">
        <source>Run this on %n node(s)?</source>
        <translation>
            <numerusform>Auf %n Knoten ausführen?</numerusform>
            <numerusform>Auf %n Knoten ausführen?</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>ADDRESS</source>
        <translation>ADRESSE</translation>
    </message>
    <message>
        <source>TYPE</source>
        <translation>TYP</translation>
    </message>
    <message>
        <source>TRUSTED</source>
        <translation>VERTRAUT</translation>
    </message>
    <message>
        <source>FINGERPRINT</source>
        <translation>FINGERABDRUCK</translation>
    </message>
    <message>
        <source>That is not the fingerprint of a host key.</source>
        <translation>Das ist kein Fingerabdruck eines Hostschlüssels.</translation>
    </message>
    <message>
        <source>Give SHA256: and 43 characters, as &quot;ssh-keygen -l&quot; prints them.</source>
        <translation>Geben Sie SHA256: und 43 Zeichen an, wie „ssh-keygen -l“ sie ausgibt.</translation>
    </message>
    <message>
        <source>%1 is now trusted for %2.</source>
        <translation>%1 gilt jetzt als vertrauenswürdig für %2.</translation>
    </message>
    <message>
        <source>A node, or the address of a node, the jump host or a scheduler&apos;s control host</source>
        <translation>Ein Knoten oder die Adresse eines Knotens, des Jump-Hosts oder des Steuerhosts eines Schedulers</translation>
    </message>
    <message>
        <source>Run a command on nodes, and check their host keys</source>
        <translation>Einen Befehl auf Knoten ausführen und ihre Hostschlüssel prüfen</translation>
    </message>
    <message>
        <source>Run a command on nodes, and group those that answer alike</source>
        <translation>Einen Befehl auf Knoten ausführen und gleiche Antworten gruppieren</translation>
    </message>
    <message>
        <source>Every server that is not retired</source>
        <translation>Jeder nicht ausgemusterte Server</translation>
    </message>
    <message>
        <source>How long the command may take on a node; 1m unless given</source>
        <translation>Wie lange der Befehl je Knoten dauern darf; Standard 1m</translation>
    </message>
    <message>
        <source>Give one text to the node&apos;s shell as it is, with its pipes and variables</source>
        <translation>Einen Text unverändert an die Shell des Knotens geben, mit Pipes und Variablen</translation>
    </message>
    <message>
        <source>The command and its arguments, each passed on as it is</source>
        <translation>Der Befehl und seine Argumente, jedes unverändert weitergegeben</translation>
    </message>
    <message>
        <source>Show the host keys that nodes offer</source>
        <translation>Die von Knoten angebotenen Hostschlüssel zeigen</translation>
    </message>
    <message>
        <source>Pin the host key that a node offers, in place of any earlier one</source>
        <translation>Den von einem Knoten angebotenen Hostschlüssel anstelle eines früheren hinterlegen</translation>
    </message>
    <message>
        <source>SHA256:..., as read on the node itself</source>
        <translation>SHA256:..., wie auf dem Knoten selbst abgelesen</translation>
    </message>
    <message>
        <source>No server matches the filter.</source>
        <translation>Kein Server passt zum Filter.</translation>
    </message>
    <message>
        <source>Try it with &quot;fleetctl node list&quot;.</source>
        <translation>Testen Sie ihn mit „fleetctl node list“.</translation>
    </message>
    <message>
        <source>%1 has not been tested.</source>
        <translation>%1 wurde noch nicht getestet.</translation>
    </message>
    <message>
        <source>Start with &quot;fleetctl burn-in start&quot;.</source>
        <translation>Beginnen Sie mit „fleetctl burn-in start“.</translation>
    </message>
    <message>
        <source>%1 was not in that batch.</source>
        <translation>%1 war nicht in dieser Charge.</translation>
    </message>
    <message>
        <source>Leave --batch out.</source>
        <translation>Lassen Sie --batch weg.</translation>
    </message>
    <message>
        <source>BATCH</source>
        <translation>CHARGE</translation>
    </message>
    <message>
        <source>STARTED</source>
        <translation>GESTARTET</translation>
    </message>
    <message>
        <source>NODES</source>
        <translation>KNOTEN</translation>
    </message>
    <message>
        <source>PASSED</source>
        <translation>BESTANDEN</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>FEHLGESCHLAGEN</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>STATUS</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>No node has been burnt in yet.</source>
        <translation>Noch kein Knoten hatte einen Burn-in.</translation>
    </message>
    <message>
        <source>About %1 left.</source>
        <translation>Noch etwa %1.</translation>
    </message>
    <message>
        <source>OUTCOME</source>
        <translation>ERGEBNIS</translation>
    </message>
    <message>
        <source>TRIALS</source>
        <translation>VERSUCHE</translation>
    </message>
    <message>
        <source>NOTE</source>
        <translation>HINWEIS</translation>
    </message>
    <message>
        <source>From its run before.</source>
        <translation>Aus dem vorherigen Lauf.</translation>
    </message>
    <message>
        <source>%1 has %2 trials of &quot;%3&quot;.</source>
        <translation>%1 hat %2 Versuche von „%3“.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl burn-in show&quot;.</source>
        <translation>Siehe „fleetctl burn-in show“.</translation>
    </message>
    <message>
        <source>This is not the output that was judged: its hash differs from the journal&apos;s.</source>
        <translation>Dies ist nicht die ausgewertete Ausgabe: Ihr Hash weicht vom Journal ab.</translation>
    </message>
    <message>
        <source>Give one of a cluster, --batch and --filter.</source>
        <translation>Geben Sie entweder einen Cluster, --batch oder --filter an.</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Charge %1</translation>
    </message>
    <message>
        <source>No server is in the cluster &quot;%1&quot;.</source>
        <translation>Im Cluster „%1“ ist kein Server.</translation>
    </message>
    <message>
        <source>Use --batch or --filter.</source>
        <translation>Verwenden Sie --batch oder --filter.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>%1 of %2 nodes are ready.</source>
        <translation>%1 von %2 Knoten sind bereit.</translation>
    </message>
    <message>
        <source>In this batch, not its latest</source>
        <translation>In dieser Charge statt in der neuesten</translation>
    </message>
    <message>
        <source>List the batches, oldest first</source>
        <translation>Die Chargen auflisten, älteste zuerst</translation>
    </message>
    <message>
        <source>Show a batch&apos;s nodes by tests</source>
        <translation>Die Knoten einer Charge nach Tests zeigen</translation>
    </message>
    <message>
        <source>Show a node&apos;s tests and findings</source>
        <translation>Tests und Befunde eines Knotens zeigen</translation>
    </message>
    <message>
        <source>Print what a test printed; with --json, also its temperatures, clocks and power</source>
        <translation>Die Ausgabe eines Tests zeigen; mit --json auch Temperaturen, Takte und Leistung</translation>
    </message>
    <message>
        <source>Counted from 1; the deciding one if left out</source>
        <translation>Ab 1 gezählt; sonst der entscheidende</translation>
    </message>
    <message>
        <source>Also save it whole, as it was hashed</source>
        <translation>Auch vollständig speichern, wie sie gehasht wurde</translation>
    </message>
    <message>
        <source>Report whether a cluster is ready to hand over; exits 1 if it is not</source>
        <translation>Melden, ob ein Cluster übergabebereit ist; sonst Exit-Status 1</translation>
    </message>
    <message>
        <source>The nodes of a batch</source>
        <translation>Die Knoten einer Charge</translation>
    </message>
    <message>
        <source>A PDF, or JSON if the name ends in .json</source>
        <translation>Ein PDF oder JSON, wenn der Name auf .json endet</translation>
    </message>
    <message>
        <source>How long a burn-in test takes: 200ms, or 2 to 3 seconds with --lived-in</source>
        <translation>Dauer eines Burn-in-Tests: 200ms oder 2 bis 3 Sekunden mit --lived-in</translation>
    </message>
    <message>
        <source>Raise the limit on open files (ulimit -n), or choose fewer --nodes.</source>
        <translation>Erhöhen Sie die Grenze für offene Dateien (ulimit -n) oder wählen Sie weniger --nodes.</translation>
    </message>
    <message>
        <source>Check that its url is right.</source>
        <translation>Prüfen Sie, ob die url stimmt.</translation>
    </message>
    <message>
        <source>The token of %1 holds a character that no token has.</source>
        <translation>Das Token von %1 enthält ein Zeichen, das in keinem Token vorkommt.</translation>
    </message>
    <message>
        <source>Store the token alone, on one line.</source>
        <translation>Speichern Sie nur das Token, in einer Zeile.</translation>
    </message>
    <message>
        <source>%1 wants a token.</source>
        <translation>%1 verlangt ein Token.</translation>
    </message>
    <message>
        <source>Give its token in site.yaml.</source>
        <translation>Geben Sie das Token in site.yaml an.</translation>
    </message>
    <message>
        <source>The token for %1 expired at %2.</source>
        <translation>Das Token für %1 ist abgelaufen: %2.</translation>
    </message>
    <message>
        <source>%1 refused the token: it is wrong, revoked or expired.</source>
        <translation>%1 hat das Token abgelehnt: Es ist falsch, widerrufen oder abgelaufen.</translation>
    </message>
    <message>
        <source>Put a new one in %1. It is read again at each call.</source>
        <translation>Legen Sie ein neues in %1 ab. Es wird bei jedem Aufruf neu gelesen.</translation>
    </message>
    <message>
        <source>%1 has no usable url.</source>
        <translation>%1 hat keine brauchbare url.</translation>
    </message>
    <message>
        <source>Give one like https://host:port in site.yaml.</source>
        <translation>Geben Sie in site.yaml eine wie https://host:port an.</translation>
    </message>
    <message>
        <source>%1 is on plain HTTP, so it has no certificate to compare.</source>
        <translation>%1 nutzt unverschlüsseltes HTTP und hat daher kein Zertifikat zum Vergleichen.</translation>
    </message>
    <message>
        <source>%1 is on plain HTTP, so its token was not sent.</source>
        <translation>%1 nutzt unverschlüsseltes HTTP, daher wurde das Token nicht gesendet.</translation>
    </message>
    <message>
        <source>Use its https:// address, or set allow_http if that network can be trusted.</source>
        <translation>Verwenden Sie die https://-Adresse oder setzen Sie allow_http, wenn das Netz vertrauenswürdig ist.</translation>
    </message>
    <message>
        <source>Check that it is running and that its url is right, and retry.</source>
        <translation>Prüfen Sie, ob er läuft und die url stimmt, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 sent more than %2 pages of %3.</source>
        <translation>%1 hat mehr als %2 Seiten von %3 gesendet.</translation>
    </message>
    <message>
        <source>%1 does not permit it: %2.</source>
        <translation>%1 erlaubt es nicht: %2.</translation>
    </message>
    <message>
        <source>Bind the role in docs/schedulers.md to the token&apos;s account.</source>
        <translation>Binden Sie die Rolle aus docs/schedulers.md an das Konto des Tokens.</translation>
    </message>
    <message>
        <source>%1 cannot do it just now: %2.</source>
        <translation>%1 kann es gerade nicht ausführen: %2.</translation>
    </message>
    <message>
        <source>Retry.</source>
        <translation>Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 could not serve the request: %2.</source>
        <translation>%1 konnte die Anfrage nicht bedienen: %2.</translation>
    </message>
    <message>
        <source>Check its control plane and the node&apos;s kubelet, and retry.</source>
        <translation>Prüfen Sie die Control Plane und das kubelet des Knotens und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 said no: %2.</source>
        <translation>%1 hat abgelehnt: %2.</translation>
    </message>
    <message>
        <source>Check its settings in site.yaml.</source>
        <translation>Prüfen Sie seine Einstellungen in site.yaml.</translation>
    </message>
    <message>
        <source>What answers for %1 is not a Kubernetes API server (HTTP %2).</source>
        <translation>Was für %1 antwortet, ist kein Kubernetes-API-Server (HTTP %2).</translation>
    </message>
    <message>
        <source>Its pod was deleted.</source>
        <translation>Der Pod wurde gelöscht.</translation>
    </message>
    <message>
        <source>Kubernetes ended it (%1).</source>
        <translation>Von Kubernetes beendet (%1).</translation>
    </message>
    <message>
        <source>Its pod has not started yet.</source>
        <translation>Der Pod ist noch nicht gestartet.</translation>
    </message>
    <message>
        <source>Its pod is waiting (%1).</source>
        <translation>Der Pod wartet (%1).</translation>
    </message>
    <message>
        <source>%1 has no node %2.</source>
        <translation>%1 hat keinen Knoten %2.</translation>
    </message>
    <message>
        <source>Join it to the cluster, or test it over SSH.</source>
        <translation>Fügen Sie ihn dem Cluster hinzu oder testen Sie ihn über SSH.</translation>
    </message>
    <message>
        <source>%1 is not cordoned in %2, so other work could land on it.</source>
        <translation>%1 ist in %2 nicht gesperrt, daher könnte andere Arbeit darauf landen.</translation>
    </message>
    <message>
        <source>Cordon and drain it, and retry.</source>
        <translation>Sperren und leeren Sie ihn und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The tests on %1 are still ending in %2.</source>
        <translation>Die Tests auf %1 werden in %2 noch beendet.</translation>
    </message>
    <message>
        <source>Wait for them.</source>
        <translation>Warten Sie darauf.</translation>
    </message>
    <message>
        <source>Its pod cannot be created (%1).</source>
        <translation>Der Pod kann nicht erstellt werden (%1).</translation>
    </message>
    <message>
        <source>Its pod has not been created yet.</source>
        <translation>Der Pod wurde noch nicht erstellt.</translation>
    </message>
    <message>
        <source>Kubernetes ended it at its time limit.</source>
        <translation>Von Kubernetes am Zeitlimit beendet.</translation>
    </message>
    <message>
        <source>%1 is not ready in %2.</source>
        <translation>%1 ist in %2 nicht bereit.</translation>
    </message>
    <message>
        <source>cordoned with %1</source>
        <translation>gesperrt mit %1</translation>
    </message>
    <message>
        <source>cordoned, with no reason given</source>
        <translation>gesperrt, ohne Angabe eines Grundes</translation>
    </message>
    <message>
        <source>pod %1</source>
        <translation>Pod %1</translation>
    </message>
    <message>
        <source>No controller would create it again.</source>
        <translation>Kein Controller würde ihn neu erstellen.</translation>
    </message>
    <message>
        <source>%1 cannot %2 through its REST version.</source>
        <translation>%1 kann dies mit seiner REST-Version nicht: %2.</translation>
    </message>
    <message>
        <source>Give its control_host, and ssh.user, in site.yaml, so that %1 can be run.</source>
        <translation>Geben Sie control_host und ssh.user in site.yaml an, damit %1 ausgeführt werden kann.</translation>
    </message>
    <message>
        <source>%1: %2 on %3 could not %4 (%5).</source>
        <translation>%1: %2 auf %3 scheiterte an: %4 (%5).</translation>
    </message>
    <message>
        <source>Check that it works there for the SSH user, as root or with sudo.</source>
        <translation>Prüfen Sie, ob es dort für den SSH-Benutzer funktioniert, als root oder mit sudo.</translation>
    </message>
    <message>
        <source>list its reservations</source>
        <translation>Reservierungen auflisten</translation>
    </message>
    <message>
        <source>answer a ping</source>
        <translation>auf einen Ping antworten</translation>
    </message>
    <message>
        <source>show %1</source>
        <translation>%1 anzeigen</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>reserve %1</source>
        <translation>%1 reservieren</translation>
    </message>
    <message>
        <source>delete the reservation of %1</source>
        <translation>Reservierung von %1 löschen</translation>
    </message>
    <message>
        <source>show job %1</source>
        <translation>Job %1 anzeigen</translation>
    </message>
    <message>
        <source>list its jobs</source>
        <translation>Jobs auflisten</translation>
    </message>
    <message>
        <source>the reply has no list</source>
        <translation>die Antwort enthält keine Liste</translation>
    </message>
    <message>
        <source>take a test job for %1</source>
        <translation>Testjob für %1 annehmen</translation>
    </message>
    <message>
        <source>signal job %1</source>
        <translation>Signal an Job %1 senden</translation>
    </message>
    <message>
        <source>requeue job %1</source>
        <translation>Job %1 neu einreihen</translation>
    </message>
    <message>
        <source>Slurm ended job %1 because its node failed (NODE_FAIL).</source>
        <translation>Slurm hat Job %1 beendet, weil sein Knoten ausfiel (NODE_FAIL).</translation>
    </message>
    <message>
        <source>Slurm job %1 did not finish (%2).</source>
        <translation>Slurm-Job %1 wurde nicht abgeschlossen (%2).</translation>
    </message>
    <message>
        <source>Add it to slurm.conf, or test it over SSH.</source>
        <translation>Tragen Sie ihn in slurm.conf ein oder testen Sie ihn über SSH.</translation>
    </message>
    <message>
        <source>Somebody else has drained %1 in %2, so no job can run on it: %3.</source>
        <translation>Jemand anderes hat %1 in %2 geleert, daher kann dort kein Job laufen: %3.</translation>
    </message>
    <message>
        <source>Ask them to resume it, or test it over SSH.</source>
        <translation>Bitten Sie die Person, ihn wieder zu aktivieren, oder testen Sie ihn über SSH.</translation>
    </message>
    <message>
        <source>The reservation of %1 in %2 has not begun yet.</source>
        <translation>Die Reservierung von %1 in %2 hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>If this lasts, compare the controller&apos;s clock with this machine&apos;s.</source>
        <translation>Hält das an, vergleichen Sie die Uhr des Controllers mit der dieses Rechners.</translation>
    </message>
    <message>
        <source>Slurm ran it, but SSH finds no trace of it on %1. Both must reach the same machine as the same user.</source>
        <translation>Slurm hat ihn ausgeführt, doch SSH findet auf %1 keine Spur davon. Beide müssen dieselbe Maschine als derselbe Benutzer erreichen.</translation>
    </message>
    <message>
        <source>%1 does not respond to %2.</source>
        <translation>%1 antwortet %2 nicht.</translation>
    </message>
    <message>
        <source>Slurm job %1 is waiting (%2).</source>
        <translation>Slurm-Job %1 wartet (%2).</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>kein Grund angegeben</translation>
    </message>
    <message>
        <source>error %1</source>
        <translation>Fehler %1</translation>
    </message>
    <message>
        <source>It is interactive, so Slurm cannot requeue it.</source>
        <translation>Er ist interaktiv, daher kann Slurm ihn nicht neu einreihen.</translation>
    </message>
    <message>
        <source>It was submitted as not to be requeued.</source>
        <translation>Er wurde als nicht neu einreihbar eingereicht.</translation>
    </message>
    <message>
        <source>job %1 (%2)</source>
        <translation>Job %1 (%2)</translation>
    </message>
    <message>
        <source>It is still ending.</source>
        <translation>Er wird noch beendet.</translation>
    </message>
    <message>
        <source>%1 offers the revoked host key %2.</source>
        <translation>%1 bietet den widerrufenen Hostschlüssel %2 an.</translation>
    </message>
    <message>
        <source>Give the host a new key.</source>
        <translation>Geben Sie dem Host einen neuen Schlüssel.</translation>
    </message>
    <message>
        <source>The host key of %1 is not known: %2.</source>
        <translation>Der Hostschlüssel von %1 ist unbekannt: %2.</translation>
    </message>
    <message>
        <source>Compare it with the host&apos;s own, then run &quot;%1&quot;.</source>
        <translation>Vergleichen Sie ihn mit dem des Hosts und führen Sie dann „%1“ aus.</translation>
    </message>
    <message>
        <source>The host key of %1 has changed, and is now %2.</source>
        <translation>Der Hostschlüssel von %1 hat sich geändert und ist jetzt %2.</translation>
    </message>
    <message>
        <source>Somebody may be in between. If the host was reinstalled, run &quot;%1&quot;.</source>
        <translation>Jemand könnte sich dazwischengeschaltet haben. Wurde der Host neu installiert, führen Sie „%1“ aus.</translation>
    </message>
    <message>
        <source>%1 cannot be locked.</source>
        <translation>%1 lässt sich nicht sperren.</translation>
    </message>
    <message>
        <source>Check its folder&apos;s permissions, and try again.</source>
        <translation>Prüfen Sie die Ordnerrechte und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Check its permissions, and that the disk has room.</source>
        <translation>Prüfen Sie die Rechte und den freien Platz auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Set ssh.client to automatic or openssh.</source>
        <translation>Setzen Sie ssh.client auf automatic oder openssh.</translation>
    </message>
    <message>
        <source>The built-in SSH client cannot sign in with a certificate.</source>
        <translation>Der eingebaute SSH-Client kann sich nicht mit einem Zertifikat anmelden.</translation>
    </message>
    <message>
        <source>%1 is not an Ed25519 or ECDSA key, as the built-in SSH client needs.</source>
        <translation>%1 ist kein Ed25519- oder ECDSA-Schlüssel, wie ihn der eingebaute SSH-Client braucht.</translation>
    </message>
    <message>
        <source>%1 is known by an RSA key or an authority, which the built-in SSH client cannot check.</source>
        <translation>%1 ist über einen RSA-Schlüssel oder eine Zertifizierungsstelle bekannt; das kann der eingebaute SSH-Client nicht prüfen.</translation>
    </message>
    <message>
        <source>The command is longer than the %1 bytes that the built-in SSH client can send.</source>
        <translation>Der Befehl ist länger als die %1 Byte, die der eingebaute SSH-Client senden kann.</translation>
    </message>
    <message>
        <source>%1 did not accept the password of %2, so it is not sent there for another %3.</source>
        <translation>%1 hat das Passwort von %2 nicht angenommen, daher wird es für weitere %3 nicht dorthin gesendet.</translation>
    </message>
    <message>
        <source>Correct ssh.password. A different password is tried at once.</source>
        <translation>Korrigieren Sie ssh.password. Ein anderes Passwort wird sofort versucht.</translation>
    </message>
    <message>
        <source>It was stopped after the command was sent.</source>
        <translation>Gestoppt, nachdem der Befehl gesendet wurde.</translation>
    </message>
    <message>
        <source>It was stopped before any command was sent.</source>
        <translation>Gestoppt, bevor ein Befehl gesendet wurde.</translation>
    </message>
    <message>
        <source>The command is longer than %1 bytes.</source>
        <translation>Der Befehl ist länger als %1 Byte.</translation>
    </message>
    <message>
        <source>Put it in a script on the node.</source>
        <translation>Legen Sie ihn in ein Skript auf dem Knoten.</translation>
    </message>
    <message>
        <source>A temporary folder cannot be made: %1.</source>
        <translation>Ein temporärer Ordner kann nicht angelegt werden: %1.</translation>
    </message>
    <message>
        <source>Check TMPDIR, and that the disk has room.</source>
        <translation>Prüfen Sie TMPDIR und den freien Platz auf dem Datenträger.</translation>
    </message>
    <message>
        <source>The ssh program cannot be started: %1.</source>
        <translation>Das Programm ssh lässt sich nicht starten: %1.</translation>
    </message>
    <message>
        <source>Install OpenSSH&apos;s client, or use an Ed25519 or ECDSA key.</source>
        <translation>Installieren Sie den OpenSSH-Client oder verwenden Sie einen Ed25519- oder ECDSA-Schlüssel.</translation>
    </message>
    <message>
        <source>the connection was lost</source>
        <translation>die Verbindung ging verloren</translation>
    </message>
    <message>
        <source>The ssh program did not accept the host key of %1.</source>
        <translation>Das Programm ssh hat den Hostschlüssel von %1 nicht akzeptiert.</translation>
    </message>
    <message>
        <source>Look at it with &quot;fleetctl ssh keys&quot;.</source>
        <translation>Sehen Sie ihn mit „fleetctl ssh keys“ an.</translation>
    </message>
    <message>
        <source>Let only its owner read %1.</source>
        <translation>Erlauben Sie nur dem Eigentümer, %1 zu lesen.</translation>
    </message>
    <message>
        <source>The ssh program is given no passphrase or password. Put the key in an agent.</source>
        <translation>Das Programm ssh erhält weder Passphrase noch Passwort. Laden Sie den Schlüssel in einen Agenten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a user and an address that SSH can use.</source>
        <translation>„%1“ ist keine für SSH nutzbare Angabe von Benutzer und Adresse.</translation>
    </message>
    <message>
        <source>Write HOST or HOST:PORT. Names hold letters, digits, dots, hyphens and underscores.</source>
        <translation>Schreiben Sie HOST oder HOST:PORT. Namen bestehen aus Buchstaben, Ziffern, Punkten, Binde- und Unterstrichen.</translation>
    </message>
    <message>
        <source>SSH is not set up.</source>
        <translation>SSH ist nicht eingerichtet.</translation>
    </message>
    <message>
        <source>Give ssh.user and a key, the agent or a password in site.yaml.</source>
        <translation>Geben Sie in site.yaml ssh.user und einen Schlüssel, den Agenten oder ein Passwort an.</translation>
    </message>
    <message>
        <source>%1 cannot be reached over SSH: %2.</source>
        <translation>%1 ist über SSH nicht erreichbar: %2.</translation>
    </message>
    <message>
        <source>Check that it is on, and its address, its SSH server and the network.</source>
        <translation>Prüfen Sie, ob er eingeschaltet ist, sowie Adresse, SSH-Server und Netzwerk.</translation>
    </message>
    <message>
        <source>The command was sent to %1, but its end was not seen: %2.</source>
        <translation>Der Befehl wurde an %1 gesendet, sein Ende aber nicht beobachtet: %2.</translation>
    </message>
    <message>
        <source>It may still be running. Look at the node before running it again.</source>
        <translation>Er läuft womöglich noch. Sehen Sie nach dem Knoten, bevor Sie ihn erneut ausführen.</translation>
    </message>
    <message>
        <source>%1 refused the SSH login of %2.</source>
        <translation>%1 hat die SSH-Anmeldung von %2 abgelehnt.</translation>
    </message>
    <message>
        <source>Check ssh.user and its key, certificate or password.</source>
        <translation>Prüfen Sie ssh.user und dessen Schlüssel, Zertifikat oder Passwort.</translation>
    </message>
    <message>
        <source>it sent far more than was asked for</source>
        <translation>es wurde weit mehr gesendet als angefordert</translation>
    </message>
    <message>
        <source>%1 and the built-in SSH client have no algorithms in common.</source>
        <translation>%1 und der eingebaute SSH-Client haben keine gemeinsamen Algorithmen.</translation>
    </message>
    <message>
        <source>the jump host %1 opened no tunnel (%2)</source>
        <translation>der Jump-Host %1 hat keinen Tunnel geöffnet (%2)</translation>
    </message>
    <message>
        <source>%1 refused to run a command.</source>
        <translation>%1 hat die Ausführung eines Befehls verweigert.</translation>
    </message>
    <message>
        <source>Check that the account %1 has a shell there.</source>
        <translation>Prüfen Sie, ob das Konto %1 dort eine Shell hat.</translation>
    </message>
    <message>
        <source>The built-in SSH client cannot use the agent&apos;s RSA keys and certificates.</source>
        <translation>Der eingebaute SSH-Client kann RSA-Schlüssel und Zertifikate des Agenten nicht nutzen.</translation>
    </message>
    <message>
        <source>The private key %1 cannot be opened.</source>
        <translation>Der private Schlüssel %1 lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Check ssh.key_file and ssh.passphrase.</source>
        <translation>Prüfen Sie ssh.key_file und ssh.passphrase.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of a test job.</source>
        <translation>„%1“ ist keine ID eines Testjobs.</translation>
    </message>
    <message>
        <source>A test&apos;s processes on %1 have not ended yet.</source>
        <translation>Die Prozesse eines Tests auf %1 sind noch nicht beendet.</translation>
    </message>
    <message>
        <source>If they never do, they are stuck in a driver, and the node needs a restart.</source>
        <translation>Enden sie nie, hängen sie in einem Treiber, und der Knoten braucht einen Neustart.</translation>
    </message>
    <message>
        <source>Our command on %1 was cut off.</source>
        <translation>Unser Befehl auf %1 wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Check whether the node is shutting down.</source>
        <translation>Prüfen Sie, ob der Knoten herunterfährt.</translation>
    </message>
    <message>
        <source>%1 could not keep a test job (%2, exit status %3): %4</source>
        <translation>%1 konnte einen Testjob nicht ablegen (%2, Exit-Status %3): %4</translation>
    </message>
    <message>
        <source>Check ssh.work_dir and ssh.sudo, and that the node&apos;s disk has room.</source>
        <translation>Prüfen Sie ssh.work_dir, ssh.sudo und den freien Platz auf dem Knoten.</translation>
    </message>
    <message>
        <source>Its process has gone: the node restarted, or somebody killed it.</source>
        <translation>Der Prozess ist verschwunden: Der Knoten wurde neu gestartet, oder jemand hat den Prozess beendet.</translation>
    </message>
    <message>
        <source>Asked about a test job, %1 said &quot;%2&quot;.</source>
        <translation>Auf die Frage nach einem Testjob antwortete %1 „%2“.</translation>
    </message>
    <message>
        <source>Check that ssh.user has a POSIX shell there, and no forced command.</source>
        <translation>Prüfen Sie, ob ssh.user dort eine POSIX-Shell und keinen erzwungenen Befehl hat.</translation>
    </message>
    <message>
        <source>SSH has nothing to sign in with.</source>
        <translation>SSH hat nichts, um sich anzumelden.</translation>
    </message>
    <message>
        <source>Give ssh.key_file, ssh.agent or ssh.password in site.yaml.</source>
        <translation>Geben Sie ssh.key_file, ssh.agent oder ssh.password in site.yaml an.</translation>
    </message>
    <message>
        <source>The command is empty, or holds a NUL.</source>
        <translation>Der Befehl ist leer oder enthält ein NUL.</translation>
    </message>
    <message>
        <source>Correct it.</source>
        <translation>Korrigieren Sie das.</translation>
    </message>
    <message>
        <source>%1 offers the %2 key %3, which is not the one given.</source>
        <translation>%1 bietet den %2-Schlüssel %3 an, nicht den angegebenen.</translation>
    </message>
    <message>
        <source>Read the fingerprint of that type of key on the host itself, with &quot;ssh-keygen -l&quot;.</source>
        <translation>Lesen Sie den Fingerabdruck dieses Schlüsseltyps mit „ssh-keygen -l“ auf dem Host selbst ab.</translation>
    </message>
    <message>
        <source>There is no burn-in plan &quot;%1&quot;.</source>
        <translation>Es gibt keinen Burn-in-Plan „%1“.</translation>
    </message>
    <message>
        <source>%1: plans extend each other in a circle, or more than %2 deep.</source>
        <translation>%1: Pläne erweitern einander im Kreis oder über mehr als %2 Ebenen.</translation>
    </message>
    <message>
        <source>Correct &quot;extends&quot;.</source>
        <translation>Korrigieren Sie „extends“.</translation>
    </message>
    <message>
        <source>Waiting for the rest of the batch.</source>
        <translation>Warte auf den Rest der Charge.</translation>
    </message>
    <message>
        <source>Joined the batch %1, with the plan %2.</source>
        <translation>Der Charge %1 beigetreten, mit dem Plan %2.</translation>
    </message>
    <message>
        <source>The batch is complete.</source>
        <translation>Die Charge ist vollzählig.</translation>
    </message>
    <message>
        <source>Running.</source>
        <translation>Läuft.</translation>
    </message>
    <message>
        <source>Ended early.</source>
        <translation>Vorzeitig beendet.</translation>
    </message>
    <message>
        <source>Its tests have ended: %1.</source>
        <translation>Die Tests sind beendet: %1.</translation>
    </message>
    <message>
        <source>A test that it shares with other nodes has been settled.</source>
        <translation>Ein mit anderen Knoten gemeinsamer Test ist entschieden.</translation>
    </message>
    <message>
        <source>Started on %1 nodes.</source>
        <translation>Auf %1 Knoten gestartet.</translation>
    </message>
    <message>
        <source>The batch has ended.</source>
        <translation>Die Charge ist beendet.</translation>
    </message>
    <message>
        <source>a node that has left</source>
        <translation>ein ausgeschiedener Knoten</translation>
    </message>
    <message>
        <source>The %1 nodes do badly together, and well in smaller groups.</source>
        <translation>Die %1 Knoten schneiden zusammen schlecht ab, in kleineren Gruppen gut.</translation>
    </message>
    <message>
        <source>Look at the switches and cables that they share, and re-run the test.</source>
        <translation>Prüfen Sie die gemeinsamen Switches und Kabel und wiederholen Sie den Test.</translation>
    </message>
    <message>
        <source>Its group did badly, and there is no healthy partner to show which node is at fault.</source>
        <translation>Die Gruppe schnitt schlecht ab, und kein intakter Partner kann zeigen, welcher Knoten schuld ist.</translation>
    </message>
    <message>
        <source>Check the fabric and the plan&apos;s limits, or re-run it in a batch with healthy nodes.</source>
        <translation>Prüfen Sie die Fabric und die Grenzwerte des Plans oder wiederholen Sie ihn in einer Charge mit intakten Knoten.</translation>
    </message>
    <message>
        <source>Beside %1, which did well with others: %2</source>
        <translation>Zusammen mit %1, der mit anderen gut abschnitt: %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>The link from %1 is at fault: each of the two does well with others.</source>
        <translation>Die Verbindung von %1 ist fehlerhaft: Beide schneiden mit anderen gut ab.</translation>
    </message>
    <message>
        <source>Check the cables and switch ports between them, and re-run both together.</source>
        <translation>Prüfen Sie Kabel und Switch-Ports dazwischen und testen Sie beide erneut zusammen.</translation>
    </message>
    <message>
        <source>It was not run: the batch has no healthy partner for it.</source>
        <translation>Nicht ausgeführt: Die Charge hat keinen intakten Partner dafür.</translation>
    </message>
    <message>
        <source>Burn it in together with other nodes that have as many GPUs.</source>
        <translation>Führen Sie den Burn-in zusammen mit anderen Knoten gleicher GPU-Zahl aus.</translation>
    </message>
    <message>
        <source>%1, on %2 nodes.</source>
        <translation>%1, auf %2 Knoten.</translation>
    </message>
    <message>
        <source>Waiting for the other groups.</source>
        <translation>Warte auf die anderen Gruppen.</translation>
    </message>
    <message>
        <source>It measured %1</source>
        <translation>Gemessen: %1</translation>
    </message>
    <message>
        <source>%1 measured %2</source>
        <translation>%1, gemessen: %2</translation>
    </message>
    <message>
        <source>Look at the raw output, mend the cause, and re-run the test.</source>
        <translation>Sehen Sie die Rohausgabe an, beheben Sie die Ursache und wiederholen Sie den Test.</translation>
    </message>
    <message>
        <source>Reseat or replace the part, and re-run the test.</source>
        <translation>Stecken Sie das Teil neu oder ersetzen Sie es und wiederholen Sie den Test.</translation>
    </message>
    <message>
        <source>%1, slower than its peers, which set a floor of %2.</source>
        <translation>%1, langsamer als die Vergleichsgruppe mit ihrer Untergrenze von %2.</translation>
    </message>
    <message>
        <source>%1, under the limit of %2.</source>
        <translation>%1, unter dem Grenzwert von %2.</translation>
    </message>
    <message>
        <source>%1, over the limit of %2.</source>
        <translation>%1, über dem Grenzwert von %2.</translation>
    </message>
    <message>
        <source>The output gives no %1 to hold against its limit.</source>
        <translation>Die Ausgabe liefert keinen Wert %1 zum Vergleich mit dem Grenzwert.</translation>
    </message>
    <message>
        <source>Check the test&apos;s command, and the figure&apos;s name in the plan.</source>
        <translation>Prüfen Sie den Befehl des Tests und den Namen der Kennzahl im Plan.</translation>
    </message>
    <message>
        <source>It has no judge.</source>
        <translation>Er hat keinen Auswerter.</translation>
    </message>
    <message>
        <source>There is no judge &quot;%1&quot;.</source>
        <translation>Es gibt keinen Auswerter „%1“.</translation>
    </message>
    <message>
        <source>Its patterns would not be used.</source>
        <translation>Seine Muster würden nicht verwendet.</translation>
    </message>
    <message>
        <source>Write &quot;judge: patterns&quot;.</source>
        <translation>Schreiben Sie „judge: patterns“.</translation>
    </message>
    <message>
        <source>One of its limits is not whole.</source>
        <translation>Einer seiner Grenzwerte ist unvollständig.</translation>
    </message>
    <message>
        <source>Give each a figure, and a min or a max.</source>
        <translation>Geben Sie jedem figure sowie min oder max.</translation>
    </message>
    <message>
        <source>A value under compare is out of range.</source>
        <translation>Ein Wert unter compare liegt außerhalb des Bereichs.</translation>
    </message>
    <message>
        <source>Give per cent, from 1 to 99.</source>
        <translation>Geben Sie Prozent von 1 bis 99 an.</translation>
    </message>
    <message>
        <source>Its name cannot be used.</source>
        <translation>Sein Name ist nicht verwendbar.</translation>
    </message>
    <message>
        <source>Use up to 40 letters, digits and hyphens, other than sweep and final-sweep.</source>
        <translation>Verwenden Sie bis zu 40 Buchstaben, Ziffern und Bindestriche, außer sweep und final-sweep.</translation>
    </message>
    <message>
        <source>Its command is missing or too long.</source>
        <translation>Sein Befehl fehlt oder ist zu lang.</translation>
    </message>
    <message>
        <source>Give one of at most %1 characters.</source>
        <translation>Geben Sie einen mit höchstens %1 Zeichen an.</translation>
    </message>
    <message>
        <source>Its duration is missing, or does not fit its timeout.</source>
        <translation>Seine Dauer fehlt oder passt nicht zum Zeitlimit.</translation>
    </message>
    <message>
        <source>Give a duration from 1s up, and a longer timeout of at most 28d, or none.</source>
        <translation>Geben Sie eine Dauer ab 1s an und ein längeres Zeitlimit von höchstens 28d oder keines.</translation>
    </message>
    <message>
        <source>It has a partner, and runs on one node.</source>
        <translation>Er hat einen Partner, läuft aber auf einem Knoten.</translation>
    </message>
    <message>
        <source>Give it the scope pair, rack or cluster.</source>
        <translation>Setzen Sie scope auf pair, rack oder cluster.</translation>
    </message>
    <message>
        <source>Temperatures are recorded only for a test on one node.</source>
        <translation>Temperaturen werden nur bei Tests auf einem Knoten aufgezeichnet.</translation>
    </message>
    <message>
        <source>Remove thermal, or give it the scope node.</source>
        <translation>Entfernen Sie thermal oder setzen Sie scope auf node.</translation>
    </message>
    <message>
        <source>Two tests are called &quot;%1&quot;.</source>
        <translation>Zwei Tests heißen „%1“.</translation>
    </message>
    <message>
        <source>There is no test &quot;%1&quot; to skip or to time.</source>
        <translation>Es gibt keinen Test „%1“, der sich überspringen oder zeitlich festlegen ließe.</translation>
    </message>
    <message>
        <source>The tests are: %1.</source>
        <translation>Die Tests sind: %1.</translation>
    </message>
    <message>
        <source>Validation sweep</source>
        <translation>Eingangsprüfung</translation>
    </message>
    <message>
        <source>Final sweep</source>
        <translation>Schlussprüfung</translation>
    </message>
    <message>
        <source>It has %1 tests.</source>
        <translation>Er hat %1 Tests.</translation>
    </message>
    <message>
        <source>List from 1 to %1 under &quot;tests&quot;.</source>
        <translation>Führen Sie 1 bis %1 unter „tests“ auf.</translation>
    </message>
    <message>
        <source>The test &quot;%1&quot;: %2</source>
        <translation>Der Test „%1“: %2</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Entfallen</translation>
    </message>
    <message>
        <source>As planned</source>
        <translation>Wie geplant</translation>
    </message>
    <message>
        <source>Bisection</source>
        <translation>Bisektion</translation>
    </message>
    <message>
        <source>With a healthy partner</source>
        <translation>Mit intaktem Partner</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Trying again. %1</source>
        <translation>Neuer Versuch. %1</translation>
    </message>
    <message>
        <source>An earlier attempt did not finish. %1</source>
        <translation>Ein früherer Versuch wurde nicht abgeschlossen. %1</translation>
    </message>
    <message>
        <source>The node did not get through it in %1 tries. %2</source>
        <translation>Der Knoten hat ihn in %1 Versuchen nicht durchlaufen. %2</translation>
    </message>
    <message>
        <source>Look at its console and its BMC&apos;s log for a crash, a hang or a loss of power.</source>
        <translation>Suchen Sie in Konsole und BMC-Protokoll nach Absturz, Hänger oder Stromausfall.</translation>
    </message>
    <message>
        <source>Its output ends before the test did.</source>
        <translation>Die Ausgabe endet vor dem Testende.</translation>
    </message>
    <message>
        <source>Check that the node&apos;s work folder has room, and that the test prints less than 30 MiB.</source>
        <translation>Prüfen Sie, ob der Arbeitsordner des Knotens Platz hat und der Test weniger als 30 MiB ausgibt.</translation>
    </message>
    <message>
        <source>It hung, and was ended after %1.</source>
        <translation>Er hing und wurde nach %1 beendet.</translation>
    </message>
    <message>
        <source>Look at the node&apos;s kernel log, or raise the test&apos;s timeout.</source>
        <translation>Sehen Sie ins Kernel-Protokoll des Knotens oder erhöhen Sie das Zeitlimit des Tests.</translation>
    </message>
    <message>
        <source>Its program could not be started: %1</source>
        <translation>Sein Programm ließ sich nicht starten: %1</translation>
    </message>
    <message>
        <source>Install it on the node, or correct the plan.</source>
        <translation>Installieren Sie es auf dem Knoten oder korrigieren Sie den Plan.</translation>
    </message>
    <message>
        <source>It ended with the exit status %1. %2</source>
        <translation>Er endete mit Exit-Status %1. %2</translation>
    </message>
    <message>
        <source>Look at its output.</source>
        <translation>Sehen Sie seine Ausgabe an.</translation>
    </message>
    <message>
        <source>%1 Trying again for up to %2.</source>
        <translation>%1 Weitere Versuche für bis zu %2.</translation>
    </message>
    <message>
        <source>It hung, and could not be ended.</source>
        <translation>Er hing und ließ sich nicht beenden.</translation>
    </message>
    <message>
        <source>Look at the node&apos;s console.</source>
        <translation>Sehen Sie auf die Konsole des Knotens.</translation>
    </message>
    <message>
        <source>The node has not answered for %1. %2</source>
        <translation>Der Knoten antwortet seit %1 nicht. %2</translation>
    </message>
    <message>
        <source>Look at its console and its network, then re-run the test.</source>
        <translation>Prüfen Sie Konsole und Netzwerk und wiederholen Sie dann den Test.</translation>
    </message>
    <message>
        <source>Its job did not start in %1. %2</source>
        <translation>Sein Job ist in %1 nicht gestartet. %2</translation>
    </message>
    <message>
        <source>Check that the node is up in its scheduler, then re-run the test.</source>
        <translation>Prüfen Sie, ob der Knoten im Scheduler aktiv ist, und wiederholen Sie dann den Test.</translation>
    </message>
    <message>
        <source>The scheduler &quot;%1&quot; is no longer in the settings.</source>
        <translation>Der Scheduler „%1“ steht nicht mehr in den Einstellungen.</translation>
    </message>
    <message>
        <source>Put it back, or cancel the burn-in and start it again.</source>
        <translation>Tragen Sie ihn wieder ein oder brechen Sie den Burn-in ab und starten Sie ihn neu.</translation>
    </message>
    <message>
        <source>Its job has gone.</source>
        <translation>Sein Job ist verschwunden.</translation>
    </message>
    <message>
        <source>The test was lost while it ran. %1</source>
        <translation>Der Test ging während des Laufs verloren. %1</translation>
    </message>
    <message>
        <source>Find out whether the node restarted, or somebody ended the job.</source>
        <translation>Klären Sie, ob der Knoten neu gestartet wurde oder jemand den Job beendet hat.</translation>
    </message>
    <message>
        <source>Burn in</source>
        <translation>Burn-in</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation>Befehl ausführen</translation>
    </message>
    <message>
        <source>Trust host key</source>
        <translation>Hostschlüssel vertrauen</translation>
    </message>
    <message>
        <source>Name a plan, or write &quot;failed&quot; for the tests that did not pass last time.</source>
        <translation>Nennen Sie einen Plan oder schreiben Sie „failed“ für die zuletzt nicht bestandenen Tests.</translation>
    </message>
    <message>
        <source>Its custody, serial or address has changed since this was asked.</source>
        <translation>Obhut, Seriennummer oder Adresse hat sich seit der Anfrage geändert.</translation>
    </message>
    <message>
        <source>Enrol or adopt it first.</source>
        <translation>Nehmen Sie das Gerät zuerst auf oder übernehmen Sie es.</translation>
    </message>
    <message>
        <source>Its enrolment did not finish.</source>
        <translation>Die Aufnahme wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Retry that; its burn-in follows.</source>
        <translation>Wiederholen Sie sie; der Burn-in folgt.</translation>
    </message>
    <message>
        <source>It is not a server.</source>
        <translation>Es ist kein Server.</translation>
    </message>
    <message>
        <source>There is no way to reach its system.</source>
        <translation>Sein System ist auf keinem Weg erreichbar.</translation>
    </message>
    <message>
        <source>Set up SSH under Settings, and give the device a name or a host address.</source>
        <translation>Richten Sie SSH unter Einstellungen ein und geben Sie dem Gerät einen Namen oder eine Hostadresse.</translation>
    </message>
    <message>
        <source>It has not been tested before.</source>
        <translation>Es wurde noch nie getestet.</translation>
    </message>
    <message>
        <source>Choose a plan.</source>
        <translation>Wählen Sie einen Plan.</translation>
    </message>
    <message>
        <source>Commands run only on our own machines.</source>
        <translation>Befehle laufen nur auf unseren eigenen Maschinen.</translation>
    </message>
    <message>
        <source>No scheduler is set up for it, so its work can be neither seen nor moved.</source>
        <translation>Dafür ist kein Scheduler eingerichtet, daher ist die Arbeitslast weder sichtbar noch verschiebbar.</translation>
    </message>
    <message>
        <source>Add one under Settings, or just cordon it.</source>
        <translation>Fügen Sie unter Einstellungen einen hinzu oder sperren Sie das Gerät nur.</translation>
    </message>
    <message>
        <source>Its test jobs or reservation may be left, until it is uncordoned or tested again.</source>
        <translation>Testjobs oder Reservierung können bestehen bleiben, bis es entsperrt oder erneut getestet wird.</translation>
    </message>
    <message>
        <source>Cleaning up.</source>
        <translation>Wird aufgeräumt.</translation>
    </message>
    <message>
        <source>Held for burn-in</source>
        <translation>Für Burn-in gesperrt</translation>
    </message>
    <message>
        <source>Host address (SSH)</source>
        <translation>Hostadresse (SSH)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host address, and is left out.</source>
        <translation>„%1“ ist keine Hostadresse und wird ausgelassen.</translation>
    </message>
    <message>
        <source>The scrape ends in the middle of a series.</source>
        <translation>Der Abruf endet mitten in einer Zeitreihe.</translation>
    </message>
    <message>
        <source>The scrape holds no series of a GPU.</source>
        <translation>Der Abruf enthält keine Zeitreihe einer GPU.</translation>
    </message>
    <message>
        <source>Check that the exporter reaches DCGM&apos;s host engine, and that the driver is loaded.</source>
        <translation>Prüfen Sie, ob der Exporter die DCGM-Host-Engine erreicht und der Treiber geladen ist.</translation>
    </message>
    <message>
        <source>Drain the node and reset the GPU.</source>
        <translation>Leeren Sie den Knoten und setzen Sie die GPU zurück.</translation>
    </message>
    <message>
        <source>%1 has had an uncorrectable memory error.</source>
        <translation>%1 hatte einen nicht korrigierbaren Speicherfehler.</translation>
    </message>
    <message>
        <source>%1 could not remap a bad row of memory.</source>
        <translation>%1 konnte eine defekte Speicherzeile nicht umlegen.</translation>
    </message>
    <message>
        <source>Run the field diagnostic, and replace it.</source>
        <translation>Führen Sie die Felddiagnose aus und ersetzen Sie sie.</translation>
    </message>
    <message>
        <source>%1 has a repair of its memory pending.</source>
        <translation>Bei %1 steht eine Speicherreparatur aus.</translation>
    </message>
    <message>
        <source>The hardware is slowing %1 down.</source>
        <translation>Die Hardware drosselt %1.</translation>
    </message>
    <message>
        <source>Check the node&apos;s cooling and power supplies.</source>
        <translation>Prüfen Sie Kühlung und Netzteile des Knotens.</translation>
    </message>
    <message>
        <source>The %1 test failed.</source>
        <translation>Der Test %1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The %1 test gave a warning.</source>
        <translation>Der Test %1 ergab eine Warnung.</translation>
    </message>
    <message>
        <source>The %1 test failed on %2.</source>
        <translation>Der Test %1 ist auf %2 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The %1 test gave a warning on %2.</source>
        <translation>Der Test %1 ergab auf %2 eine Warnung.</translation>
    </message>
    <message>
        <source>DCGM says: %1.</source>
        <translation>DCGM meldet: %1.</translation>
    </message>
    <message>
        <source>Mend the driver or the setting that the test names, then run it again.</source>
        <translation>Korrigieren Sie den vom Test genannten Treiber oder die Einstellung und wiederholen Sie ihn.</translation>
    </message>
    <message>
        <source>Follow DCGM&apos;s advice, reset the GPU and run the test again. Replace the part if the fault returns.</source>
        <translation>Folgen Sie dem Rat von DCGM, setzen Sie die GPU zurück und wiederholen Sie den Test. Ersetzen Sie das Teil, wenn der Fehler wiederkehrt.</translation>
    </message>
    <message>
        <source>The %1 test has no result that can be read.</source>
        <translation>Der Test %1 hat kein lesbares Ergebnis.</translation>
    </message>
    <message>
        <source>The diagnostic reports an error: %1.</source>
        <translation>Die Diagnose meldet einen Fehler: %1.</translation>
    </message>
    <message>
        <source>Mend the cause, then run it again.</source>
        <translation>Beheben Sie die Ursache und wiederholen Sie den Lauf.</translation>
    </message>
    <message>
        <source>The diagnostic&apos;s report is not whole.</source>
        <translation>Der Diagnosebericht ist unvollständig.</translation>
    </message>
    <message>
        <source>The diagnostic skipped every test of the hardware.</source>
        <translation>Die Diagnose hat alle Hardwaretests übersprungen.</translation>
    </message>
    <message>
        <source>Check that this version of DCGM supports the GPUs, and that its plugins are installed.</source>
        <translation>Prüfen Sie, ob diese DCGM-Version die GPUs unterstützt und ihre Plugins installiert sind.</translation>
    </message>
    <message>
        <source>The output holds no report of a DCGM diagnostic.</source>
        <translation>Die Ausgabe enthält keinen DCGM-Diagnosebericht.</translation>
    </message>
    <message>
        <source>No job of fio&apos;s read or wrote anything.</source>
        <translation>Kein fio-Job hat etwas gelesen oder geschrieben.</translation>
    </message>
    <message>
        <source>Data read back differs from what was written: %1.</source>
        <translation>Die zurückgelesenen Daten weichen von den geschriebenen ab: %1.</translation>
    </message>
    <message>
        <source>Check that no other job wrote to the same file, then replace the drive.</source>
        <translation>Stellen Sie sicher, dass kein anderer Job in dieselbe Datei schrieb, und ersetzen Sie dann das Laufwerk.</translation>
    </message>
    <message>
        <source>A job ended in an error: %1.</source>
        <translation>Ein Job endete mit einem Fehler: %1.</translation>
    </message>
    <message>
        <source>The job %1 ended in error %2.</source>
        <translation>Der Job %1 endete mit Fehler %2.</translation>
    </message>
    <message>
        <source>Check the drive&apos;s SMART log and the kernel log, and that the job&apos;s file has room.</source>
        <translation>Prüfen Sie das SMART-Protokoll des Laufwerks, das Kernel-Protokoll und den Platz für die Datei des Jobs.</translation>
    </message>
    <message>
        <source>A run of fio has no whole report of its jobs.</source>
        <translation>Ein fio-Lauf hat keinen vollständigen Bericht seiner Jobs.</translation>
    </message>
    <message>
        <source>Check the kernel log for an Xid, reset the GPU and test it again. Replace it if the fault returns.</source>
        <translation>Suchen Sie im Kernel-Protokoll nach einer Xid, setzen Sie die GPU zurück und testen Sie erneut. Ersetzen Sie sie, wenn der Fehler wiederkehrt.</translation>
    </message>
    <message>
        <source>gpu-burn lists %1 as faulty.</source>
        <translation>gpu-burn führt %1 als fehlerhaft.</translation>
    </message>
    <message>
        <source>Run it for longer, and check that nothing else holds the GPU&apos;s memory.</source>
        <translation>Testen Sie länger und prüfen Sie, dass nichts anderes den GPU-Speicher belegt.</translation>
    </message>
    <message>
        <source>gpu-burn ended without reporting any work.</source>
        <translation>gpu-burn endete, ohne Arbeit zu melden.</translation>
    </message>
    <message>
        <source>%1 ended with no work done.</source>
        <translation>%1 endete ohne geleistete Arbeit.</translation>
    </message>
    <message>
        <source>%1 stopped working under load.</source>
        <translation>%1 fiel unter Last aus.</translation>
    </message>
    <message>
        <source>%1 computed wrong results.</source>
        <translation>%1 hat falsche Ergebnisse berechnet.</translation>
    </message>
    <message>
        <source>A GPU</source>
        <translation>Eine GPU</translation>
    </message>
    <message>
        <source>A run of gpu-burn has no whole closing list of the GPUs that it tested.</source>
        <translation>Ein gpu-burn-Lauf hat keine vollständige Schlussliste der getesteten GPUs.</translation>
    </message>
    <message>
        <source>HPL did not reach its closing &quot;Finished&quot; line.</source>
        <translation>HPL hat die Schlusszeile „Finished“ nicht erreicht.</translation>
    </message>
    <message>
        <source>HPL finished without checking a residual.</source>
        <translation>HPL endete, ohne ein Residuum zu prüfen.</translation>
    </message>
    <message>
        <source>Check that HPL.dat is valid and that its threshold is above 0.</source>
        <translation>Prüfen Sie, ob HPL.dat gültig ist und der Schwellenwert über 0 liegt.</translation>
    </message>
    <message>
        <source>HPL computed a wrong answer: %1.</source>
        <translation>HPL hat ein falsches Ergebnis berechnet: %1.</translation>
    </message>
    <message>
        <source>Test the memory and each processor alone to find the part that miscalculates.</source>
        <translation>Testen Sie den Speicher und jeden Prozessor einzeln, um das falsch rechnende Teil zu finden.</translation>
    </message>
    <message>
        <source>The adapter %1 cannot be read.</source>
        <translation>Der Adapter %1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Look in the kernel log, then restart the node or reseat the adapter.</source>
        <translation>Sehen Sie ins Kernel-Protokoll; starten Sie dann den Knoten neu oder stecken Sie den Adapter neu.</translation>
    </message>
    <message>
        <source>%1 is disabled.</source>
        <translation>%1 ist deaktiviert.</translation>
    </message>
    <message>
        <source>Cable and enable it, unless it is meant to be unused.</source>
        <translation>Verkabeln und aktivieren Sie ihn, sofern er nicht ungenutzt bleiben soll.</translation>
    </message>
    <message>
        <source>%1 is not active: its state is %2, and its physical state %3.</source>
        <translation>%1 ist nicht aktiv: Status %2, physischer Status %3.</translation>
    </message>
    <message>
        <source>Check that a subnet manager is running.</source>
        <translation>Prüfen Sie, ob ein Subnet Manager läuft.</translation>
    </message>
    <message>
        <source>Check its cable and the switch port.</source>
        <translation>Prüfen Sie das Kabel und den Switch-Port.</translation>
    </message>
    <message>
        <source>The list of ports is cut off.</source>
        <translation>Die Portliste ist abgeschnitten.</translation>
    </message>
    <message>
        <source>Run it again, and keep all of its output.</source>
        <translation>Wiederholen Sie den Lauf und behalten Sie die ganze Ausgabe.</translation>
    </message>
    <message>
        <source>The output has no port and no bandwidth result.</source>
        <translation>Die Ausgabe enthält weder Port noch Bandbreitenergebnis.</translation>
    </message>
    <message>
        <source>Check that the adapter&apos;s driver is loaded, and run it again.</source>
        <translation>Prüfen Sie, ob der Adaptertreiber geladen ist, und wiederholen Sie den Lauf.</translation>
    </message>
    <message>
        <source>The run finished, but nothing was received.</source>
        <translation>Der Lauf ist beendet, doch nichts wurde empfangen.</translation>
    </message>
    <message>
        <source>Check the MTU and the filters along the path, then the cable and the ports.</source>
        <translation>Prüfen Sie MTU und Filter auf dem Pfad, dann Kabel und Ports.</translation>
    </message>
    <message>
        <source>A run of iperf3 has no closing summary.</source>
        <translation>Ein iperf3-Lauf hat keine Schlusszusammenfassung.</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>The job&apos;s fault</source>
        <translation>Fehler des Jobs</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>Check that the tool is installed, and that this is the right output.</source>
        <translation>Prüfen Sie, ob das Werkzeug installiert und dies die richtige Ausgabe ist.</translation>
    </message>
    <message>
        <source>This is the output of %1, not of %2.</source>
        <translation>Dies ist die Ausgabe von %1, nicht von %2.</translation>
    </message>
    <message>
        <source>This is not the output of %1. It begins: %2.</source>
        <translation>Dies ist nicht die Ausgabe von %1. Sie beginnt: %2.</translation>
    </message>
    <message>
        <source>There is no judge for &quot;%1&quot;.</source>
        <translation>Für „%1“ gibt es keinen Auswerter.</translation>
    </message>
    <message>
        <source>The output is larger than the limit of %1 MiB.</source>
        <translation>Die Ausgabe überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>Split it, one run a file.</source>
        <translation>Teilen Sie sie auf, ein Lauf je Datei.</translation>
    </message>
    <message>
        <source>The output is empty.</source>
        <translation>Die Ausgabe ist leer.</translation>
    </message>
    <message>
        <source>This is not the output of a tool that can be judged.</source>
        <translation>Dies ist nicht die Ausgabe eines auswertbaren Werkzeugs.</translation>
    </message>
    <message>
        <source>The tools are: %1.</source>
        <translation>Die Werkzeuge sind: %1.</translation>
    </message>
    <message>
        <source>The driver asks for no action. Run the diagnostics if it happens again.</source>
        <translation>Der Treiber verlangt keine Maßnahme. Führen Sie bei Wiederholung die Diagnose aus.</translation>
    </message>
    <message>
        <source>The NVSwitch at %1 reported SXid %2.</source>
        <translation>Der NVSwitch an %1 meldete SXid %2.</translation>
    </message>
    <message>
        <source>Check the NVLinks&apos; error counters if it happens again.</source>
        <translation>Prüfen Sie bei Wiederholung die NVLink-Fehlerzähler.</translation>
    </message>
    <message>
        <source>The NVSwitch at %1 reported the fatal SXid %2.</source>
        <translation>Der NVSwitch an %1 meldete die fatale SXid %2.</translation>
    </message>
    <message>
        <source>Drain the node, and reset its GPUs and switches together or restart it.</source>
        <translation>Leeren Sie den Knoten und setzen Sie GPUs und Switches gemeinsam zurück oder starten Sie ihn neu.</translation>
    </message>
    <message>
        <source>%1 has fallen off the bus.</source>
        <translation>%1 ist vom Bus gefallen.</translation>
    </message>
    <message>
        <source>Restart the node. If it happens again, check the GPU&apos;s power and seating.</source>
        <translation>Starten Sie den Knoten neu. Prüfen Sie bei Wiederholung Stromversorgung und Sitz der GPU.</translation>
    </message>
    <message>
        <source>The kernel logged an uncorrected hardware error: %1</source>
        <translation>Der Kernel protokollierte einen nicht korrigierten Hardwarefehler: %1</translation>
    </message>
    <message>
        <source>Find the DIMM or CPU in the BMC&apos;s event log, and replace it.</source>
        <translation>Ermitteln Sie DIMM oder CPU im BMC-Ereignisprotokoll und ersetzen Sie das Teil.</translation>
    </message>
    <message>
        <source>The kernel logged a fatal PCIe error: %1</source>
        <translation>Der Kernel protokollierte einen fatalen PCIe-Fehler: %1</translation>
    </message>
    <message>
        <source>Reseat the device and its riser or cable, and restart the node.</source>
        <translation>Stecken Sie das Gerät samt Riser oder Kabel neu und starten Sie den Knoten neu.</translation>
    </message>
    <message>
        <source>A program crashed: %1</source>
        <translation>Ein Programm ist abgestürzt: %1</translation>
    </message>
    <message>
        <source>Look at the job.</source>
        <translation>Sehen Sie sich den Job an.</translation>
    </message>
    <message>
        <source>A program was killed for want of memory.</source>
        <translation>Ein Programm wurde wegen Speichermangels beendet.</translation>
    </message>
    <message>
        <source>Have the job use less memory, or allow it more.</source>
        <translation>Senken Sie den Speicherbedarf des Jobs oder erlauben Sie ihm mehr.</translation>
    </message>
    <message>
        <source>A run has no closing &quot;Out of bounds values&quot; line.</source>
        <translation>Ein Lauf hat keine Schlusszeile „Out of bounds values“.</translation>
    </message>
    <message>
        <source>A row counts wrong values.</source>
        <translation>Eine Zeile zählt falsche Werte.</translation>
    </message>
    <message>
        <source>The output holds no run of nccl-tests with a result.</source>
        <translation>Die Ausgabe enthält keinen nccl-tests-Lauf mit Ergebnis.</translation>
    </message>
    <message>
        <source>The test was set up wrongly: %1.</source>
        <translation>Der Test war falsch eingerichtet: %1.</translation>
    </message>
    <message>
        <source>Check its sizes and arguments, and that nothing else uses the GPUs.</source>
        <translation>Prüfen Sie Größen und Argumente und dass nichts anderes die GPUs nutzt.</translation>
    </message>
    <message>
        <source>The collective failed: %1.</source>
        <translation>Die kollektive Operation ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>Check the kernel log and the links of every node in the run. The one that reports the failure may not be its cause.</source>
        <translation>Prüfen Sie Kernel-Protokoll und Links aller beteiligten Knoten. Wer den Fehler meldet, muss nicht die Ursache sein.</translation>
    </message>
    <message>
        <source>The collective gave wrong values: %1.</source>
        <translation>Die kollektive Operation lieferte falsche Werte: %1.</translation>
    </message>
    <message>
        <source>Run it again on fewer GPUs or nodes to find the one that corrupts data.</source>
        <translation>Wiederholen Sie den Lauf mit weniger GPUs oder Knoten, um die Quelle der verfälschten Daten zu finden.</translation>
    </message>
    <message>
        <source>No test case of nvbandwidth gave a result.</source>
        <translation>Kein Testfall von nvbandwidth lieferte ein Ergebnis.</translation>
    </message>
    <message>
        <source>nvbandwidth&apos;s report is not whole.</source>
        <translation>Der Bericht von nvbandwidth ist unvollständig.</translation>
    </message>
    <message>
        <source>The test case %1 gave no result.</source>
        <translation>Der Testfall %1 lieferte kein Ergebnis.</translation>
    </message>
    <message>
        <source>A test case failed: %1.</source>
        <translation>Ein Testfall ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>The test case %1 failed: %2.</source>
        <translation>Der Testfall %1 ist fehlgeschlagen: %2.</translation>
    </message>
    <message>
        <source>Check the kernel log for an Xid, and the state of the PCIe and NVLink links.</source>
        <translation>Suchen Sie im Kernel-Protokoll nach einer Xid und prüfen Sie die PCIe- und NVLink-Verbindungen.</translation>
    </message>
    <message>
        <source>%1 is lost: the driver cannot reach it.</source>
        <translation>%1 ist verloren: Der Treiber erreicht sie nicht.</translation>
    </message>
    <message>
        <source>%1 has a corrupt InfoROM.</source>
        <translation>%1 hat ein beschädigtes InfoROM.</translation>
    </message>
    <message>
        <source>Have the vendor reflash or replace it.</source>
        <translation>Lassen Sie sie vom Hersteller neu flashen oder ersetzen.</translation>
    </message>
    <message>
        <source>Drain the node and reset the GPU. Replace it if the fault returns.</source>
        <translation>Leeren Sie den Knoten und setzen Sie die GPU zurück. Ersetzen Sie sie, wenn der Fehler wiederkehrt.</translation>
    </message>
    <message>
        <source>Run NVIDIA&apos;s field diagnostic, and replace the GPU.</source>
        <translation>Führen Sie NVIDIAs Felddiagnose aus und ersetzen Sie die GPU.</translation>
    </message>
    <message>
        <source>Check the fans, the airflow or coolant, and the heat sink.</source>
        <translation>Prüfen Sie Lüfter, Luftstrom oder Kühlmittel und den Kühlkörper.</translation>
    </message>
    <message>
        <source>%1 has had uncorrectable ECC errors: %2 since the driver was loaded.</source>
        <translation>%1 hatte nicht korrigierbare ECC-Fehler: %2 seit dem Laden des Treibers.</translation>
    </message>
    <message>
        <source>%1 has a row remap or page retirement pending.</source>
        <translation>Bei %1 steht ein Row Remap oder Page Retirement aus.</translation>
    </message>
    <message>
        <source>%1 has failed to remap a bad row of its memory.</source>
        <translation>%1 konnte eine defekte Speicherzeile nicht umlegen.</translation>
    </message>
    <message>
        <source>%1 has exceeded its threshold of SRAM errors.</source>
        <translation>%1 hat die Schwelle für SRAM-Fehler überschritten.</translation>
    </message>
    <message>
        <source>%1 needs a reset or another recovery action.</source>
        <translation>%1 braucht einen Reset oder eine andere Wiederherstellung.</translation>
    </message>
    <message>
        <source>%1 is slowed down by the hardware power brake.</source>
        <translation>%1 wird durch die Hardware-Leistungsbremse gedrosselt.</translation>
    </message>
    <message>
        <source>Check the chassis&apos;s power supplies and their feeds.</source>
        <translation>Prüfen Sie die Netzteile des Chassis und ihre Zuleitungen.</translation>
    </message>
    <message>
        <source>%1 is in hardware slowdown.</source>
        <translation>%1 wird per Hardware gedrosselt.</translation>
    </message>
    <message>
        <source>%1 is in software thermal slowdown.</source>
        <translation>%1 wird per Software thermisch gedrosselt.</translation>
    </message>
    <message>
        <source>%1 has a sensor that cannot be read.</source>
        <translation>%1 hat einen nicht lesbaren Sensor.</translation>
    </message>
    <message>
        <source>Run nvidia-smi -q to see why.</source>
        <translation>nvidia-smi -q zeigt den Grund.</translation>
    </message>
    <message>
        <source>nvidia-smi could not reach the driver: %1</source>
        <translation>nvidia-smi konnte den Treiber nicht erreichen: %1</translation>
    </message>
    <message>
        <source>Install or load the driver, and run it again.</source>
        <translation>Installieren oder laden Sie den Treiber und wiederholen Sie den Lauf.</translation>
    </message>
    <message>
        <source>nvidia-smi found no GPU.</source>
        <translation>nvidia-smi hat keine GPU gefunden.</translation>
    </message>
    <message>
        <source>Look in the kernel log for why the driver took none.</source>
        <translation>Suchen Sie im Kernel-Protokoll, warum der Treiber keine eingebunden hat.</translation>
    </message>
    <message>
        <source>The output describes %1 of the %2 GPUs that are attached.</source>
        <translation>Die Ausgabe beschreibt %1 der %2 angeschlossenen GPUs.</translation>
    </message>
    <message>
        <source>The output describes no GPU.</source>
        <translation>Die Ausgabe beschreibt keine GPU.</translation>
    </message>
    <message>
        <source>The output of nvidia-smi is cut off.</source>
        <translation>Die Ausgabe von nvidia-smi ist abgeschnitten.</translation>
    </message>
    <message>
        <source>%1 has a PCIe link of x%2, and can do x%3.</source>
        <translation>%1 hat einen PCIe-Link mit x%2, kann aber x%3.</translation>
    </message>
    <message>
        <source>Reseat the GPU and its riser, unless the slot is wired so.</source>
        <translation>Stecken Sie GPU und Riser neu, sofern der Steckplatz nicht so verdrahtet ist.</translation>
    </message>
    <message>
        <source>The pattern for &quot;%1&quot; is not a regular expression: %2.</source>
        <translation>Das Muster für „%1“ ist kein regulärer Ausdruck: %2.</translation>
    </message>
    <message>
        <source>Mend it near character %1.</source>
        <translation>Korrigieren Sie es nahe Zeichen %1.</translation>
    </message>
    <message>
        <source>A pattern takes too long on this output.</source>
        <translation>Ein Muster braucht bei dieser Ausgabe zu lange.</translation>
    </message>
    <message>
        <source>Rewrite it without a repeat inside a repeat.</source>
        <translation>Schreiben Sie es ohne verschachtelte Wiederholungen.</translation>
    </message>
    <message>
        <source>No line matches %1.</source>
        <translation>Keine Zeile passt zu %1.</translation>
    </message>
    <message>
        <source>The test reports a failure: %1.</source>
        <translation>Der Test meldet einen Fehlschlag: %1.</translation>
    </message>
    <message>
        <source>Read the test&apos;s output around that line.</source>
        <translation>Lesen Sie die Testausgabe rund um diese Zeile.</translation>
    </message>
    <message>
        <source>The pattern for &quot;%1&quot; has no group for its number.</source>
        <translation>Das Muster für „%1“ hat keine Gruppe für seine Zahl.</translation>
    </message>
    <message>
        <source>Put the number in a group named value, such as (?&lt;value&gt;[0-9.]+).</source>
        <translation>Setzen Sie die Zahl in eine Gruppe namens value, z. B. (?&lt;value&gt;[0-9.]+).</translation>
    </message>
    <message>
        <source>The output is too large to judge.</source>
        <translation>Die Ausgabe ist zu groß zum Auswerten.</translation>
    </message>
    <message>
        <source>Have the test print less.</source>
        <translation>Lassen Sie den Test weniger ausgeben.</translation>
    </message>
    <message>
        <source>A transfer on %1 completed with an error.</source>
        <translation>Eine Übertragung auf %1 endete mit einem Fehler.</translation>
    </message>
    <message>
        <source>Check the cable, the switch port and the adapter at both ends.</source>
        <translation>Prüfen Sie an beiden Enden Kabel, Switch-Port und Adapter.</translation>
    </message>
    <message>
        <source>A bandwidth test could not run: %1</source>
        <translation>Ein Bandbreitentest konnte nicht laufen: %1</translation>
    </message>
    <message>
        <source>Check that the port is active and the partner is listening, and run it again.</source>
        <translation>Prüfen Sie, ob der Port aktiv und der Partner empfangsbereit ist, und wiederholen Sie den Lauf.</translation>
    </message>
    <message>
        <source>an adapter</source>
        <translation>einem Adapter</translation>
    </message>
    <message>
        <source>The bandwidth test on %1 is cut off.</source>
        <translation>Der Bandbreitentest auf %1 ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The bandwidth test on %1 gave no result.</source>
        <translation>Der Bandbreitentest auf %1 lieferte kein Ergebnis.</translation>
    </message>
    <message>
        <source>Check whether the test hung, was stopped or lost output, then run it again.</source>
        <translation>Prüfen Sie, ob der Test hing, gestoppt wurde oder Ausgabe verlor, und wiederholen Sie ihn.</translation>
    </message>
    <message>
        <source>The test did not run to its end: %1.</source>
        <translation>Der Test lief nicht bis zum Ende: %1.</translation>
    </message>
    <message>
        <source>stress-ng did not reach its closing &quot;run completed&quot; line.</source>
        <translation>stress-ng hat die Schlusszeile „run completed“ nicht erreicht.</translation>
    </message>
    <message>
        <source>stress-ng reports a failure: %1.</source>
        <translation>stress-ng meldet einen Fehlschlag: %1.</translation>
    </message>
    <message>
        <source>Check the kernel log and the DIMMs&apos; error counts, then test the memory and each CPU alone.</source>
        <translation>Prüfen Sie Kernel-Protokoll und DIMM-Fehlerzähler und testen Sie dann den Speicher und jede CPU einzeln.</translation>
    </message>
    <message>
        <source>Not every stressor ran as asked: %1.</source>
        <translation>Nicht jeder Stressor lief wie verlangt: %1.</translation>
    </message>
    <message>
        <source>Check that the node supports each stressor, and has the memory for it.</source>
        <translation>Prüfen Sie, ob der Knoten jeden Stressor unterstützt und genug Speicher dafür hat.</translation>
    </message>
    <message>
        <source>stress-ng stopped after %1 of its %2 seconds.</source>
        <translation>stress-ng stoppte nach %1 von %2 Sekunden.</translation>
    </message>
    <message>
        <source>No stressor did any work.</source>
        <translation>Kein Stressor hat Arbeit geleistet.</translation>
    </message>
    <message>
        <source>the watchdog stopped a channel that hung</source>
        <translation>der Watchdog stoppte einen hängenden Kanal</translation>
    </message>
    <message>
        <source>a program sent malformed commands</source>
        <translation>ein Programm sendete fehlerhafte Befehle</translation>
    </message>
    <message>
        <source>a program&apos;s kernel broke a rule, as by reading out of range</source>
        <translation>der Kernel eines Programms verletzte eine Regel, etwa durch Lesen außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>a program sent a command that is not allowed</source>
        <translation>ein Programm sendete einen unzulässigen Befehl</translation>
    </message>
    <message>
        <source>a program used an address that is not mapped</source>
        <translation>ein Programm nutzte eine nicht zugeordnete Adresse</translation>
    </message>
    <message>
        <source>commands were damaged on their way to the GPU</source>
        <translation>Befehle wurden auf dem Weg zur GPU beschädigt</translation>
    </message>
    <message>
        <source>the driver&apos;s firmware recovered from an error</source>
        <translation>die Treiber-Firmware hat sich von einem Fehler erholt</translation>
    </message>
    <message>
        <source>the driver&apos;s firmware stalled</source>
        <translation>die Treiber-Firmware blieb stehen</translation>
    </message>
    <message>
        <source>a fault in copy engine 0</source>
        <translation>ein Fehler in Copy-Engine 0</translation>
    </message>
    <message>
        <source>a fault in copy engine 1</source>
        <translation>ein Fehler in Copy-Engine 1</translation>
    </message>
    <message>
        <source>a fault in copy engine 2</source>
        <translation>ein Fehler in Copy-Engine 2</translation>
    </message>
    <message>
        <source>a program was stopped after a fault of its own</source>
        <translation>ein Programm wurde nach einem eigenen Fehler gestoppt</translation>
    </message>
    <message>
        <source>a fault during a context switch</source>
        <translation>ein Fehler bei einem Kontextwechsel</translation>
    </message>
    <message>
        <source>work was cleared away after a kill or another error</source>
        <translation>Arbeit wurde nach einem Abbruch oder anderen Fehler abgeräumt</translation>
    </message>
    <message>
        <source>the GPU stopped processing</source>
        <translation>die GPU hat die Verarbeitung eingestellt</translation>
    </message>
    <message>
        <source>an uncorrectable memory error</source>
        <translation>ein nicht korrigierbarer Speicherfehler</translation>
    </message>
    <message>
        <source>auxiliary power is not connected</source>
        <translation>die Zusatzstromversorgung ist nicht angeschlossen</translation>
    </message>
    <message>
        <source>a microcontroller on the board stopped</source>
        <translation>ein Mikrocontroller auf der Platine blieb stehen</translation>
    </message>
    <message>
        <source>bad memory is due to be mapped out at the next reset</source>
        <translation>defekter Speicher wird beim nächsten Reset ausgeblendet</translation>
    </message>
    <message>
        <source>bad memory could not be mapped out</source>
        <translation>defekter Speicher ließ sich nicht ausblenden</translation>
    </message>
    <message>
        <source>a fault in the video decoder</source>
        <translation>ein Fehler im Videodecoder</translation>
    </message>
    <message>
        <source>a program sent a command of the wrong class</source>
        <translation>ein Programm sendete einen Befehl der falschen Klasse</translation>
    </message>
    <message>
        <source>an NVLink error, at this end or the other</source>
        <translation>ein NVLink-Fehler an diesem oder dem anderen Ende</translation>
    </message>
    <message>
        <source>the guest&apos;s and the host&apos;s vGPU drivers differ</source>
        <translation>die vGPU-Treiber von Gast und Host unterscheiden sich</translation>
    </message>
    <message>
        <source>the GPU has fallen off the bus</source>
        <translation>die GPU ist vom Bus gefallen</translation>
    </message>
    <message>
        <source>the GPU received corrupt data</source>
        <translation>die GPU empfing beschädigte Daten</translation>
    </message>
    <message>
        <source>a high rate of corrected memory errors</source>
        <translation>eine hohe Rate korrigierter Speicherfehler</translation>
    </message>
    <message>
        <source>too many writes to the InfoROM</source>
        <translation>zu viele Schreibzugriffe auf das InfoROM</translation>
    </message>
    <message>
        <source>an uncorrectable memory error, contained in one program</source>
        <translation>ein nicht korrigierbarer Speicherfehler, auf ein Programm begrenzt</translation>
    </message>
    <message>
        <source>an uncorrectable memory error that was not contained</source>
        <translation>ein nicht korrigierbarer, nicht eingegrenzter Speicherfehler</translation>
    </message>
    <message>
        <source>a context switch timed out</source>
        <translation>Zeitüberschreitung bei einem Kontextwechsel</translation>
    </message>
    <message>
        <source>a security fault</source>
        <translation>ein Sicherheitsfehler</translation>
    </message>
    <message>
        <source>the system processor (GSP) timed out</source>
        <translation>Zeitüberschreitung des Systemprozessors (GSP)</translation>
    </message>
    <message>
        <source>the system processor (GSP) failed</source>
        <translation>der Systemprozessor (GSP) ist ausgefallen</translation>
    </message>
    <message>
        <source>corrected errors on the link to the Grace CPU</source>
        <translation>korrigierte Fehler auf der Verbindung zur Grace-CPU</translation>
    </message>
    <message>
        <source>link training failed</source>
        <translation>das Link-Training ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>a program lacked the privilege for an NVLink access</source>
        <translation>einem Programm fehlte das Recht für einen NVLink-Zugriff</translation>
    </message>
    <message>
        <source>a memory error that the driver did not recover from</source>
        <translation>ein Speicherfehler, von dem sich der Treiber nicht erholt hat</translation>
    </message>
    <message>
        <source>initialisation failed</source>
        <translation>die Initialisierung ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>an NVLink error (SAW)</source>
        <translation>ein NVLink-Fehler (SAW)</translation>
    </message>
    <message>
        <source>an NVLink error (RLW)</source>
        <translation>ein NVLink-Fehler (RLW)</translation>
    </message>
    <message>
        <source>an NVLink error (TLW)</source>
        <translation>ein NVLink-Fehler (TLW)</translation>
    </message>
    <message>
        <source>an NVLink error (TREX)</source>
        <translation>ein NVLink-Fehler (TREX)</translation>
    </message>
    <message>
        <source>an NVLink error (NVLPW)</source>
        <translation>ein NVLink-Fehler (NVLPW)</translation>
    </message>
    <message>
        <source>an NVLink went down or has too many bit errors</source>
        <translation>ein NVLink fiel aus oder hat zu viele Bitfehler</translation>
    </message>
    <message>
        <source>an NVLink error (MSE)</source>
        <translation>ein NVLink-Fehler (MSE)</translation>
    </message>
    <message>
        <source>confidential computing could not rotate its keys</source>
        <translation>Confidential Computing konnte seine Schlüssel nicht wechseln</translation>
    </message>
    <message>
        <source>the recovery action that the GPU needs has changed</source>
        <translation>die nötige Wiederherstellungsmaßnahme der GPU hat sich geändert</translation>
    </message>
    <message>
        <source>software took an NVLink down</source>
        <translation>Software hat einen NVLink abgeschaltet</translation>
    </message>
    <message>
        <source>a bad compute unit is due to be retired at the next reset</source>
        <translation>eine defekte Recheneinheit wird beim nächsten Reset stillgelegt</translation>
    </message>
    <message>
        <source>a bad compute unit has no spare</source>
        <translation>eine defekte Recheneinheit hat keine Reserve</translation>
    </message>
    <message>
        <source>a fatal time-out</source>
        <translation>eine fatale Zeitüberschreitung</translation>
    </message>
    <message>
        <source>a bad memory channel is due to be retired</source>
        <translation>ein defekter Speicherkanal wird demnächst stillgelegt</translation>
    </message>
    <message>
        <source>a bad memory channel has no spare</source>
        <translation>ein defekter Speicherkanal hat keine Reserve</translation>
    </message>
    <message>
        <source>an uncorrectable error in DRAM</source>
        <translation>ein nicht korrigierbarer Fehler im DRAM</translation>
    </message>
    <message>
        <source>an uncorrectable error in SRAM</source>
        <translation>ein nicht korrigierbarer Fehler im SRAM</translation>
    </message>
    <message>
        <source>Look at the job. Suspect the GPU only if different jobs meet the same error.</source>
        <translation>Sehen Sie sich den Job an. Verdächtigen Sie die GPU nur, wenn verschiedene Jobs denselben Fehler haben.</translation>
    </message>
    <message>
        <source>Run the diagnostics on the GPU if it happens again.</source>
        <translation>Führen Sie bei Wiederholung die Diagnose auf der GPU aus.</translation>
    </message>
    <message>
        <source>Drain the node and reset the GPU. Replace it if the error returns.</source>
        <translation>Leeren Sie den Knoten und setzen Sie die GPU zurück. Ersetzen Sie sie, wenn der Fehler wiederkehrt.</translation>
    </message>
    <message>
        <source>Drain the node and restart it. If the error returns, check the GPU&apos;s power and seating.</source>
        <translation>Leeren Sie den Knoten und starten Sie ihn neu. Kehrt der Fehler wieder, prüfen Sie Stromversorgung und Sitz der GPU.</translation>
    </message>
    <message>
        <source>Drain the node, check its cables and drivers, and run the diagnostics.</source>
        <translation>Leeren Sie den Knoten, prüfen Sie Kabel und Treiber und führen Sie die Diagnose aus.</translation>
    </message>
    <message>
        <source>Xid %1 was reported, which is not a known code.</source>
        <translation>Xid %1 wurde gemeldet; dieser Code ist unbekannt.</translation>
    </message>
    <message>
        <source>Look it up in NVIDIA&apos;s catalogue of Xid errors.</source>
        <translation>Schlagen Sie ihn in NVIDIAs Katalog der Xid-Fehler nach.</translation>
    </message>
    <message>
        <source>Xid %1 was reported: %2.</source>
        <translation>Xid %1 wurde gemeldet: %2.</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Nicht erreichbar</translation>
    </message>
    <message>
        <source>Unknown host key</source>
        <translation>Unbekannter Hostschlüssel</translation>
    </message>
    <message>
        <source>Changed host key</source>
        <translation>Geänderter Hostschlüssel</translation>
    </message>
    <message>
        <source>Login refused</source>
        <translation>Anmeldung abgelehnt</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>Ergebnis unbekannt</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Abgeschnitten</translation>
    </message>
    <message>
        <source>Killed by a signal</source>
        <translation>Durch Signal beendet</translation>
    </message>
    <message>
        <source>Exit %1</source>
        <translation>Exit %1</translation>
    </message>
    <message>
        <source>It printed too much, and was cut off.</source>
        <translation>Die Ausgabe war zu lang und wurde abgeschnitten.</translation>
    </message>
    <message>
        <source>Only the start of this output was kept, because there were so many.</source>
        <translation>Wegen der vielen Ausgaben wurde von dieser nur der Anfang behalten.</translation>
    </message>
    <message>
        <source>Never tested</source>
        <translation>Nie getestet</translation>
    </message>
    <message>
        <source>Still under test</source>
        <translation>Noch im Test</translation>
    </message>
    <message>
        <source>Failed its tests</source>
        <translation>Tests nicht bestanden</translation>
    </message>
    <message>
        <source>Tests incomplete</source>
        <translation>Tests unvollständig</translation>
    </message>
    <message>
        <source>Health failed</source>
        <translation>Zustand fehlerhaft</translation>
    </message>
    <message>
        <source>It has neither a name nor a host address.</source>
        <translation>Das Gerät hat weder Namen noch Hostadresse.</translation>
    </message>
    <message>
        <source>Import one, in the column host_address.</source>
        <translation>Importieren Sie eine in der Spalte host_address.</translation>
    </message>
    <message>
        <source>The command is empty, or longer than %1 characters.</source>
        <translation>Der Befehl ist leer oder länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>Put a longer one in a script on the nodes.</source>
        <translation>Legen Sie einen längeren in ein Skript auf den Knoten.</translation>
    </message>
    <message>
        <source>No node is chosen.</source>
        <translation>Kein Knoten ist gewählt.</translation>
    </message>
    <message>
        <source>Choose at least one.</source>
        <translation>Wählen Sie mindestens einen.</translation>
    </message>
    <message>
        <source>jump host</source>
        <translation>Jump-Host</translation>
    </message>
    <message>
        <source>No scheduler is set up for it.</source>
        <translation>Dafür ist kein Scheduler eingerichtet.</translation>
    </message>
    <message>
        <source>Add one under Settings.</source>
        <translation>Fügen Sie unter Einstellungen einen hinzu.</translation>
    </message>
    <message>
        <source>The scheduler %1 does not know it.</source>
        <translation>Der Scheduler %1 kennt den Knoten nicht.</translation>
    </message>
    <message>
        <source>Its name here must be its name there.</source>
        <translation>Sein Name muss hier und dort gleich sein.</translation>
    </message>
    <message>
        <source>No jobs</source>
        <translation>Keine Jobs</translation>
    </message>
    <message>
        <source>Unknown. %1</source>
        <translation>Unbekannt. %1</translation>
    </message>
    <message>
        <source>Enrol one, or submit the action burn-in.</source>
        <translation>Nehmen Sie einen auf oder reichen Sie die Aktion burn-in ein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names %2 batches.</source>
        <translation>„%1“ bezeichnet %2 Chargen.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl burn-in list&quot;.</source>
        <translation>Siehe „fleetctl burn-in list“.</translation>
    </message>
    <message>
        <source>Refuse it until a person trusts it</source>
        <translation>Ablehnen, bis eine Person ihm vertraut</translation>
    </message>
    <message>
        <source>Whichever the key needs</source>
        <translation>Je nach Schlüssel</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>The ssh program</source>
        <translation>Das Programm ssh</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>Kubernetes</source>
        <translation>Kubernetes</translation>
    </message>
    <message>
        <source>Its scheduler, or SSH if it has none</source>
        <translation>Seinen Scheduler, sonst SSH</translation>
    </message>
    <message>
        <source>SSH</source>
        <translation>SSH</translation>
    </message>
    <message>
        <source>%1 is not a reference to a secret.</source>
        <translation>%1 ist kein Verweis auf ein Geheimnis.</translation>
    </message>
    <message>
        <source>Write env:NAME, file:PATH or store:NAME, and keep the secret itself out of site.yaml.</source>
        <translation>Schreiben Sie env:NAME, file:PATH oder store:NAME; das Geheimnis selbst gehört nicht in site.yaml.</translation>
    </message>
    <message>
        <source>ssh.work_dir is &quot;%1&quot;.</source>
        <translation>ssh.work_dir ist „%1“.</translation>
    </message>
    <message>
        <source>Give the full path of a folder for our use alone, such as /var/tmp/fleet-console.</source>
        <translation>Geben Sie den vollen Pfad eines nur von uns genutzten Ordners an, z. B. /var/tmp/fleet-console.</translation>
    </message>
    <message>
        <source>The scheduler &quot;%1&quot; has no usable url.</source>
        <translation>Der Scheduler „%1“ hat keine brauchbare url.</translation>
    </message>
    <message>
        <source>Write https://HOST:PORT, without a user or a password.</source>
        <translation>Schreiben Sie https://HOST:PORT, ohne Benutzer und Passwort.</translation>
    </message>
    <message>
        <source>Check the GPU&apos;s power and seating, and look in the kernel log.</source>
        <translation>Prüfen Sie Stromversorgung und Sitz der GPU und sehen Sie ins Kernel-Protokoll.</translation>
    </message>
    <message>
        <source>%1 has gone since the opening sweep.</source>
        <translation>%1 ist seit der Eingangsprüfung verschwunden.</translation>
    </message>
    <message>
        <source>The driver is loaded, and finds no GPU.</source>
        <translation>Der Treiber ist geladen und findet keine GPU.</translation>
    </message>
    <message>
        <source>%1 is missing: the system sees %2 of %3 GPUs.</source>
        <translation>%1 fehlt: Das System sieht %2 von %3 GPUs.</translation>
    </message>
    <message>
        <source>Reseat the GPU and its riser.</source>
        <translation>Stecken Sie GPU und Riser neu.</translation>
    </message>
    <message>
        <source>%1 shows no PCIe width.</source>
        <translation>%1 zeigt keine PCIe-Breite.</translation>
    </message>
    <message>
        <source>Check the driver, or take the width out of the profile.</source>
        <translation>Prüfen Sie den Treiber oder entfernen Sie die Breite aus dem Profil.</translation>
    </message>
    <message>
        <source>%1 has a PCIe link of x%2, where the profile has x%3.</source>
        <translation>%1 hat einen PCIe-Link mit x%2, laut Profil aber x%3.</translation>
    </message>
    <message>
        <source>The PCIe link of %1 narrowed to x%2 under test.</source>
        <translation>Der PCIe-Link von %1 fiel im Test auf x%2 zurück.</translation>
    </message>
    <message>
        <source>Give the profile its pcie_width, so that a fault can be told from a narrow slot.</source>
        <translation>Setzen Sie pcie_width im Profil, damit sich ein Fehler von einem schmalen Steckplatz unterscheiden lässt.</translation>
    </message>
    <message>
        <source>Run the plan again, and replace the GPU if this goes on.</source>
        <translation>Führen Sie den Plan erneut aus und ersetzen Sie die GPU, wenn es anhält.</translation>
    </message>
    <message>
        <source>%1 remapped a row of memory under test, after an uncorrectable error.</source>
        <translation>%1 hat im Test nach einem nicht korrigierbaren Fehler eine Speicherzeile umgelegt.</translation>
    </message>
    <message>
        <source>%1 remapped a row of memory under test, after corrected errors.</source>
        <translation>%1 hat im Test nach korrigierten Fehlern eine Speicherzeile umgelegt.</translation>
    </message>
    <message>
        <source>%1 had corrected ECC errors under test: %2.</source>
        <translation>%1 hatte im Test korrigierte ECC-Fehler: %2.</translation>
    </message>
    <message>
        <source>%1 had %2 PCIe replays under test.</source>
        <translation>%1 hatte im Test %2 PCIe-Replays.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, not %3.</source>
        <translation>%1 ist „%2“, nicht %3.</translation>
    </message>
    <message>
        <source>%1 has ECC turned off, so its memory errors go unseen.</source>
        <translation>Bei %1 ist ECC aus, daher bleiben Speicherfehler unbemerkt.</translation>
    </message>
    <message>
        <source>Run nvidia-smi -e 1, and restart the node.</source>
        <translation>Führen Sie nvidia-smi -e 1 aus und starten Sie den Knoten neu.</translation>
    </message>
    <message>
        <source>Somebody&apos;s work is running on %1.</source>
        <translation>Auf %1 läuft fremde Arbeit.</translation>
    </message>
    <message>
        <source>Drain the node, and start again.</source>
        <translation>Leeren Sie den Knoten und beginnen Sie erneut.</translation>
    </message>
    <message>
        <source>GPU driver</source>
        <translation>GPU-Treiber</translation>
    </message>
    <message>
        <source>VBIOS</source>
        <translation>VBIOS</translation>
    </message>
    <message>
        <source>%1 has VBIOS %2, where others have %3.</source>
        <translation>%1 hat VBIOS %2, andere haben %3.</translation>
    </message>
    <message>
        <source>Bring the GPUs to one version.</source>
        <translation>Bringen Sie die GPUs auf dieselbe Version.</translation>
    </message>
    <message>
        <source>The GPUs</source>
        <translation>Die GPUs</translation>
    </message>
    <message>
        <source>The number of CPUs</source>
        <translation>Die Zahl der CPUs</translation>
    </message>
    <message>
        <source>The logical CPUs %1 are offline.</source>
        <translation>Die logischen CPUs %1 sind offline.</translation>
    </message>
    <message>
        <source>Look in the kernel log for why, and bring them online or replace the CPU.</source>
        <translation>Suchen Sie den Grund im Kernel-Protokoll und schalten Sie sie online oder ersetzen Sie die CPU.</translation>
    </message>
    <message>
        <source>The size of the memory</source>
        <translation>Die Größe des Arbeitsspeichers</translation>
    </message>
    <message>
        <source>The system sees %1 of %2 GiB of memory.</source>
        <translation>Das System sieht %1 von %2 GiB RAM.</translation>
    </message>
    <message>
        <source>Find the missing or disabled DIMM in the BMC, and reseat or replace it.</source>
        <translation>Ermitteln Sie im BMC das fehlende oder deaktivierte DIMM und stecken Sie es neu oder ersetzen Sie es.</translation>
    </message>
    <message>
        <source>%1 has had uncorrected memory errors: %2.</source>
        <translation>%1 hatte nicht korrigierte Speicherfehler: %2.</translation>
    </message>
    <message>
        <source>Replace the DIMM.</source>
        <translation>Ersetzen Sie das DIMM.</translation>
    </message>
    <message>
        <source>%1 had corrected memory errors under test: %2.</source>
        <translation>%1 hatte im Test korrigierte Speicherfehler: %2.</translation>
    </message>
    <message>
        <source>Reseat the DIMM, and replace it if they go on.</source>
        <translation>Stecken Sie das DIMM neu und ersetzen Sie es, wenn sie anhalten.</translation>
    </message>
    <message>
        <source>%1 is down.</source>
        <translation>%1 ist ohne Link.</translation>
    </message>
    <message>
        <source>%1 runs at %2 of %3 Gbit/s.</source>
        <translation>%1 läuft mit %2 von %3 Gbit/s.</translation>
    </message>
    <message>
        <source>%1 has an MTU of %2, not %3.</source>
        <translation>%1 hat eine MTU von %2 statt %3.</translation>
    </message>
    <message>
        <source>Give the profile its ethernet_links, if this link matters.</source>
        <translation>Setzen Sie ethernet_links im Profil, wenn dieser Link wichtig ist.</translation>
    </message>
    <message>
        <source>The Ethernet links&apos; speeds</source>
        <translation>Die Geschwindigkeit der Ethernet-Links</translation>
    </message>
    <message>
        <source>%1 of %2 Ethernet links meet the profile.</source>
        <translation>%1 von %2 Ethernet-Links erfüllen das Profil.</translation>
    </message>
    <message>
        <source>Clean or replace the cable, and check the switch port.</source>
        <translation>Reinigen oder ersetzen Sie das Kabel und prüfen Sie den Switch-Port.</translation>
    </message>
    <message>
        <source>%1 flapped under test. Losses of its link: %2.</source>
        <translation>%1 war im Test instabil. Link-Verluste: %2.</translation>
    </message>
    <message>
        <source>%1 had errors in %2 of %3 packets under test.</source>
        <translation>%1 hatte im Test Fehler in %2 von %3 Paketen.</translation>
    </message>
    <message>
        <source>%1 dropped %2 packets, and passed %3, under test.</source>
        <translation>%1 hat im Test %2 Pakete verworfen und %3 übertragen.</translation>
    </message>
    <message>
        <source>Look at its counters with ethtool -S, and at its ring sizes.</source>
        <translation>Prüfen Sie die Zähler mit ethtool -S sowie die Ringgrößen.</translation>
    </message>
    <message>
        <source>%1 has gone down since the opening sweep.</source>
        <translation>%1 ist seit der Eingangsprüfung ausgefallen.</translation>
    </message>
    <message>
        <source>Check the cable, the switch port and the adapter.</source>
        <translation>Prüfen Sie Kabel, Switch-Port und Adapter.</translation>
    </message>
    <message>
        <source>The Ethernet optics</source>
        <translation>Die Ethernet-Optiken</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>%1: nicht lesbar (%2).</translation>
    </message>
    <message>
        <source>Check that its driver is loaded and that tests run as root.</source>
        <translation>Prüfen Sie, ob der Treiber geladen ist und Tests als root laufen.</translation>
    </message>
    <message>
        <source>Install %1 on the node.</source>
        <translation>Installieren Sie %1 auf dem Knoten.</translation>
    </message>
    <message>
        <source>The system sees %1 of %2 %3.</source>
        <translation>Das System sieht %1 von %2 %3.</translation>
    </message>
    <message>
        <source>Reseat or fit what is missing.</source>
        <translation>Stecken Sie das Fehlende neu oder bauen Sie es ein.</translation>
    </message>
    <message>
        <source>The system sees %1 %2, where %3 are expected.</source>
        <translation>Das System sieht %1 %2, erwartet sind %3.</translation>
    </message>
    <message>
        <source>Check the cable, the switch port and the link&apos;s settings.</source>
        <translation>Prüfen Sie Kabel, Switch-Port und Link-Einstellungen.</translation>
    </message>
    <message>
        <source>An adapter is missing. Reseat or fit it.</source>
        <translation>Ein Adapter fehlt. Stecken Sie ihn neu oder bauen Sie ihn ein.</translation>
    </message>
    <message>
        <source>The node</source>
        <translation>Der Knoten</translation>
    </message>
    <message>
        <source>%1 shows no version of its %2.</source>
        <translation>%1 zeigt keine Version für %2.</translation>
    </message>
    <message>
        <source>Check the part, or take the baseline out of the profile.</source>
        <translation>Prüfen Sie das Teil oder entfernen Sie den Sollstand aus dem Profil.</translation>
    </message>
    <message>
        <source>%1 has %2 %3, which is older than the baseline %4.</source>
        <translation>%1 hat %2 %3, älter als der Sollstand %4.</translation>
    </message>
    <message>
        <source>Update it.</source>
        <translation>Führen Sie ein Update aus.</translation>
    </message>
    <message>
        <source>The system calls its BIOS &quot;%1&quot;, which cannot be compared with the baseline %2.</source>
        <translation>Das System nennt sein BIOS „%1“; das ist nicht mit dem Sollstand %2 vergleichbar.</translation>
    </message>
    <message>
        <source>Go by the version that the BMC reports.</source>
        <translation>Richten Sie sich nach der Version, die der BMC meldet.</translation>
    </message>
    <message>
        <source>firmware</source>
        <translation>Firmware</translation>
    </message>
    <message>
        <source>The kernel log</source>
        <translation>Das Kernel-Protokoll</translation>
    </message>
    <message>
        <source>From before the test: %1</source>
        <translation>Von vor dem Test: %1</translation>
    </message>
    <message>
        <source>It may have been mended since. It counts if it happens again under test.</source>
        <translation>Es kann inzwischen behoben sein. Es zählt, wenn es im Test wieder auftritt.</translation>
    </message>
    <message>
        <source>Reset the GPUs and restart the fabric manager. If that does not help, reseat or replace the GPU.</source>
        <translation>Setzen Sie die GPUs zurück und starten Sie den Fabric Manager neu. Hilft das nicht, stecken Sie die GPU neu oder ersetzen Sie sie.</translation>
    </message>
    <message>
        <source>%1 has %2 of %3 NVLinks active.</source>
        <translation>Bei %1 sind %2 von %3 NVLinks aktiv.</translation>
    </message>
    <message>
        <source>Inactive: %1.</source>
        <translation>Inaktiv: %1.</translation>
    </message>
    <message>
        <source>NVLink %1 of %2 runs at %3 GB/s, where others run at %4.</source>
        <translation>NVLink %1 von %2 läuft mit %3 GB/s, andere mit %4.</translation>
    </message>
    <message>
        <source>On NVLink %1 of %2, &quot;%3&quot; rose by %4 under test.</source>
        <translation>An NVLink %1 von %2 stieg „%3“ im Test um %4.</translation>
    </message>
    <message>
        <source>The NVLinks&apos; error counters</source>
        <translation>Die NVLink-Fehlerzähler</translation>
    </message>
    <message>
        <source>The NVLinks</source>
        <translation>Die NVLinks</translation>
    </message>
    <message>
        <source>Clean both ends of the fibre and check the far transmitter, then replace the module.</source>
        <translation>Reinigen Sie beide Faserenden, prüfen Sie den Sender der Gegenstelle und ersetzen Sie dann das Modul.</translation>
    </message>
    <message>
        <source>The module of %1 has a lane with no %2.</source>
        <translation>Das Modul von %1 hat eine Lane ohne %2.</translation>
    </message>
    <message>
        <source>The module of %1 has a %2 of %3 %4, outside its limits of %5 and %6.</source>
        <translation>Das Modul von %1 hat eine %2 von %3 %4, außerhalb der Grenzen %5 und %6.</translation>
    </message>
    <message>
        <source>The module of %1 has a %2 of %3 %4, close to its limits of %5 and %6.</source>
        <translation>Das Modul von %1 hat eine %2 von %3 %4, nahe den Grenzen %5 und %6.</translation>
    </message>
    <message>
        <source>received power</source>
        <translation>Empfangsleistung</translation>
    </message>
    <message>
        <source>transmitted power</source>
        <translation>Sendeleistung</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>On %1, %2 rose by %3 under test.</source>
        <translation>An %1 stieg %2 im Test um %3.</translation>
    </message>
    <message>
        <source>On %1, %2 is stuck at its highest value, so a rise cannot be seen.</source>
        <translation>An %1 steht %2 auf dem Höchstwert, daher ist kein Anstieg erkennbar.</translation>
    </message>
    <message>
        <source>Clear the counters with perfquery -R.</source>
        <translation>Löschen Sie die Zähler mit perfquery -R.</translation>
    </message>
    <message>
        <source>%1 is not active (%2, %3).</source>
        <translation>%1 ist nicht aktiv (%2, %3).</translation>
    </message>
    <message>
        <source>Give the profile its rdma_ports, if this port matters.</source>
        <translation>Setzen Sie rdma_ports im Profil, wenn dieser Port wichtig ist.</translation>
    </message>
    <message>
        <source>The InfiniBand ports have links, and none has become active.</source>
        <translation>Die InfiniBand-Ports haben Links, doch keiner wurde aktiv.</translation>
    </message>
    <message>
        <source>%1 of %2 RDMA ports meet the profile.</source>
        <translation>%1 von %2 RDMA-Ports erfüllen das Profil.</translation>
    </message>
    <message>
        <source>%1 slowed to %2 Gbit/s under test.</source>
        <translation>%1 fiel im Test auf %2 Gbit/s zurück.</translation>
    </message>
    <message>
        <source>The RDMA adapters&apos; optics</source>
        <translation>Die Optiken der RDMA-Adapter</translation>
    </message>
    <message>
        <source>The RDMA ports</source>
        <translation>Die RDMA-Ports</translation>
    </message>
    <message>
        <source>%1 is not installed</source>
        <translation>%1 ist nicht installiert</translation>
    </message>
    <message>
        <source>the tool did not finish in time</source>
        <translation>das Werkzeug wurde nicht rechtzeitig fertig</translation>
    </message>
    <message>
        <source>nothing was reported</source>
        <translation>nichts wurde gemeldet</translation>
    </message>
    <message>
        <source>the report could not be understood</source>
        <translation>der Bericht war unverständlich</translation>
    </message>
    <message>
        <source>the tool ended with status %1</source>
        <translation>das Werkzeug endete mit Status %1</translation>
    </message>
    <message>
        <source>the tool said &quot;%1&quot;</source>
        <translation>das Werkzeug meldete „%1“</translation>
    </message>
    <message>
        <source>Replace the drive.</source>
        <translation>Ersetzen Sie das Laufwerk.</translation>
    </message>
    <message>
        <source>%1 reports the critical warning 0x%2.</source>
        <translation>%1 meldet die kritische Warnung 0x%2.</translation>
    </message>
    <message>
        <source>%1 fails its SMART health check.</source>
        <translation>%1 besteht die SMART-Prüfung nicht.</translation>
    </message>
    <message>
        <source>%1 has run short of spare blocks.</source>
        <translation>%1 hat kaum noch Reserveblöcke.</translation>
    </message>
    <message>
        <source>%1 has used %2% of its rated life.</source>
        <translation>%1 hat %2 % der Nennlebensdauer verbraucht.</translation>
    </message>
    <message>
        <source>%1 has sectors that it cannot read: %2.</source>
        <translation>%1 hat nicht lesbare Sektoren: %2.</translation>
    </message>
    <message>
        <source>Run its long self-test, and replace it if that fails.</source>
        <translation>Führen Sie den langen Selbsttest aus und ersetzen Sie es, wenn er fehlschlägt.</translation>
    </message>
    <message>
        <source>media errors</source>
        <translation>Medienfehler</translation>
    </message>
    <message>
        <source>reallocated sectors</source>
        <translation>neu zugewiesene Sektoren</translation>
    </message>
    <message>
        <source>uncorrectable errors</source>
        <translation>nicht korrigierbare Fehler</translation>
    </message>
    <message>
        <source>uncorrectable sectors</source>
        <translation>nicht korrigierbare Sektoren</translation>
    </message>
    <message>
        <source>grown defects</source>
        <translation>neue Defekte</translation>
    </message>
    <message>
        <source>uncorrected read errors</source>
        <translation>nicht korrigierte Lesefehler</translation>
    </message>
    <message>
        <source>uncorrected write errors</source>
        <translation>nicht korrigierte Schreibfehler</translation>
    </message>
    <message>
        <source>%1 had errors on its cable under test: %2.</source>
        <translation>%1 hatte im Test Kabelfehler: %2.</translation>
    </message>
    <message>
        <source>Reseat the drive, and check its cable or backplane.</source>
        <translation>Stecken Sie das Laufwerk neu und prüfen Sie Kabel oder Backplane.</translation>
    </message>
    <message>
        <source>The drives&apos; health</source>
        <translation>Der Zustand der Laufwerke</translation>
    </message>
    <message>
        <source>The health of %1</source>
        <translation>Der Zustand von %1</translation>
    </message>
    <message>
        <source>Some drives are behind a RAID controller, so the system cannot count them.</source>
        <translation>Einige Laufwerke liegen hinter einem RAID-Controller, daher kann das System sie nicht zählen.</translation>
    </message>
    <message>
        <source>Go by the drives that the BMC lists.</source>
        <translation>Richten Sie sich nach den Laufwerken, die der BMC auflistet.</translation>
    </message>
    <message>
        <source>The drives hold %1 of %2 GB.</source>
        <translation>Die Laufwerke fassen %1 von %2 GB.</translation>
    </message>
    <message>
        <source>Look for a drive that is missing or too small.</source>
        <translation>Suchen Sie nach einem fehlenden oder zu kleinen Laufwerk.</translation>
    </message>
    <message>
        <source>The drives</source>
        <translation>Die Laufwerke</translation>
    </message>
    <message>
        <source>Reseat or replace the drive.</source>
        <translation>Stecken Sie das Laufwerk neu oder ersetzen Sie es.</translation>
    </message>
    <message>
        <source>The system shows no serial, so it is not certain that it is this device.</source>
        <translation>Das System zeigt keine Seriennummer, daher ist unsicher, ob es dieses Gerät ist.</translation>
    </message>
    <message>
        <source>Run tests as root, which may read the serials.</source>
        <translation>Führen Sie Tests als root aus; root darf die Seriennummern lesen.</translation>
    </message>
    <message>
        <source>Another machine answered: its serial is %1, and the device&apos;s is %2.</source>
        <translation>Eine andere Maschine hat geantwortet: Ihre Seriennummer ist %1, die des Geräts %2.</translation>
    </message>
    <message>
        <source>Correct the device&apos;s host address or name.</source>
        <translation>Korrigieren Sie Hostadresse oder Namen des Geräts.</translation>
    </message>
    <message>
        <source>The node restarted while it was under test.</source>
        <translation>Der Knoten ist während des Tests neu gestartet.</translation>
    </message>
    <message>
        <source>Look for the cause in the BMC&apos;s event log and the kernel log of the previous boot.</source>
        <translation>Suchen Sie die Ursache im BMC-Ereignisprotokoll und im Kernel-Protokoll des vorigen Boots.</translation>
    </message>
    <message>
        <source>The time between the sweeps</source>
        <translation>Die Zeit zwischen den Prüfungen</translation>
    </message>
    <message>
        <source>The sweep is cut off.</source>
        <translation>Die Prüfung ist abgeschnitten.</translation>
    </message>
    <message>
        <source>Run it again.</source>
        <translation>Führen Sie sie erneut aus.</translation>
    </message>
    <message>
        <source>The opening sweep is cut off, so nothing can be compared.</source>
        <translation>Die Eingangsprüfung ist abgeschnitten, daher ist kein Vergleich möglich.</translation>
    </message>
    <message>
        <source>Run the plan again.</source>
        <translation>Führen Sie den Plan erneut aus.</translation>
    </message>
    <message>
        <source>software thermal slowdown</source>
        <translation>thermische Software-Drosselung</translation>
    </message>
    <message>
        <source>hardware power brake</source>
        <translation>Hardware-Leistungsbremse</translation>
    </message>
    <message>
        <source>hardware thermal slowdown</source>
        <translation>thermische Hardware-Drosselung</translation>
    </message>
    <message>
        <source>hardware slowdown</source>
        <translation>Hardware-Drosselung</translation>
    </message>
    <message>
        <source>%1 throttled (%2) %3 into the test, and for %4 in all.</source>
        <translation>%1 drosselte (%2) nach %3 Testzeit, insgesamt %4 lang.</translation>
    </message>
    <message>
        <source>%1 reached %2 °C, over the limit of %3.</source>
        <translation>%1 erreichte %2 °C, über dem Grenzwert von %3.</translation>
    </message>
    <message>
        <source>%1 has too few readings under load: %2, over %3 of %4.</source>
        <translation>%1 hat zu wenige Messwerte unter Last: %2, über %3 von %4.</translation>
    </message>
    <message>
        <source>Check that the load runs for its whole time, and that nvidia-smi answers.</source>
        <translation>Prüfen Sie, ob die Last die ganze Zeit läuft und nvidia-smi antwortet.</translation>
    </message>
    <message>
        <source>%1 never reached thermal equilibrium: it rose by %2 °C over the last %3, to %4 °C.</source>
        <translation>%1 erreichte nie das thermische Gleichgewicht: Anstieg um %2 °C in den letzten %3 auf %4 °C.</translation>
    </message>
    <message>
        <source>No temperatures were recorded.</source>
        <translation>Es wurden keine Temperaturen aufgezeichnet.</translation>
    </message>
    <message>
        <source>No temperatures were recorded: %1</source>
        <translation>Es wurden keine Temperaturen aufgezeichnet: %1</translation>
    </message>
    <message>
        <source>Check that nvidia-smi works on the node.</source>
        <translation>Prüfen Sie, ob nvidia-smi auf dem Knoten funktioniert.</translation>
    </message>
    <message>
        <source>The GPUs do not say whether they throttle.</source>
        <translation>Die GPUs melden nicht, ob sie drosseln.</translation>
    </message>
    <message>
        <source>Compare their clocks with those of other nodes.</source>
        <translation>Vergleichen Sie ihre Takte mit denen anderer Knoten.</translation>
    </message>
    <message>
        <source>No burn-in is running</source>
        <translation>Kein Burn-in läuft</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Removing its jobs.</source>
        <translation>Jobs werden entfernt.</translation>
    </message>
    <message>
        <source>Waiting for its peers.</source>
        <translation>Warte auf die anderen Knoten.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3).</source>
        <translation>%1 (%2 von %3).</translation>
    </message>
    <message>
        <source>Its tests were broken off.</source>
        <translation>Die Tests wurden abgebrochen.</translation>
    </message>
    <message>
        <source>Run them again.</source>
        <translation>Führen Sie sie erneut aus.</translation>
    </message>
    <message>
        <source>Joining a batch.</source>
        <translation>Tritt einer Charge bei.</translation>
    </message>
    <message>
        <source>It matches its profile, and shows no fault.</source>
        <translation>Entspricht dem Profil und zeigt keinen Fehler.</translation>
    </message>
    <message>
        <source>Passed, with a warning. %1</source>
        <translation>Bestanden, mit Warnung. %1</translation>
    </message>
    <message>
        <source>It passed the plan %1.</source>
        <translation>Plan %1 bestanden.</translation>
    </message>
    <message numerus="yes">
        <source>It passed the plan %1, with %n warning(s).</source>
        <translation>
            <numerusform>Plan %1 bestanden, mit %n Warnung.</numerusform>
            <numerusform>Plan %1 bestanden, mit %n Warnungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n test(s).</source>
        <translation>
            <numerusform>%1, mit %n Test.</numerusform>
            <numerusform>%1, mit %n Tests.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its tests run over SSH.</source>
        <translation>Die Tests laufen über SSH.</translation>
    </message>
    <message>
        <source>Add the node there, or set burn_in.through to ssh, and retry.</source>
        <translation>Fügen Sie den Knoten dort hinzu oder setzen Sie burn_in.through auf ssh und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Only our tests can run on it in %1.</source>
        <translation>In %1 können darauf nur unsere Tests laufen.</translation>
    </message>
    <message>
        <source>Ending its jobs.</source>
        <translation>Jobs werden beendet.</translation>
    </message>
    <message>
        <source>Tell the scheduler</source>
        <translation>Scheduler informieren</translation>
    </message>
    <message>
        <source>Move its work off</source>
        <translation>Arbeit verlagern</translation>
    </message>
    <message>
        <source>Read the plan</source>
        <translation>Plan lesen</translation>
    </message>
    <message>
        <source>Take out of service</source>
        <translation>Außer Betrieb nehmen</translation>
    </message>
    <message>
        <source>Reserve for the tests</source>
        <translation>Für die Tests reservieren</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Remove jobs and reservation</source>
        <translation>Jobs und Reservierung entfernen</translation>
    </message>
    <message>
        <source>%1; and %2 more</source>
        <translation>%1; und %2 weitere</translation>
    </message>
    <message>
        <source>ending</source>
        <translation>endet</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Warte auf %1</translation>
    </message>
    <message>
        <source>No scheduler was told: it has none, or its site is read-only.</source>
        <translation>Kein Scheduler wurde informiert: Es gibt keinen, oder der Standort ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>It is reserved for its tests, and stays cordoned after them if it is still held.</source>
        <translation>Für die Tests reserviert; bleibt danach gesperrt, falls noch eine Sperre besteht.</translation>
    </message>
    <message>
        <source>It has no scheduler, so its work is unknown.</source>
        <translation>Ohne Scheduler ist die Arbeitslast unbekannt.</translation>
    </message>
    <message>
        <source>Telling its work to checkpoint.</source>
        <translation>Jobs werden zum Checkpoint aufgefordert.</translation>
    </message>
    <message>
        <source>Nothing was running on it.</source>
        <translation>Darauf lief nichts.</translation>
    </message>
    <message numerus="yes">
        <source>Drained of %n job(s) or pod(s).</source>
        <translation>
            <numerusform>Von %n Job oder Pod geleert.</numerusform>
            <numerusform>Von %n Jobs oder Pods geleert.</numerusform>
        </translation>
    </message>
    <message>
        <source>may checkpoint until %1</source>
        <translation>Checkpoint möglich bis %1</translation>
    </message>
    <message>
        <source>It was not drained in %1. %2</source>
        <translation>In %1 nicht geleert. %2</translation>
    </message>
    <message>
        <source>Ask the owners of that work to end it, and retry.</source>
        <translation>Bitten Sie die Inhaber dieser Arbeit, sie zu beenden, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>It has no scheduler.</source>
        <translation>Es gibt keinen Scheduler dafür.</translation>
    </message>
    <message>
        <source>In %1 it is under somebody else&apos;s cordon, which stays: %2</source>
        <translation>In %1 besteht eine fremde Sperrung, die bleibt: %2</translation>
    </message>
    <message>
        <source>It is cordoned in %1.</source>
        <translation>In %1 gesperrt.</translation>
    </message>
    <message>
        <source>It takes work from %1.</source>
        <translation>Nimmt Arbeit von %1 an.</translation>
    </message>
    <message>
        <source>Power is cut without a shutdown, and whatever runs on the machine ends; draining it first is gentler. The rest of its NVLink domain loses its GPUs.</source>
        <translation>Der Strom wird ohne Herunterfahren getrennt, und alles, was auf der Maschine läuft, endet; vorheriges Leeren ist schonender. Der Rest ihrer NVLink-Domäne verliert ihre GPUs.</translation>
    </message>
    <message>
        <source>A hold in your name keeps new work off it, here and in its scheduler. Nothing that runs is stopped.</source>
        <translation>Eine Sperre in Ihrem Namen hält neue Arbeit fern, hier und im Scheduler. Nichts Laufendes wird gestoppt.</translation>
    </message>
    <message>
        <source>The hold is lifted. Its scheduler may use it again if nothing else holds it; somebody else&apos;s cordon there stays.</source>
        <translation>Die Sperre wird aufgehoben. Ohne weitere Sperren darf der Scheduler den Knoten wieder nutzen; eine fremde Sperrung dort bleibt.</translation>
    </message>
    <message>
        <source>It is cordoned, and its jobs are told to checkpoint. After the grace period they are requeued or evicted, with all the other nodes that they use. It stays cordoned until you lift that.</source>
        <translation>Der Knoten wird gesperrt, und seine Jobs werden zum Checkpoint aufgefordert. Nach der Schonfrist werden sie neu eingereiht oder verdrängt, auch auf allen anderen Knoten, die sie nutzen. Er bleibt gesperrt, bis Sie das aufheben.</translation>
    </message>
    <message>
        <source>It is drained, validated and tested under full load, and no other work can land on it meanwhile. It then returns to service, or goes to repair. The plan &quot;failed&quot; runs only what it did not pass last time.</source>
        <translation>Der Knoten wird geleert, geprüft und unter Volllast getestet; andere Arbeit kann solange nicht darauf landen. Danach geht er wieder in Betrieb oder in die Reparatur. Der Plan „failed“ führt nur das zuletzt nicht Bestandene aus.</translation>
    </message>
    <message>
        <source>This changes our records, and with them its cordon in its scheduler.</source>
        <translation>Dies ändert unsere Daten und damit die Sperrung im Scheduler.</translation>
    </message>
    <message>
        <source>Running on it</source>
        <translation>Läuft darauf</translation>
    </message>
    <message>
        <source>Asking…</source>
        <translation>Abfrage läuft…</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Find a node</source>
        <translation>Knoten suchen</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>Alle Knoten</translation>
    </message>
    <message>
        <source>With a finding</source>
        <translation>Mit Befund</translation>
    </message>
    <message>
        <source>Re-run failed…</source>
        <translation>Fehlschläge wiederholen…</translation>
    </message>
    <message>
        <source>Cancel batch…</source>
        <translation>Charge abbrechen…</translation>
    </message>
    <message>
        <source>Pre-flight report</source>
        <translation>Abnahmebericht</translation>
    </message>
    <message>
        <source>Judge a log…</source>
        <translation>Protokoll auswerten…</translation>
    </message>
    <message>
        <source>Once SSH is set up, a server is validated and burnt in as soon as it is enrolled. To test one that is in service or in repair, choose Burn in from its actions. A test tool&apos;s log can be dropped on this window at any time.</source>
        <translation>Sobald SSH eingerichtet ist, durchläuft ein Server gleich nach der Aufnahme Prüfung und Burn-in. Für einen Server in Betrieb oder Reparatur wählen Sie die Aktion Burn-in. Das Protokoll eines Testwerkzeugs können Sie jederzeit auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>No node has been burnt in yet</source>
        <translation>Noch kein Knoten hatte einen Burn-in</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Einstellungen öffnen</translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation>Kachel wählen</translation>
    </message>
    <message>
        <source>Raw output</source>
        <translation>Rohausgabe</translation>
    </message>
    <message>
        <source>%1 running, %2 left</source>
        <translation>%1 laufend, noch %2</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>%1 bestanden</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 incomplete</source>
        <translation>%1 unvollständig</translation>
    </message>
    <message>
        <source>%1 cancelled</source>
        <translation>%1 abgebrochen</translation>
    </message>
    <message numerus="yes">
        <source>Cancel the burn-in of %n node(s)</source>
        <translation>
            <numerusform>Burn-in von %n Knoten abbrechen</numerusform>
            <numerusform>Burn-in von %n Knoten abbrechen</numerusform>
        </translation>
    </message>
    <message>
        <source>Their jobs and reservations are removed. They stay cordoned, in &quot;validating&quot;, until they pass a new burn-in.</source>
        <translation>Ihre Jobs und Reservierungen werden entfernt. Sie bleiben gesperrt und „In Prüfung“, bis sie einen neuen Burn-in bestehen.</translation>
    </message>
    <message>
        <source>Cancel the tests</source>
        <translation>Tests abbrechen</translation>
    </message>
    <message>
        <source>Judge a log</source>
        <translation>Protokoll auswerten</translation>
    </message>
    <message>
        <source>The nodes of this batch…</source>
        <translation>Die Knoten dieser Charge…</translation>
    </message>
    <message>
        <source>The inventory names no cluster</source>
        <translation>Das Inventar nennt keinen Cluster</translation>
    </message>
    <message>
        <source>A cluster</source>
        <translation>Ein Cluster</translation>
    </message>
    <message>
        <source>%1 of %2 nodes are ready. The report is in %3.</source>
        <translation>%1 von %2 Knoten sind bereit. Der Bericht liegt in %3.</translation>
    </message>
    <message>
        <source>Pre-flight %1</source>
        <translation>Abnahme %1</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>%1: %2 at the lowest</source>
        <translation>%1: Tiefstwert %2</translation>
    </message>
    <message>
        <source>%1 nodes from %2</source>
        <translation>%1 Knoten ab %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>From its run before</source>
        <translation>Aus dem vorherigen Lauf</translation>
    </message>
    <message>
        <source>Nothing was recorded.</source>
        <translation>Nichts wurde aufgezeichnet.</translation>
    </message>
    <message>
        <source>GPU temperature (°C)</source>
        <translation>GPU-Temperatur (°C)</translation>
    </message>
    <message>
        <source>GPU clock (MHz)</source>
        <translation>GPU-Takt (MHz)</translation>
    </message>
    <message>
        <source>GPU power (W)</source>
        <translation>GPU-Leistung (W)</translation>
    </message>
    <message>
        <source>Rack power (W)</source>
        <translation>Rack-Leistung (W)</translation>
    </message>
    <message>
        <source>No enrolled PDU or power shelf of its rack was read.</source>
        <translation>In seinem Rack wurde keine aufgenommene PDU und kein Power-Shelf gelesen.</translation>
    </message>
    <message>
        <source>Under load</source>
        <translation>Unter Last</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Save output…</source>
        <translation>Ausgabe speichern…</translation>
    </message>
    <message>
        <source>Its output is fetched when it ends.</source>
        <translation>Die Ausgabe wird am Ende abgerufen.</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>Nichts wurde ausgegeben.</translation>
    </message>
    <message>
        <source>SHA-256 %1</source>
        <translation>SHA-256 %1</translation>
    </message>
    <message>
        <source>Save output</source>
        <translation>Ausgabe speichern</translation>
    </message>
    <message>
        <source>Logs (*.log)</source>
        <translation>Protokolle (*.log)</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>[%L1 bytes are not shown here. All of it was judged.]</source>
        <translation>[%L1 Byte werden hier nicht angezeigt. Ausgewertet wurde alles.]</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Recognise the tool</source>
        <translation>Werkzeug erkennen</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>No figures.</source>
        <translation>Keine Kennzahlen.</translation>
    </message>
    <message>
        <source>A file is judged alone, so a slow but correct run passes. Nothing is stored.</source>
        <translation>Eine Datei wird für sich ausgewertet, daher besteht ein langsamer, aber korrekter Lauf. Nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Nicht ausgewertet</translation>
    </message>
    <message>
        <source>No node here matches the filter.</source>
        <translation>Kein Knoten hier passt zum Filter.</translation>
    </message>
    <message>
        <source>Carried over from its run before.</source>
        <translation>Aus dem vorherigen Lauf übernommen.</translation>
    </message>
    <message>
        <source>Started %1, for about %2.</source>
        <translation>Gestartet %1, für etwa %2.</translation>
    </message>
    <message>
        <source>It is compared with its peers when all have finished.</source>
        <translation>Der Vergleich mit den anderen folgt, wenn alle fertig sind.</translation>
    </message>
    <message>
        <source>Open node</source>
        <translation>Knoten öffnen</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Tested through %1</source>
        <translation>Getestet über %1</translation>
    </message>
    <message>
        <source>Choose a tile to see what it found.</source>
        <translation>Wählen Sie eine Kachel, um ihre Befunde zu sehen.</translation>
    </message>
    <message>
        <source>What it runs</source>
        <translation>Was ausgeführt wird</translation>
    </message>
    <message>
        <source>What the sweep found</source>
        <translation>Befunde der Prüfung</translation>
    </message>
    <message>
        <source>Across the batch. The dots are this node.</source>
        <translation>Über die ganze Charge. Die Punkte sind dieser Knoten.</translation>
    </message>
    <message>
        <source>As in a shell on the node, such as: uname -r</source>
        <translation>Wie in einer Shell auf dem Knoten, z. B.: uname -r</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>First line</source>
        <translation>Erste Zeile</translation>
    </message>
    <message>
        <source>Nodes that answer alike are shown here as one row.</source>
        <translation>Knoten mit gleicher Antwort erscheinen hier als eine Zeile.</translation>
    </message>
    <message>
        <source>The chosen row&apos;s nodes</source>
        <translation>Knoten der gewählten Zeile</translation>
    </message>
    <message>
        <source>Review host keys…</source>
        <translation>Hostschlüssel prüfen…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Run a command: %1</source>
        <translation>Befehl ausführen: %1</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>No output</source>
        <translation>Keine Ausgabe</translation>
    </message>
    <message>
        <source>It runs over SSH as %1, with no input, and goes into the journal. Nodes under a permit, with a customer or at a read-only site are left out.</source>
        <translation>Er läuft über SSH als %1, ohne Eingabe, und kommt ins Journal. Knoten mit Arbeitsfreigabe, beim Kunden oder an schreibgeschützten Standorten werden ausgelassen.</translation>
    </message>
    <message>
        <source>SSH is not set up. Give ssh.user and a key, the agent or a password in site.yaml.</source>
        <translation>SSH ist nicht eingerichtet. Geben Sie in site.yaml ssh.user und einen Schlüssel, den Agenten oder ein Passwort an.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>%1 of %2 have ended</source>
        <translation>%1 von %2 beendet</translation>
    </message>
    <message>
        <source>Reading host keys</source>
        <translation>Hostschlüssel werden gelesen</translation>
    </message>
    <message>
        <source>%1 of %2 succeeded</source>
        <translation>%1 von %2 erfolgreich</translation>
    </message>
    <message numerus="yes">
        <source>%n host key(s) trusted. Run the command again.</source>
        <translation>
            <numerusform>%n Hostschlüssel vertraut. Führen Sie den Befehl erneut aus.</numerusform>
            <numerusform>%n Hostschlüsseln vertraut. Führen Sie den Befehl erneut aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>These host keys are trusted now.</source>
        <translation>Diesen Hostschlüsseln wird jetzt vertraut.</translation>
    </message>
    <message>
        <source>Run the command again.</source>
        <translation>Führen Sie den Befehl erneut aus.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message numerus="yes">
        <source>Trust %n host key(s)?</source>
        <translation>
            <numerusform>%n Hostschlüssel vertrauen?</numerusform>
            <numerusform>%n Hostschlüsseln vertrauen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Whatever holds a trusted key gets our login and our commands. Compare each fingerprint with the one that &quot;ssh-keygen -l&quot; shows on the host&apos;s own console. A key changes when a host is reinstalled, and also when somebody is in between.</source>
        <translation>Wer einen vertrauten Schlüssel hat, erhält unsere Anmeldung und unsere Befehle. Vergleichen Sie jeden Fingerabdruck mit dem, den „ssh-keygen -l“ auf der Konsole des Hosts zeigt. Ein Schlüssel ändert sich bei einer Neuinstallation, aber auch, wenn sich jemand dazwischenschaltet.</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>Test results</source>
        <translation>Testergebnisse</translation>
    </message>
    <message>
        <source>Host address</source>
        <translation>Hostadresse</translation>
    </message>
    <message>
        <source>Nothing has been run on it yet</source>
        <translation>Darauf wurde noch nichts ausgeführt</translation>
    </message>
    <message>
        <source>%1 · n = %2</source>
        <translation>%1 · n = %2</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>Median %1</translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation>Untergrenze %1</translation>
    </message>
    <message>
        <source>PRE-FLIGHT REPORT</source>
        <translation>ABNAHMEBERICHT</translation>
    </message>
    <message>
        <source>Ready. Every node has passed its burn-in.</source>
        <translation>Bereit. Jeder Knoten hat den Burn-in bestanden.</translation>
    </message>
    <message>
        <source>Not ready. %1 of %2 nodes cannot be handed over yet.</source>
        <translation>Nicht bereit. %1 von %2 Knoten können noch nicht übergeben werden.</translation>
    </message>
    <message>
        <source>Nodes ready</source>
        <translation>Knoten bereit</translation>
    </message>
    <message>
        <source>GPUs ready</source>
        <translation>GPUs bereit</translation>
    </message>
    <message>
        <source>Ready with a warning</source>
        <translation>Bereit mit Warnung</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Tests, by number of nodes</source>
        <translation>Tests nach Knotenzahl</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>Läuft auf</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Warned</source>
        <translation>Mit Warnung</translation>
    </message>
    <message>
        <source>Not proved</source>
        <translation>Nicht belegt</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Ready, with a warning</source>
        <translation>Bereit, mit Warnung</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Plan and date (UTC)</source>
        <translation>Plan und Datum (UTC)</translation>
    </message>
    <message>
        <source>Pre-flight report: %1</source>
        <translation>Abnahmebericht: %1</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Each node&apos;s latest burn-in is shown. A node is ready if it passed, is in service, and has no hold. A test whose output was cut off, empty or skipped is not proved, and is never counted as passed. A floor is set by the nodes of the same kind that were tested together: the plan&apos;s tolerance, and at least three deviations (from the median absolute deviation), under their median. The JSON form of this report has every sample, and the SHA-256 of each test&apos;s raw output.</source>
        <translation>Gezeigt wird der letzte Burn-in jedes Knotens. Ein Knoten ist bereit, wenn er bestanden hat, in Betrieb ist und keine Sperre hat. Ein Test, dessen Ausgabe abgeschnitten oder leer war oder der übersprungen wurde, ist nicht belegt und zählt nie als bestanden. Die Untergrenze ergibt sich aus den gemeinsam getesteten Knoten gleicher Art: Sie liegt um die Toleranz des Plans, mindestens aber um drei Abweichungen (aus der mittleren absoluten Abweichung vom Median), unter ihrem Median. Die JSON-Form dieses Berichts enthält jeden Messwert und den SHA-256 der Rohausgabe jedes Tests.</translation>
    </message>
    <message>
        <source>How a server&apos;s own system is reached. With no user, none is contacted.</source>
        <translation>Wie das System eines Servers erreicht wird. Ohne Benutzer wird keines kontaktiert.</translation>
    </message>
    <message>
        <source>Such as root</source>
        <translation>z. B. root</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>Schlüsseldatei</translation>
    </message>
    <message>
        <source>The path of a private key</source>
        <translation>Pfad eines privaten Schlüssels</translation>
    </message>
    <message>
        <source>Its passphrase</source>
        <translation>Passphrase</translation>
    </message>
    <message>
        <source>Or a password</source>
        <translation>Oder ein Passwort</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht genutzt</translation>
    </message>
    <message>
        <source>Offer its keys</source>
        <translation>Seine Schlüssel anbieten</translation>
    </message>
    <message>
        <source>Tests run</source>
        <translation>Tests laufen</translation>
    </message>
    <message>
        <source>As that user</source>
        <translation>Als dieser Benutzer</translation>
    </message>
    <message>
        <source>Under sudo</source>
        <translation>Mit sudo</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>For devices with no host address</source>
        <translation>Für Geräte ohne Hostadresse</translation>
    </message>
    <message>
        <source>Jump host</source>
        <translation>Jump-Host</translation>
    </message>
    <message>
        <source>user@host:port</source>
        <translation>user@host:port</translation>
    </message>
    <message>
        <source>Known hosts</source>
        <translation>Bekannte Hosts</translation>
    </message>
    <message>
        <source>A file beside the store&apos;s own</source>
        <translation>Eine Datei zusätzlich zu der des Speichers</translation>
    </message>
    <message>
        <source>A plan is a YAML file. Your own go into the folder &quot;plans&quot; of the store.</source>
        <translation>Ein Plan ist eine YAML-Datei. Eigene gehören in den Ordner „plans“ des Speichers.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>As soon as a server is enrolled</source>
        <translation>Sobald ein Server aufgenommen ist</translation>
    </message>
    <message>
        <source>Run it through</source>
        <translation>Ausführen über</translation>
    </message>
    <message>
        <source>A node with no partner</source>
        <translation>Knoten ohne Partner</translation>
    </message>
    <message>
        <source>Passes with a warning</source>
        <translation>Besteht mit Warnung</translation>
    </message>
    <message>
        <source>Does not pass</source>
        <translation>Besteht nicht</translation>
    </message>
    <message>
        <source>Tries of a test</source>
        <translation>Versuche je Test</translation>
    </message>
    <message>
        <source>Wait out silence for</source>
        <translation>Stille abwarten für</translation>
    </message>
    <message>
        <source>The name of a node</source>
        <translation>Name eines Knotens</translation>
    </message>
    <message>
        <source>Signed in to %1. %2</source>
        <translation>Bei %1 angemeldet. %2</translation>
    </message>
    <message>
        <source>One login to one node. Nothing on it is changed.</source>
        <translation>Eine Anmeldung an einem Knoten. Daran wird nichts geändert.</translation>
    </message>
    <message>
        <source>Running system</source>
        <translation>Laufendes System</translation>
    </message>
    <message>
        <source>What the validation sweep expects. Versions are the lowest accepted.</source>
        <translation>Was die Eingangsprüfung erwartet. Versionen sind Mindestversionen.</translation>
    </message>
    <message>
        <source>NVLinks a GPU</source>
        <translation>NVLinks je GPU</translation>
    </message>
    <message>
        <source>PCIe width</source>
        <translation>PCIe-Breite</translation>
    </message>
    <message>
        <source>Ethernet links</source>
        <translation>Ethernet-Links</translation>
    </message>
    <message>
        <source>Their rate (Gbit/s)</source>
        <translation>Ihre Rate (Gbit/s)</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>RDMA ports</source>
        <translation>RDMA-Ports</translation>
    </message>
    <message>
        <source>Storage (GB)</source>
        <translation>Kapazität (GB)</translation>
    </message>
    <message>
        <source>RDMA firmware</source>
        <translation>RDMA-Firmware</translation>
    </message>
    <message>
        <source>Drive firmware</source>
        <translation>Laufwerk-Firmware</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>It gets the cordons, drains and tests of the servers that it matches, under their names.</source>
        <translation>Er erhält Sperrungen, Leerungen und Tests der passenden Server, unter deren Namen.</translation>
    </message>
    <message>
        <source>https://host:port</source>
        <translation>https://host:port</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Its authority</source>
        <translation>Seine CA</translation>
    </message>
    <message>
        <source>Or its fingerprint</source>
        <translation>Oder Fingerabdruck</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>For cluster</source>
        <translation>Für Cluster</translation>
    </message>
    <message>
        <source>Time to checkpoint</source>
        <translation>Zeit für Checkpoint</translation>
    </message>
    <message>
        <source>What its REST version lacks is done with scontrol, over SSH.</source>
        <translation>Was seiner REST-Version fehlt, erledigt scontrol über SSH.</translation>
    </message>
    <message>
        <source>Control host</source>
        <translation>Steuerhost</translation>
    </message>
    <message>
        <source>host:port</source>
        <translation>host:port</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>The node&apos;s own</source>
        <translation>Die des Knotens</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>The user&apos;s default</source>
        <translation>Standard des Benutzers</translation>
    </message>
    <message>
        <source>Checkpoint signal</source>
        <translation>Checkpoint-Signal</translation>
    </message>
    <message>
        <source>Each test is a privileged Job on its node.</source>
        <translation>Jeder Test ist ein privilegierter Job auf seinem Knoten.</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Test tools</source>
        <translation>Testwerkzeuge</translation>
    </message>
    <message>
        <source>Are in the image</source>
        <translation>Im Image</translation>
    </message>
    <message>
        <source>Are on the node</source>
        <translation>Auf dem Knoten</translation>
    </message>
    <message>
        <source>No scheduler yet. Without one, a cordon is only a hold here, and tests run over SSH.</source>
        <translation>Noch kein Scheduler. Ohne ihn gilt eine Sperrung nur hier, und Tests laufen über SSH.</translation>
    </message>
    <message>
        <source>SSH and burn-in</source>
        <translation>SSH und Burn-in</translation>
    </message>
    <message>
        <source>Schedulers</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>Judge a test log…</source>
        <translation>Testprotokoll auswerten…</translation>
    </message>
    <message>
        <source>Run a command…</source>
        <translation>Befehl ausführen…</translation>
    </message>
    <message>
        <source>A firmware update</source>
        <translation>Ein Firmware-Update</translation>
    </message>
    <message>
        <source>This store is a replica, and only its hub runs an engine.</source>
        <translation>Dieser Speicher ist ein Replikat; nur sein Hub führt eine Engine aus.</translation>
    </message>
    <message>
        <source>Choose another with --store.</source>
        <translation>Wählen Sie mit --store einen anderen.</translation>
    </message>
    <message>
        <source>Only the hub&apos;s engine does that.</source>
        <translation>Das tut nur die Engine des Hubs.</translation>
    </message>
    <message>
        <source>The hub&apos;s passwords and keys stay on the hub.</source>
        <translation>Passwörter und Schlüssel des Hubs bleiben auf dem Hub.</translation>
    </message>
    <message>
        <source>Use fleetctl on the hub&apos;s own machine.</source>
        <translation>Verwenden Sie fleetctl auf dem Rechner des Hubs.</translation>
    </message>
    <message>
        <source>Work on a replica of this hub (or FLEET_HUB).</source>
        <translation>Auf einem Replikat dieses Hubs arbeiten (oder FLEET_HUB).</translation>
    </message>
    <message>
        <source>Start a simulated hall and a hub, and open two consoles on it.</source>
        <translation>Eine simulierte Halle und einen Hub starten und zwei Konsolen darauf öffnen.</translation>
    </message>
    <message>
        <source>The replica has been filled afresh from the hub.</source>
        <translation>Das Replikat wurde vom Hub neu befüllt.</translation>
    </message>
    <message>
        <source>Queued for the hub.</source>
        <translation>Für den Hub eingereiht.</translation>
    </message>
    <message>
        <source>POLICY</source>
        <translation>RICHTLINIE</translation>
    </message>
    <message>
        <source>SLA</source>
        <translation>SLA</translation>
    </message>
    <message>
        <source>SERVERS</source>
        <translation>SERVER</translation>
    </message>
    <message>
        <source>INCIDENTS</source>
        <translation>VORFÄLLE</translation>
    </message>
    <message>
        <source>CONTACT</source>
        <translation>KONTAKT</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>No tenants.</source>
        <translation>Keine Mandanten.</translation>
    </message>
    <message>
        <source>A tenant needs a name.</source>
        <translation>Ein Mandant braucht einen Namen.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl tenant list&quot;.</source>
        <translation>Siehe „fleetctl tenant list“.</translation>
    </message>
    <message>
        <source>No server has the tenant &quot;%1&quot;. Check its spelling.</source>
        <translation>Kein Server hat den Mandanten „%1“. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>The site&apos;s rules cannot be used. %1</source>
        <translation>Die Regeln des Standorts sind nicht nutzbar. %1</translation>
    </message>
    <message>
        <source>%1: the breaker tripped at %2</source>
        <translation>%1: Der Schutzschalter hat ausgelöst: %2</translation>
    </message>
    <message>
        <source>%1: the breaker is closed, with %2 of %3 disruptions in %4</source>
        <translation>%1: Der Schutzschalter ist geschlossen, bei %2 von %3 Unterbrechungen in %4</translation>
    </message>
    <message>
        <source>What automation may do to customers&apos; nodes, and how fast they are owed a repair</source>
        <translation>Was die Automatik mit Kundenknoten tun darf und wie schnell Kunden eine Reparatur zusteht</translation>
    </message>
    <message>
        <source>List the tenants that have a record or a device</source>
        <translation>Die Mandanten mit Datensatz oder Gerät auflisten</translation>
    </message>
    <message>
        <source>Change a tenant. What is left out stays as it is</source>
        <translation>Einen Mandanten ändern. Nicht Angegebenes bleibt unverändert</translation>
    </message>
    <message>
        <source>As its devices name it</source>
        <translation>Wie seine Geräte ihn nennen</translation>
    </message>
    <message>
        <source>From a fault until the node is back, such as 4h; or default</source>
        <translation>Vom Fehler bis zur Rückkehr des Knotens, z. B. 4h; oder default</translation>
    </message>
    <message>
        <source>Whom to tell</source>
        <translation>Wer zu informieren ist</translation>
    </message>
    <message>
        <source>The one switch for all that rules do</source>
        <translation>Der Hauptschalter für alles, was Regeln tun</translation>
    </message>
    <message>
        <source>Show the switch, the breakers, and whether anybody is watching</source>
        <translation>Hauptschalter und Schutzschalter zeigen und ob jemand überwacht</translation>
    </message>
    <message>
        <source>Start nothing that rules ask for. Faults are still found</source>
        <translation>Nichts starten, was Regeln anfordern. Fehler werden weiter erkannt</translation>
    </message>
    <message>
        <source>Let rules act again</source>
        <translation>Regeln wieder handeln lassen</translation>
    </message>
    <message>
        <source>Its holder, as the journal will name them</source>
        <translation>Der Inhaber, wie das Journal ihn nennen wird</translation>
    </message>
    <message>
        <source>A site&apos;s name; repeat it for more. With none, every site</source>
        <translation>Ein Standortname; für mehrere wiederholen. Ohne Angabe alle Standorte</translation>
    </message>
    <message>
        <source>For the role tenant: which. The name, unless given</source>
        <translation>Für die Rolle tenant: welcher Mandant. Standard ist der Name</translation>
    </message>
    <message>
        <source>How long it lasts; 90d unless given</source>
        <translation>Gültigkeitsdauer; Standard 90d</translation>
    </message>
    <message>
        <source>%1. Working from the replica. %2</source>
        <translation>%1. Es wird mit dem Replikat gearbeitet. %2</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>
%1 available; %2 in repair, each with its finding.
</source>
        <translation>
%1 verfügbar; %2 in Reparatur, jeweils mit Befund.
</translation>
    </message>
    <message>
        <source>Watching the hall, and making one of its GPUs fail.</source>
        <translation>Die Halle wird überwacht und eine ihrer GPUs zum Ausfall gebracht.</translation>
    </message>
    <message>
        <source>With a display, &quot;fleet-console --demo&quot; shows all this in the window.</source>
        <translation>Mit Anzeige zeigt „fleet-console --demo“ all das im Fenster.</translation>
    </message>
    <message>
        <source>Enrol and burn in a rack of a simulated hall, and remedy a fault, in a throwaway store</source>
        <translation>In einem Wegwerfspeicher ein Rack einer simulierten Halle aufnehmen, per Burn-in testen und einen Fehler beheben</translation>
    </message>
    <message>
        <source>Show a hub instead: a laptop goes offline, and a tenant asks Radar</source>
        <translation>Stattdessen einen Hub zeigen: Ein Laptop geht offline, und ein Mandant fragt Radar ab</translation>
    </message>
    <message>
        <source>FOUND</source>
        <translation>GEFUNDEN</translation>
    </message>
    <message>
        <source>MATCHED</source>
        <translation>TREFFER</translation>
    </message>
    <message>
        <source>Find a node, rack, job, incident or action by anything that names it</source>
        <translation>Knoten, Rack, Job, Vorfall oder Aktion über eine beliebige Kennung finden</translation>
    </message>
    <message>
        <source>A name, serial, asset tag, address, MAC, a part&apos;s UUID or serial, or an id</source>
        <translation>Name, Seriennummer, Inventarnummer, Adresse, MAC, UUID oder Seriennummer eines Teils oder eine ID</translation>
    </message>
    <message>
        <source>This store has no hub.</source>
        <translation>Dieser Speicher hat keinen Hub.</translation>
    </message>
    <message>
        <source>Give its address with --hub, or in FLEET_HUB.</source>
        <translation>Geben Sie seine Adresse mit --hub oder in FLEET_HUB an.</translation>
    </message>
    <message>
        <source>%1, with the role %2, following: %3.</source>
        <translation>%1, mit der Rolle %2, folgt: %3.</translation>
    </message>
    <message>
        <source>Actions sent: %1. Events received: %2.</source>
        <translation>Aktionen gesendet: %1. Ereignisse empfangen: %2.</translation>
    </message>
    <message>
        <source>Token: </source>
        <translation>Token: </translation>
    </message>
    <message>
        <source>Open %1, and enter the code %2.</source>
        <translation>Öffnen Sie %1 und geben Sie den Code %2 ein.</translation>
    </message>
    <message>
        <source>The hub has taken it.</source>
        <translation>Der Hub hat es angenommen.</translation>
    </message>
    <message>
        <source>As in the list</source>
        <translation>Wie in der Liste</translation>
    </message>
    <message>
        <source>Send what is queued to the hub, and fetch what is new</source>
        <translation>Eingereihtes an den Hub senden und Neues abrufen</translation>
    </message>
    <message>
        <source>The link to the hub, and what the hub manages</source>
        <translation>Die Verbindung zum Hub und was der Hub verwaltet</translation>
    </message>
    <message>
        <source>Say whether it answers, who you are, and what is queued</source>
        <translation>Zeigen, ob er antwortet, wer Sie sind und was eingereiht ist</translation>
    </message>
    <message>
        <source>Sign in through a browser, and keep the token in this store</source>
        <translation>Im Browser anmelden und das Token in diesem Speicher ablegen</translation>
    </message>
    <message>
        <source>Read a token from the terminal or standard input instead</source>
        <translation>Stattdessen ein Token vom Terminal oder von der Standardeingabe lesen</translation>
    </message>
    <message>
        <source>End the token that this store keeps</source>
        <translation>Das Token dieses Speichers widerrufen</translation>
    </message>
    <message>
        <source>Fill the replica afresh, with these sites or with all</source>
        <translation>Das Replikat neu befüllen, mit diesen oder allen Standorten</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Every event, however long the journal is</source>
        <translation>Jedes Ereignis, egal wie lang das Journal ist</translation>
    </message>
    <message>
        <source>List what has been opened in ticket systems</source>
        <translation>Auflisten, was in Ticketsystemen eröffnet wurde</translation>
    </message>
    <message>
        <source>Windows of planned maintenance</source>
        <translation>Geplante Wartungsfenster</translation>
    </message>
    <message>
        <source>List them, with their tenants&apos; answers</source>
        <translation>Mit den Antworten ihrer Mandanten auflisten</translation>
    </message>
    <message>
        <source>Cancel one</source>
        <translation>Eines absagen</translation>
    </message>
    <message>
        <source>Who may do what</source>
        <translation>Wer was darf</translation>
    </message>
    <message>
        <source>List the tokens</source>
        <translation>Die Token auflisten</translation>
    </message>
    <message>
        <source>Make a token, and print it this once</source>
        <translation>Ein Token erstellen und dieses eine Mal ausgeben</translation>
    </message>
    <message>
        <source>End a token at once</source>
        <translation>Ein Token sofort widerrufen</translation>
    </message>
    <message>
        <source>Where events are sent</source>
        <translation>Wohin Ereignisse gesendet werden</translation>
    </message>
    <message>
        <source>List the webhooks</source>
        <translation>Die Webhooks auflisten</translation>
    </message>
    <message>
        <source>Send every event to an address, and print its signing secret this once</source>
        <translation>Jedes Ereignis an eine Adresse senden und das Signaturgeheimnis dieses eine Mal ausgeben</translation>
    </message>
    <message>
        <source>It must be on the hub&apos;s allow-list</source>
        <translation>Sie muss auf der Positivliste des Hubs stehen</translation>
    </message>
    <message>
        <source>Remove one, with its dead letters</source>
        <translation>Einen samt unzustellbaren Nachrichten entfernen</translation>
    </message>
    <message>
        <source>List the deliveries that were given up</source>
        <translation>Die aufgegebenen Zustellungen auflisten</translation>
    </message>
    <message>
        <source>Try a dead letter again</source>
        <translation>Eine unzustellbare Nachricht erneut senden</translation>
    </message>
    <message>
        <source>SIMULATION: starting a hall and a hub on 127.0.0.1, with a NOC&apos;s replica and a laptop&apos;s.</source>
        <translation>SIMULATION: Halle und Hub werden auf 127.0.0.1 gestartet, mit je einem Replikat für NOC und Laptop.</translation>
    </message>
    <message>
        <source>The simulated hall has no two idle servers.</source>
        <translation>Die simulierte Halle hat keine zwei freien Server.</translation>
    </message>
    <message>
        <source>A fan rattles</source>
        <translation>Ein Lüfter klappert</translation>
    </message>
    <message>
        <source>It hangs</source>
        <translation>Er hängt</translation>
    </message>
    <message>
        <source>The laptop loses its network, cordons %1 and asks to power-cycle %2. It shows: %3.</source>
        <translation>Der Laptop verliert sein Netz, sperrt %1 und fordert das Aus- und Einschalten von %2 an. Er zeigt: %3.</translation>
    </message>
    <message>
        <source>Meanwhile the NOC power-cycles %1.</source>
        <translation>Inzwischen schaltet das NOC %1 aus und ein.</translation>
    </message>
    <message>
        <source>The laptop comes back.
</source>
        <translation>Der Laptop ist wieder online.
</translation>
    </message>
    <message>
        <source>
The tenant Aurora Labs asks GET /radar/v1/capacity:
%1
With a display, &quot;fleet-console --demo-hub&quot; opens both consoles.</source>
        <translation>
Der Mandant Aurora Labs fragt GET /radar/v1/capacity ab:
%1
Mit Anzeige öffnet „fleet-console --demo-hub“ beide Konsolen.</translation>
    </message>
    <message>
        <source>%1 more on the shelf: see --shelved.</source>
        <translation>%1 weitere zurückgestellt: siehe --shelved.</translation>
    </message>
    <message>
        <source>Nobody is watching, so new faults are not found. Open a console, or start &quot;fleetctl run&quot;.</source>
        <translation>Niemand überwacht, daher werden neue Fehler nicht erkannt. Öffnen Sie eine Konsole oder starten Sie „fleetctl run“.</translation>
    </message>
    <message>
        <source>Say to whom.</source>
        <translation>Geben Sie an, wem.</translation>
    </message>
    <message>
        <source>Either name a user, or give --nobody.</source>
        <translation>Nennen Sie einen Benutzer oder geben Sie --nobody an.</translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation>Die Notiz ist leer.</translation>
    </message>
    <message>
        <source>Give its text, or --attach a file.</source>
        <translation>Geben Sie ihren Text oder mit --attach eine Datei an.</translation>
    </message>
    <message>
        <source>Taken off the shelf.</source>
        <translation>Nicht mehr zurückgestellt.</translation>
    </message>
    <message>
        <source>The incident has moved on, so nothing was approved.</source>
        <translation>Der Vorfall hat sich inzwischen geändert, daher wurde nichts genehmigt.</translation>
    </message>
    <message>
        <source>Look at it again.</source>
        <translation>Sehen Sie ihn sich erneut an.</translation>
    </message>
    <message>
        <source>The incident has no evidence &quot;%1&quot;.</source>
        <translation>Der Vorfall hat keinen Beleg „%1“.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl incident evidence %1&quot;.</source>
        <translation>Siehe „fleetctl incident evidence %1“.</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation>NUMMER</translation>
    </message>
    <message>
        <source>BYTES</source>
        <translation>BYTES</translation>
    </message>
    <message>
        <source>No evidence.</source>
        <translation>Keine Belege.</translation>
    </message>
    <message>
        <source>An incident&apos;s id, or its last six or more characters</source>
        <translation>Die ID eines Vorfalls oder mindestens ihre letzten sechs Zeichen</translation>
    </message>
    <message>
        <source>The break-fix queue</source>
        <translation>Die Entstörungsliste</translation>
    </message>
    <message>
        <source>List open incidents, worst first</source>
        <translation>Offene Vorfälle auflisten, schlimmste zuerst</translation>
    </message>
    <message>
        <source>Those that are snoozed</source>
        <translation>Die zurückgestellten</translation>
    </message>
    <message>
        <source>Those that have ended, newest first</source>
        <translation>Die beendeten, neueste zuerst</translation>
    </message>
    <message>
        <source>Open, shelved and resolved</source>
        <translation>Offene, zurückgestellte und gelöste</translation>
    </message>
    <message>
        <source>Words of a title, rule, part, node, rack, tenant or owner</source>
        <translation>Wörter aus Titel, Regel, Teil, Knoten, Rack, Mandant oder Zuständigem</translation>
    </message>
    <message>
        <source>Show what was found, what was done, and what comes next</source>
        <translation>Zeigen, was gefunden und getan wurde und was folgt</translation>
    </message>
    <message>
        <source>Say that you have seen it. The fault stays</source>
        <translation>Quittieren, dass Sie ihn gesehen haben. Der Fehler bleibt</translation>
    </message>
    <message>
        <source>Give it to a person</source>
        <translation>Einer Person zuweisen</translation>
    </message>
    <message>
        <source>A login</source>
        <translation>Ein Benutzername</translation>
    </message>
    <message>
        <source>Take it from its assignee</source>
        <translation>Die Zuweisung aufheben</translation>
    </message>
    <message>
        <source>Add to its timeline</source>
        <translation>Seinen Verlauf ergänzen</translation>
    </message>
    <message>
        <source>The note</source>
        <translation>Die Notiz</translation>
    </message>
    <message>
        <source>A text file to keep as evidence</source>
        <translation>Eine Textdatei als Beleg</translation>
    </message>
    <message>
        <source>Put it on the shelf for a time</source>
        <translation>Für eine Weile zurückstellen</translation>
    </message>
    <message>
        <source>Up to 7d; 0s takes it off the shelf</source>
        <translation>Bis zu 7d; 0s hebt die Zurückstellung auf</translation>
    </message>
    <message>
        <source>Let its remedy go on</source>
        <translation>Seine Abhilfe fortfahren lassen</translation>
    </message>
    <message>
        <source>End it by hand</source>
        <translation>Von Hand beenden</translation>
    </message>
    <message>
        <source>List its evidence, or print one piece</source>
        <translation>Seine Belege auflisten oder einen ausgeben</translation>
    </message>
    <message>
        <source>Show the rule, the readings and the guards behind an action</source>
        <translation>Regel, Messwerte und Schutzprüfungen hinter einer Aktion zeigen</translation>
    </message>
    <message>
        <source>SLA: %1</source>
        <translation>SLA: %1</translation>
    </message>
    <message>
        <source>They share: %1</source>
        <translation>Gemeinsam: %1</translation>
    </message>
    <message>
        <source>Part of %1: %2</source>
        <translation>Teil von %1: %2</translation>
    </message>
    <message>
        <source>SEVERITY</source>
        <translation>SCHWERE</translation>
    </message>
    <message>
        <source>GPUS LOST</source>
        <translation>GPU-AUSFALL</translation>
    </message>
    <message>
        <source>STAGE</source>
        <translation>PHASE</translation>
    </message>
    <message>
        <source>OWNER</source>
        <translation>ZUSTÄNDIG</translation>
    </message>
    <message>
        <source>INCIDENT</source>
        <translation>VORFALL</translation>
    </message>
    <message>
        <source>%1, shelved</source>
        <translation>%1, zurückgestellt</translation>
    </message>
    <message>
        <source>No incidents.</source>
        <translation>Keine Vorfälle.</translation>
    </message>
    <message>
        <source>Rule %1, version %2</source>
        <translation>Regel %1, Version %2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>Runbook: %1</source>
        <translation>Runbook: %1</translation>
    </message>
    <message>
        <source>%1 (with evidence)</source>
        <translation>%1 (mit Beleg)</translation>
    </message>
    <message>
        <source>The hub&apos;s URL (or FLEET_HUB), with its token in FLEET_TOKEN</source>
        <translation>Die URL des Hubs (oder FLEET_HUB), mit dem Token in FLEET_TOKEN</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>REGEL</translation>
    </message>
    <message>
        <source>MODE</source>
        <translation>MODUS</translation>
    </message>
    <message>
        <source>REMEDY</source>
        <translation>ABHILFE</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>VON</translation>
    </message>
    <message>
        <source>It can be used, and changes no built-in rule.</source>
        <translation>Sie ist nutzbar und ändert keine eingebaute Regel.</translation>
    </message>
    <message>
        <source>There are no signals to rehearse on.</source>
        <translation>Es gibt keine Signale für einen Probelauf.</translation>
    </message>
    <message>
        <source>The rules would have found nothing.</source>
        <translation>Die Regeln hätten nichts gefunden.</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>ZEIT</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>HELD BACK BECAUSE</source>
        <translation>ZURÜCKGEHALTEN WEGEN</translation>
    </message>
    <message>
        <source>Nothing would have been done.</source>
        <translation>Nichts wäre getan worden.</translation>
    </message>
    <message>
        <source>BEFORE</source>
        <translation>VORHER</translation>
    </message>
    <message>
        <source>AFTER</source>
        <translation>NACHHER</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>The change alters nothing.</source>
        <translation>Die Änderung bewirkt nichts.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of servers.</source>
        <translation>„%1“ ist keine Anzahl von Servern.</translation>
    </message>
    <message>
        <source>Give one such as 1000.</source>
        <translation>Geben Sie eine wie 1000 an.</translation>
    </message>
    <message>
        <source>No rule can read these, so they were passed over: %1.</source>
        <translation>Diese kann keine Regel lesen, daher wurden sie übergangen: %1.</translation>
    </message>
    <message>
        <source>Say which signals.</source>
        <translation>Geben Sie die Signale an.</translation>
    </message>
    <message>
        <source>Give either a file, or --last for what this store has recorded.</source>
        <translation>Geben Sie eine Datei an oder --last für die Aufzeichnungen dieses Speichers.</translation>
    </message>
    <message>
        <source>The health rules</source>
        <translation>Die Zustandsregeln</translation>
    </message>
    <message>
        <source>List the rules in force</source>
        <translation>Die geltenden Regeln auflisten</translation>
    </message>
    <message>
        <source>Show a rule as YAML, with its runbook</source>
        <translation>Eine Regel als YAML zeigen, mit Runbook</translation>
    </message>
    <message>
        <source>Check a file of rules, and list what it changes</source>
        <translation>Eine Regeldatei prüfen und ihre Änderungen auflisten</translation>
    </message>
    <message>
        <source>Without one, the store&apos;s rules.yaml</source>
        <translation>Ohne Angabe die rules.yaml des Speichers</translation>
    </message>
    <message>
        <source>Set how far a rule goes, in rules.yaml</source>
        <translation>In rules.yaml festlegen, wie weit eine Regel geht</translation>
    </message>
    <message>
        <source>Show what the rules would have done about recorded signals, touching nothing</source>
        <translation>Zeigen, wie die Regeln auf aufgezeichnete Signale reagiert hätten, ohne etwas anzurühren</translation>
    </message>
    <message>
        <source>Signals in JSON Lines</source>
        <translation>Signale als JSON Lines</translation>
    </message>
    <message>
        <source>How many servers the file&apos;s fleet has</source>
        <translation>Wie viele Server die Flotte der Datei hat</translation>
    </message>
    <message>
        <source>In place of a file: what this store has recorded in so long, such as 24h</source>
        <translation>Statt einer Datei: die Aufzeichnungen dieses Speichers aus diesem Zeitraum, z. B. 24h</translation>
    </message>
    <message>
        <source>Use this store&apos;s rules and limits on the file, not the defaults</source>
        <translation>Regeln und Grenzen dieses Speichers statt der Standardwerte auf die Datei anwenden</translation>
    </message>
    <message>
        <source>A rules.yaml to try: also show what it would alter</source>
        <translation>Eine rules.yaml zum Testen: auch zeigen, was sie ändern würde</translation>
    </message>
    <message>
        <source>Nothing has been recorded. See &quot;fleetctl telemetry test&quot;.</source>
        <translation>Nichts wurde aufgezeichnet. Siehe „fleetctl telemetry test“.</translation>
    </message>
    <message>
        <source>SOURCE</source>
        <translation>QUELLE</translation>
    </message>
    <message>
        <source>HEARD</source>
        <translation>EMPFANGEN</translation>
    </message>
    <message>
        <source>READINGS</source>
        <translation>MESSWERTE</translation>
    </message>
    <message>
        <source>FAILURE</source>
        <translation>FEHLER</translation>
    </message>
    <message>
        <source>METRIC</source>
        <translation>METRIK</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>WERT</translation>
    </message>
    <message>
        <source>AGE</source>
        <translation>ALTER</translation>
    </message>
    <message>
        <source>Name its nodes instead.</source>
        <translation>Nennen Sie stattdessen die Knoten.</translation>
    </message>
    <message>
        <source>LINE</source>
        <translation>LINIE</translation>
    </message>
    <message>
        <source>LOWEST</source>
        <translation>MINIMUM</translation>
    </message>
    <message>
        <source>HIGHEST</source>
        <translation>MAXIMUM</translation>
    </message>
    <message>
        <source>WORST</source>
        <translation>SCHLECHTESTER</translation>
    </message>
    <message>
        <source>DRAW</source>
        <translation>LEISTUNG</translation>
    </message>
    <message>
        <source>BUDGET</source>
        <translation>BUDGET</translation>
    </message>
    <message>
        <source>MEASURED BY</source>
        <translation>GEMESSEN VON</translation>
    </message>
    <message>
        <source>JOB</source>
        <translation>JOB</translation>
    </message>
    <message>
        <source>USER</source>
        <translation>BENUTZER</translation>
    </message>
    <message>
        <source>LAST SEEN</source>
        <translation>ZULETZT GESEHEN</translation>
    </message>
    <message>
        <source>No job &quot;%1&quot; had been seen by then.</source>
        <translation>Bis dahin wurde kein Job „%1“ gesehen.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl job list&quot;.</source>
        <translation>Siehe „fleetctl job list“.</translation>
    </message>
    <message>
        <source>CLOCK</source>
        <translation>TAKT</translation>
    </message>
    <message>
        <source>TEMPERATURE</source>
        <translation>TEMPERATUR</translation>
    </message>
    <message>
        <source>POWER</source>
        <translation>LEISTUNG</translation>
    </message>
    <message>
        <source>HELD DOWN BY</source>
        <translation>GEDROSSELT DURCH</translation>
    </message>
    <message>
        <source>A moment: 02:10, 2026-03-01 02:10, or 10m for ten minutes ago</source>
        <translation>Ein Zeitpunkt: 02:10, 2026-03-01 02:10 oder 10m für vor zehn Minuten</translation>
    </message>
    <message>
        <source>Such as gpu-temperature; a wrong one lists them all</source>
        <translation>Z. B. gpu-temperature; eine falsche Angabe listet alle auf</translation>
    </message>
    <message>
        <source>Signals from the fleet, and their history</source>
        <translation>Signale der Flotte und ihr Verlauf</translation>
    </message>
    <message>
        <source>Read every server&apos;s metrics once, and say what is missing</source>
        <translation>Die Metriken jedes Servers einmal lesen und melden, was fehlt</translation>
    </message>
    <message>
        <source>Show when each source was last heard</source>
        <translation>Zeigen, wann jede Quelle zuletzt empfangen wurde</translation>
    </message>
    <message>
        <source>Show a device&apos;s newest readings</source>
        <translation>Die neuesten Messwerte eines Geräts zeigen</translation>
    </message>
    <message>
        <source>Show a metric over time, for a GPU, nodes, a rack, a cluster or the fleet</source>
        <translation>Den Verlauf einer Metrik für GPU, Knoten, Rack, Cluster oder Flotte zeigen</translation>
    </message>
    <message>
        <source>One GPU of the node, by its index</source>
        <translation>Eine GPU des Knotens, nach Index</translation>
    </message>
    <message>
        <source>A rack&apos;s name</source>
        <translation>Name eines Racks</translation>
    </message>
    <message>
        <source>A cluster&apos;s name</source>
        <translation>Name eines Clusters</translation>
    </message>
    <message>
        <source>How far back; 15m unless given</source>
        <translation>Wie weit zurück; Standard 15m</translation>
    </message>
    <message>
        <source>Rank the devices by a metric, worst first</source>
        <translation>Die Geräte nach einer Metrik ordnen, schlechteste zuerst</translation>
    </message>
    <message>
        <source>Show each rack&apos;s draw against its budget</source>
        <translation>Die Leistung jedes Racks im Vergleich zum Budget zeigen</translation>
    </message>
    <message>
        <source>The schedulers&apos; jobs, as they were recorded</source>
        <translation>Die Jobs der Scheduler, wie aufgezeichnet</translation>
    </message>
    <message>
        <source>List them, newest first</source>
        <translation>Auflisten, neueste zuerst</translation>
    </message>
    <message>
        <source>Compare a job&apos;s GPUs, and name the one that holds it back</source>
        <translation>Die GPUs eines Jobs vergleichen und die bremsende nennen</translation>
    </message>
    <message>
        <source>Its id</source>
        <translation>Seine ID</translation>
    </message>
    <message>
        <source>The hub&apos;s engine is off, or its store or settings cannot be read.</source>
        <translation>Die Engine des Hubs ist aus, oder sein Speicher oder seine Einstellungen sind nicht lesbar.</translation>
    </message>
    <message>
        <source>See the hub&apos;s log.</source>
        <translation>Siehe das Protokoll des Hubs.</translation>
    </message>
    <message>
        <source>&quot;sites&quot; is not a list.</source>
        <translation>„sites“ ist keine Liste.</translation>
    </message>
    <message>
        <source>Give a list of names, or leave it out.</source>
        <translation>Geben Sie eine Namensliste an oder lassen Sie es weg.</translation>
    </message>
    <message>
        <source>That is more than the hub sends at once.</source>
        <translation>Das ist mehr, als der Hub auf einmal sendet.</translation>
    </message>
    <message>
        <source>Choose fewer nodes or a shorter time.</source>
        <translation>Wählen Sie weniger Knoten oder einen kürzeren Zeitraum.</translation>
    </message>
    <message>
        <source>The hub has no scheduler &quot;%1&quot;.</source>
        <translation>Der Hub hat keinen Scheduler „%1“.</translation>
    </message>
    <message>
        <source>Save it first.</source>
        <translation>Speichern Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>Radar is for tenants&apos; tokens.</source>
        <translation>Radar ist für Mandanten-Token.</translation>
    </message>
    <message>
        <source>Use the routes under /v1.</source>
        <translation>Verwenden Sie die Routen unter /v1.</translation>
    </message>
    <message>
        <source>A tenant&apos;s token opens only Radar.</source>
        <translation>Ein Mandanten-Token öffnet nur Radar.</translation>
    </message>
    <message>
        <source>Use the routes under /radar/v1.</source>
        <translation>Verwenden Sie die Routen unter /radar/v1.</translation>
    </message>
    <message>
        <source>Ask somebody with that role, or have an admin change yours.</source>
        <translation>Fragen Sie jemanden mit dieser Rolle oder lassen Sie Ihre von einem Admin ändern.</translation>
    </message>
    <message>
        <source>This bears on every site, and the token has only: %1.</source>
        <translation>Dies betrifft alle Standorte; das Token hat nur: %1.</translation>
    </message>
    <message>
        <source>Ask somebody whose token has every site.</source>
        <translation>Fragen Sie jemanden, dessen Token alle Standorte umfasst.</translation>
    </message>
    <message>
        <source>The hub cannot answer just now.</source>
        <translation>Der Hub kann gerade nicht antworten.</translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>The token is missing, unknown, expired or revoked.</source>
        <translation>Das Token fehlt oder ist unbekannt, abgelaufen oder widerrufen.</translation>
    </message>
    <message>
        <source>Sign in again, or ask the hub&apos;s admin for a token.</source>
        <translation>Melden Sie sich erneut an oder bitten Sie den Hub-Admin um ein Token.</translation>
    </message>
    <message>
        <source>There is no such route.</source>
        <translation>Diese Route gibt es nicht.</translation>
    </message>
    <message>
        <source>See /v1/openapi.yaml.</source>
        <translation>Siehe /v1/openapi.yaml.</translation>
    </message>
    <message>
        <source>The route does not take that method.</source>
        <translation>Die Route erlaubt diese Methode nicht.</translation>
    </message>
    <message>
        <source>The request is not HTTP that the hub can read.</source>
        <translation>Die Anfrage ist kein für den Hub lesbares HTTP.</translation>
    </message>
    <message>
        <source>Keep its head under 16 KiB.</source>
        <translation>Halten Sie den Header unter 16 KiB.</translation>
    </message>
    <message>
        <source>The request&apos;s body is too large.</source>
        <translation>Der Inhalt der Anfrage ist zu groß.</translation>
    </message>
    <message>
        <source>Send less at a time.</source>
        <translation>Senden Sie weniger auf einmal.</translation>
    </message>
    <message>
        <source>There are too many requests or connections.</source>
        <translation>Es gibt zu viele Anfragen oder Verbindungen.</translation>
    </message>
    <message>
        <source>Wait a second, and retry.</source>
        <translation>Warten Sie eine Sekunde und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>A request with this idempotency key is being handled.</source>
        <translation>Eine Anfrage mit diesem Idempotenzschlüssel wird gerade bearbeitet.</translation>
    </message>
    <message>
        <source>Retry in a moment.</source>
        <translation>Versuchen Sie es gleich erneut.</translation>
    </message>
    <message>
        <source>This idempotency key was used for another request.</source>
        <translation>Dieser Idempotenzschlüssel wurde für eine andere Anfrage verwendet.</translation>
    </message>
    <message>
        <source>Use a new key.</source>
        <translation>Verwenden Sie einen neuen Schlüssel.</translation>
    </message>
    <message>
        <source>This was done before, and its secret is shown only once.</source>
        <translation>Dies wurde bereits ausgeführt, und das Geheimnis wird nur einmal gezeigt.</translation>
    </message>
    <message>
        <source>Remove what it made, and make another.</source>
        <translation>Entfernen Sie das Erstellte und erstellen Sie es neu.</translation>
    </message>
    <message>
        <source>%1 is not empty, or cannot be made.</source>
        <translation>%1 ist nicht leer oder kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Name a new folder, or move that one aside.</source>
        <translation>Nennen Sie einen neuen Ordner oder verschieben Sie den vorhandenen.</translation>
    </message>
    <message>
        <source>%1 cannot be copied to %2.</source>
        <translation>%1 kann nicht nach %2 kopiert werden.</translation>
    </message>
    <message>
        <source>Check the disk and its permissions.</source>
        <translation>Prüfen Sie den Datenträger und die Rechte.</translation>
    </message>
    <message>
        <source>There is no store in %1.</source>
        <translation>In %1 gibt es keinen Datenspeicher.</translation>
    </message>
    <message>
        <source>Name it with --store.</source>
        <translation>Nennen Sie ihn mit --store.</translation>
    </message>
    <message>
        <source>%1 is not a finished backup.</source>
        <translation>%1 ist keine abgeschlossene Sicherung.</translation>
    </message>
    <message>
        <source>Name a folder that &quot;fleet-hub backup&quot; made.</source>
        <translation>Nennen Sie einen von „fleet-hub backup“ erstellten Ordner.</translation>
    </message>
    <message>
        <source>Empty %1, and restore an older backup.</source>
        <translation>Leeren Sie %1 und stellen Sie eine ältere Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Its address is no longer on the hub&apos;s allow-list.</source>
        <translation>Die Adresse steht nicht mehr auf der Positivliste des Hubs.</translation>
    </message>
    <message>
        <source>Its signing secret cannot be read.</source>
        <translation>Das Signaturgeheimnis ist nicht lesbar.</translation>
    </message>
    <message>
        <source>It answered %1.</source>
        <translation>Die Antwort war %1.</translation>
    </message>
    <message>
        <source>The body needs a &quot;kind&quot; of action, and 1 to 10,000 &quot;nodes&quot;.</source>
        <translation>Der Inhalt braucht „kind“ (die Aktionsart) und 1 bis 10.000 „nodes“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one node of this token&apos;s sites.</source>
        <translation>„%1“ ist kein eindeutiger Knoten der Standorte dieses Tokens.</translation>
    </message>
    <message>
        <source>Give its id.</source>
        <translation>Geben Sie seine ID an.</translation>
    </message>
    <message>
        <source>%1 is a replica of another hub.</source>
        <translation>%1 ist ein Replikat eines anderen Hubs.</translation>
    </message>
    <message>
        <source>checkpoints.json is signed with another key.</source>
        <translation>checkpoints.json ist mit einem anderen Schlüssel signiert.</translation>
    </message>
    <message>
        <source>The journal is not the one that this hub signed. %1</source>
        <translation>Das Journal ist nicht das von diesem Hub signierte. %1</translation>
    </message>
    <message>
        <source>Keep this folder as evidence, and restore a backup with &quot;fleet-hub restore&quot;.</source>
        <translation>Bewahren Sie diesen Ordner als Beleg auf und stellen Sie mit „fleet-hub restore“ eine Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Stop it, and start the hub again.</source>
        <translation>Beenden Sie sie und starten Sie den Hub erneut.</translation>
    </message>
    <message>
        <source>The hub was restored or moved, and may not know all that has been done.</source>
        <translation>Der Hub wurde wiederhergestellt oder verschoben und kennt womöglich nicht alles, was geschehen ist.</translation>
    </message>
    <message>
        <source>The hub&apos;s store has been moved, so its engine is off.</source>
        <translation>Der Speicher des Hubs wurde verschoben, daher ist seine Engine aus.</translation>
    </message>
    <message>
        <source>Its admin confirms it with &quot;fleetctl store confirm&quot;.</source>
        <translation>Sein Admin bestätigt ihn mit „fleetctl store confirm“.</translation>
    </message>
    <message>
        <source>Serving %1 on port %2.</source>
        <translation>%1 wird auf Port %2 bereitgestellt.</translation>
    </message>
    <message>
        <source>No token has that id or name.</source>
        <translation>Kein Token hat diese ID oder diesen Namen.</translation>
    </message>
    <message>
        <source>See &quot;fleet-hub token list&quot;.</source>
        <translation>Siehe „fleet-hub token list“.</translation>
    </message>
    <message>
        <source>The backup is in %1. Guard it as you do the store: it holds its keys.</source>
        <translation>Die Sicherung liegt in %1. Schützen Sie sie wie den Speicher: Sie enthält seine Schlüssel.</translation>
    </message>
    <message>
        <source>Restored. Tokens that were revoked since the backup work again: revoke them before you start the hub.</source>
        <translation>Wiederhergestellt. Seit der Sicherung widerrufene Token gelten wieder: Widerrufen Sie sie, bevor Sie den Hub starten.</translation>
    </message>
    <message>
        <source>The hub now has: %1. Copy what they need from their site.yaml into the hub&apos;s.</source>
        <translation>Der Hub hat jetzt: %1. Kopieren Sie das Nötige aus deren site.yaml in die des Hubs.</translation>
    </message>
    <message>
        <source>The central API of Fleet Console. With no command, it serves.</source>
        <translation>Die zentrale API von Fleet Console. Ohne Befehl startet sie den Dienst.</translation>
    </message>
    <message>
        <source>ADDRESS:PORT; 127.0.0.1:8470 unless given</source>
        <translation>ADRESSE:PORT; Standard 127.0.0.1:8470</translation>
    </message>
    <message>
        <source>A PEM file. It is needed on any address but loopback</source>
        <translation>Eine PEM-Datei. Nötig auf jeder Adresse außer Loopback</translation>
    </message>
    <message>
        <source>The PEM file of its key</source>
        <translation>Die PEM-Datei des Schlüssels</translation>
    </message>
    <message>
        <source>Stop when standard input is closed</source>
        <translation>Beenden, wenn die Standardeingabe geschlossen wird</translation>
    </message>
    <message>
        <source>Run the engine, and serve consoles and tenants</source>
        <translation>Die Engine ausführen und Konsolen und Mandanten bedienen</translation>
    </message>
    <message>
        <source>Its id, or a name for all of theirs</source>
        <translation>Seine ID oder ein Name für alle Token dieser Person</translation>
    </message>
    <message>
        <source>Copy the store, even while it is served</source>
        <translation>Den Speicher kopieren, auch im laufenden Betrieb</translation>
    </message>
    <message>
        <source>A new folder</source>
        <translation>Ein neuer Ordner</translation>
    </message>
    <message>
        <source>Make a store of a backup</source>
        <translation>Aus einer Sicherung einen Speicher erstellen</translation>
    </message>
    <message>
        <source>The backup&apos;s folder</source>
        <translation>Der Ordner der Sicherung</translation>
    </message>
    <message>
        <source>Take over a standalone store&apos;s sites, with their history</source>
        <translation>Die Standorte eines eigenständigen Speichers samt Verlauf übernehmen</translation>
    </message>
    <message>
        <source>That store&apos;s folder</source>
        <translation>Der Ordner jenes Speichers</translation>
    </message>
    <message>
        <source>That store has no site.</source>
        <translation>Jener Speicher hat keinen Standort.</translation>
    </message>
    <message>
        <source>Name the standalone store with --from.</source>
        <translation>Nennen Sie den eigenständigen Speicher mit --from.</translation>
    </message>
    <message>
        <source>That store has actions that have not ended.</source>
        <translation>Jener Speicher hat nicht beendete Aktionen.</translation>
    </message>
    <message>
        <source>Let them finish or cancel them there.</source>
        <translation>Lassen Sie sie dort enden oder brechen Sie sie ab.</translation>
    </message>
    <message>
        <source>The hub already has a site &quot;%1&quot;.</source>
        <translation>Der Hub hat bereits einen Standort „%1“.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>An engine is running on one of the two stores.</source>
        <translation>Auf einem der beiden Speicher läuft eine Engine.</translation>
    </message>
    <message>
        <source>Stop the hub and the console, and retry.</source>
        <translation>Beenden Sie Hub und Konsole und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>That store is a replica of a hub.</source>
        <translation>Jener Speicher ist ein Replikat eines Hubs.</translation>
    </message>
    <message>
        <source>The hub became its authority.</source>
        <translation>Der Hub ist nun dafür maßgeblich.</translation>
    </message>
    <message>
        <source>&quot;last&quot; is too long.</source>
        <translation>„last“ ist zu lang.</translation>
    </message>
    <message>
        <source>Give at most %1.</source>
        <translation>Geben Sie höchstens %1 an.</translation>
    </message>
    <message>
        <source>There is no such metric.</source>
        <translation>Diese Metrik gibt es nicht.</translation>
    </message>
    <message>
        <source>The body needs a &quot;kind&quot; of fault or repair, and a &quot;description&quot; of up to 2,000 characters.</source>
        <translation>Der Inhalt braucht „kind“ (fault oder repair) und eine „description“ von bis zu 2.000 Zeichen.</translation>
    </message>
    <message>
        <source>The cursor is not one that the hub gave.</source>
        <translation>Der Cursor stammt nicht vom Hub.</translation>
    </message>
    <message>
        <source>Start again without it.</source>
        <translation>Beginnen Sie ohne ihn neu.</translation>
    </message>
    <message>
        <source>The body is not a JSON object (%1).</source>
        <translation>Der Inhalt ist kein JSON-Objekt (%1).</translation>
    </message>
    <message>
        <source>The limit is out of range.</source>
        <translation>Das Limit liegt außerhalb des Bereichs.</translation>
    </message>
    <message>
        <source>Give one from 1 to 1000.</source>
        <translation>Geben Sie eines von 1 bis 1000 an.</translation>
    </message>
    <message>
        <source>There is nothing with that id for this token.</source>
        <translation>Für dieses Token gibt es nichts mit dieser ID.</translation>
    </message>
    <message>
        <source>Take the id from a list.</source>
        <translation>Entnehmen Sie die ID einer Liste.</translation>
    </message>
    <message>
        <source>Another program runs the engine of %1.</source>
        <translation>Ein anderes Programm führt die Engine von %1 aus.</translation>
    </message>
    <message>
        <source>Close that hub, console or &quot;fleetctl run&quot; first.</source>
        <translation>Beenden Sie zuerst jenen Hub, jene Konsole oder „fleetctl run“.</translation>
    </message>
    <message>
        <source>This store was made on another machine or at another path, so its engine is off. If the original is out of use, run &quot;fleetctl store confirm&quot; on it.</source>
        <translation>Dieser Datenspeicher wurde auf einem anderen Rechner oder unter einem anderen Pfad angelegt, daher ist seine Engine aus. Ist das Original außer Betrieb, führen Sie „fleetctl store confirm“ darauf aus.</translation>
    </message>
    <message>
        <source>The hub&apos;s journal is not the one that this cursor is of.</source>
        <translation>Dieser Cursor gehört nicht zum Journal des Hubs.</translation>
    </message>
    <message>
        <source>Start again from a snapshot.</source>
        <translation>Beginnen Sie mit einem Snapshot neu.</translation>
    </message>
    <message>
        <source>An intent has no UUID, or is of a kind that this hub does not know.</source>
        <translation>Ein Auftrag hat keine UUID oder eine Art, die dieser Hub nicht kennt.</translation>
    </message>
    <message>
        <source>Cancel it, or upgrade the hub.</source>
        <translation>Brechen Sie ihn ab oder aktualisieren Sie den Hub.</translation>
    </message>
    <message>
        <source>The sender is out of step with the hub&apos;s journal or its clock.</source>
        <translation>Der Absender ist nicht synchron mit Journal oder Uhr des Hubs.</translation>
    </message>
    <message>
        <source>Sync, and send again.</source>
        <translation>Synchronisieren Sie und senden Sie erneut.</translation>
    </message>
    <message>
        <source>The body has no &quot;text&quot;.</source>
        <translation>Im Inhalt fehlt „text“.</translation>
    </message>
    <message>
        <source>This changes SSH, or where one of the hub&apos;s secrets is sent.</source>
        <translation>Dies ändert SSH oder das Ziel, an das ein Geheimnis des Hubs gesendet wird.</translation>
    </message>
    <message>
        <source>Make that change in site.yaml on the hub&apos;s own machine.</source>
        <translation>Ändern Sie das in site.yaml auf dem Rechner des Hubs.</translation>
    </message>
    <message>
        <source>The role %1 may not set that password.</source>
        <translation>Die Rolle %1 darf dieses Passwort nicht setzen.</translation>
    </message>
    <message>
        <source>Ask an admin.</source>
        <translation>Fragen Sie einen Admin.</translation>
    </message>
    <message>
        <source>Resolved. %1</source>
        <translation>Gelöst. %1</translation>
    </message>
    <message>
        <source>It has passed its tests, and is online.</source>
        <translation>Der Knoten hat seine Tests bestanden und ist online.</translation>
    </message>
    <message>
        <source>It has been retired.</source>
        <translation>Der Knoten wurde ausgemustert.</translation>
    </message>
    <message>
        <source>Ticket %1 is open.</source>
        <translation>Ticket %1 ist offen.</translation>
    </message>
    <message>
        <source>Ticket %1 was closed.</source>
        <translation>Ticket %1 wurde geschlossen.</translation>
    </message>
    <message>
        <source>The &quot;url&quot; is not on the hub&apos;s allow-list.</source>
        <translation>Die „url“ steht nicht auf der Positivliste des Hubs.</translation>
    </message>
    <message>
        <source>Its admin adds it under webhooks.allow in hub.yaml.</source>
        <translation>Sein Admin trägt sie unter webhooks.allow in hub.yaml ein.</translation>
    </message>
    <message>
        <source>A tenant may have %1 webhooks.</source>
        <translation>Ein Mandant darf %1 Webhooks haben.</translation>
    </message>
    <message>
        <source>Remove one first.</source>
        <translation>Entfernen Sie zuerst einen.</translation>
    </message>
    <message>
        <source>Double-bit ECC error</source>
        <translation>Doppelbit-ECC-Fehler</translation>
    </message>
    <message>
        <source>Rising single-bit errors</source>
        <translation>Steigende Einzelbitfehler</translation>
    </message>
    <message>
        <source>Row remap failure</source>
        <translation>Row-Remap-Fehler</translation>
    </message>
    <message>
        <source>GPU off the bus (Xid 79)</source>
        <translation>GPU vom Bus gefallen (Xid 79)</translation>
    </message>
    <message>
        <source>Uncontained memory error (Xid 95)</source>
        <translation>Nicht eingegrenzter Speicherfehler (Xid 95)</translation>
    </message>
    <message>
        <source>A job&apos;s own fault (Xid 13)</source>
        <translation>Eigener Fehler eines Jobs (Xid 13)</translation>
    </message>
    <message>
        <source>PCIe lanes lost</source>
        <translation>PCIe-Lanes verloren</translation>
    </message>
    <message>
        <source>Thermal throttling</source>
        <translation>Thermische Drosselung</translation>
    </message>
    <message>
        <source>A straggling GPU</source>
        <translation>Eine nachhinkende GPU</translation>
    </message>
    <message>
        <source>Power brake</source>
        <translation>Leistungsbremse</translation>
    </message>
    <message>
        <source>NVLink errors</source>
        <translation>NVLink-Fehler</translation>
    </message>
    <message>
        <source>InfiniBand link flap</source>
        <translation>Instabiler InfiniBand-Link</translation>
    </message>
    <message>
        <source>Dimming optic</source>
        <translation>Nachlassende Optik</translation>
    </message>
    <message>
        <source>Uncorrectable DIMM error</source>
        <translation>Nicht korrigierbarer DIMM-Fehler</translation>
    </message>
    <message>
        <source>Machine check</source>
        <translation>Machine Check</translation>
    </message>
    <message>
        <source>Failing drive</source>
        <translation>Ausfallendes Laufwerk</translation>
    </message>
    <message>
        <source>GPU exporter stops</source>
        <translation>GPU-Exporter stoppt</translation>
    </message>
    <message>
        <source>GPU exporter freezes</source>
        <translation>GPU-Exporter friert ein</translation>
    </message>
    <message>
        <source>Node hangs</source>
        <translation>Knoten hängt</translation>
    </message>
    <message>
        <source>Fan or pump failure</source>
        <translation>Lüfter- oder Pumpenausfall</translation>
    </message>
    <message>
        <source>Power supply failure</source>
        <translation>Netzteilausfall</translation>
    </message>
    <message>
        <source>Coolant leak</source>
        <translation>Kühlmittelleck</translation>
    </message>
    <message>
        <source>Leak sensor stops</source>
        <translation>Lecksensor fällt aus</translation>
    </message>
    <message>
        <source>A simulated hall of GPU servers on 127.0.0.1, with Redfish, SSH, Slurm and exporters.</source>
        <translation>Eine simulierte Halle mit GPU-Servern auf 127.0.0.1, mit Redfish, SSH, Slurm und Exportern.</translation>
    </message>
    <message>
        <source>Give a server in service a fault this often, such as 45s</source>
        <translation>In diesem Abstand einem Server in Betrieb einen Fehler geben, z. B. 45s</translation>
    </message>
    <message>
        <source>Put a cooling unit in the NVL72 rack</source>
        <translation>Eine Kühleinheit ins NVL72-Rack setzen</translation>
    </message>
    <message>
        <source>The hall has no device &quot;%1&quot;.</source>
        <translation>Die Halle hat kein Gerät „%1“.</translation>
    </message>
    <message>
        <source>See inventory.csv.</source>
        <translation>Siehe inventory.csv.</translation>
    </message>
    <message>
        <source>%1 has no such part for &quot;%2&quot;.</source>
        <translation>%1 hat kein passendes Teil für „%2“.</translation>
    </message>
    <message>
        <source>Choose another device.</source>
        <translation>Wählen Sie ein anderes Gerät.</translation>
    </message>
    <message>
        <source>No device in service can have &quot;%1&quot; just now.</source>
        <translation>Kein Gerät in Betrieb kann gerade „%1“ haben.</translation>
    </message>
    <message>
        <source>Name one.</source>
        <translation>Nennen Sie eines.</translation>
    </message>
    <message>
        <source>%1 is well again.</source>
        <translation>%1 ist wieder in Ordnung.</translation>
    </message>
    <message>
        <source>There is no such request, fault, cure or device.</source>
        <translation>Anfrage, Fehler, Behebung oder Gerät unbekannt.</translation>
    </message>
    <message>
        <source>See docs/simulator.md.</source>
        <translation>Siehe docs/simulator.md.</translation>
    </message>
    <message>
        <source>%1 now has this fault: %2.</source>
        <translation>%1 hat jetzt diesen Fehler: %2.</translation>
    </message>
    <message>
        <source>The hub cannot be asked.</source>
        <translation>Der Hub kann nicht abgefragt werden.</translation>
    </message>
    <message>
        <source>The network has been cut.</source>
        <translation>Das Netz wurde getrennt.</translation>
    </message>
    <message>
        <source>%1 has a fleet of its own, so it cannot be a hub&apos;s replica.</source>
        <translation>%1 hat eine eigene Flotte und kann daher kein Replikat eines Hubs sein.</translation>
    </message>
    <message>
        <source>Choose another with --store. To bring this one under the hub, see &quot;fleet-hub move-in&quot;.</source>
        <translation>Wählen Sie mit --store einen anderen. Um diesen dem Hub zu unterstellen, siehe „fleet-hub move-in“.</translation>
    </message>
    <message>
        <source>That is not a hub&apos;s address.</source>
        <translation>Das ist keine Hub-Adresse.</translation>
    </message>
    <message>
        <source>Write https://HOST:PORT. Plain http is for this machine only.</source>
        <translation>Schreiben Sie https://HOST:PORT. Einfaches http gilt nur für diesen Rechner.</translation>
    </message>
    <message>
        <source>Give its authority&apos;s file in FLEET_HUB_CA, or that fingerprint in FLEET_HUB_FINGERPRINT.</source>
        <translation>Geben Sie die Datei seiner Zertifizierungsstelle in FLEET_HUB_CA oder diesen Fingerabdruck in FLEET_HUB_FINGERPRINT an.</translation>
    </message>
    <message>
        <source>The token is forgotten here, and the hub could not be told.</source>
        <translation>Das Token ist hier gelöscht, doch der Hub konnte nicht informiert werden.</translation>
    </message>
    <message>
        <source>Have its admin revoke it.</source>
        <translation>Lassen Sie es von seinem Admin widerrufen.</translation>
    </message>
    <message>
        <source>The hub offers you no site &quot;%1&quot;.</source>
        <translation>Der Hub bietet Ihnen keinen Standort „%1“.</translation>
    </message>
    <message>
        <source>Use any of: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>Have the hub&apos;s admin check oidc in hub.yaml.</source>
        <translation>Lassen Sie den Hub-Admin oidc in hub.yaml prüfen.</translation>
    </message>
    <message>
        <source>This hub has no single sign-on.</source>
        <translation>Dieser Hub hat kein Single Sign-on.</translation>
    </message>
    <message>
        <source>Ask its admin for a token.</source>
        <translation>Bitten Sie seinen Admin um ein Token.</translation>
    </message>
    <message>
        <source>%1 names another issuer, or has no usable %2.</source>
        <translation>%1 nennt einen anderen Aussteller oder hat keinen brauchbaren Wert für %2.</translation>
    </message>
    <message>
        <source>The provider did not start a sign-in (%1).</source>
        <translation>Der Anbieter hat keine Anmeldung gestartet (%1).</translation>
    </message>
    <message>
        <source>The sign-in did not succeed (%1).</source>
        <translation>Die Anmeldung ist fehlgeschlagen (%1).</translation>
    </message>
    <message>
        <source>Start it again.</source>
        <translation>Starten Sie sie erneut.</translation>
    </message>
    <message>
        <source>The provider&apos;s token is not for this hub, or has expired.</source>
        <translation>Das Token des Anbieters gilt nicht für diesen Hub oder ist abgelaufen.</translation>
    </message>
    <message>
        <source>None of your groups has a role on this hub.</source>
        <translation>Keine Ihrer Gruppen hat eine Rolle auf diesem Hub.</translation>
    </message>
    <message>
        <source>Ask its admin.</source>
        <translation>Fragen Sie seinen Admin.</translation>
    </message>
    <message>
        <source>What the hub sent is not what it has signed, so none of it was kept.</source>
        <translation>Was der Hub gesendet hat, ist nicht das von ihm Signierte, daher wurde nichts davon behalten.</translation>
    </message>
    <message>
        <source>Have its admin run &quot;fleetctl journal verify&quot; there.</source>
        <translation>Lassen Sie seinen Admin dort „fleetctl journal verify“ ausführen.</translation>
    </message>
    <message>
        <source>%1 does not answer as a hub does.</source>
        <translation>%1 antwortet nicht wie ein Hub.</translation>
    </message>
    <message>
        <source>Check the address, and any proxy or sign-in page on the way.</source>
        <translation>Prüfen Sie die Adresse und etwaige Proxys oder Anmeldeseiten dazwischen.</translation>
    </message>
    <message>
        <source>%1 is not the hub that this store is a replica of.</source>
        <translation>%1 ist nicht der Hub, dessen Replikat dieser Speicher ist.</translation>
    </message>
    <message>
        <source>Give each hub a store of its own, with --store.</source>
        <translation>Geben Sie jedem Hub mit --store einen eigenen Speicher.</translation>
    </message>
    <message>
        <source>The hub&apos;s address answered with the HTTP status %1.</source>
        <translation>Die Adresse des Hubs antwortete mit HTTP-Status %1.</translation>
    </message>
    <message>
        <source>Check the address, and that the hub is running.</source>
        <translation>Prüfen Sie die Adresse und ob der Hub läuft.</translation>
    </message>
    <message>
        <source>The hub&apos;s events do not continue this store&apos;s journal.</source>
        <translation>Die Ereignisse des Hubs setzen das Journal dieses Speichers nicht fort.</translation>
    </message>
    <message>
        <source>Run &quot;fleetctl journal verify&quot; here and on the hub. &quot;fleetctl hub follow&quot; fills this store afresh.</source>
        <translation>Führen Sie „fleetctl journal verify“ hier und auf dem Hub aus. „fleetctl hub follow“ befüllt diesen Speicher neu.</translation>
    </message>
    <message>
        <source>Stop the engine and remove the folder %1. It holds only recent telemetry.</source>
        <translation>Beenden Sie die Engine und entfernen Sie den Ordner %1. Er enthält nur aktuelle Telemetrie.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Give its authority as ca_file in hub.yaml.</source>
        <translation>Geben Sie die Zertifizierungsstelle als ca_file in hub.yaml an.</translation>
    </message>
    <message>
        <source>Give its ca_file, or its fingerprint, in site.yaml.</source>
        <translation>Geben Sie ca_file oder fingerprint in site.yaml an.</translation>
    </message>
    <message>
        <source>It may have taken effect. Look there before asking again.</source>
        <translation>Es kann gewirkt haben. Sehen Sie dort nach, bevor Sie erneut anfragen.</translation>
    </message>
    <message>
        <source>%1 already has a token with the role %2.</source>
        <translation>%1 hat bereits ein Token mit der Rolle %2.</translation>
    </message>
    <message>
        <source>A name has one role. Revoke that token, or choose another name.</source>
        <translation>Ein Name hat nur eine Rolle. Widerrufen Sie jenes Token oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 answered %2. %3</source>
        <translation>%1 antwortete mit %2. %3</translation>
    </message>
    <message>
        <source>Check its entry in hub.yaml, and the account&apos;s rights.</source>
        <translation>Prüfen Sie den Eintrag in hub.yaml und die Rechte des Kontos.</translation>
    </message>
    <message>
        <source>%1 did not say which ticket it is.</source>
        <translation>%1 hat das Ticket nicht benannt.</translation>
    </message>
    <message>
        <source>%1 has no transition to a status that is done.</source>
        <translation>%1 hat keinen Übergang in einen Erledigt-Status.</translation>
    </message>
    <message>
        <source>Give the account that right, or close it by hand.</source>
        <translation>Geben Sie dem Konto dieses Recht oder schließen Sie es von Hand.</translation>
    </message>
    <message>
        <source>Anybody on the network could raise alerts.</source>
        <translation>Jeder im Netz könnte Alarme auslösen.</translation>
    </message>
    <message>
        <source>Set telemetry.alerts_token.</source>
        <translation>Setzen Sie telemetry.alerts_token.</translation>
    </message>
    <message>
        <source>Choose another address or port under telemetry.</source>
        <translation>Wählen Sie unter telemetry eine andere Adresse oder einen anderen Port.</translation>
    </message>
    <message>
        <source>Nothing can be received on %1: %2</source>
        <translation>Auf %1 kann nichts empfangen werden: %2</translation>
    </message>
    <message>
        <source>The page at %1 is larger than %2 MiB.</source>
        <translation>Die Seite unter %1 ist größer als %2 MiB.</translation>
    </message>
    <message>
        <source>%1 answers with the status %2.</source>
        <translation>%1 antwortet mit Status %2.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2).</source>
        <translation>%1 ist nicht lesbar (%2).</translation>
    </message>
    <message>
        <source>Prometheus is on plain HTTP, so its token was not sent.</source>
        <translation>Prometheus nutzt unverschlüsseltes HTTP, daher wurde das Token nicht gesendet.</translation>
    </message>
    <message>
        <source>%1 refused the query, with the status %2.</source>
        <translation>%1 hat die Abfrage mit Status %2 abgelehnt.</translation>
    </message>
    <message>
        <source>Check token, user and tenant under telemetry.prometheus.</source>
        <translation>Prüfen Sie token, user und tenant unter telemetry.prometheus.</translation>
    </message>
    <message>
        <source>%1 could not run the query (%2).</source>
        <translation>%1 konnte die Abfrage nicht ausführen (%2).</translation>
    </message>
    <message>
        <source>Check telemetry.prometheus.selector, and the server&apos;s limits.</source>
        <translation>Prüfen Sie telemetry.prometheus.selector und die Grenzen des Servers.</translation>
    </message>
    <message>
        <source>%1 did not answer as Prometheus does (status %2).</source>
        <translation>%1 hat nicht wie Prometheus geantwortet (Status %2).</translation>
    </message>
    <message>
        <source>Check telemetry.prometheus.url. Mimir&apos;s ends in /prometheus.</source>
        <translation>Prüfen Sie telemetry.prometheus.url. Bei Mimir endet sie auf /prometheus.</translation>
    </message>
    <message>
        <source>Prometheus: %1</source>
        <translation>Prometheus: %1</translation>
    </message>
    <message>
        <source>It answers, but has stopped scraping.</source>
        <translation>Er antwortet, ruft aber nichts mehr ab.</translation>
    </message>
    <message>
        <source>Check its targets, and that telemetry.interval is no shorter than its own.</source>
        <translation>Prüfen Sie seine Ziele und dass telemetry.interval nicht kürzer als sein eigenes Intervall ist.</translation>
    </message>
    <message>
        <source>Prometheus has no new sample of it.</source>
        <translation>Prometheus hat dafür keinen neuen Messwert.</translation>
    </message>
    <message>
        <source>Give it in PEM.</source>
        <translation>Geben Sie es als PEM an.</translation>
    </message>
    <message>
        <source>%1 holds no key for that certificate.</source>
        <translation>%1 enthält keinen Schlüssel für dieses Zertifikat.</translation>
    </message>
    <message>
        <source>Give an RSA or EC key in PEM, without a passphrase.</source>
        <translation>Geben Sie einen RSA- oder EC-Schlüssel als PEM ohne Passphrase an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no address to listen on.</source>
        <translation>„%1“ ist keine gültige Empfangsadresse.</translation>
    </message>
    <message>
        <source>Write ADDRESS:PORT, such as 127.0.0.1:8470.</source>
        <translation>Schreiben Sie ADRESSE:PORT, z. B. 127.0.0.1:8470.</translation>
    </message>
    <message>
        <source>Tokens would cross the network in the clear.</source>
        <translation>Token gingen im Klartext über das Netz.</translation>
    </message>
    <message>
        <source>Give --tls-certificate and --tls-key, or listen on 127.0.0.1.</source>
        <translation>Geben Sie --tls-certificate und --tls-key an oder lauschen Sie auf 127.0.0.1.</translation>
    </message>
    <message>
        <source>%1 cannot be listened on: %2.</source>
        <translation>Auf %1 kann nicht gelauscht werden: %2.</translation>
    </message>
    <message>
        <source>Stop what uses it, or choose another.</source>
        <translation>Beenden Sie, was sie belegt, oder wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>list its nodes</source>
        <translation>Knoten auflisten</translation>
    </message>
    <message>
        <source>checkpoints.json is missing, or is signed with another key.</source>
        <translation>checkpoints.json fehlt oder ist mit einem anderen Schlüssel signiert.</translation>
    </message>
    <message>
        <source>A signature in checkpoints.json is false.</source>
        <translation>Eine Signatur in checkpoints.json ist falsch.</translation>
    </message>
    <message>
        <source>The end of the journal is missing: the hub has signed a later event.</source>
        <translation>Das Ende des Journals fehlt: Der Hub hat ein späteres Ereignis signiert.</translation>
    </message>
    <message>
        <source>The chain has been rebuilt: it is not the one that the hub signed.</source>
        <translation>Die Kette wurde neu aufgebaut: Sie ist nicht die vom Hub signierte.</translation>
    </message>
    <message>
        <source>Cancelled by %1 before it was sent.</source>
        <translation>Vor dem Senden von %1 abgebrochen.</translation>
    </message>
    <message>
        <source>The layout of rules.yaml does not let its mode be changed safely.</source>
        <translation>Der Aufbau von rules.yaml erlaubt keine sichere Änderung des Modus.</translation>
    </message>
    <message>
        <source>Edit the file itself.</source>
        <translation>Bearbeiten Sie die Datei selbst.</translation>
    </message>
    <message>
        <source>The file holds one list, called &quot;rules&quot;.</source>
        <translation>Die Datei enthält eine Liste namens „rules“.</translation>
    </message>
    <message>
        <source>Write it as in &quot;rules: [{name: fan, mode: off}]&quot;.</source>
        <translation>Schreiben Sie sie wie in „rules: [{name: fan, mode: off}]“.</translation>
    </message>
    <message>
        <source>Two rules are called &quot;%1&quot;.</source>
        <translation>Zwei Regeln heißen „%1“.</translation>
    </message>
    <message>
        <source>Join them, or rename one.</source>
        <translation>Führen Sie sie zusammen oder benennen Sie eine um.</translation>
    </message>
    <message>
        <source>The plan &quot;%1&quot; has no test &quot;%2&quot;.</source>
        <translation>Der Plan „%1“ hat keinen Test „%2“.</translation>
    </message>
    <message>
        <source>Under &quot;proof&quot;, list some of: %1.</source>
        <translation>Führen Sie unter „proof“ einige hiervon auf: %1.</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>All servers</source>
        <translation>Alle Server</translation>
    </message>
    <message>
        <source>The reading was stopped.</source>
        <translation>Das Lesen wurde gestoppt.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Takte</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>ECC</source>
        <translation>ECC</translation>
    </message>
    <message>
        <source>PCIe</source>
        <translation>PCIe</translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation>NVLink</translation>
    </message>
    <message>
        <source>InfiniBand</source>
        <translation>InfiniBand</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>Optiken</translation>
    </message>
    <message>
        <source>Inlet and coolant</source>
        <translation>Zuluft und Kühlmittel</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, über %2</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Eingefroren</translation>
    </message>
    <message>
        <source>Frozen: it repeats an old sample</source>
        <translation>Eingefroren: wiederholt einen alten Wert</translation>
    </message>
    <message>
        <source>Never read</source>
        <translation>Nie gelesen</translation>
    </message>
    <message>
        <source>Stale: last read %1</source>
        <translation>Veraltet: zuletzt gelesen %1</translation>
    </message>
    <message>
        <source>Telemetry is off, so nothing is being measured.</source>
        <translation>Die Telemetrie ist aus, daher wird nichts gemessen.</translation>
    </message>
    <message>
        <source>Choose a source under Settings, Telemetry, or run &quot;fleetctl settings set telemetry.metrics direct&quot;.</source>
        <translation>Wählen Sie unter Einstellungen, Telemetrie eine Quelle oder führen Sie „fleetctl settings set telemetry.metrics direct“ aus.</translation>
    </message>
    <message>
        <source>Nothing is collecting, so these are stored readings.</source>
        <translation>Es wird nichts erfasst; dies sind gespeicherte Messwerte.</translation>
    </message>
    <message>
        <source>Nothing has been collected since %1, so these are stored readings.</source>
        <translation>Seit %1 wurde nichts erfasst; dies sind gespeicherte Messwerte.</translation>
    </message>
    <message>
        <source>Keep a console or &quot;fleetctl run&quot; running on this store.</source>
        <translation>Lassen Sie eine Konsole oder „fleetctl run“ auf diesem Speicher laufen.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>GPUs slowed by heat or power</source>
        <translation>Durch Hitze oder Strom gedrosselte GPUs</translation>
    </message>
    <message>
        <source>new at each reading</source>
        <translation>neu je Messung</translation>
    </message>
    <message numerus="yes">
        <source>%Ln part(s)</source>
        <translation>
            <numerusform>%Ln Teil</numerusform>
            <numerusform>%Ln Teile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s)</source>
        <translation>
            <numerusform>%Ln Gerät</numerusform>
            <numerusform>%Ln Geräte</numerusform>
        </translation>
    </message>
    <message>
        <source>total of %1</source>
        <translation>Summe über %1</translation>
    </message>
    <message>
        <source>mean and range of %1</source>
        <translation>Mittel und Spanne über %1</translation>
    </message>
    <message>
        <source>%1 (lowest)</source>
        <translation>%1 (Minimum)</translation>
    </message>
    <message>
        <source>Rack power</source>
        <translation>Rack-Leistung</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>by its PDUs</source>
        <translation>laut PDUs</translation>
    </message>
    <message>
        <source>by its power shelves</source>
        <translation>laut Power-Shelves</translation>
    </message>
    <message>
        <source>by its servers&apos; BMCs</source>
        <translation>laut Server-BMCs</translation>
    </message>
    <message>
        <source>of its GPUs alone</source>
        <translation>nur der GPUs</translation>
    </message>
    <message>
        <source>No reading</source>
        <translation>Kein Messwert</translation>
    </message>
    <message>
        <source>Over budget</source>
        <translation>Über Budget</translation>
    </message>
    <message>
        <source>Near budget</source>
        <translation>Nahe am Budget</translation>
    </message>
    <message>
        <source>Partly measured</source>
        <translation>Teils gemessen</translation>
    </message>
    <message>
        <source>Within budget</source>
        <translation>Im Budget</translation>
    </message>
    <message>
        <source>No budget</source>
        <translation>Kein Budget</translation>
    </message>
    <message>
        <source>power brake</source>
        <translation>Leistungsbremse</translation>
    </message>
    <message>
        <source>power cap</source>
        <translation>Leistungslimit</translation>
    </message>
    <message>
        <source>application clock setting</source>
        <translation>Anwendungstakt-Vorgabe</translation>
    </message>
    <message>
        <source>runs at %1, %2% below its peers&apos; %3</source>
        <translation>läuft mit %1, %2 % unter den %3 der anderen</translation>
    </message>
    <message>
        <source>is being slowed, and its peers are not</source>
        <translation>wird gedrosselt, die anderen nicht</translation>
    </message>
    <message>
        <source>is at most %1% busy, and its peers %2%</source>
        <translation>ist höchstens zu %1 % ausgelastet, die anderen zu %2 %</translation>
    </message>
    <message>
        <source>is idle while all its peers work</source>
        <translation>ist untätig, während alle anderen arbeiten</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Weicht ab</translation>
    </message>
    <message>
        <source>No readings</source>
        <translation>Keine Messwerte</translation>
    </message>
    <message>
        <source>Like its peers</source>
        <translation>Wie die anderen</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Untätig</translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>nicht gemeldet</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>There are no readings of its GPUs at that time.</source>
        <translation>Zu dieser Zeit gibt es keine Messwerte seiner GPUs.</translation>
    </message>
    <message>
        <source>Its GPUs are idle.</source>
        <translation>Seine GPUs sind untätig.</translation>
    </message>
    <message>
        <source>Too few of its GPUs are working to compare them.</source>
        <translation>Für einen Vergleich arbeiten zu wenige seiner GPUs.</translation>
    </message>
    <message>
        <source>No GPU that was heard differs from its peers.</source>
        <translation>Keine GPU mit Messwerten weicht von den anderen ab.</translation>
    </message>
    <message>
        <source>No GPU differs from its peers.</source>
        <translation>Keine GPU weicht von den anderen ab.</translation>
    </message>
    <message>
        <source>Throttle reason: %1.</source>
        <translation>Drosselungsgrund: %1.</translation>
    </message>
    <message>
        <source>Others that differ: %L1.</source>
        <translation>Weitere abweichende: %L1.</translation>
    </message>
    <message>
        <source>Most are being slowed alike: %1.</source>
        <translation>Die meisten werden gleich gedrosselt: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Readings are missing from %n node(s).</source>
        <translation>
            <numerusform>Von %n Knoten fehlen Messwerte.</numerusform>
            <numerusform>Von %n Knoten fehlen Messwerte.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still to come.</source>
        <translation>„%1“ liegt in der Zukunft.</translation>
    </message>
    <message>
        <source>Give a time before %1.</source>
        <translation>Geben Sie eine Zeit vor %1 an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time.</source>
        <translation>„%1“ ist keine Zeitangabe.</translation>
    </message>
    <message>
        <source>Write 02:10, 2026-03-01 02:10, or 30m for thirty minutes ago.</source>
        <translation>Schreiben Sie 02:10, 2026-03-01 02:10 oder 30m für vor dreißig Minuten.</translation>
    </message>
    <message>
        <source>Its password is being changed.</source>
        <translation>Das Passwort wird gerade geändert.</translation>
    </message>
    <message>
        <source>The kernel log came incomplete (exit status %1).</source>
        <translation>Das Kernel-Protokoll kam unvollständig an (Exit-Status %1).</translation>
    </message>
    <message>
        <source>The kernel log cannot be read (%1).</source>
        <translation>Das Kernel-Protokoll ist nicht lesbar (%1).</translation>
    </message>
    <message>
        <source>Check that ssh.user may run dmesg there, or set ssh.sudo.</source>
        <translation>Prüfen Sie, ob ssh.user dort dmesg ausführen darf, oder setzen Sie ssh.sudo.</translation>
    </message>
    <message>
        <source>Kernel logs are read over SSH, which is not set up. Give ssh.user and a key, or switch telemetry.kernel_log off.</source>
        <translation>Kernel-Protokolle werden über SSH gelesen, das nicht eingerichtet ist. Geben Sie ssh.user und einen Schlüssel an oder schalten Sie telemetry.kernel_log aus.</translation>
    </message>
    <message>
        <source>Reset GPUs</source>
        <translation>GPUs zurücksetzen</translation>
    </message>
    <message>
        <source>Reboot</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Send to repair</source>
        <translation>Zur Reparatur</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Quittieren</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Zuweisen</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Snooze</source>
        <translation>Zurückstellen</translation>
    </message>
    <message>
        <source>Approve the remedy</source>
        <translation>Abhilfe genehmigen</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Pause automation</source>
        <translation>Automatik pausieren</translation>
    </message>
    <message>
        <source>Resume automation</source>
        <translation>Automatik fortsetzen</translation>
    </message>
    <message>
        <source>Set tenant</source>
        <translation>Mandant setzen</translation>
    </message>
    <message>
        <source>Allocate</source>
        <translation>Zuteilen</translation>
    </message>
    <message>
        <source>Set cluster</source>
        <translation>Cluster setzen</translation>
    </message>
    <message>
        <source>Report a fault</source>
        <translation>Fehler melden</translation>
    </message>
    <message>
        <source>Plan maintenance</source>
        <translation>Wartung planen</translation>
    </message>
    <message>
        <source>Start/length</source>
        <translation>Beginn/Dauer</translation>
    </message>
    <message>
        <source>Answer a maintenance window</source>
        <translation>Wartungsfenster beantworten</translation>
    </message>
    <message>
        <source>Give a name of up to 100 characters, or &quot;none&quot;.</source>
        <translation>Geben Sie einen Namen mit bis zu 100 Zeichen oder „none“ an.</translation>
    </message>
    <message>
        <source>Leave the value out, or write &quot;repair&quot; to ask for one.</source>
        <translation>Lassen Sie den Wert weg oder schreiben Sie „repair“, um eine Reparatur anzufordern.</translation>
    </message>
    <message>
        <source>It may have been carried out since that copy was made. Look before you ask again.</source>
        <translation>Es kann seit dieser Kopie ausgeführt worden sein. Sehen Sie nach, bevor Sie erneut anfragen.</translation>
    </message>
    <message>
        <source>%1 has paused automation (%2).</source>
        <translation>%1 hat die Automatik pausiert (%2).</translation>
    </message>
    <message>
        <source>It goes on when a lead resumes automation.</source>
        <translation>Es geht weiter, wenn eine Schichtleitung die Automatik fortsetzt.</translation>
    </message>
    <message>
        <source>The circuit breaker of %1 has tripped.</source>
        <translation>Der Schutzschalter von %1 hat ausgelöst.</translation>
    </message>
    <message>
        <source>Rules may hold %1 nodes of %2 out of service, and that has been reached.</source>
        <translation>Regeln dürfen %1 Knoten von %2 außer Betrieb halten; diese Zahl ist erreicht.</translation>
    </message>
    <message>
        <source>This starts when another is back. Cordon it by hand if it cannot wait.</source>
        <translation>Dies startet, wenn ein anderer zurück ist. Sperren Sie ihn von Hand, wenn es eilt.</translation>
    </message>
    <message>
        <source>Custody: the policy of %1 allows it (%2).</source>
        <translation>Obhut: Die Richtlinie von %1 erlaubt es (%2).</translation>
    </message>
    <message>
        <source>Approval: given by %1.</source>
        <translation>Genehmigung: erteilt von %1.</translation>
    </message>
    <message>
        <source>Custody: %1.</source>
        <translation>Obhut: %1.</translation>
    </message>
    <message>
        <source>Budget of %1: %2 of %3, with this node.</source>
        <translation>Budget von %1: %2 von %3, mit diesem Knoten.</translation>
    </message>
    <message>
        <source>Circuit breaker of %1: %2 of %3 in %4, with this node.</source>
        <translation>Schutzschalter von %1: %2 von %3 in %4, mit diesem Knoten.</translation>
    </message>
    <message>
        <source>Circuit breaker of %1: closed.</source>
        <translation>Schutzschalter von %1: geschlossen.</translation>
    </message>
    <message>
        <source>%1 still reports a leak.</source>
        <translation>%1 meldet weiterhin ein Leck.</translation>
    </message>
    <message>
        <source>Record the inspection once the sensor reads dry.</source>
        <translation>Erfassen Sie die Inspektion, sobald der Sensor trocken meldet.</translation>
    </message>
    <message>
        <source>The hold of its incident has been lifted.</source>
        <translation>Die Sperre des Vorfalls wurde aufgehoben.</translation>
    </message>
    <message>
        <source>Coolant may have reached it. %1</source>
        <translation>Kühlmittel kann das Gerät erreicht haben. %1</translation>
    </message>
    <message>
        <source>The policy of %1 has changed.</source>
        <translation>Die Richtlinie von %1 hat sich geändert.</translation>
    </message>
    <message>
        <source>Set up SSH under Settings, or power-cycle it through its BMC.</source>
        <translation>Richten Sie SSH unter Einstellungen ein oder schalten Sie den Knoten über den BMC aus und ein.</translation>
    </message>
    <message>
        <source>Only a node that is available or validating goes to repair.</source>
        <translation>Nur verfügbare oder in Prüfung befindliche Knoten gehen in Reparatur.</translation>
    </message>
    <message>
        <source>A tenant needs a name, and its SLA cannot be negative.</source>
        <translation>Ein Mandant braucht einen Namen, und sein SLA darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>Give the name that its devices have in the inventory.</source>
        <translation>Geben Sie den Namen an, den seine Geräte im Inventar tragen.</translation>
    </message>
    <message>
        <source>%1 has the policy %2.</source>
        <translation>%1 hat die Richtlinie %2.</translation>
    </message>
    <message>
        <source>Allocated in the place of %1.</source>
        <translation>Anstelle von %1 zugeteilt.</translation>
    </message>
    <message>
        <source>Repair it, then burn it in.</source>
        <translation>Reparieren, dann Burn-in ausführen.</translation>
    </message>
    <message>
        <source>No spare of its model is free.</source>
        <translation>Kein Ersatz dieses Modells ist frei.</translation>
    </message>
    <message>
        <source>The spare %1 takes its place.</source>
        <translation>Der Ersatz %1 tritt an seine Stelle.</translation>
    </message>
    <message>
        <source>It has gone to repair %1 times in %2, and is proposed for retirement.</source>
        <translation>Er ging %1-mal in %2 in Reparatur und wird zur Ausmusterung vorgeschlagen.</translation>
    </message>
    <message>
        <source>The rules changed.</source>
        <translation>Die Regeln wurden geändert.</translation>
    </message>
    <message>
        <source>Captured %1.</source>
        <translation>%1 erfasst.</translation>
    </message>
    <message>
        <source>Automation has been resumed.</source>
        <translation>Die Automatik wurde fortgesetzt.</translation>
    </message>
    <message>
        <source>A repair was asked for</source>
        <translation>Eine Reparatur wurde angefordert</translation>
    </message>
    <message>
        <source>A fault was reported</source>
        <translation>Ein Fehler wurde gemeldet</translation>
    </message>
    <message>
        <source>A person reported this, and no reading confirms it yet. Look at the node&apos;s charts and logs before you act.</source>
        <translation>Dies hat eine Person gemeldet; noch bestätigt es kein Messwert. Prüfen Sie Diagramme und Protokolle des Knotens, bevor Sie handeln.</translation>
    </message>
    <message>
        <source>There is no such window.</source>
        <translation>Dieses Fenster gibt es nicht.</translation>
    </message>
    <message>
        <source>The window is over.</source>
        <translation>Das Fenster ist vorbei.</translation>
    </message>
    <message>
        <source>The tenant approves or declines a window, and the provider cancels it.</source>
        <translation>Der Mandant genehmigt ein Fenster oder lehnt es ab; der Anbieter sagt es ab.</translation>
    </message>
    <message>
        <source>Only a device in our own custody is allocated or freed.</source>
        <translation>Nur Geräte in unserer eigenen Obhut werden zugeteilt oder freigestellt.</translation>
    </message>
    <message>
        <source>It is allocated to %1.</source>
        <translation>Das Gerät ist %1 zugeteilt.</translation>
    </message>
    <message>
        <source>Free it first, by allocating it to &quot;none&quot;.</source>
        <translation>Stellen Sie es zuerst frei, indem Sie es „none“ zuteilen.</translation>
    </message>
    <message>
        <source>No tenant has it, so there is nobody to ask.</source>
        <translation>Kein Mandant hat es, daher ist niemand zu fragen.</translation>
    </message>
    <message>
        <source>Give a later one.</source>
        <translation>Geben Sie ein späteres an.</translation>
    </message>
    <message>
        <source>It is not a server in use.</source>
        <translation>Es ist kein genutzter Server.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of one incident.</source>
        <translation>„%1“ ist nicht die ID genau eines Vorfalls.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl incident list&quot;.</source>
        <translation>Siehe „fleetctl incident list“.</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Genehmigt</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a window of time.</source>
        <translation>„%1“ ist kein Zeitfenster.</translation>
    </message>
    <message>
        <source>Write START/LENGTH, such as 2027-03-01 02:00/4h, of a minute to 14 days.</source>
        <translation>Schreiben Sie BEGINN/DAUER, z. B. 2027-03-01 02:00/4h, von einer Minute bis 14 Tage.</translation>
    </message>
    <message>
        <source>Cordoned in its scheduler</source>
        <translation>Im Scheduler gesperrt</translation>
    </message>
    <message>
        <source>Held after a leak</source>
        <translation>Nach Leck gesperrt</translation>
    </message>
    <message>
        <source>Cordon, and ask a lead</source>
        <translation>Sperren, Schichtleitung fragen</translation>
    </message>
    <message>
        <source>Remedy once its work has ended</source>
        <translation>Abhilfe nach Ende der Jobs</translation>
    </message>
    <message>
        <source>Drain and remedy</source>
        <translation>Leeren und beheben</translation>
    </message>
    <message>
        <source>cooling loop %1</source>
        <translation>Kühlkreis %1</translation>
    </message>
    <message>
        <source>site %1</source>
        <translation>Standort %1</translation>
    </message>
    <message>
        <source>power feed %1</source>
        <translation>Einspeisung %1</translation>
    </message>
    <message>
        <source>switch %1</source>
        <translation>Switch %1</translation>
    </message>
    <message>
        <source>Information</source>
        <translation>Information</translation>
    </message>
    <message>
        <source>Observing</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Asks for approval</source>
        <translation>Mit Genehmigung</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Report only</source>
        <translation>Nur melden</translation>
    </message>
    <message>
        <source>GPU reset</source>
        <translation>GPU-Reset</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Überwachung</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Leck</translation>
    </message>
    <message>
        <source>Cordoning</source>
        <translation>Wird gesperrt</translation>
    </message>
    <message>
        <source>Draining</source>
        <translation>Wird geleert</translation>
    </message>
    <message>
        <source>Remedying</source>
        <translation>Abhilfe läuft</translation>
    </message>
    <message>
        <source>Load test</source>
        <translation>Lasttest</translation>
    </message>
    <message>
        <source>Settling</source>
        <translation>Nachbeobachtung</translation>
    </message>
    <message>
        <source>Needs repair</source>
        <translation>Reparatur nötig</translation>
    </message>
    <message>
        <source>Needs a person</source>
        <translation>Eingriff nötig</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>There is no such incident.</source>
        <translation>Diesen Vorfall gibt es nicht.</translation>
    </message>
    <message>
        <source>The incident is already resolved. %1</source>
        <translation>Der Vorfall ist bereits gelöst. %1</translation>
    </message>
    <message>
        <source>Assigned to nobody.</source>
        <translation>Niemandem zugewiesen.</translation>
    </message>
    <message>
        <source>Assigned to %1.</source>
        <translation>%1 zugewiesen.</translation>
    </message>
    <message>
        <source>%1 has already acknowledged it.</source>
        <translation>%1 hat ihn bereits quittiert.</translation>
    </message>
    <message>
        <source>To take it over, assign it to yourself.</source>
        <translation>Um ihn zu übernehmen, weisen Sie ihn sich selbst zu.</translation>
    </message>
    <message>
        <source>Acknowledged.</source>
        <translation>Quittiert.</translation>
    </message>
    <message>
        <source>A leak cannot be snoozed.</source>
        <translation>Ein Leck lässt sich nicht zurückstellen.</translation>
    </message>
    <message>
        <source>A snooze needs an end, at most %1 away.</source>
        <translation>Eine Zurückstellung braucht ein Ende in höchstens %1.</translation>
    </message>
    <message>
        <source>Give a duration such as 4h.</source>
        <translation>Geben Sie eine Dauer wie 4h an.</translation>
    </message>
    <message>
        <source>Its snooze was ended.</source>
        <translation>Die Zurückstellung wurde beendet.</translation>
    </message>
    <message>
        <source>Snoozed until %1.</source>
        <translation>Zurückgestellt bis %1.</translation>
    </message>
    <message>
        <source>The incident is not waiting for approval.</source>
        <translation>Der Vorfall wartet nicht auf Genehmigung.</translation>
    </message>
    <message>
        <source>Approving for a customer&apos;s node, one in quarantine or a shared cause needs the role lead.</source>
        <translation>Die Genehmigung für Kundenknoten, Knoten in Quarantäne oder eine gemeinsame Ursache erfordert die Rolle lead (Schichtleitung).</translation>
    </message>
    <message>
        <source>Ask a lead.</source>
        <translation>Fragen Sie eine Schichtleitung.</translation>
    </message>
    <message>
        <source>It is approved, and goes on when the engine runs.</source>
        <translation>Genehmigt; es geht weiter, sobald die Engine läuft.</translation>
    </message>
    <message>
        <source>Approved.</source>
        <translation>Genehmigt.</translation>
    </message>
    <message numerus="yes">
        <source>Approved for %n node(s).</source>
        <translation>
            <numerusform>Für %n Knoten genehmigt.</numerusform>
            <numerusform>Für %n Knoten genehmigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fault is still there. %1</source>
        <translation>Der Fehler besteht weiter. %1</translation>
    </message>
    <message>
        <source>It would open again at once. Mend it, snooze it, or change its rule.</source>
        <translation>Er würde sofort wieder eröffnet. Beheben Sie ihn, stellen Sie ihn zurück oder ändern Sie seine Regel.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is running on %2.</source>
        <translation>„%1“ läuft auf %2.</translation>
    </message>
    <message>
        <source>Wait for it, or cancel it.</source>
        <translation>Warten Sie darauf oder brechen Sie es ab.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) have not been inspected.</source>
        <translation>
            <numerusform>%n Knoten wurde nicht inspiziert.</numerusform>
            <numerusform>%n Knoten wurden nicht inspiziert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Record each inspection (clear-inspection).</source>
        <translation>Erfassen Sie jede Inspektion (clear-inspection).</translation>
    </message>
    <message>
        <source>That would lift the cordon on %1 without a load test, which needs the role lead.</source>
        <translation>Das würde die Sperrung von %1 ohne Lasttest aufheben und erfordert die Rolle lead (Schichtleitung).</translation>
    </message>
    <message>
        <source>Ask a lead, or approve the remedy.</source>
        <translation>Fragen Sie eine Schichtleitung oder genehmigen Sie die Abhilfe.</translation>
    </message>
    <message>
        <source>Rule %1, version %2: %3</source>
        <translation>Regel %1, Version %2: %3</translation>
    </message>
    <message>
        <source>Reading at %1: %2</source>
        <translation>Messwert um %1: %2</translation>
    </message>
    <message>
        <source>Its incident is over.</source>
        <translation>Der Vorfall ist beendet.</translation>
    </message>
    <message>
        <source>The fault was already there when the node was first watched, or is older than its last reset.</source>
        <translation>Der Fehler bestand schon zu Beginn der Überwachung des Knotens oder ist älter als sein letzter Reset.</translation>
    </message>
    <message>
        <source>The rule %1 does not act by itself.</source>
        <translation>Die Regel %1 handelt nicht selbstständig.</translation>
    </message>
    <message>
        <source>Other nodes of %1 have failed with it, so the cause may not be in the node.</source>
        <translation>Weitere Knoten von %1 sind mit ausgefallen, daher liegt die Ursache womöglich nicht im Knoten.</translation>
    </message>
    <message>
        <source>It is in the custody of %1, whose policy is to ask.</source>
        <translation>Der Knoten ist in Obhut von %1; die Richtlinie verlangt eine Rückfrage.</translation>
    </message>
    <message>
        <source>It is in quarantine.</source>
        <translation>Der Knoten ist in Quarantäne.</translation>
    </message>
    <message>
        <source>Somebody else has cordoned it, and may be working on it: %1</source>
        <translation>Jemand anderes hat ihn gesperrt und arbeitet womöglich daran: %1</translation>
    </message>
    <message>
        <source>It has not been adopted.</source>
        <translation>Der Knoten wurde nicht übernommen.</translation>
    </message>
    <message>
        <source>It has no scheduler, so work may still be running on it.</source>
        <translation>Er hat keinen Scheduler, daher kann noch Arbeit darauf laufen.</translation>
    </message>
    <message>
        <source>Waiting for the %1 hold of %2 to end. Next: %3</source>
        <translation>Warte auf das Ende der Sperre (%1) von %2. Danach: %3</translation>
    </message>
    <message>
        <source>%1 Once approved: %2</source>
        <translation>%1 Nach Genehmigung: %2</translation>
    </message>
    <message>
        <source>Reset its GPUs, then run a load test.</source>
        <translation>GPUs zurücksetzen, dann Lasttest.</translation>
    </message>
    <message>
        <source>Reboot it, then run a load test.</source>
        <translation>Neu starten, dann Lasttest.</translation>
    </message>
    <message>
        <source>Power-cycle it, then run a load test.</source>
        <translation>Aus- und einschalten, dann Lasttest.</translation>
    </message>
    <message>
        <source>Send it to repair, and put a spare in its place.</source>
        <translation>Zur Reparatur geben und einen Ersatz einsetzen.</translation>
    </message>
    <message>
        <source>Repair or replace %1, then burn the node in.</source>
        <translation>%1 reparieren oder ersetzen, dann Burn-in des Knotens.</translation>
    </message>
    <message>
        <source>Run a load test, and return it to service if it passes.</source>
        <translation>Lasttest ausführen und bei Erfolg wieder in Betrieb nehmen.</translation>
    </message>
    <message>
        <source>It is held for a person to diagnose. Once approved: a load test, and its return to service if it passes.</source>
        <translation>Zur Diagnose durch eine Person gesperrt. Nach Genehmigung: Lasttest und bei Erfolg Rückkehr in den Betrieb.</translation>
    </message>
    <message>
        <source>It stays held until a reading shows that the fault has gone.</source>
        <translation>Bleibt gesperrt, bis ein Messwert zeigt, dass der Fehler weg ist.</translation>
    </message>
    <message>
        <source>It stays held until its signals are back.</source>
        <translation>Bleibt gesperrt, bis die Signale zurück sind.</translation>
    </message>
    <message>
        <source>It returns to service if it stays well.</source>
        <translation>Geht wieder in Betrieb, wenn er fehlerfrei bleibt.</translation>
    </message>
    <message>
        <source>Return it to service.</source>
        <translation>Wieder in Betrieb nehmen.</translation>
    </message>
    <message>
        <source>The rule %1 asks for it.</source>
        <translation>Die Regel %1 verlangt es.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was reported after the last remedy (%2).</source>
        <translation>„%1“ wurde nach der letzten Abhilfe (%2) gemeldet.</translation>
    </message>
    <message>
        <source>It has failed again, %1 after its last remedy (%2).</source>
        <translation>Erneut ausgefallen, %1 nach der letzten Abhilfe (%2).</translation>
    </message>
    <message>
        <source>It has no BMC address, so it cannot be power-cycled.</source>
        <translation>Ohne BMC-Adresse ist kein Aus- und Einschalten möglich.</translation>
    </message>
    <message>
        <source>Cordon it.</source>
        <translation>Sperren.</translation>
    </message>
    <message>
        <source>Move its work off. After that: %1</source>
        <translation>Arbeit verlagern. Danach: %1</translation>
    </message>
    <message>
        <source>Move its work off.</source>
        <translation>Arbeit verlagern.</translation>
    </message>
    <message>
        <source>%1 at %2.</source>
        <translation>%1 bei %2.</translation>
    </message>
    <message>
        <source>It is dry, and every node that it could reach has been inspected.</source>
        <translation>Es ist trocken, und jeder möglicherweise betroffene Knoten wurde inspiziert.</translation>
    </message>
    <message numerus="yes">
        <source>Stop the leak. %n node(s) stay held until each has been inspected.</source>
        <translation>
            <numerusform>Stoppen Sie das Leck. %n Knoten bleibt bis zur Inspektion gesperrt.</numerusform>
            <numerusform>Stoppen Sie das Leck. %n Knoten bleiben gesperrt, bis jeder inspiziert ist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No leak is reported now. %n node(s) stay held until each has been inspected.</source>
        <translation>
            <numerusform>Derzeit wird kein Leck gemeldet. %n Knoten bleibt bis zur Inspektion gesperrt.</numerusform>
            <numerusform>Derzeit wird kein Leck gemeldet. %n Knoten bleiben gesperrt, bis jeder inspiziert ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Have somebody look at the place, then resolve this.</source>
        <translation>Lassen Sie jemanden vor Ort nachsehen und lösen Sie dann den Vorfall.</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>The remedy is now &quot;%1&quot;. %2</source>
        <translation>Die Abhilfe ist jetzt „%1“. %2</translation>
    </message>
    <message>
        <source>Load test: %1</source>
        <translation>Lasttest: %1</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Fertig.</translation>
    </message>
    <message>
        <source>The load test proves nothing about the fault, because these did not run: %1. Put them in the rule&apos;s plan, or test the node by hand.</source>
        <translation>Der Lasttest sagt nichts über den Fehler aus, weil diese nicht liefen: %1. Nehmen Sie sie in den Plan der Regel auf oder testen Sie den Knoten von Hand.</translation>
    </message>
    <message numerus="yes">
        <source>After %n attempt(s): %1</source>
        <translation>
            <numerusform>Nach %n Versuch: %1</numerusform>
            <numerusform>Nach %n Versuchen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not succeed. %2</source>
        <translation>%1 war erfolglos. %2</translation>
    </message>
    <message>
        <source>It failed its load test. %1</source>
        <translation>Lasttest nicht bestanden. %1</translation>
    </message>
    <message>
        <source>%1 cancelled &quot;%2&quot;, so automation has stopped. Approve to go on, or resolve the incident.</source>
        <translation>%1 hat „%2“ abgebrochen, daher steht die Automatik. Genehmigen Sie die Fortsetzung oder lösen Sie den Vorfall.</translation>
    </message>
    <message>
        <source>It is in repair.</source>
        <translation>Der Knoten ist in Reparatur.</translation>
    </message>
    <message>
        <source>A person restarted it at %1, which covers the fault.</source>
        <translation>Eine Person hat ihn um %1 neu gestartet; das deckt den Fehler ab.</translation>
    </message>
    <message>
        <source>A person has lifted its cordon, so automation has stopped.</source>
        <translation>Eine Person hat die Sperrung aufgehoben, daher steht die Automatik.</translation>
    </message>
    <message>
        <source>Approve to start again, or resolve the incident.</source>
        <translation>Genehmigen Sie einen Neubeginn oder lösen Sie den Vorfall.</translation>
    </message>
    <message>
        <source>The fault ended by itself.</source>
        <translation>Der Fehler endete von selbst.</translation>
    </message>
    <message>
        <source>It passed its load test, and is back in service.</source>
        <translation>Lasttest bestanden, wieder in Betrieb.</translation>
    </message>
    <message>
        <source>After &quot;%1&quot; it passed its load test, and is back in service.</source>
        <translation>Nach „%1“ Lasttest bestanden, wieder in Betrieb.</translation>
    </message>
    <message>
        <source>The rule&apos;s remedy is &quot;%1&quot;.</source>
        <translation>Die Abhilfe der Regel ist „%1“.</translation>
    </message>
    <message>
        <source>The rule&apos;s remedy is &quot;%1&quot;, and the ladder has climbed to &quot;%2&quot;.</source>
        <translation>Die Abhilfe der Regel ist „%1“, inzwischen eskaliert auf „%2“.</translation>
    </message>
    <message>
        <source>Its incident no longer asks for it.</source>
        <translation>Der Vorfall verlangt es nicht mehr.</translation>
    </message>
    <message>
        <source>%1 Next: %2</source>
        <translation>%1 Als Nächstes: %2</translation>
    </message>
    <message>
        <source>a GPU that has fallen off the bus</source>
        <translation>eine vom Bus gefallene GPU</translation>
    </message>
    <message>
        <source>an uncorrected machine check</source>
        <translation>ein nicht korrigierter Machine Check</translation>
    </message>
    <message>
        <source>a fatal PCIe error</source>
        <translation>ein fataler PCIe-Fehler</translation>
    </message>
    <message>
        <source>Changed here</source>
        <translation>Hier geändert</translation>
    </message>
    <message>
        <source>This site&apos;s own</source>
        <translation>Standorteigen</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot;.</source>
        <translation>Es gibt keine Regel „%1“.</translation>
    </message>
    <message>
        <source>Somebody else&apos;s cordon has been lifted.</source>
        <translation>Eine fremde Sperrung wurde aufgehoben.</translation>
    </message>
    <message>
        <source>Somebody else has cordoned it: %1</source>
        <translation>Jemand anderes hat ihn gesperrt: %1</translation>
    </message>
    <message>
        <source>It is held here, and %1 would give it work.</source>
        <translation>Er ist hier gesperrt, doch %1 würde ihm Arbeit geben.</translation>
    </message>
    <message>
        <source>job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>Other nodes of %1 have the same trouble.</source>
        <translation>Weitere Knoten von %1 haben dasselbe Problem.</translation>
    </message>
    <message>
        <source>%1, across %2</source>
        <translation>%1, über %2 hinweg</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) are struck. They share: %1.</source>
        <translation>
            <numerusform>%n Knoten ist betroffen. Gemeinsam: %1.</numerusform>
            <numerusform>%n Knoten sind betroffen. Gemeinsam: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is part of a wider cause.</source>
        <translation>Dies ist Teil einer übergreifenden Ursache.</translation>
    </message>
    <message>
        <source>It has ended on every node.</source>
        <translation>Auf allen Knoten beendet.</translation>
    </message>
    <message>
        <source>Look at %1 first: no node is remedied meanwhile. Once approved: each node&apos;s own remedy, within the budgets.</source>
        <translation>Prüfen Sie zuerst %1: Solange erhält kein Knoten eine Abhilfe. Nach Genehmigung: die jeweilige Abhilfe je Knoten, im Rahmen der Budgets.</translation>
    </message>
    <message>
        <source>It ends by itself if nothing more happens.</source>
        <translation>Endet von selbst, wenn nichts weiter passiert.</translation>
    </message>
    <message>
        <source>It ends when it has ended on every node.</source>
        <translation>Endet, wenn es auf allen Knoten beendet ist.</translation>
    </message>
    <message>
        <source>No longer reported: %1</source>
        <translation>Nicht mehr gemeldet: %1</translation>
    </message>
    <message>
        <source>%1 That was at %2, so the remedy of %3 has covered it.</source>
        <translation>%1 Das war um %2, daher hat die Abhilfe von %3 es abgedeckt.</translation>
    </message>
    <message>
        <source>Again: %1</source>
        <translation>Erneut: %1</translation>
    </message>
    <message>
        <source>Its rule now acts, in an incident of its own.</source>
        <translation>Die Regel handelt jetzt, in einem eigenen Vorfall.</translation>
    </message>
    <message>
        <source>It ended by itself.</source>
        <translation>Von selbst beendet.</translation>
    </message>
    <message>
        <source>Nothing: its rule only observes.</source>
        <translation>Nichts: Die Regel beobachtet nur.</translation>
    </message>
    <message>
        <source>It ends by itself once it has been well for %1.</source>
        <translation>Endet von selbst nach %1 ohne Fehler.</translation>
    </message>
    <message>
        <source>Nothing: it is for a person to deal with.</source>
        <translation>Nichts: Darum muss sich eine Person kümmern.</translation>
    </message>
    <message>
        <source>Nobody has acknowledged it in %1.</source>
        <translation>In %1 hat ihn niemand quittiert.</translation>
    </message>
    <message>
        <source>The device has been retired.</source>
        <translation>Das Gerät wurde ausgemustert.</translation>
    </message>
    <message>
        <source>Its own protection reports: %1</source>
        <translation>Sein eigener Schutz meldet: %1</translation>
    </message>
    <message>
        <source>Its signals are coming in.</source>
        <translation>Die Signale kommen an.</translation>
    </message>
    <message>
        <source>Telemetry is switched off.</source>
        <translation>Die Telemetrie ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>Telemetry is being recorded again.</source>
        <translation>Die Telemetrie wird wieder aufgezeichnet.</translation>
    </message>
    <message>
        <source>Untouched.</source>
        <translation>Unberührt.</translation>
    </message>
    <message>
        <source>Under way: %1.</source>
        <translation>Läuft: %1.</translation>
    </message>
    <message>
        <source>Not finished: %1.</source>
        <translation>Nicht abgeschlossen: %1.</translation>
    </message>
    <message>
        <source>Done: %1.</source>
        <translation>Fertig: %1.</translation>
    </message>
    <message>
        <source>Powered off</source>
        <translation>Ausgeschaltet</translation>
    </message>
    <message>
        <source>In service</source>
        <translation>In Betrieb</translation>
    </message>
    <message>
        <source>%1, of unknown age.</source>
        <translation>%1, Alter unbekannt.</translation>
    </message>
    <message>
        <source>%1, running for %2.</source>
        <translation>%1, läuft seit %2.</translation>
    </message>
    <message>
        <source>It has no other node.</source>
        <translation>Er hat keinen weiteren Knoten.</translation>
    </message>
    <message numerus="yes">
        <source>It also holds %n other node(s): %1.</source>
        <translation>
            <numerusform>Er belegt auch %n weiteren Knoten: %1.</numerusform>
            <numerusform>Er belegt auch %n weitere Knoten: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A customer whom the inventory does not name</source>
        <translation>Ein Kunde, den das Inventar nicht nennt</translation>
    </message>
    <message>
        <source>Asking the scheduler…</source>
        <translation>Scheduler wird abgefragt…</translation>
    </message>
    <message>
        <source>None, says the scheduler.</source>
        <translation>Keine, laut Scheduler.</translation>
    </message>
    <message>
        <source>%1 loses %2 of its %3 nodes, and %4 of its %5 GPUs.</source>
        <translation>%1 verliert %2 von %3 Knoten und %4 von %5 GPUs.</translation>
    </message>
    <message>
        <source>%1 loses %2 of its %3 nodes.</source>
        <translation>%1 verliert %2 von %3 Knoten.</translation>
    </message>
    <message>
        <source>With the %1 already out, that leaves %2.</source>
        <translation>Mit den %1 bereits fehlenden bleiben %2.</translation>
    </message>
    <message>
        <source>breaker of %1: %2 of %3 disruptions in %4 before, %5 after.</source>
        <translation>Schutzschalter von %1: vorher %2 von %3 Unterbrechungen in %4, danach %5.</translation>
    </message>
    <message>
        <source>breaker of %1: tripped.</source>
        <translation>Schutzschalter von %1: ausgelöst.</translation>
    </message>
    <message>
        <source>If the other %1 start within that time, it trips.</source>
        <translation>Starten die übrigen %1 in dieser Zeit, löst er aus.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 in use before, %4 after.</source>
        <translation>%1: vorher %2 von %3 belegt, danach %4.</translation>
    </message>
    <message>
        <source>Waiting for room: %1.</source>
        <translation>Warten auf Platz: %1.</translation>
    </message>
    <message>
        <source>Drain first: jobs are told to checkpoint, and are then requeued.</source>
        <translation>Zuerst leeren: Jobs werden zum Checkpoint aufgefordert und dann neu eingereiht.</translation>
    </message>
    <message>
        <source>Cordon instead: no new work lands, and jobs end by themselves.</source>
        <translation>Stattdessen sperren: Es kommt keine neue Arbeit, und Jobs enden von selbst.</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Schutzprüfungen</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Gentler</source>
        <translation>Schonender</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>Contains it</source>
        <translation>Enthält es</translation>
    </message>
    <message>
        <source>Incident %1</source>
        <translation>Vorfall %1</translation>
    </message>
    <message>
        <source>Action %1 · %2</source>
        <translation>Aktion %1 · %2</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>last seen %1</source>
        <translation>zuletzt gesehen %1</translation>
    </message>
    <message>
        <source>began %1</source>
        <translation>begonnen %1</translation>
    </message>
    <message>
        <source>Has or had %1</source>
        <translation>Hat oder hatte %1</translation>
    </message>
    <message>
        <source>Had this part</source>
        <translation>Hatte dieses Teil</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Die Suche wurde gestoppt.</translation>
    </message>
    <message>
        <source>%1 in %2, by its BMC</source>
        <translation>%1 in %2, laut BMC</translation>
    </message>
    <message>
        <source>Syncing</source>
        <translation>Synchronisiert…</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Signed out</source>
        <translation>Abgemeldet</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%1 seit %2</translation>
    </message>
    <message>
        <source>%1, %2 to send</source>
        <translation>%1, %2 zu senden</translation>
    </message>
    <message numerus="yes">
        <source>This store keeps %n event(s) that the hub no longer has.</source>
        <translation>
            <numerusform>Dieser Speicher enthält %n Ereignis, das der Hub nicht mehr hat.</numerusform>
            <numerusform>Dieser Speicher enthält %n Ereignisse, die der Hub nicht mehr hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Wartung</translation>
    </message>
    <message>
        <source>No window is planned. Plan one from the actions of a tenant&apos;s node.</source>
        <translation>Kein Fenster geplant. Planen Sie eines über die Aktionen eines Mandantenknotens.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation>Tickets</translation>
    </message>
    <message>
        <source>No ticket has been opened. Ticket systems are set up in the hub&apos;s hub.yaml.</source>
        <translation>Kein Ticket eröffnet. Ticketsysteme werden in der hub.yaml des Hubs eingerichtet.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Ticket</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>There is no token.</source>
        <translation>Es gibt kein Token.</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Läuft ab</translation>
    </message>
    <message>
        <source>Webhooks</source>
        <translation>Webhooks</translation>
    </message>
    <message>
        <source>There is no webhook. Its address must be under webhooks.allow in the hub&apos;s hub.yaml.</source>
        <translation>Es gibt keinen Webhook. Seine Adresse muss unter webhooks.allow in der hub.yaml des Hubs stehen.</translation>
    </message>
    <message>
        <source>Dead letters</source>
        <translation>Unzustellbar</translation>
    </message>
    <message>
        <source>No delivery has been given up.</source>
        <translation>Keine Zustellung wurde aufgegeben.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>The hub cannot be reached, so this is queued, and these counts are a preview.</source>
        <translation>Der Hub ist nicht erreichbar, daher wird dies eingereiht; die Zahlen sind eine Vorschau.</translation>
    </message>
    <message>
        <source>The store does not hold this evidence.</source>
        <translation>Der Speicher enthält diesen Beleg nicht.</translation>
    </message>
    <message>
        <source>Check the store with &quot;fleetctl journal verify&quot;.</source>
        <translation>Prüfen Sie den Speicher mit „fleetctl journal verify“.</translation>
    </message>
    <message>
        <source>Attached %1.</source>
        <translation>%1 angehängt.</translation>
    </message>
    <message>
        <source>%1 is not a text of at most %2 KiB.</source>
        <translation>%1 ist kein Text von höchstens %2 KiB.</translation>
    </message>
    <message>
        <source>Attach the part of the log that matters, as UTF-8.</source>
        <translation>Hängen Sie den wichtigen Teil des Protokolls als UTF-8 an.</translation>
    </message>
    <message>
        <source>No node gave metrics. %1: %2</source>
        <translation>Kein Knoten lieferte Metriken. %1: %2</translation>
    </message>
    <message>
        <source>Check the settings under telemetry, and that the exporters run.</source>
        <translation>Prüfen Sie die Einstellungen unter telemetry und ob die Exporter laufen.</translation>
    </message>
    <message>
        <source>Prometheus answers.</source>
        <translation>Prometheus antwortet.</translation>
    </message>
    <message>
        <source>Prometheus answers. Its clock is %1 off ours.</source>
        <translation>Prometheus antwortet. Seine Uhr weicht um %1 von unserer ab.</translation>
    </message>
    <message>
        <source>No server is in service yet, so no node was read.</source>
        <translation>Noch ist kein Server in Betrieb, daher wurde kein Knoten gelesen.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 nodes gave metrics.</source>
        <translation>%1: %2 von %3 Knoten lieferten Metriken.</translation>
    </message>
    <message>
        <source>No node gives these, so rules on them are blind: %1.</source>
        <translation>Diese liefert kein Knoten, daher sind Regeln dazu blind: %1.</translation>
    </message>
    <message>
        <source>Metrics are off.</source>
        <translation>Metriken sind aus.</translation>
    </message>
    <message>
        <source>Set telemetry.metrics to direct or prometheus.</source>
        <translation>Setzen Sie telemetry.metrics auf direct oder prometheus.</translation>
    </message>
    <message>
        <source>It agrees with the hub&apos;s signature.</source>
        <translation>Es stimmt mit der Signatur des Hubs überein.</translation>
    </message>
    <message>
        <source>What came before its snapshot is not checked here.</source>
        <translation>Was vor dem Snapshot lag, wird hier nicht geprüft.</translation>
    </message>
    <message>
        <source>Incident: %1</source>
        <translation>Vorfall: %1</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>Vorfälle</translation>
    </message>
    <message>
        <source>Cordons</source>
        <translation>Sperrungen</translation>
    </message>
    <message>
        <source>Drains</source>
        <translation>Leerungen</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>Tenants hit</source>
        <translation>Mandanten</translation>
    </message>
    <message>
        <source>GPU-hours lost</source>
        <translation>GPU-Stunden</translation>
    </message>
    <message>
        <source>Breaker trips</source>
        <translation>Auslösungen</translation>
    </message>
    <message>
        <source>The rehearsal was stopped.</source>
        <translation>Der Probelauf wurde gestoppt.</translation>
    </message>
    <message>
        <source>Each line is a JSON object with &quot;time&quot;, &quot;node&quot;, and either &quot;kernel&quot; or &quot;metric&quot; and &quot;value&quot;.</source>
        <translation>Jede Zeile ist ein JSON-Objekt mit „time“, „node“ und entweder „kernel“ oder „metric“ und „value“.</translation>
    </message>
    <message>
        <source>It is longer than %1 KiB.</source>
        <translation>Sie ist länger als %1 KiB.</translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation>Sie ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>It names no node.</source>
        <translation>Sie nennt keinen Knoten.</translation>
    </message>
    <message>
        <source>Its time is not like 2026-03-01T10:00:00Z.</source>
        <translation>Ihre Zeit hat nicht die Form 2026-03-01T10:00:00Z.</translation>
    </message>
    <message>
        <source>There are more than %1 nodes.</source>
        <translation>Es gibt mehr als %1 Knoten.</translation>
    </message>
    <message>
        <source>Its value is not a number.</source>
        <translation>Ihr Wert ist keine Zahl.</translation>
    </message>
    <message>
        <source>It has neither a kernel line nor a metric.</source>
        <translation>Sie hat weder eine Kernel-Zeile noch eine Metrik.</translation>
    </message>
    <message>
        <source>The fleet cannot have %1 servers: the signals are of %2.</source>
        <translation>Die Flotte kann nicht %1 Server haben: Die Signale stammen von %2.</translation>
    </message>
    <message>
        <source>Give a size from %1 to %2.</source>
        <translation>Geben Sie eine Größe von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>%1 = %2, from the %3</source>
        <translation>%1 = %2, Quelle: %3</translation>
    </message>
    <message>
        <source>%1 rose by %2.</source>
        <translation>%1 stieg um %2.</translation>
    </message>
    <message>
        <source>%1 stood at %2 when first read.</source>
        <translation>%1 stand beim ersten Lesen auf %2.</translation>
    </message>
    <message>
        <source>%1 is reported.</source>
        <translation>%1 wird gemeldet.</translation>
    </message>
    <message>
        <source>The GPU&apos;s clocks are held down by: %1.</source>
        <translation>Die GPU-Takte werden gedrosselt durch: %1.</translation>
    </message>
    <message>
        <source>%1 is %2, above the limit of %3.</source>
        <translation>%1 ist %2, über dem Grenzwert von %3.</translation>
    </message>
    <message>
        <source>%1 is %2, below the limit of %3.</source>
        <translation>%1 ist %2, unter dem Grenzwert von %3.</translation>
    </message>
    <message>
        <source>%1 is %2, and should be %3.</source>
        <translation>%1 ist %2 statt %3.</translation>
    </message>
    <message>
        <source>The exporter lists %1 GPUs of %2.</source>
        <translation>Der Exporter listet %1 von %2 GPUs.</translation>
    </message>
    <message>
        <source>It gives no readings.</source>
        <translation>Es kommen keine Messwerte.</translation>
    </message>
    <message>
        <source>The GPU exporter answers, but its readings have not moved since %1.</source>
        <translation>Der GPU-Exporter antwortet, doch seine Messwerte sind seit %1 unverändert.</translation>
    </message>
    <message>
        <source>%1: no answer since %2.</source>
        <translation>%1: keine Antwort seit %2.</translation>
    </message>
    <message>
        <source>%1: no answer.</source>
        <translation>%1: keine Antwort.</translation>
    </message>
    <message>
        <source>The leak sensor has given no reading since %1.</source>
        <translation>Der Lecksensor liefert seit %1 keinen Messwert.</translation>
    </message>
    <message>
        <source>No source of its signals is switched on.</source>
        <translation>Keine Quelle seiner Signale ist eingeschaltet.</translation>
    </message>
    <message>
        <source>A pattern is longer than %1 characters.</source>
        <translation>Ein Muster ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>Split it over several conditions.</source>
        <translation>Verteilen Sie es auf mehrere Bedingungen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a regular expression: %2.</source>
        <translation>„%1“ ist kein regulärer Ausdruck: %2.</translation>
    </message>
    <message>
        <source>Put a backslash before a bracket that is meant as itself.</source>
        <translation>Setzen Sie vor eine wörtlich gemeinte Klammer einen Backslash.</translation>
    </message>
    <message>
        <source>A condition names %1 signals.</source>
        <translation>Eine Bedingung nennt %1 Signale.</translation>
    </message>
    <message>
        <source>Give each exactly one of: %1.</source>
        <translation>Geben Sie jeder genau eines von: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means nothing for this signal.</source>
        <translation>„%1“ hat für dieses Signal keine Bedeutung.</translation>
    </message>
    <message>
        <source>It takes: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>%1 holds the last code, and is no measure.</source>
        <translation>%1 enthält den letzten Code und ist keine Messgröße.</translation>
    </message>
    <message>
        <source>Write &quot;xid: [48]&quot;, which reads both it and the kernel log.</source>
        <translation>Schreiben Sie „xid: [48]“; das liest auch das Kernel-Protokoll.</translation>
    </message>
    <message>
        <source>%1 has no limit.</source>
        <translation>%1 hat keinen Grenzwert.</translation>
    </message>
    <message>
        <source>Add above, below or below_best.</source>
        <translation>Ergänzen Sie above, below oder below_best.</translation>
    </message>
    <message>
        <source>Every reading is either above %1 or below %2.</source>
        <translation>Jeder Messwert liegt über %1 oder unter %2.</translation>
    </message>
    <message>
        <source>Make below the lower limit and above the upper.</source>
        <translation>Machen Sie below zur Unter- und above zur Obergrenze.</translation>
    </message>
    <message>
        <source>%1 has no reasons.</source>
        <translation>%1 hat keine Gründe.</translation>
    </message>
    <message>
        <source>List some of: %1.</source>
        <translation>Führen Sie einige hiervon auf: %1.</translation>
    </message>
    <message>
        <source>It has %1 conditions.</source>
        <translation>Sie hat %1 Bedingungen.</translation>
    </message>
    <message>
        <source>List from 1 to %1 under &quot;when&quot;.</source>
        <translation>Führen Sie 1 bis %1 unter „when“ auf.</translation>
    </message>
    <message>
        <source>Its title or its runbook is too long.</source>
        <translation>Ihr Titel oder Runbook ist zu lang.</translation>
    </message>
    <message>
        <source>Keep them to %1 and %2 characters.</source>
        <translation>Beschränken Sie sie auf %1 bzw. %2 Zeichen.</translation>
    </message>
    <message>
        <source>It is about %1, for which no node is disturbed.</source>
        <translation>Sie betrifft %1; dafür wird kein Knoten gestört.</translation>
    </message>
    <message>
        <source>Write &quot;remedy: none&quot;, or &quot;about: hardware&quot;.</source>
        <translation>Schreiben Sie „remedy: none“ oder „about: hardware“.</translation>
    </message>
    <message>
        <source>A machine that may be wet is never reset or powered.</source>
        <translation>Eine möglicherweise nasse Maschine wird nie zurückgesetzt oder geschaltet.</translation>
    </message>
    <message>
        <source>Write &quot;remedy: drain&quot;.</source>
        <translation>Schreiben Sie „remedy: drain“.</translation>
    </message>
    <message>
        <source>It has a proof and no plan.</source>
        <translation>Sie hat einen Nachweis (proof), aber keinen Plan.</translation>
    </message>
    <message>
        <source>Name the plan that has those tests.</source>
        <translation>Nennen Sie den Plan mit diesen Tests.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a mode.</source>
        <translation>„%1“ ist kein Modus.</translation>
    </message>
    <message>
        <source>A condition lists more than %1 codes or names.</source>
        <translation>Eine Bedingung listet mehr als %1 Codes oder Namen.</translation>
    </message>
    <message>
        <source>Use ranges or wildcards.</source>
        <translation>Verwenden Sie Bereiche oder Platzhalter.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a code.</source>
        <translation>„%1“ ist kein Code.</translation>
    </message>
    <message>
        <source>Write a list such as [48, 144-150], or other, or any.</source>
        <translation>Schreiben Sie eine Liste wie [48, 144-150] oder other oder any.</translation>
    </message>
    <message>
        <source>&quot;times&quot; and &quot;within&quot; go together, and times is at least 2.</source>
        <translation>„times“ und „within“ gehören zusammen, und times ist mindestens 2.</translation>
    </message>
    <message>
        <source>Write both, as in &quot;times: 3, within: 1h&quot;, or neither.</source>
        <translation>Schreiben Sie beide, wie in „times: 3, within: 1h“, oder keines.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a rule&apos;s name.</source>
        <translation>„%1“ ist kein Regelname.</translation>
    </message>
    <message>
        <source>Give it a &quot;name&quot; of up to 40 letters, digits and hyphens.</source>
        <translation>Geben Sie als „name“ bis zu 40 Buchstaben, Ziffern und Bindestriche an.</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot; to change.</source>
        <translation>Es gibt keine Regel „%1“ zum Ändern.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;? A new rule needs &quot;when&quot;.</source>
        <translation>Meinten Sie „%1“? Eine neue Regel braucht „when“.</translation>
    </message>
    <message>
        <source>There are more than %1 rules.</source>
        <translation>Es gibt mehr als %1 Regeln.</translation>
    </message>
    <message>
        <source>Join some, or remove them.</source>
        <translation>Führen Sie einige zusammen oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot;: %2</source>
        <translation>Die Regel „%1“: %2</translation>
    </message>
    <message>
        <source>SXid %1 was reported.</source>
        <translation>SXid %1 wurde gemeldet.</translation>
    </message>
    <message>
        <source>The kernel logged %1.</source>
        <translation>Vom Kernel protokolliert: %1.</translation>
    </message>
    <message>
        <source>The kernel logged: %1</source>
        <translation>Der Kernel protokollierte: %1</translation>
    </message>
    <message>
        <source>That makes %1 within %2, and the limit is %3.</source>
        <translation>Das sind %1 innerhalb von %2; die Grenze ist %3.</translation>
    </message>
    <message>
        <source>%1 is not a usable url.</source>
        <translation>%1 ist keine brauchbare url.</translation>
    </message>
    <message>
        <source>Write http://HOST:PORT/PATH or the same with https, without a user or a password.</source>
        <translation>Schreiben Sie http://HOST:PORT/PATH oder dasselbe mit https, ohne Benutzer und Passwort.</translation>
    </message>
    <message>
        <source>Write the ADDRESS:PORT to listen on, such as 0.0.0.0:5514.</source>
        <translation>Geben Sie ADRESSE:PORT für den Empfang an, z. B. 0.0.0.0:5514.</translation>
    </message>
    <message>
        <source>Scrape the exporters</source>
        <translation>Exporter abrufen</translation>
    </message>
    <message>
        <source>Query Prometheus or Mimir</source>
        <translation>Prometheus oder Mimir abfragen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a token&apos;s name.</source>
        <translation>„%1“ ist als Tokenname nicht zulässig.</translation>
    </message>
    <message>
        <source>Use up to 100 letters, digits, spaces and . _ @ + -</source>
        <translation>Verwenden Sie bis zu 100 Buchstaben, Ziffern, Leerzeichen und . _ @ + -</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a role.</source>
        <translation>„%1“ ist keine Rolle.</translation>
    </message>
    <message>
        <source>Only the role tenant has a tenant, and only the others have sites.</source>
        <translation>Nur die Rolle tenant hat einen Mandanten, und nur die anderen haben Standorte.</translation>
    </message>
    <message>
        <source>Leave out the one that does not apply.</source>
        <translation>Lassen Sie das Unzutreffende weg.</translation>
    </message>
    <message>
        <source>Write https://HOST/PATH without a user or a password. Plain http is for this machine only.</source>
        <translation>Schreiben Sie https://HOST/PATH ohne Benutzer und Passwort. Einfaches http gilt nur für diesen Rechner.</translation>
    </message>
    <message>
        <source>Write env:NAME or file:PATH, and keep the secret itself out of hub.yaml.</source>
        <translation>Schreiben Sie env:NAME oder file:PATH; das Geheimnis selbst gehört nicht in hub.yaml.</translation>
    </message>
    <message>
        <source>Under tickets, &quot;%1&quot; is no name, or is used twice.</source>
        <translation>Unter tickets ist „%1“ kein Name oder doppelt.</translation>
    </message>
    <message>
        <source>Give each its own, of lower-case letters, digits and hyphens.</source>
        <translation>Geben Sie jedem einen eigenen aus Kleinbuchstaben, Ziffern und Bindestrichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Jira project.</source>
        <translation>„%1“ hat kein Jira-Projekt.</translation>
    </message>
    <message>
        <source>Give its key, such as OPS, as &quot;project&quot;.</source>
        <translation>Geben Sie dessen Schlüssel, z. B. OPS, als „project“ an.</translation>
    </message>
    <message>
        <source>A limit is below 1, or second_person.bulk is below 0.</source>
        <translation>Ein Grenzwert liegt unter 1, oder second_person.bulk liegt unter 0.</translation>
    </message>
    <message>
        <source>Raise it, or leave it out.</source>
        <translation>Erhöhen Sie ihn oder lassen Sie ihn weg.</translation>
    </message>
    <message>
        <source>oidc has no client_id, or no groups.</source>
        <translation>oidc hat keine client_id oder keine groups.</translation>
    </message>
    <message>
        <source>Give the client&apos;s id, and a role for at least one group.</source>
        <translation>Geben Sie die Client-ID und eine Rolle für mindestens eine Gruppe an.</translation>
    </message>
    <message>
        <source>%1 asked for it, and somebody else has signed in since.</source>
        <translation>%1 hat es angefordert; seitdem hat sich jemand anderes angemeldet.</translation>
    </message>
    <message>
        <source>%1 may act only at: %2.</source>
        <translation>%1 darf nur hier handeln: %2.</translation>
    </message>
    <message>
        <source>Ask somebody whose token has that site, or every site.</source>
        <translation>Fragen Sie jemanden, dessen Token diesen oder alle Standorte umfasst.</translation>
    </message>
    <message>
        <source>The hub was restored from a backup older than this action, which then stood as &quot;%1&quot;. It is not carried out again.</source>
        <translation>Der Hub wurde aus einer Sicherung wiederhergestellt, die älter ist als diese Aktion; ihr Status war „%1“. Sie wird nicht erneut ausgeführt.</translation>
    </message>
    <message>
        <source>Look at how things are now, and ask again if need be.</source>
        <translation>Prüfen Sie den aktuellen Stand und fragen Sie bei Bedarf erneut an.</translation>
    </message>
    <message>
        <source>It was asked for before the hub was restored or moved.</source>
        <translation>Dies wurde angefordert, bevor der Hub wiederhergestellt oder verschoben wurde.</translation>
    </message>
    <message>
        <source>The console&apos;s clock has jumped, so the age of this action is not known.</source>
        <translation>Die Uhr der Konsole ist gesprungen, daher ist das Alter dieser Aktion unbekannt.</translation>
    </message>
    <message>
        <source>It had not reached the hub by %1.</source>
        <translation>Bis %1 nicht beim Hub angekommen.</translation>
    </message>
    <message>
        <source>It reached the hub %1 after it was asked for.</source>
        <translation>Erst %1 nach der Anforderung beim Hub angekommen.</translation>
    </message>
    <message>
        <source>%1 got there first, with &quot;%2&quot; at %3.</source>
        <translation>%1 war schneller, mit „%2“ um %3.</translation>
    </message>
    <message>
        <source>It is one of %1 devices that %2 would disrupt.</source>
        <translation>Es ist eines von %1 Geräten, die %2 unterbrechen würde.</translation>
    </message>
    <message>
        <source>GPU temperature</source>
        <translation>GPU-Temperatur</translation>
    </message>
    <message>
        <source>GPU memory temperature</source>
        <translation>GPU-Speichertemperatur</translation>
    </message>
    <message>
        <source>Slowdown temperature</source>
        <translation>Drosseltemperatur</translation>
    </message>
    <message>
        <source>GPU power</source>
        <translation>GPU-Leistung</translation>
    </message>
    <message>
        <source>GPU power limit</source>
        <translation>GPU-Leistungslimit</translation>
    </message>
    <message>
        <source>GPU energy</source>
        <translation>GPU-Energie</translation>
    </message>
    <message>
        <source>SM clock</source>
        <translation>SM-Takt</translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation>Speichertakt</translation>
    </message>
    <message>
        <source>GPU utilisation</source>
        <translation>GPU-Auslastung</translation>
    </message>
    <message>
        <source>GPU memory used</source>
        <translation>Belegter GPU-Speicher</translation>
    </message>
    <message>
        <source>Throttle reasons</source>
        <translation>Drosselungsgründe</translation>
    </message>
    <message>
        <source>Last Xid</source>
        <translation>Letzte Xid</translation>
    </message>
    <message>
        <source>Single-bit ECC errors</source>
        <translation>Einzelbit-ECC-Fehler</translation>
    </message>
    <message>
        <source>Double-bit ECC errors</source>
        <translation>Doppelbit-ECC-Fehler</translation>
    </message>
    <message>
        <source>Remapped rows</source>
        <translation>Umgelegte Zeilen</translation>
    </message>
    <message>
        <source>Row remap pending</source>
        <translation>Row Remap ausstehend</translation>
    </message>
    <message>
        <source>Greatest PCIe width</source>
        <translation>Maximale PCIe-Breite</translation>
    </message>
    <message>
        <source>PCIe generation</source>
        <translation>PCIe-Generation</translation>
    </message>
    <message>
        <source>PCIe replays</source>
        <translation>PCIe-Replays</translation>
    </message>
    <message>
        <source>PCIe traffic</source>
        <translation>PCIe-Verkehr</translation>
    </message>
    <message>
        <source>NVLink recoveries</source>
        <translation>NVLink-Recoverys</translation>
    </message>
    <message>
        <source>NVLink traffic</source>
        <translation>NVLink-Verkehr</translation>
    </message>
    <message>
        <source>Boot time</source>
        <translation>Boot-Zeit</translation>
    </message>
    <message>
        <source>Corrected DIMM errors</source>
        <translation>Korrigierte DIMM-Fehler</translation>
    </message>
    <message>
        <source>Uncorrected DIMM errors</source>
        <translation>Unkorrigierte DIMM-Fehler</translation>
    </message>
    <message>
        <source>RDMA port down</source>
        <translation>RDMA-Port ausgefallen</translation>
    </message>
    <message>
        <source>RDMA link drops</source>
        <translation>RDMA-Link-Abbrüche</translation>
    </message>
    <message>
        <source>RDMA link recoveries</source>
        <translation>RDMA-Link-Recoverys</translation>
    </message>
    <message>
        <source>InfiniBand symbol errors</source>
        <translation>InfiniBand-Symbolfehler</translation>
    </message>
    <message>
        <source>InfiniBand integrity errors</source>
        <translation>InfiniBand-Integritätsfehler</translation>
    </message>
    <message>
        <source>RDMA receive errors</source>
        <translation>RDMA-Empfangsfehler</translation>
    </message>
    <message>
        <source>RDMA discards</source>
        <translation>Verworfene RDMA-Pakete</translation>
    </message>
    <message>
        <source>RDMA traffic</source>
        <translation>RDMA-Verkehr</translation>
    </message>
    <message>
        <source>RoCE transport errors</source>
        <translation>RoCE-Transportfehler</translation>
    </message>
    <message>
        <source>Ethernet carrier losses</source>
        <translation>Ethernet-Trägerverluste</translation>
    </message>
    <message>
        <source>Received optical power</source>
        <translation>Optische Empfangsleistung</translation>
    </message>
    <message>
        <source>Optical margin</source>
        <translation>Optische Reserve</translation>
    </message>
    <message>
        <source>Optic temperature</source>
        <translation>Optiktemperatur</translation>
    </message>
    <message>
        <source>Drive failing</source>
        <translation>Laufwerk fällt aus</translation>
    </message>
    <message>
        <source>Drive media errors</source>
        <translation>Laufwerk-Medienfehler</translation>
    </message>
    <message>
        <source>Drive wear</source>
        <translation>Laufwerkverschleiß</translation>
    </message>
    <message>
        <source>Power capacity</source>
        <translation>Leistungskapazität</translation>
    </message>
    <message>
        <source>Inlet temperature</source>
        <translation>Zulufttemperatur</translation>
    </message>
    <message>
        <source>Coolant supply</source>
        <translation>Kühlmittelvorlauf</translation>
    </message>
    <message>
        <source>Coolant return</source>
        <translation>Kühlmittelrücklauf</translation>
    </message>
    <message>
        <source>Coolant flow</source>
        <translation>Kühlmitteldurchfluss</translation>
    </message>
    <message>
        <source>Fan or pump fault</source>
        <translation>Lüfter- oder Pumpenfehler</translation>
    </message>
    <message>
        <source>Power supply fault</source>
        <translation>Netzteilfehler</translation>
    </message>
    <message>
        <source>Sensor in a critical state</source>
        <translation>Sensor in kritischem Zustand</translation>
    </message>
    <message>
        <source>GPUs missing</source>
        <translation>GPUs fehlen</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Frozen readings</source>
        <translation>Eingefrorene Messwerte</translation>
    </message>
    <message>
        <source>Leak sensor silent</source>
        <translation>Lecksensor stumm</translation>
    </message>
    <message>
        <source>Collector down</source>
        <translation>Kollektor ausgefallen</translation>
    </message>
    <message>
        <source>Clock offset</source>
        <translation>Uhrabweichung</translation>
    </message>
    <message>
        <source>The page holds no series of a GPU. Check that it is dcgm-exporter&apos;s, that the exporter reaches DCGM&apos;s host engine, and that the driver is loaded.</source>
        <translation>Die Seite enthält keine Zeitreihe einer GPU. Prüfen Sie, ob sie von dcgm-exporter stammt, der Exporter die DCGM-Host-Engine erreicht und der Treiber geladen ist.</translation>
    </message>
    <message>
        <source>The page holds none of node_exporter&apos;s series. Check its url.</source>
        <translation>Die Seite enthält keine Zeitreihe von node_exporter. Prüfen Sie die url.</translation>
    </message>
    <message>
        <source>GPU exporter</source>
        <translation>GPU-Exporter</translation>
    </message>
    <message>
        <source>Node exporter</source>
        <translation>Node-Exporter</translation>
    </message>
    <message>
        <source>Kernel log</source>
        <translation>Kernel-Protokoll</translation>
    </message>
    <message>
        <source>Alertmanager</source>
        <translation>Alertmanager</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>Steckplatz %1</translation>
    </message>
    <message>
        <source>serial %1</source>
        <translation>Seriennr. %1</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>Vorfall</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Runbook</source>
        <translation>Runbook</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>So far:</source>
        <translation>Bisher:</translation>
    </message>
    <message>
        <source>The end of %1:</source>
        <translation>Das Ende von %1:</translation>
    </message>
    <message>
        <source>%1 needs repair: %2</source>
        <translation>%1 braucht Reparatur: %2</translation>
    </message>
    <message>
        <source>Not acknowledged. %1</source>
        <translation>Nicht quittiert. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n critical incident(s)</source>
        <translation>
            <numerusform>%n kritischer Vorfall</numerusform>
            <numerusform>%n kritische Vorfälle</numerusform>
        </translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Überwacht</translation>
    </message>
    <message>
        <source>Not watched for %1</source>
        <translation>Seit %1 unüberwacht</translation>
    </message>
    <message>
        <source>Nobody is watching</source>
        <translation>Niemand überwacht</translation>
    </message>
    <message>
        <source>Telemetry is off</source>
        <translation>Telemetrie ist aus</translation>
    </message>
    <message>
        <source>Automation paused</source>
        <translation>Automatik pausiert</translation>
    </message>
    <message>
        <source>Automation on</source>
        <translation>Automatik an</translation>
    </message>
    <message>
        <source>Breaker tripped</source>
        <translation>Schutzschalter ausgelöst</translation>
    </message>
    <message>
        <source>Breaker closed</source>
        <translation>Schutzschalter geschlossen</translation>
    </message>
    <message>
        <source>Automation was paused by %1 at %2: %3</source>
        <translation>Die Automatik wurde von %1 um %2 pausiert: %3</translation>
    </message>
    <message>
        <source>Leak at %1, since %2.</source>
        <translation>Leck bei %1, seit %2.</translation>
    </message>
    <message>
        <source>Leak at %1, reported at %2. A sensor that reads dry again is no inspection.</source>
        <translation>Leck bei %1, gemeldet um %2. Ein wieder trockener Sensor ersetzt keine Inspektion.</translation>
    </message>
    <message>
        <source>Call the facility: remediation.emergency_contact names nobody.</source>
        <translation>Rufen Sie die Haustechnik: remediation.emergency_contact nennt niemanden.</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>%1 anrufen</translation>
    </message>
    <message>
        <source>The rack&apos;s own protection has reported nothing.</source>
        <translation>Der eigene Schutz des Racks hat nichts gemeldet.</translation>
    </message>
    <message>
        <source>The rack&apos;s own protection reports: %1</source>
        <translation>Der eigene Schutz des Racks meldet: %1</translation>
    </message>
    <message>
        <source>Below it or on its loop: %1 (%2 of %3 held until inspected).</source>
        <translation>Darunter oder im selben Kühlkreis: %1 (%2 von %3 bis zur Inspektion gesperrt).</translation>
    </message>
    <message>
        <source>%1 has a permit to touch %2.</source>
        <translation>%1 hat eine Arbeitsfreigabe für %2.</translation>
    </message>
    <message>
        <source>The console shuts no valve and cuts no power.</source>
        <translation>Die Konsole schließt kein Ventil und trennt keinen Strom.</translation>
    </message>
    <message>
        <source>Leak hold</source>
        <translation>Lecksperre</translation>
    </message>
    <message>
        <source>Outside cordon</source>
        <translation>Fremde Sperrung</translation>
    </message>
    <message>
        <source>Nobody is watching its signals</source>
        <translation>Niemand überwacht die Signale</translation>
    </message>
    <message>
        <source>Unacknowledged</source>
        <translation>Unquittiert</translation>
    </message>
    <message>
        <source>Waits for a person</source>
        <translation>Wartet auf Eingriff</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Meine</translation>
    </message>
    <message>
        <source>Escalated</source>
        <translation>Eskaliert</translation>
    </message>
    <message>
        <source>Back in %1</source>
        <translation>Zurück in %1</translation>
    </message>
    <message>
        <source>GPUs lost</source>
        <translation>GPU-Ausfall</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Zuständig</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Eröffnet</translation>
    </message>
    <message>
        <source>%1 (in the custody of %2)</source>
        <translation>%1 (in Obhut von %2)</translation>
    </message>
    <message>
        <source>Automation cordons %1. Work that is running there goes on.</source>
        <translation>Die Automatik sperrt %1. Dort laufende Arbeit geht weiter.</translation>
    </message>
    <message>
        <source>Automation cordons and drains %1, which moves or ends the work on it.</source>
        <translation>Die Automatik sperrt und leert %1, was die Arbeit darauf verlagert oder beendet.</translation>
    </message>
    <message>
        <source>Automation cordons and drains %1, which moves or ends the work on it, and sends it to repair.</source>
        <translation>Die Automatik sperrt und leert %1, was die Arbeit darauf verlagert oder beendet, und veranlasst die Reparatur.</translation>
    </message>
    <message>
        <source>Automation cordons and drains %1, which moves or ends the work on it. Then comes this remedy: %2. A load test that passes returns it to service; one that fails leads to the next remedy, up to a power cycle and repair.</source>
        <translation>Die Automatik sperrt und leert %1, was die Arbeit darauf verlagert oder beendet. Dann folgt diese Abhilfe: %2. Ein bestandener Lasttest führt zurück in den Betrieb, ein fehlgeschlagener zur nächsten Abhilfe, bis hin zum Aus- und Einschalten und zur Reparatur.</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Eingehalten</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>%1 überzogen</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s) lost</source>
        <translation>
            <numerusform>%n GPU fehlt</numerusform>
            <numerusform>%n GPUs fehlen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s) unseen</source>
        <translation>
            <numerusform>%n GPU ohne Signal</numerusform>
            <numerusform>%n GPUs ohne Signal</numerusform>
        </translation>
    </message>
    <message>
        <source>Already so when first read, at %1. It may be long past.</source>
        <translation>Schon beim ersten Lesen so, um %1. Es kann lange her sein.</translation>
    </message>
    <message>
        <source>%1 times, first at %2, last at %3 (%4)</source>
        <translation>%1-mal, zuerst %2, zuletzt %3 (%4)</translation>
    </message>
    <message>
        <source>%1, and still so</source>
        <translation>%1, weiterhin</translation>
    </message>
    <message>
        <source>Since %1, and still so</source>
        <translation>Seit %1, weiterhin</translation>
    </message>
    <message>
        <source>Once, at %1 (%2)</source>
        <translation>Einmal, um %1 (%2)</translation>
    </message>
    <message>
        <source>Resolved at %1.</source>
        <translation>Gelöst um %1.</translation>
    </message>
    <message>
        <source>Automation has nothing to do.</source>
        <translation>Die Automatik hat nichts zu tun.</translation>
    </message>
    <message>
        <source>%1 (at %2, in %3)</source>
        <translation>%1 (um %2, in %3)</translation>
    </message>
    <message>
        <source>Acknowledged by %1 at %2</source>
        <translation>Quittiert von %1 um %2</translation>
    </message>
    <message>
        <source>Not acknowledged, and escalated at %1</source>
        <translation>Nicht quittiert, eskaliert um %1</translation>
    </message>
    <message>
        <source>Not acknowledged</source>
        <translation>Nicht quittiert</translation>
    </message>
    <message>
        <source>Assigned to %1</source>
        <translation>%1 zugewiesen</translation>
    </message>
    <message>
        <source>Shelved by %1 until %2: %3</source>
        <translation>Von %1 zurückgestellt bis %2: %3</translation>
    </message>
    <message>
        <source>The spare %1 (%2) takes its place.</source>
        <translation>Der Ersatz %1 (%2) tritt an seine Stelle.</translation>
    </message>
    <message>
        <source>No spare has been allocated.</source>
        <translation>Kein Ersatz wurde zugeteilt.</translation>
    </message>
    <message>
        <source>It has been in repair too often, and is proposed for retirement.</source>
        <translation>Er war zu oft in Reparatur und wird zur Ausmusterung vorgeschlagen.</translation>
    </message>
    <message>
        <source>The nodes are treated one by one again, as if they had no cause in common.</source>
        <translation>Die Knoten werden wieder einzeln behandelt, als gäbe es keine gemeinsame Ursache.</translation>
    </message>
    <message>
        <source>Automation had given up, and tries again.</source>
        <translation>Die Automatik hatte aufgegeben und versucht es erneut.</translation>
    </message>
    <message>
        <source>Budgets, the breaker and permits still apply.</source>
        <translation>Budgets, Schutzschalter und Arbeitsfreigaben gelten weiter.</translation>
    </message>
    <message>
        <source>The incident ends. Nodes that the leak may have reached stay held until each one&apos;s inspection is recorded.</source>
        <translation>Der Vorfall endet. Möglicherweise vom Leck betroffene Knoten bleiben gesperrt, bis ihre jeweilige Inspektion erfasst ist.</translation>
    </message>
    <message>
        <source>The shared cause ends, for %1.</source>
        <translation>Die gemeinsame Ursache endet für %1.</translation>
    </message>
    <message>
        <source>Automation stops and lifts its own cordon from %1, with no load test. Other holds stay, and a node in repair stays there. A fault that comes back opens a new incident.</source>
        <translation>Die Automatik stoppt und hebt ihre eigene Sperrung von %1 ohne Lasttest auf. Andere Sperren bleiben, und ein Knoten in Reparatur bleibt dort. Ein wiederkehrender Fehler eröffnet einen neuen Vorfall.</translation>
    </message>
    <message>
        <source>The incident ends. A fault that comes back opens a new one.</source>
        <translation>Der Vorfall endet. Ein wiederkehrender Fehler eröffnet einen neuen.</translation>
    </message>
    <message>
        <source>Asked by %1.</source>
        <translation>Angefordert von %1.</translation>
    </message>
    <message>
        <source>Asked by %1: %2</source>
        <translation>Angefordert von %1: %2</translation>
    </message>
    <message>
        <source>%1, by the guard &quot;%2&quot;: %3</source>
        <translation>%1, durch die Schutzprüfung „%2“: %3</translation>
    </message>
    <message>
        <source>Return to service</source>
        <translation>Wieder in Betrieb nehmen</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Capture evidence</source>
        <translation>Belege sichern</translation>
    </message>
    <message>
        <source>Reset the GPUs</source>
        <translation>GPUs zurücksetzen</translation>
    </message>
    <message>
        <source>Reboot and wait for the boot</source>
        <translation>Neu starten und Boot abwarten</translation>
    </message>
    <message>
        <source>may run to its end</source>
        <translation>darf zu Ende laufen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ended with the status %2. %3</source>
        <translation>„%1“ endete mit Status %2. %3</translation>
    </message>
    <message>
        <source>Sent; waiting for the machine to boot.</source>
        <translation>Gesendet; warte auf den Boot der Maschine.</translation>
    </message>
    <message>
        <source>It is up again, with a new boot id.</source>
        <translation>Läuft wieder, mit neuer Boot-ID.</translation>
    </message>
    <message>
        <source>After %1 it has not rebooted.</source>
        <translation>Nach %1 nicht neu gestartet.</translation>
    </message>
    <message>
        <source>After %1 it has not come back. %2</source>
        <translation>Nach %1 nicht zurückgekehrt. %2</translation>
    </message>
    <message>
        <source>Look at the machine&apos;s console, or power-cycle it.</source>
        <translation>Sehen Sie auf die Konsole der Maschine oder schalten Sie sie aus und ein.</translation>
    </message>
    <message>
        <source>It is not known whether the GPUs were reset. %1</source>
        <translation>Es ist unbekannt, ob die GPUs zurückgesetzt wurden. %1</translation>
    </message>
    <message>
        <source>It was not sent again. Reboot the node.</source>
        <translation>Es wurde nicht erneut gesendet. Starten Sie den Knoten neu.</translation>
    </message>
    <message>
        <source>No reply was recorded.</source>
        <translation>Es wurde keine Antwort erfasst.</translation>
    </message>
    <message>
        <source>The GPUs were reset.</source>
        <translation>Die GPUs wurden zurückgesetzt.</translation>
    </message>
    <message>
        <source>Nothing was sent. Look at the node, and ask again if it is still right.</source>
        <translation>Nichts wurde gesendet. Sehen Sie nach dem Knoten und fragen Sie erneut an, falls es noch richtig ist.</translation>
    </message>
    <message>
        <source>Its work cannot be checked. %1</source>
        <translation>Die Arbeitslast lässt sich nicht prüfen. %1</translation>
    </message>
    <message>
        <source>Its scheduler no longer has it cordoned.</source>
        <translation>Im Scheduler ist er nicht mehr gesperrt.</translation>
    </message>
    <message>
        <source>Work has arrived since this was asked: %1.</source>
        <translation>Seit der Anfrage ist Arbeit hinzugekommen: %1.</translation>
    </message>
    <message>
        <source>Every GPU of the node is reset through its own system. Work that is using one ends.</source>
        <translation>Jede GPU des Knotens wird über sein eigenes System zurückgesetzt. Arbeit, die eine davon nutzt, endet.</translation>
    </message>
    <message>
        <source>Its system is told to reboot, and whatever runs on it ends. It is done once it is up again.</source>
        <translation>Das System wird zum Neustart angewiesen, und alles, was darauf läuft, endet. Fertig, sobald es wieder läuft.</translation>
    </message>
    <message>
        <source>It takes no new work until it has been repaired and burnt in. A spare of its model, if there is one, joins its cluster. Work that is running is not moved.</source>
        <translation>Der Knoten nimmt bis nach Reparatur und Burn-in keine neue Arbeit an. Ein Ersatz gleichen Modells tritt, falls vorhanden, seinem Cluster bei. Laufende Arbeit wird nicht verlagert.</translation>
    </message>
    <message>
        <source>It is set aside for the tenant, who sees it in Radar as upcoming. It stays in our custody. &quot;none&quot; frees it.</source>
        <translation>Das Gerät wird für den Mandanten reserviert, der es in Radar als angekündigt sieht. Es bleibt in unserer Obhut. „none“ stellt es frei.</translation>
    </message>
    <message>
        <source>Its cluster decides its scheduler and its budget here. Nothing is changed in any scheduler. &quot;none&quot; takes it out.</source>
        <translation>Der Cluster bestimmt hier Scheduler und Budget. In keinem Scheduler wird etwas geändert. „none“ nimmt das Gerät heraus.</translation>
    </message>
    <message>
        <source>An incident is opened, with your reason as its finding. Nothing is done to the node.</source>
        <translation>Ein Vorfall wird eröffnet, mit Ihrem Grund als Befund. Am Knoten geschieht nichts.</translation>
    </message>
    <message>
        <source>Write the window as 2027-03-01 02:00/4h. Its tenant sees it, with your reason, in Radar. Once they approve, work on the node in that window needs no second person.</source>
        <translation>Schreiben Sie das Fenster als 2027-03-01 02:00/4h. Der Mandant sieht es mit Ihrem Grund in Radar. Nach seiner Genehmigung braucht Arbeit am Knoten in diesem Fenster keine zweite Person.</translation>
    </message>
    <message>
        <source>%1 instead…</source>
        <translation>Stattdessen %1…</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Open its incident</source>
        <translation>Vorfall öffnen</translation>
    </message>
    <message>
        <source>The node now</source>
        <translation>Der Knoten jetzt</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>Was getan wurde</translation>
    </message>
    <message>
        <source>Cancel the rest</source>
        <translation>Rest abbrechen</translation>
    </message>
    <message>
        <source>Resume the cancelled ones…</source>
        <translation>Abgebrochene fortsetzen…</translation>
    </message>
    <message>
        <source>Retry the failed ones…</source>
        <translation>Fehlschläge wiederholen…</translation>
    </message>
    <message>
        <source>Asked by %1 at %2</source>
        <translation>Angefordert von %1 um %2</translation>
    </message>
    <message>
        <source>They come from node_exporter.</source>
        <translation>Sie stammen von node_exporter.</translation>
    </message>
    <message>
        <source>They come from BMCs that have such a sensor.</source>
        <translation>Sie stammen von BMCs mit einem solchen Sensor.</translation>
    </message>
    <message>
        <source>They come from BMCs: switch on &quot;telemetry.bmcs&quot; in the settings.</source>
        <translation>Sie stammen von BMCs: Schalten Sie „telemetry.bmcs“ in den Einstellungen ein.</translation>
    </message>
    <message>
        <source>Set &quot;telemetry.metrics&quot; to &quot;direct&quot; or &quot;prometheus&quot; in the settings.</source>
        <translation>Setzen Sie „telemetry.metrics“ in den Einstellungen auf „direct“ oder „prometheus“.</translation>
    </message>
    <message>
        <source>They come from dcgm-exporter, if its list of counters has them.</source>
        <translation>Sie stammen von dcgm-exporter, sofern seine Zählerliste sie enthält.</translation>
    </message>
    <message>
        <source>No readings in this range.</source>
        <translation>Keine Messwerte in diesem Zeitraum.</translation>
    </message>
    <message>
        <source>no reading</source>
        <translation>kein Messwert</translation>
    </message>
    <message>
        <source>No reading for %1</source>
        <translation>Kein Messwert für %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Some were not heard</source>
        <translation>Einige ohne Signal</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>Shift+← →</source>
        <translation>Shift+← →</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy it now. It is shown only this once.</source>
        <translation>Jetzt kopieren. Es wird nur dieses eine Mal gezeigt.</translation>
    </message>
    <message>
        <source>Leave it empty for single sign-on</source>
        <translation>Für Single Sign-on leer lassen</translation>
    </message>
    <message>
        <source>Open %1 in a browser, and enter the code %2.</source>
        <translation>Öffnen Sie %1 im Browser und geben Sie den Code %2 ein.</translation>
    </message>
    <message>
        <source>Sign in to the hub</source>
        <translation>Am Hub anmelden</translation>
    </message>
    <message>
        <source>Use your company&apos;s sign-on, or a token from the hub&apos;s admin. It is kept, sealed, in this console&apos;s store.</source>
        <translation>Nutzen Sie die Anmeldung Ihres Unternehmens oder ein Token vom Hub-Admin. Es liegt verschlüsselt im Speicher dieser Konsole.</translation>
    </message>
    <message>
        <source>Keep their whole history, for an audit</source>
        <translation>Ganzen Verlauf für ein Audit behalten</translation>
    </message>
    <message>
        <source>Choose at least one site.</source>
        <translation>Wählen Sie mindestens einen Standort.</translation>
    </message>
    <message>
        <source>Sites on this console</source>
        <translation>Standorte auf dieser Konsole</translation>
    </message>
    <message>
        <source>These can be read and worked on without a network. With all of them chosen, new sites come too.</source>
        <translation>Diese lassen sich ohne Netz lesen und bearbeiten. Sind alle gewählt, kommen auch neue Standorte hinzu.</translation>
    </message>
    <message>
        <source>Follow these</source>
        <translation>Diesen folgen</translation>
    </message>
    <message>
        <source>As the journal will name its holder</source>
        <translation>Wie das Journal den Inhaber nennen wird</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Gültig für</translation>
    </message>
    <message>
        <source>The tenant, as its devices name it</source>
        <translation>Der Mandant, wie seine Geräte ihn nennen</translation>
    </message>
    <message>
        <source>Every site; or name some, with commas</source>
        <translation>Alle Standorte oder einzelne, mit Kommas</translation>
    </message>
    <message>
        <source>New token</source>
        <translation>Neues Token</translation>
    </message>
    <message>
        <source>A tenant&apos;s token opens Radar for its own nodes, and nothing else.</source>
        <translation>Ein Mandanten-Token öffnet Radar für die eigenen Knoten, sonst nichts.</translation>
    </message>
    <message>
        <source>Make it</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Add a webhook</source>
        <translation>Webhook hinzufügen</translation>
    </message>
    <message>
        <source>It is sent every tenant&apos;s events and the provider&apos;s own, in order, signed with a secret that the hub makes.</source>
        <translation>Er erhält die Ereignisse aller Mandanten und des Anbieters, der Reihe nach und signiert mit einem vom Hub erzeugten Geheimnis.</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Cancel it</source>
        <translation>Absagen</translation>
    </message>
    <message>
        <source>Cancel the window…</source>
        <translation>Fenster absagen…</translation>
    </message>
    <message>
        <source>Its tenant is told, and its approval ends.</source>
        <translation>Der Mandant wird informiert, und die Genehmigung endet.</translation>
    </message>
    <message>
        <source>New token…</source>
        <translation>Neues Token…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Widerrufen…</translation>
    </message>
    <message>
        <source>It stops working at once, and what its holder has queued is refused.</source>
        <translation>Es wird sofort ungültig, und was sein Inhaber eingereiht hat, wird abgelehnt.</translation>
    </message>
    <message>
        <source>Add a webhook…</source>
        <translation>Webhook hinzufügen…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Nothing more is sent to it, and its dead letters go with it.</source>
        <translation>An ihn wird nichts mehr gesendet, und seine unzustellbaren Nachrichten entfallen.</translation>
    </message>
    <message>
        <source>Try again…</source>
        <translation>Erneut senden…</translation>
    </message>
    <message>
        <source>It arrives after later events, with the id that it had.</source>
        <translation>Es kommt nach späteren Ereignissen an, mit seiner bisherigen ID.</translation>
    </message>
    <message>
        <source>To send</source>
        <translation>Zu senden</translation>
    </message>
    <message>
        <source>Open a console on it</source>
        <translation>Konsole darauf öffnen</translation>
    </message>
    <message>
        <source>This console works alone</source>
        <translation>Diese Konsole arbeitet allein</translation>
    </message>
    <message>
        <source>With a hub, many consoles share one fleet and keep working when the network is gone. The hub runs the engine, decides who may do what, and tells tenants and ticket systems of faults.</source>
        <translation>Mit einem Hub teilen sich viele Konsolen eine Flotte und arbeiten auch ohne Netz weiter. Der Hub führt die Engine aus, entscheidet, wer was darf, und meldet Fehler an Mandanten und Ticketsysteme.</translation>
    </message>
    <message>
        <source>Join a hub</source>
        <translation>Einem Hub beitreten</translation>
    </message>
    <message>
        <source>Make this store a hub</source>
        <translation>Diesen Speicher zum Hub machen</translation>
    </message>
    <message>
        <source>Close the console, and run this. The history stays whole.</source>
        <translation>Schließen Sie die Konsole und führen Sie dies aus. Der Verlauf bleibt vollständig.</translation>
    </message>
    <message>
        <source>Try one</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>&quot;fleet-console --demo-hub&quot; opens two consoles on a simulated hall, each with a switch that cuts its network.</source>
        <translation>„fleet-console --demo-hub“ öffnet zwei Konsolen auf einer simulierten Halle, jede mit einem Schalter, der ihr Netz trennt.</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Abmelden</translation>
    </message>
    <message>
        <source>Sync now</source>
        <translation>Jetzt abgleichen</translation>
    </message>
    <message>
        <source>Sites…</source>
        <translation>Standorte…</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>Anmelden…</translation>
    </message>
    <message>
        <source>last heard %1</source>
        <translation>letzter Kontakt %1</translation>
    </message>
    <message>
        <source>This needs the role %1, and you have %2.</source>
        <translation>Nötig ist die Rolle %1; Sie haben %2.</translation>
    </message>
    <message>
        <source>Too late: it will not run</source>
        <translation>Zu spät: wird nicht ausgeführt</translation>
    </message>
    <message>
        <source>Expires in %1</source>
        <translation>Läuft in %1 ab</translation>
    </message>
    <message>
        <source>Nothing waits to be sent. What you ask for while offline is kept here.</source>
        <translation>Nichts wartet auf den Versand. Was Sie offline anfordern, wird hier aufbewahrt.</translation>
    </message>
    <message>
        <source>This list is on the hub. %1</source>
        <translation>Diese Liste liegt auf dem Hub. %1</translation>
    </message>
    <message>
        <source>This needs the role %1.</source>
        <translation>Nötig ist die Rolle %1.</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>Pause all automation</source>
        <translation>Gesamte Automatik pausieren</translation>
    </message>
    <message>
        <source>Rules go on finding faults and opening incidents, but nothing that they ask for starts, at any site, until a lead resumes. What people ask for is not affected.</source>
        <translation>Regeln erkennen weiter Fehler und eröffnen Vorfälle, doch an keinem Standort startet etwas, das sie anfordern, bis eine Schichtleitung fortsetzt. Anforderungen von Personen sind nicht betroffen.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Pause…</source>
        <translation>Pausieren…</translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation>Fortsetzen…</translation>
    </message>
    <message>
        <source>Signals were last judged: %1</source>
        <translation>Signale zuletzt ausgewertet: %1</translation>
    </message>
    <message>
        <source>%1: %2 of %3 disruptions in %4</source>
        <translation>%1: %2 von %3 Unterbrechungen in %4</translation>
    </message>
    <message>
        <source>What open incidents wait for is checked again, and goes on within its budgets and the breaker.</source>
        <translation>Worauf offene Vorfälle warten, wird erneut geprüft und läuft im Rahmen von Budgets und Schutzschalter weiter.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Copy line</source>
        <translation>Zeile kopieren</translation>
    </message>
    <message>
        <source>Open rule</source>
        <translation>Regel öffnen</translation>
    </message>
    <message>
        <source>Rule %1, version %2 (%3)</source>
        <translation>Regel %1, Version %2 (%3)</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Shared cause</source>
        <translation>Gemeinsame Ursache</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>and %1 more, which &quot;fleetctl incident show&quot; lists</source>
        <translation>und %1 weitere, die „fleetctl incident show“ auflistet</translation>
    </message>
    <message>
        <source>To be inspected</source>
        <translation>Zu inspizieren</translation>
    </message>
    <message>
        <source>Not held</source>
        <translation>Nicht gesperrt</translation>
    </message>
    <message>
        <source>They share: %1.</source>
        <translation>Gemeinsam: %1.</translation>
    </message>
    <message>
        <source>Below it, or on its loop:</source>
        <translation>Darunter oder im selben Kühlkreis:</translation>
    </message>
    <message>
        <source>Assign the incident</source>
        <translation>Vorfall zuweisen</translation>
    </message>
    <message>
        <source>Give a login, or nothing to leave it with nobody.</source>
        <translation>Geben Sie einen Benutzernamen an oder nichts, um ihn niemandem zuzuweisen.</translation>
    </message>
    <message>
        <source>Why it can wait</source>
        <translation>Warum es warten kann</translation>
    </message>
    <message>
        <source>Snooze the incident</source>
        <translation>Vorfall zurückstellen</translation>
    </message>
    <message>
        <source>It waits on the shelf, for seven days at most. A different or worse fault brings it back sooner. Automation goes on.</source>
        <translation>Er bleibt höchstens sieben Tage zurückgestellt. Ein anderer oder schwererer Fehler holt ihn früher zurück. Die Automatik läuft weiter.</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>What was found or done</source>
        <translation>Was gefunden oder getan wurde</translation>
    </message>
    <message>
        <source>Resolve the incident</source>
        <translation>Vorfall lösen</translation>
    </message>
    <message>
        <source>Approve the remedy for %1</source>
        <translation>Abhilfe für %1 genehmigen</translation>
    </message>
    <message>
        <source>Show its steps</source>
        <translation>Schritte zeigen</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Save the evidence</source>
        <translation>Beleg speichern</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Text (*.txt)</translation>
    </message>
    <message>
        <source>Assign…</source>
        <translation>Zuweisen…</translation>
    </message>
    <message>
        <source>Snooze…</source>
        <translation>Zurückstellen…</translation>
    </message>
    <message>
        <source>Back to the queue</source>
        <translation>Zurück in die Liste</translation>
    </message>
    <message>
        <source>Resolve…</source>
        <translation>Lösen…</translation>
    </message>
    <message>
        <source>Nothing is on the shelf. Snooze a known fault to put it here for a time.</source>
        <translation>Nichts ist zurückgestellt. Stellen Sie einen bekannten Fehler zurück, um ihn eine Weile hier abzulegen.</translation>
    </message>
    <message>
        <source>No incident has been resolved yet.</source>
        <translation>Noch kein Vorfall wurde gelöst.</translation>
    </message>
    <message>
        <source>No incident is open.</source>
        <translation>Kein Vorfall ist offen.</translation>
    </message>
    <message>
        <source>No incident is open, but nobody is watching, so no fault would be found.</source>
        <translation>Kein Vorfall ist offen, doch niemand überwacht, daher würde kein Fehler erkannt.</translation>
    </message>
    <message>
        <source>No fault can be found while telemetry is off. Choose where signals come from under Settings.</source>
        <translation>Ohne Telemetrie werden keine Fehler erkannt. Wählen Sie unter Einstellungen die Signalquelle.</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Shelved</source>
        <translation>Zurückgestellt</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Tenants…</source>
        <translation>Mandanten…</translation>
    </message>
    <message>
        <source>Alt+A</source>
        <translation>Alt+A</translation>
    </message>
    <message>
        <source>Alt+N</source>
        <translation>Alt+N</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Alt+S</source>
        <translation>Alt+S</translation>
    </message>
    <message>
        <source>Alt+R</source>
        <translation>Alt+R</translation>
    </message>
    <message>
        <source>The filter leaves out all %1.</source>
        <translation>Der Filter blendet alle %1 aus.</translation>
    </message>
    <message>
        <source>Queue (%L1)</source>
        <translation>Liste (%L1)</translation>
    </message>
    <message>
        <source>Shelved (%L1)</source>
        <translation>Zurückgestellt (%L1)</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Record inspection…</source>
        <translation>Inspektion erfassen…</translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation>Ausmustern…</translation>
    </message>
    <message>
        <source>Remediation</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>Drain all of %1…</source>
        <translation>%1 ganz leeren…</translation>
    </message>
    <message>
        <source>%1 (incident %2)</source>
        <translation>%1 (Vorfall %2)</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>No device names a tenant. Type a name to add one.</source>
        <translation>Kein Gerät nennt einen Mandanten. Geben Sie zum Anlegen einen Namen ein.</translation>
    </message>
    <message>
        <source>From a fault until the node is back. The site&apos;s is %1</source>
        <translation>Vom Fehler bis zur Rückkehr des Knotens. Am Standort gilt %1</translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation>Mandanten</translation>
    </message>
    <message>
        <source>A faulty node in a tenant&apos;s custody is always cordoned and reported. The policy says whether automation may also drain, reset and reboot it.</source>
        <translation>Ein fehlerhafter Knoten in Obhut eines Mandanten wird immer gesperrt und gemeldet. Die Richtlinie bestimmt, ob die Automatik ihn auch leeren, zurücksetzen und neu starten darf.</translation>
    </message>
    <message>
        <source>%1 is saved.</source>
        <translation>%1 ist gespeichert.</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notiz schreiben</translation>
    </message>
    <message>
        <source>Attach a file…</source>
        <translation>Datei anhängen…</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Attach evidence</source>
        <translation>Beleg anhängen</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>MHz</source>
        <translation>MHz</translation>
    </message>
    <message>
        <source>Busy %</source>
        <translation>Last %</translation>
    </message>
    <message>
        <source>DBE</source>
        <translation>DBE</translation>
    </message>
    <message>
        <source>Held down by</source>
        <translation>Gedrosselt durch</translation>
    </message>
    <message>
        <source>No GPU has been read. Set up telemetry under Settings.</source>
        <translation>Keine GPU wurde gelesen. Richten Sie die Telemetrie unter Einstellungen ein.</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>Alle Diagramme</translation>
    </message>
    <message>
        <source>Telemetry</source>
        <translation>Telemetrie</translation>
    </message>
    <message>
        <source>Open the incident</source>
        <translation>Vorfall öffnen</translation>
    </message>
    <message>
        <source>Its owner lifts it in the scheduler.</source>
        <translation>Der Inhaber hebt sie im Scheduler auf.</translation>
    </message>
    <message>
        <source>no owner</source>
        <translation>niemand zuständig</translation>
    </message>
    <message>
        <source>Nothing else needs attention.</source>
        <translation>Sonst kein Handlungsbedarf.</translation>
    </message>
    <message>
        <source>Open incidents</source>
        <translation>Offene Vorfälle</translation>
    </message>
    <message>
        <source>Ctrl+1…0</source>
        <translation>Strg+1…0</translation>
    </message>
    <message>
        <source>%L1 shelved</source>
        <translation>%L1 zurückgestellt</translation>
    </message>
    <message>
        <source>None is known: nobody is watching.</source>
        <translation>Keiner bekannt: Niemand überwacht.</translation>
    </message>
    <message>
        <source>by rules and BMC</source>
        <translation>Regeln und BMC</translation>
    </message>
    <message>
        <source>The rules and the guards run over recorded signals, and nothing is touched. A cordon takes effect there, and no drain or remedy ever ends.</source>
        <translation>Regeln und Schutzprüfungen laufen über aufgezeichnete Signale; nichts wird angerührt. Eine Sperrung wirkt dort, und keine Leerung oder Abhilfe endet je.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>The last %1</source>
        <translation>Letzte %1</translation>
    </message>
    <message>
        <source>On a file…</source>
        <translation>Mit Datei…</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>Rehearse to see what the rules would have done, and what your edit would alter.</source>
        <translation>Ein Probelauf zeigt, was die Regeln getan hätten und was Ihre Änderung bewirken würde.</translation>
    </message>
    <message>
        <source>Rehearsing…</source>
        <translation>Probelauf…</translation>
    </message>
    <message>
        <source>No longer</source>
        <translation>Nicht mehr</translation>
    </message>
    <message>
        <source>Your edit</source>
        <translation>Ihre Änderung</translation>
    </message>
    <message>
        <source>%1, held back</source>
        <translation>%1, zurückgehalten</translation>
    </message>
    <message>
        <source>No signals were recorded in that time.</source>
        <translation>In dieser Zeit wurden keine Signale aufgezeichnet.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 reports from %2 to %3, with no gap longer than %4. The edit alters %n thing(s).</source>
        <translation>
            <numerusform>%L1 Meldungen von %2 bis %3, ohne Lücke über %4. Die Änderung betrifft %n Punkt.</numerusform>
            <numerusform>%L1 Meldungen von %2 bis %3, ohne Lücke über %4. Die Änderung betrifft %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Filter by name, title or Xid</source>
        <translation>Nach Name, Titel oder Xid filtern</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Finds</source>
        <translation>Erkennt</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>No rule matches.</source>
        <translation>Keine Regel passt.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>This site&apos;s changes</source>
        <translation>Änderungen dieses Standorts</translation>
    </message>
    <message>
        <source>Name a built-in rule to change just the keys that you give. A new name, with &quot;when&quot;, adds a rule. It is checked as you type.</source>
        <translation>Nennen Sie eine eingebaute Regel, um nur die angegebenen Schlüssel zu ändern. Ein neuer Name mit „when“ fügt eine Regel hinzu. Geprüft wird beim Tippen.</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Not saved yet. Rehearse it first, to see what it would alter.</source>
        <translation>Noch nicht gespeichert. Ein Probelauf zeigt vorab, was sich ändern würde.</translation>
    </message>
    <message>
        <source>These rules are in force.</source>
        <translation>Diese Regeln gelten.</translation>
    </message>
    <message>
        <source>rules.yaml has been changed since you began to edit.</source>
        <translation>rules.yaml wurde seit Beginn Ihrer Bearbeitung geändert.</translation>
    </message>
    <message>
        <source>Copy your edit, revert, and make it again.</source>
        <translation>Kopieren Sie Ihre Änderung, verwerfen Sie sie und nehmen Sie sie erneut vor.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Eskalationsstufen</translation>
    </message>
    <message>
        <source>A fault that returns soon after a remedy starts one rung higher.</source>
        <translation>Kehrt ein Fehler bald nach einer Abhilfe zurück, beginnt er eine Stufe höher.</translation>
    </message>
    <message>
        <source>Soon is within</source>
        <translation>Bald heißt binnen</translation>
    </message>
    <message>
        <source>Tries of a remedy</source>
        <translation>Versuche je Abhilfe</translation>
    </message>
    <message>
        <source>Reset GPUs with</source>
        <translation>GPU-Reset mit</translation>
    </message>
    <message>
        <source>Reboot with</source>
        <translation>Neustart mit</translation>
    </message>
    <message>
        <source>At the top of the ladder a spare of the same model takes the node&apos;s place.</source>
        <translation>Auf der höchsten Stufe tritt ein Ersatz gleichen Modells an die Stelle des Knotens.</translation>
    </message>
    <message>
        <source>Cluster of spares</source>
        <translation>Ersatz-Cluster</translation>
    </message>
    <message>
        <source>Empty for none</source>
        <translation>Leer für keinen</translation>
    </message>
    <message>
        <source>Repairs to retire</source>
        <translation>Reparaturen bis Ausmusterung</translation>
    </message>
    <message>
        <source>Shared causes</source>
        <translation>Gemeinsame Ursachen</translation>
    </message>
    <message>
        <source>Faults across a rack, switch, feed or loop become one incident, and wait for a lead.</source>
        <translation>Fehler über Rack, Switch, Einspeisung oder Kühlkreis hinweg werden ein Vorfall und warten auf eine Schichtleitung.</translation>
    </message>
    <message>
        <source>Nodes, at least</source>
        <translation>Knoten, mindestens</translation>
    </message>
    <message>
        <source>And this share</source>
        <translation>Und dieser Anteil</translation>
    </message>
    <message>
        <source>Nodes out at once</source>
        <translation>Zugleich gesperrte Knoten</translation>
    </message>
    <message>
        <source>When rules hold this many at a site, its circuit breaker trips.</source>
        <translation>Sperren Regeln so viele an einem Standort, löst sein Schutzschalter aus.</translation>
    </message>
    <message>
        <source>Share of servers</source>
        <translation>Anteil der Server</translation>
    </message>
    <message>
        <source>But at least</source>
        <translation>Aber mindestens</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Each tenant&apos;s own policy and SLA are under Incidents.</source>
        <translation>Richtlinie und SLA jedes Mandanten stehen unter Vorfälle.</translation>
    </message>
    <message>
        <source>Escalate after</source>
        <translation>Eskalieren nach</translation>
    </message>
    <message>
        <source>Usual SLA</source>
        <translation>Übliches SLA</translation>
    </message>
    <message>
        <source>For a leak, call</source>
        <translation>Bei Leck anrufen</translation>
    </message>
    <message>
        <source>A team and its number</source>
        <translation>Ein Team und seine Nummer</translation>
    </message>
    <message>
        <source>Such as 30s or 2h</source>
        <translation>z. B. 30s oder 2h</translation>
    </message>
    <message>
        <source>With {host} or {name}; empty for none</source>
        <translation>Mit {host} oder {name}; leer für keinen</translation>
    </message>
    <message>
        <source>From dcgm-exporter and node_exporter, directly or through Prometheus.</source>
        <translation>Von dcgm-exporter und node_exporter, direkt oder über Prometheus.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Prometheus or Mimir</source>
        <translation>Prometheus oder Mimir</translation>
    </message>
    <message>
        <source>Used when it is the source.</source>
        <translation>Gilt, wenn dies die Quelle ist.</translation>
    </message>
    <message>
        <source>Mimir tenant</source>
        <translation>Mimir-Mandant</translation>
    </message>
    <message>
        <source>Only series with</source>
        <translation>Nur Zeitreihen mit</translation>
    </message>
    <message>
        <source>ADDRESS:PORT; empty for off</source>
        <translation>ADRESSE:PORT; leer für aus</translation>
    </message>
    <message>
        <source>Logs, sensors and alerts</source>
        <translation>Protokolle, Sensoren und Alarme</translation>
    </message>
    <message>
        <source>Kernel logs have the Xids that metrics miss. BMCs have fans, supplies and leaks.</source>
        <translation>Kernel-Protokolle enthalten die Xids, die Metriken entgehen. BMCs melden Lüfter, Netzteile und Lecks.</translation>
    </message>
    <message>
        <source>Kernel logs</source>
        <translation>Kernel-Protokolle</translation>
    </message>
    <message>
        <source>Not read over SSH</source>
        <translation>Nicht über SSH lesen</translation>
    </message>
    <message>
        <source>Read over SSH</source>
        <translation>Über SSH lesen</translation>
    </message>
    <message>
        <source>Syslog on</source>
        <translation>Syslog auf</translation>
    </message>
    <message>
        <source>Not watched</source>
        <translation>Nicht überwacht</translation>
    </message>
    <message>
        <source>Sensors, logs and events</source>
        <translation>Sensoren, Protokolle und Ereignisse</translation>
    </message>
    <message>
        <source>Read BMCs every</source>
        <translation>BMCs lesen alle</translation>
    </message>
    <message>
        <source>Alertmanager on</source>
        <translation>Alertmanager auf</translation>
    </message>
    <message>
        <source>Its token</source>
        <translation>Sein Token</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Kept in the store, for charts and rehearsals. The oldest goes first.</source>
        <translation>Liegt im Speicher, für Diagramme und Probeläufe. Das Älteste entfällt zuerst.</translation>
    </message>
    <message>
        <source>Keep for</source>
        <translation>Aufbewahren für</translation>
    </message>
    <message>
        <source>In at most</source>
        <translation>Höchstens</translation>
    </message>
    <message numerus="yes">
        <source>%n more leak(s), at %1.</source>
        <translation>
            <numerusform>%n weiteres Leck bei %1.</numerusform>
            <numerusform>%n weitere Lecks bei %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Held after a leak, and not yet inspected: %1.</source>
        <translation>Nach einem Leck gesperrt und noch nicht inspiziert: %1.</translation>
    </message>
    <message>
        <source>You are not signed in to the hub.</source>
        <translation>Sie sind nicht am Hub angemeldet.</translation>
    </message>
    <message>
        <source>Nothing is sent or fetched until you are.</source>
        <translation>Bis dahin wird nichts gesendet oder abgerufen.</translation>
    </message>
    <message>
        <source>The hub has not answered yet. %1</source>
        <translation>Der Hub hat noch nicht geantwortet. %1</translation>
    </message>
    <message>
        <source>Offline. This is the fleet as it was at %1. What you ask for is queued until the hub answers.</source>
        <translation>Offline. Dies ist die Flotte mit Stand %1. Ihre Anforderungen bleiben eingereiht, bis der Hub antwortet.</translation>
    </message>
    <message>
        <source>Open the rules</source>
        <translation>Regeln öffnen</translation>
    </message>
    <message>
        <source>Faults are still found, and nothing is done about them.</source>
        <translation>Fehler werden weiter erkannt, aber nicht behandelt.</translation>
    </message>
    <message>
        <source>A name, serial, asset tag, address, MAC, GPU UUID, job, incident, rack or command</source>
        <translation>Name, Seriennr., Inventarnr., Adresse, MAC, GPU-UUID, Job, Vorfall, Rack oder Befehl</translation>
    </message>
    <message>
        <source>Parts and jobs could not be searched. %1</source>
        <translation>Teile und Jobs konnten nicht durchsucht werden. %1</translation>
    </message>
    <message>
        <source>Searching parts and jobs…</source>
        <translation>Teile und Jobs werden durchsucht…</translation>
    </message>
    <message>
        <source>It names %1 things. Choose one with the arrows, then Enter.</source>
        <translation>%1 Treffer. Mit den Pfeiltasten wählen, dann Enter.</translation>
    </message>
    <message>
        <source>Matched: %1. Enter opens it.</source>
        <translation>Treffer: %1. Enter öffnet ihn.</translation>
    </message>
    <message>
        <source>Arrows choose, Enter opens, Esc closes.</source>
        <translation>Pfeile wählen, Enter öffnet, Esc schließt.</translation>
    </message>
    <message>
        <source>Demo faults</source>
        <translation>Demo-Fehler</translation>
    </message>
    <message>
        <source>Faults on a timer</source>
        <translation>Zeitgesteuerte Fehler</translation>
    </message>
    <message>
        <source>On a node that the simulator picks:</source>
        <translation>Auf einem vom Simulator gewählten Knoten:</translation>
    </message>
    <message>
        <source>On %1:</source>
        <translation>Auf %1:</translation>
    </message>
    <message>
        <source>Demo: %1</source>
        <translation>Demo: %1</translation>
    </message>
    <message>
        <source>Demo: stop the timer of faults</source>
        <translation>Demo: zeitgesteuerte Fehler stoppen</translation>
    </message>
    <message>
        <source>Demo: start the timer of faults</source>
        <translation>Demo: zeitgesteuerte Fehler starten</translation>
    </message>
    <message>
        <source>The demo makes faults by itself.</source>
        <translation>Die Demo erzeugt selbst Fehler.</translation>
    </message>
    <message>
        <source>The demo makes no more faults by itself.</source>
        <translation>Die Demo erzeugt selbst keine Fehler mehr.</translation>
    </message>
    <message>
        <source>Cut the network</source>
        <translation>Netz trennen</translation>
    </message>
    <message numerus="yes">
        <source>%n open incident(s)</source>
        <translation>
            <numerusform>%n offener Vorfall</numerusform>
            <numerusform>%n offene Vorfälle</numerusform>
        </translation>
    </message>
    <message>
        <source>Show each node…</source>
        <translation>Jeden Knoten zeigen…</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>erfordert %1</translation>
    </message>
    <message>
        <source>All clusters</source>
        <translation>Alle Cluster</translation>
    </message>
    <message>
        <source>All racks</source>
        <translation>Alle Racks</translation>
    </message>
    <message>
        <source>All GPUs</source>
        <translation>Alle GPUs</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Schlechteste</translation>
    </message>
    <message>
        <source>Near its limit</source>
        <translation>Nahe am Grenzwert</translation>
    </message>
    <message>
        <source>At its limit</source>
        <translation>Am Grenzwert</translation>
    </message>
    <message>
        <source>Hatched: no reading</source>
        <translation>Schraffiert: kein Messwert</translation>
    </message>
    <message>
        <source>No device in a rack gave this reading at that time.</source>
        <translation>Zu dieser Zeit lieferte kein Gerät in einem Rack diesen Messwert.</translation>
    </message>
    <message>
        <source>No job had been seen by then. Jobs are recorded while telemetry is on and a scheduler is set up.</source>
        <translation>Bis dahin wurde kein Job gesehen. Jobs werden erfasst, wenn die Telemetrie an und ein Scheduler eingerichtet ist.</translation>
    </message>
    <message>
        <source>%1 (ended)</source>
        <translation>%1 (beendet)</translation>
    </message>
    <message>
        <source>Job %1 of %2, at %3.</source>
        <translation>Job %1 von %2, um %3.</translation>
    </message>
    <message>
        <source>Share of budget</source>
        <translation>Budgetanteil</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>No rack has a device in service.</source>
        <translation>Kein Rack hat ein Gerät in Betrieb.</translation>
    </message>
    <message>
        <source>Go to 02:10</source>
        <translation>Gehe zu 02:10</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation>Zu Zeitpunkt</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Um %1</translation>
    </message>
    <message>
        <source>The hub reports no restore, so its journal may have been altered. Tell its admin, and then choose your sites again to clear this.</source>
        <translation>Der Hub meldet keine Wiederherstellung, daher wurde sein Journal womöglich verändert. Informieren Sie seinen Admin und wählen Sie dann Ihre Standorte neu, um dies zu löschen.</translation>
    </message>
    <message>
        <source>Open this audit pack, and nothing else.</source>
        <translation>Nur dieses Prüfpaket öffnen.</translation>
    </message>
    <message>
        <source>Use this language for once: en, de, nb or ja.</source>
        <translation>Diesmal diese Sprache verwenden: en, de, nb oder ja.</translation>
    </message>
    <message>
        <source>Open as a wall display.</source>
        <translation>Als Wandanzeige öffnen.</translation>
    </message>
    <message>
        <source>No pack is open.</source>
        <translation>Kein Prüfpaket ist geöffnet.</translation>
    </message>
    <message>
        <source>Open one with &quot;fleetctl audit open&quot;.</source>
        <translation>Öffnen Sie eines mit „fleetctl audit open“.</translation>
    </message>
    <message>
        <source>Audit pack</source>
        <translation>Prüfpaket</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>New entries: %1.</source>
        <translation>Neue Einträge: %1.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>The bundle&apos;s key</source>
        <translation>Schlüssel des Bündels</translation>
    </message>
    <message>
        <source>New observations handed in: %1.</source>
        <translation>Neu eingereichte Beobachtungen: %1.</translation>
    </message>
    <message>
        <source>THE PAST: as it stood at %1</source>
        <translation>VERGANGENHEIT: Stand %1</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Of the key that must have signed the pack or certificate</source>
        <translation>Des Schlüssels, der das Prüfpaket oder Zertifikat signiert haben muss</translation>
    </message>
    <message>
        <source>Check a site against its records, with no network</source>
        <translation>Einen Standort ohne Netz mit seinen Daten abgleichen</translation>
    </message>
    <message>
        <source>Write one site&apos;s signed journal to a file</source>
        <translation>Das signierte Journal eines Standorts in eine Datei schreiben</translation>
    </message>
    <message>
        <source>Verify a pack, and keep it in this store for a walk</source>
        <translation>Ein Prüfpaket verifizieren und für einen Rundgang in diesem Speicher ablegen</translation>
    </message>
    <message>
        <source>Verify a pack, bundle or certificate</source>
        <translation>Ein Prüfpaket, Bündel oder Zertifikat verifizieren</translation>
    </message>
    <message>
        <source>Last audit&apos;s chain head</source>
        <translation>Kettenkopf des letzten Audits</translation>
    </message>
    <message>
        <source>The fingerprint of the key that must have signed a bundle</source>
        <translation>Der Fingerabdruck des Schlüssels, der ein Bündel signiert haben muss</translation>
    </message>
    <message>
        <source>Record labels: a rack&apos;s, and then those of the devices in it</source>
        <translation>Etiketten erfassen: das eines Racks, dann die der Geräte darin</translation>
    </message>
    <message>
        <source>What the scanner read</source>
        <translation>Was der Scanner gelesen hat</translation>
    </message>
    <message>
        <source>A scanner&apos;s list, a label a line</source>
        <translation>Eine Scannerliste, ein Etikett je Zeile</translation>
    </message>
    <message>
        <source>Found at U</source>
        <translation>Gefunden auf U</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Finish the rack</source>
        <translation>Rack abschließen</translation>
    </message>
    <message>
        <source>Blind count</source>
        <translation>Blindzählung</translation>
    </message>
    <message>
        <source>Withdraw a mistaken entry</source>
        <translation>Einen irrtümlichen Eintrag zurückziehen</translation>
    </message>
    <message>
        <source>The entry&apos;s id</source>
        <translation>Die ID des Eintrags</translation>
    </message>
    <message>
        <source>Show what is found, missing, misplaced and unexpected</source>
        <translation>Zeigen, was gefunden wurde, fehlt, falsch platziert oder unerwartet ist</translation>
    </message>
    <message>
        <source>Differences only</source>
        <translation>Nur Abweichungen</translation>
    </message>
    <message>
        <source>Merge other laptops&apos; bundles</source>
        <translation>Bündel anderer Laptops zusammenführen</translation>
    </message>
    <message>
        <source>Write the pack, the walk and its report as a signed zip archive</source>
        <translation>Prüfpaket, Rundgang und Bericht als signiertes ZIP-Archiv schreiben</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die zu schreibende Datei</translation>
    </message>
    <message>
        <source>Hand a bundle, or the walk that is kept here, in to this store</source>
        <translation>Ein Bündel oder den hier abgelegten Rundgang bei diesem Speicher einreichen</translation>
    </message>
    <message>
        <source>List what has been handed in, beside the records as they are now</source>
        <translation>Das Eingereichte neben den aktuellen Daten auflisten</translation>
    </message>
    <message>
        <source>Show the fleet as it stood at a past moment</source>
        <translation>Die Flotte zu einem früheren Zeitpunkt zeigen</translation>
    </message>
    <message>
        <source>A rack, or a name or serial that a device has ever had</source>
        <translation>Ein Rack oder ein Name oder eine Seriennummer, die ein Gerät je hatte</translation>
    </message>
    <message>
        <source>List all that was asked of a device, or account for one action</source>
        <translation>Alle Anforderungen an ein Gerät auflisten oder eine Aktion nachweisen</translation>
    </message>
    <message>
        <source>A name, serial or id</source>
        <translation>Name, Seriennummer oder ID</translation>
    </message>
    <message>
        <source>Draw changes of tenant and part swaps, with their evidence</source>
        <translation>Stichprobe von Mandantenwechseln und Teiletauschen ziehen, mit Belegen</translation>
    </message>
    <message>
        <source>A seed: any word or number</source>
        <translation>Ein Startwert: beliebiges Wort oder Zahl</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Print the manual page</source>
        <translation>Die Handbuchseite ausgeben</translation>
    </message>
    <message>
        <source>Print the completions for bash and zsh</source>
        <translation>Die Vervollständigungen für bash und zsh ausgeben</translation>
    </message>
    <message>
        <source>Who holds what. To hand over, reclaim, erase or retire, use &quot;action submit&quot;</source>
        <translation>Wer was in Obhut hat. Für Übergabe, Rücknahme, Löschen oder Ausmustern dient „action submit“</translation>
    </message>
    <message>
        <source>List what is on its way to a tenant or back, and what it waits for</source>
        <translation>Auflisten, was zum Mandanten oder zurück unterwegs ist und worauf es wartet</translation>
    </message>
    <message>
        <source>Pick free servers, and set them aside for a tenant</source>
        <translation>Freie Server wählen und für einen Mandanten reservieren</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Take only whole NVLink domains</source>
        <translation>Nur ganze NVLink-Domänen</translation>
    </message>
    <message>
        <source>Any; or such as *H100*</source>
        <translation>Alle oder z. B. *H100*</translation>
    </message>
    <message>
        <source>Do not ask</source>
        <translation>Nicht nachfragen</translation>
    </message>
    <message>
        <source>Follow it to its end</source>
        <translation>Bis zum Ende verfolgen</translation>
    </message>
    <message>
        <source>Show a device&apos;s chain of custody, and its evidence for a handover</source>
        <translation>Die Obhutskette eines Geräts und seine Belege für eine Übergabe zeigen</translation>
    </message>
    <message>
        <source>Show its latest handover certificate</source>
        <translation>Sein neuestes Übergabezertifikat zeigen</translation>
    </message>
    <message>
        <source>Its sanitisation record instead</source>
        <translation>Stattdessen seinen Löschnachweis</translation>
    </message>
    <message>
        <source>Also write the signed file, which &quot;audit verify&quot; checks</source>
        <translation>Auch die signierte Datei schreiben, die „audit verify“ prüft</translation>
    </message>
    <message>
        <source>Write it to this .pdf, .xlsx, .csv or .json file</source>
        <translation>In diese .pdf-, .xlsx-, .csv- oder .json-Datei schreiben</translation>
    </message>
    <message>
        <source>Recorded.</source>
        <translation>Erfasst.</translation>
    </message>
    <message>
        <source>The store does not have just one site.</source>
        <translation>Der Speicher hat nicht genau einen Standort.</translation>
    </message>
    <message>
        <source>Name one with --site.</source>
        <translation>Nennen Sie einen mit --site.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of one rack.</source>
        <translation>„%1“ ist nicht der Name genau eines Racks.</translation>
    </message>
    <message>
        <source>Name its site with --site.</source>
        <translation>Nennen Sie seinen Standort mit --site.</translation>
    </message>
    <message>
        <source>You hold no permit for &quot;%1&quot;.</source>
        <translation>Sie haben keine Arbeitsfreigabe für „%1“.</translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation>PCI-Adresse</translation>
    </message>
    <message>
        <source>UUID</source>
        <translation>UUID</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Its BMC has not been read.</source>
        <translation>Der BMC wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>Record it all the same</source>
        <translation>Trotzdem erfassen</translation>
    </message>
    <message>
        <source>That action has no photo.</source>
        <translation>Diese Aktion hat kein Foto.</translation>
    </message>
    <message>
        <source>There is nothing to label.</source>
        <translation>Es gibt nichts zu etikettieren.</translation>
    </message>
    <message>
        <source>Give --rack, --node or --part.</source>
        <translation>Geben Sie --rack, --node oder --part an.</translation>
    </message>
    <message>
        <source>A technician&apos;s work. Ask for a permit with &quot;action submit prepare&quot;</source>
        <translation>Technikerarbeit. Eine Freigabe fordern Sie mit „action submit prepare“ an</translation>
    </message>
    <message>
        <source>List your jobs in walking order</source>
        <translation>Ihre Aufträge in Laufreihenfolge auflisten</translation>
    </message>
    <message>
        <source>Everyone&apos;s jobs</source>
        <translation>Alle Aufträge</translation>
    </message>
    <message>
        <source>Check a node&apos;s label against your permit, before you touch it</source>
        <translation>Das Etikett eines Knotens vor dem Eingriff mit Ihrer Freigabe abgleichen</translation>
    </message>
    <message>
        <source>Typed, not scanned.</source>
        <translation>Eingetippt, nicht gescannt.</translation>
    </message>
    <message>
        <source>End your permit. The node is then powered on and re-tested</source>
        <translation>Ihre Freigabe beenden. Der Knoten wird dann eingeschaltet und erneut getestet</translation>
    </message>
    <message>
        <source>List a node&apos;s slots, or show the history of one</source>
        <translation>Die Steckplätze eines Knotens auflisten oder den Verlauf eines davon zeigen</translation>
    </message>
    <message>
        <source>Record that a part was replaced</source>
        <translation>Den Austausch eines Teils erfassen</translation>
    </message>
    <message>
        <source>Old serial</source>
        <translation>Alte Seriennr.</translation>
    </message>
    <message>
        <source>New serial</source>
        <translation>Neue Seriennr.</translation>
    </message>
    <message>
        <source>Its slot, if the old serial does not tell</source>
        <translation>Sein Steckplatz, falls die alte Seriennummer ihn nicht ergibt</translation>
    </message>
    <message>
        <source>Add a note or a photo to a node</source>
        <translation>Einem Knoten eine Notiz oder ein Foto hinzufügen</translation>
    </message>
    <message>
        <source>It is of work done without a permit</source>
        <translation>Betrifft Arbeit ohne Freigabe</translation>
    </message>
    <message>
        <source>Save the photo of a note</source>
        <translation>Das Foto einer Notiz speichern</translation>
    </message>
    <message>
        <source>The note&apos;s action</source>
        <translation>Die Aktion der Notiz</translation>
    </message>
    <message>
        <source>Power a node on and test it after work</source>
        <translation>Einen Knoten nach der Arbeit einschalten und testen</translation>
    </message>
    <message>
        <source>Check delivered chassis against the plan of their rack</source>
        <translation>Gelieferte Chassis mit dem Plan ihres Racks abgleichen</translation>
    </message>
    <message>
        <source>Make a PDF of QR labels</source>
        <translation>Ein PDF mit QR-Etiketten erstellen</translation>
    </message>
    <message>
        <source>Added to the stock: %1.</source>
        <translation>Ins Lager aufgenommen: %1.</translation>
    </message>
    <message>
        <source>Spares, removed parts and their histories</source>
        <translation>Ersatzteile, ausgebaute Teile und ihr Verlauf</translation>
    </message>
    <message>
        <source>List the stock, and every part that has been handled</source>
        <translation>Das Lager und jedes bewegte Teil auflisten</translation>
    </message>
    <message>
        <source>Add spares to the stock</source>
        <translation>Ersatzteile einlagern</translation>
    </message>
    <message>
        <source>A table with the columns serial, kind, model and shelf</source>
        <translation>Eine Tabelle mit den Spalten serial, kind, model und shelf</translation>
    </message>
    <message>
        <source>As the BMC names it</source>
        <translation>Wie der BMC es nennt</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Regal</translation>
    </message>
    <message>
        <source>Record where a part has gone</source>
        <translation>Den Verbleib eines Teils erfassen</translation>
    </message>
    <message>
        <source>Such as the vendor&apos;s case number</source>
        <translation>z. B. die Fallnummer des Herstellers</translation>
    </message>
    <message>
        <source>Show where a part has been, and its faults</source>
        <translation>Zeigen, wo ein Teil war, und seine Fehler</translation>
    </message>
    <message>
        <source>Make the vendor&apos;s RMA bundle, a zip archive</source>
        <translation>Das RMA-Bündel für den Hersteller als ZIP-Archiv erstellen</translation>
    </message>
    <message>
        <source>Availability, repair times, reliability and delivery</source>
        <translation>Verfügbarkeit, Reparaturzeiten, Zuverlässigkeit und Bereitstellung</translation>
    </message>
    <message>
        <source>The length of the period; 30d, or for a shift its own, unless given</source>
        <translation>Die Länge des Zeitraums; Standard 30d, bei einer Schicht deren Dauer</translation>
    </message>
    <message>
        <source>The end of the period; now, unless given</source>
        <translation>Das Ende des Zeitraums; Standard jetzt</translation>
    </message>
    <message>
        <source>Report on this JSON trace of faults, not on the store</source>
        <translation>Über diese JSON-Fehleraufzeichnung statt über den Speicher berichten</translation>
    </message>
    <message>
        <source>Servers in the fleet</source>
        <translation>Server in der Flotte</translation>
    </message>
    <message>
        <source>Say what each figure means</source>
        <translation>Jede Kennzahl erklären</translation>
    </message>
    <message>
        <source>There is no such conflict, or no such side.</source>
        <translation>Diesen Konflikt oder diese Seite gibt es nicht.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl shift conflicts --json&quot;, and choose first or second.</source>
        <translation>Siehe „fleetctl shift conflicts --json“; wählen Sie first oder second.</translation>
    </message>
    <message>
        <source>The checklists have no such item.</source>
        <translation>Die Checklisten haben keinen solchen Punkt.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl shift checklist&quot;.</source>
        <translation>Siehe „fleetctl shift checklist“.</translation>
    </message>
    <message>
        <source>A shift lead&apos;s lists, and the handover</source>
        <translation>Die Listen der Schichtleitung und die Übergabe</translation>
    </message>
    <message>
        <source>List the repairs by the time left to their SLA</source>
        <translation>Die Reparaturen nach SLA-Restzeit auflisten</translation>
    </message>
    <message>
        <source>List what each person has in hand</source>
        <translation>Auflisten, woran jede Person arbeitet</translation>
    </message>
    <message>
        <source>List what waits for a second person</source>
        <translation>Auflisten, was auf eine zweite Person wartet</translation>
    </message>
    <message>
        <source>List permits and holds, with their ages</source>
        <translation>Freigaben und Sperren mit ihrem Alter auflisten</translation>
    </message>
    <message>
        <source>List nodes, slots and parts that failed again after a repair</source>
        <translation>Knoten, Steckplätze und Teile auflisten, die nach einer Reparatur erneut ausfielen</translation>
    </message>
    <message>
        <source>List observations that a lead must choose between</source>
        <translation>Beobachtungen auflisten, zwischen denen eine Schichtleitung entscheiden muss</translation>
    </message>
    <message>
        <source>The conflict&apos;s id</source>
        <translation>Die ID des Konflikts</translation>
    </message>
    <message>
        <source>Show the daily, weekly and monthly checks</source>
        <translation>Die täglichen, wöchentlichen und monatlichen Prüfungen zeigen</translation>
    </message>
    <message>
        <source>Sign off one of them</source>
        <translation>Eine davon abzeichnen</translation>
    </message>
    <message>
        <source>List the maintenance windows that have not ended</source>
        <translation>Die nicht beendeten Wartungsfenster auflisten</translation>
    </message>
    <message>
        <source>Show all that is open, and the last shift&apos;s notes</source>
        <translation>Alles Offene und die Notizen der letzten Schicht zeigen</translation>
    </message>
    <message>
        <source>Their names, with commas between</source>
        <translation>Ihre Namen, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Such as 1h; 0s ends a pause</source>
        <translation>Z. B. 1h; 0s beendet eine Pause</translation>
    </message>
    <message>
        <source>List what a tripped breaker holds, each checked again</source>
        <translation>Auflisten, was ein ausgelöster Schutzschalter zurückhält, jeweils neu geprüft</translation>
    </message>
    <message>
        <source>Drop all that is not released, and reset it</source>
        <translation>Alles nicht Freigegebene verwerfen und ihn zurücksetzen</translation>
    </message>
    <message>
        <source>An action&apos;s id; repeat it for more</source>
        <translation>Die ID einer Aktion; für mehrere wiederholen</translation>
    </message>
    <message>
        <source>Ctrl+] leaves.</source>
        <translation>Strg+] beendet.</translation>
    </message>
    <message>
        <source>Open a shell on a node, or its serial console</source>
        <translation>Eine Shell auf einem Knoten oder seine serielle Konsole öffnen</translation>
    </message>
    <message>
        <source>Through its BMC</source>
        <translation>Über den BMC</translation>
    </message>
    <message>
        <source>The archive could not be made.</source>
        <translation>Das Archiv konnte nicht erstellt werden.</translation>
    </message>
    <message>
        <source>%1 is not a whole zip archive.</source>
        <translation>%1 ist kein vollständiges ZIP-Archiv.</translation>
    </message>
    <message>
        <source>Copy it again from where it was made.</source>
        <translation>Kopieren Sie es erneut von seinem Ursprung.</translation>
    </message>
    <message>
        <source>%1 holds more than 1 GiB or 20,000 files.</source>
        <translation>%1 enthält mehr als 1 GiB oder 20.000 Dateien.</translation>
    </message>
    <message>
        <source>This replica began with a snapshot, and lacks the events before it.</source>
        <translation>Dieses Replikat begann mit einem Snapshot; die Ereignisse davor fehlen.</translation>
    </message>
    <message>
        <source>Have it fetch the whole history under Hub, or open an audit pack.</source>
        <translation>Rufen Sie unter Hub den ganzen Verlauf ab oder öffnen Sie ein Prüfpaket.</translation>
    </message>
    <message>
        <source>A terminal cannot be opened: %1.</source>
        <translation>Ein Terminal lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>Close some, and try again.</source>
        <translation>Schließen Sie einige und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>A terminal cannot pass a jump host that needs a password.</source>
        <translation>Ein Terminal kann keinen Jump-Host nutzen, der ein Passwort verlangt.</translation>
    </message>
    <message>
        <source>Give ssh.key_file or ssh.agent in site.yaml.</source>
        <translation>Geben Sie ssh.key_file oder ssh.agent in site.yaml an.</translation>
    </message>
    <message>
        <source>Audit of %1</source>
        <translation>Audit von %1</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>%1 of %2 racks walked to the end</source>
        <translation>%1 von %2 Racks vollständig begangen</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Umfang</translation>
    </message>
    <message numerus="yes">
        <source>Differences only: %n row(s) of devices that were found are left out.</source>
        <translation>
            <numerusform>Nur Abweichungen: %n Zeile gefundener Geräte ist ausgelassen.</numerusform>
            <numerusform>Nur Abweichungen: %n Zeilen gefundener Geräte sind ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every device of the racks that were visited.</source>
        <translation>Jedes Gerät der besuchten Racks.</translation>
    </message>
    <message>
        <source>Racks not walked to the end</source>
        <translation>Nicht vollständig begangene Racks</translation>
    </message>
    <message>
        <source>Devices, neither verified nor missing</source>
        <translation>Geräte, weder bestätigt noch fehlend</translation>
    </message>
    <message>
        <source>Every rack was walked.</source>
        <translation>Jedes Rack wurde begangen.</translation>
    </message>
    <message>
        <source>Withdrawn entries</source>
        <translation>Zurückgezogene Einträge</translation>
    </message>
    <message>
        <source>Scanned</source>
        <translation>Gescannt</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>NOT intact. %1</source>
        <translation>NICHT intakt. %1</translation>
    </message>
    <message>
        <source>Keep the file as evidence, and ask for a new pack.</source>
        <translation>Bewahren Sie die Datei als Beleg auf und fordern Sie ein neues Prüfpaket an.</translation>
    </message>
    <message>
        <source>No rack has been begun.</source>
        <translation>Kein Rack wurde begonnen.</translation>
    </message>
    <message>
        <source>Scan a rack&apos;s label, and then each device in it.</source>
        <translation>Scannen Sie das Etikett eines Racks und dann jedes Gerät darin.</translation>
    </message>
    <message>
        <source>The walk has no such entry.</source>
        <translation>Der Rundgang hat keinen solchen Eintrag.</translation>
    </message>
    <message>
        <source>Choose one that was scanned.</source>
        <translation>Wählen Sie einen gescannten.</translation>
    </message>
    <message>
        <source>What was entered is too long.</source>
        <translation>Die Eingabe ist zu lang.</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>Kürzen Sie sie.</translation>
    </message>
    <message>
        <source>%1 is not an audit bundle.</source>
        <translation>%1 ist kein Audit-Bündel.</translation>
    </message>
    <message>
        <source>Make one with &quot;fleetctl audit bundle&quot;, or under Audit.</source>
        <translation>Erstellen Sie eines mit „fleetctl audit bundle“ oder unter Audit.</translation>
    </message>
    <message>
        <source>Its file %1 has been changed, added or removed.</source>
        <translation>Seine Datei %1 wurde geändert, hinzugefügt oder entfernt.</translation>
    </message>
    <message>
        <source>Its signature is false.</source>
        <translation>Die Signatur ist falsch.</translation>
    </message>
    <message>
        <source>That bundle is of the site %1.</source>
        <translation>Dieses Bündel gehört zum Standort %1.</translation>
    </message>
    <message>
        <source>Merge only walks of one site.</source>
        <translation>Führen Sie nur Rundgänge eines Standorts zusammen.</translation>
    </message>
    <message>
        <source>This store does not have the site %1.</source>
        <translation>Dieser Speicher hat den Standort %1 nicht.</translation>
    </message>
    <message>
        <source>Hand the bundle in where the pack was made.</source>
        <translation>Reichen Sie das Bündel dort ein, wo das Prüfpaket erstellt wurde.</translation>
    </message>
    <message>
        <source>Audit bundle</source>
        <translation>Audit-Bündel</translation>
    </message>
    <message>
        <source>Bundled by</source>
        <translation>Gebündelt von</translation>
    </message>
    <message>
        <source>MISSING: %1</source>
        <translation>FEHLT: %1</translation>
    </message>
    <message>
        <source>no certificate</source>
        <translation>kein Zertifikat</translation>
    </message>
    <message>
        <source>Changes of tenant</source>
        <translation>Mandantenwechsel</translation>
    </message>
    <message>
        <source>Sanitisation</source>
        <translation>Datenlöschung</translation>
    </message>
    <message>
        <source>%1 of %2.</source>
        <translation>%1 von %2.</translation>
    </message>
    <message>
        <source>no permit</source>
        <translation>keine Freigabe</translation>
    </message>
    <message>
        <source>no scan</source>
        <translation>kein Scan</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Prüfspur</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Angewendet</translation>
    </message>
    <message>
        <source>Name a device, to see all that was asked of it.</source>
        <translation>Nennen Sie ein Gerät, um alle Anforderungen daran zu sehen.</translation>
    </message>
    <message>
        <source>jobs: %1</source>
        <translation>Jobs: %1</translation>
    </message>
    <message>
        <source>jobs not known</source>
        <translation>Jobs unbekannt</translation>
    </message>
    <message>
        <source>Sent and read back</source>
        <translation>Gesendet und zurückgelesen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation>Nichts wurde gesendet.</translation>
    </message>
    <message>
        <source>None stood in its way.</source>
        <translation>Keine stand im Weg.</translation>
    </message>
    <message>
        <source>Signal and rule</source>
        <translation>Signal und Regel</translation>
    </message>
    <message>
        <source>Shown beforehand</source>
        <translation>Vorab angezeigt</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Genehmigt von</translation>
    </message>
    <message>
        <source>Drives taken out</source>
        <translation>Ausgebaute Laufwerke</translation>
    </message>
    <message>
        <source>Where it is now</source>
        <translation>Aktueller Verbleib</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Übersteuerungen</translation>
    </message>
    <message>
        <source>Part swaps</source>
        <translation>Teiletausche</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tausch</translation>
    </message>
    <message>
        <source>Permit</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Event %1 has been changed.</source>
        <translation>Ereignis %1 wurde verändert.</translation>
    </message>
    <message>
        <source>Event %1 is missing or out of order.</source>
        <translation>Ereignis %1 fehlt oder steht an falscher Stelle.</translation>
    </message>
    <message>
        <source>It ends at event %1, and the signed checkpoint is event %2.</source>
        <translation>Es endet bei Ereignis %1, der signierte Prüfpunkt ist Ereignis %2.</translation>
    </message>
    <message>
        <source>The chain has been rebuilt: it does not lead to the signed checkpoint at event %1.</source>
        <translation>Die Kette wurde neu aufgebaut: Sie führt nicht zum signierten Prüfpunkt bei Ereignis %1.</translation>
    </message>
    <message>
        <source>The checkpoint of the last audit, event %1, is not in this chain.</source>
        <translation>Der Prüfpunkt des letzten Audits, Ereignis %1, ist nicht in dieser Kette.</translation>
    </message>
    <message>
        <source>It is signed with the key %1, not with %2.</source>
        <translation>Signiert mit dem Schlüssel %1, nicht mit %2.</translation>
    </message>
    <message>
        <source>Intact</source>
        <translation>Intakt</translation>
    </message>
    <message>
        <source>The journal of %1 is too large for a pack, which holds 512 MiB.</source>
        <translation>Das Journal von %1 ist zu groß für ein Prüfpaket, das 512 MiB fasst.</translation>
    </message>
    <message>
        <source>Audit it from a backup of the store.</source>
        <translation>Prüfen Sie es anhand einer Sicherung des Speichers.</translation>
    </message>
    <message>
        <source>The file is not an audit pack, or its first line is damaged.</source>
        <translation>Die Datei ist kein Prüfpaket, oder ihre erste Zeile ist beschädigt.</translation>
    </message>
    <message>
        <source>Make one with &quot;fleetctl audit pack&quot;, or under Audit.</source>
        <translation>Erstellen Sie eines mit „fleetctl audit pack“ oder unter Audit.</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Signed for</source>
        <translation>Signiert für</translation>
    </message>
    <message>
        <source>Last event</source>
        <translation>Letztes Ereignis</translation>
    </message>
    <message>
        <source>Chain head</source>
        <translation>Kettenkopf</translation>
    </message>
    <message>
        <source>Key fingerprint</source>
        <translation>Schlüssel-Fingerabdruck</translation>
    </message>
    <message>
        <source>The journal has no such rack or device at that moment.</source>
        <translation>Das Journal kennt zu diesem Zeitpunkt kein solches Rack oder Gerät.</translation>
    </message>
    <message>
        <source>Choose a device whose BMC had been read by then.</source>
        <translation>Wählen Sie ein Gerät, dessen BMC bis dahin gelesen wurde.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date.</source>
        <translation>„%1“ ist kein Datum.</translation>
    </message>
    <message>
        <source>Write it as 2027-03-01, or 2027-03-01 14:00, or with Z for UTC.</source>
        <translation>Schreiben Sie 2027-03-01 oder 2027-03-01 14:00, für UTC mit Z.</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Misplaced</source>
        <translation>Falsch platziert</translation>
    </message>
    <message>
        <source>Unexpected</source>
        <translation>Unerwartet</translation>
    </message>
    <message>
        <source>Unreadable label</source>
        <translation>Etikett unlesbar</translation>
    </message>
    <message>
        <source>Not yet scanned</source>
        <translation>Noch nicht gescannt</translation>
    </message>
    <message>
        <source>Agrees</source>
        <translation>Stimmt überein</translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation>Seither geändert</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>Recorded at</source>
        <translation>Soll-Ort</translation>
    </message>
    <message>
        <source>Found at</source>
        <translation>Fundort</translation>
    </message>
    <message>
        <source>With a photo.</source>
        <translation>Mit Foto.</translation>
    </message>
    <message>
        <source>%1 (%2, %3)</source>
        <translation>%1 (%2, %3)</translation>
    </message>
    <message>
        <source>Not found in %1</source>
        <translation>Nicht in %1 gefunden</translation>
    </message>
    <message>
        <source>Seen in %1</source>
        <translation>In %1 gesehen</translation>
    </message>
    <message>
        <source>The records have it in %1</source>
        <translation>Laut Daten in %1</translation>
    </message>
    <message>
        <source>The records do not have it</source>
        <translation>Nicht in den Daten</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Eingereicht</translation>
    </message>
    <message>
        <source>The auditor</source>
        <translation>Der Auditor</translation>
    </message>
    <message>
        <source>The records, now</source>
        <translation>Die Daten, aktuell</translation>
    </message>
    <message>
        <source>No audit has been handed in to this store.</source>
        <translation>Bei diesem Speicher wurde kein Audit eingereicht.</translation>
    </message>
    <message>
        <source>yyyy-MM-dd HH:mm:ss t</source>
        <extracomment>The format of every date and time; &quot;t&quot; is the zone. See QDateTime::toString().</extracomment>
        <translation>dd.MM.yyyy HH:mm:ss t</translation>
    </message>
    <message>
        <source>Ready to hand over</source>
        <translation>Bereit zur Übergabe</translation>
    </message>
    <message>
        <source>It needs a burn-in.</source>
        <translation>Ein Burn-in ist nötig.</translation>
    </message>
    <message>
        <source>It needs &quot;Reclaim and erase&quot;.</source>
        <translation>„Zurücknehmen und löschen“ ist nötig.</translation>
    </message>
    <message>
        <source>In transit</source>
        <translation>Unterwegs</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>What it waits for</source>
        <translation>Wartet auf</translation>
    </message>
    <message>
        <source>Nothing is on its way to a tenant, or back. Allocate servers to begin.</source>
        <translation>Nichts ist zum Mandanten oder zurück unterwegs. Teilen Sie zuerst Server zu.</translation>
    </message>
    <message>
        <source>Coming back</source>
        <translation>Kommt zurück</translation>
    </message>
    <message>
        <source>Going out</source>
        <translation>Geht hinaus</translation>
    </message>
    <message>
        <source>Evidence for a handover</source>
        <translation>Belege für eine Übergabe</translation>
    </message>
    <message>
        <source>Chain of custody</source>
        <translation>Obhutskette</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Inhaber</translation>
    </message>
    <message>
        <source>Nothing has been recorded of it.</source>
        <translation>Dazu wurde nichts erfasst.</translation>
    </message>
    <message>
        <source>Break in the chain</source>
        <translation>Lücke in der Kette</translation>
    </message>
    <message>
        <source>First on record</source>
        <translation>Erster Eintrag</translation>
    </message>
    <message>
        <source>There is no such certificate.</source>
        <translation>Dieses Zertifikat gibt es nicht.</translation>
    </message>
    <message>
        <source>A handover and an erase each make one.</source>
        <translation>Übergabe und Löschung erzeugen je eines.</translation>
    </message>
    <message>
        <source>Disks</source>
        <translation>Datenträger</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Datenträger</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Places read back</source>
        <translation>Zurückgelesene Stellen</translation>
    </message>
    <message>
        <source>Its system has no disk.</source>
        <translation>Das System hat keinen Datenträger.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Handover certificate</source>
        <translation>Übergabezertifikat</translation>
    </message>
    <message>
        <source>Sanitisation record</source>
        <translation>Löschnachweis</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Gültig</translation>
    </message>
    <message>
        <source>NOT valid</source>
        <translation>NICHT gültig</translation>
    </message>
    <message>
        <source>It has not passed a burn-in.</source>
        <translation>Kein Burn-in bestanden.</translation>
    </message>
    <message>
        <source>It has not passed a burn-in since it was last erased, repaired or used.</source>
        <translation>Seit der letzten Löschung, Reparatur oder Nutzung kein Burn-in bestanden.</translation>
    </message>
    <message>
        <source>Its disks have not been erased since they were used.</source>
        <translation>Die Datenträger wurden seit ihrer Nutzung nicht gelöscht.</translation>
    </message>
    <message>
        <source>Its disks were erased, and read back.</source>
        <translation>Die Datenträger wurden gelöscht und zurückgelesen.</translation>
    </message>
    <message>
        <source>It was enrolled as new, and no tenant has had it.</source>
        <translation>Als neu aufgenommen und noch bei keinem Mandanten gewesen.</translation>
    </message>
    <message>
        <source>Only a device in our own custody is handed over.</source>
        <translation>Nur Geräte in unserer eigenen Obhut werden übergeben.</translation>
    </message>
    <message>
        <source>It is allocated to nobody.</source>
        <translation>Das Gerät ist niemandem zugeteilt.</translation>
    </message>
    <message>
        <source>Allocate it, or name the tenant.</source>
        <translation>Teilen Sie es zu oder nennen Sie den Mandanten.</translation>
    </message>
    <message>
        <source>Mend that, and ask again.</source>
        <translation>Beheben Sie das und fragen Sie erneut an.</translation>
    </message>
    <message>
        <source>Erased and tested, it is ours again.</source>
        <translation>Gelöscht und getestet, wieder in unserer Obhut.</translation>
    </message>
    <message>
        <source>It has passed its tests again.</source>
        <translation>Die Tests wurden erneut bestanden.</translation>
    </message>
    <message>
        <source>BIOS %1, BMC %2; no finding against its profile.</source>
        <translation>BIOS %1, BMC %2; kein Befund gegenüber dem Profil.</translation>
    </message>
    <message>
        <source>Its links passed validation. Its VLANs were not checked.</source>
        <translation>Die Links haben die Prüfung bestanden. Die VLANs wurden nicht geprüft.</translation>
    </message>
    <message>
        <source>Its links have not been validated.</source>
        <translation>Die Links wurden nicht geprüft.</translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation>%1 (%2).</translation>
    </message>
    <message>
        <source>It has an open incident: %1.</source>
        <translation>Es gibt einen offenen Vorfall: %1.</translation>
    </message>
    <message>
        <source>A tenant&apos;s node is reclaimed, and our own is erased. Neither is done in quarantine.</source>
        <translation>Mandantenknoten werden zurückgenommen, eigene gelöscht. Beides geschieht nicht in Quarantäne.</translation>
    </message>
    <message>
        <source>It would erase the disks of %1.</source>
        <translation>Dies würde die Datenträger von %1 löschen.</translation>
    </message>
    <message>
        <source>Its disks were destroyed, by the word of whoever retired it.</source>
        <translation>Die Datenträger wurden laut Angabe der ausmusternden Person vernichtet.</translation>
    </message>
    <message>
        <source>NOT sanitised: its disks were used, and have not been erased.</source>
        <translation>NICHT bereinigt: Die Datenträger wurden genutzt und nicht gelöscht.</translation>
    </message>
    <message>
        <source>No tenant has had it.</source>
        <translation>Kein Mandant hatte das Gerät.</translation>
    </message>
    <message>
        <source>Its disks were erased at %1, and read back.</source>
        <translation>Die Datenträger wurden gelöscht (%1) und zurückgelesen.</translation>
    </message>
    <message>
        <source>Re-validation after a reclaim</source>
        <translation>Erneute Prüfung nach Rücknahme</translation>
    </message>
    <message>
        <source>%1 servers were asked for, and %2 are free in whole NVLink domains.</source>
        <translation>%1 Server wurden angefordert; %2 sind in ganzen NVLink-Domänen frei.</translation>
    </message>
    <message>
        <source>%1 servers were asked for, and %2 are free.</source>
        <translation>%1 Server wurden angefordert; %2 sind frei.</translation>
    </message>
    <message>
        <source>Ask for fewer, or for another model or site.</source>
        <translation>Fordern Sie weniger an oder wählen Sie ein anderes Modell oder einen anderen Standort.</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Übergeben</translation>
    </message>
    <message>
        <source>Reclaim and erase</source>
        <translation>Zurücknehmen und löschen</translation>
    </message>
    <message>
        <source>Erase disks</source>
        <translation>Datenträger löschen</translation>
    </message>
    <message>
        <source>Prepare for work</source>
        <translation>Für Arbeit vorbereiten</translation>
    </message>
    <message>
        <source>Power and time</source>
        <translation>Strom und Dauer</translation>
    </message>
    <message>
        <source>Record a new board or BMC</source>
        <translation>Neues Board/BMC erfassen</translation>
    </message>
    <message>
        <source>Pause automation in a rack</source>
        <translation>Automatik im Rack pausieren</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>Terminal öffnen</translation>
    </message>
    <message>
        <source>Scan in</source>
        <translation>Einscannen</translation>
    </message>
    <message>
        <source>Scan of the wrong node</source>
        <translation>Scan des falschen Knotens</translation>
    </message>
    <message>
        <source>Swap a part</source>
        <translation>Teil tauschen</translation>
    </message>
    <message>
        <source>Move a part</source>
        <translation>Teil umbuchen</translation>
    </message>
    <message>
        <source>Stock a spare</source>
        <translation>Ersatzteil einlagern</translation>
    </message>
    <message>
        <source>Note from the floor</source>
        <translation>Notiz aus der Halle</translation>
    </message>
    <message>
        <source>Work without a permit</source>
        <translation>Arbeit ohne Freigabe</translation>
    </message>
    <message>
        <source>Sighting</source>
        <translation>Sichtung</translation>
    </message>
    <message>
        <source>Checklist item</source>
        <translation>Checklistenpunkt</translation>
    </message>
    <message>
        <source>Note for the next shift</source>
        <translation>Notiz für nächste Schicht</translation>
    </message>
    <message>
        <source>Accept the shift</source>
        <translation>Schicht übernehmen</translation>
    </message>
    <message>
        <source>Settle a conflict</source>
        <translation>Konflikt klären</translation>
    </message>
    <message>
        <source>Nothing has watched the fleet since %1.</source>
        <translation>Die Flotte wird seit %1 nicht überwacht.</translation>
    </message>
    <message>
        <source>%1 has paused automation in its rack (%2).</source>
        <translation>%1 hat die Automatik in diesem Rack pausiert (%2).</translation>
    </message>
    <message>
        <source>It goes on at %1.</source>
        <translation>Es geht um %1 weiter.</translation>
    </message>
    <message>
        <source>A pause needs a rack, and an end at most a week away.</source>
        <translation>Eine Pause braucht ein Rack und ein Ende in höchstens einer Woche.</translation>
    </message>
    <message>
        <source>Held for repair work</source>
        <translation>Für Reparatur gesperrt</translation>
    </message>
    <message>
        <source>Held until erased and tested</source>
        <translation>Gesperrt bis Löschung und Test</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a placeholder, not a serial.</source>
        <translation>„%1“ ist ein Platzhalter, keine Seriennummer.</translation>
    </message>
    <message>
        <source>Scan the part&apos;s own label.</source>
        <translation>Scannen Sie das Etikett des Teils selbst.</translation>
    </message>
    <message>
        <source>A part needs its serial, and a swap its slot and two different parts.</source>
        <translation>Ein Teil braucht seine Seriennummer, ein Tausch den Steckplatz und zwei verschiedene Teile.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of part.</source>
        <translation>„%1“ ist keine Teileart.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place for a part.</source>
        <translation>„%1“ ist kein Ort für ein Teil.</translation>
    </message>
    <message>
        <source>The board&apos;s address, fingerprint or serial is not in its usual form.</source>
        <translation>Adresse, Fingerabdruck oder Seriennummer des Boards hat nicht die übliche Form.</translation>
    </message>
    <message>
        <source>Check them at the machine.</source>
        <translation>Prüfen Sie sie an der Maschine.</translation>
    </message>
    <message>
        <source>%1 has that address or serial.</source>
        <translation>%1 hat diese Adresse oder Seriennummer.</translation>
    </message>
    <message>
        <source>Taken over from %1 at the change of shift.</source>
        <translation>Beim Schichtwechsel von %1 übernommen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say what the job needs.</source>
        <translation>„%1“ sagt nicht, was der Auftrag braucht.</translation>
    </message>
    <message>
        <source>Write &quot;off&quot; or &quot;on&quot; for its power, and then how long it will take, such as &quot;off 2h&quot;.</source>
        <translation>Schreiben Sie „off“ oder „on“ für den Strom und dann die Dauer, z. B. „off 2h“.</translation>
    </message>
    <message>
        <source>Take a permit to touch without preparing it.</source>
        <translation>Holen Sie eine Arbeitsfreigabe ohne Vorbereitung.</translation>
    </message>
    <message>
        <source>That permit has ended, and another has been granted since.</source>
        <translation>Diese Freigabe ist beendet; seitdem wurde eine andere erteilt.</translation>
    </message>
    <message>
        <source>A technician opens a terminal only under their own permit.</source>
        <translation>Techniker öffnen ein Terminal nur mit eigener Freigabe.</translation>
    </message>
    <message>
        <source>Ask for a permit first.</source>
        <translation>Fordern Sie zuerst eine Freigabe an.</translation>
    </message>
    <message>
        <source>Hands in; &quot;%1&quot; was typed, not scanned.</source>
        <translation>Eingriff läuft; „%1“ wurde eingetippt, nicht gescannt.</translation>
    </message>
    <message>
        <source>Hands in; &quot;%1&quot; was scanned.</source>
        <translation>Eingriff läuft; „%1“ wurde gescannt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was scanned, which is not this node.</source>
        <translation>„%1“ wurde gescannt; das ist nicht dieser Knoten.</translation>
    </message>
    <message>
        <source>%1: %2 out, %3 in.</source>
        <translation>%1: %2 ausgebaut, %3 eingebaut.</translation>
    </message>
    <message>
        <source>New board: address %1, serial %2, certificate %3.</source>
        <translation>Neues Board: Adresse %1, Seriennr. %2, Zertifikat %3.</translation>
    </message>
    <message>
        <source>Photo: %1.</source>
        <translation>Foto: %1.</translation>
    </message>
    <message>
        <source>Re-test after work</source>
        <translation>Nachtest nach Arbeit</translation>
    </message>
    <message>
        <source>It has been worked on, and no load test can reach it.</source>
        <translation>Daran wurde gearbeitet, und kein Lasttest kann das Gerät erreichen.</translation>
    </message>
    <message>
        <source>Network adapter</source>
        <translation>Netzwerkadapter</translation>
    </message>
    <message>
        <source>Memory module</source>
        <translation>Speichermodul</translation>
    </message>
    <message>
        <source>Power supply</source>
        <translation>Netzteil</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Lüfter</translation>
    </message>
    <message>
        <source>Riser</source>
        <translation>Riser</translation>
    </message>
    <message>
        <source>Cable or optic</source>
        <translation>Kabel oder Optik</translation>
    </message>
    <message>
        <source>Other part</source>
        <translation>Anderes Teil</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>In stock</source>
        <translation>Auf Lager</translation>
    </message>
    <message>
        <source>Removed, for the vendor</source>
        <translation>Ausgebaut, für Hersteller</translation>
    </message>
    <message>
        <source>Shipped to the vendor</source>
        <translation>An Hersteller versandt</translation>
    </message>
    <message>
        <source>Returned, in stock</source>
        <translation>Zurück, auf Lager</translation>
    </message>
    <message>
        <source>Replaced by the vendor</source>
        <translation>Vom Hersteller ersetzt</translation>
    </message>
    <message>
        <source>Scrapped</source>
        <translation>Verschrottet</translation>
    </message>
    <message>
        <source>%1, %2 (%3)</source>
        <translation>%1, %2 (%3)</translation>
    </message>
    <message>
        <source>The fault follows the part: %1 has failed in %2.</source>
        <translation>Der Fehler folgt dem Teil: %1 fiel aus in %2.</translation>
    </message>
    <message>
        <source>The fault stays with the slot: these parts have failed in %1: %2. Suspect its riser, cable or board.</source>
        <translation>Der Fehler bleibt am Steckplatz: Diese Teile fielen in %1 aus: %2. Verdächtig sind Riser, Kabel oder Board.</translation>
    </message>
    <message>
        <source>Raw fault lines</source>
        <translation>Rohe Fehlerzeilen</translation>
    </message>
    <message>
        <source>Kernel log, captured before the remedy</source>
        <translation>Kernel-Protokoll, vor der Abhilfe erfasst</translation>
    </message>
    <message>
        <source>ECC and row-remap counts, captured before the remedy</source>
        <translation>ECC- und Row-Remap-Zähler, vor der Abhilfe erfasst</translation>
    </message>
    <message>
        <source>Results of load tests</source>
        <translation>Ergebnisse der Lasttests</translation>
    </message>
    <message>
        <source>Telemetry, half an hour either side of each fault</source>
        <translation>Telemetrie, je eine halbe Stunde vor und nach jedem Fehler</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>MISSING: not captured, or not on this machine</source>
        <translation>FEHLT: nicht erfasst oder nicht auf diesem Rechner</translation>
    </message>
    <message>
        <source>No fault or swap of the part %1 has been recorded.</source>
        <translation>Für das Teil %1 wurde weder Fehler noch Tausch erfasst.</translation>
    </message>
    <message>
        <source>Record the swap that took it out.</source>
        <translation>Erfassen Sie den Tausch, bei dem es ausgebaut wurde.</translation>
    </message>
    <message>
        <source>Slots and swaps tried</source>
        <translation>Versuchte Steckplätze und Tausche</translation>
    </message>
    <message>
        <source>It has not been taken out.</source>
        <translation>Es wurde nicht ausgebaut.</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>No fault was recorded against it.</source>
        <translation>Dafür wurde kein Fehler erfasst.</translation>
    </message>
    <message>
        <source>Return for repair: %1</source>
        <translation>Rücksendung zur Reparatur: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is shared by several devices or racks, so it names none.</source>
        <translation>„%1“ gehört zu mehreren Geräten oder Racks und bezeichnet daher keines.</translation>
    </message>
    <message>
        <source>No device has the serial or asset tag &quot;%1&quot;.</source>
        <translation>Kein Gerät hat die Serien- oder Inventarnummer „%1“.</translation>
    </message>
    <message>
        <source>The new part is the wrong model: %1, where the slot had %2.</source>
        <translation>Das neue Teil ist das falsche Modell: %1; im Steckplatz war %2.</translation>
    </message>
    <message>
        <source>The new part has failed before: %1.</source>
        <translation>Das neue Teil ist schon einmal ausgefallen: %1.</translation>
    </message>
    <message>
        <source>The new part is on record as: %1.</source>
        <translation>Das neue Teil ist erfasst als: %1.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Fitted by %1</source>
        <translation>Eingebaut von %1</translation>
    </message>
    <message>
        <source>Removed by %1</source>
        <translation>Ausgebaut von %1</translation>
    </message>
    <message>
        <source>The records have %1 in %2, and that is not the part that was scanned.</source>
        <translation>Laut Daten steckt %1 in %2; das ist nicht das gescannte Teil.</translation>
    </message>
    <message>
        <source>The old part is not the faulty one, which is %1.</source>
        <translation>Das alte Teil ist nicht das fehlerhafte; das ist %1.</translation>
    </message>
    <message>
        <source>The new part is fitted in %1, %2. Recording this takes it out of there.</source>
        <translation>Das neue Teil ist in %1, %2 eingebaut. Die Erfassung bucht es dort aus.</translation>
    </message>
    <message>
        <source>The new part is not in the stock, so its model cannot be checked.</source>
        <translation>Das neue Teil ist nicht im Lager, daher lässt sich sein Modell nicht prüfen.</translation>
    </message>
    <message>
        <source>Shelf or slot</source>
        <translation>Regal oder Steckplatz</translation>
    </message>
    <message>
        <source>No part has been recorded. Add spares by scanning them, or from a file.</source>
        <translation>Kein Teil erfasst. Fügen Sie Ersatzteile per Scan oder aus einer Datei hinzu.</translation>
    </message>
    <message>
        <source>The part&apos;s history</source>
        <translation>Verlauf des Teils</translation>
    </message>
    <message>
        <source>The slot&apos;s history</source>
        <translation>Verlauf des Steckplatzes</translation>
    </message>
    <message>
        <source>Requested, NOT granted: automation does not know you are here</source>
        <translation>Angefordert, NICHT erteilt: Die Automatik weiß nicht, dass Sie hier sind</translation>
    </message>
    <message>
        <source>Being prepared.</source>
        <translation>Wird vorbereitet.</translation>
    </message>
    <message>
        <source>Needs a permit</source>
        <translation>Freigabe nötig</translation>
    </message>
    <message>
        <source>Waits for: %1</source>
        <translation>Wartet auf: %1</translation>
    </message>
    <message>
        <source>Permit of %1 is overdue</source>
        <translation>Freigabe von %1 ist überfällig</translation>
    </message>
    <message>
        <source>Permit of %1; work may still be running</source>
        <translation>Freigabe von %1; Jobs laufen womöglich noch</translation>
    </message>
    <message>
        <source>%1 has hands in</source>
        <translation>%1 arbeitet daran</translation>
    </message>
    <message>
        <source>Ready to touch</source>
        <translation>Bereit zum Eingriff</translation>
    </message>
    <message>
        <source>Technician</source>
        <translation>Techniker</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Genehmigung</translation>
    </message>
    <message>
        <source>Its work to move</source>
        <translation>Verlagern der Jobs</translation>
    </message>
    <message>
        <source>Spare part</source>
        <translation>Ersatzteil</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Hersteller</translation>
    </message>
    <message>
        <source>Work under way</source>
        <translation>Arbeit läuft</translation>
    </message>
    <message>
        <source>Re-test</source>
        <translation>Nachtest</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>Meine Arbeit</translation>
    </message>
    <message>
        <source>Spare to bring</source>
        <translation>Mitzubringen</translation>
    </message>
    <message>
        <source>Assignee</source>
        <translation>Zuständig</translation>
    </message>
    <message>
        <source>Nothing needs hands. Repairs, and nodes with a permit, are listed here in walking order.</source>
        <translation>Kein Eingriff nötig. Reparaturen und Knoten mit Freigabe stehen hier in Laufreihenfolge.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>Dies ist %1.</translation>
    </message>
    <message>
        <source>This is the label of the rack %1, not of a node.</source>
        <translation>Dies ist das Etikett des Racks %1, nicht eines Knotens.</translation>
    </message>
    <message>
        <source>No permit: do not touch</source>
        <translation>Keine Freigabe: nicht berühren</translation>
    </message>
    <message>
        <source>%1 You hold no permit, so automation does not know you are here.</source>
        <translation>%1 Sie haben keine Freigabe, daher weiß die Automatik nicht, dass Sie hier sind.</translation>
    </message>
    <message>
        <source>Wrong node: do not touch</source>
        <translation>Falscher Knoten: nicht berühren</translation>
    </message>
    <message>
        <source>%1 Your permit is for %2.</source>
        <translation>%1 Ihre Freigabe gilt für %2.</translation>
    </message>
    <message>
        <source>Hands in: %1</source>
        <translation>Eingriff läuft: %1</translation>
    </message>
    <message>
        <source>Power: %1. This is not an electrical lock-out.</source>
        <translation>Strom: %1. Dies ist keine elektrische Sicherung gegen Wiedereinschalten.</translation>
    </message>
    <message>
        <source>Scanned out</source>
        <translation>Ausgescannt</translation>
    </message>
    <message>
        <source>Filed under the permit of %1.</source>
        <translation>Unter der Freigabe von %1 abgelegt.</translation>
    </message>
    <message>
        <source>Fitted in %1</source>
        <translation>Eingebaut in %1</translation>
    </message>
    <message>
        <source>Taken out of %1</source>
        <translation>Ausgebaut aus %1</translation>
    </message>
    <message>
        <source>%1 has no column &quot;serial&quot;, or more than 20,000 rows.</source>
        <translation>%1 hat keine Spalte „serial“ oder mehr als 20.000 Zeilen.</translation>
    </message>
    <message>
        <source>Give it the header serial, kind, model, shelf.</source>
        <translation>Verwenden Sie die Kopfzeile serial, kind, model, shelf.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1 is fitted in a node.</source>
        <translation>%1 ist in einem Knoten eingebaut.</translation>
    </message>
    <message>
        <source>%1 is not a part that has been stocked or taken out.</source>
        <translation>%1 ist kein eingelagertes oder ausgebautes Teil.</translation>
    </message>
    <message>
        <source>Deliveries waiting for a ticket system: %1. The oldest is %2 old.</source>
        <translation>Auf ein Ticketsystem wartende Zustellungen: %1. Die älteste ist %2 alt.</translation>
    </message>
    <message>
        <source>Unavailable time</source>
        <translation>Ausfallzeit</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Nicht verfügbar</translation>
    </message>
    <message>
        <source>No server was in service.</source>
        <translation>Kein Server war in Betrieb.</translation>
    </message>
    <message>
        <source>The share of delivered node time that was down or unknown, in each part of the period.</source>
        <translation>Der Anteil der bereitgestellten Knotenzeit mit Ausfall oder unbekanntem Zustand, je Abschnitt des Zeitraums.</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <extracomment>The formats of a chart&apos;s hours and days. See QDateTime::toString().</extracomment>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>MM-dd</source>
        <translation>dd.MM.</translation>
    </message>
    <message>
        <source>Time that servers were known to be up, as a share of their time in service. A server is down from the opening of a critical hardware incident, or one that holds it, until that is resolved; overlapping faults count once. Time in which it could not be seen is unknown, and is not counted as available.</source>
        <translation>Die Zeit, in der Server nachweislich liefen, als Anteil ihrer Betriebszeit. Ein Server gilt als ausgefallen von der Eröffnung eines kritischen oder ihn sperrenden Hardwarevorfalls bis zu dessen Lösung; überlappende Fehler zählen einmal. Zeit, in der er nicht sichtbar war, ist unbekannt und zählt nicht als verfügbar.</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>Verfügbarkeit</translation>
    </message>
    <message>
        <source>The availability that is promised: reports.sla_percent in the settings.</source>
        <translation>Die zugesagte Verfügbarkeit: reports.sla_percent in den Einstellungen.</translation>
    </message>
    <message>
        <source>SLO</source>
        <translation>SLO</translation>
    </message>
    <message>
        <source>The availability that is aimed for: reports.slo_percent in the settings.</source>
        <translation>Die angestrebte Verfügbarkeit: reports.slo_percent in den Einstellungen.</translation>
    </message>
    <message>
        <source>Error budget left</source>
        <translation>Rest-Fehlerbudget</translation>
    </message>
    <message>
        <source>The SLO allows some node time to be down or unknown. This is the share of that which has not been spent; below zero it is overspent.</source>
        <translation>Das SLO erlaubt etwas ausgefallene oder unbekannte Knotenzeit. Dies ist der noch unverbrauchte Anteil; unter null ist es überzogen.</translation>
    </message>
    <message>
        <source>Good-put</source>
        <translation>Goodput</translation>
    </message>
    <message>
        <source>The share of delivered node time that could do useful work: not down, unknown or degraded, less the work since a checkpoint (reports.lost_work) for each outage. It is estimated from the hardware&apos;s side, and knows nothing of a job&apos;s own efficiency.</source>
        <translation>Der Anteil der bereitgestellten Knotenzeit, der nutzbare Arbeit leisten konnte: nicht ausgefallen, unbekannt oder beeinträchtigt, abzüglich der Arbeit seit einem Checkpoint (reports.lost_work) je Ausfall. Er wird aus Hardwaresicht geschätzt und kennt die Effizienz der Jobs nicht.</translation>
    </message>
    <message>
        <source>Down, node-days</source>
        <translation>Ausfall, Knotentage</translation>
    </message>
    <message>
        <source>The union of each server&apos;s outages, summed over the servers.</source>
        <translation>Die Vereinigung der Ausfälle jedes Servers, summiert über alle Server.</translation>
    </message>
    <message>
        <source>Unknown, node-days</source>
        <translation>Unbekannt, Tage</translation>
    </message>
    <message>
        <source>Time in service in which a server&apos;s signals were missing, or nothing was watching, and it was not known to be down.</source>
        <translation>Betriebszeit, in der die Signale eines Servers fehlten oder nichts überwachte und kein Ausfall bekannt war.</translation>
    </message>
    <message>
        <source>By tenant</source>
        <translation>Nach Mandant</translation>
    </message>
    <message>
        <source>Node-days</source>
        <translation>Knotentage</translation>
    </message>
    <message>
        <source>Outages</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Past its SLA</source>
        <translation>SLA überschritten</translation>
    </message>
    <message>
        <source>Our own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>The share of new servers that passed their first burn-in. A burn-in that was broken off, or proved nothing, is not counted.</source>
        <translation>Der Anteil neuer Server, die ihren ersten Burn-in bestanden. Abgebrochene oder ergebnislose Burn-ins zählen nicht.</translation>
    </message>
    <message>
        <source>From a server&apos;s scan at the dock, or else the request to enrol it, until it first passed a burn-in.</source>
        <translation>Vom Scan eines Servers an der Rampe, sonst von der Aufnahmeanforderung, bis zum ersten bestandenen Burn-in.</translation>
    </message>
    <message>
        <source>The servers behind these figures</source>
        <translation>Die Server hinter diesen Zahlen</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>Eingetroffen</translation>
    </message>
    <message>
        <source>First burn-in</source>
        <translation>Erster Burn-in</translation>
    </message>
    <message>
        <source>No server arrived in the period.</source>
        <translation>Im Zeitraum traf kein Server ein.</translation>
    </message>
    <message>
        <source>New servers whose enrolment has begun, and which arrived in the period.</source>
        <translation>Im Zeitraum eingetroffene neue Server, deren Aufnahme begonnen hat.</translation>
    </message>
    <message>
        <source>Those of them that have passed a burn-in.</source>
        <translation>Davon die mit bestandenem Burn-in.</translation>
    </message>
    <message>
        <source>Dock to available, median</source>
        <translation>Rampe bis verfügbar, Median</translation>
    </message>
    <message>
        <source>90th percentile</source>
        <translation>90. Perzentil</translation>
    </message>
    <message>
        <source>Burn-in yield</source>
        <translation>Burn-in-Quote</translation>
    </message>
    <message>
        <source>Burn-in yield by model</source>
        <translation>Burn-in-Quote nach Modell</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Getestet</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>Nach Ebene</translation>
    </message>
    <message>
        <source>By part</source>
        <translation>Nach Teil</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>MTBF, days</source>
        <translation>MTBF, Tage</translation>
    </message>
    <message>
        <source>Median repair, h</source>
        <translation>Reparatur Median, h</translation>
    </message>
    <message>
        <source>Mean repair, h</source>
        <translation>Reparatur Mittel, h</translation>
    </message>
    <message>
        <source>There was no outage.</source>
        <translation>Es gab keinen Ausfall.</translation>
    </message>
    <message>
        <source>Outages by the part that their worst symptom names. MTBF is the uptime of all servers, divided by these faults.</source>
        <translation>Ausfälle nach dem Teil, das ihr schwerstes Symptom nennt. MTBF ist die Laufzeit aller Server, geteilt durch diese Fehler.</translation>
    </message>
    <message>
        <source>Stretches in which a server was down. Faults that overlap on one server make one.</source>
        <translation>Zeitspannen, in denen ein Server ausgefallen war. Überlappende Fehler eines Servers zählen als eine.</translation>
    </message>
    <message>
        <source>Failed more than once</source>
        <translation>Mehrfach ausgefallen</translation>
    </message>
    <message>
        <source>Servers with more than one fault in the period.</source>
        <translation>Server mit mehr als einem Fehler im Zeitraum.</translation>
    </message>
    <message>
        <source>Most on one server</source>
        <translation>Max. je Server</translation>
    </message>
    <message>
        <source>The most faults that one server had in the period.</source>
        <translation>Die meisten Fehler, die ein Server im Zeitraum hatte.</translation>
    </message>
    <message>
        <source>Most down at once</source>
        <translation>Zugleich gestört</translation>
    </message>
    <message>
        <source>The most servers that were down at one moment.</source>
        <translation>Die meisten gleichzeitig ausgefallenen Server.</translation>
    </message>
    <message>
        <source>Most begun at once</source>
        <translation>Zugleich neu</translation>
    </message>
    <message>
        <source>The most faults that began at one instant.</source>
        <translation>Die meisten im selben Augenblick begonnenen Fehler.</translation>
    </message>
    <message>
        <source>Failed most often</source>
        <translation>Am häufigsten ausgefallen</translation>
    </message>
    <message>
        <source>Most down, at day</source>
        <translation>Meiste Ausfälle, an Tag</translation>
    </message>
    <message>
        <source>Faults in 1,000 node-days</source>
        <translation>Je 1.000 Knotentage</translation>
    </message>
    <message>
        <source>Faults over the node time of each group, with the population behind it. A server counts under the BIOS that it has now. Its batch is its custom field &quot;batch&quot;, or else the month in which it was brought in.</source>
        <translation>Fehler bezogen auf die Knotenzeit jeder Gruppe, mit der Grundgesamtheit. Ein Server zählt unter seinem aktuellen BIOS. Seine Charge ist sein eigenes Feld „batch“, sonst der Monat seiner Erfassung.</translation>
    </message>
    <message>
        <source>Outages that began in the period. A fault counts once, however often it repeated.</source>
        <translation>Ausfälle, die im Zeitraum begannen. Ein Fehler zählt einmal, so oft er sich auch wiederholte.</translation>
    </message>
    <message>
        <source>MTTR, hours</source>
        <translation>MTTR, Stunden</translation>
    </message>
    <message>
        <source>The mean time from a fault until its server is back, waiting included, over the faults that have ended. A few long ones raise it, so read it beside the median.</source>
        <translation>Die mittlere Zeit vom Fehler bis zur Rückkehr des Servers, einschließlich Wartezeit, über die beendeten Fehler. Wenige lange erhöhen sie; lesen Sie sie daher neben dem Median.</translation>
    </message>
    <message>
        <source>Median, hours</source>
        <translation>Median, Stunden</translation>
    </message>
    <message>
        <source>Half of the faults that have ended took no longer than this.</source>
        <translation>Die Hälfte der beendeten Fehler dauerte höchstens so lange.</translation>
    </message>
    <message>
        <source>90th percentile, hours</source>
        <translation>90. Perzentil, Stunden</translation>
    </message>
    <message>
        <source>Nine in ten of the faults that have ended took no longer than this, by nearest rank.</source>
        <translation>Neun von zehn beendeten Fehlern dauerten höchstens so lange, nach nächstem Rang.</translation>
    </message>
    <message>
        <source>Longest, hours</source>
        <translation>Längster, Stunden</translation>
    </message>
    <message>
        <source>The longest of the faults that have ended.</source>
        <translation>Der längste der beendeten Fehler.</translation>
    </message>
    <message>
        <source>Time to detect</source>
        <translation>Zeit bis Erkennung</translation>
    </message>
    <message>
        <source>The mean time from a fault&apos;s first signal until its incident opened.</source>
        <translation>Die mittlere Zeit vom ersten Signal eines Fehlers bis zur Eröffnung des Vorfalls.</translation>
    </message>
    <message>
        <source>Time to acknowledge</source>
        <translation>Zeit bis Quittierung</translation>
    </message>
    <message>
        <source>The mean time from an incident&apos;s opening until a person acknowledged it, over those that were.</source>
        <translation>Die mittlere Zeit von der Eröffnung eines Vorfalls bis zur Quittierung durch eine Person, über die quittierten.</translation>
    </message>
    <message>
        <source>Within SLA</source>
        <translation>Innerhalb SLA</translation>
    </message>
    <message>
        <source>The share of these faults that have not passed their tenant&apos;s time to repair.</source>
        <translation>Der Anteil dieser Fehler, die die Reparaturfrist ihres Mandanten nicht überschritten haben.</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>Wo die Zeit bleibt</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>The mean of each phase; together they are the MTTR. Drain is moving work off. Repair is a reset, a reboot or a technician&apos;s permit. Re-test is a burn-in. Wait is the rest: approvals, parts and people.</source>
        <translation>Das Mittel jeder Phase; zusammen ergeben sie die MTTR. Leeren ist das Verlagern der Arbeit. Reparatur ist ein Reset, ein Neustart oder die Freigabe eines Technikers. Nachtest ist ein Burn-in. Warten ist der Rest: Genehmigungen, Teile und Personal.</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>The time that servers were known to be up, divided by their faults.</source>
        <translation>Die Zeit, in der Server nachweislich liefen, geteilt durch ihre Fehler.</translation>
    </message>
    <message>
        <source>Faults over all node time in the period, up or not.</source>
        <translation>Fehler bezogen auf die gesamte Knotenzeit im Zeitraum, ob laufend oder nicht.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>GPUs by tenant, now</source>
        <translation>GPUs nach Mandant, aktuell</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Bereitgestellt</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Intakt</translation>
    </message>
    <message>
        <source>In repair</source>
        <translation>In Reparatur</translation>
    </message>
    <message>
        <source>Unknown or unwell</source>
        <translation>Unbekannt oder gestört</translation>
    </message>
    <message>
        <source>The GPUs of servers in each tenant&apos;s custody. Healthy means in service, with no hold, and known to be well; a server that cannot be seen is not healthy.</source>
        <translation>Die GPUs der Server in Obhut jedes Mandanten. Intakt heißt in Betrieb, ohne Sperre und nachweislich in Ordnung; ein nicht sichtbarer Server ist nicht intakt.</translation>
    </message>
    <message>
        <source>The outages behind these figures</source>
        <translation>Die Ausfälle hinter diesen Zahlen</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Time to repair</source>
        <translation>Reparaturzeit</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Zuverlässigkeit</translation>
    </message>
    <message>
        <source>Dock to available</source>
        <translation>Rampe bis verfügbar</translation>
    </message>
    <message>
        <source>Shift report</source>
        <translation>Schichtbericht</translation>
    </message>
    <message>
        <source>Report on a trace of faults</source>
        <translation>Bericht zu einer Fehleraufzeichnung</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>The node as a whole</source>
        <translation>Der Knoten als Ganzes</translation>
    </message>
    <message>
        <source>Give a JSON array of events with node_id, event_time in days, event_type and fault_type.</source>
        <translation>Geben Sie ein JSON-Array von Ereignissen mit node_id, event_time in Tagen, event_type und fault_type an.</translation>
    </message>
    <message>
        <source>The trace is not a JSON array: %1.</source>
        <translation>Die Aufzeichnung ist kein JSON-Array: %1.</translation>
    </message>
    <message>
        <source>Event %1 of the trace lacks its node, time or type.</source>
        <translation>Ereignis %1 der Aufzeichnung fehlt Knoten, Zeit oder Typ.</translation>
    </message>
    <message>
        <source>The trace names %1 nodes, and the fleet is given as %2.</source>
        <translation>Die Aufzeichnung nennt %1 Knoten, die Flotte ist mit %2 angegeben.</translation>
    </message>
    <message>
        <source>Count the nodes that never failed too.</source>
        <translation>Zählen Sie auch die nie ausgefallenen Knoten.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>Weekly</source>
        <translation>Wöchentlich</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>Monatlich</translation>
    </message>
    <message>
        <source>Every server in service can be seen</source>
        <translation>Jeder Server in Betrieb ist sichtbar</translation>
    </message>
    <message>
        <source>No permit is overdue</source>
        <translation>Keine Freigabe ist überfällig</translation>
    </message>
    <message>
        <source>No incident is past its SLA</source>
        <translation>Kein Vorfall überschreitet sein SLA</translation>
    </message>
    <message>
        <source>Walk the hall: leaks, alarms, doors, and blocked air</source>
        <translation>Hallenrundgang: Lecks, Alarme, Türen und blockierte Luftwege</translation>
    </message>
    <message>
        <source>No hold is older than a week</source>
        <translation>Keine Sperre ist älter als eine Woche</translation>
    </message>
    <message>
        <source>Every server in service matches its profile and firmware baseline</source>
        <translation>Jeder Server in Betrieb entspricht Profil und Firmware-Sollstand</translation>
    </message>
    <message>
        <source>Count the spares against the stock list, and ship removed parts</source>
        <translation>Ersatzteile mit der Lagerliste abgleichen, ausgebaute Teile versenden</translation>
    </message>
    <message>
        <source>Check the level and filters of each cooling unit</source>
        <translation>Füllstand und Filter jeder Kühleinheit prüfen</translation>
    </message>
    <message>
        <source>No BMC password that we set is older than a year</source>
        <translation>Kein von uns gesetztes BMC-Passwort ist älter als ein Jahr</translation>
    </message>
    <message>
        <source>Nothing is stuck on its way back from a tenant</source>
        <translation>Nichts steckt in der Rücknahme von einem Mandanten fest</translation>
    </message>
    <message>
        <source>Restore a backup on a spare machine, and verify its journal</source>
        <translation>Sicherung auf einem Ersatzrechner wiederherstellen und Journal prüfen</translation>
    </message>
    <message>
        <source>Test the building&apos;s leak detection by its maker&apos;s procedure</source>
        <translation>Leckerkennung des Gebäudes nach Herstellervorgabe testen</translation>
    </message>
    <message>
        <source>Amiss: %1</source>
        <translation>Nicht in Ordnung: %1</translation>
    </message>
    <message>
        <source>Done by %1</source>
        <translation>Erledigt von %1</translation>
    </message>
    <message>
        <source>Checked automatically: all is well</source>
        <translation>Automatisch geprüft: alles in Ordnung</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Fällig</translation>
    </message>
    <message>
        <source>Checklists</source>
        <translation>Checklisten</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Due by</source>
        <translation>Fällig bis</translation>
    </message>
    <message>
        <source>Last signed off</source>
        <translation>Zuletzt abgezeichnet</translation>
    </message>
    <message>
        <source>The checklists are empty.</source>
        <translation>Die Checklisten sind leer.</translation>
    </message>
    <message>
        <source>Paused automation</source>
        <translation>Pausierte Automatik</translation>
    </message>
    <message>
        <source>Automation is running everywhere.</source>
        <translation>Die Automatik läuft überall.</translation>
    </message>
    <message>
        <source>Falls due this shift</source>
        <translation>In dieser Schicht fällig</translation>
    </message>
    <message>
        <source>Nothing falls due.</source>
        <translation>Nichts wird fällig.</translation>
    </message>
    <message>
        <source>SLA limit: %1</source>
        <translation>SLA-Frist: %1</translation>
    </message>
    <message>
        <source>Maintenance window: %1</source>
        <translation>Wartungsfenster: %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>The last shift left no note.</source>
        <translation>Die letzte Schicht hinterließ keine Notiz.</translation>
    </message>
    <message>
        <source>Snoozed</source>
        <translation>Zurückgestellt</translation>
    </message>
    <message>
        <source>Nothing is snoozed.</source>
        <translation>Nichts ist zurückgestellt.</translation>
    </message>
    <message>
        <source>Shift handover</source>
        <translation>Schichtübergabe</translation>
    </message>
    <message>
        <source>Lead on duty</source>
        <translation>Schichtleitung</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>Crew</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Permits past their planned end: %1.</source>
        <translation>Freigaben nach geplantem Ende: %1.</translation>
    </message>
    <message>
        <source>They stay in force until a person ends them.</source>
        <translation>Sie gelten, bis eine Person sie beendet.</translation>
    </message>
    <message>
        <source>%1 has paused automation in the rack %2 until %3.</source>
        <translation>%1 hat die Automatik im Rack %2 bis %3 pausiert.</translation>
    </message>
    <message>
        <source>%1 ended your permit on %2. Do not touch it.</source>
        <translation>%1 hat Ihre Freigabe für %2 beendet. Berühren Sie das Gerät nicht.</translation>
    </message>
    <message>
        <source>Not yet sent.</source>
        <translation>Noch nicht gesendet.</translation>
    </message>
    <message>
        <source>SLA left</source>
        <translation>SLA-Rest</translation>
    </message>
    <message>
        <source>GPUs out</source>
        <translation>GPU-Ausfall</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>Wartet auf</translation>
    </message>
    <message>
        <source>Spare node</source>
        <translation>Ersatzknoten</translation>
    </message>
    <message>
        <source>No repair is waiting.</source>
        <translation>Keine Reparatur wartet.</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Reparaturen</translation>
    </message>
    <message>
        <source>Permits</source>
        <translation>Freigaben</translation>
    </message>
    <message>
        <source>Nearest SLA</source>
        <translation>Nächstes SLA</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Genehmigungen</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation>Wartegrund</translation>
    </message>
    <message>
        <source>Expires in</source>
        <translation>Läuft ab in</translation>
    </message>
    <message>
        <source>Nothing waits for approval.</source>
        <translation>Nichts wartet auf Genehmigung.</translation>
    </message>
    <message>
        <source>Held by the breaker</source>
        <translation>Vom Schutzschalter gehalten</translation>
    </message>
    <message>
        <source>If released now</source>
        <translation>Falls jetzt zugelassen</translation>
    </message>
    <message>
        <source>The breaker holds nothing back.</source>
        <translation>Der Schutzschalter hält nichts zurück.</translation>
    </message>
    <message>
        <source>Permits and holds</source>
        <translation>Freigaben und Sperren</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Inhaber</translation>
    </message>
    <message>
        <source>Planned end</source>
        <translation>Geplantes Ende</translation>
    </message>
    <message>
        <source>Last scan</source>
        <translation>Letzter Scan</translation>
    </message>
    <message>
        <source>No node is held.</source>
        <translation>Kein Knoten ist gesperrt.</translation>
    </message>
    <message>
        <source>Repeat offenders</source>
        <translation>Wiederholungsfälle</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Nothing has failed again within %1 of a repair.</source>
        <translation>Nichts fiel binnen %1 nach einer Reparatur erneut aus.</translation>
    </message>
    <message>
        <source>Maintenance windows</source>
        <translation>Wartungsfenster</translation>
    </message>
    <message>
        <source>No window is planned.</source>
        <translation>Kein Fenster geplant.</translation>
    </message>
    <message>
        <source>%1 is in %2, %3</source>
        <translation>%1 ist in %2, %3</translation>
    </message>
    <message>
        <source>One part in two slots</source>
        <translation>Ein Teil in zwei Steckplätzen</translation>
    </message>
    <message>
        <source>Two parts in one slot</source>
        <translation>Zwei Teile in einem Steckplatz</translation>
    </message>
    <message>
        <source>Work without a permit on %1</source>
        <translation>Arbeit ohne Freigabe an %1</translation>
    </message>
    <message>
        <source>No such work was done.</source>
        <translation>Solche Arbeit gab es nicht.</translation>
    </message>
    <message>
        <source>Audit: %1</source>
        <translation>Audit: %1</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>One account</source>
        <translation>Eine Angabe</translation>
    </message>
    <message>
        <source>The other</source>
        <translation>Die andere</translation>
    </message>
    <message>
        <source>No observation conflicts with another, or with the records.</source>
        <translation>Keine Beobachtung widerspricht einer anderen oder den Daten.</translation>
    </message>
    <message>
        <source>Sign the certificate</source>
        <translation>Zertifikat signieren</translation>
    </message>
    <message>
        <source>Take out of use</source>
        <translation>Aus der Nutzung nehmen</translation>
    </message>
    <message>
        <source>Erase the disks and read them back</source>
        <translation>Datenträger löschen und zurücklesen</translation>
    </message>
    <message>
        <source>Hold until it is re-tested</source>
        <translation>Bis zum Nachtest sperren</translation>
    </message>
    <message>
        <source>Set power as the job needs</source>
        <translation>Strom nach Auftrag schalten</translation>
    </message>
    <message>
        <source>Grant the permit</source>
        <translation>Freigabe erteilen</translation>
    </message>
    <message>
        <source>Compare serials with those scanned</source>
        <translation>Seriennummern mit Scans vergleichen</translation>
    </message>
    <message>
        <source>Take the new address and certificate</source>
        <translation>Neue Adresse und Zertifikat übernehmen</translation>
    </message>
    <message>
        <source>Nothing was erased: the system at its address has another serial (%1).</source>
        <translation>Nichts wurde gelöscht: Das System unter dieser Adresse hat eine andere Seriennummer (%1).</translation>
    </message>
    <message>
        <source>Correct its host address, and retry.</source>
        <translation>Korrigieren Sie die Hostadresse und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Nothing was erased: the system is running from %1, or has it open.</source>
        <translation>Nichts wurde gelöscht: Das System läuft von %1 oder hat es geöffnet.</translation>
    </message>
    <message>
        <source>Boot the node from a maintenance image (set next boot, then power cycle), and retry.</source>
        <translation>Booten Sie den Knoten von einem Wartungsimage (nächsten Boot setzen, dann aus- und einschalten) und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 (%2) could not be shown to be erased.</source>
        <translation>Die Löschung von %1 (%2) ließ sich nicht nachweisen.</translation>
    </message>
    <message>
        <source>Replace the drive, have it destroyed, and retry.</source>
        <translation>Ersetzen Sie das Laufwerk, lassen Sie es vernichten und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The erase did not finish. %1</source>
        <translation>Das Löschen wurde nicht abgeschlossen. %1</translation>
    </message>
    <message>
        <source>Disks erased and read back: %1. Drives that its BMC lists: %2.</source>
        <translation>Gelöschte und zurückgelesene Datenträger: %1. Laufwerke laut BMC: %2.</translation>
    </message>
    <message>
        <source>Find the drives that its system does not see. If a RAID controller joins them, retry with the value &quot;raid&quot;.</source>
        <translation>Suchen Sie die Laufwerke, die das System nicht sieht. Fasst ein RAID-Controller sie zusammen, wiederholen Sie mit dem Wert „raid“.</translation>
    </message>
    <message>
        <source>Handed over to %1, with a signed certificate.</source>
        <translation>An %1 übergeben, mit signiertem Zertifikat.</translation>
    </message>
    <message>
        <source>Taken back from %1.</source>
        <translation>Von %1 zurückgenommen.</translation>
    </message>
    <message>
        <source>About to erase its disks.</source>
        <translation>Die Datenträger werden gleich gelöscht.</translation>
    </message>
    <message>
        <source>Erasing its disks.</source>
        <translation>Die Datenträger werden gelöscht.</translation>
    </message>
    <message>
        <source>Erased, with a new BMC password. It is ours again once it passes its burn-in.</source>
        <translation>Gelöscht, mit neuem BMC-Passwort. Nach bestandenem Burn-in wieder in unserer Obhut.</translation>
    </message>
    <message>
        <source>The locator could not be set. %1</source>
        <translation>Die Ortungs-LED ließ sich nicht setzen. %1</translation>
    </message>
    <message>
        <source>%1 holds the permit, planned until %2.</source>
        <translation>%1 hat die Freigabe, geplant bis %2.</translation>
    </message>
    <message>
        <source>%1: %2 was scanned, and the BMC reads %3.</source>
        <translation>%1: %2 wurde gescannt, der BMC liest %3.</translation>
    </message>
    <message>
        <source>Check the slot and the label, record the swap as it really is, and re-test.</source>
        <translation>Prüfen Sie Steckplatz und Etikett, erfassen Sie den tatsächlichen Tausch und testen Sie erneut.</translation>
    </message>
    <message>
        <source>%1: %2 was scanned, and the BMC gives no serial.</source>
        <translation>%1: %2 wurde gescannt, der BMC liefert keine Seriennummer.</translation>
    </message>
    <message>
        <source>No part was swapped.</source>
        <translation>Kein Teil wurde getauscht.</translation>
    </message>
    <message>
        <source>It leaves service for good. Its history is kept, with a record of whether its disks were erased. Choose &quot;destroyed&quot; if they were physically destroyed.</source>
        <translation>Das Gerät geht endgültig außer Betrieb. Sein Verlauf bleibt erhalten, samt Vermerk, ob die Datenträger gelöscht wurden. Wählen Sie „destroyed“, wenn sie physisch vernichtet wurden.</translation>
    </message>
    <message>
        <source>Its BMC is read once more, and it passes to the tenant with a signed certificate. One that lacks a passed burn-in or clean disks is refused. Leave the tenant empty for the one that it is allocated to.</source>
        <translation>Der BMC wird noch einmal gelesen, und das Gerät geht mit signiertem Zertifikat an den Mandanten. Ohne bestandenen Burn-in oder ohne saubere Datenträger wird es abgelehnt. Bleibt der Mandant leer, gilt der, dem es zugeteilt ist.</translation>
    </message>
    <message>
        <source>Its work is moved off, EVERY DISK IS ERASED and read back, and its BMC gets a new password. It is ours again only after a burn-in. Choose &quot;raid&quot; if a controller joins its drives.</source>
        <translation>Die Arbeit wird verlagert, JEDER DATENTRÄGER WIRD GELÖSCHT und zurückgelesen, und der BMC erhält ein neues Passwort. Erst nach einem Burn-in ist das Gerät wieder in unserer Obhut. Wählen Sie „raid“, wenn ein Controller die Laufwerke zusammenfasst.</translation>
    </message>
    <message>
        <source>Its work is moved off, and EVERY DISK IS ERASED and read back. It stays out of service until it passes a burn-in. Choose &quot;raid&quot; if a controller joins its drives.</source>
        <translation>Die Arbeit wird verlagert, und JEDER DATENTRÄGER WIRD GELÖSCHT und zurückgelesen. Das Gerät bleibt bis zu einem bestandenen Burn-in außer Betrieb. Wählen Sie „raid“, wenn ein Controller die Laufwerke zusammenfasst.</translation>
    </message>
    <message>
        <source>It is drained, its power is set as the job needs (&quot;off 2h&quot; or &quot;on 30m&quot;) and read back, and its locator is lit. Only then is the permit yours. This is not an electrical lock-out.</source>
        <translation>Der Knoten wird geleert, sein Strom nach Auftrag geschaltet („off 2h“ oder „on 30m“) und zurückgelesen, und die Ortungs-LED geht an. Erst dann haben Sie die Freigabe. Dies ist keine elektrische Sicherung gegen Wiedereinschalten.</translation>
    </message>
    <message>
        <source>Packs and bundles</source>
        <translation>Prüfpakete und Bündel</translation>
    </message>
    <message>
        <source>%1, as at %2 · intact, %3 events · signed for %4 · key %5</source>
        <translation>%1, Stand %2 · intakt, %3 Ereignisse · signiert für %4 · Schlüssel %5</translation>
    </message>
    <message>
        <source>Take a site with me…</source>
        <translation>Standort mitnehmen…</translation>
    </message>
    <message>
        <source>Save a site&apos;s pack as a file…</source>
        <translation>Prüfpaket als Datei speichern…</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>Prüfpaket öffnen</translation>
    </message>
    <message>
        <source>Save the signed bundle…</source>
        <translation>Signiertes Bündel speichern…</translation>
    </message>
    <message>
        <source>Hand in this walk</source>
        <translation>Rundgang einreichen</translation>
    </message>
    <message>
        <source>Hand in a bundle</source>
        <translation>Bündel einreichen</translation>
    </message>
    <message>
        <source>The pack is intact. Compare its key with the fingerprint that you were given separately.</source>
        <translation>Das Prüfpaket ist intakt. Vergleichen Sie seinen Schlüssel mit dem separat erhaltenen Fingerabdruck.</translation>
    </message>
    <message>
        <source>It holds the site&apos;s whole journal, signed, and no secret.</source>
        <translation>Es enthält das ganze Journal des Standorts, signiert und ohne Geheimnisse.</translation>
    </message>
    <message>
        <source>Anybody can sign a rebuilt chain with a key of their own, so give the fingerprint that you received separately.</source>
        <translation>Jeder kann eine neu aufgebaute Kette mit eigenem Schlüssel signieren; geben Sie daher den separat erhaltenen Fingerabdruck an.</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Merged %1.</source>
        <translation>%1 zusammengeführt.</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Rack or device</source>
        <translation>Rack oder Gerät</translation>
    </message>
    <message>
        <source>Give a date, to see the fleet as the journal had it then.</source>
        <translation>Geben Sie ein Datum an, um die Flotte laut damaligem Journal zu sehen.</translation>
    </message>
    <message>
        <source>The past</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>A device&apos;s name or serial, and Enter</source>
        <translation>Name oder Seriennummer eines Geräts, dann Enter</translation>
    </message>
    <message>
        <source>Draws changes of tenant and part swaps, with the evidence for each. The same seed gives the same sample.</source>
        <translation>Zieht Mandantenwechsel und Teiletausche samt Belegen. Derselbe Startwert ergibt dieselbe Stichprobe.</translation>
    </message>
    <message>
        <source>Choose a rack…</source>
        <translation>Rack wählen…</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Erfassen…</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Zurückziehen…</translation>
    </message>
    <message>
        <source>Open a pack to walk a site, or take one from this store. A pack needs no network and no login.</source>
        <translation>Öffnen Sie für einen Rundgang ein Prüfpaket oder erstellen Sie eines aus diesem Speicher. Es braucht weder Netz noch Anmeldung.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Rundgang</translation>
    </message>
    <message>
        <source>Scan a rack&apos;s label</source>
        <translation>Rack-Etikett scannen</translation>
    </message>
    <message>
        <source>In rack %1</source>
        <translation>In Rack %1</translation>
    </message>
    <message>
        <source>Begin a rack</source>
        <translation>Rack beginnen</translation>
    </message>
    <message>
        <source>For a rack whose label cannot be scanned.</source>
        <translation>Für ein Rack, dessen Etikett sich nicht scannen lässt.</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Record what is there</source>
        <translation>Vorgefundenes erfassen</translation>
    </message>
    <message>
        <source>It is kept beside what the records say, and changes nothing in them.</source>
        <translation>Es wird neben den Daten abgelegt und ändert nichts an ihnen.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Erfassen</translation>
    </message>
    <message>
        <source>Empty if the label cannot be read</source>
        <translation>Leer, wenn das Etikett unlesbar ist</translation>
    </message>
    <message>
        <source>Withdraw the entry for %1</source>
        <translation>Eintrag für %1 zurückziehen</translation>
    </message>
    <message>
        <source>The entry stays, and a further one says that it was a mistake.</source>
        <translation>Der Eintrag bleibt; ein weiterer kennzeichnet ihn als Irrtum.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Save the signed file…</source>
        <translation>Signierte Datei speichern…</translation>
    </message>
    <message>
        <source>Certificate…</source>
        <translation>Zertifikat…</translation>
    </message>
    <message>
        <source>A node goes out only with a passed burn-in and clean disks, and comes back only erased and tested again.</source>
        <translation>Ein Knoten geht nur mit bestandenem Burn-in und sauberen Datenträgern hinaus und kommt nur gelöscht und neu getestet zurück.</translation>
    </message>
    <message>
        <source>Free, healthy servers are picked for you, those that are ready to hand over first. You see them before anything is set aside.</source>
        <translation>Freie, intakte Server werden für Sie gewählt, übergabebereite zuerst. Sie sehen sie, bevor etwas reserviert wird.</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Nehmen</translation>
    </message>
    <message>
        <source>Single servers</source>
        <translation>Einzelne Server</translation>
    </message>
    <message>
        <source>Whole NVLink domains</source>
        <translation>Ganze NVLink-Domänen</translation>
    </message>
    <message>
        <source>Who holds what</source>
        <translation>Wer hat was</translation>
    </message>
    <message>
        <source>It goes into the node&apos;s timeline, and cannot be changed afterwards.</source>
        <translation>Dies kommt in den Verlauf des Knotens und ist danach nicht änderbar.</translation>
    </message>
    <message>
        <source>Automation did not know that you were there. Say what you did; the shift lead is shown it.</source>
        <translation>Die Automatik wusste nicht, dass Sie dort waren. Beschreiben Sie, was Sie getan haben; die Schichtleitung sieht es.</translation>
    </message>
    <message>
        <source>The device keeps its name, tenant and history. A technician&apos;s entry waits for a lead. No password is sent until the new certificate is approved, and no power action until the serial has been read back.</source>
        <translation>Das Gerät behält Name, Mandant und Verlauf. Der Eintrag eines Technikers wartet auf eine Schichtleitung. Kein Passwort wird gesendet, bis das neue Zertifikat genehmigt ist, und kein Schaltbefehl, bis die Seriennummer zurückgelesen wurde.</translation>
    </message>
    <message>
        <source>Empty if only the BMC was replaced</source>
        <translation>Leer, wenn nur der BMC ersetzt wurde</translation>
    </message>
    <message>
        <source>Compare it with the BMC&apos;s own</source>
        <translation>Mit dem des BMC vergleichen</translation>
    </message>
    <message>
        <source>The new board has been submitted.</source>
        <translation>Das neue Board wurde eingereicht.</translation>
    </message>
    <message>
        <source>Read its certificate</source>
        <translation>Zertifikat lesen</translation>
    </message>
    <message>
        <source>Scan out of %1</source>
        <translation>Aus %1 ausscannen</translation>
    </message>
    <message>
        <source>Close the machine and take your hands out first: it will be powered on and tested under load. It returns to service only if it passes, and others&apos; holds stay.</source>
        <translation>Schließen Sie zuerst die Maschine und nehmen Sie die Hände heraus: Sie wird eingeschaltet und unter Last getestet. Nur wenn sie besteht, geht sie wieder in Betrieb; Sperren anderer bleiben.</translation>
    </message>
    <message>
        <source>Scan out</source>
        <translation>Ausscannen</translation>
    </message>
    <message>
        <source>The node&apos;s label</source>
        <translation>Etikett des Knotens</translation>
    </message>
    <message>
        <source>Scan it, or type its serial</source>
        <translation>Scannen oder Seriennummer eingeben</translation>
    </message>
    <message>
        <source>RMA bundle</source>
        <translation>RMA-Bündel</translation>
    </message>
    <message>
        <source>Scan each chassis as it is unpacked.</source>
        <translation>Scannen Sie jedes Chassis beim Auspacken.</translation>
    </message>
    <message>
        <source>Print labels…</source>
        <translation>Etiketten drucken…</translation>
    </message>
    <message>
        <source>Receive a rack</source>
        <translation>Rack annehmen</translation>
    </message>
    <message>
        <source>Enrol those found (%1)…</source>
        <translation>Gefundene aufnehmen (%1)…</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiketten</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Halle</translation>
    </message>
    <message>
        <source>Scan a part to find it, or to add it.</source>
        <translation>Scannen Sie ein Teil, um es zu finden oder hinzuzufügen.</translation>
    </message>
    <message>
        <source>Add a spare…</source>
        <translation>Neues Ersatzteil…</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Umbuchen…</translation>
    </message>
    <message>
        <source>Print its label…</source>
        <translation>Etikett drucken…</translation>
    </message>
    <message>
        <source>RMA bundle…</source>
        <translation>RMA-Bündel…</translation>
    </message>
    <message>
        <source>It can then be suggested for a repair, and its model is checked when it is fitted.</source>
        <translation>Es kann dann für Reparaturen vorgeschlagen werden, und sein Modell wird beim Einbau geprüft.</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Ersatzteile</translation>
    </message>
    <message>
        <source>The file needs a column of serials. These are for rows that give no kind, model or shelf.</source>
        <translation>Die Datei braucht eine Spalte mit Seriennummern. Diese Werte gelten für Zeilen ohne Art, Modell oder Regal.</translation>
    </message>
    <message>
        <source>Its history stays with it.</source>
        <translation>Sein Verlauf bleibt erhalten.</translation>
    </message>
    <message>
        <source>Scan the part that came out</source>
        <translation>Ausgebautes Teil scannen</translation>
    </message>
    <message>
        <source>Scan the part that goes in</source>
        <translation>Einzubauendes Teil scannen</translation>
    </message>
    <message>
        <source>Record the swap</source>
        <translation>Tausch erfassen</translation>
    </message>
    <message>
        <source>In it now</source>
        <translation>Jetzt eingebaut</translation>
    </message>
    <message>
        <source>The old part is</source>
        <translation>Das alte Teil ist</translation>
    </message>
    <message>
        <source>NOT SAVED</source>
        <translation>NICHT GESPEICHERT</translation>
    </message>
    <message>
        <source>Scan again, or press any key.</source>
        <translation>Erneut scannen oder eine Taste drücken.</translation>
    </message>
    <message>
        <source>%1, planned until %2.</source>
        <translation>%1, geplant bis %2.</translation>
    </message>
    <message>
        <source>Last confirmed at %1.</source>
        <translation>Zuletzt bestätigt um %1.</translation>
    </message>
    <message>
        <source>At the rack, scan the node before you touch it.</source>
        <translation>Scannen Sie den Knoten am Rack, bevor Sie ihn berühren.</translation>
    </message>
    <message>
        <source>Ask for a permit…</source>
        <translation>Freigabe anfordern…</translation>
    </message>
    <message>
        <source>Re-test…</source>
        <translation>Nachtest…</translation>
    </message>
    <message>
        <source>Type its serial…</source>
        <translation>Seriennr. eingeben…</translation>
    </message>
    <message>
        <source>The label cannot be scanned</source>
        <translation>Etikett nicht scanbar</translation>
    </message>
    <message>
        <source>Read the serial from the machine itself. It is recorded as typed.</source>
        <translation>Lesen Sie die Seriennummer an der Maschine selbst ab. Sie wird als eingetippt erfasst.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Swap a part…</source>
        <translation>Teil tauschen…</translation>
    </message>
    <message>
        <source>Scan out…</source>
        <translation>Ausscannen…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Open the incident and its runbook</source>
        <translation>Vorfall und Runbook öffnen</translation>
    </message>
    <message>
        <source>Open the node and its history</source>
        <translation>Knoten und Verlauf öffnen</translation>
    </message>
    <message>
        <source>Add a note or a photo…</source>
        <translation>Notiz oder Foto hinzufügen…</translation>
    </message>
    <message>
        <source>Open the serial console</source>
        <translation>Serielle Konsole öffnen</translation>
    </message>
    <message>
        <source>Record work without a permit…</source>
        <translation>Arbeit ohne Freigabe erfassen…</translation>
    </message>
    <message>
        <source>None in stock: %1</source>
        <translation>Nicht auf Lager: %1</translation>
    </message>
    <message>
        <source>reported as %1</source>
        <translation>gemeldet als %1</translation>
    </message>
    <message>
        <source>%1, by the last reading or action. %2</source>
        <translation>%1, laut letzter Messung oder Aktion. %2</translation>
    </message>
    <message>
        <source>%1 more rows are left out here. XLSX and JSON have them all.</source>
        <translation>%1 weitere Zeilen sind hier ausgelassen. XLSX und JSON enthalten alle.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>The name %1 does not say which format is wanted.</source>
        <translation>Der Name %1 lässt das gewünschte Format nicht erkennen.</translation>
    </message>
    <message>
        <source>End it with .pdf, .xlsx, .csv or .json.</source>
        <translation>Lassen Sie ihn auf .pdf, .xlsx, .csv oder .json enden.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a picture.</source>
        <translation>%1 ist nicht als Bild lesbar.</translation>
    </message>
    <message>
        <source>Save it as JPEG or PNG.</source>
        <translation>Speichern Sie es als JPEG oder PNG.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>From a trace…</source>
        <translation>Aus Aufzeichnung…</translation>
    </message>
    <message>
        <source>A trace of faults</source>
        <translation>Eine Fehleraufzeichnung</translation>
    </message>
    <message>
        <source>A JSON array of fault_start and fault_end events. Servers that never failed are not in it, and count too.</source>
        <translation>Ein JSON-Array mit fault_start- und fault_end-Ereignissen. Nie ausgefallene Server fehlen darin, zählen aber mit.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Berichte</translation>
    </message>
    <message>
        <source>Wall display</source>
        <translation>Wandanzeige</translation>
    </message>
    <message>
        <source>Terminals</source>
        <translation>Terminals</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Translated by a model, and not reviewed</source>
        <translation>Von einem Modell übersetzt, nicht geprüft</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Ctrl+PgDn</source>
        <translation>Strg+PgDn</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>%1 asked at %2.</source>
        <translation>Angefordert von %1 um %2.</translation>
    </message>
    <message>
        <source>The approval is for this action on this node. It lapses at %1, or if the node changes hands or gets other work.</source>
        <translation>Die Genehmigung gilt für diese Aktion auf diesem Knoten. Sie verfällt um %1 oder wenn der Knoten die Obhut wechselt oder andere Arbeit erhält.</translation>
    </message>
    <message>
        <source>Turn it down</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>It tripped at %1, after %2 disruptions in %3; it allows %4, and rules may hold %5% of the servers out. Choose the actions to release. The others are dropped.</source>
        <translation>Er hat um %1 nach %2 Unterbrechungen in %3 ausgelöst; er erlaubt %4, und Regeln dürfen %5 % der Server außer Betrieb halten. Wählen Sie die zuzulassenden Aktionen. Die übrigen werden verworfen.</translation>
    </message>
    <message>
        <source>Faults there are still found and announced, and nothing is done about them. A length of 0s ends a pause.</source>
        <translation>Fehler dort werden weiter erkannt und gemeldet, aber nicht behandelt. Die Dauer 0s beendet eine Pause.</translation>
    </message>
    <message>
        <source>End the hold of %1 on %2</source>
        <translation>Sperre von %1 auf %2 beenden</translation>
    </message>
    <message>
        <source>Somebody must have looked at the node, and seen that it is closed and that nobody is working on it. Its holder is told at their next sync. It stays out of service until it is re-tested.</source>
        <translation>Jemand muss nach dem Knoten gesehen und festgestellt haben, dass er geschlossen ist und niemand daran arbeitet. Der Inhaber erfährt es beim nächsten Abgleich. Der Knoten bleibt bis zum Nachtest außer Betrieb.</translation>
    </message>
    <message>
        <source>Only this one hold is lifted, in your name.</source>
        <translation>Nur diese eine Sperre wird aufgehoben, in Ihrem Namen.</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Who looked at it</source>
        <translation>Wer nachgesehen hat</translation>
    </message>
    <message>
        <source>%1 looked at the node. %2</source>
        <translation>%1 hat nach dem Knoten gesehen. %2</translation>
    </message>
    <message>
        <source>Both accounts stay in the journal. Your choice decides where a part is; a device&apos;s place is changed only by an import.</source>
        <translation>Beide Angaben bleiben im Journal. Ihre Wahl bestimmt, wo ein Teil ist; den Ort eines Geräts ändert nur ein Import.</translation>
    </message>
    <message>
        <source>Which is right</source>
        <translation>Was stimmt</translation>
    </message>
    <message>
        <source>How you know</source>
        <translation>Woher Sie es wissen</translation>
    </message>
    <message>
        <source>Open incidents of anybody who is not on this shift become yours.</source>
        <translation>Offene Vorfälle aller, die nicht in dieser Schicht sind, gehen an Sie über.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>On this shift</source>
        <translation>In dieser Schicht</translation>
    </message>
    <message>
        <source>It stays in the handover through the next shift.</source>
        <translation>Sie bleibt bis zum Ende der nächsten Schicht in der Übergabe.</translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation>Abzeichnen</translation>
    </message>
    <message>
        <source>Pause a rack…</source>
        <translation>Rack pausieren…</translation>
    </message>
    <message>
        <source>Leave a note…</source>
        <translation>Notiz hinterlassen…</translation>
    </message>
    <message>
        <source>Accept the shift…</source>
        <translation>Schicht übernehmen…</translation>
    </message>
    <message>
        <source>Handover</source>
        <translation>Übergabe</translation>
    </message>
    <message>
        <source>Each hold is ended by itself, with a name and a reason.</source>
        <translation>Jede Sperre wird einzeln beendet, mit Name und Grund.</translation>
    </message>
    <message>
        <source>End this one…</source>
        <translation>Diese beenden…</translation>
    </message>
    <message>
        <source>The later sync never wins by itself.</source>
        <translation>Der spätere Abgleich gewinnt nie von selbst.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Plan a window…</source>
        <translation>Fenster planen…</translation>
    </message>
    <message>
        <source>Select the nodes, and choose &quot;Plan maintenance&quot; under Actions.</source>
        <translation>Wählen Sie die Knoten und dann unter Aktionen „Wartung planen“.</translation>
    </message>
    <message>
        <source>Sign off…</source>
        <translation>Abzeichnen…</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Prüfen…</translation>
    </message>
    <message>
        <source>A fault counts once, however often it repeated.</source>
        <translation>Ein Fehler zählt einmal, so oft er sich auch wiederholte.</translation>
    </message>
    <message>
        <source>Rates by model, firmware and batch</source>
        <translation>Raten nach Modell, Firmware und Charge</translation>
    </message>
    <message>
        <source>By the time left to each repair&apos;s SLA.</source>
        <translation>Nach der SLA-Restzeit jeder Reparatur.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>No terminal is open. Open one from a node&apos;s Actions, or from a job.</source>
        <translation>Kein Terminal ist offen. Öffnen Sie eines über die Aktionen eines Knotens oder aus einem Auftrag.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>%1 (serial)</source>
        <translation>%1 (seriell)</translation>
    </message>
    <message>
        <source>The session has ended, with the status %1.</source>
        <translation>Die Sitzung endete mit Status %1.</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Hands in</source>
        <translation>Eingriff läuft</translation>
    </message>
    <message>
        <source>Schedulable</source>
        <translation>Einplanbar</translation>
    </message>
    <message>
        <source>F11 leaves</source>
        <translation>F11 beendet</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Saved here. It is queued until the hub answers.</source>
        <translation>Hier gespeichert. Es bleibt eingereiht, bis der Hub antwortet.</translation>
    </message>
    <message>
        <source>%1 has no REST version from v0.0.38 to v0.0.47.</source>
        <translation>%1 hat keine REST-Version von v0.0.38 bis v0.0.47.</translation>
    </message>
    <message>
        <source>Check that its url is that of slurmrestd, of Slurm 22.05 or later.</source>
        <translation>Prüfen Sie, ob die url die von slurmrestd ab Slurm 22.05 ist.</translation>
    </message>
    <message>
        <source>NOT granted yet. %1</source>
        <translation>Noch NICHT erteilt. %1</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>%1 does not serve %2.</source>
        <translation>%1 stellt %2 nicht bereit.</translation>
    </message>
    <message>
        <source>Retry: its REST version will be asked for again.</source>
        <translation>Versuchen Sie es erneut: Die REST-Version wird neu abgefragt.</translation>
    </message>
    <message>
        <source>What answers for %1 is not slurmrestd (HTTP %2).</source>
        <translation>Was für %1 antwortet, ist nicht slurmrestd (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 cannot reach its database, or refused the token (%2).</source>
        <translation>%1 erreicht seine Datenbank nicht oder hat das Token abgelehnt (%2).</translation>
    </message>
    <message>
        <source>Check slurmdbd and the token, and retry.</source>
        <translation>Prüfen Sie slurmdbd und das Token und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 refused to %2 (%3).</source>
        <translation>%1 hat dies abgelehnt: %2 (%3).</translation>
    </message>
    <message>
        <source>Check its settings in site.yaml, and slurmctld&apos;s log.</source>
        <translation>Prüfen Sie seine Einstellungen in site.yaml und das Protokoll von slurmctld.</translation>
    </message>
    <message>
        <source>The controller of %1 does not answer (%2).</source>
        <translation>Der Controller von %1 antwortet nicht (%2).</translation>
    </message>
    <message>
        <source>Check that slurmctld and slurmrestd are running, and retry.</source>
        <translation>Prüfen Sie, ob slurmctld und slurmrestd laufen, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 does not permit %2 to do it (%3).</source>
        <translation>%1 erlaubt %2 dies nicht (%3).</translation>
    </message>
    <message>
        <source>It takes root, the SlurmUser, or a user with AdminLevel=Administrator.</source>
        <translation>Nötig ist root, der SlurmUser oder ein Benutzer mit AdminLevel=Administrator.</translation>
    </message>
    <message>
        <source>Part of a simulated month.</source>
        <translation>Teil eines simulierten Monats.</translation>
    </message>
    <message>
        <source>Power</source>
        <comment>watts</comment>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Turnus</translation>
    </message>
    <message>
        <source>Unit</source>
        <comment>in a rack</comment>
        <translation>Höheneinheit</translation>
    </message>
    <message>
        <source>Draw the sample</source>
        <translation>Stichprobe ziehen</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>verb</comment>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>On</source>
        <comment>the target of an action</comment>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Sample</source>
        <comment>an example of a value</comment>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>To</source>
        <comment>a person</comment>
        <translation>An</translation>
    </message>
    <message>
        <source>Uncorrectable GPU memory error</source>
        <translation>Nicht korrigierbarer GPU-Speicherfehler</translation>
    </message>
    <message>
        <source>Work on this GPU may have read wrong data, so tell the job&apos;s owner. A reset maps the bad row out. If the error returns, or the remap fails, run the field diagnostic and replace the GPU.</source>
        <translation>Jobs auf dieser GPU haben womöglich falsche Daten gelesen; informieren Sie ihren Eigentümer. Ein Reset blendet die defekte Zeile aus. Kehrt der Fehler zurück oder scheitert das Ausblenden, führen Sie die Felddiagnose aus und ersetzen Sie die GPU.</translation>
    </message>
    <message>
        <source>Corrected GPU memory errors are rising</source>
        <translation>Korrigierte GPU-Speicherfehler nehmen zu</translation>
    </message>
    <message>
        <source>No data was lost. Memory that needs this much correcting often fails outright later, so run the level 3 diagnostics when the node is next idle.</source>
        <translation>Es gingen keine Daten verloren. Speicher, der so oft korrigiert werden muss, fällt später häufig ganz aus. Führen Sie die Diagnose der Stufe 3 aus, sobald der Knoten frei ist.</translation>
    </message>
    <message>
        <source>A GPU memory row waits to be remapped</source>
        <translation>Eine GPU-Speicherzeile wartet auf Ersatz</translation>
    </message>
    <message>
        <source>The bad row stays in use until the GPU is reset. If the flag outlives a reset and a reboot, replace the GPU.</source>
        <translation>Die defekte Zeile bleibt bis zum GPU-Reset in Gebrauch. Übersteht die Meldung Reset und Neustart, ersetzen Sie die GPU.</translation>
    </message>
    <message>
        <source>GPU memory could not be remapped</source>
        <translation>GPU-Speicher ließ sich nicht umleiten</translation>
    </message>
    <message>
        <source>No reset mends this. Confirm it with the field diagnostic, and return the GPU to its vendor.</source>
        <translation>Kein Reset behebt das. Bestätigen Sie es mit der Felddiagnose und senden Sie die GPU an den Hersteller.</translation>
    </message>
    <message>
        <source>A GPU has fallen off the bus</source>
        <translation>Eine GPU ist vom Bus gefallen</translation>
    </message>
    <message>
        <source>A reset cannot reach the GPU, so the node must restart. If it happens again, check the GPU&apos;s power cable, its seating and its riser, and look in the BMC&apos;s log for a power or thermal event at the same time.</source>
        <translation>Ein Reset erreicht die GPU nicht; der Knoten muss neu starten. Passiert es wieder, prüfen Sie Stromkabel, Sitz und Riser der GPU und suchen Sie im BMC-Protokoll nach einem gleichzeitigen Strom- oder Temperaturereignis.</translation>
    </message>
    <message>
        <source>A GPU needs a reset</source>
        <translation>Eine GPU braucht einen Reset</translation>
    </message>
    <message>
        <source>The GPU does no useful work until it is reset. If the code returns, compare the driver and firmware with those of healthy nodes before replacing the GPU.</source>
        <translation>Bis zum Reset leistet die GPU nichts. Kehrt der Code zurück, vergleichen Sie Treiber und Firmware mit gesunden Knoten, bevor Sie die GPU ersetzen.</translation>
    </message>
    <message>
        <source>The GPU driver asks for a reboot</source>
        <translation>Der GPU-Treiber verlangt einen Neustart</translation>
    </message>
    <message>
        <source>A reset is not enough. The Xid just before this one names the cause.</source>
        <translation>Ein Reset genügt nicht. Die Xid unmittelbar davor nennt die Ursache.</translation>
    </message>
    <message>
        <source>An NVLink has failed</source>
        <translation>Ein NVLink ist ausgefallen</translation>
    </message>
    <message>
        <source>The fault may be at either end. If several nodes of one NVLink domain report it, look at the switch trays and the cable cartridge before any GPU.</source>
        <translation>Der Fehler kann an beiden Enden liegen. Melden ihn mehrere Knoten einer NVLink-Domäne, prüfen Sie zuerst Switch-Einschübe und Kabelkassette.</translation>
    </message>
    <message>
        <source>A GPU fault needs diagnosing</source>
        <translation>Ein GPU-Fehler braucht eine Diagnose</translation>
    </message>
    <message>
        <source>A reset alone does not mend these. For Xid 54, check the auxiliary power cable. For 74, read the NVLink error counters at both ends. For 78, match the guest&apos;s driver to the host&apos;s.</source>
        <translation>Ein Reset allein hilft hier nicht. Prüfen Sie bei Xid 54 das Zusatzstromkabel. Lesen Sie bei 74 die NVLink-Fehlerzähler an beiden Enden. Gleichen Sie bei 78 den Treiber des Gasts dem des Hosts an.</translation>
    </message>
    <message>
        <source>A GPU keeps reporting hardware errors</source>
        <translation>Eine GPU meldet wiederholt Hardwarefehler</translation>
    </message>
    <message>
        <source>Each of these codes is harmless once, and each points at the hardware. If they go on after a reset, run the field diagnostic.</source>
        <translation>Jeder dieser Codes ist einmal harmlos, und jeder deutet auf die Hardware. Halten sie nach einem Reset an, führen Sie die Felddiagnose aus.</translation>
    </message>
    <message>
        <source>A GPU recovered from a hardware error</source>
        <translation>Eine GPU hat einen Hardwarefehler abgefangen</translation>
    </message>
    <message>
        <source>Nothing need be done now. After Xid 94, restart the one job that it struck.</source>
        <translation>Jetzt ist nichts zu tun. Starten Sie nach Xid 94 den einen betroffenen Job neu.</translation>
    </message>
    <message>
        <source>The GPU driver recovered from an error</source>
        <translation>Der GPU-Treiber hat einen Fehler abgefangen</translation>
    </message>
    <message>
        <source>The job, the driver or the GPU may be at fault. Restart the job if it stopped. Suspect the GPU only if different jobs meet the same code on it.</source>
        <translation>Job, Treiber oder GPU können schuld sein. Starten Sie den Job neu, falls er stoppte. Verdächtigen Sie die GPU nur, wenn verschiedene Jobs dort denselben Code auslösen.</translation>
    </message>
    <message>
        <source>A job faulted on its GPUs</source>
        <translation>Ein Job scheiterte auf seinen GPUs</translation>
    </message>
    <message>
        <source>The GPUs are sound. Tell the job&apos;s owner, who can find the fault with compute-sanitizer. Suspect a GPU only if different jobs fault on it.</source>
        <translation>Die GPUs sind in Ordnung. Informieren Sie den Eigentümer des Jobs, der den Fehler mit compute-sanitizer finden kann. Verdächtigen Sie eine GPU nur, wenn verschiedene Jobs auf ihr scheitern.</translation>
    </message>
    <message>
        <source>A GPU reported an Xid that no rule lists</source>
        <translation>Eine GPU meldete eine Xid ohne Regel</translation>
    </message>
    <message>
        <source>Look the code up in NVIDIA&apos;s catalogue, and add it to the rule that fits.</source>
        <translation>Schlagen Sie den Code in NVIDIAs Katalog nach und ergänzen Sie ihn in der passenden Regel.</translation>
    </message>
    <message>
        <source>The NVSwitch fabric is down</source>
        <translation>Die NVSwitch-Fabric ist ausgefallen</translation>
    </message>
    <message>
        <source>Every GPU of the node has lost its peers. If it returns after a reboot, replace the GPU baseboard.</source>
        <translation>Jede GPU des Knotens hat ihre Partner verloren. Kehrt das nach einem Neustart zurück, ersetzen Sie das GPU-Baseboard.</translation>
    </message>
    <message>
        <source>An NVSwitch reported a fatal error</source>
        <translation>Ein NVSwitch meldete einen schweren Fehler</translation>
    </message>
    <message>
        <source>The GPUs and the switches must be reset together. A GPU that fell off the bus at the same moment is the likelier cause.</source>
        <translation>GPUs und Switches müssen gemeinsam zurückgesetzt werden. Fiel zugleich eine GPU vom Bus, ist sie die wahrscheinlichere Ursache.</translation>
    </message>
    <message>
        <source>An NVSwitch is too hot</source>
        <translation>Ein NVSwitch ist zu heiß</translation>
    </message>
    <message>
        <source>The switch slows its links until it cools. Check the airflow or the coolant flow of the GPU tray.</source>
        <translation>Der Switch bremst seine Links, bis er abkühlt. Prüfen Sie Luft- oder Kühlmittelstrom des GPU-Einschubs.</translation>
    </message>
    <message>
        <source>NVLink errors are rising</source>
        <translation>NVLink-Fehler nehmen zu</translation>
    </message>
    <message>
        <source>The link corrects them, at a cost in bandwidth. Run the all-reduce test and compare the node with its peers.</source>
        <translation>Der Link korrigiert sie auf Kosten der Bandbreite. Führen Sie den All-Reduce-Test aus und vergleichen Sie den Knoten mit anderen.</translation>
    </message>
    <message>
        <source>A GPU&apos;s PCIe link has lost lanes</source>
        <translation>Der PCIe-Link einer GPU hat Lanes verloren</translation>
    </message>
    <message>
        <source>A reboot trains the link again. If it stays narrow, reseat the GPU and its riser or cable.</source>
        <translation>Ein Neustart handelt den Link neu aus. Bleibt er schmal, setzen Sie GPU und Riser oder Kabel neu ein.</translation>
    </message>
    <message>
        <source>Fatal PCIe error</source>
        <translation>Schwerer PCIe-Fehler</translation>
    </message>
    <message>
        <source>The device is unusable until the node restarts. If it returns, reseat the device and its riser or cable.</source>
        <translation>Das Gerät ist bis zum Neustart des Knotens unbrauchbar. Kehrt der Fehler zurück, setzen Sie Gerät und Riser oder Kabel neu ein.</translation>
    </message>
    <message>
        <source>PCIe errors are rising</source>
        <translation>PCIe-Fehler nehmen zu</translation>
    </message>
    <message>
        <source>The link is marginal. Reseat the device and its riser or cable at the next maintenance.</source>
        <translation>Der Link ist grenzwertig. Setzen Sie Gerät und Riser oder Kabel bei der nächsten Wartung neu ein.</translation>
    </message>
    <message>
        <source>A GPU is throttled by heat</source>
        <translation>Eine GPU wird wegen Hitze gedrosselt</translation>
    </message>
    <message>
        <source>One slow GPU holds its whole job back. If its neighbours are hot too, check the inlet or the coolant; if it is alone, check its heat sink or cold plate.</source>
        <translation>Eine langsame GPU bremst ihren ganzen Job. Sind auch die Nachbarn heiß, prüfen Sie Zuluft oder Kühlmittel, sonst Kühlkörper oder Kühlplatte.</translation>
    </message>
    <message>
        <source>A GPU is running hot</source>
        <translation>Eine GPU läuft heiß</translation>
    </message>
    <message>
        <source>It is at or near the heat at which it slows down. Check the fans, the blanking panels and the coolant flow.</source>
        <translation>Sie ist an oder nahe der Drosseltemperatur. Prüfen Sie Lüfter, Blindblenden und Kühlmittelstrom.</translation>
    </message>
    <message>
        <source>A GPU is slowed by the power brake</source>
        <translation>Die Strombremse drosselt eine GPU</translation>
    </message>
    <message>
        <source>The chassis has told the GPU to draw less. On every GPU of a node, check its power supplies; on many nodes, the rack&apos;s feed. An ordinary power cap is no fault, and is not reported.</source>
        <translation>Das Chassis hat die GPU angewiesen, weniger zu verbrauchen. Trifft es alle GPUs eines Knotens, prüfen Sie seine Netzteile; bei vielen Knoten die Einspeisung des Racks. Ein gewöhnliches Leistungslimit ist kein Fehler und wird nicht gemeldet.</translation>
    </message>
    <message>
        <source>The inlet air is too hot</source>
        <translation>Die Zuluft ist zu warm</translation>
    </message>
    <message>
        <source>Look for missing blanking panels and open containment, and call the facilities team if the row is hot.</source>
        <translation>Suchen Sie nach fehlenden Blindblenden und offener Einhausung, und rufen Sie die Haustechnik, wenn die Reihe warm ist.</translation>
    </message>
    <message>
        <source>An InfiniBand or RoCE link dropped</source>
        <translation>Ein InfiniBand- oder RoCE-Link fiel aus</translation>
    </message>
    <message>
        <source>The node returns by itself once the link has stayed up. If it keeps dropping, clean and reseat both ends of the cable, then replace the cable, then the modules.</source>
        <translation>Der Knoten kehrt von selbst zurück, sobald der Link stabil bleibt. Fällt er weiter aus, reinigen und stecken Sie beide Kabelenden neu, ersetzen Sie dann das Kabel, dann die Module.</translation>
    </message>
    <message>
        <source>An InfiniBand link is corrupting data</source>
        <translation>Ein InfiniBand-Link verfälscht Daten</translation>
    </message>
    <message>
        <source>Clean and reseat both ends of the cable, run traffic for ten minutes, and read the counters again.</source>
        <translation>Reinigen und stecken Sie beide Kabelenden neu, lassen Sie zehn Minuten Verkehr laufen und lesen Sie die Zähler erneut.</translation>
    </message>
    <message>
        <source>An RDMA link is losing packets</source>
        <translation>Ein RDMA-Link verliert Pakete</translation>
    </message>
    <message>
        <source>Recoveries and receive errors point at the cable. Discards point at congestion, or at the switch&apos;s port.</source>
        <translation>Wiederherstellungen und Empfangsfehler deuten auf das Kabel, verworfene Pakete auf Überlast oder den Switch-Port.</translation>
    </message>
    <message>
        <source>RoCE transport errors are rising</source>
        <translation>RoCE-Transportfehler nehmen zu</translation>
    </message>
    <message>
        <source>Packets are being lost. Check flow control and ECN on the switch, and then the cable.</source>
        <translation>Pakete gehen verloren. Prüfen Sie Flusskontrolle und ECN am Switch, danach das Kabel.</translation>
    </message>
    <message>
        <source>An Ethernet link keeps dropping</source>
        <translation>Ein Ethernet-Link fällt wiederholt aus</translation>
    </message>
    <message>
        <source>Reseat the cable and its modules, and read the switch port&apos;s log.</source>
        <translation>Stecken Sie Kabel und Module neu und lesen Sie das Protokoll des Switch-Ports.</translation>
    </message>
    <message>
        <source>A network adapter has stopped</source>
        <translation>Ein Netzwerkadapter ist stehengeblieben</translation>
    </message>
    <message>
        <source>The adapter&apos;s firmware no longer answers. If it returns after a reboot, update it, then replace the adapter.</source>
        <translation>Die Firmware des Adapters antwortet nicht mehr. Kehrt das nach einem Neustart zurück, aktualisieren Sie sie; danach ersetzen Sie den Adapter.</translation>
    </message>
    <message>
        <source>A network adapter reports a problem</source>
        <translation>Ein Netzwerkadapter meldet ein Problem</translation>
    </message>
    <message>
        <source>The line names the cause. Check the module and the airflow over it, or the slot&apos;s power.</source>
        <translation>Die Zeile nennt die Ursache. Prüfen Sie das Modul und seinen Luftstrom oder die Stromversorgung des Steckplatzes.</translation>
    </message>
    <message>
        <source>An optical module is near its limits</source>
        <translation>Ein optisches Modul ist nahe seiner Grenzen</translation>
    </message>
    <message>
        <source>For low light, check the far transmitter and clean both ends first. For heat, check the airflow.</source>
        <translation>Prüfen Sie bei schwachem Licht zuerst den Sender der Gegenseite und reinigen Sie beide Enden. Prüfen Sie bei Hitze den Luftstrom.</translation>
    </message>
    <message>
        <source>Find the DIMM&apos;s slot in the BMC&apos;s event log, and replace it.</source>
        <translation>Suchen Sie den Steckplatz des DIMMs im BMC-Protokoll und ersetzen Sie es.</translation>
    </message>
    <message>
        <source>Corrected DIMM errors are rising</source>
        <translation>Korrigierte DIMM-Fehler nehmen zu</translation>
    </message>
    <message>
        <source>No data was lost. Replace the DIMM at the next maintenance.</source>
        <translation>Es gingen keine Daten verloren. Ersetzen Sie das DIMM bei der nächsten Wartung.</translation>
    </message>
    <message>
        <source>Uncorrected machine check</source>
        <translation>Nicht korrigierter Machine Check</translation>
    </message>
    <message>
        <source>The BMC&apos;s event log names the processor or the DIMM. Replace it if the error returns.</source>
        <translation>Das BMC-Protokoll nennt den Prozessor oder das DIMM. Ersetzen Sie das Teil, wenn der Fehler zurückkehrt.</translation>
    </message>
    <message>
        <source>A drive is failing</source>
        <translation>Ein Laufwerk fällt aus</translation>
    </message>
    <message>
        <source>Copy off what is needed, and replace the drive. Wipe or destroy the old one, which may hold a tenant&apos;s data.</source>
        <translation>Sichern Sie das Nötige und ersetzen Sie das Laufwerk. Löschen oder vernichten Sie das alte; es kann Mandantendaten enthalten.</translation>
    </message>
    <message>
        <source>A drive has errors, or is worn</source>
        <translation>Ein Laufwerk hat Fehler oder ist verschlissen</translation>
    </message>
    <message>
        <source>Read its SMART log, and have a spare ready.</source>
        <translation>Lesen Sie sein SMART-Protokoll und halten Sie Ersatz bereit.</translation>
    </message>
    <message>
        <source>A power supply has failed</source>
        <translation>Ein Netzteil ist ausgefallen</translation>
    </message>
    <message>
        <source>Redundancy is lost. Check the cord and its outlet, then replace the supply; most can be changed while on.</source>
        <translation>Die Redundanz ist verloren. Prüfen Sie Kabel und Steckdose und ersetzen Sie dann das Netzteil; meist geht das im Betrieb.</translation>
    </message>
    <message>
        <source>A fan or pump has failed</source>
        <translation>Ein Lüfter oder eine Pumpe ist ausgefallen</translation>
    </message>
    <message>
        <source>The others speed up to make good the loss. Replace it, and watch the temperatures until then.</source>
        <translation>Die übrigen drehen zum Ausgleich schneller. Ersetzen Sie das Teil und beobachten Sie bis dahin die Temperaturen.</translation>
    </message>
    <message>
        <source>A sensor is past its critical limit</source>
        <translation>Ein Sensor ist über seiner kritischen Grenze</translation>
    </message>
    <message>
        <source>Open the node&apos;s sensors to see the reading beside its limit.</source>
        <translation>Öffnen Sie die Sensoren des Knotens, um Messwert und Grenze zu sehen.</translation>
    </message>
    <message>
        <source>Call the facilities team now. This console closes no valve and cuts no power. Power nothing on, below the leak or on its loop, until somebody has inspected it, even if the sensor reads dry.</source>
        <translation>Rufen Sie sofort die Haustechnik. Diese Konsole schließt kein Ventil und trennt keinen Strom. Schalten Sie unter dem Leck und in seinem Kühlkreis nichts ein, bis es jemand geprüft hat, auch wenn der Sensor trocken meldet.</translation>
    </message>
    <message>
        <source>The BMC logged a critical event</source>
        <translation>Der BMC protokollierte ein kritisches Ereignis</translation>
    </message>
    <message>
        <source>Read the entries around it in the BMC&apos;s log.</source>
        <translation>Lesen Sie die Einträge davor und danach im BMC-Protokoll.</translation>
    </message>
    <message>
        <source>Critical alert from Alertmanager</source>
        <translation>Kritischer Alarm vom Alertmanager</translation>
    </message>
    <message>
        <source>Follow the alert&apos;s own runbook. To act on an alert automatically, give it a rule of its own.</source>
        <translation>Folgen Sie dem Runbook des Alarms. Um automatisch zu handeln, geben Sie ihm eine eigene Regel.</translation>
    </message>
    <message>
        <source>Alert from Alertmanager</source>
        <translation>Alarm vom Alertmanager</translation>
    </message>
    <message>
        <source>Follow the alert&apos;s own runbook.</source>
        <translation>Folgen Sie dem Runbook des Alarms.</translation>
    </message>
    <message>
        <source>Signals have stopped</source>
        <translation>Die Signale sind ausgeblieben</translation>
    </message>
    <message>
        <source>Silence is no proof of a fault, so nothing is restarted. Check the power state at the BMC, then the network, then the exporter&apos;s service.</source>
        <translation>Stille beweist keinen Fehler, daher wird nichts neu gestartet. Prüfen Sie den Stromzustand am BMC, dann das Netz, dann den Dienst des Exporters.</translation>
    </message>
    <message>
        <source>The GPU exporter repeats old readings</source>
        <translation>Der GPU-Exporter wiederholt alte Messwerte</translation>
    </message>
    <message>
        <source>It has probably lost its host engine. Restart nv-hostengine and then dcgm-exporter; jobs are not affected.</source>
        <translation>Er hat wohl seine Host-Engine verloren. Starten Sie nv-hostengine und dann dcgm-exporter neu; Jobs sind nicht betroffen.</translation>
    </message>
    <message>
        <source>A leak sensor has stopped reporting</source>
        <translation>Ein Lecksensor meldet sich nicht mehr</translation>
    </message>
    <message>
        <source>A leak there would go unreported. Have somebody look at the place, and check the sensor&apos;s cable.</source>
        <translation>Ein Leck dort bliebe unbemerkt. Lassen Sie die Stelle ansehen und prüfen Sie das Kabel des Sensors.</translation>
    </message>
    <message>
        <source>A source of signals is down</source>
        <translation>Eine Signalquelle ist ausgefallen</translation>
    </message>
    <message>
        <source>Faults that only it would report go unnoticed meanwhile. Check the server, and its address in the settings.</source>
        <translation>Fehler, die nur sie melden würde, bleiben so lange unbemerkt. Prüfen Sie den Server und seine Adresse in den Einstellungen.</translation>
    </message>
    <message>
        <source>A node&apos;s clock is off</source>
        <translation>Die Uhr eines Knotens geht falsch</translation>
    </message>
    <message>
        <source>Its signals are corrected for this, but its own logs and certificates are not. Check its time service.</source>
        <translation>Seine Signale werden entsprechend korrigiert, seine Protokolle und Zertifikate aber nicht. Prüfen Sie seinen Zeitdienst.</translation>
    </message>
    <message>
        <source>It is not in repair, or its repair has an incident.</source>
        <translation>Es ist nicht in Reparatur, oder die Reparatur hat einen Vorfall.</translation>
    </message>
    <message>
        <source>Assign an incident with &quot;fleetctl incident assign&quot;.</source>
        <translation>Weisen Sie einen Vorfall mit „fleetctl incident assign“ zu.</translation>
    </message>
    <message>
        <source>Assign a repair that has no incident</source>
        <translation>Eine Reparatur ohne Vorfall zuweisen</translation>
    </message>
    <message>
        <source>The new NVL72 rack is at the dock: receive it under Floor, and apply its plan under Site.</source>
        <translation>Das neue NVL72-Rack steht an der Rampe: unter Halle annehmen und unter Standort seinen Plan anwenden.</translation>
    </message>
    <message>
        <source>%1 needs %2, which is not set up.</source>
        <translation>%1 braucht %2, das nicht eingerichtet ist.</translation>
    </message>
    <message>
        <source>%1 failed: %2.</source>
        <translation>%1 ist fehlgeschlagen: %2.</translation>
    </message>
    <message>
        <source>A security advisory</source>
        <translation>Ein Sicherheitshinweis</translation>
    </message>
    <message>
        <source>Sites, their deployment plans and their circuit breakers</source>
        <translation>Standorte, ihre Aufbaupläne und ihre Schutzschalter</translation>
    </message>
    <message>
        <source>That is not the id of a campaign.</source>
        <translation>Das ist nicht die ID einer Kampagne.</translation>
    </message>
    <message>
        <source>&quot;fleetctl firmware campaigns&quot; lists them.</source>
        <translation>&quot;fleetctl firmware campaigns&quot; listet sie auf.</translation>
    </message>
    <message>
        <source>Such as 2027-03-01 02:00/4h, or now/4h</source>
        <translation>Etwa 2027-03-01 02:00/4h oder now/4h</translation>
    </message>
    <message>
        <source>Names with commas between; * stands for any characters</source>
        <translation>Namen mit Kommas; * steht für beliebige Zeichen</translation>
    </message>
    <message>
        <source>Versions against their baselines, and rolling updates</source>
        <translation>Versionen gegen den Sollstand, und rollende Updates</translation>
    </message>
    <message>
        <source>Show how many of each model are behind</source>
        <translation>Zeigen, wie viele je Modell zurückliegen</translation>
    </message>
    <message>
        <source>A row a server</source>
        <translation>Eine Zeile je Server</translation>
    </message>
    <message>
        <source>Show a campaign&apos;s canary and waves, and who is left out</source>
        <translation>Canary, Wellen und Ausgelassene einer Kampagne zeigen</translation>
    </message>
    <message>
        <source>Start a campaign</source>
        <translation>Kampagne starten</translation>
    </message>
    <message>
        <source>List the campaigns</source>
        <translation>Kampagnen auflisten</translation>
    </message>
    <message>
        <source>Show a campaign, node by node</source>
        <translation>Eine Kampagne Knoten für Knoten zeigen</translation>
    </message>
    <message>
        <source>Stop the campaign</source>
        <translation>Kampagne stoppen</translation>
    </message>
    <message>
        <source>No system in the settings manages it.</source>
        <translation>Kein System in den Einstellungen verwaltet ihn.</translation>
    </message>
    <message>
        <source>Give wildcards on their names or models as its &quot;match&quot;.</source>
        <translation>Geben Sie unter &quot;match&quot; Muster für ihre Namen oder Modelle an.</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>Prüfsumme</translation>
    </message>
    <message>
        <source>Switches, cables and VLANs, as they were last read</source>
        <translation>Switches, Kabel und VLANs, wie zuletzt gelesen</translation>
    </message>
    <message>
        <source>List the switches, and how far each is from its plan</source>
        <translation>Switches und ihre Abweichung vom Plan auflisten</translation>
    </message>
    <message>
        <source>Show what a switch lacks of its plan</source>
        <translation>Zeigen, was einem Switch zum Plan fehlt</translation>
    </message>
    <message>
        <source>Make those changes under a rollback timer, and read them back</source>
        <translation>Diese Änderungen mit Rollback-Timer vornehmen und zurücklesen</translation>
    </message>
    <message>
        <source>Only if the changes are still those that &quot;network diff&quot; showed</source>
        <translation>Nur wenn die Änderungen noch die von &quot;network diff&quot; sind</translation>
    </message>
    <message>
        <source>Print a switch&apos;s planned routing as frr.conf</source>
        <translation>Das geplante Routing eines Switches als frr.conf ausgeben</translation>
    </message>
    <message>
        <source>List the cables that end in the wrong place; the status is 1 if there are any</source>
        <translation>Falsch gesteckte Kabel auflisten; Status 1, wenn es welche gibt</translation>
    </message>
    <message>
        <source>Every cable</source>
        <translation>Alle Kabel</translation>
    </message>
    <message>
        <source>List where each server belongs, and where its ports are</source>
        <translation>Auflisten, wohin jeder Server gehört und wo seine Ports sind</translation>
    </message>
    <message>
        <source>No such system is set up.</source>
        <translation>Ein solches System ist nicht eingerichtet.</translation>
    </message>
    <message>
        <source>Hand them over to this tenant at the end</source>
        <translation>Am Ende an diesen Mandanten übergeben</translation>
    </message>
    <message>
        <source>Show what applying the plan would do</source>
        <translation>Zeigen, was das Anwenden des Plans bewirken würde</translation>
    </message>
    <message>
        <source>Apply the plan</source>
        <translation>Plan anwenden</translation>
    </message>
    <message>
        <source>Show each rack&apos;s exit checks; the status is 1 until all have passed</source>
        <translation>Die Abschlussprüfungen je Rack zeigen; Status 1, bis alle bestanden sind</translation>
    </message>
    <message>
        <source>Stop the plan</source>
        <translation>Plan stoppen</translation>
    </message>
    <message>
        <source>Kea, switches, OpenStack, NetBox and secret stores</source>
        <translation>Kea, Switches, OpenStack, NetBox und Geheimnisspeicher</translation>
    </message>
    <message>
        <source>List them, and whether each answers</source>
        <translation>Auflisten, und ob jedes antwortet</translation>
    </message>
    <message>
        <source>Sync systems</source>
        <translation>Systeme abgleichen</translation>
    </message>
    <message>
        <source>Names or kinds; with none, all</source>
        <translation>Namen oder Arten; ohne Angabe alle</translation>
    </message>
    <message>
        <source>Find BMCs by their leases, and reserve their addresses</source>
        <translation>BMCs über ihre Leases finden und ihre Adressen reservieren</translation>
    </message>
    <message>
        <source>List the BMCs that are awaited, found, or in no plan</source>
        <translation>Erwartete, gefundene und ungeplante BMCs auflisten</translation>
    </message>
    <message>
        <source>Read Kea&apos;s leases and write its reservations now</source>
        <translation>Keas Leases jetzt lesen und Reservierungen schreiben</translation>
    </message>
    <message>
        <source>Sweep for BMCs</source>
        <translation>Nach BMCs suchen</translation>
    </message>
    <message>
        <source>Such as 10.0.8.0/24 or 10.0.8.10-10.0.8.90</source>
        <translation>Etwa 10.0.8.0/24 oder 10.0.8.10-10.0.8.90</translation>
    </message>
    <message>
        <source>Keep the inventory and NetBox in step</source>
        <translation>Inventar und NetBox abgleichen</translation>
    </message>
    <message>
        <source>Pull and push now</source>
        <translation>Jetzt holen und senden</translation>
    </message>
    <message>
        <source>List the fields that were changed on the side that does not own them</source>
        <translation>Felder auflisten, die auf der nicht zuständigen Seite geändert wurden</translation>
    </message>
    <message>
        <source>VLANs, VRFs and feeds</source>
        <translation>VLANs, VRFs und Einspeisungen</translation>
    </message>
    <message>
        <source>Add switches to configure, DHCP, UFM, NetBox and firmware images</source>
        <translation>Konfigurierbare Switches, DHCP, UFM, NetBox und Firmware-Images hinzufügen</translation>
    </message>
    <message>
        <source>The program %1 cannot be started: %2.</source>
        <translation>Das Programm %1 lässt sich nicht starten: %2.</translation>
    </message>
    <message>
        <source>Install it where the engine runs.</source>
        <translation>Installieren Sie es dort, wo die Engine läuft.</translation>
    </message>
    <message>
        <source>%1 answered %2 to %3 %4: %5.</source>
        <translation>%1 antwortete %2 auf %3 %4: %5.</translation>
    </message>
    <message>
        <source>Check its user and its secret.</source>
        <translation>Prüfen Sie Benutzer und Geheimnis.</translation>
    </message>
    <message>
        <source>IPMI has no standard way to do this: %1.</source>
        <translation>IPMI hat dafür keinen Standardweg: %1.</translation>
    </message>
    <message>
        <source>It was told to switch off, and may not have been switched on again.</source>
        <translation>Er wurde ausgeschaltet und vielleicht nicht wieder eingeschaltet.</translation>
    </message>
    <message>
        <source>%1 is not reserved for %2: Kea has another reservation for one of them.</source>
        <translation>%1 ist nicht für %2 reserviert: Kea hat für eines davon eine andere Reservierung.</translation>
    </message>
    <message>
        <source>Load the hook libdhcp_lease_cmds.so.</source>
        <translation>Laden Sie den Hook libdhcp_lease_cmds.so.</translation>
    </message>
    <message>
        <source>Somebody else is changing its configuration.</source>
        <translation>Jemand anderes ändert gerade die Konfiguration.</translation>
    </message>
    <message>
        <source>%1 has more than %2 pages.</source>
        <translation>%1 hat mehr als %2 Seiten.</translation>
    </message>
    <message>
        <source>NetBox %1. Sites: %2.</source>
        <translation>NetBox %1. Standorte: %2.</translation>
    </message>
    <message>
        <source>Its node &quot;%1&quot; has another BMC than ours of that name.</source>
        <translation>Sein Knoten &quot;%1&quot; hat einen anderen BMC als unser gleichnamiger.</translation>
    </message>
    <message>
        <source>Look at the node in Ironic, then retry.</source>
        <translation>Sehen Sie sich den Knoten in Ironic an und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Signed in. Services in its catalogue: %1.</source>
        <translation>Angemeldet. Dienste im Katalog: %1.</translation>
    </message>
    <message>
        <source>It does not say where its instances run.</source>
        <translation>Es sagt nicht, wo seine Instanzen laufen.</translation>
    </message>
    <message>
        <source>Give our user the admin role.</source>
        <translation>Geben Sie unserem Benutzer die Rolle admin.</translation>
    </message>
    <message>
        <source>The image is larger than this BMC takes.</source>
        <translation>Das Image ist größer, als dieser BMC annimmt.</translation>
    </message>
    <message>
        <source>Get the image again from its maker.</source>
        <translation>Holen Sie das Image erneut vom Hersteller.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range of at most %2 addresses.</source>
        <translation>&quot;%1&quot; ist kein Bereich von höchstens %2 Adressen.</translation>
    </message>
    <message>
        <source>Write it like %1.</source>
        <translation>Schreiben Sie es wie %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names %2 entries there.</source>
        <translation>&quot;%1&quot; bezeichnet dort %2 Einträge.</translation>
    </message>
    <message>
        <source>1Password Connect. Vaults: %1.</source>
        <translation>1Password Connect. Tresore: %1.</translation>
    </message>
    <message>
        <source>Passwords are copied only to a Connect server.</source>
        <translation>Passwörter werden nur auf einen Connect-Server kopiert.</translation>
    </message>
    <message>
        <source>Give its url, or no path.</source>
        <translation>Geben Sie seine url an, oder keinen path.</translation>
    </message>
    <message>
        <source>Check the policy of its role.</source>
        <translation>Prüfen Sie die Richtlinie seiner Rolle.</translation>
    </message>
    <message>
        <source>A change awaits its confirmation or its rollback.</source>
        <translation>Eine Änderung wartet auf Bestätigung oder Rollback.</translation>
    </message>
    <message>
        <source>Correct the inventory&apos;s cables, or make this change by hand.</source>
        <translation>Korrigieren Sie die Kabel im Inventar oder ändern Sie dies von Hand.</translation>
    </message>
    <message>
        <source>The partitions of %1 do not yet read back as wanted.</source>
        <translation>Die Partitionen von %1 lesen sich noch nicht wie gewünscht zurück.</translation>
    </message>
    <message>
        <source>Its links passed validation. %1</source>
        <translation>Seine Verbindungen haben die Validierung bestanden. %1</translation>
    </message>
    <message>
        <source>Configure switch</source>
        <translation>Switch konfigurieren</translation>
    </message>
    <message>
        <source>Move to its VLAN</source>
        <translation>In sein VLAN verschieben</translation>
    </message>
    <message>
        <source>Provision</source>
        <translation>Provisionieren</translation>
    </message>
    <message>
        <source>Update firmware</source>
        <translation>Firmware aktualisieren</translation>
    </message>
    <message>
        <source>Let each field&apos;s owner win</source>
        <translation>Zuständige Seite übernehmen</translation>
    </message>
    <message>
        <source>Name one of the images in the settings.</source>
        <translation>Nennen Sie eines der Images aus den Einstellungen.</translation>
    </message>
    <message>
        <source>%1 It goes on by itself.</source>
        <translation>%1 Es geht von selbst weiter.</translation>
    </message>
    <message>
        <source>Wave %1 of the campaign that %2 started.</source>
        <translation>Welle %1 der Kampagne, die %2 gestartet hat.</translation>
    </message>
    <message>
        <source>Wave %1 of %2.</source>
        <translation>Welle %1 von %2.</translation>
    </message>
    <message>
        <source>Updated and tested: %1 of %2.</source>
        <translation>Aktualisiert und getestet: %1 von %2.</translation>
    </message>
    <message>
        <source>The canary was not updated. %1</source>
        <translation>Der Canary wurde nicht aktualisiert. %1</translation>
    </message>
    <message>
        <source>Halted</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Nicht begonnen</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>No rack at %1 fits &quot;%2&quot;.</source>
        <translation>Kein Rack in %1 passt zu &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Give their names with commas between; * stands for any characters.</source>
        <translation>Geben Sie die Namen mit Kommas an; * steht für beliebige Zeichen.</translation>
    </message>
    <message>
        <source>There is no image &quot;%1&quot;.</source>
        <translation>Es gibt kein Image &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>No node there can be given this image.</source>
        <translation>Kein Knoten dort kann dieses Image erhalten.</translation>
    </message>
    <message>
        <source>Its nodes are no longer those of the dry run.</source>
        <translation>Die Knoten sind nicht mehr die des Probelaufs.</translation>
    </message>
    <message>
        <source>No such campaign is running.</source>
        <translation>Eine solche Kampagne läuft nicht.</translation>
    </message>
    <message>
        <source>The image is not for its model.</source>
        <translation>Das Image ist nicht für sein Modell.</translation>
    </message>
    <message>
        <source>IPMI cannot be given an image.</source>
        <translation>Über IPMI lässt sich kein Image übergeben.</translation>
    </message>
    <message>
        <source>It already has %1.</source>
        <translation>Er hat bereits %1.</translation>
    </message>
    <message>
        <source>%1 behind %2</source>
        <translation>%1 hinter %2</translation>
    </message>
    <message>
        <source>No baseline</source>
        <translation>Kein Sollstand</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1 unbekannt</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, für %2</translation>
    </message>
    <message>
        <source>Notices to tenants</source>
        <translation>Mitteilungen an Mandanten</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Mitteilung</translation>
    </message>
    <message>
        <source>No tenant&apos;s node is in it.</source>
        <translation>Kein Knoten eines Mandanten ist dabei.</translation>
    </message>
    <message>
        <source>Each gets a maintenance window through Radar. Its nodes are updated only if it approves, or a lead does.</source>
        <translation>Jeder erhält über Radar ein Wartungsfenster. Seine Knoten werden nur aktualisiert, wenn er oder eine Schichtleitung zustimmt.</translation>
    </message>
    <message>
        <source>From %1: these are drained, updated and tested: %2.</source>
        <translation>Ab %1: Diese werden geleert, aktualisiert und getestet: %2.</translation>
    </message>
    <message>
        <source>No server has been read yet.</source>
        <translation>Noch kein Server wurde gelesen.</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message>
        <source>No campaign has been started.</source>
        <translation>Keine Kampagne wurde gestartet.</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Canary</source>
        <translation>Canary</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>Nichts.</translation>
    </message>
    <message>
        <source>Firmware campaign</source>
        <translation>Firmware-Kampagne</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>no cable</source>
        <translation>kein Kabel</translation>
    </message>
    <message>
        <source>Miscabled: %1 should lead to %2, and leads to %3.</source>
        <translation>Falsch verkabelt: %1 sollte zu %2 führen und führt zu %3.</translation>
    </message>
    <message>
        <source>Miscabled</source>
        <translation>Falsch verkabelt</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Switch</source>
        <comment>network</comment>
        <translation>Switch</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>No system in the settings manages a switch.</source>
        <translation>Kein System in den Einstellungen verwaltet einen Switch.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>It is as planned.</source>
        <translation>Er ist wie geplant.</translation>
    </message>
    <message>
        <source>It has not been read yet.</source>
        <translation>Er wurde noch nicht gelesen.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>No switch has been read yet.</source>
        <translation>Noch kein Switch wurde gelesen.</translation>
    </message>
    <message>
        <source>No cable was heard in a wrong place.</source>
        <translation>Kein Kabel wurde an falscher Stelle erkannt.</translation>
    </message>
    <message>
        <source>VLANs</source>
        <translation>VLANs</translation>
    </message>
    <message>
        <source>Belongs in</source>
        <translation>Gehört in</translation>
    </message>
    <message>
        <source>Its ports are in</source>
        <translation>Seine Ports sind in</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Verschoben</translation>
    </message>
    <message>
        <source>No server is cabled to a switch that we manage.</source>
        <translation>Kein Server ist mit einem von uns verwalteten Switch verkabelt.</translation>
    </message>
    <message>
        <source>Left as found</source>
        <translation>Belassen</translation>
    </message>
    <message>
        <source>Access VLAN</source>
        <translation>Access-VLAN</translation>
    </message>
    <message>
        <source>Link enabled</source>
        <translation>Link aktiviert</translation>
    </message>
    <message>
        <source>In VRF</source>
        <translation>In VRF</translation>
    </message>
    <message>
        <source>Router id</source>
        <translation>Router-ID</translation>
    </message>
    <message>
        <source>BGP network</source>
        <translation>BGP-Netz</translation>
    </message>
    <message>
        <source>BGP peer</source>
        <translation>BGP-Peer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a switch&apos;s port.</source>
        <translation>&quot;%1&quot; ist nicht der Name eines Switch-Ports.</translation>
    </message>
    <message>
        <source>it has the address by which we reach the switch</source>
        <translation>er hat die Adresse, über die wir den Switch erreichen</translation>
    </message>
    <message>
        <source>it is in the management VLAN</source>
        <translation>er ist im Management-VLAN</translation>
    </message>
    <message>
        <source>it is a trunk or in a bond, which may carry management</source>
        <translation>er ist ein Trunk oder in einem Bond, der Management tragen kann</translation>
    </message>
    <message>
        <source>it is a protected port</source>
        <translation>er ist ein geschützter Port</translation>
    </message>
    <message>
        <source>Changing %1 of %2 could cut our own management path: %3.</source>
        <translation>Eine Änderung an %1 von %2 könnte unseren Management-Pfad trennen: %3.</translation>
    </message>
    <message>
        <source>No system in the settings manages %1 as a switch.</source>
        <translation>Kein System in den Einstellungen verwaltet %1 als Switch.</translation>
    </message>
    <message>
        <source>Add one under Settings whose &quot;match&quot; fits its name or model.</source>
        <translation>Fügen Sie unter Einstellungen eines hinzu, dessen &quot;match&quot; zu Name oder Modell passt.</translation>
    </message>
    <message>
        <source>%1 did not apply &quot;%2&quot;: wanted %3, found %4.</source>
        <translation>%1 hat &quot;%2&quot; nicht übernommen: gewünscht %3, gefunden %4.</translation>
    </message>
    <message>
        <source>The change was not confirmed, so the switch undoes it within %1.</source>
        <translation>Die Änderung wurde nicht bestätigt, daher nimmt der Switch sie binnen %1 zurück.</translation>
    </message>
    <message>
        <source>Its configuration, neighbours or sessions read differently.</source>
        <translation>Konfiguration, Nachbarn oder Sitzungen lesen sich anders.</translation>
    </message>
    <message>
        <source>No switch in the inventory fits %1.</source>
        <translation>Kein Switch im Inventar passt zu %1.</translation>
    </message>
    <message>
        <source>%1 cannot keep its own secret.</source>
        <translation>%1 kann sein eigenes Geheimnis nicht aufbewahren.</translation>
    </message>
    <message>
        <source>The segment &quot;%1&quot; has a tenant and another use, or neither.</source>
        <translation>Das Segment &quot;%1&quot; hat einen Mandanten und einen anderen Zweck, oder keines von beiden.</translation>
    </message>
    <message>
        <source>Name the tenant of a customer&apos;s segment, and of no other.</source>
        <translation>Nennen Sie den Mandanten bei Kundensegmenten, und nur dort.</translation>
    </message>
    <message>
        <source>The segments &quot;%1&quot; and &quot;%2&quot; share a VLAN or a partition.</source>
        <translation>Die Segmente &quot;%1&quot; und &quot;%2&quot; teilen ein VLAN oder eine Partition.</translation>
    </message>
    <message>
        <source>Give each tenant, and the quarantine, its own.</source>
        <translation>Geben Sie jedem Mandanten und der Quarantäne ein eigenes.</translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; is incomplete.</source>
        <translation>Das Image &quot;%1&quot; ist unvollständig.</translation>
    </message>
    <message>
        <source>Give its models, and a file or a url. A driver needs a url and a command.</source>
        <translation>Geben Sie models und file oder url an. Ein Treiber braucht url und command.</translation>
    </message>
    <message>
        <source>Prometheus targets</source>
        <translation>Prometheus-Ziele</translation>
    </message>
    <message>
        <source>Provisioning</source>
        <translation>Provisionierung</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>Management</translation>
    </message>
    <message>
        <source>HTTP boot</source>
        <translation>HTTP-Boot</translation>
    </message>
    <message>
        <source>Virtual media</source>
        <translation>Virtuelles Medium</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Ironic has it as ready.</source>
        <translation>Ironic führt ihn als bereit.</translation>
    </message>
    <message>
        <source>Ironic has it as not ready.</source>
        <translation>Ironic führt ihn als nicht bereit.</translation>
    </message>
    <message>
        <source>Placement has its readiness trait.</source>
        <translation>Placement hat sein Bereitschafts-Trait.</translation>
    </message>
    <message>
        <source>Placement lacks its readiness trait.</source>
        <translation>Placement fehlt sein Bereitschafts-Trait.</translation>
    </message>
    <message>
        <source>Switches read: %1 of %2.</source>
        <translation>Switches gelesen: %1 von %2.</translation>
    </message>
    <message>
        <source>Links: %1.</source>
        <translation>Verbindungen: %1.</translation>
    </message>
    <message>
        <source>Nodes brought up to date: %1.</source>
        <translation>Aktualisierte Knoten: %1.</translation>
    </message>
    <message>
        <source>Its BMC password was copied to %1.</source>
        <translation>Sein BMC-Passwort wurde nach %1 kopiert.</translation>
    </message>
    <message>
        <source>Passwords copied: %1.</source>
        <translation>Kopierte Passwörter: %1.</translation>
    </message>
    <message>
        <source>Targets: %1.</source>
        <translation>Ziele: %1.</translation>
    </message>
    <message>
        <source>Changes to make: %1.</source>
        <translation>Ausstehende Änderungen: %1.</translation>
    </message>
    <message>
        <source>Its BGP session with %1 is down.</source>
        <translation>Seine BGP-Sitzung mit %1 ist getrennt.</translation>
    </message>
    <message>
        <source>The inventory gives no model.</source>
        <translation>Das Inventar nennt kein Modell.</translation>
    </message>
    <message>
        <source>The inventory gives no BMC address, BMC MAC or serial to know it by.</source>
        <translation>Das Inventar nennt weder BMC-Adresse noch BMC-MAC noch Seriennummer.</translation>
    </message>
    <message>
        <source>The inventory has no cable from it to a switch that we manage.</source>
        <translation>Das Inventar hat kein Kabel von ihm zu einem von uns verwalteten Switch.</translation>
    </message>
    <message>
        <source>Its BMC has not asked for an address.</source>
        <translation>Sein BMC hat keine Adresse angefragt.</translation>
    </message>
    <message>
        <source>It is running, and has not been adopted.</source>
        <translation>Er läuft und wurde nicht übernommen.</translation>
    </message>
    <message>
        <source>It has not been enrolled.</source>
        <translation>Er wurde nicht aufgenommen.</translation>
    </message>
    <message>
        <source>It is ready to be handed over.</source>
        <translation>Er ist bereit zur Übergabe.</translation>
    </message>
    <message>
        <source>The plan that %1 applied</source>
        <translation>Der Plan, den %1 angewendet hat</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>Out-of-band</source>
        <translation>Out-of-Band</translation>
    </message>
    <message>
        <source>Enrolment</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>A plan that hands over must name its racks.</source>
        <translation>Ein Plan mit Übergabe muss seine Racks nennen.</translation>
    </message>
    <message>
        <source>Nothing had to be changed.</source>
        <translation>Nichts musste geändert werden.</translation>
    </message>
    <message>
        <source>Racks: %1.</source>
        <translation>Racks: %1.</translation>
    </message>
    <message>
        <source>%1 has passed every stage.</source>
        <translation>%1 hat alle Phasen bestanden.</translation>
    </message>
    <message>
        <source>Seen: %1. BMCs that we know: %2. New strangers: %3.</source>
        <translation>Gesehen: %1. Bekannte BMCs: %2. Neue Unbekannte: %3.</translation>
    </message>
    <message>
        <source>It has turned out to be %1.</source>
        <translation>Er hat sich als %1 herausgestellt.</translation>
    </message>
    <message>
        <source>Its BMC was found at %1.</source>
        <translation>Sein BMC wurde unter %1 gefunden.</translation>
    </message>
    <message>
        <source>Its system was found at %1.</source>
        <translation>Sein System wurde unter %1 gefunden.</translation>
    </message>
    <message>
        <source>Strangers are not listed, since it serves no one site. Give it a site.</source>
        <translation>Unbekannte werden nicht gelistet, da es keinem einzelnen Standort dient. Geben Sie einen an.</translation>
    </message>
    <message>
        <source>No more than %1 strangers are listed.</source>
        <translation>Höchstens %1 Unbekannte werden gelistet.</translation>
    </message>
    <message>
        <source>Found at %1, and in no plan.</source>
        <translation>Unter %1 gefunden, und in keinem Plan.</translation>
    </message>
    <message>
        <source>Read its BMC, which settles that.</source>
        <translation>Lesen Sie seinen BMC; das klärt es.</translation>
    </message>
    <message>
        <source>%1: new %2, pulled %3, pushed %4, drifting %5.</source>
        <translation>%1: neu %2, geholt %3, gesendet %4, abweichend %5.</translation>
    </message>
    <message>
        <source>NetBox did not take the change to its device %1.</source>
        <translation>NetBox hat die Änderung an seinem Gerät %1 nicht angenommen.</translation>
    </message>
    <message>
        <source>Brought into step with NetBox.</source>
        <translation>Mit NetBox abgeglichen.</translation>
    </message>
    <message>
        <source>Fields that have drifted: %1.</source>
        <translation>Abweichende Felder: %1.</translation>
    </message>
    <message>
        <source>None of its fields has drifted.</source>
        <translation>Keines seiner Felder weicht ab.</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>Nicht angewendet</translation>
    </message>
    <message>
        <source>No rack is in the inventory yet.</source>
        <translation>Noch kein Rack ist im Inventar.</translation>
    </message>
    <message>
        <source>In no plan</source>
        <translation>In keinem Plan</translation>
    </message>
    <message>
        <source>Not seen yet</source>
        <translation>Noch nicht gesehen</translation>
    </message>
    <message>
        <source>Not asked yet</source>
        <translation>Noch nicht gefragt</translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation>Antwortet nicht</translation>
    </message>
    <message>
        <source>Answering</source>
        <translation>Antwortet</translation>
    </message>
    <message>
        <source>Nodes: %1. Ready: %2.</source>
        <translation>Knoten: %1. Bereit: %2.</translation>
    </message>
    <message>
        <source>It has the trait of %1 of %2 ready nodes.</source>
        <translation>Es hat das Trait von %1 der %2 bereiten Knoten.</translation>
    </message>
    <message>
        <source>Asked for at once</source>
        <translation>Sofort angefordert</translation>
    </message>
    <message>
        <source>Deployment plan</source>
        <translation>Aufbauplan</translation>
    </message>
    <message>
        <source>Switches to configure</source>
        <translation>Zu konfigurierende Switches</translation>
    </message>
    <message>
        <source>To hand over</source>
        <translation>Zu übergeben</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>Erkennung</translation>
    </message>
    <message>
        <source>Where, or what it calls itself</source>
        <translation>Wo, oder wie er sich nennt</translation>
    </message>
    <message>
        <source>No BMC awaits an address, and no stranger has been seen.</source>
        <translation>Kein BMC wartet auf eine Adresse, und kein Unbekannter wurde gesehen.</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>Systeme</translation>
    </message>
    <message>
        <source>No other system is set up. Add one under Settings.</source>
        <translation>Kein anderes System ist eingerichtet. Fügen Sie unter Einstellungen eines hinzu.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>NetBox agrees with us, or is not set up.</source>
        <translation>NetBox stimmt mit uns überein oder ist nicht eingerichtet.</translation>
    </message>
    <message>
        <source>VLAN id or watts</source>
        <translation>VLAN-ID oder Watt</translation>
    </message>
    <message>
        <source>Tenant or rack</source>
        <translation>Mandant oder Rack</translation>
    </message>
    <message>
        <source>Power feed</source>
        <translation>Einspeisung</translation>
    </message>
    <message>
        <source>Only our own nodes are provisioned.</source>
        <translation>Nur unsere eigenen Knoten werden provisioniert.</translation>
    </message>
    <message>
        <source>Its profile names no image.</source>
        <translation>Sein Profil nennt kein Image.</translation>
    </message>
    <message>
        <source>Its site has no Ironic.</source>
        <translation>Sein Standort hat kein Ironic.</translation>
    </message>
    <message>
        <source>No VLAN is set for &quot;%1&quot;.</source>
        <translation>Für &quot;%1&quot; ist kein VLAN festgelegt.</translation>
    </message>
    <message>
        <source>Add a segment under Settings, and retry.</source>
        <translation>Fügen Sie unter Einstellungen ein Segment hinzu und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Import its cables, and retry.</source>
        <translation>Importieren Sie seine Kabel und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>It would update %1 nodes.</source>
        <translation>Sie würde %1 Knoten aktualisieren.</translation>
    </message>
    <message>
        <source>It answers IPMI, which has no certificate.</source>
        <translation>Er antwortet über IPMI, das kein Zertifikat hat.</translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; has been changed or removed in the settings.</source>
        <translation>Das Image &quot;%1&quot; wurde in den Einstellungen geändert oder entfernt.</translation>
    </message>
    <message>
        <source>This BMC fetches its images, and &quot;%1&quot; has no url.</source>
        <translation>Dieser BMC holt seine Images selbst, und &quot;%1&quot; hat keine url.</translation>
    </message>
    <message>
        <source>Give it one, and retry.</source>
        <translation>Geben Sie eine an und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 has the SHA-256 %2, which is not the one in the settings. Nothing was sent.</source>
        <translation>%1 hat den SHA-256 %2, nicht den aus den Einstellungen. Nichts wurde gesendet.</translation>
    </message>
    <message>
        <source>About to send the image.</source>
        <translation>Das Image wird gleich gesendet.</translation>
    </message>
    <message>
        <source>The update failed. %1</source>
        <translation>Das Update ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>Writing the image.</source>
        <translation>Das Image wird geschrieben.</translation>
    </message>
    <message>
        <source>The BMC has finished with the image.</source>
        <translation>Der BMC ist mit dem Image fertig.</translation>
    </message>
    <message>
        <source>It is not known whether the image was written.</source>
        <translation>Es ist unbekannt, ob das Image geschrieben wurde.</translation>
    </message>
    <message>
        <source>Another update is running on the BMC.</source>
        <translation>Auf dem BMC läuft ein anderes Update.</translation>
    </message>
    <message>
        <source>SHA-256 %1, as stated.</source>
        <translation>SHA-256 %1, wie angegeben.</translation>
    </message>
    <message>
        <source>It restarts by itself.</source>
        <translation>Er startet von selbst neu.</translation>
    </message>
    <message>
        <source>The update did not take: wanted %1, found %2.</source>
        <translation>Das Update hat nicht gegriffen: gewünscht %1, gefunden %2.</translation>
    </message>
    <message>
        <source>IPMI lists no parts, so only its validation compares them.</source>
        <translation>IPMI listet keine Teile, daher vergleicht sie erst die Validierung.</translation>
    </message>
    <message>
        <source>Move the cable, or correct the inventory, and retry.</source>
        <translation>Stecken Sie das Kabel um oder korrigieren Sie das Inventar, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 sees %2 of its %3 InfiniBand ports.</source>
        <translation>%1 sieht %2 seiner %3 InfiniBand-Ports.</translation>
    </message>
    <message>
        <source>InfiniBand ports: %1</source>
        <translation>InfiniBand-Ports: %1</translation>
    </message>
    <message>
        <source>Moving it to %1.</source>
        <translation>Er wird nach %1 verschoben.</translation>
    </message>
    <message>
        <source>Read back in %1: %2.</source>
        <translation>Zurückgelesen in %1: %2.</translation>
    </message>
    <message>
        <source>It is as planned. Nothing was changed.</source>
        <translation>Er ist wie geplant. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>The changes are no longer those that were shown.</source>
        <translation>Die Änderungen sind nicht mehr die gezeigten.</translation>
    </message>
    <message>
        <source>Applied, read back and confirmed. Changes: %1.</source>
        <translation>Angewendet, zurückgelesen und bestätigt. Änderungen: %1.</translation>
    </message>
    <message>
        <source>Cables heard as planned: %1. Silent, and so not checked: %2.</source>
        <translation>Kabel wie geplant erkannt: %1. Stumm, daher ungeprüft: %2.</translation>
    </message>
    <message>
        <source>It stays in the VLAN that it was found in.</source>
        <translation>Er bleibt in dem VLAN, in dem er gefunden wurde.</translation>
    </message>
    <message>
        <source>OpenStack has an instance on it: %1.</source>
        <translation>OpenStack hat eine Instanz darauf: %1.</translation>
    </message>
    <message>
        <source>Delete or move the instance there, and ask again.</source>
        <translation>Löschen oder verschieben Sie die Instanz dort und fragen Sie erneut.</translation>
    </message>
    <message>
        <source>Ironic has it as &quot;%1&quot;.</source>
        <translation>Ironic führt ihn als &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>It would have to be undeployed, which erases it.</source>
        <translation>Seine Bereitstellung müsste aufgehoben werden, was ihn löscht.</translation>
    </message>
    <message>
        <source>Boot it from the network, or use Ironic.</source>
        <translation>Starten Sie ihn über das Netz oder nutzen Sie Ironic.</translation>
    </message>
    <message>
        <source>Ironic no longer shows its node, so it may be occupied.</source>
        <translation>Ironic zeigt seinen Knoten nicht mehr, er könnte also belegt sein.</translation>
    </message>
    <message>
        <source>Check that our token has system scope.</source>
        <translation>Prüfen Sie, ob unser Token System-Scope hat.</translation>
    </message>
    <message>
        <source>Ironic does not have it.</source>
        <translation>Ironic kennt ihn nicht.</translation>
    </message>
    <message>
        <source>It has no instance, and is in maintenance.</source>
        <translation>Er hat keine Instanz und ist in Wartung.</translation>
    </message>
    <message>
        <source>It was started from %1.</source>
        <translation>Er wurde von %1 gestartet.</translation>
    </message>
    <message>
        <source>Apply the changes and read them back</source>
        <translation>Änderungen anwenden und zurücklesen</translation>
    </message>
    <message>
        <source>Check its cabling</source>
        <translation>Verkabelung prüfen</translation>
    </message>
    <message>
        <source>Move to the provisioning VLAN</source>
        <translation>Ins Provisionierungs-VLAN verschieben</translation>
    </message>
    <message>
        <source>Move to the tenant&apos;s VLAN</source>
        <translation>Ins VLAN des Mandanten verschieben</translation>
    </message>
    <message>
        <source>Ask OpenStack for instances</source>
        <translation>OpenStack nach Instanzen fragen</translation>
    </message>
    <message>
        <source>Register in Ironic</source>
        <translation>In Ironic registrieren</translation>
    </message>
    <message>
        <source>Inspect through Ironic</source>
        <translation>Über Ironic inspizieren</translation>
    </message>
    <message>
        <source>Clean through Ironic</source>
        <translation>Über Ironic bereinigen</translation>
    </message>
    <message>
        <source>Make it available in Ironic</source>
        <translation>In Ironic verfügbar machen</translation>
    </message>
    <message>
        <source>Deploy through Ironic</source>
        <translation>Über Ironic bereitstellen</translation>
    </message>
    <message>
        <source>Set the boot image</source>
        <translation>Boot-Image setzen</translation>
    </message>
    <message>
        <source>Wait for its system</source>
        <translation>Auf sein System warten</translation>
    </message>
    <message>
        <source>Check the image</source>
        <translation>Image prüfen</translation>
    </message>
    <message>
        <source>Write the image</source>
        <translation>Image schreiben</translation>
    </message>
    <message>
        <source>Install the driver</source>
        <translation>Treiber installieren</translation>
    </message>
    <message>
        <source>Restart the BMC if needed</source>
        <translation>BMC bei Bedarf neu starten</translation>
    </message>
    <message>
        <source>Read the version back</source>
        <translation>Version zurücklesen</translation>
    </message>
    <message>
        <source>Read the driver&apos;s version</source>
        <translation>Treiberversion lesen</translation>
    </message>
    <message>
        <source>What the switch lacks of its plan is applied under a rollback timer, read back, and only then confirmed. Nothing is removed from it.</source>
        <translation>Was dem Switch zum Plan fehlt, wird mit Rollback-Timer angewendet, zurückgelesen und erst dann bestätigt. Nichts wird entfernt.</translation>
    </message>
    <message>
        <source>Its ports go into the VLAN, and its adapters into the partition, that its lifecycle and custody call for. Its connections are cut.</source>
        <translation>Seine Ports kommen in das VLAN und seine Adapter in die Partition, die Lebenszyklus und Obhut verlangen. Seine Verbindungen werden getrennt.</translation>
    </message>
    <message>
        <source>It is rebooted into the image of its profile, by Ironic or else by its BMC. Ironic overwrites its system disk.</source>
        <translation>Er wird von Ironic oder seinem BMC in das Image seines Profils neu gestartet. Ironic überschreibt seine Systemplatte.</translation>
    </message>
    <message>
        <source>It is drained, updated, read back and tested. A flash that has begun cannot be cancelled. For many nodes, start a campaign under Site.</source>
        <translation>Er wird geleert, aktualisiert, zurückgelesen und getestet. Ein begonnener Flash lässt sich nicht abbrechen. Für viele Knoten starten Sie unter Standort eine Kampagne.</translation>
    </message>
    <message>
        <source>At the next sync, each field that differs from NetBox takes the value of the side that owns it.</source>
        <translation>Beim nächsten Abgleich erhält jedes von NetBox abweichende Feld den Wert der zuständigen Seite.</translation>
    </message>
    <message>
        <source>With a proxy, hosts are reached through tsh, with its certificates.</source>
        <translation>Mit einem Proxy werden Hosts über tsh und dessen Zertifikate erreicht.</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>Identity file</source>
        <translation>Identitätsdatei</translation>
    </message>
    <message>
        <source>With none, your own tsh login</source>
        <translation>Sonst Ihr eigenes tsh login</translation>
    </message>
    <message>
        <source>The newest image for a model is what its servers are compared with.</source>
        <translation>Server werden mit dem neuesten Image ihres Modells verglichen.</translation>
    </message>
    <message>
        <source>As it will read back</source>
        <translation>Wie sie zurückgelesen wird</translation>
    </message>
    <message>
        <source>Tested with plan</source>
        <translation>Getestet mit Plan</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>It is checked against its hash before each use.</source>
        <translation>Es wird vor jeder Nutzung gegen seinen Hash geprüft.</translation>
    </message>
    <message>
        <source>For a driver, or a BMC that fetches it</source>
        <translation>Für Treiber, oder BMCs, die es holen</translation>
    </message>
    <message>
        <source>Redfish targets</source>
        <translation>Redfish-Ziele</translation>
    </message>
    <message>
        <source>Only if the BMC must be told</source>
        <translation>Nur wenn der BMC sie braucht</translation>
    </message>
    <message>
        <source>Driver&apos;s installer</source>
        <translation>Treiber-Installer</translation>
    </message>
    <message>
        <source>No firmware or driver image yet.</source>
        <translation>Noch kein Firmware- oder Treiber-Image.</translation>
    </message>
    <message>
        <source>Each switch&apos;s number is added to the first ASN and loopback.</source>
        <translation>Die Nummer jedes Switches wird zur ersten ASN und zum ersten Loopback addiert.</translation>
    </message>
    <message>
        <source>First ASN</source>
        <translation>Erste ASN</translation>
    </message>
    <message>
        <source>First loopback</source>
        <translation>Erstes Loopback</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>A change that is not confirmed in time is undone by the switch itself.</source>
        <translation>Eine nicht rechtzeitig bestätigte Änderung nimmt der Switch selbst zurück.</translation>
    </message>
    <message>
        <source>Rollback timer</source>
        <translation>Rollback-Timer</translation>
    </message>
    <message>
        <source>Never change</source>
        <translation>Nie ändern</translation>
    </message>
    <message>
        <source>Such as leaf1:swp48</source>
        <translation>Etwa leaf1:swp48</translation>
    </message>
    <message>
        <source>No VLAN yet, so no node is moved.</source>
        <translation>Noch kein VLAN, daher wird kein Knoten verschoben.</translation>
    </message>
    <message>
        <source>No uplink yet.</source>
        <translation>Noch kein Uplink.</translation>
    </message>
    <message>
        <source>Nodes move between them as their lifecycle and custody change.</source>
        <translation>Knoten wechseln zwischen ihnen, wenn sich Lebenszyklus und Obhut ändern.</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>InfiniBand partition</source>
        <translation>InfiniBand-Partition</translation>
    </message>
    <message>
        <source>Uplinks</source>
        <translation>Uplinks</translation>
    </message>
    <message>
        <source>BGP sessions to the WAN.</source>
        <translation>BGP-Sitzungen zum WAN.</translation>
    </message>
    <message>
        <source>Peer</source>
        <translation>Peer</translation>
    </message>
    <message>
        <source>Its ASN</source>
        <translation>Seine ASN</translation>
    </message>
    <message>
        <source>Ironic writes the image to disk. Without Ironic, the BMC boots it as it is.</source>
        <translation>Ironic schreibt das Image auf die Platte. Ohne Ironic startet der BMC es, wie es ist.</translation>
    </message>
    <message>
        <source>Boot by</source>
        <translation>Start über</translation>
    </message>
    <message>
        <source>Image for erasing</source>
        <translation>Image zum Löschen</translation>
    </message>
    <message>
        <source>Agent&apos;s kernel</source>
        <translation>Kernel des Agenten</translation>
    </message>
    <message>
        <source>Agent&apos;s ramdisk</source>
        <translation>Ramdisk des Agenten</translation>
    </message>
    <message>
        <source>Or its ISO</source>
        <translation>Oder sein ISO</translation>
    </message>
    <message>
        <source>Boot loader</source>
        <translation>Bootloader</translation>
    </message>
    <message>
        <source>Clean steps</source>
        <translation>Bereinigungsschritte</translation>
    </message>
    <message>
        <source>Resource class</source>
        <translation>Ressourcenklasse</translation>
    </message>
    <message>
        <source>Rotate passwords after</source>
        <translation>Passwörter wechseln nach</translation>
    </message>
    <message>
        <source>0s: never</source>
        <translation>0s: nie</translation>
    </message>
    <message>
        <source>While it does not answer, only the steps that need it wait.</source>
        <translation>Solange es nicht antwortet, warten nur die Schritte, die es brauchen.</translation>
    </message>
    <message>
        <source>What it is used for</source>
        <translation>Wozu es dient</translation>
    </message>
    <message>
        <source>No other system is set up. Each is optional.</source>
        <translation>Kein anderes System ist eingerichtet. Jedes ist optional.</translation>
    </message>
    <message>
        <source>Its leases reveal new BMCs, whose addresses are then reserved. &quot;Matches&quot; names the subnets in which an unknown client is listed as a stranger.</source>
        <translation>Seine Leases zeigen neue BMCs, deren Adressen dann reserviert werden. &quot;Passt zu&quot; nennt die Subnetze, in denen fremde Clients gelistet werden.</translation>
    </message>
    <message>
        <source>Configures and reads the switches whose names or models it matches. In the address, {host} and {name} stand for each switch&apos;s own.</source>
        <translation>Konfiguriert und liest die Switches, zu deren Namen oder Modellen es passt. In der Adresse stehen {host} und {name} für die des Switches.</translation>
    </message>
    <message>
        <source>Gives the InfiniBand topology, and moves nodes between partitions.</source>
        <translation>Liefert die InfiniBand-Topologie und verschiebt Knoten zwischen Partitionen.</translation>
    </message>
    <message>
        <source>Registers, inspects, cleans and deploys servers, and mirrors their maintenance and readiness.</source>
        <translation>Registriert, inspiziert, bereinigt und installiert Server und spiegelt Wartung und Bereitschaft.</translation>
    </message>
    <message>
        <source>Is read to check that the readiness trait has arrived.</source>
        <translation>Wird gelesen, um zu prüfen, ob das Bereitschafts-Trait angekommen ist.</translation>
    </message>
    <message>
        <source>Is asked for a node&apos;s instances before anything disruptive.</source>
        <translation>Wird vor jedem Eingriff nach den Instanzen eines Knotens gefragt.</translation>
    </message>
    <message>
        <source>Signs in to the other OpenStack services of its site.</source>
        <translation>Meldet an den anderen OpenStack-Diensten seines Standorts an.</translation>
    </message>
    <message>
        <source>Owns the layout and the cables. We own status, serials and parts.</source>
        <translation>Ist für Aufbau und Kabel zuständig. Wir sind es für Status, Seriennummern und Teile.</translation>
    </message>
    <message>
        <source>References to secrets are followed into it. With a path, each BMC&apos;s password is copied there.</source>
        <translation>Verweise auf Geheimnisse führen hierher. Mit einem Pfad wird jedes BMC-Passwort dorthin kopiert.</translation>
    </message>
    <message>
        <source>A file that Prometheus reads with file_sd_configs, which lists every node and switch.</source>
        <translation>Eine Datei mit allen Knoten und Switches, die Prometheus über file_sd_configs liest.</translation>
    </message>
    <message>
        <source>Password or token</source>
        <translation>Passwort oder Token</translation>
    </message>
    <message>
        <source>Plain HTTP</source>
        <translation>Unverschlüsselt</translation>
    </message>
    <message>
        <source>Only on this machine</source>
        <translation>Nur auf diesem Rechner</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Passt zu</translation>
    </message>
    <message>
        <source>HTTP boot, IPv4</source>
        <translation>HTTP-Boot, IPv4</translation>
    </message>
    <message>
        <source>HTTP boot, IPv6</source>
        <translation>HTTP-Boot, IPv6</translation>
    </message>
    <message>
        <source>Port of BMCs</source>
        <translation>Port der BMCs</translation>
    </message>
    <message>
        <source>Readiness trait</source>
        <translation>Bereitschafts-Trait</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>KV mount</source>
        <translation>KV-Mount</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Each node is drained, updated, read back and tested. The first failure halts the campaign.</source>
        <translation>Jeder Knoten wird geleert, aktualisiert, zurückgelesen und getestet. Der erste Fehler hält die Kampagne an.</translation>
    </message>
    <message>
        <source>Type the number of nodes: %1</source>
        <translation>Tippen Sie die Zahl der Knoten: %1</translation>
    </message>
    <message>
        <source>Against the newest image for each model, or else its profile&apos;s baseline.</source>
        <translation>Gegen das neueste Image je Modell, sonst gegen den Sollstand des Profils.</translation>
    </message>
    <message>
        <source>You see the canary, the waves and who is left out before anything starts. No flash begins after the window.</source>
        <translation>Sie sehen Canary, Wellen und Ausgelassene, bevor etwas beginnt. Nach dem Zeitfenster beginnt kein Flash.</translation>
    </message>
    <message>
        <source>Save frr.conf…</source>
        <translation>frr.conf speichern…</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Read them now</source>
        <translation>Jetzt lesen</translation>
    </message>
    <message>
        <source>As they were last read.</source>
        <translation>Wie zuletzt gelesen.</translation>
    </message>
    <message>
        <source>Dashed: as planned. Solid: as found.</source>
        <translation>Gestrichelt: geplant. Durchgezogen: gefunden.</translation>
    </message>
    <message>
        <source>Each step is asked for as it falls due, and passes the same guards as if you had asked.</source>
        <translation>Jeder Schritt wird angefordert, wenn er fällig ist, und durchläuft dieselben Prüfungen wie Ihre eigenen.</translation>
    </message>
    <message>
        <source>The selected racks go through every stage. With no tenant, they stop after burn-in.</source>
        <translation>Die gewählten Racks durchlaufen alle Phasen. Ohne Mandant enden sie nach dem Burn-in.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Hand over to</source>
        <translation>Übergeben an</translation>
    </message>
    <message>
        <source>Each stage counts the devices that pass its exit check.</source>
        <translation>Jede Phase zählt die Geräte, die ihre Abschlussprüfung bestehen.</translation>
    </message>
    <message>
        <source>While one does not answer, only the steps that need it wait.</source>
        <translation>Solange eines nicht antwortet, warten nur die Schritte, die es brauchen.</translation>
    </message>
    <message>
        <source>Drift from NetBox</source>
        <translation>Abweichungen von NetBox</translation>
    </message>
    <message>
        <source>Each address is asked once for its Redfish service root. No password is sent.</source>
        <translation>Jede Adresse wird einmal nach ihrer Redfish-Wurzel gefragt. Kein Passwort wird gesendet.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>Adressen</translation>
    </message>
    <message>
        <source>A lease is matched to the plan by its MAC, or else by the serial that its BMC gives.</source>
        <translation>Ein Lease wird dem Plan über die MAC zugeordnet, sonst über die Seriennummer, die der BMC nennt.</translation>
    </message>
    <message>
        <source>Read leases now</source>
        <translation>Leases jetzt lesen</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>time</comment>
        <translation>Zeitfenster</translation>
    </message>
    <message>
        <source>It is switched off, so it could not be tested.</source>
        <translation>Er ist ausgeschaltet und könnte daher nicht getestet werden.</translation>
    </message>
    <message>
        <source>%1 did not start: %2</source>
        <translation>%1 ist nicht gestartet: %2</translation>
    </message>
    <message>
        <source>Only its satellite writes to that site&apos;s journal.</source>
        <translation>In das Journal dieses Standorts schreibt nur sein Satellit.</translation>
    </message>
    <message>
        <source>hub.yaml names PostgreSQL, and %1 still has a SQLite store.</source>
        <translation>hub.yaml nennt PostgreSQL, und %1 hat noch einen SQLite-Speicher.</translation>
    </message>
    <message>
        <source>Move it with &quot;fleet-hub move-to-postgres&quot;, or take postgres out of hub.yaml.</source>
        <translation>Ziehen Sie ihn mit „fleet-hub move-to-postgres“ um, oder entfernen Sie postgres aus hub.yaml.</translation>
    </message>
    <message>
        <source>The action has no steps.</source>
        <translation>Die Aktion hat keine Schritte.</translation>
    </message>
    <message>
        <source>It has not started, or it only changes records.</source>
        <translation>Sie hat nicht begonnen oder ändert nur Datensätze.</translation>
    </message>
    <message>
        <source>Trace %1</source>
        <translation>Trace %1</translation>
    </message>
    <message>
        <source>Show an action&apos;s steps as a waterfall, or with --json as OTLP</source>
        <translation>Die Schritte einer Aktion als Wasserfall zeigen, mit --json als OTLP</translation>
    </message>
    <message>
        <source>Only for a satellite that is switched off for good. The hub will run its sites, without their passwords. Their open actions end, and their breakers trip.</source>
        <translation>Nur für einen Satelliten, der endgültig abgeschaltet ist. Der Hub betreibt dann seine Standorte, ohne deren Passwörter. Ihre offenen Aktionen enden, und ihre Schutzschalter lösen aus.</translation>
    </message>
    <message>
        <source>List the hub&apos;s programs, and how the systems that it uses are doing</source>
        <translation>Die Programme des Hubs und den Zustand der genutzten Systeme auflisten</translation>
    </message>
    <message>
        <source>Sites that run their own engine</source>
        <translation>Standorte mit eigener Engine</translation>
    </message>
    <message>
        <source>List them, with what waits in each direction</source>
        <translation>Sie auflisten, mit dem, was in jeder Richtung wartet</translation>
    </message>
    <message>
        <source>Have the hub run the sites of a satellite that is lost</source>
        <translation>Den Hub die Standorte eines verlorenen Satelliten betreiben lassen</translation>
    </message>
    <message>
        <source>A second site joins through a satellite, and the NOC cordons one of its nodes.</source>
        <translation>Ein zweiter Standort kommt über einen Satelliten hinzu, und das NOC sperrt einen seiner Knoten.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>The node logged nothing in this range.</source>
        <translation>Der Knoten hat in diesem Zeitraum nichts protokolliert.</translation>
    </message>
    <message>
        <source>Show what a node logged around a moment</source>
        <translation>Zeigen, was ein Knoten um einen Zeitpunkt protokolliert hat</translation>
    </message>
    <message>
        <source>How far on each side; 15m unless given</source>
        <translation>Wie weit nach jeder Seite; ohne Angabe 15m</translation>
    </message>
    <message>
        <source>A satellite&apos;s token opens only its exchange with the hub, and no other token does.</source>
        <translation>Das Token eines Satelliten öffnet nur seinen Austausch mit dem Hub, und kein anderes Token tut das.</translation>
    </message>
    <message>
        <source>The hub that runs the engine does not answer.</source>
        <translation>Der Hub, der die Engine betreibt, antwortet nicht.</translation>
    </message>
    <message>
        <source>The satellite %1 does not answer.</source>
        <translation>Der Satellit %1 antwortet nicht.</translation>
    </message>
    <message>
        <source>The satellite %1 keeps this on its site.</source>
        <translation>Der Satellit %1 behält dies an seinem Standort.</translation>
    </message>
    <message>
        <source>Connect to it, or add &quot;%1&quot; to satellite.share in its hub.yaml.</source>
        <translation>Verbinden Sie sich mit ihm, oder ergänzen Sie „%1“ unter satellite.share in seiner hub.yaml.</translation>
    </message>
    <message>
        <source>A satellite needs its hub&apos;s address.</source>
        <translation>Ein Satellit braucht die Adresse seines Hubs.</translation>
    </message>
    <message>
        <source>Give https://HOST:PORT with --hub, or as satellite.hub in hub.yaml.</source>
        <translation>Geben Sie https://HOST:PORT mit --hub an, oder als satellite.hub in hub.yaml.</translation>
    </message>
    <message>
        <source>Nodes in %1: %2.</source>
        <translation>Knoten in %1: %2.</translation>
    </message>
    <message>
        <source>Only a satellite has a hub.</source>
        <translation>Nur ein Satellit hat einen Hub.</translation>
    </message>
    <message>
        <source>Add --satellite.</source>
        <translation>Ergänzen Sie --satellite.</translation>
    </message>
    <message>
        <source>The satellite&apos;s store is in %1. Make it a token with that name, that site and the role satellite.</source>
        <translation>Der Speicher des Satelliten liegt in %1. Erstellen Sie ihm ein Token mit diesem Namen, diesem Standort und der Rolle satellite.</translation>
    </message>
    <message>
        <source>Moved. Every row reads back, and the journal&apos;s %1 events are intact. The old files are now moved-*.db.</source>
        <translation>Umgezogen. Jede Zeile wurde zurückgelesen, und die %1 Ereignisse des Journals sind intakt. Die alten Dateien heißen jetzt moved-*.db.</translation>
    </message>
    <message>
        <source>Run this store&apos;s sites for a hub, with the token in FLEET_TOKEN</source>
        <translation>Die Standorte dieses Speichers für einen Hub betreiben, mit dem Token in FLEET_TOKEN</translation>
    </message>
    <message>
        <source>For a satellite: its hub&apos;s address (or FLEET_HUB)</source>
        <translation>Für einen Satelliten: die Adresse seines Hubs (oder FLEET_HUB)</translation>
    </message>
    <message>
        <source>Carry out steps that Temporal hands out</source>
        <translation>Schritte ausführen, die Temporal verteilt</translation>
    </message>
    <message>
        <source>Make a satellite&apos;s store of one of this hub&apos;s sites</source>
        <translation>Aus einem Standort dieses Hubs den Speicher eines Satelliten machen</translation>
    </message>
    <message>
        <source>The site&apos;s name</source>
        <translation>Der Name des Standorts</translation>
    </message>
    <message>
        <source>The satellite&apos;s name</source>
        <translation>Der Name des Satelliten</translation>
    </message>
    <message>
        <source>Move the store into the PostgreSQL that hub.yaml names, and verify it</source>
        <translation>Den Speicher in das in hub.yaml genannte PostgreSQL umziehen und prüfen</translation>
    </message>
    <message>
        <source>Print the commands that prepare a tenant&apos;s table in Azure Data Explorer</source>
        <translation>Die Befehle ausgeben, die die Tabelle eines Mandanten in Azure Data Explorer vorbereiten</translation>
    </message>
    <message>
        <source>%1 has no SQLite store, or its hub.yaml has no postgres.url.</source>
        <translation>%1 hat keinen SQLite-Speicher, oder seine hub.yaml hat kein postgres.url.</translation>
    </message>
    <message>
        <source>Stop the hub, give the address of an empty database there, and retry.</source>
        <translation>Beenden Sie den Hub, geben Sie dort die Adresse einer leeren Datenbank an, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Use an empty database. Nothing was changed in the original.</source>
        <translation>Verwenden Sie eine leere Datenbank. Am Original wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>Nachricht %1</translation>
    </message>
    <message>
        <source>There is no metric %1.</source>
        <translation>Es gibt keine Metrik %1.</translation>
    </message>
    <message>
        <source>The engine has not taken the signals, which wait in NATS.</source>
        <translation>Die Engine hat die Signale nicht angenommen; sie warten in NATS.</translation>
    </message>
    <message>
        <source>A signal named no node that is watched here.</source>
        <translation>Ein Signal nannte keinen Knoten, der hier überwacht wird.</translation>
    </message>
    <message>
        <source>Taken: %1. Passed over: %2.</source>
        <translation>Angenommen: %1. Übergangen: %2.</translation>
    </message>
    <message>
        <source>Steps since the start: %1.</source>
        <translation>Schritte seit dem Start: %1.</translation>
    </message>
    <message>
        <source>Runs the engine</source>
        <translation>Betreibt die Engine</translation>
    </message>
    <message>
        <source>Stands by</source>
        <translation>In Bereitschaft</translation>
    </message>
    <message>
        <source>port %1</source>
        <translation>Port %1</translation>
    </message>
    <message>
        <source>This hub&apos;s lease on the engine has lapsed, so it stands by.</source>
        <translation>Die Lease dieses Hubs auf die Engine ist abgelaufen, daher ist er in Bereitschaft.</translation>
    </message>
    <message>
        <source>A worker needs Temporal.</source>
        <translation>Ein Worker braucht Temporal.</translation>
    </message>
    <message>
        <source>Give temporal.address in hub.yaml.</source>
        <translation>Geben Sie temporal.address in hub.yaml an.</translation>
    </message>
    <message>
        <source>Sent since the start: %1.</source>
        <translation>Seit dem Start gesendet: %1.</translation>
    </message>
    <message>
        <source>A satellite runs the site %1.</source>
        <translation>Ein Satellit betreibt den Standort %1.</translation>
    </message>
    <message>
        <source>That site has actions that have not ended.</source>
        <translation>Dieser Standort hat Aktionen, die nicht beendet sind.</translation>
    </message>
    <message>
        <source>The satellite %1 became its authority.</source>
        <translation>Der Satellit %1 wurde seine maßgebliche Instanz.</translation>
    </message>
    <message>
        <source>The hub took it over from the satellite %1, and may not know all that has been done.</source>
        <translation>Der Hub hat ihn vom Satelliten %1 übernommen und kennt vielleicht nicht alles, was getan wurde.</translation>
    </message>
    <message>
        <source>It was the satellite&apos;s, and may have been carried out.</source>
        <translation>Sie gehörte dem Satelliten und wurde vielleicht ausgeführt.</translation>
    </message>
    <message>
        <source>The satellite&apos;s events do not continue the hub&apos;s copy of its journal.</source>
        <translation>Die Ereignisse des Satelliten setzen die Kopie seines Journals im Hub nicht fort.</translation>
    </message>
    <message>
        <source>If this lasts, run &quot;fleetctl journal verify&quot; on both.</source>
        <translation>Hält das an, führen Sie auf beiden „fleetctl journal verify“ aus.</translation>
    </message>
    <message>
        <source>The hub has taken over this satellite&apos;s sites, so its engine is now off.</source>
        <translation>Der Hub hat die Standorte dieses Satelliten übernommen, daher ist seine Engine jetzt aus.</translation>
    </message>
    <message>
        <source>Stop it. Its store still has their passwords.</source>
        <translation>Beenden Sie ihn. Sein Speicher hat noch deren Passwörter.</translation>
    </message>
    <message>
        <source>%1 answered %2: %3</source>
        <translation>%1 antwortete %2: %3</translation>
    </message>
    <message>
        <source>Check the address, tenant and secret under grafana in hub.yaml, and that server&apos;s limits.</source>
        <translation>Prüfen Sie Adresse, tenant und secret unter grafana in hub.yaml sowie die Grenzen dieses Servers.</translation>
    </message>
    <message>
        <source>Some spans were refused: %1</source>
        <translation>Einige Spans wurden abgelehnt: %1</translation>
    </message>
    <message>
        <source>%1 did not answer the query.</source>
        <translation>%1 hat die Abfrage nicht beantwortet.</translation>
    </message>
    <message>
        <source>Another hub has taken over the engine.</source>
        <translation>Ein anderer Hub hat die Engine übernommen.</translation>
    </message>
    <message>
        <source>Check its entry under kusto in hub.yaml, and that &quot;fleet-hub kusto-schema&quot; has been applied.</source>
        <translation>Prüfen Sie den Eintrag unter kusto in hub.yaml, und ob „fleet-hub kusto-schema“ angewendet wurde.</translation>
    </message>
    <message>
        <source>NATS at %1 cannot be used: %2.</source>
        <translation>NATS unter %1 ist nicht nutzbar: %2.</translation>
    </message>
    <message>
        <source>Check that it runs with JetStream, and nats in hub.yaml. Nothing is lost meanwhile.</source>
        <translation>Prüfen Sie, ob es mit JetStream läuft, und nats in hub.yaml. Inzwischen geht nichts verloren.</translation>
    </message>
    <message>
        <source>Check that PostgreSQL is running, and postgres.url and postgres.password in hub.yaml.</source>
        <translation>Prüfen Sie, ob PostgreSQL läuft, sowie postgres.url und postgres.password in hub.yaml.</translation>
    </message>
    <message>
        <source>Check that it is the primary, that its user may create tables, and PostgreSQL&apos;s log.</source>
        <translation>Prüfen Sie, ob es der Primärserver ist, ob sein Benutzer Tabellen anlegen darf, und das Protokoll von PostgreSQL.</translation>
    </message>
    <message>
        <source>%1 already holds a store, or part of one.</source>
        <translation>%1 enthält schon einen Speicher oder einen Teil davon.</translation>
    </message>
    <message>
        <source>The table %1 does not read back as it was written.</source>
        <translation>Die Tabelle %1 liest sich nicht so zurück, wie sie geschrieben wurde.</translation>
    </message>
    <message>
        <source>Check the sites that its token names, and both journals.</source>
        <translation>Prüfen Sie die Standorte, die sein Token nennt, und beide Journale.</translation>
    </message>
    <message>
        <source>The record &quot;%1&quot; is not the satellite&apos;s to write.</source>
        <translation>Den Datensatz „%1“ darf der Satellit nicht schreiben.</translation>
    </message>
    <message>
        <source>The hub already has a site &quot;%1&quot;, or the token does not name it.</source>
        <translation>Der Hub hat schon einen Standort „%1“, oder das Token nennt ihn nicht.</translation>
    </message>
    <message>
        <source>The site&apos;s chain is broken.</source>
        <translation>Die Kette des Standorts ist unterbrochen.</translation>
    </message>
    <message>
        <source>Run &quot;fleetctl journal verify&quot;.</source>
        <translation>Führen Sie „fleetctl journal verify“ aus.</translation>
    </message>
    <message>
        <source>Temporal at %1 cannot be used: %2.</source>
        <translation>Temporal unter %1 ist nicht nutzbar: %2.</translation>
    </message>
    <message>
        <source>Runs wait until it can. Check it, and temporal in hub.yaml.</source>
        <translation>Bis dahin warten die Läufe. Prüfen Sie es und temporal in hub.yaml.</translation>
    </message>
    <message>
        <source>The hub&apos;s journal has no such run.</source>
        <translation>Das Journal des Hubs hat keinen solchen Lauf.</translation>
    </message>
    <message>
        <source>The engine has withdrawn this step, or another worker has had it.</source>
        <translation>Die Engine hat diesen Schritt zurückgezogen, oder ein anderer Worker hatte ihn.</translation>
    </message>
    <message>
        <source>Nothing was sent: another program may have taken over this work.</source>
        <translation>Nichts wurde gesendet: Ein anderes Programm hat diese Arbeit vielleicht übernommen.</translation>
    </message>
    <message>
        <source>Satellites</source>
        <translation>Satelliten</translation>
    </message>
    <message>
        <source>No satellite has joined. Make it a token with the role satellite, and start &quot;fleet-hub --satellite&quot; at its site.</source>
        <translation>Kein Satellit ist beigetreten. Erstellen Sie ihm ein Token mit der Rolle satellite, und starten Sie an seinem Standort „fleet-hub --satellite“.</translation>
    </message>
    <message>
        <source>Last heard</source>
        <translation>Zuletzt gehört</translation>
    </message>
    <message>
        <source>To receive</source>
        <translation>Zu empfangen</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Teilt</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Dienste</translation>
    </message>
    <message>
        <source>The hub has not reported yet.</source>
        <translation>Der Hub hat sich noch nicht gemeldet.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>A satellite&apos;s token must name the sites that it runs.</source>
        <translation>Das Token eines Satelliten muss die Standorte nennen, die er betreibt.</translation>
    </message>
    <message>
        <source>Give each with --site.</source>
        <translation>Geben Sie jeden mit --site an.</translation>
    </message>
    <message>
        <source>%1 is missing, or is not a plain name.</source>
        <translation>%1 fehlt oder ist kein einfacher Name.</translation>
    </message>
    <message>
        <source>Use letters, digits, hyphens and underscores.</source>
        <translation>Verwenden Sie Buchstaben, Ziffern, Bindestriche und Unterstriche.</translation>
    </message>
    <message>
        <source>%1 would cross the network unencrypted.</source>
        <translation>%1 ginge unverschlüsselt über das Netz.</translation>
    </message>
    <message>
        <source>Use TLS for that server.</source>
        <translation>Verwenden Sie TLS für diesen Server.</translation>
    </message>
    <message>
        <source>postgres.url is not a usable url, or hub.yaml holds its password.</source>
        <translation>postgres.url ist keine brauchbare URL, oder hub.yaml enthält das Passwort.</translation>
    </message>
    <message>
        <source>Write postgresql://USER@HOST/DATABASE, and env:NAME or file:PATH as postgres.password.</source>
        <translation>Schreiben Sie postgresql://USER@HOST/DATABASE, und env:NAME oder file:PATH als postgres.password.</translation>
    </message>
    <message>
        <source>temporal has no usable address, namespace or steps_at_once.</source>
        <translation>Unter temporal ist address, namespace oder steps_at_once nicht brauchbar.</translation>
    </message>
    <message>
        <source>Write HOST:PORT, a name, and a number from 1 to 256.</source>
        <translation>Schreiben Sie HOST:PORT, einen Namen und eine Zahl von 1 bis 256.</translation>
    </message>
    <message>
        <source>nats has no usable url or replicas.</source>
        <translation>Unter nats ist url oder replicas nicht brauchbar.</translation>
    </message>
    <message>
        <source>Write nats://HOST:PORT or tls://HOST:PORT without a password, and a number from 1 to 5.</source>
        <translation>Schreiben Sie nats://HOST:PORT oder tls://HOST:PORT ohne Passwort, und eine Zahl von 1 bis 5.</translation>
    </message>
    <message>
        <source>Write https://HOST/PATH without a user or a password, or set grafana.allow_http.</source>
        <translation>Schreiben Sie https://HOST/PATH ohne Benutzer und Passwort, oder setzen Sie grafana.allow_http.</translation>
    </message>
    <message>
        <source>grafana.tenant is not a tenant&apos;s id, or grafana.interval is under 1s.</source>
        <translation>grafana.tenant ist keine Mandanten-ID, oder grafana.interval liegt unter 1s.</translation>
    </message>
    <message>
        <source>An entry under kusto lacks its tenant, database or client_id, or its interval is under 1s.</source>
        <translation>Einem Eintrag unter kusto fehlt tenant, database oder client_id, oder sein interval liegt unter 1s.</translation>
    </message>
    <message>
        <source>This build cannot use %1.</source>
        <translation>Dieser Build kann %1 nicht nutzen.</translation>
    </message>
    <message>
        <source>Build it with FLEET_SCALE_OUT on, or take that out of hub.yaml.</source>
        <translation>Bauen Sie mit eingeschaltetem FLEET_SCALE_OUT, oder entfernen Sie das aus hub.yaml.</translation>
    </message>
    <message>
        <source>Do this on a console that is connected to that satellite.</source>
        <translation>Tun Sie das an einer Konsole, die mit diesem Satelliten verbunden ist.</translation>
    </message>
    <message>
        <source>Take over…</source>
        <translation>Übernehmen…</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Protokolle</translation>
    </message>
    <message>
        <source>The satellite %1 is still running.</source>
        <translation>Der Satellit %1 läuft noch.</translation>
    </message>
    <message>
        <source>Switch it off, wait a moment, and retry.</source>
        <translation>Schalten Sie ihn ab, warten Sie kurz, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Part of a simulated year.</source>
        <translation>Teil eines simulierten Jahres.</translation>
    </message>
    <message>
        <source>At most %L1 servers can be served.</source>
        <translation>Höchstens %L1 Server können bereitgestellt werden.</translation>
    </message>
    <message>
        <source>Add --generate for a larger store with no hardware behind it.</source>
        <translation>Fügen Sie --generate hinzu, um einen größeren Speicher ohne Hardware dahinter zu erhalten.</translation>
    </message>
    <message>
        <source>Serve nothing: make the folder a store of these servers, with a year of history</source>
        <translation>Nichts bereitstellen: den Ordner zu einem Speicher dieser Server machen, mit einem Jahr Verlauf</translation>
    </message>
    <message>
        <source>It can be read.</source>
        <translation>Lesbar.</translation>
    </message>
    <message>
        <source>Check the store, the settings and their peers</source>
        <translation>Speicher, Einstellungen und deren Gegenstellen prüfen</translation>
    </message>
    <message>
        <source>Also write a support bundle, with no secret in it, to this .zip file</source>
        <translation>Zusätzlich ein Supportpaket ohne Geheimnisse in diese .zip-Datei schreiben</translation>
    </message>
    <message>
        <source>The first line of standard input is longer than %1 KiB.</source>
        <translation>Die erste Zeile der Standardeingabe ist länger als %1 KiB.</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 MiB</source>
        <translation>entpackt ist sie größer als %1 MiB</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation>sie ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>its cells hold more than %1 characters</source>
        <translation>ihre Zellen enthalten mehr als %1 Zeichen</translation>
    </message>
    <message>
        <source>%1 did not accept the token, which may have expired.</source>
        <translation>%1 hat das Token nicht angenommen; es ist vielleicht abgelaufen.</translation>
    </message>
    <message>
        <source>%1 is still open.</source>
        <translation>%1 ist noch offen.</translation>
    </message>
    <message>
        <source>It was deleted, but its kubelet has not ended it. The node may be down.</source>
        <translation>Er wurde gelöscht, aber sein Kubelet hat ihn nicht beendet. Der Knoten ist vielleicht ausgefallen.</translation>
    </message>
    <message>
        <source>It was deleted, but waits for its kubelet or for the finalizer %1.</source>
        <translation>Er wurde gelöscht, wartet aber auf sein Kubelet oder den Finalizer %1.</translation>
    </message>
    <message>
        <source>It may refuse system scope. Add the same Keystone again, with a project.</source>
        <translation>Der Dienst lehnt vielleicht den System-Scope ab. Fügen Sie dasselbe Keystone noch einmal mit einem Projekt hinzu.</translation>
    </message>
    <message>
        <source>The collection %1 breaks off before its end.</source>
        <translation>Die Sammlung %1 bricht vor ihrem Ende ab.</translation>
    </message>
    <message>
        <source>The file is nested more than %1 deep.</source>
        <translation>Die Datei ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>With its aliases written out, the file holds more than %1 MiB of text.</source>
        <translation>Mit aufgelösten Aliasen enthält die Datei mehr als %1 MiB Text.</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Its disk has %1 free.</source>
        <translation>Auf seinem Datenträger sind %1 frei.</translation>
    </message>
    <message>
        <source>Make room: on a full disk the engine stops.</source>
        <translation>Schaffen Sie Platz: Bei vollem Datenträger hält die Engine an.</translation>
    </message>
    <message>
        <source>Its clock is %1 off ours.</source>
        <translation>Seine Uhr weicht um %1 von unserer ab.</translation>
    </message>
    <message>
        <source>Set up NTP on both.</source>
        <translation>Richten Sie auf beiden NTP ein.</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 antwortet.</translation>
    </message>
    <message>
        <source>Automation</source>
        <translation>Automatik</translation>
    </message>
    <message>
        <source>Its certificate is not the pinned one.</source>
        <translation>Sein Zertifikat ist nicht das hinterlegte.</translation>
    </message>
    <message>
        <source>Secrets, BMCs, SSH and metrics</source>
        <translation>Geheimnisse, BMCs, SSH und Metriken</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Burn-in plans</source>
        <translation>Burn-in-Pläne</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>Site check</source>
        <translation>Standortprüfung</translation>
    </message>
    <message>
        <source>Support bundle…</source>
        <translation>Supportpaket…</translation>
    </message>
    <message>
        <source>Check the site</source>
        <translation>Standort prüfen</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Every other copy of the store&apos;s key will have to be replaced with the new one.</source>
        <translation>Jede andere Kopie des Speicherschlüssels muss danach durch den neuen ersetzt werden.</translation>
    </message>
    <message>
        <source>The secrets are sealed with a new key, which is in %1.</source>
        <translation>Die Geheimnisse sind mit einem neuen Schlüssel versiegelt, der in %1 liegt.</translation>
    </message>
    <message>
        <source>Seal the store&apos;s secrets with a new key</source>
        <translation>Die Geheimnisse des Speichers mit einem neuen Schlüssel versiegeln</translation>
    </message>
    <message>
        <source>%1 is starting or overloaded (status %2).</source>
        <translation>%1 startet gerade oder ist überlastet (Status %2).</translation>
    </message>
    <message>
        <source>It is asked again at each interval. If this lasts, look at its log.</source>
        <translation>Er wird in jedem Intervall erneut gefragt. Hält das an, sehen Sie in sein Protokoll.</translation>
    </message>
    <message>
        <source>Prometheus gave no new sample of it, and warns: %1</source>
        <translation>Prometheus hat dazu keinen neuen Messwert geliefert und warnt: %1</translation>
    </message>
    <message>
        <source>Its encoding cannot hold every character. Use a database that was created with ENCODING &apos;UTF8&apos;.</source>
        <translation>Ihre Kodierung kann nicht jedes Zeichen speichern. Verwenden Sie eine Datenbank, die mit ENCODING &apos;UTF8&apos; angelegt wurde.</translation>
    </message>
    <message>
        <source>If the key has just been replaced, restart this program. Otherwise restore the key that belongs to this store.</source>
        <translation>Wurde der Schlüssel gerade ersetzt, starten Sie dieses Programm neu. Andernfalls stellen Sie den Schlüssel dieses Speichers wieder her.</translation>
    </message>
    <message>
        <source>The BMC has refused this password twice. It was not sent again, since that could lock the account.</source>
        <translation>Der BMC hat dieses Passwort zweimal abgelehnt. Es wurde nicht erneut gesendet, da dies das Konto sperren könnte.</translation>
    </message>
    <message>
        <source>Correct the password, or retry in %1.</source>
        <translation>Korrigieren Sie das Passwort, oder versuchen Sie es in %1 erneut.</translation>
    </message>
</context>
</TS>
