#pragma once

#include "ui/burnin/TestGrid.h"
#include "ui/burnin/TileDetail.h"
#include "ui/shell/Shell.h"

class QStackedWidget;

namespace fleet::ui {

/// One batch at a time, as it fills in.
class BurnInView final : public View {
public:
    explicit BurnInView(Shell &shell);

    void selectSheet(const QString &sheetId);
    void judgeLogs(const QStringList &paths);

    [[nodiscard]] QString title() const override { return Tr::tr("Burn-in"); }
    void refresh() override;
    [[nodiscard]] Keys keys() const override;
    [[nodiscard]] QStringList selectedDevices() const override;
    void focusFilter() override { m_search->setFocus(); }

private:
    void hideEvent(QHideEvent * /*event*/) override { m_wasAway = true; }

    [[nodiscard]] const TestSheet *currentSheet() const;
    [[nodiscard]] QStringList openActionIds() const;
    QWidget *makeEmptyPage();
    void listBatches();
    void load();
    void showBatch();
    void showCounts();
    void showDetail();
    void openOutput();
    void cancelBatch();
    void fillReportMenu(QMenu &menu);
    void saveReport(const QString &subject, const QStringList &deviceIds);

    QComboBox *m_batches;
    QLineEdit *m_search;
    QComboBox *m_filter;
    QPushButton *m_rerun;
    QPushButton *m_cancel;
    QBoxLayout *m_counts;
    TestGrid *m_grid;
    TileDetail *m_detail;
    QStackedWidget *m_pages;
    BatchRecords m_records;
    QString m_wantedDeviceId;
    bool m_wasAway = true;
    bool m_awaitsRerun = false;
    bool m_isLoading = false;
    bool m_isOutdated = false;
};

} // namespace fleet::ui
