// What a console sends its hub, a line for each intent, and what a hub sends back.
#include "app/common/StoreRelay.h"
#include "models/operations/Importing.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/FlakyConsole.h"
#include "tests/support/Inventory.h"

namespace fleet::fuzz {
namespace {

using namespace test;

/// The engine decides what the hub has queued, and nothing comes of it, so each input meets the same fleet.
class DryRun final : public StoreRelay, public Executor {
public:
    using StoreRelay::StoreRelay;
    Result<> commit(Batch batch) override { return StoreRelay::commit({.takenFromOutbox = batch.takenFromOutbox}); }
    void run(Lane /*lane*/, std::function<void()> /*work*/) override {}
    void waitForDone() override {}
};

class Pair {
public:
    Pair() : m_hub(must(hub::Hub::open(m_folder.filePath("hub"), m_clock))) {
        must(runImport(m_hub->workspace(),
                       {{tableOf("name,site,rack,role,status,bmc_address\na,East,A01,server,active,bmc.invalid\n")}}));
        must(m_hub->becomeAuthority());
        m_network.api = std::make_unique<hub::Api>(*m_hub);
        m_console = std::make_unique<FlakyConsole>(m_folder.filePath("ann"), m_clock, tokenFor(*m_hub, "ann", "admin"));
        const auto record = [this](const HttpRequest &sent, Stop) {
            const auto reply = m_network.carry(sent, m_console->token, true);
            m_feed.append(reply->body);
            return reply;
        };
        must(m_console->tables->editLink([](LinkRecord &link) { link.wantsWholeHistory = true; }));
        must(SyncClient(*m_console->tables, record).pull(0s, {}));
        m_header = must(m_console->tables->link()).last;
        m_device = must(m_hub->snapshot()).fleet.devices().at(0);
    }

    bool read(const QByteArray &input) {
        m_clock.advance(1s);
        return input.contains("\"hub_key\"") ? follow(input) : push(input);
    }

    [[nodiscard]] QByteArrayList samples() const {
        QByteArrayList found{m_feed.join('\f')};
        for (const ActionTraits &traits : entriesOf(ActionKind{})) {
            Action intent = makeIntent(
                {traits.value, "ann", "why", argumentChoices(traits.value).value(0), 1h, {{"serial", "S1234"}}},
                &m_device, {});
            intent.id = "00000000-0000-4000-8000-000000000000";
            intent.deviceId = traits.isOffered ? "$device" : "";
            intent.siteId = "$site";
            found.append(json::encode(SentIntent{intent, QByteArray(R"({"name":"Acme"})").toBase64()}));
        }
        return found;
    }

private:
    /// Ids and times differ from run to run, so an input has `$device`, `$site`, and times that count from now.
    bool push(QByteArray input) {
        Push push{m_header.era, m_header.cursor, m_clock.now()};
        for (const QByteArray &line : input.replace("$device", m_device.id.toUtf8())
                                          .replace("$site", m_device.siteId.toUtf8())
                                          .split('\n')
                                          .mid(0, 8)) {
            Action &intent = push.intents.emplace_back(json::decodeBytes<SentIntent>(line)).intent;
            for (Instant *time : {&intent.createdAt, &intent.expiresAt}) {
                *time += *time >= Instant{} && *time < Instant(24h) ? m_clock.now().time_since_epoch() : 0ms;
            }
        }
        const auto reply = m_network.carry({"POST", "/v1/sync/actions", json::encode(push)}, m_console->token, true);
        const Services &own = m_hub->services();
        DryRun dry(own.store);
        Engine engine({dry, own.secrets, own.bmcs, own.settings, own.clock, own.hosts, own.history, own.sources,
                       own.notary, own.systems},
                      dry);
        must(engine.load());
        must(engine.tick()); // An intent that made a tick fail would stop the hub's engine for good.
        return reply->isSuccess();
    }

    /// The replies have form feeds between them.
    bool follow(const QByteArray &input) {
        QByteArrayList replies = input.split('\f');
        must(m_console->tables->editLink([](LinkRecord &link) { link = {}; }));
        const auto replay = [&replies](const HttpRequest &, Stop) {
            return replies.isEmpty() ? HttpResponse{503} : HttpResponse{200, {}, replies.takeFirst()};
        };
        const auto pulled = SyncClient(*m_console->tables, replay).pull(0s, {});
        return Replica(*m_console->store).catchUp() && pulled;
    }

    QTemporaryDir m_folder{quickFolderTemplate()};
    FakeClock m_clock;
    QRandomGenerator m_random;
    std::unique_ptr<hub::Hub> m_hub;
    FlakyNetwork m_network{m_random, m_clock};
    std::unique_ptr<FlakyConsole> m_console;
    QByteArrayList m_feed;
    FeedHeader m_header;
    Device m_device;
};

} // namespace

const Target kSync{"sync", [](const QByteArray &input) { return fixture<Pair>().read(input); },
                   [] { return fixture<Pair>().samples(); }};

} // namespace fleet::fuzz
