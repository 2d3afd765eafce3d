#pragma once

#include "models/base/EnumNames.h"

#include <QString>

#include <span>
#include <utility>
#include <variant>

namespace fleet {

enum class ErrorKind {
    Usage,              ///< The request itself is wrong, or a setting that it needs is missing.
    Input,              ///< A file or a text cannot be read.
    Storage,            ///< The local store cannot be read or written.
    Refused,            ///< One of our own guards said no.
    Unreachable,        ///< The peer did not answer, and the request had no effect.
    Untrusted,          ///< Nothing vouches for the peer's certificate.
    CertificateChanged, ///< The peer's certificate is not the pinned one.
    Login,              ///< The peer refused the credentials.
    Busy,               ///< The peer has no room just now.
    Rejected,           ///< The peer understood and said no.
    Unsupported,        ///< The peer does not offer what was asked.
    Mismatch,           ///< What was found is not what was wanted.
    OutcomeUnknown,     ///< A write may or may not have arrived. Read the device before anything else.
    Cancelled,
    /// Another system is down, slow, busy or will not have our token. What needs it waits, and nothing is blamed.
    Outage,
};

inline std::span<const EnumEntry<ErrorKind>> entriesOf(ErrorKind /*tag*/) {
    using enum ErrorKind;
    static constexpr EnumEntry<ErrorKind> kEntries[] = {
        {Usage, "usage"},
        {Input, "input"},
        {Storage, "storage"},
        {Refused, "refused"},
        {Unreachable, "unreachable"},
        {Untrusted, "untrusted"},
        {CertificateChanged, "certificate-changed"},
        {Login, "login"},
        {Busy, "busy"},
        {Rejected, "rejected"},
        {Unsupported, "unsupported"},
        {Mismatch, "mismatch"},
        {OutcomeUnknown, "outcome-unknown"},
        {Cancelled, "cancelled"},
        {Outage, "outage"},
    };
    return kEntries;
}

/// Code branches on `kind`; people read the rest.
struct Error {
    ErrorKind kind = ErrorKind::Usage;
    QString cause;
    QString remedy;

    [[nodiscard]] QString text() const { return remedy.isEmpty() ? cause : cause + u' ' + remedy; }
};

/// What blocking work gives when it has been told to stop.
Error cancelled();

/// A value or an Error. `Result<>` carries no value, and `return {};` is its success.
template <typename Value = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(Value value) : m_state(std::move(value)) {}
    Result(Error error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    Value &operator*() { return std::get<0>(m_state); }
    const Value &operator*() const { return std::get<0>(m_state); }
    Value *operator->() { return &std::get<0>(m_state); }
    const Value *operator->() const { return &std::get<0>(m_state); }
    [[nodiscard]] const Error &error() const { return std::get<1>(m_state); }
    [[nodiscard]] bool failedWith(ErrorKind kind) const { return !*this && error().kind == kind; }

private:
    std::variant<Value, Error> m_state;
};

} // namespace fleet

/// Returns the error of a failed Result to the caller.
#define FLEET_TRY(...)                                                                                                 \
    do {                                                                                                               \
        if (const auto &fleetTried = (__VA_ARGS__); !fleetTried) {                                                     \
            return fleetTried.error();                                                                                 \
        }                                                                                                              \
    } while (false)

#define FLEET_JOIN_(left, right) left##right
#define FLEET_JOIN(left, right) FLEET_JOIN_(left, right)

/// Declares or assigns `target` from a Result's value, or returns its error to the caller.
#define FLEET_ASSIGN(target, ...) FLEET_ASSIGN_(FLEET_JOIN(fleetResult, __LINE__), target, __VA_ARGS__)
// NOLINTBEGIN(bugprone-macro-parentheses): `target` may be a declaration.
#define FLEET_ASSIGN_(result, target, ...)                                                                             \
    auto result = (__VA_ARGS__);                                                                                       \
    if (!result) {                                                                                                     \
        return result.error();                                                                                         \
    }                                                                                                                  \
    target = std::move(*result)
// NOLINTEND(bugprone-macro-parentheses)
