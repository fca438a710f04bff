#include "window/debugger/verdict_page.h"

#include "services/io/safe_file.h"
#include "window/debugger/output_page.h"
#include "window/debugger/source_view.h"
#include "window/dialogs/questions.h"
#include "window/widgets/announce.h"
#include "window/widgets/plain_text.h"

#include <QApplication>
#include <QDir>
#include <QPushButton>

namespace glowgrid {

VerdictPage::VerdictPage(DebugPanel& panel, SolverRun& run, Tasks& tasks)
    : panel_(panel), run_(run), tasks_(tasks), grid_(page().document().snapshot()),
      name_(oneLineLabel("heading")), loop_(page().view()) {
    setObjectName("verdict");
    auto* changeCommand = new QToolButton;
    auto* top = new QHBoxLayout;
    top->addWidget(name_, 1);
    for (const auto& [button, text] :
         {std::pair(runAgain_, tr("Run Again")), {changeCommand, tr("Command…")}}) {
        button->setText(text);
        button->setProperty("look", "raised");
        top->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(top);
    for (QWidget* widget : QWidgetList{progress_, findings_, followSaves_}) {
        column->addWidget(widget);
    }
    progress_->watch({[&run] { return run.worker().busy(); }, [&run] { return run.worker().progress(); },
                      [&run] { run.cancel(); }});
    connect(runAgain_, &QToolButton::clicked, &run, &SolverRun::runAgain);
    connect(changeCommand, &QToolButton::clicked, this, &VerdictPage::commandWanted);
    connect(followSaves_, &QCheckBox::clicked, &run, &SolverRun::followSaves);
    connect(&run, &SolverRun::working, progress_, &ProgressStrip::setText);
    connect(&run, &SolverRun::changed, this, &VerdictPage::write);
    connect(&page().document(), &Document::edited, this, &VerdictPage::write);
    progress_->setText(run.found().activity);
    panel.setVerdict(this);
    write();
}

void VerdictPage::setCaption(const QString& caption) {
    if (std::exchange(caption_, caption) != caption) {
        write();
    }
}

void VerdictPage::hint() {
    panel_.showWay(DebugPanel::Way::Solver);
    if (const debug::Hint* next = run_.nextHint()) {
        announce(*this, next->text);
        run_.tellNextHint();
    } else {
        run_.locate();
    }
}

void VerdictPage::write() {
    using enum SolverRun::Phase;
    const SolverRun::Found& found = run_.found();
    if (findings_->isAncestorOf(QApplication::focusWidget())) {
        // Or it would wander off to a control far down, and scroll the panel there.
        setFocus();
    }
    name_->setText(run_.setup().name());
    followSaves_->setChecked(run_.setup().followsSaves);
    runAgain_->setEnabled(found.phase != Running && !run_.locating());
    findings_->clear();
    const debug::Failure* failure = run_.failure();
    markBoard(failure != nullptr && page().document().grid() == failure->grid ? failure : nullptr);
    if (run_.outdated()) {
        findings_->addText(tr("A file has been saved since this run."), Findings::Look::Quiet);
    }
    if (found.phase == Running || run_.locating()) {
        progress_->showNow();
    }
    if (found.phase == Running) {
        answers_.clear();
        place_ = 0;
        std::ranges::for_each(found.news, [&](const QString& news) { findings_->addText(news); });
    } else if (found.phase == Cancelled) {
        findings_->addText(tr("Cancelled."), Findings::Look::Quiet);
    } else if (found.phase == Judged &&
               (found.result.verdict != debug::Verdict::Unreached || found.offersNumbers())) {
        writeVerdict();
    } else {
        addObstacle(*findings_, found);
    }
    emit page().changed();
}

void VerdictPage::markBoard(const debug::Failure* failure) {
    loop_.setLoop(failure != nullptr ? failure->focus.loop : std::vector<beam::Ray>());
    const QByteArray output = failure != nullptr ? failure->comparedOutput : QByteArray();
    if (std::exchange(compared_, output) != output) {
        output.isEmpty() ? panel_.output().clear() : panel_.output().compareText(QString::fromUtf8(output));
    }
}

void VerdictPage::writeVerdict() {
    const debug::DebugResult& result = run_.found().result;
    const debug::Failure* const failure = run_.failure();
    findings_->addText(result.summary, failure != nullptr                         ? Findings::Look::Bad
                                       : result.verdict == debug::Verdict::Agrees ? Findings::Look::Good
                                                                                  : Findings::Look::Heading);
    if (failure != nullptr) {
        writeFailure(*failure);
    } else if (page().document().grid() == *grid_) {
        findings_->addText(caption_);
    }
    for (const debug::Part part : debug::bothParts) {
        const debug::PartVerdict verdict = result.parts[part].verdict;
        if (result.verdict != debug::Verdict::Unreached &&
            (failure != nullptr ? part != run_.part() : verdict == debug::PartVerdict::NotPrinted)) {
            writeOtherPart(part);
        }
    }
    writeContract();
    if (result.own) {
        writeAnswers();
    }
}

void VerdictPage::writeFailure(const debug::Failure& failure) {
    const debug::PartResult& part = run_.found().result.parts[run_.part()];
    const bool onShow = page().document().grid() == failure.grid;
    for (const debug::Hint& hint : part.hints) {
        if (!run_.isTold(hint)) {
            break;
        }
        if (hint.stage == debug::Stage::SmallGrid && !onShow) {
            findings_->addText(tr("This is no longer the grid that it fails on."), Findings::Look::Quiet);
            findings_->addButton(tr("Show the Failing Grid"), [this] { emit failingGridWanted(); });
            continue;
        }
        findings_->addText(hint.text);
        if (hint.stage == debug::Stage::SmallGrid && failure.comparison) {
            findings_->addText(tr("In what it printed: %1").arg(failure.comparison->first->cause));
        }
    }
    if (onShow && part.verdict == debug::PartVerdict::Crash && !part.location) {
        findings_->addListing(tr("Its standard error"), failure.standardError, Findings::Lines::Wrapped);
    }
    QPushButton* first = nullptr;
    if (const debug::Hint* next = run_.nextHint()) {
        first = &findings_->addButton(next->stage == debug::Stage::Fix ? tr("Hint: Show the Fix")
                                                                       : tr("Hint: Name the Mistake"),
                                      [this] { hint(); });
    }
    if (part.location) {
        writeLocation(*part.location);
    } else if (!run_.locating()) {
        QPushButton& locate = findings_->addButton(tr("Find the Faulty Line"), [this] { run_.locate(); });
        first = first != nullptr ? first : &locate;
    }
    if (first != nullptr && hasFocus()) {
        first->setFocus();
    }
    if (onShow) {
        findings_->addButton(tr("Save the Grid as a Test…"), [this] { emit testWanted(); });
    }
}

void VerdictPage::writeLocation(const debug::FaultLocation& location) {
    const QDir folder(run_.setup().how.folder);
    const auto nameOf = [](const debug::SourceLine& place) {
        return QFileInfo(place.file).fileName() + u':' + QString::number(place.line);
    };
    const std::size_t shown = place_ < location.where.size() ? place_ : 0;
    if (!location.where.empty()) {
        const debug::SourceLine& place = location.where[shown];
        findings_->addButton(tr("Open %1 in My Editor").arg(nameOf(place)),
                             [path = folder.absoluteFilePath(place.file)] { openInEditor(path); });
        findings_->add(new SourceView(folder.absoluteFilePath(place.file), place.line));
    }
    findings_->addText(shown == 0 ? location.evidence : location.where[shown].evidence);
    for (std::size_t i = 0; i < location.where.size(); ++i) {
        if (i != shown) {
            findings_->addButton(tr("Or Look at %1").arg(nameOf(location.where[i])), [this, i] {
                place_ = i;
                write();
            });
        }
    }
    const debug::Hint patch{debug::Stage::Fix, QString::fromUtf8(location.patch)};
    if (location.patch.isEmpty() && location.cutShort && !run_.locating()) {
        findings_->addButton(tr("Search for Longer"), [this] { run_.locate(); });
    } else if (!location.patch.isEmpty() && !run_.isTold(patch)) {
        findings_->addButton(tr("Hint: Show the Change"), [this, patch] { run_.tell(patch); });
    } else if (!location.patch.isEmpty()) {
        findings_->addListing(tr("The change. Your file is as it was."),
                              patch.text.mid(patch.text.indexOf("\n@@") + 1));
        const auto save = [this, bytes = location.patch.toStdString()](const QString& path) {
            const auto write = [path, bytes](const Control&) {
                io::SafeFile file(path);
                file.write(bytes);
                file.commit();
                return QFileInfo(path).fileName();
            };
            tasks_.run({tr("Saving the patch…"), tr("The patch was not saved.")}, *this, write,
                       [this](const QString& name) { page().say(tr("Saved %1, for patch -p1.").arg(name)); });
        };
        findings_->addButton(tr("Save as a Patch…"), [this, save, folder] {
            askSavePath(this, tr("Save the Patch"), folder.filePath("fix.patch"), {tr("Patch (*.patch)")},
                        save);
        });
    }
}

void VerdictPage::writeOtherPart(debug::Part part) {
    const debug::DebugResult& result = run_.found().result;
    findings_->addRule();
    if (result.parts[part].failure) {
        findings_->addText(result.parts[part].hints.front().text);
        findings_->addButton(tr("Look at Part %1").arg(int(part)), [this, part] { run_.lookAt(part); });
    } else {
        findings_->addText(debug::sentenceOnPart(result, part));
    }
}

void VerdictPage::writeContract() {
    const SolverRun::Found& found = run_.found();
    const debug::DebugResult& result = found.result;
    const bool inDoubt = found.offersNumbers() &&
                         (result.verdict == debug::Verdict::Unreached || result.advice.contains("--part"));
    findings_->addRule();
    findings_->addText(inDoubt ? QString() : result.advice);
    findings_->addText(result.contract.join(u' '), Findings::Look::Quiet);
    for (const QString& remark : result.remarks) {
        findings_->addText(remark, Findings::Look::Quiet);
    }
    if (!correcting_ && !inDoubt) {
        findings_->addButton(tr("Correct How It Was Read…"), [this] {
            correcting_ = true;
            write();
        });
        return;
    }
    const auto offer = [this](const QString& label, const QString& value, const QString& choice) {
        QPushButton& button = findings_->addButton(label, [] {});
        button.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* menu = new QMenu(&button);
        for (const debug::Part part : debug::bothParts) {
            connect(menu->addAction(choice.arg(int(part))), &QAction::triggered, this, [this, part, value] {
                correcting_ = false;
                run_.correct(part, value);
            });
        }
        button.setMenu(menu);
    };
    findings_->addText(
        tr("It printed these numbers for one of the grids. Click the one that is meant as an answer."));
    for (const debug::NumberOnOffer& number : result.numbers) {
        const QString value = number.value ? QString::number(*number.value) : QString();
        const QString line = fontMetrics().elidedText(number.line, Qt::ElideMiddle, 210);
        offer(number.line == value || value.isEmpty() ? line : tr("%1 in “%2”").arg(value, line),
              number.location.text(), tr("This is part %1"));
    }
    offer(tr("None of These"), debug::Corrections::notPrinted, tr("It does not print part %1"));
    offer(tr("Let Glowgrid Decide"), debug::findOutAgain, tr("Forget what I said of part %1"));
}

void VerdictPage::writeAnswers() {
    if (!answers_.isEmpty()) {
        findings_->addText(answers_);
        return;
    }
    findings_->addButton(tr("Reveal My Input's Answers"), [this] {
        tasks_.run(
            {tr("Solving your input…"), tr("Your input was not solved.")}, *this,
            [own = *run_.found().result.own](const Control& control) {
                return debug::ownAnswersInWords(own, control);
            },
            [this](const QString& answers) {
                answers_ = answers;
                write();
            });
    });
}

} // namespace glowgrid
