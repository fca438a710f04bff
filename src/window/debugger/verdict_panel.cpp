#include "window/debugger/verdict_panel.h"

#include "ui_verdict_panel.h"
#include "window/debugger/debug_panel.h"
#include "window/widgets/announce.h"

#include <QApplication>
#include <QPushButton>

namespace glowgrid {

VerdictPanel::VerdictPanel(Page& page, SolverRun& run, Tasks& tasks)
    : page_(page), run_(run), tasks_(tasks), grid_(page.document().snapshot()),
      ui_(std::make_unique<Ui::VerdictPanel>()), loop_(page.view()) {
    ui_->setupUi(this);
    ui_->progress->watch(run.worker());
    connect(ui_->progress, &ProgressStrip::cancelled, &run, &SolverRun::cancel);
    connect(ui_->runAgain, &QToolButton::clicked, &run, &SolverRun::runAgain);
    connect(ui_->changeCommand, &QToolButton::clicked, this, &VerdictPanel::commandWanted);
    connect(ui_->followSaves, &QCheckBox::clicked, &run, &SolverRun::followSaves);
    connect(&run, &SolverRun::working, ui_->progress, &ProgressStrip::setText);
    connect(&run, &SolverRun::changed, this, &VerdictPanel::write);
    connect(&page.document(), &Document::edited, this, &VerdictPanel::write);
    ui_->progress->setText(run.found().activity);
    write();
}

VerdictPanel::~VerdictPanel() = default;

void VerdictPanel::setCaption(const QString& caption) {
    caption_ = caption;
    write();
}

void VerdictPanel::write() {
    using enum SolverRun::Phase;
    const SolverRun::Found& found = run_.found();
    Findings& findings = *ui_->findings;
    if (findings.isAncestorOf(QApplication::focusWidget())) {
        // Or it would wander off to a control far down, and scroll the panel there.
        setFocus();
    }
    ui_->name->setText(run_.setup().name());
    ui_->followSaves->setChecked(run_.setup().followsSaves);
    ui_->runAgain->setEnabled(found.phase != Running);
    findings.clear();
    loop_.setLoop({});
    if (run_.outdated()) {
        findings.addText(tr("A file has been saved since this run."), Findings::Look::Quiet);
    }
    if (found.phase == Running) {
        answers_.clear();
        if (std::exchange(compared_, false)) {
            DebugPanel::of(page_).forgetOutput();
        }
        ui_->progress->showNow();
        for (const QString& news : found.news) {
            findings.addText(news);
        }
    } else if (found.phase == Cancelled) {
        findings.addText(tr("Cancelled."), Findings::Look::Quiet);
    } else if (found.phase == Judged && found.result.verdict != debug::DebugVerdict::Unreached) {
        writeVerdict();
    } else {
        addObstacle(findings, found);
    }
}

void VerdictPanel::writeVerdict() {
    const debug::DebugResult& result = run_.found().result;
    Findings& findings = *ui_->findings;
    const debug::Fault* const fault = run_.fault();
    findings.addText(result.summary, fault != nullptr ? Findings::Look::Bad : Findings::Look::Good);
    if (fault != nullptr) {
        writeFault(*fault);
    } else if (!edited()) {
        findings.addText(caption_);
    }
    for (const debug::Part part : debug::bothParts) {
        if (fault != nullptr ? part != run_.part()
                             : result.parts[part].verdict != debug::PartVerdict::Agrees) {
            writeOtherPart(part);
        }
    }
    for (const QString& remark : result.remarks) {
        findings.addText(remark, Findings::Look::Quiet);
    }
    if (result.own) {
        writeAnswers();
    }
}

void VerdictPanel::writeFault(const debug::Fault& fault) {
    Findings& findings = *ui_->findings;
    const bool onShow = page_.document().grid() == fault.grid;
    for (const debug::Hint& hint : run_.found().result.parts[run_.part()].hints) {
        if (!run_.isTold(hint)) {
            break;
        }
        if (hint.stage != debug::Stage::SmallGrid || onShow) {
            findings.addText(hint.text);
        } else {
            findings.addText(tr("This is no longer the grid that it fails on."), Findings::Look::Quiet);
            findings.addButton(tr("Show the Failing Grid"), [this] { emit failingGridWanted(); });
        }
    }
    if (const debug::Hint* next = run_.nextHint()) {
        QPushButton& button = findings.addButton(
            next->stage == debug::Stage::Fix ? tr("Hint: Show the Fix") : tr("Hint: Name the Mistake"),
            [this] {
                announce(*this, run_.nextHint()->text);
                run_.tellNextHint();
            });
        if (hasFocus()) {
            button.setFocus();
        }
    }
    if (!onShow) {
        return;
    }
    loop_.setLoop(fault.focus.loop);
    if (run_.found().comparable[run_.part()]) {
        findings.addButton(tr("Compare What It Printed"), [this, output = fault.run.wholeOutput] {
            compared_ = true;
            DebugPanel::of(page_).compare(QString::fromUtf8(output));
        });
    }
    findings.addButton(tr("Save as Test…"), [this] { emit testWanted(); });
    if (!fault.run.endedWell()) {
        findings.addListing(tr("Its standard error"), fault.run.standardError, Findings::Lines::Wrapped);
    }
}

void VerdictPanel::writeOtherPart(debug::Part part) {
    const debug::PartResult& other = run_.found().result.parts[part];
    Findings& findings = *ui_->findings;
    findings.addRule();
    if (other.fault) {
        findings.addText(other.hints.front().text);
        findings.addButton(tr("Look at Part %1").arg(int(part)), [this, part] { run_.lookAt(part); });
    } else {
        findings.addText((other.verdict == debug::PartVerdict::Agrees ? tr("Part %1 is right.")
                                                                      : tr("It does not print part %1."))
                             .arg(int(part)));
    }
}

void VerdictPanel::writeAnswers() {
    ui_->findings->addRule();
    if (!answers_.isEmpty()) {
        ui_->findings->addText(answers_);
        return;
    }
    ui_->findings->addButton(tr("Reveal My Input's Answers"), [this] {
        tasks_.run(
            {tr("Solving your input…"), tr("Your input was not solved.")}, *this,
            [result = run_.found().result](const Control& control) { return result.ownAnswers(control); },
            [this](const debug::PerPart<std::optional<debug::Answer>>& answers) {
                const auto& [one, two] = answers.both;
                answers_ = tr("For your input part 1 is %1 and part 2 is %2.")
                               .arg(one.value_or(0))
                               .arg(two ? QString::number(*two) : tr("never reached"));
                write();
            });
    });
}

} // namespace glowgrid
