// An auditor's bundle or pack. A file is read as it is. Lines of JSON are a walk and then a journal, which is first
// chained and signed, since anybody can sign one with a key of their own.
#include "models/audit/Audit.h"
#include "models/operations/Importing.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/FlakyConsole.h"
#include "tests/support/Inventory.h"

namespace fleet::fuzz {
namespace {

using namespace test;

class Auditor {
public:
    bool read(const QByteArray &input) {
        if (!input.startsWith('[')) {
            return static_cast<bool>(AuditDesk(*m_workspace).verify(save(m_folder.filePath("input"), input), {}));
        }
        QByteArrayList lines = input.split('\n');
        QList<Sighting> sightings;
        for (const QJsonValue entry : QJsonDocument::fromJson(lines.takeFirst()).array()) {
            sightings.append(json::decode<Sighting>(entry));
        }
        const auto pack = Pack::read(sealed(lines), m_workspace->services().notary);
        if (!pack || !pack->problem.isEmpty()) {
            return false;
        }
        const Audit audit{std::make_shared<const Pack>(*pack), sightings};
        std::ignore =
            std::tuple(audit.findings().json(), audit.currentRack("ann"), pack->state.devices({}), pack->facts());
        for (const auto &device : audit.fleet().devices()) {
            std::ignore = pack->state.partsOf(device->id);
        }
        return true;
    }

    QByteArrayList samples() {
        must(runImport(*m_workspace, {{tableOf("name,site,rack,position,face,role,serial,status\na,East,A01,1,front,"
                                               "server,S1234,active\nb,East,A01,2,front,server,S5678,planned\n")}}));
        const FleetState fleet = must(m_workspace->services().store.load())->fleet;
        const QByteArray pack = must(Pack::make(m_workspace->services(), fleet, fleet.sites.at(0), "ann"));
        AuditDesk desk(*m_workspace);
        Audit audit = must(desk.open(pack));
        for (const char *label : {"S1234", "S9999"}) {
            audit = must(desk.record(audit, {.rackId = fleet.racks.at(0).id, .scanned = label}));
        }
        must(desk.writeBundle(audit, "report", m_folder.filePath("bundle.zip")));
        QByteArrayList lines{json::encode(audit.sightings)};
        must(audit.pack->events()([&lines](const QByteArray &body) {
            lines.append(body);
            return true;
        }));
        return {pack, contentsOf(m_folder.filePath("bundle.zip")), lines.join('\n')};
    }

private:
    QByteArray sealed(const QByteArrayList &events) {
        QByteArray hash;
        QByteArray text;
        for (const QByteArray &event : events) {
            hash = QCryptographicHash::hash(hash + event, QCryptographicHash::Sha256);
            text += hash.toHex() + ' ' + event + '\n';
        }
        const PackStatement statement{.sequence = events.size(), .hash = hash.toHex()};
        return json::encode(must(
                   m_workspace->services().notary.sign(Pack::kPurpose, QString::fromUtf8(json::encode(statement))))) +
               '\n' + text;
    }

    QTemporaryDir m_folder{quickFolderTemplate()};
    std::unique_ptr<LocalWorkspace> m_workspace =
        must(LocalWorkspace::open(m_folder.filePath("store"), systemClock(), "ann"));
};

} // namespace

const Target kBundle{"bundle", [](const QByteArray &input) { return fixture<Auditor>().read(input); },
                     [] { return fixture<Auditor>().samples(); }};

} // namespace fleet::fuzz
