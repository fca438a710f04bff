#include "window/panels/output_page.h"

#include "services/puzzle/puzzle.h"
#include "services/render/mark_scene.h"
#include "ui_output_page.h"

#include <QClipboard>
#include <QFileDialog>

namespace glowgrid {
namespace {

render::Scene sceneOfMarks(Kind kind, const Plane<debug::Mark>& marks, const Control& control) {
    static_assert(int(debug::Mark::Different) == int(render::MarkLook::Different));
    Plane<render::Look> looks(marks.size());
    std::ranges::transform(marks.cells(), looks.cells().begin(),
                           [](debug::Mark mark) { return render::Look(mark); });
    return render::makeScene(
        render::markStyle(puzzleOf(kind).evolves ? render::Veil::Nothing : render::Veil::Missing),
        std::move(looks), control);
}

} // namespace

OutputPage::OutputPage(Editor& editor) : editor_(editor), ui_(std::make_unique<Ui::OutputPage>()) {
    ui_->setupUi(this);
    ui_->progress->watch(worker_);
    setFocusProxy(ui_->paste);
    connect(ui_->paste, &QPushButton::clicked, this,
            [this] { compareText(QGuiApplication::clipboard()->text()); });
    connect(ui_->open, &QPushButton::clicked, this, &OutputPage::chooseFile);
    connect(ui_->clear, &QPushButton::clicked, this, [this] { setOutput({}); });
    connect(ui_->axes, &QComboBox::activated, this, [this] { compare(Then::Jump); });
    connect(&watch_, &FileWatch::changed, this, [this] { compare(Then::Jump); });
    connect(&watch_, &FileWatch::vanished, this, [this] { compare(Then::Stay); });
    connect(&worker_, &Worker::failed, ui_->findings, &Findings::showError);
    connect(ui_->progress, &ProgressStrip::cancelled, this, [this] { setOutput({}); });
    connect(&editor.controller(), &Controller::frameChanged, this, &OutputPage::followFrame);
}

OutputPage::~OutputPage() = default;

void OutputPage::chooseFile() {
    const QString near = watch_.path().isEmpty() ? document_->source().path : watch_.path();
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open Your Solver's Output"), QFileInfo(near).path());
    if (!path.isEmpty()) {
        setOutput(Output{path});
    }
}

void OutputPage::setOutput(std::optional<Output> output) {
    outputs_.erase(document_);
    if (output) {
        outputs_[document_] = std::move(*output);
    } else if (result_ && result_->comparison.first) {
        editor_.controller().inspect({});
    }
    ui_->axes->setCurrentIndex(0);
    compare(Then::ChooseEntryAndJump);
}

void OutputPage::followFrame() {
    const Controller& controller = editor_.controller();
    Document* const document = controller.document();
    if (document != document_) {
        if (document_) {
            disconnect(document_, &Document::edited, this, nullptr);
        }
        document_ = document;
        if (document != nullptr) {
            connect(document, &Document::edited, this, [this] { compare(Then::Stay); });
            connect(document, &QObject::destroyed, this, [this, document] { outputs_.erase(document); });
        }
        compare(Then::Stay);
    } else if (controller.position().entry != entry_) {
        compare(Then::Stay);
    } else {
        markGrid();
    }
}

void OutputPage::compare(Then then) {
    const auto found = outputs_.find(document_);
    const bool wanted = found != outputs_.end();
    entry_ = editor_.controller().position().entry;
    result_.reset();
    markGrid();
    watch_.watch(wanted ? found->second.path : QString());
    ui_->clear->setEnabled(wanted);
    ui_->intro->setVisible(!wanted);
    if (!wanted) {
        worker_.cancel();
        ui_->findings->clear();
        ui_->form->setRowVisible(ui_->axes, false);
        ui_->intro->setText(document_ ? puzzleOf(document_->grid().kind()).words.compareHint : QString());
        return;
    }
    const int axes = ui_->axes->currentIndex();
    const debug::CompareOptions options{entry_,
                                        axes > 0 ? std::optional(debug::Axes(axes - 1)) : std::nullopt};
    worker_.start([this, then, options, output = found->second,
                   grid = document_->snapshot()](const Job& job) {
        const io::Text text = output.path.isEmpty() ? io::Text::fromString(output.text, job.control)
                                                    : io::Text::fromFile(output.path, job.control);
        debug::Comparison comparison = debug::compare(*grid, text, options, job.control);
        Entry entry = options.entry;
        if (then == Then::ChooseEntryAndJump && entry != Entry()) {
            debug::Comparison partOne = debug::compare(*grid, text, {Entry(), options.axes}, job.control);
            if (partOne.faults() < comparison.faults()) {
                comparison = std::move(partOne);
                entry = {};
            }
        }
        render::Scene marks = sceneOfMarks(grid->kind(), std::exchange(comparison.marks, {}), job.control);
        job.deliver([this, then, entry,
                     result = std::make_shared<Result>(Result{std::move(comparison), std::move(marks)})] {
            result_ = result;
            if (std::exchange(entry_, entry) != entry) {
                editor_.controller().fire(entry);
            }
            describe();
            markGrid();
            if (then != Then::Stay) {
                jump();
            }
        });
    });
}

void OutputPage::describe() {
    using Look = Findings::Look;
    const debug::Comparison& comparison = result_->comparison;
    Findings& findings = *ui_->findings;
    ui_->form->setRowVisible(ui_->axes, comparison.axes.has_value());
    findings.clear();
    findings.addText(comparison.summary, comparison.match() ? Look::Good : Look::Bad);
    const std::array counts{comparison.missing, comparison.extra, comparison.different};
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (counts[i] > 0) {
            findings.addLegend(
                *result_->marks.style, render::Look(render::MarkLook::Missing) + i,
                puzzleOf(document_->grid().kind()).words.markCounts[qsizetype(i)].arg(counts[i]));
        }
    }
    if (comparison.first) {
        findings.addText(comparison.first->cause);
        findings.addButton(tr("Show the First Difference"), [this] { jump(); });
    }
    findings.addText(comparison.reading, Look::Quiet);
    if (!watch_.path().isEmpty()) {
        findings.addText(
            tr("Watching %1: run your solver again to update this.").arg(QFileInfo(watch_.path()).fileName()),
            Look::Quiet);
    }
}

void OutputPage::jump() {
    if (!result_) {
        return;
    }
    Controller& controller = editor_.controller();
    const std::optional<debug::Divergence>& first = result_->comparison.first;
    if (!first || !document_->grid().contains(first->at)) {
        controller.inspect({});
        return;
    }
    controller.seek(result_->comparison.form == debug::OutputForm::StepGrids ? first->time : theEnd);
    controller.inspect(first->at);
    editor_.view().jumpTo(first->at);
}

void OutputPage::markGrid() {
    const Frame* const frame = editor_.controller().frame().get();
    const auto* const comparison = result_ ? &result_->comparison : nullptr;
    // Marks on octopuses are true of one step only.
    const bool shown = frame != nullptr && comparison != nullptr && comparison->first &&
                       (comparison->form != debug::OutputForm::StepGrids ||
                        (frame->time == comparison->first->time && !frame->wave));
    editor_.view().setDifferences(shown ? std::optional(Differences{result_->marks, comparison->first->at})
                                        : std::nullopt);
}

} // namespace glowgrid
