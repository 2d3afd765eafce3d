#pragma once

#include "app/common/LocalWorkspace.h"
#include "tests/support/Testing.h"

namespace fleet::test {

/// Three devices at two sites, one of them with a password.
std::unique_ptr<LocalWorkspace> filledStore(const QString &folder);
void tamper(const QString &path, const QByteArray &statements);

/// What every kind of store must do.
class StoreTests : public QObject {
    Q_OBJECT

    /// Sets an empty folder up to hold a store of the kind under test.
    virtual void prepare(const QString &folder) = 0;

private slots:
    void verifyFindsEveryKindOfTampering_data();
    void verifyFindsEveryKindOfTampering();
    void recordsKeepTheirOrderAndTheirText();
    void theOutboxTakesAnIdOnceAndACommitIsAllOrNothing();
    void aFollowerOfManyWritersMissesNothing();
    void oneEngineAtATime();
    void theHubsTablesAndSecretsKeepWhatTheyAreGiven();
};

} // namespace fleet::test
