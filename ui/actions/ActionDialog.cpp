#include "ui/actions/ActionDialog.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/operations/Intents.h"
#include "models/operations/SchedulerQueries.h"
#include "ui/actions/Explanations.h"
#include "ui/widgets/Question.h"

namespace fleet::ui {
namespace {

QList<TableColumn> columnsFor(ActionKind kind) {
    QList<TableColumn> columns{{Tr::tr("Node"), 122, TableColumn::Style::Identifier},
                               {Tr::tr("Where"), 150},
                               {Tr::tr("Tenant"), 104},
                               {Tr::tr("NVLink domain"), 104},
                               {Tr::tr("Verdict"), 98},
                               {Tr::tr("Why")}};
    if (bearsOnWork(kind)) {
        columns.insert(columns.size() - 1, {Tr::tr("Running on it"), 250});
    }
    return columns;
}

Tone toneOf(Verdict verdict) {
    if (verdict == Verdict::Run) {
        return Tone::Active;
    }
    return verdict == Verdict::Wait ? Tone::Warning : Tone::Critical;
}

} // namespace

ActionDialog::ActionDialog(Shell &shell, ActionRequest request, QStringList deviceIds, QWidget *parent)
    : QDialog(parent), m_shell(shell), m_request(std::move(request)), m_deviceIds(std::move(deviceIds)),
      m_seen(shell.snapshot()), m_rows(new CellsModel(columnsFor(m_request.kind))), m_consequences(new ConsequenceList),
      m_gentler(button("gentler", {}, [this] { chooseGentler(); })), m_verdicts(row({}, 16)),
      m_argument(comboBox("argument", argumentChoices(m_request.kind))),
      m_reason(lineEdit("reason", needsReason(m_request.kind) ? Tr::tr("Required; it goes into the journal")
                                                              : Tr::tr("Optional"))),
      m_typed(lineEdit("typed")), m_problem(paragraph({}, "error")),
      m_confirm(button("confirm", {}, [this] { submit(); })) {
    const ActionTraits &traits = traitsOf(m_request.kind);
    const int count = static_cast<int>(m_deviceIds.size());
    const QString title = Tr::tr("%1: %2").arg(labelOf(m_request.kind),
                                               count == 1 ? m_seen.fleet.devices().value(m_deviceIds.front()).label()
                                                          : Tr::tr("%n device(s)", nullptr, count));
    prepareDialog(*this, "actionDialog", title);
    m_request.actor = shell.live().workspace().actor();
    if (m_request.kind == ActionKind::UpdateFirmware) {
        const QString model = m_seen.fleet.typeOf(m_seen.fleet.devices().value(m_deviceIds.front())).model;
        for (const FirmwareImage &image : m_seen.settings->firmware) {
            m_argument->insertItem(image.fits(model) ? 0 : m_argument->count(), image.name);
        }
        m_argument->setCurrentIndex(0);
    }
    m_argument->setEditable(m_argument->count() == 0);
    if (m_request.kind == ActionKind::TrustCertificate && m_request.argument.isEmpty() && count == 1) {
        m_request.argument = m_seen.fleet.devices().value(m_deviceIds.front()).bmc.offeredPin;
    }
    if (m_request.kind == ActionKind::PrepareWork && m_request.argument.isEmpty()) {
        m_request.argument = "off " + durationText(m_seen.settings->floor.permitLength);
    }
    if (!m_request.argument.isEmpty()) {
        m_argument->setCurrentText(m_request.argument);
    }
    m_reason->setText(m_request.reason);

    m_form = form({{traits.argumentLabel != nullptr ? Tr::tr(traits.argumentLabel) : QString(), m_argument},
                   {Tr::tr("Reason"), m_reason},
                   {Tr::tr("Confirm"), m_typed}});
    QPushButton *cancel = button("cancel", Tr::tr("Cancel"), [this] { reject(); });
    auto *table = new DataTable("preview", m_rows, {});
    table->setMinimumHeight(scaled(32 + (26 * std::min(count, bearsOnWork(m_request.kind) ? 5 : 9))));
    setLayout(padded(column({label(title, Type::Title),
                             paragraph(consequenceOf(m_request.kind), "muted"),
                             {panel(column({table})), 1},
                             m_consequences,
                             m_form,
                             m_problem,
                             row({m_verdicts, Item::spacer(), m_gentler, cancel, m_confirm})},
                            12),
                     20, 16));
    m_form->setRowVisible(m_argument, traits.argumentLabel != nullptr);
    (traits.reach == Reach::Disruptive || m_request.kind == ActionKind::Retire ||
             m_request.kind == ActionKind::TrustCertificate
         ? cancel
         : m_confirm)
        ->setDefault(true);

    connect(m_argument, &QComboBox::currentTextChanged, this, &ActionDialog::showPreview);
    connect(m_reason, &QLineEdit::textChanged, this,
            m_request.argument.isEmpty() ? &ActionDialog::validate : &ActionDialog::showPreview);
    connect(m_typed, &QLineEdit::textChanged, this, &ActionDialog::validate);
    showPreview();
    loadDetails();
    m_reason->setFocus();
    const int width = scaled(bearsOnWork(m_request.kind) ? 1200 : 980);
    resize(width, heightForWidth(width) - table->sizeHint().height() + table->minimumHeight());
}

void ActionDialog::loadDetails() {
    if (bearsOnWork(m_request.kind)) {
        m_shell.live().run(
            this,
            [seen = m_seen, ids = m_deviceIds](Workspace &workspace, Stop stop) {
                return surveyWork(workspace.services(), *seen.settings, seen.fleet, ids, stop);
            },
            [this](const WorkByDevice &work) {
                m_work = work;
                showPreview();
                layout()->activate();
                resize(width(), std::max(height(), layout()->minimumHeightForWidth(width())));
            });
    }
    if (m_request.kind == ActionKind::BurnIn) {
        m_argument->setEditable(false);
        m_argument->addItem(m_request.argument.isEmpty() ? m_seen.settings->burnIn.plan : m_request.argument);
        m_shell.live().run(
            this, [](Workspace &workspace, Stop) { return workspace.services().settings.planNames(); },
            [this](QStringList names) {
                names.append(Plan::kFailedOnly);
                names.removeAll(m_argument->currentText());
                m_argument->addItems(names);
            });
    }
}

ActionRequest ActionDialog::currentRequest() const {
    ActionRequest request = m_request;
    request.reason = m_reason->text();
    if (traitsOf(request.kind).argumentLabel != nullptr) {
        const auto checked = checkedArgument(request.kind, m_argument->currentText());
        request.argument = checked ? *checked : m_argument->currentText();
    }
    return request;
}

void ActionDialog::showPreview() {
    QList<PreviewRow> rows = preview(m_seen.fleet, *m_seen.settings, currentRequest(), m_deviceIds, m_seen.now);
    showConsequences(rows);
    m_intents.clear();
    QMap<Verdict, int> counts;
    bool disruptsService = false;
    for (const auto &[intent, ruling] : std::as_const(rows)) {
        ++counts[ruling.verdict];
        if (ruling.verdict != Verdict::Refuse) { // What is shown as refused is not sent, so it cannot run after all.
            m_intents.append(intent);
            disruptsService =
                disruptsService || Guards::disruptsService(intent, m_seen.fleet.devices().value(intent.deviceId));
        }
    }
    std::ranges::stable_sort(rows, std::greater(), [](const PreviewRow &row) { return row.ruling.verdict; });
    QList<QList<Cell>> cells;
    for (const auto &[intent, ruling] : std::as_const(rows)) {
        const Device &device = m_seen.fleet.devices().value(intent.deviceId);
        cells.append({device.label(), Cell::muted(m_seen.fleet.whereIs(device)), device.tenant, device.nvlinkDomain,
                      Badge{labelOf(ruling.verdict), toneOf(ruling.verdict)},
                      ruling.allows() ? QString(u' ') : joinFilled({ruling.cause, ruling.remedy}, " ")});
        if (bearsOnWork(m_request.kind)) {
            cells.last().insert(cells.last().size() - 1,
                                m_work.contains(device.id) ? m_work[device.id].text() : Tr::tr("Asking…"));
        }
    }
    m_rows->setRows(cells);
    clearLayout(m_verdicts);
    for (auto count = counts.cbegin(); count != counts.cend(); ++count) {
        m_verdicts->addWidget(
            new BadgeLabel({Tr::tr("%1: %2").arg(labelOf(count.key()), number(*count)), toneOf(count.key())}));
    }

    m_typedAnswer.clear();
    if (disruptsService) {
        m_typedAnswer = m_intents.size() == 1 ? m_seen.fleet.devices().value(m_intents.front().deviceId).label()
                                              : number(m_intents.size());
    }
    m_typed->setPlaceholderText(m_intents.size() == 1 ? Tr::tr("Type the node's name")
                                                      : Tr::tr("Type the number of devices that will run or wait"));
    m_form->setRowVisible(m_typed, disruptsService);
    setLook(m_confirm, disruptsService ? "danger" : "primary");
    m_confirm->setText(m_deviceIds.size() == 1
                           ? labelOf(m_request.kind)
                           : Tr::tr("%1 (%2)").arg(labelOf(m_request.kind), number(m_intents.size())));
    validate();
}

void ActionDialog::showConsequences(const QList<PreviewRow> &rows) {
    if (bearsOnWork(m_request.kind)) {
        const Consequences consequences(m_seen, rows, m_work);
        m_consequences->setTopics(consequences.topics());
        m_gentlerKind = consequences.gentlerKind();
    }
    m_consequences->setVisible(bearsOnWork(m_request.kind));
    m_gentler->setVisible(m_gentlerKind.has_value());
    m_gentler->setText(Tr::tr("%1 instead…").arg(labelOf(m_gentlerKind.value_or(ActionKind::Drain))));
}

void ActionDialog::chooseGentler() {
    reject();
    m_shell.request({.kind = m_gentlerKind.value_or(ActionKind::Drain), .reason = m_reason->text()}, m_deviceIds);
}

void ActionDialog::validate() {
    const auto argument = checkedArgument(m_request.kind, currentRequest().argument);
    const bool isWrong = !argument && !m_argument->currentText().isEmpty();
    m_problem->setText(isWrong ? argument.error().text() : QString());
    m_problem->setVisible(isWrong);
    const bool isStillAsking = endsWork(m_request.kind) && m_work.isEmpty();
    m_confirm->setEnabled(!m_isSubmitting && !isStillAsking && !m_intents.isEmpty() &&
                          checkedRequest(currentRequest()) && m_typed->text().trimmed() == m_typedAnswer);
}

void ActionDialog::submit() {
    const auto request = checkedRequest(currentRequest());
    if (!request || std::exchange(m_isSubmitting, true)) {
        return;
    }
    validate();
    QList<Action> intents;
    const Instant now = m_shell.live().workspace().services().clock.now();
    for (const Action &shown : std::as_const(m_intents)) {
        intents.append(makeIntent(*request, m_seen.fleet.devices().find(shown.deviceId), now));
        intents.last().seen.work = m_work.value(shown.deviceId).workloadIds;
    }
    m_shell.live().run(
        this, [intents](Workspace &workspace, Stop) { return workspace.submit(intents); },
        [this, intents](const Result<> &saved) {
            m_isSubmitting = false;
            if (saved) {
                m_shell.follow(intents);
                accept();
                return;
            }
            validate();
            m_problem->setText(Tr::tr("Not saved. %1").arg(saved.error().text()));
            m_problem->show();
        });
}

} // namespace fleet::ui
