#include "window/dialogs/export_dialog.h"

#include "services/puzzle/puzzle.h"
#include "ui_export_dialog.h"

#include <QPushButton>

namespace glowgrid {
namespace {

/// What an item of the dialog's list stands for.
enum SubjectRole { FormatRole = Qt::UserRole, SweepRole };

void pause(std::chrono::milliseconds time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
}

} // namespace

ExportDialog::ExportDialog(GridPtr grid, const exporting::Options& shown, QWidget* parent)
    : QDialog(parent), grid_(std::move(grid)), shown_(shown), ui_(std::make_unique<Ui::ExportDialog>()) {
    ui_->setupUi(this);
    const auto offer = [this](const QString& name, const exporting::Format& format, bool sweep) {
        ui_->subject->addItem(QStringLiteral("%1 (%2)").arg(name, format.suffix.toUpper()), format.suffix);
        ui_->subject->setItemData(ui_->subject->count() - 1, sweep, SweepRole);
    };
    const Puzzle& puzzle = puzzleOf(*grid_);
    for (const exporting::Format& format : exporting::formats()) {
        offer(format.animated ? puzzle.words.animation : format.name, format, false);
        if (format.animated && puzzle.hasEntries) {
            offer(tr("A sweep of all entries"), format, true);
        }
    }
    ui_->subject->setCurrentIndex(ui_->subject->findData(shown.format->suffix));
    ui_->selectionOnly->setEnabled(shown.area.has_value());
    ui_->selectionOnly->setChecked(shown.area.has_value());
    ui_->buttons->button(QDialogButtonBox::Save)->setText(tr("Save…"));
    fitFormToSubject();

    connect(ui_->subject, &QComboBox::currentIndexChanged, this, &ExportDialog::fitFormToSubject);
    for (const QSpinBox* box : {ui_->speed, ui_->cell}) {
        connect(box, &QSpinBox::valueChanged, this, &ExportDialog::startPreview);
    }
    for (const QDoubleSpinBox* box : {ui_->firstStep, ui_->lastStep}) {
        connect(box, &QDoubleSpinBox::valueChanged, this, &ExportDialog::startPreview);
    }
    for (const QCheckBox* box : {ui_->selectionOnly, ui_->caption}) {
        connect(box, &QCheckBox::toggled, this, &ExportDialog::startPreview);
    }
    connect(&worker_, &Worker::failed, this, [this](const io::Error& error) {
        ui_->preview->clear();
        ui_->outline->setText(error.message());
        ui_->buttons->button(QDialogButtonBox::Save)->setEnabled(false);
    });
}

ExportDialog::~ExportDialog() = default;

exporting::Options ExportDialog::options() const {
    const auto unlessAutomatic = [](int value) { return value > 0 ? std::optional(value) : std::nullopt; };
    exporting::Options options = shown_;
    options.format = exporting::formatOf('.' + ui_->subject->currentData(FormatRole).toString());
    options.sweep = ui_->subject->currentData(SweepRole).toBool();
    options.area = ui_->selectionOnly->isChecked() ? shown_.area : std::nullopt;
    options.caption = ui_->caption->isChecked();
    options.cell = unlessAutomatic(ui_->cell->value());
    options.speed = unlessAutomatic(ui_->speed->value());
    if (puzzleOf(*grid_).evolves) {
        options.from = Time(ui_->firstStep->value());
        options.time = Time(ui_->lastStep->value());
        options.wave = options.time == shown_.time ? shown_.wave : std::nullopt;
    } else if (options.format->animated && options.time == 0U) {
        options.time.reset();
    }
    return options;
}

void ExportDialog::fitFormToSubject() {
    const bool animated = options().format->animated;
    const bool stepped = puzzleOf(*grid_).evolves;
    const Time now = shown_.time.value_or(0);
    ui_->form->setRowVisible(ui_->speed, animated);
    ui_->form->setRowVisible(ui_->firstStep, stepped && animated);
    ui_->form->setRowVisible(ui_->lastStep, stepped);
    ui_->lastStepLabel->setText(animated ? tr("&To step") : tr("S&tep"));
    ui_->firstStep->setValue(double(now));
    ui_->lastStep->setValue(double(now + (animated ? exporting::defaultAnimatedSteps : 0)));
    startPreview();
}

void ExportDialog::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    startPreview();
}

void ExportDialog::hideEvent(QHideEvent* event) {
    worker_.cancel();
    QDialog::hideEvent(event);
}

void ExportDialog::startPreview() {
    ui_->outline->setText(tr("Drawing…"));
    ui_->buttons->button(QDialogButtonBox::Save)->setEnabled(true);
    const QSize room = ui_->preview->size() * devicePixelRatio();
    worker_.start([this, grid = grid_, options = options(), room](const Job& job) {
        bool animated = false;
        const auto show = [&](const exporting::Outline& outline, const QImage& frame,
                              std::chrono::milliseconds time) {
            const QImage image =
                frame.scaled(frame.size().boundedTo(room), Qt::KeepAspectRatio, Qt::SmoothTransformation);
            job.deliver([=, this] { showPreview(outline, image); });
            animated = outline.frames > 1;
            pause(time, job.control.stop);
        };
        do {
            exporting::playPicture(*grid, options, show, job.control);
        } while (animated);
    });
}

void ExportDialog::showPreview(const exporting::Outline& outline, const QImage& image) {
    QPixmap pixmap = QPixmap::fromImage(image);
    pixmap.setDevicePixelRatio(devicePixelRatio());
    ui_->preview->setPixmap(pixmap);
    const QString size = tr("%1 × %2 pixels, %3 a cell")
                             .arg(outline.pixels.width())
                             .arg(outline.pixels.height())
                             .arg(outline.cell);
    ui_->outline->setText(
        outline.frames > 1
            ? tr("%1; %L2 frames in %L3 s").arg(size).arg(outline.frames).arg(outline.seconds, 0, 'f', 1)
            : size);
}

} // namespace glowgrid
