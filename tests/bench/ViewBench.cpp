#include "models/reports/Reports.h"
#include "models/views/NodeTableModel.h"
#include "tests/bench/LargeFleet.h"
#include "ui/overview/HallMap.h"
#include "ui/widgets/DataTable.h"

#include <QElapsedTimer>
#include <QLineEdit>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QTest>

namespace fleet::bench {

// The console's own views on a generated fleet.
namespace {

double millisecondsFor(const std::function<void()> &work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return millisecondsOf(timer);
}

/// It reads the devices themselves and not data(), and is rebuilt whole, which is far quicker than invalidateFilter().
class ProxyFilter final : public QSortFilterProxyModel {
public:
    explicit ProxyFilter(const Snapshot &snapshot) : m_fleet(snapshot.fleet) {}
    void search(const QString &text) {
        m_text = text;
        invalidate();
    }

private:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex & /*parent*/) const override {
        const Device &device = m_fleet.devices().at(row);
        const auto has = [this](const QString &text) { return text.contains(m_text, Qt::CaseInsensitive); };
        return has(device.name) || has(device.serial) || has(device.assetTag) || has(device.tenant) ||
               has(device.bmc.address) || has(m_fleet.rackOf(device).name) || has(m_fleet.typeOf(device).model);
    }

    FleetState m_fleet;
    QString m_text;
};

} // namespace

Result<Measurement> measureFilter() {
    FLEET_ASSIGN(const QString store, largeStore());
    FLEET_ASSIGN(const BenchConsole console, BenchConsole::open(store, false));
    console.window().showView("nodes");
    QApplication::processEvents();
    auto *query = console.window().currentView()->findChild<QLineEdit *>("query");
    auto *table = console.window().currentView()->findChild<ui::DataTable *>("nodeTable");

    using enum NodeColumn;
    NodeTableModel source({Name, Site, Rack, Position, Model, Serial, Lifecycle, Health, Custody, Tenant, Remark});
    source.show(console.window().snapshot());
    ProxyFilter proxy(console.window().snapshot());
    proxy.setSourceModel(&source);
    QTableView plain;
    plain.setModel(&proxy);
    plain.resize(table->size());
    plain.show();
    QApplication::processEvents();

    // The mean over the keys of a name, a model and a tenant. Each side must find the same rows.
    QList<int> found;
    const auto typeAll = [](const std::function<void()> &clear, const std::function<void(const QString &)> &press) {
        double total = 0;
        int keys = 0;
        for (const QString text : {"gpu-421-7", "xd670", "nant"}) {
            clear();
            for (int length = 1; length <= text.size(); ++length, ++keys) {
                total += millisecondsFor([&] { press(text.left(length)); });
            }
        }
        return total / keys;
    };
    const auto ours = [&] {
        found.clear();
        return typeAll([query] { query->clear(); },
                       [&](const QString &text) {
                           QTest::keyClicks(query, text.right(1));
                           table->viewport()->repaint();
                           found.append(table->rows().rowCount());
                       });
    };
    const auto baseline = [&]() -> Result<double> {
        QList<int> theirs;
        const double mean = typeAll([&proxy] { proxy.search({}); },
                                    [&](const QString &text) {
                                        proxy.search(text);
                                        plain.viewport()->repaint();
                                        theirs.append(proxy.rowCount());
                                    });
        return theirs == found ? Result<double>(mean)
                               : Error{ErrorKind::Mismatch, "The two filters found different rows.", {}};
    };
    const double first = ours(); // Later rounds find the same cells already shaped.
    FLEET_ASSIGN(Measurement result, compare(ours, baseline));
    result.details["first_time"] = first;
    result.unit = "ms";
    result.baselineName = "QSortFilterProxyModel";
    result.work = QString("a keystroke to the painted table of %L1 servers").arg(source.rowCount());
    return result;
}

Result<Measurement> measureHallPan() {
    constexpr int kFrames = 200;
    FLEET_ASSIGN(const QString store, largeStore());
    FLEET_ASSIGN(const BenchConsole console, BenchConsole::open(store, false));
    const auto *map = console.window().currentView()->findChild<ui::HallMap *>("hallMap");
    std::vector<double> frames;
    for (int frame = 0; frame < kFrames; ++frame) {
        map->verticalScrollBar()->setValue(map->verticalScrollBar()->maximum() / kFrames * frame);
        frames.push_back(millisecondsFor([map] { map->viewport()->repaint(); }));
    }
    std::ranges::sort(frames);
    return Measurement{frames[kFrames / 2],
                       1000.0 / 60,
                       "a frame at 60 Hz",
                       QString("a frame of the hall map, across %L1 racks").arg(console.window().fleet().racks.size()),
                       "ms",
                       false,
                       {{"ours_p99", frames[(kFrames * 99 / 100) - 1]}}};
}

Result<Measurement> measureReports() {
    FLEET_ASSIGN(const QString store, largeStore());
    FLEET_ASSIGN(const BenchConsole console, BenchConsole::open(store, false));
    const Snapshot &snapshot = console.window().snapshot();
    Measurement result{
        .baseline = 2,
        .baselineName = "the goal",
        .work = QString("the slowest report over a year of %L1 incidents").arg(snapshot.fleet.incidents().size())};
    for (const auto &kind : entriesOf(ReportKind{})) {
        result.details[kind.name] =
            millisecondsFor([&] { reportOf(kind.value, snapshot, {snapshot.now - (365 * 24h), snapshot.now}); }) / 1000;
        result.ours = std::max(result.ours, result.details[kind.name]);
    }
    return result;
}

} // namespace fleet::bench
