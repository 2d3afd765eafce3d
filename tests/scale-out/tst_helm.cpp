#include "app/common/Process.h"
#include "backends/yaml/HubFile.h"
#include "backends/yaml/SettingsFile.h"
#include "tests/support/Peer.h"
#include "tests/support/Testing.h"

using namespace fleet;
using namespace fleet::test;

namespace {

class TestHelm : public QObject {
    Q_OBJECT

    [[nodiscard]] QString helm(const QString &arguments) const {
        return m_helm.shell("cd " FLEET_SOURCE_DIR "/installer/helm; $HELM " + arguments);
    }

    Peer m_helm{"helm", 22880};
    Peer m_cluster{"kubernetes", 22890};

private slots:
    void initTestCase() {
        SKIP_WITHOUT(m_helm);
        SKIP_WITHOUT(m_cluster);
    }

    void theApiServerAcceptsWhatEachExampleRenders_data() {
        QTest::addColumn<QString>("chart");
        QTest::addColumn<QString>("example");
        QTest::addColumn<QStringList>("kinds");
        QTest::newRow("one server") << "fleet-hub" << "one-server"
                                    << QStringList{"ConfigMap", "Service", "ServiceAccount", "StatefulSet"};
        QTest::newRow("many sites") << "fleet-hub" << "many-sites"
                                    << QStringList{"ConfigMap", "Deployment",     "PodDisruptionBudget",
                                                   "Service",   "ServiceAccount", "StatefulSet"};
        QTest::newRow("a satellite") << "fleet-satellite" << "satellite"
                                     << QStringList{"ConfigMap", "Service", "ServiceAccount", "StatefulSet"};
    }

    void theApiServerAcceptsWhatEachExampleRenders() {
        QFETCH(const QString, chart);
        QFETCH(const QString, example);
        QFETCH(const QStringList, kinds);
        const QString values = QString("%1 --values examples/%2.yaml").arg(chart, example);
        VERIFY_HAS(helm("lint --strict " + values), "0 chart(s) failed");
        const QString rendered = m_helm.folder() + "/rendered.yaml";
        QCOMPARE(helm("template fleet " + values + " 2>/dev/null >" + rendered + " && echo good"), "good");
        QCOMPARE(helm("template fleet " + values + " 2>/dev/null").toUtf8(),
                 contentsOf(rendered).trimmed()); // Argo CD needs that.

        // The namespace warns of any pod that the restricted standard would refuse.
        const QString kubectl = "$KUBECTL --namespace " + example + u' ';
        m_cluster.shell(kubectl + "create namespace " + example + "; " + kubectl + "label namespace " + example +
                        " pod-security.kubernetes.io/warn=restricted");
        const QString applied = m_cluster.shell(kubectl + "apply --validate=strict --warnings-as-errors --filename " +
                                                rendered + " && echo good");
        QVERIFY2(applied.endsWith(u"good"), qPrintable(applied));

        QStringList found;
        const QTemporaryDir store;
        for (const auto &entry :
             QJsonDocument::fromJson(
                 m_cluster.shell(kubectl + "get --output json --filename " + rendered).toUtf8())[u"items"]
                 .toArray()) {
            const QJsonValue item = entry;
            found.append(item[u"kind"].toString());
            if (item[u"kind"] == "ConfigMap") {
                save(store.filePath("hub.yaml"), item[u"data"][u"hub.yaml"].toString().toUtf8());
                save(store.filePath("site.yaml"), item[u"data"][u"site.yaml"].toString().toUtf8());
            } else if (item[u"kind"] == "StatefulSet") {
                const QJsonValue container = item[u"spec"][u"template"][u"spec"][u"containers"][0];
                QCOMPARE(container[u"readinessProbe"][u"httpGet"][u"path"], "/healthz");
                QVERIFY(container[u"livenessProbe"].isObject() &&
                        container[u"resources"][u"limits"][u"memory"].isString());
                QCOMPARE(container[u"args"].toArray().contains("--satellite"), chart == u"fleet-satellite");
            }
        }
        found.sort();
        found.removeDuplicates();
        QCOMPARE(found, kinds);
        const HubSettings settings = must(readHubSettings(store.path()));
        QVERIFY(settings.keyFile.startsWith(u"/run/fleet/"));
        QCOMPARE(settings.postgres.url.isEmpty(), example != u"many-sites");
        must(SettingsFile(store.filePath("site.yaml")).load());
    }

    void whatCannotWorkIsRefusedWithItsRemedy() {
        VERIFY_HAS(helm("template fleet-hub --values examples/one-server.yaml --set replicas=2"), "hub.postgres.url");
        VERIFY_HAS(helm("template fleet-hub --values examples/one-server.yaml --set workers.replicas=2"),
                   "hub.temporal.address");
        VERIFY_HAS(helm("template fleet-satellite --values examples/satellite.yaml --set hub.satellite.hub="),
                   "hub.satellite.hub");
    }

    void theArgoApplicationsValuesRender() {
        const QString values = m_helm.folder() + "/argo.yaml";
        m_helm.shell("sed -n '/valuesObject:/,/^  [a-z]/{/^        /s/^        //p}' " FLEET_SOURCE_DIR
                     "/installer/helm/argo-cd.yaml >" +
                     values);
        VERIFY_HAS(helm("template fleet fleet-hub --values " + values), "image: \"harbor.example.net/fleet/fleet-hub:");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestHelm)
#include "tst_helm.moc"
