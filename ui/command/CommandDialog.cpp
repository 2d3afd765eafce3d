#include "ui/command/CommandDialog.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/operations/RemoteCommand.h"
#include "ui/command/HostKeyReview.h"
#include "ui/widgets/Question.h"

#include <QPlainTextEdit>

namespace fleet::ui {
namespace {

constexpr Duration kTimeouts[] = {10s, 1min, 10min, 1h};
constexpr int kUsualTimeout = 1;

Tone toneOf(const CommandGroup &group) {
    if (!group.failure) {
        return group.hasSucceeded() ? Tone::Done : Tone::Critical;
    }
    switch (*group.failure) {
    case ErrorKind::Cancelled:
        return Tone::Quiet;
    case ErrorKind::Unreachable:
    case ErrorKind::OutcomeUnknown:
        return Tone::Unknown;
    case ErrorKind::CertificateChanged:
        return Tone::Critical;
    default:
        return Tone::Warning;
    }
}

Cell firstLineOf(const CommandGroup &group) {
    if (group.failure) {
        return Cell::muted(harmless(group.nodes.first().error.cause));
    }
    const QByteArray &bytes = group.reply.out.isEmpty() ? group.reply.err : group.reply.out;
    return harmless(QString::fromUtf8(bytes.left(300)).trimmed()).section(u'\n', 0, 0).simplified();
}

} // namespace

CommandDialog::CommandDialog(Shell &shell, const QStringList &deviceIds, QWidget *parent)
    : QDialog(parent), m_shell(shell), m_deviceIds(deviceIds),
      m_line(lineEdit("commandLine", Tr::tr("As in a shell on the node, such as: uname -r"))),
      m_reason(lineEdit("reason", Tr::tr("Optional"))), m_timeout(comboBox("commandTimeout")),
      m_rows(new CellsModel({{Tr::tr("Result"), 160},
                             {Tr::tr("Count"), 70, TableColumn::Style::Number},
                             {Tr::tr("Nodes"), 280, TableColumn::Style::Identifier},
                             {Tr::tr("First line"), 0, TableColumn::Style::Identifier}})),
      m_table(new DataTable("commandGroups", m_rows, Tr::tr("Nodes that answer alike are shown here as one row."))),
      m_names(lineEdit("commandNodes", Tr::tr("The chosen row's nodes"))), m_output(new QPlainTextEdit),
      m_problem(paragraph({}, "error")), m_progress(new BadgeLabel),
      m_review(button("reviewKeys", Tr::tr("Review host keys…"), [this] { reviewKeys(); })),
      m_run(button(
          "runCommand", Tr::tr("Run"), [this] { confirmAndRun(); }, "primary")),
      m_stopButton(button("stopCommand", Tr::tr("Stop"), [this] { m_stop.request_stop(); })) {
    const int count = static_cast<int>(deviceIds.size());
    const QString title = Tr::tr("Run a command: %1")
                              .arg(count == 1 ? shell.fleet().devices().value(deviceIds.front()).label()
                                              : Tr::tr("%n node(s)", nullptr, count));
    prepareDialog(*this, "commandDialog", title);
    for (const Duration timeout : kTimeouts) {
        m_timeout->addItem(roughDurationText(timeout));
    }
    m_timeout->setCurrentIndex(kUsualTimeout);
    m_timeout->setMinimumWidth(scaled(96));
    m_names->setReadOnly(true);
    m_output->setObjectName("commandOutput");
    m_output->setAccessibleName(Tr::tr("Output"));
    m_output->setPlaceholderText(Tr::tr("No output"));
    m_output->setReadOnly(true);
    m_output->setTabChangesFocus(true);
    m_progress->setObjectName("commandProgress");
    for (QWidget *widget : std::initializer_list<QWidget *>{m_line, m_names, m_output}) {
        widget->setFont(fontOf(Type::Identifier));
    }
    const SshSettings &ssh = shell.snapshot().settings->ssh;
    const QString about =
        ssh.isSetUp()
            ? Tr::tr("It runs over SSH as %1, with no input, and goes into the journal. Nodes under a permit, "
                     "with a customer or at a read-only site are left out.")
                  .arg(ssh.user)
            : Tr::tr("SSH is not set up. Give ssh.user and a key, the agent or a password in site.yaml.");
    setLayout(padded(
        column({label(title, Type::Title),
                paragraph(about, ssh.isSetUp() ? "muted" : "error"),
                form({{Tr::tr("Command"), m_line},
                      {Tr::tr("Reason"), row({{m_reason, 1}, mutedLabel(Tr::tr("Time limit")), m_timeout}, 12)}}),
                {panel(column({m_table})), 1},
                {column({row({{m_names, 1}, m_review}), {m_output, 1}}), 1},
                m_problem,
                row({m_progress, Item::spacer(), button("cancel", Tr::tr("Close"), [this] { reject(); }), m_stopButton,
                     m_run})},
               12),
        20, 16));
    m_run->setDefault(true);

    connect(m_line, &QLineEdit::textChanged, this, &CommandDialog::showState);
    connect(&m_ticker, &QTimer::timeout, this, &CommandDialog::showGroups);
    connect(m_table, &DataTable::selectionMoved, this, [this] {
        if (!m_isFilling) {
            m_chosenId = chosen() != nullptr ? chosen()->id : -1;
            showChosen();
        }
    });
    showProblem({});
    showChosen();
    showState();
    m_line->setFocus();
    resize(scaled(980), scaled(660));
}

CommandDialog::~CommandDialog() {
    m_stop.request_stop();
}

void CommandDialog::confirmAndRun() {
    if (m_deviceIds.size() == 1) {
        run();
        return;
    }
    // A slip of the Enter key must not send half a command to a whole hall.
    ask(this,
        {Tr::tr("Run this on %n node(s)?", nullptr, static_cast<int>(m_deviceIds.size())), m_line->text(),
         Tr::tr("Run")},
        [this](const QString & /*input*/) { run(); });
}

void CommandDialog::run() {
    m_results = std::make_shared<CommandGroups>();
    m_stop = {};
    m_isBusy = true;
    m_chosenId = -1;
    m_shownCount = -1;
    showProblem({});
    m_ticker.start(200ms);
    showGroups();
    const CommandRequest request{{m_line->text(), kTimeouts[m_timeout->currentIndex()]}, m_reason->text()};
    m_shell.live().run(
        this,
        [request, fleet = m_shell.fleet(), ids = m_deviceIds, results = m_results,
         source = m_stop](Workspace &workspace, Stop closing) {
            const std::stop_callback onClosing(closing, [&source] { source.request_stop(); });
            return runCommand(workspace, fleet, ids, request, *results, source.get_token());
        },
        [this](const Result<> &ran) {
            m_isBusy = false;
            m_ticker.stop();
            showProblem(ran ? QString() : ran.error().text());
            showGroups();
        });
}

void CommandDialog::showState() {
    const bool isRunning = m_ticker.isActive();
    m_run->setEnabled(!m_isBusy && !m_line->text().trimmed().isEmpty() && !m_deviceIds.isEmpty());
    m_review->setEnabled(!m_isBusy);
    m_stopButton->setEnabled(m_isBusy);
    m_line->setReadOnly(m_isBusy);
    qsizetype succeeded = 0;
    for (const CommandGroup &group : std::as_const(m_groups)) {
        succeeded += group.hasSucceeded() ? group.nodes.size() : 0;
    }
    const QString all = number(m_deviceIds.size());
    if (m_isBusy) {
        m_progress->setBadge(
            {isRunning ? Tr::tr("%1 of %2 have ended").arg(number(m_shownCount), all) : Tr::tr("Reading host keys"),
             Tone::Active});
    } else if (m_groups.isEmpty()) {
        m_progress->setBadge({});
    } else {
        m_progress->setBadge({Tr::tr("%1 of %2 succeeded").arg(number(succeeded), all),
                              succeeded == m_deviceIds.size() ? Tone::Done : Tone::Warning});
    }
}

void CommandDialog::showGroups() {
    if (const qsizetype count = m_results->nodeCount(); std::exchange(m_shownCount, count) != count) {
        m_groups = m_results->largestFirst();
        QList<QList<Cell>> cells;
        int chosenKey = 0;
        for (const CommandGroup &group : std::as_const(m_groups)) {
            chosenKey = group.id == m_chosenId ? static_cast<int>(cells.size()) : chosenKey;
            cells.append({Badge{group.outcome(), toneOf(group)}, Cell::figure(static_cast<double>(group.nodes.size())),
                          group.names(), firstLineOf(group)});
        }
        m_isFilling = true;
        m_rows->setRows(cells);
        if (m_table->currentKey() != chosenKey || m_table->selectedKeys().isEmpty()) {
            m_table->selectKey(chosenKey);
        }
        m_isFilling = false;
        showChosen();
    }
    showState();
}

const CommandGroup *CommandDialog::chosen() const {
    const int key = m_table->selectedKeys().value(0, -1);
    return key >= 0 && key < m_groups.size() ? &m_groups[key] : nullptr;
}

void CommandDialog::showChosen() {
    const CommandGroup *group = chosen();
    m_review->setVisible(group != nullptr && group->needsTrust());
    m_names->setText(group != nullptr ? group->names() : QString());
    m_names->setCursorPosition(0);
    QString text = group != nullptr ? group->details() : QString();
    if (group != nullptr && !group->caveat().isEmpty()) {
        text.prepend(u'[' + group->caveat() + "]\n");
    }
    // Somebody may be reading it, or copying from it, while other nodes answer.
    if (text != m_output->toPlainText()) {
        m_output->setLineWrapMode(group != nullptr && group->failure ? QPlainTextEdit::WidgetWidth
                                                                     : QPlainTextEdit::NoWrap);
        m_output->setPlainText(text);
    }
}

void CommandDialog::showProblem(const QString &text) {
    m_problem->setText(breakable(text));
    m_problem->setVisible(!text.isEmpty());
}

void CommandDialog::reviewKeys() {
    const CommandGroup *group = chosen();
    if (group == nullptr) {
        return;
    }
    QList<Host> hosts;
    for (const CommandNode &node : group->nodes) {
        hosts.append(node.host);
    }
    m_stop = {};
    m_isBusy = true;
    showProblem({});
    showState();
    reviewHostKeys(m_shell, hosts, m_stop, this, [this](const Result<int> &trusted) {
        m_isBusy = false;
        showState();
        if (!trusted) {
            showProblem(trusted.error().text());
        } else if (*trusted > 0) {
            m_progress->setBadge(
                {Tr::tr("%n host key(s) trusted. Run the command again.", nullptr, *trusted), Tone::Done});
        }
    });
}

} // namespace fleet::ui
