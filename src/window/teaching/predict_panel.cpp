#include "window/teaching/predict_panel.h"

#include "services/render/colours.h"
#include "window/teaching/details_dialog.h"
#include "window/widgets/plain_text.h"

#include <QPainter>

namespace glowgrid {
namespace {

QLabel* pictureOf(Guess::Sign sign, const QWidget& owner) {
    const int side = 2 * owner.fontMetrics().height() - 4;
    QPixmap picture(QSize(side, side) * owner.devicePixelRatio());
    picture.setDevicePixelRatio(owner.devicePixelRatio());
    picture.fill(render::colours::board);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    Guess::paintSign(painter, QRectF(0, 0, side, side), sign);
    painter.end();
    auto* label = new QLabel;
    label->setPixmap(picture);
    return label;
}

} // namespace

void PredictPanel::pose(Page& page, const Question& question, Origin origin, const Services& services) {
    if (auto* earlier = of<PredictPanel>(page)) {
        earlier->dismiss();
    }
    (new PredictPanel(page, question, origin, services))->begin();
}

PredictPanel::PredictPanel(Page& page, Question question, Origin origin, Services services)
    : PassingPanel(page, origin == Origin::File ? tr("Question") : tr("Predict"), Page::Room::Whole),
      question_(std::move(question)), origin_(origin), services_(std::move(services)),
      teaching_(page.puzzle().teaching()), guess_(page.view(), teaching_), hint_(plainLabel()),
      subject_(subjectList(page, question_.asked)) {
    layOut();
    connect(subject_, &QComboBox::activated, this, [this] {
        question_.asked = Asked(subject_->currentData().toInt());
        begin();
    });
    connect(number_, &QLineEdit::returnPressed, this, &PredictPanel::reveal);
    connect(number_, &QLineEdit::textEdited, this, &PredictPanel::showHint);
    connect(&guess_, &Guess::marked, this, &PredictPanel::showHint);
    connect(&guess_, &Guess::asked, this, &PredictPanel::explain);
    connect(&page.tab().model, &GridModel::frameChanged, listener(), [this] { showWhy(); });
    // What was predicted is then about a grid that is gone.
    connect(&page.document(), &Document::edited, listener(), [this] { dismiss(); });
    connect(&page.document(), &Document::statusChanged, listener(), [this] {
        if (!revealed_) {
            showQuestion();
        }
    });
}

QPushButton* PredictPanel::makeButton(const QString& text, const std::function<void()>& press) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, press);
    return button;
}

void PredictPanel::layOut() {
    number_->setObjectName("prediction");
    number_->setAccessibleName(tr("Your prediction"));
    number_->setPlaceholderText(tr("Your prediction"));
    hint_->setProperty("look", "quiet");
    hint_->setMinimumWidth(1);
    for (QWidget* widget : QWidgetList{subject_, words_, number_, hint_}) {
        add(widget);
    }
    QPushButton* const show = makeButton(tr("Reveal"), [this] { reveal(); });
    show->setProperty("look", "primary");
    clear_ = makeButton(tr("Clear"), [this] { begin(); });
    before_ = addRow({show, clear_});
    save_ = makeButton(tr("Save as a Question…"), [this] { services_.saveQuestion(page(), question_); });
    next_ = makeButton(tr("Next Lesson"), [this] { services_.nextLesson(page())(); });
    after_ = addRow({makeButton(tr("Try Again"), [this] { begin(); }), next_});
    add(why_);
    add(save_);
    subject_->setVisible(origin_ == Origin::User);
    save_->setVisible(origin_ == Origin::User);
    next_->setVisible(bool(services_.nextLesson(page())));
}

void PredictPanel::conceal(bool hidden) {
    page().document().setLocked(Document::Lock::Predicting, hidden);
    page().tab().model.hideOutcome(hidden);
}

void PredictPanel::showEvent(QShowEvent* /*event*/) {
    page().view().addOverlay(guess_);
}

void PredictPanel::hideEvent(QHideEvent* /*event*/) {
    if (revealed_) {
        page().view().removeOverlay(guess_);
    }
}

void PredictPanel::release() {
    page().setFocusProxy(&page().view());
    guess_.end();
    conceal(false);
    page().simulation().inspect({});
}

void PredictPanel::begin() {
    const bool marks = question_.asked == Asked::Cells;
    revealed_ = false;
    page().simulation().inspect({});
    if (page().showsOutcome()) {
        page().simulation().go(question_.from);
    }
    conceal(true);
    guess_.begin(question_.asked);
    page().view().select({});
    number_->clear();
    number_->setVisible(!marks);
    clear_->setVisible(marks);
    hint_->show();
    before_->show();
    after_->hide();
    showQuestion();
    showHint();
    showWhy();
    page().raise(*this);
    page().setFocusProxy(marks ? static_cast<QWidget*>(&page().view()) : number_);
    page().setFocus();
}

void PredictPanel::showQuestion() {
    const io::Details& details = page().document().details();
    const bool fromFile = origin_ == Origin::File;
    setHeading(fromFile && !details.title.isEmpty() ? details.title : tr("Predict, then see"));
    words_->clear();
    addNote(*words_, fromFile ? details.note : QString());
    words_->addText(question_.prompt.isEmpty() ? teaching_.prompt(question_.asked, question_.from)
                                               : question_.prompt,
                    Findings::Look::Heading);
}

