#pragma once

#include "models/ports/Notary.h"
#include "models/ports/Secrets.h"

#include <mutex>

namespace fleet {

class SodiumNotary final : public Notary {
public:
    explicit SodiumNotary(SecretStore &secrets) : m_secrets(secrets) {}

    Result<SignedText> sign(const QString &purpose, const QString &text) override;
    [[nodiscard]] bool isGenuine(const SignedText &text) const override;

private:
    SecretStore &m_secrets;
    std::mutex m_mutex; ///< So that two first uses make one key.
};

} // namespace fleet
