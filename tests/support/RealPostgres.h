#pragma once

#include "tests/support/Peer.h"
#include "tests/support/Testing.h"

namespace fleet::test {

class RealPostgres : public Peer {
public:
    explicit RealPostgres(int port) : Peer("postgres", port) {
        qputenv("FLEET_TEST_PGPASSWORD", (*this)["PGPASSWORD"].toUtf8());
    }

    /// Returns its part of hub.yaml.
    QByteArray newDatabase(const QString &options = {}) {
        name = "store" + QString::number(++m_count);
        shell("$PG_BIN/createdb " + options + u' ' + name);
        return "postgres: {url: '" + ((*this)["POSTGRES_URL"] + u'/' + name).toUtf8() +
               "', password: 'env:FLEET_TEST_PGPASSWORD'}\n";
    }

    /// Gives another folder what a further hub or worker needs.
    static QString join(const QString &store, const QString &folder) {
        save(folder + "/hub.yaml", contentsOf(store + "/hub.yaml"));
        QFile::copy(store + "/store.key", folder + "/store.key");
        return folder;
    }

    QString name; ///< Of the newest.

private:
    int m_count = 0;
};

} // namespace fleet::test
