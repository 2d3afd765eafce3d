#include "backends/secrets/SealedSecrets.h"
#include "backends/ssh/SshPool.h"
#include "models/operations/RemoteCommand.h"
#include "tests/support/Testing.h"

#include <QTemporaryDir>

#include <libssh/libssh.h>
#include <libssh/server.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <array>

using namespace fleet;
using namespace fleet::test;

namespace {

/// A libssh server that takes one password by the given methods, counts every attempt, and prints "in" for a command.
/// A real sshd would need an account of the machine.
class PasswordServer {
public:
    explicit PasswordServer(int methods) : m_methods(methods) {
        ssh_key key = nullptr;
        ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key);
        ssh_bind_options_set(m_bind.get(), SSH_BIND_OPTIONS_IMPORT_KEY, key);
        sockaddr_in place{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof place;
        auto *plain = reinterpret_cast<sockaddr *>(&place);
        if (bind(m_socket.number(), plain, size) != 0 || listen(m_socket.number(), 64) != 0) {
            qFatal("The server cannot listen.");
        }
        getsockname(m_socket.number(), plain, &size);
        address = "127.0.0.1:" + QString::number(ntohs(place.sin_port));
        m_acceptor = std::jthread([this] { acceptAll(); });
    }
    ~PasswordServer() { shutdown(m_socket.number(), SHUT_RDWR); }
    Q_DISABLE_COPY_MOVE(PasswordServer)

    QString address;
    std::atomic<int> attempts = 0;

private:
    void acceptAll() {
        std::vector<std::jthread> sessions;
        for (int socket = 0; (socket = accept(m_socket.number(), nullptr, nullptr)) >= 0;) {
            ssh_session session = ssh_new();
            ssh_bind_accept_fd(m_bind.get(), session, socket);
            sessions.emplace_back([this, session] {
                ssh_set_auth_methods(session, m_methods);
                const bool isMet = ssh_handle_key_exchange(session) == SSH_OK;
                while (ssh_message message = isMet ? ssh_message_get(session) : nullptr) {
                    answer(session, message);
                    ssh_message_free(message);
                }
                ssh_free(session);
            });
        }
    }

    void answer(ssh_session session, ssh_message message) {
        const int type = ssh_message_type(message);
        const int method = type == SSH_REQUEST_AUTH ? ssh_message_subtype(message) : 0;
        if (method == SSH_AUTH_METHOD_INTERACTIVE && ssh_message_auth_kbdint_is_response(message) == 0) {
            std::array prompts{"Ticket: ", "Password: "};
            std::array<char, 2> echoes{1, 0};
            ssh_message_auth_interactive_request(message, "", "", 2, prompts.data(), echoes.data());
        } else if (method == SSH_AUTH_METHOD_INTERACTIVE) {
            judge(message,
                  QByteArray(ssh_userauth_kbdint_getanswer(session, 0)) + ssh_userauth_kbdint_getanswer(session, 1));
        } else if (method == SSH_AUTH_METHOD_PASSWORD) {
            QT_WARNING_PUSH
            QT_WARNING_DISABLE_DEPRECATED
            judge(message, ssh_message_auth_password(message));
            QT_WARNING_POP
        } else if (type == SSH_REQUEST_CHANNEL_OPEN) {
            ssh_message_channel_request_open_reply_accept(message);
        } else if (type == SSH_REQUEST_CHANNEL) {
            ssh_channel channel = ssh_message_channel_request_channel(message);
            ssh_message_channel_request_reply_success(message);
            ssh_channel_write(channel, "in", 2);
            ssh_channel_request_send_exit_status(channel, 0);
            ssh_channel_close(channel);
        } else {
            ssh_message_reply_default(message);
        }
    }

    void judge(ssh_message message, const QByteArray &password) {
        ++attempts;
        if (password == "right é") {
            ssh_message_auth_reply_success(message, 0);
        } else {
            ssh_message_reply_default(message);
        }
    }

    int m_methods;
    std::unique_ptr<ssh_bind_struct, decltype(&ssh_bind_free)> m_bind{ssh_bind_new(), ssh_bind_free};
    ssh::Descriptor m_socket{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    std::jthread m_acceptor;
};

class TestPasswords : public QObject {
    Q_OBJECT

private slots:
    void sendsARefusedPasswordOnce_data() {
        QTest::addColumn<int>("methods");
        QTest::newRow("password") << int{SSH_AUTH_METHOD_PASSWORD};
        QTest::newRow("keyboard-interactive") << int{SSH_AUTH_METHOD_INTERACTIVE};
        QTest::newRow("both") << int{SSH_AUTH_METHOD_PASSWORD | SSH_AUTH_METHOD_INTERACTIVE};
    }
    void sendsARefusedPasswordOnce() {
        QFETCH(const int, methods);
        const PasswordServer server(methods);
        const QTemporaryDir store;
        SealedSecrets secrets(store.path());
        FakeClock clock;
        SshSettings settings{.user = "ann", .password = "store:ssh"};
        // A new pool each time, as a new fleetctl would have.
        const auto tryTen = [&](const QString &password) {
            must(secrets.put({{"ssh", Secret(password)}}));
            SshPool pool(secrets, store.filePath("known_hosts"), clock);
            CommandGroups groups;
            runOnNodes(pool, settings, QList<CommandNode>(10, {{}, {"n", server.address}}), {{"id"}}, groups, {});
            QString text;
            for (const CommandGroup &group : groups.largestFirst()) {
                text += group.outcome() + ": " + group.details();
            }
            return text;
        };

        VERIFY_HAS(tryTen("right é"), "Unknown host key");
        QCOMPARE(server.attempts.load(), 0);
        settings.trust = HostTrust::FirstContact;
        const QString refused = tryTen("mistaken");
        QVERIFY2(refused.startsWith("Login refused") && !refused.contains("mistaken"), qPrintable(refused));
        QCOMPARE(server.attempts.load(), 1);
        clock.advance(15min - 1s);
        VERIFY_HAS(tryTen("mistaken"), "not sent there for another");
        QCOMPARE(server.attempts.load(), 1);
        clock.advance(1s);
        VERIFY_HAS(tryTen("mistaken"), "Login refused");
        QCOMPARE(server.attempts.load(), 2);
        QCOMPARE(tryTen("right é"), "Exit 0: in\n");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestPasswords)
#include "tst_passwords.moc"
