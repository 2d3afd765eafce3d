#include "models/audit/Audit.h"

#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/custody/CustodyDocuments.h"
#include "models/floor/Facts.h"
#include "models/floor/Rma.h"

#include <QUuid>

namespace fleet {

namespace {

using enum TableColumn::Style;
constexpr auto kBundlePurpose = "fleet-audit-bundle-1";
constexpr int kMaxNoteLength = 2000;
const QString kPackKey = QStringLiteral("audit/pack");

struct WalkFile {
    QString madeBy;
    Instant madeAt;
    QList<Sighting> sightings;

    static void fields(auto &self, auto &&field) {
        field("made_by", self.madeBy);
        field("made_at", self.madeAt);
        field("sightings", self.sightings);
    }
};

/// A value each, so that a scan costs one small write however long the walk is.
QString entryKey(const Pack &pack, qsizetype index) {
    return "audit/walk/" + pack.statement.hash + u'/' + number(index);
}

Result<> readNewEntries(Store &store, Audit &audit) {
    while (true) {
        FLEET_ASSIGN(const QByteArray stored, store.localValue(entryKey(*audit.pack, audit.sightings.size())));
        if (stored.isEmpty()) {
            return {};
        }
        audit.sightings.append(json::decodeBytes<Sighting>(stored));
    }
}

QString photoKey(const QString &id) {
    return "audit/photo/" + id;
}

QString photoName(const QString &id) {
    return "photos/" + id + ".jpg";
}

} // namespace

QString Audit::currentRack(const QString &by) const {
    QString rackId;
    for (const Sighting &sighting : sightings) {
        if (sighting.by == by && sighting.kind != SightingKind::Withdrawal) {
            rackId = sighting.kind == SightingKind::Finish ? QString() : sighting.rackId;
        }
    }
    return rackId;
}

Document Audit::findings(bool isOnlyDifferences) const {
    const Walk seen = walk();
    Section list = seen.list({}, false);
    const qsizetype hidden = list.rows.removeIf(
        [isOnlyDifferences](const Row &row) { return isOnlyDifferences && row.values[1].json == "found"; });
    Document document{Tr::tr("Audit of %1").arg(pack->statement.site), pack->facts()};
    document.facts +=
        {{"coverage", Tr::tr("Coverage"),
          Tr::tr("%1 of %2 racks walked to the end").arg(seen.finishedRacks().size()).arg(fleet().racks.size())},
         {"scope", Tr::tr("Scope"),
          isOnlyDifferences ? Tr::tr("Differences only: %n row(s) of devices that were found are left out.", nullptr,
                                     static_cast<int>(hidden))
                            : Tr::tr("Every device of the racks that were visited.")}};
    for (const auto &entry : entriesOf(Presence{})) {
        const int count = seen.count(entry.value);
        document.figures.append({nameOf(entry.value).replace(u'-', u'_'), labelOf(entry.value),
                                 Value::count(count).toned(
                                     count > 0 && entry.value != Presence::Found ? toneOf(entry.value) : Tone::None)});
    }
    Section unvisited{
        "racks_not_walked",
        Tr::tr("Racks not walked to the end"),
        {{"rack", Tr::tr("Rack"), 120}, {"devices", Tr::tr("Devices, neither verified nor missing"), 0, Number}},
        Tr::tr("Every rack was walked.")};
    for (const auto &rack : fleet().racks) {
        if (!seen.isFinished(rack->id)) {
            unvisited.rows.append({{rack->name, Value::count(fleet().deviceRowsIn(rack->id).size() -
                                                             seen.count(Presence::Found, rack->id))}});
        }
    }
    Section withdrawn{"withdrawn",
                      Tr::tr("Withdrawn entries"),
                      {{"scanned", Tr::tr("Scanned"), 150, Identifier},
                       {"by", Tr::tr("By"), 120},
                       {"at", Tr::tr("When"), 190},
                       {"reason", Tr::tr("Reason")}},
                      Tr::tr("None")};
    for (const Sighting &sighting : sightings) {
        if (const auto target = std::ranges::find(sightings, sighting.withdraws, &Sighting::id);
            sighting.kind == SightingKind::Withdrawal && target != sightings.end()) {
            withdrawn.rows.append({{target->scanned, sighting.by, Value::time(sighting.at), sighting.note}});
        }
    }
    document.sections = {list, unvisited, withdrawn};
    return document;
}

struct AuditDesk::Bundle {
    Audit audit;
    WalkFile walk;
    SignedText seal;
    QMap<QString, QByteArray> files;
    QString problem;
};

Result<Audit> AuditDesk::resume() {
    FLEET_ASSIGN(const QByteArray file, m_store.localValue(kPackKey));
    if (file.isEmpty()) {
        return Audit{};
    }
    FLEET_ASSIGN(Pack pack, Pack::read(file, m_workspace.services().notary));
    Audit audit{std::make_shared<const Pack>(std::move(pack))};
    FLEET_TRY(readNewEntries(m_store, audit));
    return audit;
}

Result<Audit> AuditDesk::open(const QByteArray &file, const QString &fingerprint) {
    const Notary &notary = m_workspace.services().notary;
    FLEET_ASSIGN(Pack pack, Pack::read(file, notary, {fingerprint}));
    const QString key = "audit/checkpoint/" + pack.statement.siteId;
    FLEET_ASSIGN(const QByteArray kept, m_store.localValue(key));
    if (pack.problem.isEmpty() && !kept.isEmpty()) {
        FLEET_ASSIGN(pack, Pack::read(file, notary, {fingerprint, QString::fromLatin1(kept)}));
    }
    if (!pack.problem.isEmpty()) {
        return Error{ErrorKind::Refused, Tr::tr("NOT intact. %1").arg(pack.problem),
                     Tr::tr("Keep the file as evidence, and ask for a new pack.")};
    }
    FLEET_TRY(m_store.setLocalValue(kPackKey, file));
    FLEET_TRY(m_store.setLocalValue(key, pack.statement.checkpoint().toLatin1()));
    return resume();
}

Result<> AuditDesk::keep(Audit &audit, const Sighting &sighting, const QByteArray &photo) {
    // Another program on this store may have added to the walk.
    FLEET_TRY(readNewEntries(m_store, audit));
    FLEET_TRY(photo.isEmpty() ? Result<>() : m_store.setLocalValue(photoKey(sighting.id), photo));
    FLEET_TRY(m_store.setLocalValue(entryKey(*audit.pack, audit.sightings.size()), json::encode(sighting)));
    audit.sightings.append(sighting);
    return {};
}

Result<Audit> AuditDesk::record(Audit audit, Sighting sighting, const QByteArray &photo) {
    const QString by = m_workspace.actor();
    const Instant now = m_workspace.services().clock.now();
    if (sighting.rackId.isEmpty() && sighting.kind != SightingKind::Withdrawal) {
        return Error{ErrorKind::Usage, Tr::tr("No rack has been begun."),
                     Tr::tr("Scan a rack's label, and then each device in it.")};
    }
    if (sighting.kind == SightingKind::Withdrawal &&
        std::ranges::find(audit.sightings, sighting.withdraws, &Sighting::id) == audit.sightings.end()) {
        return Error{ErrorKind::Usage, Tr::tr("The walk has no such entry."), Tr::tr("Choose one that was scanned.")};
    }
    if (sighting.note.size() > kMaxNoteLength) {
        return Error{ErrorKind::Usage, Tr::tr("What was entered is too long."), Tr::tr("Shorten it.")};
    }
    if (const QString last = audit.currentRack(by);
        sighting.kind == SightingKind::Rack && !last.isEmpty() && last != sighting.rackId) {
        // A label that was only passed on the way must not make a whole rack missing.
        const bool wasWalked = std::ranges::any_of(audit.sightings, [&last](const Sighting &one) {
            return one.rackId == last && one.kind == SightingKind::Device;
        });
        FLEET_TRY(wasWalked ? keep(audit, {newId(), SightingKind::Finish, now, by, last}, {}) : Result<>());
    }
    sighting.id = newId();
    sighting.at = now;
    sighting.by = by;
    sighting.hasPhoto = !photo.isEmpty();
    FLEET_TRY(keep(audit, sighting, photo));
    return audit;
}

Result<> AuditDesk::writeBundle(const Audit &audit, const QByteArray &report, const QString &path) {
    QMap<QString, QByteArray> files{
        {"site.fleetpack", audit.pack->bytes},
        {"findings.pdf", report},
        {"findings.json", QJsonDocument(audit.findings().json()).toJson()},
        {"walk.json",
         json::encode(WalkFile{m_workspace.actor(), m_workspace.services().clock.now(), audit.sightings})}};
    for (const Sighting &sighting : audit.sightings) {
        if (sighting.hasPhoto) {
            FLEET_ASSIGN(files[photoName(sighting.id)], m_store.localValue(photoKey(sighting.id)));
        }
    }
    FLEET_ASSIGN(const SignedText seal,
                 m_workspace.services().notary.sign(kBundlePurpose, QString::fromUtf8(checksumsOf(files))));
    files.insert("signature.json", json::encode(seal));
    return m_workspace.writeArchive(files, path);
}

Result<AuditDesk::Bundle> AuditDesk::readBundle(const QString &path, const Expectation &expected) {
    Bundle bundle;
    FLEET_ASSIGN(bundle.files, m_workspace.readArchive(path));
    bundle.seal = json::decodeBytes<SignedText>(bundle.files.take("signature.json"));
    if (bundle.seal.purpose != QLatin1String(kBundlePurpose)) {
        return Error{ErrorKind::Input, Tr::tr("%1 is not an audit bundle.").arg(path),
                     Tr::tr("Make one with \"fleetctl audit bundle\", or under Audit.")};
    }
    const Notary &notary = m_workspace.services().notary;
    FLEET_ASSIGN(Pack pack, Pack::read(bundle.files.value("site.fleetpack"), notary, expected));
    bundle.walk = json::decodeBytes<WalkFile>(bundle.files.value("walk.json"));
    const QStringList found = QString::fromUtf8(checksumsOf(bundle.files)).split(u'\n');
    const QStringList listed = bundle.seal.text.split(u'\n');
    const QSet<QString> differing = (QSet(found.begin(), found.end()) | QSet(listed.begin(), listed.end())) -
                                    (QSet(found.begin(), found.end()) & QSet(listed.begin(), listed.end()));
    bundle.problem =
        differing.isEmpty()
            ? pack.problem
            : Tr::tr("Its file %1 has been changed, added or removed.").arg(differing.cbegin()->section("  ", 1));
    bundle.problem = notary.isGenuine(bundle.seal) ? bundle.problem : Tr::tr("Its signature is false.");
    bundle.audit = {std::make_shared<const Pack>(std::move(pack)), bundle.walk.sightings};
    return bundle;
}

Result<AuditDesk::Bundle> AuditDesk::readIntactBundle(const QString &path) {
    FLEET_ASSIGN(Bundle bundle, readBundle(path, {}));
    if (!bundle.problem.isEmpty()) {
        return Error{ErrorKind::Refused, Tr::tr("NOT intact. %1").arg(bundle.problem),
                     Tr::tr("Copy it again from where it was made.")};
    }
    return bundle;
}

Result<Audit> AuditDesk::merge(Audit audit, const QString &bundlePath) {
    FLEET_ASSIGN(const Bundle bundle, readIntactBundle(bundlePath));
    if (bundle.audit.pack->statement.siteId != audit.pack->statement.siteId) {
        return Error{ErrorKind::Refused,
                     Tr::tr("That bundle is of the site %1.").arg(bundle.audit.pack->statement.site),
                     Tr::tr("Merge only walks of one site.")};
    }
    QSet<QString> known;
    for (const Sighting &sighting : std::as_const(audit.sightings)) {
        known.insert(sighting.id);
    }
    for (const Sighting &sighting : bundle.audit.sightings) {
        FLEET_TRY(known.contains(sighting.id) ? Result<>()
                                              : keep(audit, sighting, bundle.files.value(photoName(sighting.id))));
    }
    return audit;
}

Result<int> AuditDesk::submit(const FleetState &fleet, const Audit &audit,
                              const std::function<Result<QByteArray>(const QString &)> &photoOf) {
    const PackStatement &statement = audit.pack->statement;
    if (fleet.sites.find(statement.siteId) == nullptr) {
        return Error{ErrorKind::Refused, Tr::tr("This store does not have the site %1.").arg(statement.site),
                     Tr::tr("Hand the bundle in where the pack was made.")};
    }
    QList<Sighting> all = audit.sightings;
    const Walk walk = audit.walk();
    for (const Walk::Entry &entry : walk.entries()) {
        if (entry.presence ==
            Presence::Missing) { // Its id follows from the pack and the device, so it too arrives once.
            Sighting missed = *std::ranges::find_if(audit.sightings, [&entry](const Sighting &one) {
                return one.kind == SightingKind::Finish && one.rackId == entry.sighting.rackId;
            });
            missed.id = QUuid::createUuidV5(QUuid(entry.device->id), statement.hash).toString(QUuid::WithoutBraces);
            missed.deviceId = entry.device->id;
            all.append(missed);
        }
    }
    QList<Action> plain;
    QList<Action> decided;
    for (const Sighting &sighting : std::as_const(all)) {
        if (const Action *known = fleet.actions().find(sighting.id);
            known != nullptr && known->status != ActionStatus::Refused) {
            continue;
        }
        const Placement &place = audit.fleet().devices().value(sighting.deviceId).place;
        Action intent = makeIntent(
            {.kind = ActionKind::Sighting,
             .actor = m_workspace.actor(),
             .facts = {{fact::kSighting, QString::fromUtf8(json::encode(sighting))},
                       {fact::kRecordedPlace, placeTextOf(audit.fleet(), place.rackId, place.position) + u' '}}},
            fleet.devices().find(sighting.deviceId), m_workspace.services().clock.now());
        intent.id = sighting.id;
        intent.siteId = statement.siteId;
        if (sighting.hasPhoto) {
            intent.facts.insert(fact::kPhoto, photoName(sighting.id));
            FLEET_ASSIGN(const QByteArray photo, photoOf(sighting.id));
            FLEET_ASSIGN(const QList<Action> one, m_workspace.decide({intent}, photo));
            decided += one;
        } else {
            plain.append(intent);
        }
    }
    FLEET_ASSIGN(const QList<Action> rest, m_workspace.decide(plain, {}));
    decided += rest;
    if (const auto refused = std::ranges::find(decided, ActionStatus::Refused, &Action::status);
        refused != decided.end()) {
        return Error{ErrorKind::Refused, refused->cause, refused->remedy};
    }
    return static_cast<int>(decided.size());
}

Result<int> AuditDesk::handIn(const FleetState &fleet, const QString &bundlePath) {
    FLEET_ASSIGN(const Bundle bundle, readIntactBundle(bundlePath));
    return submit(fleet, bundle.audit, [&bundle](const QString &id) { return bundle.files.value(photoName(id)); });
}

Result<int> AuditDesk::handIn(const FleetState &fleet, const Audit &audit) {
    return submit(fleet, audit, [this](const QString &id) { return m_store.localValue(photoKey(id)); });
}

Result<Document> AuditDesk::verify(const QString &path, const Expectation &expected, const QString &bundleFingerprint) {
    const Notary &notary = m_workspace.services().notary;
    FLEET_ASSIGN(const QByteArray file, m_workspace.readBytes(path, Pack::kMaxBytes));
    Document document;
    QString problem;
    if (file.startsWith("PK")) {
        FLEET_ASSIGN(const Bundle bundle, readBundle(path, expected));
        problem = bundle.problem.isEmpty() ? wrongKeyText(bundle.seal, bundleFingerprint) : bundle.problem;
        document = problem.isEmpty() ? bundle.audit.findings(true)
                                     : Document{Tr::tr("Audit bundle"), bundle.audit.pack->facts()};
        document.facts += {{"made_by", Tr::tr("Bundled by"), bundle.walk.madeBy},
                           {"bundle_fingerprint", Tr::tr("The bundle's key"), bundle.seal.fingerprint()}};
    } else if (const auto sealed = file.size() < (1 << 20) ? attestationIn(file) : std::nullopt) {
        problem =
            notary.isGenuine(*sealed) ? wrongKeyText(*sealed, expected.fingerprint) : Tr::tr("Its signature is false.");
        document = certificateOf(*sealed, notary.isGenuine(*sealed));
        document.facts.removeIf([](const Figure &fact) { return fact.key == u"intact"; });
    } else {
        FLEET_ASSIGN(const Pack pack, Pack::read(file, notary, expected));
        problem = pack.problem;
        document = {Tr::tr("Audit pack"), pack.facts()};
    }
    document.facts.prepend(verdictOf(problem));
    document.facts.append({"problem", {}, problem});
    return document;
}

} // namespace fleet
