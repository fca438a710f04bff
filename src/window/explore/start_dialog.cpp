#include "window/explore/start_dialog.h"

#include "services/puzzle/puzzle.h"
#include "window/panels/thumbnail.h"
#include "window/widgets/plain_text.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace glowgrid::explore {
namespace {

constexpr QSize startPicture{440, 230};

} // namespace

StartDialog::StartDialog(QWidget* parent, const QString& title)
    : QDialog(parent), fields_(new QFormLayout), preview_(new QLabel), remark_(plainLabel()) {
    setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    create_ = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    preview_->setObjectName("preview");
    preview_->setAccessibleName(tr("Preview"));
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setFixedSize(startPicture);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setSpacing(10);
    column->addLayout(fields_);
    column->addWidget(preview_);
    column->addWidget(remark_);
    column->addWidget(buttons);
    create_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&worker_, &Worker::failed, this, [this](const io::Error& error) {
        preview_->clear();
        remark_->setText(error.message());
        create_->setEnabled(false);
    });
}

void StartDialog::propose(Make make) {
    make_ = std::move(make);
    create_->setEnabled(true);
    worker_.start([this, make = make_, ratio = devicePixelRatio()](const Job& job) {
        const Grid grid = make();
        job.deliver([this, picture = thumbnailOf(grid, {}, startPicture, ratio, job.control),
                     facts = puzzleOf(grid).words.title + ' ' + toText(grid.size())] {
            preview_->setPixmap(QPixmap::fromImage(picture));
            remark_->setText(facts);
        });
    });
}

} // namespace glowgrid::explore
