#include "app/sim/server/HttpServer.h"

#include "app/sim/server/Ports.h"

// Beast is slow to compile, so it stays in this one file.
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>

#include <future>
#include <poll.h>
#include <thread>

namespace fleet::sim {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Tcp = asio::ip::tcp;
using Failure = boost::system::error_code;

constexpr std::uint64_t kMaxBodyBytes = 1 << 20;
constexpr std::uint32_t kMaxHeaderBytes = 16 << 10;
constexpr Duration kStreamPause = 400ms;

QByteArray bytesOf(std::string_view text) {
    return {text.data(), static_cast<qsizetype>(text.size())};
}

class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Tcp::socket socket, asio::ssl::context &tls, std::shared_ptr<Endpoint> endpoint)
        : m_stream(std::move(socket), tls), m_timer(m_stream.get_executor()), m_endpoint(std::move(endpoint)),
          m_generation(m_endpoint->generation) {}

    void start() {
        if (m_endpoint->isPlain) {
            read();
            return;
        }
        m_endpoint->ensureIdentity();
        SSL_use_certificate(m_stream.native_handle(), m_endpoint->identity.certificate.get());
        SSL_use_PrivateKey(m_stream.native_handle(), m_endpoint->identity.key.get());
        m_stream.async_handshake(asio::ssl::stream_base::server, then(&Connection::read));
    }

private:
    /// One handler type for every operation, which keeps the templates behind them few.
    struct Next {
        std::shared_ptr<Connection> connection;
        void (Connection::*step)();

        void operator()(Failure failure, size_t /*bytes*/ = 0) const {
            if (!failure) {
                ((*connection).*step)();
            }
        }
    };

    Next then(void (Connection::*step)()) { return {shared_from_this(), step}; }

    void read() {
        // A client that sends a head and a body apart would otherwise wait 40 ms for the first to be acknowledged.
        const int isOn = 1;
        setsockopt(m_stream.next_layer().native_handle(), IPPROTO_TCP, TCP_QUICKACK, &isOn, sizeof isOn);
        m_parser = std::make_unique<http::request_parser<http::string_body>>();
        m_parser->body_limit(kMaxBodyBytes);
        m_parser->header_limit(kMaxHeaderBytes);
        if (m_endpoint->isPlain) {
            http::async_read(m_stream.next_layer(), m_buffer, *m_parser, then(&Connection::answer));
        } else {
            http::async_read(m_stream, m_buffer, *m_parser, then(&Connection::answer));
        }
    }

    void answer() {
        if (m_endpoint->isDead || m_endpoint->generation != m_generation) {
            return;
        }
        const auto &message = m_parser->get();
        Request request{bytesOf(message.method_string()), bytesOf(message.target()), {}, bytesOf(message.body())};
        for (const auto &field : message) {
            request.headers.insert(bytesOf(field.name_string()).toLower(), bytesOf(field.value()));
        }
        Response response = m_endpoint->handler(request);
        if (response.isLost) {
            return;
        }

        response.headers.insert("Content-Type", response.headers.value("Content-Type", "application/json"));
        m_source = response.stream;
        if (m_source || !message.keep_alive()) {
            response.headers.insert("Connection", "close"); // Or its client may send more into the closing socket.
        }
        if (!m_source) {
            response.headers.insert("Content-Length", QByteArray::number(response.body.size()));
        }
        // Head and body go out as one TLS record.
        m_reply = "HTTP/1.1 " + QByteArray::number(response.status) + ' ' +
                  bytesOf(http::obsolete_reason(http::int_to_status(response.status))) + "\r\n";
        for (auto header = response.headers.begin(); header != response.headers.end(); ++header) {
            m_reply += header.key() + ": " + header.value() + "\r\n";
        }
        m_reply += "\r\n" + response.body;
        m_timer.expires_after(response.delay);
        m_timer.async_wait(then(&Connection::write));
    }

    void write() {
        const auto afterReply = m_parser->get().keep_alive() ? &Connection::read : &Connection::close;
        const Next next = then(m_source ? &Connection::pause : afterReply);
        if (m_endpoint->isPlain) {
            asio::async_write(m_stream.next_layer(), asio::buffer(m_reply.constData(), m_reply.size()), next);
        } else {
            asio::async_write(m_stream, asio::buffer(m_reply.constData(), m_reply.size()), next);
        }
    }

    void pause() {
        m_timer.expires_after(kStreamPause);
        m_timer.async_wait(then(&Connection::stream));
    }

    void stream() {
        // The client of a stream sends nothing more, so anything to read means that it has gone.
        pollfd socket{m_stream.next_layer().native_handle(), POLLIN, 0};
        if (m_endpoint->isDead || m_endpoint->generation != m_generation || poll(&socket, 1, 0) != 0) {
            return;
        }
        m_reply = m_source();
        if (m_reply.isEmpty()) {
            pause();
        } else {
            write();
        }
    }

    void close() {
        Failure ignored;
        std::ignore = m_stream.next_layer().shutdown(Tcp::socket::shutdown_send, ignored);
    }

    asio::ssl::stream<Tcp::socket> m_stream;
    asio::steady_timer m_timer;
    std::shared_ptr<Endpoint> m_endpoint;
    int m_generation;
    boost::beast::flat_buffer m_buffer;
    std::unique_ptr<http::request_parser<http::string_body>> m_parser;
    QByteArray m_reply;
    std::function<QByteArray()> m_source;
};

