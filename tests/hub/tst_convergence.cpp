#include "app/hub/Keeping.h"
#include "models/operations/Importing.h"
#include "tests/support/FlakyConsole.h"
#include "tests/support/Inventory.h"
#include "tests/support/Seeds.h"

using namespace fleet;
using namespace fleet::test;

namespace {

constexpr int kSeeds = 1000;
constexpr int kSteps = 50;

/// What counts here is that an action starts, so no BMC ever answers.
class NoHardware final : public BmcConnector, public Executor {
public:
    Result<Certificate> probe(const QString & /*address*/, const BmcSettings & /*settings*/, Stop /*stop*/) override {
        return Error{ErrorKind::Rejected, "There is no BMC.", {}};
    }
    std::unique_ptr<BmcConnection> connect(const BmcTarget & /*target*/) override { qFatal("No BMC was reached."); }
    void run(Lane /*lane*/, std::function<void()> work) override { work(); }
    void waitForDone() override {}
};

/// A hub and three consoles, with real stores, routes and engine, on one thread, a fake clock and a bad network.
class World {
public:
    explicit World(quint32 seed) : m_random(seed) {
        {
            const auto standalone = must(LocalWorkspace::open(m_folder.filePath("hub"), m_clock));
            must(runImport(
                *standalone,
                {.tables = {tableOf("name,site,role,status,bmc_address\na,East,server,planned,127.0.0.1:1\n"
                                    "b,East,server,planned,127.0.0.1:2\nc,West,server,planned,127.0.0.1:3\n")}}));
        }
        startHub();
        for (const char *name : {"one", "two", "three"}) {
            FlakyConsole &console =
                m_consoles.emplace_back(m_folder.filePath(name), m_clock, tokenFor(*m_hub, name, "operator"));
            console.skew = Duration(m_random.bounded(-90'000'000, 90'000'000));
            must(console.over(m_network, true).pull(0s, {}));
        }
    }

