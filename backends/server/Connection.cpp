#include "backends/server/Connection.h"

#include <QPointer>

// Beast is slow to compile, so it stays in this one file.
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/status.hpp>
#include <boost/beast/http/string_body.hpp>

namespace fleet {
namespace {

namespace http = boost::beast::http;

constexpr std::uint32_t kMaxHeadBytes = 16 << 10;
constexpr Duration kHeadTimeout = 10s;
constexpr Duration kIdleTimeout = 75s;
/// Closing on a client that is still sending would reset the connection before it had read our reply.
constexpr Duration kLinger = 2s;
constexpr qint64 kMaxUnsentStreamBytes = 4 << 20;

QByteArray bytesOf(boost::beast::string_view text) {
    return {text.data(), static_cast<qsizetype>(text.size())};
}

} // namespace

struct Connection::Parser : http::request_parser<http::string_body> {
    Parser() {
        header_limit(kMaxHeadBytes);
        body_limit(std::numeric_limits<std::uint64_t>::max()); // Until its head has been judged.
    }
};

Connection::Connection(QTcpSocket *socket, HttpHandler &handler, Offload offload, QObject *parent)
    : QObject(parent), m_socket(socket), m_handler(handler), m_offload(std::move(offload)),
      m_parser(std::make_unique<Parser>()) {
    socket->setParent(this);
    socket->setReadBufferSize(1 << 20);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    m_timer.setSingleShot(true);
    m_timer.start(kHeadTimeout);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_phase == Phase::Waiting) {
            resume();
        } else if (m_phase != Phase::Working) {
            deleteLater();
        }
    });
    connect(socket, &QTcpSocket::disconnected, this, &QObject::deleteLater);
    connect(socket, &QTcpSocket::readyRead, this, &Connection::read);
    connect(socket, &QTcpSocket::bytesWritten, this, [this] { // A large reply on a slow link is not idleness.
        if (m_phase == Phase::Reading && m_unread.isEmpty()) {
            m_timer.start(kIdleTimeout);
        }
    });
}

Connection::~Connection() {
    m_socket->disconnect(this);
}

void Connection::read() {
    if (m_phase == Phase::Closing) {
        m_socket->readAll();
    }
    if (m_phase != Phase::Reading || (m_socket->bytesAvailable() == 0 && m_unread.isEmpty())) {
        return;
    }
    if (m_parser->is_header_done() || m_unread.isEmpty()) {
        m_timer.start(m_parser->is_header_done() ? kIdleTimeout : kHeadTimeout);
    }
    m_unread += m_socket->readAll();
    while (!m_parser->is_done() && !m_unread.isEmpty()) {
        boost::system::error_code failure;
        const bool hadHead = m_parser->is_header_done();
        m_unread.remove(0, static_cast<qsizetype>(
                               m_parser->put(boost::asio::buffer(m_unread.constData(), m_unread.size()), failure)));
        if (failure == http::error::need_more && m_unread.size() <= qsizetype{kMaxHeadBytes}) {
            return;
        }
        if (failure) {
            const int status = failure == http::error::header_limit ? 431 : 400;
            turnAway(m_handler.refuse(failure == http::error::body_limit ? 413 : status));
            return;
        }
        if (!hadHead && m_parser->is_header_done() && !takeHead()) {
            return;
        }
    }
    if (m_parser->is_done()) {
        m_request.body = QByteArray::fromStdString(m_parser->get().body());
        m_isLast = m_isLast || !m_parser->keep_alive();
        m_parser = std::make_unique<Parser>();
        dispatch();
    }
}

bool Connection::takeHead() {
    const auto &head = m_parser->get();
    m_request = {.method = bytesOf(head.method_string()),
                 .peer = m_socket->peerAddress().toString(),
                 .receivedAt = systemClock().now()};
    m_request.setTarget(QString::fromUtf8(bytesOf(head.target())));
    for (const auto &field : head) {
        m_request.headers.insert(bytesOf(field.name_string()).toLower(), bytesOf(field.value()));
    }
    const auto verdict = m_handler.admit(m_request);
    const qint64 *limit = std::get_if<qint64>(&verdict);
    if (limit == nullptr || m_parser->content_length().value_or(0) > static_cast<std::uint64_t>(*limit)) {
        turnAway(limit == nullptr ? std::get<ServerReply>(verdict) : m_handler.refuse(413));
        return false;
    }
    m_parser->body_limit(*limit);
    if (m_request.headers.value("expect").toLower() == "100-continue") {
        m_socket->write("HTTP/1.1 100 Continue\r\n\r\n");
    }
    return true;
}

void Connection::dispatch() {
    m_phase = Phase::Working;
    m_offload([self = QPointer(this), &handler = m_handler, request = m_request]() -> std::function<void()> {
        return [self, reply = handler.handle(request)] {
            if (self) {
                self->answer(reply);
            }
        };
    });
}

void Connection::answer(const ServerReply &reply) {
    if (reply.hasNews) {
        if (reply.more) {
            write(reply, true);
        }
        m_waiting = reply;
        m_phase = Phase::Waiting;
        m_timer.start(reply.patience);
        lookForNews();
        return;
    }
    write(reply, m_isLast);
    m_request = {};
    m_phase = m_isLast ? Phase::Closing : Phase::Reading;
    m_timer.start(kIdleTimeout);
    if (m_isLast) {
        m_socket->disconnectFromHost();
    } else {
        read();
    }
}

void Connection::lookForNews() {
    if (m_phase == Phase::Waiting && m_waiting.hasNews()) {
        resume();
    }
}

void Connection::resume() {
    if (!m_waiting.more) {
        m_request.hasWaited = true;
        dispatch();
        return;
    }
    m_phase = Phase::Working;
    m_offload([self = QPointer(this), more = m_waiting.more]() -> std::function<void()> {
        return [self, bytes = more()] {
            if (!self) {
                return;
            }
            // A reader that falls behind is dropped, and can resume from its last event.
            if (!bytes || self->m_socket->bytesToWrite() > kMaxUnsentStreamBytes) {
                self->deleteLater();
                return;
            }
            self->m_socket->write(*bytes);
            self->m_phase = Phase::Waiting;
            self->m_timer.start(self->m_waiting.patience);
            self->lookForNews();
        };
    });
}

void Connection::write(const ServerReply &reply, bool closes) {
    QByteArray head = "HTTP/1.1 " + QByteArray::number(reply.status) + ' ' +
                      bytesOf(http::obsolete_reason(http::int_to_status(reply.status))) + "\r\n";
    for (auto header = reply.headers.begin(); header != reply.headers.end(); ++header) {
        head += header.key() + ": " + header->simplified() + "\r\n";
    }
    if (!reply.more) {
        head += "Content-Length: " + QByteArray::number(reply.body.size()) + "\r\n";
    }
    m_socket->write(head + (closes ? "Connection: close\r\n\r\n" : "\r\n"));
    if (m_request.method != "HEAD") {
        m_socket->write(reply.body);
    }
    m_socket->flush();
}

void Connection::turnAway(const ServerReply &reply) {
    write(reply, true);
    m_unread.clear();
    m_phase = Phase::Closing;
    m_timer.start(kLinger);
    m_socket->readAll();
}

void Connection::windDown() {
    m_isLast = true;
    if (m_phase == Phase::Waiting && !m_waiting.more) {
        resume();
    } else if (m_phase != Phase::Working || m_waiting.more) {
        m_phase = Phase::Closing;
        m_socket->disconnectFromHost();
    }
}

} // namespace fleet