// NOLINTNEXTLINE(misc-no-recursion): each call only schedules the next.
void accept(const std::shared_ptr<Tcp::acceptor> &acceptor, asio::ssl::context &tls,
            const std::shared_ptr<Endpoint> &endpoint) {
    acceptor->async_accept([acceptor, &tls, endpoint](Failure failure, Tcp::socket socket) {
        if (!failure && !endpoint->isDead) {
            std::ignore = socket.set_option(Tcp::no_delay(true), failure);
            std::make_shared<Connection>(std::move(socket), tls, endpoint)->start();
        }
        accept(acceptor, tls, endpoint);
    });
}

} // namespace

struct HttpServer::Loop {
    asio::ssl::context tls{asio::ssl::context::tls_server};
    asio::io_context io;
    asio::executor_work_guard<asio::io_context::executor_type> work = asio::make_work_guard(io);
    std::jthread thread{[this] { io.run(); }};
};

HttpServer::HttpServer() : m_loop(std::make_unique<Loop>()) {
    // The endpoints share one context, so a resumed session could carry one's certificate to another.
    SSL_CTX_set_session_cache_mode(m_loop->tls.native_handle(), SSL_SESS_CACHE_OFF);
    SSL_CTX_set_options(m_loop->tls.native_handle(), SSL_OP_NO_TICKET);
    SSL_CTX_set_num_tickets(m_loop->tls.native_handle(), 0);
}

HttpServer::~HttpServer() {
    m_loop->io.stop();
}

Result<int> HttpServer::listen(int port, const std::shared_ptr<Endpoint> &endpoint, const QString &address) {
    try {
        const auto acceptor = std::make_shared<Tcp::acceptor>(
            m_loop->io, Tcp::endpoint(asio::ip::make_address(address.toStdString()), port));
        const int bound = acceptor->local_endpoint().port();
        asio::post(m_loop->io, [this, acceptor, endpoint] { accept(acceptor, m_loop->tls, endpoint); });
        return bound;
    } catch (const boost::system::system_error &problem) {
        return portError(port, problem.code().value());
    }
}

void HttpServer::call(const std::function<void()> &work) {
    std::promise<void> done;
    asio::post(m_loop->io, [&] {
        work();
        done.set_value();
    });
    done.get_future().wait();
}

} // namespace fleet::sim
