#include "window/explore/hunt_panel.h"

#include "window/panels/thumbnail.h"
#include "window/widgets/panel_title.h"
#include "window/widgets/plain_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace glowgrid::explore {
namespace {

constexpr int longestHuntedSide = 256;
constexpr int longestHuntSeconds = 3600;
constexpr int barSteps = 1000;
constexpr QSize recordPicture{190, 190};

QSpinBox* huntField(const char* objectName, const QString& name, int least, int most) {
    auto* box = new QSpinBox;
    box->setObjectName(objectName);
    box->setAccessibleName(name);
    box->setRange(least, most);
    box->setMinimumWidth(1);
    return box;
}

} // namespace

HuntPanel::HuntPanel(Page& page, Opener& opener)
    : page_(page), goal_(new QComboBox),
      columns_(huntField("huntColumns", tr("Columns"), 1, longestHuntedSide)),
      rows_(huntField("huntRows", tr("Rows"), 1, longestHuntedSide)),
      allowance_(huntField("huntAllowance", {}, 0, longestHuntedSide * longestHuntedSide)),
      seconds_(huntField("huntSeconds", tr("Seconds"), 1, longestHuntSeconds)), allowanceName_(new QLabel),
      rules_(plainLabel()), start_(new QPushButton), open_(new QPushButton(tr("Open in a Tab"))),
      bar_(new QProgressBar), value_(plainLabel()), tried_(plainLabel()), picture_(new QLabel) {
    for (const Puzzle& puzzle : puzzles()) {
        for (const HuntGoal& goal : whatIfOf(puzzle).goals) {
            quarries_.push_back({&puzzle, &goal});
            goal_->addItem(goal.text);
        }
    }
    goal_->setCurrentIndex(
        int((std::ranges::find(quarries_, &page.puzzle(), &Quarry::puzzle) - quarries_.begin()) %
            std::ssize(quarries_)));
    start_->setProperty("look", "primary");
    value_->setProperty("look", "heading");
    value_->setObjectName("record");
    tried_->setProperty("look", "quiet");
    picture_->setObjectName("recordPicture");
    picture_->setAccessibleName(tr("The best grid so far"));
    bar_->setAccessibleName(tr("Progress"));
    bar_->setTextVisible(false);
    bar_->setRange(0, barSteps);
    form_ = makeForm();

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(start_, 1);
    buttons->addWidget(open_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(7);
    column->addWidget(panelTitle(tr("Hunt for a record"), [this] { deleteLater(); }));
    column->addLayout(buttons);
    for (QWidget* part : QWidgetList{bar_, value_, tried_, picture_, form_}) {
        column->addWidget(part);
    }
    for (QWidget* part : QWidgetList{value_, tried_, picture_}) {
        part->hide();
    }
    open_->setEnabled(false);
    setFocusProxy(start_);

    connect(goal_, &QComboBox::currentIndexChanged, this, &HuntPanel::followGoal);
    connect(&page.document(), &Document::edited, this, &HuntPanel::followRules);
    connect(start_, &QPushButton::clicked, this,
            [this] { worker_.busy() ? void(stop_.request_stop()) : start(); });
    connect(open_, &QPushButton::clicked, this, [this, &opener] {
        stop_.request_stop();
        opener.openUnsaved(*record_.grid,
                           QStringLiteral("%1, %2").arg(hunted_->name, QString::number(record_.value)));
    });
    connect(&worker_, &Worker::finished, this, [this] { setHunting(false); });
    connect(&worker_, &Worker::failed, this,
            [this](const io::Error& error) { value_->setText(error.message()); });
    followGoal();
    setHunting(false);
}

QWidget* HuntPanel::makeForm() {
    goal_->setObjectName("huntGoal");
    goal_->setAccessibleName(tr("Goal"));
    goal_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    seconds_->setValue(10);
    rules_->setProperty("look", "quiet");
    auto* size = new QHBoxLayout;
    size->setSpacing(3);
    size->addWidget(columns_, 1);
    size->addWidget(new QLabel(QStringLiteral("×")));
    size->addWidget(rows_, 1);
    auto* form = new QWidget;
    fields_ = new QFormLayout(form);
    fields_->setContentsMargins({});
    fields_->addRow(goal_);
    fields_->addRow(tr("Size"), size);
    fields_->addRow(allowanceName_, allowance_);
    fields_->addRow(tr("Seconds"), seconds_);
    fields_->addRow(rules_);
    return form;
}

const HuntPanel::Quarry& HuntPanel::chosen() const {
    return quarries_[std::size_t(goal_->currentIndex())];
}

Rules HuntPanel::rules() const {
    return chosen().puzzle == &page_.puzzle() ? page_.document().grid().rules() : Rules();
}

void HuntPanel::followGoal() {
    const HuntGoal& goal = *chosen().goal;
    columns_->setValue(goal.usualSize.width);
    rows_->setValue(goal.usualSize.height);
    allowanceName_->setText(goal.allowanceName);
    allowance_->setAccessibleName(goal.allowanceName);
    allowance_->setValue(goal.usualAllowance);
    fields_->setRowVisible(allowance_, !goal.allowanceName.isEmpty());
    followRules();
}

void HuntPanel::followRules() {
    rules_->setText(rules().standard()
                        ? tr("Under the puzzle's rules.")
                        : tr("Under this tab's rules: %1.").arg(rulesInWords(page_.document().grid())));
}

void HuntPanel::start() {
    const HuntGoal* const goal = chosen().goal;
    const Hunt wanted{.size = {columns_->value(), rows_->value()},
                      .rules = rules(),
                      .seed = QRandomGenerator::global()->generate64(),
                      .time = std::chrono::seconds(seconds_->value())};
    value_->show();
    if (wanted.size.area() > goal->mostCells) {
        value_->setText(tr("This hunt takes up to %L1 cells, and %2 has %L3.")
                            .arg(goal->mostCells)
                            .arg(toText(wanted.size))
                            .arg(wanted.size.area()));
        return;
    }
    hunted_ = goal;
    stop_ = {};
    showRecord({}, {});
    value_->setText(tr("Hunting…"));
    bar_->setValue(0);
    setHunting(true);
    worker_.start([this, goal, wanted, allowance = allowance_->value(), stop = stop_,
                   ratio = devicePixelRatio()](const Job& job) {
        std::stop_source either = stop;
        const std::stop_callback onCancel(job.control.stop, [&either] { either.request_stop(); });
        std::optional<Grid> pictured;
        QImage picture;
        Hunt hunt = wanted;
        const auto tell = [&](const Record& record) {
            if (record.grid && record.grid != pictured) {
                pictured = record.grid;
                picture = thumbnailOf(*pictured, {}, recordPicture, ratio, {});
            }
            job.deliver([this, record, picture] { showRecord(record, picture); });
        };
        hunt.watch = tell;
        tell(goal->run(hunt, allowance, {either.get_token(), job.control.progress}));
    });
}

void HuntPanel::showRecord(const Record& record, const QImage& picture) {
    record_ = record;
    value_->setText(record.grid ? hunted_->found.arg(record.value) : hunted_->noneFound);
    tried_->setText(tr("Grids tried: %L1").arg(record.tried));
    tried_->show();
    picture_->setPixmap(QPixmap::fromImage(picture));
    picture_->setVisible(record.grid.has_value());
    open_->setEnabled(record.grid.has_value());
    bar_->setValue(int(worker_.progress().value_or(0) * barSteps));
}

void HuntPanel::setHunting(bool hunting) {
    start_->setText(hunting ? tr("Stop") : tr("Start"));
    bar_->setVisible(hunting);
    form_->setEnabled(!hunting);
}

} // namespace glowgrid::explore
