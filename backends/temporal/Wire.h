#pragma once

#include "models/base/JsonCodec.h"

#include <temporal.pb.h>

namespace fleet::temporal {

namespace wire = ::temporal::api::workflowservice::v1;

inline void putJson(wire::Payload &payload, const QByteArray &json) {
    (*payload.mutable_metadata())["encoding"] = "json/plain";
    payload.set_data(json.toStdString());
}

inline void putJson(wire::Payloads *payloads, const QByteArray &json) {
    putJson(*payloads->add_payloads(), json);
}

inline QByteArray jsonOf(const wire::Payloads &payloads) {
    return payloads.payloads().empty() ? QByteArray() : QByteArray::fromStdString(payloads.payloads(0).data());
}

inline void putFailure(wire::Failure *failure, const QString &type, const QString &message) {
    failure->set_message(message.toStdString());
    failure->mutable_application()->set_type(type.toStdString());
    failure->mutable_application()->set_non_retryable(true); // The workflow's own definition says when to retry.
}

} // namespace fleet::temporal
