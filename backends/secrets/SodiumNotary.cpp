#include "backends/secrets/SodiumNotary.h"

#include "backends/sql/Checkpoints.h"

namespace fleet {

Result<SignedText> SodiumNotary::sign(const QString &purpose, const QString &text) {
    const std::scoped_lock lock(m_mutex);
    FLEET_ASSIGN(const Signer signer, Signer::load(m_secrets));
    SignedText sealed{purpose, text, signer.publicKey()};
    sealed.signature = signer.sign(sealed.signedBytes());
    return sealed;
}

bool SodiumNotary::isGenuine(const SignedText &text) const {
    return isSignedBy(text.signedBytes(), text.signature, text.key);
}

} // namespace fleet
