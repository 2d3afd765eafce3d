#include "models/audit/Inquiry.h"
#include "models/base/TimeText.h"
#include "ui/audit/AuditSession.h"
#include "ui/widgets/DocumentPane.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/Indicators.h"
#include "ui/widgets/SectionTable.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

// Questions put to the journal: the past, a device's trail, and a sample.
namespace fleet::ui {

namespace {

QLineEdit *question(const char *name, const QString &title, const QString &hint, const std::function<void()> &onEnter) {
    QLineEdit *line = lineEdit(name, hint);
    line->setAccessibleName(title);
    QObject::connect(line, &QLineEdit::returnPressed, line, onEnter);
    return line;
}

class PastPage final : public View {
public:
    PastPage(Shell &shell, AuditSession &session)
        : View(shell, "past"), m_session(session),
          m_when(question("pastWhen", Tr::tr("When"), "2027-03-01 14:00", [this] { look(); })),
          m_what(question("pastWhat", Tr::tr("Rack or device"),
                          Tr::tr("A rack, or a name or serial that a device has ever had"), [this] { look(); })),
          m_flag(label({}, Type::Strong, "warningFlag")),
          m_devices(new SectionTable(shell, "pastDevices", m_past->devices({}))),
          m_parts(new SectionTable(shell, "pastParts", m_past->partsOf({}))) {
        m_when->setFixedWidth(scaled(190));
        m_flag->hide();
        m_devices->onOpen = [this](const Row &) { m_parts->setFocus(); }; // Today's page would be taken for that day's.
        m_devices->table().setEmptyText(Tr::tr("Give a date, to see the fleet as the journal had it then."));
        setLayout(column({row({m_when,
                               {m_what, 1},
                               button(
                                   "showPast", Tr::tr("Show"), [this] { look(); }, "primary"),
                               exportButton(shell, "exportPast", [this] { return document(); })}),
                          m_flag,
                          {m_devices, 3},
                          {m_parts, 2}}));
        setFocusProxy(m_when);
        connect(&m_devices->table(), &DataTable::selectionMoved, this,
                [this] { m_parts->show(m_past->partsOf(m_devices->current().deviceId)); });
    }

    [[nodiscard]] QString title() const override { return Tr::tr("The past"); }
    void refresh() override {}

private:
    [[nodiscard]] Document document() const {
        return {title(), {{"at", Tr::tr("As of"), Value::time(m_past->at)}}, {}, {m_past->devices(m_what->text())}};
    }

    void look() {
        shell().live().run(
            this,
            [events = m_session.events(), text = m_when->text()](Workspace &,
                                                                 Stop) -> Result<std::shared_ptr<const Past>> {
                FLEET_ASSIGN(const Instant at, parseMoment(text));
                FLEET_ASSIGN(Past past, Past::replay(events, at));
                return std::make_shared<const Past>(std::move(past));
            },
            [this](const Result<std::shared_ptr<const Past>> &past) {
                if (!past) {
                    shell().complain(past.error());
                    return;
                }
                m_past = *past;
                m_flag->setText(Tr::tr("THE PAST: as it stood at %1").arg(localTimeText(m_past->at)));
                m_flag->show();
                m_devices->show(m_past->devices(m_what->text()));
                m_devices->select([](const Row &) { return true; });
                m_parts->show(m_past->partsOf(m_devices->current().deviceId));
            });
    }

    AuditSession &m_session;
    std::shared_ptr<const Past> m_past = std::make_shared<const Past>();
    QLineEdit *m_when;
    QLineEdit *m_what;
    QLabel *m_flag;
    SectionTable *m_devices;
    SectionTable *m_parts;
};

class TrailPage final : public View {
public:
    TrailPage(Shell &shell, AuditSession &session)
        : View(shell, "trail"), m_session(session),
          m_what(question("trailOf", Tr::tr("Device"), Tr::tr("A device's name or serial, and Enter"),
                          [this] { look(); })),
          m_trail(new SectionTable(shell, "trailList", trailOf(session.fleet(), {}))),
          m_account(new DocumentPane(shell, "account")) {
        m_trail->onOpen = [](const Row &) {};
        setLayout(column({row({{m_what, 1},
                               exportButton(shell, "exportTrail",
                                            [this] {
                                                return Document{title(),
                                                                {{"node", Tr::tr("Device"), m_what->text()}},
                                                                {},
                                                                {trailOf(m_session.fleet(), m_deviceId)}};
                                            })}),
                          {m_trail, 2},
                          {m_account, 3}}));
        setFocusProxy(m_what);
        connect(&m_trail->table(), &DataTable::selectionMoved, this, [this] {
            if (const Action *action = m_session.fleet().actions().find(m_trail->current().key)) {
                m_account->show(accountOf(m_session.fleet(), *action));
            } else {
                m_account->say({});
            }
        });
    }

    [[nodiscard]] QString title() const override { return Tr::tr("Trail"); }
    void refresh() override { m_trail->show(trailOf(m_session.fleet(), m_deviceId)); }

private:
    void look() {
        const auto device = m_session.fleet().findDevice(m_what->text().trimmed());
        m_deviceId = device ? (*device)->id : QString();
        if (!device) {
            shell().complain(device.error());
        }
        refresh();
        m_trail->select([](const Row &) { return true; });
    }

    AuditSession &m_session;
    QString m_deviceId;
    QLineEdit *m_what;
    SectionTable *m_trail;
    DocumentPane *m_account;
};

class SamplePage final : public View {
public:
    SamplePage(Shell &shell, AuditSession &session)
        : View(shell, "sample"), m_session(session),
          m_seed(question("seed", Tr::tr("Seed"), Tr::tr("A seed: any word or number"), [this] { draw(); })),
          m_size(question("sampleSize", Tr::tr("Size"), {}, [this] { draw(); })),
          m_pane(new DocumentPane(shell, "auditSample")) {
        m_size->setText("25");
        m_size->setFixedWidth(scaled(70));
        setLayout(column({row({{m_seed, 1},
                               mutedLabel(Tr::tr("Size")),
                               m_size,
                               button(
                                   "draw", Tr::tr("Draw the sample"), [this] { draw(); }, "primary"),
                               exportButton(shell, "exportSample", [this] { return m_pane->document(); })}),
                          {m_pane, 1}}));
        setFocusProxy(m_seed);
        m_pane->say(Tr::tr("Draws changes of tenant and part swaps, with the evidence for each. The same seed gives "
                           "the same sample."));
    }

    [[nodiscard]] QString title() const override { return Tr::tr("Sample"); }
    void refresh() override {}

private:
    void draw() {
        shell().live().run(
            this,
            [events = m_session.events(), seed = m_seed->text().trimmed(),
             size = std::max(1, m_size->text().toInt())](Workspace &, Stop) -> Result<Document> {
                FLEET_ASSIGN(const Past state, Past::replay(events, Instant::max()));
                return sampleOf(state, seed, size);
            },
            [this](const Result<Document> &sample) {
                if (sample) {
                    m_pane->show(*sample);
                } else {
                    shell().complain(sample.error());
                }
            });
    }

    AuditSession &m_session;
    QLineEdit *m_seed;
    QLineEdit *m_size;
    DocumentPane *m_pane;
};

} // namespace

View *makePastPage(Shell &shell, AuditSession &session) {
    return new PastPage(shell, session);
}

View *makeTrailPage(Shell &shell, AuditSession &session) {
    return new TrailPage(shell, session);
}

View *makeSamplePage(Shell &shell, AuditSession &session) {
    return new SamplePage(shell, session);
}

} // namespace fleet::ui
