#pragma once

#include "models/operations/Consequences.h"
#include "ui/widgets/Indicators.h"

namespace fleet::ui {

/// What a request would cost, topic by topic.
class ConsequenceList final : public QWidget {
public:
    ConsequenceList() : m_topics(new QGridLayout(this)) {
        setObjectName("consequences");
        m_topics->setContentsMargins({});
        m_topics->setHorizontalSpacing(16);
        m_topics->setVerticalSpacing(6);
        m_topics->setColumnStretch(1, 1);
    }

    void setTopics(const QList<Consequences::Topic> &topics) {
        clearLayout(m_topics);
        for (int index = 0; index < topics.size(); ++index) {
            QBoxLayout *lines = column({}, 2);
            for (const Badge &line : topics[index].lines) {
                QBoxLayout *entry = row({new BadgeLabel({{}, line.tone}), {paragraph(line.text), 1}}, 2);
                entry->setAlignment(entry->itemAt(0)->widget(), Qt::AlignTop);
                lines->addLayout(entry);
            }
            m_topics->addWidget(mutedLabel(topics[index].title), index, 0, Qt::AlignTop);
            m_topics->addLayout(lines, index, 1);
        }
    }

private:
    QGridLayout *m_topics;
};

} // namespace fleet::ui
