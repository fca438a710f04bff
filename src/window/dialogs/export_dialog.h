#pragma once

#include "services/export/export.h"
#include "services/jobs/worker.h"
#include "state/document/edits.h"

#include <QDialog>

namespace Ui {
class ExportDialog;
}

namespace glowgrid {

/// Chooses how a picture or an animation is to look, beside a preview that plays.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    /// `shown` is what the window shows, with the selection, if any, as its area.
    ExportDialog(GridPtr grid, const exporting::Options& shown, QWidget* parent);
    ~ExportDialog() override;

    exporting::Options options() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void fitFormToSubject();
    void startPreview();
    void showPreview(const exporting::Outline& outline, const QImage& image);

    GridPtr grid_;
    exporting::Options shown_;
    std::unique_ptr<Ui::ExportDialog> ui_;
    Worker worker_;
};

} // namespace glowgrid