    /// What went wrong, or nothing.
    QString play() {
        for (int step = 0; step < kSteps; ++step) {
            m_clock.advance(chance(3) ? Duration(m_random.bounded(90'000'000)) : Duration(m_random.bounded(1, 20'000)));
            act(m_consoles[m_random.bounded(3)], m_random.bounded(100));
        }
        for (int round = 0; round < 3; ++round) {
            for (const FlakyConsole &console : m_consoles) {
                must(console.over(m_network, true).pull(0s, {}));
                must(console.over(m_network, true).push({}));
                for (int ticks = 0; ticks < 3; ++ticks) {
                    tick();
                }
            }
        }
        return judge();
    }

    Happenings seen;

private:
    struct Wish {
        ActionKind kind = ActionKind::Cordon;
        QString reason;
        Instant deadline; ///< By the true clock.
        bool isWithdrawn = false;
        bool wasSeenDone = false;
        QSet<qint64> starts;
    };

    bool chance(int percent) { return m_random.bounded(100) < percent; }

    void act(FlakyConsole &console, int die) {
        if (die < 25) {
            wish(console);
        } else if (die < 45) {
            std::ignore = console.over(m_network, false).pull(0s, {});
        } else if (die < 65) {
            std::ignore = console.over(m_network, false).push({});
        } else if (die < 80) {
            tick();
        } else if (die < 85) {
            seen["late message"] += m_network.deliverLate() ? 1 : 0;
        } else if (die < 88) {
            const QString id = must(console.tables->unsentIds()).value(0);
            if (must(console.tables->withdraw(id, console.name))) {
                m_wishes[id].isWithdrawn = true;
            }
        } else if (die < 91) {
            console.reboot();
        } else if (die < 93) {
            console.skew += Duration(m_random.bounded(-90'000'000, 90'000'000));
        } else if (die < 95) {
            ++seen["hub crash"];
            startHub();
        } else if (m_backup.isEmpty()) {
            m_backup = m_folder.filePath("backup");
            must(hub::backUp(m_folder.filePath("hub"), m_backup));
        } else if (die >= 97) {
            restore();
        }
    }

    void stopHub() {
        m_engine.reset();
        m_network.api.reset();
        m_hub.reset();
    }

    void startHub() {
        stopHub();
        m_hub = must(hub::Hub::open(m_folder.filePath("hub"), m_clock));
        must(m_hub->becomeAuthority());
        m_network.api = std::make_unique<hub::Api>(*m_hub);
        const Services &own = m_hub->services();
        m_engine = std::make_unique<Engine>(Services{own.store, own.secrets, m_hardware, own.settings, own.clock,
                                                     own.hosts, own.history, own.sources, own.notary, own.systems},
                                            m_hardware);
        must(m_engine->load());
    }

    void restore() {
        ++seen["restore"];
        for (const FlakyConsole &console : m_consoles) {
            for (const QByteArray &stored : must(console.store->records(Action::kRecordKind, {}))) {
                if (const auto action = json::decodeBytes<Action>(stored); action.actor == console.name) {
                    m_wishes[action.id].wasSeenDone = action.status == ActionStatus::Done;
                }
            }
        }
        stopHub();
        QDir(m_folder.filePath("hub")).removeRecursively();
        must(hub::restore(m_backup, m_folder.filePath("hub"), m_clock));
        startHub();
    }

    void tick() {
        m_clock.advance(1ms);
        must(m_engine->tick());
        for (const auto &action : m_engine->fleet().actions()) {
            if (m_wishes.contains(action->id) && (action->hasStarted() || action->status == ActionStatus::Done)) {
                m_wishes[action->id].starts.insert(
                    (action->hasStarted() ? action->startedAt : action->endedAt).time_since_epoch().count());
            }
        }
    }

    void wish(FlakyConsole &console) {
        Replica replica(*console.store);
        must(replica.catchUp());
        const RecordTable<Device> &devices = replica.fleet().devices();
        if (devices.isEmpty()) { // It is between a snapshot and its first events.
            return;
        }
        static constexpr std::array kKinds{ActionKind::PowerCycle, ActionKind::PowerCycle, ActionKind::Cordon,
                                           ActionKind::Uncordon, ActionKind::ReportFault};
        const Action intent =
            makeIntent({kKinds.at(m_random.bounded(5)), console.name, QString("wish %1.").arg(m_wishes.size())},
                       &devices.at(m_random.bounded(devices.size())), console.now().wall);
        must(console.tables->enqueue({intent}, {}, console.now()));
        m_wishes.insert(intent.id, {intent.kind, intent.reason, m_clock.now() + defaultExpiry(intent.kind)});
    }

    QString judgeWish(const Wish &wish, const Action &action) {
        const bool isProtective = wish.kind == ActionKind::Cordon || wish.kind == ActionKind::ReportFault;
        qsizetype notes = 0;
        for (const auto &incident : m_engine->fleet().incidents()) {
            notes += std::ranges::count_if(
                incident->notes, [&wish](const IncidentNote &note) { return note.text.endsWith(wish.reason); });
        }
        const bool isDone = action.status == ActionStatus::Done;
        ++seen[wish.kind == ActionKind::PowerCycle && !wish.starts.isEmpty() ? "power cycle" : nameOf(action.status)];
        seen["forgotten"] += action.cause.contains(u"not carried out again") ? 1 : 0;
        const std::initializer_list<std::pair<bool, const char *>> faults{
            {action.id.isEmpty(), "was lost"},
            {action.isOpen(), "never ended"},
            {!isDone && action.cause.isEmpty(), "ended without a cause"},
            {!isProtective && wish.starts.size() > 1, "was applied twice"},
            {wish.kind == ActionKind::ReportFault && notes != (isDone ? 1 : 0), "was not noted exactly once"},
            {isProtective && wish.wasSeenDone && !isDone, "was undone by a restore"},
            {wish.isWithdrawn && !wish.starts.isEmpty(), "ran though it was cancelled"},
            {!isProtective && !wish.starts.isEmpty() &&
                 Instant(Duration(*wish.starts.begin())) > wish.deadline + Push::kClockTolerance,
             "ran late"}};
        const auto *fault = std::ranges::find(faults, true, &std::pair<bool, const char *>::first);
        return fault == faults.end()
                   ? QString()
                   : QString("%1 %2 %3 (%4)").arg(nameOf(wish.kind), wish.reason, fault->second, action.cause);
    }

    QString judge() {
        for (auto wish = m_wishes.cbegin(); wish != m_wishes.cend(); ++wish) {
            if (QString fault = judgeWish(*wish, m_engine->fleet().actions().value(wish.key())); !fault.isEmpty()) {
                return fault;
            }
        }
        for (FlakyConsole &console : m_consoles) {
            must(console.over(m_network, true).pull(0s, {}));
            if (QString difference = console.differenceFrom(m_hub->services().store); !difference.isEmpty()) {
                return difference;
            }
            if (const QString problem = must(console.store->verify()).problem; !problem.isEmpty()) {
                return console.name + ": " + problem;
            }
        }
        return must(m_hub->services().store.verify()).problem;
    }

    QTemporaryDir m_folder{quickFolderTemplate()};
    QRandomGenerator m_random;
    FakeClock m_clock;
    NoHardware m_hardware;
    std::unique_ptr<hub::Hub> m_hub;
    FlakyNetwork m_network{m_random, m_clock};
    std::unique_ptr<Engine> m_engine;
    std::vector<FlakyConsole> m_consoles;

    QMap<QString, Wish> m_wishes;
    QString m_backup;
};

class TestConvergence : public QObject {
    Q_OBJECT

private slots:
    void threeConsolesAndAHubAgreeWhateverBefallsThem() {
        const auto [seeds, faults, seen] = playSeeds<World>(kSeeds);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.mid(0, 5).join("; ")));
        qInfo() << seen;
        for (const char *event : {"late message", "hub crash", "restore", "power cycle", "forgotten", "done", "expired",
                                  "cancelled", "refused"}) {
            QVERIFY2(seen.value(event) >= seeds / 20, event);
        }
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestConvergence)
#include "tst_convergence.moc"
