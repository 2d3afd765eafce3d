<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nb_NO">
<context>
    <name>Fleet</name>
    <message>
        <source>The demo&apos;s folder cannot be made: %1.</source>
        <translation>Demomappen kan ikke opprettes: %1.</translation>
    </message>
    <message>
        <source>Check the temporary folder.</source>
        <translation>Kontroller den midlertidige mappen.</translation>
    </message>
    <message>
        <source>Check that %1 is installed.</source>
        <translation>Kontroller at %1 er installert.</translation>
    </message>
    <message>
        <source>Free for a tenant</source>
        <translation>Ledig for leietaker</translation>
    </message>
    <message>
        <source>The store&apos;s folder %1 cannot be created.</source>
        <translation>Datalagerets mappe %1 kan ikke opprettes.</translation>
    </message>
    <message>
        <source>Choose another with --store, or check its permissions.</source>
        <translation>Velg en annen med --store, eller kontroller rettighetene.</translation>
    </message>
    <message>
        <source>This store was made on another machine or at another path, so its engine is off.</source>
        <translation>Dette datalageret ble laget på en annen maskin eller i en annen bane, så motoren er av.</translation>
    </message>
    <message>
        <source>If the original is no longer in use, confirm this one in the console or with &quot;fleetctl store confirm&quot;.</source>
        <translation>Hvis originalen ikke lenger er i bruk, bekrefter du dette i konsollen eller med &quot;fleetctl store confirm&quot;.</translation>
    </message>
    <message>
        <source>The program that runs this store&apos;s engine has not answered in two minutes.</source>
        <translation>Programmet som kjører datalagerets motor, har ikke svart på to minutter.</translation>
    </message>
    <message>
        <source>The request stays queued. Check that program.</source>
        <translation>Forespørselen blir stående i kø. Kontroller programmet.</translation>
    </message>
    <message>
        <source>An engine is still running on this store.</source>
        <translation>En motor kjører fortsatt på dette datalageret.</translation>
    </message>
    <message>
        <source>Stop it, and confirm again.</source>
        <translation>Stopp den, og bekreft på nytt.</translation>
    </message>
    <message>
        <source>The operations console for GPU fleets.</source>
        <translation>Driftskonsollen for GPU-flåter.</translation>
    </message>
    <message>
        <source>The store&apos;s folder (or FLEET_STORE).</source>
        <translation>Datalagerets mappe (eller FLEET_STORE).</translation>
    </message>
    <message>
        <source>Start a simulated hall, and open on it in a throwaway store.</source>
        <translation>Start en simulert hall, og åpne den i et midlertidig datalager.</translation>
    </message>
    <message>
        <source>Save every view as a picture, and end.</source>
        <translation>Lagre hver visning som bilde, og avslutt.</translation>
    </message>
    <message>
        <source>It takes options only.</source>
        <translation>Programmet tar bare flagg.</translation>
    </message>
    <message>
        <source>See &quot;fleet-console --help&quot;.</source>
        <translation>Se &quot;fleet-console --help&quot;.</translation>
    </message>
    <message>
        <source>There is no display to open a window on.</source>
        <translation>Det finnes ingen skjerm å åpne et vindu på.</translation>
    </message>
    <message>
        <source>Use fleetctl here; &quot;fleetctl demo&quot; enrols a simulated rack in the terminal.</source>
        <translation>Bruk fleetctl her; &quot;fleetctl demo&quot; innrullerer et simulert rack i terminalen.</translation>
    </message>
    <message>
        <source>Fleet Console</source>
        <translation>Fleet Console</translation>
    </message>
    <message>
        <source>Pictures cannot be saved in %1.</source>
        <translation>Bilder kan ikke lagres i %1.</translation>
    </message>
    <message>
        <source>Choose a folder that you may write to.</source>
        <translation>Velg en mappe du kan skrive til.</translation>
    </message>
    <message>
        <source>This version has no action &quot;%1&quot;.</source>
        <translation>Denne versjonen har ingen handling «%1».</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Bruk en av: %1.</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>NODE</translation>
    </message>
    <message>
        <source>WHERE</source>
        <translation>HVOR</translation>
    </message>
    <message>
        <source>TENANT</source>
        <translation>LEIETAKER</translation>
    </message>
    <message>
        <source>NVLINK DOMAIN</source>
        <translation>NVLINK-DOMENE</translation>
    </message>
    <message>
        <source>VERDICT</source>
        <translation>VURDERING</translation>
    </message>
    <message>
        <source>CAUSE</source>
        <translation>ÅRSAK</translation>
    </message>
    <message>
        <source>Queued. An open console, or &quot;fleetctl run&quot;, carries it out.</source>
        <translation>Lagt i kø. En åpen konsoll eller &quot;fleetctl run&quot; utfører den.</translation>
    </message>
    <message>
        <source>Say which devices.</source>
        <translation>Oppgi hvilke enheter.</translation>
    </message>
    <message>
        <source>Either name them, or give --all, --rack or --filter.</source>
        <translation>Navngi dem, eller bruk --all, --rack eller --filter.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names %2 racks.</source>
        <translation>«%1» passer til %2 rack.</translation>
    </message>
    <message>
        <source>Narrow it with, for example, --filter &apos;site:NAME location:NAME&apos;.</source>
        <translation>Avgrens med for eksempel --filter &apos;site:NAME location:NAME&apos;.</translation>
    </message>
    <message>
        <source>No planned device with a BMC address matches. Running ones are adopted: see &quot;fleetctl adopt&quot;.</source>
        <translation>Ingen planlagt enhet med BMC-adresse passer. Enheter i drift overtas: se &quot;fleetctl adopt&quot;.</translation>
    </message>
    <message>
        <source>No running device with a BMC address is left to adopt.</source>
        <translation>Ingen enhet i drift med BMC-adresse gjenstår å overta.</translation>
    </message>
    <message>
        <source>The action is %1.</source>
        <translation>Handlingens status er %1.</translation>
    </message>
    <message>
        <source>Only one that failed, was refused, expired or was cancelled is retried.</source>
        <translation>Bare en som mislyktes, ble avvist, utløp eller ble avbrutt, prøves på nytt.</translation>
    </message>
    <message>
        <source>Follow it to its end, running the engine if nothing else does</source>
        <translation>Følg den til slutten, og kjør motoren hvis ikke noe annet gjør det</translation>
    </message>
    <message>
        <source>Do not ask for confirmation</source>
        <translation>Ikke be om bekreftelse</translation>
    </message>
    <message>
        <source>Why, for the journal</source>
        <translation>Hvorfor, til journalen</translation>
    </message>
    <message>
        <source>How long it may wait for its start, such as 30m</source>
        <translation>Hvor lenge den kan vente på start, for eksempel 30m</translation>
    </message>
    <message>
        <source>Ids, unique names or serials</source>
        <translation>ID-er, unike navn eller serienumre</translation>
    </message>
    <message>
        <source>An action&apos;s id, or its last characters</source>
        <translation>En handlings ID, eller de siste tegnene i den</translation>
    </message>
    <message>
        <source>Every device that is ready for it and has a BMC address</source>
        <translation>Alle enheter som er klare for det og har BMC-adresse</translation>
    </message>
    <message>
        <source>The same, in one rack</source>
        <translation>Det samme, i ett rack</translation>
    </message>
    <message>
        <source>The same, where a query matches</source>
        <translation>Det samme, der en spørring gir treff</translation>
    </message>
    <message>
        <source>Enrol planned devices through their BMCs</source>
        <translation>Innruller planlagte enheter via BMC-ene deres</translation>
    </message>
    <message>
        <source>Read the BMCs of running devices, changing nothing on them</source>
        <translation>Les BMC-ene til enheter i drift, uten å endre noe på dem</translation>
    </message>
    <message>
        <source>Submit, follow, cancel and approve actions</source>
        <translation>Send inn, følg, avbryt og godkjenn handlinger</translation>
    </message>
    <message>
        <source>Queue an action for devices</source>
        <translation>Legg en handling for enheter i kø</translation>
    </message>
    <message>
        <source>Show what the guards would say now</source>
        <translation>Vis hva vernene ville sagt nå</translation>
    </message>
    <message>
        <source>List actions, oldest first</source>
        <translation>List opp handlinger, eldste først</translation>
    </message>
    <message>
        <source>Only those that have not ended</source>
        <translation>Bare dem som ikke er avsluttet</translation>
    </message>
    <message>
        <source>Also imports, cancels and approvals</source>
        <translation>Også importer, avbrudd og godkjenninger</translation>
    </message>
    <message>
        <source>Show an action&apos;s steps</source>
        <translation>Vis trinnene i en handling</translation>
    </message>
    <message>
        <source>Cancel actions</source>
        <translation>Avbryt handlinger</translation>
    </message>
    <message>
        <source>Approve actions that wait for a second person, or trust the certificate that they wait on</source>
        <translation>Godkjenn handlinger som venter på en annen person, eller klarer sertifikatet de venter på</translation>
    </message>
    <message>
        <source>Ask again for an action that did not succeed</source>
        <translation>Be på nytt om en handling som ikke lyktes</translation>
    </message>
    <message>
        <source>Nothing vouches for the certificate of %1 (%2):
  SHA-256 %3
Type &quot;yes&quot; to trust it: </source>
        <translation>Ingenting går god for sertifikatet til %1 (%2):
  SHA-256 %3
Skriv &quot;yes&quot; for å klarere det: </translation>
    </message>
    <message>
        <source>User: </source>
        <translation>Bruker: </translation>
    </message>
    <message>
        <source>Password: </source>
        <translation>Passord: </translation>
    </message>
    <message>
        <source>Half a login was given.</source>
        <translation>Bare halve påloggingen ble oppgitt.</translation>
    </message>
    <message>
        <source>Set both FLEET_BMC_USER and FLEET_BMC_PASSWORD.</source>
        <translation>Angi både FLEET_BMC_USER og FLEET_BMC_PASSWORD.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maskin</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Serienr.</translation>
    </message>
    <message>
        <source>Host system</source>
        <translation>Vertssystem</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Strøm</translation>
    </message>
    <message>
        <source>BIOS</source>
        <translation>BIOS</translation>
    </message>
    <message>
        <source>BMC firmware</source>
        <translation>BMC-fastvare</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU-er</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU-er</translation>
    </message>
    <message>
        <source>Memory (GiB)</source>
        <translation>Minne (GiB)</translation>
    </message>
    <message>
        <source>Draw (W)</source>
        <translation>Forbruk (W)</translation>
    </message>
    <message>
        <source>Inlet (°C)</source>
        <translation>Inntak (°C)</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC-er</translation>
    </message>
    <message>
        <source>This is the BMC of %1, which is in the inventory.</source>
        <translation>Dette er BMC-en til %1, som er i inventaret.</translation>
    </message>
    <message>
        <source>Use &quot;fleetctl action submit&quot;, so that the guards apply and the journal has it.</source>
        <translation>Bruk &quot;fleetctl action submit&quot;, slik at vernene gjelder og det føres i journalen.</translation>
    </message>
    <message>
        <source>The command was sent once, and it is not known whether it took effect.</source>
        <translation>Kommandoen ble sendt én gang, og det er ukjent om den fikk virkning.</translation>
    </message>
    <message>
        <source>Look at the machine before sending it again.</source>
        <translation>Se på maskinen før du sender den igjen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a power command.</source>
        <translation>«%1» er ikke en strømkommando.</translation>
    </message>
    <message>
        <source>Use on, off or restart.</source>
        <translation>Bruk on, off eller restart.</translation>
    </message>
    <message>
        <source>This store is read-only, so no write may reach any hardware.</source>
        <translation>Dette datalageret er skrivebeskyttet, så ingenting kan skrives til noen maskinvare.</translation>
    </message>
    <message>
        <source>Change read_only in its site.yaml.</source>
        <translation>Endre read_only i datalagerets site.yaml.</translation>
    </message>
    <message>
        <source>This ends whatever runs on the machine at %1.</source>
        <translation>Dette avslutter alt som kjører på maskinen på %1.</translation>
    </message>
    <message>
        <source>Read back as: %1</source>
        <translation>Lest tilbake som: %1</translation>
    </message>
    <message>
        <source>The BMC accepted the command, and after %1 the machine has not followed.</source>
        <translation>BMC-en godtok kommandoen, men etter %1 har maskinen ikke fulgt den.</translation>
    </message>
    <message>
        <source>Look at the machine.</source>
        <translation>Se på maskinen.</translation>
    </message>
    <message>
        <source>Added %1. Its adoption is queued: &quot;fleetctl run --until-idle&quot; carries it out.</source>
        <translation>La til %1. Overtakelsen står i kø: &quot;fleetctl run --until-idle&quot; utfører den.</translation>
    </message>
    <message>
        <source>Added %1 as planned. &quot;fleetctl enroll&quot; enrols it.</source>
        <translation>La til %1 som planlagt. &quot;fleetctl enroll&quot; innrullerer den.</translation>
    </message>
    <message>
        <source>The BMC&apos;s address; the login comes from FLEET_BMC_USER and FLEET_BMC_PASSWORD</source>
        <translation>BMC-ens adresse; påloggingen hentes fra FLEET_BMC_USER og FLEET_BMC_PASSWORD</translation>
    </message>
    <message>
        <source>The SHA-256 of its certificate, if no authority vouches for it</source>
        <translation>Sertifikatets SHA-256, hvis ingen utsteder går god for det</translation>
    </message>
    <message>
        <source>One BMC, by its address</source>
        <translation>Én BMC, etter adresse</translation>
    </message>
    <message>
        <source>Read a BMC, changing nothing</source>
        <translation>Les en BMC uten å endre noe</translation>
    </message>
    <message>
        <source>Also firmware, sensors and logs</source>
        <translation>Også fastvare, sensorer og logger</translation>
    </message>
    <message>
        <source>Switch a machine that is not in the inventory</source>
        <translation>Styr strømmen til en maskin som ikke er i inventaret</translation>
    </message>
    <message>
        <source>How long to read back; 60s unless given</source>
        <translation>Hvor lenge det skal leses tilbake; 60s hvis ikke oppgitt</translation>
    </message>
    <message>
        <source>Add the machine to the inventory, and adopt it</source>
        <translation>Legg maskinen til i inventaret, og overta den</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Navnet</translation>
    </message>
    <message>
        <source>Its site</source>
        <translation>Anlegget</translation>
    </message>
    <message>
        <source>It is not in service: plan it for enrolment instead</source>
        <translation>Den er ikke i drift: planlegg innrullering i stedet</translation>
    </message>
    <message>
        <source>See &quot;%1 --help&quot;.</source>
        <translation>Se &quot;%1 --help&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a command.</source>
        <translation>«%1» trenger en kommando.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no command &quot;%2&quot;.</source>
        <translation>«%1» har ingen kommando «%2».</translation>
    </message>
    <message>
        <source>Use one of: %1. See &quot;%2 --help&quot;.</source>
        <translation>Bruk en av: %1. Se &quot;%2 --help&quot;.</translation>
    </message>
    <message>
        <source>Fleet Console without a display: inventory, BMCs, actions and the engine.</source>
        <translation>Fleet Console uten skjerm: inventar, BMC-er, handlinger og motoren.</translation>
    </message>
    <message>
        <source>The store&apos;s folder (or FLEET_STORE)</source>
        <translation>Datalagerets mappe (eller FLEET_STORE)</translation>
    </message>
    <message>
        <source>Print exactly one JSON value</source>
        <translation>Skriv ut nøyaktig én JSON-verdi</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the choices.</source>
        <translation>«%1» er ikke et av valgene.</translation>
    </message>
    <message>
        <source>This needs confirming, and there is no terminal to ask at.</source>
        <translation>Dette må bekreftes, og det finnes ingen terminal å spørre i.</translation>
    </message>
    <message>
        <source>Add --yes.</source>
        <translation>Legg til --yes.</translation>
    </message>
    <message>
        <source>%1
Type &quot;%2&quot; to go on: </source>
        <translation>%1
Skriv &quot;%2&quot; for å fortsette: </translation>
    </message>
    <message>
        <source>Not confirmed, so nothing was done.</source>
        <translation>Ikke bekreftet, så ingenting ble gjort.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There was nothing to do.</source>
        <translation>Det var ingenting å gjøre.</translation>
    </message>
    <message>
        <source>Two engines on one fleet can each reboot the same machine. Is every other copy of this store out of use?</source>
        <translation>To motorer på én flåte kan hver for seg starte samme maskin på nytt. Er alle andre kopier av dette datalageret ute av bruk?</translation>
    </message>
    <message>
        <source>This store is now the authority.</source>
        <translation>Dette datalageret er nå det gjeldende.</translation>
    </message>
    <message>
        <source>The store&apos;s key is in the keychain.</source>
        <translation>Datalagerets nøkkel ligger i nøkkelringen.</translation>
    </message>
    <message>
        <source>The breaker is closed.</source>
        <translation>Sikringen er innkoblet.</translation>
    </message>
    <message>
        <source>There is no site &quot;%1&quot;.</source>
        <translation>Det finnes ikke noe anlegg «%1».</translation>
    </message>
    <message>
        <source>See &quot;fleetctl site list&quot;.</source>
        <translation>Se &quot;fleetctl site list&quot;.</translation>
    </message>
    <message>
        <source>SITE</source>
        <translation>ANLEGG</translation>
    </message>
    <message>
        <source>ENROL</source>
        <translation>INNRULLER</translation>
    </message>
    <message>
        <source>WRITES</source>
        <translation>SKRIVING</translation>
    </message>
    <message>
        <source>BREAKER</source>
        <translation>SIKRING</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>skrivebeskyttet</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>tillatt</translation>
    </message>
    <message>
        <source>TRIPPED</source>
        <translation>UTLØST</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>innkoblet</translation>
    </message>
    <message>
        <source>SIMULATION: starting a hall on 127.0.0.1 and adopting the racks that already run. No real hardware is touched.</source>
        <translation>SIMULERING: starter en hall på 127.0.0.1 og overtar rackene som allerede kjører. Ingen ekte maskinvare berøres.</translation>
    </message>
    <message>
        <source>Run the engine on this store</source>
        <translation>Kjør motoren på dette datalageret</translation>
    </message>
    <message>
        <source>End when no action is queued or running</source>
        <translation>Avslutt når ingen handling står i kø eller kjører</translation>
    </message>
    <message>
        <source>List the sites, and the settings in force at each</source>
        <translation>List opp anleggene og innstillingene som gjelder på hvert</translation>
    </message>
    <message>
        <source>Let disruptive actions run again after the breaker has tripped</source>
        <translation>La forstyrrende handlinger kjøre igjen etter at sikringen er utløst</translation>
    </message>
    <message>
        <source>The record of every change</source>
        <translation>Oversikten over alle endringer</translation>
    </message>
    <message>
        <source>Check the hash chain, and that the state is what the journal says</source>
        <translation>Kontroller hashkjeden, og at tilstanden er slik journalen sier</translation>
    </message>
    <message>
        <source>The store itself</source>
        <translation>Selve datalageret</translation>
    </message>
    <message>
        <source>Make a moved or restored store the authority</source>
        <translation>Gjør et flyttet eller gjenopprettet datalager til det gjeldende</translation>
    </message>
    <message>
        <source>Move the key of the store&apos;s secrets from its file into the desktop&apos;s keychain</source>
        <translation>Flytt nøkkelen til datalagerets hemmeligheter fra filen til skrivebordets nøkkelring</translation>
    </message>
    <message>
        <source>%1 of %2 actions ended</source>
        <translation>%1 av %2 handlinger avsluttet</translation>
    </message>
    <message>
        <source>Work is paused until the settings can be read. %1</source>
        <translation>Arbeidet står på pause til innstillingene kan leses. %1</translation>
    </message>
    <message>
        <source>... and %1 more; --json lists them.</source>
        <translation>... og %1 til; --json lister dem opp.</translation>
    </message>
    <message>
        <source>%1: %2, row %3: %4</source>
        <translation>%1: %2, rad %3: %4</translation>
    </message>
    <message>
        <source>%1 is read as %2: %3</source>
        <translation>%1 leses som %2: %3</translation>
    </message>
    <message>
        <source>  Not read (see --map): %1</source>
        <translation>  Ikke lest (se --map): %1</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advarsel</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Avvist</translation>
    </message>
    <message>
        <source>This was a dry run: nothing was changed.</source>
        <translation>Dette var en prøvekjøring: ingenting ble endret.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n row(s) to %1.</source>
        <translation>
            <numerusform>Skrev %n rad til %1.</numerusform>
            <numerusform>Skrev %n rader til %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This format cannot go to standard output here.</source>
        <translation>Dette formatet kan ikke sendes til standard utdata her.</translation>
    </message>
    <message>
        <source>Add --output FILE.</source>
        <translation>Legg til --output FILE.</translation>
    </message>
    <message>
        <source>Import and export sites, racks, devices and cables</source>
        <translation>Importer og eksporter anlegg, rack, enheter og kabler</translation>
    </message>
    <message>
        <source>Import NetBox&apos;s files, a vendor&apos;s delivery sheet or our own export</source>
        <translation>Importer NetBox-filer, en leverandørs leveringsliste eller vår egen eksport</translation>
    </message>
    <message>
        <source>CSV, XLSX, JSON, or a NetBox device type in YAML</source>
        <translation>CSV, XLSX, JSON eller en NetBox-enhetstype i YAML</translation>
    </message>
    <message>
        <source>Show what would change, and change nothing</source>
        <translation>Vis hva som ville blitt endret, uten å endre noe</translation>
    </message>
    <message>
        <source>Correct a column&apos;s meaning: HEADER=FIELD or HEADER=ignore</source>
        <translation>Rett betydningen av en kolonne: HEADER=FIELD eller HEADER=ignore</translation>
    </message>
    <message>
        <source>The site of rows that name none</source>
        <translation>Anlegget for rader som ikke oppgir noe</translation>
    </message>
    <message>
        <source>The devices are in service whatever their status says: adopt them, never enrol</source>
        <translation>Enhetene er i drift uansett hva statusen sier: overta dem, aldri innruller</translation>
    </message>
    <message>
        <source>What the rows are, if the guess is wrong: %1</source>
        <translation>Hva radene er, hvis gjetningen er feil: %1</translation>
    </message>
    <message>
        <source>Export a table that imports back as unchanged</source>
        <translation>Eksporter en tabell som kan importeres tilbake uendret</translation>
    </message>
    <message>
        <source>The file; without it, standard output</source>
        <translation>Filen; uten den brukes standard utdata</translation>
    </message>
    <message>
        <source>Devices, unless another is named: %1</source>
        <translation>Enheter, hvis ikke noe annet er oppgitt: %1</translation>
    </message>
    <message>
        <source>There is no saved filter &quot;%1&quot;.</source>
        <translation>Det finnes ikke noe lagret filter «%1».</translation>
    </message>
    <message>
        <source>See &quot;fleetctl filter list&quot;.</source>
        <translation>Se &quot;fleetctl filter list&quot;.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAVN</translation>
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
        <translation>SERIENR.</translation>
    </message>
    <message>
        <source>LIFECYCLE</source>
        <translation>LIVSSYKLUS</translation>
    </message>
    <message>
        <source>HEALTH</source>
        <translation>HELSE</translation>
    </message>
    <message>
        <source>CUSTODY</source>
        <translation>FORVARING</translation>
    </message>
    <message>
        <source>No devices.</source>
        <translation>Ingen enheter.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Hvor</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Lifecycle</source>
        <translation>Livssyklus</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Helse</translation>
    </message>
    <message>
        <source>Custody</source>
        <translation>Forvaring</translation>
    </message>
    <message>
        <source>Last read</source>
        <translation>Sist lest</translation>
    </message>
    <message>
        <source>BMC</source>
        <translation>BMC</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Sertifikat</translation>
    </message>
    <message>
        <source>Not yet trusted</source>
        <translation>Ikke klarert ennå</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Funn</translation>
    </message>
    <message>
        <source>LOCATION</source>
        <translation>PLASSERING</translation>
    </message>
    <message>
        <source>HEIGHT</source>
        <translation>HØYDE</translation>
    </message>
    <message>
        <source>USED</source>
        <translation>BRUKT</translation>
    </message>
    <message>
        <source>DEVICES</source>
        <translation>ENHETER</translation>
    </message>
    <message>
        <source>PLANNED</source>
        <translation>PLANLAGT</translation>
    </message>
    <message>
        <source>ATTENTION</source>
        <translation>TILSYN</translation>
    </message>
    <message>
        <source>No saved filters.</source>
        <translation>Ingen lagrede filtre.</translation>
    </message>
    <message>
        <source>An id, a unique name or a serial</source>
        <translation>En ID, et unikt navn eller et serienummer</translation>
    </message>
    <message>
        <source>The filter&apos;s name</source>
        <translation>Filterets navn</translation>
    </message>
    <message>
        <source>The devices in the inventory</source>
        <translation>Enhetene i inventaret</translation>
    </message>
    <message>
        <source>List devices</source>
        <translation>List opp enheter</translation>
    </message>
    <message>
        <source>A query such as &apos;rack:A01 -health:ok&apos;, or @NAME for a saved one</source>
        <translation>En spørring som &apos;rack:A01 -health:ok&apos;, eller @NAME for en lagret</translation>
    </message>
    <message>
        <source>Show a device with its parts, holds and history</source>
        <translation>Vis en enhet med deler, sperrer og historikk</translation>
    </message>
    <message>
        <source>Print a device&apos;s BMC password; the journal records that you did</source>
        <translation>Skriv ut en enhets BMC-passord; journalen registrerer at du gjorde det</translation>
    </message>
    <message>
        <source>An account made with create-account</source>
        <translation>En konto laget med create-account</translation>
    </message>
    <message>
        <source>The racks in the inventory</source>
        <translation>Rackene i inventaret</translation>
    </message>
    <message>
        <source>List racks in walking order</source>
        <translation>List opp rack i gangrekkefølge</translation>
    </message>
    <message>
        <source>Saved filters, shared with the console</source>
        <translation>Lagrede filtre, delt med konsollen</translation>
    </message>
    <message>
        <source>List them</source>
        <translation>List dem opp</translation>
    </message>
    <message>
        <source>Save one</source>
        <translation>Lagre ett</translation>
    </message>
    <message>
        <source>As for node list --filter</source>
        <translation>Som for node list --filter</translation>
    </message>
    <message>
        <source>Remove one</source>
        <translation>Fjern ett</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>ACTION</source>
        <translation>HANDLING</translation>
    </message>
    <message>
        <source>STATUS</source>
        <translation>STATUS</translation>
    </message>
    <message>
        <source>DETAIL</source>
        <translation>DETALJ</translation>
    </message>
    <message>
        <source>No actions.</source>
        <translation>Ingen handlinger.</translation>
    </message>
    <message>
        <source>PART</source>
        <translation>DEL</translation>
    </message>
    <message>
        <source>SLOT</source>
        <translation>SPOR</translation>
    </message>
    <message>
        <source>FIRMWARE</source>
        <translation>FASTVARE</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(tom)</translation>
    </message>
    <message>
        <source># Every setting has its default.</source>
        <translation># Alle innstillinger har standardverdien.</translation>
    </message>
    <message>
        <source>docs/settings.md lists the settings.</source>
        <translation>docs/settings.md lister opp innstillingene.</translation>
    </message>
    <message>
        <source>No password was given.</source>
        <translation>Det ble ikke oppgitt noe passord.</translation>
    </message>
    <message>
        <source>Type it at the prompt, pipe it in, or give --reference.</source>
        <translation>Skriv det ved ledeteksten, send det inn med pipe, eller bruk --reference.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Lagret.</translation>
    </message>
    <message>
        <source>There is no credential &quot;%1&quot;.</source>
        <translation>Det finnes ingen pålogging «%1».</translation>
    </message>
    <message>
        <source>See &quot;fleetctl settings show&quot;.</source>
        <translation>Se &quot;fleetctl settings show&quot;.</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>Fjernet.</translation>
    </message>
    <message>
        <source>The password that the BMC has now: </source>
        <translation>Passordet BMC-en har nå: </translation>
    </message>
    <message>
        <source>Saved. The BMC itself was not changed.</source>
        <translation>Lagret. Selve BMC-en ble ikke endret.</translation>
    </message>
    <message>
        <source>PROFILE</source>
        <translation>PROFIL</translation>
    </message>
    <message>
        <source>CPUS</source>
        <translation>CPU-ER</translation>
    </message>
    <message>
        <source>GPUS</source>
        <translation>GPU-ER</translation>
    </message>
    <message>
        <source>MODELS</source>
        <translation>MODELLER</translation>
    </message>
    <message>
        <source>The credential&apos;s name</source>
        <translation>Påloggingens navn</translation>
    </message>
    <message>
        <source>The store&apos;s site.yaml</source>
        <translation>Datalagerets site.yaml</translation>
    </message>
    <message>
        <source>Check and print the settings</source>
        <translation>Kontroller og skriv ut innstillingene</translation>
    </message>
    <message>
        <source>Change one, such as read_only or bmc.trust</source>
        <translation>Endre én, for eksempel read_only eller bmc.trust</translation>
    </message>
    <message>
        <source>Its value; commas separate NTP servers</source>
        <translation>Verdien; NTP-servere skilles med komma</translation>
    </message>
    <message>
        <source>Only at this site</source>
        <translation>Bare på dette anlegget</translation>
    </message>
    <message>
        <source>List the profiles, in the order that they are matched</source>
        <translation>List opp profilene i rekkefølgen de prøves</translation>
    </message>
    <message>
        <source>Logins for BMCs</source>
        <translation>Pålogginger for BMC-er</translation>
    </message>
    <message>
        <source>Add or replace one; the password is asked for, or read from standard input</source>
        <translation>Legg til eller erstatt én; passordet etterspørres eller leses fra standard inndata</translation>
    </message>
    <message>
        <source>The BMC&apos;s account</source>
        <translation>BMC-ens konto</translation>
    </message>
    <message>
        <source>env:NAME or file:PATH, in place of storing the password</source>
        <translation>env:NAME eller file:PATH, i stedet for å lagre passordet</translation>
    </message>
    <message>
        <source>Only for this manufacturer</source>
        <translation>Bare for denne produsenten</translation>
    </message>
    <message>
        <source>Only for this model</source>
        <translation>Bare for denne modellen</translation>
    </message>
    <message>
        <source>Tell us a device&apos;s BMC password after it was changed or reset elsewhere</source>
        <translation>Oppgi en enhets BMC-passord etter at det er endret eller tilbakestilt et annet sted</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 kan ikke skrives: %2.</translation>
    </message>
    <message>
        <source>Choose another --dir.</source>
        <translation>Velg en annen --dir.</translation>
    </message>
    <message>
        <source>Where to write inventory.csv, site.yaml and effects.jsonl</source>
        <translation>Hvor inventory.csv, site.yaml og effects.jsonl skal skrives</translation>
    </message>
    <message>
        <source>How many servers</source>
        <translation>Antall servere</translation>
    </message>
    <message>
        <source>The first port; 0 takes any free ones</source>
        <translation>Første port; 0 tar vilkårlige ledige</translation>
    </message>
    <message>
        <source>Decides serials and faults</source>
        <translation>Bestemmer serienumre og feil</translation>
    </message>
    <message>
        <source>No faults</source>
        <translation>Ingen feil</translation>
    </message>
    <message>
        <source>Most racks are already in service, with tenants</source>
        <translation>De fleste rack er allerede i drift, med leietakere</translation>
    </message>
    <message>
        <source>Serve these captured Redfish trees in place of a hall</source>
        <translation>Tilby disse innfangede Redfish-trærne i stedet for en hall</translation>
    </message>
    <message>
        <source>Added to every reply, such as 20ms</source>
        <translation>Legges til hvert svar, for eksempel 20ms</translation>
    </message>
    <message>
        <source>How long a reboot takes</source>
        <translation>Hvor lang tid en omstart tar</translation>
    </message>
    <message>
        <source>End when standard input closes</source>
        <translation>Avslutt når standard inndata lukkes</translation>
    </message>
    <message>
        <source>Port %1 cannot be used: %2.</source>
        <translation>Port %1 kan ikke brukes: %2.</translation>
    </message>
    <message>
        <source>Choose another --port, or 0 for any free ones.</source>
        <translation>Velg en annen --port, eller 0 for vilkårlige ledige.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 kan ikke skrives.</translation>
    </message>
    <message>
        <source>The hall needs more ports than there are above %1.</source>
        <translation>Hallen trenger flere porter enn det finnes over %1.</translation>
    </message>
    <message>
        <source>Choose a lower --port, or fewer --nodes.</source>
        <translation>Velg en lavere --port, eller færre --nodes.</translation>
    </message>
    <message>
        <source>%1 is not a readable capture of at most 256 MiB.</source>
        <translation>%1 er ikke et lesbart opptak på høyst 256 MiB.</translation>
    </message>
    <message>
        <source>Give a JSON object that maps each URI, /redfish/v1 among them, to its body.</source>
        <translation>Oppgi et JSON-objekt som knytter hver URI, deriblant /redfish/v1, til innholdet.</translation>
    </message>
    <message>
        <source>Two captures are called &quot;%1&quot;.</source>
        <translation>To opptak heter «%1».</translation>
    </message>
    <message>
        <source>Rename one.</source>
        <translation>Gi det ene nytt navn.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kan ikke leses: %2.</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>Kontroller banen og rettighetene.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 er større enn grensen på %2.</translation>
    </message>
    <message>
        <source>Check that it is the right file, or split it.</source>
        <translation>Kontroller at det er riktig fil, eller del den opp.</translation>
    </message>
    <message>
        <source>Check that its folder exists, has room, and may be written to.</source>
        <translation>Kontroller at mappen finnes, har plass og kan skrives til.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON at byte %2: %3.</source>
        <translation>%1 er ikke gyldig JSON ved byte %2: %3.</translation>
    </message>
    <message>
        <source>Export it again.</source>
        <translation>Eksporter den på nytt.</translation>
    </message>
    <message>
        <source>%1 is an old Excel file, or has a password.</source>
        <translation>%1 er en gammel Excel-fil, eller har passord.</translation>
    </message>
    <message>
        <source>Save it as XLSX without a password, or as CSV.</source>
        <translation>Lagre den som XLSX uten passord, eller som CSV.</translation>
    </message>
    <message>
        <source>%1 is not a readable XLSX workbook: %2.</source>
        <translation>%1 er ikke en lesbar XLSX-arbeidsbok: %2.</translation>
    </message>
    <message>
        <source>Save it again as XLSX or CSV.</source>
        <translation>Lagre den på nytt som XLSX eller CSV.</translation>
    </message>
    <message>
        <source>a part of it unpacks to more than %1 MiB</source>
        <translation>en del av den pakkes ut til mer enn %1 MiB</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked</source>
        <translation>%1 kan ikke pakkes ut</translation>
    </message>
    <message>
        <source>it has a DTD</source>
        <translation>den har en DTD</translation>
    </message>
    <message>
        <source>it has no worksheet</source>
        <translation>den har ikke noe regneark</translation>
    </message>
    <message>
        <source>The workbook could not be made: %1</source>
        <translation>Arbeidsboken kunne ikke lages: %1</translation>
    </message>
    <message>
        <source>Check the room in the temporary folder, or export as CSV.</source>
        <translation>Kontroller plassen i den midlertidige mappen, eller eksporter som CSV.</translation>
    </message>
    <message>
        <source>%1 sent a reply of more than %2 MiB.</source>
        <translation>%1 sendte et svar på mer enn %2 MiB.</translation>
    </message>
    <message>
        <source>Check that it is a BMC, and restart it.</source>
        <translation>Kontroller at det er en BMC, og start den på nytt.</translation>
    </message>
    <message>
        <source>no answer in %1</source>
        <translation>ikke noe svar på %1</translation>
    </message>
    <message>
        <source>Nothing vouches for the certificate of %1, SHA-256 %2. No credential was sent.</source>
        <translation>Ingenting går god for sertifikatet til %1, SHA-256 %2. Ingen pålogging ble sendt.</translation>
    </message>
    <message>
        <source>Compare it with the one that the BMC shows, then pin it (in fleetctl, --fingerprint).</source>
        <translation>Sammenlign det med det BMC-en viser, og fest det deretter (i fleetctl: --fingerprint).</translation>
    </message>
    <message>
        <source>The certificate of %1 is not the pinned one: it has changed, or this is another machine. Offered: SHA-256 %2. No credential was sent.</source>
        <translation>Sertifikatet til %1 er ikke det som er festet: det er endret, eller dette er en annen maskin. Tilbudt: SHA-256 %2. Ingen pålogging ble sendt.</translation>
    </message>
    <message>
        <source>Find out why before you trust the new one.</source>
        <translation>Finn ut hvorfor før du klarerer det nye.</translation>
    </message>
    <message>
        <source>A request was sent to %1, and its reply was lost.</source>
        <translation>En forespørsel ble sendt til %1, og svaret gikk tapt.</translation>
    </message>
    <message>
        <source>It may have taken effect. Look at the machine before asking again.</source>
        <translation>Den kan ha fått virkning. Se på maskinen før du ber på nytt.</translation>
    </message>
    <message>
        <source>%1 holds no certificate.</source>
        <translation>%1 inneholder ikke noe sertifikat.</translation>
    </message>
    <message>
        <source>Give the full path of the authority&apos;s PEM file.</source>
        <translation>Oppgi full bane til utstederens PEM-fil.</translation>
    </message>
    <message>
        <source>%1 does not answer (%2).</source>
        <translation>%1 svarer ikke (%2).</translation>
    </message>
    <message>
        <source>Check the BMC&apos;s power, cable and address, and retry.</source>
        <translation>Kontroller BMC-ens strøm, kabel og adresse, og prøv igjen.</translation>
    </message>
    <message>
        <source>It was interrupted.</source>
        <translation>Den ble avbrutt.</translation>
    </message>
    <message>
        <source>The collection %1 has more than %2 members or %3 pages.</source>
        <translation>Samlingen %1 har mer enn %2 medlemmer eller %3 sider.</translation>
    </message>
    <message>
        <source>Restart the BMC, and retry.</source>
        <translation>Start BMC-en på nytt, og prøv igjen.</translation>
    </message>
    <message>
        <source>The service lists no systems, chassis or managers.</source>
        <translation>Tjenesten oppgir ingen systemer, kabinetter eller kontrollere.</translation>
    </message>
    <message>
        <source>Check that the address is a Redfish BMC.</source>
        <translation>Kontroller at adressen er en Redfish-BMC.</translation>
    </message>
    <message>
        <source>This equipment has no host system.</source>
        <translation>Dette utstyret har ikke noe vertssystem.</translation>
    </message>
    <message>
        <source>Power, boot and BIOS apply to servers and switches only.</source>
        <translation>Strøm, oppstart og BIOS gjelder bare servere og svitsjer.</translation>
    </message>
    <message>
        <source>The BMC answered %1 to %2 %3.</source>
        <translation>BMC-en svarte %1 på %2 %3.</translation>
    </message>
    <message>
        <source>The BMC allows nothing until its password is changed.</source>
        <translation>BMC-en tillater ingenting før passordet er endret.</translation>
    </message>
    <message>
        <source>Enrol the machine, or change the password on the BMC.</source>
        <translation>Innruller maskinen, eller endre passordet på BMC-en.</translation>
    </message>
    <message>
        <source>Check the user and the password.</source>
        <translation>Kontroller brukeren og passordet.</translation>
    </message>
    <message>
        <source>Check that the account has the right to do this.</source>
        <translation>Kontroller at kontoen har rett til å gjøre dette.</translation>
    </message>
    <message>
        <source>Check that the address is a Redfish BMC, and that its firmware is current.</source>
        <translation>Kontroller at adressen er en Redfish-BMC, og at fastvaren er oppdatert.</translation>
    </message>
    <message>
        <source>Try again when the BMC is less busy.</source>
        <translation>Prøv igjen når BMC-en er mindre opptatt.</translation>
    </message>
    <message>
        <source>Check the BMC&apos;s log, and retry.</source>
        <translation>Se i BMC-ens logg, og prøv igjen.</translation>
    </message>
    <message>
        <source>The BMC&apos;s task for %1 ended as %2.</source>
        <translation>BMC-ens oppgave for %1 endte som %2.</translation>
    </message>
    <message>
        <source>The BMC&apos;s task for %1 has not ended.</source>
        <translation>BMC-ens oppgave for %1 er ikke avsluttet.</translation>
    </message>
    <message>
        <source>Check the BMC&apos;s task list, and retry.</source>
        <translation>Se i BMC-ens oppgaveliste, og prøv igjen.</translation>
    </message>
    <message>
        <source>%1 refused the password of &quot;%2&quot;.</source>
        <translation>%1 avviste passordet til «%2».</translation>
    </message>
    <message>
        <source>Correct the credential before you retry: a few wrong passwords lock the account.</source>
        <translation>Rett påloggingen før du prøver igjen: noen få feil passord låser kontoen.</translation>
    </message>
    <message>
        <source>%1 is plain HTTP, so it has no certificate to compare.</source>
        <translation>%1 er ukryptert HTTP, så det finnes ikke noe sertifikat å sammenligne.</translation>
    </message>
    <message>
        <source>Use its https:// address.</source>
        <translation>Bruk https://-adressen.</translation>
    </message>
    <message>
        <source>the reply to the login was lost</source>
        <translation>svaret på påloggingen gikk tapt</translation>
    </message>
    <message>
        <source>%1 has no free session; the password was not refused.</source>
        <translation>%1 har ingen ledig økt; passordet ble ikke avvist.</translation>
    </message>
    <message>
        <source>Wait for one to time out, or close a program that holds some.</source>
        <translation>Vent til en utløper, eller lukk et program som holder på noen.</translation>
    </message>
    <message>
        <source>%1 wants a login.</source>
        <translation>%1 krever pålogging.</translation>
    </message>
    <message>
        <source>No password is sent over plain HTTP. Use its https:// address.</source>
        <translation>Ingen passord sendes over ukryptert HTTP. Bruk https://-adressen.</translation>
    </message>
    <message>
        <source>Give a user and a password (for fleetctl, in FLEET_BMC_USER and FLEET_BMC_PASSWORD).</source>
        <translation>Oppgi bruker og passord (for fleetctl i FLEET_BMC_USER og FLEET_BMC_PASSWORD).</translation>
    </message>
    <message>
        <source>The reply to GET %1 is not JSON.</source>
        <translation>Svaret på GET %1 er ikke JSON.</translation>
    </message>
    <message>
        <source>The BMC does not offer this, or links to another host for it.</source>
        <translation>BMC-en tilbyr ikke dette, eller lenker til en annen vert for det.</translation>
    </message>
    <message>
        <source>Check that its firmware is current.</source>
        <translation>Kontroller at fastvaren er oppdatert.</translation>
    </message>
    <message>
        <source>This connection is read-only, so nothing was written.</source>
        <translation>Denne tilkoblingen er skrivebeskyttet, så ingenting ble skrevet.</translation>
    </message>
    <message>
        <source>Switch read-only off in the settings.</source>
        <translation>Slå av skrivebeskyttelsen i innstillingene.</translation>
    </message>
    <message>
        <source>The BMC did not apply %1: wanted %2, found %3.</source>
        <translation>BMC-en tok ikke i bruk %1: ønsket %2, fant %3.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ingenting</translation>
    </message>
    <message>
        <source>Check the BMC&apos;s log and its firmware, and retry.</source>
        <translation>Kontroller BMC-ens logg og fastvare, og prøv igjen.</translation>
    </message>
    <message>
        <source>The BMC offers none of %1.</source>
        <translation>BMC-en tilbyr ingen av %1.</translation>
    </message>
    <message>
        <source>It offers: %1.</source>
        <translation>Den tilbyr: %1.</translation>
    </message>
    <message>
        <source>The BMC cannot boot from %1.</source>
        <translation>BMC-en kan ikke starte fra %1.</translation>
    </message>
    <message>
        <source>the boot override</source>
        <translation>oppstartsoverstyringen</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>tent</translation>
    </message>
    <message>
        <source>out</source>
        <translation>slukket</translation>
    </message>
    <message>
        <source>the locator</source>
        <translation>ID-lyset</translation>
    </message>
    <message>
        <source>The BMC has no locator LED.</source>
        <translation>BMC-en har ikke ID-lys.</translation>
    </message>
    <message>
        <source>Find the machine by its rack and unit.</source>
        <translation>Finn maskinen etter rack og U-posisjon.</translation>
    </message>
    <message>
        <source>The BMC has no local account &quot;%1&quot;.</source>
        <translation>BMC-en har ingen lokal konto «%1».</translation>
    </message>
    <message>
        <source>Enrol with the BMC&apos;s own factory account.</source>
        <translation>Innruller med BMC-ens egen fabrikkonto.</translation>
    </message>
    <message>
        <source>The BMC has no room for another account.</source>
        <translation>BMC-en har ikke plass til flere kontoer.</translation>
    </message>
    <message>
        <source>Remove one on the BMC, and retry.</source>
        <translation>Fjern en på BMC-en, og prøv igjen.</translation>
    </message>
    <message>
        <source>the account</source>
        <translation>kontoen</translation>
    </message>
    <message>
        <source>the host name</source>
        <translation>vertsnavnet</translation>
    </message>
    <message>
        <source>NTP</source>
        <translation>NTP</translation>
    </message>
    <message>
        <source>it switched off</source>
        <translation>den slo seg av</translation>
    </message>
    <message>
        <source>host name</source>
        <translation>vertsnavn</translation>
    </message>
    <message>
        <source>The secret &quot;%1&quot; cannot be decrypted with this store&apos;s key.</source>
        <translation>Hemmeligheten «%1» kan ikke dekrypteres med dette datalagerets nøkkel.</translation>
    </message>
    <message>
        <source>libsodium could not start.</source>
        <translation>libsodium kunne ikke starte.</translation>
    </message>
    <message>
        <source>Check that /dev/urandom can be read.</source>
        <translation>Kontroller at /dev/urandom kan leses.</translation>
    </message>
    <message>
        <source>The secret %1 is missing or empty.</source>
        <translation>Hemmeligheten %1 mangler eller er tom.</translation>
    </message>
    <message>
        <source>Set it where the engine runs, and retry.</source>
        <translation>Angi den der motoren kjører, og prøv igjen.</translation>
    </message>
    <message>
        <source>%1 does not hold a key.</source>
        <translation>%1 inneholder ingen nøkkel.</translation>
    </message>
    <message>
        <source>Restore it from a backup: it is 64 hexadecimal digits.</source>
        <translation>Gjenopprett den fra en sikkerhetskopi: den består av 64 heksadesimale sifre.</translation>
    </message>
    <message>
        <source>The keychain cannot be used: %1.</source>
        <translation>Nøkkelringen kan ikke brukes: %1.</translation>
    </message>
    <message>
        <source>Sign in to the desktop and unlock its keychain.</source>
        <translation>Logg på skrivebordet og lås opp nøkkelringen.</translation>
    </message>
    <message>
        <source>The keychain</source>
        <translation>Nøkkelringen</translation>
    </message>
    <message>
        <source>The store has secrets, and its key %1 is missing.</source>
        <translation>Datalageret har hemmeligheter, og nøkkelen %1 mangler.</translation>
    </message>
    <message>
        <source>Restore that file from a backup. The secrets were left as they are.</source>
        <translation>Gjenopprett filen fra en sikkerhetskopi. Hemmelighetene er urørt.</translation>
    </message>
    <message>
        <source>Every user of this machine can read the key %1.</source>
        <translation>Alle brukere på denne maskinen kan lese nøkkelen %1.</translation>
    </message>
    <message>
        <source>Run &quot;chmod 600&quot; on it.</source>
        <translation>Kjør &quot;chmod 600&quot; på den.</translation>
    </message>
    <message>
        <source>The key %1 cannot be written.</source>
        <translation>Nøkkelen %1 kan ikke skrives.</translation>
    </message>
    <message>
        <source>Check the disk, and that you may write to the store&apos;s folder.</source>
        <translation>Kontroller disken, og at du kan skrive til datalagerets mappe.</translation>
    </message>
    <message>
        <source>The keychain did not keep the key.</source>
        <translation>Nøkkelringen beholdt ikke nøkkelen.</translation>
    </message>
    <message>
        <source>The key stays in its file.</source>
        <translation>Nøkkelen blir liggende i filen.</translation>
    </message>
    <message>
        <source>An event is missing or out of order before the one at position %1.</source>
        <translation>En oppføring mangler eller står i feil rekkefølge før den i posisjon %1.</translation>
    </message>
    <message>
        <source>The event at position %1 has been changed.</source>
        <translation>Oppføringen i posisjon %1 er endret.</translation>
    </message>
    <message>
        <source>The end of the journal is missing.</source>
        <translation>Slutten av journalen mangler.</translation>
    </message>
    <message>
        <source>The record &quot;%1&quot; is not what the journal says.</source>
        <translation>Posten «%1» er ikke slik journalen sier.</translation>
    </message>
    <message>
        <source>%1 has format %2, and this version reads formats up to %3.</source>
        <translation>%1 har format %2, og denne versjonen leser formater opptil %3.</translation>
    </message>
    <message>
        <source>Upgrade Fleet Console. The file was not changed.</source>
        <translation>Oppgrader Fleet Console. Filen ble ikke endret.</translation>
    </message>
    <message>
        <source>Free some space on its disk. Nothing that was saved before is lost.</source>
        <translation>Frigjør plass på disken. Ingenting som er lagret tidligere, er tapt.</translation>
    </message>
    <message>
        <source>Another program has held it for a minute. Try again when that has finished.</source>
        <translation>Et annet program har holdt det i ett minutt. Prøv igjen når det er ferdig.</translation>
    </message>
    <message>
        <source>Keep a copy of the folder, then restore it from a backup.</source>
        <translation>Ta vare på en kopi av mappen, og gjenopprett den så fra en sikkerhetskopi.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>%1 kan ikke brukes: %2.</translation>
    </message>
    <message>
        <source>This is not a NetBox device type: it has no model.</source>
        <translation>Dette er ikke en NetBox-enhetstype: den har ingen modell.</translation>
    </message>
    <message>
        <source>%1 is larger than 1 MiB, the limit for YAML.</source>
        <translation>%1 er større enn 1 MiB, grensen for YAML.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Kontroller at det er riktig fil.</translation>
    </message>
    <message>
        <source>The file holds more than %1 documents.</source>
        <translation>Filen inneholder mer enn %1 dokumenter.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, linje %2: %3</translation>
    </message>
    <message>
        <source>Correct that line; indent with spaces, not tabs.</source>
        <translation>Rett linjen; rykk inn med mellomrom, ikke tabulatorer.</translation>
    </message>
    <message>
        <source>A single value is expected here.</source>
        <translation>Her forventes én enkelt verdi.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true eller false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>et heltall</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>et tall</translation>
    </message>
    <message>
        <source>a duration such as 30s, 10m, 2h or 1d</source>
        <translation>en varighet som 30s, 10m, 2h eller 1d</translation>
    </message>
    <message>
        <source>Lines of the form &quot;name: value&quot; are expected here.</source>
        <translation>Her forventes linjer på formen «navn: verdi».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>«%1» er oppgitt to ganger.</translation>
    </message>
    <message>
        <source>The file holds more than %1 values.</source>
        <translation>Filen inneholder mer enn %1 verdier.</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>en av: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2.</source>
        <translation>«%1» er ikke %2.</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot; here. Did you mean &quot;%2&quot;?</source>
        <translation>Det finnes ingen innstilling «%1» her. Mente du «%2»?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration of ten years or less.</source>
        <translation>«%1» er ikke en varighet på ti år eller mindre.</translation>
    </message>
    <message>
        <source>Write a number and s, m, h or d, such as 30m.</source>
        <translation>Skriv et tall og s, m, h eller d, for eksempel 30m.</translation>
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
        <translation>%1 t</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 d</translation>
    </message>
    <message>
        <source>never</source>
        <translation>aldri</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>for %1 siden</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>I kø</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Venter</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Kjører</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Feilet</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Avvist</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Utløpt</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Avbrutt</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Ikke startet</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Ikke nødvendig</translation>
    </message>
    <message>
        <source>Read BMC</source>
        <translation>Les BMC</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Overta</translation>
    </message>
    <message>
        <source>Enrol</source>
        <translation>Innruller</translation>
    </message>
    <message>
        <source>Cordon</source>
        <translation>Sperr</translation>
    </message>
    <message>
        <source>Uncordon</source>
        <translation>Opphev sperring</translation>
    </message>
    <message>
        <source>Light locator</source>
        <translation>Tenn ID-lys</translation>
    </message>
    <message>
        <source>Put out locator</source>
        <translation>Slukk ID-lys</translation>
    </message>
    <message>
        <source>Power on</source>
        <translation>Slå på</translation>
    </message>
    <message>
        <source>Power off</source>
        <translation>Slå av</translation>
    </message>
    <message>
        <source>Power cycle</source>
        <translation>Strømomstart</translation>
    </message>
    <message>
        <source>Set next boot</source>
        <translation>Angi neste oppstart</translation>
    </message>
    <message>
        <source>Boot device</source>
        <translation>Oppstartsenhet</translation>
    </message>
    <message>
        <source>Set BIOS attribute</source>
        <translation>Angi BIOS-attributt</translation>
    </message>
    <message>
        <source>Attribute=Value</source>
        <translation>Attributt=Verdi</translation>
    </message>
    <message>
        <source>Rotate BMC password</source>
        <translation>Roter BMC-passord</translation>
    </message>
    <message>
        <source>Add read-only BMC account</source>
        <translation>Legg til BMC-lesekonto</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Brukernavn</translation>
    </message>
    <message>
        <source>Trust certificate</source>
        <translation>Klarer sertifikat</translation>
    </message>
    <message>
        <source>SHA-256 fingerprint</source>
        <translation>SHA-256-fingeravtrykk</translation>
    </message>
    <message>
        <source>Take permit to touch</source>
        <translation>Ta arbeidstillatelse</translation>
    </message>
    <message>
        <source>End permit</source>
        <translation>Avslutt tillatelse</translation>
    </message>
    <message>
        <source>Record inspection</source>
        <translation>Registrer inspeksjon</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>Karantene</translation>
    </message>
    <message>
        <source>Release from quarantine</source>
        <translation>Frigi fra karantene</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Utfas</translation>
    </message>
    <message>
        <source>Reveal BMC password</source>
        <translation>Vis BMC-passord</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Reset breaker</source>
        <translation>Tilbakestill sikring</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Godkjenn</translation>
    </message>
    <message>
        <source>%1 cannot take the value &quot;%2&quot;.</source>
        <translation>%1 kan ikke ha verdien «%2».</translation>
    </message>
    <message>
        <source>Write Attribute=Value.</source>
        <translation>Skriv Attributt=Verdi.</translation>
    </message>
    <message>
        <source>A BIOS password would be written to the journal.</source>
        <translation>Et BIOS-passord ville blitt skrevet til journalen.</translation>
    </message>
    <message>
        <source>Set it on the BMC itself.</source>
        <translation>Angi det på selve BMC-en.</translation>
    </message>
    <message>
        <source>Use up to 16 letters, digits, hyphens and underscores.</source>
        <translation>Bruk opptil 16 bokstaver, sifre, bindestreker og understreker.</translation>
    </message>
    <message>
        <source>Leave the value out.</source>
        <translation>Utelat verdien.</translation>
    </message>
    <message>
        <source>The settings changed.</source>
        <translation>Innstillingene ble endret.</translation>
    </message>
    <message>
        <source>The store was confirmed as the authority in its new place.</source>
        <translation>Datalageret ble bekreftet som gjeldende på det nye stedet.</translation>
    </message>
    <message>
        <source>The store has moved.</source>
        <translation>Datalageret er flyttet.</translation>
    </message>
    <message>
        <source>It was asked for before the store was moved or restored.</source>
        <translation>Den ble bestilt før datalageret ble flyttet eller gjenopprettet.</translation>
    </message>
    <message>
        <source>Ask again if it is still wanted.</source>
        <translation>Be på nytt hvis den fortsatt ønskes.</translation>
    </message>
    <message>
        <source>Queued.</source>
        <translation>Lagt i kø.</translation>
    </message>
    <message>
        <source>%1 has the role %2, and this needs %3.</source>
        <translation>%1 har rollen %2, og dette krever %3.</translation>
    </message>
    <message>
        <source>Its custody has changed since this was asked: it was &quot;%1&quot; and is now &quot;%2&quot;.</source>
        <translation>Forvaringen er endret siden dette ble bestilt: den var «%1» og er nå «%2».</translation>
    </message>
    <message>
        <source>Look at the device, and ask again if it is still right.</source>
        <translation>Se på enheten, og be på nytt hvis det fortsatt er riktig.</translation>
    </message>
    <message>
        <source>The site %1 is read-only.</source>
        <translation>Anlegget %1 er skrivebeskyttet.</translation>
    </message>
    <message>
        <source>Switch that off in the settings to let us write to its hardware.</source>
        <translation>Slå dette av i innstillingene for å tillate skriving til maskinvaren.</translation>
    </message>
    <message>
        <source>%1 holds a permit to touch it (%2).</source>
        <translation>%1 har arbeidstillatelse på den (%2).</translation>
    </message>
    <message>
        <source>Ask again when the permit has ended.</source>
        <translation>Be på nytt når tillatelsen er avsluttet.</translation>
    </message>
    <message>
        <source>It is held for inspection. %1</source>
        <translation>Den er sperret for inspeksjon. %1</translation>
    </message>
    <message>
        <source>Look at the machine, then record the inspection (clear-inspection).</source>
        <translation>Se på maskinen, og registrer så inspeksjonen (clear-inspection).</translation>
    </message>
    <message>
        <source>It is in a customer&apos;s custody.</source>
        <translation>Den er i en kundes forvaring.</translation>
    </message>
    <message>
        <source>It is in the custody of %1.</source>
        <translation>Den er i forvaring hos %1.</translation>
    </message>
    <message>
        <source>A lead other than %1 must approve.</source>
        <translation>En annen skiftleder enn %1 må godkjenne.</translation>
    </message>
    <message>
        <source>Will run</source>
        <translation>Vil kjøre</translation>
    </message>
    <message>
        <source>Will wait</source>
        <translation>Vil vente</translation>
    </message>
    <message>
        <source>rack %1</source>
        <translation>rack %1</translation>
    </message>
    <message>
        <source>NVLink domain %1</source>
        <translation>NVLink-domene %1</translation>
    </message>
    <message>
        <source>cluster %1</source>
        <translation>klynge %1</translation>
    </message>
    <message>
        <source>%1 has already asked for &quot;%2&quot; on it (action %3).</source>
        <translation>%1 har allerede bedt om «%2» på den (handling %3).</translation>
    </message>
    <message>
        <source>Follow that action instead.</source>
        <translation>Følg den handlingen i stedet.</translation>
    </message>
    <message>
        <source>This starts when that has ended.</source>
        <translation>Denne starter når den er avsluttet.</translation>
    </message>
    <message>
        <source>Ask again when that has ended, or cancel it.</source>
        <translation>Be på nytt når den er avsluttet, eller avbryt den.</translation>
    </message>
    <message>
        <source>The circuit breaker of %1 allows %2 disruptions in %3, and that has been reached.</source>
        <translation>Sikringen for %1 tillater %2 forstyrrelser på %3, og grensen er nådd.</translation>
    </message>
    <message>
        <source>A lead must review what has happened, and reset it.</source>
        <translation>En skiftleder må gå gjennom det som har skjedd, og tilbakestille den.</translation>
    </message>
    <message>
        <source>The budget of %1 is spent: %2 in service may be disrupted at once.</source>
        <translation>Budsjettet for %1 er brukt opp: %2 i drift kan forstyrres samtidig.</translation>
    </message>
    <message>
        <source>This starts when another has ended.</source>
        <translation>Denne starter når en annen er avsluttet.</translation>
    </message>
    <message>
        <source>It had not started by %1.</source>
        <translation>Den hadde ikke startet innen %1.</translation>
    </message>
    <message>
        <source>The device is not in the inventory.</source>
        <translation>Enheten er ikke i inventaret.</translation>
    </message>
    <message>
        <source>Import it first.</source>
        <translation>Importer den først.</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Begrunnelse: %1</translation>
    </message>
    <message>
        <source>Its lifecycle is &quot;%1&quot;.</source>
        <translation>Livssyklusen er «%1».</translation>
    </message>
    <message>
        <source>The hold belongs to %1 (%2).</source>
        <translation>Sperren tilhører %1 (%2).</translation>
    </message>
    <message>
        <source>Each owner lifts their own. A lead may lift another&apos;s by naming its owner, with a reason.</source>
        <translation>Hver eier opphever sin egen. En skiftleder kan oppheve andres ved å oppgi eieren og en begrunnelse.</translation>
    </message>
    <message>
        <source>The hold belongs to %1.</source>
        <translation>Sperren tilhører %1.</translation>
    </message>
    <message>
        <source>Lifting it takes a lead and a reason.</source>
        <translation>Å oppheve den krever en skiftleder og en begrunnelse.</translation>
    </message>
    <message>
        <source>It was already running when it was imported, and enrolment may reboot it.</source>
        <translation>Den kjørte allerede da den ble importert, og innrullering kan starte den på nytt.</translation>
    </message>
    <message>
        <source>Adopt it instead. If it is new, import it with the status &quot;planned&quot;.</source>
        <translation>Overta den i stedet. Er den ny, importerer du den med statusen &quot;planned&quot;.</translation>
    </message>
    <message>
        <source>Only a planned device, or one whose enrolment failed, is enrolled.</source>
        <translation>Bare en planlagt enhet, eller en der innrulleringen mislyktes, kan innrulleres.</translation>
    </message>
    <message>
        <source>To read its BMC again, use refresh.</source>
        <translation>Bruk refresh for å lese BMC-en på nytt.</translation>
    </message>
    <message>
        <source>Speak to them first.</source>
        <translation>Snakk med vedkommende først.</translation>
    </message>
    <message>
        <source>The BMC offered %1, which is another certificate.</source>
        <translation>BMC-en tilbød %1, som er et annet sertifikat.</translation>
    </message>
    <message>
        <source>Check the fingerprint at the machine.</source>
        <translation>Kontroller fingeravtrykket ved maskinen.</translation>
    </message>
    <message>
        <source>It is already in quarantine.</source>
        <translation>Den er allerede i karantene.</translation>
    </message>
    <message>
        <source>It is not in quarantine.</source>
        <translation>Den er ikke i karantene.</translation>
    </message>
    <message>
        <source>Its custody is &quot;%1&quot;.</source>
        <translation>Forvaringen er «%1».</translation>
    </message>
    <message>
        <source>Only a device in our own custody is retired.</source>
        <translation>Bare en enhet i vår egen forvaring kan utfases.</translation>
    </message>
    <message>
        <source>It is retired.</source>
        <translation>Den er utfaset.</translation>
    </message>
    <message>
        <source>It has no BMC address.</source>
        <translation>Den har ingen BMC-adresse.</translation>
    </message>
    <message>
        <source>Import a file that gives one, in a column such as bmc_address or OOB IP.</source>
        <translation>Importer en fil som oppgir en, i en kolonne som bmc_address eller OOB IP.</translation>
    </message>
    <message>
        <source>Imported from %1.</source>
        <translation>Importert fra %1.</translation>
    </message>
    <message>
        <source>Updated from %1. %2</source>
        <translation>Oppdatert fra %1. %2</translation>
    </message>
    <message>
        <source>The action has already ended: %1.</source>
        <translation>Handlingen er allerede avsluttet: %1.</translation>
    </message>
    <message>
        <source>The action belongs to %1.</source>
        <translation>Handlingen tilhører %1.</translation>
    </message>
    <message>
        <source>Ask them, or an operator.</source>
        <translation>Spør vedkommende eller en operatør.</translation>
    </message>
    <message>
        <source>%1 asked to cancel.</source>
        <translation>%1 ba om å avbryte.</translation>
    </message>
    <message>
        <source>Cancelled by %1.</source>
        <translation>Avbrutt av %1.</translation>
    </message>
    <message>
        <source>The action is not waiting for approval.</source>
        <translation>Handlingen venter ikke på godkjenning.</translation>
    </message>
    <message>
        <source>Approving this needs the role %1.</source>
        <translation>Å godkjenne dette krever rollen %1.</translation>
    </message>
    <message>
        <source>Ask somebody with that role.</source>
        <translation>Spør noen med den rollen.</translation>
    </message>
    <message>
        <source>Trusted the certificate %1.</source>
        <translation>Klarerte sertifikatet %1.</translation>
    </message>
    <message>
        <source>Nobody approves their own request.</source>
        <translation>Ingen godkjenner sin egen forespørsel.</translation>
    </message>
    <message>
        <source>Ask another lead.</source>
        <translation>Spør en annen skiftleder.</translation>
    </message>
    <message>
        <source>Approved by %1.</source>
        <translation>Godkjent av %1.</translation>
    </message>
    <message>
        <source>There is no such action.</source>
        <translation>Handlingen finnes ikke.</translation>
    </message>
    <message>
        <source>%1 Trying again in %2.</source>
        <translation>%1 Prøver igjen om %2.</translation>
    </message>
    <message>
        <source>The step passed its deadline of %1. %2</source>
        <translation>Trinnet overskred fristen på %1. %2</translation>
    </message>
    <message>
        <source>Look at the machine&apos;s console, then retry.</source>
        <translation>Se på maskinens konsoll, og prøv igjen.</translation>
    </message>
    <message>
        <source>Started.</source>
        <translation>Startet.</translation>
    </message>
    <message>
        <source>Started. Reason: %1</source>
        <translation>Startet. Begrunnelse: %1</translation>
    </message>
    <message>
        <source>Compare the fingerprint with the BMC&apos;s own, then approve.</source>
        <translation>Sammenlign fingeravtrykket med BMC-ens eget, og godkjenn deretter.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may already have reached the machine.</source>
        <translation>«%1» kan allerede ha nådd maskinen.</translation>
    </message>
    <message>
        <source>The run&apos;s workflow is missing from the store.</source>
        <translation>Kjøringens arbeidsflyt mangler i datalageret.</translation>
    </message>
    <message>
        <source>Verify the journal, then retry.</source>
        <translation>Verifiser journalen, og prøv igjen.</translation>
    </message>
    <message>
        <source>The certificate is now trusted.</source>
        <translation>Sertifikatet er nå klarert.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Foran</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>Bak</translation>
    </message>
    <message>
        <source>Unnamed (%1)</source>
        <translation>Uten navn (%1)</translation>
    </message>
    <message>
        <source>No device has the name, serial or id &quot;%1&quot;.</source>
        <translation>Ingen enhet har navn, serienummer eller ID «%1».</translation>
    </message>
    <message>
        <source>See &quot;fleetctl node list&quot;.</source>
        <translation>Se &quot;fleetctl node list&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names %2 devices.</source>
        <translation>«%1» passer til %2 enheter.</translation>
    </message>
    <message>
        <source>Give one by its id: %1.</source>
        <translation>Oppgi én med ID: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of one action.</source>
        <translation>«%1» er ikke ID-en til én bestemt handling.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl action list&quot;.</source>
        <translation>Se &quot;fleetctl action list&quot;.</translation>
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
        <translation>Disk</translation>
    </message>
    <message>
        <source>PSU</source>
        <translation>PSU</translation>
    </message>
    <message>
        <source>A BMC address may not hold a user or a password.</source>
        <translation>En BMC-adresse kan ikke inneholde bruker eller passord.</translation>
    </message>
    <message>
        <source>Give the address alone, and the login as a credential.</source>
        <translation>Oppgi bare adressen, og legg inn påloggingen for seg.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a BMC address.</source>
        <translation>«%1» er ikke en BMC-adresse.</translation>
    </message>
    <message>
        <source>Write an IP address, a host name or an https:// URL.</source>
        <translation>Skriv en IP-adresse, et vertsnavn eller en https://-URL.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a SHA-256 fingerprint.</source>
        <translation>«%1» er ikke et SHA-256-fingeravtrykk.</translation>
    </message>
    <message>
        <source>Give its 64 hexadecimal digits, with or without colons.</source>
        <translation>Oppgi de 64 heksadesimale sifrene, med eller uten kolon.</translation>
    </message>
    <message>
        <source>%1 is a number, and &quot;%2&quot; is not.</source>
        <translation>%1 er et tall, og det er ikke «%2».</translation>
    </message>
    <message>
        <source>Write, for example, %1&gt;=8.</source>
        <translation>Skriv for eksempel %1&gt;=8.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of %2.</source>
        <translation>«%1» er ikke en verdi for %2.</translation>
    </message>
    <message>
        <source>%1 is text, so it has no more or less.</source>
        <translation>%1 er tekst, så større og mindre gjelder ikke.</translation>
    </message>
    <message>
        <source>Write %1:VALUE; * stands for any characters.</source>
        <translation>Skriv %1:VERDI; * står for vilkårlige tegn.</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;.</source>
        <translation>Det finnes ikke noe felt «%1».</translation>
    </message>
    <message>
        <source>Did you mean %1? To search for the text itself, put it in double quotes.</source>
        <translation>Mente du %1? Sett teksten i doble anførselstegn for å søke etter selve teksten.</translation>
    </message>
    <message>
        <source>The query is longer than %1 characters.</source>
        <translation>Spørringen er lengre enn %1 tegn.</translation>
    </message>
    <message>
        <source>Shorten it with wildcards.</source>
        <translation>Kort den ned med jokertegn.</translation>
    </message>
    <message>
        <source>A quotation mark is not closed.</source>
        <translation>Et anførselstegn er ikke lukket.</translation>
    </message>
    <message>
        <source>Add the closing one.</source>
        <translation>Legg til det avsluttende.</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Planlagt</translation>
    </message>
    <message>
        <source>Discovered</source>
        <translation>Oppdaget</translation>
    </message>
    <message>
        <source>Enrolling</source>
        <translation>Innrulleres</translation>
    </message>
    <message>
        <source>Validating</source>
        <translation>Valideres</translation>
    </message>
    <message>
        <source>Burn-in</source>
        <translation>Innbrenning</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Tilgjengelig</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparasjon</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Utfaset</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Ukjent</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation>Svekket</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Tilbyder</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Kunde</translation>
    </message>
    <message>
        <source>Reclaim</source>
        <translation>Tilbaketaking</translation>
    </message>
    <message>
        <source>Cordoned</source>
        <translation>Sperret</translation>
    </message>
    <message>
        <source>Permit to touch</source>
        <translation>Arbeidstillatelse</translation>
    </message>
    <message>
        <source>Held for inspection</source>
        <translation>Sperret for inspeksjon</translation>
    </message>
    <message>
        <source>Quarantined</source>
        <translation>I karantene</translation>
    </message>
    <message>
        <source>On</source>
        <translation>På</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Av</translation>
    </message>
    <message>
        <source>Powering on</source>
        <translation>Slås på</translation>
    </message>
    <message>
        <source>Powering off</source>
        <translation>Slås av</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>På pause</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 er tom.</translation>
    </message>
    <message>
        <source>Export it again, with its header row.</source>
        <translation>Eksporter den på nytt, med overskriftsraden.</translation>
    </message>
    <message>
        <source>No column is headed &quot;%1&quot;.</source>
        <translation>Ingen kolonne har overskriften «%1».</translation>
    </message>
    <message>
        <source>Write HEADER=FIELD, with one of: %1.</source>
        <translation>Skriv HEADER=FIELD, med en av: %1.</translation>
    </message>
    <message>
        <source>A table of %1 has no field &quot;%2&quot;.</source>
        <translation>En tabell over %1 har ikke noe felt «%2».</translation>
    </message>
    <message>
        <source>No column of %1 says what its rows are. Its header reads: %2.</source>
        <translation>Ingen kolonne i %1 sier hva radene er. Overskriften lyder: %2.</translation>
    </message>
    <message>
        <source>Map a column to one of: %1 (in fleetctl, --map HEADER=FIELD).</source>
        <translation>Knytt en kolonne til en av: %1 (i fleetctl: --map HEADER=FIELD).</translation>
    </message>
    <message>
        <source>The row has %1 cells and the header %2. Quote any cell that holds the delimiter, or give the extra column a header.</source>
        <translation>Raden har %1 celler og overskriften %2. Sett celler som inneholder skilletegnet, i anførselstegn, eller gi den ekstra kolonnen en overskrift.</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Anlegg</translation>
    </message>
    <message>
        <source>Device types</source>
        <translation>Enhetstyper</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>Rack reservations</source>
        <translation>Rackreservasjoner</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Enheter</translation>
    </message>
    <message>
        <source>Interfaces</source>
        <translation>Grensesnitt</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabler</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Fleet Console id</source>
        <translation>Fleet Console-ID</translation>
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
        <translation>Leietaker</translation>
    </message>
    <message>
        <source>Manufacturer</source>
        <translation>Produsent</translation>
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
        <translation>Anlegg</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Tidssone</translation>
    </message>
    <message>
        <source>Room or row</source>
        <translation>Rom eller rad</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>Position (U)</source>
        <translation>Posisjon (U)</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Side</translation>
    </message>
    <message>
        <source>Chassis</source>
        <translation>Kabinett</translation>
    </message>
    <message>
        <source>Bay</source>
        <translation>Brønn</translation>
    </message>
    <message>
        <source>Height (U)</source>
        <translation>Høyde (U)</translation>
    </message>
    <message>
        <source>Full depth</source>
        <translation>Full dybde</translation>
    </message>
    <message>
        <source>First unit</source>
        <translation>Første U</translation>
    </message>
    <message>
        <source>Numbered from the top</source>
        <translation>Nummerert ovenfra</translation>
    </message>
    <message>
        <source>Reserved units</source>
        <translation>Reserverte U</translation>
    </message>
    <message>
        <source>BMC address</source>
        <translation>BMC-adresse</translation>
    </message>
    <message>
        <source>BMC MAC</source>
        <translation>BMC-MAC</translation>
    </message>
    <message>
        <source>BMC user</source>
        <translation>BMC-bruker</translation>
    </message>
    <message>
        <source>BMC factory password</source>
        <translation>BMC-fabrikkpassord</translation>
    </message>
    <message>
        <source>MAC</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Klynge</translation>
    </message>
    <message>
        <source>NVLink domain</source>
        <translation>NVLink-domene</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentarer</translation>
    </message>
    <message>
        <source>Virtual chassis</source>
        <translation>Virtuelt kabinett</translation>
    </message>
    <message>
        <source>Custom field</source>
        <translation>Egendefinert felt</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Enhet</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Management only</source>
        <translation>Bare administrasjon</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Porter</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etikett</translation>
    </message>
    <message>
        <source>Site A</source>
        <translation>Anlegg A</translation>
    </message>
    <message>
        <source>Device A</source>
        <translation>Enhet A</translation>
    </message>
    <message>
        <source>Port kind A</source>
        <translation>Porttype A</translation>
    </message>
    <message>
        <source>Port A</source>
        <translation>Port A</translation>
    </message>
    <message>
        <source>Site B</source>
        <translation>Anlegg B</translation>
    </message>
    <message>
        <source>Device B</source>
        <translation>Enhet B</translation>
    </message>
    <message>
        <source>Port kind B</source>
        <translation>Porttype B</translation>
    </message>
    <message>
        <source>Port B</source>
        <translation>Port B</translation>
    </message>
    <message>
        <source>A quotation mark in column %1 is not closed. Close it or remove it.</source>
        <translation>Et anførselstegn i kolonne %1 er ikke lukket. Lukk eller fjern det.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 er ikke en tekstfil.</translation>
    </message>
    <message>
        <source>Save it as CSV or XLSX.</source>
        <translation>Lagre den som CSV eller XLSX.</translation>
    </message>
    <message>
        <source>The device has no name.</source>
        <translation>Enheten har ikke noe navn.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is used more than once, so commands need the device&apos;s id.</source>
        <translation>Navnet «%1» er brukt mer enn én gang, så kommandoer trenger enhetens ID.</translation>
    </message>
    <message>
        <source>The serial %1 looks like a number that a spreadsheet has rounded. Format the column as text.</source>
        <translation>Serienummeret %1 ser ut som et tall et regneark har avrundet. Formater kolonnen som tekst.</translation>
    </message>
    <message>
        <source>%1 has the serial %2 too.</source>
        <translation>%1 har også serienummeret %2.</translation>
    </message>
    <message>
        <source>The serial &quot;%1&quot; is a placeholder, and identifies nothing.</source>
        <translation>Serienummeret «%1» er en plassholder og identifiserer ingenting.</translation>
    </message>
    <message>
        <source>%1 has the BMC address %2 too.</source>
        <translation>%1 har også BMC-adressen %2.</translation>
    </message>
    <message>
        <source>The row has nothing in the columns that are read.</source>
        <translation>Raden har ingenting i kolonnene som leses.</translation>
    </message>
    <message>
        <source>Remove it, or map its columns.</source>
        <translation>Fjern den, eller tilordne kolonnene.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number of rack units.</source>
        <translation>%1 er «%2», som ikke er et antall rackenheter.</translation>
    </message>
    <message>
        <source>Write a whole or half number, such as 12 or 12.5.</source>
        <translation>Skriv et helt eller halvt tall, som 12 eller 12.5.</translation>
    </message>
    <message>
        <source>%1 is %2, which is above the top of any rack.</source>
        <translation>%1 er %2, som er over toppen av ethvert rack.</translation>
    </message>
    <message>
        <source>Give 100 or less.</source>
        <translation>Oppgi 100 eller mindre.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;.</source>
        <translation>%1 er «%2».</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>Skriv true eller false.</translation>
    </message>
    <message>
        <source>The row names no site.</source>
        <translation>Raden oppgir ikke noe anlegg.</translation>
    </message>
    <message>
        <source>Fill it in, or choose a site for the whole file (in fleetctl, --site).</source>
        <translation>Fyll det inn, eller velg et anlegg for hele filen (i fleetctl: --site).</translation>
    </message>
    <message>
        <source>The file names no site, so its rows go to one called &quot;Default&quot;.</source>
        <translation>Filen oppgir ikke noe anlegg, så radene legges i et som heter &quot;Default&quot;.</translation>
    </message>
    <message>
        <source>%1 has %2 racks called &quot;%3&quot;.</source>
        <translation>%1 har %2 rack som heter «%3».</translation>
    </message>
    <message>
        <source>Give the location too.</source>
        <translation>Oppgi også plasseringen.</translation>
    </message>
    <message>
        <source>%1 is blank.</source>
        <translation>%1 er tomt.</translation>
    </message>
    <message>
        <source>Fill it in.</source>
        <translation>Fyll det inn.</translation>
    </message>
    <message>
        <source>At this size %1 does not fit where it stands (%2). Check its position.</source>
        <translation>Med denne størrelsen får ikke %1 plass der den står (%2). Kontroller posisjonen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of units.</source>
        <translation>«%1» er ikke en liste over U-posisjoner.</translation>
    </message>
    <message>
        <source>Write, for example, 1-3, 40.</source>
        <translation>Skriv for eksempel 1-3, 40.</translation>
    </message>
    <message>
        <source>Rack %1 has no U%2 to reserve.</source>
        <translation>Rack %1 har ingen U%2 å reservere.</translation>
    </message>
    <message>
        <source>Correct the units or the rack&apos;s height.</source>
        <translation>Rett U-posisjonene eller rackets høyde.</translation>
    </message>
    <message>
        <source>A rack cannot be %1 units high.</source>
        <translation>Et rack kan ikke være %1 U høyt.</translation>
    </message>
    <message>
        <source>Give a whole number from 1 to 100.</source>
        <translation>Oppgi et heltall fra 1 til 100.</translation>
    </message>
    <message>
        <source>%1 at U%2 would stand outside rack %3.</source>
        <translation>%1 på U%2 ville stått utenfor rack %3.</translation>
    </message>
    <message>
        <source>Correct the rack&apos;s height, or move the device first.</source>
        <translation>Rett rackets høyde, eller flytt enheten først.</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>fjernet</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>til %1</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>Interfaces changed</source>
        <translation>Grensesnitt endret</translation>
    </message>
    <message>
        <source>Other fields changed</source>
        <translation>Andre felt endret</translation>
    </message>
    <message>
        <source>Devices: %1 new, %2 updated, %3 unchanged.</source>
        <translation>Enheter: %1 nye, %2 oppdatert, %3 uendret.</translation>
    </message>
    <message>
        <source>%1: %2 new or updated.</source>
        <translation>%1: %2 nye eller oppdatert.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) rejected.</source>
        <translation>
            <numerusform>%n rad avvist.</numerusform>
            <numerusform>%n rader avvist.</numerusform>
        </translation>
    </message>
    <message>
        <source>The interface has no name.</source>
        <translation>Grensesnittet har ikke noe navn.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a MAC address.</source>
        <translation>«%1» er ikke en MAC-adresse.</translation>
    </message>
    <message>
        <source>Write twelve hexadecimal digits.</source>
        <translation>Skriv tolv heksadesimale sifre.</translation>
    </message>
    <message>
        <source>The cable joins %1 to itself.</source>
        <translation>Kabelen kobler %1 til seg selv.</translation>
    </message>
    <message>
        <source>Correct one end.</source>
        <translation>Rett den ene enden.</translation>
    </message>
    <message>
        <source>An earlier row already has a cable in %1.</source>
        <translation>En tidligere rad har allerede en kabel i %1.</translation>
    </message>
    <message>
        <source>Correct one of the two rows.</source>
        <translation>Rett en av de to radene.</translation>
    </message>
    <message>
        <source>This replaces the cable from %1 to %2.</source>
        <translation>Dette erstatter kabelen fra %1 til %2.</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;.</source>
        <translation>Det finnes ingen enhet «%1».</translation>
    </message>
    <message>
        <source>Import the devices first, or with this file.</source>
        <translation>Importer enhetene først, eller sammen med denne filen.</translation>
    </message>
    <message>
        <source>Give the site too, or the device&apos;s id.</source>
        <translation>Oppgi også anlegget, eller enhetens ID.</translation>
    </message>
    <message>
        <source>U%1 is below the first unit of rack %2. Correct the position.</source>
        <translation>U%1 er under første U i rack %2. Rett posisjonen.</translation>
    </message>
    <message>
        <source>At U%1 the device would reach above the top of rack %2, which has %3 units. Correct the position or the rack&apos;s height.</source>
        <translation>På U%1 ville enheten nådd over toppen av rack %2, som har %3 U. Rett posisjonen eller rackets høyde.</translation>
    </message>
    <message>
        <source>%1 (row %2)</source>
        <translation>%1 (rad %2)</translation>
    </message>
    <message>
        <source>U%1 of rack %2 is already taken by %3. Correct the position of one of the two.</source>
        <translation>U%1 i rack %2 er allerede opptatt av %3. Rett posisjonen til en av de to.</translation>
    </message>
    <message>
        <source>U%1 of rack %2 is reserved.</source>
        <translation>U%1 i rack %2 er reservert.</translation>
    </message>
    <message>
        <source>There is no single chassis &quot;%1&quot; at this site.</source>
        <translation>Det finnes ikke ett entydig kabinett «%1» på dette anlegget.</translation>
    </message>
    <message>
        <source>Import it too, or give its rack or its id.</source>
        <translation>Importer det også, eller oppgi rack eller ID.</translation>
    </message>
    <message>
        <source>%1 and %2 would each be inside the other.</source>
        <translation>%1 og %2 ville stått inni hverandre.</translation>
    </message>
    <message>
        <source>Clear the chassis of one.</source>
        <translation>Fjern kabinettet for den ene.</translation>
    </message>
    <message>
        <source>Bay &quot;%1&quot; of %2 is already taken by row %3. Correct the bay of one of the two.</source>
        <translation>Brønn «%1» i %2 er allerede opptatt av rad %3. Rett brønnen til en av de to.</translation>
    </message>
    <message>
        <source>The tenant stays &quot;%1&quot;: a file cannot take a device out of its custody.</source>
        <translation>Leietakeren forblir «%1»: en fil kan ikke ta en enhet ut av forvaringen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a custody.</source>
        <translation>«%1» er ikke en forvaring.</translation>
    </message>
    <message>
        <source>%1 is known to be %2U high, so the %3U here is not used.</source>
        <translation>%1 er kjent som %2U høy, så %3U her brukes ikke.</translation>
    </message>
    <message>
        <source>The row has a position and no rack.</source>
        <translation>Raden har posisjon, men ikke rack.</translation>
    </message>
    <message>
        <source>Name the rack, or clear the position.</source>
        <translation>Oppgi racket, eller fjern posisjonen.</translation>
    </message>
    <message>
        <source>A 0U device or a tray in a chassis has no position, so U%1 is not used.</source>
        <translation>En 0U-enhet eller en skuff i et kabinett har ingen posisjon, så U%1 brukes ikke.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a MAC address, and is left out.</source>
        <translation>«%1» er ikke en MAC-adresse, og utelates.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a BMC address, and is left out.</source>
        <translation>«%1» er ikke en BMC-adresse, og utelates.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a face of a rack.</source>
        <translation>«%1» er ikke en side av et rack.</translation>
    </message>
    <message>
        <source>Write front or rear.</source>
        <translation>Skriv front eller rear.</translation>
    </message>
    <message>
        <source>A cell is longer than %1 characters. Shorten it.</source>
        <translation>En celle er lengre enn %1 tegn. Kort den ned.</translation>
    </message>
    <message>
        <source>%1 passes the limit of %2 rows, %3 columns or %4 cells at row %5.</source>
        <translation>%1 overskrider grensen på %2 rader, %3 kolonner eller %4 celler ved rad %5.</translation>
    </message>
    <message>
        <source>Split it into smaller files.</source>
        <translation>Del den opp i mindre filer.</translation>
    </message>
    <message>
        <source>Give the one that the BMC has now.</source>
        <translation>Oppgi det BMC-en har nå.</translation>
    </message>
    <message>
        <source>A password is kept by serial, and this row has none, so it is left out.</source>
        <translation>Passord lagres etter serienummer, og denne raden har ikke noe, så det utelates.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a reason, of at most %2 characters.</source>
        <translation>«%1» trenger en begrunnelse på høyst %2 tegn.</translation>
    </message>
    <message>
        <source>Say why, for whoever reads the journal (in fleetctl, --reason).</source>
        <translation>Si hvorfor, for den som leser journalen (i fleetctl: --reason).</translation>
    </message>
    <message>
        <source>The filter has no name.</source>
        <translation>Filteret har ikke noe navn.</translation>
    </message>
    <message>
        <source>Give it one.</source>
        <translation>Gi det et.</translation>
    </message>
    <message>
        <source>The password is right, and the BMC allows nothing until it is changed.</source>
        <translation>Passordet er riktig, men BMC-en tillater ingenting før det er endret.</translation>
    </message>
    <message>
        <source>%1 already has this BMC address.</source>
        <translation>%1 har allerede denne BMC-adressen.</translation>
    </message>
    <message>
        <source>Open that device instead.</source>
        <translation>Åpne den enheten i stedet.</translation>
    </message>
    <message>
        <source>A device with this name or serial is already in the inventory.</source>
        <translation>En enhet med dette navnet eller serienummeret er allerede i inventaret.</translation>
    </message>
    <message>
        <source>Choose another name, or give that device its address in an import.</source>
        <translation>Velg et annet navn, eller gi den enheten adressen i en import.</translation>
    </message>
    <message>
        <source>The BMC lists several systems that could be the host, so nothing was written.</source>
        <translation>BMC-en oppgir flere systemer som kan være verten, så ingenting ble skrevet.</translation>
    </message>
    <message>
        <source>Use the address of a BMC that manages only this machine.</source>
        <translation>Bruk adressen til en BMC som bare styrer denne maskinen.</translation>
    </message>
    <message numerus="yes">
        <source>The journal is intact: %n event(s).</source>
        <translation>
            <numerusform>Journalen er intakt: %n oppføring.</numerusform>
            <numerusform>Journalen er intakt: %n oppføringer.</numerusform>
        </translation>
    </message>
    <message>
        <source>The journal is NOT intact. %1 Keep a copy of the store, and compare it with a backup.</source>
        <translation>Journalen er IKKE intakt. %1 Ta vare på en kopi av datalageret, og sammenlign med en sikkerhetskopi.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 er %2.</translation>
    </message>
    <message>
        <source>Give a value from %1 to %2.</source>
        <translation>Oppgi en verdi fra %1 til %2.</translation>
    </message>
    <message>
        <source>Under %1, the name &quot;%2&quot; is empty or used twice.</source>
        <translation>Under %1 er navnet «%2» tomt eller brukt to ganger.</translation>
    </message>
    <message>
        <source>Give each entry a name of its own.</source>
        <translation>Gi hvert element sitt eget navn.</translation>
    </message>
    <message>
        <source>In the profile &quot;%1&quot;, &quot;%2&quot; has no value.</source>
        <translation>I profilen «%1» har «%2» ingen verdi.</translation>
    </message>
    <message>
        <source>Give it one, or remove it.</source>
        <translation>Gi den en, eller fjern den.</translation>
    </message>
    <message>
        <source>The credential &quot;%1&quot; has no user.</source>
        <translation>Påloggingen «%1» har ingen bruker.</translation>
    </message>
    <message>
        <source>Give the name of the BMC&apos;s account.</source>
        <translation>Oppgi navnet på BMC-ens konto.</translation>
    </message>
    <message>
        <source>The credential &quot;%1&quot; has no password.</source>
        <translation>Påloggingen «%1» har ikke noe passord.</translation>
    </message>
    <message>
        <source>Give one, or a reference: env:NAME or file:PATH.</source>
        <translation>Oppgi et, eller en referanse: env:NAME eller file:PATH.</translation>
    </message>
    <message>
        <source>The password of the credential &quot;%1&quot; is not a reference to a secret.</source>
        <translation>Passordet til påloggingen «%1» er ikke en referanse til en hemmelighet.</translation>
    </message>
    <message>
        <source>Write env:NAME, file:PATH or store:NAME, and keep the password itself out of site.yaml.</source>
        <translation>Skriv env:NAME, file:PATH eller store:NAME, og hold selve passordet utenfor site.yaml.</translation>
    </message>
    <message>
        <source>When a person asks</source>
        <translation>Når en person ber om det</translation>
    </message>
    <message>
        <source>As soon as a planned BMC answers</source>
        <translation>Så snart en planlagt BMC svarer</translation>
    </message>
    <message>
        <source>Show it and wait for a person</source>
        <translation>Vis det og vent på en person</translation>
    </message>
    <message>
        <source>Pin it at first contact</source>
        <translation>Fest det ved første kontakt</translation>
    </message>
    <message>
        <source>Refuse it</source>
        <translation>Avvis det</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Handling</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Node</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Bestilt</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalj</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Avbryter</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Foreldet</translation>
    </message>
    <message>
        <source>Its certificate is not trusted</source>
        <translation>Sertifikatet er ikke klarert</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Tilstand</translation>
    </message>
    <message>
        <source>U used</source>
        <translation>U brukt</translation>
    </message>
    <message>
        <source>No BMC credential applies to %1.</source>
        <translation>Ingen BMC-pålogging gjelder for %1.</translation>
    </message>
    <message>
        <source>Add one under Settings, or with &quot;fleetctl credential add&quot;, and retry.</source>
        <translation>Legg til en under Innstillinger eller med &quot;fleetctl credential add&quot;, og prøv igjen.</translation>
    </message>
    <message>
        <source>If the machine is new, enrol it. Otherwise change the password on the BMC, and in the credential.</source>
        <translation>Er maskinen ny, innrullerer du den. Ellers endrer du passordet på BMC-en og i påloggingen.</translation>
    </message>
    <message>
        <source>Reach the BMC</source>
        <translation>Kontakt BMC-en</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Logg på</translation>
    </message>
    <message>
        <source>Check the serial</source>
        <translation>Kontroller serienummeret</translation>
    </message>
    <message>
        <source>Replace the factory password</source>
        <translation>Bytt fabrikkpassordet</translation>
    </message>
    <message>
        <source>Set host name and NTP</source>
        <translation>Angi vertsnavn og NTP</translation>
    </message>
    <message>
        <source>Set BIOS flags</source>
        <translation>Angi BIOS-flagg</translation>
    </message>
    <message>
        <source>Reboot if needed</source>
        <translation>Start på nytt ved behov</translation>
    </message>
    <message>
        <source>Record parts and firmware</source>
        <translation>Registrer deler og fastvare</translation>
    </message>
    <message>
        <source>Compare with the profile</source>
        <translation>Sammenlign med profilen</translation>
    </message>
    <message>
        <source>Hand on to validation</source>
        <translation>Send videre til validering</translation>
    </message>
    <message>
        <source>Adopt as running</source>
        <translation>Overta som i drift</translation>
    </message>
    <message>
        <source>Change power and read it back</source>
        <translation>Endre strøm og les tilbake</translation>
    </message>
    <message>
        <source>Set the locator LED</source>
        <translation>Still ID-lyset</translation>
    </message>
    <message>
        <source>Set the next boot</source>
        <translation>Angi neste oppstart</translation>
    </message>
    <message>
        <source>Stage the BIOS attribute</source>
        <translation>Klargjør BIOS-attributtet</translation>
    </message>
    <message>
        <source>Replace the password</source>
        <translation>Bytt passordet</translation>
    </message>
    <message>
        <source>Add the account</source>
        <translation>Legg til kontoen</translation>
    </message>
    <message>
        <source>The run has a step that this version does not know.</source>
        <translation>Kjøringen har et trinn denne versjonen ikke kjenner.</translation>
    </message>
    <message>
        <source>Use the version that started it, or retry.</source>
        <translation>Bruk versjonen som startet den, eller prøv igjen.</translation>
    </message>
    <message>
        <source>%1 is plain HTTP, and no password is sent that way.</source>
        <translation>%1 er ukryptert HTTP, og ingen passord sendes den veien.</translation>
    </message>
    <message>
        <source>A certificate authority vouches for it.</source>
        <translation>En sertifikatutsteder går god for det.</translation>
    </message>
    <message>
        <source>Its certificate is the pinned one.</source>
        <translation>Sertifikatet er det som er festet.</translation>
    </message>
    <message>
        <source>The BMC&apos;s certificate has changed, so nothing was sent to it. Pinned: %1. Offered: %2.</source>
        <translation>BMC-ens sertifikat er endret, så ingenting ble sendt til den. Festet: %1. Tilbudt: %2.</translation>
    </message>
    <message>
        <source>If the BMC was reset or replaced, trust the new certificate and retry. If not, find out what answers at its address.</source>
        <translation>Hvis BMC-en er tilbakestilt eller byttet, klarerer du det nye sertifikatet og prøver igjen. Hvis ikke, finn ut hva som svarer på adressen.</translation>
    </message>
    <message>
        <source>Pinned its certificate at first contact: SHA-256 %1.</source>
        <translation>Festet sertifikatet ved første kontakt: SHA-256 %1.</translation>
    </message>
    <message>
        <source>Nothing vouches for its certificate, SHA-256 %1.</source>
        <translation>Ingenting går god for sertifikatet, SHA-256 %1.</translation>
    </message>
    <message>
        <source>No certificate authority vouches for the BMC&apos;s certificate, SHA-256 %1.</source>
        <translation>Ingen sertifikatutsteder går god for BMC-ens sertifikat, SHA-256 %1.</translation>
    </message>
    <message>
        <source>Install a signed certificate on it, or set bmc.ca_file or bmc.trust in the settings.</source>
        <translation>Installer et signert sertifikat på den, eller angi bmc.ca_file eller bmc.trust i innstillingene.</translation>
    </message>
    <message>
        <source>Neither the plan nor the BMC has a serial.</source>
        <translation>Verken planen eller BMC-en har serienummer.</translation>
    </message>
    <message>
        <source>The plan had no serial, so the BMC&apos;s is recorded: %1.</source>
        <translation>Planen hadde ikke serienummer, så BMC-ens er registrert: %1.</translation>
    </message>
    <message>
        <source>%1, as planned.</source>
        <translation>%1, som planlagt.</translation>
    </message>
    <message>
        <source>no serial</source>
        <translation>uten serienr.</translation>
    </message>
    <message>
        <source>Wrong serial: the plan has %1, the BMC reports %2.</source>
        <translation>Feil serienummer: planen har %1, BMC-en melder %2.</translation>
    </message>
    <message>
        <source>Check the label on the chassis and the BMC&apos;s address, correct the inventory, and retry.</source>
        <translation>Kontroller etiketten på kabinettet og BMC-ens adresse, rett inventaret og prøv igjen.</translation>
    </message>
    <message>
        <source>The BMC reports %1 as %2</source>
        <translation>BMC-en melder %1 som %2</translation>
    </message>
    <message>
        <source>the machine</source>
        <translation>maskinen</translation>
    </message>
    <message>
        <source>Parts: %1. Firmware versions: %2. Sensors: %3.</source>
        <translation>Deler: %1. Fastvareversjoner: %2. Sensorer: %3.</translation>
    </message>
    <message>
        <source>%1 Its logs could not be read. %2</source>
        <translation>%1 Loggene kunne ikke leses. %2</translation>
    </message>
    <message>
        <source>No profile matches its model, so nothing was compared.</source>
        <translation>Ingen profil passer til modellen, så ingenting ble sammenlignet.</translation>
    </message>
    <message>
        <source>It matches the profile %1.</source>
        <translation>Den samsvarer med profilen %1.</translation>
    </message>
    <message>
        <source>Enrolled, and ready for validation.</source>
        <translation>Innrullert og klar for validering.</translation>
    </message>
    <message>
        <source>Enrolled. It is not a server, so it needs no validation.</source>
        <translation>Innrullert. Den er ikke en server, så den trenger ingen validering.</translation>
    </message>
    <message>
        <source>Adopted; nothing on it was changed.</source>
        <translation>Overtatt; ingenting på den ble endret.</translation>
    </message>
    <message>
        <source>A new password is stored, and about to be sent.</source>
        <translation>Et nytt passord er lagret og skal nå sendes.</translation>
    </message>
    <message>
        <source>A generated password is set, and a login with it worked.</source>
        <translation>Et generert passord er satt, og pålogging med det virket.</translation>
    </message>
    <message>
        <source>The BMC accepted the new password, and still has the old one.</source>
        <translation>BMC-en godtok det nye passordet, men har fortsatt det gamle.</translation>
    </message>
    <message>
        <source>The BMC insisted on a new password at first login, and has a generated one.</source>
        <translation>BMC-en krevde nytt passord ved første pålogging, og har fått et generert.</translation>
    </message>
    <message>
        <source>It already has a generated password.</source>
        <translation>Den har allerede et generert passord.</translation>
    </message>
    <message>
        <source>The BMC already has an account &quot;%1&quot; that is not ours.</source>
        <translation>BMC-en har allerede en konto «%1» som ikke er vår.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Velg et annet navn.</translation>
    </message>
    <message>
        <source>The account &quot;%1&quot; exists, and its password is in the secret store.</source>
        <translation>Kontoen «%1» finnes, og passordet ligger i hemmelighetslageret.</translation>
    </message>
    <message>
        <source>About to send the command.</source>
        <translation>Skal nå sende kommandoen.</translation>
    </message>
    <message>
        <source>Accepted; waiting for the machine.</source>
        <translation>Godtatt; venter på maskinen.</translation>
    </message>
    <message>
        <source>Sent, and the reply was lost; watching the machine.</source>
        <translation>Sendt, og svaret gikk tapt; følger med på maskinen.</translation>
    </message>
    <message>
        <source>It is not known whether the power command took effect. %1</source>
        <translation>Det er ukjent om strømkommandoen fikk virkning. %1</translation>
    </message>
    <message>
        <source>It was not sent again. Look at the machine before anything else is done to it.</source>
        <translation>Den ble ikke sendt på nytt. Se på maskinen før noe annet gjøres med den.</translation>
    </message>
    <message>
        <source>Waiting for the BMC to answer again.</source>
        <translation>Venter på at BMC-en skal svare igjen.</translation>
    </message>
    <message>
        <source>No reply was recorded, and in %1 the BMC has shown no sign of it.</source>
        <translation>Ingen svar ble registrert, og på %1 har BMC-en ikke vist tegn til det.</translation>
    </message>
    <message>
        <source>After %1 the machine has not settled: wanted %2, found %3.</source>
        <translation>Etter %1 har maskinen ikke stabilisert seg: ønsket %2, fant %3.</translation>
    </message>
    <message>
        <source>The BMC accepted the restart, and after %1 shows no sign of it.</source>
        <translation>BMC-en godtok omstarten, men viser ingen tegn til den etter %1.</translation>
    </message>
    <message>
        <source>It has no host to boot.</source>
        <translation>Den har ingen vert å starte.</translation>
    </message>
    <message>
        <source>It is running, and nothing is pending.</source>
        <translation>Den kjører, og ingenting venter.</translation>
    </message>
    <message>
        <source>Waiting for a boot that is already under way.</source>
        <translation>Venter på en oppstart som allerede pågår.</translation>
    </message>
    <message>
        <source>Switched on.</source>
        <translation>Slått på.</translation>
    </message>
    <message>
        <source>Rebooted once; the BIOS flags read back as wanted.</source>
        <translation>Startet på nytt én gang; BIOS-flaggene leses tilbake som ønsket.</translation>
    </message>
    <message>
        <source>Waiting for the machine to boot.</source>
        <translation>Venter på at maskinen skal starte.</translation>
    </message>
    <message>
        <source>The reboot did not apply the BIOS flags. %1.</source>
        <translation>Omstarten tok ikke i bruk BIOS-flaggene. %1.</translation>
    </message>
    <message>
        <source>Check the BMC&apos;s log for a refused setting, then retry.</source>
        <translation>Se etter en avvist innstilling i BMC-ens logg, og prøv igjen.</translation>
    </message>
    <message>
        <source>It was already %1; nothing was sent.</source>
        <translation>Den var allerede %1; ingenting ble sendt.</translation>
    </message>
    <message>
        <source>Read back as %1.</source>
        <translation>Lest tilbake som %1.</translation>
    </message>
    <message>
        <source>Waiting for the machine.</source>
        <translation>Venter på maskinen.</translation>
    </message>
    <message>
        <source>%1 %2, where the profile has %3</source>
        <translation>%1 %2, der profilen har %3</translation>
    </message>
    <message>
        <source>Check the order, or correct the profile.</source>
        <translation>Kontroller bestillingen, eller rett profilen.</translation>
    </message>
    <message>
        <source>%1 of %2 %3</source>
        <translation>%1 av %2 %3</translation>
    </message>
    <message>
        <source>%1; slot %2 is empty</source>
        <translation>%1; spor %2 er tomt</translation>
    </message>
    <message>
        <source>%1; slots %2 are empty</source>
        <translation>%1; sporene %2 er tomme</translation>
    </message>
    <message>
        <source>Reseat or fit what is missing, and retry.</source>
        <translation>Sett inn på nytt eller monter det som mangler, og prøv igjen.</translation>
    </message>
    <message>
        <source>The BMC reports no version of the firmware &quot;%1&quot;</source>
        <translation>BMC-en melder ingen versjon av fastvaren «%1»</translation>
    </message>
    <message>
        <source>Check the component, or its name in the profile.</source>
        <translation>Kontroller komponenten, eller navnet på den i profilen.</translation>
    </message>
    <message>
        <source>%1 firmware %2 is older than the baseline %3</source>
        <translation>%1-fastvare %2 er eldre enn minstekravet %3</translation>
    </message>
    <message>
        <source>Update the firmware, and retry.</source>
        <translation>Oppdater fastvaren, og prøv igjen.</translation>
    </message>
    <message>
        <source>DIMMs</source>
        <translation>DIMM-er</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>NIC-er</translation>
    </message>
    <message>
        <source>drives</source>
        <translation>disker</translation>
    </message>
    <message>
        <source>power supplies</source>
        <translation>strømforsyninger</translation>
    </message>
    <message>
        <source>%1 of %2 GiB of memory</source>
        <translation>%1 av %2 GiB minne</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, not %3</source>
        <translation>%1 er «%2», ikke %3</translation>
    </message>
    <message>
        <source>The BMC reports %1 as failed</source>
        <translation>BMC-en melder at %1 har sviktet</translation>
    </message>
    <message>
        <source>Reseat or replace it, and retry.</source>
        <translation>Sett den inn på nytt eller bytt den, og prøv igjen.</translation>
    </message>
    <message>
        <source>%1: wanted %2, found %3</source>
        <translation>%1: ønsket %2, fant %3</translation>
    </message>
    <message>
        <source>This BIOS has no attribute &quot;%1&quot;.</source>
        <translation>Denne BIOS-en har ikke noe attributt «%1».</translation>
    </message>
    <message>
        <source>The nearest is &quot;%1&quot;. Correct the name, and retry.</source>
        <translation>Det nærmeste er «%1». Rett navnet, og prøv igjen.</translation>
    </message>
    <message>
        <source>Already as wanted.</source>
        <translation>Allerede som ønsket.</translation>
    </message>
    <message>
        <source>Pending until the next reset: %1.</source>
        <translation>Venter til neste omstart: %1.</translation>
    </message>
    <message>
        <source>The device has no name, and the site no NTP server.</source>
        <translation>Enheten har ikke noe navn, og anlegget ingen NTP-server.</translation>
    </message>
    <message>
        <source>This BMC has no standard setting for: %1. Set it by hand.</source>
        <translation>Denne BMC-en har ingen standardinnstilling for: %1. Angi det manuelt.</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;.</source>
        <translation>Det finnes ingen profil «%1».</translation>
    </message>
    <message>
        <source>Add it under Settings, and retry.</source>
        <translation>Legg den til under Innstillinger, og prøv igjen.</translation>
    </message>
    <message>
        <source>No profile sets any.</source>
        <translation>Ingen profil angir noen.</translation>
    </message>
    <message>
        <source>The next boot is from %1.</source>
        <translation>Neste oppstart er fra %1.</translation>
    </message>
    <message>
        <source>The locator is lit.</source>
        <translation>ID-lyset er tent.</translation>
    </message>
    <message>
        <source>The locator is out.</source>
        <translation>ID-lyset er slukket.</translation>
    </message>
    <message>
        <source>Each BMC&apos;s serial is checked, its factory password is replaced, and its host name, NTP and BIOS flags are set. A machine is rebooted only if it needs to be. One that does not match its profile stops with a finding, and the rest go on.</source>
        <translation>Hver BMC får serienummeret kontrollert, fabrikkpassordet byttet og vertsnavn, NTP og BIOS-flagg satt. En maskin startes bare på nytt hvis det trengs. En som ikke samsvarer med profilen, stopper med et funn, og resten fortsetter.</translation>
    </message>
    <message>
        <source>Each BMC is read. Nothing on the machine is changed.</source>
        <translation>Hver BMC leses. Ingenting på maskinen endres.</translation>
    </message>
    <message>
        <source>Until you end the permit, Fleet Console will not power it or change its settings. This is not an electrical lock-out.</source>
        <translation>Inntil du avslutter tillatelsen, vil ikke Fleet Console styre strømmen til den eller endre innstillingene. Dette er ikke en elektrisk frakobling og låsing.</translation>
    </message>
    <message>
        <source>The BMC&apos;s password will be sent to whatever holds this certificate. Compare the fingerprint with the BMC&apos;s own first.</source>
        <translation>BMC-ens passord sendes til det som har dette sertifikatet, uansett hva det er. Sammenlign først fingeravtrykket med BMC-ens eget.</translation>
    </message>
    <message>
        <source>The serial is checked, then this is written to the BMC and read back.</source>
        <translation>Serienummeret kontrolleres, så skrives dette til BMC-en og leses tilbake.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Vurdering</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Hvorfor</translation>
    </message>
    <message>
        <source>Required; it goes into the journal</source>
        <translation>Påkrevd; føres i journalen</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Valgfritt</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s)</source>
        <translation>
            <numerusform>%n enhet</numerusform>
            <numerusform>%n enheter</numerusform>
        </translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begrunnelse</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bekreft</translation>
    </message>
    <message>
        <source>Type the node&apos;s name</source>
        <translation>Skriv nodens navn</translation>
    </message>
    <message>
        <source>Type the number of devices that will run or wait</source>
        <translation>Skriv antall enheter som vil kjøre eller vente</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>Ikke lagret. %1</translation>
    </message>
    <message>
        <source>Filter by node, action or person</source>
        <translation>Filtrer på node, handling eller person</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Not ended</source>
        <translation>Ikke avsluttet</translation>
    </message>
    <message>
        <source>Did not succeed</source>
        <translation>Lyktes ikke</translation>
    </message>
    <message>
        <source>No actions here. Choose devices under Racks or Nodes to ask for one.</source>
        <translation>Ingen handlinger her. Velg enheter under Rack eller Noder for å be om en.</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>Godkjenn…</translation>
    </message>
    <message>
        <source>Retry…</source>
        <translation>Prøv igjen…</translation>
    </message>
    <message>
        <source>Cancel action</source>
        <translation>Avbryt handling</translation>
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
        <translation>Åpne noden</translation>
    </message>
    <message>
        <source>Ctrl+A</source>
        <translation>Ctrl+A</translation>
    </message>
    <message>
        <source>Select all shown</source>
        <translation>Merk alle viste</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>Choose an action to see its steps.</source>
        <translation>Velg en handling for å se trinnene.</translation>
    </message>
    <message>
        <source>Asked by %1 at %2 · %3</source>
        <translation>Bestilt av %1 %2 · %3</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Godkjent av %1</translation>
    </message>
    <message>
        <source>Expires in %1 if it has not started</source>
        <translation>Utløper om %1 hvis den ikke har startet</translation>
    </message>
    <message>
        <source>Asked by</source>
        <translation>Bestilt av</translation>
    </message>
    <message>
        <source>Certificate (SHA-256), or tenant and reason</source>
        <translation>Sertifikat (SHA-256), eller leietaker og begrunnelse</translation>
    </message>
    <message numerus="yes">
        <source>Approve %n action(s)</source>
        <translation>
            <numerusform>Godkjenn %n handling</numerusform>
            <numerusform>Godkjenn %n handlinger</numerusform>
        </translation>
    </message>
    <message>
        <source>Approving a certificate pins it, and the BMC&apos;s password is then sent. Approving an action on a customer&apos;s machine lets it run, whatever is running there.</source>
        <translation>Godkjenner du et sertifikat, festes det, og BMC-ens passord blir sendt. Godkjenner du en handling på en kundes maskin, får den kjøre uansett hva som kjører der.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Handlinger</translation>
    </message>
    <message>
        <source>We hold no server.</source>
        <translation>Vi har ingen servere.</translation>
    </message>
    <message>
        <source>No customer holds a server.</source>
        <translation>Ingen kunde har en server.</translation>
    </message>
    <message>
        <source>Nothing is on its way back.</source>
        <translation>Ingenting er på vei tilbake.</translation>
    </message>
    <message>
        <source>Nothing is in quarantine.</source>
        <translation>Ingenting er i karantene.</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Servere</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Next list</source>
        <translation>Neste liste</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Åpen</translation>
    </message>
    <message>
        <source>No tenant</source>
        <translation>Ingen leietaker</translation>
    </message>
    <message>
        <source>servers, with %L1 GPUs seen</source>
        <translation>servere, med %L1 GPU-er sett</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fil</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Rad</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Årsak</translation>
    </message>
    <message>
        <source>The path of a CSV, XLSX, JSON or YAML file, then Enter</source>
        <translation>Banen til en CSV-, XLSX-, JSON- eller YAML-fil, så Enter</translation>
    </message>
    <message>
        <source>For rows that name none</source>
        <translation>For rader som ikke oppgir noe</translation>
    </message>
    <message>
        <source>These devices are already in service: adopt, never enrol</source>
        <translation>Disse enhetene er allerede i drift: overta, aldri innruller</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Endring</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Import inventory</source>
        <translation>Importer inventar</translation>
    </message>
    <message>
        <source>Leave this file out</source>
        <translation>Utelat denne filen</translation>
    </message>
    <message>
        <source>No file yet</source>
        <translation>Ingen fil ennå</translation>
    </message>
    <message>
        <source>Choose NetBox&apos;s export of devices, racks, device types, interfaces or cables, or a vendor&apos;s delivery sheet. What it would change shows here, and nothing is changed until you import.</source>
        <translation>Velg NetBox-eksporten av enheter, rack, enhetstyper, grensesnitt eller kabler, eller en leverandørs leveringsliste. Det den ville endret, vises her, og ingenting endres før du importerer.</translation>
    </message>
    <message>
        <source>No row is rejected.</source>
        <translation>Ingen rader er avvist.</translation>
    </message>
    <message>
        <source>No warnings.</source>
        <translation>Ingen advarsler.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Velg filer…</translation>
    </message>
    <message>
        <source>Inventory files (*.csv *.tsv *.txt *.xlsx *.json *.yaml *.yml);;All files (*)</source>
        <translation>Inventarfiler (*.csv *.tsv *.txt *.xlsx *.json *.yaml *.yml);;Alle filer (*)</translation>
    </message>
    <message>
        <source>Choose files</source>
        <translation>Velg filer</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Ny</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Oppdater</translation>
    </message>
    <message>
        <source>Changes  %1</source>
        <translation>Endringer  %1</translation>
    </message>
    <message>
        <source>Rejected  %1</source>
        <translation>Avvist  %1</translation>
    </message>
    <message>
        <source>Warnings  %1</source>
        <translation>Advarsler  %1</translation>
    </message>
    <message>
        <source>Nothing would change.</source>
        <translation>Ingenting ville blitt endret.</translation>
    </message>
    <message>
        <source>Import the other rows</source>
        <translation>Importer de andre radene</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importerer…</translation>
    </message>
    <message>
        <source>Imported. %1</source>
        <translation>Importert. %1</translation>
    </message>
    <message>
        <source>Correct those rows and import the file again; the others will show as unchanged.</source>
        <translation>Rett disse radene og importer filen på nytt; de andre vises som uendret.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Kolonne</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stikkprøve</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Leses som</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Tom</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>grense %1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Sammendrag</translation>
    </message>
    <message>
        <source>Nothing has been read from its BMC. Enrol or adopt it, or choose Read BMC.</source>
        <translation>Ingenting er lest fra BMC-en. Innruller eller overta den, eller velg Les BMC.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Deler</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Spor</translation>
    </message>
    <message>
        <source>Part number</source>
        <translation>Delenummer</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>Fastvare</translation>
    </message>
    <message>
        <source>GiB</source>
        <translation>GiB</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponent</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versjon</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensorer</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Måling</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Enhet</translation>
    </message>
    <message>
        <source>Against its limit</source>
        <translation>Mot grensen</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alder</translation>
    </message>
    <message>
        <source>BMC log</source>
        <translation>BMC-logg</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Alvorlighet</translation>
    </message>
    <message>
        <source>By the BMC&apos;s clock</source>
        <translation>Etter BMC-klokken</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Logg</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Melding</translation>
    </message>
    <message>
        <source>No entry has been read.</source>
        <translation>Ingen loggposter er lest.</translation>
    </message>
    <message>
        <source>Cabling</source>
        <translation>Kabling</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Far device</source>
        <translation>Motsatt enhet</translation>
    </message>
    <message>
        <source>Far port</source>
        <translation>Motsatt port</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>No interface or cable is known. Import NetBox&apos;s interfaces or cables.</source>
        <translation>Ingen grensesnitt eller kabler er kjent. Importer grensesnitt eller kabler fra NetBox.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Tidslinje</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tid</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Hvem</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Hva</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritisk</translation>
    </message>
    <message>
        <source>Show rack</source>
        <translation>Vis rack</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Sperrer</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>Neste kontroll</translation>
    </message>
    <message>
        <source>Copy BMC password</source>
        <translation>Kopier BMC-passord</translation>
    </message>
    <message>
        <source>Correct the stored BMC password…</source>
        <translation>Rett lagret BMC-passord…</translation>
    </message>
    <message>
        <source>The password of &quot;%1&quot; is on the clipboard for 30 seconds. The journal records that you took it.</source>
        <translation>Passordet til «%1» ligger på utklippstavlen i 30 sekunder. Journalen registrerer at du hentet det.</translation>
    </message>
    <message>
        <source>Correct the stored BMC password</source>
        <translation>Rett lagret BMC-passord</translation>
    </message>
    <message>
        <source>For a BMC whose password was changed or reset elsewhere. The BMC itself is not changed.</source>
        <translation>For en BMC der passordet er endret eller tilbakestilt et annet sted. Selve BMC-en endres ikke.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lagre</translation>
    </message>
    <message>
        <source>Its password now</source>
        <translation>Passordet nå</translation>
    </message>
    <message>
        <source>Saved. It is tried at the next login.</source>
        <translation>Lagret. Det prøves ved neste pålogging.</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Retry enrolment</source>
        <translation>Innruller på nytt</translation>
    </message>
    <message>
        <source>never read</source>
        <translation>aldri lest</translation>
    </message>
    <message>
        <source>read %1</source>
        <translation>lest %1</translation>
    </message>
    <message>
        <source>schedulable</source>
        <translation>kan ta jobber</translation>
    </message>
    <message>
        <source>not schedulable</source>
        <translation>kan ikke ta jobber</translation>
    </message>
    <message>
        <source>no tenant</source>
        <translation>ingen leietaker</translation>
    </message>
    <message>
        <source>by %1, %2</source>
        <translation>av %1, %2</translation>
    </message>
    <message>
        <source>%L1 W</source>
        <translation>%L1 W</translation>
    </message>
    <message>
        <source>inlet %1 °C</source>
        <translation>inntak %1 °C</translation>
    </message>
    <message>
        <source>Its BMC offers a certificate that nothing vouches for: SHA-256 %1</source>
        <translation>BMC-en tilbyr et sertifikat som ingenting går god for: SHA-256 %1</translation>
    </message>
    <message>
        <source>Its BMC offers another certificate than the pinned one: SHA-256 %1</source>
        <translation>BMC-en tilbyr et annet sertifikat enn det som er festet: SHA-256 %1</translation>
    </message>
    <message>
        <source>No password is sent until it is trusted.</source>
        <translation>Ingen passord sendes før det er klarert.</translation>
    </message>
    <message>
        <source>Trust…</source>
        <translation>Klarer…</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Maskinvare</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPU-er</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s)</source>
        <translation>
            <numerusform>%n CPU</numerusform>
            <numerusform>%n CPU-er</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 GiB</source>
        <translation>%L1 GiB</translation>
    </message>
    <message>
        <source>Pinned certificate</source>
        <translation>Festet sertifikat</translation>
    </message>
    <message>
        <source>BMC password</source>
        <translation>BMC-passord</translation>
    </message>
    <message>
        <source>Not set by us</source>
        <translation>Ikke satt av oss</translation>
    </message>
    <message>
        <source>Generated %1</source>
        <translation>Generert %1</translation>
    </message>
    <message>
        <source>Locator</source>
        <translation>ID-lys</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Tent</translation>
    </message>
    <message>
        <source>%1: %2, asked %3 by %4</source>
        <translation>%1: %2, bestilt %3 av %4</translation>
    </message>
    <message>
        <source>Filter: a name or serial, or  rack:A0*  lifecycle:repair  -health:ok  tenant:&quot;Acme Inc&quot;</source>
        <translation>Filter: navn eller serienr., eller  rack:A0*  lifecycle:repair  -health:ok  tenant:&quot;Acme Inc&quot;</translation>
    </message>
    <message>
        <source>All actions</source>
        <translation>Alle handlinger</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksporter</translation>
    </message>
    <message>
        <source>No devices yet. Import an inventory, or add a BMC.</source>
        <translation>Ingen enheter ennå. Importer et inventar, eller legg til en BMC.</translation>
    </message>
    <message>
        <source>No device matches. Widen or clear the filter.</source>
        <translation>Ingen enheter passer. Utvid eller tøm filteret.</translation>
    </message>
    <message>
        <source>%L1 of %L2 devices</source>
        <translation>%L1 av %L2 enheter</translation>
    </message>
    <message>
        <source>%1, %L2 selected</source>
        <translation>%1, %L2 valgt</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Trenger tilsyn</translation>
    </message>
    <message>
        <source>Waiting to be enrolled</source>
        <translation>Venter på innrullering</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>Sperret</translation>
    </message>
    <message>
        <source>Forget &quot;%1&quot;</source>
        <translation>Glem «%1»</translation>
    </message>
    <message>
        <source>Save this filter…</source>
        <translation>Lagre dette filteret…</translation>
    </message>
    <message>
        <source>Save this filter</source>
        <translation>Lagre dette filteret</translation>
    </message>
    <message numerus="yes">
        <source>The %n device(s) shown…</source>
        <translation>
            <numerusform>%n vist enhet…</numerusform>
            <numerusform>%n viste enheter…</numerusform>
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
        <translation>Excel-arbeidsbok (*.xlsx)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Eksportert til %1.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Noder</translation>
    </message>
    <message>
        <source>Hall map</source>
        <translation>Hallkart</translation>
    </message>
    <message>
        <source>No device has a rack yet. Import a file with a rack column.</source>
        <translation>Ingen enhet har rack ennå. Importer en fil med rackkolonne.</translation>
    </message>
    <message>
        <source>%1 new</source>
        <translation>%1 nye</translation>
    </message>
    <message numerus="yes">
        <source>Rack %1: %n device(s)</source>
        <translation>
            <numerusform>Rack %1: %n enhet</numerusform>
            <numerusform>Rack %1: %n enheter</numerusform>
        </translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>Rack %1</translation>
    </message>
    <message>
        <source>Ready to enrol</source>
        <translation>Klar til innrullering</translation>
    </message>
    <message numerus="yes">
        <source>%n planned device(s) with a BMC address</source>
        <translation>
            <numerusform>%n planlagt enhet med BMC-adresse</numerusform>
            <numerusform>%n planlagte enheter med BMC-adresse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n running device(s)</source>
        <translation>
            <numerusform>%n enhet i drift</numerusform>
            <numerusform>%n enheter i drift</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to adopt</source>
        <translation>Klar til overtakelse</translation>
    </message>
    <message>
        <source>Adopting reads their BMCs and changes nothing</source>
        <translation>Overtakelse leser BMC-ene og endrer ingenting</translation>
    </message>
    <message>
        <source>Needs approval</source>
        <translation>Trenger godkjenning</translation>
    </message>
    <message>
        <source>Coming up</source>
        <translation>På vei opp</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Pågår</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Piltaster</translation>
    </message>
    <message>
        <source>Choose a rack</source>
        <translation>Velg et rack</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Visninger</translation>
    </message>
    <message>
        <source>%L1 GPUs seen</source>
        <translation>%L1 GPU-er sett</translation>
    </message>
    <message>
        <source>%L1 schedulable</source>
        <translation>%L1 kan ta jobber</translation>
    </message>
    <message>
        <source>not yet enrolled</source>
        <translation>ikke innrullert ennå</translation>
    </message>
    <message>
        <source>%L1 enrolling</source>
        <translation>%L1 innrulleres</translation>
    </message>
    <message>
        <source>out of service</source>
        <translation>ute av drift</translation>
    </message>
    <message>
        <source>health, by BMC</source>
        <translation>helse ifølge BMC</translation>
    </message>
    <message>
        <source>no recent reading</source>
        <translation>ingen fersk måling</translation>
    </message>
    <message numerus="yes">
        <source>%n site(s)</source>
        <translation>
            <numerusform>%n anlegg</numerusform>
            <numerusform>%n anlegg</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 til</translation>
    </message>
    <message>
        <source>Open the whole list</source>
        <translation>Åpne hele listen</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Oversikt</translation>
    </message>
    <message>
        <source>Rack elevation</source>
        <translation>Racktegning</translation>
    </message>
    <message>
        <source>Find a rack</source>
        <translation>Finn et rack</translation>
    </message>
    <message>
        <source>No racks. Import a file with a rack column.</source>
        <translation>Ingen rack. Importer en fil med rackkolonne.</translation>
    </message>
    <message>
        <source>No device is in this rack.</source>
        <translation>Ingen enheter i dette racket.</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Valgt</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Enrol the rack</source>
        <translation>Innruller racket</translation>
    </message>
    <message>
        <source>%1 of %2 U</source>
        <translation>%1 av %2 U</translation>
    </message>
    <message>
        <source>height unknown</source>
        <translation>ukjent høyde</translation>
    </message>
    <message>
        <source>Enrol %1</source>
        <translation>Innruller %1</translation>
    </message>
    <message>
        <source>No device here is planned and has a BMC address.</source>
        <translation>Ingen enhet her er planlagt og har BMC-adresse.</translation>
    </message>
    <message>
        <source>Adopt %1</source>
        <translation>Overta %1</translation>
    </message>
    <message>
        <source>Kept encrypted in this store</source>
        <translation>Lagret kryptert i dette datalageret</translation>
    </message>
    <message>
        <source>Type to replace it</source>
        <translation>Skriv for å erstatte</translation>
    </message>
    <message>
        <source>Any; * stands for any characters</source>
        <translation>Alle; * står for vilkårlige tegn</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Pålogging</translation>
    </message>
    <message>
        <source>The factory login of new machines, or a working one for those that you adopt. Only the closest match is ever tried on a BMC, so that no account is locked by guessing.</source>
        <translation>Fabrikkpåloggingen til nye maskiner, eller en som virker for dem du overtar. Bare det nærmeste treffet prøves på en BMC, slik at ingen konto låses av gjetting.</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Bruker</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passord</translation>
    </message>
    <message>
        <source>Or a reference</source>
        <translation>Eller en referanse</translation>
    </message>
    <message>
        <source>env:NAME or file:PATH</source>
        <translation>env:NAME eller file:PATH</translation>
    </message>
    <message>
        <source>For manufacturer</source>
        <translation>For produsent</translation>
    </message>
    <message>
        <source>For model</source>
        <translation>For modell</translation>
    </message>
    <message>
        <source>At site</source>
        <translation>På anlegg</translation>
    </message>
    <message>
        <source>An IP address, a host name or a URL</source>
        <translation>En IP-adresse, et vertsnavn eller en URL</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Prøv</translation>
    </message>
    <message>
        <source>One login to one BMC. Nothing on the machine is changed.</source>
        <translation>Én pålogging på én BMC. Ingenting på maskinen endres.</translation>
    </message>
    <message>
        <source>factory</source>
        <translation>fabrikk</translation>
    </message>
    <message>
        <source>No credential yet. Add the login of your BMCs.</source>
        <translation>Ingen pålogging ennå. Legg til påloggingen for BMC-ene dine.</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Stykkliste</translation>
    </message>
    <message>
        <source>What a machine of these models must hold. Without a profile here, a built-in one checks the CPUs and GPUs of well-known models.</source>
        <translation>Hva en maskin av disse modellene må inneholde. Uten en profil her kontrollerer en innebygd profil CPU-ene og GPU-ene i kjente modeller.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modeller</translation>
    </message>
    <message>
        <source>Separated by commas; * stands for any characters</source>
        <translation>Skilt med komma; * står for vilkårlige tegn</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>GPU-modell</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Ikke kontrollert</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Disker</translation>
    </message>
    <message>
        <source>Power supplies</source>
        <translation>Strømforsyninger</translation>
    </message>
    <message>
        <source>BIOS flags</source>
        <translation>BIOS-flagg</translation>
    </message>
    <message>
        <source>Set at enrolment. One a line, as this vendor&apos;s BIOS names them.</source>
        <translation>Settes ved innrullering. Ett per linje, med navnene fra denne leverandørens BIOS.</translation>
    </message>
    <message>
        <source>Firmware baseline</source>
        <translation>Minstekrav til fastvare</translation>
    </message>
    <message>
        <source>The lowest accepted version of bios, bmc, or any component by name.</source>
        <translation>Laveste godtatte versjon av bios, bmc eller en navngitt komponent.</translation>
    </message>
    <message>
        <source>new-profile</source>
        <translation>ny-profil</translation>
    </message>
    <message>
        <source>No profile of your own yet.</source>
        <translation>Ingen egen profil ennå.</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Legg til</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Forkast</translation>
    </message>
    <message>
        <source>Sites and safety</source>
        <translation>Anlegg og sikkerhet</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Pålogginger</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profiler</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Ikke lagret ennå</translation>
    </message>
    <message>
        <source>As in %1/site.yaml</source>
        <translation>Som i %1/site.yaml</translation>
    </message>
    <message>
        <source>site.yaml has been changed since you began to edit.</source>
        <translation>site.yaml er endret siden du begynte å redigere.</translation>
    </message>
    <message>
        <source>Revert, and make your change again.</source>
        <translation>Forkast, og gjør endringen på nytt.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Innstillinger</translation>
    </message>
    <message>
        <source>Allowed, through the guards</source>
        <translation>Tillatt, gjennom vernene</translation>
    </message>
    <message>
        <source>None: read-only</source>
        <translation>Ingen: skrivebeskyttet</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>Skilt med komma</translation>
    </message>
    <message>
        <source>A site follows &quot;All sites&quot; in whatever has not been set for it.</source>
        <translation>Et anlegg følger «Alle anlegg» i alt som ikke er angitt for det.</translation>
    </message>
    <message>
        <source>Settings of</source>
        <translation>Innstillinger for</translation>
    </message>
    <message>
        <source>New site…</source>
        <translation>Nytt anlegg…</translation>
    </message>
    <message>
        <source>Writes to hardware</source>
        <translation>Skriving til maskinvare</translation>
    </message>
    <message>
        <source>NTP servers</source>
        <translation>NTP-servere</translation>
    </message>
    <message>
        <source>BMCs</source>
        <translation>BMC-er</translation>
    </message>
    <message>
        <source>No password is sent before a BMC&apos;s certificate is trusted, and a changed certificate always stops work.</source>
        <translation>Ingen passord sendes før en BMCs sertifikat er klarert, og et endret sertifikat stopper alltid arbeidet.</translation>
    </message>
    <message>
        <source>Unknown certificate</source>
        <translation>Ukjent sertifikat</translation>
    </message>
    <message>
        <source>Our own authority</source>
        <translation>Vår egen utsteder</translation>
    </message>
    <message>
        <source>The path of a PEM file</source>
        <translation>Banen til en PEM-fil</translation>
    </message>
    <message>
        <source>Requests a BMC</source>
        <translation>Forespørsler per BMC</translation>
    </message>
    <message>
        <source>Devices at once</source>
        <translation>Enheter samtidig</translation>
    </message>
    <message>
        <source>A boot may take</source>
        <translation>Oppstart kan ta</translation>
    </message>
    <message>
        <source>A reading is stale after</source>
        <translation>Måling foreldes etter</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>Budsjetter</translation>
    </message>
    <message>
        <source>How many devices in service may be powered off or cycled at once. The rest wait.</source>
        <translation>Hvor mange enheter i drift som kan slås av eller få strømomstart samtidig. Resten venter.</translation>
    </message>
    <message>
        <source>In a rack</source>
        <translation>I et rack</translation>
    </message>
    <message>
        <source>In an NVLink domain</source>
        <translation>I et NVLink-domene</translation>
    </message>
    <message>
        <source>In a cluster</source>
        <translation>I en klynge</translation>
    </message>
    <message>
        <source>Circuit breaker</source>
        <translation>Sikring</translation>
    </message>
    <message>
        <source>Past this, a site&apos;s disruptive actions wait until a lead resets it.</source>
        <translation>Over dette venter anleggets forstyrrende handlinger til en skiftleder tilbakestiller den.</translation>
    </message>
    <message>
        <source>Disruptions</source>
        <translation>Forstyrrelser</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Innen</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Vindu</translation>
    </message>
    <message>
        <source>A word in the corner of every view tells one fleet from another.</source>
        <translation>Et ord i hjørnet av hver visning skiller én flåte fra en annen.</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>Banner</translation>
    </message>
    <message>
        <source>Such as Production</source>
        <translation>For eksempel Produksjon</translation>
    </message>
    <message>
        <source>All sites</source>
        <translation>Alle anlegg</translation>
    </message>
    <message>
        <source>New site</source>
        <translation>Nytt anlegg</translation>
    </message>
    <message>
        <source>Importing a file also creates the sites that it names.</source>
        <translation>Import av en fil oppretter også anleggene den nevner.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Opprett</translation>
    </message>
    <message>
        <source>%1 Nothing is run until then.</source>
        <translation>%1 Ingenting kjøres før det.</translation>
    </message>
    <message>
        <source>The engine has stopped. %1</source>
        <translation>Motoren har stoppet. %1</translation>
    </message>
    <message>
        <source>You can look at everything. Confirm it only if the original is out of use.</source>
        <translation>Du kan se på alt. Bekreft det bare hvis originalen er ute av bruk.</translation>
    </message>
    <message>
        <source>Confirm this store…</source>
        <translation>Bekreft datalageret…</translation>
    </message>
    <message>
        <source>The circuit breaker of %1 tripped at %2.</source>
        <translation>Sikringen for %1 ble utløst %2.</translation>
    </message>
    <message>
        <source>Nothing in service is disrupted until a lead resets it. What waits is under Actions.</source>
        <translation>Ingenting i drift forstyrres før en skiftleder tilbakestiller den. Det som venter, står under Handlinger.</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Tilbakestill…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Confirm this store</source>
        <translation>Bekreft datalageret</translation>
    </message>
    <message>
        <source>Two engines on one fleet can each reboot the same machine. Actions that were unfinished in this store will be ended, not run.</source>
        <translation>To motorer på én flåte kan hver for seg starte samme maskin på nytt. Uferdige handlinger i dette datalageret blir avsluttet, ikke kjørt.</translation>
    </message>
    <message>
        <source>Every other copy is out of use</source>
        <translation>Alle andre kopier er ute av bruk</translation>
    </message>
    <message>
        <source>Reset the breaker of %1</source>
        <translation>Tilbakestill sikringen for %1</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Tilbakestill</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Ingen treff.</translation>
    </message>
    <message>
        <source>Import inventory…</source>
        <translation>Importer inventar…</translation>
    </message>
    <message>
        <source>Export inventory…</source>
        <translation>Eksporter inventar…</translation>
    </message>
    <message>
        <source>Add a BMC by address…</source>
        <translation>Legg til BMC etter adresse…</translation>
    </message>
    <message>
        <source>Enrol all planned devices…</source>
        <translation>Innruller alle planlagte enheter…</translation>
    </message>
    <message>
        <source>Adopt all running devices…</source>
        <translation>Overta alle enheter i drift…</translation>
    </message>
    <message>
        <source>Switch between dark and light</source>
        <translation>Bytt mellom mørkt og lyst</translation>
    </message>
    <message>
        <source>Verify the journal</source>
        <translation>Verifiser journalen</translation>
    </message>
    <message>
        <source>Get started</source>
        <translation>Kom i gang</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Avslutt</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Gå til %1</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Add a BMC…</source>
        <translation>Legg til BMC…</translation>
    </message>
    <message>
        <source>Dark or light</source>
        <translation>Mørkt eller lyst</translation>
    </message>
    <message>
        <source>Search nodes, racks and commands</source>
        <translation>Søk i noder, rack og kommandoer</translation>
    </message>
    <message>
        <source>READ-ONLY</source>
        <translation>SKRIVEBESKYTTET</translation>
    </message>
    <message numerus="yes">
        <source>Read-only at %n site(s)</source>
        <translation>
            <numerusform>Skrivebeskyttet på %n anlegg</numerusform>
            <numerusform>Skrivebeskyttet på %n anlegg</numerusform>
        </translation>
    </message>
    <message>
        <source>Fleet Console (%1)</source>
        <translation>Fleet Console (%1)</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 valgt</translation>
    </message>
    <message>
        <source>No device is ready for &quot;%1&quot;.</source>
        <translation>Ingen enhet er klar for «%1».</translation>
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
        <translation>%1: %2. Hver av dem står under Handlinger, med årsak.</translation>
    </message>
    <message>
        <source>Engine not running</source>
        <translation>Motoren kjører ikke</translation>
    </message>
    <message>
        <source>Engine paused</source>
        <translation>Motor på pause</translation>
    </message>
    <message>
        <source>Standalone, engine running</source>
        <translation>Frittstående, motoren kjører</translation>
    </message>
    <message>
        <source>Standalone, engine in another program</source>
        <translation>Frittstående, motor i et annet program</translation>
    </message>
    <message>
        <source>Engine off</source>
        <translation>Motor av</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Søk</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 venter</translation>
    </message>
    <message>
        <source>%1 running, %2 queued</source>
        <translation>%1 kjører, %2 i kø</translation>
    </message>
    <message>
        <source>Its address, if left blank</source>
        <translation>Adressen, hvis feltet er tomt</translation>
    </message>
    <message>
        <source>In service: adopt it, and change nothing on it</source>
        <translation>I drift: overta den uten å endre noe</translation>
    </message>
    <message>
        <source>New: plan it for enrolment</source>
        <translation>Ny: planlegg innrullering</translation>
    </message>
    <message>
        <source>Add a BMC</source>
        <translation>Legg til BMC</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>The password is kept encrypted in this store, and is sent only to a certificate that you have trusted.</source>
        <translation>Passordet lagres kryptert i dette datalageret og sendes bare til et sertifikat du har klarert.</translation>
    </message>
    <message>
        <source>The machine is</source>
        <translation>Maskinen er</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>Åpne demoen</translation>
    </message>
    <message>
        <source>This is the demo</source>
        <translation>Dette er demoen</translation>
    </message>
    <message>
        <source>Try a simulated hall</source>
        <translation>Prøv en simulert hall</translation>
    </message>
    <message>
        <source>A few hundred servers that speak real Redfish, and a new rack to enrol. It opens in a window and a store of its own.</source>
        <translation>Noen hundre servere som snakker ekte Redfish, og et nytt rack å innrullere. Den åpnes i eget vindu og eget datalager.</translation>
    </message>
    <message>
        <source>Import an inventory</source>
        <translation>Importer et inventar</translation>
    </message>
    <message>
        <source>NetBox&apos;s exports, or a vendor&apos;s delivery sheet. You see what would change before anything does.</source>
        <translation>NetBox-eksporter eller en leverandørs leveringsliste. Du ser hva som vil endres, før noe skjer.</translation>
    </message>
    <message>
        <source>Add one BMC</source>
        <translation>Legg til én BMC</translation>
    </message>
    <message>
        <source>Give its address and a login. A running machine is only read: nothing on it is changed.</source>
        <translation>Oppgi adresse og pålogging. En maskin i drift blir bare lest: ingenting på den endres.</translation>
    </message>
    <message>
        <source>Trying it on production? Make the store read-only first, and no write reaches any hardware.</source>
        <translation>Prøver du i produksjon? Skrivebeskytt datalageret først, så skrives ingenting til noen maskinvare.</translation>
    </message>
    <message>
        <source>From the loading dock to the customer</source>
        <translation>Fra lasterampen til kunden</translation>
    </message>
    <message>
        <source>Bring in your racks, and take each server through its BMC.</source>
        <translation>Hent inn rackene dine, og ta hver server gjennom BMC-en.</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Test tilkobling</translation>
    </message>
    <message>
        <source>Reaching the BMC…</source>
        <translation>Kontakter BMC-en…</translation>
    </message>
    <message>
        <source>The user or the password is missing.</source>
        <translation>Bruker eller passord mangler.</translation>
    </message>
    <message>
        <source>Fill in both.</source>
        <translation>Fyll ut begge.</translation>
    </message>
    <message>
        <source>No password is sent over plain HTTP.</source>
        <translation>Ingen passord sendes over ukryptert HTTP.</translation>
    </message>
    <message>
        <source>Nothing vouches for its certificate (%1). SHA-256: %2</source>
        <translation>Ingenting går god for sertifikatet (%1). SHA-256: %2</translation>
    </message>
    <message>
        <source>Its certificate (%1) is not the pinned one. SHA-256: %2</source>
        <translation>Sertifikatet (%1) er ikke det som er festet. SHA-256: %2</translation>
    </message>
    <message>
        <source>No password has been sent. Compare the fingerprint with the BMC&apos;s own.</source>
        <translation>Ingen passord er sendt. Sammenlign fingeravtrykket med BMC-ens eget.</translation>
    </message>
    <message>
        <source>Trust and sign in</source>
        <translation>Klarer og logg på</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>Logger på…</translation>
    </message>
    <message>
        <source>Signed in, and signed out again.</source>
        <translation>Logget på, og av igjen.</translation>
    </message>
    <message>
        <source>The BMC wants a new password before it says more. Enrolment sets one.</source>
        <translation>BMC-en vil ha nytt passord før den sier mer. Innrulleringen setter et.</translation>
    </message>
    <message>
        <source>RUNNING ON IT</source>
        <translation>KJØRER PÅ DEN</translation>
    </message>
    <message>
        <source>What has been started is cleaned up by an open console, or by &quot;fleetctl run&quot;.</source>
        <translation>Det som er startet, ryddes opp av en åpen konsoll eller av &quot;fleetctl run&quot;.</translation>
    </message>
    <message>
        <source>The plan, boot device, Attribute=Value, user, fingerprint or hold&apos;s owner that the kind needs</source>
        <translation>Planen, oppstartsenheten, Attributt=Verdi, brukeren, fingeravtrykket eller sperreeieren som typen trenger</translation>
    </message>
    <message>
        <source>TEST</source>
        <translation>TEST</translation>
    </message>
    <message>
        <source>SCOPE</source>
        <translation>OMFANG</translation>
    </message>
    <message>
        <source>DURATION</source>
        <translation>VARIGHET</translation>
    </message>
    <message>
        <source>JUDGE</source>
        <translation>DOMMER</translation>
    </message>
    <message>
        <source>TITLE</source>
        <translation>TITTEL</translation>
    </message>
    <message>
        <source>PLAN</source>
        <translation>PLAN</translation>
    </message>
    <message>
        <source>TESTS</source>
        <translation>TESTER</translation>
    </message>
    <message>
        <source>DESCRIPTION</source>
        <translation>BESKRIVELSE</translation>
    </message>
    <message>
        <source>Either name them, or give --filter.</source>
        <translation>Navngi dem, eller bruk --filter.</translation>
    </message>
    <message>
        <source>No node of that batch is left to re-run.</source>
        <translation>Ingen node i den puljen gjenstår å kjøre på nytt.</translation>
    </message>
    <message>
        <source>A batch&apos;s id, or its last characters; the newest if left out</source>
        <translation>En puljes ID, eller de siste tegnene; den nyeste hvis utelatt</translation>
    </message>
    <message>
        <source>The servers that a query matches</source>
        <translation>Serverne som en spørring gir treff på</translation>
    </message>
    <message>
        <source>Validate and test nodes, and read the results</source>
        <translation>Valider og test noder, og les resultatene</translation>
    </message>
    <message>
        <source>Check and list the plans, or the tests of one</source>
        <translation>Kontroller og list opp planene, eller testene i én</translation>
    </message>
    <message>
        <source>Drain and test nodes</source>
        <translation>Tøm og test noder</translation>
    </message>
    <message>
        <source>In place of the site&apos;s usual one</source>
        <translation>I stedet for anleggets vanlige</translation>
    </message>
    <message>
        <source>Run again only what a batch&apos;s nodes did not pass</source>
        <translation>Kjør bare det en puljes noder ikke besto, på nytt</translation>
    </message>
    <message>
        <source>Enrolling the new rack %1 through its %2 BMCs, and burning in its servers. Some of its machines have faults on purpose.
</source>
        <translation>Innrullerer det nye racket %1 via %2 BMC-er, og brenner inn serverne. Noen av maskinene har feil med vilje.
</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Verktøy</translation>
    </message>
    <message>
        <source>Standard input cannot be read: %1.</source>
        <translation>Standard inndata kan ikke leses: %1.</translation>
    </message>
    <message>
        <source>Give the path of a file.</source>
        <translation>Oppgi banen til en fil.</translation>
    </message>
    <message>
        <source>The output of hardware test tools</source>
        <translation>Utdata fra testverktøy for maskinvare</translation>
    </message>
    <message>
        <source>Give the verdict and the figures of a tool&apos;s output; needs no store</source>
        <translation>Gi vurderingen og tallene for et verktøys utdata; trenger ikke datalager</translation>
    </message>
    <message>
        <source>The output, or - for standard input</source>
        <translation>Utdataene, eller - for standard inndata</translation>
    </message>
    <message>
        <source>Which tool wrote it; otherwise it is recognised from the content</source>
        <translation>Hvilket verktøy som skrev dem; ellers gjenkjennes det på innholdet</translation>
    </message>
    <message>
        <source>List the tools that can be judged</source>
        <translation>List opp verktøyene som kan vurderes</translation>
    </message>
    <message>
        <source>There is no such scheduler.</source>
        <translation>Jobbplanleggeren finnes ikke.</translation>
    </message>
    <message>
        <source>Add one with &quot;fleetctl scheduler add&quot;.</source>
        <translation>Legg til en med &quot;fleetctl scheduler add&quot;.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nei</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Jobbplanlegger</translation>
    </message>
    <message>
        <source>Cordoned by us</source>
        <translation>Sperret av oss</translation>
    </message>
    <message>
        <source>Cordoned by another</source>
        <translation>Sperret av andre</translation>
    </message>
    <message>
        <source>Reserved for tests</source>
        <translation>Reservert for tester</translation>
    </message>
    <message>
        <source>A setting has no name.</source>
        <translation>En innstilling mangler navn.</translation>
    </message>
    <message>
        <source>Write each as KEY=VALUE.</source>
        <translation>Skriv hver som KEY=VALUE.</translation>
    </message>
    <message>
        <source>docs/schedulers.md lists the settings.</source>
        <translation>docs/schedulers.md lister opp innstillingene.</translation>
    </message>
    <message>
        <source>The scheduler&apos;s name</source>
        <translation>Jobbplanleggerens navn</translation>
    </message>
    <message>
        <source>Slurm and Kubernetes</source>
        <translation>Slurm og Kubernetes</translation>
    </message>
    <message>
        <source>Add or replace one</source>
        <translation>Legg til eller erstatt én</translation>
    </message>
    <message>
        <source>Such as kind=slurm url=https://HOST:6820 token=file:PATH</source>
        <translation>For eksempel kind=slurm url=https://HOST:6820 token=file:PATH</translation>
    </message>
    <message>
        <source>Check the address and the token of one, or of all</source>
        <translation>Kontroller adresse og token for én, eller for alle</translation>
    </message>
    <message>
        <source>Show a node&apos;s cordon and work, as its scheduler has them</source>
        <translation>Vis en nodes sperring og arbeid slik jobbplanleggeren ser dem</translation>
    </message>
    <message>
        <source>Say which nodes.</source>
        <translation>Oppgi hvilke noder.</translation>
    </message>
    <message>
        <source>Either name them, or give --all or --filter.</source>
        <translation>Navngi dem, eller bruk --all eller --filter.</translation>
    </message>
    <message>
        <source>The filter is empty.</source>
        <translation>Filteret er tomt.</translation>
    </message>
    <message>
        <source>For every server, give --all.</source>
        <translation>Bruk --all for alle servere.</translation>
    </message>
    <message>
        <source>No server matches.</source>
        <translation>Ingen servere passer.</translation>
    </message>
    <message>
        <source>There is no command.</source>
        <translation>Kommando mangler.</translation>
    </message>
    <message>
        <source>Put it after --, as in &quot;fleetctl ssh run --all -- uname -r&quot;.</source>
        <translation>Sett den etter --, som i &quot;fleetctl ssh run --all -- uname -r&quot;.</translation>
    </message>
    <message>
        <source>--shell takes the command as one text.</source>
        <translation>--shell tar kommandoen som én tekst.</translation>
    </message>
    <message>
        <source>Put quotes round it.</source>
        <translation>Sett anførselstegn rundt den.</translation>
    </message>
    <message>
        <source>The time-out is zero.</source>
        <translation>Tidsgrensen er null.</translation>
    </message>
    <message>
        <source>Give one such as 30s.</source>
        <translation>Oppgi en, for eksempel 30s.</translation>
    </message>
    <message>
        <source>The command ran on no node. %1</source>
        <translation>Kommandoen kjørte ikke på noen node. %1</translation>
    </message>
    <message numerus="yes">
        <source>Run this on %n node(s)?</source>
        <translation>
            <numerusform>Kjøre dette på %n node?</numerusform>
            <numerusform>Kjøre dette på %n noder?</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 av %2</translation>
    </message>
    <message>
        <source>ADDRESS</source>
        <translation>ADRESSE</translation>
    </message>
    <message>
        <source>TYPE</source>
        <translation>TYPE</translation>
    </message>
    <message>
        <source>TRUSTED</source>
        <translation>KLARERT</translation>
    </message>
    <message>
        <source>FINGERPRINT</source>
        <translation>FINGERAVTRYKK</translation>
    </message>
    <message>
        <source>That is not the fingerprint of a host key.</source>
        <translation>Det er ikke fingeravtrykket til en vertsnøkkel.</translation>
    </message>
    <message>
        <source>Give SHA256: and 43 characters, as &quot;ssh-keygen -l&quot; prints them.</source>
        <translation>Oppgi SHA256: og 43 tegn, slik &quot;ssh-keygen -l&quot; skriver dem ut.</translation>
    </message>
    <message>
        <source>%1 is now trusted for %2.</source>
        <translation>%1 er nå klarert for %2.</translation>
    </message>
    <message>
        <source>A node, or the address of a node, the jump host or a scheduler&apos;s control host</source>
        <translation>En node, eller adressen til en node, hoppverten eller en jobbplanleggers kontrollvert</translation>
    </message>
    <message>
        <source>Run a command on nodes, and check their host keys</source>
        <translation>Kjør en kommando på noder, og kontroller vertsnøklene</translation>
    </message>
    <message>
        <source>Run a command on nodes, and group those that answer alike</source>
        <translation>Kjør en kommando på noder, og grupper dem som svarer likt</translation>
    </message>
    <message>
        <source>Every server that is not retired</source>
        <translation>Alle servere som ikke er utfaset</translation>
    </message>
    <message>
        <source>How long the command may take on a node; 1m unless given</source>
        <translation>Hvor lang tid kommandoen kan ta på en node; 1m hvis ikke oppgitt</translation>
    </message>
    <message>
        <source>Give one text to the node&apos;s shell as it is, with its pipes and variables</source>
        <translation>Gi én tekst til nodens skall som den er, med piper og variabler</translation>
    </message>
    <message>
        <source>The command and its arguments, each passed on as it is</source>
        <translation>Kommandoen og argumentene, hvert sendt videre som det er</translation>
    </message>
    <message>
        <source>Show the host keys that nodes offer</source>
        <translation>Vis vertsnøklene nodene tilbyr</translation>
    </message>
    <message>
        <source>Pin the host key that a node offers, in place of any earlier one</source>
        <translation>Fest vertsnøkkelen en node tilbyr, i stedet for en eventuell tidligere</translation>
    </message>
    <message>
        <source>SHA256:..., as read on the node itself</source>
        <translation>SHA256:..., slik det leses på selve noden</translation>
    </message>
    <message>
        <source>No server matches the filter.</source>
        <translation>Ingen servere passer til filteret.</translation>
    </message>
    <message>
        <source>Try it with &quot;fleetctl node list&quot;.</source>
        <translation>Prøv det med &quot;fleetctl node list&quot;.</translation>
    </message>
    <message>
        <source>%1 has not been tested.</source>
        <translation>%1 er ikke testet.</translation>
    </message>
    <message>
        <source>Start with &quot;fleetctl burn-in start&quot;.</source>
        <translation>Start med &quot;fleetctl burn-in start&quot;.</translation>
    </message>
    <message>
        <source>%1 was not in that batch.</source>
        <translation>%1 var ikke med i den puljen.</translation>
    </message>
    <message>
        <source>Leave --batch out.</source>
        <translation>Utelat --batch.</translation>
    </message>
    <message>
        <source>BATCH</source>
        <translation>PULJE</translation>
    </message>
    <message>
        <source>STARTED</source>
        <translation>STARTET</translation>
    </message>
    <message>
        <source>NODES</source>
        <translation>NODER</translation>
    </message>
    <message>
        <source>PASSED</source>
        <translation>BESTÅTT</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>FEILET</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>TILSTAND</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>avsluttet</translation>
    </message>
    <message>
        <source>running</source>
        <translation>kjører</translation>
    </message>
    <message>
        <source>No node has been burnt in yet.</source>
        <translation>Ingen node er innbrent ennå.</translation>
    </message>
    <message>
        <source>About %1 left.</source>
        <translation>Omtrent %1 igjen.</translation>
    </message>
    <message>
        <source>OUTCOME</source>
        <translation>UTFALL</translation>
    </message>
    <message>
        <source>TRIALS</source>
        <translation>FORSØK</translation>
    </message>
    <message>
        <source>NOTE</source>
        <translation>MERKNAD</translation>
    </message>
    <message>
        <source>From its run before.</source>
        <translation>Fra forrige kjøring.</translation>
    </message>
    <message>
        <source>%1 has %2 trials of &quot;%3&quot;.</source>
        <translation>%1 har %2 forsøk av «%3».</translation>
    </message>
    <message>
        <source>See &quot;fleetctl burn-in show&quot;.</source>
        <translation>Se &quot;fleetctl burn-in show&quot;.</translation>
    </message>
    <message>
        <source>This is not the output that was judged: its hash differs from the journal&apos;s.</source>
        <translation>Dette er ikke utdataene som ble vurdert: hashen avviker fra journalens.</translation>
    </message>
    <message>
        <source>Give one of a cluster, --batch and --filter.</source>
        <translation>Oppgi enten en klynge, --batch eller --filter.</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Pulje %1</translation>
    </message>
    <message>
        <source>No server is in the cluster &quot;%1&quot;.</source>
        <translation>Ingen servere er i klyngen «%1».</translation>
    </message>
    <message>
        <source>Use --batch or --filter.</source>
        <translation>Bruk --batch eller --filter.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Mente du «%1»?</translation>
    </message>
    <message>
        <source>%1 of %2 nodes are ready.</source>
        <translation>%1 av %2 noder er klare.</translation>
    </message>
    <message>
        <source>In this batch, not its latest</source>
        <translation>I denne puljen, ikke den siste</translation>
    </message>
    <message>
        <source>List the batches, oldest first</source>
        <translation>List opp puljene, eldste først</translation>
    </message>
    <message>
        <source>Show a batch&apos;s nodes by tests</source>
        <translation>Vis en puljes noder per test</translation>
    </message>
    <message>
        <source>Show a node&apos;s tests and findings</source>
        <translation>Vis en nodes tester og funn</translation>
    </message>
    <message>
        <source>Print what a test printed; with --json, also its temperatures, clocks and power</source>
        <translation>Skriv ut en tests utdata; med --json også temperaturer, klokkefrekvenser og effekt</translation>
    </message>
    <message>
        <source>Counted from 1; the deciding one if left out</source>
        <translation>Telles fra 1; det avgjørende hvis utelatt</translation>
    </message>
    <message>
        <source>Also save it whole, as it was hashed</source>
        <translation>Lagre også alt, slik det ble hashet</translation>
    </message>
    <message>
        <source>Report whether a cluster is ready to hand over; exits 1 if it is not</source>
        <translation>Rapporter om en klynge er klar til overlevering; avslutter med 1 hvis ikke</translation>
    </message>
    <message>
        <source>The nodes of a batch</source>
        <translation>Nodene i en pulje</translation>
    </message>
    <message>
        <source>A PDF, or JSON if the name ends in .json</source>
        <translation>En PDF, eller JSON hvis navnet slutter på .json</translation>
    </message>
    <message>
        <source>How long a burn-in test takes: 200ms, or 2 to 3 seconds with --lived-in</source>
        <translation>Hvor lang tid en innbrenningstest tar: 200ms, eller 2 til 3 sekunder med --lived-in</translation>
    </message>
    <message>
        <source>Raise the limit on open files (ulimit -n), or choose fewer --nodes.</source>
        <translation>Øk grensen for åpne filer (ulimit -n), eller velg færre --nodes.</translation>
    </message>
    <message>
        <source>Check that its url is right.</source>
        <translation>Kontroller at url er riktig.</translation>
    </message>
    <message>
        <source>The token of %1 holds a character that no token has.</source>
        <translation>Tokenet til %1 inneholder et tegn som ingen token har.</translation>
    </message>
    <message>
        <source>Store the token alone, on one line.</source>
        <translation>Lagre tokenet alene, på én linje.</translation>
    </message>
    <message>
        <source>%1 wants a token.</source>
        <translation>%1 krever et token.</translation>
    </message>
    <message>
        <source>Give its token in site.yaml.</source>
        <translation>Oppgi token i site.yaml.</translation>
    </message>
    <message>
        <source>The token for %1 expired at %2.</source>
        <translation>Tokenet for %1 utløp %2.</translation>
    </message>
    <message>
        <source>%1 refused the token: it is wrong, revoked or expired.</source>
        <translation>%1 avviste tokenet: det er feil, tilbakekalt eller utløpt.</translation>
    </message>
    <message>
        <source>Put a new one in %1. It is read again at each call.</source>
        <translation>Legg et nytt i %1. Det leses på nytt ved hvert kall.</translation>
    </message>
    <message>
        <source>%1 has no usable url.</source>
        <translation>%1 har ingen brukbar url.</translation>
    </message>
    <message>
        <source>Give one like https://host:port in site.yaml.</source>
        <translation>Oppgi en som https://host:port i site.yaml.</translation>
    </message>
    <message>
        <source>%1 is on plain HTTP, so it has no certificate to compare.</source>
        <translation>%1 bruker ukryptert HTTP, så det finnes ikke noe sertifikat å sammenligne.</translation>
    </message>
    <message>
        <source>%1 is on plain HTTP, so its token was not sent.</source>
        <translation>%1 bruker ukryptert HTTP, så tokenet ble ikke sendt.</translation>
    </message>
    <message>
        <source>Use its https:// address, or set allow_http if that network can be trusted.</source>
        <translation>Bruk https://-adressen, eller angi allow_http hvis nettverket er til å stole på.</translation>
    </message>
    <message>
        <source>Check that it is running and that its url is right, and retry.</source>
        <translation>Kontroller at den kjører og at url er riktig, og prøv igjen.</translation>
    </message>
    <message>
        <source>%1 sent more than %2 pages of %3.</source>
        <translation>%1 sendte mer enn %2 sider med %3.</translation>
    </message>
    <message>
        <source>%1 does not permit it: %2.</source>
        <translation>%1 tillater det ikke: %2.</translation>
    </message>
    <message>
        <source>Bind the role in docs/schedulers.md to the token&apos;s account.</source>
        <translation>Bind rollen i docs/schedulers.md til tokenets konto.</translation>
    </message>
    <message>
        <source>%1 cannot do it just now: %2.</source>
        <translation>%1 kan ikke gjøre det akkurat nå: %2.</translation>
    </message>
    <message>
        <source>Retry.</source>
        <translation>Prøv igjen.</translation>
    </message>
    <message>
        <source>%1 could not serve the request: %2.</source>
        <translation>%1 kunne ikke behandle forespørselen: %2.</translation>
    </message>
    <message>
        <source>Check its control plane and the node&apos;s kubelet, and retry.</source>
        <translation>Kontroller kontrollplanet og nodens kubelet, og prøv igjen.</translation>
    </message>
    <message>
        <source>%1 said no: %2.</source>
        <translation>%1 sa nei: %2.</translation>
    </message>
    <message>
        <source>Check its settings in site.yaml.</source>
        <translation>Kontroller innstillingene i site.yaml.</translation>
    </message>
    <message>
        <source>What answers for %1 is not a Kubernetes API server (HTTP %2).</source>
        <translation>Det som svarer for %1, er ikke en Kubernetes API-server (HTTP %2).</translation>
    </message>
    <message>
        <source>Its pod was deleted.</source>
        <translation>Poden ble slettet.</translation>
    </message>
    <message>
        <source>Kubernetes ended it (%1).</source>
        <translation>Kubernetes avsluttet den (%1).</translation>
    </message>
    <message>
        <source>Its pod has not started yet.</source>
        <translation>Poden har ikke startet ennå.</translation>
    </message>
    <message>
        <source>Its pod is waiting (%1).</source>
        <translation>Poden venter (%1).</translation>
    </message>
    <message>
        <source>%1 has no node %2.</source>
        <translation>%1 har ingen node %2.</translation>
    </message>
    <message>
        <source>Join it to the cluster, or test it over SSH.</source>
        <translation>Meld den inn i klyngen, eller test den over SSH.</translation>
    </message>
    <message>
        <source>%1 is not cordoned in %2, so other work could land on it.</source>
        <translation>%1 er ikke sperret i %2, så annet arbeid kan havne på den.</translation>
    </message>
    <message>
        <source>Cordon and drain it, and retry.</source>
        <translation>Sperr og tøm den, og prøv igjen.</translation>
    </message>
    <message>
        <source>The tests on %1 are still ending in %2.</source>
        <translation>Testene på %1 avsluttes fortsatt i %2.</translation>
    </message>
    <message>
        <source>Wait for them.</source>
        <translation>Vent på dem.</translation>
    </message>
    <message>
        <source>Its pod cannot be created (%1).</source>
        <translation>Poden kan ikke opprettes (%1).</translation>
    </message>
    <message>
        <source>Its pod has not been created yet.</source>
        <translation>Poden er ikke opprettet ennå.</translation>
    </message>
    <message>
        <source>Kubernetes ended it at its time limit.</source>
        <translation>Kubernetes avsluttet den ved tidsgrensen.</translation>
    </message>
    <message>
        <source>%1 is not ready in %2.</source>
        <translation>%1 er ikke klar i %2.</translation>
    </message>
    <message>
        <source>cordoned with %1</source>
        <translation>sperret med %1</translation>
    </message>
    <message>
        <source>cordoned, with no reason given</source>
        <translation>sperret, uten begrunnelse</translation>
    </message>
    <message>
        <source>pod %1</source>
        <translation>pod %1</translation>
    </message>
    <message>
        <source>No controller would create it again.</source>
        <translation>Ingen kontroller ville opprettet den på nytt.</translation>
    </message>
    <message>
        <source>%1 cannot %2 through its REST version.</source>
        <translation>%1 kan ikke %2 via sin REST-versjon.</translation>
    </message>
    <message>
        <source>Give its control_host, and ssh.user, in site.yaml, so that %1 can be run.</source>
        <translation>Oppgi control_host og ssh.user i site.yaml, slik at %1 kan kjøres.</translation>
    </message>
    <message>
        <source>%1: %2 on %3 could not %4 (%5).</source>
        <translation>%1: %2 på %3 kunne ikke %4 (%5).</translation>
    </message>
    <message>
        <source>Check that it works there for the SSH user, as root or with sudo.</source>
        <translation>Kontroller at det virker der for SSH-brukeren, som root eller med sudo.</translation>
    </message>
    <message>
        <source>list its reservations</source>
        <translation>liste opp reservasjonene</translation>
    </message>
    <message>
        <source>answer a ping</source>
        <translation>svare på ping</translation>
    </message>
    <message>
        <source>show %1</source>
        <translation>vise %1</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>sette %1 til %2</translation>
    </message>
    <message>
        <source>reserve %1</source>
        <translation>reservere %1</translation>
    </message>
    <message>
        <source>delete the reservation of %1</source>
        <translation>slette reservasjonen av %1</translation>
    </message>
    <message>
        <source>show job %1</source>
        <translation>vise jobb %1</translation>
    </message>
    <message>
        <source>list its jobs</source>
        <translation>liste opp jobbene</translation>
    </message>
    <message>
        <source>the reply has no list</source>
        <translation>svaret har ingen liste</translation>
    </message>
    <message>
        <source>take a test job for %1</source>
        <translation>ta imot en testjobb for %1</translation>
    </message>
    <message>
        <source>signal job %1</source>
        <translation>sende signal til jobb %1</translation>
    </message>
    <message>
        <source>requeue job %1</source>
        <translation>legge jobb %1 i kø på nytt</translation>
    </message>
    <message>
        <source>Slurm ended job %1 because its node failed (NODE_FAIL).</source>
        <translation>Slurm avsluttet jobb %1 fordi noden sviktet (NODE_FAIL).</translation>
    </message>
    <message>
        <source>Slurm job %1 did not finish (%2).</source>
        <translation>Slurm-jobb %1 ble ikke ferdig (%2).</translation>
    </message>
    <message>
        <source>Add it to slurm.conf, or test it over SSH.</source>
        <translation>Legg den til i slurm.conf, eller test den over SSH.</translation>
    </message>
    <message>
        <source>Somebody else has drained %1 in %2, so no job can run on it: %3.</source>
        <translation>Noen andre har tømt %1 i %2, så ingen jobb kan kjøre på den: %3.</translation>
    </message>
    <message>
        <source>Ask them to resume it, or test it over SSH.</source>
        <translation>Be dem gjenoppta den, eller test den over SSH.</translation>
    </message>
    <message>
        <source>The reservation of %1 in %2 has not begun yet.</source>
        <translation>Reservasjonen av %1 i %2 har ikke begynt ennå.</translation>
    </message>
    <message>
        <source>If this lasts, compare the controller&apos;s clock with this machine&apos;s.</source>
        <translation>Hvis dette vedvarer, sammenlign kontrollerens klokke med denne maskinens.</translation>
    </message>
    <message>
        <source>Slurm ran it, but SSH finds no trace of it on %1. Both must reach the same machine as the same user.</source>
        <translation>Slurm kjørte den, men SSH finner ingen spor av den på %1. Begge må nå samme maskin som samme bruker.</translation>
    </message>
    <message>
        <source>%1 does not respond to %2.</source>
        <translation>%1 svarer ikke %2.</translation>
    </message>
    <message>
        <source>Slurm job %1 is waiting (%2).</source>
        <translation>Slurm-jobb %1 venter (%2).</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>ingen begrunnelse</translation>
    </message>
    <message>
        <source>error %1</source>
        <translation>feil %1</translation>
    </message>
    <message>
        <source>It is interactive, so Slurm cannot requeue it.</source>
        <translation>Den er interaktiv, så Slurm kan ikke legge den i kø på nytt.</translation>
    </message>
    <message>
        <source>It was submitted as not to be requeued.</source>
        <translation>Den ble sendt inn med beskjed om ikke å legges i kø på nytt.</translation>
    </message>
    <message>
        <source>job %1 (%2)</source>
        <translation>jobb %1 (%2)</translation>
    </message>
    <message>
        <source>It is still ending.</source>
        <translation>Den avsluttes fortsatt.</translation>
    </message>
    <message>
        <source>%1 offers the revoked host key %2.</source>
        <translation>%1 tilbyr den tilbakekalte vertsnøkkelen %2.</translation>
    </message>
    <message>
        <source>Give the host a new key.</source>
        <translation>Gi verten en ny nøkkel.</translation>
    </message>
    <message>
        <source>The host key of %1 is not known: %2.</source>
        <translation>Vertsnøkkelen til %1 er ukjent: %2.</translation>
    </message>
    <message>
        <source>Compare it with the host&apos;s own, then run &quot;%1&quot;.</source>
        <translation>Sammenlign den med vertens egen, og kjør så &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The host key of %1 has changed, and is now %2.</source>
        <translation>Vertsnøkkelen til %1 er endret, og er nå %2.</translation>
    </message>
    <message>
        <source>Somebody may be in between. If the host was reinstalled, run &quot;%1&quot;.</source>
        <translation>Noen kan stå imellom. Hvis verten er reinstallert, kjører du &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>%1 cannot be locked.</source>
        <translation>%1 kan ikke låses.</translation>
    </message>
    <message>
        <source>Check its folder&apos;s permissions, and try again.</source>
        <translation>Kontroller mappens rettigheter, og prøv igjen.</translation>
    </message>
    <message>
        <source>Check its permissions, and that the disk has room.</source>
        <translation>Kontroller rettighetene, og at disken har plass.</translation>
    </message>
    <message>
        <source>Set ssh.client to automatic or openssh.</source>
        <translation>Sett ssh.client til automatic eller openssh.</translation>
    </message>
    <message>
        <source>The built-in SSH client cannot sign in with a certificate.</source>
        <translation>Den innebygde SSH-klienten kan ikke logge på med sertifikat.</translation>
    </message>
    <message>
        <source>%1 is not an Ed25519 or ECDSA key, as the built-in SSH client needs.</source>
        <translation>%1 er ikke en Ed25519- eller ECDSA-nøkkel, slik den innebygde SSH-klienten krever.</translation>
    </message>
    <message>
        <source>%1 is known by an RSA key or an authority, which the built-in SSH client cannot check.</source>
        <translation>%1 er kjent ved en RSA-nøkkel eller en utsteder, som den innebygde SSH-klienten ikke kan kontrollere.</translation>
    </message>
    <message>
        <source>The command is longer than the %1 bytes that the built-in SSH client can send.</source>
        <translation>Kommandoen er lengre enn de %1 bytene den innebygde SSH-klienten kan sende.</translation>
    </message>
    <message>
        <source>%1 did not accept the password of %2, so it is not sent there for another %3.</source>
        <translation>%1 godtok ikke passordet til %2, så det sendes ikke dit igjen før om %3.</translation>
    </message>
    <message>
        <source>Correct ssh.password. A different password is tried at once.</source>
        <translation>Rett ssh.password. Et annet passord prøves straks.</translation>
    </message>
    <message>
        <source>It was stopped after the command was sent.</source>
        <translation>Den ble stoppet etter at kommandoen ble sendt.</translation>
    </message>
    <message>
        <source>It was stopped before any command was sent.</source>
        <translation>Den ble stoppet før noen kommando ble sendt.</translation>
    </message>
    <message>
        <source>The command is longer than %1 bytes.</source>
        <translation>Kommandoen er lengre enn %1 byte.</translation>
    </message>
    <message>
        <source>Put it in a script on the node.</source>
        <translation>Legg den i et skript på noden.</translation>
    </message>
    <message>
        <source>A temporary folder cannot be made: %1.</source>
        <translation>En midlertidig mappe kan ikke opprettes: %1.</translation>
    </message>
    <message>
        <source>Check TMPDIR, and that the disk has room.</source>
        <translation>Kontroller TMPDIR, og at disken har plass.</translation>
    </message>
    <message>
        <source>The ssh program cannot be started: %1.</source>
        <translation>Programmet ssh kan ikke startes: %1.</translation>
    </message>
    <message>
        <source>Install OpenSSH&apos;s client, or use an Ed25519 or ECDSA key.</source>
        <translation>Installer OpenSSH-klienten, eller bruk en Ed25519- eller ECDSA-nøkkel.</translation>
    </message>
    <message>
        <source>the connection was lost</source>
        <translation>tilkoblingen ble brutt</translation>
    </message>
    <message>
        <source>The ssh program did not accept the host key of %1.</source>
        <translation>Programmet ssh godtok ikke vertsnøkkelen til %1.</translation>
    </message>
    <message>
        <source>Look at it with &quot;fleetctl ssh keys&quot;.</source>
        <translation>Se på den med &quot;fleetctl ssh keys&quot;.</translation>
    </message>
    <message>
        <source>Let only its owner read %1.</source>
        <translation>La bare eieren kunne lese %1.</translation>
    </message>
    <message>
        <source>The ssh program is given no passphrase or password. Put the key in an agent.</source>
        <translation>Programmet ssh får verken passfrase eller passord. Legg nøkkelen i en agent.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a user and an address that SSH can use.</source>
        <translation>«%1» er ikke en bruker og adresse som SSH kan bruke.</translation>
    </message>
    <message>
        <source>Write HOST or HOST:PORT. Names hold letters, digits, dots, hyphens and underscores.</source>
        <translation>Skriv HOST eller HOST:PORT. Navn består av bokstaver, sifre, punktum, bindestreker og understreker.</translation>
    </message>
    <message>
        <source>SSH is not set up.</source>
        <translation>SSH er ikke satt opp.</translation>
    </message>
    <message>
        <source>Give ssh.user and a key, the agent or a password in site.yaml.</source>
        <translation>Oppgi ssh.user og en nøkkel, agenten eller et passord i site.yaml.</translation>
    </message>
    <message>
        <source>%1 cannot be reached over SSH: %2.</source>
        <translation>%1 kan ikke nås over SSH: %2.</translation>
    </message>
    <message>
        <source>Check that it is on, and its address, its SSH server and the network.</source>
        <translation>Kontroller at den er på, samt adressen, SSH-serveren og nettverket.</translation>
    </message>
    <message>
        <source>The command was sent to %1, but its end was not seen: %2.</source>
        <translation>Kommandoen ble sendt til %1, men avslutningen ble ikke sett: %2.</translation>
    </message>
    <message>
        <source>It may still be running. Look at the node before running it again.</source>
        <translation>Den kan fortsatt kjøre. Se på noden før du kjører den igjen.</translation>
    </message>
    <message>
        <source>%1 refused the SSH login of %2.</source>
        <translation>%1 avviste SSH-påloggingen til %2.</translation>
    </message>
    <message>
        <source>Check ssh.user and its key, certificate or password.</source>
        <translation>Kontroller ssh.user og nøkkelen, sertifikatet eller passordet.</translation>
    </message>
    <message>
        <source>it sent far more than was asked for</source>
        <translation>den sendte langt mer enn det ble bedt om</translation>
    </message>
    <message>
        <source>%1 and the built-in SSH client have no algorithms in common.</source>
        <translation>%1 og den innebygde SSH-klienten har ingen felles algoritmer.</translation>
    </message>
    <message>
        <source>the jump host %1 opened no tunnel (%2)</source>
        <translation>hoppverten %1 åpnet ingen tunnel (%2)</translation>
    </message>
    <message>
        <source>%1 refused to run a command.</source>
        <translation>%1 nektet å kjøre en kommando.</translation>
    </message>
    <message>
        <source>Check that the account %1 has a shell there.</source>
        <translation>Kontroller at kontoen %1 har et skall der.</translation>
    </message>
    <message>
        <source>The built-in SSH client cannot use the agent&apos;s RSA keys and certificates.</source>
        <translation>Den innebygde SSH-klienten kan ikke bruke agentens RSA-nøkler og sertifikater.</translation>
    </message>
    <message>
        <source>The private key %1 cannot be opened.</source>
        <translation>Den private nøkkelen %1 kan ikke åpnes.</translation>
    </message>
    <message>
        <source>Check ssh.key_file and ssh.passphrase.</source>
        <translation>Kontroller ssh.key_file og ssh.passphrase.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of a test job.</source>
        <translation>«%1» er ikke ID-en til en testjobb.</translation>
    </message>
    <message>
        <source>A test&apos;s processes on %1 have not ended yet.</source>
        <translation>En tests prosesser på %1 er ikke avsluttet ennå.</translation>
    </message>
    <message>
        <source>If they never do, they are stuck in a driver, and the node needs a restart.</source>
        <translation>Hvis de aldri avsluttes, sitter de fast i en driver, og noden må startes på nytt.</translation>
    </message>
    <message>
        <source>Our command on %1 was cut off.</source>
        <translation>Kommandoen vår på %1 ble kuttet.</translation>
    </message>
    <message>
        <source>Check whether the node is shutting down.</source>
        <translation>Kontroller om noden holder på å slå seg av.</translation>
    </message>
    <message>
        <source>%1 could not keep a test job (%2, exit status %3): %4</source>
        <translation>%1 kunne ikke ta vare på en testjobb (%2, avslutningskode %3): %4</translation>
    </message>
    <message>
        <source>Check ssh.work_dir and ssh.sudo, and that the node&apos;s disk has room.</source>
        <translation>Kontroller ssh.work_dir og ssh.sudo, og at nodens disk har plass.</translation>
    </message>
    <message>
        <source>Its process has gone: the node restarted, or somebody killed it.</source>
        <translation>Prosessen er borte: noden startet på nytt, eller noen drepte den.</translation>
    </message>
    <message>
        <source>Asked about a test job, %1 said &quot;%2&quot;.</source>
        <translation>På spørsmål om en testjobb svarte %1 «%2».</translation>
    </message>
    <message>
        <source>Check that ssh.user has a POSIX shell there, and no forced command.</source>
        <translation>Kontroller at ssh.user har et POSIX-skall der, og ingen tvungen kommando.</translation>
    </message>
    <message>
        <source>SSH has nothing to sign in with.</source>
        <translation>SSH har ingenting å logge på med.</translation>
    </message>
    <message>
        <source>Give ssh.key_file, ssh.agent or ssh.password in site.yaml.</source>
        <translation>Oppgi ssh.key_file, ssh.agent eller ssh.password i site.yaml.</translation>
    </message>
    <message>
        <source>The command is empty, or holds a NUL.</source>
        <translation>Kommandoen er tom eller inneholder en NUL.</translation>
    </message>
    <message>
        <source>Correct it.</source>
        <translation>Rett den.</translation>
    </message>
    <message>
        <source>%1 offers the %2 key %3, which is not the one given.</source>
        <translation>%1 tilbyr %2-nøkkelen %3, som ikke er den oppgitte.</translation>
    </message>
    <message>
        <source>Read the fingerprint of that type of key on the host itself, with &quot;ssh-keygen -l&quot;.</source>
        <translation>Les fingeravtrykket for den nøkkeltypen på selve verten, med &quot;ssh-keygen -l&quot;.</translation>
    </message>
    <message>
        <source>There is no burn-in plan &quot;%1&quot;.</source>
        <translation>Det finnes ingen innbrenningsplan «%1».</translation>
    </message>
    <message>
        <source>%1: plans extend each other in a circle, or more than %2 deep.</source>
        <translation>%1: planer utvider hverandre i sirkel, eller i mer enn %2 nivåer.</translation>
    </message>
    <message>
        <source>Correct &quot;extends&quot;.</source>
        <translation>Rett &quot;extends&quot;.</translation>
    </message>
    <message>
        <source>Waiting for the rest of the batch.</source>
        <translation>Venter på resten av puljen.</translation>
    </message>
    <message>
        <source>Joined the batch %1, with the plan %2.</source>
        <translation>Ble med i puljen %1, med planen %2.</translation>
    </message>
    <message>
        <source>The batch is complete.</source>
        <translation>Puljen er fulltallig.</translation>
    </message>
    <message>
        <source>Running.</source>
        <translation>Kjører.</translation>
    </message>
    <message>
        <source>Ended early.</source>
        <translation>Avsluttet før tiden.</translation>
    </message>
    <message>
        <source>Its tests have ended: %1.</source>
        <translation>Testene er avsluttet: %1.</translation>
    </message>
    <message>
        <source>A test that it shares with other nodes has been settled.</source>
        <translation>En test den deler med andre noder, er avgjort.</translation>
    </message>
    <message>
        <source>Started on %1 nodes.</source>
        <translation>Startet på %1 noder.</translation>
    </message>
    <message>
        <source>The batch has ended.</source>
        <translation>Puljen er avsluttet.</translation>
    </message>
    <message>
        <source>a node that has left</source>
        <translation>en node som har gått ut</translation>
    </message>
    <message>
        <source>The %1 nodes do badly together, and well in smaller groups.</source>
        <translation>De %1 nodene gjør det dårlig sammen, men bra i mindre grupper.</translation>
    </message>
    <message>
        <source>Look at the switches and cables that they share, and re-run the test.</source>
        <translation>Se på svitsjene og kablene de deler, og kjør testen på nytt.</translation>
    </message>
    <message>
        <source>Its group did badly, and there is no healthy partner to show which node is at fault.</source>
        <translation>Gruppen gjorde det dårlig, og ingen frisk partner kan vise hvilken node som har feil.</translation>
    </message>
    <message>
        <source>Check the fabric and the plan&apos;s limits, or re-run it in a batch with healthy nodes.</source>
        <translation>Kontroller fabric og planens grenser, eller kjør den på nytt i en pulje med friske noder.</translation>
    </message>
    <message>
        <source>Beside %1, which did well with others: %2</source>
        <translation>Sammen med %1, som gjorde det bra med andre: %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 til %2</translation>
    </message>
    <message>
        <source>The link from %1 is at fault: each of the two does well with others.</source>
        <translation>Feilen ligger i lenken fra %1: begge gjør det bra med andre.</translation>
    </message>
    <message>
        <source>Check the cables and switch ports between them, and re-run both together.</source>
        <translation>Kontroller kablene og svitsjportene mellom dem, og kjør begge sammen på nytt.</translation>
    </message>
    <message>
        <source>It was not run: the batch has no healthy partner for it.</source>
        <translation>Den ble ikke kjørt: puljen har ingen frisk partner til den.</translation>
    </message>
    <message>
        <source>Burn it in together with other nodes that have as many GPUs.</source>
        <translation>Brenn den inn sammen med andre noder med like mange GPU-er.</translation>
    </message>
    <message>
        <source>%1, on %2 nodes.</source>
        <translation>%1, på %2 noder.</translation>
    </message>
    <message>
        <source>Waiting for the other groups.</source>
        <translation>Venter på de andre gruppene.</translation>
    </message>
    <message>
        <source>It measured %1</source>
        <translation>Den målte %1</translation>
    </message>
    <message>
        <source>%1 measured %2</source>
        <translation>%1 målte %2</translation>
    </message>
    <message>
        <source>Look at the raw output, mend the cause, and re-run the test.</source>
        <translation>Se på rådataene, utbedre årsaken og kjør testen på nytt.</translation>
    </message>
    <message>
        <source>Reseat or replace the part, and re-run the test.</source>
        <translation>Sett inn delen på nytt eller bytt den, og kjør testen på nytt.</translation>
    </message>
    <message>
        <source>%1, slower than its peers, which set a floor of %2.</source>
        <translation>%1, tregere enn tilsvarende noder, som setter en nedre grense på %2.</translation>
    </message>
    <message>
        <source>%1, under the limit of %2.</source>
        <translation>%1, under grensen på %2.</translation>
    </message>
    <message>
        <source>%1, over the limit of %2.</source>
        <translation>%1, over grensen på %2.</translation>
    </message>
    <message>
        <source>The output gives no %1 to hold against its limit.</source>
        <translation>Utdataene gir ingen %1 å holde opp mot grensen.</translation>
    </message>
    <message>
        <source>Check the test&apos;s command, and the figure&apos;s name in the plan.</source>
        <translation>Kontroller testens kommando, og måltallets navn i planen.</translation>
    </message>
    <message>
        <source>It has no judge.</source>
        <translation>Den har ingen dommer.</translation>
    </message>
    <message>
        <source>There is no judge &quot;%1&quot;.</source>
        <translation>Det finnes ingen dommer «%1».</translation>
    </message>
    <message>
        <source>Its patterns would not be used.</source>
        <translation>Mønstrene ville ikke blitt brukt.</translation>
    </message>
    <message>
        <source>Write &quot;judge: patterns&quot;.</source>
        <translation>Skriv &quot;judge: patterns&quot;.</translation>
    </message>
    <message>
        <source>One of its limits is not whole.</source>
        <translation>En av grensene er ufullstendig.</translation>
    </message>
    <message>
        <source>Give each a figure, and a min or a max.</source>
        <translation>Gi hver et måltall (figure), og min eller max.</translation>
    </message>
    <message>
        <source>A value under compare is out of range.</source>
        <translation>En verdi under compare er utenfor gyldig område.</translation>
    </message>
    <message>
        <source>Give per cent, from 1 to 99.</source>
        <translation>Oppgi prosent, fra 1 til 99.</translation>
    </message>
    <message>
        <source>Its name cannot be used.</source>
        <translation>Navnet kan ikke brukes.</translation>
    </message>
    <message>
        <source>Use up to 40 letters, digits and hyphens, other than sweep and final-sweep.</source>
        <translation>Bruk opptil 40 bokstaver, sifre og bindestreker, men ikke sweep eller final-sweep.</translation>
    </message>
    <message>
        <source>Its command is missing or too long.</source>
        <translation>Kommandoen mangler eller er for lang.</translation>
    </message>
    <message>
        <source>Give one of at most %1 characters.</source>
        <translation>Oppgi en på høyst %1 tegn.</translation>
    </message>
    <message>
        <source>Its duration is missing, or does not fit its timeout.</source>
        <translation>Varigheten mangler eller passer ikke med tidsgrensen.</translation>
    </message>
    <message>
        <source>Give a duration from 1s up, and a longer timeout of at most 28d, or none.</source>
        <translation>Oppgi duration fra 1s og opp, og en lengre timeout på høyst 28d, eller ingen.</translation>
    </message>
    <message>
        <source>It has a partner, and runs on one node.</source>
        <translation>Den har en partner, men kjører på én node.</translation>
    </message>
    <message>
        <source>Give it the scope pair, rack or cluster.</source>
        <translation>Gi den omfanget pair, rack eller cluster.</translation>
    </message>
    <message>
        <source>Temperatures are recorded only for a test on one node.</source>
        <translation>Temperaturer registreres bare for en test på én node.</translation>
    </message>
    <message>
        <source>Remove thermal, or give it the scope node.</source>
        <translation>Fjern thermal, eller gi den omfanget node.</translation>
    </message>
    <message>
        <source>Two tests are called &quot;%1&quot;.</source>
        <translation>To tester heter «%1».</translation>
    </message>
    <message>
        <source>There is no test &quot;%1&quot; to skip or to time.</source>
        <translation>Det finnes ingen test «%1» å hoppe over eller angi tid for.</translation>
    </message>
    <message>
        <source>The tests are: %1.</source>
        <translation>Testene er: %1.</translation>
    </message>
    <message>
        <source>Validation sweep</source>
        <translation>Valideringssjekk</translation>
    </message>
    <message>
        <source>Final sweep</source>
        <translation>Sluttsjekk</translation>
    </message>
    <message>
        <source>It has %1 tests.</source>
        <translation>Den har %1 tester.</translation>
    </message>
    <message>
        <source>List from 1 to %1 under &quot;tests&quot;.</source>
        <translation>Oppgi fra 1 til %1 under &quot;tests&quot;.</translation>
    </message>
    <message>
        <source>The test &quot;%1&quot;: %2</source>
        <translation>Testen «%1»: %2</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Ikke kjørt</translation>
    </message>
    <message>
        <source>As planned</source>
        <translation>Som planlagt</translation>
    </message>
    <message>
        <source>Bisection</source>
        <translation>Halvering</translation>
    </message>
    <message>
        <source>With a healthy partner</source>
        <translation>Med frisk partner</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Gjentakelse</translation>
    </message>
    <message>
        <source>Trying again. %1</source>
        <translation>Prøver igjen. %1</translation>
    </message>
    <message>
        <source>An earlier attempt did not finish. %1</source>
        <translation>Et tidligere forsøk ble ikke ferdig. %1</translation>
    </message>
    <message>
        <source>The node did not get through it in %1 tries. %2</source>
        <translation>Noden kom ikke gjennom den på %1 forsøk. %2</translation>
    </message>
    <message>
        <source>Look at its console and its BMC&apos;s log for a crash, a hang or a loss of power.</source>
        <translation>Se etter krasj, heng eller strømbrudd i konsollen og BMC-loggen.</translation>
    </message>
    <message>
        <source>Its output ends before the test did.</source>
        <translation>Utdataene slutter før testen gjorde det.</translation>
    </message>
    <message>
        <source>Check that the node&apos;s work folder has room, and that the test prints less than 30 MiB.</source>
        <translation>Kontroller at nodens arbeidsmappe har plass, og at testen skriver ut under 30 MiB.</translation>
    </message>
    <message>
        <source>It hung, and was ended after %1.</source>
        <translation>Den hang, og ble avsluttet etter %1.</translation>
    </message>
    <message>
        <source>Look at the node&apos;s kernel log, or raise the test&apos;s timeout.</source>
        <translation>Se i nodens kjernelogg, eller øk testens tidsgrense.</translation>
    </message>
    <message>
        <source>Its program could not be started: %1</source>
        <translation>Programmet kunne ikke startes: %1</translation>
    </message>
    <message>
        <source>Install it on the node, or correct the plan.</source>
        <translation>Installer det på noden, eller rett planen.</translation>
    </message>
    <message>
        <source>It ended with the exit status %1. %2</source>
        <translation>Den avsluttet med kode %1. %2</translation>
    </message>
    <message>
        <source>Look at its output.</source>
        <translation>Se på utdataene.</translation>
    </message>
    <message>
        <source>%1 Trying again for up to %2.</source>
        <translation>%1 Prøver igjen i opptil %2.</translation>
    </message>
    <message>
        <source>It hung, and could not be ended.</source>
        <translation>Den hang, og kunne ikke avsluttes.</translation>
    </message>
    <message>
        <source>Look at the node&apos;s console.</source>
        <translation>Se på nodens konsoll.</translation>
    </message>
    <message>
        <source>The node has not answered for %1. %2</source>
        <translation>Noden har ikke svart på %1. %2</translation>
    </message>
    <message>
        <source>Look at its console and its network, then re-run the test.</source>
        <translation>Se på konsollen og nettverket, og kjør så testen på nytt.</translation>
    </message>
    <message>
        <source>Its job did not start in %1. %2</source>
        <translation>Jobben startet ikke innen %1. %2</translation>
    </message>
    <message>
        <source>Check that the node is up in its scheduler, then re-run the test.</source>
        <translation>Kontroller at noden er oppe i jobbplanleggeren, og kjør så testen på nytt.</translation>
    </message>
    <message>
        <source>The scheduler &quot;%1&quot; is no longer in the settings.</source>
        <translation>Jobbplanleggeren «%1» står ikke lenger i innstillingene.</translation>
    </message>
    <message>
        <source>Put it back, or cancel the burn-in and start it again.</source>
        <translation>Legg den tilbake, eller avbryt innbrenningen og start den på nytt.</translation>
    </message>
    <message>
        <source>Its job has gone.</source>
        <translation>Jobben er borte.</translation>
    </message>
    <message>
        <source>The test was lost while it ran. %1</source>
        <translation>Testen gikk tapt mens den kjørte. %1</translation>
    </message>
    <message>
        <source>Find out whether the node restarted, or somebody ended the job.</source>
        <translation>Finn ut om noden startet på nytt, eller om noen avsluttet jobben.</translation>
    </message>
    <message>
        <source>Burn in</source>
        <translation>Brenn inn</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Tøm</translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation>Kjør kommando</translation>
    </message>
    <message>
        <source>Trust host key</source>
        <translation>Klarer vertsnøkkel</translation>
    </message>
    <message>
        <source>Name a plan, or write &quot;failed&quot; for the tests that did not pass last time.</source>
        <translation>Oppgi en plan, eller skriv &quot;failed&quot; for testene som ikke besto sist.</translation>
    </message>
    <message>
        <source>Its custody, serial or address has changed since this was asked.</source>
        <translation>Forvaring, serienummer eller adresse er endret siden dette ble bestilt.</translation>
    </message>
    <message>
        <source>Enrol or adopt it first.</source>
        <translation>Innruller eller overta den først.</translation>
    </message>
    <message>
        <source>Its enrolment did not finish.</source>
        <translation>Innrulleringen ble ikke ferdig.</translation>
    </message>
    <message>
        <source>Retry that; its burn-in follows.</source>
        <translation>Prøv den igjen; innbrenningen følger etter.</translation>
    </message>
    <message>
        <source>It is not a server.</source>
        <translation>Den er ikke en server.</translation>
    </message>
    <message>
        <source>There is no way to reach its system.</source>
        <translation>Det finnes ingen måte å nå systemet på.</translation>
    </message>
    <message>
        <source>Set up SSH under Settings, and give the device a name or a host address.</source>
        <translation>Sett opp SSH under Innstillinger, og gi enheten et navn eller en vertsadresse.</translation>
    </message>
    <message>
        <source>It has not been tested before.</source>
        <translation>Den er ikke testet før.</translation>
    </message>
    <message>
        <source>Choose a plan.</source>
        <translation>Velg en plan.</translation>
    </message>
    <message>
        <source>Commands run only on our own machines.</source>
        <translation>Kommandoer kjøres bare på våre egne maskiner.</translation>
    </message>
    <message>
        <source>No scheduler is set up for it, so its work can be neither seen nor moved.</source>
        <translation>Ingen jobbplanlegger er satt opp for den, så arbeidet kan verken ses eller flyttes.</translation>
    </message>
    <message>
        <source>Add one under Settings, or just cordon it.</source>
        <translation>Legg til en under Innstillinger, eller bare sperr den.</translation>
    </message>
    <message>
        <source>Its test jobs or reservation may be left, until it is uncordoned or tested again.</source>
        <translation>Testjobber eller reservasjon kan bli stående til sperringen oppheves eller den testes igjen.</translation>
    </message>
    <message>
        <source>Cleaning up.</source>
        <translation>Rydder opp.</translation>
    </message>
    <message>
        <source>Held for burn-in</source>
        <translation>Sperret for innbrenning</translation>
    </message>
    <message>
        <source>Host address (SSH)</source>
        <translation>Vertsadresse (SSH)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host address, and is left out.</source>
        <translation>«%1» er ikke en vertsadresse, og utelates.</translation>
    </message>
    <message>
        <source>The scrape ends in the middle of a series.</source>
        <translation>Innhentingen slutter midt i en serie.</translation>
    </message>
    <message>
        <source>The scrape holds no series of a GPU.</source>
        <translation>Innhentingen inneholder ingen GPU-serie.</translation>
    </message>
    <message>
        <source>Check that the exporter reaches DCGM&apos;s host engine, and that the driver is loaded.</source>
        <translation>Kontroller at eksportøren når DCGMs host engine, og at driveren er lastet.</translation>
    </message>
    <message>
        <source>Drain the node and reset the GPU.</source>
        <translation>Tøm noden og tilbakestill GPU-en.</translation>
    </message>
    <message>
        <source>%1 has had an uncorrectable memory error.</source>
        <translation>%1 har hatt en ukorrigerbar minnefeil.</translation>
    </message>
    <message>
        <source>%1 could not remap a bad row of memory.</source>
        <translation>%1 kunne ikke omadressere en dårlig minnerad.</translation>
    </message>
    <message>
        <source>Run the field diagnostic, and replace it.</source>
        <translation>Kjør feltdiagnosen, og bytt den.</translation>
    </message>
    <message>
        <source>%1 has a repair of its memory pending.</source>
        <translation>%1 har en ventende minnereparasjon.</translation>
    </message>
    <message>
        <source>The hardware is slowing %1 down.</source>
        <translation>Maskinvaren bremser %1.</translation>
    </message>
    <message>
        <source>Check the node&apos;s cooling and power supplies.</source>
        <translation>Kontroller nodens kjøling og strømforsyninger.</translation>
    </message>
    <message>
        <source>The %1 test failed.</source>
        <translation>Testen %1 feilet.</translation>
    </message>
    <message>
        <source>The %1 test gave a warning.</source>
        <translation>Testen %1 ga en advarsel.</translation>
    </message>
    <message>
        <source>The %1 test failed on %2.</source>
        <translation>Testen %1 feilet på %2.</translation>
    </message>
    <message>
        <source>The %1 test gave a warning on %2.</source>
        <translation>Testen %1 ga en advarsel på %2.</translation>
    </message>
    <message>
        <source>DCGM says: %1.</source>
        <translation>DCGM sier: %1.</translation>
    </message>
    <message>
        <source>Mend the driver or the setting that the test names, then run it again.</source>
        <translation>Rett driveren eller innstillingen testen nevner, og kjør den på nytt.</translation>
    </message>
    <message>
        <source>Follow DCGM&apos;s advice, reset the GPU and run the test again. Replace the part if the fault returns.</source>
        <translation>Følg DCGMs råd, tilbakestill GPU-en og kjør testen på nytt. Bytt delen hvis feilen kommer tilbake.</translation>
    </message>
    <message>
        <source>The %1 test has no result that can be read.</source>
        <translation>Testen %1 har ikke noe lesbart resultat.</translation>
    </message>
    <message>
        <source>The diagnostic reports an error: %1.</source>
        <translation>Diagnosen melder en feil: %1.</translation>
    </message>
    <message>
        <source>Mend the cause, then run it again.</source>
        <translation>Utbedre årsaken, og kjør den på nytt.</translation>
    </message>
    <message>
        <source>The diagnostic&apos;s report is not whole.</source>
        <translation>Diagnosens rapport er ufullstendig.</translation>
    </message>
    <message>
        <source>The diagnostic skipped every test of the hardware.</source>
        <translation>Diagnosen hoppet over alle maskinvaretester.</translation>
    </message>
    <message>
        <source>Check that this version of DCGM supports the GPUs, and that its plugins are installed.</source>
        <translation>Kontroller at denne versjonen av DCGM støtter GPU-ene, og at programtilleggene er installert.</translation>
    </message>
    <message>
        <source>The output holds no report of a DCGM diagnostic.</source>
        <translation>Utdataene inneholder ingen rapport fra en DCGM-diagnose.</translation>
    </message>
    <message>
        <source>No job of fio&apos;s read or wrote anything.</source>
        <translation>Ingen fio-jobb leste eller skrev noe.</translation>
    </message>
    <message>
        <source>Data read back differs from what was written: %1.</source>
        <translation>Data som ble lest tilbake, avviker fra det som ble skrevet: %1.</translation>
    </message>
    <message>
        <source>Check that no other job wrote to the same file, then replace the drive.</source>
        <translation>Kontroller at ingen annen jobb skrev til samme fil, og bytt så disken.</translation>
    </message>
    <message>
        <source>A job ended in an error: %1.</source>
        <translation>En jobb endte med feil: %1.</translation>
    </message>
    <message>
        <source>The job %1 ended in error %2.</source>
        <translation>Jobben %1 endte med feil %2.</translation>
    </message>
    <message>
        <source>Check the drive&apos;s SMART log and the kernel log, and that the job&apos;s file has room.</source>
        <translation>Kontroller diskens SMART-logg og kjerneloggen, og at jobbens fil har plass.</translation>
    </message>
    <message>
        <source>A run of fio has no whole report of its jobs.</source>
        <translation>En fio-kjøring mangler fullstendig rapport om jobbene.</translation>
    </message>
    <message>
        <source>Check the kernel log for an Xid, reset the GPU and test it again. Replace it if the fault returns.</source>
        <translation>Se etter en Xid i kjerneloggen, tilbakestill GPU-en og test den igjen. Bytt den hvis feilen kommer tilbake.</translation>
    </message>
    <message>
        <source>gpu-burn lists %1 as faulty.</source>
        <translation>gpu-burn oppgir %1 som defekt.</translation>
    </message>
    <message>
        <source>Run it for longer, and check that nothing else holds the GPU&apos;s memory.</source>
        <translation>Kjør den lenger, og kontroller at ikke noe annet holder på GPU-ens minne.</translation>
    </message>
    <message>
        <source>gpu-burn ended without reporting any work.</source>
        <translation>gpu-burn avsluttet uten å melde noe arbeid.</translation>
    </message>
    <message>
        <source>%1 ended with no work done.</source>
        <translation>%1 avsluttet uten å ha gjort noe arbeid.</translation>
    </message>
    <message>
        <source>%1 stopped working under load.</source>
        <translation>%1 sluttet å virke under last.</translation>
    </message>
    <message>
        <source>%1 computed wrong results.</source>
        <translation>%1 beregnet feil resultater.</translation>
    </message>
    <message>
        <source>A GPU</source>
        <translation>En GPU</translation>
    </message>
    <message>
        <source>A run of gpu-burn has no whole closing list of the GPUs that it tested.</source>
        <translation>En gpu-burn-kjøring mangler fullstendig sluttliste over GPU-ene den testet.</translation>
    </message>
    <message>
        <source>HPL did not reach its closing &quot;Finished&quot; line.</source>
        <translation>HPL nådde ikke sluttlinjen &quot;Finished&quot;.</translation>
    </message>
    <message>
        <source>HPL finished without checking a residual.</source>
        <translation>HPL ble ferdig uten å kontrollere et residual.</translation>
    </message>
    <message>
        <source>Check that HPL.dat is valid and that its threshold is above 0.</source>
        <translation>Kontroller at HPL.dat er gyldig og at terskelen er over 0.</translation>
    </message>
    <message>
        <source>HPL computed a wrong answer: %1.</source>
        <translation>HPL beregnet feil svar: %1.</translation>
    </message>
    <message>
        <source>Test the memory and each processor alone to find the part that miscalculates.</source>
        <translation>Test minnet og hver prosessor for seg for å finne delen som regner feil.</translation>
    </message>
    <message>
        <source>The adapter %1 cannot be read.</source>
        <translation>Adapteren %1 kan ikke leses.</translation>
    </message>
    <message>
        <source>Look in the kernel log, then restart the node or reseat the adapter.</source>
        <translation>Se i kjerneloggen, og start så noden på nytt eller sett inn adapteren på nytt.</translation>
    </message>
    <message>
        <source>%1 is disabled.</source>
        <translation>%1 er deaktivert.</translation>
    </message>
    <message>
        <source>Cable and enable it, unless it is meant to be unused.</source>
        <translation>Koble til kabel og aktiver den, med mindre den skal stå ubrukt.</translation>
    </message>
    <message>
        <source>%1 is not active: its state is %2, and its physical state %3.</source>
        <translation>%1 er ikke aktiv: tilstanden er %2, og den fysiske tilstanden %3.</translation>
    </message>
    <message>
        <source>Check that a subnet manager is running.</source>
        <translation>Kontroller at en subnet manager kjører.</translation>
    </message>
    <message>
        <source>Check its cable and the switch port.</source>
        <translation>Kontroller kabelen og svitsjporten.</translation>
    </message>
    <message>
        <source>The list of ports is cut off.</source>
        <translation>Portlisten er avkortet.</translation>
    </message>
    <message>
        <source>Run it again, and keep all of its output.</source>
        <translation>Kjør den på nytt, og ta vare på alle utdata.</translation>
    </message>
    <message>
        <source>The output has no port and no bandwidth result.</source>
        <translation>Utdataene har ingen port og ikke noe båndbredderesultat.</translation>
    </message>
    <message>
        <source>Check that the adapter&apos;s driver is loaded, and run it again.</source>
        <translation>Kontroller at adapterens driver er lastet, og kjør den på nytt.</translation>
    </message>
    <message>
        <source>The run finished, but nothing was received.</source>
        <translation>Kjøringen ble ferdig, men ingenting ble mottatt.</translation>
    </message>
    <message>
        <source>Check the MTU and the filters along the path, then the cable and the ports.</source>
        <translation>Kontroller MTU og filtrene langs ruten, deretter kabelen og portene.</translation>
    </message>
    <message>
        <source>A run of iperf3 has no closing summary.</source>
        <translation>En iperf3-kjøring mangler sluttsammendrag.</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Ufullstendig</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Bestått</translation>
    </message>
    <message>
        <source>The job&apos;s fault</source>
        <translation>Jobbens feil</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Ikke bestått</translation>
    </message>
    <message>
        <source>Check that the tool is installed, and that this is the right output.</source>
        <translation>Kontroller at verktøyet er installert, og at dette er riktige utdata.</translation>
    </message>
    <message>
        <source>This is the output of %1, not of %2.</source>
        <translation>Dette er utdata fra %1, ikke fra %2.</translation>
    </message>
    <message>
        <source>This is not the output of %1. It begins: %2.</source>
        <translation>Dette er ikke utdata fra %1. De begynner slik: %2.</translation>
    </message>
    <message>
        <source>There is no judge for &quot;%1&quot;.</source>
        <translation>Det finnes ingen dommer for «%1».</translation>
    </message>
    <message>
        <source>The output is larger than the limit of %1 MiB.</source>
        <translation>Utdataene er større enn grensen på %1 MiB.</translation>
    </message>
    <message>
        <source>Split it, one run a file.</source>
        <translation>Del dem opp, én kjøring per fil.</translation>
    </message>
    <message>
        <source>The output is empty.</source>
        <translation>Utdataene er tomme.</translation>
    </message>
    <message>
        <source>This is not the output of a tool that can be judged.</source>
        <translation>Dette er ikke utdata fra et verktøy som kan vurderes.</translation>
    </message>
    <message>
        <source>The tools are: %1.</source>
        <translation>Verktøyene er: %1.</translation>
    </message>
    <message>
        <source>The driver asks for no action. Run the diagnostics if it happens again.</source>
        <translation>Driveren ber ikke om noe tiltak. Kjør diagnosene hvis det skjer igjen.</translation>
    </message>
    <message>
        <source>The NVSwitch at %1 reported SXid %2.</source>
        <translation>NVSwitch på %1 meldte SXid %2.</translation>
    </message>
    <message>
        <source>Check the NVLinks&apos; error counters if it happens again.</source>
        <translation>Kontroller NVLink-feiltellerne hvis det skjer igjen.</translation>
    </message>
    <message>
        <source>The NVSwitch at %1 reported the fatal SXid %2.</source>
        <translation>NVSwitch på %1 meldte fatal SXid %2.</translation>
    </message>
    <message>
        <source>Drain the node, and reset its GPUs and switches together or restart it.</source>
        <translation>Tøm noden, og tilbakestill GPU-ene og svitsjene samlet eller start den på nytt.</translation>
    </message>
    <message>
        <source>%1 has fallen off the bus.</source>
        <translation>%1 har falt av bussen.</translation>
    </message>
    <message>
        <source>Restart the node. If it happens again, check the GPU&apos;s power and seating.</source>
        <translation>Start noden på nytt. Skjer det igjen, kontroller GPU-ens strøm og at den sitter riktig.</translation>
    </message>
    <message>
        <source>The kernel logged an uncorrected hardware error: %1</source>
        <translation>Kjernen logget en ukorrigert maskinvarefeil: %1</translation>
    </message>
    <message>
        <source>Find the DIMM or CPU in the BMC&apos;s event log, and replace it.</source>
        <translation>Finn DIMM-en eller CPU-en i BMC-ens hendelseslogg, og bytt den.</translation>
    </message>
    <message>
        <source>The kernel logged a fatal PCIe error: %1</source>
        <translation>Kjernen logget en fatal PCIe-feil: %1</translation>
    </message>
    <message>
        <source>Reseat the device and its riser or cable, and restart the node.</source>
        <translation>Sett inn enheten og riserkortet eller kabelen på nytt, og start noden på nytt.</translation>
    </message>
    <message>
        <source>A program crashed: %1</source>
        <translation>Et program krasjet: %1</translation>
    </message>
    <message>
        <source>Look at the job.</source>
        <translation>Se på jobben.</translation>
    </message>
    <message>
        <source>A program was killed for want of memory.</source>
        <translation>Et program ble drept på grunn av minnemangel.</translation>
    </message>
    <message>
        <source>Have the job use less memory, or allow it more.</source>
        <translation>La jobben bruke mindre minne, eller gi den mer.</translation>
    </message>
    <message>
        <source>A run has no closing &quot;Out of bounds values&quot; line.</source>
        <translation>En kjøring mangler sluttlinjen &quot;Out of bounds values&quot;.</translation>
    </message>
    <message>
        <source>A row counts wrong values.</source>
        <translation>En rad teller gale verdier.</translation>
    </message>
    <message>
        <source>The output holds no run of nccl-tests with a result.</source>
        <translation>Utdataene inneholder ingen nccl-tests-kjøring med resultat.</translation>
    </message>
    <message>
        <source>The test was set up wrongly: %1.</source>
        <translation>Testen var satt opp feil: %1.</translation>
    </message>
    <message>
        <source>Check its sizes and arguments, and that nothing else uses the GPUs.</source>
        <translation>Kontroller størrelser og argumenter, og at ikke noe annet bruker GPU-ene.</translation>
    </message>
    <message>
        <source>The collective failed: %1.</source>
        <translation>Den kollektive operasjonen feilet: %1.</translation>
    </message>
    <message>
        <source>Check the kernel log and the links of every node in the run. The one that reports the failure may not be its cause.</source>
        <translation>Kontroller kjerneloggen og lenkene på hver node i kjøringen. Den som melder feilen, er ikke nødvendigvis årsaken.</translation>
    </message>
    <message>
        <source>The collective gave wrong values: %1.</source>
        <translation>Den kollektive operasjonen ga gale verdier: %1.</translation>
    </message>
    <message>
        <source>Run it again on fewer GPUs or nodes to find the one that corrupts data.</source>
        <translation>Kjør den på nytt på færre GPU-er eller noder for å finne den som ødelegger data.</translation>
    </message>
    <message>
        <source>No test case of nvbandwidth gave a result.</source>
        <translation>Ingen testtilfeller i nvbandwidth ga resultat.</translation>
    </message>
    <message>
        <source>nvbandwidth&apos;s report is not whole.</source>
        <translation>Rapporten fra nvbandwidth er ufullstendig.</translation>
    </message>
    <message>
        <source>The test case %1 gave no result.</source>
        <translation>Testtilfellet %1 ga ikke noe resultat.</translation>
    </message>
    <message>
        <source>A test case failed: %1.</source>
        <translation>Et testtilfelle feilet: %1.</translation>
    </message>
    <message>
        <source>The test case %1 failed: %2.</source>
        <translation>Testtilfellet %1 feilet: %2.</translation>
    </message>
    <message>
        <source>Check the kernel log for an Xid, and the state of the PCIe and NVLink links.</source>
        <translation>Se etter en Xid i kjerneloggen, og kontroller tilstanden til PCIe- og NVLink-lenkene.</translation>
    </message>
    <message>
        <source>%1 is lost: the driver cannot reach it.</source>
        <translation>%1 er tapt: driveren når den ikke.</translation>
    </message>
    <message>
        <source>%1 has a corrupt InfoROM.</source>
        <translation>%1 har skadet InfoROM.</translation>
    </message>
    <message>
        <source>Have the vendor reflash or replace it.</source>
        <translation>Be leverandøren flashe den på nytt eller bytte den.</translation>
    </message>
    <message>
        <source>Drain the node and reset the GPU. Replace it if the fault returns.</source>
        <translation>Tøm noden og tilbakestill GPU-en. Bytt den hvis feilen kommer tilbake.</translation>
    </message>
    <message>
        <source>Run NVIDIA&apos;s field diagnostic, and replace the GPU.</source>
        <translation>Kjør NVIDIAs feltdiagnose, og bytt GPU-en.</translation>
    </message>
    <message>
        <source>Check the fans, the airflow or coolant, and the heat sink.</source>
        <translation>Kontroller viftene, luftstrømmen eller kjølevæsken, og kjøleribben.</translation>
    </message>
    <message>
        <source>%1 has had uncorrectable ECC errors: %2 since the driver was loaded.</source>
        <translation>%1 har hatt ukorrigerbare ECC-feil: %2 siden driveren ble lastet.</translation>
    </message>
    <message>
        <source>%1 has a row remap or page retirement pending.</source>
        <translation>%1 har en ventende radomadressering eller sideutfasing.</translation>
    </message>
    <message>
        <source>%1 has failed to remap a bad row of its memory.</source>
        <translation>%1 har ikke klart å omadressere en dårlig minnerad.</translation>
    </message>
    <message>
        <source>%1 has exceeded its threshold of SRAM errors.</source>
        <translation>%1 har overskredet terskelen for SRAM-feil.</translation>
    </message>
    <message>
        <source>%1 needs a reset or another recovery action.</source>
        <translation>%1 trenger tilbakestilling eller annen gjenoppretting.</translation>
    </message>
    <message>
        <source>%1 is slowed down by the hardware power brake.</source>
        <translation>%1 bremses av maskinvarens effektbrems.</translation>
    </message>
    <message>
        <source>Check the chassis&apos;s power supplies and their feeds.</source>
        <translation>Kontroller kabinettets strømforsyninger og tilførslene deres.</translation>
    </message>
    <message>
        <source>%1 is in hardware slowdown.</source>
        <translation>%1 er strupet av maskinvaren.</translation>
    </message>
    <message>
        <source>%1 is in software thermal slowdown.</source>
        <translation>%1 er termisk strupet av programvaren.</translation>
    </message>
    <message>
        <source>%1 has a sensor that cannot be read.</source>
        <translation>%1 har en sensor som ikke kan leses.</translation>
    </message>
    <message>
        <source>Run nvidia-smi -q to see why.</source>
        <translation>Kjør nvidia-smi -q for å se hvorfor.</translation>
    </message>
    <message>
        <source>nvidia-smi could not reach the driver: %1</source>
        <translation>nvidia-smi nådde ikke driveren: %1</translation>
    </message>
    <message>
        <source>Install or load the driver, and run it again.</source>
        <translation>Installer eller last driveren, og kjør den på nytt.</translation>
    </message>
    <message>
        <source>nvidia-smi found no GPU.</source>
        <translation>nvidia-smi fant ingen GPU.</translation>
    </message>
    <message>
        <source>Look in the kernel log for why the driver took none.</source>
        <translation>Se i kjerneloggen hvorfor driveren ikke tok noen.</translation>
    </message>
    <message>
        <source>The output describes %1 of the %2 GPUs that are attached.</source>
        <translation>Utdataene beskriver %1 av de %2 tilkoblede GPU-ene.</translation>
    </message>
    <message>
        <source>The output describes no GPU.</source>
        <translation>Utdataene beskriver ingen GPU.</translation>
    </message>
    <message>
        <source>The output of nvidia-smi is cut off.</source>
        <translation>Utdataene fra nvidia-smi er avkortet.</translation>
    </message>
    <message>
        <source>%1 has a PCIe link of x%2, and can do x%3.</source>
        <translation>%1 har en PCIe-lenke på x%2, men kan klare x%3.</translation>
    </message>
    <message>
        <source>Reseat the GPU and its riser, unless the slot is wired so.</source>
        <translation>Sett inn GPU-en og riserkortet på nytt, med mindre sporet er koblet slik.</translation>
    </message>
    <message>
        <source>The pattern for &quot;%1&quot; is not a regular expression: %2.</source>
        <translation>Mønsteret for «%1» er ikke et regulært uttrykk: %2.</translation>
    </message>
    <message>
        <source>Mend it near character %1.</source>
        <translation>Rett det ved tegn %1.</translation>
    </message>
    <message>
        <source>A pattern takes too long on this output.</source>
        <translation>Et mønster tar for lang tid på disse utdataene.</translation>
    </message>
    <message>
        <source>Rewrite it without a repeat inside a repeat.</source>
        <translation>Skriv det om uten en gjentakelse inni en gjentakelse.</translation>
    </message>
    <message>
        <source>No line matches %1.</source>
        <translation>Ingen linje passer til %1.</translation>
    </message>
    <message>
        <source>The test reports a failure: %1.</source>
        <translation>Testen melder en feil: %1.</translation>
    </message>
    <message>
        <source>Read the test&apos;s output around that line.</source>
        <translation>Les testens utdata rundt den linjen.</translation>
    </message>
    <message>
        <source>The pattern for &quot;%1&quot; has no group for its number.</source>
        <translation>Mønsteret for «%1» har ingen gruppe for tallet.</translation>
    </message>
    <message>
        <source>Put the number in a group named value, such as (?&lt;value&gt;[0-9.]+).</source>
        <translation>Sett tallet i en gruppe kalt value, for eksempel (?&lt;value&gt;[0-9.]+).</translation>
    </message>
    <message>
        <source>The output is too large to judge.</source>
        <translation>Utdataene er for store til å vurderes.</translation>
    </message>
    <message>
        <source>Have the test print less.</source>
        <translation>La testen skrive ut mindre.</translation>
    </message>
    <message>
        <source>A transfer on %1 completed with an error.</source>
        <translation>En overføring på %1 ble fullført med feil.</translation>
    </message>
    <message>
        <source>Check the cable, the switch port and the adapter at both ends.</source>
        <translation>Kontroller kabelen, svitsjporten og adapteren i begge ender.</translation>
    </message>
    <message>
        <source>A bandwidth test could not run: %1</source>
        <translation>En båndbreddetest kunne ikke kjøre: %1</translation>
    </message>
    <message>
        <source>Check that the port is active and the partner is listening, and run it again.</source>
        <translation>Kontroller at porten er aktiv og at partneren lytter, og kjør den på nytt.</translation>
    </message>
    <message>
        <source>an adapter</source>
        <translation>en adapter</translation>
    </message>
    <message>
        <source>The bandwidth test on %1 is cut off.</source>
        <translation>Båndbreddetesten på %1 er avkortet.</translation>
    </message>
    <message>
        <source>The bandwidth test on %1 gave no result.</source>
        <translation>Båndbreddetesten på %1 ga ikke noe resultat.</translation>
    </message>
    <message>
        <source>Check whether the test hung, was stopped or lost output, then run it again.</source>
        <translation>Kontroller om testen hang, ble stoppet eller mistet utdata, og kjør den på nytt.</translation>
    </message>
    <message>
        <source>The test did not run to its end: %1.</source>
        <translation>Testen kjørte ikke til slutten: %1.</translation>
    </message>
    <message>
        <source>stress-ng did not reach its closing &quot;run completed&quot; line.</source>
        <translation>stress-ng nådde ikke sluttlinjen &quot;run completed&quot;.</translation>
    </message>
    <message>
        <source>stress-ng reports a failure: %1.</source>
        <translation>stress-ng melder en feil: %1.</translation>
    </message>
    <message>
        <source>Check the kernel log and the DIMMs&apos; error counts, then test the memory and each CPU alone.</source>
        <translation>Kontroller kjerneloggen og DIMM-enes feiltellere, og test så minnet og hver CPU for seg.</translation>
    </message>
    <message>
        <source>Not every stressor ran as asked: %1.</source>
        <translation>Ikke alle stressorer kjørte som bestilt: %1.</translation>
    </message>
    <message>
        <source>Check that the node supports each stressor, and has the memory for it.</source>
        <translation>Kontroller at noden støtter hver stressor og har nok minne til den.</translation>
    </message>
    <message>
        <source>stress-ng stopped after %1 of its %2 seconds.</source>
        <translation>stress-ng stoppet etter %1 av %2 sekunder.</translation>
    </message>
    <message>
        <source>No stressor did any work.</source>
        <translation>Ingen stressor gjorde noe arbeid.</translation>
    </message>
    <message>
        <source>the watchdog stopped a channel that hung</source>
        <translation>vakthunden stoppet en kanal som hang</translation>
    </message>
    <message>
        <source>a program sent malformed commands</source>
        <translation>et program sendte feilformede kommandoer</translation>
    </message>
    <message>
        <source>a program&apos;s kernel broke a rule, as by reading out of range</source>
        <translation>et programs kjerne brøt en regel, for eksempel ved å lese utenfor området</translation>
    </message>
    <message>
        <source>a program sent a command that is not allowed</source>
        <translation>et program sendte en kommando som ikke er tillatt</translation>
    </message>
    <message>
        <source>a program used an address that is not mapped</source>
        <translation>et program brukte en adresse som ikke er tilordnet</translation>
    </message>
    <message>
        <source>commands were damaged on their way to the GPU</source>
        <translation>kommandoer ble skadet på vei til GPU-en</translation>
    </message>
    <message>
        <source>the driver&apos;s firmware recovered from an error</source>
        <translation>driverens fastvare kom seg etter en feil</translation>
    </message>
    <message>
        <source>the driver&apos;s firmware stalled</source>
        <translation>driverens fastvare stoppet opp</translation>
    </message>
    <message>
        <source>a fault in copy engine 0</source>
        <translation>en feil i kopimotor 0</translation>
    </message>
    <message>
        <source>a fault in copy engine 1</source>
        <translation>en feil i kopimotor 1</translation>
    </message>
    <message>
        <source>a fault in copy engine 2</source>
        <translation>en feil i kopimotor 2</translation>
    </message>
    <message>
        <source>a program was stopped after a fault of its own</source>
        <translation>et program ble stoppet etter en egen feil</translation>
    </message>
    <message>
        <source>a fault during a context switch</source>
        <translation>en feil under et kontekstbytte</translation>
    </message>
    <message>
        <source>work was cleared away after a kill or another error</source>
        <translation>arbeid ble ryddet bort etter tvangsavslutning eller en annen feil</translation>
    </message>
    <message>
        <source>the GPU stopped processing</source>
        <translation>GPU-en sluttet å behandle</translation>
    </message>
    <message>
        <source>an uncorrectable memory error</source>
        <translation>en ukorrigerbar minnefeil</translation>
    </message>
    <message>
        <source>auxiliary power is not connected</source>
        <translation>ekstra strøm er ikke tilkoblet</translation>
    </message>
    <message>
        <source>a microcontroller on the board stopped</source>
        <translation>en mikrokontroller på kortet stoppet</translation>
    </message>
    <message>
        <source>bad memory is due to be mapped out at the next reset</source>
        <translation>dårlig minne skal tas ut ved neste tilbakestilling</translation>
    </message>
    <message>
        <source>bad memory could not be mapped out</source>
        <translation>dårlig minne kunne ikke tas ut</translation>
    </message>
    <message>
        <source>a fault in the video decoder</source>
        <translation>en feil i videodekoderen</translation>
    </message>
    <message>
        <source>a program sent a command of the wrong class</source>
        <translation>et program sendte en kommando av feil klasse</translation>
    </message>
    <message>
        <source>an NVLink error, at this end or the other</source>
        <translation>en NVLink-feil, i denne enden eller den andre</translation>
    </message>
    <message>
        <source>the guest&apos;s and the host&apos;s vGPU drivers differ</source>
        <translation>gjestens og vertens vGPU-drivere er ulike</translation>
    </message>
    <message>
        <source>the GPU has fallen off the bus</source>
        <translation>GPU-en har falt av bussen</translation>
    </message>
    <message>
        <source>the GPU received corrupt data</source>
        <translation>GPU-en mottok skadede data</translation>
    </message>
    <message>
        <source>a high rate of corrected memory errors</source>
        <translation>mange korrigerte minnefeil</translation>
    </message>
    <message>
        <source>too many writes to the InfoROM</source>
        <translation>for mange skrivinger til InfoROM</translation>
    </message>
    <message>
        <source>an uncorrectable memory error, contained in one program</source>
        <translation>en ukorrigerbar minnefeil, avgrenset til ett program</translation>
    </message>
    <message>
        <source>an uncorrectable memory error that was not contained</source>
        <translation>en ukorrigerbar minnefeil som ikke ble avgrenset</translation>
    </message>
    <message>
        <source>a context switch timed out</source>
        <translation>et kontekstbytte fikk tidsavbrudd</translation>
    </message>
    <message>
        <source>a security fault</source>
        <translation>en sikkerhetsfeil</translation>
    </message>
    <message>
        <source>the system processor (GSP) timed out</source>
        <translation>systemprosessoren (GSP) fikk tidsavbrudd</translation>
    </message>
    <message>
        <source>the system processor (GSP) failed</source>
        <translation>systemprosessoren (GSP) sviktet</translation>
    </message>
    <message>
        <source>corrected errors on the link to the Grace CPU</source>
        <translation>korrigerte feil på lenken til Grace-CPU-en</translation>
    </message>
    <message>
        <source>link training failed</source>
        <translation>lenketreningen mislyktes</translation>
    </message>
    <message>
        <source>a program lacked the privilege for an NVLink access</source>
        <translation>et program manglet rettighet til NVLink-tilgang</translation>
    </message>
    <message>
        <source>a memory error that the driver did not recover from</source>
        <translation>en minnefeil som driveren ikke kom seg etter</translation>
    </message>
    <message>
        <source>initialisation failed</source>
        <translation>initialiseringen mislyktes</translation>
    </message>
    <message>
        <source>an NVLink error (SAW)</source>
        <translation>en NVLink-feil (SAW)</translation>
    </message>
    <message>
        <source>an NVLink error (RLW)</source>
        <translation>en NVLink-feil (RLW)</translation>
    </message>
    <message>
        <source>an NVLink error (TLW)</source>
        <translation>en NVLink-feil (TLW)</translation>
    </message>
    <message>
        <source>an NVLink error (TREX)</source>
        <translation>en NVLink-feil (TREX)</translation>
    </message>
    <message>
        <source>an NVLink error (NVLPW)</source>
        <translation>en NVLink-feil (NVLPW)</translation>
    </message>
    <message>
        <source>an NVLink went down or has too many bit errors</source>
        <translation>en NVLink gikk ned eller har for mange bitfeil</translation>
    </message>
    <message>
        <source>an NVLink error (MSE)</source>
        <translation>en NVLink-feil (MSE)</translation>
    </message>
    <message>
        <source>confidential computing could not rotate its keys</source>
        <translation>konfidensiell databehandling kunne ikke rotere nøklene</translation>
    </message>
    <message>
        <source>the recovery action that the GPU needs has changed</source>
        <translation>gjenopprettingen GPU-en trenger, er endret</translation>
    </message>
    <message>
        <source>software took an NVLink down</source>
        <translation>programvare tok ned en NVLink</translation>
    </message>
    <message>
        <source>a bad compute unit is due to be retired at the next reset</source>
        <translation>en dårlig beregningsenhet skal utfases ved neste tilbakestilling</translation>
    </message>
    <message>
        <source>a bad compute unit has no spare</source>
        <translation>en dårlig beregningsenhet har ingen reserve</translation>
    </message>
    <message>
        <source>a fatal time-out</source>
        <translation>et fatalt tidsavbrudd</translation>
    </message>
    <message>
        <source>a bad memory channel is due to be retired</source>
        <translation>en dårlig minnekanal skal utfases</translation>
    </message>
    <message>
        <source>a bad memory channel has no spare</source>
        <translation>en dårlig minnekanal har ingen reserve</translation>
    </message>
    <message>
        <source>an uncorrectable error in DRAM</source>
        <translation>en ukorrigerbar feil i DRAM</translation>
    </message>
    <message>
        <source>an uncorrectable error in SRAM</source>
        <translation>en ukorrigerbar feil i SRAM</translation>
    </message>
    <message>
        <source>Look at the job. Suspect the GPU only if different jobs meet the same error.</source>
        <translation>Se på jobben. Mistenk GPU-en bare hvis ulike jobber får samme feil.</translation>
    </message>
    <message>
        <source>Run the diagnostics on the GPU if it happens again.</source>
        <translation>Kjør diagnosene på GPU-en hvis det skjer igjen.</translation>
    </message>
    <message>
        <source>Drain the node and reset the GPU. Replace it if the error returns.</source>
        <translation>Tøm noden og tilbakestill GPU-en. Bytt den hvis feilen kommer tilbake.</translation>
    </message>
    <message>
        <source>Drain the node and restart it. If the error returns, check the GPU&apos;s power and seating.</source>
        <translation>Tøm noden og start den på nytt. Kommer feilen tilbake, kontroller GPU-ens strøm og at den sitter riktig.</translation>
    </message>
    <message>
        <source>Drain the node, check its cables and drivers, and run the diagnostics.</source>
        <translation>Tøm noden, kontroller kabler og drivere, og kjør diagnosene.</translation>
    </message>
    <message>
        <source>Xid %1 was reported, which is not a known code.</source>
        <translation>Xid %1 ble meldt, og det er ikke en kjent kode.</translation>
    </message>
    <message>
        <source>Look it up in NVIDIA&apos;s catalogue of Xid errors.</source>
        <translation>Slå den opp i NVIDIAs katalog over Xid-feil.</translation>
    </message>
    <message>
        <source>Xid %1 was reported: %2.</source>
        <translation>Xid %1 ble meldt: %2.</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Kan ikke nås</translation>
    </message>
    <message>
        <source>Unknown host key</source>
        <translation>Ukjent vertsnøkkel</translation>
    </message>
    <message>
        <source>Changed host key</source>
        <translation>Endret vertsnøkkel</translation>
    </message>
    <message>
        <source>Login refused</source>
        <translation>Pålogging avvist</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>Ukjent utfall</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Stoppet</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Avkortet</translation>
    </message>
    <message>
        <source>Killed by a signal</source>
        <translation>Drept av et signal</translation>
    </message>
    <message>
        <source>Exit %1</source>
        <translation>Kode %1</translation>
    </message>
    <message>
        <source>It printed too much, and was cut off.</source>
        <translation>Den skrev ut for mye, og ble avkortet.</translation>
    </message>
    <message>
        <source>Only the start of this output was kept, because there were so many.</source>
        <translation>Bare starten av disse utdataene er beholdt, fordi det var så mange.</translation>
    </message>
    <message>
        <source>Never tested</source>
        <translation>Aldri testet</translation>
    </message>
    <message>
        <source>Still under test</source>
        <translation>Testes fortsatt</translation>
    </message>
    <message>
        <source>Failed its tests</source>
        <translation>Besto ikke testene</translation>
    </message>
    <message>
        <source>Tests incomplete</source>
        <translation>Ufullstendige tester</translation>
    </message>
    <message>
        <source>Health failed</source>
        <translation>Helsesvikt</translation>
    </message>
    <message>
        <source>It has neither a name nor a host address.</source>
        <translation>Den har verken navn eller vertsadresse.</translation>
    </message>
    <message>
        <source>Import one, in the column host_address.</source>
        <translation>Importer en, i kolonnen host_address.</translation>
    </message>
    <message>
        <source>The command is empty, or longer than %1 characters.</source>
        <translation>Kommandoen er tom eller lengre enn %1 tegn.</translation>
    </message>
    <message>
        <source>Put a longer one in a script on the nodes.</source>
        <translation>Legg lengre kommandoer i et skript på nodene.</translation>
    </message>
    <message>
        <source>No node is chosen.</source>
        <translation>Ingen node er valgt.</translation>
    </message>
    <message>
        <source>Choose at least one.</source>
        <translation>Velg minst én.</translation>
    </message>
    <message>
        <source>jump host</source>
        <translation>hoppvert</translation>
    </message>
    <message>
        <source>No scheduler is set up for it.</source>
        <translation>Ingen jobbplanlegger er satt opp for den.</translation>
    </message>
    <message>
        <source>Add one under Settings.</source>
        <translation>Legg til en under Innstillinger.</translation>
    </message>
    <message>
        <source>The scheduler %1 does not know it.</source>
        <translation>Jobbplanleggeren %1 kjenner den ikke.</translation>
    </message>
    <message>
        <source>Its name here must be its name there.</source>
        <translation>Navnet her må være det samme som der.</translation>
    </message>
    <message>
        <source>No jobs</source>
        <translation>Ingen jobber</translation>
    </message>
    <message>
        <source>Unknown. %1</source>
        <translation>Ukjent. %1</translation>
    </message>
    <message>
        <source>Enrol one, or submit the action burn-in.</source>
        <translation>Innruller en, eller send inn handlingen burn-in.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names %2 batches.</source>
        <translation>«%1» passer til %2 puljer.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl burn-in list&quot;.</source>
        <translation>Se &quot;fleetctl burn-in list&quot;.</translation>
    </message>
    <message>
        <source>Refuse it until a person trusts it</source>
        <translation>Avvis den til en person klarerer den</translation>
    </message>
    <message>
        <source>Whichever the key needs</source>
        <translation>Den nøkkelen trenger</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Innebygd</translation>
    </message>
    <message>
        <source>The ssh program</source>
        <translation>Programmet ssh</translation>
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
        <translation>Jobbplanleggeren, ellers SSH</translation>
    </message>
    <message>
        <source>SSH</source>
        <translation>SSH</translation>
    </message>
    <message>
        <source>%1 is not a reference to a secret.</source>
        <translation>%1 er ikke en referanse til en hemmelighet.</translation>
    </message>
    <message>
        <source>Write env:NAME, file:PATH or store:NAME, and keep the secret itself out of site.yaml.</source>
        <translation>Skriv env:NAME, file:PATH eller store:NAME, og hold selve hemmeligheten utenfor site.yaml.</translation>
    </message>
    <message>
        <source>ssh.work_dir is &quot;%1&quot;.</source>
        <translation>ssh.work_dir er «%1».</translation>
    </message>
    <message>
        <source>Give the full path of a folder for our use alone, such as /var/tmp/fleet-console.</source>
        <translation>Oppgi full bane til en mappe bare vi bruker, for eksempel /var/tmp/fleet-console.</translation>
    </message>
    <message>
        <source>The scheduler &quot;%1&quot; has no usable url.</source>
        <translation>Jobbplanleggeren «%1» har ingen brukbar url.</translation>
    </message>
    <message>
        <source>Write https://HOST:PORT, without a user or a password.</source>
        <translation>Skriv https://HOST:PORT, uten bruker eller passord.</translation>
    </message>
    <message>
        <source>Check the GPU&apos;s power and seating, and look in the kernel log.</source>
        <translation>Kontroller GPU-ens strøm og at den sitter riktig, og se i kjerneloggen.</translation>
    </message>
    <message>
        <source>%1 has gone since the opening sweep.</source>
        <translation>%1 er blitt borte siden startsjekken.</translation>
    </message>
    <message>
        <source>The driver is loaded, and finds no GPU.</source>
        <translation>Driveren er lastet, men finner ingen GPU.</translation>
    </message>
    <message>
        <source>%1 is missing: the system sees %2 of %3 GPUs.</source>
        <translation>%1 mangler: systemet ser %2 av %3 GPU-er.</translation>
    </message>
    <message>
        <source>Reseat the GPU and its riser.</source>
        <translation>Sett inn GPU-en og riserkortet på nytt.</translation>
    </message>
    <message>
        <source>%1 shows no PCIe width.</source>
        <translation>%1 viser ingen PCIe-bredde.</translation>
    </message>
    <message>
        <source>Check the driver, or take the width out of the profile.</source>
        <translation>Kontroller driveren, eller ta bredden ut av profilen.</translation>
    </message>
    <message>
        <source>%1 has a PCIe link of x%2, where the profile has x%3.</source>
        <translation>%1 har en PCIe-lenke på x%2, der profilen har x%3.</translation>
    </message>
    <message>
        <source>The PCIe link of %1 narrowed to x%2 under test.</source>
        <translation>PCIe-lenken til %1 smalnet til x%2 under test.</translation>
    </message>
    <message>
        <source>Give the profile its pcie_width, so that a fault can be told from a narrow slot.</source>
        <translation>Gi profilen pcie_width, slik at en feil kan skilles fra et smalt spor.</translation>
    </message>
    <message>
        <source>Run the plan again, and replace the GPU if this goes on.</source>
        <translation>Kjør planen på nytt, og bytt GPU-en hvis dette fortsetter.</translation>
    </message>
    <message>
        <source>%1 remapped a row of memory under test, after an uncorrectable error.</source>
        <translation>%1 omadresserte en minnerad under test, etter en ukorrigerbar feil.</translation>
    </message>
    <message>
        <source>%1 remapped a row of memory under test, after corrected errors.</source>
        <translation>%1 omadresserte en minnerad under test, etter korrigerte feil.</translation>
    </message>
    <message>
        <source>%1 had corrected ECC errors under test: %2.</source>
        <translation>%1 hadde korrigerte ECC-feil under test: %2.</translation>
    </message>
    <message>
        <source>%1 had %2 PCIe replays under test.</source>
        <translation>%1 hadde %2 PCIe-omsendinger under test.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, not %3.</source>
        <translation>%1 er «%2», ikke %3.</translation>
    </message>
    <message>
        <source>%1 has ECC turned off, so its memory errors go unseen.</source>
        <translation>%1 har ECC slått av, så minnefeil blir ikke oppdaget.</translation>
    </message>
    <message>
        <source>Run nvidia-smi -e 1, and restart the node.</source>
        <translation>Kjør nvidia-smi -e 1, og start noden på nytt.</translation>
    </message>
    <message>
        <source>Somebody&apos;s work is running on %1.</source>
        <translation>Noens arbeid kjører på %1.</translation>
    </message>
    <message>
        <source>Drain the node, and start again.</source>
        <translation>Tøm noden, og start igjen.</translation>
    </message>
    <message>
        <source>GPU driver</source>
        <translation>GPU-driver</translation>
    </message>
    <message>
        <source>VBIOS</source>
        <translation>VBIOS</translation>
    </message>
    <message>
        <source>%1 has VBIOS %2, where others have %3.</source>
        <translation>%1 har VBIOS %2, der andre har %3.</translation>
    </message>
    <message>
        <source>Bring the GPUs to one version.</source>
        <translation>Få GPU-ene over på samme versjon.</translation>
    </message>
    <message>
        <source>The GPUs</source>
        <translation>GPU-ene</translation>
    </message>
    <message>
        <source>The number of CPUs</source>
        <translation>Antall CPU-er</translation>
    </message>
    <message>
        <source>The logical CPUs %1 are offline.</source>
        <translation>De logiske CPU-ene %1 er frakoblet.</translation>
    </message>
    <message>
        <source>Look in the kernel log for why, and bring them online or replace the CPU.</source>
        <translation>Se i kjerneloggen hvorfor, og koble dem inn eller bytt CPU-en.</translation>
    </message>
    <message>
        <source>The size of the memory</source>
        <translation>Minnestørrelsen</translation>
    </message>
    <message>
        <source>The system sees %1 of %2 GiB of memory.</source>
        <translation>Systemet ser %1 av %2 GiB minne.</translation>
    </message>
    <message>
        <source>Find the missing or disabled DIMM in the BMC, and reseat or replace it.</source>
        <translation>Finn den manglende eller deaktiverte DIMM-en i BMC-en, og sett den inn på nytt eller bytt den.</translation>
    </message>
    <message>
        <source>%1 has had uncorrected memory errors: %2.</source>
        <translation>%1 har hatt ukorrigerte minnefeil: %2.</translation>
    </message>
    <message>
        <source>Replace the DIMM.</source>
        <translation>Bytt DIMM-en.</translation>
    </message>
    <message>
        <source>%1 had corrected memory errors under test: %2.</source>
        <translation>%1 hadde korrigerte minnefeil under test: %2.</translation>
    </message>
    <message>
        <source>Reseat the DIMM, and replace it if they go on.</source>
        <translation>Sett inn DIMM-en på nytt, og bytt den hvis de fortsetter.</translation>
    </message>
    <message>
        <source>%1 is down.</source>
        <translation>%1 er nede.</translation>
    </message>
    <message>
        <source>%1 runs at %2 of %3 Gbit/s.</source>
        <translation>%1 kjører på %2 av %3 Gbit/s.</translation>
    </message>
    <message>
        <source>%1 has an MTU of %2, not %3.</source>
        <translation>%1 har MTU %2, ikke %3.</translation>
    </message>
    <message>
        <source>Give the profile its ethernet_links, if this link matters.</source>
        <translation>Gi profilen ethernet_links, hvis denne lenken er viktig.</translation>
    </message>
    <message>
        <source>The Ethernet links&apos; speeds</source>
        <translation>Ethernet-lenkenes hastigheter</translation>
    </message>
    <message>
        <source>%1 of %2 Ethernet links meet the profile.</source>
        <translation>%1 av %2 Ethernet-lenker oppfyller profilen.</translation>
    </message>
    <message>
        <source>Clean or replace the cable, and check the switch port.</source>
        <translation>Rengjør eller bytt kabelen, og kontroller svitsjporten.</translation>
    </message>
    <message>
        <source>%1 flapped under test. Losses of its link: %2.</source>
        <translation>%1 var ustabil under test. Tap av lenke: %2.</translation>
    </message>
    <message>
        <source>%1 had errors in %2 of %3 packets under test.</source>
        <translation>%1 hadde feil i %2 av %3 pakker under test.</translation>
    </message>
    <message>
        <source>%1 dropped %2 packets, and passed %3, under test.</source>
        <translation>%1 forkastet %2 pakker, og slapp gjennom %3, under test.</translation>
    </message>
    <message>
        <source>Look at its counters with ethtool -S, and at its ring sizes.</source>
        <translation>Se på tellerne med ethtool -S, og på ringstørrelsene.</translation>
    </message>
    <message>
        <source>%1 has gone down since the opening sweep.</source>
        <translation>%1 har gått ned siden startsjekken.</translation>
    </message>
    <message>
        <source>Check the cable, the switch port and the adapter.</source>
        <translation>Kontroller kabelen, svitsjporten og adapteren.</translation>
    </message>
    <message>
        <source>The Ethernet optics</source>
        <translation>Ethernet-optikken</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>%1 kunne ikke leses: %2.</translation>
    </message>
    <message>
        <source>Check that its driver is loaded and that tests run as root.</source>
        <translation>Kontroller at driveren er lastet og at testene kjører som root.</translation>
    </message>
    <message>
        <source>Install %1 on the node.</source>
        <translation>Installer %1 på noden.</translation>
    </message>
    <message>
        <source>The system sees %1 of %2 %3.</source>
        <translation>Systemet ser %1 av %2 %3.</translation>
    </message>
    <message>
        <source>Reseat or fit what is missing.</source>
        <translation>Sett inn på nytt eller monter det som mangler.</translation>
    </message>
    <message>
        <source>The system sees %1 %2, where %3 are expected.</source>
        <translation>Systemet ser %1 %2, der %3 er forventet.</translation>
    </message>
    <message>
        <source>Check the cable, the switch port and the link&apos;s settings.</source>
        <translation>Kontroller kabelen, svitsjporten og lenkens innstillinger.</translation>
    </message>
    <message>
        <source>An adapter is missing. Reseat or fit it.</source>
        <translation>En adapter mangler. Sett den inn på nytt eller monter den.</translation>
    </message>
    <message>
        <source>The node</source>
        <translation>Noden</translation>
    </message>
    <message>
        <source>%1 shows no version of its %2.</source>
        <translation>%1 viser ingen versjon av %2.</translation>
    </message>
    <message>
        <source>Check the part, or take the baseline out of the profile.</source>
        <translation>Kontroller delen, eller ta minstekravet ut av profilen.</translation>
    </message>
    <message>
        <source>%1 has %2 %3, which is older than the baseline %4.</source>
        <translation>%1 har %2 %3, som er eldre enn minstekravet %4.</translation>
    </message>
    <message>
        <source>Update it.</source>
        <translation>Oppdater den.</translation>
    </message>
    <message>
        <source>The system calls its BIOS &quot;%1&quot;, which cannot be compared with the baseline %2.</source>
        <translation>Systemet kaller BIOS-en «%1», som ikke kan sammenlignes med minstekravet %2.</translation>
    </message>
    <message>
        <source>Go by the version that the BMC reports.</source>
        <translation>Gå etter versjonen BMC-en melder.</translation>
    </message>
    <message>
        <source>firmware</source>
        <translation>fastvare</translation>
    </message>
    <message>
        <source>The kernel log</source>
        <translation>Kjerneloggen</translation>
    </message>
    <message>
        <source>From before the test: %1</source>
        <translation>Fra før testen: %1</translation>
    </message>
    <message>
        <source>It may have been mended since. It counts if it happens again under test.</source>
        <translation>Det kan være utbedret siden. Det teller hvis det skjer igjen under test.</translation>
    </message>
    <message>
        <source>Reset the GPUs and restart the fabric manager. If that does not help, reseat or replace the GPU.</source>
        <translation>Tilbakestill GPU-ene og start fabric manager på nytt. Hjelper ikke det, sett inn GPU-en på nytt eller bytt den.</translation>
    </message>
    <message>
        <source>%1 has %2 of %3 NVLinks active.</source>
        <translation>%1 har %2 av %3 NVLink-er aktive.</translation>
    </message>
    <message>
        <source>Inactive: %1.</source>
        <translation>Inaktive: %1.</translation>
    </message>
    <message>
        <source>NVLink %1 of %2 runs at %3 GB/s, where others run at %4.</source>
        <translation>NVLink %1 på %2 kjører på %3 GB/s, der andre kjører på %4.</translation>
    </message>
    <message>
        <source>On NVLink %1 of %2, &quot;%3&quot; rose by %4 under test.</source>
        <translation>På NVLink %1 på %2 steg «%3» med %4 under test.</translation>
    </message>
    <message>
        <source>The NVLinks&apos; error counters</source>
        <translation>NVLink-feiltellerne</translation>
    </message>
    <message>
        <source>The NVLinks</source>
        <translation>NVLink-ene</translation>
    </message>
    <message>
        <source>Clean both ends of the fibre and check the far transmitter, then replace the module.</source>
        <translation>Rengjør begge ender av fiberen og kontroller senderen i andre enden, og bytt så modulen.</translation>
    </message>
    <message>
        <source>The module of %1 has a lane with no %2.</source>
        <translation>Modulen til %1 har en kanal uten %2.</translation>
    </message>
    <message>
        <source>The module of %1 has a %2 of %3 %4, outside its limits of %5 and %6.</source>
        <translation>Modulen til %1 har %2 på %3 %4, utenfor grensene %5 og %6.</translation>
    </message>
    <message>
        <source>The module of %1 has a %2 of %3 %4, close to its limits of %5 and %6.</source>
        <translation>Modulen til %1 har %2 på %3 %4, nær grensene %5 og %6.</translation>
    </message>
    <message>
        <source>received power</source>
        <translation>mottatt effekt</translation>
    </message>
    <message>
        <source>transmitted power</source>
        <translation>sendt effekt</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>temperatur</translation>
    </message>
    <message>
        <source>On %1, %2 rose by %3 under test.</source>
        <translation>På %1 steg %2 med %3 under test.</translation>
    </message>
    <message>
        <source>On %1, %2 is stuck at its highest value, so a rise cannot be seen.</source>
        <translation>På %1 står %2 fast på høyeste verdi, så en økning kan ikke ses.</translation>
    </message>
    <message>
        <source>Clear the counters with perfquery -R.</source>
        <translation>Nullstill tellerne med perfquery -R.</translation>
    </message>
    <message>
        <source>%1 is not active (%2, %3).</source>
        <translation>%1 er ikke aktiv (%2, %3).</translation>
    </message>
    <message>
        <source>Give the profile its rdma_ports, if this port matters.</source>
        <translation>Gi profilen rdma_ports, hvis denne porten er viktig.</translation>
    </message>
    <message>
        <source>The InfiniBand ports have links, and none has become active.</source>
        <translation>InfiniBand-portene har lenker, men ingen er blitt aktiv.</translation>
    </message>
    <message>
        <source>%1 of %2 RDMA ports meet the profile.</source>
        <translation>%1 av %2 RDMA-porter oppfyller profilen.</translation>
    </message>
    <message>
        <source>%1 slowed to %2 Gbit/s under test.</source>
        <translation>%1 falt til %2 Gbit/s under test.</translation>
    </message>
    <message>
        <source>The RDMA adapters&apos; optics</source>
        <translation>RDMA-adapternes optikk</translation>
    </message>
    <message>
        <source>The RDMA ports</source>
        <translation>RDMA-portene</translation>
    </message>
    <message>
        <source>%1 is not installed</source>
        <translation>%1 er ikke installert</translation>
    </message>
    <message>
        <source>the tool did not finish in time</source>
        <translation>verktøyet ble ikke ferdig i tide</translation>
    </message>
    <message>
        <source>nothing was reported</source>
        <translation>ingenting ble meldt</translation>
    </message>
    <message>
        <source>the report could not be understood</source>
        <translation>rapporten kunne ikke tolkes</translation>
    </message>
    <message>
        <source>the tool ended with status %1</source>
        <translation>verktøyet avsluttet med kode %1</translation>
    </message>
    <message>
        <source>the tool said &quot;%1&quot;</source>
        <translation>verktøyet sa «%1»</translation>
    </message>
    <message>
        <source>Replace the drive.</source>
        <translation>Bytt disken.</translation>
    </message>
    <message>
        <source>%1 reports the critical warning 0x%2.</source>
        <translation>%1 melder den kritiske advarselen 0x%2.</translation>
    </message>
    <message>
        <source>%1 fails its SMART health check.</source>
        <translation>%1 består ikke SMART-helsesjekken.</translation>
    </message>
    <message>
        <source>%1 has run short of spare blocks.</source>
        <translation>%1 har få reserveblokker igjen.</translation>
    </message>
    <message>
        <source>%1 has used %2% of its rated life.</source>
        <translation>%1 har brukt %2 % av oppgitt levetid.</translation>
    </message>
    <message>
        <source>%1 has sectors that it cannot read: %2.</source>
        <translation>%1 har sektorer den ikke kan lese: %2.</translation>
    </message>
    <message>
        <source>Run its long self-test, and replace it if that fails.</source>
        <translation>Kjør den lange selvtesten, og bytt disken hvis den feiler.</translation>
    </message>
    <message>
        <source>media errors</source>
        <translation>mediefeil</translation>
    </message>
    <message>
        <source>reallocated sectors</source>
        <translation>omallokerte sektorer</translation>
    </message>
    <message>
        <source>uncorrectable errors</source>
        <translation>ukorrigerbare feil</translation>
    </message>
    <message>
        <source>uncorrectable sectors</source>
        <translation>ukorrigerbare sektorer</translation>
    </message>
    <message>
        <source>grown defects</source>
        <translation>tilkomne defekter</translation>
    </message>
    <message>
        <source>uncorrected read errors</source>
        <translation>ukorrigerte lesefeil</translation>
    </message>
    <message>
        <source>uncorrected write errors</source>
        <translation>ukorrigerte skrivefeil</translation>
    </message>
    <message>
        <source>%1 had errors on its cable under test: %2.</source>
        <translation>%1 hadde feil på kabelen under test: %2.</translation>
    </message>
    <message>
        <source>Reseat the drive, and check its cable or backplane.</source>
        <translation>Sett inn disken på nytt, og kontroller kabelen eller bakplanet.</translation>
    </message>
    <message>
        <source>The drives&apos; health</source>
        <translation>Diskenes helse</translation>
    </message>
    <message>
        <source>The health of %1</source>
        <translation>Helsen til %1</translation>
    </message>
    <message>
        <source>Some drives are behind a RAID controller, so the system cannot count them.</source>
        <translation>Noen disker står bak en RAID-kontroller, så systemet kan ikke telle dem.</translation>
    </message>
    <message>
        <source>Go by the drives that the BMC lists.</source>
        <translation>Gå etter diskene BMC-en oppgir.</translation>
    </message>
    <message>
        <source>The drives hold %1 of %2 GB.</source>
        <translation>Diskene rommer %1 av %2 GB.</translation>
    </message>
    <message>
        <source>Look for a drive that is missing or too small.</source>
        <translation>Se etter en disk som mangler eller er for liten.</translation>
    </message>
    <message>
        <source>The drives</source>
        <translation>Diskene</translation>
    </message>
    <message>
        <source>Reseat or replace the drive.</source>
        <translation>Sett inn disken på nytt eller bytt den.</translation>
    </message>
    <message>
        <source>The system shows no serial, so it is not certain that it is this device.</source>
        <translation>Systemet viser ikke noe serienummer, så det er ikke sikkert at det er denne enheten.</translation>
    </message>
    <message>
        <source>Run tests as root, which may read the serials.</source>
        <translation>Kjør testene som root, som kan lese serienumrene.</translation>
    </message>
    <message>
        <source>Another machine answered: its serial is %1, and the device&apos;s is %2.</source>
        <translation>En annen maskin svarte: den har serienummer %1, og enheten har %2.</translation>
    </message>
    <message>
        <source>Correct the device&apos;s host address or name.</source>
        <translation>Rett enhetens vertsadresse eller navn.</translation>
    </message>
    <message>
        <source>The node restarted while it was under test.</source>
        <translation>Noden startet på nytt mens den ble testet.</translation>
    </message>
    <message>
        <source>Look for the cause in the BMC&apos;s event log and the kernel log of the previous boot.</source>
        <translation>Se etter årsaken i BMC-ens hendelseslogg og kjerneloggen fra forrige oppstart.</translation>
    </message>
    <message>
        <source>The time between the sweeps</source>
        <translation>Tiden mellom sjekkene</translation>
    </message>
    <message>
        <source>The sweep is cut off.</source>
        <translation>Sjekken er avkortet.</translation>
    </message>
    <message>
        <source>Run it again.</source>
        <translation>Kjør den på nytt.</translation>
    </message>
    <message>
        <source>The opening sweep is cut off, so nothing can be compared.</source>
        <translation>Startsjekken er avkortet, så ingenting kan sammenlignes.</translation>
    </message>
    <message>
        <source>Run the plan again.</source>
        <translation>Kjør planen på nytt.</translation>
    </message>
    <message>
        <source>software thermal slowdown</source>
        <translation>termisk struping i programvare</translation>
    </message>
    <message>
        <source>hardware power brake</source>
        <translation>effektbrems i maskinvare</translation>
    </message>
    <message>
        <source>hardware thermal slowdown</source>
        <translation>termisk struping i maskinvare</translation>
    </message>
    <message>
        <source>hardware slowdown</source>
        <translation>struping i maskinvare</translation>
    </message>
    <message>
        <source>%1 throttled (%2) %3 into the test, and for %4 in all.</source>
        <translation>%1 ble strupet (%2) %3 ut i testen, og i %4 totalt.</translation>
    </message>
    <message>
        <source>%1 reached %2 °C, over the limit of %3.</source>
        <translation>%1 nådde %2 °C, over grensen på %3.</translation>
    </message>
    <message>
        <source>%1 has too few readings under load: %2, over %3 of %4.</source>
        <translation>%1 har for få målinger under last: %2, over %3 av %4.</translation>
    </message>
    <message>
        <source>Check that the load runs for its whole time, and that nvidia-smi answers.</source>
        <translation>Kontroller at lasten kjører hele tiden, og at nvidia-smi svarer.</translation>
    </message>
    <message>
        <source>%1 never reached thermal equilibrium: it rose by %2 °C over the last %3, to %4 °C.</source>
        <translation>%1 nådde aldri termisk likevekt: den steg med %2 °C de siste %3, til %4 °C.</translation>
    </message>
    <message>
        <source>No temperatures were recorded.</source>
        <translation>Ingen temperaturer ble registrert.</translation>
    </message>
    <message>
        <source>No temperatures were recorded: %1</source>
        <translation>Ingen temperaturer ble registrert: %1</translation>
    </message>
    <message>
        <source>Check that nvidia-smi works on the node.</source>
        <translation>Kontroller at nvidia-smi virker på noden.</translation>
    </message>
    <message>
        <source>The GPUs do not say whether they throttle.</source>
        <translation>GPU-ene sier ikke om de strupes.</translation>
    </message>
    <message>
        <source>Compare their clocks with those of other nodes.</source>
        <translation>Sammenlign klokkefrekvensene med andre noders.</translation>
    </message>
    <message>
        <source>No burn-in is running</source>
        <translation>Ingen innbrenning kjører</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 igjen</translation>
    </message>
    <message>
        <source>Removing its jobs.</source>
        <translation>Fjerner jobbene.</translation>
    </message>
    <message>
        <source>Waiting for its peers.</source>
        <translation>Venter på de andre nodene.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3).</source>
        <translation>%1 (%2 av %3).</translation>
    </message>
    <message>
        <source>Its tests were broken off.</source>
        <translation>Testene ble avbrutt.</translation>
    </message>
    <message>
        <source>Run them again.</source>
        <translation>Kjør dem på nytt.</translation>
    </message>
    <message>
        <source>Joining a batch.</source>
        <translation>Blir med i en pulje.</translation>
    </message>
    <message>
        <source>It matches its profile, and shows no fault.</source>
        <translation>Den samsvarer med profilen og viser ingen feil.</translation>
    </message>
    <message>
        <source>Passed, with a warning. %1</source>
        <translation>Bestått, med advarsel. %1</translation>
    </message>
    <message>
        <source>It passed the plan %1.</source>
        <translation>Den besto planen %1.</translation>
    </message>
    <message numerus="yes">
        <source>It passed the plan %1, with %n warning(s).</source>
        <translation>
            <numerusform>Den besto planen %1, med %n advarsel.</numerusform>
            <numerusform>Den besto planen %1, med %n advarsler.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n test(s).</source>
        <translation>
            <numerusform>%1, med %n test.</numerusform>
            <numerusform>%1, med %n tester.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its tests run over SSH.</source>
        <translation>Testene kjører over SSH.</translation>
    </message>
    <message>
        <source>Add the node there, or set burn_in.through to ssh, and retry.</source>
        <translation>Legg til noden der, eller sett burn_in.through til ssh, og prøv igjen.</translation>
    </message>
    <message>
        <source>Only our tests can run on it in %1.</source>
        <translation>Bare våre tester kan kjøre på den i %1.</translation>
    </message>
    <message>
        <source>Ending its jobs.</source>
        <translation>Avslutter jobbene.</translation>
    </message>
    <message>
        <source>Tell the scheduler</source>
        <translation>Si fra til jobbplanleggeren</translation>
    </message>
    <message>
        <source>Move its work off</source>
        <translation>Flytt bort arbeidet</translation>
    </message>
    <message>
        <source>Read the plan</source>
        <translation>Les planen</translation>
    </message>
    <message>
        <source>Take out of service</source>
        <translation>Ta ut av drift</translation>
    </message>
    <message>
        <source>Reserve for the tests</source>
        <translation>Reserver for testene</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Remove jobs and reservation</source>
        <translation>Fjern jobber og reservasjon</translation>
    </message>
    <message>
        <source>%1; and %2 more</source>
        <translation>%1; og %2 til</translation>
    </message>
    <message>
        <source>ending</source>
        <translation>avsluttes</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Venter på %1</translation>
    </message>
    <message>
        <source>No scheduler was told: it has none, or its site is read-only.</source>
        <translation>Ingen jobbplanlegger fikk beskjed: den har ingen, eller anlegget er skrivebeskyttet.</translation>
    </message>
    <message>
        <source>It is reserved for its tests, and stays cordoned after them if it is still held.</source>
        <translation>Den er reservert for testene, og forblir sperret etterpå hvis den fortsatt har en sperre.</translation>
    </message>
    <message>
        <source>It has no scheduler, so its work is unknown.</source>
        <translation>Den har ingen jobbplanlegger, så arbeidet er ukjent.</translation>
    </message>
    <message>
        <source>Telling its work to checkpoint.</source>
        <translation>Ber arbeidet lagre sjekkpunkt.</translation>
    </message>
    <message>
        <source>Nothing was running on it.</source>
        <translation>Ingenting kjørte på den.</translation>
    </message>
    <message numerus="yes">
        <source>Drained of %n job(s) or pod(s).</source>
        <translation>
            <numerusform>Tømt for %n jobb eller pod.</numerusform>
            <numerusform>Tømt for %n jobber eller poder.</numerusform>
        </translation>
    </message>
    <message>
        <source>may checkpoint until %1</source>
        <translation>kan lagre sjekkpunkt til %1</translation>
    </message>
    <message>
        <source>It was not drained in %1. %2</source>
        <translation>Den ble ikke tømt innen %1. %2</translation>
    </message>
    <message>
        <source>Ask the owners of that work to end it, and retry.</source>
        <translation>Be eierne av arbeidet avslutte det, og prøv igjen.</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 av %2</translation>
    </message>
    <message>
        <source>It has no scheduler.</source>
        <translation>Den har ingen jobbplanlegger.</translation>
    </message>
    <message>
        <source>In %1 it is under somebody else&apos;s cordon, which stays: %2</source>
        <translation>I %1 er den sperret av noen andre, og den sperringen blir stående: %2</translation>
    </message>
    <message>
        <source>It is cordoned in %1.</source>
        <translation>Den er sperret i %1.</translation>
    </message>
    <message>
        <source>It takes work from %1.</source>
        <translation>Den tar imot arbeid fra %1.</translation>
    </message>
    <message>
        <source>Power is cut without a shutdown, and whatever runs on the machine ends; draining it first is gentler. The rest of its NVLink domain loses its GPUs.</source>
        <translation>Strømmen kuttes uten nedstenging, og alt som kjører på maskinen, avsluttes; det er mer skånsomt å tømme den først. Resten av NVLink-domenet mister GPU-ene dens.</translation>
    </message>
    <message>
        <source>A hold in your name keeps new work off it, here and in its scheduler. Nothing that runs is stopped.</source>
        <translation>En sperre i ditt navn holder nytt arbeid unna, her og i jobbplanleggeren. Ingenting som kjører, stoppes.</translation>
    </message>
    <message>
        <source>The hold is lifted. Its scheduler may use it again if nothing else holds it; somebody else&apos;s cordon there stays.</source>
        <translation>Sperren oppheves. Jobbplanleggeren kan bruke den igjen hvis ikke noe annet sperrer den; andres sperring der blir stående.</translation>
    </message>
    <message>
        <source>It is cordoned, and its jobs are told to checkpoint. After the grace period they are requeued or evicted, with all the other nodes that they use. It stays cordoned until you lift that.</source>
        <translation>Den sperres, og jobbene bes om å lagre sjekkpunkt. Etter fristen legges de i kø på nytt eller kastes ut, med alle de andre nodene de bruker. Den forblir sperret til du opphever det.</translation>
    </message>
    <message>
        <source>It is drained, validated and tested under full load, and no other work can land on it meanwhile. It then returns to service, or goes to repair. The plan &quot;failed&quot; runs only what it did not pass last time.</source>
        <translation>Den tømmes, valideres og testes under full last, og imens kan ikke noe annet arbeid havne på den. Deretter går den tilbake i drift eller til reparasjon. Planen &quot;failed&quot; kjører bare det den ikke besto sist.</translation>
    </message>
    <message>
        <source>This changes our records, and with them its cordon in its scheduler.</source>
        <translation>Dette endrer registrene våre, og dermed sperringen i jobbplanleggeren.</translation>
    </message>
    <message>
        <source>Running on it</source>
        <translation>Kjører på den</translation>
    </message>
    <message>
        <source>Asking…</source>
        <translation>Spør…</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n noder</numerusform>
        </translation>
    </message>
    <message>
        <source>Find a node</source>
        <translation>Finn en node</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>Alle noder</translation>
    </message>
    <message>
        <source>With a finding</source>
        <translation>Med funn</translation>
    </message>
    <message>
        <source>Re-run failed…</source>
        <translation>Kjør feilede igjen…</translation>
    </message>
    <message>
        <source>Cancel batch…</source>
        <translation>Avbryt pulje…</translation>
    </message>
    <message>
        <source>Pre-flight report</source>
        <translation>Klarhetsrapport</translation>
    </message>
    <message>
        <source>Judge a log…</source>
        <translation>Vurder en logg…</translation>
    </message>
    <message>
        <source>Once SSH is set up, a server is validated and burnt in as soon as it is enrolled. To test one that is in service or in repair, choose Burn in from its actions. A test tool&apos;s log can be dropped on this window at any time.</source>
        <translation>Når SSH er satt opp, valideres og innbrennes en server så snart den er innrullert. Velg Brenn inn blant handlingene for å teste en som er i drift eller til reparasjon. Du kan når som helst slippe loggen fra et testverktøy på dette vinduet.</translation>
    </message>
    <message>
        <source>No node has been burnt in yet</source>
        <translation>Ingen node er innbrent ennå</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Åpne innstillingene</translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation>Velg en rute</translation>
    </message>
    <message>
        <source>Raw output</source>
        <translation>Rådata</translation>
    </message>
    <message>
        <source>%1 running, %2 left</source>
        <translation>%1 kjører, %2 igjen</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>%1 bestått</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 feilet</translation>
    </message>
    <message>
        <source>%1 incomplete</source>
        <translation>%1 ufullstendig</translation>
    </message>
    <message>
        <source>%1 cancelled</source>
        <translation>%1 avbrutt</translation>
    </message>
    <message numerus="yes">
        <source>Cancel the burn-in of %n node(s)</source>
        <translation>
            <numerusform>Avbryt innbrenningen av %n node</numerusform>
            <numerusform>Avbryt innbrenningen av %n noder</numerusform>
        </translation>
    </message>
    <message>
        <source>Their jobs and reservations are removed. They stay cordoned, in &quot;validating&quot;, until they pass a new burn-in.</source>
        <translation>Jobbene og reservasjonene fjernes. Nodene forblir sperret, som «valideres», til de består en ny innbrenning.</translation>
    </message>
    <message>
        <source>Cancel the tests</source>
        <translation>Avbryt testene</translation>
    </message>
    <message>
        <source>Judge a log</source>
        <translation>Vurder en logg</translation>
    </message>
    <message>
        <source>The nodes of this batch…</source>
        <translation>Nodene i denne puljen…</translation>
    </message>
    <message>
        <source>The inventory names no cluster</source>
        <translation>Inventaret oppgir ingen klynge</translation>
    </message>
    <message>
        <source>A cluster</source>
        <translation>En klynge</translation>
    </message>
    <message>
        <source>%1 of %2 nodes are ready. The report is in %3.</source>
        <translation>%1 av %2 noder er klare. Rapporten ligger i %3.</translation>
    </message>
    <message>
        <source>Pre-flight %1</source>
        <translation>Klarhetsrapport %1</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>%1: %2 at the lowest</source>
        <translation>%1: %2 på det laveste</translation>
    </message>
    <message>
        <source>%1 nodes from %2</source>
        <translation>%1 noder fra %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 på %2</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Forsøk</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>From its run before</source>
        <translation>Fra forrige kjøring</translation>
    </message>
    <message>
        <source>Nothing was recorded.</source>
        <translation>Ingenting ble registrert.</translation>
    </message>
    <message>
        <source>GPU temperature (°C)</source>
        <translation>GPU-temperatur (°C)</translation>
    </message>
    <message>
        <source>GPU clock (MHz)</source>
        <translation>GPU-klokke (MHz)</translation>
    </message>
    <message>
        <source>GPU power (W)</source>
        <translation>GPU-effekt (W)</translation>
    </message>
    <message>
        <source>Rack power (W)</source>
        <translation>Rackeffekt (W)</translation>
    </message>
    <message>
        <source>No enrolled PDU or power shelf of its rack was read.</source>
        <translation>Ingen innrullert PDU eller strømhylle i racket ble lest.</translation>
    </message>
    <message>
        <source>Under load</source>
        <translation>Under last</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Save output…</source>
        <translation>Lagre utdata…</translation>
    </message>
    <message>
        <source>Its output is fetched when it ends.</source>
        <translation>Utdataene hentes når den er ferdig.</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>Ingenting ble skrevet ut.</translation>
    </message>
    <message>
        <source>SHA-256 %1</source>
        <translation>SHA-256 %1</translation>
    </message>
    <message>
        <source>Save output</source>
        <translation>Lagre utdata</translation>
    </message>
    <message>
        <source>Logs (*.log)</source>
        <translation>Logger (*.log)</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>og %1 til</translation>
    </message>
    <message>
        <source>[%L1 bytes are not shown here. All of it was judged.]</source>
        <translation>[%L1 byte vises ikke her. Alt ble vurdert.]</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ingen</translation>
    </message>
    <message>
        <source>Recognise the tool</source>
        <translation>Gjenkjenn verktøyet</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Måltall</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Verdi</translation>
    </message>
    <message>
        <source>No figures.</source>
        <translation>Ingen måltall.</translation>
    </message>
    <message>
        <source>A file is judged alone, so a slow but correct run passes. Nothing is stored.</source>
        <translation>En fil vurderes alene, så en treg, men korrekt kjøring består. Ingenting lagres.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leser…</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Ikke vurdert</translation>
    </message>
    <message>
        <source>No node here matches the filter.</source>
        <translation>Ingen node her passer til filteret.</translation>
    </message>
    <message>
        <source>Carried over from its run before.</source>
        <translation>Overført fra forrige kjøring.</translation>
    </message>
    <message>
        <source>Started %1, for about %2.</source>
        <translation>Startet %1, varer omtrent %2.</translation>
    </message>
    <message>
        <source>It is compared with its peers when all have finished.</source>
        <translation>Den sammenlignes med de andre nodene når alle er ferdige.</translation>
    </message>
    <message>
        <source>Open node</source>
        <translation>Åpne node</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Tested through %1</source>
        <translation>Testet via %1</translation>
    </message>
    <message>
        <source>Choose a tile to see what it found.</source>
        <translation>Velg en rute for å se hva den fant.</translation>
    </message>
    <message>
        <source>What it runs</source>
        <translation>Hva den kjører</translation>
    </message>
    <message>
        <source>What the sweep found</source>
        <translation>Hva sjekken fant</translation>
    </message>
    <message>
        <source>Across the batch. The dots are this node.</source>
        <translation>For hele puljen. Prikkene er denne noden.</translation>
    </message>
    <message>
        <source>As in a shell on the node, such as: uname -r</source>
        <translation>Som i et skall på noden, for eksempel: uname -r</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Antall</translation>
    </message>
    <message>
        <source>First line</source>
        <translation>Første linje</translation>
    </message>
    <message>
        <source>Nodes that answer alike are shown here as one row.</source>
        <translation>Noder som svarer likt, vises her som én rad.</translation>
    </message>
    <message>
        <source>The chosen row&apos;s nodes</source>
        <translation>Nodene i valgt rad</translation>
    </message>
    <message>
        <source>Review host keys…</source>
        <translation>Se over vertsnøkler…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Kjør</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Run a command: %1</source>
        <translation>Kjør kommando: %1</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Utdata</translation>
    </message>
    <message>
        <source>No output</source>
        <translation>Ingen utdata</translation>
    </message>
    <message>
        <source>It runs over SSH as %1, with no input, and goes into the journal. Nodes under a permit, with a customer or at a read-only site are left out.</source>
        <translation>Den kjører over SSH som %1, uten inndata, og føres i journalen. Noder under arbeidstillatelse, hos en kunde eller på et skrivebeskyttet anlegg utelates.</translation>
    </message>
    <message>
        <source>SSH is not set up. Give ssh.user and a key, the agent or a password in site.yaml.</source>
        <translation>SSH er ikke satt opp. Oppgi ssh.user og en nøkkel, agenten eller et passord i site.yaml.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Kommando</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Tidsgrense</translation>
    </message>
    <message>
        <source>%1 of %2 have ended</source>
        <translation>%1 av %2 er avsluttet</translation>
    </message>
    <message>
        <source>Reading host keys</source>
        <translation>Leser vertsnøkler</translation>
    </message>
    <message>
        <source>%1 of %2 succeeded</source>
        <translation>%1 av %2 lyktes</translation>
    </message>
    <message numerus="yes">
        <source>%n host key(s) trusted. Run the command again.</source>
        <translation>
            <numerusform>%n vertsnøkkel klarert. Kjør kommandoen på nytt.</numerusform>
            <numerusform>%n vertsnøkler klarert. Kjør kommandoen på nytt.</numerusform>
        </translation>
    </message>
    <message>
        <source>These host keys are trusted now.</source>
        <translation>Disse vertsnøklene er nå klarert.</translation>
    </message>
    <message>
        <source>Run the command again.</source>
        <translation>Kjør kommandoen på nytt.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingeravtrykk</translation>
    </message>
    <message numerus="yes">
        <source>Trust %n host key(s)?</source>
        <translation>
            <numerusform>Klarere %n vertsnøkkel?</numerusform>
            <numerusform>Klarere %n vertsnøkler?</numerusform>
        </translation>
    </message>
    <message>
        <source>Whatever holds a trusted key gets our login and our commands. Compare each fingerprint with the one that &quot;ssh-keygen -l&quot; shows on the host&apos;s own console. A key changes when a host is reinstalled, and also when somebody is in between.</source>
        <translation>Alt som har en klarert nøkkel, får påloggingen og kommandoene våre. Sammenlign hvert fingeravtrykk med det &quot;ssh-keygen -l&quot; viser på vertens egen konsoll. En nøkkel endres når en vert reinstalleres, men også når noen står imellom.</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Klarer</translation>
    </message>
    <message>
        <source>Test results</source>
        <translation>Testresultater</translation>
    </message>
    <message>
        <source>Host address</source>
        <translation>Vertsadresse</translation>
    </message>
    <message>
        <source>Nothing has been run on it yet</source>
        <translation>Ingenting er kjørt på den ennå</translation>
    </message>
    <message>
        <source>%1 · n = %2</source>
        <translation>%1 · n = %2</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>median %1</translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation>nedre grense %1</translation>
    </message>
    <message>
        <source>PRE-FLIGHT REPORT</source>
        <translation>KLARHETSRAPPORT</translation>
    </message>
    <message>
        <source>Ready. Every node has passed its burn-in.</source>
        <translation>Klar. Alle noder har bestått innbrenningen.</translation>
    </message>
    <message>
        <source>Not ready. %1 of %2 nodes cannot be handed over yet.</source>
        <translation>Ikke klar. %1 av %2 noder kan ikke overleveres ennå.</translation>
    </message>
    <message>
        <source>Nodes ready</source>
        <translation>Klare noder</translation>
    </message>
    <message>
        <source>GPUs ready</source>
        <translation>Klare GPU-er</translation>
    </message>
    <message>
        <source>Ready with a warning</source>
        <translation>Klar med advarsel</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Tests, by number of nodes</source>
        <translation>Tester, etter antall noder</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>Kjører på</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestått</translation>
    </message>
    <message>
        <source>Warned</source>
        <translation>Advart</translation>
    </message>
    <message>
        <source>Not proved</source>
        <translation>Ikke bevist</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Funn</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Ready, with a warning</source>
        <translation>Klar, med advarsel</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Sted</translation>
    </message>
    <message>
        <source>Plan and date (UTC)</source>
        <translation>Plan og dato (UTC)</translation>
    </message>
    <message>
        <source>Pre-flight report: %1</source>
        <translation>Klarhetsrapport: %1</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Metode</translation>
    </message>
    <message>
        <source>Each node&apos;s latest burn-in is shown. A node is ready if it passed, is in service, and has no hold. A test whose output was cut off, empty or skipped is not proved, and is never counted as passed. A floor is set by the nodes of the same kind that were tested together: the plan&apos;s tolerance, and at least three deviations (from the median absolute deviation), under their median. The JSON form of this report has every sample, and the SHA-256 of each test&apos;s raw output.</source>
        <translation>Hver nodes siste innbrenning vises. En node er klar hvis den besto, er i drift og ikke har noen sperre. En test med avkortede eller tomme utdata, eller som ble hoppet over, er ikke bevist og telles aldri som bestått. En nedre grense settes av nodene av samme type som ble testet sammen: planens toleranse, og minst tre avvik (fra median absolutt avvik), under medianen deres. JSON-utgaven av rapporten har alle målinger, og SHA-256 for hver tests rådata.</translation>
    </message>
    <message>
        <source>How a server&apos;s own system is reached. With no user, none is contacted.</source>
        <translation>Hvordan serverens eget system nås. Uten bruker kontaktes ingen.</translation>
    </message>
    <message>
        <source>Such as root</source>
        <translation>For eksempel root</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>Nøkkelfil</translation>
    </message>
    <message>
        <source>The path of a private key</source>
        <translation>Banen til en privat nøkkel</translation>
    </message>
    <message>
        <source>Its passphrase</source>
        <translation>Passfrase</translation>
    </message>
    <message>
        <source>Or a password</source>
        <translation>Eller et passord</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Brukes ikke</translation>
    </message>
    <message>
        <source>Offer its keys</source>
        <translation>Tilby nøklene</translation>
    </message>
    <message>
        <source>Tests run</source>
        <translation>Tester kjører</translation>
    </message>
    <message>
        <source>As that user</source>
        <translation>Som den brukeren</translation>
    </message>
    <message>
        <source>Under sudo</source>
        <translation>Med sudo</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domene</translation>
    </message>
    <message>
        <source>For devices with no host address</source>
        <translation>For enheter uten vertsadresse</translation>
    </message>
    <message>
        <source>Jump host</source>
        <translation>Hoppvert</translation>
    </message>
    <message>
        <source>user@host:port</source>
        <translation>user@host:port</translation>
    </message>
    <message>
        <source>Known hosts</source>
        <translation>Kjente verter</translation>
    </message>
    <message>
        <source>A file beside the store&apos;s own</source>
        <translation>En fil i tillegg til datalagerets egen</translation>
    </message>
    <message>
        <source>A plan is a YAML file. Your own go into the folder &quot;plans&quot; of the store.</source>
        <translation>En plan er en YAML-fil. Dine egne legges i mappen &quot;plans&quot; i datalageret.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>As soon as a server is enrolled</source>
        <translation>Så snart en server er innrullert</translation>
    </message>
    <message>
        <source>Run it through</source>
        <translation>Kjør den via</translation>
    </message>
    <message>
        <source>A node with no partner</source>
        <translation>En node uten partner</translation>
    </message>
    <message>
        <source>Passes with a warning</source>
        <translation>Består med advarsel</translation>
    </message>
    <message>
        <source>Does not pass</source>
        <translation>Består ikke</translation>
    </message>
    <message>
        <source>Tries of a test</source>
        <translation>Forsøk per test</translation>
    </message>
    <message>
        <source>Wait out silence for</source>
        <translation>Tål stillhet i</translation>
    </message>
    <message>
        <source>The name of a node</source>
        <translation>Navnet på en node</translation>
    </message>
    <message>
        <source>Signed in to %1. %2</source>
        <translation>Logget på %1. %2</translation>
    </message>
    <message>
        <source>One login to one node. Nothing on it is changed.</source>
        <translation>Én pålogging på én node. Ingenting på den endres.</translation>
    </message>
    <message>
        <source>Running system</source>
        <translation>Kjørende system</translation>
    </message>
    <message>
        <source>What the validation sweep expects. Versions are the lowest accepted.</source>
        <translation>Hva valideringssjekken forventer. Versjonene er de laveste som godtas.</translation>
    </message>
    <message>
        <source>NVLinks a GPU</source>
        <translation>NVLink-er per GPU</translation>
    </message>
    <message>
        <source>PCIe width</source>
        <translation>PCIe-bredde</translation>
    </message>
    <message>
        <source>Ethernet links</source>
        <translation>Ethernet-lenker</translation>
    </message>
    <message>
        <source>Their rate (Gbit/s)</source>
        <translation>Hastighet (Gbit/s)</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>RDMA ports</source>
        <translation>RDMA-porter</translation>
    </message>
    <message>
        <source>Storage (GB)</source>
        <translation>Lagring (GB)</translation>
    </message>
    <message>
        <source>RDMA firmware</source>
        <translation>RDMA-fastvare</translation>
    </message>
    <message>
        <source>Drive firmware</source>
        <translation>Diskfastvare</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>It gets the cordons, drains and tests of the servers that it matches, under their names.</source>
        <translation>Den får sperringene, tømmingene og testene til serverne den passer til, under deres navn.</translation>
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
        <translation>Utsteder</translation>
    </message>
    <message>
        <source>Or its fingerprint</source>
        <translation>Eller fingeravtrykk</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>For cluster</source>
        <translation>For klynge</translation>
    </message>
    <message>
        <source>Time to checkpoint</source>
        <translation>Tid til sjekkpunkt</translation>
    </message>
    <message>
        <source>What its REST version lacks is done with scontrol, over SSH.</source>
        <translation>Det REST-versjonen mangler, gjøres med scontrol over SSH.</translation>
    </message>
    <message>
        <source>Control host</source>
        <translation>Kontrollvert</translation>
    </message>
    <message>
        <source>host:port</source>
        <translation>host:port</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partisjon</translation>
    </message>
    <message>
        <source>The node&apos;s own</source>
        <translation>Nodens egen</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>The user&apos;s default</source>
        <translation>Brukerens standard</translation>
    </message>
    <message>
        <source>Checkpoint signal</source>
        <translation>Sjekkpunktsignal</translation>
    </message>
    <message>
        <source>Each test is a privileged Job on its node.</source>
        <translation>Hver test er en privilegert Job på noden.</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Navnerom</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Test tools</source>
        <translation>Testverktøy</translation>
    </message>
    <message>
        <source>Are in the image</source>
        <translation>Ligger i imaget</translation>
    </message>
    <message>
        <source>Are on the node</source>
        <translation>Ligger på noden</translation>
    </message>
    <message>
        <source>No scheduler yet. Without one, a cordon is only a hold here, and tests run over SSH.</source>
        <translation>Ingen jobbplanlegger ennå. Uten en er en sperring bare en sperre her, og tester kjører over SSH.</translation>
    </message>
    <message>
        <source>SSH and burn-in</source>
        <translation>SSH og innbrenning</translation>
    </message>
    <message>
        <source>Schedulers</source>
        <translation>Jobbplanleggere</translation>
    </message>
    <message>
        <source>Judge a test log…</source>
        <translation>Vurder en testlogg…</translation>
    </message>
    <message>
        <source>Run a command…</source>
        <translation>Kjør kommando…</translation>
    </message>
    <message>
        <source>A firmware update</source>
        <translation>En fastvareoppdatering</translation>
    </message>
    <message>
        <source>This store is a replica, and only its hub runs an engine.</source>
        <translation>Dette datalageret er en replika, og bare huben kjører en motor.</translation>
    </message>
    <message>
        <source>Choose another with --store.</source>
        <translation>Velg et annet med --store.</translation>
    </message>
    <message>
        <source>Only the hub&apos;s engine does that.</source>
        <translation>Bare hubens motor gjør det.</translation>
    </message>
    <message>
        <source>The hub&apos;s passwords and keys stay on the hub.</source>
        <translation>Hubens passord og nøkler blir på huben.</translation>
    </message>
    <message>
        <source>Use fleetctl on the hub&apos;s own machine.</source>
        <translation>Bruk fleetctl på hubens egen maskin.</translation>
    </message>
    <message>
        <source>Work on a replica of this hub (or FLEET_HUB).</source>
        <translation>Arbeid på en replika av denne huben (eller FLEET_HUB).</translation>
    </message>
    <message>
        <source>Start a simulated hall and a hub, and open two consoles on it.</source>
        <translation>Start en simulert hall og en hub, og åpne to konsoller mot den.</translation>
    </message>
    <message>
        <source>The replica has been filled afresh from the hub.</source>
        <translation>Replikaen er fylt på nytt fra huben.</translation>
    </message>
    <message>
        <source>Queued for the hub.</source>
        <translation>Lagt i kø for huben.</translation>
    </message>
    <message>
        <source>POLICY</source>
        <translation>POLICY</translation>
    </message>
    <message>
        <source>SLA</source>
        <translation>SLA</translation>
    </message>
    <message>
        <source>SERVERS</source>
        <translation>SERVERE</translation>
    </message>
    <message>
        <source>INCIDENTS</source>
        <translation>HENDELSER</translation>
    </message>
    <message>
        <source>CONTACT</source>
        <translation>KONTAKT</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (standard)</translation>
    </message>
    <message>
        <source>No tenants.</source>
        <translation>Ingen leietakere.</translation>
    </message>
    <message>
        <source>A tenant needs a name.</source>
        <translation>En leietaker må ha et navn.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl tenant list&quot;.</source>
        <translation>Se &quot;fleetctl tenant list&quot;.</translation>
    </message>
    <message>
        <source>No server has the tenant &quot;%1&quot;. Check its spelling.</source>
        <translation>Ingen server har leietakeren «%1». Kontroller stavemåten.</translation>
    </message>
    <message>
        <source>The site&apos;s rules cannot be used. %1</source>
        <translation>Anleggets regler kan ikke brukes. %1</translation>
    </message>
    <message>
        <source>%1: the breaker tripped at %2</source>
        <translation>%1: sikringen ble utløst %2</translation>
    </message>
    <message>
        <source>%1: the breaker is closed, with %2 of %3 disruptions in %4</source>
        <translation>%1: sikringen er innkoblet, med %2 av %3 forstyrrelser på %4</translation>
    </message>
    <message>
        <source>What automation may do to customers&apos; nodes, and how fast they are owed a repair</source>
        <translation>Hva automatikken kan gjøre med kunders noder, og hvor raskt de har krav på reparasjon</translation>
    </message>
    <message>
        <source>List the tenants that have a record or a device</source>
        <translation>List opp leietakerne som har en post eller en enhet</translation>
    </message>
    <message>
        <source>Change a tenant. What is left out stays as it is</source>
        <translation>Endre en leietaker. Det som utelates, forblir som det er</translation>
    </message>
    <message>
        <source>As its devices name it</source>
        <translation>Slik enhetene oppgir navnet</translation>
    </message>
    <message>
        <source>From a fault until the node is back, such as 4h; or default</source>
        <translation>Fra en feil til noden er tilbake, for eksempel 4h; eller default</translation>
    </message>
    <message>
        <source>Whom to tell</source>
        <translation>Hvem som skal varsles</translation>
    </message>
    <message>
        <source>The one switch for all that rules do</source>
        <translation>Hovedbryteren for alt regler gjør</translation>
    </message>
    <message>
        <source>Show the switch, the breakers, and whether anybody is watching</source>
        <translation>Vis bryteren, sikringene og om noen overvåker</translation>
    </message>
    <message>
        <source>Start nothing that rules ask for. Faults are still found</source>
        <translation>Ikke start noe regler ber om. Feil oppdages fortsatt</translation>
    </message>
    <message>
        <source>Let rules act again</source>
        <translation>La regler handle igjen</translation>
    </message>
    <message>
        <source>Its holder, as the journal will name them</source>
        <translation>Innehaveren, slik navnet skal stå i journalen</translation>
    </message>
    <message>
        <source>A site&apos;s name; repeat it for more. With none, every site</source>
        <translation>Navnet på et anlegg; gjenta for flere. Uten noe gjelder alle anlegg</translation>
    </message>
    <message>
        <source>For the role tenant: which. The name, unless given</source>
        <translation>For rollen tenant: hvilken. Navnet, hvis ikke oppgitt</translation>
    </message>
    <message>
        <source>How long it lasts; 90d unless given</source>
        <translation>Hvor lenge det varer; 90d hvis ikke oppgitt</translation>
    </message>
    <message>
        <source>%1. Working from the replica. %2</source>
        <translation>%1. Arbeider fra replikaen. %2</translation>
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
%1 tilgjengelig; %2 til reparasjon, hver med sitt funn.
</translation>
    </message>
    <message>
        <source>Watching the hall, and making one of its GPUs fail.</source>
        <translation>Overvåker hallen, og får en av GPU-ene til å svikte.</translation>
    </message>
    <message>
        <source>With a display, &quot;fleet-console --demo&quot; shows all this in the window.</source>
        <translation>Med skjerm viser &quot;fleet-console --demo&quot; alt dette i vinduet.</translation>
    </message>
    <message>
        <source>Enrol and burn in a rack of a simulated hall, and remedy a fault, in a throwaway store</source>
        <translation>Innruller og brenn inn et rack i en simulert hall, og utbedre en feil, i et midlertidig datalager</translation>
    </message>
    <message>
        <source>Show a hub instead: a laptop goes offline, and a tenant asks Radar</source>
        <translation>Vis en hub i stedet: en bærbar PC kobles fra, og en leietaker spør Radar</translation>
    </message>
    <message>
        <source>FOUND</source>
        <translation>FUNNET</translation>
    </message>
    <message>
        <source>MATCHED</source>
        <translation>TREFF</translation>
    </message>
    <message>
        <source>Find a node, rack, job, incident or action by anything that names it</source>
        <translation>Finn node, rack, jobb, hendelse eller handling etter alt som identifiserer den</translation>
    </message>
    <message>
        <source>A name, serial, asset tag, address, MAC, a part&apos;s UUID or serial, or an id</source>
        <translation>Et navn, serienummer, inventarnummer, en adresse, MAC, en dels UUID eller serienummer, eller en ID</translation>
    </message>
    <message>
        <source>This store has no hub.</source>
        <translation>Dette datalageret har ingen hub.</translation>
    </message>
    <message>
        <source>Give its address with --hub, or in FLEET_HUB.</source>
        <translation>Oppgi adressen med --hub eller i FLEET_HUB.</translation>
    </message>
    <message>
        <source>%1, with the role %2, following: %3.</source>
        <translation>%1, med rollen %2, følger: %3.</translation>
    </message>
    <message>
        <source>Actions sent: %1. Events received: %2.</source>
        <translation>Handlinger sendt: %1. Oppføringer mottatt: %2.</translation>
    </message>
    <message>
        <source>Token: </source>
        <translation>Token: </translation>
    </message>
    <message>
        <source>Open %1, and enter the code %2.</source>
        <translation>Åpne %1, og skriv inn koden %2.</translation>
    </message>
    <message>
        <source>The hub has taken it.</source>
        <translation>Huben har tatt imot det.</translation>
    </message>
    <message>
        <source>As in the list</source>
        <translation>Som i listen</translation>
    </message>
    <message>
        <source>Send what is queued to the hub, and fetch what is new</source>
        <translation>Send det som står i kø, til huben, og hent det som er nytt</translation>
    </message>
    <message>
        <source>The link to the hub, and what the hub manages</source>
        <translation>Forbindelsen til huben, og det huben styrer</translation>
    </message>
    <message>
        <source>Say whether it answers, who you are, and what is queued</source>
        <translation>Si om den svarer, hvem du er, og hva som står i kø</translation>
    </message>
    <message>
        <source>Sign in through a browser, and keep the token in this store</source>
        <translation>Logg på via en nettleser, og behold tokenet i dette datalageret</translation>
    </message>
    <message>
        <source>Read a token from the terminal or standard input instead</source>
        <translation>Les i stedet et token fra terminalen eller standard inndata</translation>
    </message>
    <message>
        <source>End the token that this store keeps</source>
        <translation>Avslutt tokenet dette datalageret har</translation>
    </message>
    <message>
        <source>Fill the replica afresh, with these sites or with all</source>
        <translation>Fyll replikaen på nytt, med disse anleggene eller med alle</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Every event, however long the journal is</source>
        <translation>Alle oppføringer, uansett hvor lang journalen er</translation>
    </message>
    <message>
        <source>List what has been opened in ticket systems</source>
        <translation>List opp det som er åpnet i sakssystemer</translation>
    </message>
    <message>
        <source>Windows of planned maintenance</source>
        <translation>Vinduer for planlagt vedlikehold</translation>
    </message>
    <message>
        <source>List them, with their tenants&apos; answers</source>
        <translation>List dem opp, med leietakernes svar</translation>
    </message>
    <message>
        <source>Cancel one</source>
        <translation>Avlys ett</translation>
    </message>
    <message>
        <source>Who may do what</source>
        <translation>Hvem som kan gjøre hva</translation>
    </message>
    <message>
        <source>List the tokens</source>
        <translation>List opp tokenene</translation>
    </message>
    <message>
        <source>Make a token, and print it this once</source>
        <translation>Lag et token, og skriv det ut denne ene gangen</translation>
    </message>
    <message>
        <source>End a token at once</source>
        <translation>Avslutt et token straks</translation>
    </message>
    <message>
        <source>Where events are sent</source>
        <translation>Hvor oppføringer sendes</translation>
    </message>
    <message>
        <source>List the webhooks</source>
        <translation>List opp webhookene</translation>
    </message>
    <message>
        <source>Send every event to an address, and print its signing secret this once</source>
        <translation>Send alle oppføringer til en adresse, og skriv ut signeringshemmeligheten denne ene gangen</translation>
    </message>
    <message>
        <source>It must be on the hub&apos;s allow-list</source>
        <translation>Den må stå på hubens liste over tillatte</translation>
    </message>
    <message>
        <source>Remove one, with its dead letters</source>
        <translation>Fjern én, med de uleverte meldingene</translation>
    </message>
    <message>
        <source>List the deliveries that were given up</source>
        <translation>List opp leveringene som ble gitt opp</translation>
    </message>
    <message>
        <source>Try a dead letter again</source>
        <translation>Prøv en ulevert melding igjen</translation>
    </message>
    <message>
        <source>SIMULATION: starting a hall and a hub on 127.0.0.1, with a NOC&apos;s replica and a laptop&apos;s.</source>
        <translation>SIMULERING: starter en hall og en hub på 127.0.0.1, med én replika for NOC og én for en bærbar PC.</translation>
    </message>
    <message>
        <source>The simulated hall has no two idle servers.</source>
        <translation>Den simulerte hallen har ikke to ledige servere.</translation>
    </message>
    <message>
        <source>A fan rattles</source>
        <translation>En vifte skrangler</translation>
    </message>
    <message>
        <source>It hangs</source>
        <translation>Den henger</translation>
    </message>
    <message>
        <source>The laptop loses its network, cordons %1 and asks to power-cycle %2. It shows: %3.</source>
        <translation>Den bærbare mister nettverket, sperrer %1 og ber om strømomstart av %2. Den viser: %3.</translation>
    </message>
    <message>
        <source>Meanwhile the NOC power-cycles %1.</source>
        <translation>Imens tar NOC strømomstart av %1.</translation>
    </message>
    <message>
        <source>The laptop comes back.
</source>
        <translation>Den bærbare kommer tilbake.
</translation>
    </message>
    <message>
        <source>
The tenant Aurora Labs asks GET /radar/v1/capacity:
%1
With a display, &quot;fleet-console --demo-hub&quot; opens both consoles.</source>
        <translation>
Leietakeren Aurora Labs spør GET /radar/v1/capacity:
%1
Med skjerm åpner &quot;fleet-console --demo-hub&quot; begge konsollene.</translation>
    </message>
    <message>
        <source>%1 more on the shelf: see --shelved.</source>
        <translation>%1 til er utsatt: se --shelved.</translation>
    </message>
    <message>
        <source>Nobody is watching, so new faults are not found. Open a console, or start &quot;fleetctl run&quot;.</source>
        <translation>Ingen overvåker, så nye feil oppdages ikke. Åpne en konsoll, eller start &quot;fleetctl run&quot;.</translation>
    </message>
    <message>
        <source>Say to whom.</source>
        <translation>Oppgi til hvem.</translation>
    </message>
    <message>
        <source>Either name a user, or give --nobody.</source>
        <translation>Navngi en bruker, eller bruk --nobody.</translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation>Notatet er tomt.</translation>
    </message>
    <message>
        <source>Give its text, or --attach a file.</source>
        <translation>Oppgi teksten, eller legg ved en fil med --attach.</translation>
    </message>
    <message>
        <source>Taken off the shelf.</source>
        <translation>Ikke lenger utsatt.</translation>
    </message>
    <message>
        <source>The incident has moved on, so nothing was approved.</source>
        <translation>Hendelsen har gått videre, så ingenting ble godkjent.</translation>
    </message>
    <message>
        <source>Look at it again.</source>
        <translation>Se på den på nytt.</translation>
    </message>
    <message>
        <source>The incident has no evidence &quot;%1&quot;.</source>
        <translation>Hendelsen har ikke noe bevis «%1».</translation>
    </message>
    <message>
        <source>See &quot;fleetctl incident evidence %1&quot;.</source>
        <translation>Se &quot;fleetctl incident evidence %1&quot;.</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation>NUMMER</translation>
    </message>
    <message>
        <source>BYTES</source>
        <translation>BYTE</translation>
    </message>
    <message>
        <source>No evidence.</source>
        <translation>Ingen bevis.</translation>
    </message>
    <message>
        <source>An incident&apos;s id, or its last six or more characters</source>
        <translation>En hendelses ID, eller minst de seks siste tegnene</translation>
    </message>
    <message>
        <source>The break-fix queue</source>
        <translation>Feilrettingskøen</translation>
    </message>
    <message>
        <source>List open incidents, worst first</source>
        <translation>List opp åpne hendelser, verste først</translation>
    </message>
    <message>
        <source>Those that are snoozed</source>
        <translation>De som er utsatt</translation>
    </message>
    <message>
        <source>Those that have ended, newest first</source>
        <translation>De som er avsluttet, nyeste først</translation>
    </message>
    <message>
        <source>Open, shelved and resolved</source>
        <translation>Åpne, utsatte og løste</translation>
    </message>
    <message>
        <source>Words of a title, rule, part, node, rack, tenant or owner</source>
        <translation>Ord fra tittel, regel, del, node, rack, leietaker eller eier</translation>
    </message>
    <message>
        <source>Show what was found, what was done, and what comes next</source>
        <translation>Vis hva som ble funnet, hva som ble gjort, og hva som følger</translation>
    </message>
    <message>
        <source>Say that you have seen it. The fault stays</source>
        <translation>Si at du har sett den. Feilen består</translation>
    </message>
    <message>
        <source>Give it to a person</source>
        <translation>Gi den til en person</translation>
    </message>
    <message>
        <source>A login</source>
        <translation>Et brukernavn</translation>
    </message>
    <message>
        <source>Take it from its assignee</source>
        <translation>Ta den fra den som har fått den tildelt</translation>
    </message>
    <message>
        <source>Add to its timeline</source>
        <translation>Legg til på tidslinjen</translation>
    </message>
    <message>
        <source>The note</source>
        <translation>Notatet</translation>
    </message>
    <message>
        <source>A text file to keep as evidence</source>
        <translation>En tekstfil å beholde som bevis</translation>
    </message>
    <message>
        <source>Put it on the shelf for a time</source>
        <translation>Utsett den en tid</translation>
    </message>
    <message>
        <source>Up to 7d; 0s takes it off the shelf</source>
        <translation>Opptil 7d; 0s opphever utsettelsen</translation>
    </message>
    <message>
        <source>Let its remedy go on</source>
        <translation>La tiltaket fortsette</translation>
    </message>
    <message>
        <source>End it by hand</source>
        <translation>Avslutt den manuelt</translation>
    </message>
    <message>
        <source>List its evidence, or print one piece</source>
        <translation>List opp bevisene, eller skriv ut ett</translation>
    </message>
    <message>
        <source>Show the rule, the readings and the guards behind an action</source>
        <translation>Vis regelen, målingene og vernene bak en handling</translation>
    </message>
    <message>
        <source>SLA: %1</source>
        <translation>SLA: %1</translation>
    </message>
    <message>
        <source>They share: %1</source>
        <translation>De deler: %1</translation>
    </message>
    <message>
        <source>Part of %1: %2</source>
        <translation>Del av %1: %2</translation>
    </message>
    <message>
        <source>SEVERITY</source>
        <translation>ALVORLIGHET</translation>
    </message>
    <message>
        <source>GPUS LOST</source>
        <translation>TAPTE GPU-ER</translation>
    </message>
    <message>
        <source>STAGE</source>
        <translation>FASE</translation>
    </message>
    <message>
        <source>OWNER</source>
        <translation>EIER</translation>
    </message>
    <message>
        <source>INCIDENT</source>
        <translation>HENDELSE</translation>
    </message>
    <message>
        <source>%1, shelved</source>
        <translation>%1, utsatt</translation>
    </message>
    <message>
        <source>No incidents.</source>
        <translation>Ingen hendelser.</translation>
    </message>
    <message>
        <source>Rule %1, version %2</source>
        <translation>Regel %1, versjon %2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Neste: %1</translation>
    </message>
    <message>
        <source>Runbook: %1</source>
        <translation>Driftsrutine: %1</translation>
    </message>
    <message>
        <source>%1 (with evidence)</source>
        <translation>%1 (med bevis)</translation>
    </message>
    <message>
        <source>The hub&apos;s URL (or FLEET_HUB), with its token in FLEET_TOKEN</source>
        <translation>Hubens URL (eller FLEET_HUB), med tokenet i FLEET_TOKEN</translation>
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
        <translation>TILTAK</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>FRA</translation>
    </message>
    <message>
        <source>It can be used, and changes no built-in rule.</source>
        <translation>Den kan brukes, og endrer ingen innebygd regel.</translation>
    </message>
    <message>
        <source>There are no signals to rehearse on.</source>
        <translation>Det finnes ingen signaler å prøvekjøre på.</translation>
    </message>
    <message>
        <source>The rules would have found nothing.</source>
        <translation>Reglene ville ikke funnet noe.</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>TID</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 og %2 til</translation>
    </message>
    <message>
        <source>HELD BACK BECAUSE</source>
        <translation>HOLDT IGJEN FORDI</translation>
    </message>
    <message>
        <source>Nothing would have been done.</source>
        <translation>Ingenting ville blitt gjort.</translation>
    </message>
    <message>
        <source>BEFORE</source>
        <translation>FØR</translation>
    </message>
    <message>
        <source>AFTER</source>
        <translation>ETTER</translation>
    </message>
    <message>
        <source>added</source>
        <translation>lagt til</translation>
    </message>
    <message>
        <source>The change alters nothing.</source>
        <translation>Endringen har ingen virkning.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of servers.</source>
        <translation>«%1» er ikke et antall servere.</translation>
    </message>
    <message>
        <source>Give one such as 1000.</source>
        <translation>Oppgi for eksempel 1000.</translation>
    </message>
    <message>
        <source>No rule can read these, so they were passed over: %1.</source>
        <translation>Ingen regel kan lese disse, så de ble hoppet over: %1.</translation>
    </message>
    <message>
        <source>Say which signals.</source>
        <translation>Oppgi hvilke signaler.</translation>
    </message>
    <message>
        <source>Give either a file, or --last for what this store has recorded.</source>
        <translation>Oppgi enten en fil, eller --last for det dette datalageret har registrert.</translation>
    </message>
    <message>
        <source>The health rules</source>
        <translation>Helsereglene</translation>
    </message>
    <message>
        <source>List the rules in force</source>
        <translation>List opp reglene som gjelder</translation>
    </message>
    <message>
        <source>Show a rule as YAML, with its runbook</source>
        <translation>Vis en regel som YAML, med driftsrutinen</translation>
    </message>
    <message>
        <source>Check a file of rules, and list what it changes</source>
        <translation>Kontroller en regelfil, og list opp hva den endrer</translation>
    </message>
    <message>
        <source>Without one, the store&apos;s rules.yaml</source>
        <translation>Uten fil brukes datalagerets rules.yaml</translation>
    </message>
    <message>
        <source>Set how far a rule goes, in rules.yaml</source>
        <translation>Angi hvor langt en regel går, i rules.yaml</translation>
    </message>
    <message>
        <source>Show what the rules would have done about recorded signals, touching nothing</source>
        <translation>Vis hva reglene ville gjort med registrerte signaler, uten å røre noe</translation>
    </message>
    <message>
        <source>Signals in JSON Lines</source>
        <translation>Signaler i JSON Lines</translation>
    </message>
    <message>
        <source>How many servers the file&apos;s fleet has</source>
        <translation>Hvor mange servere filens flåte har</translation>
    </message>
    <message>
        <source>In place of a file: what this store has recorded in so long, such as 24h</source>
        <translation>I stedet for en fil: det datalageret har registrert i så lang tid, for eksempel 24h</translation>
    </message>
    <message>
        <source>Use this store&apos;s rules and limits on the file, not the defaults</source>
        <translation>Bruk dette datalagerets regler og grenser på filen, ikke standardene</translation>
    </message>
    <message>
        <source>A rules.yaml to try: also show what it would alter</source>
        <translation>En rules.yaml å prøve: vis også hva den ville endret</translation>
    </message>
    <message>
        <source>Nothing has been recorded. See &quot;fleetctl telemetry test&quot;.</source>
        <translation>Ingenting er registrert. Se &quot;fleetctl telemetry test&quot;.</translation>
    </message>
    <message>
        <source>SOURCE</source>
        <translation>KILDE</translation>
    </message>
    <message>
        <source>HEARD</source>
        <translation>HØRT</translation>
    </message>
    <message>
        <source>READINGS</source>
        <translation>MÅLINGER</translation>
    </message>
    <message>
        <source>FAILURE</source>
        <translation>FEIL</translation>
    </message>
    <message>
        <source>METRIC</source>
        <translation>METRIKK</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>VERDI</translation>
    </message>
    <message>
        <source>AGE</source>
        <translation>ALDER</translation>
    </message>
    <message>
        <source>Name its nodes instead.</source>
        <translation>Navngi nodene i stedet.</translation>
    </message>
    <message>
        <source>LINE</source>
        <translation>LINJE</translation>
    </message>
    <message>
        <source>LOWEST</source>
        <translation>LAVEST</translation>
    </message>
    <message>
        <source>HIGHEST</source>
        <translation>HØYEST</translation>
    </message>
    <message>
        <source>WORST</source>
        <translation>VERST</translation>
    </message>
    <message>
        <source>DRAW</source>
        <translation>FORBRUK</translation>
    </message>
    <message>
        <source>BUDGET</source>
        <translation>BUDSJETT</translation>
    </message>
    <message>
        <source>MEASURED BY</source>
        <translation>MÅLT AV</translation>
    </message>
    <message>
        <source>JOB</source>
        <translation>JOBB</translation>
    </message>
    <message>
        <source>USER</source>
        <translation>BRUKER</translation>
    </message>
    <message>
        <source>LAST SEEN</source>
        <translation>SIST SETT</translation>
    </message>
    <message>
        <source>No job &quot;%1&quot; had been seen by then.</source>
        <translation>Ingen jobb «%1» var sett på det tidspunktet.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl job list&quot;.</source>
        <translation>Se &quot;fleetctl job list&quot;.</translation>
    </message>
    <message>
        <source>CLOCK</source>
        <translation>KLOKKE</translation>
    </message>
    <message>
        <source>TEMPERATURE</source>
        <translation>TEMPERATUR</translation>
    </message>
    <message>
        <source>POWER</source>
        <translation>EFFEKT</translation>
    </message>
    <message>
        <source>HELD DOWN BY</source>
        <translation>BREMSET AV</translation>
    </message>
    <message>
        <source>A moment: 02:10, 2026-03-01 02:10, or 10m for ten minutes ago</source>
        <translation>Et tidspunkt: 02:10, 2026-03-01 02:10, eller 10m for ti minutter siden</translation>
    </message>
    <message>
        <source>Such as gpu-temperature; a wrong one lists them all</source>
        <translation>For eksempel gpu-temperature; en ugyldig lister opp alle</translation>
    </message>
    <message>
        <source>Signals from the fleet, and their history</source>
        <translation>Signaler fra flåten, og historikken</translation>
    </message>
    <message>
        <source>Read every server&apos;s metrics once, and say what is missing</source>
        <translation>Les hver servers metrikker én gang, og si hva som mangler</translation>
    </message>
    <message>
        <source>Show when each source was last heard</source>
        <translation>Vis når hver kilde sist ble hørt</translation>
    </message>
    <message>
        <source>Show a device&apos;s newest readings</source>
        <translation>Vis en enhets nyeste målinger</translation>
    </message>
    <message>
        <source>Show a metric over time, for a GPU, nodes, a rack, a cluster or the fleet</source>
        <translation>Vis en metrikk over tid, for en GPU, noder, et rack, en klynge eller flåten</translation>
    </message>
    <message>
        <source>One GPU of the node, by its index</source>
        <translation>Én GPU i noden, etter indeks</translation>
    </message>
    <message>
        <source>A rack&apos;s name</source>
        <translation>Navnet på et rack</translation>
    </message>
    <message>
        <source>A cluster&apos;s name</source>
        <translation>Navnet på en klynge</translation>
    </message>
    <message>
        <source>How far back; 15m unless given</source>
        <translation>Hvor langt tilbake; 15m hvis ikke oppgitt</translation>
    </message>
    <message>
        <source>Rank the devices by a metric, worst first</source>
        <translation>Ranger enhetene etter en metrikk, verste først</translation>
    </message>
    <message>
        <source>Show each rack&apos;s draw against its budget</source>
        <translation>Vis hvert racks forbruk mot budsjettet</translation>
    </message>
    <message>
        <source>The schedulers&apos; jobs, as they were recorded</source>
        <translation>Jobbplanleggernes jobber, slik de ble registrert</translation>
    </message>
    <message>
        <source>List them, newest first</source>
        <translation>List dem opp, nyeste først</translation>
    </message>
    <message>
        <source>Compare a job&apos;s GPUs, and name the one that holds it back</source>
        <translation>Sammenlign en jobbs GPU-er, og pek ut den som bremser den</translation>
    </message>
    <message>
        <source>Its id</source>
        <translation>ID-en</translation>
    </message>
    <message>
        <source>The hub&apos;s engine is off, or its store or settings cannot be read.</source>
        <translation>Hubens motor er av, eller datalageret eller innstillingene kan ikke leses.</translation>
    </message>
    <message>
        <source>See the hub&apos;s log.</source>
        <translation>Se hubens logg.</translation>
    </message>
    <message>
        <source>&quot;sites&quot; is not a list.</source>
        <translation>&quot;sites&quot; er ikke en liste.</translation>
    </message>
    <message>
        <source>Give a list of names, or leave it out.</source>
        <translation>Oppgi en liste med navn, eller utelat den.</translation>
    </message>
    <message>
        <source>That is more than the hub sends at once.</source>
        <translation>Det er mer enn huben sender på én gang.</translation>
    </message>
    <message>
        <source>Choose fewer nodes or a shorter time.</source>
        <translation>Velg færre noder eller kortere tid.</translation>
    </message>
    <message>
        <source>The hub has no scheduler &quot;%1&quot;.</source>
        <translation>Huben har ingen jobbplanlegger «%1».</translation>
    </message>
    <message>
        <source>Save it first.</source>
        <translation>Lagre den først.</translation>
    </message>
    <message>
        <source>Radar is for tenants&apos; tokens.</source>
        <translation>Radar er for leietakeres token.</translation>
    </message>
    <message>
        <source>Use the routes under /v1.</source>
        <translation>Bruk rutene under /v1.</translation>
    </message>
    <message>
        <source>A tenant&apos;s token opens only Radar.</source>
        <translation>En leietakers token åpner bare Radar.</translation>
    </message>
    <message>
        <source>Use the routes under /radar/v1.</source>
        <translation>Bruk rutene under /radar/v1.</translation>
    </message>
    <message>
        <source>Ask somebody with that role, or have an admin change yours.</source>
        <translation>Spør noen med den rollen, eller be en administrator endre din.</translation>
    </message>
    <message>
        <source>This bears on every site, and the token has only: %1.</source>
        <translation>Dette gjelder alle anlegg, og tokenet har bare: %1.</translation>
    </message>
    <message>
        <source>Ask somebody whose token has every site.</source>
        <translation>Spør noen med et token som har alle anlegg.</translation>
    </message>
    <message>
        <source>The hub cannot answer just now.</source>
        <translation>Huben kan ikke svare akkurat nå.</translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>Prøv igjen senere.</translation>
    </message>
    <message>
        <source>The token is missing, unknown, expired or revoked.</source>
        <translation>Tokenet mangler eller er ukjent, utløpt eller tilbakekalt.</translation>
    </message>
    <message>
        <source>Sign in again, or ask the hub&apos;s admin for a token.</source>
        <translation>Logg på igjen, eller be hubens administrator om et token.</translation>
    </message>
    <message>
        <source>There is no such route.</source>
        <translation>Ruten finnes ikke.</translation>
    </message>
    <message>
        <source>See /v1/openapi.yaml.</source>
        <translation>Se /v1/openapi.yaml.</translation>
    </message>
    <message>
        <source>The route does not take that method.</source>
        <translation>Ruten godtar ikke den metoden.</translation>
    </message>
    <message>
        <source>The request is not HTTP that the hub can read.</source>
        <translation>Forespørselen er ikke HTTP som huben kan lese.</translation>
    </message>
    <message>
        <source>Keep its head under 16 KiB.</source>
        <translation>Hold hodet under 16 KiB.</translation>
    </message>
    <message>
        <source>The request&apos;s body is too large.</source>
        <translation>Innholdet i forespørselen er for stort.</translation>
    </message>
    <message>
        <source>Send less at a time.</source>
        <translation>Send mindre om gangen.</translation>
    </message>
    <message>
        <source>There are too many requests or connections.</source>
        <translation>Det er for mange forespørsler eller tilkoblinger.</translation>
    </message>
    <message>
        <source>Wait a second, and retry.</source>
        <translation>Vent et sekund, og prøv igjen.</translation>
    </message>
    <message>
        <source>A request with this idempotency key is being handled.</source>
        <translation>En forespørsel med denne idempotensnøkkelen er under behandling.</translation>
    </message>
    <message>
        <source>Retry in a moment.</source>
        <translation>Prøv igjen om litt.</translation>
    </message>
    <message>
        <source>This idempotency key was used for another request.</source>
        <translation>Denne idempotensnøkkelen ble brukt til en annen forespørsel.</translation>
    </message>
    <message>
        <source>Use a new key.</source>
        <translation>Bruk en ny nøkkel.</translation>
    </message>
    <message>
        <source>This was done before, and its secret is shown only once.</source>
        <translation>Dette er gjort før, og hemmeligheten vises bare én gang.</translation>
    </message>
    <message>
        <source>Remove what it made, and make another.</source>
        <translation>Fjern det som ble laget, og lag et nytt.</translation>
    </message>
    <message>
        <source>%1 is not empty, or cannot be made.</source>
        <translation>%1 er ikke tom, eller kan ikke opprettes.</translation>
    </message>
    <message>
        <source>Name a new folder, or move that one aside.</source>
        <translation>Oppgi en ny mappe, eller flytt den unna.</translation>
    </message>
    <message>
        <source>%1 cannot be copied to %2.</source>
        <translation>%1 kan ikke kopieres til %2.</translation>
    </message>
    <message>
        <source>Check the disk and its permissions.</source>
        <translation>Kontroller disken og rettighetene.</translation>
    </message>
    <message>
        <source>There is no store in %1.</source>
        <translation>Det finnes ikke noe datalager i %1.</translation>
    </message>
    <message>
        <source>Name it with --store.</source>
        <translation>Oppgi det med --store.</translation>
    </message>
    <message>
        <source>%1 is not a finished backup.</source>
        <translation>%1 er ikke en fullført sikkerhetskopi.</translation>
    </message>
    <message>
        <source>Name a folder that &quot;fleet-hub backup&quot; made.</source>
        <translation>Oppgi en mappe laget av &quot;fleet-hub backup&quot;.</translation>
    </message>
    <message>
        <source>Empty %1, and restore an older backup.</source>
        <translation>Tøm %1, og gjenopprett en eldre sikkerhetskopi.</translation>
    </message>
    <message>
        <source>Its address is no longer on the hub&apos;s allow-list.</source>
        <translation>Adressen står ikke lenger på hubens liste over tillatte.</translation>
    </message>
    <message>
        <source>Its signing secret cannot be read.</source>
        <translation>Signeringshemmeligheten kan ikke leses.</translation>
    </message>
    <message>
        <source>It answered %1.</source>
        <translation>Den svarte %1.</translation>
    </message>
    <message>
        <source>The body needs a &quot;kind&quot; of action, and 1 to 10,000 &quot;nodes&quot;.</source>
        <translation>Innholdet trenger en handlingstype i &quot;kind&quot;, og 1 til 10 000 &quot;nodes&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one node of this token&apos;s sites.</source>
        <translation>«%1» er ikke én bestemt node på dette tokenets anlegg.</translation>
    </message>
    <message>
        <source>Give its id.</source>
        <translation>Oppgi ID-en.</translation>
    </message>
    <message>
        <source>%1 is a replica of another hub.</source>
        <translation>%1 er en replika av en annen hub.</translation>
    </message>
    <message>
        <source>checkpoints.json is signed with another key.</source>
        <translation>checkpoints.json er signert med en annen nøkkel.</translation>
    </message>
    <message>
        <source>The journal is not the one that this hub signed. %1</source>
        <translation>Journalen er ikke den denne huben signerte. %1</translation>
    </message>
    <message>
        <source>Keep this folder as evidence, and restore a backup with &quot;fleet-hub restore&quot;.</source>
        <translation>Ta vare på denne mappen som bevis, og gjenopprett en sikkerhetskopi med &quot;fleet-hub restore&quot;.</translation>
    </message>
    <message>
        <source>Stop it, and start the hub again.</source>
        <translation>Stopp den, og start huben på nytt.</translation>
    </message>
    <message>
        <source>The hub was restored or moved, and may not know all that has been done.</source>
        <translation>Huben er gjenopprettet eller flyttet, og kjenner kanskje ikke til alt som er gjort.</translation>
    </message>
    <message>
        <source>The hub&apos;s store has been moved, so its engine is off.</source>
        <translation>Hubens datalager er flyttet, så motoren er av.</translation>
    </message>
    <message>
        <source>Its admin confirms it with &quot;fleetctl store confirm&quot;.</source>
        <translation>Administratoren bekrefter det med &quot;fleetctl store confirm&quot;.</translation>
    </message>
    <message>
        <source>Serving %1 on port %2.</source>
        <translation>Betjener %1 på port %2.</translation>
    </message>
    <message>
        <source>No token has that id or name.</source>
        <translation>Ingen token har den ID-en eller det navnet.</translation>
    </message>
    <message>
        <source>See &quot;fleet-hub token list&quot;.</source>
        <translation>Se &quot;fleet-hub token list&quot;.</translation>
    </message>
    <message>
        <source>The backup is in %1. Guard it as you do the store: it holds its keys.</source>
        <translation>Sikkerhetskopien ligger i %1. Beskytt den like godt som datalageret: den inneholder nøklene.</translation>
    </message>
    <message>
        <source>Restored. Tokens that were revoked since the backup work again: revoke them before you start the hub.</source>
        <translation>Gjenopprettet. Token som er tilbakekalt etter sikkerhetskopien, virker igjen: tilbakekall dem før du starter huben.</translation>
    </message>
    <message>
        <source>The hub now has: %1. Copy what they need from their site.yaml into the hub&apos;s.</source>
        <translation>Huben har nå: %1. Kopier det de trenger, fra deres site.yaml til hubens.</translation>
    </message>
    <message>
        <source>The central API of Fleet Console. With no command, it serves.</source>
        <translation>Det sentrale API-et i Fleet Console. Uten kommando kjører det som tjener.</translation>
    </message>
    <message>
        <source>ADDRESS:PORT; 127.0.0.1:8470 unless given</source>
        <translation>ADDRESS:PORT; 127.0.0.1:8470 hvis ikke oppgitt</translation>
    </message>
    <message>
        <source>A PEM file. It is needed on any address but loopback</source>
        <translation>En PEM-fil. Den trengs på alle adresser unntatt loopback</translation>
    </message>
    <message>
        <source>The PEM file of its key</source>
        <translation>PEM-filen med nøkkelen</translation>
    </message>
    <message>
        <source>Stop when standard input is closed</source>
        <translation>Stopp når standard inndata lukkes</translation>
    </message>
    <message>
        <source>Run the engine, and serve consoles and tenants</source>
        <translation>Kjør motoren, og betjen konsoller og leietakere</translation>
    </message>
    <message>
        <source>Its id, or a name for all of theirs</source>
        <translation>ID-en, eller et navn for alle vedkommendes</translation>
    </message>
    <message>
        <source>Copy the store, even while it is served</source>
        <translation>Kopier datalageret, også mens det er i bruk</translation>
    </message>
    <message>
        <source>A new folder</source>
        <translation>En ny mappe</translation>
    </message>
    <message>
        <source>Make a store of a backup</source>
        <translation>Lag et datalager av en sikkerhetskopi</translation>
    </message>
    <message>
        <source>The backup&apos;s folder</source>
        <translation>Sikkerhetskopiens mappe</translation>
    </message>
    <message>
        <source>Take over a standalone store&apos;s sites, with their history</source>
        <translation>Ta over anleggene i et frittstående datalager, med historikken</translation>
    </message>
    <message>
        <source>That store&apos;s folder</source>
        <translation>Mappen til det datalageret</translation>
    </message>
    <message>
        <source>That store has no site.</source>
        <translation>Det datalageret har ingen anlegg.</translation>
    </message>
    <message>
        <source>Name the standalone store with --from.</source>
        <translation>Oppgi det frittstående datalageret med --from.</translation>
    </message>
    <message>
        <source>That store has actions that have not ended.</source>
        <translation>Det datalageret har handlinger som ikke er avsluttet.</translation>
    </message>
    <message>
        <source>Let them finish or cancel them there.</source>
        <translation>La dem bli ferdige, eller avbryt dem der.</translation>
    </message>
    <message>
        <source>The hub already has a site &quot;%1&quot;.</source>
        <translation>Huben har allerede et anlegg «%1».</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Ingenting ble endret.</translation>
    </message>
    <message>
        <source>An engine is running on one of the two stores.</source>
        <translation>En motor kjører på ett av de to datalagrene.</translation>
    </message>
    <message>
        <source>Stop the hub and the console, and retry.</source>
        <translation>Stopp huben og konsollen, og prøv igjen.</translation>
    </message>
    <message>
        <source>That store is a replica of a hub.</source>
        <translation>Det datalageret er en replika av en hub.</translation>
    </message>
    <message>
        <source>The hub became its authority.</source>
        <translation>Huben ble gjeldende kilde for det.</translation>
    </message>
    <message>
        <source>&quot;last&quot; is too long.</source>
        <translation>&quot;last&quot; er for lang.</translation>
    </message>
    <message>
        <source>Give at most %1.</source>
        <translation>Oppgi høyst %1.</translation>
    </message>
    <message>
        <source>There is no such metric.</source>
        <translation>Metrikken finnes ikke.</translation>
    </message>
    <message>
        <source>The body needs a &quot;kind&quot; of fault or repair, and a &quot;description&quot; of up to 2,000 characters.</source>
        <translation>Innholdet trenger &quot;kind&quot; lik fault eller repair, og &quot;description&quot; på opptil 2000 tegn.</translation>
    </message>
    <message>
        <source>The cursor is not one that the hub gave.</source>
        <translation>Markøren er ikke en huben har gitt.</translation>
    </message>
    <message>
        <source>Start again without it.</source>
        <translation>Start på nytt uten den.</translation>
    </message>
    <message>
        <source>The body is not a JSON object (%1).</source>
        <translation>Innholdet er ikke et JSON-objekt (%1).</translation>
    </message>
    <message>
        <source>The limit is out of range.</source>
        <translation>Grensen er utenfor gyldig område.</translation>
    </message>
    <message>
        <source>Give one from 1 to 1000.</source>
        <translation>Oppgi en fra 1 til 1000.</translation>
    </message>
    <message>
        <source>There is nothing with that id for this token.</source>
        <translation>Det finnes ingenting med den ID-en for dette tokenet.</translation>
    </message>
    <message>
        <source>Take the id from a list.</source>
        <translation>Hent ID-en fra en liste.</translation>
    </message>
    <message>
        <source>Another program runs the engine of %1.</source>
        <translation>Et annet program kjører motoren til %1.</translation>
    </message>
    <message>
        <source>Close that hub, console or &quot;fleetctl run&quot; first.</source>
        <translation>Lukk først den huben, konsollen eller &quot;fleetctl run&quot;.</translation>
    </message>
    <message>
        <source>This store was made on another machine or at another path, so its engine is off. If the original is out of use, run &quot;fleetctl store confirm&quot; on it.</source>
        <translation>Dette datalageret ble laget på en annen maskin eller i en annen bane, så motoren er av. Hvis originalen er ute av bruk, kjører du &quot;fleetctl store confirm&quot; på det.</translation>
    </message>
    <message>
        <source>The hub&apos;s journal is not the one that this cursor is of.</source>
        <translation>Hubens journal er ikke den denne markøren hører til.</translation>
    </message>
    <message>
        <source>Start again from a snapshot.</source>
        <translation>Start på nytt fra et øyeblikksbilde.</translation>
    </message>
    <message>
        <source>An intent has no UUID, or is of a kind that this hub does not know.</source>
        <translation>En bestilling mangler UUID, eller er av en type denne huben ikke kjenner.</translation>
    </message>
    <message>
        <source>Cancel it, or upgrade the hub.</source>
        <translation>Avbryt den, eller oppgrader huben.</translation>
    </message>
    <message>
        <source>The sender is out of step with the hub&apos;s journal or its clock.</source>
        <translation>Avsenderen er i utakt med hubens journal eller klokke.</translation>
    </message>
    <message>
        <source>Sync, and send again.</source>
        <translation>Synkroniser, og send på nytt.</translation>
    </message>
    <message>
        <source>The body has no &quot;text&quot;.</source>
        <translation>Innholdet har ingen &quot;text&quot;.</translation>
    </message>
    <message>
        <source>This changes SSH, or where one of the hub&apos;s secrets is sent.</source>
        <translation>Dette endrer SSH, eller hvor en av hubens hemmeligheter sendes.</translation>
    </message>
    <message>
        <source>Make that change in site.yaml on the hub&apos;s own machine.</source>
        <translation>Gjør endringen i site.yaml på hubens egen maskin.</translation>
    </message>
    <message>
        <source>The role %1 may not set that password.</source>
        <translation>Rollen %1 kan ikke angi det passordet.</translation>
    </message>
    <message>
        <source>Ask an admin.</source>
        <translation>Spør en administrator.</translation>
    </message>
    <message>
        <source>Resolved. %1</source>
        <translation>Løst. %1</translation>
    </message>
    <message>
        <source>It has passed its tests, and is online.</source>
        <translation>Den har bestått testene og er i drift.</translation>
    </message>
    <message>
        <source>It has been retired.</source>
        <translation>Den er utfaset.</translation>
    </message>
    <message>
        <source>Ticket %1 is open.</source>
        <translation>Sak %1 er åpen.</translation>
    </message>
    <message>
        <source>Ticket %1 was closed.</source>
        <translation>Sak %1 ble lukket.</translation>
    </message>
    <message>
        <source>The &quot;url&quot; is not on the hub&apos;s allow-list.</source>
        <translation>&quot;url&quot; står ikke på hubens liste over tillatte.</translation>
    </message>
    <message>
        <source>Its admin adds it under webhooks.allow in hub.yaml.</source>
        <translation>Administratoren legger den til under webhooks.allow i hub.yaml.</translation>
    </message>
    <message>
        <source>A tenant may have %1 webhooks.</source>
        <translation>En leietaker kan ha %1 webhooker.</translation>
    </message>
    <message>
        <source>Remove one first.</source>
        <translation>Fjern en først.</translation>
    </message>
    <message>
        <source>Double-bit ECC error</source>
        <translation>Dobbeltbit-ECC-feil</translation>
    </message>
    <message>
        <source>Rising single-bit errors</source>
        <translation>Økende enkeltbitfeil</translation>
    </message>
    <message>
        <source>Row remap failure</source>
        <translation>Feilet radomadressering</translation>
    </message>
    <message>
        <source>GPU off the bus (Xid 79)</source>
        <translation>GPU falt av bussen (Xid 79)</translation>
    </message>
    <message>
        <source>Uncontained memory error (Xid 95)</source>
        <translation>Uavgrenset minnefeil (Xid 95)</translation>
    </message>
    <message>
        <source>A job&apos;s own fault (Xid 13)</source>
        <translation>Jobbens egen feil (Xid 13)</translation>
    </message>
    <message>
        <source>PCIe lanes lost</source>
        <translation>Tapte PCIe-baner</translation>
    </message>
    <message>
        <source>Thermal throttling</source>
        <translation>Termisk struping</translation>
    </message>
    <message>
        <source>A straggling GPU</source>
        <translation>En GPU som henger etter</translation>
    </message>
    <message>
        <source>Power brake</source>
        <translation>Effektbrems</translation>
    </message>
    <message>
        <source>NVLink errors</source>
        <translation>NVLink-feil</translation>
    </message>
    <message>
        <source>InfiniBand link flap</source>
        <translation>Ustabil InfiniBand-lenke</translation>
    </message>
    <message>
        <source>Dimming optic</source>
        <translation>Svekket optikk</translation>
    </message>
    <message>
        <source>Uncorrectable DIMM error</source>
        <translation>Ukorrigerbar DIMM-feil</translation>
    </message>
    <message>
        <source>Machine check</source>
        <translation>Machine check-feil</translation>
    </message>
    <message>
        <source>Failing drive</source>
        <translation>Sviktende disk</translation>
    </message>
    <message>
        <source>GPU exporter stops</source>
        <translation>GPU-eksportør stopper</translation>
    </message>
    <message>
        <source>GPU exporter freezes</source>
        <translation>GPU-eksportør fryser</translation>
    </message>
    <message>
        <source>Node hangs</source>
        <translation>Node henger</translation>
    </message>
    <message>
        <source>Fan or pump failure</source>
        <translation>Vifte- eller pumpesvikt</translation>
    </message>
    <message>
        <source>Power supply failure</source>
        <translation>Strømforsyningssvikt</translation>
    </message>
    <message>
        <source>Coolant leak</source>
        <translation>Kjølevæskelekkasje</translation>
    </message>
    <message>
        <source>Leak sensor stops</source>
        <translation>Lekkasjesensor stopper</translation>
    </message>
    <message>
        <source>A simulated hall of GPU servers on 127.0.0.1, with Redfish, SSH, Slurm and exporters.</source>
        <translation>En simulert hall med GPU-servere på 127.0.0.1, med Redfish, SSH, Slurm og eksportører.</translation>
    </message>
    <message>
        <source>Give a server in service a fault this often, such as 45s</source>
        <translation>Gi en server i drift en feil så ofte, for eksempel 45s</translation>
    </message>
    <message>
        <source>Put a cooling unit in the NVL72 rack</source>
        <translation>Sett en kjøleenhet i NVL72-racket</translation>
    </message>
    <message>
        <source>The hall has no device &quot;%1&quot;.</source>
        <translation>Hallen har ingen enhet «%1».</translation>
    </message>
    <message>
        <source>See inventory.csv.</source>
        <translation>Se inventory.csv.</translation>
    </message>
    <message>
        <source>%1 has no such part for &quot;%2&quot;.</source>
        <translation>%1 har ingen slik del for «%2».</translation>
    </message>
    <message>
        <source>Choose another device.</source>
        <translation>Velg en annen enhet.</translation>
    </message>
    <message>
        <source>No device in service can have &quot;%1&quot; just now.</source>
        <translation>Ingen enhet i drift kan få «%1» akkurat nå.</translation>
    </message>
    <message>
        <source>Name one.</source>
        <translation>Oppgi en.</translation>
    </message>
    <message>
        <source>%1 is well again.</source>
        <translation>%1 er frisk igjen.</translation>
    </message>
    <message>
        <source>There is no such request, fault, cure or device.</source>
        <translation>Det finnes ingen slik forespørsel, feil, kur eller enhet.</translation>
    </message>
    <message>
        <source>See docs/simulator.md.</source>
        <translation>Se docs/simulator.md.</translation>
    </message>
    <message>
        <source>%1 now has this fault: %2.</source>
        <translation>%1 har nå denne feilen: %2.</translation>
    </message>
    <message>
        <source>The hub cannot be asked.</source>
        <translation>Huben kan ikke spørres.</translation>
    </message>
    <message>
        <source>The network has been cut.</source>
        <translation>Nettverket er kuttet.</translation>
    </message>
    <message>
        <source>%1 has a fleet of its own, so it cannot be a hub&apos;s replica.</source>
        <translation>%1 har sin egen flåte, så det kan ikke være replika av en hub.</translation>
    </message>
    <message>
        <source>Choose another with --store. To bring this one under the hub, see &quot;fleet-hub move-in&quot;.</source>
        <translation>Velg et annet med --store. Se &quot;fleet-hub move-in&quot; for å legge dette under huben.</translation>
    </message>
    <message>
        <source>That is not a hub&apos;s address.</source>
        <translation>Det er ikke adressen til en hub.</translation>
    </message>
    <message>
        <source>Write https://HOST:PORT. Plain http is for this machine only.</source>
        <translation>Skriv https://HOST:PORT. Ukryptert http er bare for denne maskinen.</translation>
    </message>
    <message>
        <source>Give its authority&apos;s file in FLEET_HUB_CA, or that fingerprint in FLEET_HUB_FINGERPRINT.</source>
        <translation>Oppgi utstederens fil i FLEET_HUB_CA, eller det fingeravtrykket i FLEET_HUB_FINGERPRINT.</translation>
    </message>
    <message>
        <source>The token is forgotten here, and the hub could not be told.</source>
        <translation>Tokenet er glemt her, men huben kunne ikke få beskjed.</translation>
    </message>
    <message>
        <source>Have its admin revoke it.</source>
        <translation>Be administratoren tilbakekalle det.</translation>
    </message>
    <message>
        <source>The hub offers you no site &quot;%1&quot;.</source>
        <translation>Huben tilbyr deg ikke noe anlegg «%1».</translation>
    </message>
    <message>
        <source>Use any of: %1.</source>
        <translation>Bruk noen av: %1.</translation>
    </message>
    <message>
        <source>Have the hub&apos;s admin check oidc in hub.yaml.</source>
        <translation>Be hubens administrator kontrollere oidc i hub.yaml.</translation>
    </message>
    <message>
        <source>This hub has no single sign-on.</source>
        <translation>Denne huben har ikke felles pålogging.</translation>
    </message>
    <message>
        <source>Ask its admin for a token.</source>
        <translation>Be administratoren om et token.</translation>
    </message>
    <message>
        <source>%1 names another issuer, or has no usable %2.</source>
        <translation>%1 oppgir en annen utsteder, eller har ingen brukbar %2.</translation>
    </message>
    <message>
        <source>The provider did not start a sign-in (%1).</source>
        <translation>Leverandøren startet ingen pålogging (%1).</translation>
    </message>
    <message>
        <source>The sign-in did not succeed (%1).</source>
        <translation>Påloggingen lyktes ikke (%1).</translation>
    </message>
    <message>
        <source>Start it again.</source>
        <translation>Start den på nytt.</translation>
    </message>
    <message>
        <source>The provider&apos;s token is not for this hub, or has expired.</source>
        <translation>Leverandørens token er ikke for denne huben, eller er utløpt.</translation>
    </message>
    <message>
        <source>None of your groups has a role on this hub.</source>
        <translation>Ingen av gruppene dine har en rolle på denne huben.</translation>
    </message>
    <message>
        <source>Ask its admin.</source>
        <translation>Spør administratoren.</translation>
    </message>
    <message>
        <source>What the hub sent is not what it has signed, so none of it was kept.</source>
        <translation>Det huben sendte, er ikke det den har signert, så ingenting av det ble beholdt.</translation>
    </message>
    <message>
        <source>Have its admin run &quot;fleetctl journal verify&quot; there.</source>
        <translation>Be administratoren kjøre &quot;fleetctl journal verify&quot; der.</translation>
    </message>
    <message>
        <source>%1 does not answer as a hub does.</source>
        <translation>%1 svarer ikke slik en hub gjør.</translation>
    </message>
    <message>
        <source>Check the address, and any proxy or sign-in page on the way.</source>
        <translation>Kontroller adressen, og eventuell proxy eller påloggingsside underveis.</translation>
    </message>
    <message>
        <source>%1 is not the hub that this store is a replica of.</source>
        <translation>%1 er ikke huben dette datalageret er replika av.</translation>
    </message>
    <message>
        <source>Give each hub a store of its own, with --store.</source>
        <translation>Gi hver hub sitt eget datalager, med --store.</translation>
    </message>
    <message>
        <source>The hub&apos;s address answered with the HTTP status %1.</source>
        <translation>Hubens adresse svarte med HTTP-status %1.</translation>
    </message>
    <message>
        <source>Check the address, and that the hub is running.</source>
        <translation>Kontroller adressen, og at huben kjører.</translation>
    </message>
    <message>
        <source>The hub&apos;s events do not continue this store&apos;s journal.</source>
        <translation>Hubens oppføringer er ikke en fortsettelse av dette datalagerets journal.</translation>
    </message>
    <message>
        <source>Run &quot;fleetctl journal verify&quot; here and on the hub. &quot;fleetctl hub follow&quot; fills this store afresh.</source>
        <translation>Kjør &quot;fleetctl journal verify&quot; her og på huben. &quot;fleetctl hub follow&quot; fyller dette datalageret på nytt.</translation>
    </message>
    <message>
        <source>Stop the engine and remove the folder %1. It holds only recent telemetry.</source>
        <translation>Stopp motoren og fjern mappen %1. Den inneholder bare nyere telemetri.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>Mappen %1 kan ikke opprettes.</translation>
    </message>
    <message>
        <source>Give its authority as ca_file in hub.yaml.</source>
        <translation>Oppgi utstederen som ca_file i hub.yaml.</translation>
    </message>
    <message>
        <source>Give its ca_file, or its fingerprint, in site.yaml.</source>
        <translation>Oppgi ca_file eller fingerprint i site.yaml.</translation>
    </message>
    <message>
        <source>It may have taken effect. Look there before asking again.</source>
        <translation>Det kan ha fått virkning. Se der før du ber på nytt.</translation>
    </message>
    <message>
        <source>%1 already has a token with the role %2.</source>
        <translation>%1 har allerede et token med rollen %2.</translation>
    </message>
    <message>
        <source>A name has one role. Revoke that token, or choose another name.</source>
        <translation>Et navn har én rolle. Tilbakekall det tokenet, eller velg et annet navn.</translation>
    </message>
    <message>
        <source>%1 answered %2. %3</source>
        <translation>%1 svarte %2. %3</translation>
    </message>
    <message>
        <source>Check its entry in hub.yaml, and the account&apos;s rights.</source>
        <translation>Kontroller oppsettet i hub.yaml, og kontoens rettigheter.</translation>
    </message>
    <message>
        <source>%1 did not say which ticket it is.</source>
        <translation>%1 sa ikke hvilken sak det er.</translation>
    </message>
    <message>
        <source>%1 has no transition to a status that is done.</source>
        <translation>%1 har ingen overgang til en ferdig-status.</translation>
    </message>
    <message>
        <source>Give the account that right, or close it by hand.</source>
        <translation>Gi kontoen den rettigheten, eller lukk den manuelt.</translation>
    </message>
    <message>
        <source>Anybody on the network could raise alerts.</source>
        <translation>Hvem som helst på nettverket kunne utløst varsler.</translation>
    </message>
    <message>
        <source>Set telemetry.alerts_token.</source>
        <translation>Angi telemetry.alerts_token.</translation>
    </message>
    <message>
        <source>Choose another address or port under telemetry.</source>
        <translation>Velg en annen adresse eller port under telemetry.</translation>
    </message>
    <message>
        <source>Nothing can be received on %1: %2</source>
        <translation>Ingenting kan mottas på %1: %2</translation>
    </message>
    <message>
        <source>The page at %1 is larger than %2 MiB.</source>
        <translation>Siden på %1 er større enn %2 MiB.</translation>
    </message>
    <message>
        <source>%1 answers with the status %2.</source>
        <translation>%1 svarer med status %2.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2).</source>
        <translation>%1 kan ikke leses (%2).</translation>
    </message>
    <message>
        <source>Prometheus is on plain HTTP, so its token was not sent.</source>
        <translation>Prometheus bruker ukryptert HTTP, så tokenet ble ikke sendt.</translation>
    </message>
    <message>
        <source>%1 refused the query, with the status %2.</source>
        <translation>%1 avviste spørringen, med status %2.</translation>
    </message>
    <message>
        <source>Check token, user and tenant under telemetry.prometheus.</source>
        <translation>Kontroller token, user og tenant under telemetry.prometheus.</translation>
    </message>
    <message>
        <source>%1 could not run the query (%2).</source>
        <translation>%1 kunne ikke kjøre spørringen (%2).</translation>
    </message>
    <message>
        <source>Check telemetry.prometheus.selector, and the server&apos;s limits.</source>
        <translation>Kontroller telemetry.prometheus.selector, og serverens grenser.</translation>
    </message>
    <message>
        <source>%1 did not answer as Prometheus does (status %2).</source>
        <translation>%1 svarte ikke slik Prometheus gjør (status %2).</translation>
    </message>
    <message>
        <source>Check telemetry.prometheus.url. Mimir&apos;s ends in /prometheus.</source>
        <translation>Kontroller telemetry.prometheus.url. For Mimir slutter den på /prometheus.</translation>
    </message>
    <message>
        <source>Prometheus: %1</source>
        <translation>Prometheus: %1</translation>
    </message>
    <message>
        <source>It answers, but has stopped scraping.</source>
        <translation>Den svarer, men har sluttet å hente inn.</translation>
    </message>
    <message>
        <source>Check its targets, and that telemetry.interval is no shorter than its own.</source>
        <translation>Kontroller målene, og at telemetry.interval ikke er kortere enn dens eget intervall.</translation>
    </message>
    <message>
        <source>Prometheus has no new sample of it.</source>
        <translation>Prometheus har ingen ny måling av den.</translation>
    </message>
    <message>
        <source>Give it in PEM.</source>
        <translation>Oppgi det som PEM.</translation>
    </message>
    <message>
        <source>%1 holds no key for that certificate.</source>
        <translation>%1 inneholder ingen nøkkel for det sertifikatet.</translation>
    </message>
    <message>
        <source>Give an RSA or EC key in PEM, without a passphrase.</source>
        <translation>Oppgi en RSA- eller EC-nøkkel som PEM, uten passfrase.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no address to listen on.</source>
        <translation>«%1» er ingen adresse å lytte på.</translation>
    </message>
    <message>
        <source>Write ADDRESS:PORT, such as 127.0.0.1:8470.</source>
        <translation>Skriv ADDRESS:PORT, for eksempel 127.0.0.1:8470.</translation>
    </message>
    <message>
        <source>Tokens would cross the network in the clear.</source>
        <translation>Token ville gått over nettverket i klartekst.</translation>
    </message>
    <message>
        <source>Give --tls-certificate and --tls-key, or listen on 127.0.0.1.</source>
        <translation>Oppgi --tls-certificate og --tls-key, eller lytt på 127.0.0.1.</translation>
    </message>
    <message>
        <source>%1 cannot be listened on: %2.</source>
        <translation>Kan ikke lytte på %1: %2.</translation>
    </message>
    <message>
        <source>Stop what uses it, or choose another.</source>
        <translation>Stopp det som bruker den, eller velg en annen.</translation>
    </message>
    <message>
        <source>list its nodes</source>
        <translation>liste opp nodene</translation>
    </message>
    <message>
        <source>checkpoints.json is missing, or is signed with another key.</source>
        <translation>checkpoints.json mangler eller er signert med en annen nøkkel.</translation>
    </message>
    <message>
        <source>A signature in checkpoints.json is false.</source>
        <translation>En signatur i checkpoints.json er falsk.</translation>
    </message>
    <message>
        <source>The end of the journal is missing: the hub has signed a later event.</source>
        <translation>Slutten av journalen mangler: huben har signert en senere oppføring.</translation>
    </message>
    <message>
        <source>The chain has been rebuilt: it is not the one that the hub signed.</source>
        <translation>Kjeden er bygd på nytt: den er ikke den huben signerte.</translation>
    </message>
    <message>
        <source>Cancelled by %1 before it was sent.</source>
        <translation>Avbrutt av %1 før den ble sendt.</translation>
    </message>
    <message>
        <source>The layout of rules.yaml does not let its mode be changed safely.</source>
        <translation>Oppsettet i rules.yaml gjør at modusen ikke kan endres trygt.</translation>
    </message>
    <message>
        <source>Edit the file itself.</source>
        <translation>Rediger selve filen.</translation>
    </message>
    <message>
        <source>The file holds one list, called &quot;rules&quot;.</source>
        <translation>Filen inneholder én liste, kalt &quot;rules&quot;.</translation>
    </message>
    <message>
        <source>Write it as in &quot;rules: [{name: fan, mode: off}]&quot;.</source>
        <translation>Skriv den som i &quot;rules: [{name: fan, mode: off}]&quot;.</translation>
    </message>
    <message>
        <source>Two rules are called &quot;%1&quot;.</source>
        <translation>To regler heter «%1».</translation>
    </message>
    <message>
        <source>Join them, or rename one.</source>
        <translation>Slå dem sammen, eller gi den ene nytt navn.</translation>
    </message>
    <message>
        <source>The plan &quot;%1&quot; has no test &quot;%2&quot;.</source>
        <translation>Planen «%1» har ingen test «%2».</translation>
    </message>
    <message>
        <source>Under &quot;proof&quot;, list some of: %1.</source>
        <translation>Oppgi under &quot;proof&quot; noen av: %1.</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Jobb</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Utvalg</translation>
    </message>
    <message>
        <source>All servers</source>
        <translation>Alle servere</translation>
    </message>
    <message>
        <source>The reading was stopped.</source>
        <translation>Lesingen ble stoppet.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Klokker</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Utnyttelse</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Minne</translation>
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
        <translation>Optikk</translation>
    </message>
    <message>
        <source>Inlet and coolant</source>
        <translation>Inntak og kjølevæske</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, av %2</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Oppdatert</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Frosset</translation>
    </message>
    <message>
        <source>Frozen: it repeats an old sample</source>
        <translation>Frosset: gjentar en gammel måling</translation>
    </message>
    <message>
        <source>Never read</source>
        <translation>Aldri lest</translation>
    </message>
    <message>
        <source>Stale: last read %1</source>
        <translation>Foreldet: sist lest %1</translation>
    </message>
    <message>
        <source>Telemetry is off, so nothing is being measured.</source>
        <translation>Telemetri er av, så ingenting måles.</translation>
    </message>
    <message>
        <source>Choose a source under Settings, Telemetry, or run &quot;fleetctl settings set telemetry.metrics direct&quot;.</source>
        <translation>Velg en kilde under Innstillinger, Telemetri, eller kjør &quot;fleetctl settings set telemetry.metrics direct&quot;.</translation>
    </message>
    <message>
        <source>Nothing is collecting, so these are stored readings.</source>
        <translation>Ingenting samler inn, så dette er lagrede målinger.</translation>
    </message>
    <message>
        <source>Nothing has been collected since %1, so these are stored readings.</source>
        <translation>Ingenting er samlet inn siden %1, så dette er lagrede målinger.</translation>
    </message>
    <message>
        <source>Keep a console or &quot;fleetctl run&quot; running on this store.</source>
        <translation>La en konsoll eller &quot;fleetctl run&quot; kjøre på dette datalageret.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Snitt</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totalt</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Lavest</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Høyest</translation>
    </message>
    <message>
        <source>GPUs slowed by heat or power</source>
        <translation>GPU-er bremset av varme eller effekt</translation>
    </message>
    <message>
        <source>new at each reading</source>
        <translation>nye ved hver måling</translation>
    </message>
    <message numerus="yes">
        <source>%Ln part(s)</source>
        <translation>
            <numerusform>%Ln del</numerusform>
            <numerusform>%Ln deler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPU-er</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s)</source>
        <translation>
            <numerusform>%Ln enhet</numerusform>
            <numerusform>%Ln enheter</numerusform>
        </translation>
    </message>
    <message>
        <source>total of %1</source>
        <translation>sum av %1</translation>
    </message>
    <message>
        <source>mean and range of %1</source>
        <translation>snitt og spenn for %1</translation>
    </message>
    <message>
        <source>%1 (lowest)</source>
        <translation>%1 (lavest)</translation>
    </message>
    <message>
        <source>Rack power</source>
        <translation>Rackeffekt</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budsjett</translation>
    </message>
    <message>
        <source>by its PDUs</source>
        <translation>ifølge PDU-ene</translation>
    </message>
    <message>
        <source>by its power shelves</source>
        <translation>ifølge strømhyllene</translation>
    </message>
    <message>
        <source>by its servers&apos; BMCs</source>
        <translation>ifølge servernes BMC-er</translation>
    </message>
    <message>
        <source>of its GPUs alone</source>
        <translation>bare for GPU-ene</translation>
    </message>
    <message>
        <source>No reading</source>
        <translation>Ingen måling</translation>
    </message>
    <message>
        <source>Over budget</source>
        <translation>Over budsjett</translation>
    </message>
    <message>
        <source>Near budget</source>
        <translation>Nær budsjett</translation>
    </message>
    <message>
        <source>Partly measured</source>
        <translation>Delvis målt</translation>
    </message>
    <message>
        <source>Within budget</source>
        <translation>Innenfor budsjett</translation>
    </message>
    <message>
        <source>No budget</source>
        <translation>Uten budsjett</translation>
    </message>
    <message>
        <source>power brake</source>
        <translation>effektbrems</translation>
    </message>
    <message>
        <source>power cap</source>
        <translation>effekttak</translation>
    </message>
    <message>
        <source>application clock setting</source>
        <translation>programmets klokkeinnstilling</translation>
    </message>
    <message>
        <source>runs at %1, %2% below its peers&apos; %3</source>
        <translation>kjører på %1, %2 % under de andres %3</translation>
    </message>
    <message>
        <source>is being slowed, and its peers are not</source>
        <translation>bremses, og det gjør ikke de andre</translation>
    </message>
    <message>
        <source>is at most %1% busy, and its peers %2%</source>
        <translation>er høyst %1 % opptatt, og de andre %2 %</translation>
    </message>
    <message>
        <source>is idle while all its peers work</source>
        <translation>står uvirksom mens alle de andre arbeider</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Avviker</translation>
    </message>
    <message>
        <source>No readings</source>
        <translation>Ingen målinger</translation>
    </message>
    <message>
        <source>Like its peers</source>
        <translation>Som de andre</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Uvirksom</translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>ikke meldt</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>There are no readings of its GPUs at that time.</source>
        <translation>Det finnes ingen målinger av GPU-ene på det tidspunktet.</translation>
    </message>
    <message>
        <source>Its GPUs are idle.</source>
        <translation>GPU-ene står uvirksomme.</translation>
    </message>
    <message>
        <source>Too few of its GPUs are working to compare them.</source>
        <translation>For få av GPU-ene arbeider til at de kan sammenlignes.</translation>
    </message>
    <message>
        <source>No GPU that was heard differs from its peers.</source>
        <translation>Ingen GPU som ble hørt, avviker fra de andre.</translation>
    </message>
    <message>
        <source>No GPU differs from its peers.</source>
        <translation>Ingen GPU avviker fra de andre.</translation>
    </message>
    <message>
        <source>Throttle reason: %1.</source>
        <translation>Årsak til struping: %1.</translation>
    </message>
    <message>
        <source>Others that differ: %L1.</source>
        <translation>Andre som avviker: %L1.</translation>
    </message>
    <message>
        <source>Most are being slowed alike: %1.</source>
        <translation>De fleste bremses likt: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Readings are missing from %n node(s).</source>
        <translation>
            <numerusform>Målinger mangler fra %n node.</numerusform>
            <numerusform>Målinger mangler fra %n noder.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still to come.</source>
        <translation>«%1» er frem i tid.</translation>
    </message>
    <message>
        <source>Give a time before %1.</source>
        <translation>Oppgi et tidspunkt før %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time.</source>
        <translation>«%1» er ikke et tidspunkt.</translation>
    </message>
    <message>
        <source>Write 02:10, 2026-03-01 02:10, or 30m for thirty minutes ago.</source>
        <translation>Skriv 02:10, 2026-03-01 02:10, eller 30m for tretti minutter siden.</translation>
    </message>
    <message>
        <source>Its password is being changed.</source>
        <translation>Passordet holder på å bli endret.</translation>
    </message>
    <message>
        <source>The kernel log came incomplete (exit status %1).</source>
        <translation>Kjerneloggen kom ufullstendig (avslutningskode %1).</translation>
    </message>
    <message>
        <source>The kernel log cannot be read (%1).</source>
        <translation>Kjerneloggen kan ikke leses (%1).</translation>
    </message>
    <message>
        <source>Check that ssh.user may run dmesg there, or set ssh.sudo.</source>
        <translation>Kontroller at ssh.user kan kjøre dmesg der, eller angi ssh.sudo.</translation>
    </message>
    <message>
        <source>Kernel logs are read over SSH, which is not set up. Give ssh.user and a key, or switch telemetry.kernel_log off.</source>
        <translation>Kjernelogger leses over SSH, som ikke er satt opp. Oppgi ssh.user og en nøkkel, eller slå av telemetry.kernel_log.</translation>
    </message>
    <message>
        <source>Reset GPUs</source>
        <translation>Tilbakestill GPU-er</translation>
    </message>
    <message>
        <source>Reboot</source>
        <translation>Omstart</translation>
    </message>
    <message>
        <source>Send to repair</source>
        <translation>Send til reparasjon</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Kvitter</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Tildel</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Legg til notat</translation>
    </message>
    <message>
        <source>Snooze</source>
        <translation>Utsett</translation>
    </message>
    <message>
        <source>Approve the remedy</source>
        <translation>Godkjenn tiltaket</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Løs</translation>
    </message>
    <message>
        <source>Pause automation</source>
        <translation>Sett automatikk på pause</translation>
    </message>
    <message>
        <source>Resume automation</source>
        <translation>Gjenoppta automatikk</translation>
    </message>
    <message>
        <source>Set tenant</source>
        <translation>Angi leietaker</translation>
    </message>
    <message>
        <source>Allocate</source>
        <translation>Alloker</translation>
    </message>
    <message>
        <source>Set cluster</source>
        <translation>Angi klynge</translation>
    </message>
    <message>
        <source>Report a fault</source>
        <translation>Meld feil</translation>
    </message>
    <message>
        <source>Plan maintenance</source>
        <translation>Planlegg vedlikehold</translation>
    </message>
    <message>
        <source>Start/length</source>
        <translation>Start/lengde</translation>
    </message>
    <message>
        <source>Answer a maintenance window</source>
        <translation>Svar på vedlikeholdsvindu</translation>
    </message>
    <message>
        <source>Give a name of up to 100 characters, or &quot;none&quot;.</source>
        <translation>Oppgi et navn på opptil 100 tegn, eller &quot;none&quot;.</translation>
    </message>
    <message>
        <source>Leave the value out, or write &quot;repair&quot; to ask for one.</source>
        <translation>Utelat verdien, eller skriv &quot;repair&quot; for å be om reparasjon.</translation>
    </message>
    <message>
        <source>It may have been carried out since that copy was made. Look before you ask again.</source>
        <translation>Den kan være utført etter at kopien ble laget. Se etter før du ber på nytt.</translation>
    </message>
    <message>
        <source>%1 has paused automation (%2).</source>
        <translation>%1 har satt automatikken på pause (%2).</translation>
    </message>
    <message>
        <source>It goes on when a lead resumes automation.</source>
        <translation>Den fortsetter når en skiftleder gjenopptar automatikken.</translation>
    </message>
    <message>
        <source>The circuit breaker of %1 has tripped.</source>
        <translation>Sikringen for %1 er utløst.</translation>
    </message>
    <message>
        <source>Rules may hold %1 nodes of %2 out of service, and that has been reached.</source>
        <translation>Regler kan holde %1 noder i %2 ute av drift, og grensen er nådd.</translation>
    </message>
    <message>
        <source>This starts when another is back. Cordon it by hand if it cannot wait.</source>
        <translation>Denne starter når en annen er tilbake. Sperr den manuelt hvis det ikke kan vente.</translation>
    </message>
    <message>
        <source>Custody: the policy of %1 allows it (%2).</source>
        <translation>Forvaring: policyen til %1 tillater det (%2).</translation>
    </message>
    <message>
        <source>Approval: given by %1.</source>
        <translation>Godkjenning: gitt av %1.</translation>
    </message>
    <message>
        <source>Custody: %1.</source>
        <translation>Forvaring: %1.</translation>
    </message>
    <message>
        <source>Budget of %1: %2 of %3, with this node.</source>
        <translation>Budsjett for %1: %2 av %3, med denne noden.</translation>
    </message>
    <message>
        <source>Circuit breaker of %1: %2 of %3 in %4, with this node.</source>
        <translation>Sikring for %1: %2 av %3 på %4, med denne noden.</translation>
    </message>
    <message>
        <source>Circuit breaker of %1: closed.</source>
        <translation>Sikring for %1: innkoblet.</translation>
    </message>
    <message>
        <source>%1 still reports a leak.</source>
        <translation>%1 melder fortsatt lekkasje.</translation>
    </message>
    <message>
        <source>Record the inspection once the sensor reads dry.</source>
        <translation>Registrer inspeksjonen når sensoren viser tørt.</translation>
    </message>
    <message>
        <source>The hold of its incident has been lifted.</source>
        <translation>Hendelsens sperre er opphevet.</translation>
    </message>
    <message>
        <source>Coolant may have reached it. %1</source>
        <translation>Kjølevæske kan ha nådd den. %1</translation>
    </message>
    <message>
        <source>The policy of %1 has changed.</source>
        <translation>Policyen til %1 er endret.</translation>
    </message>
    <message>
        <source>Set up SSH under Settings, or power-cycle it through its BMC.</source>
        <translation>Sett opp SSH under Innstillinger, eller ta en strømomstart via BMC-en.</translation>
    </message>
    <message>
        <source>Only a node that is available or validating goes to repair.</source>
        <translation>Bare en node som er tilgjengelig eller valideres, kan sendes til reparasjon.</translation>
    </message>
    <message>
        <source>A tenant needs a name, and its SLA cannot be negative.</source>
        <translation>En leietaker må ha et navn, og SLA kan ikke være negativ.</translation>
    </message>
    <message>
        <source>Give the name that its devices have in the inventory.</source>
        <translation>Oppgi navnet enhetene har i inventaret.</translation>
    </message>
    <message>
        <source>%1 has the policy %2.</source>
        <translation>%1 har policyen %2.</translation>
    </message>
    <message>
        <source>Allocated in the place of %1.</source>
        <translation>Allokert i stedet for %1.</translation>
    </message>
    <message>
        <source>Repair it, then burn it in.</source>
        <translation>Reparer den, og brenn den så inn.</translation>
    </message>
    <message>
        <source>No spare of its model is free.</source>
        <translation>Ingen reserve av samme modell er ledig.</translation>
    </message>
    <message>
        <source>The spare %1 takes its place.</source>
        <translation>Reserven %1 tar plassen.</translation>
    </message>
    <message>
        <source>It has gone to repair %1 times in %2, and is proposed for retirement.</source>
        <translation>Den har vært til reparasjon %1 ganger på %2, og foreslås utfaset.</translation>
    </message>
    <message>
        <source>The rules changed.</source>
        <translation>Reglene ble endret.</translation>
    </message>
    <message>
        <source>Captured %1.</source>
        <translation>Hentet inn %1.</translation>
    </message>
    <message>
        <source>Automation has been resumed.</source>
        <translation>Automatikken er gjenopptatt.</translation>
    </message>
    <message>
        <source>A repair was asked for</source>
        <translation>Det ble bedt om reparasjon</translation>
    </message>
    <message>
        <source>A fault was reported</source>
        <translation>En feil ble meldt</translation>
    </message>
    <message>
        <source>A person reported this, and no reading confirms it yet. Look at the node&apos;s charts and logs before you act.</source>
        <translation>En person meldte dette, og ingen måling bekrefter det ennå. Se på nodens grafer og logger før du handler.</translation>
    </message>
    <message>
        <source>There is no such window.</source>
        <translation>Vinduet finnes ikke.</translation>
    </message>
    <message>
        <source>The window is over.</source>
        <translation>Vinduet er over.</translation>
    </message>
    <message>
        <source>The tenant approves or declines a window, and the provider cancels it.</source>
        <translation>Leietakeren godkjenner eller avslår et vindu, og tilbyderen avlyser det.</translation>
    </message>
    <message>
        <source>Only a device in our own custody is allocated or freed.</source>
        <translation>Bare en enhet i vår egen forvaring kan allokeres eller frigjøres.</translation>
    </message>
    <message>
        <source>It is allocated to %1.</source>
        <translation>Den er allokert til %1.</translation>
    </message>
    <message>
        <source>Free it first, by allocating it to &quot;none&quot;.</source>
        <translation>Frigjør den først, ved å allokere den til &quot;none&quot;.</translation>
    </message>
    <message>
        <source>No tenant has it, so there is nobody to ask.</source>
        <translation>Ingen leietaker har den, så det er ingen å spørre.</translation>
    </message>
    <message>
        <source>Give a later one.</source>
        <translation>Oppgi et senere.</translation>
    </message>
    <message>
        <source>It is not a server in use.</source>
        <translation>Den er ikke en server i bruk.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of one incident.</source>
        <translation>«%1» er ikke ID-en til én bestemt hendelse.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl incident list&quot;.</source>
        <translation>Se &quot;fleetctl incident list&quot;.</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Godkjent</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Avslått</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a window of time.</source>
        <translation>«%1» er ikke et tidsvindu.</translation>
    </message>
    <message>
        <source>Write START/LENGTH, such as 2027-03-01 02:00/4h, of a minute to 14 days.</source>
        <translation>Skriv START/LENGDE, for eksempel 2027-03-01 02:00/4h, fra ett minutt til 14 dager.</translation>
    </message>
    <message>
        <source>Cordoned in its scheduler</source>
        <translation>Sperret i jobbplanleggeren</translation>
    </message>
    <message>
        <source>Held after a leak</source>
        <translation>Sperret etter lekkasje</translation>
    </message>
    <message>
        <source>Cordon, and ask a lead</source>
        <translation>Sperr, og spør en skiftleder</translation>
    </message>
    <message>
        <source>Remedy once its work has ended</source>
        <translation>Utbedre når arbeidet er ferdig</translation>
    </message>
    <message>
        <source>Drain and remedy</source>
        <translation>Tøm og utbedre</translation>
    </message>
    <message>
        <source>cooling loop %1</source>
        <translation>kjølesløyfe %1</translation>
    </message>
    <message>
        <source>site %1</source>
        <translation>anlegg %1</translation>
    </message>
    <message>
        <source>power feed %1</source>
        <translation>strømtilførsel %1</translation>
    </message>
    <message>
        <source>switch %1</source>
        <translation>svitsj %1</translation>
    </message>
    <message>
        <source>Information</source>
        <translation>Informasjon</translation>
    </message>
    <message>
        <source>Observing</source>
        <translation>Observerer</translation>
    </message>
    <message>
        <source>Asks for approval</source>
        <translation>Ber om godkjenning</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisk</translation>
    </message>
    <message>
        <source>Report only</source>
        <translation>Bare rapporter</translation>
    </message>
    <message>
        <source>GPU reset</source>
        <translation>GPU-tilbakestilling</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Overvåking</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Lekkasje</translation>
    </message>
    <message>
        <source>Cordoning</source>
        <translation>Sperrer</translation>
    </message>
    <message>
        <source>Draining</source>
        <translation>Tømmer</translation>
    </message>
    <message>
        <source>Remedying</source>
        <translation>Utbedrer</translation>
    </message>
    <message>
        <source>Load test</source>
        <translation>Lasttest</translation>
    </message>
    <message>
        <source>Settling</source>
        <translation>Stabiliseres</translation>
    </message>
    <message>
        <source>Needs repair</source>
        <translation>Må repareres</translation>
    </message>
    <message>
        <source>Needs a person</source>
        <translation>Trenger en person</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Løst</translation>
    </message>
    <message>
        <source>There is no such incident.</source>
        <translation>Hendelsen finnes ikke.</translation>
    </message>
    <message>
        <source>The incident is already resolved. %1</source>
        <translation>Hendelsen er allerede løst. %1</translation>
    </message>
    <message>
        <source>Assigned to nobody.</source>
        <translation>Ikke tildelt noen.</translation>
    </message>
    <message>
        <source>Assigned to %1.</source>
        <translation>Tildelt %1.</translation>
    </message>
    <message>
        <source>%1 has already acknowledged it.</source>
        <translation>%1 har allerede kvittert for den.</translation>
    </message>
    <message>
        <source>To take it over, assign it to yourself.</source>
        <translation>Tildel den til deg selv for å ta den over.</translation>
    </message>
    <message>
        <source>Acknowledged.</source>
        <translation>Kvittert.</translation>
    </message>
    <message>
        <source>A leak cannot be snoozed.</source>
        <translation>En lekkasje kan ikke utsettes.</translation>
    </message>
    <message>
        <source>A snooze needs an end, at most %1 away.</source>
        <translation>En utsettelse må ha en slutt, høyst %1 frem i tid.</translation>
    </message>
    <message>
        <source>Give a duration such as 4h.</source>
        <translation>Oppgi en varighet, for eksempel 4h.</translation>
    </message>
    <message>
        <source>Its snooze was ended.</source>
        <translation>Utsettelsen ble avsluttet.</translation>
    </message>
    <message>
        <source>Snoozed until %1.</source>
        <translation>Utsatt til %1.</translation>
    </message>
    <message>
        <source>The incident is not waiting for approval.</source>
        <translation>Hendelsen venter ikke på godkjenning.</translation>
    </message>
    <message>
        <source>Approving for a customer&apos;s node, one in quarantine or a shared cause needs the role lead.</source>
        <translation>Godkjenning for en kundes node, en node i karantene eller en felles årsak krever rollen skiftleder.</translation>
    </message>
    <message>
        <source>Ask a lead.</source>
        <translation>Spør en skiftleder.</translation>
    </message>
    <message>
        <source>It is approved, and goes on when the engine runs.</source>
        <translation>Den er godkjent, og fortsetter når motoren kjører.</translation>
    </message>
    <message>
        <source>Approved.</source>
        <translation>Godkjent.</translation>
    </message>
    <message numerus="yes">
        <source>Approved for %n node(s).</source>
        <translation>
            <numerusform>Godkjent for %n node.</numerusform>
            <numerusform>Godkjent for %n noder.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fault is still there. %1</source>
        <translation>Feilen er der fortsatt. %1</translation>
    </message>
    <message>
        <source>It would open again at once. Mend it, snooze it, or change its rule.</source>
        <translation>Den ville åpnet igjen straks. Utbedre den, utsett den eller endre regelen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is running on %2.</source>
        <translation>«%1» kjører på %2.</translation>
    </message>
    <message>
        <source>Wait for it, or cancel it.</source>
        <translation>Vent på den, eller avbryt den.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) have not been inspected.</source>
        <translation>
            <numerusform>%n node er ikke inspisert.</numerusform>
            <numerusform>%n noder er ikke inspisert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Record each inspection (clear-inspection).</source>
        <translation>Registrer hver inspeksjon (clear-inspection).</translation>
    </message>
    <message>
        <source>That would lift the cordon on %1 without a load test, which needs the role lead.</source>
        <translation>Det ville opphevet sperringen av %1 uten lasttest, noe som krever rollen skiftleder.</translation>
    </message>
    <message>
        <source>Ask a lead, or approve the remedy.</source>
        <translation>Spør en skiftleder, eller godkjenn tiltaket.</translation>
    </message>
    <message>
        <source>Rule %1, version %2: %3</source>
        <translation>Regel %1, versjon %2: %3</translation>
    </message>
    <message>
        <source>Reading at %1: %2</source>
        <translation>Måling %1: %2</translation>
    </message>
    <message>
        <source>Its incident is over.</source>
        <translation>Hendelsen er over.</translation>
    </message>
    <message>
        <source>The fault was already there when the node was first watched, or is older than its last reset.</source>
        <translation>Feilen var der allerede da noden først ble overvåket, eller er eldre enn siste tilbakestilling.</translation>
    </message>
    <message>
        <source>The rule %1 does not act by itself.</source>
        <translation>Regelen %1 handler ikke på egen hånd.</translation>
    </message>
    <message>
        <source>Other nodes of %1 have failed with it, so the cause may not be in the node.</source>
        <translation>Andre noder i %1 har sviktet samtidig, så årsaken ligger kanskje ikke i noden.</translation>
    </message>
    <message>
        <source>It is in the custody of %1, whose policy is to ask.</source>
        <translation>Den er i forvaring hos %1, som har som policy å bli spurt.</translation>
    </message>
    <message>
        <source>It is in quarantine.</source>
        <translation>Den er i karantene.</translation>
    </message>
    <message>
        <source>Somebody else has cordoned it, and may be working on it: %1</source>
        <translation>Noen andre har sperret den og arbeider kanskje på den: %1</translation>
    </message>
    <message>
        <source>It has not been adopted.</source>
        <translation>Den er ikke overtatt.</translation>
    </message>
    <message>
        <source>It has no scheduler, so work may still be running on it.</source>
        <translation>Den har ingen jobbplanlegger, så det kan fortsatt kjøre arbeid på den.</translation>
    </message>
    <message>
        <source>Waiting for the %1 hold of %2 to end. Next: %3</source>
        <translation>Venter på at sperren %1 fra %2 skal ta slutt. Neste: %3</translation>
    </message>
    <message>
        <source>%1 Once approved: %2</source>
        <translation>%1 Etter godkjenning: %2</translation>
    </message>
    <message>
        <source>Reset its GPUs, then run a load test.</source>
        <translation>Tilbakestill GPU-ene, og kjør så en lasttest.</translation>
    </message>
    <message>
        <source>Reboot it, then run a load test.</source>
        <translation>Start den på nytt, og kjør så en lasttest.</translation>
    </message>
    <message>
        <source>Power-cycle it, then run a load test.</source>
        <translation>Ta en strømomstart, og kjør så en lasttest.</translation>
    </message>
    <message>
        <source>Send it to repair, and put a spare in its place.</source>
        <translation>Send den til reparasjon, og sett inn en reserve.</translation>
    </message>
    <message>
        <source>Repair or replace %1, then burn the node in.</source>
        <translation>Reparer eller bytt %1, og brenn så inn noden.</translation>
    </message>
    <message>
        <source>Run a load test, and return it to service if it passes.</source>
        <translation>Kjør en lasttest, og sett den i drift igjen hvis den består.</translation>
    </message>
    <message>
        <source>It is held for a person to diagnose. Once approved: a load test, and its return to service if it passes.</source>
        <translation>Den er sperret for at en person skal feilsøke. Etter godkjenning: en lasttest, og tilbake i drift hvis den består.</translation>
    </message>
    <message>
        <source>It stays held until a reading shows that the fault has gone.</source>
        <translation>Den forblir sperret til en måling viser at feilen er borte.</translation>
    </message>
    <message>
        <source>It stays held until its signals are back.</source>
        <translation>Den forblir sperret til signalene er tilbake.</translation>
    </message>
    <message>
        <source>It returns to service if it stays well.</source>
        <translation>Den går tilbake i drift hvis den holder seg frisk.</translation>
    </message>
    <message>
        <source>Return it to service.</source>
        <translation>Sett den i drift igjen.</translation>
    </message>
    <message>
        <source>The rule %1 asks for it.</source>
        <translation>Regelen %1 ber om det.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was reported after the last remedy (%2).</source>
        <translation>«%1» ble meldt etter siste tiltak (%2).</translation>
    </message>
    <message>
        <source>It has failed again, %1 after its last remedy (%2).</source>
        <translation>Den har sviktet igjen, %1 etter siste tiltak (%2).</translation>
    </message>
    <message>
        <source>It has no BMC address, so it cannot be power-cycled.</source>
        <translation>Den har ingen BMC-adresse, så strømomstart er ikke mulig.</translation>
    </message>
    <message>
        <source>Cordon it.</source>
        <translation>Sperr den.</translation>
    </message>
    <message>
        <source>Move its work off. After that: %1</source>
        <translation>Flytt bort arbeidet. Deretter: %1</translation>
    </message>
    <message>
        <source>Move its work off.</source>
        <translation>Flytt bort arbeidet.</translation>
    </message>
    <message>
        <source>%1 at %2.</source>
        <translation>%1 ved %2.</translation>
    </message>
    <message>
        <source>It is dry, and every node that it could reach has been inspected.</source>
        <translation>Det er tørt, og alle noder den kunne nå, er inspisert.</translation>
    </message>
    <message numerus="yes">
        <source>Stop the leak. %n node(s) stay held until each has been inspected.</source>
        <translation>
            <numerusform>Stopp lekkasjen. %n node forblir sperret til den er inspisert.</numerusform>
            <numerusform>Stopp lekkasjen. %n noder forblir sperret til hver av dem er inspisert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No leak is reported now. %n node(s) stay held until each has been inspected.</source>
        <translation>
            <numerusform>Ingen lekkasje meldes nå. %n node forblir sperret til den er inspisert.</numerusform>
            <numerusform>Ingen lekkasje meldes nå. %n noder forblir sperret til hver av dem er inspisert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Have somebody look at the place, then resolve this.</source>
        <translation>Få noen til å se på stedet, og løs så denne.</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metrikker</translation>
    </message>
    <message>
        <source>The remedy is now &quot;%1&quot;. %2</source>
        <translation>Tiltaket er nå «%1». %2</translation>
    </message>
    <message>
        <source>Load test: %1</source>
        <translation>Lasttest: %1</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Ferdig.</translation>
    </message>
    <message>
        <source>The load test proves nothing about the fault, because these did not run: %1. Put them in the rule&apos;s plan, or test the node by hand.</source>
        <translation>Lasttesten beviser ingenting om feilen, fordi disse ikke kjørte: %1. Legg dem i regelens plan, eller test noden manuelt.</translation>
    </message>
    <message numerus="yes">
        <source>After %n attempt(s): %1</source>
        <translation>
            <numerusform>Etter %n forsøk: %1</numerusform>
            <numerusform>Etter %n forsøk: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not succeed. %2</source>
        <translation>%1 lyktes ikke. %2</translation>
    </message>
    <message>
        <source>It failed its load test. %1</source>
        <translation>Den besto ikke lasttesten. %1</translation>
    </message>
    <message>
        <source>%1 cancelled &quot;%2&quot;, so automation has stopped. Approve to go on, or resolve the incident.</source>
        <translation>%1 avbrøt «%2», så automatikken har stoppet. Godkjenn for å fortsette, eller løs hendelsen.</translation>
    </message>
    <message>
        <source>It is in repair.</source>
        <translation>Den er til reparasjon.</translation>
    </message>
    <message>
        <source>A person restarted it at %1, which covers the fault.</source>
        <translation>En person startet den på nytt %1, og det dekker feilen.</translation>
    </message>
    <message>
        <source>A person has lifted its cordon, so automation has stopped.</source>
        <translation>En person har opphevet sperringen, så automatikken har stoppet.</translation>
    </message>
    <message>
        <source>Approve to start again, or resolve the incident.</source>
        <translation>Godkjenn for å starte igjen, eller løs hendelsen.</translation>
    </message>
    <message>
        <source>The fault ended by itself.</source>
        <translation>Feilen gikk over av seg selv.</translation>
    </message>
    <message>
        <source>It passed its load test, and is back in service.</source>
        <translation>Den besto lasttesten og er tilbake i drift.</translation>
    </message>
    <message>
        <source>After &quot;%1&quot; it passed its load test, and is back in service.</source>
        <translation>Etter «%1» besto den lasttesten og er tilbake i drift.</translation>
    </message>
    <message>
        <source>The rule&apos;s remedy is &quot;%1&quot;.</source>
        <translation>Regelens tiltak er «%1».</translation>
    </message>
    <message>
        <source>The rule&apos;s remedy is &quot;%1&quot;, and the ladder has climbed to &quot;%2&quot;.</source>
        <translation>Regelens tiltak er «%1», og det er trappet opp til «%2».</translation>
    </message>
    <message>
        <source>Its incident no longer asks for it.</source>
        <translation>Hendelsen ber ikke lenger om det.</translation>
    </message>
    <message>
        <source>%1 Next: %2</source>
        <translation>%1 Neste: %2</translation>
    </message>
    <message>
        <source>a GPU that has fallen off the bus</source>
        <translation>en GPU som har falt av bussen</translation>
    </message>
    <message>
        <source>an uncorrected machine check</source>
        <translation>en ukorrigert machine check-feil</translation>
    </message>
    <message>
        <source>a fatal PCIe error</source>
        <translation>en fatal PCIe-feil</translation>
    </message>
    <message>
        <source>Changed here</source>
        <translation>Endret her</translation>
    </message>
    <message>
        <source>This site&apos;s own</source>
        <translation>Anleggets egen</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot;.</source>
        <translation>Det finnes ingen regel «%1».</translation>
    </message>
    <message>
        <source>Somebody else&apos;s cordon has been lifted.</source>
        <translation>En annens sperring er opphevet.</translation>
    </message>
    <message>
        <source>Somebody else has cordoned it: %1</source>
        <translation>Noen andre har sperret den: %1</translation>
    </message>
    <message>
        <source>It is held here, and %1 would give it work.</source>
        <translation>Den er sperret her, men %1 ville gitt den arbeid.</translation>
    </message>
    <message>
        <source>job %1</source>
        <translation>jobb %1</translation>
    </message>
    <message>
        <source>Other nodes of %1 have the same trouble.</source>
        <translation>Andre noder i %1 har samme problem.</translation>
    </message>
    <message>
        <source>%1, across %2</source>
        <translation>%1, i %2</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) are struck. They share: %1.</source>
        <translation>
            <numerusform>%n node er rammet. Felles: %1.</numerusform>
            <numerusform>%n noder er rammet. De deler: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is part of a wider cause.</source>
        <translation>Den er del av en større årsak.</translation>
    </message>
    <message>
        <source>It has ended on every node.</source>
        <translation>Den er over på alle noder.</translation>
    </message>
    <message>
        <source>Look at %1 first: no node is remedied meanwhile. Once approved: each node&apos;s own remedy, within the budgets.</source>
        <translation>Se på %1 først: ingen node utbedres imens. Etter godkjenning: hver nodes eget tiltak, innenfor budsjettene.</translation>
    </message>
    <message>
        <source>It ends by itself if nothing more happens.</source>
        <translation>Den avsluttes av seg selv hvis det ikke skjer mer.</translation>
    </message>
    <message>
        <source>It ends when it has ended on every node.</source>
        <translation>Den avsluttes når den er over på alle noder.</translation>
    </message>
    <message>
        <source>No longer reported: %1</source>
        <translation>Meldes ikke lenger: %1</translation>
    </message>
    <message>
        <source>%1 That was at %2, so the remedy of %3 has covered it.</source>
        <translation>%1 Det var %2, så tiltaket %3 har dekket det.</translation>
    </message>
    <message>
        <source>Again: %1</source>
        <translation>Igjen: %1</translation>
    </message>
    <message>
        <source>Its rule now acts, in an incident of its own.</source>
        <translation>Regelen handler nå, i en egen hendelse.</translation>
    </message>
    <message>
        <source>It ended by itself.</source>
        <translation>Den gikk over av seg selv.</translation>
    </message>
    <message>
        <source>Nothing: its rule only observes.</source>
        <translation>Ingenting: regelen bare observerer.</translation>
    </message>
    <message>
        <source>It ends by itself once it has been well for %1.</source>
        <translation>Den avsluttes av seg selv når den har vært frisk i %1.</translation>
    </message>
    <message>
        <source>Nothing: it is for a person to deal with.</source>
        <translation>Ingenting: en person må ta seg av den.</translation>
    </message>
    <message>
        <source>Nobody has acknowledged it in %1.</source>
        <translation>Ingen har kvittert for den på %1.</translation>
    </message>
    <message>
        <source>The device has been retired.</source>
        <translation>Enheten er utfaset.</translation>
    </message>
    <message>
        <source>Its own protection reports: %1</source>
        <translation>Dens egen beskyttelse melder: %1</translation>
    </message>
    <message>
        <source>Its signals are coming in.</source>
        <translation>Signalene kommer inn.</translation>
    </message>
    <message>
        <source>Telemetry is switched off.</source>
        <translation>Telemetri er slått av.</translation>
    </message>
    <message>
        <source>Telemetry is being recorded again.</source>
        <translation>Telemetri registreres igjen.</translation>
    </message>
    <message>
        <source>Untouched.</source>
        <translation>Urørt.</translation>
    </message>
    <message>
        <source>Under way: %1.</source>
        <translation>Pågår: %1.</translation>
    </message>
    <message>
        <source>Not finished: %1.</source>
        <translation>Ikke ferdig: %1.</translation>
    </message>
    <message>
        <source>Done: %1.</source>
        <translation>Ferdig: %1.</translation>
    </message>
    <message>
        <source>Powered off</source>
        <translation>Slått av</translation>
    </message>
    <message>
        <source>In service</source>
        <translation>I drift</translation>
    </message>
    <message>
        <source>%1, of unknown age.</source>
        <translation>%1, av ukjent alder.</translation>
    </message>
    <message>
        <source>%1, running for %2.</source>
        <translation>%1, har kjørt i %2.</translation>
    </message>
    <message>
        <source>It has no other node.</source>
        <translation>Den har ingen andre noder.</translation>
    </message>
    <message numerus="yes">
        <source>It also holds %n other node(s): %1.</source>
        <translation>
            <numerusform>Den holder også %n annen node: %1.</numerusform>
            <numerusform>Den holder også %n andre noder: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A customer whom the inventory does not name</source>
        <translation>En kunde inventaret ikke navngir</translation>
    </message>
    <message>
        <source>Asking the scheduler…</source>
        <translation>Spør jobbplanleggeren…</translation>
    </message>
    <message>
        <source>None, says the scheduler.</source>
        <translation>Ingen, ifølge jobbplanleggeren.</translation>
    </message>
    <message>
        <source>%1 loses %2 of its %3 nodes, and %4 of its %5 GPUs.</source>
        <translation>%1 mister %2 av sine %3 noder, og %4 av sine %5 GPU-er.</translation>
    </message>
    <message>
        <source>%1 loses %2 of its %3 nodes.</source>
        <translation>%1 mister %2 av sine %3 noder.</translation>
    </message>
    <message>
        <source>With the %1 already out, that leaves %2.</source>
        <translation>Med %1 allerede ute blir det %2 igjen.</translation>
    </message>
    <message>
        <source>breaker of %1: %2 of %3 disruptions in %4 before, %5 after.</source>
        <translation>sikring for %1: %2 av %3 forstyrrelser på %4 før, %5 etter.</translation>
    </message>
    <message>
        <source>breaker of %1: tripped.</source>
        <translation>sikring for %1: utløst.</translation>
    </message>
    <message>
        <source>If the other %1 start within that time, it trips.</source>
        <translation>Hvis de andre %1 starter innen den tiden, utløses den.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 in use before, %4 after.</source>
        <translation>%1: %2 av %3 i bruk før, %4 etter.</translation>
    </message>
    <message>
        <source>Waiting for room: %1.</source>
        <translation>Venter på plass: %1.</translation>
    </message>
    <message>
        <source>Drain first: jobs are told to checkpoint, and are then requeued.</source>
        <translation>Tøm først: jobbene bes om å lagre sjekkpunkt, og legges så i kø på nytt.</translation>
    </message>
    <message>
        <source>Cordon instead: no new work lands, and jobs end by themselves.</source>
        <translation>Sperr i stedet: ikke noe nytt arbeid kommer, og jobbene avsluttes av seg selv.</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Vern</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobber</translation>
    </message>
    <message>
        <source>Gentler</source>
        <translation>Mer skånsomt</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Og %1 til.</translation>
    </message>
    <message>
        <source>Contains it</source>
        <translation>Inneholder det</translation>
    </message>
    <message>
        <source>Incident %1</source>
        <translation>Hendelse %1</translation>
    </message>
    <message>
        <source>Action %1 · %2</source>
        <translation>Handling %1 · %2</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Jobb %1</translation>
    </message>
    <message>
        <source>last seen %1</source>
        <translation>sist sett %1</translation>
    </message>
    <message>
        <source>began %1</source>
        <translation>begynte %1</translation>
    </message>
    <message>
        <source>Has or had %1</source>
        <translation>Har eller hadde %1</translation>
    </message>
    <message>
        <source>Had this part</source>
        <translation>Hadde denne delen</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Søket ble stoppet.</translation>
    </message>
    <message>
        <source>%1 in %2, by its BMC</source>
        <translation>%1 i %2, ifølge BMC-en</translation>
    </message>
    <message>
        <source>Syncing</source>
        <translation>Synkroniserer</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Tilkoblet</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Frakoblet</translation>
    </message>
    <message>
        <source>Signed out</source>
        <translation>Avlogget</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%1 siden %2</translation>
    </message>
    <message>
        <source>%1, %2 to send</source>
        <translation>%1, %2 å sende</translation>
    </message>
    <message numerus="yes">
        <source>This store keeps %n event(s) that the hub no longer has.</source>
        <translation>
            <numerusform>Dette datalageret har %n oppføring som huben ikke lenger har.</numerusform>
            <numerusform>Dette datalageret har %n oppføringer som huben ikke lenger har.</numerusform>
        </translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Vedlikehold</translation>
    </message>
    <message>
        <source>No window is planned. Plan one from the actions of a tenant&apos;s node.</source>
        <translation>Ingen vinduer er planlagt. Planlegg ett fra handlingene til en leietakers node.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Fra</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Til</translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation>Saker</translation>
    </message>
    <message>
        <source>No ticket has been opened. Ticket systems are set up in the hub&apos;s hub.yaml.</source>
        <translation>Ingen saker er åpnet. Sakssystemer settes opp i hubens hub.yaml.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Sak</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Gjelder</translation>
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
        <translation>Det finnes ingen token.</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Utløper</translation>
    </message>
    <message>
        <source>Webhooks</source>
        <translation>Webhooker</translation>
    </message>
    <message>
        <source>There is no webhook. Its address must be under webhooks.allow in the hub&apos;s hub.yaml.</source>
        <translation>Det finnes ingen webhook. Adressen må stå under webhooks.allow i hubens hub.yaml.</translation>
    </message>
    <message>
        <source>Dead letters</source>
        <translation>Uleverte meldinger</translation>
    </message>
    <message>
        <source>No delivery has been given up.</source>
        <translation>Ingen levering er gitt opp.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Oppføring</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Gitt opp</translation>
    </message>
    <message>
        <source>The hub cannot be reached, so this is queued, and these counts are a preview.</source>
        <translation>Huben kan ikke nås, så dette er lagt i kø, og tallene er foreløpige.</translation>
    </message>
    <message>
        <source>The store does not hold this evidence.</source>
        <translation>Datalageret har ikke dette beviset.</translation>
    </message>
    <message>
        <source>Check the store with &quot;fleetctl journal verify&quot;.</source>
        <translation>Kontroller datalageret med &quot;fleetctl journal verify&quot;.</translation>
    </message>
    <message>
        <source>Attached %1.</source>
        <translation>La ved %1.</translation>
    </message>
    <message>
        <source>%1 is not a text of at most %2 KiB.</source>
        <translation>%1 er ikke en tekst på høyst %2 KiB.</translation>
    </message>
    <message>
        <source>Attach the part of the log that matters, as UTF-8.</source>
        <translation>Legg ved den delen av loggen som er viktig, som UTF-8.</translation>
    </message>
    <message>
        <source>No node gave metrics. %1: %2</source>
        <translation>Ingen node ga metrikker. %1: %2</translation>
    </message>
    <message>
        <source>Check the settings under telemetry, and that the exporters run.</source>
        <translation>Kontroller innstillingene under telemetry, og at eksportørene kjører.</translation>
    </message>
    <message>
        <source>Prometheus answers.</source>
        <translation>Prometheus svarer.</translation>
    </message>
    <message>
        <source>Prometheus answers. Its clock is %1 off ours.</source>
        <translation>Prometheus svarer. Klokken avviker %1 fra vår.</translation>
    </message>
    <message>
        <source>No server is in service yet, so no node was read.</source>
        <translation>Ingen server er i drift ennå, så ingen node ble lest.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 nodes gave metrics.</source>
        <translation>%1: %2 av %3 noder ga metrikker.</translation>
    </message>
    <message>
        <source>No node gives these, so rules on them are blind: %1.</source>
        <translation>Ingen node gir disse, så reglene for dem er blinde: %1.</translation>
    </message>
    <message>
        <source>Metrics are off.</source>
        <translation>Metrikker er av.</translation>
    </message>
    <message>
        <source>Set telemetry.metrics to direct or prometheus.</source>
        <translation>Sett telemetry.metrics til direct eller prometheus.</translation>
    </message>
    <message>
        <source>It agrees with the hub&apos;s signature.</source>
        <translation>Den stemmer med hubens signatur.</translation>
    </message>
    <message>
        <source>What came before its snapshot is not checked here.</source>
        <translation>Det som kom før øyeblikksbildet, kontrolleres ikke her.</translation>
    </message>
    <message>
        <source>Incident: %1</source>
        <translation>Hendelse: %1</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>Hendelser</translation>
    </message>
    <message>
        <source>Cordons</source>
        <translation>Sperringer</translation>
    </message>
    <message>
        <source>Drains</source>
        <translation>Tømminger</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Holdt igjen</translation>
    </message>
    <message>
        <source>Tenants hit</source>
        <translation>Rammede leietakere</translation>
    </message>
    <message>
        <source>GPU-hours lost</source>
        <translation>Tapte GPU-timer</translation>
    </message>
    <message>
        <source>Breaker trips</source>
        <translation>Utløste sikringer</translation>
    </message>
    <message>
        <source>The rehearsal was stopped.</source>
        <translation>Prøvekjøringen ble stoppet.</translation>
    </message>
    <message>
        <source>Each line is a JSON object with &quot;time&quot;, &quot;node&quot;, and either &quot;kernel&quot; or &quot;metric&quot; and &quot;value&quot;.</source>
        <translation>Hver linje er et JSON-objekt med &quot;time&quot;, &quot;node&quot;, og enten &quot;kernel&quot; eller &quot;metric&quot; og &quot;value&quot;.</translation>
    </message>
    <message>
        <source>It is longer than %1 KiB.</source>
        <translation>Den er lengre enn %1 KiB.</translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation>Den er ikke et JSON-objekt.</translation>
    </message>
    <message>
        <source>It names no node.</source>
        <translation>Den oppgir ingen node.</translation>
    </message>
    <message>
        <source>Its time is not like 2026-03-01T10:00:00Z.</source>
        <translation>Tiden er ikke på formen 2026-03-01T10:00:00Z.</translation>
    </message>
    <message>
        <source>There are more than %1 nodes.</source>
        <translation>Det er mer enn %1 noder.</translation>
    </message>
    <message>
        <source>Its value is not a number.</source>
        <translation>Verdien er ikke et tall.</translation>
    </message>
    <message>
        <source>It has neither a kernel line nor a metric.</source>
        <translation>Den har verken en kjernelinje eller en metrikk.</translation>
    </message>
    <message>
        <source>The fleet cannot have %1 servers: the signals are of %2.</source>
        <translation>Flåten kan ikke ha %1 servere: signalene er fra %2.</translation>
    </message>
    <message>
        <source>Give a size from %1 to %2.</source>
        <translation>Oppgi en størrelse fra %1 til %2.</translation>
    </message>
    <message>
        <source>%1 = %2, from the %3</source>
        <translation>%1 = %2, fra %3</translation>
    </message>
    <message>
        <source>%1 rose by %2.</source>
        <translation>%1 steg med %2.</translation>
    </message>
    <message>
        <source>%1 stood at %2 when first read.</source>
        <translation>%1 sto på %2 ved første lesing.</translation>
    </message>
    <message>
        <source>%1 is reported.</source>
        <translation>%1 meldes.</translation>
    </message>
    <message>
        <source>The GPU&apos;s clocks are held down by: %1.</source>
        <translation>GPU-ens klokker holdes nede av: %1.</translation>
    </message>
    <message>
        <source>%1 is %2, above the limit of %3.</source>
        <translation>%1 er %2, over grensen på %3.</translation>
    </message>
    <message>
        <source>%1 is %2, below the limit of %3.</source>
        <translation>%1 er %2, under grensen på %3.</translation>
    </message>
    <message>
        <source>%1 is %2, and should be %3.</source>
        <translation>%1 er %2, og skulle vært %3.</translation>
    </message>
    <message>
        <source>The exporter lists %1 GPUs of %2.</source>
        <translation>Eksportøren oppgir %1 av %2 GPU-er.</translation>
    </message>
    <message>
        <source>It gives no readings.</source>
        <translation>Den gir ingen målinger.</translation>
    </message>
    <message>
        <source>The GPU exporter answers, but its readings have not moved since %1.</source>
        <translation>GPU-eksportøren svarer, men målingene har ikke endret seg siden %1.</translation>
    </message>
    <message>
        <source>%1: no answer since %2.</source>
        <translation>%1: ikke noe svar siden %2.</translation>
    </message>
    <message>
        <source>%1: no answer.</source>
        <translation>%1: ikke noe svar.</translation>
    </message>
    <message>
        <source>The leak sensor has given no reading since %1.</source>
        <translation>Lekkasjesensoren har ikke gitt noen måling siden %1.</translation>
    </message>
    <message>
        <source>No source of its signals is switched on.</source>
        <translation>Ingen kilde til signalene er slått på.</translation>
    </message>
    <message>
        <source>A pattern is longer than %1 characters.</source>
        <translation>Et mønster er lengre enn %1 tegn.</translation>
    </message>
    <message>
        <source>Split it over several conditions.</source>
        <translation>Del det opp i flere betingelser.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a regular expression: %2.</source>
        <translation>«%1» er ikke et regulært uttrykk: %2.</translation>
    </message>
    <message>
        <source>Put a backslash before a bracket that is meant as itself.</source>
        <translation>Sett omvendt skråstrek foran en parentes som skal tolkes bokstavelig.</translation>
    </message>
    <message>
        <source>A condition names %1 signals.</source>
        <translation>En betingelse nevner %1 signaler.</translation>
    </message>
    <message>
        <source>Give each exactly one of: %1.</source>
        <translation>Gi hver nøyaktig ett av: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means nothing for this signal.</source>
        <translation>«%1» betyr ingenting for dette signalet.</translation>
    </message>
    <message>
        <source>It takes: %1.</source>
        <translation>Det godtar: %1.</translation>
    </message>
    <message>
        <source>%1 holds the last code, and is no measure.</source>
        <translation>%1 inneholder siste kode, og er ikke et mål.</translation>
    </message>
    <message>
        <source>Write &quot;xid: [48]&quot;, which reads both it and the kernel log.</source>
        <translation>Skriv &quot;xid: [48]&quot;, som leser både den og kjerneloggen.</translation>
    </message>
    <message>
        <source>%1 has no limit.</source>
        <translation>%1 har ingen grense.</translation>
    </message>
    <message>
        <source>Add above, below or below_best.</source>
        <translation>Legg til above, below eller below_best.</translation>
    </message>
    <message>
        <source>Every reading is either above %1 or below %2.</source>
        <translation>Alle målinger er enten over %1 eller under %2.</translation>
    </message>
    <message>
        <source>Make below the lower limit and above the upper.</source>
        <translation>La below være nedre grense og above øvre.</translation>
    </message>
    <message>
        <source>%1 has no reasons.</source>
        <translation>%1 har ingen årsaker.</translation>
    </message>
    <message>
        <source>List some of: %1.</source>
        <translation>Oppgi noen av: %1.</translation>
    </message>
    <message>
        <source>It has %1 conditions.</source>
        <translation>Den har %1 betingelser.</translation>
    </message>
    <message>
        <source>List from 1 to %1 under &quot;when&quot;.</source>
        <translation>Oppgi fra 1 til %1 under &quot;when&quot;.</translation>
    </message>
    <message>
        <source>Its title or its runbook is too long.</source>
        <translation>Tittelen eller driftsrutinen er for lang.</translation>
    </message>
    <message>
        <source>Keep them to %1 and %2 characters.</source>
        <translation>Hold dem innenfor %1 og %2 tegn.</translation>
    </message>
    <message>
        <source>It is about %1, for which no node is disturbed.</source>
        <translation>Den gjelder %1, som ingen node forstyrres for.</translation>
    </message>
    <message>
        <source>Write &quot;remedy: none&quot;, or &quot;about: hardware&quot;.</source>
        <translation>Skriv &quot;remedy: none&quot;, eller &quot;about: hardware&quot;.</translation>
    </message>
    <message>
        <source>A machine that may be wet is never reset or powered.</source>
        <translation>En maskin som kan være våt, blir aldri tilbakestilt eller strømstyrt.</translation>
    </message>
    <message>
        <source>Write &quot;remedy: drain&quot;.</source>
        <translation>Skriv &quot;remedy: drain&quot;.</translation>
    </message>
    <message>
        <source>It has a proof and no plan.</source>
        <translation>Den har proof, men ingen plan.</translation>
    </message>
    <message>
        <source>Name the plan that has those tests.</source>
        <translation>Oppgi planen som har de testene.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a mode.</source>
        <translation>«%1» er ikke en modus.</translation>
    </message>
    <message>
        <source>A condition lists more than %1 codes or names.</source>
        <translation>En betingelse har mer enn %1 koder eller navn.</translation>
    </message>
    <message>
        <source>Use ranges or wildcards.</source>
        <translation>Bruk intervaller eller jokertegn.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a code.</source>
        <translation>«%1» er ikke en kode.</translation>
    </message>
    <message>
        <source>Write a list such as [48, 144-150], or other, or any.</source>
        <translation>Skriv en liste som [48, 144-150], eller other, eller any.</translation>
    </message>
    <message>
        <source>&quot;times&quot; and &quot;within&quot; go together, and times is at least 2.</source>
        <translation>&quot;times&quot; og &quot;within&quot; hører sammen, og times er minst 2.</translation>
    </message>
    <message>
        <source>Write both, as in &quot;times: 3, within: 1h&quot;, or neither.</source>
        <translation>Skriv begge, som i &quot;times: 3, within: 1h&quot;, eller ingen av dem.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a rule&apos;s name.</source>
        <translation>«%1» er ikke et regelnavn.</translation>
    </message>
    <message>
        <source>Give it a &quot;name&quot; of up to 40 letters, digits and hyphens.</source>
        <translation>Gi den et &quot;name&quot; på opptil 40 bokstaver, sifre og bindestreker.</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot; to change.</source>
        <translation>Det finnes ingen regel «%1» å endre.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;? A new rule needs &quot;when&quot;.</source>
        <translation>Mente du «%1»? En ny regel trenger &quot;when&quot;.</translation>
    </message>
    <message>
        <source>There are more than %1 rules.</source>
        <translation>Det er mer enn %1 regler.</translation>
    </message>
    <message>
        <source>Join some, or remove them.</source>
        <translation>Slå sammen noen, eller fjern dem.</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot;: %2</source>
        <translation>Regelen «%1»: %2</translation>
    </message>
    <message>
        <source>SXid %1 was reported.</source>
        <translation>SXid %1 ble meldt.</translation>
    </message>
    <message>
        <source>The kernel logged %1.</source>
        <translation>Kjernen logget %1.</translation>
    </message>
    <message>
        <source>The kernel logged: %1</source>
        <translation>Kjernen logget: %1</translation>
    </message>
    <message>
        <source>That makes %1 within %2, and the limit is %3.</source>
        <translation>Det blir %1 innen %2, og grensen er %3.</translation>
    </message>
    <message>
        <source>%1 is not a usable url.</source>
        <translation>%1 er ikke en brukbar url.</translation>
    </message>
    <message>
        <source>Write http://HOST:PORT/PATH or the same with https, without a user or a password.</source>
        <translation>Skriv http://HOST:PORT/PATH eller det samme med https, uten bruker eller passord.</translation>
    </message>
    <message>
        <source>Write the ADDRESS:PORT to listen on, such as 0.0.0.0:5514.</source>
        <translation>Skriv ADDRESS:PORT det skal lyttes på, for eksempel 0.0.0.0:5514.</translation>
    </message>
    <message>
        <source>Scrape the exporters</source>
        <translation>Hent fra eksportørene</translation>
    </message>
    <message>
        <source>Query Prometheus or Mimir</source>
        <translation>Spør Prometheus eller Mimir</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a token&apos;s name.</source>
        <translation>«%1» kan ikke være navnet på et token.</translation>
    </message>
    <message>
        <source>Use up to 100 letters, digits, spaces and . _ @ + -</source>
        <translation>Bruk opptil 100 bokstaver, sifre, mellomrom og . _ @ + -</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a role.</source>
        <translation>«%1» er ikke en rolle.</translation>
    </message>
    <message>
        <source>Only the role tenant has a tenant, and only the others have sites.</source>
        <translation>Bare rollen tenant har en leietaker, og bare de andre har anlegg.</translation>
    </message>
    <message>
        <source>Leave out the one that does not apply.</source>
        <translation>Utelat det som ikke gjelder.</translation>
    </message>
    <message>
        <source>Write https://HOST/PATH without a user or a password. Plain http is for this machine only.</source>
        <translation>Skriv https://HOST/PATH uten bruker eller passord. Ukryptert http er bare for denne maskinen.</translation>
    </message>
    <message>
        <source>Write env:NAME or file:PATH, and keep the secret itself out of hub.yaml.</source>
        <translation>Skriv env:NAME eller file:PATH, og hold selve hemmeligheten utenfor hub.yaml.</translation>
    </message>
    <message>
        <source>Under tickets, &quot;%1&quot; is no name, or is used twice.</source>
        <translation>Under tickets er «%1» ikke et navn, eller brukt to ganger.</translation>
    </message>
    <message>
        <source>Give each its own, of lower-case letters, digits and hyphens.</source>
        <translation>Gi hver sitt eget, med små bokstaver, sifre og bindestreker.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Jira project.</source>
        <translation>«%1» har ikke noe Jira-prosjekt.</translation>
    </message>
    <message>
        <source>Give its key, such as OPS, as &quot;project&quot;.</source>
        <translation>Oppgi nøkkelen, for eksempel OPS, som &quot;project&quot;.</translation>
    </message>
    <message>
        <source>A limit is below 1, or second_person.bulk is below 0.</source>
        <translation>En grense er under 1, eller second_person.bulk er under 0.</translation>
    </message>
    <message>
        <source>Raise it, or leave it out.</source>
        <translation>Øk den, eller utelat den.</translation>
    </message>
    <message>
        <source>oidc has no client_id, or no groups.</source>
        <translation>oidc mangler client_id eller groups.</translation>
    </message>
    <message>
        <source>Give the client&apos;s id, and a role for at least one group.</source>
        <translation>Oppgi klientens ID, og en rolle for minst én gruppe.</translation>
    </message>
    <message>
        <source>%1 asked for it, and somebody else has signed in since.</source>
        <translation>%1 ba om det, og noen andre har logget på siden.</translation>
    </message>
    <message>
        <source>%1 may act only at: %2.</source>
        <translation>%1 kan bare handle på: %2.</translation>
    </message>
    <message>
        <source>Ask somebody whose token has that site, or every site.</source>
        <translation>Spør noen med et token som har det anlegget, eller alle anlegg.</translation>
    </message>
    <message>
        <source>The hub was restored from a backup older than this action, which then stood as &quot;%1&quot;. It is not carried out again.</source>
        <translation>Huben ble gjenopprettet fra en sikkerhetskopi som er eldre enn denne handlingen, som da sto som «%1». Den utføres ikke på nytt.</translation>
    </message>
    <message>
        <source>Look at how things are now, and ask again if need be.</source>
        <translation>Se hvordan det står til nå, og be på nytt om nødvendig.</translation>
    </message>
    <message>
        <source>It was asked for before the hub was restored or moved.</source>
        <translation>Den ble bestilt før huben ble gjenopprettet eller flyttet.</translation>
    </message>
    <message>
        <source>The console&apos;s clock has jumped, so the age of this action is not known.</source>
        <translation>Konsollens klokke har hoppet, så handlingens alder er ukjent.</translation>
    </message>
    <message>
        <source>It had not reached the hub by %1.</source>
        <translation>Den hadde ikke nådd huben innen %1.</translation>
    </message>
    <message>
        <source>It reached the hub %1 after it was asked for.</source>
        <translation>Den nådde huben %1 etter at den ble bestilt.</translation>
    </message>
    <message>
        <source>%1 got there first, with &quot;%2&quot; at %3.</source>
        <translation>%1 kom først, med «%2» %3.</translation>
    </message>
    <message>
        <source>It is one of %1 devices that %2 would disrupt.</source>
        <translation>Den er én av %1 enheter som %2 ville forstyrret.</translation>
    </message>
    <message>
        <source>GPU temperature</source>
        <translation>GPU-temperatur</translation>
    </message>
    <message>
        <source>GPU memory temperature</source>
        <translation>GPU-minnetemperatur</translation>
    </message>
    <message>
        <source>Slowdown temperature</source>
        <translation>Strupingstemperatur</translation>
    </message>
    <message>
        <source>GPU power</source>
        <translation>GPU-effekt</translation>
    </message>
    <message>
        <source>GPU power limit</source>
        <translation>GPU-effektgrense</translation>
    </message>
    <message>
        <source>GPU energy</source>
        <translation>GPU-energi</translation>
    </message>
    <message>
        <source>SM clock</source>
        <translation>SM-klokke</translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation>Minneklokke</translation>
    </message>
    <message>
        <source>GPU utilisation</source>
        <translation>GPU-utnyttelse</translation>
    </message>
    <message>
        <source>GPU memory used</source>
        <translation>GPU-minne brukt</translation>
    </message>
    <message>
        <source>Throttle reasons</source>
        <translation>Strupingsårsaker</translation>
    </message>
    <message>
        <source>Last Xid</source>
        <translation>Siste Xid</translation>
    </message>
    <message>
        <source>Single-bit ECC errors</source>
        <translation>Enkeltbit-ECC-feil</translation>
    </message>
    <message>
        <source>Double-bit ECC errors</source>
        <translation>Dobbeltbit-ECC-feil</translation>
    </message>
    <message>
        <source>Remapped rows</source>
        <translation>Omadresserte rader</translation>
    </message>
    <message>
        <source>Row remap pending</source>
        <translation>Radomadressering venter</translation>
    </message>
    <message>
        <source>Greatest PCIe width</source>
        <translation>Største PCIe-bredde</translation>
    </message>
    <message>
        <source>PCIe generation</source>
        <translation>PCIe-generasjon</translation>
    </message>
    <message>
        <source>PCIe replays</source>
        <translation>PCIe-omsendinger</translation>
    </message>
    <message>
        <source>PCIe traffic</source>
        <translation>PCIe-trafikk</translation>
    </message>
    <message>
        <source>NVLink recoveries</source>
        <translation>NVLink-gjenopprettinger</translation>
    </message>
    <message>
        <source>NVLink traffic</source>
        <translation>NVLink-trafikk</translation>
    </message>
    <message>
        <source>Boot time</source>
        <translation>Oppstartstid</translation>
    </message>
    <message>
        <source>Corrected DIMM errors</source>
        <translation>Korrigerte DIMM-feil</translation>
    </message>
    <message>
        <source>Uncorrected DIMM errors</source>
        <translation>Ukorrigerte DIMM-feil</translation>
    </message>
    <message>
        <source>RDMA port down</source>
        <translation>RDMA-port nede</translation>
    </message>
    <message>
        <source>RDMA link drops</source>
        <translation>RDMA-lenkebrudd</translation>
    </message>
    <message>
        <source>RDMA link recoveries</source>
        <translation>RDMA-lenkegjenopprettinger</translation>
    </message>
    <message>
        <source>InfiniBand symbol errors</source>
        <translation>InfiniBand-symbolfeil</translation>
    </message>
    <message>
        <source>InfiniBand integrity errors</source>
        <translation>InfiniBand-integritetsfeil</translation>
    </message>
    <message>
        <source>RDMA receive errors</source>
        <translation>RDMA-mottaksfeil</translation>
    </message>
    <message>
        <source>RDMA discards</source>
        <translation>RDMA-forkastinger</translation>
    </message>
    <message>
        <source>RDMA traffic</source>
        <translation>RDMA-trafikk</translation>
    </message>
    <message>
        <source>RoCE transport errors</source>
        <translation>RoCE-transportfeil</translation>
    </message>
    <message>
        <source>Ethernet carrier losses</source>
        <translation>Ethernet-signaltap</translation>
    </message>
    <message>
        <source>Received optical power</source>
        <translation>Mottatt optisk effekt</translation>
    </message>
    <message>
        <source>Optical margin</source>
        <translation>Optisk margin</translation>
    </message>
    <message>
        <source>Optic temperature</source>
        <translation>Optikktemperatur</translation>
    </message>
    <message>
        <source>Drive failing</source>
        <translation>Disk svikter</translation>
    </message>
    <message>
        <source>Drive media errors</source>
        <translation>Mediefeil på disk</translation>
    </message>
    <message>
        <source>Drive wear</source>
        <translation>Diskslitasje</translation>
    </message>
    <message>
        <source>Power capacity</source>
        <translation>Effektkapasitet</translation>
    </message>
    <message>
        <source>Inlet temperature</source>
        <translation>Inntakstemperatur</translation>
    </message>
    <message>
        <source>Coolant supply</source>
        <translation>Kjølevæske tur</translation>
    </message>
    <message>
        <source>Coolant return</source>
        <translation>Kjølevæske retur</translation>
    </message>
    <message>
        <source>Coolant flow</source>
        <translation>Kjølevæskestrøm</translation>
    </message>
    <message>
        <source>Fan or pump fault</source>
        <translation>Vifte- eller pumpefeil</translation>
    </message>
    <message>
        <source>Power supply fault</source>
        <translation>Strømforsyningsfeil</translation>
    </message>
    <message>
        <source>Sensor in a critical state</source>
        <translation>Sensor i kritisk tilstand</translation>
    </message>
    <message>
        <source>GPUs missing</source>
        <translation>GPU-er mangler</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Stille</translation>
    </message>
    <message>
        <source>Frozen readings</source>
        <translation>Frosne målinger</translation>
    </message>
    <message>
        <source>Leak sensor silent</source>
        <translation>Lekkasjesensor stille</translation>
    </message>
    <message>
        <source>Collector down</source>
        <translation>Innsamler nede</translation>
    </message>
    <message>
        <source>Clock offset</source>
        <translation>Klokkeavvik</translation>
    </message>
    <message>
        <source>The page holds no series of a GPU. Check that it is dcgm-exporter&apos;s, that the exporter reaches DCGM&apos;s host engine, and that the driver is loaded.</source>
        <translation>Siden inneholder ingen GPU-serie. Kontroller at den er fra dcgm-exporter, at eksportøren når DCGMs host engine, og at driveren er lastet.</translation>
    </message>
    <message>
        <source>The page holds none of node_exporter&apos;s series. Check its url.</source>
        <translation>Siden inneholder ingen av seriene til node_exporter. Kontroller url.</translation>
    </message>
    <message>
        <source>GPU exporter</source>
        <translation>GPU-eksportør</translation>
    </message>
    <message>
        <source>Node exporter</source>
        <translation>Nodeeksportør</translation>
    </message>
    <message>
        <source>Kernel log</source>
        <translation>Kjernelogg</translation>
    </message>
    <message>
        <source>Alertmanager</source>
        <translation>Alertmanager</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>spor %1</translation>
    </message>
    <message>
        <source>serial %1</source>
        <translation>serienr. %1</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Felles</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>Hendelse</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Funnet</translation>
    </message>
    <message>
        <source>Runbook</source>
        <translation>Driftsrutine</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Neste</translation>
    </message>
    <message>
        <source>So far:</source>
        <translation>Så langt:</translation>
    </message>
    <message>
        <source>The end of %1:</source>
        <translation>Slutten av %1:</translation>
    </message>
    <message>
        <source>%1 needs repair: %2</source>
        <translation>%1 må repareres: %2</translation>
    </message>
    <message>
        <source>Not acknowledged. %1</source>
        <translation>Ikke kvittert. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n critical incident(s)</source>
        <translation>
            <numerusform>%n kritisk hendelse</numerusform>
            <numerusform>%n kritiske hendelser</numerusform>
        </translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Overvåker</translation>
    </message>
    <message>
        <source>Not watched for %1</source>
        <translation>Ikke overvåket på %1</translation>
    </message>
    <message>
        <source>Nobody is watching</source>
        <translation>Ingen overvåker</translation>
    </message>
    <message>
        <source>Telemetry is off</source>
        <translation>Telemetri er av</translation>
    </message>
    <message>
        <source>Automation paused</source>
        <translation>Automatikk på pause</translation>
    </message>
    <message>
        <source>Automation on</source>
        <translation>Automatikk på</translation>
    </message>
    <message>
        <source>Breaker tripped</source>
        <translation>Sikring utløst</translation>
    </message>
    <message>
        <source>Breaker closed</source>
        <translation>Sikring innkoblet</translation>
    </message>
    <message>
        <source>Automation was paused by %1 at %2: %3</source>
        <translation>Automatikken ble satt på pause av %1 %2: %3</translation>
    </message>
    <message>
        <source>Leak at %1, since %2.</source>
        <translation>Lekkasje ved %1, siden %2.</translation>
    </message>
    <message>
        <source>Leak at %1, reported at %2. A sensor that reads dry again is no inspection.</source>
        <translation>Lekkasje ved %1, meldt %2. At en sensor viser tørt igjen, er ingen inspeksjon.</translation>
    </message>
    <message>
        <source>Call the facility: remediation.emergency_contact names nobody.</source>
        <translation>Ring bygningsdriften: remediation.emergency_contact oppgir ingen.</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Ring %1</translation>
    </message>
    <message>
        <source>The rack&apos;s own protection has reported nothing.</source>
        <translation>Rackets egen beskyttelse har ikke meldt noe.</translation>
    </message>
    <message>
        <source>The rack&apos;s own protection reports: %1</source>
        <translation>Rackets egen beskyttelse melder: %1</translation>
    </message>
    <message>
        <source>Below it or on its loop: %1 (%2 of %3 held until inspected).</source>
        <translation>Under den eller på samme sløyfe: %1 (%2 av %3 sperret til de er inspisert).</translation>
    </message>
    <message>
        <source>%1 has a permit to touch %2.</source>
        <translation>%1 har arbeidstillatelse på %2.</translation>
    </message>
    <message>
        <source>The console shuts no valve and cuts no power.</source>
        <translation>Konsollen stenger ingen ventil og kutter ingen strøm.</translation>
    </message>
    <message>
        <source>Leak hold</source>
        <translation>Lekkasjesperre</translation>
    </message>
    <message>
        <source>Outside cordon</source>
        <translation>Ekstern sperring</translation>
    </message>
    <message>
        <source>Nobody is watching its signals</source>
        <translation>Ingen overvåker signalene</translation>
    </message>
    <message>
        <source>Unacknowledged</source>
        <translation>Ukvittert</translation>
    </message>
    <message>
        <source>Waits for a person</source>
        <translation>Venter på en person</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Escalated</source>
        <translation>Eskalert</translation>
    </message>
    <message>
        <source>Back in %1</source>
        <translation>Tilbake om %1</translation>
    </message>
    <message>
        <source>GPUs lost</source>
        <translation>Tapte GPU-er</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Eier</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Åpnet</translation>
    </message>
    <message>
        <source>%1 (in the custody of %2)</source>
        <translation>%1 (i forvaring hos %2)</translation>
    </message>
    <message>
        <source>Automation cordons %1. Work that is running there goes on.</source>
        <translation>Automatikken sperrer %1. Arbeid som kjører der, fortsetter.</translation>
    </message>
    <message>
        <source>Automation cordons and drains %1, which moves or ends the work on it.</source>
        <translation>Automatikken sperrer og tømmer %1, noe som flytter eller avslutter arbeidet der.</translation>
    </message>
    <message>
        <source>Automation cordons and drains %1, which moves or ends the work on it, and sends it to repair.</source>
        <translation>Automatikken sperrer og tømmer %1, noe som flytter eller avslutter arbeidet der, og sender den til reparasjon.</translation>
    </message>
    <message>
        <source>Automation cordons and drains %1, which moves or ends the work on it. Then comes this remedy: %2. A load test that passes returns it to service; one that fails leads to the next remedy, up to a power cycle and repair.</source>
        <translation>Automatikken sperrer og tømmer %1, noe som flytter eller avslutter arbeidet der. Så følger dette tiltaket: %2. En bestått lasttest setter den i drift igjen; en som feiler, fører til neste tiltak, opp til strømomstart og reparasjon.</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Oppfylt</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Brutt</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>%1 over</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s) lost</source>
        <translation>
            <numerusform>%n GPU tapt</numerusform>
            <numerusform>%n GPU-er tapt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s) unseen</source>
        <translation>
            <numerusform>%n GPU ikke sett</numerusform>
            <numerusform>%n GPU-er ikke sett</numerusform>
        </translation>
    </message>
    <message>
        <source>Already so when first read, at %1. It may be long past.</source>
        <translation>Allerede slik ved første lesing, %1. Det kan være lenge siden.</translation>
    </message>
    <message>
        <source>%1 times, first at %2, last at %3 (%4)</source>
        <translation>%1 ganger, først %2, sist %3 (%4)</translation>
    </message>
    <message>
        <source>%1, and still so</source>
        <translation>%1, og er fortsatt slik</translation>
    </message>
    <message>
        <source>Since %1, and still so</source>
        <translation>Siden %1, og er fortsatt slik</translation>
    </message>
    <message>
        <source>Once, at %1 (%2)</source>
        <translation>Én gang, %1 (%2)</translation>
    </message>
    <message>
        <source>Resolved at %1.</source>
        <translation>Løst %1.</translation>
    </message>
    <message>
        <source>Automation has nothing to do.</source>
        <translation>Automatikken har ingenting å gjøre.</translation>
    </message>
    <message>
        <source>%1 (at %2, in %3)</source>
        <translation>%1 (%2, om %3)</translation>
    </message>
    <message>
        <source>Acknowledged by %1 at %2</source>
        <translation>Kvittert av %1 %2</translation>
    </message>
    <message>
        <source>Not acknowledged, and escalated at %1</source>
        <translation>Ikke kvittert, og eskalert %1</translation>
    </message>
    <message>
        <source>Not acknowledged</source>
        <translation>Ikke kvittert</translation>
    </message>
    <message>
        <source>Assigned to %1</source>
        <translation>Tildelt %1</translation>
    </message>
    <message>
        <source>Shelved by %1 until %2: %3</source>
        <translation>Utsatt av %1 til %2: %3</translation>
    </message>
    <message>
        <source>The spare %1 (%2) takes its place.</source>
        <translation>Reserven %1 (%2) tar plassen.</translation>
    </message>
    <message>
        <source>No spare has been allocated.</source>
        <translation>Ingen reserve er allokert.</translation>
    </message>
    <message>
        <source>It has been in repair too often, and is proposed for retirement.</source>
        <translation>Den har vært til reparasjon for ofte, og foreslås utfaset.</translation>
    </message>
    <message>
        <source>The nodes are treated one by one again, as if they had no cause in common.</source>
        <translation>Nodene behandles igjen én og én, som om de ikke hadde noen felles årsak.</translation>
    </message>
    <message>
        <source>Automation had given up, and tries again.</source>
        <translation>Automatikken hadde gitt opp, og prøver igjen.</translation>
    </message>
    <message>
        <source>Budgets, the breaker and permits still apply.</source>
        <translation>Budsjetter, sikringen og arbeidstillatelser gjelder fortsatt.</translation>
    </message>
    <message>
        <source>The incident ends. Nodes that the leak may have reached stay held until each one&apos;s inspection is recorded.</source>
        <translation>Hendelsen avsluttes. Noder lekkasjen kan ha nådd, forblir sperret til inspeksjonen av hver enkelt er registrert.</translation>
    </message>
    <message>
        <source>The shared cause ends, for %1.</source>
        <translation>Den felles årsaken avsluttes, for %1.</translation>
    </message>
    <message>
        <source>Automation stops and lifts its own cordon from %1, with no load test. Other holds stay, and a node in repair stays there. A fault that comes back opens a new incident.</source>
        <translation>Automatikken stopper og opphever sin egen sperring av %1, uten lasttest. Andre sperrer blir stående, og en node til reparasjon blir der. En feil som kommer tilbake, åpner en ny hendelse.</translation>
    </message>
    <message>
        <source>The incident ends. A fault that comes back opens a new one.</source>
        <translation>Hendelsen avsluttes. En feil som kommer tilbake, åpner en ny.</translation>
    </message>
    <message>
        <source>Asked by %1.</source>
        <translation>Bestilt av %1.</translation>
    </message>
    <message>
        <source>Asked by %1: %2</source>
        <translation>Bestilt av %1: %2</translation>
    </message>
    <message>
        <source>%1, by the guard &quot;%2&quot;: %3</source>
        <translation>%1, av vernet «%2»: %3</translation>
    </message>
    <message>
        <source>Return to service</source>
        <translation>Sett i drift igjen</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Gjenstår</translation>
    </message>
    <message>
        <source>Capture evidence</source>
        <translation>Hent inn bevis</translation>
    </message>
    <message>
        <source>Reset the GPUs</source>
        <translation>Tilbakestill GPU-ene</translation>
    </message>
    <message>
        <source>Reboot and wait for the boot</source>
        <translation>Start på nytt og vent på oppstart</translation>
    </message>
    <message>
        <source>may run to its end</source>
        <translation>kan kjøre ferdig</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ended with the status %2. %3</source>
        <translation>&quot;%1&quot; avsluttet med kode %2. %3</translation>
    </message>
    <message>
        <source>Sent; waiting for the machine to boot.</source>
        <translation>Sendt; venter på at maskinen skal starte.</translation>
    </message>
    <message>
        <source>It is up again, with a new boot id.</source>
        <translation>Den er oppe igjen, med ny oppstarts-ID.</translation>
    </message>
    <message>
        <source>After %1 it has not rebooted.</source>
        <translation>Etter %1 har den ikke startet på nytt.</translation>
    </message>
    <message>
        <source>After %1 it has not come back. %2</source>
        <translation>Etter %1 har den ikke kommet tilbake. %2</translation>
    </message>
    <message>
        <source>Look at the machine&apos;s console, or power-cycle it.</source>
        <translation>Se på maskinens konsoll, eller ta en strømomstart.</translation>
    </message>
    <message>
        <source>It is not known whether the GPUs were reset. %1</source>
        <translation>Det er ukjent om GPU-ene ble tilbakestilt. %1</translation>
    </message>
    <message>
        <source>It was not sent again. Reboot the node.</source>
        <translation>Den ble ikke sendt på nytt. Start noden på nytt.</translation>
    </message>
    <message>
        <source>No reply was recorded.</source>
        <translation>Ingen svar ble registrert.</translation>
    </message>
    <message>
        <source>The GPUs were reset.</source>
        <translation>GPU-ene ble tilbakestilt.</translation>
    </message>
    <message>
        <source>Nothing was sent. Look at the node, and ask again if it is still right.</source>
        <translation>Ingenting ble sendt. Se på noden, og be på nytt hvis det fortsatt er riktig.</translation>
    </message>
    <message>
        <source>Its work cannot be checked. %1</source>
        <translation>Arbeidet kan ikke kontrolleres. %1</translation>
    </message>
    <message>
        <source>Its scheduler no longer has it cordoned.</source>
        <translation>Den er ikke lenger sperret i jobbplanleggeren.</translation>
    </message>
    <message>
        <source>Work has arrived since this was asked: %1.</source>
        <translation>Det har kommet arbeid siden dette ble bestilt: %1.</translation>
    </message>
    <message>
        <source>Every GPU of the node is reset through its own system. Work that is using one ends.</source>
        <translation>Alle GPU-ene i noden tilbakestilles via dens eget system. Arbeid som bruker en av dem, avsluttes.</translation>
    </message>
    <message>
        <source>Its system is told to reboot, and whatever runs on it ends. It is done once it is up again.</source>
        <translation>Systemet bes om å starte på nytt, og alt som kjører på det, avsluttes. Den er ferdig når den er oppe igjen.</translation>
    </message>
    <message>
        <source>It takes no new work until it has been repaired and burnt in. A spare of its model, if there is one, joins its cluster. Work that is running is not moved.</source>
        <translation>Den tar ikke nytt arbeid før den er reparert og innbrent. En reserve av samme modell går inn i klyngen, hvis det finnes en. Arbeid som kjører, flyttes ikke.</translation>
    </message>
    <message>
        <source>It is set aside for the tenant, who sees it in Radar as upcoming. It stays in our custody. &quot;none&quot; frees it.</source>
        <translation>Den settes av til leietakeren, som ser den som kommende i Radar. Den forblir i vår forvaring. &quot;none&quot; frigjør den.</translation>
    </message>
    <message>
        <source>Its cluster decides its scheduler and its budget here. Nothing is changed in any scheduler. &quot;none&quot; takes it out.</source>
        <translation>Klyngen bestemmer jobbplanleggeren og budsjettet her. Ingenting endres i noen jobbplanlegger. &quot;none&quot; tar den ut.</translation>
    </message>
    <message>
        <source>An incident is opened, with your reason as its finding. Nothing is done to the node.</source>
        <translation>En hendelse åpnes, med begrunnelsen din som funn. Ingenting gjøres med noden.</translation>
    </message>
    <message>
        <source>Write the window as 2027-03-01 02:00/4h. Its tenant sees it, with your reason, in Radar. Once they approve, work on the node in that window needs no second person.</source>
        <translation>Skriv vinduet som 2027-03-01 02:00/4h. Leietakeren ser det, med begrunnelsen din, i Radar. Når de har godkjent, krever ikke arbeid på noden i det vinduet en person til.</translation>
    </message>
    <message>
        <source>%1 instead…</source>
        <translation>%1 i stedet…</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Hvorfor?</translation>
    </message>
    <message>
        <source>Open its incident</source>
        <translation>Åpne hendelsen</translation>
    </message>
    <message>
        <source>The node now</source>
        <translation>Noden nå</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>Hva som ble gjort</translation>
    </message>
    <message>
        <source>Cancel the rest</source>
        <translation>Avbryt resten</translation>
    </message>
    <message>
        <source>Resume the cancelled ones…</source>
        <translation>Gjenoppta de avbrutte…</translation>
    </message>
    <message>
        <source>Retry the failed ones…</source>
        <translation>Prøv de feilede igjen…</translation>
    </message>
    <message>
        <source>Asked by %1 at %2</source>
        <translation>Bestilt av %1 %2</translation>
    </message>
    <message>
        <source>They come from node_exporter.</source>
        <translation>De kommer fra node_exporter.</translation>
    </message>
    <message>
        <source>They come from BMCs that have such a sensor.</source>
        <translation>De kommer fra BMC-er som har en slik sensor.</translation>
    </message>
    <message>
        <source>They come from BMCs: switch on &quot;telemetry.bmcs&quot; in the settings.</source>
        <translation>De kommer fra BMC-er: slå på &quot;telemetry.bmcs&quot; i innstillingene.</translation>
    </message>
    <message>
        <source>Set &quot;telemetry.metrics&quot; to &quot;direct&quot; or &quot;prometheus&quot; in the settings.</source>
        <translation>Sett &quot;telemetry.metrics&quot; til &quot;direct&quot; eller &quot;prometheus&quot; i innstillingene.</translation>
    </message>
    <message>
        <source>They come from dcgm-exporter, if its list of counters has them.</source>
        <translation>De kommer fra dcgm-exporter, hvis de står i listen over tellere.</translation>
    </message>
    <message>
        <source>No readings in this range.</source>
        <translation>Ingen målinger i dette tidsrommet.</translation>
    </message>
    <message>
        <source>no reading</source>
        <translation>ingen måling</translation>
    </message>
    <message>
        <source>No reading for %1</source>
        <translation>Ingen måling på %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 i %2</translation>
    </message>
    <message>
        <source>Some were not heard</source>
        <translation>Noen ble ikke hørt</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>og %L1 til</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Markør</translation>
    </message>
    <message>
        <source>Shift+← →</source>
        <translation>Shift+← →</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Panorer</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Merker</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Direkte</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopier</translation>
    </message>
    <message>
        <source>Copy it now. It is shown only this once.</source>
        <translation>Kopier det nå. Det vises bare denne ene gangen.</translation>
    </message>
    <message>
        <source>Leave it empty for single sign-on</source>
        <translation>La stå tomt for felles pålogging</translation>
    </message>
    <message>
        <source>Open %1 in a browser, and enter the code %2.</source>
        <translation>Åpne %1 i en nettleser, og skriv inn koden %2.</translation>
    </message>
    <message>
        <source>Sign in to the hub</source>
        <translation>Logg på huben</translation>
    </message>
    <message>
        <source>Use your company&apos;s sign-on, or a token from the hub&apos;s admin. It is kept, sealed, in this console&apos;s store.</source>
        <translation>Bruk bedriftens pålogging, eller et token fra hubens administrator. Det lagres forseglet i denne konsollens datalager.</translation>
    </message>
    <message>
        <source>Keep their whole history, for an audit</source>
        <translation>Behold hele historikken, for revisjon</translation>
    </message>
    <message>
        <source>Choose at least one site.</source>
        <translation>Velg minst ett anlegg.</translation>
    </message>
    <message>
        <source>Sites on this console</source>
        <translation>Anlegg på denne konsollen</translation>
    </message>
    <message>
        <source>These can be read and worked on without a network. With all of them chosen, new sites come too.</source>
        <translation>Disse kan leses og arbeides med uten nettverk. Er alle valgt, kommer nye anlegg også med.</translation>
    </message>
    <message>
        <source>Follow these</source>
        <translation>Følg disse</translation>
    </message>
    <message>
        <source>As the journal will name its holder</source>
        <translation>Slik innehaveren skal stå i journalen</translation>
    </message>
    <message>
        <source>For</source>
        <translation>For</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Varer</translation>
    </message>
    <message>
        <source>The tenant, as its devices name it</source>
        <translation>Leietakeren, slik enhetene oppgir navnet</translation>
    </message>
    <message>
        <source>Every site; or name some, with commas</source>
        <translation>Alle anlegg; eller oppgi noen, med komma</translation>
    </message>
    <message>
        <source>New token</source>
        <translation>Nytt token</translation>
    </message>
    <message>
        <source>A tenant&apos;s token opens Radar for its own nodes, and nothing else.</source>
        <translation>En leietakers token åpner Radar for egne noder, og ikke noe annet.</translation>
    </message>
    <message>
        <source>Make it</source>
        <translation>Lag</translation>
    </message>
    <message>
        <source>Add a webhook</source>
        <translation>Legg til webhook</translation>
    </message>
    <message>
        <source>It is sent every tenant&apos;s events and the provider&apos;s own, in order, signed with a secret that the hub makes.</source>
        <translation>Den får alle leietakeres og tilbyderens egne oppføringer, i rekkefølge, signert med en hemmelighet huben lager.</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Legg til</translation>
    </message>
    <message>
        <source>Cancel it</source>
        <translation>Avlys</translation>
    </message>
    <message>
        <source>Cancel the window…</source>
        <translation>Avlys vinduet…</translation>
    </message>
    <message>
        <source>Its tenant is told, and its approval ends.</source>
        <translation>Leietakeren får beskjed, og godkjenningen opphører.</translation>
    </message>
    <message>
        <source>New token…</source>
        <translation>Nytt token…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Tilbakekall…</translation>
    </message>
    <message>
        <source>It stops working at once, and what its holder has queued is refused.</source>
        <translation>Det slutter å virke straks, og det innehaveren har lagt i kø, avvises.</translation>
    </message>
    <message>
        <source>Add a webhook…</source>
        <translation>Legg til webhook…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Fjern…</translation>
    </message>
    <message>
        <source>Nothing more is sent to it, and its dead letters go with it.</source>
        <translation>Ikke noe mer sendes til den, og de uleverte meldingene fjernes med den.</translation>
    </message>
    <message>
        <source>Try again…</source>
        <translation>Prøv igjen…</translation>
    </message>
    <message>
        <source>It arrives after later events, with the id that it had.</source>
        <translation>Den kommer frem etter senere oppføringer, med ID-en den hadde.</translation>
    </message>
    <message>
        <source>To send</source>
        <translation>Skal sendes</translation>
    </message>
    <message>
        <source>Open a console on it</source>
        <translation>Åpne en konsoll mot den</translation>
    </message>
    <message>
        <source>This console works alone</source>
        <translation>Denne konsollen arbeider alene</translation>
    </message>
    <message>
        <source>With a hub, many consoles share one fleet and keep working when the network is gone. The hub runs the engine, decides who may do what, and tells tenants and ticket systems of faults.</source>
        <translation>Med en hub deler mange konsoller én flåte og kan arbeide videre når nettverket er borte. Huben kjører motoren, bestemmer hvem som kan gjøre hva, og varsler leietakere og sakssystemer om feil.</translation>
    </message>
    <message>
        <source>Join a hub</source>
        <translation>Koble til en hub</translation>
    </message>
    <message>
        <source>Make this store a hub</source>
        <translation>Gjør datalageret til hub</translation>
    </message>
    <message>
        <source>Close the console, and run this. The history stays whole.</source>
        <translation>Lukk konsollen, og kjør dette. Historikken forblir hel.</translation>
    </message>
    <message>
        <source>Try one</source>
        <translation>Prøv en</translation>
    </message>
    <message>
        <source>&quot;fleet-console --demo-hub&quot; opens two consoles on a simulated hall, each with a switch that cuts its network.</source>
        <translation>&quot;fleet-console --demo-hub&quot; åpner to konsoller mot en simulert hall, hver med en bryter som kutter nettverket.</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Logg av</translation>
    </message>
    <message>
        <source>Sync now</source>
        <translation>Synkroniser nå</translation>
    </message>
    <message>
        <source>Sites…</source>
        <translation>Anlegg…</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>Logg på…</translation>
    </message>
    <message>
        <source>last heard %1</source>
        <translation>sist hørt %1</translation>
    </message>
    <message>
        <source>This needs the role %1, and you have %2.</source>
        <translation>Dette krever rollen %1, og du har %2.</translation>
    </message>
    <message>
        <source>Too late: it will not run</source>
        <translation>For sent: den vil ikke kjøre</translation>
    </message>
    <message>
        <source>Expires in %1</source>
        <translation>Utløper om %1</translation>
    </message>
    <message>
        <source>Nothing waits to be sent. What you ask for while offline is kept here.</source>
        <translation>Ingenting venter på å bli sendt. Det du ber om mens du er frakoblet, lagres her.</translation>
    </message>
    <message>
        <source>This list is on the hub. %1</source>
        <translation>Denne listen ligger på huben. %1</translation>
    </message>
    <message>
        <source>This needs the role %1.</source>
        <translation>Dette krever rollen %1.</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>Pause all automation</source>
        <translation>Sett all automatikk på pause</translation>
    </message>
    <message>
        <source>Rules go on finding faults and opening incidents, but nothing that they ask for starts, at any site, until a lead resumes. What people ask for is not affected.</source>
        <translation>Reglene fortsetter å finne feil og åpne hendelser, men ingenting de ber om, starter på noe anlegg før en skiftleder gjenopptar. Det personer ber om, påvirkes ikke.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Pause…</source>
        <translation>Pause…</translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation>Gjenoppta…</translation>
    </message>
    <message>
        <source>Signals were last judged: %1</source>
        <translation>Signaler sist vurdert: %1</translation>
    </message>
    <message>
        <source>%1: %2 of %3 disruptions in %4</source>
        <translation>%1: %2 av %3 forstyrrelser på %4</translation>
    </message>
    <message>
        <source>What open incidents wait for is checked again, and goes on within its budgets and the breaker.</source>
        <translation>Det åpne hendelser venter på, kontrolleres på nytt og fortsetter innenfor budsjettene og sikringen.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Gjenoppta</translation>
    </message>
    <message>
        <source>Copy line</source>
        <translation>Kopier linje</translation>
    </message>
    <message>
        <source>Open rule</source>
        <translation>Åpne regel</translation>
    </message>
    <message>
        <source>Rule %1, version %2 (%3)</source>
        <translation>Regel %1, versjon %2 (%3)</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Grafer</translation>
    </message>
    <message>
        <source>Shared cause</source>
        <translation>Felles årsak</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Hva som ble funnet</translation>
    </message>
    <message>
        <source>and %1 more, which &quot;fleetctl incident show&quot; lists</source>
        <translation>og %1 til, som &quot;fleetctl incident show&quot; lister opp</translation>
    </message>
    <message>
        <source>To be inspected</source>
        <translation>Skal inspiseres</translation>
    </message>
    <message>
        <source>Not held</source>
        <translation>Ikke sperret</translation>
    </message>
    <message>
        <source>They share: %1.</source>
        <translation>De deler: %1.</translation>
    </message>
    <message>
        <source>Below it, or on its loop:</source>
        <translation>Under den, eller på samme sløyfe:</translation>
    </message>
    <message>
        <source>Assign the incident</source>
        <translation>Tildel hendelsen</translation>
    </message>
    <message>
        <source>Give a login, or nothing to leave it with nobody.</source>
        <translation>Oppgi et brukernavn, eller ingenting for å la den stå uten eier.</translation>
    </message>
    <message>
        <source>Why it can wait</source>
        <translation>Hvorfor den kan vente</translation>
    </message>
    <message>
        <source>Snooze the incident</source>
        <translation>Utsett hendelsen</translation>
    </message>
    <message>
        <source>It waits on the shelf, for seven days at most. A different or worse fault brings it back sooner. Automation goes on.</source>
        <translation>Den utsettes i høyst sju dager. En annen eller verre feil henter den tilbake før. Automatikken fortsetter.</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Til</translation>
    </message>
    <message>
        <source>What was found or done</source>
        <translation>Hva som ble funnet eller gjort</translation>
    </message>
    <message>
        <source>Resolve the incident</source>
        <translation>Løs hendelsen</translation>
    </message>
    <message>
        <source>Approve the remedy for %1</source>
        <translation>Godkjenn tiltaket for %1</translation>
    </message>
    <message>
        <source>Show its steps</source>
        <translation>Vis trinnene</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Lagre som…</translation>
    </message>
    <message>
        <source>Save the evidence</source>
        <translation>Lagre beviset</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Tekst (*.txt)</translation>
    </message>
    <message>
        <source>Assign…</source>
        <translation>Tildel…</translation>
    </message>
    <message>
        <source>Snooze…</source>
        <translation>Utsett…</translation>
    </message>
    <message>
        <source>Back to the queue</source>
        <translation>Tilbake til køen</translation>
    </message>
    <message>
        <source>Resolve…</source>
        <translation>Løs…</translation>
    </message>
    <message>
        <source>Nothing is on the shelf. Snooze a known fault to put it here for a time.</source>
        <translation>Ingenting er utsatt. Utsett en kjent feil for å legge den her en tid.</translation>
    </message>
    <message>
        <source>No incident has been resolved yet.</source>
        <translation>Ingen hendelser er løst ennå.</translation>
    </message>
    <message>
        <source>No incident is open.</source>
        <translation>Ingen åpne hendelser.</translation>
    </message>
    <message>
        <source>No incident is open, but nobody is watching, so no fault would be found.</source>
        <translation>Ingen åpne hendelser, men ingen overvåker, så ingen feil ville blitt funnet.</translation>
    </message>
    <message>
        <source>No fault can be found while telemetry is off. Choose where signals come from under Settings.</source>
        <translation>Ingen feil kan oppdages mens telemetri er av. Velg under Innstillinger hvor signalene kommer fra.</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Kø</translation>
    </message>
    <message>
        <source>Shelved</source>
        <translation>Utsatt</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Vis</translation>
    </message>
    <message>
        <source>Tenants…</source>
        <translation>Leietakere…</translation>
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
        <translation>Notat</translation>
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
        <translation>Filteret utelater alle %1.</translation>
    </message>
    <message>
        <source>Queue (%L1)</source>
        <translation>Kø (%L1)</translation>
    </message>
    <message>
        <source>Shelved (%L1)</source>
        <translation>Utsatt (%L1)</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Record inspection…</source>
        <translation>Registrer inspeksjon…</translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation>Utfas…</translation>
    </message>
    <message>
        <source>Remediation</source>
        <translation>Utbedring</translation>
    </message>
    <message>
        <source>Drain all of %1…</source>
        <translation>Tøm hele %1…</translation>
    </message>
    <message>
        <source>%1 (incident %2)</source>
        <translation>%1 (hendelse %2)</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Policy</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>No device names a tenant. Type a name to add one.</source>
        <translation>Ingen enhet oppgir en leietaker. Skriv et navn for å legge til en.</translation>
    </message>
    <message>
        <source>From a fault until the node is back. The site&apos;s is %1</source>
        <translation>Fra en feil til noden er tilbake. Anleggets er %1</translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation>Leietakere</translation>
    </message>
    <message>
        <source>A faulty node in a tenant&apos;s custody is always cordoned and reported. The policy says whether automation may also drain, reset and reboot it.</source>
        <translation>En node med feil i en leietakers forvaring blir alltid sperret og meldt. Policyen sier om automatikken også kan tømme, tilbakestille og starte den på nytt.</translation>
    </message>
    <message>
        <source>%1 is saved.</source>
        <translation>%1 er lagret.</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Skriv et notat</translation>
    </message>
    <message>
        <source>Attach a file…</source>
        <translation>Legg ved fil…</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Bevis</translation>
    </message>
    <message>
        <source>Attach evidence</source>
        <translation>Legg ved bevis</translation>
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
        <translation>Opptatt %</translation>
    </message>
    <message>
        <source>DBE</source>
        <translation>DBE</translation>
    </message>
    <message>
        <source>Held down by</source>
        <translation>Bremset av</translation>
    </message>
    <message>
        <source>No GPU has been read. Set up telemetry under Settings.</source>
        <translation>Ingen GPU er lest. Sett opp telemetri under Innstillinger.</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>Alle grafer</translation>
    </message>
    <message>
        <source>Telemetry</source>
        <translation>Telemetri</translation>
    </message>
    <message>
        <source>Open the incident</source>
        <translation>Åpne hendelsen</translation>
    </message>
    <message>
        <source>Its owner lifts it in the scheduler.</source>
        <translation>Eieren opphever den i jobbplanleggeren.</translation>
    </message>
    <message>
        <source>no owner</source>
        <translation>ingen eier</translation>
    </message>
    <message>
        <source>Nothing else needs attention.</source>
        <translation>Ikke noe annet trenger tilsyn.</translation>
    </message>
    <message>
        <source>Open incidents</source>
        <translation>Åpne hendelser</translation>
    </message>
    <message>
        <source>Ctrl+1…0</source>
        <translation>Ctrl+1…0</translation>
    </message>
    <message>
        <source>%L1 shelved</source>
        <translation>%L1 utsatt</translation>
    </message>
    <message>
        <source>None is known: nobody is watching.</source>
        <translation>Ingen er kjent: ingen overvåker.</translation>
    </message>
    <message>
        <source>by rules and BMC</source>
        <translation>ifølge regler og BMC</translation>
    </message>
    <message>
        <source>The rules and the guards run over recorded signals, and nothing is touched. A cordon takes effect there, and no drain or remedy ever ends.</source>
        <translation>Reglene og vernene kjøres på registrerte signaler, og ingenting røres. En sperring får virkning der, og ingen tømming eller tiltak blir noen gang ferdig.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Lagret</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Redigert</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Når</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>Fordi</translation>
    </message>
    <message>
        <source>The last %1</source>
        <translation>Siste %1</translation>
    </message>
    <message>
        <source>On a file…</source>
        <translation>På en fil…</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Prøvekjør</translation>
    </message>
    <message>
        <source>Rehearse to see what the rules would have done, and what your edit would alter.</source>
        <translation>Prøvekjør for å se hva reglene ville gjort, og hva redigeringen din ville endret.</translation>
    </message>
    <message>
        <source>Rehearsing…</source>
        <translation>Prøvekjører…</translation>
    </message>
    <message>
        <source>No longer</source>
        <translation>Ikke lenger</translation>
    </message>
    <message>
        <source>Your edit</source>
        <translation>Din endring</translation>
    </message>
    <message>
        <source>%1, held back</source>
        <translation>%1, holdt igjen</translation>
    </message>
    <message>
        <source>No signals were recorded in that time.</source>
        <translation>Ingen signaler ble registrert i det tidsrommet.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 reports from %2 to %3, with no gap longer than %4. The edit alters %n thing(s).</source>
        <translation>
            <numerusform>%L1 meldinger fra %2 til %3, uten opphold lengre enn %4. Redigeringen endrer %n ting.</numerusform>
            <numerusform>%L1 meldinger fra %2 til %3, uten opphold lengre enn %4. Redigeringen endrer %n ting.</numerusform>
        </translation>
    </message>
    <message>
        <source>Filter by name, title or Xid</source>
        <translation>Filtrer på navn, tittel eller Xid</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Finds</source>
        <translation>Finner</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Tiltak</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>No rule matches.</source>
        <translation>Ingen regler passer.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>This site&apos;s changes</source>
        <translation>Anleggets endringer</translation>
    </message>
    <message>
        <source>Name a built-in rule to change just the keys that you give. A new name, with &quot;when&quot;, adds a rule. It is checked as you type.</source>
        <translation>Oppgi navnet på en innebygd regel for å endre bare nøklene du oppgir. Et nytt navn, med &quot;when&quot;, legger til en regel. Det kontrolleres mens du skriver.</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Prøvekjøring</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>versjon %1</translation>
    </message>
    <message>
        <source>Not saved yet. Rehearse it first, to see what it would alter.</source>
        <translation>Ikke lagret ennå. Prøvekjør først for å se hva det ville endret.</translation>
    </message>
    <message>
        <source>These rules are in force.</source>
        <translation>Disse reglene gjelder.</translation>
    </message>
    <message>
        <source>rules.yaml has been changed since you began to edit.</source>
        <translation>rules.yaml er endret siden du begynte å redigere.</translation>
    </message>
    <message>
        <source>Copy your edit, revert, and make it again.</source>
        <translation>Kopier endringen, forkast, og gjør den på nytt.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Opptrapping</translation>
    </message>
    <message>
        <source>A fault that returns soon after a remedy starts one rung higher.</source>
        <translation>En feil som kommer tilbake kort tid etter et tiltak, starter ett trinn høyere.</translation>
    </message>
    <message>
        <source>Soon is within</source>
        <translation>Kort tid er innen</translation>
    </message>
    <message>
        <source>Tries of a remedy</source>
        <translation>Forsøk per tiltak</translation>
    </message>
    <message>
        <source>Reset GPUs with</source>
        <translation>Tilbakestill GPU med</translation>
    </message>
    <message>
        <source>Reboot with</source>
        <translation>Omstart med</translation>
    </message>
    <message>
        <source>At the top of the ladder a spare of the same model takes the node&apos;s place.</source>
        <translation>På øverste trinn tar en reserve av samme modell nodens plass.</translation>
    </message>
    <message>
        <source>Cluster of spares</source>
        <translation>Reserveklynge</translation>
    </message>
    <message>
        <source>Empty for none</source>
        <translation>Tomt for ingen</translation>
    </message>
    <message>
        <source>Repairs to retire</source>
        <translation>Reparasjoner før utfasing</translation>
    </message>
    <message>
        <source>Shared causes</source>
        <translation>Felles årsaker</translation>
    </message>
    <message>
        <source>Faults across a rack, switch, feed or loop become one incident, and wait for a lead.</source>
        <translation>Feil på tvers av et rack, en svitsj, en tilførsel eller en sløyfe blir én hendelse og venter på en skiftleder.</translation>
    </message>
    <message>
        <source>Nodes, at least</source>
        <translation>Noder, minst</translation>
    </message>
    <message>
        <source>And this share</source>
        <translation>Og denne andelen</translation>
    </message>
    <message>
        <source>Nodes out at once</source>
        <translation>Noder ute samtidig</translation>
    </message>
    <message>
        <source>When rules hold this many at a site, its circuit breaker trips.</source>
        <translation>Når regler sperrer så mange på et anlegg, utløses sikringen.</translation>
    </message>
    <message>
        <source>Share of servers</source>
        <translation>Andel av serverne</translation>
    </message>
    <message>
        <source>But at least</source>
        <translation>Men minst</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personer</translation>
    </message>
    <message>
        <source>Each tenant&apos;s own policy and SLA are under Incidents.</source>
        <translation>Hver leietakers egen policy og SLA står under Hendelser.</translation>
    </message>
    <message>
        <source>Escalate after</source>
        <translation>Eskaler etter</translation>
    </message>
    <message>
        <source>Usual SLA</source>
        <translation>Vanlig SLA</translation>
    </message>
    <message>
        <source>For a leak, call</source>
        <translation>Ved lekkasje, ring</translation>
    </message>
    <message>
        <source>A team and its number</source>
        <translation>Et team og nummeret</translation>
    </message>
    <message>
        <source>Such as 30s or 2h</source>
        <translation>For eksempel 30s eller 2h</translation>
    </message>
    <message>
        <source>With {host} or {name}; empty for none</source>
        <translation>Med {host} eller {name}; tomt for ingen</translation>
    </message>
    <message>
        <source>From dcgm-exporter and node_exporter, directly or through Prometheus.</source>
        <translation>Fra dcgm-exporter og node_exporter, direkte eller via Prometheus.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Kilde</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Hvert</translation>
    </message>
    <message>
        <source>Prometheus or Mimir</source>
        <translation>Prometheus eller Mimir</translation>
    </message>
    <message>
        <source>Used when it is the source.</source>
        <translation>Brukes når det er kilden.</translation>
    </message>
    <message>
        <source>Mimir tenant</source>
        <translation>Mimir-leietaker</translation>
    </message>
    <message>
        <source>Only series with</source>
        <translation>Bare serier med</translation>
    </message>
    <message>
        <source>ADDRESS:PORT; empty for off</source>
        <translation>ADDRESS:PORT; tomt for av</translation>
    </message>
    <message>
        <source>Logs, sensors and alerts</source>
        <translation>Logger, sensorer og varsler</translation>
    </message>
    <message>
        <source>Kernel logs have the Xids that metrics miss. BMCs have fans, supplies and leaks.</source>
        <translation>Kjernelogger har Xid-ene metrikkene går glipp av. BMC-er har vifter, strømforsyninger og lekkasjer.</translation>
    </message>
    <message>
        <source>Kernel logs</source>
        <translation>Kjernelogger</translation>
    </message>
    <message>
        <source>Not read over SSH</source>
        <translation>Leses ikke over SSH</translation>
    </message>
    <message>
        <source>Read over SSH</source>
        <translation>Leses over SSH</translation>
    </message>
    <message>
        <source>Syslog on</source>
        <translation>Syslog på</translation>
    </message>
    <message>
        <source>Not watched</source>
        <translation>Overvåkes ikke</translation>
    </message>
    <message>
        <source>Sensors, logs and events</source>
        <translation>Sensorer, logger og hendelser</translation>
    </message>
    <message>
        <source>Read BMCs every</source>
        <translation>Les BMC-er hvert</translation>
    </message>
    <message>
        <source>Alertmanager on</source>
        <translation>Alertmanager på</translation>
    </message>
    <message>
        <source>Its token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historikk</translation>
    </message>
    <message>
        <source>Kept in the store, for charts and rehearsals. The oldest goes first.</source>
        <translation>Lagres i datalageret, til grafer og prøvekjøringer. Det eldste fjernes først.</translation>
    </message>
    <message>
        <source>Keep for</source>
        <translation>Behold i</translation>
    </message>
    <message>
        <source>In at most</source>
        <translation>På høyst</translation>
    </message>
    <message numerus="yes">
        <source>%n more leak(s), at %1.</source>
        <translation>
            <numerusform>%n lekkasje til, ved %1.</numerusform>
            <numerusform>%n lekkasjer til, ved %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Held after a leak, and not yet inspected: %1.</source>
        <translation>Sperret etter lekkasje, og ikke inspisert ennå: %1.</translation>
    </message>
    <message>
        <source>You are not signed in to the hub.</source>
        <translation>Du er ikke logget på huben.</translation>
    </message>
    <message>
        <source>Nothing is sent or fetched until you are.</source>
        <translation>Ingenting sendes eller hentes før du er det.</translation>
    </message>
    <message>
        <source>The hub has not answered yet. %1</source>
        <translation>Huben har ikke svart ennå. %1</translation>
    </message>
    <message>
        <source>Offline. This is the fleet as it was at %1. What you ask for is queued until the hub answers.</source>
        <translation>Frakoblet. Dette er flåten slik den var %1. Det du ber om, står i kø til huben svarer.</translation>
    </message>
    <message>
        <source>Open the rules</source>
        <translation>Åpne reglene</translation>
    </message>
    <message>
        <source>Faults are still found, and nothing is done about them.</source>
        <translation>Feil oppdages fortsatt, men ingenting gjøres med dem.</translation>
    </message>
    <message>
        <source>A name, serial, asset tag, address, MAC, GPU UUID, job, incident, rack or command</source>
        <translation>Navn, serienr., inventarnr., adresse, MAC, GPU-UUID, jobb, hendelse, rack eller kommando</translation>
    </message>
    <message>
        <source>Parts and jobs could not be searched. %1</source>
        <translation>Kunne ikke søke i deler og jobber. %1</translation>
    </message>
    <message>
        <source>Searching parts and jobs…</source>
        <translation>Søker i deler og jobber…</translation>
    </message>
    <message>
        <source>It names %1 things. Choose one with the arrows, then Enter.</source>
        <translation>Det passer til %1 ting. Velg én med piltastene, og trykk Enter.</translation>
    </message>
    <message>
        <source>Matched: %1. Enter opens it.</source>
        <translation>Treff: %1. Enter åpner det.</translation>
    </message>
    <message>
        <source>Arrows choose, Enter opens, Esc closes.</source>
        <translation>Piltaster velger, Enter åpner, Esc lukker.</translation>
    </message>
    <message>
        <source>Demo faults</source>
        <translation>Demofeil</translation>
    </message>
    <message>
        <source>Faults on a timer</source>
        <translation>Tidsstyrte feil</translation>
    </message>
    <message>
        <source>On a node that the simulator picks:</source>
        <translation>På en node simulatoren velger:</translation>
    </message>
    <message>
        <source>On %1:</source>
        <translation>På %1:</translation>
    </message>
    <message>
        <source>Demo: %1</source>
        <translation>Demo: %1</translation>
    </message>
    <message>
        <source>Demo: stop the timer of faults</source>
        <translation>Demo: stopp tidsstyrte feil</translation>
    </message>
    <message>
        <source>Demo: start the timer of faults</source>
        <translation>Demo: start tidsstyrte feil</translation>
    </message>
    <message>
        <source>The demo makes faults by itself.</source>
        <translation>Demoen lager feil av seg selv.</translation>
    </message>
    <message>
        <source>The demo makes no more faults by itself.</source>
        <translation>Demoen lager ikke flere feil av seg selv.</translation>
    </message>
    <message>
        <source>Cut the network</source>
        <translation>Kutt nettverket</translation>
    </message>
    <message numerus="yes">
        <source>%n open incident(s)</source>
        <translation>
            <numerusform>%n åpen hendelse</numerusform>
            <numerusform>%n åpne hendelser</numerusform>
        </translation>
    </message>
    <message>
        <source>Show each node…</source>
        <translation>Vis hver node…</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>krever %1</translation>
    </message>
    <message>
        <source>All clusters</source>
        <translation>Alle klynger</translation>
    </message>
    <message>
        <source>All racks</source>
        <translation>Alle rack</translation>
    </message>
    <message>
        <source>All GPUs</source>
        <translation>Alle GPU-er</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Verst</translation>
    </message>
    <message>
        <source>Near its limit</source>
        <translation>Nær grensen</translation>
    </message>
    <message>
        <source>At its limit</source>
        <translation>På grensen</translation>
    </message>
    <message>
        <source>Hatched: no reading</source>
        <translation>Skravert: ingen måling</translation>
    </message>
    <message>
        <source>No device in a rack gave this reading at that time.</source>
        <translation>Ingen enhet i et rack ga denne målingen på det tidspunktet.</translation>
    </message>
    <message>
        <source>No job had been seen by then. Jobs are recorded while telemetry is on and a scheduler is set up.</source>
        <translation>Ingen jobb var sett på det tidspunktet. Jobber registreres når telemetri er på og en jobbplanlegger er satt opp.</translation>
    </message>
    <message>
        <source>%1 (ended)</source>
        <translation>%1 (avsluttet)</translation>
    </message>
    <message>
        <source>Job %1 of %2, at %3.</source>
        <translation>Jobb %1 fra %2, %3.</translation>
    </message>
    <message>
        <source>Share of budget</source>
        <translation>Andel av budsjett</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Forbruk</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Målt</translation>
    </message>
    <message>
        <source>No rack has a device in service.</source>
        <translation>Ingen rack har en enhet i drift.</translation>
    </message>
    <message>
        <source>Go to 02:10</source>
        <translation>Gå til 02:10</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Varmekart</translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation>Gå til et tidspunkt</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Per %1</translation>
    </message>
    <message>
        <source>The hub reports no restore, so its journal may have been altered. Tell its admin, and then choose your sites again to clear this.</source>
        <translation>Huben melder ingen gjenoppretting, så journalen kan være endret. Si fra til administratoren, og velg så anleggene dine på nytt for å fjerne dette.</translation>
    </message>
    <message>
        <source>Open this audit pack, and nothing else.</source>
        <translation>Åpne denne revisjonspakken, og ikke noe annet.</translation>
    </message>
    <message>
        <source>Use this language for once: en, de, nb or ja.</source>
        <translation>Bruk dette språket denne gangen: en, de, nb eller ja.</translation>
    </message>
    <message>
        <source>Open as a wall display.</source>
        <translation>Åpne som veggskjerm.</translation>
    </message>
    <message>
        <source>No pack is open.</source>
        <translation>Ingen revisjonspakke er åpen.</translation>
    </message>
    <message>
        <source>Open one with &quot;fleetctl audit open&quot;.</source>
        <translation>Åpne en med &quot;fleetctl audit open&quot;.</translation>
    </message>
    <message>
        <source>Audit pack</source>
        <translation>Revisjonspakke</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>«%1» er ikke et tall.</translation>
    </message>
    <message>
        <source>New entries: %1.</source>
        <translation>Nye registreringer: %1.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Lagret %1.</translation>
    </message>
    <message>
        <source>The bundle&apos;s key</source>
        <translation>Buntens nøkkel</translation>
    </message>
    <message>
        <source>New observations handed in: %1.</source>
        <translation>Nye observasjoner levert inn: %1.</translation>
    </message>
    <message>
        <source>THE PAST: as it stood at %1</source>
        <translation>FORTID: slik det var %1</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>Per</translation>
    </message>
    <message>
        <source>Of the key that must have signed the pack or certificate</source>
        <translation>For nøkkelen som må ha signert revisjonspakken eller sertifikatet</translation>
    </message>
    <message>
        <source>Check a site against its records, with no network</source>
        <translation>Kontroller et anlegg mot registrene, uten nettverk</translation>
    </message>
    <message>
        <source>Write one site&apos;s signed journal to a file</source>
        <translation>Skriv ett anleggs signerte journal til en fil</translation>
    </message>
    <message>
        <source>Verify a pack, and keep it in this store for a walk</source>
        <translation>Verifiser en revisjonspakke, og behold den i dette datalageret til en runde</translation>
    </message>
    <message>
        <source>Verify a pack, bundle or certificate</source>
        <translation>Verifiser en revisjonspakke, en bunt eller et sertifikat</translation>
    </message>
    <message>
        <source>Last audit&apos;s chain head</source>
        <translation>Forrige revisjons kjedehode</translation>
    </message>
    <message>
        <source>The fingerprint of the key that must have signed a bundle</source>
        <translation>Fingeravtrykket til nøkkelen som må ha signert en bunt</translation>
    </message>
    <message>
        <source>Record labels: a rack&apos;s, and then those of the devices in it</source>
        <translation>Registrer etiketter: først rackets, så dem på enhetene i det</translation>
    </message>
    <message>
        <source>What the scanner read</source>
        <translation>Det skanneren leste</translation>
    </message>
    <message>
        <source>A scanner&apos;s list, a label a line</source>
        <translation>En skanners liste, én etikett per linje</translation>
    </message>
    <message>
        <source>Found at U</source>
        <translation>Funnet på U</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Finish the rack</source>
        <translation>Fullfør racket</translation>
    </message>
    <message>
        <source>Blind count</source>
        <translation>Blindtelling</translation>
    </message>
    <message>
        <source>Withdraw a mistaken entry</source>
        <translation>Trekk tilbake en feilregistrering</translation>
    </message>
    <message>
        <source>The entry&apos;s id</source>
        <translation>Registreringens ID</translation>
    </message>
    <message>
        <source>Show what is found, missing, misplaced and unexpected</source>
        <translation>Vis hva som er funnet, mangler, er feilplassert og er uventet</translation>
    </message>
    <message>
        <source>Differences only</source>
        <translation>Bare avvik</translation>
    </message>
    <message>
        <source>Merge other laptops&apos; bundles</source>
        <translation>Flett inn bunter fra andre PC-er</translation>
    </message>
    <message>
        <source>Write the pack, the walk and its report as a signed zip archive</source>
        <translation>Skriv revisjonspakken, runden og rapporten som et signert zip-arkiv</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Filen som skal skrives</translation>
    </message>
    <message>
        <source>Hand a bundle, or the walk that is kept here, in to this store</source>
        <translation>Lever inn en bunt, eller runden som er lagret her, til dette datalageret</translation>
    </message>
    <message>
        <source>List what has been handed in, beside the records as they are now</source>
        <translation>List opp det som er levert inn, ved siden av registrene slik de er nå</translation>
    </message>
    <message>
        <source>Show the fleet as it stood at a past moment</source>
        <translation>Vis flåten slik den var på et tidligere tidspunkt</translation>
    </message>
    <message>
        <source>A rack, or a name or serial that a device has ever had</source>
        <translation>Et rack, eller et navn eller serienummer en enhet noen gang har hatt</translation>
    </message>
    <message>
        <source>List all that was asked of a device, or account for one action</source>
        <translation>List opp alt som er bestilt for en enhet, eller gjør rede for én handling</translation>
    </message>
    <message>
        <source>A name, serial or id</source>
        <translation>Et navn, serienummer eller en ID</translation>
    </message>
    <message>
        <source>Draw changes of tenant and part swaps, with their evidence</source>
        <translation>Trekk ut leietakerbytter og delebytter, med bevis</translation>
    </message>
    <message>
        <source>A seed: any word or number</source>
        <translation>Et frø: et vilkårlig ord eller tall</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Størrelse</translation>
    </message>
    <message>
        <source>Print the manual page</source>
        <translation>Skriv ut manualsiden</translation>
    </message>
    <message>
        <source>Print the completions for bash and zsh</source>
        <translation>Skriv ut fullføringene for bash og zsh</translation>
    </message>
    <message>
        <source>Who holds what. To hand over, reclaim, erase or retire, use &quot;action submit&quot;</source>
        <translation>Hvem som har hva. Bruk &quot;action submit&quot; for å overlevere, ta tilbake, slette eller utfase</translation>
    </message>
    <message>
        <source>List what is on its way to a tenant or back, and what it waits for</source>
        <translation>List opp det som er på vei til en leietaker eller tilbake, og hva det venter på</translation>
    </message>
    <message>
        <source>Pick free servers, and set them aside for a tenant</source>
        <translation>Velg ledige servere, og sett dem av til en leietaker</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Hvor mange</translation>
    </message>
    <message>
        <source>Take only whole NVLink domains</source>
        <translation>Ta bare hele NVLink-domener</translation>
    </message>
    <message>
        <source>Any; or such as *H100*</source>
        <translation>Alle; eller for eksempel *H100*</translation>
    </message>
    <message>
        <source>Do not ask</source>
        <translation>Ikke spør</translation>
    </message>
    <message>
        <source>Follow it to its end</source>
        <translation>Følg den til slutten</translation>
    </message>
    <message>
        <source>Show a device&apos;s chain of custody, and its evidence for a handover</source>
        <translation>Vis en enhets forvaringskjede, og bevisene for en overlevering</translation>
    </message>
    <message>
        <source>Show its latest handover certificate</source>
        <translation>Vis siste overleveringssertifikat</translation>
    </message>
    <message>
        <source>Its sanitisation record instead</source>
        <translation>Sletteattesten i stedet</translation>
    </message>
    <message>
        <source>Also write the signed file, which &quot;audit verify&quot; checks</source>
        <translation>Skriv også den signerte filen, som &quot;audit verify&quot; kontrollerer</translation>
    </message>
    <message>
        <source>Write it to this .pdf, .xlsx, .csv or .json file</source>
        <translation>Skriv til denne .pdf-, .xlsx-, .csv- eller .json-filen</translation>
    </message>
    <message>
        <source>Recorded.</source>
        <translation>Registrert.</translation>
    </message>
    <message>
        <source>The store does not have just one site.</source>
        <translation>Datalageret har ikke bare ett anlegg.</translation>
    </message>
    <message>
        <source>Name one with --site.</source>
        <translation>Oppgi ett med --site.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of one rack.</source>
        <translation>«%1» er ikke navnet på ett bestemt rack.</translation>
    </message>
    <message>
        <source>Name its site with --site.</source>
        <translation>Oppgi anlegget med --site.</translation>
    </message>
    <message>
        <source>You hold no permit for &quot;%1&quot;.</source>
        <translation>Du har ingen arbeidstillatelse for «%1».</translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation>PCI-adresse</translation>
    </message>
    <message>
        <source>UUID</source>
        <translation>UUID</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Feil</translation>
    </message>
    <message>
        <source>Its BMC has not been read.</source>
        <translation>BMC-en er ikke lest.</translation>
    </message>
    <message>
        <source>Record it all the same</source>
        <translation>Registrer likevel</translation>
    </message>
    <message>
        <source>That action has no photo.</source>
        <translation>Den handlingen har ikke noe foto.</translation>
    </message>
    <message>
        <source>There is nothing to label.</source>
        <translation>Det er ingenting å merke.</translation>
    </message>
    <message>
        <source>Give --rack, --node or --part.</source>
        <translation>Bruk --rack, --node eller --part.</translation>
    </message>
    <message>
        <source>A technician&apos;s work. Ask for a permit with &quot;action submit prepare&quot;</source>
        <translation>En teknikers arbeid. Be om arbeidstillatelse med &quot;action submit prepare&quot;</translation>
    </message>
    <message>
        <source>List your jobs in walking order</source>
        <translation>List opp jobbene dine i gangrekkefølge</translation>
    </message>
    <message>
        <source>Everyone&apos;s jobs</source>
        <translation>Alles jobber</translation>
    </message>
    <message>
        <source>Check a node&apos;s label against your permit, before you touch it</source>
        <translation>Kontroller nodens etikett mot arbeidstillatelsen din før du rører den</translation>
    </message>
    <message>
        <source>Typed, not scanned.</source>
        <translation>Tastet inn, ikke skannet.</translation>
    </message>
    <message>
        <source>End your permit. The node is then powered on and re-tested</source>
        <translation>Avslutt arbeidstillatelsen din. Noden slås da på og testes på nytt</translation>
    </message>
    <message>
        <source>List a node&apos;s slots, or show the history of one</source>
        <translation>List opp en nodes spor, eller vis historikken til ett</translation>
    </message>
    <message>
        <source>Record that a part was replaced</source>
        <translation>Registrer at en del er byttet</translation>
    </message>
    <message>
        <source>Old serial</source>
        <translation>Gammelt serienr.</translation>
    </message>
    <message>
        <source>New serial</source>
        <translation>Nytt serienr.</translation>
    </message>
    <message>
        <source>Its slot, if the old serial does not tell</source>
        <translation>Sporet, hvis det ikke fremgår av det gamle serienummeret</translation>
    </message>
    <message>
        <source>Add a note or a photo to a node</source>
        <translation>Legg til et notat eller foto på en node</translation>
    </message>
    <message>
        <source>It is of work done without a permit</source>
        <translation>Det gjelder arbeid utført uten arbeidstillatelse</translation>
    </message>
    <message>
        <source>Save the photo of a note</source>
        <translation>Lagre fotoet i et notat</translation>
    </message>
    <message>
        <source>The note&apos;s action</source>
        <translation>Notatets handling</translation>
    </message>
    <message>
        <source>Power a node on and test it after work</source>
        <translation>Slå på en node og test den etter arbeid</translation>
    </message>
    <message>
        <source>Check delivered chassis against the plan of their rack</source>
        <translation>Kontroller leverte kabinetter mot planen for racket</translation>
    </message>
    <message>
        <source>Make a PDF of QR labels</source>
        <translation>Lag en PDF med QR-etiketter</translation>
    </message>
    <message>
        <source>Added to the stock: %1.</source>
        <translation>Lagt på lager: %1.</translation>
    </message>
    <message>
        <source>Spares, removed parts and their histories</source>
        <translation>Reservedeler, uttatte deler og historikken deres</translation>
    </message>
    <message>
        <source>List the stock, and every part that has been handled</source>
        <translation>List opp lageret og alle deler som er håndtert</translation>
    </message>
    <message>
        <source>Add spares to the stock</source>
        <translation>Legg reservedeler på lager</translation>
    </message>
    <message>
        <source>A table with the columns serial, kind, model and shelf</source>
        <translation>En tabell med kolonnene serial, kind, model og shelf</translation>
    </message>
    <message>
        <source>As the BMC names it</source>
        <translation>Slik BMC-en navngir den</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Hylle</translation>
    </message>
    <message>
        <source>Record where a part has gone</source>
        <translation>Registrer hvor en del har tatt veien</translation>
    </message>
    <message>
        <source>Such as the vendor&apos;s case number</source>
        <translation>For eksempel leverandørens saksnummer</translation>
    </message>
    <message>
        <source>Show where a part has been, and its faults</source>
        <translation>Vis hvor en del har vært, og feilene</translation>
    </message>
    <message>
        <source>Make the vendor&apos;s RMA bundle, a zip archive</source>
        <translation>Lag leverandørens RMA-bunt, et zip-arkiv</translation>
    </message>
    <message>
        <source>Availability, repair times, reliability and delivery</source>
        <translation>Tilgjengelighet, reparasjonstider, pålitelighet og leveranse</translation>
    </message>
    <message>
        <source>The length of the period; 30d, or for a shift its own, unless given</source>
        <translation>Periodens lengde; hvis ikke oppgitt 30d, eller skiftets egen for et skift</translation>
    </message>
    <message>
        <source>The end of the period; now, unless given</source>
        <translation>Periodens slutt; nå, hvis ikke oppgitt</translation>
    </message>
    <message>
        <source>Report on this JSON trace of faults, not on the store</source>
        <translation>Rapporter om denne JSON-feilloggen, ikke om datalageret</translation>
    </message>
    <message>
        <source>Servers in the fleet</source>
        <translation>Servere i flåten</translation>
    </message>
    <message>
        <source>Say what each figure means</source>
        <translation>Forklar hva hvert tall betyr</translation>
    </message>
    <message>
        <source>There is no such conflict, or no such side.</source>
        <translation>Konflikten eller siden finnes ikke.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl shift conflicts --json&quot;, and choose first or second.</source>
        <translation>Se &quot;fleetctl shift conflicts --json&quot;, og velg first eller second.</translation>
    </message>
    <message>
        <source>The checklists have no such item.</source>
        <translation>Sjekklistene har ikke noe slikt punkt.</translation>
    </message>
    <message>
        <source>See &quot;fleetctl shift checklist&quot;.</source>
        <translation>Se &quot;fleetctl shift checklist&quot;.</translation>
    </message>
    <message>
        <source>A shift lead&apos;s lists, and the handover</source>
        <translation>En skiftleders lister, og overleveringen</translation>
    </message>
    <message>
        <source>List the repairs by the time left to their SLA</source>
        <translation>List opp reparasjonene etter tid igjen til SLA</translation>
    </message>
    <message>
        <source>List what each person has in hand</source>
        <translation>List opp hva hver person holder på med</translation>
    </message>
    <message>
        <source>List what waits for a second person</source>
        <translation>List opp det som venter på en annen person</translation>
    </message>
    <message>
        <source>List permits and holds, with their ages</source>
        <translation>List opp tillatelser og sperrer, med alder</translation>
    </message>
    <message>
        <source>List nodes, slots and parts that failed again after a repair</source>
        <translation>List opp noder, spor og deler som sviktet igjen etter reparasjon</translation>
    </message>
    <message>
        <source>List observations that a lead must choose between</source>
        <translation>List opp observasjoner en skiftleder må velge mellom</translation>
    </message>
    <message>
        <source>The conflict&apos;s id</source>
        <translation>Konfliktens ID</translation>
    </message>
    <message>
        <source>Show the daily, weekly and monthly checks</source>
        <translation>Vis de daglige, ukentlige og månedlige kontrollene</translation>
    </message>
    <message>
        <source>Sign off one of them</source>
        <translation>Kvitter ut en av dem</translation>
    </message>
    <message>
        <source>List the maintenance windows that have not ended</source>
        <translation>List opp vedlikeholdsvinduene som ikke er avsluttet</translation>
    </message>
    <message>
        <source>Show all that is open, and the last shift&apos;s notes</source>
        <translation>Vis alt som er åpent, og notatene fra forrige skift</translation>
    </message>
    <message>
        <source>Their names, with commas between</source>
        <translation>Navnene, med komma mellom</translation>
    </message>
    <message>
        <source>Such as 1h; 0s ends a pause</source>
        <translation>For eksempel 1h; 0s avslutter en pause</translation>
    </message>
    <message>
        <source>List what a tripped breaker holds, each checked again</source>
        <translation>List opp det en utløst sikring holder igjen, alt kontrollert på nytt</translation>
    </message>
    <message>
        <source>Drop all that is not released, and reset it</source>
        <translation>Forkast alt som ikke frigis, og tilbakestill den</translation>
    </message>
    <message>
        <source>An action&apos;s id; repeat it for more</source>
        <translation>En handlings ID; gjenta for flere</translation>
    </message>
    <message>
        <source>Ctrl+] leaves.</source>
        <translation>Ctrl+] avslutter.</translation>
    </message>
    <message>
        <source>Open a shell on a node, or its serial console</source>
        <translation>Åpne et skall på en node, eller seriekonsollen</translation>
    </message>
    <message>
        <source>Through its BMC</source>
        <translation>Via BMC-en</translation>
    </message>
    <message>
        <source>The archive could not be made.</source>
        <translation>Arkivet kunne ikke lages.</translation>
    </message>
    <message>
        <source>%1 is not a whole zip archive.</source>
        <translation>%1 er ikke et helt zip-arkiv.</translation>
    </message>
    <message>
        <source>Copy it again from where it was made.</source>
        <translation>Kopier det på nytt derfra det ble laget.</translation>
    </message>
    <message>
        <source>%1 holds more than 1 GiB or 20,000 files.</source>
        <translation>%1 inneholder mer enn 1 GiB eller 20 000 filer.</translation>
    </message>
    <message>
        <source>This replica began with a snapshot, and lacks the events before it.</source>
        <translation>Denne replikaen startet med et øyeblikksbilde, og mangler oppføringene før det.</translation>
    </message>
    <message>
        <source>Have it fetch the whole history under Hub, or open an audit pack.</source>
        <translation>La den hente hele historikken under Hub, eller åpne en revisjonspakke.</translation>
    </message>
    <message>
        <source>A terminal cannot be opened: %1.</source>
        <translation>En terminal kan ikke åpnes: %1.</translation>
    </message>
    <message>
        <source>Close some, and try again.</source>
        <translation>Lukk noen, og prøv igjen.</translation>
    </message>
    <message>
        <source>A terminal cannot pass a jump host that needs a password.</source>
        <translation>En terminal kan ikke gå via en hoppvert som krever passord.</translation>
    </message>
    <message>
        <source>Give ssh.key_file or ssh.agent in site.yaml.</source>
        <translation>Oppgi ssh.key_file eller ssh.agent i site.yaml.</translation>
    </message>
    <message>
        <source>Audit of %1</source>
        <translation>Revisjon av %1</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Dekning</translation>
    </message>
    <message>
        <source>%1 of %2 racks walked to the end</source>
        <translation>%1 av %2 rack ferdig gjennomgått</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Omfang</translation>
    </message>
    <message numerus="yes">
        <source>Differences only: %n row(s) of devices that were found are left out.</source>
        <translation>
            <numerusform>Bare avvik: %n rad med funnet enhet er utelatt.</numerusform>
            <numerusform>Bare avvik: %n rader med funne enheter er utelatt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every device of the racks that were visited.</source>
        <translation>Alle enheter i rackene som ble besøkt.</translation>
    </message>
    <message>
        <source>Racks not walked to the end</source>
        <translation>Rack som ikke er ferdig gjennomgått</translation>
    </message>
    <message>
        <source>Devices, neither verified nor missing</source>
        <translation>Enheter, verken bekreftet eller manglende</translation>
    </message>
    <message>
        <source>Every rack was walked.</source>
        <translation>Alle rack ble gjennomgått.</translation>
    </message>
    <message>
        <source>Withdrawn entries</source>
        <translation>Tilbaketrukne registreringer</translation>
    </message>
    <message>
        <source>Scanned</source>
        <translation>Skannet</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Av</translation>
    </message>
    <message>
        <source>NOT intact. %1</source>
        <translation>IKKE intakt. %1</translation>
    </message>
    <message>
        <source>Keep the file as evidence, and ask for a new pack.</source>
        <translation>Ta vare på filen som bevis, og be om en ny revisjonspakke.</translation>
    </message>
    <message>
        <source>No rack has been begun.</source>
        <translation>Ingen rack er påbegynt.</translation>
    </message>
    <message>
        <source>Scan a rack&apos;s label, and then each device in it.</source>
        <translation>Skann etiketten til et rack, og så hver enhet i det.</translation>
    </message>
    <message>
        <source>The walk has no such entry.</source>
        <translation>Runden har ingen slik registrering.</translation>
    </message>
    <message>
        <source>Choose one that was scanned.</source>
        <translation>Velg en som ble skannet.</translation>
    </message>
    <message>
        <source>What was entered is too long.</source>
        <translation>Det som ble skrevet inn, er for langt.</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>Kort det ned.</translation>
    </message>
    <message>
        <source>%1 is not an audit bundle.</source>
        <translation>%1 er ikke en revisjonsbunt.</translation>
    </message>
    <message>
        <source>Make one with &quot;fleetctl audit bundle&quot;, or under Audit.</source>
        <translation>Lag en med &quot;fleetctl audit bundle&quot;, eller under Revisjon.</translation>
    </message>
    <message>
        <source>Its file %1 has been changed, added or removed.</source>
        <translation>Filen %1 i den er endret, lagt til eller fjernet.</translation>
    </message>
    <message>
        <source>Its signature is false.</source>
        <translation>Signaturen er falsk.</translation>
    </message>
    <message>
        <source>That bundle is of the site %1.</source>
        <translation>Den bunten gjelder anlegget %1.</translation>
    </message>
    <message>
        <source>Merge only walks of one site.</source>
        <translation>Flett bare runder fra ett anlegg.</translation>
    </message>
    <message>
        <source>This store does not have the site %1.</source>
        <translation>Dette datalageret har ikke anlegget %1.</translation>
    </message>
    <message>
        <source>Hand the bundle in where the pack was made.</source>
        <translation>Lever inn bunten der revisjonspakken ble laget.</translation>
    </message>
    <message>
        <source>Audit bundle</source>
        <translation>Revisjonsbunt</translation>
    </message>
    <message>
        <source>Bundled by</source>
        <translation>Buntet av</translation>
    </message>
    <message>
        <source>MISSING: %1</source>
        <translation>MANGLER: %1</translation>
    </message>
    <message>
        <source>no certificate</source>
        <translation>uten sertifikat</translation>
    </message>
    <message>
        <source>Changes of tenant</source>
        <translation>Leietakerbytter</translation>
    </message>
    <message>
        <source>Sanitisation</source>
        <translation>Sikker sletting</translation>
    </message>
    <message>
        <source>%1 of %2.</source>
        <translation>%1 av %2.</translation>
    </message>
    <message>
        <source>no permit</source>
        <translation>ingen tillatelse</translation>
    </message>
    <message>
        <source>no scan</source>
        <translation>ingen skanning</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Sporing</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Laget</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Utført</translation>
    </message>
    <message>
        <source>Name a device, to see all that was asked of it.</source>
        <translation>Oppgi en enhet for å se alt som er bestilt for den.</translation>
    </message>
    <message>
        <source>jobs: %1</source>
        <translation>jobber: %1</translation>
    </message>
    <message>
        <source>jobs not known</source>
        <translation>jobber ukjent</translation>
    </message>
    <message>
        <source>Sent and read back</source>
        <translation>Sendt og lest tilbake</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Trinn</translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation>Ingenting ble sendt.</translation>
    </message>
    <message>
        <source>None stood in its way.</source>
        <translation>Ingen sto i veien.</translation>
    </message>
    <message>
        <source>Signal and rule</source>
        <translation>Signal og regel</translation>
    </message>
    <message>
        <source>Shown beforehand</source>
        <translation>Vist på forhånd</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Godkjent av</translation>
    </message>
    <message>
        <source>Drives taken out</source>
        <translation>Uttatte disker</translation>
    </message>
    <message>
        <source>Where it is now</source>
        <translation>Hvor den er nå</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Overstyringer</translation>
    </message>
    <message>
        <source>Part swaps</source>
        <translation>Delebytter</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Bytte</translation>
    </message>
    <message>
        <source>Permit</source>
        <translation>Tillatelse</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Skann</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Frø</translation>
    </message>
    <message>
        <source>Event %1 has been changed.</source>
        <translation>Oppføring %1 er endret.</translation>
    </message>
    <message>
        <source>Event %1 is missing or out of order.</source>
        <translation>Oppføring %1 mangler eller står i feil rekkefølge.</translation>
    </message>
    <message>
        <source>It ends at event %1, and the signed checkpoint is event %2.</source>
        <translation>Den slutter ved oppføring %1, og det signerte sjekkpunktet er oppføring %2.</translation>
    </message>
    <message>
        <source>The chain has been rebuilt: it does not lead to the signed checkpoint at event %1.</source>
        <translation>Kjeden er bygd på nytt: den fører ikke til det signerte sjekkpunktet ved oppføring %1.</translation>
    </message>
    <message>
        <source>The checkpoint of the last audit, event %1, is not in this chain.</source>
        <translation>Sjekkpunktet fra forrige revisjon, oppføring %1, er ikke i denne kjeden.</translation>
    </message>
    <message>
        <source>It is signed with the key %1, not with %2.</source>
        <translation>Den er signert med nøkkelen %1, ikke med %2.</translation>
    </message>
    <message>
        <source>Intact</source>
        <translation>Intakt</translation>
    </message>
    <message>
        <source>The journal of %1 is too large for a pack, which holds 512 MiB.</source>
        <translation>Journalen til %1 er for stor for en revisjonspakke, som rommer 512 MiB.</translation>
    </message>
    <message>
        <source>Audit it from a backup of the store.</source>
        <translation>Revider den fra en sikkerhetskopi av datalageret.</translation>
    </message>
    <message>
        <source>The file is not an audit pack, or its first line is damaged.</source>
        <translation>Filen er ikke en revisjonspakke, eller første linje er skadet.</translation>
    </message>
    <message>
        <source>Make one with &quot;fleetctl audit pack&quot;, or under Audit.</source>
        <translation>Lag en med &quot;fleetctl audit pack&quot;, eller under Revisjon.</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Tatt</translation>
    </message>
    <message>
        <source>Signed for</source>
        <translation>Signert for</translation>
    </message>
    <message>
        <source>Last event</source>
        <translation>Siste oppføring</translation>
    </message>
    <message>
        <source>Chain head</source>
        <translation>Kjedehode</translation>
    </message>
    <message>
        <source>Key fingerprint</source>
        <translation>Nøkkelfingeravtrykk</translation>
    </message>
    <message>
        <source>The journal has no such rack or device at that moment.</source>
        <translation>Journalen har ikke noe slikt rack eller noen slik enhet på det tidspunktet.</translation>
    </message>
    <message>
        <source>Choose a device whose BMC had been read by then.</source>
        <translation>Velg en enhet der BMC-en var lest på det tidspunktet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date.</source>
        <translation>«%1» er ikke en dato.</translation>
    </message>
    <message>
        <source>Write it as 2027-03-01, or 2027-03-01 14:00, or with Z for UTC.</source>
        <translation>Skriv den som 2027-03-01 eller 2027-03-01 14:00, eller med Z for UTC.</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Mangler</translation>
    </message>
    <message>
        <source>Misplaced</source>
        <translation>Feilplassert</translation>
    </message>
    <message>
        <source>Unexpected</source>
        <translation>Uventet</translation>
    </message>
    <message>
        <source>Unreadable label</source>
        <translation>Uleselig etikett</translation>
    </message>
    <message>
        <source>Not yet scanned</source>
        <translation>Ikke skannet ennå</translation>
    </message>
    <message>
        <source>Agrees</source>
        <translation>Stemmer</translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation>Endret siden</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>Recorded at</source>
        <translation>Registrert på</translation>
    </message>
    <message>
        <source>Found at</source>
        <translation>Funnet på</translation>
    </message>
    <message>
        <source>With a photo.</source>
        <translation>Med foto.</translation>
    </message>
    <message>
        <source>%1 (%2, %3)</source>
        <translation>%1 (%2, %3)</translation>
    </message>
    <message>
        <source>Not found in %1</source>
        <translation>Ikke funnet i %1</translation>
    </message>
    <message>
        <source>Seen in %1</source>
        <translation>Sett i %1</translation>
    </message>
    <message>
        <source>The records have it in %1</source>
        <translation>Registrene har den i %1</translation>
    </message>
    <message>
        <source>The records do not have it</source>
        <translation>Registrene har den ikke</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Levert inn</translation>
    </message>
    <message>
        <source>The auditor</source>
        <translation>Revisoren</translation>
    </message>
    <message>
        <source>The records, now</source>
        <translation>Registrene nå</translation>
    </message>
    <message>
        <source>No audit has been handed in to this store.</source>
        <translation>Ingen revisjon er levert inn til dette datalageret.</translation>
    </message>
    <message>
        <source>yyyy-MM-dd HH:mm:ss t</source>
        <extracomment>The format of every date and time; &quot;t&quot; is the zone. See QDateTime::toString().</extracomment>
        <translation>dd.MM.yyyy HH:mm:ss t</translation>
    </message>
    <message>
        <source>Ready to hand over</source>
        <translation>Klar til overlevering</translation>
    </message>
    <message>
        <source>It needs a burn-in.</source>
        <translation>Den trenger innbrenning.</translation>
    </message>
    <message>
        <source>It needs &quot;Reclaim and erase&quot;.</source>
        <translation>Den trenger «Ta tilbake og slett».</translation>
    </message>
    <message>
        <source>In transit</source>
        <translation>Underveis</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Retning</translation>
    </message>
    <message>
        <source>What it waits for</source>
        <translation>Hva den venter på</translation>
    </message>
    <message>
        <source>Nothing is on its way to a tenant, or back. Allocate servers to begin.</source>
        <translation>Ingenting er på vei til en leietaker eller tilbake. Alloker servere for å begynne.</translation>
    </message>
    <message>
        <source>Coming back</source>
        <translation>På vei tilbake</translation>
    </message>
    <message>
        <source>Going out</source>
        <translation>På vei ut</translation>
    </message>
    <message>
        <source>Evidence for a handover</source>
        <translation>Bevis for overlevering</translation>
    </message>
    <message>
        <source>Chain of custody</source>
        <translation>Forvaringskjede</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Forvart av</translation>
    </message>
    <message>
        <source>Nothing has been recorded of it.</source>
        <translation>Ingenting er registrert om den.</translation>
    </message>
    <message>
        <source>Break in the chain</source>
        <translation>Brudd i kjeden</translation>
    </message>
    <message>
        <source>First on record</source>
        <translation>Først registrert</translation>
    </message>
    <message>
        <source>There is no such certificate.</source>
        <translation>Sertifikatet finnes ikke.</translation>
    </message>
    <message>
        <source>A handover and an erase each make one.</source>
        <translation>En overlevering og en sletting lager ett hver.</translation>
    </message>
    <message>
        <source>Disks</source>
        <translation>Disker</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Disk</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Byte</translation>
    </message>
    <message>
        <source>Places read back</source>
        <translation>Steder lest tilbake</translation>
    </message>
    <message>
        <source>Its system has no disk.</source>
        <translation>Systemet har ingen disk.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Nettverk</translation>
    </message>
    <message>
        <source>Handover certificate</source>
        <translation>Overleveringssertifikat</translation>
    </message>
    <message>
        <source>Sanitisation record</source>
        <translation>Sletteattest</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Gyldig</translation>
    </message>
    <message>
        <source>NOT valid</source>
        <translation>IKKE gyldig</translation>
    </message>
    <message>
        <source>It has not passed a burn-in.</source>
        <translation>Den har ikke bestått en innbrenning.</translation>
    </message>
    <message>
        <source>It has not passed a burn-in since it was last erased, repaired or used.</source>
        <translation>Den har ikke bestått en innbrenning siden den sist ble slettet, reparert eller brukt.</translation>
    </message>
    <message>
        <source>Its disks have not been erased since they were used.</source>
        <translation>Diskene er ikke slettet siden de ble brukt.</translation>
    </message>
    <message>
        <source>Its disks were erased, and read back.</source>
        <translation>Diskene ble slettet og lest tilbake.</translation>
    </message>
    <message>
        <source>It was enrolled as new, and no tenant has had it.</source>
        <translation>Den ble innrullert som ny, og ingen leietaker har hatt den.</translation>
    </message>
    <message>
        <source>Only a device in our own custody is handed over.</source>
        <translation>Bare en enhet i vår egen forvaring kan overleveres.</translation>
    </message>
    <message>
        <source>It is allocated to nobody.</source>
        <translation>Den er ikke allokert til noen.</translation>
    </message>
    <message>
        <source>Allocate it, or name the tenant.</source>
        <translation>Alloker den, eller oppgi leietakeren.</translation>
    </message>
    <message>
        <source>Mend that, and ask again.</source>
        <translation>Rett det, og be på nytt.</translation>
    </message>
    <message>
        <source>Erased and tested, it is ours again.</source>
        <translation>Slettet og testet, den er vår igjen.</translation>
    </message>
    <message>
        <source>It has passed its tests again.</source>
        <translation>Den har bestått testene igjen.</translation>
    </message>
    <message>
        <source>BIOS %1, BMC %2; no finding against its profile.</source>
        <translation>BIOS %1, BMC %2; ingen funn mot profilen.</translation>
    </message>
    <message>
        <source>Its links passed validation. Its VLANs were not checked.</source>
        <translation>Lenkene besto valideringen. VLAN-ene ble ikke kontrollert.</translation>
    </message>
    <message>
        <source>Its links have not been validated.</source>
        <translation>Lenkene er ikke validert.</translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation>%1 (%2).</translation>
    </message>
    <message>
        <source>It has an open incident: %1.</source>
        <translation>Den har en åpen hendelse: %1.</translation>
    </message>
    <message>
        <source>A tenant&apos;s node is reclaimed, and our own is erased. Neither is done in quarantine.</source>
        <translation>En leietakers node tas tilbake, og vår egen slettes. Ingen av delene gjøres i karantene.</translation>
    </message>
    <message>
        <source>It would erase the disks of %1.</source>
        <translation>Det ville slettet diskene til %1.</translation>
    </message>
    <message>
        <source>Its disks were destroyed, by the word of whoever retired it.</source>
        <translation>Diskene ble destruert, ifølge den som utfaset den.</translation>
    </message>
    <message>
        <source>NOT sanitised: its disks were used, and have not been erased.</source>
        <translation>IKKE sikkert slettet: diskene er brukt, og er ikke slettet.</translation>
    </message>
    <message>
        <source>No tenant has had it.</source>
        <translation>Ingen leietaker har hatt den.</translation>
    </message>
    <message>
        <source>Its disks were erased at %1, and read back.</source>
        <translation>Diskene ble slettet %1, og lest tilbake.</translation>
    </message>
    <message>
        <source>Re-validation after a reclaim</source>
        <translation>Ny validering etter tilbaketaking</translation>
    </message>
    <message>
        <source>%1 servers were asked for, and %2 are free in whole NVLink domains.</source>
        <translation>Det ble bedt om %1 servere, og %2 er ledige i hele NVLink-domener.</translation>
    </message>
    <message>
        <source>%1 servers were asked for, and %2 are free.</source>
        <translation>Det ble bedt om %1 servere, og %2 er ledige.</translation>
    </message>
    <message>
        <source>Ask for fewer, or for another model or site.</source>
        <translation>Be om færre, eller om en annen modell eller et annet anlegg.</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Overlever</translation>
    </message>
    <message>
        <source>Reclaim and erase</source>
        <translation>Ta tilbake og slett</translation>
    </message>
    <message>
        <source>Erase disks</source>
        <translation>Slett disker</translation>
    </message>
    <message>
        <source>Prepare for work</source>
        <translation>Klargjør for arbeid</translation>
    </message>
    <message>
        <source>Power and time</source>
        <translation>Strøm og tid</translation>
    </message>
    <message>
        <source>Record a new board or BMC</source>
        <translation>Registrer nytt kort eller BMC</translation>
    </message>
    <message>
        <source>Pause automation in a rack</source>
        <translation>Sett automatikk på pause i rack</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>Åpne terminal</translation>
    </message>
    <message>
        <source>Scan in</source>
        <translation>Skann inn</translation>
    </message>
    <message>
        <source>Scan of the wrong node</source>
        <translation>Skanning av feil node</translation>
    </message>
    <message>
        <source>Swap a part</source>
        <translation>Bytt en del</translation>
    </message>
    <message>
        <source>Move a part</source>
        <translation>Flytt en del</translation>
    </message>
    <message>
        <source>Stock a spare</source>
        <translation>Lagerfør reservedel</translation>
    </message>
    <message>
        <source>Note from the floor</source>
        <translation>Notat fra hallen</translation>
    </message>
    <message>
        <source>Work without a permit</source>
        <translation>Arbeid uten tillatelse</translation>
    </message>
    <message>
        <source>Sighting</source>
        <translation>Observasjon</translation>
    </message>
    <message>
        <source>Checklist item</source>
        <translation>Sjekklistepunkt</translation>
    </message>
    <message>
        <source>Note for the next shift</source>
        <translation>Notat til neste skift</translation>
    </message>
    <message>
        <source>Accept the shift</source>
        <translation>Ta over skiftet</translation>
    </message>
    <message>
        <source>Settle a conflict</source>
        <translation>Avgjør en konflikt</translation>
    </message>
    <message>
        <source>Nothing has watched the fleet since %1.</source>
        <translation>Ingenting har overvåket flåten siden %1.</translation>
    </message>
    <message>
        <source>%1 has paused automation in its rack (%2).</source>
        <translation>%1 har satt automatikken på pause i racket (%2).</translation>
    </message>
    <message>
        <source>It goes on at %1.</source>
        <translation>Den fortsetter %1.</translation>
    </message>
    <message>
        <source>A pause needs a rack, and an end at most a week away.</source>
        <translation>En pause trenger et rack, og en slutt høyst én uke frem i tid.</translation>
    </message>
    <message>
        <source>Held for repair work</source>
        <translation>Sperret for reparasjonsarbeid</translation>
    </message>
    <message>
        <source>Held until erased and tested</source>
        <translation>Sperret til slettet og testet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a placeholder, not a serial.</source>
        <translation>«%1» er en plassholder, ikke et serienummer.</translation>
    </message>
    <message>
        <source>Scan the part&apos;s own label.</source>
        <translation>Skann delens egen etikett.</translation>
    </message>
    <message>
        <source>A part needs its serial, and a swap its slot and two different parts.</source>
        <translation>En del trenger serienummer, og et bytte trenger spor og to ulike deler.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of part.</source>
        <translation>«%1» er ikke en deltype.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place for a part.</source>
        <translation>«%1» er ikke et sted for en del.</translation>
    </message>
    <message>
        <source>The board&apos;s address, fingerprint or serial is not in its usual form.</source>
        <translation>Kortets adresse, fingeravtrykk eller serienummer har ikke vanlig form.</translation>
    </message>
    <message>
        <source>Check them at the machine.</source>
        <translation>Kontroller dem ved maskinen.</translation>
    </message>
    <message>
        <source>%1 has that address or serial.</source>
        <translation>%1 har den adressen eller det serienummeret.</translation>
    </message>
    <message>
        <source>Taken over from %1 at the change of shift.</source>
        <translation>Tatt over fra %1 ved skiftbyttet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say what the job needs.</source>
        <translation>«%1» sier ikke hva jobben trenger.</translation>
    </message>
    <message>
        <source>Write &quot;off&quot; or &quot;on&quot; for its power, and then how long it will take, such as &quot;off 2h&quot;.</source>
        <translation>Skriv &quot;off&quot; eller &quot;on&quot; for strømmen, og så hvor lang tid det tar, for eksempel &quot;off 2h&quot;.</translation>
    </message>
    <message>
        <source>Take a permit to touch without preparing it.</source>
        <translation>Ta en arbeidstillatelse uten å klargjøre den.</translation>
    </message>
    <message>
        <source>That permit has ended, and another has been granted since.</source>
        <translation>Den tillatelsen er avsluttet, og en annen er gitt siden.</translation>
    </message>
    <message>
        <source>A technician opens a terminal only under their own permit.</source>
        <translation>En tekniker åpner en terminal bare under sin egen arbeidstillatelse.</translation>
    </message>
    <message>
        <source>Ask for a permit first.</source>
        <translation>Be om arbeidstillatelse først.</translation>
    </message>
    <message>
        <source>Hands in; &quot;%1&quot; was typed, not scanned.</source>
        <translation>Arbeid påbegynt; «%1» ble tastet inn, ikke skannet.</translation>
    </message>
    <message>
        <source>Hands in; &quot;%1&quot; was scanned.</source>
        <translation>Arbeid påbegynt; «%1» ble skannet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was scanned, which is not this node.</source>
        <translation>«%1» ble skannet, og det er ikke denne noden.</translation>
    </message>
    <message>
        <source>%1: %2 out, %3 in.</source>
        <translation>%1: %2 ut, %3 inn.</translation>
    </message>
    <message>
        <source>New board: address %1, serial %2, certificate %3.</source>
        <translation>Nytt kort: adresse %1, serienr. %2, sertifikat %3.</translation>
    </message>
    <message>
        <source>Photo: %1.</source>
        <translation>Foto: %1.</translation>
    </message>
    <message>
        <source>Re-test after work</source>
        <translation>Ny test etter arbeid</translation>
    </message>
    <message>
        <source>It has been worked on, and no load test can reach it.</source>
        <translation>Det er arbeidet på den, og ingen lasttest kan nå den.</translation>
    </message>
    <message>
        <source>Network adapter</source>
        <translation>Nettverkskort</translation>
    </message>
    <message>
        <source>Memory module</source>
        <translation>Minnemodul</translation>
    </message>
    <message>
        <source>Power supply</source>
        <translation>Strømforsyning</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Vifte</translation>
    </message>
    <message>
        <source>Riser</source>
        <translation>Riserkort</translation>
    </message>
    <message>
        <source>Cable or optic</source>
        <translation>Kabel eller optikk</translation>
    </message>
    <message>
        <source>Other part</source>
        <translation>Annen del</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>Montert</translation>
    </message>
    <message>
        <source>In stock</source>
        <translation>På lager</translation>
    </message>
    <message>
        <source>Removed, for the vendor</source>
        <translation>Tatt ut, til leverandøren</translation>
    </message>
    <message>
        <source>Shipped to the vendor</source>
        <translation>Sendt til leverandøren</translation>
    </message>
    <message>
        <source>Returned, in stock</source>
        <translation>Returnert, på lager</translation>
    </message>
    <message>
        <source>Replaced by the vendor</source>
        <translation>Erstattet av leverandøren</translation>
    </message>
    <message>
        <source>Scrapped</source>
        <translation>Kassert</translation>
    </message>
    <message>
        <source>%1, %2 (%3)</source>
        <translation>%1, %2 (%3)</translation>
    </message>
    <message>
        <source>The fault follows the part: %1 has failed in %2.</source>
        <translation>Feilen følger delen: %1 har sviktet i %2.</translation>
    </message>
    <message>
        <source>The fault stays with the slot: these parts have failed in %1: %2. Suspect its riser, cable or board.</source>
        <translation>Feilen blir i sporet: disse delene har sviktet i %1: %2. Mistenk riserkort, kabel eller kort.</translation>
    </message>
    <message>
        <source>Raw fault lines</source>
        <translation>Rå feillinjer</translation>
    </message>
    <message>
        <source>Kernel log, captured before the remedy</source>
        <translation>Kjernelogg, hentet før tiltaket</translation>
    </message>
    <message>
        <source>ECC and row-remap counts, captured before the remedy</source>
        <translation>Tellere for ECC og radomadressering, hentet før tiltaket</translation>
    </message>
    <message>
        <source>Results of load tests</source>
        <translation>Resultater av lasttester</translation>
    </message>
    <message>
        <source>Telemetry, half an hour either side of each fault</source>
        <translation>Telemetri, en halvtime før og etter hver feil</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Innhold</translation>
    </message>
    <message>
        <source>MISSING: not captured, or not on this machine</source>
        <translation>MANGLER: ikke hentet inn, eller ikke på denne maskinen</translation>
    </message>
    <message>
        <source>No fault or swap of the part %1 has been recorded.</source>
        <translation>Ingen feil eller bytte av delen %1 er registrert.</translation>
    </message>
    <message>
        <source>Record the swap that took it out.</source>
        <translation>Registrer byttet der den ble tatt ut.</translation>
    </message>
    <message>
        <source>Slots and swaps tried</source>
        <translation>Prøvde spor og bytter</translation>
    </message>
    <message>
        <source>It has not been taken out.</source>
        <translation>Den er ikke tatt ut.</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Feil</translation>
    </message>
    <message>
        <source>No fault was recorded against it.</source>
        <translation>Ingen feil er registrert på den.</translation>
    </message>
    <message>
        <source>Return for repair: %1</source>
        <translation>Retur for reparasjon: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is shared by several devices or racks, so it names none.</source>
        <translation>«%1» deles av flere enheter eller rack, så det peker ikke ut noen.</translation>
    </message>
    <message>
        <source>No device has the serial or asset tag &quot;%1&quot;.</source>
        <translation>Ingen enhet har serienummeret eller inventarnummeret «%1».</translation>
    </message>
    <message>
        <source>The new part is the wrong model: %1, where the slot had %2.</source>
        <translation>Den nye delen er feil modell: %1, der sporet hadde %2.</translation>
    </message>
    <message>
        <source>The new part has failed before: %1.</source>
        <translation>Den nye delen har sviktet før: %1.</translation>
    </message>
    <message>
        <source>The new part is on record as: %1.</source>
        <translation>Den nye delen er registrert som: %1.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Hva som skjedde</translation>
    </message>
    <message>
        <source>Fitted by %1</source>
        <translation>Montert av %1</translation>
    </message>
    <message>
        <source>Removed by %1</source>
        <translation>Tatt ut av %1</translation>
    </message>
    <message>
        <source>The records have %1 in %2, and that is not the part that was scanned.</source>
        <translation>Registrene har %1 i %2, og det er ikke delen som ble skannet.</translation>
    </message>
    <message>
        <source>The old part is not the faulty one, which is %1.</source>
        <translation>Den gamle delen er ikke den defekte, som er %1.</translation>
    </message>
    <message>
        <source>The new part is fitted in %1, %2. Recording this takes it out of there.</source>
        <translation>Den nye delen er montert i %1, %2. Registrerer du dette, tas den ut derfra.</translation>
    </message>
    <message>
        <source>The new part is not in the stock, so its model cannot be checked.</source>
        <translation>Den nye delen er ikke på lager, så modellen kan ikke kontrolleres.</translation>
    </message>
    <message>
        <source>Shelf or slot</source>
        <translation>Hylle eller spor</translation>
    </message>
    <message>
        <source>No part has been recorded. Add spares by scanning them, or from a file.</source>
        <translation>Ingen deler er registrert. Legg til reservedeler ved å skanne dem, eller fra en fil.</translation>
    </message>
    <message>
        <source>The part&apos;s history</source>
        <translation>Delens historikk</translation>
    </message>
    <message>
        <source>The slot&apos;s history</source>
        <translation>Sporets historikk</translation>
    </message>
    <message>
        <source>Requested, NOT granted: automation does not know you are here</source>
        <translation>Forespurt, IKKE innvilget: automatikken vet ikke at du er her</translation>
    </message>
    <message>
        <source>Being prepared.</source>
        <translation>Klargjøres.</translation>
    </message>
    <message>
        <source>Needs a permit</source>
        <translation>Trenger tillatelse</translation>
    </message>
    <message>
        <source>Waits for: %1</source>
        <translation>Venter på: %1</translation>
    </message>
    <message>
        <source>Permit of %1 is overdue</source>
        <translation>Tillatelsen til %1 er over tiden</translation>
    </message>
    <message>
        <source>Permit of %1; work may still be running</source>
        <translation>Tillatelsen til %1; arbeid kan fortsatt kjøre</translation>
    </message>
    <message>
        <source>%1 has hands in</source>
        <translation>%1 arbeider i den</translation>
    </message>
    <message>
        <source>Ready to touch</source>
        <translation>Klar for arbeid</translation>
    </message>
    <message>
        <source>Technician</source>
        <translation>Tekniker</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Godkjenning</translation>
    </message>
    <message>
        <source>Its work to move</source>
        <translation>At arbeidet flyttes</translation>
    </message>
    <message>
        <source>Spare part</source>
        <translation>Reservedel</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Leverandør</translation>
    </message>
    <message>
        <source>Work under way</source>
        <translation>Arbeid pågår</translation>
    </message>
    <message>
        <source>Re-test</source>
        <translation>Ny test</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>Mitt arbeid</translation>
    </message>
    <message>
        <source>Spare to bring</source>
        <translation>Ta med reservedel</translation>
    </message>
    <message>
        <source>Assignee</source>
        <translation>Tildelt</translation>
    </message>
    <message>
        <source>Nothing needs hands. Repairs, and nodes with a permit, are listed here in walking order.</source>
        <translation>Ingenting trenger en tekniker. Reparasjoner og noder med tillatelse vises her i gangrekkefølge.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 på %2</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>Dette er %1.</translation>
    </message>
    <message>
        <source>This is the label of the rack %1, not of a node.</source>
        <translation>Dette er etiketten til racket %1, ikke til en node.</translation>
    </message>
    <message>
        <source>No permit: do not touch</source>
        <translation>Ingen tillatelse: ikke rør</translation>
    </message>
    <message>
        <source>%1 You hold no permit, so automation does not know you are here.</source>
        <translation>%1 Du har ingen arbeidstillatelse, så automatikken vet ikke at du er her.</translation>
    </message>
    <message>
        <source>Wrong node: do not touch</source>
        <translation>Feil node: ikke rør</translation>
    </message>
    <message>
        <source>%1 Your permit is for %2.</source>
        <translation>%1 Tillatelsen din gjelder %2.</translation>
    </message>
    <message>
        <source>Hands in: %1</source>
        <translation>Arbeid påbegynt: %1</translation>
    </message>
    <message>
        <source>Power: %1. This is not an electrical lock-out.</source>
        <translation>Strøm: %1. Dette er ikke en elektrisk frakobling og låsing.</translation>
    </message>
    <message>
        <source>Scanned out</source>
        <translation>Skannet ut</translation>
    </message>
    <message>
        <source>Filed under the permit of %1.</source>
        <translation>Ført under tillatelsen til %1.</translation>
    </message>
    <message>
        <source>Fitted in %1</source>
        <translation>Montert i %1</translation>
    </message>
    <message>
        <source>Taken out of %1</source>
        <translation>Tatt ut av %1</translation>
    </message>
    <message>
        <source>%1 has no column &quot;serial&quot;, or more than 20,000 rows.</source>
        <translation>%1 har ingen kolonne &quot;serial&quot;, eller mer enn 20 000 rader.</translation>
    </message>
    <message>
        <source>Give it the header serial, kind, model, shelf.</source>
        <translation>Gi den overskriften serial, kind, model, shelf.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Rad %1: %2</translation>
    </message>
    <message>
        <source>%1 is fitted in a node.</source>
        <translation>%1 er montert i en node.</translation>
    </message>
    <message>
        <source>%1 is not a part that has been stocked or taken out.</source>
        <translation>%1 er ikke en del som er lagerført eller tatt ut.</translation>
    </message>
    <message>
        <source>Deliveries waiting for a ticket system: %1. The oldest is %2 old.</source>
        <translation>Leveringer som venter på et sakssystem: %1. Den eldste er %2 gammel.</translation>
    </message>
    <message>
        <source>Unavailable time</source>
        <translation>Utilgjengelig tid</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Utilgjengelig</translation>
    </message>
    <message>
        <source>No server was in service.</source>
        <translation>Ingen server var i drift.</translation>
    </message>
    <message>
        <source>The share of delivered node time that was down or unknown, in each part of the period.</source>
        <translation>Andelen av levert nodetid som var nede eller ukjent, i hver del av perioden.</translation>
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
        <translation>Tiden serverne var kjent oppe, som andel av tiden i drift. En server er nede fra en kritisk maskinvarehendelse, eller en som sperrer den, åpnes, til den er løst; overlappende feil telles én gang. Tid da den ikke kunne ses, er ukjent og telles ikke som tilgjengelig.</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>Tilgjengelighet</translation>
    </message>
    <message>
        <source>The availability that is promised: reports.sla_percent in the settings.</source>
        <translation>Tilgjengeligheten som er lovet: reports.sla_percent i innstillingene.</translation>
    </message>
    <message>
        <source>SLO</source>
        <translation>SLO</translation>
    </message>
    <message>
        <source>The availability that is aimed for: reports.slo_percent in the settings.</source>
        <translation>Tilgjengeligheten som er målet: reports.slo_percent i innstillingene.</translation>
    </message>
    <message>
        <source>Error budget left</source>
        <translation>Feilbudsjett igjen</translation>
    </message>
    <message>
        <source>The SLO allows some node time to be down or unknown. This is the share of that which has not been spent; below zero it is overspent.</source>
        <translation>SLO tillater at noe nodetid er nede eller ukjent. Dette er andelen av den som ikke er brukt; under null er den overskredet.</translation>
    </message>
    <message>
        <source>Good-put</source>
        <translation>Nyttetid</translation>
    </message>
    <message>
        <source>The share of delivered node time that could do useful work: not down, unknown or degraded, less the work since a checkpoint (reports.lost_work) for each outage. It is estimated from the hardware&apos;s side, and knows nothing of a job&apos;s own efficiency.</source>
        <translation>Andelen av levert nodetid som kunne gjøre nyttig arbeid: ikke nede, ukjent eller svekket, minus arbeidet siden siste sjekkpunkt (reports.lost_work) for hvert avbrudd. Den er anslått fra maskinvarens side, og vet ingenting om jobbens egen effektivitet.</translation>
    </message>
    <message>
        <source>Down, node-days</source>
        <translation>Nede, nodedøgn</translation>
    </message>
    <message>
        <source>The union of each server&apos;s outages, summed over the servers.</source>
        <translation>Unionen av hver servers avbrudd, summert over serverne.</translation>
    </message>
    <message>
        <source>Unknown, node-days</source>
        <translation>Ukjent, nodedøgn</translation>
    </message>
    <message>
        <source>Time in service in which a server&apos;s signals were missing, or nothing was watching, and it was not known to be down.</source>
        <translation>Tid i drift da en servers signaler manglet eller ingenting overvåket, og den ikke var kjent nede.</translation>
    </message>
    <message>
        <source>By tenant</source>
        <translation>Per leietaker</translation>
    </message>
    <message>
        <source>Node-days</source>
        <translation>Nodedøgn</translation>
    </message>
    <message>
        <source>Outages</source>
        <translation>Avbrudd</translation>
    </message>
    <message>
        <source>Past its SLA</source>
        <translation>Over SLA</translation>
    </message>
    <message>
        <source>Our own</source>
        <translation>Våre egne</translation>
    </message>
    <message>
        <source>The share of new servers that passed their first burn-in. A burn-in that was broken off, or proved nothing, is not counted.</source>
        <translation>Andelen nye servere som besto første innbrenning. En innbrenning som ble avbrutt eller ikke beviste noe, telles ikke.</translation>
    </message>
    <message>
        <source>From a server&apos;s scan at the dock, or else the request to enrol it, until it first passed a burn-in.</source>
        <translation>Fra en server skannes på rampen, eller ellers fra innrulleringen bestilles, til den første gang består en innbrenning.</translation>
    </message>
    <message>
        <source>The servers behind these figures</source>
        <translation>Serverne bak tallene</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>Ankommet</translation>
    </message>
    <message>
        <source>First burn-in</source>
        <translation>Første innbrenning</translation>
    </message>
    <message>
        <source>No server arrived in the period.</source>
        <translation>Ingen servere ankom i perioden.</translation>
    </message>
    <message>
        <source>New servers whose enrolment has begun, and which arrived in the period.</source>
        <translation>Nye servere der innrulleringen har begynt, og som ankom i perioden.</translation>
    </message>
    <message>
        <source>Those of them that have passed a burn-in.</source>
        <translation>De av dem som har bestått en innbrenning.</translation>
    </message>
    <message>
        <source>Dock to available, median</source>
        <translation>Rampe til tilgjengelig, median</translation>
    </message>
    <message>
        <source>90th percentile</source>
        <translation>90-persentil</translation>
    </message>
    <message>
        <source>Burn-in yield</source>
        <translation>Bestått innbrenning</translation>
    </message>
    <message>
        <source>Burn-in yield by model</source>
        <translation>Bestått innbrenning per modell</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Testet</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>Per nivå</translation>
    </message>
    <message>
        <source>By part</source>
        <translation>Per del</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivå</translation>
    </message>
    <message>
        <source>MTBF, days</source>
        <translation>MTBF, døgn</translation>
    </message>
    <message>
        <source>Median repair, h</source>
        <translation>Median rep., t</translation>
    </message>
    <message>
        <source>Mean repair, h</source>
        <translation>Snitt rep., t</translation>
    </message>
    <message>
        <source>There was no outage.</source>
        <translation>Det var ingen avbrudd.</translation>
    </message>
    <message>
        <source>Outages by the part that their worst symptom names. MTBF is the uptime of all servers, divided by these faults.</source>
        <translation>Avbrudd etter delen det verste symptomet peker på. MTBF er oppetiden til alle servere, delt på disse feilene.</translation>
    </message>
    <message>
        <source>Stretches in which a server was down. Faults that overlap on one server make one.</source>
        <translation>Perioder da en server var nede. Feil som overlapper på én server, utgjør ett.</translation>
    </message>
    <message>
        <source>Failed more than once</source>
        <translation>Sviktet flere ganger</translation>
    </message>
    <message>
        <source>Servers with more than one fault in the period.</source>
        <translation>Servere med mer enn én feil i perioden.</translation>
    </message>
    <message>
        <source>Most on one server</source>
        <translation>Flest på én server</translation>
    </message>
    <message>
        <source>The most faults that one server had in the period.</source>
        <translation>Det høyeste antallet feil én server hadde i perioden.</translation>
    </message>
    <message>
        <source>Most down at once</source>
        <translation>Flest nede samtidig</translation>
    </message>
    <message>
        <source>The most servers that were down at one moment.</source>
        <translation>Det høyeste antallet servere som var nede på samme tid.</translation>
    </message>
    <message>
        <source>Most begun at once</source>
        <translation>Flest oppstått samtidig</translation>
    </message>
    <message>
        <source>The most faults that began at one instant.</source>
        <translation>Det høyeste antallet feil som oppsto i samme øyeblikk.</translation>
    </message>
    <message>
        <source>Failed most often</source>
        <translation>Sviktet oftest</translation>
    </message>
    <message>
        <source>Most down, at day</source>
        <translation>Flest nede, på dag</translation>
    </message>
    <message>
        <source>Faults in 1,000 node-days</source>
        <translation>Feil per 1000 nodedøgn</translation>
    </message>
    <message>
        <source>Faults over the node time of each group, with the population behind it. A server counts under the BIOS that it has now. Its batch is its custom field &quot;batch&quot;, or else the month in which it was brought in.</source>
        <translation>Feil delt på hver gruppes nodetid, med antallet bak. En server telles under BIOS-en den har nå. Partiet er det egendefinerte feltet &quot;batch&quot;, eller ellers måneden den ble tatt inn.</translation>
    </message>
    <message>
        <source>Outages that began in the period. A fault counts once, however often it repeated.</source>
        <translation>Avbrudd som begynte i perioden. En feil telles én gang, uansett hvor ofte den gjentok seg.</translation>
    </message>
    <message>
        <source>MTTR, hours</source>
        <translation>MTTR, timer</translation>
    </message>
    <message>
        <source>The mean time from a fault until its server is back, waiting included, over the faults that have ended. A few long ones raise it, so read it beside the median.</source>
        <translation>Gjennomsnittlig tid fra en feil til serveren er tilbake, venting inkludert, for feilene som er avsluttet. Noen få lange trekker den opp, så les den sammen med medianen.</translation>
    </message>
    <message>
        <source>Median, hours</source>
        <translation>Median, timer</translation>
    </message>
    <message>
        <source>Half of the faults that have ended took no longer than this.</source>
        <translation>Halvparten av de avsluttede feilene tok ikke lengre tid enn dette.</translation>
    </message>
    <message>
        <source>90th percentile, hours</source>
        <translation>90-persentil, timer</translation>
    </message>
    <message>
        <source>Nine in ten of the faults that have ended took no longer than this, by nearest rank.</source>
        <translation>Ni av ti avsluttede feil tok ikke lengre tid enn dette, etter nærmeste rang.</translation>
    </message>
    <message>
        <source>Longest, hours</source>
        <translation>Lengste, timer</translation>
    </message>
    <message>
        <source>The longest of the faults that have ended.</source>
        <translation>Den lengste av de avsluttede feilene.</translation>
    </message>
    <message>
        <source>Time to detect</source>
        <translation>Tid til oppdagelse</translation>
    </message>
    <message>
        <source>The mean time from a fault&apos;s first signal until its incident opened.</source>
        <translation>Gjennomsnittlig tid fra feilens første signal til hendelsen ble åpnet.</translation>
    </message>
    <message>
        <source>Time to acknowledge</source>
        <translation>Tid til kvittering</translation>
    </message>
    <message>
        <source>The mean time from an incident&apos;s opening until a person acknowledged it, over those that were.</source>
        <translation>Gjennomsnittlig tid fra en hendelse ble åpnet til en person kvitterte, for dem som ble kvittert.</translation>
    </message>
    <message>
        <source>Within SLA</source>
        <translation>Innenfor SLA</translation>
    </message>
    <message>
        <source>The share of these faults that have not passed their tenant&apos;s time to repair.</source>
        <translation>Andelen av disse feilene som ikke har overskredet leietakerens reparasjonstid.</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>Hvor tiden går</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>The mean of each phase; together they are the MTTR. Drain is moving work off. Repair is a reset, a reboot or a technician&apos;s permit. Re-test is a burn-in. Wait is the rest: approvals, parts and people.</source>
        <translation>Snittet for hver fase; til sammen utgjør de MTTR. Tøm er å flytte bort arbeid. Reparasjon er en tilbakestilling, en omstart eller en teknikers tillatelse. Ny test er en innbrenning. Venting er resten: godkjenninger, deler og folk.</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Oppdagelse</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Venting</translation>
    </message>
    <message>
        <source>The time that servers were known to be up, divided by their faults.</source>
        <translation>Tiden serverne var kjent oppe, delt på feilene deres.</translation>
    </message>
    <message>
        <source>Faults over all node time in the period, up or not.</source>
        <translation>Feil delt på all nodetid i perioden, oppe eller ikke.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Parti</translation>
    </message>
    <message>
        <source>GPUs by tenant, now</source>
        <translation>GPU-er per leietaker, nå</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Levert</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Friske</translation>
    </message>
    <message>
        <source>In repair</source>
        <translation>Til reparasjon</translation>
    </message>
    <message>
        <source>Unknown or unwell</source>
        <translation>Ukjent eller syk</translation>
    </message>
    <message>
        <source>The GPUs of servers in each tenant&apos;s custody. Healthy means in service, with no hold, and known to be well; a server that cannot be seen is not healthy.</source>
        <translation>GPU-ene i servere i hver leietakers forvaring. Frisk betyr i drift, uten sperre og kjent i orden; en server som ikke kan ses, er ikke frisk.</translation>
    </message>
    <message>
        <source>The outages behind these figures</source>
        <translation>Avbruddene bak tallene</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>Begynte</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Timer</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Fortsatt åpen</translation>
    </message>
    <message>
        <source>Time to repair</source>
        <translation>Reparasjonstid</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Pålitelighet</translation>
    </message>
    <message>
        <source>Dock to available</source>
        <translation>Rampe til tilgjengelig</translation>
    </message>
    <message>
        <source>Shift report</source>
        <translation>Skiftrapport</translation>
    </message>
    <message>
        <source>Report on a trace of faults</source>
        <translation>Rapport om en feillogg</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Dager</translation>
    </message>
    <message>
        <source>The node as a whole</source>
        <translation>Noden som helhet</translation>
    </message>
    <message>
        <source>Give a JSON array of events with node_id, event_time in days, event_type and fault_type.</source>
        <translation>Oppgi en JSON-matrise av oppføringer med node_id, event_time i dager, event_type og fault_type.</translation>
    </message>
    <message>
        <source>The trace is not a JSON array: %1.</source>
        <translation>Feilloggen er ikke en JSON-matrise: %1.</translation>
    </message>
    <message>
        <source>Event %1 of the trace lacks its node, time or type.</source>
        <translation>Oppføring %1 i feilloggen mangler node, tid eller type.</translation>
    </message>
    <message>
        <source>The trace names %1 nodes, and the fleet is given as %2.</source>
        <translation>Feilloggen nevner %1 noder, og flåten er oppgitt til %2.</translation>
    </message>
    <message>
        <source>Count the nodes that never failed too.</source>
        <translation>Tell også nodene som aldri sviktet.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Daglig</translation>
    </message>
    <message>
        <source>Weekly</source>
        <translation>Ukentlig</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>Månedlig</translation>
    </message>
    <message>
        <source>Every server in service can be seen</source>
        <translation>Alle servere i drift kan ses</translation>
    </message>
    <message>
        <source>No permit is overdue</source>
        <translation>Ingen tillatelse er over tiden</translation>
    </message>
    <message>
        <source>No incident is past its SLA</source>
        <translation>Ingen hendelse er over SLA</translation>
    </message>
    <message>
        <source>Walk the hall: leaks, alarms, doors, and blocked air</source>
        <translation>Gå runde i hallen: lekkasjer, alarmer, dører og blokkert luft</translation>
    </message>
    <message>
        <source>No hold is older than a week</source>
        <translation>Ingen sperre er eldre enn en uke</translation>
    </message>
    <message>
        <source>Every server in service matches its profile and firmware baseline</source>
        <translation>Alle servere i drift oppfyller profilen og minstekravet til fastvare</translation>
    </message>
    <message>
        <source>Count the spares against the stock list, and ship removed parts</source>
        <translation>Tell reservedelene mot lagerlisten, og send uttatte deler</translation>
    </message>
    <message>
        <source>Check the level and filters of each cooling unit</source>
        <translation>Kontroller nivå og filtre i hver kjøleenhet</translation>
    </message>
    <message>
        <source>No BMC password that we set is older than a year</source>
        <translation>Ingen BMC-passord vi har satt, er eldre enn ett år</translation>
    </message>
    <message>
        <source>Nothing is stuck on its way back from a tenant</source>
        <translation>Ingenting står fast på vei tilbake fra en leietaker</translation>
    </message>
    <message>
        <source>Restore a backup on a spare machine, and verify its journal</source>
        <translation>Gjenopprett en sikkerhetskopi på en reservemaskin, og verifiser journalen</translation>
    </message>
    <message>
        <source>Test the building&apos;s leak detection by its maker&apos;s procedure</source>
        <translation>Test bygningens lekkasjedeteksjon etter produsentens prosedyre</translation>
    </message>
    <message>
        <source>Amiss: %1</source>
        <translation>Avvik: %1</translation>
    </message>
    <message>
        <source>Done by %1</source>
        <translation>Utført av %1</translation>
    </message>
    <message>
        <source>Checked automatically: all is well</source>
        <translation>Kontrollert automatisk: alt i orden</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Forfalt</translation>
    </message>
    <message>
        <source>Checklists</source>
        <translation>Sjekklister</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Due by</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>Last signed off</source>
        <translation>Sist kvittert ut</translation>
    </message>
    <message>
        <source>The checklists are empty.</source>
        <translation>Sjekklistene er tomme.</translation>
    </message>
    <message>
        <source>Paused automation</source>
        <translation>Automatikk på pause</translation>
    </message>
    <message>
        <source>Automation is running everywhere.</source>
        <translation>Automatikken kjører overalt.</translation>
    </message>
    <message>
        <source>Falls due this shift</source>
        <translation>Forfaller dette skiftet</translation>
    </message>
    <message>
        <source>Nothing falls due.</source>
        <translation>Ingenting forfaller.</translation>
    </message>
    <message>
        <source>SLA limit: %1</source>
        <translation>SLA-frist: %1</translation>
    </message>
    <message>
        <source>Maintenance window: %1</source>
        <translation>Vedlikeholdsvindu: %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notater</translation>
    </message>
    <message>
        <source>The last shift left no note.</source>
        <translation>Forrige skift la ikke igjen noe notat.</translation>
    </message>
    <message>
        <source>Snoozed</source>
        <translation>Utsatt</translation>
    </message>
    <message>
        <source>Nothing is snoozed.</source>
        <translation>Ingenting er utsatt.</translation>
    </message>
    <message>
        <source>Shift handover</source>
        <translation>Skiftoverlevering</translation>
    </message>
    <message>
        <source>Lead on duty</source>
        <translation>Skiftleder på vakt</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Siden</translation>
    </message>
    <message>
        <source>Crew</source>
        <translation>Mannskap</translation>
    </message>
    <message>
        <source>Permits past their planned end: %1.</source>
        <translation>Tillatelser over planlagt slutt: %1.</translation>
    </message>
    <message>
        <source>They stay in force until a person ends them.</source>
        <translation>De gjelder til en person avslutter dem.</translation>
    </message>
    <message>
        <source>%1 has paused automation in the rack %2 until %3.</source>
        <translation>%1 har satt automatikken på pause i racket %2 til %3.</translation>
    </message>
    <message>
        <source>%1 ended your permit on %2. Do not touch it.</source>
        <translation>%1 avsluttet arbeidstillatelsen din på %2. Ikke rør den.</translation>
    </message>
    <message>
        <source>Not yet sent.</source>
        <translation>Ikke sendt ennå.</translation>
    </message>
    <message>
        <source>SLA left</source>
        <translation>SLA igjen</translation>
    </message>
    <message>
        <source>GPUs out</source>
        <translation>GPU-er ute</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>Venter på</translation>
    </message>
    <message>
        <source>Spare node</source>
        <translation>Reservenode</translation>
    </message>
    <message>
        <source>No repair is waiting.</source>
        <translation>Ingen reparasjoner venter.</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Arbeidsmengde</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Reparasjoner</translation>
    </message>
    <message>
        <source>Permits</source>
        <translation>Tillatelser</translation>
    </message>
    <message>
        <source>Nearest SLA</source>
        <translation>Nærmeste SLA</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Godkjenninger</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Forespørsel</translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation>Hvorfor den venter</translation>
    </message>
    <message>
        <source>Expires in</source>
        <translation>Utløper om</translation>
    </message>
    <message>
        <source>Nothing waits for approval.</source>
        <translation>Ingenting venter på godkjenning.</translation>
    </message>
    <message>
        <source>Held by the breaker</source>
        <translation>Holdt av sikringen</translation>
    </message>
    <message>
        <source>If released now</source>
        <translation>Hvis frigitt nå</translation>
    </message>
    <message>
        <source>The breaker holds nothing back.</source>
        <translation>Sikringen holder ingenting igjen.</translation>
    </message>
    <message>
        <source>Permits and holds</source>
        <translation>Tillatelser og sperrer</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Innehaver</translation>
    </message>
    <message>
        <source>Planned end</source>
        <translation>Planlagt slutt</translation>
    </message>
    <message>
        <source>Last scan</source>
        <translation>Siste skanning</translation>
    </message>
    <message>
        <source>No node is held.</source>
        <translation>Ingen node er sperret.</translation>
    </message>
    <message>
        <source>Repeat offenders</source>
        <translation>Gjengangere</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Gjentakelser</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Siste</translation>
    </message>
    <message>
        <source>Nothing has failed again within %1 of a repair.</source>
        <translation>Ingenting har sviktet igjen innen %1 etter en reparasjon.</translation>
    </message>
    <message>
        <source>Maintenance windows</source>
        <translation>Vedlikeholdsvinduer</translation>
    </message>
    <message>
        <source>No window is planned.</source>
        <translation>Ingen vinduer er planlagt.</translation>
    </message>
    <message>
        <source>%1 is in %2, %3</source>
        <translation>%1 er i %2, %3</translation>
    </message>
    <message>
        <source>One part in two slots</source>
        <translation>Én del i to spor</translation>
    </message>
    <message>
        <source>Two parts in one slot</source>
        <translation>To deler i ett spor</translation>
    </message>
    <message>
        <source>Work without a permit on %1</source>
        <translation>Arbeid uten tillatelse på %1</translation>
    </message>
    <message>
        <source>No such work was done.</source>
        <translation>Ikke noe slikt arbeid ble gjort.</translation>
    </message>
    <message>
        <source>Audit: %1</source>
        <translation>Revisjon: %1</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikter</translation>
    </message>
    <message>
        <source>One account</source>
        <translation>Én versjon</translation>
    </message>
    <message>
        <source>The other</source>
        <translation>Den andre</translation>
    </message>
    <message>
        <source>No observation conflicts with another, or with the records.</source>
        <translation>Ingen observasjon strider mot en annen eller mot registrene.</translation>
    </message>
    <message>
        <source>Sign the certificate</source>
        <translation>Signer sertifikatet</translation>
    </message>
    <message>
        <source>Take out of use</source>
        <translation>Ta ut av bruk</translation>
    </message>
    <message>
        <source>Erase the disks and read them back</source>
        <translation>Slett diskene og les dem tilbake</translation>
    </message>
    <message>
        <source>Hold until it is re-tested</source>
        <translation>Sperr til den er testet på nytt</translation>
    </message>
    <message>
        <source>Set power as the job needs</source>
        <translation>Sett strømmen slik jobben krever</translation>
    </message>
    <message>
        <source>Grant the permit</source>
        <translation>Gi arbeidstillatelsen</translation>
    </message>
    <message>
        <source>Compare serials with those scanned</source>
        <translation>Sammenlign serienumre med de skannede</translation>
    </message>
    <message>
        <source>Take the new address and certificate</source>
        <translation>Ta i bruk ny adresse og nytt sertifikat</translation>
    </message>
    <message>
        <source>Nothing was erased: the system at its address has another serial (%1).</source>
        <translation>Ingenting ble slettet: systemet på adressen har et annet serienummer (%1).</translation>
    </message>
    <message>
        <source>Correct its host address, and retry.</source>
        <translation>Rett vertsadressen, og prøv igjen.</translation>
    </message>
    <message>
        <source>Nothing was erased: the system is running from %1, or has it open.</source>
        <translation>Ingenting ble slettet: systemet kjører fra %1, eller har den åpen.</translation>
    </message>
    <message>
        <source>Boot the node from a maintenance image (set next boot, then power cycle), and retry.</source>
        <translation>Start noden fra et vedlikeholdsimage (angi neste oppstart, så strømomstart), og prøv igjen.</translation>
    </message>
    <message>
        <source>%1 (%2) could not be shown to be erased.</source>
        <translation>Det kunne ikke påvises at %1 (%2) er slettet.</translation>
    </message>
    <message>
        <source>Replace the drive, have it destroyed, and retry.</source>
        <translation>Bytt disken, få den destruert, og prøv igjen.</translation>
    </message>
    <message>
        <source>The erase did not finish. %1</source>
        <translation>Slettingen ble ikke fullført. %1</translation>
    </message>
    <message>
        <source>Disks erased and read back: %1. Drives that its BMC lists: %2.</source>
        <translation>Disker slettet og lest tilbake: %1. Disker BMC-en oppgir: %2.</translation>
    </message>
    <message>
        <source>Find the drives that its system does not see. If a RAID controller joins them, retry with the value &quot;raid&quot;.</source>
        <translation>Finn diskene systemet ikke ser. Hvis en RAID-kontroller slår dem sammen, prøv igjen med verdien &quot;raid&quot;.</translation>
    </message>
    <message>
        <source>Handed over to %1, with a signed certificate.</source>
        <translation>Overlevert til %1, med signert sertifikat.</translation>
    </message>
    <message>
        <source>Taken back from %1.</source>
        <translation>Tatt tilbake fra %1.</translation>
    </message>
    <message>
        <source>About to erase its disks.</source>
        <translation>Skal nå slette diskene.</translation>
    </message>
    <message>
        <source>Erasing its disks.</source>
        <translation>Sletter diskene.</translation>
    </message>
    <message>
        <source>Erased, with a new BMC password. It is ours again once it passes its burn-in.</source>
        <translation>Slettet, med nytt BMC-passord. Den er vår igjen når den består innbrenningen.</translation>
    </message>
    <message>
        <source>The locator could not be set. %1</source>
        <translation>ID-lyset kunne ikke stilles. %1</translation>
    </message>
    <message>
        <source>%1 holds the permit, planned until %2.</source>
        <translation>%1 har arbeidstillatelsen, planlagt til %2.</translation>
    </message>
    <message>
        <source>%1: %2 was scanned, and the BMC reads %3.</source>
        <translation>%1: %2 ble skannet, og BMC-en leser %3.</translation>
    </message>
    <message>
        <source>Check the slot and the label, record the swap as it really is, and re-test.</source>
        <translation>Kontroller sporet og etiketten, registrer byttet slik det faktisk er, og test på nytt.</translation>
    </message>
    <message>
        <source>%1: %2 was scanned, and the BMC gives no serial.</source>
        <translation>%1: %2 ble skannet, og BMC-en oppgir ikke noe serienummer.</translation>
    </message>
    <message>
        <source>No part was swapped.</source>
        <translation>Ingen del ble byttet.</translation>
    </message>
    <message>
        <source>It leaves service for good. Its history is kept, with a record of whether its disks were erased. Choose &quot;destroyed&quot; if they were physically destroyed.</source>
        <translation>Den tas ut av drift for godt. Historikken beholdes, med opplysning om diskene ble slettet. Velg &quot;destroyed&quot; hvis de ble fysisk destruert.</translation>
    </message>
    <message>
        <source>Its BMC is read once more, and it passes to the tenant with a signed certificate. One that lacks a passed burn-in or clean disks is refused. Leave the tenant empty for the one that it is allocated to.</source>
        <translation>BMC-en leses én gang til, og den går over til leietakeren med et signert sertifikat. En som mangler bestått innbrenning eller rene disker, avvises. La leietaker stå tomt for å bruke den den er allokert til.</translation>
    </message>
    <message>
        <source>Its work is moved off, EVERY DISK IS ERASED and read back, and its BMC gets a new password. It is ours again only after a burn-in. Choose &quot;raid&quot; if a controller joins its drives.</source>
        <translation>Arbeidet flyttes bort, HVER DISK SLETTES og leses tilbake, og BMC-en får nytt passord. Den er vår igjen først etter en innbrenning. Velg &quot;raid&quot; hvis en kontroller slår sammen diskene.</translation>
    </message>
    <message>
        <source>Its work is moved off, and EVERY DISK IS ERASED and read back. It stays out of service until it passes a burn-in. Choose &quot;raid&quot; if a controller joins its drives.</source>
        <translation>Arbeidet flyttes bort, og HVER DISK SLETTES og leses tilbake. Den forblir ute av drift til den består en innbrenning. Velg &quot;raid&quot; hvis en kontroller slår sammen diskene.</translation>
    </message>
    <message>
        <source>It is drained, its power is set as the job needs (&quot;off 2h&quot; or &quot;on 30m&quot;) and read back, and its locator is lit. Only then is the permit yours. This is not an electrical lock-out.</source>
        <translation>Den tømmes, strømmen settes slik jobben krever (&quot;off 2h&quot; eller &quot;on 30m&quot;) og leses tilbake, og ID-lyset tennes. Først da er arbeidstillatelsen din. Dette er ikke en elektrisk frakobling og låsing.</translation>
    </message>
    <message>
        <source>Packs and bundles</source>
        <translation>Revisjonspakker og bunter</translation>
    </message>
    <message>
        <source>%1, as at %2 · intact, %3 events · signed for %4 · key %5</source>
        <translation>%1, per %2 · intakt, %3 oppføringer · signert for %4 · nøkkel %5</translation>
    </message>
    <message>
        <source>Take a site with me…</source>
        <translation>Ta med et anlegg…</translation>
    </message>
    <message>
        <source>Save a site&apos;s pack as a file…</source>
        <translation>Lagre revisjonspakke som fil…</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>Åpne revisjonspakke</translation>
    </message>
    <message>
        <source>Save the signed bundle…</source>
        <translation>Lagre signert bunt…</translation>
    </message>
    <message>
        <source>Hand in this walk</source>
        <translation>Lever inn runden</translation>
    </message>
    <message>
        <source>Hand in a bundle</source>
        <translation>Lever inn en bunt</translation>
    </message>
    <message>
        <source>The pack is intact. Compare its key with the fingerprint that you were given separately.</source>
        <translation>Revisjonspakken er intakt. Sammenlign nøkkelen med fingeravtrykket du fikk separat.</translation>
    </message>
    <message>
        <source>It holds the site&apos;s whole journal, signed, and no secret.</source>
        <translation>Den inneholder hele anleggets journal, signert, og ingen hemmeligheter.</translation>
    </message>
    <message>
        <source>Anybody can sign a rebuilt chain with a key of their own, so give the fingerprint that you received separately.</source>
        <translation>Hvem som helst kan signere en gjenoppbygd kjede med sin egen nøkkel, så oppgi fingeravtrykket du fikk separat.</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verifiser</translation>
    </message>
    <message>
        <source>Merged %1.</source>
        <translation>Flettet inn %1.</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Revisjon</translation>
    </message>
    <message>
        <source>Rack or device</source>
        <translation>Rack eller enhet</translation>
    </message>
    <message>
        <source>Give a date, to see the fleet as the journal had it then.</source>
        <translation>Oppgi en dato for å se flåten slik journalen hadde den da.</translation>
    </message>
    <message>
        <source>The past</source>
        <translation>Fortid</translation>
    </message>
    <message>
        <source>A device&apos;s name or serial, and Enter</source>
        <translation>Enhetens navn eller serienr., og Enter</translation>
    </message>
    <message>
        <source>Draws changes of tenant and part swaps, with the evidence for each. The same seed gives the same sample.</source>
        <translation>Trekker ut leietakerbytter og delebytter, med bevis for hvert. Samme frø gir samme utvalg.</translation>
    </message>
    <message>
        <source>Choose a rack…</source>
        <translation>Velg et rack…</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Registrer…</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Trekk tilbake…</translation>
    </message>
    <message>
        <source>Open a pack to walk a site, or take one from this store. A pack needs no network and no login.</source>
        <translation>Åpne en revisjonspakke for å gå runde på et anlegg, eller ta en fra dette datalageret. En revisjonspakke trenger verken nettverk eller pålogging.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Scan a rack&apos;s label</source>
        <translation>Skann en racketikett</translation>
    </message>
    <message>
        <source>In rack %1</source>
        <translation>I rack %1</translation>
    </message>
    <message>
        <source>Begin a rack</source>
        <translation>Begynn på et rack</translation>
    </message>
    <message>
        <source>For a rack whose label cannot be scanned.</source>
        <translation>For et rack der etiketten ikke kan skannes.</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Begynn</translation>
    </message>
    <message>
        <source>Record what is there</source>
        <translation>Registrer det som står der</translation>
    </message>
    <message>
        <source>It is kept beside what the records say, and changes nothing in them.</source>
        <translation>Det lagres ved siden av det registrene sier, og endrer ingenting i dem.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registrer</translation>
    </message>
    <message>
        <source>Empty if the label cannot be read</source>
        <translation>Tomt hvis etiketten ikke kan leses</translation>
    </message>
    <message>
        <source>Withdraw the entry for %1</source>
        <translation>Trekk tilbake registreringen for %1</translation>
    </message>
    <message>
        <source>The entry stays, and a further one says that it was a mistake.</source>
        <translation>Registreringen blir stående, og en ny sier at den var feil.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Trekk tilbake</translation>
    </message>
    <message>
        <source>Save the signed file…</source>
        <translation>Lagre signert fil…</translation>
    </message>
    <message>
        <source>Certificate…</source>
        <translation>Sertifikat…</translation>
    </message>
    <message>
        <source>A node goes out only with a passed burn-in and clean disks, and comes back only erased and tested again.</source>
        <translation>En node går bare ut med bestått innbrenning og rene disker, og kommer bare tilbake slettet og testet på nytt.</translation>
    </message>
    <message>
        <source>Free, healthy servers are picked for you, those that are ready to hand over first. You see them before anything is set aside.</source>
        <translation>Ledige, friske servere velges for deg, først de som er klare til overlevering. Du ser dem før noe settes av.</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Velg ut</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Ta</translation>
    </message>
    <message>
        <source>Single servers</source>
        <translation>Enkeltservere</translation>
    </message>
    <message>
        <source>Whole NVLink domains</source>
        <translation>Hele NVLink-domener</translation>
    </message>
    <message>
        <source>Who holds what</source>
        <translation>Hvem som har hva</translation>
    </message>
    <message>
        <source>It goes into the node&apos;s timeline, and cannot be changed afterwards.</source>
        <translation>Det føres på nodens tidslinje, og kan ikke endres etterpå.</translation>
    </message>
    <message>
        <source>Automation did not know that you were there. Say what you did; the shift lead is shown it.</source>
        <translation>Automatikken visste ikke at du var der. Si hva du gjorde; skiftlederen får se det.</translation>
    </message>
    <message>
        <source>The device keeps its name, tenant and history. A technician&apos;s entry waits for a lead. No password is sent until the new certificate is approved, and no power action until the serial has been read back.</source>
        <translation>Enheten beholder navn, leietaker og historikk. En teknikers registrering venter på en skiftleder. Ingen passord sendes før det nye sertifikatet er godkjent, og ingen strømhandling før serienummeret er lest tilbake.</translation>
    </message>
    <message>
        <source>Empty if only the BMC was replaced</source>
        <translation>Tomt hvis bare BMC-en ble byttet</translation>
    </message>
    <message>
        <source>Compare it with the BMC&apos;s own</source>
        <translation>Sammenlign med BMC-ens eget</translation>
    </message>
    <message>
        <source>The new board has been submitted.</source>
        <translation>Det nye kortet er sendt inn.</translation>
    </message>
    <message>
        <source>Read its certificate</source>
        <translation>Les sertifikatet</translation>
    </message>
    <message>
        <source>Scan out of %1</source>
        <translation>Skann ut av %1</translation>
    </message>
    <message>
        <source>Close the machine and take your hands out first: it will be powered on and tested under load. It returns to service only if it passes, and others&apos; holds stay.</source>
        <translation>Lukk maskinen og ta ut hendene først: den blir slått på og testet under last. Den går tilbake i drift bare hvis den består, og andres sperrer blir stående.</translation>
    </message>
    <message>
        <source>Scan out</source>
        <translation>Skann ut</translation>
    </message>
    <message>
        <source>The node&apos;s label</source>
        <translation>Nodens etikett</translation>
    </message>
    <message>
        <source>Scan it, or type its serial</source>
        <translation>Skann den, eller tast serienummeret</translation>
    </message>
    <message>
        <source>RMA bundle</source>
        <translation>RMA-bunt</translation>
    </message>
    <message>
        <source>Scan each chassis as it is unpacked.</source>
        <translation>Skann hvert kabinett når det pakkes ut.</translation>
    </message>
    <message>
        <source>Print labels…</source>
        <translation>Skriv ut etiketter…</translation>
    </message>
    <message>
        <source>Receive a rack</source>
        <translation>Motta et rack</translation>
    </message>
    <message>
        <source>Enrol those found (%1)…</source>
        <translation>Innruller funne (%1)…</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiketter</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Hall</translation>
    </message>
    <message>
        <source>Scan a part to find it, or to add it.</source>
        <translation>Skann en del for å finne den eller legge den til.</translation>
    </message>
    <message>
        <source>Add a spare…</source>
        <translation>Legg til reservedel…</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>Legg til fra fil…</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Flytt…</translation>
    </message>
    <message>
        <source>Print its label…</source>
        <translation>Skriv ut etikett…</translation>
    </message>
    <message>
        <source>RMA bundle…</source>
        <translation>RMA-bunt…</translation>
    </message>
    <message>
        <source>It can then be suggested for a repair, and its model is checked when it is fitted.</source>
        <translation>Da kan den foreslås til en reparasjon, og modellen kontrolleres når den monteres.</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Reservedeler</translation>
    </message>
    <message>
        <source>The file needs a column of serials. These are for rows that give no kind, model or shelf.</source>
        <translation>Filen trenger en kolonne med serienumre. Disse gjelder rader som ikke oppgir type, modell eller hylle.</translation>
    </message>
    <message>
        <source>Its history stays with it.</source>
        <translation>Historikken følger med.</translation>
    </message>
    <message>
        <source>Scan the part that came out</source>
        <translation>Skann delen som ble tatt ut</translation>
    </message>
    <message>
        <source>Scan the part that goes in</source>
        <translation>Skann delen som settes inn</translation>
    </message>
    <message>
        <source>Record the swap</source>
        <translation>Registrer byttet</translation>
    </message>
    <message>
        <source>In it now</source>
        <translation>I sporet nå</translation>
    </message>
    <message>
        <source>The old part is</source>
        <translation>Den gamle delen er</translation>
    </message>
    <message>
        <source>NOT SAVED</source>
        <translation>IKKE LAGRET</translation>
    </message>
    <message>
        <source>Scan again, or press any key.</source>
        <translation>Skann på nytt, eller trykk en tast.</translation>
    </message>
    <message>
        <source>%1, planned until %2.</source>
        <translation>%1, planlagt til %2.</translation>
    </message>
    <message>
        <source>Last confirmed at %1.</source>
        <translation>Sist bekreftet %1.</translation>
    </message>
    <message>
        <source>At the rack, scan the node before you touch it.</source>
        <translation>Skann noden ved racket før du rører den.</translation>
    </message>
    <message>
        <source>Ask for a permit…</source>
        <translation>Be om tillatelse…</translation>
    </message>
    <message>
        <source>Re-test…</source>
        <translation>Test på nytt…</translation>
    </message>
    <message>
        <source>Type its serial…</source>
        <translation>Tast serienr.…</translation>
    </message>
    <message>
        <source>The label cannot be scanned</source>
        <translation>Etiketten kan ikke skannes</translation>
    </message>
    <message>
        <source>Read the serial from the machine itself. It is recorded as typed.</source>
        <translation>Les serienummeret på selve maskinen. Det registreres som inntastet.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Kontroller</translation>
    </message>
    <message>
        <source>Swap a part…</source>
        <translation>Bytt en del…</translation>
    </message>
    <message>
        <source>Scan out…</source>
        <translation>Skann ut…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Open the incident and its runbook</source>
        <translation>Åpne hendelsen og driftsrutinen</translation>
    </message>
    <message>
        <source>Open the node and its history</source>
        <translation>Åpne noden og historikken</translation>
    </message>
    <message>
        <source>Add a note or a photo…</source>
        <translation>Legg til notat eller foto…</translation>
    </message>
    <message>
        <source>Open the serial console</source>
        <translation>Åpne seriekonsollen</translation>
    </message>
    <message>
        <source>Record work without a permit…</source>
        <translation>Registrer arbeid uten tillatelse…</translation>
    </message>
    <message>
        <source>None in stock: %1</source>
        <translation>Ingen på lager: %1</translation>
    </message>
    <message>
        <source>reported as %1</source>
        <translation>meldt som %1</translation>
    </message>
    <message>
        <source>%1, by the last reading or action. %2</source>
        <translation>%1, ifølge siste måling eller handling. %2</translation>
    </message>
    <message>
        <source>%1 more rows are left out here. XLSX and JSON have them all.</source>
        <translation>%1 rader til er utelatt her. XLSX og JSON har alle.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Måltall</translation>
    </message>
    <message>
        <source>The name %1 does not say which format is wanted.</source>
        <translation>Navnet %1 sier ikke hvilket format som ønskes.</translation>
    </message>
    <message>
        <source>End it with .pdf, .xlsx, .csv or .json.</source>
        <translation>La det slutte på .pdf, .xlsx, .csv eller .json.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a picture.</source>
        <translation>%1 kan ikke leses som bilde.</translation>
    </message>
    <message>
        <source>Save it as JPEG or PNG.</source>
        <translation>Lagre det som JPEG eller PNG.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Beregner…</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n dag</numerusform>
            <numerusform>%n dager</numerusform>
        </translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>From a trace…</source>
        <translation>Fra en feillogg…</translation>
    </message>
    <message>
        <source>A trace of faults</source>
        <translation>En feillogg</translation>
    </message>
    <message>
        <source>A JSON array of fault_start and fault_end events. Servers that never failed are not in it, and count too.</source>
        <translation>En JSON-matrise med fault_start- og fault_end-oppføringer. Servere som aldri sviktet, er ikke med i den, men teller også.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Rapporter</translation>
    </message>
    <message>
        <source>Wall display</source>
        <translation>Veggskjerm</translation>
    </message>
    <message>
        <source>Terminals</source>
        <translation>Terminaler</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Språk</translation>
    </message>
    <message>
        <source>Translated by a model, and not reviewed</source>
        <translation>Oversatt av en modell, ikke korrekturlest</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Sider</translation>
    </message>
    <message>
        <source>Ctrl+PgDn</source>
        <translation>Ctrl+PgDn</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Neste side</translation>
    </message>
    <message>
        <source>%1 asked at %2.</source>
        <translation>%1 ba om det %2.</translation>
    </message>
    <message>
        <source>The approval is for this action on this node. It lapses at %1, or if the node changes hands or gets other work.</source>
        <translation>Godkjenningen gjelder denne handlingen på denne noden. Den bortfaller %1, eller hvis noden skifter hender eller får annet arbeid.</translation>
    </message>
    <message>
        <source>Turn it down</source>
        <translation>Avslå</translation>
    </message>
    <message>
        <source>It tripped at %1, after %2 disruptions in %3; it allows %4, and rules may hold %5% of the servers out. Choose the actions to release. The others are dropped.</source>
        <translation>Den ble utløst %1, etter %2 forstyrrelser på %3; den tillater %4, og regler kan holde %5 % av serverne ute. Velg handlingene som skal frigis. De andre forkastes.</translation>
    </message>
    <message>
        <source>Faults there are still found and announced, and nothing is done about them. A length of 0s ends a pause.</source>
        <translation>Feil der blir fortsatt funnet og meldt, men ingenting gjøres med dem. En lengde på 0s avslutter en pause.</translation>
    </message>
    <message>
        <source>End the hold of %1 on %2</source>
        <translation>Avslutt sperren til %1 på %2</translation>
    </message>
    <message>
        <source>Somebody must have looked at the node, and seen that it is closed and that nobody is working on it. Its holder is told at their next sync. It stays out of service until it is re-tested.</source>
        <translation>Noen må ha sett på noden, og sett at den er lukket og at ingen arbeider på den. Innehaveren får beskjed ved neste synkronisering. Den forblir ute av drift til den er testet på nytt.</translation>
    </message>
    <message>
        <source>Only this one hold is lifted, in your name.</source>
        <translation>Bare denne ene sperren oppheves, i ditt navn.</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Avslutt</translation>
    </message>
    <message>
        <source>Who looked at it</source>
        <translation>Hvem så på den</translation>
    </message>
    <message>
        <source>%1 looked at the node. %2</source>
        <translation>%1 så på noden. %2</translation>
    </message>
    <message>
        <source>Both accounts stay in the journal. Your choice decides where a part is; a device&apos;s place is changed only by an import.</source>
        <translation>Begge versjoner blir stående i journalen. Valget ditt avgjør hvor en del er; en enhets plassering endres bare ved import.</translation>
    </message>
    <message>
        <source>Which is right</source>
        <translation>Hvilken er riktig</translation>
    </message>
    <message>
        <source>How you know</source>
        <translation>Hvordan du vet det</translation>
    </message>
    <message>
        <source>Open incidents of anybody who is not on this shift become yours.</source>
        <translation>Åpne hendelser hos alle som ikke er på dette skiftet, blir dine.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Ta over</translation>
    </message>
    <message>
        <source>On this shift</source>
        <translation>På dette skiftet</translation>
    </message>
    <message>
        <source>It stays in the handover through the next shift.</source>
        <translation>Det blir stående i overleveringen ut neste skift.</translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation>Kvitter ut</translation>
    </message>
    <message>
        <source>Pause a rack…</source>
        <translation>Sett rack på pause…</translation>
    </message>
    <message>
        <source>Leave a note…</source>
        <translation>Legg igjen notat…</translation>
    </message>
    <message>
        <source>Accept the shift…</source>
        <translation>Ta over skiftet…</translation>
    </message>
    <message>
        <source>Handover</source>
        <translation>Overlevering</translation>
    </message>
    <message>
        <source>Each hold is ended by itself, with a name and a reason.</source>
        <translation>Hver sperre avsluttes for seg, med navn og begrunnelse.</translation>
    </message>
    <message>
        <source>End this one…</source>
        <translation>Avslutt denne…</translation>
    </message>
    <message>
        <source>The later sync never wins by itself.</source>
        <translation>Den siste synkroniseringen vinner aldri av seg selv.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Velg…</translation>
    </message>
    <message>
        <source>Plan a window…</source>
        <translation>Planlegg vindu…</translation>
    </message>
    <message>
        <source>Select the nodes, and choose &quot;Plan maintenance&quot; under Actions.</source>
        <translation>Merk nodene, og velg «Planlegg vedlikehold» under Handlinger.</translation>
    </message>
    <message>
        <source>Sign off…</source>
        <translation>Kvitter ut…</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Se over…</translation>
    </message>
    <message>
        <source>A fault counts once, however often it repeated.</source>
        <translation>En feil telles én gang, uansett hvor ofte den gjentok seg.</translation>
    </message>
    <message>
        <source>Rates by model, firmware and batch</source>
        <translation>Rater per modell, fastvare og parti</translation>
    </message>
    <message>
        <source>By the time left to each repair&apos;s SLA.</source>
        <translation>Etter tid igjen til hver reparasjons SLA.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Skift</translation>
    </message>
    <message>
        <source>No terminal is open. Open one from a node&apos;s Actions, or from a job.</source>
        <translation>Ingen terminal er åpen. Åpne en fra en nodes Handlinger, eller fra en jobb.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Lim inn</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Forlat</translation>
    </message>
    <message>
        <source>%1 (serial)</source>
        <translation>%1 (seriell)</translation>
    </message>
    <message>
        <source>The session has ended, with the status %1.</source>
        <translation>Økten er avsluttet, med kode %1.</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Hands in</source>
        <translation>Arbeid påbegynt</translation>
    </message>
    <message>
        <source>Schedulable</source>
        <translation>Kan ta jobber</translation>
    </message>
    <message>
        <source>F11 leaves</source>
        <translation>F11 avslutter</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Eksporter…</translation>
    </message>
    <message>
        <source>Saved here. It is queued until the hub answers.</source>
        <translation>Lagret her. Det står i kø til huben svarer.</translation>
    </message>
    <message>
        <source>%1 has no REST version from v0.0.38 to v0.0.47.</source>
        <translation>%1 har ingen REST-versjon fra v0.0.38 til v0.0.47.</translation>
    </message>
    <message>
        <source>Check that its url is that of slurmrestd, of Slurm 22.05 or later.</source>
        <translation>Kontroller at url peker til slurmrestd, fra Slurm 22.05 eller nyere.</translation>
    </message>
    <message>
        <source>NOT granted yet. %1</source>
        <translation>IKKE gitt ennå. %1</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Måleverdi</translation>
    </message>
    <message>
        <source>%1 does not serve %2.</source>
        <translation>%1 tilbyr ikke %2.</translation>
    </message>
    <message>
        <source>Retry: its REST version will be asked for again.</source>
        <translation>Prøv igjen: REST-versjonen hentes på nytt.</translation>
    </message>
    <message>
        <source>What answers for %1 is not slurmrestd (HTTP %2).</source>
        <translation>Det som svarer for %1, er ikke slurmrestd (HTTP %2).</translation>
    </message>
    <message>
        <source>%1 cannot reach its database, or refused the token (%2).</source>
        <translation>%1 når ikke databasen, eller avviste tokenet (%2).</translation>
    </message>
    <message>
        <source>Check slurmdbd and the token, and retry.</source>
        <translation>Kontroller slurmdbd og tokenet, og prøv igjen.</translation>
    </message>
    <message>
        <source>%1 refused to %2 (%3).</source>
        <translation>%1 nektet å %2 (%3).</translation>
    </message>
    <message>
        <source>Check its settings in site.yaml, and slurmctld&apos;s log.</source>
        <translation>Kontroller innstillingene i site.yaml, og loggen til slurmctld.</translation>
    </message>
    <message>
        <source>The controller of %1 does not answer (%2).</source>
        <translation>Kontrolleren til %1 svarer ikke (%2).</translation>
    </message>
    <message>
        <source>Check that slurmctld and slurmrestd are running, and retry.</source>
        <translation>Kontroller at slurmctld og slurmrestd kjører, og prøv igjen.</translation>
    </message>
    <message>
        <source>%1 does not permit %2 to do it (%3).</source>
        <translation>%1 tillater ikke at %2 gjør det (%3).</translation>
    </message>
    <message>
        <source>It takes root, the SlurmUser, or a user with AdminLevel=Administrator.</source>
        <translation>Det krever root, SlurmUser eller en bruker med AdminLevel=Administrator.</translation>
    </message>
    <message>
        <source>Part of a simulated month.</source>
        <translation>Del av en simulert måned.</translation>
    </message>
    <message>
        <source>Power</source>
        <comment>watts</comment>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Hyppighet</translation>
    </message>
    <message>
        <source>Unit</source>
        <comment>in a rack</comment>
        <translation>Høydeenhet</translation>
    </message>
    <message>
        <source>Draw the sample</source>
        <translation>Trekk stikkprøven</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>verb</comment>
        <translation>Åpne</translation>
    </message>
    <message>
        <source>On</source>
        <comment>the target of an action</comment>
        <translation>Gjelder</translation>
    </message>
    <message>
        <source>Sample</source>
        <comment>an example of a value</comment>
        <translation>Eksempel</translation>
    </message>
    <message>
        <source>To</source>
        <comment>a person</comment>
        <translation>Til</translation>
    </message>
    <message>
        <source>Uncorrectable GPU memory error</source>
        <translation>Ukorrigerbar feil i GPU-minnet</translation>
    </message>
    <message>
        <source>Work on this GPU may have read wrong data, so tell the job&apos;s owner. A reset maps the bad row out. If the error returns, or the remap fails, run the field diagnostic and replace the GPU.</source>
        <translation>Arbeid på denne GPU-en kan ha lest feil data, så si fra til jobbens eier. En tilbakestilling kobler ut den dårlige raden. Kommer feilen tilbake, eller mislykkes utkoblingen, kjør feltdiagnosen og bytt GPU-en.</translation>
    </message>
    <message>
        <source>Corrected GPU memory errors are rising</source>
        <translation>Korrigerte feil i GPU-minnet øker</translation>
    </message>
    <message>
        <source>No data was lost. Memory that needs this much correcting often fails outright later, so run the level 3 diagnostics when the node is next idle.</source>
        <translation>Ingen data gikk tapt. Minne som trenger så mye korrigering, svikter ofte helt senere. Kjør diagnose på nivå 3 neste gang noden er ledig.</translation>
    </message>
    <message>
        <source>A GPU memory row waits to be remapped</source>
        <translation>En rad i GPU-minnet venter på omkobling</translation>
    </message>
    <message>
        <source>The bad row stays in use until the GPU is reset. If the flag outlives a reset and a reboot, replace the GPU.</source>
        <translation>Den dårlige raden er i bruk til GPU-en tilbakestilles. Står flagget etter både tilbakestilling og omstart, bytt GPU-en.</translation>
    </message>
    <message>
        <source>GPU memory could not be remapped</source>
        <translation>GPU-minnet kunne ikke kobles om</translation>
    </message>
    <message>
        <source>No reset mends this. Confirm it with the field diagnostic, and return the GPU to its vendor.</source>
        <translation>Ingen tilbakestilling retter dette. Bekreft med feltdiagnosen, og returner GPU-en til leverandøren.</translation>
    </message>
    <message>
        <source>A GPU has fallen off the bus</source>
        <translation>En GPU har falt av bussen</translation>
    </message>
    <message>
        <source>A reset cannot reach the GPU, so the node must restart. If it happens again, check the GPU&apos;s power cable, its seating and its riser, and look in the BMC&apos;s log for a power or thermal event at the same time.</source>
        <translation>En tilbakestilling når ikke GPU-en, så noden må startes på nytt. Skjer det igjen, sjekk GPU-ens strømkabel, feste og riser, og se etter en samtidig strøm- eller varmehendelse i BMC-loggen.</translation>
    </message>
    <message>
        <source>A GPU needs a reset</source>
        <translation>En GPU må tilbakestilles</translation>
    </message>
    <message>
        <source>The GPU does no useful work until it is reset. If the code returns, compare the driver and firmware with those of healthy nodes before replacing the GPU.</source>
        <translation>GPU-en gjør ingen nytte før den er tilbakestilt. Kommer koden tilbake, sammenlign driver og fastvare med friske noder før du bytter GPU-en.</translation>
    </message>
    <message>
        <source>The GPU driver asks for a reboot</source>
        <translation>GPU-driveren ber om omstart</translation>
    </message>
    <message>
        <source>A reset is not enough. The Xid just before this one names the cause.</source>
        <translation>En tilbakestilling er ikke nok. Xid-en rett før denne angir årsaken.</translation>
    </message>
    <message>
        <source>An NVLink has failed</source>
        <translation>En NVLink har sviktet</translation>
    </message>
    <message>
        <source>The fault may be at either end. If several nodes of one NVLink domain report it, look at the switch trays and the cable cartridge before any GPU.</source>
        <translation>Feilen kan ligge i begge ender. Hvis flere noder i ett NVLink-domene melder den, se på svitsjskuffene og kabelkassetten før noen GPU.</translation>
    </message>
    <message>
        <source>A GPU fault needs diagnosing</source>
        <translation>En GPU-feil må diagnostiseres</translation>
    </message>
    <message>
        <source>A reset alone does not mend these. For Xid 54, check the auxiliary power cable. For 74, read the NVLink error counters at both ends. For 78, match the guest&apos;s driver to the host&apos;s.</source>
        <translation>Tilbakestilling alene retter ikke disse. Ved Xid 54, sjekk ekstra strømkabel. Ved 74, les NVLink-feiltellerne i begge ender. Ved 78, la gjestens driver samsvare med vertens.</translation>
    </message>
    <message>
        <source>A GPU keeps reporting hardware errors</source>
        <translation>En GPU melder stadig maskinvarefeil</translation>
    </message>
    <message>
        <source>Each of these codes is harmless once, and each points at the hardware. If they go on after a reset, run the field diagnostic.</source>
        <translation>Hver av disse kodene er ufarlig én gang, og alle peker på maskinvaren. Fortsetter de etter en tilbakestilling, kjør feltdiagnosen.</translation>
    </message>
    <message>
        <source>A GPU recovered from a hardware error</source>
        <translation>En GPU kom seg etter en maskinvarefeil</translation>
    </message>
    <message>
        <source>Nothing need be done now. After Xid 94, restart the one job that it struck.</source>
        <translation>Ingenting må gjøres nå. Etter Xid 94, start den ene rammede jobben på nytt.</translation>
    </message>
    <message>
        <source>The GPU driver recovered from an error</source>
        <translation>GPU-driveren kom seg etter en feil</translation>
    </message>
    <message>
        <source>The job, the driver or the GPU may be at fault. Restart the job if it stopped. Suspect the GPU only if different jobs meet the same code on it.</source>
        <translation>Jobben, driveren eller GPU-en kan ha skylden. Start jobben på nytt hvis den stoppet. Mistenk GPU-en bare hvis ulike jobber får samme kode på den.</translation>
    </message>
    <message>
        <source>A job faulted on its GPUs</source>
        <translation>En jobb feilet på GPU-ene sine</translation>
    </message>
    <message>
        <source>The GPUs are sound. Tell the job&apos;s owner, who can find the fault with compute-sanitizer. Suspect a GPU only if different jobs fault on it.</source>
        <translation>GPU-ene er i orden. Si fra til jobbens eier, som kan finne feilen med compute-sanitizer. Mistenk en GPU bare hvis ulike jobber feiler på den.</translation>
    </message>
    <message>
        <source>A GPU reported an Xid that no rule lists</source>
        <translation>En GPU meldte en Xid som ingen regel har</translation>
    </message>
    <message>
        <source>Look the code up in NVIDIA&apos;s catalogue, and add it to the rule that fits.</source>
        <translation>Slå opp koden i NVIDIAs katalog, og legg den til i regelen som passer.</translation>
    </message>
    <message>
        <source>The NVSwitch fabric is down</source>
        <translation>NVSwitch-nettet er nede</translation>
    </message>
    <message>
        <source>Every GPU of the node has lost its peers. If it returns after a reboot, replace the GPU baseboard.</source>
        <translation>Alle GPU-ene i noden har mistet kontakten med hverandre. Skjer det igjen etter omstart, bytt GPU-hovedkortet.</translation>
    </message>
    <message>
        <source>An NVSwitch reported a fatal error</source>
        <translation>En NVSwitch meldte en fatal feil</translation>
    </message>
    <message>
        <source>The GPUs and the switches must be reset together. A GPU that fell off the bus at the same moment is the likelier cause.</source>
        <translation>GPU-ene og svitsjene må tilbakestilles sammen. En GPU som falt av bussen samtidig, er den mest sannsynlige årsaken.</translation>
    </message>
    <message>
        <source>An NVSwitch is too hot</source>
        <translation>En NVSwitch er for varm</translation>
    </message>
    <message>
        <source>The switch slows its links until it cools. Check the airflow or the coolant flow of the GPU tray.</source>
        <translation>Svitsjen senker farten på lenkene til den er avkjølt. Sjekk luft- eller kjølevæskestrømmen i GPU-skuffen.</translation>
    </message>
    <message>
        <source>NVLink errors are rising</source>
        <translation>NVLink-feilene øker</translation>
    </message>
    <message>
        <source>The link corrects them, at a cost in bandwidth. Run the all-reduce test and compare the node with its peers.</source>
        <translation>Lenken korrigerer dem på bekostning av båndbredde. Kjør all-reduce-testen og sammenlign noden med de andre.</translation>
    </message>
    <message>
        <source>A GPU&apos;s PCIe link has lost lanes</source>
        <translation>En GPUs PCIe-lenke har mistet baner</translation>
    </message>
    <message>
        <source>A reboot trains the link again. If it stays narrow, reseat the GPU and its riser or cable.</source>
        <translation>En omstart setter opp lenken på nytt. Forblir den smal, ta ut og sett inn GPU-en og riseren eller kabelen.</translation>
    </message>
    <message>
        <source>Fatal PCIe error</source>
        <translation>Fatal PCIe-feil</translation>
    </message>
    <message>
        <source>The device is unusable until the node restarts. If it returns, reseat the device and its riser or cable.</source>
        <translation>Enheten er ubrukelig til noden startes på nytt. Skjer det igjen, ta ut og sett inn enheten og riseren eller kabelen.</translation>
    </message>
    <message>
        <source>PCIe errors are rising</source>
        <translation>PCIe-feilene øker</translation>
    </message>
    <message>
        <source>The link is marginal. Reseat the device and its riser or cable at the next maintenance.</source>
        <translation>Lenken er på grensen. Ta ut og sett inn enheten og riseren eller kabelen ved neste vedlikehold.</translation>
    </message>
    <message>
        <source>A GPU is throttled by heat</source>
        <translation>En GPU strupes av varme</translation>
    </message>
    <message>
        <source>One slow GPU holds its whole job back. If its neighbours are hot too, check the inlet or the coolant; if it is alone, check its heat sink or cold plate.</source>
        <translation>Én treg GPU sinker hele jobben. Er naboene også varme, sjekk inntaket eller kjølevæsken; ellers kjøleribben eller kjøleplaten.</translation>
    </message>
    <message>
        <source>A GPU is running hot</source>
        <translation>En GPU går varm</translation>
    </message>
    <message>
        <source>It is at or near the heat at which it slows down. Check the fans, the blanking panels and the coolant flow.</source>
        <translation>Den er ved eller nær temperaturen der den senker farten. Sjekk viftene, blindplatene og kjølevæskestrømmen.</translation>
    </message>
    <message>
        <source>A GPU is slowed by the power brake</source>
        <translation>En GPU sinkes av strømbremsen</translation>
    </message>
    <message>
        <source>The chassis has told the GPU to draw less. On every GPU of a node, check its power supplies; on many nodes, the rack&apos;s feed. An ordinary power cap is no fault, and is not reported.</source>
        <translation>Kabinettet har bedt GPU-en trekke mindre. Gjelder det alle GPU-ene i en node, sjekk strømforsyningene; gjelder det mange noder, rackets tilførsel. Et vanlig effekttak er ingen feil og meldes ikke.</translation>
    </message>
    <message>
        <source>The inlet air is too hot</source>
        <translation>Inntaksluften er for varm</translation>
    </message>
    <message>
        <source>Look for missing blanking panels and open containment, and call the facilities team if the row is hot.</source>
        <translation>Se etter manglende blindplater og åpen innkapsling, og ring driftsteamet hvis raden er varm.</translation>
    </message>
    <message>
        <source>An InfiniBand or RoCE link dropped</source>
        <translation>En InfiniBand- eller RoCE-lenke falt ut</translation>
    </message>
    <message>
        <source>The node returns by itself once the link has stayed up. If it keeps dropping, clean and reseat both ends of the cable, then replace the cable, then the modules.</source>
        <translation>Noden kommer tilbake av seg selv når lenken har holdt seg oppe. Fortsetter den å falle ut, rengjør og sett inn begge kabelendene, bytt så kabelen og deretter modulene.</translation>
    </message>
    <message>
        <source>An InfiniBand link is corrupting data</source>
        <translation>En InfiniBand-lenke ødelegger data</translation>
    </message>
    <message>
        <source>Clean and reseat both ends of the cable, run traffic for ten minutes, and read the counters again.</source>
        <translation>Rengjør og sett inn begge kabelendene, kjør trafikk i ti minutter og les tellerne på nytt.</translation>
    </message>
    <message>
        <source>An RDMA link is losing packets</source>
        <translation>En RDMA-lenke mister pakker</translation>
    </message>
    <message>
        <source>Recoveries and receive errors point at the cable. Discards point at congestion, or at the switch&apos;s port.</source>
        <translation>Gjenopprettinger og mottaksfeil peker på kabelen. Forkastede pakker peker på kø eller på svitsjporten.</translation>
    </message>
    <message>
        <source>RoCE transport errors are rising</source>
        <translation>RoCE-transportfeilene øker</translation>
    </message>
    <message>
        <source>Packets are being lost. Check flow control and ECN on the switch, and then the cable.</source>
        <translation>Pakker går tapt. Sjekk flytkontroll og ECN på svitsjen, og deretter kabelen.</translation>
    </message>
    <message>
        <source>An Ethernet link keeps dropping</source>
        <translation>En Ethernet-lenke faller stadig ut</translation>
    </message>
    <message>
        <source>Reseat the cable and its modules, and read the switch port&apos;s log.</source>
        <translation>Ta ut og sett inn kabelen og modulene, og les svitsjportens logg.</translation>
    </message>
    <message>
        <source>A network adapter has stopped</source>
        <translation>Et nettverkskort har stoppet</translation>
    </message>
    <message>
        <source>The adapter&apos;s firmware no longer answers. If it returns after a reboot, update it, then replace the adapter.</source>
        <translation>Kortets fastvare svarer ikke lenger. Skjer det igjen etter omstart, oppdater den, og bytt deretter kortet.</translation>
    </message>
    <message>
        <source>A network adapter reports a problem</source>
        <translation>Et nettverkskort melder et problem</translation>
    </message>
    <message>
        <source>The line names the cause. Check the module and the airflow over it, or the slot&apos;s power.</source>
        <translation>Linjen angir årsaken. Sjekk modulen og luftstrømmen over den, eller strømmen til sporet.</translation>
    </message>
    <message>
        <source>An optical module is near its limits</source>
        <translation>En optisk modul er nær grensene sine</translation>
    </message>
    <message>
        <source>For low light, check the far transmitter and clean both ends first. For heat, check the airflow.</source>
        <translation>Ved svakt lys, sjekk senderen i andre enden og rengjør begge ender først. Ved varme, sjekk luftstrømmen.</translation>
    </message>
    <message>
        <source>Find the DIMM&apos;s slot in the BMC&apos;s event log, and replace it.</source>
        <translation>Finn DIMM-sporet i BMC-ens hendelseslogg, og bytt modulen.</translation>
    </message>
    <message>
        <source>Corrected DIMM errors are rising</source>
        <translation>Korrigerte DIMM-feil øker</translation>
    </message>
    <message>
        <source>No data was lost. Replace the DIMM at the next maintenance.</source>
        <translation>Ingen data gikk tapt. Bytt DIMM-en ved neste vedlikehold.</translation>
    </message>
    <message>
        <source>Uncorrected machine check</source>
        <translation>Ukorrigert maskinsjekk</translation>
    </message>
    <message>
        <source>The BMC&apos;s event log names the processor or the DIMM. Replace it if the error returns.</source>
        <translation>BMC-ens hendelseslogg angir prosessoren eller DIMM-en. Bytt den hvis feilen kommer tilbake.</translation>
    </message>
    <message>
        <source>A drive is failing</source>
        <translation>En disk holder på å svikte</translation>
    </message>
    <message>
        <source>Copy off what is needed, and replace the drive. Wipe or destroy the old one, which may hold a tenant&apos;s data.</source>
        <translation>Kopier ut det som trengs, og bytt disken. Slett eller destruer den gamle, som kan inneholde en leietakers data.</translation>
    </message>
    <message>
        <source>A drive has errors, or is worn</source>
        <translation>En disk har feil eller er slitt</translation>
    </message>
    <message>
        <source>Read its SMART log, and have a spare ready.</source>
        <translation>Les SMART-loggen, og ha en reservedel klar.</translation>
    </message>
    <message>
        <source>A power supply has failed</source>
        <translation>En strømforsyning har sviktet</translation>
    </message>
    <message>
        <source>Redundancy is lost. Check the cord and its outlet, then replace the supply; most can be changed while on.</source>
        <translation>Redundansen er borte. Sjekk ledningen og uttaket, og bytt så forsyningen; de fleste kan byttes under drift.</translation>
    </message>
    <message>
        <source>A fan or pump has failed</source>
        <translation>En vifte eller pumpe har sviktet</translation>
    </message>
    <message>
        <source>The others speed up to make good the loss. Replace it, and watch the temperatures until then.</source>
        <translation>De andre går fortere for å veie opp. Bytt den, og følg med på temperaturene så lenge.</translation>
    </message>
    <message>
        <source>A sensor is past its critical limit</source>
        <translation>En sensor er forbi sin kritiske grense</translation>
    </message>
    <message>
        <source>Open the node&apos;s sensors to see the reading beside its limit.</source>
        <translation>Åpne nodens sensorer for å se målingen ved siden av grensen.</translation>
    </message>
    <message>
        <source>Call the facilities team now. This console closes no valve and cuts no power. Power nothing on, below the leak or on its loop, until somebody has inspected it, even if the sensor reads dry.</source>
        <translation>Ring driftsteamet nå. Denne konsollen stenger ingen ventil og kutter ingen strøm. Ikke slå på noe under lekkasjen eller på samme sløyfe før noen har inspisert det, selv om sensoren viser tørt.</translation>
    </message>
    <message>
        <source>The BMC logged a critical event</source>
        <translation>BMC-en logget en kritisk hendelse</translation>
    </message>
    <message>
        <source>Read the entries around it in the BMC&apos;s log.</source>
        <translation>Les oppføringene rundt den i BMC-loggen.</translation>
    </message>
    <message>
        <source>Critical alert from Alertmanager</source>
        <translation>Kritisk varsel fra Alertmanager</translation>
    </message>
    <message>
        <source>Follow the alert&apos;s own runbook. To act on an alert automatically, give it a rule of its own.</source>
        <translation>Følg varselets egen runbook. Gi varselet en egen regel for å handle automatisk på det.</translation>
    </message>
    <message>
        <source>Alert from Alertmanager</source>
        <translation>Varsel fra Alertmanager</translation>
    </message>
    <message>
        <source>Follow the alert&apos;s own runbook.</source>
        <translation>Følg varselets egen runbook.</translation>
    </message>
    <message>
        <source>Signals have stopped</source>
        <translation>Signalene har stoppet</translation>
    </message>
    <message>
        <source>Silence is no proof of a fault, so nothing is restarted. Check the power state at the BMC, then the network, then the exporter&apos;s service.</source>
        <translation>Stillhet beviser ingen feil, så ingenting startes på nytt. Sjekk strømstatusen i BMC-en, så nettverket, så eksportørens tjeneste.</translation>
    </message>
    <message>
        <source>The GPU exporter repeats old readings</source>
        <translation>GPU-eksportøren gjentar gamle målinger</translation>
    </message>
    <message>
        <source>It has probably lost its host engine. Restart nv-hostengine and then dcgm-exporter; jobs are not affected.</source>
        <translation>Den har trolig mistet vertsmotoren. Start nv-hostengine og så dcgm-exporter på nytt; jobber berøres ikke.</translation>
    </message>
    <message>
        <source>A leak sensor has stopped reporting</source>
        <translation>En lekkasjesensor har sluttet å melde</translation>
    </message>
    <message>
        <source>A leak there would go unreported. Have somebody look at the place, and check the sensor&apos;s cable.</source>
        <translation>En lekkasje der ville ikke blitt meldt. Få noen til å se på stedet, og sjekk sensorens kabel.</translation>
    </message>
    <message>
        <source>A source of signals is down</source>
        <translation>En signalkilde er nede</translation>
    </message>
    <message>
        <source>Faults that only it would report go unnoticed meanwhile. Check the server, and its address in the settings.</source>
        <translation>Feil som bare den ville meldt, går ubemerket imens. Sjekk serveren og adressen i innstillingene.</translation>
    </message>
    <message>
        <source>A node&apos;s clock is off</source>
        <translation>En nodes klokke går feil</translation>
    </message>
    <message>
        <source>Its signals are corrected for this, but its own logs and certificates are not. Check its time service.</source>
        <translation>Signalene korrigeres for dette, men ikke nodens egne logger og sertifikater. Sjekk tidstjenesten.</translation>
    </message>
    <message>
        <source>It is not in repair, or its repair has an incident.</source>
        <translation>Den er ikke til reparasjon, eller reparasjonen har en hendelse.</translation>
    </message>
    <message>
        <source>Assign an incident with &quot;fleetctl incident assign&quot;.</source>
        <translation>Tildel en hendelse med «fleetctl incident assign».</translation>
    </message>
    <message>
        <source>Assign a repair that has no incident</source>
        <translation>Tildel en reparasjon uten hendelse</translation>
    </message>
    <message>
        <source>The new NVL72 rack is at the dock: receive it under Floor, and apply its plan under Site.</source>
        <translation>Det nye NVL72-racket står på rampen: motta det under Hall, og bruk planen under Anlegg.</translation>
    </message>
    <message>
        <source>%1 needs %2, which is not set up.</source>
        <translation>%1 trenger %2, som ikke er satt opp.</translation>
    </message>
    <message>
        <source>%1 failed: %2.</source>
        <translation>%1 mislyktes: %2.</translation>
    </message>
    <message>
        <source>A security advisory</source>
        <translation>Et sikkerhetsvarsel</translation>
    </message>
    <message>
        <source>Sites, their deployment plans and their circuit breakers</source>
        <translation>Anlegg, deres utrullingsplaner og sikringer</translation>
    </message>
    <message>
        <source>That is not the id of a campaign.</source>
        <translation>Det er ikke ID-en til en kampanje.</translation>
    </message>
    <message>
        <source>&quot;fleetctl firmware campaigns&quot; lists them.</source>
        <translation>&quot;fleetctl firmware campaigns&quot; lister dem.</translation>
    </message>
    <message>
        <source>Such as 2027-03-01 02:00/4h, or now/4h</source>
        <translation>For eksempel 2027-03-01 02:00/4h eller now/4h</translation>
    </message>
    <message>
        <source>Names with commas between; * stands for any characters</source>
        <translation>Navn med komma mellom; * står for vilkårlige tegn</translation>
    </message>
    <message>
        <source>Versions against their baselines, and rolling updates</source>
        <translation>Versjoner mot minstekravene, og rullerende oppdateringer</translation>
    </message>
    <message>
        <source>Show how many of each model are behind</source>
        <translation>Vis hvor mange av hver modell som ligger etter</translation>
    </message>
    <message>
        <source>A row a server</source>
        <translation>Én rad per server</translation>
    </message>
    <message>
        <source>Show a campaign&apos;s canary and waves, and who is left out</source>
        <translation>Vis kampanjens kanari og bølger, og hvem som utelates</translation>
    </message>
    <message>
        <source>Start a campaign</source>
        <translation>Start en kampanje</translation>
    </message>
    <message>
        <source>List the campaigns</source>
        <translation>List kampanjene</translation>
    </message>
    <message>
        <source>Show a campaign, node by node</source>
        <translation>Vis en kampanje, node for node</translation>
    </message>
    <message>
        <source>Stop the campaign</source>
        <translation>Stopp kampanjen</translation>
    </message>
    <message>
        <source>No system in the settings manages it.</source>
        <translation>Ingen systemer i innstillingene styrer den.</translation>
    </message>
    <message>
        <source>Give wildcards on their names or models as its &quot;match&quot;.</source>
        <translation>Oppgi mønstre for navn eller modeller som &quot;match&quot;.</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>Sjekksum</translation>
    </message>
    <message>
        <source>Switches, cables and VLANs, as they were last read</source>
        <translation>Svitsjer, kabler og VLAN, slik de sist ble lest</translation>
    </message>
    <message>
        <source>List the switches, and how far each is from its plan</source>
        <translation>List svitsjene og avviket fra planen</translation>
    </message>
    <message>
        <source>Show what a switch lacks of its plan</source>
        <translation>Vis hva en svitsj mangler av planen</translation>
    </message>
    <message>
        <source>Make those changes under a rollback timer, and read them back</source>
        <translation>Gjør endringene med tidsstyrt tilbakerulling, og les dem tilbake</translation>
    </message>
    <message>
        <source>Only if the changes are still those that &quot;network diff&quot; showed</source>
        <translation>Bare hvis endringene fortsatt er dem &quot;network diff&quot; viste</translation>
    </message>
    <message>
        <source>Print a switch&apos;s planned routing as frr.conf</source>
        <translation>Skriv ut svitsjens planlagte ruting som frr.conf</translation>
    </message>
    <message>
        <source>List the cables that end in the wrong place; the status is 1 if there are any</source>
        <translation>List feilkoblede kabler; status er 1 hvis det finnes noen</translation>
    </message>
    <message>
        <source>Every cable</source>
        <translation>Alle kabler</translation>
    </message>
    <message>
        <source>List where each server belongs, and where its ports are</source>
        <translation>List hvor hver server hører til, og hvor portene er</translation>
    </message>
    <message>
        <source>No such system is set up.</source>
        <translation>Et slikt system er ikke satt opp.</translation>
    </message>
    <message>
        <source>Hand them over to this tenant at the end</source>
        <translation>Overlever dem til denne leietakeren til slutt</translation>
    </message>
    <message>
        <source>Show what applying the plan would do</source>
        <translation>Vis hva planen ville gjort</translation>
    </message>
    <message>
        <source>Apply the plan</source>
        <translation>Bruk planen</translation>
    </message>
    <message>
        <source>Show each rack&apos;s exit checks; the status is 1 until all have passed</source>
        <translation>Vis sluttkontrollene for hvert rack; status er 1 til alle er bestått</translation>
    </message>
    <message>
        <source>Stop the plan</source>
        <translation>Stopp planen</translation>
    </message>
    <message>
        <source>Kea, switches, OpenStack, NetBox and secret stores</source>
        <translation>Kea, svitsjer, OpenStack, NetBox og hemmelighetslagre</translation>
    </message>
    <message>
        <source>List them, and whether each answers</source>
        <translation>List dem, og om hvert svarer</translation>
    </message>
    <message>
        <source>Sync systems</source>
        <translation>Synkroniser systemer</translation>
    </message>
    <message>
        <source>Names or kinds; with none, all</source>
        <translation>Navn eller typer; ellers alle</translation>
    </message>
    <message>
        <source>Find BMCs by their leases, and reserve their addresses</source>
        <translation>Finn BMC-er via leieavtalene, og reserver adressene</translation>
    </message>
    <message>
        <source>List the BMCs that are awaited, found, or in no plan</source>
        <translation>List BMC-er som ventes, er funnet eller ikke er planlagt</translation>
    </message>
    <message>
        <source>Read Kea&apos;s leases and write its reservations now</source>
        <translation>Les Keas leieavtaler og skriv reservasjoner nå</translation>
    </message>
    <message>
        <source>Sweep for BMCs</source>
        <translation>Søk etter BMC-er</translation>
    </message>
    <message>
        <source>Such as 10.0.8.0/24 or 10.0.8.10-10.0.8.90</source>
        <translation>For eksempel 10.0.8.0/24 eller 10.0.8.10-10.0.8.90</translation>
    </message>
    <message>
        <source>Keep the inventory and NetBox in step</source>
        <translation>Hold inventaret og NetBox i takt</translation>
    </message>
    <message>
        <source>Pull and push now</source>
        <translation>Hent og send nå</translation>
    </message>
    <message>
        <source>List the fields that were changed on the side that does not own them</source>
        <translation>List felt som er endret på siden som ikke eier dem</translation>
    </message>
    <message>
        <source>VLANs, VRFs and feeds</source>
        <translation>VLAN, VRF og strømtilførsler</translation>
    </message>
    <message>
        <source>Add switches to configure, DHCP, UFM, NetBox and firmware images</source>
        <translation>Legg til konfigurerbare svitsjer, DHCP, UFM, NetBox og fastvareimager</translation>
    </message>
    <message>
        <source>The program %1 cannot be started: %2.</source>
        <translation>Programmet %1 kan ikke startes: %2.</translation>
    </message>
    <message>
        <source>Install it where the engine runs.</source>
        <translation>Installer det der motoren kjører.</translation>
    </message>
    <message>
        <source>%1 answered %2 to %3 %4: %5.</source>
        <translation>%1 svarte %2 på %3 %4: %5.</translation>
    </message>
    <message>
        <source>Check its user and its secret.</source>
        <translation>Kontroller brukeren og hemmeligheten.</translation>
    </message>
    <message>
        <source>IPMI has no standard way to do this: %1.</source>
        <translation>IPMI har ingen standard måte for dette: %1.</translation>
    </message>
    <message>
        <source>It was told to switch off, and may not have been switched on again.</source>
        <translation>Den fikk beskjed om å slå seg av, og er kanskje ikke slått på igjen.</translation>
    </message>
    <message>
        <source>%1 is not reserved for %2: Kea has another reservation for one of them.</source>
        <translation>%1 er ikke reservert for %2: Kea har en annen reservasjon for en av dem.</translation>
    </message>
    <message>
        <source>Load the hook libdhcp_lease_cmds.so.</source>
        <translation>Last inn kroken libdhcp_lease_cmds.so.</translation>
    </message>
    <message>
        <source>Somebody else is changing its configuration.</source>
        <translation>Noen andre endrer konfigurasjonen.</translation>
    </message>
    <message>
        <source>%1 has more than %2 pages.</source>
        <translation>%1 har mer enn %2 sider.</translation>
    </message>
    <message>
        <source>NetBox %1. Sites: %2.</source>
        <translation>NetBox %1. Anlegg: %2.</translation>
    </message>
    <message>
        <source>Its node &quot;%1&quot; has another BMC than ours of that name.</source>
        <translation>Noden &quot;%1&quot; der har en annen BMC enn vår med samme navn.</translation>
    </message>
    <message>
        <source>Look at the node in Ironic, then retry.</source>
        <translation>Se på noden i Ironic, og prøv igjen.</translation>
    </message>
    <message>
        <source>Signed in. Services in its catalogue: %1.</source>
        <translation>Logget inn. Tjenester i katalogen: %1.</translation>
    </message>
    <message>
        <source>It does not say where its instances run.</source>
        <translation>Den sier ikke hvor instansene kjører.</translation>
    </message>
    <message>
        <source>Give our user the admin role.</source>
        <translation>Gi brukeren vår rollen admin.</translation>
    </message>
    <message>
        <source>The image is larger than this BMC takes.</source>
        <translation>Imaget er større enn denne BMC-en tar imot.</translation>
    </message>
    <message>
        <source>Get the image again from its maker.</source>
        <translation>Hent imaget på nytt fra produsenten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range of at most %2 addresses.</source>
        <translation>&quot;%1&quot; er ikke et område på høyst %2 adresser.</translation>
    </message>
    <message>
        <source>Write it like %1.</source>
        <translation>Skriv det som %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names %2 entries there.</source>
        <translation>&quot;%1&quot; er navnet på %2 oppføringer der.</translation>
    </message>
    <message>
        <source>1Password Connect. Vaults: %1.</source>
        <translation>1Password Connect. Hvelv: %1.</translation>
    </message>
    <message>
        <source>Passwords are copied only to a Connect server.</source>
        <translation>Passord kopieres bare til en Connect-server.</translation>
    </message>
    <message>
        <source>Give its url, or no path.</source>
        <translation>Oppgi url, eller ingen path.</translation>
    </message>
    <message>
        <source>Check the policy of its role.</source>
        <translation>Kontroller rollens policy.</translation>
    </message>
    <message>
        <source>A change awaits its confirmation or its rollback.</source>
        <translation>En endring venter på bekreftelse eller tilbakerulling.</translation>
    </message>
    <message>
        <source>Correct the inventory&apos;s cables, or make this change by hand.</source>
        <translation>Rett kablene i inventaret, eller gjør endringen for hånd.</translation>
    </message>
    <message>
        <source>The partitions of %1 do not yet read back as wanted.</source>
        <translation>Partisjonene til %1 leses ennå ikke tilbake som ønsket.</translation>
    </message>
    <message>
        <source>Its links passed validation. %1</source>
        <translation>Lenkene besto valideringen. %1</translation>
    </message>
    <message>
        <source>Configure switch</source>
        <translation>Konfigurer svitsj</translation>
    </message>
    <message>
        <source>Move to its VLAN</source>
        <translation>Flytt til sitt VLAN</translation>
    </message>
    <message>
        <source>Provision</source>
        <translation>Klargjør</translation>
    </message>
    <message>
        <source>Update firmware</source>
        <translation>Oppdater fastvare</translation>
    </message>
    <message>
        <source>Let each field&apos;s owner win</source>
        <translation>La eieren av hvert felt vinne</translation>
    </message>
    <message>
        <source>Name one of the images in the settings.</source>
        <translation>Oppgi et av imagene i innstillingene.</translation>
    </message>
    <message>
        <source>%1 It goes on by itself.</source>
        <translation>%1 Det fortsetter av seg selv.</translation>
    </message>
    <message>
        <source>Wave %1 of the campaign that %2 started.</source>
        <translation>Bølge %1 i kampanjen som %2 startet.</translation>
    </message>
    <message>
        <source>Wave %1 of %2.</source>
        <translation>Bølge %1 av %2.</translation>
    </message>
    <message>
        <source>Updated and tested: %1 of %2.</source>
        <translation>Oppdatert og testet: %1 av %2.</translation>
    </message>
    <message>
        <source>The canary was not updated. %1</source>
        <translation>Kanarien ble ikke oppdatert. %1</translation>
    </message>
    <message>
        <source>Halted</source>
        <translation>Stanset</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Tiden er ute</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Ikke begynt</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Utelatt</translation>
    </message>
    <message>
        <source>No rack at %1 fits &quot;%2&quot;.</source>
        <translation>Ingen rack i %1 passer til &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Give their names with commas between; * stands for any characters.</source>
        <translation>Oppgi navnene med komma mellom; * står for vilkårlige tegn.</translation>
    </message>
    <message>
        <source>There is no image &quot;%1&quot;.</source>
        <translation>Det finnes ikke noe image &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>No node there can be given this image.</source>
        <translation>Ingen noder der kan få dette imaget.</translation>
    </message>
    <message>
        <source>Its nodes are no longer those of the dry run.</source>
        <translation>Nodene er ikke lenger de samme som i prøvekjøringen.</translation>
    </message>
    <message>
        <source>No such campaign is running.</source>
        <translation>Ingen slik kampanje kjører.</translation>
    </message>
    <message>
        <source>The image is not for its model.</source>
        <translation>Imaget er ikke for denne modellen.</translation>
    </message>
    <message>
        <source>IPMI cannot be given an image.</source>
        <translation>IPMI kan ikke ta imot et image.</translation>
    </message>
    <message>
        <source>It already has %1.</source>
        <translation>Den har allerede %1.</translation>
    </message>
    <message>
        <source>%1 behind %2</source>
        <translation>%1 bak %2</translation>
    </message>
    <message>
        <source>No baseline</source>
        <translation>Ingen minstekrav</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1 ukjent</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, i %2</translation>
    </message>
    <message>
        <source>Notices to tenants</source>
        <translation>Varsler til leietakere</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Varsel</translation>
    </message>
    <message>
        <source>No tenant&apos;s node is in it.</source>
        <translation>Ingen leietakers node er med.</translation>
    </message>
    <message>
        <source>Each gets a maintenance window through Radar. Its nodes are updated only if it approves, or a lead does.</source>
        <translation>Hver får et vedlikeholdsvindu i Radar. Nodene oppdateres bare hvis leietakeren eller en skiftleder godkjenner.</translation>
    </message>
    <message>
        <source>From %1: these are drained, updated and tested: %2.</source>
        <translation>Fra %1: disse tømmes, oppdateres og testes: %2.</translation>
    </message>
    <message>
        <source>No server has been read yet.</source>
        <translation>Ingen servere er lest ennå.</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampanjer</translation>
    </message>
    <message>
        <source>No campaign has been started.</source>
        <translation>Ingen kampanjer er startet.</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Bølger</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Bølge</translation>
    </message>
    <message>
        <source>Canary</source>
        <translation>Kanari</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>Ingenting.</translation>
    </message>
    <message>
        <source>Firmware campaign</source>
        <translation>Fastvarekampanje</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>Prøvekjøring</translation>
    </message>
    <message>
        <source>no cable</source>
        <translation>ingen kabel</translation>
    </message>
    <message>
        <source>Miscabled: %1 should lead to %2, and leads to %3.</source>
        <translation>Feilkoblet: %1 skal gå til %2, men går til %3.</translation>
    </message>
    <message>
        <source>Miscabled</source>
        <translation>Feilkoblet</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Svitsjer</translation>
    </message>
    <message>
        <source>Switch</source>
        <comment>network</comment>
        <translation>Svitsj</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Endringer</translation>
    </message>
    <message>
        <source>No system in the settings manages a switch.</source>
        <translation>Ingen systemer i innstillingene styrer en svitsj.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Innstilling</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>For</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Nå</translation>
    </message>
    <message>
        <source>It is as planned.</source>
        <translation>Den er som planlagt.</translation>
    </message>
    <message>
        <source>It has not been read yet.</source>
        <translation>Den er ikke lest ennå.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Forventet</translation>
    </message>
    <message>
        <source>No switch has been read yet.</source>
        <translation>Ingen svitsjer er lest ennå.</translation>
    </message>
    <message>
        <source>No cable was heard in a wrong place.</source>
        <translation>Ingen kabler er oppdaget på feil sted.</translation>
    </message>
    <message>
        <source>VLANs</source>
        <translation>VLAN</translation>
    </message>
    <message>
        <source>Belongs in</source>
        <translation>Hører til i</translation>
    </message>
    <message>
        <source>Its ports are in</source>
        <translation>Portene er i</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Flyttet</translation>
    </message>
    <message>
        <source>No server is cabled to a switch that we manage.</source>
        <translation>Ingen servere er koblet til en svitsj vi styrer.</translation>
    </message>
    <message>
        <source>Left as found</source>
        <translation>Urørt</translation>
    </message>
    <message>
        <source>Access VLAN</source>
        <translation>Aksess-VLAN</translation>
    </message>
    <message>
        <source>Link enabled</source>
        <translation>Lenke aktivert</translation>
    </message>
    <message>
        <source>In VRF</source>
        <translation>I VRF</translation>
    </message>
    <message>
        <source>Router id</source>
        <translation>Ruter-ID</translation>
    </message>
    <message>
        <source>BGP network</source>
        <translation>BGP-nett</translation>
    </message>
    <message>
        <source>BGP peer</source>
        <translation>BGP-nabo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a switch&apos;s port.</source>
        <translation>&quot;%1&quot; er ikke navnet på en svitsjport.</translation>
    </message>
    <message>
        <source>it has the address by which we reach the switch</source>
        <translation>den har adressen vi når svitsjen på</translation>
    </message>
    <message>
        <source>it is in the management VLAN</source>
        <translation>den er i administrasjons-VLAN-et</translation>
    </message>
    <message>
        <source>it is a trunk or in a bond, which may carry management</source>
        <translation>den er en trunk eller i en bond, som kan bære administrasjon</translation>
    </message>
    <message>
        <source>it is a protected port</source>
        <translation>den er en beskyttet port</translation>
    </message>
    <message>
        <source>Changing %1 of %2 could cut our own management path: %3.</source>
        <translation>Å endre %1 på %2 kan kutte vår egen administrasjonsvei: %3.</translation>
    </message>
    <message>
        <source>No system in the settings manages %1 as a switch.</source>
        <translation>Ingen systemer i innstillingene styrer %1 som svitsj.</translation>
    </message>
    <message>
        <source>Add one under Settings whose &quot;match&quot; fits its name or model.</source>
        <translation>Legg til et under Innstillinger der &quot;match&quot; passer navnet eller modellen.</translation>
    </message>
    <message>
        <source>%1 did not apply &quot;%2&quot;: wanted %3, found %4.</source>
        <translation>%1 tok ikke i bruk &quot;%2&quot;: ønsket %3, fant %4.</translation>
    </message>
    <message>
        <source>The change was not confirmed, so the switch undoes it within %1.</source>
        <translation>Endringen ble ikke bekreftet, så svitsjen angrer den innen %1.</translation>
    </message>
    <message>
        <source>Its configuration, neighbours or sessions read differently.</source>
        <translation>Konfigurasjonen, naboene eller øktene er endret.</translation>
    </message>
    <message>
        <source>No switch in the inventory fits %1.</source>
        <translation>Ingen svitsjer i inventaret passer til %1.</translation>
    </message>
    <message>
        <source>%1 cannot keep its own secret.</source>
        <translation>%1 kan ikke oppbevare sin egen hemmelighet.</translation>
    </message>
    <message>
        <source>The segment &quot;%1&quot; has a tenant and another use, or neither.</source>
        <translation>Segmentet &quot;%1&quot; har en leietaker og en annen bruk, eller ingen av delene.</translation>
    </message>
    <message>
        <source>Name the tenant of a customer&apos;s segment, and of no other.</source>
        <translation>Oppgi leietaker for kundesegmenter, og bare der.</translation>
    </message>
    <message>
        <source>The segments &quot;%1&quot; and &quot;%2&quot; share a VLAN or a partition.</source>
        <translation>Segmentene &quot;%1&quot; og &quot;%2&quot; deler et VLAN eller en partisjon.</translation>
    </message>
    <message>
        <source>Give each tenant, and the quarantine, its own.</source>
        <translation>Gi hver leietaker, og karantenen, sitt eget.</translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; is incomplete.</source>
        <translation>Imaget &quot;%1&quot; er ufullstendig.</translation>
    </message>
    <message>
        <source>Give its models, and a file or a url. A driver needs a url and a command.</source>
        <translation>Oppgi models, og file eller url. En driver trenger url og command.</translation>
    </message>
    <message>
        <source>Prometheus targets</source>
        <translation>Prometheus-mål</translation>
    </message>
    <message>
        <source>Provisioning</source>
        <translation>Klargjøring</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Testing</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>Administrasjon</translation>
    </message>
    <message>
        <source>HTTP boot</source>
        <translation>HTTP-oppstart</translation>
    </message>
    <message>
        <source>Virtual media</source>
        <translation>Virtuelt medium</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Driver</translation>
    </message>
    <message>
        <source>Ironic has it as ready.</source>
        <translation>Ironic har den som klar.</translation>
    </message>
    <message>
        <source>Ironic has it as not ready.</source>
        <translation>Ironic har den som ikke klar.</translation>
    </message>
    <message>
        <source>Placement has its readiness trait.</source>
        <translation>Placement har klar-egenskapen.</translation>
    </message>
    <message>
        <source>Placement lacks its readiness trait.</source>
        <translation>Placement mangler klar-egenskapen.</translation>
    </message>
    <message>
        <source>Switches read: %1 of %2.</source>
        <translation>Svitsjer lest: %1 av %2.</translation>
    </message>
    <message>
        <source>Links: %1.</source>
        <translation>Lenker: %1.</translation>
    </message>
    <message>
        <source>Nodes brought up to date: %1.</source>
        <translation>Noder oppdatert: %1.</translation>
    </message>
    <message>
        <source>Its BMC password was copied to %1.</source>
        <translation>BMC-passordet ble kopiert til %1.</translation>
    </message>
    <message>
        <source>Passwords copied: %1.</source>
        <translation>Passord kopiert: %1.</translation>
    </message>
    <message>
        <source>Targets: %1.</source>
        <translation>Mål: %1.</translation>
    </message>
    <message>
        <source>Changes to make: %1.</source>
        <translation>Endringer som gjenstår: %1.</translation>
    </message>
    <message>
        <source>Its BGP session with %1 is down.</source>
        <translation>BGP-økten med %1 er nede.</translation>
    </message>
    <message>
        <source>The inventory gives no model.</source>
        <translation>Inventaret oppgir ingen modell.</translation>
    </message>
    <message>
        <source>The inventory gives no BMC address, BMC MAC or serial to know it by.</source>
        <translation>Inventaret har verken BMC-adresse, BMC-MAC eller serienummer.</translation>
    </message>
    <message>
        <source>The inventory has no cable from it to a switch that we manage.</source>
        <translation>Inventaret har ingen kabel fra den til en svitsj vi styrer.</translation>
    </message>
    <message>
        <source>Its BMC has not asked for an address.</source>
        <translation>BMC-en har ikke bedt om en adresse.</translation>
    </message>
    <message>
        <source>It is running, and has not been adopted.</source>
        <translation>Den er i drift, og er ikke overtatt.</translation>
    </message>
    <message>
        <source>It has not been enrolled.</source>
        <translation>Den er ikke innrullert.</translation>
    </message>
    <message>
        <source>It is ready to be handed over.</source>
        <translation>Den er klar til overlevering.</translation>
    </message>
    <message>
        <source>The plan that %1 applied</source>
        <translation>Planen som %1 tok i bruk</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>Out-of-band</source>
        <translation>Utenfor bånd</translation>
    </message>
    <message>
        <source>Enrolment</source>
        <translation>Innrullering</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>A plan that hands over must name its racks.</source>
        <translation>En plan med overlevering må oppgi rackene.</translation>
    </message>
    <message>
        <source>Nothing had to be changed.</source>
        <translation>Ingenting måtte endres.</translation>
    </message>
    <message>
        <source>Racks: %1.</source>
        <translation>Rack: %1.</translation>
    </message>
    <message>
        <source>%1 has passed every stage.</source>
        <translation>%1 har bestått alle faser.</translation>
    </message>
    <message>
        <source>Seen: %1. BMCs that we know: %2. New strangers: %3.</source>
        <translation>Sett: %1. Kjente BMC-er: %2. Nye ukjente: %3.</translation>
    </message>
    <message>
        <source>It has turned out to be %1.</source>
        <translation>Den viste seg å være %1.</translation>
    </message>
    <message>
        <source>Its BMC was found at %1.</source>
        <translation>BMC-en ble funnet på %1.</translation>
    </message>
    <message>
        <source>Its system was found at %1.</source>
        <translation>Systemet ble funnet på %1.</translation>
    </message>
    <message>
        <source>Strangers are not listed, since it serves no one site. Give it a site.</source>
        <translation>Ukjente listes ikke, siden det ikke tjener ett bestemt anlegg. Oppgi et anlegg.</translation>
    </message>
    <message>
        <source>No more than %1 strangers are listed.</source>
        <translation>Høyst %1 ukjente listes.</translation>
    </message>
    <message>
        <source>Found at %1, and in no plan.</source>
        <translation>Funnet på %1, og ikke i noen plan.</translation>
    </message>
    <message>
        <source>Read its BMC, which settles that.</source>
        <translation>Les BMC-en, så avklares det.</translation>
    </message>
    <message>
        <source>%1: new %2, pulled %3, pushed %4, drifting %5.</source>
        <translation>%1: nye %2, hentet %3, sendt %4, avvik %5.</translation>
    </message>
    <message>
        <source>NetBox did not take the change to its device %1.</source>
        <translation>NetBox tok ikke imot endringen av enhet %1.</translation>
    </message>
    <message>
        <source>Brought into step with NetBox.</source>
        <translation>Brakt i takt med NetBox.</translation>
    </message>
    <message>
        <source>Fields that have drifted: %1.</source>
        <translation>Felt med avvik: %1.</translation>
    </message>
    <message>
        <source>None of its fields has drifted.</source>
        <translation>Ingen av feltene avviker.</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>Ikke i bruk</translation>
    </message>
    <message>
        <source>No rack is in the inventory yet.</source>
        <translation>Ingen rack er i inventaret ennå.</translation>
    </message>
    <message>
        <source>In no plan</source>
        <translation>Ikke i noen plan</translation>
    </message>
    <message>
        <source>Not seen yet</source>
        <translation>Ikke sett ennå</translation>
    </message>
    <message>
        <source>Not asked yet</source>
        <translation>Ikke spurt ennå</translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation>Svarer ikke</translation>
    </message>
    <message>
        <source>Answering</source>
        <translation>Svarer</translation>
    </message>
    <message>
        <source>Nodes: %1. Ready: %2.</source>
        <translation>Noder: %1. Klare: %2.</translation>
    </message>
    <message>
        <source>It has the trait of %1 of %2 ready nodes.</source>
        <translation>Den har egenskapen for %1 av %2 klare noder.</translation>
    </message>
    <message>
        <source>Asked for at once</source>
        <translation>Bes om straks</translation>
    </message>
    <message>
        <source>Deployment plan</source>
        <translation>Utrullingsplan</translation>
    </message>
    <message>
        <source>Switches to configure</source>
        <translation>Svitsjer å konfigurere</translation>
    </message>
    <message>
        <source>To hand over</source>
        <translation>Til overlevering</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>Oppdaging</translation>
    </message>
    <message>
        <source>Where, or what it calls itself</source>
        <translation>Hvor, eller hva den kaller seg</translation>
    </message>
    <message>
        <source>No BMC awaits an address, and no stranger has been seen.</source>
        <translation>Ingen BMC venter på adresse, og ingen ukjente er sett.</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>Systemer</translation>
    </message>
    <message>
        <source>No other system is set up. Add one under Settings.</source>
        <translation>Ingen andre systemer er satt opp. Legg til et under Innstillinger.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Avvik</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Felt</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Her</translation>
    </message>
    <message>
        <source>NetBox agrees with us, or is not set up.</source>
        <translation>NetBox er enig med oss, eller er ikke satt opp.</translation>
    </message>
    <message>
        <source>VLAN id or watts</source>
        <translation>VLAN-ID eller watt</translation>
    </message>
    <message>
        <source>Tenant or rack</source>
        <translation>Leietaker eller rack</translation>
    </message>
    <message>
        <source>Power feed</source>
        <translation>Strømtilførsel</translation>
    </message>
    <message>
        <source>Only our own nodes are provisioned.</source>
        <translation>Bare våre egne noder klargjøres.</translation>
    </message>
    <message>
        <source>Its profile names no image.</source>
        <translation>Profilen oppgir ikke noe image.</translation>
    </message>
    <message>
        <source>Its site has no Ironic.</source>
        <translation>Anlegget har ikke Ironic.</translation>
    </message>
    <message>
        <source>No VLAN is set for &quot;%1&quot;.</source>
        <translation>Det er ikke satt noe VLAN for &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Add a segment under Settings, and retry.</source>
        <translation>Legg til et segment under Innstillinger, og prøv igjen.</translation>
    </message>
    <message>
        <source>Import its cables, and retry.</source>
        <translation>Importer kablene, og prøv igjen.</translation>
    </message>
    <message>
        <source>It would update %1 nodes.</source>
        <translation>Den ville oppdatert %1 noder.</translation>
    </message>
    <message>
        <source>It answers IPMI, which has no certificate.</source>
        <translation>Den svarer på IPMI, som ikke har sertifikat.</translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; has been changed or removed in the settings.</source>
        <translation>Imaget &quot;%1&quot; er endret eller fjernet i innstillingene.</translation>
    </message>
    <message>
        <source>This BMC fetches its images, and &quot;%1&quot; has no url.</source>
        <translation>Denne BMC-en henter imagene selv, og &quot;%1&quot; har ingen url.</translation>
    </message>
    <message>
        <source>Give it one, and retry.</source>
        <translation>Oppgi en, og prøv igjen.</translation>
    </message>
    <message>
        <source>%1 has the SHA-256 %2, which is not the one in the settings. Nothing was sent.</source>
        <translation>%1 har SHA-256 %2, som ikke er den i innstillingene. Ingenting ble sendt.</translation>
    </message>
    <message>
        <source>About to send the image.</source>
        <translation>Skal til å sende imaget.</translation>
    </message>
    <message>
        <source>The update failed. %1</source>
        <translation>Oppdateringen mislyktes. %1</translation>
    </message>
    <message>
        <source>Writing the image.</source>
        <translation>Skriver imaget.</translation>
    </message>
    <message>
        <source>The BMC has finished with the image.</source>
        <translation>BMC-en er ferdig med imaget.</translation>
    </message>
    <message>
        <source>It is not known whether the image was written.</source>
        <translation>Det er ukjent om imaget ble skrevet.</translation>
    </message>
    <message>
        <source>Another update is running on the BMC.</source>
        <translation>En annen oppdatering kjører på BMC-en.</translation>
    </message>
    <message>
        <source>SHA-256 %1, as stated.</source>
        <translation>SHA-256 %1, som oppgitt.</translation>
    </message>
    <message>
        <source>It restarts by itself.</source>
        <translation>Den starter på nytt av seg selv.</translation>
    </message>
    <message>
        <source>The update did not take: wanted %1, found %2.</source>
        <translation>Oppdateringen slo ikke inn: ønsket %1, fant %2.</translation>
    </message>
    <message>
        <source>IPMI lists no parts, so only its validation compares them.</source>
        <translation>IPMI lister ingen deler, så bare valideringen sammenligner dem.</translation>
    </message>
    <message>
        <source>Move the cable, or correct the inventory, and retry.</source>
        <translation>Flytt kabelen eller rett inventaret, og prøv igjen.</translation>
    </message>
    <message>
        <source>%1 sees %2 of its %3 InfiniBand ports.</source>
        <translation>%1 ser %2 av dens %3 InfiniBand-porter.</translation>
    </message>
    <message>
        <source>InfiniBand ports: %1</source>
        <translation>InfiniBand-porter: %1</translation>
    </message>
    <message>
        <source>Moving it to %1.</source>
        <translation>Flytter den til %1.</translation>
    </message>
    <message>
        <source>Read back in %1: %2.</source>
        <translation>Lest tilbake i %1: %2.</translation>
    </message>
    <message>
        <source>It is as planned. Nothing was changed.</source>
        <translation>Den er som planlagt. Ingenting ble endret.</translation>
    </message>
    <message>
        <source>The changes are no longer those that were shown.</source>
        <translation>Endringene er ikke lenger dem som ble vist.</translation>
    </message>
    <message>
        <source>Applied, read back and confirmed. Changes: %1.</source>
        <translation>Tatt i bruk, lest tilbake og bekreftet. Endringer: %1.</translation>
    </message>
    <message>
        <source>Cables heard as planned: %1. Silent, and so not checked: %2.</source>
        <translation>Kabler oppdaget som planlagt: %1. Tause, og derfor ikke kontrollert: %2.</translation>
    </message>
    <message>
        <source>It stays in the VLAN that it was found in.</source>
        <translation>Den blir i VLAN-et den ble funnet i.</translation>
    </message>
    <message>
        <source>OpenStack has an instance on it: %1.</source>
        <translation>OpenStack har en instans på den: %1.</translation>
    </message>
    <message>
        <source>Delete or move the instance there, and ask again.</source>
        <translation>Slett eller flytt instansen der, og spør igjen.</translation>
    </message>
    <message>
        <source>Ironic has it as &quot;%1&quot;.</source>
        <translation>Ironic har den som &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>It would have to be undeployed, which erases it.</source>
        <translation>Utrullingen måtte oppheves, og det sletter den.</translation>
    </message>
    <message>
        <source>Boot it from the network, or use Ironic.</source>
        <translation>Start den fra nettverket, eller bruk Ironic.</translation>
    </message>
    <message>
        <source>Ironic no longer shows its node, so it may be occupied.</source>
        <translation>Ironic viser ikke lenger noden, så den kan være i bruk.</translation>
    </message>
    <message>
        <source>Check that our token has system scope.</source>
        <translation>Kontroller at tokenet vårt har systemomfang.</translation>
    </message>
    <message>
        <source>Ironic does not have it.</source>
        <translation>Ironic har den ikke.</translation>
    </message>
    <message>
        <source>It has no instance, and is in maintenance.</source>
        <translation>Den har ingen instans, og er i vedlikehold.</translation>
    </message>
    <message>
        <source>It was started from %1.</source>
        <translation>Den ble startet fra %1.</translation>
    </message>
    <message>
        <source>Apply the changes and read them back</source>
        <translation>Gjør endringene og les dem tilbake</translation>
    </message>
    <message>
        <source>Check its cabling</source>
        <translation>Kontroller kablingen</translation>
    </message>
    <message>
        <source>Move to the provisioning VLAN</source>
        <translation>Flytt til klargjørings-VLAN-et</translation>
    </message>
    <message>
        <source>Move to the tenant&apos;s VLAN</source>
        <translation>Flytt til leietakerens VLAN</translation>
    </message>
    <message>
        <source>Ask OpenStack for instances</source>
        <translation>Spør OpenStack om instanser</translation>
    </message>
    <message>
        <source>Register in Ironic</source>
        <translation>Registrer i Ironic</translation>
    </message>
    <message>
        <source>Inspect through Ironic</source>
        <translation>Inspiser via Ironic</translation>
    </message>
    <message>
        <source>Clean through Ironic</source>
        <translation>Rens via Ironic</translation>
    </message>
    <message>
        <source>Make it available in Ironic</source>
        <translation>Gjør den tilgjengelig i Ironic</translation>
    </message>
    <message>
        <source>Deploy through Ironic</source>
        <translation>Rull ut via Ironic</translation>
    </message>
    <message>
        <source>Set the boot image</source>
        <translation>Sett oppstartsimaget</translation>
    </message>
    <message>
        <source>Wait for its system</source>
        <translation>Vent på systemet</translation>
    </message>
    <message>
        <source>Check the image</source>
        <translation>Kontroller imaget</translation>
    </message>
    <message>
        <source>Write the image</source>
        <translation>Skriv imaget</translation>
    </message>
    <message>
        <source>Install the driver</source>
        <translation>Installer driveren</translation>
    </message>
    <message>
        <source>Restart the BMC if needed</source>
        <translation>Start BMC-en på nytt ved behov</translation>
    </message>
    <message>
        <source>Read the version back</source>
        <translation>Les versjonen tilbake</translation>
    </message>
    <message>
        <source>Read the driver&apos;s version</source>
        <translation>Les driverversjonen</translation>
    </message>
    <message>
        <source>What the switch lacks of its plan is applied under a rollback timer, read back, and only then confirmed. Nothing is removed from it.</source>
        <translation>Det svitsjen mangler av planen, settes med tidsstyrt tilbakerulling, leses tilbake og bekreftes først da. Ingenting fjernes.</translation>
    </message>
    <message>
        <source>Its ports go into the VLAN, and its adapters into the partition, that its lifecycle and custody call for. Its connections are cut.</source>
        <translation>Portene flyttes til VLAN-et, og adapterne til partisjonen, som livssyklus og forvaring tilsier. Forbindelsene brytes.</translation>
    </message>
    <message>
        <source>It is rebooted into the image of its profile, by Ironic or else by its BMC. Ironic overwrites its system disk.</source>
        <translation>Den startes på nytt i profilens image, av Ironic eller av BMC-en. Ironic overskriver systemdisken.</translation>
    </message>
    <message>
        <source>It is drained, updated, read back and tested. A flash that has begun cannot be cancelled. For many nodes, start a campaign under Site.</source>
        <translation>Den tømmes, oppdateres, leses tilbake og testes. En påbegynt skriving kan ikke avbrytes. For mange noder, start en kampanje under Anlegg.</translation>
    </message>
    <message>
        <source>At the next sync, each field that differs from NetBox takes the value of the side that owns it.</source>
        <translation>Ved neste synkronisering får hvert felt som avviker fra NetBox, verdien fra siden som eier det.</translation>
    </message>
    <message>
        <source>With a proxy, hosts are reached through tsh, with its certificates.</source>
        <translation>Med en proxy nås verter via tsh, med dets sertifikater.</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>Identity file</source>
        <translation>Identitetsfil</translation>
    </message>
    <message>
        <source>With none, your own tsh login</source>
        <translation>Ellers din egen tsh login</translation>
    </message>
    <message>
        <source>The newest image for a model is what its servers are compared with.</source>
        <translation>Servere sammenlignes med det nyeste imaget for modellen.</translation>
    </message>
    <message>
        <source>As it will read back</source>
        <translation>Slik den leses tilbake</translation>
    </message>
    <message>
        <source>Tested with plan</source>
        <translation>Testes med plan</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Tidsgrense</translation>
    </message>
    <message>
        <source>It is checked against its hash before each use.</source>
        <translation>Det kontrolleres mot hashen før hver bruk.</translation>
    </message>
    <message>
        <source>For a driver, or a BMC that fetches it</source>
        <translation>For en driver, eller en BMC som henter det</translation>
    </message>
    <message>
        <source>Redfish targets</source>
        <translation>Redfish-mål</translation>
    </message>
    <message>
        <source>Only if the BMC must be told</source>
        <translation>Bare hvis BMC-en trenger dem</translation>
    </message>
    <message>
        <source>Driver&apos;s installer</source>
        <translation>Driverinstallasjon</translation>
    </message>
    <message>
        <source>No firmware or driver image yet.</source>
        <translation>Ingen fastvare- eller driverimager ennå.</translation>
    </message>
    <message>
        <source>Each switch&apos;s number is added to the first ASN and loopback.</source>
        <translation>Hver svitsjs nummer legges til første ASN og loopback.</translation>
    </message>
    <message>
        <source>First ASN</source>
        <translation>Første ASN</translation>
    </message>
    <message>
        <source>First loopback</source>
        <translation>Første loopback</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>Sikkerhet</translation>
    </message>
    <message>
        <source>A change that is not confirmed in time is undone by the switch itself.</source>
        <translation>En endring som ikke bekreftes i tide, angres av svitsjen selv.</translation>
    </message>
    <message>
        <source>Rollback timer</source>
        <translation>Tilbakerulling etter</translation>
    </message>
    <message>
        <source>Never change</source>
        <translation>Endre aldri</translation>
    </message>
    <message>
        <source>Such as leaf1:swp48</source>
        <translation>For eksempel leaf1:swp48</translation>
    </message>
    <message>
        <source>No VLAN yet, so no node is moved.</source>
        <translation>Ingen VLAN ennå, så ingen noder flyttes.</translation>
    </message>
    <message>
        <source>No uplink yet.</source>
        <translation>Ingen opplink ennå.</translation>
    </message>
    <message>
        <source>Nodes move between them as their lifecycle and custody change.</source>
        <translation>Noder flyttes mellom dem når livssyklus og forvaring endres.</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>Brukes til</translation>
    </message>
    <message>
        <source>InfiniBand partition</source>
        <translation>InfiniBand-partisjon</translation>
    </message>
    <message>
        <source>Uplinks</source>
        <translation>Opplinker</translation>
    </message>
    <message>
        <source>BGP sessions to the WAN.</source>
        <translation>BGP-økter mot WAN.</translation>
    </message>
    <message>
        <source>Peer</source>
        <translation>Nabo</translation>
    </message>
    <message>
        <source>Its ASN</source>
        <translation>Dens ASN</translation>
    </message>
    <message>
        <source>Ironic writes the image to disk. Without Ironic, the BMC boots it as it is.</source>
        <translation>Ironic skriver imaget til disk. Uten Ironic starter BMC-en det som det er.</translation>
    </message>
    <message>
        <source>Boot by</source>
        <translation>Start via</translation>
    </message>
    <message>
        <source>Image for erasing</source>
        <translation>Image for sletting</translation>
    </message>
    <message>
        <source>Agent&apos;s kernel</source>
        <translation>Agentens kjerne</translation>
    </message>
    <message>
        <source>Agent&apos;s ramdisk</source>
        <translation>Agentens ramdisk</translation>
    </message>
    <message>
        <source>Or its ISO</source>
        <translation>Eller dens ISO</translation>
    </message>
    <message>
        <source>Boot loader</source>
        <translation>Oppstartslaster</translation>
    </message>
    <message>
        <source>Clean steps</source>
        <translation>Rensetrinn</translation>
    </message>
    <message>
        <source>Resource class</source>
        <translation>Ressursklasse</translation>
    </message>
    <message>
        <source>Rotate passwords after</source>
        <translation>Bytt passord etter</translation>
    </message>
    <message>
        <source>0s: never</source>
        <translation>0s: aldri</translation>
    </message>
    <message>
        <source>While it does not answer, only the steps that need it wait.</source>
        <translation>Mens det ikke svarer, venter bare trinnene som trenger det.</translation>
    </message>
    <message>
        <source>What it is used for</source>
        <translation>Hva det brukes til</translation>
    </message>
    <message>
        <source>No other system is set up. Each is optional.</source>
        <translation>Ingen andre systemer er satt opp. Alle er valgfrie.</translation>
    </message>
    <message>
        <source>Its leases reveal new BMCs, whose addresses are then reserved. &quot;Matches&quot; names the subnets in which an unknown client is listed as a stranger.</source>
        <translation>Leieavtalene avslører nye BMC-er, og adressene reserveres. &quot;Passer til&quot; angir subnettene der ukjente klienter listes.</translation>
    </message>
    <message>
        <source>Configures and reads the switches whose names or models it matches. In the address, {host} and {name} stand for each switch&apos;s own.</source>
        <translation>Konfigurerer og leser svitsjene der navn eller modell passer. I adressen står {host} og {name} for svitsjens egne.</translation>
    </message>
    <message>
        <source>Gives the InfiniBand topology, and moves nodes between partitions.</source>
        <translation>Gir InfiniBand-topologien, og flytter noder mellom partisjoner.</translation>
    </message>
    <message>
        <source>Registers, inspects, cleans and deploys servers, and mirrors their maintenance and readiness.</source>
        <translation>Registrerer, inspiserer, renser og ruller ut servere, og speiler vedlikehold og beredskap.</translation>
    </message>
    <message>
        <source>Is read to check that the readiness trait has arrived.</source>
        <translation>Leses for å kontrollere at klar-egenskapen er kommet frem.</translation>
    </message>
    <message>
        <source>Is asked for a node&apos;s instances before anything disruptive.</source>
        <translation>Spørres om nodens instanser før alt som forstyrrer.</translation>
    </message>
    <message>
        <source>Signs in to the other OpenStack services of its site.</source>
        <translation>Logger inn på anleggets andre OpenStack-tjenester.</translation>
    </message>
    <message>
        <source>Owns the layout and the cables. We own status, serials and parts.</source>
        <translation>Eier plasseringen og kablene. Vi eier status, serienumre og deler.</translation>
    </message>
    <message>
        <source>References to secrets are followed into it. With a path, each BMC&apos;s password is copied there.</source>
        <translation>Referanser til hemmeligheter slås opp her. Med en sti kopieres hvert BMC-passord dit.</translation>
    </message>
    <message>
        <source>A file that Prometheus reads with file_sd_configs, which lists every node and switch.</source>
        <translation>En fil med alle noder og svitsjer, som Prometheus leser med file_sd_configs.</translation>
    </message>
    <message>
        <source>Password or token</source>
        <translation>Passord eller token</translation>
    </message>
    <message>
        <source>Plain HTTP</source>
        <translation>Ukryptert HTTP</translation>
    </message>
    <message>
        <source>Only on this machine</source>
        <translation>Bare på denne maskinen</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Tillatt</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Passer til</translation>
    </message>
    <message>
        <source>HTTP boot, IPv4</source>
        <translation>HTTP-oppstart, IPv4</translation>
    </message>
    <message>
        <source>HTTP boot, IPv6</source>
        <translation>HTTP-oppstart, IPv6</translation>
    </message>
    <message>
        <source>Port of BMCs</source>
        <translation>BMC-enes port</translation>
    </message>
    <message>
        <source>Readiness trait</source>
        <translation>Klar-egenskap</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Prosjekt</translation>
    </message>
    <message>
        <source>KV mount</source>
        <translation>KV-montering</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Sti</translation>
    </message>
    <message>
        <source>Each node is drained, updated, read back and tested. The first failure halts the campaign.</source>
        <translation>Hver node tømmes, oppdateres, leses tilbake og testes. Første feil stanser kampanjen.</translation>
    </message>
    <message>
        <source>Type the number of nodes: %1</source>
        <translation>Skriv antall noder: %1</translation>
    </message>
    <message>
        <source>Against the newest image for each model, or else its profile&apos;s baseline.</source>
        <translation>Mot det nyeste imaget for hver modell, ellers profilens minstekrav.</translation>
    </message>
    <message>
        <source>You see the canary, the waves and who is left out before anything starts. No flash begins after the window.</source>
        <translation>Du ser kanarien, bølgene og hvem som utelates før noe starter. Ingen skriving begynner etter tidsvinduet.</translation>
    </message>
    <message>
        <source>Save frr.conf…</source>
        <translation>Lagre frr.conf…</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Bruk</translation>
    </message>
    <message>
        <source>Read them now</source>
        <translation>Les dem nå</translation>
    </message>
    <message>
        <source>As they were last read.</source>
        <translation>Slik de sist ble lest.</translation>
    </message>
    <message>
        <source>Dashed: as planned. Solid: as found.</source>
        <translation>Stiplet: planlagt. Heltrukket: funnet.</translation>
    </message>
    <message>
        <source>Each step is asked for as it falls due, and passes the same guards as if you had asked.</source>
        <translation>Hvert trinn bes om når det er tid, og går gjennom de samme vaktene som om du ba om det.</translation>
    </message>
    <message>
        <source>The selected racks go through every stage. With no tenant, they stop after burn-in.</source>
        <translation>De valgte rackene går gjennom alle faser. Uten leietaker stopper de etter innbrenning.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Forhåndsvis</translation>
    </message>
    <message>
        <source>Hand over to</source>
        <translation>Overlever til</translation>
    </message>
    <message>
        <source>Each stage counts the devices that pass its exit check.</source>
        <translation>Hver fase teller enhetene som består sluttkontrollen.</translation>
    </message>
    <message>
        <source>While one does not answer, only the steps that need it wait.</source>
        <translation>Mens ett ikke svarer, venter bare trinnene som trenger det.</translation>
    </message>
    <message>
        <source>Drift from NetBox</source>
        <translation>Avvik fra NetBox</translation>
    </message>
    <message>
        <source>Each address is asked once for its Redfish service root. No password is sent.</source>
        <translation>Hver adresse spørres én gang om Redfish-roten. Ingen passord sendes.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Søk</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>Adresser</translation>
    </message>
    <message>
        <source>A lease is matched to the plan by its MAC, or else by the serial that its BMC gives.</source>
        <translation>En leieavtale kobles til planen via MAC, ellers via serienummeret BMC-en oppgir.</translation>
    </message>
    <message>
        <source>Read leases now</source>
        <translation>Les leieavtaler nå</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>time</comment>
        <translation>Tidsvindu</translation>
    </message>
    <message>
        <source>It is switched off, so it could not be tested.</source>
        <translation>Den er slått av, så den kunne ikke testes.</translation>
    </message>
    <message>
        <source>%1 did not start: %2</source>
        <translation>%1 startet ikke: %2</translation>
    </message>
    <message>
        <source>Only its satellite writes to that site&apos;s journal.</source>
        <translation>Bare satellitten skriver til journalen for det anlegget.</translation>
    </message>
    <message>
        <source>hub.yaml names PostgreSQL, and %1 still has a SQLite store.</source>
        <translation>hub.yaml oppgir PostgreSQL, og %1 har fortsatt et SQLite-datalager.</translation>
    </message>
    <message>
        <source>Move it with &quot;fleet-hub move-to-postgres&quot;, or take postgres out of hub.yaml.</source>
        <translation>Flytt det med «fleet-hub move-to-postgres», eller fjern postgres fra hub.yaml.</translation>
    </message>
    <message>
        <source>The action has no steps.</source>
        <translation>Handlingen har ingen trinn.</translation>
    </message>
    <message>
        <source>It has not started, or it only changes records.</source>
        <translation>Den har ikke startet, eller den endrer bare oppføringer.</translation>
    </message>
    <message>
        <source>Trace %1</source>
        <translation>Spor %1</translation>
    </message>
    <message>
        <source>Show an action&apos;s steps as a waterfall, or with --json as OTLP</source>
        <translation>Vis trinnene i en handling som et fossefall, eller med --json som OTLP</translation>
    </message>
    <message>
        <source>Only for a satellite that is switched off for good. The hub will run its sites, without their passwords. Their open actions end, and their breakers trip.</source>
        <translation>Bare for en satellitt som er slått av for godt. Huben vil drive anleggene dens, uten passordene deres. Åpne handlinger der avsluttes, og sikringene løser ut.</translation>
    </message>
    <message>
        <source>List the hub&apos;s programs, and how the systems that it uses are doing</source>
        <translation>List hubens programmer, og hvordan det står til med systemene den bruker</translation>
    </message>
    <message>
        <source>Sites that run their own engine</source>
        <translation>Anlegg som kjører sin egen motor</translation>
    </message>
    <message>
        <source>List them, with what waits in each direction</source>
        <translation>List dem, med det som venter i hver retning</translation>
    </message>
    <message>
        <source>Have the hub run the sites of a satellite that is lost</source>
        <translation>La huben drive anleggene til en satellitt som er tapt</translation>
    </message>
    <message>
        <source>A second site joins through a satellite, and the NOC cordons one of its nodes.</source>
        <translation>Et anlegg til kommer med gjennom en satellitt, og NOC sperrer en av nodene der.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linje</translation>
    </message>
    <message>
        <source>The node logged nothing in this range.</source>
        <translation>Noden logget ingenting i dette tidsrommet.</translation>
    </message>
    <message>
        <source>Show what a node logged around a moment</source>
        <translation>Vis hva en node logget rundt et tidspunkt</translation>
    </message>
    <message>
        <source>How far on each side; 15m unless given</source>
        <translation>Hvor langt til hver side; 15m hvis ikke oppgitt</translation>
    </message>
    <message>
        <source>A satellite&apos;s token opens only its exchange with the hub, and no other token does.</source>
        <translation>En satellitts token åpner bare utvekslingen med huben, og ingen andre token gjør det.</translation>
    </message>
    <message>
        <source>The hub that runs the engine does not answer.</source>
        <translation>Huben som kjører motoren, svarer ikke.</translation>
    </message>
    <message>
        <source>The satellite %1 does not answer.</source>
        <translation>Satellitten %1 svarer ikke.</translation>
    </message>
    <message>
        <source>The satellite %1 keeps this on its site.</source>
        <translation>Satellitten %1 beholder dette på anlegget.</translation>
    </message>
    <message>
        <source>Connect to it, or add &quot;%1&quot; to satellite.share in its hub.yaml.</source>
        <translation>Koble til den, eller legg «%1» til satellite.share i dens hub.yaml.</translation>
    </message>
    <message>
        <source>A satellite needs its hub&apos;s address.</source>
        <translation>En satellitt trenger adressen til huben.</translation>
    </message>
    <message>
        <source>Give https://HOST:PORT with --hub, or as satellite.hub in hub.yaml.</source>
        <translation>Oppgi https://HOST:PORT med --hub, eller som satellite.hub i hub.yaml.</translation>
    </message>
    <message>
        <source>Nodes in %1: %2.</source>
        <translation>Noder i %1: %2.</translation>
    </message>
    <message>
        <source>Only a satellite has a hub.</source>
        <translation>Bare en satellitt har en hub.</translation>
    </message>
    <message>
        <source>Add --satellite.</source>
        <translation>Legg til --satellite.</translation>
    </message>
    <message>
        <source>The satellite&apos;s store is in %1. Make it a token with that name, that site and the role satellite.</source>
        <translation>Satellittens datalager ligger i %1. Lag et token til den med det navnet, det anlegget og rollen satellite.</translation>
    </message>
    <message>
        <source>Moved. Every row reads back, and the journal&apos;s %1 events are intact. The old files are now moved-*.db.</source>
        <translation>Flyttet. Hver rad er lest tilbake, og journalens %1 hendelser er intakte. De gamle filene heter nå moved-*.db.</translation>
    </message>
    <message>
        <source>Run this store&apos;s sites for a hub, with the token in FLEET_TOKEN</source>
        <translation>Driv dette datalagerets anlegg for en hub, med tokenet i FLEET_TOKEN</translation>
    </message>
    <message>
        <source>For a satellite: its hub&apos;s address (or FLEET_HUB)</source>
        <translation>For en satellitt: adressen til huben (eller FLEET_HUB)</translation>
    </message>
    <message>
        <source>Carry out steps that Temporal hands out</source>
        <translation>Utfør trinn som Temporal deler ut</translation>
    </message>
    <message>
        <source>Make a satellite&apos;s store of one of this hub&apos;s sites</source>
        <translation>Lag et datalager for en satellitt av ett av hubens anlegg</translation>
    </message>
    <message>
        <source>The site&apos;s name</source>
        <translation>Navnet på anlegget</translation>
    </message>
    <message>
        <source>The satellite&apos;s name</source>
        <translation>Navnet på satellitten</translation>
    </message>
    <message>
        <source>Move the store into the PostgreSQL that hub.yaml names, and verify it</source>
        <translation>Flytt datalageret til PostgreSQL som hub.yaml oppgir, og kontroller det</translation>
    </message>
    <message>
        <source>Print the commands that prepare a tenant&apos;s table in Azure Data Explorer</source>
        <translation>Skriv ut kommandoene som klargjør en leietakers tabell i Azure Data Explorer</translation>
    </message>
    <message>
        <source>%1 has no SQLite store, or its hub.yaml has no postgres.url.</source>
        <translation>%1 har ikke noe SQLite-datalager, eller hub.yaml der mangler postgres.url.</translation>
    </message>
    <message>
        <source>Stop the hub, give the address of an empty database there, and retry.</source>
        <translation>Stopp huben, oppgi adressen til en tom database der, og prøv igjen.</translation>
    </message>
    <message>
        <source>Use an empty database. Nothing was changed in the original.</source>
        <translation>Bruk en tom database. Ingenting ble endret i originalen.</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>Melding %1</translation>
    </message>
    <message>
        <source>There is no metric %1.</source>
        <translation>Det finnes ingen måling %1.</translation>
    </message>
    <message>
        <source>The engine has not taken the signals, which wait in NATS.</source>
        <translation>Motoren har ikke tatt imot signalene, som venter i NATS.</translation>
    </message>
    <message>
        <source>A signal named no node that is watched here.</source>
        <translation>Et signal oppga ingen node som overvåkes her.</translation>
    </message>
    <message>
        <source>Taken: %1. Passed over: %2.</source>
        <translation>Mottatt: %1. Hoppet over: %2.</translation>
    </message>
    <message>
        <source>Steps since the start: %1.</source>
        <translation>Trinn siden starten: %1.</translation>
    </message>
    <message>
        <source>Runs the engine</source>
        <translation>Kjører motoren</translation>
    </message>
    <message>
        <source>Stands by</source>
        <translation>I beredskap</translation>
    </message>
    <message>
        <source>port %1</source>
        <translation>port %1</translation>
    </message>
    <message>
        <source>This hub&apos;s lease on the engine has lapsed, so it stands by.</source>
        <translation>Denne hubens leie av motoren har utløpt, så den står i beredskap.</translation>
    </message>
    <message>
        <source>A worker needs Temporal.</source>
        <translation>En arbeider trenger Temporal.</translation>
    </message>
    <message>
        <source>Give temporal.address in hub.yaml.</source>
        <translation>Oppgi temporal.address i hub.yaml.</translation>
    </message>
    <message>
        <source>Sent since the start: %1.</source>
        <translation>Sendt siden starten: %1.</translation>
    </message>
    <message>
        <source>A satellite runs the site %1.</source>
        <translation>En satellitt driver anlegget %1.</translation>
    </message>
    <message>
        <source>That site has actions that have not ended.</source>
        <translation>Det anlegget har handlinger som ikke er avsluttet.</translation>
    </message>
    <message>
        <source>The satellite %1 became its authority.</source>
        <translation>Satellitten %1 overtok myndigheten over det.</translation>
    </message>
    <message>
        <source>The hub took it over from the satellite %1, and may not know all that has been done.</source>
        <translation>Huben overtok det fra satellitten %1, og kjenner kanskje ikke alt som er gjort.</translation>
    </message>
    <message>
        <source>It was the satellite&apos;s, and may have been carried out.</source>
        <translation>Den tilhørte satellitten, og kan være utført.</translation>
    </message>
    <message>
        <source>The satellite&apos;s events do not continue the hub&apos;s copy of its journal.</source>
        <translation>Satellittens hendelser fortsetter ikke hubens kopi av journalen.</translation>
    </message>
    <message>
        <source>If this lasts, run &quot;fleetctl journal verify&quot; on both.</source>
        <translation>Hvis dette varer, kjør «fleetctl journal verify» på begge.</translation>
    </message>
    <message>
        <source>The hub has taken over this satellite&apos;s sites, so its engine is now off.</source>
        <translation>Huben har overtatt denne satellittens anlegg, så motoren er nå av.</translation>
    </message>
    <message>
        <source>Stop it. Its store still has their passwords.</source>
        <translation>Stopp den. Datalageret har fortsatt passordene deres.</translation>
    </message>
    <message>
        <source>%1 answered %2: %3</source>
        <translation>%1 svarte %2: %3</translation>
    </message>
    <message>
        <source>Check the address, tenant and secret under grafana in hub.yaml, and that server&apos;s limits.</source>
        <translation>Kontroller adressen, tenant og secret under grafana i hub.yaml, og grensene på den serveren.</translation>
    </message>
    <message>
        <source>Some spans were refused: %1</source>
        <translation>Noen spenn ble avvist: %1</translation>
    </message>
    <message>
        <source>%1 did not answer the query.</source>
        <translation>%1 svarte ikke på spørringen.</translation>
    </message>
    <message>
        <source>Another hub has taken over the engine.</source>
        <translation>En annen hub har overtatt motoren.</translation>
    </message>
    <message>
        <source>Check its entry under kusto in hub.yaml, and that &quot;fleet-hub kusto-schema&quot; has been applied.</source>
        <translation>Kontroller oppføringen under kusto i hub.yaml, og at «fleet-hub kusto-schema» er tatt i bruk.</translation>
    </message>
    <message>
        <source>NATS at %1 cannot be used: %2.</source>
        <translation>NATS på %1 kan ikke brukes: %2.</translation>
    </message>
    <message>
        <source>Check that it runs with JetStream, and nats in hub.yaml. Nothing is lost meanwhile.</source>
        <translation>Kontroller at det kjører med JetStream, og nats i hub.yaml. Ingenting går tapt i mellomtiden.</translation>
    </message>
    <message>
        <source>Check that PostgreSQL is running, and postgres.url and postgres.password in hub.yaml.</source>
        <translation>Kontroller at PostgreSQL kjører, og postgres.url og postgres.password i hub.yaml.</translation>
    </message>
    <message>
        <source>Check that it is the primary, that its user may create tables, and PostgreSQL&apos;s log.</source>
        <translation>Kontroller at det er primærserveren, at brukeren kan opprette tabeller, og loggen til PostgreSQL.</translation>
    </message>
    <message>
        <source>%1 already holds a store, or part of one.</source>
        <translation>%1 inneholder allerede et datalager, eller en del av et.</translation>
    </message>
    <message>
        <source>The table %1 does not read back as it was written.</source>
        <translation>Tabellen %1 leses ikke tilbake slik den ble skrevet.</translation>
    </message>
    <message>
        <source>Check the sites that its token names, and both journals.</source>
        <translation>Kontroller anleggene som tokenet oppgir, og begge journalene.</translation>
    </message>
    <message>
        <source>The record &quot;%1&quot; is not the satellite&apos;s to write.</source>
        <translation>Satellitten kan ikke skrive oppføringen «%1».</translation>
    </message>
    <message>
        <source>The hub already has a site &quot;%1&quot;, or the token does not name it.</source>
        <translation>Huben har allerede et anlegg «%1», eller tokenet oppgir det ikke.</translation>
    </message>
    <message>
        <source>The site&apos;s chain is broken.</source>
        <translation>Anleggets kjede er brutt.</translation>
    </message>
    <message>
        <source>Run &quot;fleetctl journal verify&quot;.</source>
        <translation>Kjør «fleetctl journal verify».</translation>
    </message>
    <message>
        <source>Temporal at %1 cannot be used: %2.</source>
        <translation>Temporal på %1 kan ikke brukes: %2.</translation>
    </message>
    <message>
        <source>Runs wait until it can. Check it, and temporal in hub.yaml.</source>
        <translation>Kjøringer venter til det går. Kontroller det, og temporal i hub.yaml.</translation>
    </message>
    <message>
        <source>The hub&apos;s journal has no such run.</source>
        <translation>Hubens journal har ingen slik kjøring.</translation>
    </message>
    <message>
        <source>The engine has withdrawn this step, or another worker has had it.</source>
        <translation>Motoren har trukket tilbake dette trinnet, eller en annen arbeider har hatt det.</translation>
    </message>
    <message>
        <source>Nothing was sent: another program may have taken over this work.</source>
        <translation>Ingenting ble sendt: et annet program kan ha overtatt dette arbeidet.</translation>
    </message>
    <message>
        <source>Satellites</source>
        <translation>Satellitter</translation>
    </message>
    <message>
        <source>No satellite has joined. Make it a token with the role satellite, and start &quot;fleet-hub --satellite&quot; at its site.</source>
        <translation>Ingen satellitt har sluttet seg til. Lag et token med rollen satellite, og start «fleet-hub --satellite» på anlegget.</translation>
    </message>
    <message>
        <source>Last heard</source>
        <translation>Sist hørt</translation>
    </message>
    <message>
        <source>To receive</source>
        <translation>Å motta</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Deler</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Tjenester</translation>
    </message>
    <message>
        <source>The hub has not reported yet.</source>
        <translation>Huben har ikke rapportert ennå.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Tjeneste</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>A satellite&apos;s token must name the sites that it runs.</source>
        <translation>En satellitts token må oppgi anleggene den driver.</translation>
    </message>
    <message>
        <source>Give each with --site.</source>
        <translation>Oppgi hvert med --site.</translation>
    </message>
    <message>
        <source>%1 is missing, or is not a plain name.</source>
        <translation>%1 mangler, eller er ikke et enkelt navn.</translation>
    </message>
    <message>
        <source>Use letters, digits, hyphens and underscores.</source>
        <translation>Bruk bokstaver, sifre, bindestreker og understreker.</translation>
    </message>
    <message>
        <source>%1 would cross the network unencrypted.</source>
        <translation>%1 ville gått ukryptert over nettet.</translation>
    </message>
    <message>
        <source>Use TLS for that server.</source>
        <translation>Bruk TLS for den serveren.</translation>
    </message>
    <message>
        <source>postgres.url is not a usable url, or hub.yaml holds its password.</source>
        <translation>postgres.url er ikke en brukbar URL, eller hub.yaml inneholder passordet.</translation>
    </message>
    <message>
        <source>Write postgresql://USER@HOST/DATABASE, and env:NAME or file:PATH as postgres.password.</source>
        <translation>Skriv postgresql://USER@HOST/DATABASE, og env:NAME eller file:PATH som postgres.password.</translation>
    </message>
    <message>
        <source>temporal has no usable address, namespace or steps_at_once.</source>
        <translation>temporal har ingen brukbar address, namespace eller steps_at_once.</translation>
    </message>
    <message>
        <source>Write HOST:PORT, a name, and a number from 1 to 256.</source>
        <translation>Skriv HOST:PORT, et navn og et tall fra 1 til 256.</translation>
    </message>
    <message>
        <source>nats has no usable url or replicas.</source>
        <translation>nats har ingen brukbar url eller replicas.</translation>
    </message>
    <message>
        <source>Write nats://HOST:PORT or tls://HOST:PORT without a password, and a number from 1 to 5.</source>
        <translation>Skriv nats://HOST:PORT eller tls://HOST:PORT uten passord, og et tall fra 1 til 5.</translation>
    </message>
    <message>
        <source>Write https://HOST/PATH without a user or a password, or set grafana.allow_http.</source>
        <translation>Skriv https://HOST/PATH uten bruker og passord, eller sett grafana.allow_http.</translation>
    </message>
    <message>
        <source>grafana.tenant is not a tenant&apos;s id, or grafana.interval is under 1s.</source>
        <translation>grafana.tenant er ikke en leietaker-ID, eller grafana.interval er under 1s.</translation>
    </message>
    <message>
        <source>An entry under kusto lacks its tenant, database or client_id, or its interval is under 1s.</source>
        <translation>En oppføring under kusto mangler tenant, database eller client_id, eller interval er under 1s.</translation>
    </message>
    <message>
        <source>This build cannot use %1.</source>
        <translation>Dette bygget kan ikke bruke %1.</translation>
    </message>
    <message>
        <source>Build it with FLEET_SCALE_OUT on, or take that out of hub.yaml.</source>
        <translation>Bygg med FLEET_SCALE_OUT på, eller fjern det fra hub.yaml.</translation>
    </message>
    <message>
        <source>Do this on a console that is connected to that satellite.</source>
        <translation>Gjør dette på en konsoll som er koblet til den satellitten.</translation>
    </message>
    <message>
        <source>Take over…</source>
        <translation>Overta…</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Logger</translation>
    </message>
    <message>
        <source>The satellite %1 is still running.</source>
        <translation>Satellitten %1 kjører fortsatt.</translation>
    </message>
    <message>
        <source>Switch it off, wait a moment, and retry.</source>
        <translation>Slå den av, vent litt, og prøv igjen.</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulert</translation>
    </message>
    <message>
        <source>Part of a simulated year.</source>
        <translation>Del av et simulert år.</translation>
    </message>
    <message>
        <source>At most %L1 servers can be served.</source>
        <translation>Høyst %L1 servere kan betjenes.</translation>
    </message>
    <message>
        <source>Add --generate for a larger store with no hardware behind it.</source>
        <translation>Legg til --generate for et større lager uten maskinvare bak.</translation>
    </message>
    <message>
        <source>Serve nothing: make the folder a store of these servers, with a year of history</source>
        <translation>Betjen ingenting: gjør mappen til et lager med disse serverne, med ett års historikk</translation>
    </message>
    <message>
        <source>It can be read.</source>
        <translation>Kan leses.</translation>
    </message>
    <message>
        <source>Check the store, the settings and their peers</source>
        <translation>Sjekk datalageret, innstillingene og motpartene deres</translation>
    </message>
    <message>
        <source>Also write a support bundle, with no secret in it, to this .zip file</source>
        <translation>Skriv også en støttepakke uten hemmeligheter til denne .zip-filen</translation>
    </message>
    <message>
        <source>The first line of standard input is longer than %1 KiB.</source>
        <translation>Første linje i standard inndata er lengre enn %1 KiB.</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 MiB</source>
        <translation>den pakkes ut til mer enn %1 MiB</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation>den er nøstet dypere enn %1 nivåer</translation>
    </message>
    <message>
        <source>its cells hold more than %1 characters</source>
        <translation>cellene inneholder mer enn %1 tegn</translation>
    </message>
    <message>
        <source>%1 did not accept the token, which may have expired.</source>
        <translation>%1 godtok ikke tokenet, som kan ha utløpt.</translation>
    </message>
    <message>
        <source>%1 is still open.</source>
        <translation>%1 er fortsatt åpen.</translation>
    </message>
    <message>
        <source>It was deleted, but its kubelet has not ended it. The node may be down.</source>
        <translation>Den er slettet, men kubelet har ikke avsluttet den. Noden kan være nede.</translation>
    </message>
    <message>
        <source>It was deleted, but waits for its kubelet or for the finalizer %1.</source>
        <translation>Den er slettet, men venter på kubelet eller på finalizeren %1.</translation>
    </message>
    <message>
        <source>It may refuse system scope. Add the same Keystone again, with a project.</source>
        <translation>Den avviser kanskje systemomfang. Legg til samme Keystone igjen, med et prosjekt.</translation>
    </message>
    <message>
        <source>The collection %1 breaks off before its end.</source>
        <translation>Samlingen %1 stopper før slutten.</translation>
    </message>
    <message>
        <source>The file is nested more than %1 deep.</source>
        <translation>Filen er nøstet dypere enn %1 nivåer.</translation>
    </message>
    <message>
        <source>With its aliases written out, the file holds more than %1 MiB of text.</source>
        <translation>Med aliasene skrevet ut inneholder filen mer enn %1 MiB tekst.</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Datalager</translation>
    </message>
    <message>
        <source>Its disk has %1 free.</source>
        <translation>Disken har %1 ledig.</translation>
    </message>
    <message>
        <source>Make room: on a full disk the engine stops.</source>
        <translation>Frigjør plass: med full disk stopper motoren.</translation>
    </message>
    <message>
        <source>Its clock is %1 off ours.</source>
        <translation>Klokken avviker med %1 fra vår.</translation>
    </message>
    <message>
        <source>Set up NTP on both.</source>
        <translation>Sett opp NTP på begge.</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 svarer.</translation>
    </message>
    <message>
        <source>Automation</source>
        <translation>Automatikk</translation>
    </message>
    <message>
        <source>Its certificate is not the pinned one.</source>
        <translation>Sertifikatet er ikke det som er festet.</translation>
    </message>
    <message>
        <source>Secrets, BMCs, SSH and metrics</source>
        <translation>Hemmeligheter, BMC-er, SSH og metrikker</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Hoppet over</translation>
    </message>
    <message>
        <source>Burn-in plans</source>
        <translation>Innbrenningsplaner</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Sjekker</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Emne</translation>
    </message>
    <message>
        <source>Site check</source>
        <translation>Sjekk av anlegget</translation>
    </message>
    <message>
        <source>Support bundle…</source>
        <translation>Støttepakke…</translation>
    </message>
    <message>
        <source>Check the site</source>
        <translation>Sjekk anlegget</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Sjekker…</translation>
    </message>
    <message>
        <source>Every other copy of the store&apos;s key will have to be replaced with the new one.</source>
        <translation>Alle andre kopier av datalagerets nøkkel må byttes ut med den nye.</translation>
    </message>
    <message>
        <source>The secrets are sealed with a new key, which is in %1.</source>
        <translation>Hemmelighetene er forseglet med en ny nøkkel, som ligger i %1.</translation>
    </message>
    <message>
        <source>Seal the store&apos;s secrets with a new key</source>
        <translation>Forsegl datalagerets hemmeligheter med en ny nøkkel</translation>
    </message>
    <message>
        <source>%1 is starting or overloaded (status %2).</source>
        <translation>%1 starter eller er overbelastet (status %2).</translation>
    </message>
    <message>
        <source>It is asked again at each interval. If this lasts, look at its log.</source>
        <translation>Den spørres på nytt ved hvert intervall. Hvis dette varer, ser du i loggen dens.</translation>
    </message>
    <message>
        <source>Prometheus gave no new sample of it, and warns: %1</source>
        <translation>Prometheus ga ingen ny måling av den, og advarer: %1</translation>
    </message>
    <message>
        <source>Its encoding cannot hold every character. Use a database that was created with ENCODING &apos;UTF8&apos;.</source>
        <translation>Tegnkodingen kan ikke lagre alle tegn. Bruk en database som er opprettet med ENCODING &apos;UTF8&apos;.</translation>
    </message>
    <message>
        <source>If the key has just been replaced, restart this program. Otherwise restore the key that belongs to this store.</source>
        <translation>Hvis nøkkelen nettopp er byttet, starter du dette programmet på nytt. Ellers gjenoppretter du nøkkelen som hører til dette datalageret.</translation>
    </message>
    <message>
        <source>The BMC has refused this password twice. It was not sent again, since that could lock the account.</source>
        <translation>BMC-en har avvist dette passordet to ganger. Det ble ikke sendt på nytt, siden det kunne låst kontoen.</translation>
    </message>
    <message>
        <source>Correct the password, or retry in %1.</source>
        <translation>Rett passordet, eller prøv igjen om %1.</translation>
    </message>
</context>
</TS>
