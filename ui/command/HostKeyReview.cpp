#include "ui/command/HostKeyReview.h"

#include "models/operations/RemoteCommand.h"
#include "ui/widgets/DataTable.h"
#include "ui/widgets/Question.h"

namespace fleet::ui {
namespace {

using OnEnd = std::function<void(const Result<int> &)>;

void offer(Shell &shell, const QList<OfferedKey> &keys, QWidget *parent, const OnEnd &onEnd) {
    QList<std::pair<Host, QString>> fingerprints;
    QList<QList<Cell>> cells;
    Error problem{ErrorKind::Usage, Tr::tr("These host keys are trusted now."), Tr::tr("Run the command again.")};
    for (const auto &[host, key] : keys) {
        if (!key) {
            problem = key.error();
        } else if (!key->isTrusted) {
            fingerprints.append({host, key->fingerprint});
            cells.append({host.name, Cell::muted(host.address), Cell::muted(key->type), key->fingerprint});
        }
    }
    if (fingerprints.isEmpty()) {
        onEnd(problem);
        return;
    }
    onEnd(0);
    auto *rows = new CellsModel({{Tr::tr("Node"), 122, TableColumn::Style::Identifier},
                                 {Tr::tr("Address"), 124},
                                 {Tr::tr("Type"), 104},
                                 {Tr::tr("Fingerprint"), 0, TableColumn::Style::Identifier}});
    rows->setRows(cells);
    const int count = static_cast<int>(fingerprints.size());
    ask(parent,
        {.title = Tr::tr("Trust %n host key(s)?", nullptr, count),
         .text = Tr::tr("Whatever holds a trusted key gets our login and our commands. Compare each fingerprint with "
                        "the one that \"ssh-keygen -l\" shows on the host's own console. A key changes when a host is "
                        "reinstalled, and also when somebody is in between."),
         .verb = Tr::tr("Trust"),
         .detail = new DataTable("hostKeys", rows, {})},
        [&shell, fingerprints, count, parent, onEnd](const QString & /*input*/) {
            shell.live().run(
                parent,
                [fingerprints](Workspace &workspace, Stop stop) {
                    return trustHostKeys(workspace, fingerprints, stop);
                },
                [count, onEnd](const Result<> &trusted) { onEnd(trusted ? Result<int>(count) : trusted.error()); });
        });
}

} // namespace

void reviewHostKeys(Shell &shell, QList<Host> hosts, const std::stop_source &stop, QWidget *parent,
                    const OnEnd &onEnd) {
    if (const auto jump = jumpHostOf(shell.snapshot().settings->ssh)) {
        hosts.prepend(*jump);
    }
    shell.live().run(
        parent,
        [hosts, stop](Workspace &workspace, Stop closing) {
            const std::stop_callback onClosing(closing, [&stop] { stop.request_stop(); });
            return readHostKeys(workspace, hosts, stop.get_token());
        },
        [&shell, stop, parent, onEnd](const Result<QList<OfferedKey>> &keys) {
            if (!keys) {
                onEnd(keys.error());
            } else if (stop.stop_requested()) {
                onEnd(0);
            } else {
                offer(shell, *keys, parent, onEnd);
            }
        });
}

} // namespace fleet::ui
