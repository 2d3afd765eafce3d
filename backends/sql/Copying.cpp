#include "backends/sql/Copying.h"

#include "models/base/Tr.h"

#include <QCryptographicHash>

namespace fleet {
namespace {

using sql::Database;

struct Table {
    QByteArray name;
    QByteArray columns;
    QByteArray types; ///< For each column: `i`nteger, `t`ext, text that is `n`ull if empty, or `b`ytes.
    QByteArray order;
};

struct Part {
    const char *file;
    const char *migrations;
    QList<Table> tables;
};

const QList<Part> kParts{{"/hub.db",
                          ":/migrations/hub",
                          {{"tokens", "digest, body", "bt", "rowid"},
                           {"notices", "sequence, tenant, body", "itt", "sequence"},
                           {"documents", "kind, id, body", "ttt", "rowid"}}},
                         {"/fleet.db",
                          ":/migrations/store",
                          {{"journal", "position, site, epoch, sequence, device, body, hash", "itiintb", "position"},
                           {"heads", "site, sequence, hash", "tib", "hash"},
                           {"records", "kind, id, body, site", "tttt", "rowid"},
                           {"outbox", "id, body, attachment", "ttb", "position"},
                           {"local_values", "key, value", "tb", "key"},
                           {"orphans", "found_at, site, sequence, body, hash", "ititb", "hash"}}},
                         {"/secrets.db", ":/migrations/secrets", {{"secrets", "name, sealed", "tb", "sealed"}}}};

/// Of rows in any order, since the two sort text differently.
struct Digest {
    qint64 rows = 0;
    QByteArray sum = QByteArray(32, 0);

    void add(const QByteArrayList &row) {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (const QByteArray &value : row) {
            hash.addData(QByteArray::number(value.size()) + ':' + value);
        }
        std::ranges::transform(sum, hash.result(), sum.begin(), std::bit_xor());
        ++rows;
    }

    bool operator==(const Digest &) const = default;
};

Digest readRows(const Database &database, const Table &table, const std::function<void(const QByteArrayList &)> &take) {
    Digest digest;
    const QByteArray select = "SELECT " + table.columns + " FROM " + table.name + " ORDER BY " + table.order;
    for (auto rows = database.prepare(select.constData()); rows.step();) {
        QByteArrayList row;
        for (int column = 0; column < table.types.size(); ++column) {
            row.append(table.types[column] == 'i' ? QByteArray::number(rows.integer(column)) : rows.bytes(column));
        }
        digest.add(row);
        take(row);
    }
    return digest;
}

Digest copyTable(const Database &from, const Database &to, const Table &table) {
    if (to.prepare(("SELECT 1 FROM " + table.name + " LIMIT 1").constData()).step()) {
        throw sql::Refusal({ErrorKind::Usage, Tr::tr("%1 already holds a store, or part of one.").arg(to.name()),
                            Tr::tr("Use an empty database. Nothing was changed in the original.")});
    }
    QByteArrayList marks;
    for (const char type : table.types) {
        marks.append(type == 'n' ? "nullif(?, '')" : "?");
    }
    auto insert = to.prepare(
        ("INSERT INTO " + table.name + " (" + table.columns + ") VALUES (" + marks.join(", ") + ')').constData());
    return readRows(from, table, [&](const QByteArrayList &row) {
        insert.bind();
        for (int column = 0; column < row.size(); ++column) {
            if (table.types[column] == 'i') {
                insert.bindOne(column + 1, row[column].toLongLong());
            } else if (table.types[column] == 'b') {
                insert.bindOne(column + 1, row[column]);
            } else {
                insert.bindOne(column + 1, sql::Utf8{row[column]});
            }
        }
        insert.runAsBound();
    });
}

Result<> copyPart(const Part &part, Database &from, Database &to, RowCounts &counts) {
    FLEET_TRY(from.open(part.migrations));
    FLEET_TRY(to.open(part.migrations));
    QMap<QByteArray, Digest> written;
    FLEET_ASSIGN(const Result<> copied, from.read([&] {
        return to.write([&] {
            for (const Table &table : part.tables) {
                written.insert(table.name, copyTable(from, to, table));
            }
            if (to.isShared() && written.contains("journal")) {
                to.execute("SELECT setval(pg_get_serial_sequence('journal', 'position'), max(position)) FROM journal");
            }
        });
    }));
    FLEET_TRY(copied);
    for (const Table &table : part.tables) {
        FLEET_ASSIGN(const Digest found, to.read([&] { return readRows(to, table, [](const QByteArrayList &) {}); }));
        if (found != written[table.name]) {
            return Error{ErrorKind::Storage,
                         Tr::tr("The table %1 does not read back as it was written.").arg(QLatin1String(table.name)),
                         Tr::tr("Use an empty database. Nothing was changed in the original.")};
        }
        counts.insert(table.name, found.rows);
    }
    return {};
}

} // namespace

Result<RowCounts> copyDatabases(const QString &fromFolder, Database::Place from, const QString &toFolder,
                                Database::Place to) {
    RowCounts counts;
    for (const Part &part : kParts) {
        Database source(fromFolder + part.file, from);
        Database target(toFolder + part.file, to);
        FLEET_TRY(copyPart(part, source, target, counts));
    }
    return counts;
}

} // namespace fleet
