#include "window/panels/dialogs.h"

#include "glowgrid/core/random_grid.h"
#include "services/puzzle/puzzle.h"
#include "state/document/edits.h"
#include "ui_go_to_dialog.h"
#include "ui_new_dialog.h"
#include "ui_random_fill_dialog.h"
#include "ui_resize_dialog.h"

#include <QInputDialog>
#include <QRandomGenerator>

namespace glowgrid {
namespace {

/// Room for the title.
constexpr int narrowestDialog = 360;

template <typename Form>
struct FormDialog : Form {
    explicit FormDialog(QWidget* parent) : dialog(parent) {
        Form::setupUi(&dialog);
        dialog.setMinimumWidth(narrowestDialog);
    }

    /// Typing replaces what `first` holds.
    bool accepted(QAbstractSpinBox* first) {
        first->setFocus();
        first->selectAll();
        return dialog.exec() == QDialog::Accepted;
    }

    void showSize(Size size) {
        this->columns->setValue(size.width);
        this->rows->setValue(size.height);
    }
    Size size() const { return {this->columns->value(), this->rows->value()}; }

    void suggestFill(Kind gridKind) {
        this->seed->setValue(QRandomGenerator::global()->bounded(1, 10'000));
        this->density->setValue(qRound(100 * defaultDensity(gridKind)));
    }
    RandomFill fill() const { return {std::uint64_t(this->seed->value()), this->density->value() / 100.0}; }

    QDialog dialog;
};

} // namespace

std::optional<NewGrid> askNewGrid(QWidget* parent, Kind kind) {
    FormDialog<Ui::NewDialog> form(parent);
    const auto suggest = [&] {
        kind = Kind(form.kind->currentIndex());
        form.showSize(puzzleOf(kind).usualSize);
        form.suggestFill(kind);
    };
    form.kind->setCurrentIndex(int(kind));
    suggest();
    QObject::connect(form.kind, &QComboBox::currentIndexChanged, suggest);
    for (QWidget* widget : QWidgetList{form.seed, form.seedLabel, form.density, form.densityLabel}) {
        widget->setEnabled(false);
        QObject::connect(form.random, &QCheckBox::toggled, widget, &QWidget::setEnabled);
    }
    if (!form.accepted(form.columns)) {
        return std::nullopt;
    }
    return NewGrid{kind, form.size(), form.random->isChecked() ? std::optional(form.fill()) : std::nullopt};
}

std::optional<RandomFill> askRandomFill(QWidget* parent, Kind kind) {
    FormDialog<Ui::RandomFillDialog> form(parent);
    form.suggestFill(kind);
    return form.accepted(form.seed) ? std::optional(form.fill()) : std::nullopt;
}

std::optional<Rect> askResize(QWidget* parent, Size size) {
    FormDialog<Ui::ResizeDialog> form(parent);
    form.showSize(size);
    if (!form.accepted(form.columns)) {
        return std::nullopt;
    }
    const auto anchors = form.card->findChildren<QRadioButton*>();
    const auto chosen = std::ranges::find_if(anchors, &QRadioButton::isChecked) - anchors.begin();
    return resizedArea(size, form.size(), Anchor(chosen % 3), Anchor(chosen / 3));
}

std::optional<Point> askCell(QWidget* parent, Size size, Point current) {
    FormDialog<Ui::GoToDialog> form(parent);
    form.column->setMaximum(size.width - 1);
    form.row->setMaximum(size.height - 1);
    form.column->setValue(current.x);
    form.row->setValue(current.y);
    return form.accepted(form.column) ? std::optional(Point{form.column->value(), form.row->value()})
                                      : std::nullopt;
}

std::optional<std::uint64_t> askCount(QWidget* parent, const QString& title, const QString& label,
                                      std::uint64_t current, std::uint64_t most) {
    // A double holds every step exactly; Qt's integer box ends at 2^31.
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(label);
    dialog.setDoubleDecimals(0);
    dialog.setDoubleRange(0, double(most));
    dialog.setDoubleValue(double(current));
    dialog.resize(narrowestDialog, 0);
    return dialog.exec() == QDialog::Accepted ? std::optional(std::uint64_t(dialog.doubleValue()))
                                              : std::nullopt;
}

} // namespace glowgrid
