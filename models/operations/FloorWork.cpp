#include "models/operations/FloorWork.h"

#include "models/base/Text.h"
#include "models/fleet/Identifiers.h"
#include "models/floor/Facts.h"
#include "models/floor/FloorRules.h"
#include "models/operations/Intents.h"

namespace fleet {

namespace {

constexpr int kMaxSpares = 20'000;

qsizetype columnOf(const QStringList &header, const QStringList &names) {
    const auto found =
        std::ranges::find_if(header, [&names](const QString &title) { return names.contains(foldedKey(title)); });
    return found == header.end() ? -1 : found - header.begin();
}

QString kindNamed(const QString &text) {
    static const TextMap kOtherNames{{"memory", "dimm"}, {"ram", "dimm"}, {"disk", "drive"},  {"ssd", "drive"},
                                     {"nvme", "drive"},  {"hca", "nic"},  {"optic", "cable"}, {"transceiver", "cable"}};
    const QString key = foldedKey(text);
    for (const QString &kind : partKinds()) {
        if (key == foldedKey(partKindLabel(kind))) {
            return kind;
        }
    }
    return kOtherNames.value(key, key);
}

ActionRequest requestFor(const Spare &spare, const QString &actor) {
    return {.kind = ActionKind::StockPart,
            .actor = actor,
            .facts = {{fact::kSerial, spare.serial},
                      {fact::kKind, spare.kind},
                      {fact::kModel, spare.model},
                      {fact::kShelf, spare.shelf}}};
}

} // namespace

Result<Action> recordFact(Workspace &workspace, ActionRequest request, const Device *device, const QString &siteId,
                          const QByteArray &photo) {
    request.actor = workspace.actor();
    FLEET_ASSIGN(const ActionRequest checked, checkedRequest(request));
    Action intent = makeIntent(checked, device, workspace.services().clock.now());
    intent.siteId = device != nullptr ? device->siteId : siteId;
    FLEET_ASSIGN(const QList<Action> decided, workspace.decide({intent}, photo));
    const Action &action = decided.front();
    if (!action.isOpen() && action.status != ActionStatus::Done) {
        return Error{ErrorKind::Refused, action.cause, action.remedy};
    }
    return action;
}

Result<SpareFile> readSpares(Workspace &workspace, const QString &path, const Spare &defaults) {
    FLEET_ASSIGN(const Sheet sheet, workspace.readSheet(path));
    const QStringList serialNames{"serial", "serialnumber", "serialno", "sn"};
    const auto header =
        std::ranges::find_if(sheet.rows, [&](const SheetRow &row) { return columnOf(row.cells, serialNames) >= 0; });
    if (header == sheet.rows.end() || sheet.rows.size() > kMaxSpares) {
        return Error{ErrorKind::Input, Tr::tr("%1 has no column \"serial\", or more than 20,000 rows.").arg(path),
                     Tr::tr("Give it the header serial, kind, model, shelf.")};
    }
    SpareFile file;
    for (auto row = header + 1; row != sheet.rows.end(); ++row) {
        const auto cell = [&](const QStringList &names, const QString &otherwise) {
            const QString text = row->cells.value(columnOf(header->cells, names));
            return text.isEmpty() ? otherwise : text;
        };
        const Spare spare{cell(serialNames, {}), kindNamed(cell({"kind", "type", "parttype"}, defaults.kind)),
                          cell({"model"}, defaults.model), cell({"shelf", "bin", "location"}, defaults.shelf)};
        const auto checked = checkedRequest(requestFor(spare, {}));
        if (row->cells == header->cells) {
            continue;
        }
        if (checked && row->problem.isEmpty()) {
            file.spares.append(spare);
        } else {
            file.rejected.append(
                Tr::tr("Row %1: %2").arg(number(row->number), checked ? row->problem : checked.error().text()));
        }
    }
    return file;
}

Result<int> stockSpares(Workspace &workspace, const FleetState &fleet, const QString &siteId,
                        const QList<Spare> &spares) {
    const PartLedger parts(fleet);
    QList<Action> intents;
    QSet<QString> taken;
    for (const Spare &spare : spares) {
        const TrackedPart *known = parts.find(spare.serial);
        if (known != nullptr && known->place == PartPlace::Fitted) {
            return Error{ErrorKind::Refused, Tr::tr("%1 is fitted in a node.").arg(spare.serial),
                         Tr::tr("Record the swap that took it out.")};
        }
        if (!taken.contains(spare.serial.toUpper()) &&
            (known == nullptr || !known->isSpare() || known->siteId != siteId || known->shelf != spare.shelf ||
             known->model != spare.model)) {
            FLEET_ASSIGN(const ActionRequest request, checkedRequest(requestFor(spare, workspace.actor())));
            intents.append(makeIntent(request, nullptr, workspace.services().clock.now()));
            intents.last().siteId = siteId;
        }
        taken.insert(spare.serial.toUpper());
    }
    FLEET_ASSIGN(const QList<Action> decided, workspace.decide(intents, {}));
    if (const auto refused = std::ranges::find(decided, ActionStatus::Refused, &Action::status);
        refused != decided.end()) {
        return Error{ErrorKind::Refused, refused->cause, refused->remedy};
    }
    return static_cast<int>(decided.size());
}

Result<> movePart(Workspace &workspace, const FleetState &fleet, const QString &serial, PartPlace place,
                  const QString &note) {
    const PartLedger parts(fleet);
    const TrackedPart *part = parts.find(serial);
    if (part == nullptr || part->place == PartPlace::Fitted) {
        return Error{ErrorKind::Refused, Tr::tr("%1 is not a part that has been stocked or taken out.").arg(serial),
                     Tr::tr("Record the swap that took it out.")};
    }
    FLEET_TRY(recordFact(workspace,
                         {.kind = ActionKind::MovePart,
                          .reason = note,
                          .facts = {{fact::kSerial, part->serial}, {fact::kPlace, nameOf(place)}}},
                         nullptr, part->siteId));
    return {};
}

Result<Action> submitNewBoard(Workspace &workspace, const Device &device, const NewBoard &board) {
    ActionRequest request{.kind = ActionKind::ReplaceBoard, .actor = workspace.actor()};
    FLEET_ASSIGN(request.facts[fact::kAddress], normalBmcAddress(board.address));
    if (!board.fingerprint.isEmpty()) {
        FLEET_ASSIGN(request.facts[fact::kFingerprint], normalFingerprint(board.fingerprint));
    }
    if (!board.serial.isEmpty()) {
        request.facts.insert(fact::kSerial, board.serial);
    }
    FLEET_ASSIGN(const ActionRequest checked, checkedRequest(request));
    const Action intent = makeIntent(checked, &device, workspace.services().clock.now());
    FLEET_TRY(workspace.submit({intent}));
    return intent;
}

Result<QByteArray> photoOf(Store &store, const QString &actionId) {
    FLEET_ASSIGN(const QByteArray stored, store.record(Photo::kRecordKind, actionId));
    return stored.isEmpty() ? store.attachment(actionId)
                            : QByteArray::fromBase64(json::decodeBytes<Photo>(stored).jpeg.toLatin1());
}

} // namespace fleet
