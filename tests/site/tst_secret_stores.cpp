#include "models/base/Ids.h"
#include "tests/support/Peer.h"
#include "tests/support/SiteRig.h"
#include "tests/support/StandIn.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace fleet;
using namespace fleet::test;

namespace {

class SecretStoresTest : public QObject {
    Q_OBJECT

    /// Puts a script first on the PATH.
    void install(const QString &name, const QByteArray &script) {
        QFile::setPermissions(save(m_programs.filePath(name), "#!/bin/sh\n" + script),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        qputenv("PATH", m_programs.path().toUtf8() + ':' + qgetenv("PATH"));
    }

    QTemporaryDir m_programs;

private slots:
    void vaultGivesTheFactoryPasswordAndKeepsOurs() {
        const Peer vault("vault", 22730);
        SKIP_WITHOUT(vault);
        const auto root = [&vault](const QString &path, const QString &arguments = {}) {
            return QJsonValue(
                QJsonDocument::fromJson(vault
                                            .shell("curl -s --noproxy '*' -H \"X-Vault-Token: $VAULT_ROOT_TOKEN\" " +
                                                   arguments + " $VAULT_ADDR/v1/" + path)
                                            .toUtf8())
                    .object());
        };
        const auto tokens = [&] { return root("auth/token/accessors?list=true")[u"data"][u"keys"].toArray().size(); };
        Rig rig;
        root("secret/data/fleet/factory",
             QString(R"(-d '{"data": {"password": "%1"}}')").arg(rig.simulator().factoryPassword()));
        SystemSetting system{.name = "vault",
                             .kind = SystemKind::Vault,
                             .url = vault["VAULT_ADDR"],
                             .user = vault["VAULT_ROLE_ID"],
                             .path = "fleet/bmc"};
        const Services &services = rig.workspace().services();
        VERIFY_HAS(must(testSystem(services, rig.fleet(), {}, system, {}, Secret(vault["VAULT_SECRET_ID"]))), "Vault");
        QVERIFY(!testSystem(services, rig.fleet(), {}, system, {}, Secret("wrong")));
        QVERIFY(must(services.secrets.get("trial/vault")).isEmpty());
        system.secret = "file:" + save(rig.hallFile("secret-id"), vault["VAULT_SECRET_ID"].toUtf8());
        rig.editSettings([&](Settings &settings) {
            settings.systems = {system};
            settings.credentials.first().password = "vault:fleet/factory#password";
        });

        QCOMPARE(rig.perform(ActionKind::Enrol, kAmiNode).status, ActionStatus::Done);
        const QString id = rig.device(kAmiNode).id;
        const auto copied = [&] {
            return root("secret/data/fleet/bmc/" + kAmiNode + u'-' + shortId(id))[u"data"][u"data"][u"password"]
                .toString();
        };
        const QString first = copied();
        QCOMPARE(first, must(services.secrets.get(bmcPasswordName(id))).reveal());
        rig.clock.advance(1s);
        rig.perform(ActionKind::RotatePassword, kAmiNode);
        QVERIFY(copied() != first);
        QCOMPARE(copied(), must(services.secrets.get(bmcPasswordName(id))).reveal());

        // Its token is renewed and not replaced, until it is revoked.
        const qsizetype before = tokens();
        const Duration life = std::chrono::seconds(root("auth/approle/role/fleet")[u"data"][u"token_ttl"].toInt());
        QVERIFY(life > 0s);
        for (int turn = 0; turn < 8; ++turn) {
            rig.clock.advance(life * 4 / 10);
            QVERIFY(services.secrets.resolve("vault:fleet/factory"));
        }
        QCOMPARE(tokens(), before);
        root("sys/leases/revoke-prefix/auth/approle", "-X PUT");
        QVERIFY(services.secrets.resolve("vault:fleet/factory"));
        QVERIFY(services.secrets.resolve("vault:elsewhere/x").failedWith(ErrorKind::Outage));
        QVERIFY(services.secrets.resolve("vault:fleet/none").failedWith(ErrorKind::Usage));

        rig.editSettings([](Settings &settings) { settings.systems.first().url = "http://127.0.0.1:22739"; });
        const QString held = rig.submit(ActionKind::Enrol, kIdracNode);
        QVERIFY(rig.runFor(20min));
        QCOMPARE(rig.action(held).status, ActionStatus::Running);
        VERIFY_HAS(rig.action(held).currentStep()->note, "Vault");
        rig.editSettings([&](Settings &settings) { settings.systems = {system}; });
        QVERIFY(rig.runFor(20min, [&] { return rig.action(held).status == ActionStatus::Done; }));
        must(services.store.readJournal({}, [&](const JournalLine &line) {
            return QTest::qVerify(!line.body.contains(first.toUtf8()), "no secret", "", __FILE__, __LINE__);
        }));
    }

    void onePasswordConnectIsReadAndWritten() {
        Rig rig;
        QMap<QString, QJsonObject> items{
            {"f1",
             {{"title", "Factory"},
              {"fields", QJsonArray{QJsonObject{{"id", "password"}, {"value", rig.simulator().factoryPassword()}}}}}}};
        StandIn connect([&items](const sim::Request &request) -> sim::Response {
            const QString target = QUrl::fromPercentEncoding(request.target);
            const QString id = target.section(u'/', 5);
            if (request.headers.value("authorization") != "Bearer ops-token") {
                return StandIn::json({{"status", 401}, {"message", "Invalid token signature"}}, 401);
            }
            if (request.method != "GET") {
                return StandIn::json(items[id.isEmpty() ? "n" + QString::number(items.size()) : id] =
                                         QJsonDocument::fromJson(request.body).object());
            }
            if (target == u"/v1/vaults") {
                return {200, R"([{"id": "v1", "name": "Fleet"}])"};
            }
            QJsonArray found;
            for (auto item = items.begin(); item != items.end(); ++item) {
                if (target.endsWith("title eq \"" + item->value(u"title").toString() + u'"')) {
                    found.append(QJsonObject{{"id", item.key()}, {"title", item->value(u"title")}});
                }
            }
            return target.contains(u'?') ? sim::Response{200, QJsonDocument(found).toJson()}
                                         : StandIn::json(items.value(id), items.contains(id) ? 200 : 404);
        });
        rig.editSettings([&](Settings &settings) {
            settings.systems = {{.name = "op",
                                 .kind = SystemKind::OnePassword,
                                 .url = connect.url(),
                                 .secret = "file:" + save(rig.hallFile("op"), "ops-token"),
                                 .path = "Fleet"}};
            settings.credentials.first().password = "op://Fleet/Factory/password";
        });
        QCOMPARE(rig.perform(ActionKind::Enrol, kAmiNode).status, ActionStatus::Done);
        rig.clock.advance(1s);
        rig.perform(ActionKind::RotatePassword, kAmiNode);
        const auto kept = connect.with([&items] { return items; });
        QCOMPARE(kept.size(), 2);
        QCOMPARE(kept["n1"][u"fields"][1][u"value"],
                 must(rig.workspace().services().secrets.get(bmcPasswordName(rig.device(kAmiNode).id))).reveal());
    }

    void theOpProgramGetsItsTokenFromTheEnvironment() {
        Rig rig;
        install("op", R"([ "$OP_SERVICE_ACCOUNT_TOKEN" = ops-token ] && printf '%s' "$*")");
        rig.editSettings([&](Settings &settings) {
            settings.systems = {{.name = "op",
                                 .kind = SystemKind::OnePassword,
                                 .secret = "file:" + save(rig.hallFile("op"), "ops-token")}};
        });
        QCOMPARE(must(rig.workspace().services().secrets.resolve("op://Fleet/A $(b)/password")).reveal(),
                 "read --no-newline op://Fleet/A $(b)/password");
    }

    void sshGoesThroughTeleportsProxyCommand() {
        const Peer sshd("sshd", 22740);
        SKIP_WITHOUT(sshd);
        const QString log = m_programs.filePath("tsh.log");
        install("tsh",
                QString("echo \"$*\" >%1\nexec bash -c 'exec 3<>/dev/tcp/127.0.0.1/%2; cat <&3 & cat >&3; kill $!'\n")
                    .arg(log, sshd["SSH_PORT"])
                    .toUtf8());
        const QTemporaryDir folder;
        const auto workspace = must(LocalWorkspace::open(folder.path()));
        SshSettings ssh;
        ssh.user = sshd["SSH_USER"];
        ssh.keyFile = sshd["SSH_KEY_ED25519"];
        ssh.trust = HostTrust::FirstContact;
        ssh.teleport = {"proxy.invalid:443", "hall.invalid", "/var/lib/tbot/identity"};
        QCOMPARE(must(workspace->services().hosts.ssh().run("node-1", ssh, {"echo through"}, {})).out, "through\n");
        QCOMPARE(contentsOf(log),
                 "--identity=/var/lib/tbot/identity proxy ssh --cluster=hall.invalid --proxy=proxy.invalid:443 " +
                     ssh.user.toUtf8() + "@node-1.hall.invalid:3022\n");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, SecretStoresTest)
#include "tst_secret_stores.moc"
