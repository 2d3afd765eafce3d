#include "models/audit/Pack.h"

#include "models/base/Text.h"
#include "models/ports/HubLink.h"

namespace fleet {

namespace {

constexpr qsizetype kHashDigits = 64;
constexpr qsizetype kMaxHeaderBytes = 16 << 20;

/// Mail and file transfers add a byte order mark and carriage returns, and an event holds neither.
void forEachLine(const QByteArray &file, const std::function<bool(const QByteArray &)> &take) {
    for (qsizetype from = file.startsWith("\xEF\xBB\xBF") ? 3 : 0; from < file.size();) {
        const qsizetype found = file.indexOf('\n', from);
        const qsizetype end = found < 0 ? file.size() : found;
        const QByteArray line = file.mid(from, end - from).trimmed();
        if (!line.isEmpty() && !take(line)) {
            return;
        }
        from = end + 1;
    }
}

SignedText sealOf(const QByteArray &file) {
    SignedText seal;
    forEachLine(file.left(kMaxHeaderBytes), [&seal](const QByteArray &line) {
        seal = json::decodeBytes<SignedText>(line);
        return false;
    });
    return seal;
}

QString checkChain(const Pack &pack, const QString &kept) {
    const qint64 keptSequence = kept.section(u':', 0, 0).toLongLong();
    QString problem;
    QByteArray hash;
    qint64 count = -1;
    bool hasKept = kept.isEmpty();
    forEachLine(pack.bytes, [&](const QByteArray &line) {
        if (++count == 0) {
            return true;
        }
        const QByteArray body = line.mid(kHashDigits + 1);
        hash = QCryptographicHash::hash(hash + body, QCryptographicHash::Sha256);
        if (hash.toHex() != line.left(kHashDigits)) {
            const bool isInPlace = QJsonDocument::fromJson(body).object().value(u"sequence").toInteger(count) == count;
            problem =
                (isInPlace ? Tr::tr("Event %1 has been changed.") : Tr::tr("Event %1 is missing or out of order."))
                    .arg(count);
        }
        hasKept =
            hasKept || (count == keptSequence && hash.toHex() == kept.section(u':', 1).trimmed().toLower().toLatin1());
        return problem.isEmpty();
    });
    const PackStatement &statement = pack.statement;
    if (problem.isEmpty() && count != statement.sequence) {
        return Tr::tr("It ends at event %1, and the signed checkpoint is event %2.").arg(count).arg(statement.sequence);
    }
    if (problem.isEmpty() && hash.toHex() != statement.hash.toLatin1()) {
        return Tr::tr("The chain has been rebuilt: it does not lead to the signed checkpoint at event %1.")
            .arg(statement.sequence);
    }
    return problem.isEmpty() && !hasKept
               ? Tr::tr("The checkpoint of the last audit, event %1, is not in this chain.").arg(keptSequence)
               : problem;
}

} // namespace

QString wrongKeyText(const SignedText &seal, const QString &fingerprint) {
    return fingerprint.isEmpty() || foldedKey(fingerprint) == foldedKey(seal.fingerprint())
               ? QString()
               : Tr::tr("It is signed with the key %1, not with %2.").arg(seal.fingerprint(), fingerprint);
}

Figure verdictOf(const QString &problem) {
    return {"intact", Tr::tr("Result"),
            problem.isEmpty() ? Value(Badge{Tr::tr("Intact"), Tone::Done}, true)
                              : Value(Badge{Tr::tr("NOT intact. %1").arg(problem), Tone::Critical}, false)};
}

Result<QByteArray> Pack::make(const Services &services, const FleetState &fleet, const Site &site,
                              const QString &actor) {
    FLEET_ASSIGN(const SettingsPointer settings, services.settings.load());
    PackStatement statement{site.id, site.name, services.clock.now(), actor, 0, {}, {}, settings->floor.labelPrefixes};
    QByteArray events;
    FLEET_TRY(services.store.readJournal(site.id, [&](const JournalLine &line) {
        events += line.hash.toHex() + ' ' + line.body + '\n';
        statement.sequence = line.sequence;
        statement.hash = QString::fromLatin1(line.hash.toHex());
        return events.size() <= kMaxBytes;
    }));
    if (events.size() > kMaxBytes - kMaxHeaderBytes) {
        return Error{ErrorKind::Usage,
                     Tr::tr("The journal of %1 is too large for a pack, which holds 512 MiB.").arg(site.name),
                     Tr::tr("Audit it from a backup of the store.")};
    }
    QSet<QString> typeIds;
    for (const auto &device : fleet.devices()) {
        typeIds.insert(device->siteId == site.id ? device->typeId : QString());
    }
    for (const auto &type : fleet.types) {
        if (typeIds.contains(type->id)) {
            statement.types.append(*type);
        }
    }
    FLEET_ASSIGN(const SignedText seal, services.notary.sign(kPurpose, QString::fromUtf8(json::encode(statement))));
    return json::encode(seal) + '\n' + events;
}

Result<QByteArray> Pack::fetch(Workspace &workspace, const FleetState &fleet, const Site &site) {
    if (HubLink *hub = workspace.hub()) {
        FLEET_ASSIGN(const QJsonObject answer, hub->call("GET", "/v1/sites/" + site.id + "/audit-pack", {}, {}));
        return answer[u"pack"].toString().toUtf8();
    }
    return make(workspace.services(), fleet, site, workspace.actor());
}

bool Pack::looksLike(const QByteArray &file) {
    return sealOf(file).purpose == QLatin1String(kPurpose);
}

Result<Pack> Pack::read(const QByteArray &file, const Notary &notary, const Expectation &expected) {
    if (!looksLike(file)) {
        return Error{ErrorKind::Input, Tr::tr("The file is not an audit pack, or its first line is damaged."),
                     Tr::tr("Make one with \"fleetctl audit pack\", or under Audit.")};
    }
    Pack pack{file, sealOf(file)};
    pack.statement = json::decodeBytes<PackStatement>(pack.seal.text.toUtf8());
    pack.problem =
        notary.isGenuine(pack.seal) ? wrongKeyText(pack.seal, expected.fingerprint) : Tr::tr("Its signature is false.");
    pack.problem = pack.problem.isEmpty() ? checkChain(pack, expected.checkpoint) : pack.problem;
    if (pack.problem.isEmpty()) {
        FLEET_ASSIGN(pack.state, Past::replay(pack.events(), Instant::max()));
        for (const DeviceType &type : std::as_const(pack.statement.types)) {
            pack.state.fleet.put(type);
        }
    }
    return pack;
}

EventSource Pack::events() const {
    return [file = bytes](const auto &take) -> Result<> {
        bool isHeader = true;
        forEachLine(file, [&](const QByteArray &line) {
            return std::exchange(isHeader, false) || take(line.mid(kHashDigits + 1));
        });
        return {};
    };
}

QList<Figure> Pack::facts() const {
    return {{"site", Tr::tr("Site"), statement.site},
            {"taken_at", Tr::tr("Taken"), Value::time(statement.takenAt)},
            {"taken_by", Tr::tr("Signed for"), statement.takenBy},
            {"events", Tr::tr("Last event"), Value::count(statement.sequence)},
            {"checkpoint", Tr::tr("Chain head"), statement.checkpoint()},
            {"fingerprint", Tr::tr("Key fingerprint"), seal.fingerprint()}};
}

} // namespace fleet
