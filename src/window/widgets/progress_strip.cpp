#include "window/widgets/progress_strip.h"

#include "window/widgets/plain_text.h"

#include <QGridLayout>
#include <QProgressBar>
#include <QToolButton>

namespace glowgrid {

ProgressStrip::ProgressStrip(QWidget* parent)
    : QWidget(parent), text_(plainLabel()), bar_(new QProgressBar), cancel_(new QToolButton) {
    cancel_->setObjectName("cancel");
    cancel_->setText(tr("Cancel"));
    connect(cancel_, &QToolButton::clicked, this, [this] {
        work_.cancel();
        hide();
        emit cancelled();
    });
    bar_->setAccessibleName(tr("Progress"));
    bar_->setTextVisible(false);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(0);
    layout->addWidget(text_, 0, 0, 1, 2);
    layout->addWidget(bar_, 1, 0);
    layout->addWidget(cancel_, 1, 1);
    text_->hide();
    hide();
    timer_.callOnTimeout(this, &ProgressStrip::poll);
}

void ProgressStrip::watch(Work work) {
    work_ = std::move(work);
    timer_.start(std::chrono::milliseconds(120));
}

void ProgressStrip::watch(Worker& worker) {
    watch({[&worker] { return worker.busy(); }, [&worker] { return worker.progress(); },
           [&worker] { worker.cancel(); }});
    connect(&worker, &Worker::finished, this, &QWidget::hide);
    cancel_->setShortcut(Qt::Key_Escape);
}

void ProgressStrip::showNow() {
    wasBusy_ = true;
    poll();
}

void ProgressStrip::setText(const QString& text) {
    text_->setText(text);
    text_->setVisible(!text.isEmpty());
}

void ProgressStrip::poll() {
    constexpr int steps = 1000;
    const bool busy = work_.busy();
    setVisible(std::exchange(wasBusy_, busy) && busy);
    if (busy) {
        const std::optional<double> fraction = work_.progress();
        bar_->setMaximum(fraction ? steps : 0);
        bar_->setValue(int(fraction.value_or(0) * steps));
    }
}

} // namespace glowgrid
