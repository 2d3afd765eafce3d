#pragma once

#include "models/base/Result.h"

#include <QByteArray>
#include <memory>
#include <stdexcept>

// What Database needs of SQLite and of PostgreSQL. Every function may throw SqlFailure.
namespace fleet::sql {

struct SqlFailure : std::runtime_error {
    SqlFailure(const QString &cause, QString remedy)
        : std::runtime_error(cause.toStdString()), remedy(std::move(remedy)) {}
    QString remedy;
};

/// Its parameters are `?` or `?N`, and count from 1.
class Query {
public:
    virtual ~Query() = default;
    virtual void reset() = 0;
    virtual void bindInteger(int index, qint64 value) = 0;
    virtual void bindText(int index, QByteArrayView value, bool outlivesSteps) = 0;
    virtual void bindBlob(int index, QByteArrayView value) = 0;
    virtual bool step() = 0;
    /// Nobody will read its rows. Within a transaction, a failure may be reported by a later call.
    virtual void run() = 0;
    [[nodiscard]] virtual qint64 integer(int column) const = 0;
    [[nodiscard]] virtual QByteArray bytes(int column) const = 0;
};

class Driver {
public:
    virtual ~Driver() = default;
    /// For messages. It holds no password.
    [[nodiscard]] virtual QString name() const = 0;
    virtual void connect() = 0;
    virtual std::unique_ptr<Query> prepare(const char *text) = 0;
    virtual void execute(const char *text) = 0;
    /// Writers take turns, and a reader sees one moment.
    virtual void begin(bool writes) = 0;
    virtual void commit() = 0;
    /// Does nothing outside a transaction, and does not throw.
    virtual void rollBack() = 0;
    /// How many migrations it has had.
    virtual qint64 format() = 0;
    virtual void setFormat(qint64 format) = 0;
    /// It differs whenever another connection has written.
    virtual qint64 changeStamp() = 0;
};

std::unique_ptr<Driver> makeSqliteDriver(const QString &path);

} // namespace fleet::sql