void PredictPanel::showHint() {
    if (question_.asked == Asked::Cells) {
        hint_->setText(tr("Click or drag to mark them, or use the arrow keys and Enter. Marked: %1.")
                           .arg(guess_.count(Guess::Sign::Marked)));
    } else if (question_.asked == Asked::PartTwo && !teaching_.never.isEmpty()) {
        hint_->setText(tr("Type a whole number, or “%1”.").arg(teaching_.never));
    } else {
        hint_->setText(tr("Type a whole number."));
    }
}

std::optional<QString> PredictPanel::typed() const {
    const QString text = number_->text().trimmed();
    if (text.isEmpty()) {
        return text;
    }
    if (question_.asked == Asked::PartTwo && text.compare(teaching_.never, Qt::CaseInsensitive) == 0) {
        return teaching_.never;
    }
    for (const QLocale& locale : {QLocale(), QLocale(QLocale::English)}) {
        bool whole = false;
        if (const qulonglong number = locale.toULongLong(text, &whole); whole) {
            return QString::number(number);
        }
    }
    return std::nullopt;
}

void PredictPanel::reveal() {
    if (!typed()) {
        page().raise(*this);
        page().say(hint_->text());
        number_->selectAll();
        number_->setFocus();
        return;
    }
    services_.tasks->run(
        {tr("Working out the answer…"), tr("The answer was not worked out.")}, *listener(),
        [truth = teaching_.truth, grid = page().document().snapshot(), question = question_](
            const Control& control) { return truth(*grid, question.asked, question.from, control); },
        [this, asked = question_.asked](const Truth& truth) {
            if (!revealed_ && asked == question_.asked) {
                judge(truth);
            }
        });
}

void PredictPanel::judge(const Truth& truth) {
    revealed_ = true;
    page().setFocusProxy(&page().view());
    page().setFocus();
    for (QWidget* widget : QWidgetList{number_, hint_, before_}) {
        widget->hide();
    }
    after_->show();
    words_->clear();
    conceal(false);
    page().simulation().go(truth.place);
    guess_.judge(truth);
    question_.asked == Asked::Cells ? judgeCells(truth) : judgeNumber(truth);
    words_->addText(question_.explanation);
    page().raise(*this);
}

void PredictPanel::judgeCells(const Truth& truth) {
    using enum Guess::Sign;
    const bool right = guess_.count(Missed) + guess_.count(Wrong) == 0;
    if (right || guess_.count(Hit) + guess_.count(Wrong) > 0) {
        words_->addText(right ? tr("All correct!") : tr("Not quite."),
                        right ? Findings::Look::Good : Findings::Look::Bad);
    }
    words_->addText(truth.sentence);
    for (const Guess::Sign sign : {Hit, Missed, Wrong}) {
        if (const std::size_t count = guess_.count(sign); count > 0) {
            words_->addBeside(pictureOf(sign, *this),
                              plainLabel(QString::number(count) + ' ' + guess_.meaning(sign)));
        }
    }
    if (const std::optional<Point> first = guess_.nextAfter({}); first && !right) {
        explain(*first);
    }
}

void PredictPanel::judgeNumber(const Truth& truth) {
    const QString said = typed().value_or(QString());
    if (!truth.known) {
        words_->addText(tr("This one is undecided."), Findings::Look::Heading);
    } else if (said == truth.figure.text()) {
        words_->addText(tr("Right: %1!").arg(said), Findings::Look::Good);
    } else if (!said.isEmpty()) {
        words_->addText(tr("Not quite: you said %1, and it is %2.").arg(said, truth.figure.text()),
                        Findings::Look::Bad);
    }
    words_->addText(truth.sentence);
}

void PredictPanel::explain(Point cell) {
    page().view().setCursorCell(cell);
    page().view().scrollTo(page().view().currentIndex());
    page().simulation().inspect(cell);
    page().raise(*this);
}

void PredictPanel::showWhy() {
    const Frame* const frame = page().tab().model.frame();
    const Explanation* const why = revealed_ && frame != nullptr ? frame->explanation.get() : nullptr;
    const QString verdict = why != nullptr ? guess_.describe(why->cell) : QString();
    const QStringList wanted = why != nullptr ? QStringList{why->title, verdict} + why->sentences
                                              : QStringList(revealed_ ? 1 : 0, QString());
    if (std::exchange(told_, wanted) == wanted) {
        why_->setVisible(revealed_);
        return;
    }
    why_->clear();
    why_->setVisible(revealed_);
    why_->addRule();
    if (why == nullptr) {
        why_->addText(tr("Click any cell to see why."), Findings::Look::Quiet);
        return;
    }
    if (guess_.count(Guess::Sign::Missed) + guess_.count(Guess::Sign::Wrong) > 1) {
        why_->addButton(tr("Next Mistake"),
                        [this, cell = why->cell] { explain(guess_.nextAfter(cell).value_or(cell)); });
    }
    why_->addText(why->title, Findings::Look::Heading);
    why_->addText(verdict, Findings::Look::Quiet);
    why_->addText(why->sentences.join(' '));
}

} // namespace glowgrid
