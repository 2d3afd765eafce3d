#pragma once

#include <QString>

namespace fleet {

/// A password or token. It converts to nothing and has no codec, so it cannot slip into a log or the journal.
class Secret {
public:
    Secret() = default;
    explicit Secret(QString text) : m_text(std::move(text)) {}

    [[nodiscard]] const QString &reveal() const { return m_text; }
    [[nodiscard]] bool isEmpty() const { return m_text.isEmpty(); }

private:
    QString m_text;
};

struct Credential {
    QString user;
    Secret password;
};

} // namespace fleet
