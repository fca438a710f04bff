#include "window/dialogs/questions.h"

#include "window/widgets/plain_text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QInputDialog>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

namespace glowgrid {

void openDialog(QDialog* dialog, const std::function<void()>& accepted) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(std::max(dialog->minimumWidth(), 360)); // Room for the title.
    if (accepted) {
        QObject::connect(dialog, &QDialog::accepted, dialog, accepted);
    }
    dialog->open();
}

void askToChoose(QWidget* parent, const QString& question, const Choice& safe, const Choice& destructive) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, QApplication::applicationDisplayName(), {},
                                QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    box->addButton(destructive.text, QMessageBox::DestructiveRole);
    box->setDefaultButton(box->addButton(safe.text, QMessageBox::AcceptRole));
    QObject::connect(box, &QDialog::finished, box, [=] {
        if (const auto role = box->buttonRole(box->clickedButton()); role == QMessageBox::AcceptRole) {
            safe.take();
        } else if (role == QMessageBox::DestructiveRole) {
            destructive.take();
        }
    });
    openDialog(box);
}

void askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters,
                 const std::function<void(const QString&)>& then) {
    const QFileInfo suggested(suggestion);
    auto* dialog = new QFileDialog(parent, title, suggested.path());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectNameFilter(filters.filter("*." + suggested.suffix() + ')').value(0));
    dialog->setDefaultSuffix(suggested.suffix());
    dialog->selectFile(suggested.fileName());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section("*.", 1).remove(')'));
    });
    openDialog(dialog, [dialog, then] { then(dialog->selectedFiles().constFirst()); });
}

void askPaths(QWidget* parent, const QString& title, const QString& folder, Wanted wanted,
              const std::function<void(const QStringList&)>& then) {
    auto* dialog = new QFileDialog(parent, title, folder);
    dialog->setFileMode(wanted == Wanted::Folder ? QFileDialog::Directory
                                                 : (wanted == Wanted::File ? QFileDialog::ExistingFile
                                                                           : QFileDialog::ExistingFiles));
    openDialog(dialog, [dialog, then] { then(dialog->selectedFiles()); });
}

void askCount(QWidget* parent, const QString& title, const QString& label, std::uint64_t current,
              std::uint64_t most, const std::function<void(std::uint64_t)>& then) {
    // A double holds every step exactly; Qt's integer box ends at 2^31.
    auto* dialog = new QInputDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->setDoubleDecimals(0);
    dialog->setDoubleRange(0, double(most));
    dialog->setDoubleValue(double(current));
    dialog->resize(360, 0);
    openDialog(dialog, [dialog, then] { then(std::uint64_t(dialog->doubleValue())); });
}

void askWhichGrid(QWidget* parent, const QString& name, const std::vector<io::FoundGrid>& grids,
                  const std::function<void(int)>& then) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(QDialog::tr("Choose a Grid"));
    dialog->resize(460, 460);
    auto* list = new QListWidget;
    list->setAccessibleName(QDialog::tr("Grids"));
    list->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    list->setSpacing(3);
    for (const io::FoundGrid& grid : grids) {
        list->addItem(grid.description() + '\n' + grid.preview.trimmed());
    }
    list->setCurrentRow(0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(
        plainLabel(QDialog::tr("“%1” holds %2 different grids.").arg(name, QString::number(grids.size()))));
    column->addWidget(list);
    column->addWidget(buttons);
    QObject::connect(list, &QListWidget::doubleClicked, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    openDialog(dialog, [list, then] { then(list->currentRow() + 1); });
}

} // namespace glowgrid
