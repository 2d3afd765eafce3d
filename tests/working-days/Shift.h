#pragma once

#include "app/sim/Systems.h"
#include "tests/support/ServedHall.h"
#include "tests/ui/Driver.h"

namespace fleet::test {

/// A hall in service and a console on it, in real time, with every interval short.
class Shift {
public:
    explicit Shift(const sim::HallOptions &options, const std::function<void(Settings &)> &edit = {},
                   const QByteArray &moreInventory = {})
        : hall(options) {
        const auto workspace = must(LocalWorkspace::open(hall.path("store")));
        Settings settings = *must(workspace->services().settings.load());
        settings.telemetry.interval = options.servers > 5 ? 2s : 1s;
        settings.telemetry.frozenAfter = 3s;
        settings.telemetry.readsBmcs = false;
        settings.telemetry.readsKernelLog = options.servers <= 5;
        if (edit) {
            edit(settings);
        }
        must(workspace->services().settings.save(settings));
        hall.ctl({"inventory", "import",
                  save(hall.path("running.csv"),
                       contentsOf(hall.path("hall/inventory.csv")).replace(",planned,", ",active,")),
                  hall.path("hall/cables.csv")});
        if (!moreInventory.isEmpty()) {
            hall.ctl({"inventory", "import", save(hall.path("more.csv"), moreInventory)});
        }
        for (const sim::Unit &unit : hall.simulator.hall().units) {
            if (unit.isServer()) { // They have been running, so none still asks for its first password.
                hall.simulator.with(unit.name, [](auto &node) { node.bmc().quirks.mustChangePassword = false; });
            }
        }
        hall.ctl({"adopt", "--all", "--wait"});
        open();
        if (settings.telemetry.isOn()) {
            Driver::await("the first readings", [&] {
                return std::ranges::count_if(console->fleet().devices(), [](const auto &one) {
                           return one->isServer() && one->watch.isSeen;
                       }) == options.servers;
            });
        }
    }

    void open(bool hasEngine = true) {
        console.reset();
        console = std::make_unique<Driver>(hall.path("store"), hasEngine);
    }
    sim::Systems &systems() { return hall.simulator.systems(); }
    [[nodiscard]] Device device(const QString &name) const { return *must(console->fleet().findDevice(name)); }
    [[nodiscard]] Health health(const QString &name) const {
        return console->window.snapshot().scope().healthOf(device(name));
    }

    /// Waits for an open incident of the rule that no shared cause has taken over.
    // NOLINTNEXTLINE(modernize-use-nodiscard): the wait is often all that is wanted.
    Incident awaitIncident(const QString &rule, qsizetype nodes = 1) const {
        Incident found;
        Driver::await(qPrintable(rule), [&] {
            for (const Incident *one : console->fleet().openIncidents()) {
                found = one->lead().rule.name == rule && one->parentId.isEmpty() &&
                                console->fleet().devicesOf(*one).size() == nodes
                            ? *one
                            : found;
            }
            return !found.id.isEmpty();
        });
        return found;
    }

    void awaitInDialog(const QString &words) {
        Driver::await(qPrintable(words), [&] {
            return QApplication::activeModalWidget() != nullptr &&
                   Driver::wordsIn(QApplication::activeModalWidget()).contains(words);
        });
    }

    void search(const QString &text) const {
        console->awaitNoDialog();
        console->press(Qt::Key_K, Qt::ControlModifier);
        console->type("paletteInput", text);
        QTest::keyClick(console->find("paletteInput"), Qt::Key_Return);
    }

    void askToPowerCycle(const QString &node) const {
        console->window.openNode(device(node).id);
        console->chooseFromMenu("nodeActions", "Power cycle");
    }

    void confirm(const QString &typed) const {
        console->type("reason", "it hangs");
        console->type("typed", typed);
        console->click("confirm");
        console->awaitNoDialog();
    }

    [[nodiscard]] QList<Action> actionsOf(ActionKind kind) const {
        QList<Action> found;
        for (const auto &action : console->fleet().actions()) {
            if (action->kind == kind) {
                found.append(*action);
            }
        }
        return found;
    }

    ServedHall hall;
    std::unique_ptr<Driver> console;
};

inline void withoutTelemetry(Settings &settings) {
    settings.telemetry = {};
}

} // namespace fleet::test
