#include "debugger/runner/feeder.h"

#include "debugger/project/languages.h"
#include "services/io/error.h"
#include "services/puzzle/debug_words.h"

#include <QDir>

namespace glowgrid::debug {
namespace {

/// A solver that takes a blank line for a row would give wrong answers, so the gain has to be plain.
bool blankLineHelps(const Observation& without, const Observation& with) {
    const QByteArray before = without.standardOutput.trimmed();
    const QByteArray after = with.standardOutput.trimmed();
    const bool getsFurther = with.endedWell() || (after.size() > before.size() && after.startsWith(before));
    return getsFurther &&
           (without.ending != Ending::TimedOut || 2 * with.lastOutput.value_or(with.took) < without.took);
}

} // namespace

Feeder::Feeder(const Invocation& invocation, Project project, bool unconfined)
    : how(invocation), sandbox_(std::move(project), unconfined) {
    if (sandbox_.project().covers(sandbox_.project().folder)) {
        how = builtOnce(how);
    }
    if (how.standardInput.isEmpty()) {
        return;
    }
    const QString path = sandbox_.project().pathOf(how.standardInput);
    if (!QFileInfo(path).isFile()) {
        throw io::Error(tr("There is no file %1 for its standard input.").arg(how.standardInput));
    }
    const QByteArray text = textOf(path);
    if (std::vector<GridSpan> spans = findGridSpans(text); !spans.empty()) {
        model = GridFile{path, text, std::move(spans.front())};
    } else if (!text.trimmed().isEmpty()) {
        replies_ = text;
    }
}

GridFile Feeder::modelFor(Kind kind) const {
    return model && model->span.grid.kind() == kind ? *model : GridFile::toMake({}, kind);
}

Sandbox::Job Feeder::jobFor(const Grid& grid, std::optional<LineEnds> ends) const {
    const GridFile form = modelFor(grid.kind());
    Sandbox::Job job{.how = how, .gridText = form.text};
    form.put(grid, ends, job.gridText);
    job.standardInput = replies_.value_or(how.takesPath() ? "" : job.gridText);
    const std::scoped_lock lock(mutex_);
    const auto known = typing_.find(grid.kind());
    return known == typing_.end() ? job : typedAs(known->second, std::move(job));
}

Sandbox::Job Feeder::typedAs(Typing typing, Sandbox::Job job) {
    job.typesPath = typing == Typing::PathOfFile;
    if (typing == Typing::RowsAndBlankLine) {
        const QByteArray end = job.standardInput.contains('\r') ? "\r\n" : "\n";
        job.standardInput += end.repeated(job.standardInput.endsWith('\n') ? 1 : 2);
    }
    return job;
}

Sandbox::Result Feeder::run(const Sandbox::Job& job, const Control& control) {
    Sandbox::Result result = sandbox_.run(job, control);
    result.seen.readGrid = result.seen.readGrid && (!replies_ || how.takesPath());
    const std::scoped_lock lock(mutex_);
    for (const Sandbox::Access& access : result.accesses) {
        // A build tool only looks at the sources that it has compiled before.
        if (access.found && (access.opened || isCompiled(access.path)) && !read_.contains(access.path) &&
            sandbox_.project().isOwnFile(access.path)) {
            read_ << access.path;
        }
    }
    return result;
}

Sandbox::Result Feeder::runAndAdapt(const Sandbox::Job& job, Kind kind, const Control& control) {
    std::unique_lock lock(mutex_);
    const bool settled = typing_.contains(kind) || !how.standardInput.isEmpty() || how.takesPath();
    lock.unlock();
    Sandbox::Result result = run(job, control);
    const Observation& seen = result.seen;
    if (settled || !seen.readGrid) {
        return result;
    }
    const QString firstRow =
        QDir::cleanPath(QString::fromUtf8(job.standardInput).section(u'\n', 0, 0).trimmed());
    const bool tookRowForName =
        firstRow.size() >= 5 && std::ranges::any_of(result.accesses, [&](const Sandbox::Access& access) {
            return !access.found && access.path.contains(firstRow);
        });
    const bool gotThrough = seen.endedWell() || seen.ending == Ending::Stopped ||
                            (seen.ending == Ending::TimedOut && seen.lastOutput);
    Typing typing = Typing::Rows;
    if (tookRowForName || !gotThrough) {
        const Typing other = tookRowForName ? Typing::PathOfFile : Typing::RowsAndBlankLine;
        Sandbox::Result second = run(typedAs(other, job), control);
        if (tookRowForName ? second.seen.readGrid : blankLineHelps(seen, second.seen)) {
            result = std::move(second);
            typing = other;
        }
    }
    lock.lock();
    typing_.emplace(kind, typing);
    return result;
}

QStringList Feeder::filesRead() const {
    const std::scoped_lock lock(mutex_);
    return platform::canWatchFiles() ? read_ : nearestFiles(sandbox_.project());
}

} // namespace glowgrid::debug
