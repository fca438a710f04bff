// The first run shows what a solver reads: each file that it asks for and that holds a grid is given a cheap
// one just before it is opened. If it read none, the input that it last looked for in vain is made, and it
// runs again.

#include "debugger/runner/input_finder.h"

#include "debugger/project/languages.h"
#include "services/io/error.h"
#include "services/puzzle/debug_words.h"
#include "services/puzzle/puzzle.h"

#include <QDir>
#include <QRegularExpression>

#include <ranges>

namespace glowgrid::debug {
namespace {

QString printedBy(const Observation& seen) {
    constexpr qsizetype longest = 4000;
    const QByteArray all = (seen.standardOutput + seen.standardError).trimmed();
    return withoutTerminalCodes(QString::fromUtf8(
        all.size() > longest ? all.first(longest / 2) + "\n…\n" + all.last(longest / 2) : all));
}

/// Empty unless it failed for want of the network.
QString downloadAdvice(const Observation& seen) {
    static const QRegularExpression offline("--offline|offline mode|GOPROXY=off|ENOTCACHED");
    const bool wanted = !seen.refused.filter(tr("connect to %1").arg("")).isEmpty() ||
                        seen.refused.contains(tr("open a network socket")) ||
                        printedBy(seen).contains(offline);
    return wanted && !seen.endedWell() ? tr("It seems to need a download, and Glowgrid gives it no network. "
                                            "Run it once by itself, so that "
                                            "what it downloads is on your disk, and then try again.")
                                       : QString();
}

class InputFinder {
public:
    InputFinder(Feeder& feeder, const RunnerOptions& options, const Control& control)
        : feeder_(feeder), options_(options), control_(control), how_(feeder.how),
          project_(feeder.sandbox().project()) {}

    FoundInputs run() {
        const bool named =
            options_.kind && !options_.input.isEmpty() && !(how_.guessed && options_.input == "-");
        named ? useNamedInput() : probeForInputs();
        return std::move(found_);
    }

private:
    /// Takes the user's word for where the grid goes in, and only builds.
    void useNamedInput() {
        const Kind kind = *options_.kind;
        std::vector<GridFile> files;
        if (options_.input == "-") {
            addStandardInput(kind);
        } else {
            const QString path = project_.pathOf(options_.input);
            files = gridsIn(path, project_);
            std::erase_if(files, [&](const GridFile& file) { return file.span.grid.kind() != kind; });
            std::ranges::stable_partition(files, [&](const GridFile& file) { return !isExample(file); });
            if (QFileInfo(path).isDir() || (files.empty() && isSource(path))) {
                throw io::Error(
                    tr("%1 holds no grid, so it cannot be the solver's input.").arg(options_.input));
            }
            files = {files.empty() ? GridFile::toMake(path, kind) : files.front()};
            add(files, isCompiled(path));
        }
        Sandbox::Job job = feeder_.jobFor(cheapGrid(GridFile::toMake({}, kind)), {});
        for (const GridFile& file : files) {
            file.put(cheapGrid(file), {}, job.files[file.path] = file.text);
        }
        job.buildOnly = true;
        const Sandbox::Result result = feeder_.run(job, control_);
        requireBuilt(result.seen);
        if (const Sandbox::Access* access = files.empty() ? nullptr : result.find(files.front().path)) {
            found_.locations.front().compiledIn = found_.locations.front().compiledIn || access->compiled;
        }
    }

    void probeForInputs() {
        Sandbox::Result result = probeWithMissingFiles();
        requireBuilt(result.seen);
        if (how_.guessed && !result.seen.readGrid && gridsRead(result, false).empty() && made_.isEmpty()) {
            // Many a solver takes its input's path as an argument.
            how_.command << "{}";
            if (Sandbox::Result byPath = probeWithMissingFiles(); byPath.seen.readGrid) {
                result = std::move(byPath);
            } else {
                how_ = options_.how;
            }
        }
        addGridsRead(result, false);
        for (const Kind kind : kinds()) {
            std::vector<GridFile> made;
            for (const QString& path : std::as_const(made_)) {
                made.push_back(GridFile::toMake(path, kind));
            }
            if (!made.empty()) {
                add(made, std::ranges::any_of(
                              made_, [&](const QString& path) { return wasCompiled(result, path); }));
            }
        }
        for (const Kind kind : result.seen.readGrid ? kinds() : std::vector<Kind>()) {
            addStandardInput(kind);
        }
        addGridsRead(result, true);
        found_.advice = found_.locations.empty() ? adviceFor(result) : QString();
        found_.firstRun = std::move(result.seen);
    }

    QString nameOf(const QString& path) const {
        return project_.contains(path) ? QDir(project_.folder).relativeFilePath(path) : path;
    }

    bool isExample(const GridFile& file) const {
        return options_.isExample && options_.isExample(file.span.grid);
    }

    bool isWanted(const GridFile& file) const {
        const Kind kind = file.span.grid.kind();
        return kind == options_.kind.value_or(options_.ownGrid ? options_.ownGrid->kind() : kind);
    }

    Grid cheapGrid(const GridFile& file) const {
        const Grid& own = file.span.grid;
        const Size size = file.isMade() && options_.ownGrid ? options_.ownGrid->size() : own.size();
        return options_.cheapGrid ? options_.cheapGrid(own.kind(), size) : Grid(own.kind(), size);
    }

    /// The user's own input, for a solver that does not open it by name.
    void findModel() {
        constexpr qsizetype mostSearched = 2000;
        for (const QString& path : feeder_.model || options_.ownGrid
                                       ? QStringList()
                                       : nearestFiles(project_).mid(0, mostSearched)) {
            for (GridFile& file : isSource(path) ? std::vector<GridFile>() : gridsIn(path, project_)) {
                if (file.span.alone && isWanted(file) && !isExample(file)) {
                    feeder_.model = std::move(file);
                    return;
                }
            }
        }
    }

    /// The likeliest first. Where nothing tells, small grids lead: a solver of the other puzzle is soonest
    /// done.
    std::vector<Kind> kinds() const {
        std::vector<Kind> all;
        for (const Puzzle& puzzle : puzzles()) {
            if (puzzle.debuggable() && isWanted(GridFile::toMake({}, puzzle.kind))) {
                all.push_back(puzzle.kind);
            }
        }
        std::ranges::sort(all, {}, [&](Kind kind) {
            return feeder_.model && feeder_.model->span.grid.kind() == kind ? 0
                                                                            : puzzleOf(kind).inputSize.area();
        });
        if (all.empty()) {
            throw io::Error(tr("Solvers of that puzzle cannot be debugged."));
        }
        return all;
    }

    void add(std::vector<GridFile> files, bool compiledIn) {
        const GridFile& file = files.back();
        found_.locations.push_back({file.span.grid.kind(), nameOf(file.path),
                                    file.isMade() ? std::nullopt : std::optional(file.span.grid),
                                    file.isPlain(), compiledIn});
        found_.files.push_back(std::move(files));
    }

    void addStandardInput(Kind kind) {
        const GridFile model = feeder_.modelFor(kind);
        found_.locations.push_back(
            {kind, "-", model.isMade() ? std::nullopt : std::optional(model.span.grid), model.isPlain()});
        found_.files.emplace_back();
    }

    std::optional<QByteArray> withCheapGrids(const QString& path) const {
        const std::vector<GridFile> files = gridsIn(path, project_);
        if (files.empty()) {
            return std::nullopt;
        }
        // One with only examples is written too, so that a build reads it anew.
        QByteArray text = files.front().text;
        for (const GridFile& file : files | std::views::reverse) {
            if (isWanted(file) && !isExample(file)) {
                file.put(cheapGrid(file), {}, text);
            }
        }
        return text;
    }

    Sandbox::Result probe() {
        const Grid grid = cheapGrid(feeder_.modelFor(kinds().front()));
        Sandbox::Job job = feeder_.jobFor(grid, {});
        job.timeLimit = options_.longestRun;
        job.substitute = std::bind_front(&InputFinder::withCheapGrids, this);
        for (const QString& path : std::as_const(made_)) {
            job.files[path] = QByteArray::fromStdString(grid.text());
        }
        if (platform::canWatchFiles()) {
            return feeder_.runAndAdapt(job, grid.kind(), control_);
        }
        // Any file may be read, then.
        std::vector<Sandbox::Access> all;
        for (const QString& path : nearestFiles(project_)) {
            control_.check();
            if (const std::optional<QByteArray> text = withCheapGrids(path)) {
                job.files[path] = *text;
            }
            if (job.files.contains(path) || isNamedLikeInput(path)) {
                all.push_back({path, true, !how_.build.isEmpty(), true});
            }
        }
        Sandbox::Result result = feeder_.runAndAdapt(job, grid.kind(), control_);
        result.accesses = result.seen.readGrid ? std::vector<Sandbox::Access>() : std::move(all);
        // Only an error can tell which file is missing.
        static const QRegularExpression word(R"((No such file or directory: ')?([\w./-]+))");
        for (const QRegularExpressionMatch& name :
             word.globalMatch(made_.join(u' ') + u' ' + printedBy(result.seen))) {
            if (const QString path = project_.pathOf(name.captured(2));
                (isNamedLikeInput(path) || name.capturedLength(1) > 0 || made_.contains(path)) &&
                project_.covers(path) && result.find(path) == nullptr) {
                result.accesses.push_back({path, true, !how_.build.isEmpty(), QFileInfo::exists(path)});
            }
        }
        return result;
    }

    /// A published project often lacks its input, or has it emptied or encrypted.
    std::optional<QString> missingInput(const Sandbox::Result& result) const {
        static const QRegularExpression settings(R"(\.(json|toml|cfg|ini|ya?ml|xml|env|lock|mod|class)$)");
        const QString printed = printedBy(result.seen);
        std::optional<QString> best;
        for (const auto& [path, opened, compiled, found] : result.accesses) {
            const QFileInfo file(path);
            const bool complained = opened && !found && !result.seen.endedWell() && !isSource(path) &&
                                    !path.contains(settings) && file.fileName().size() > 2 &&
                                    printed.contains(file.fileName()) && project_.contains(path);
            const bool notOfATool = project_.contains(path) || opened || printed.contains(file.fileName());
            if ((complained || (isNamedLikeInput(path) && notOfATool)) && !made_.contains(path) &&
                lacksText(path) && (!found || (file.exists() && (opened || file.size() <= 1)))) {
                best = path;
            }
        }
        return best;
    }

    Sandbox::Result probeWithMissingFiles() {
        // A solver stops at the first file that is missing.
        constexpr int mostMade = 4;
        findModel();
        Sandbox::Result result = probe();
        while (made_.size() < mostMade) {
            const bool hasGrid =
                result.seen.readGrid || !made_.isEmpty() || !gridsRead(result, false).empty();
            const std::optional<QString> path = missingInput(result);
            if (!path || (hasGrid && (result.seen.endedWell() || result.seen.ranAway()))) {
                break;
            }
            made_ << *path;
            Sandbox::Result next = probe();
            if (!next.opened(*path)) {
                made_.removeLast();
                break;
            }
            result = std::move(next);
        }
        return result;
    }

    void requireBuilt(const Observation& seen) {
        // The fault may lie with a grid that was compiled in.
        const Observation asItIs = seen.ending == Ending::BuildFailed
                                       ? feeder_.run({.how = how_, .buildOnly = true}, control_).seen
                                       : seen;
        if (asItIs.ending == Ending::BuildFailed) {
            const QString advice = downloadAdvice(asItIs);
            throw io::Error(tr("The build failed: %1\n%2").arg(how_.build, printedBy(asItIs)) +
                            (advice.isEmpty() ? "" : u'\n' + advice));
        }
    }

    static bool wasCompiled(const Sandbox::Result& result, const QString& path) {
        const Sandbox::Access* access = result.find(path);
        return isCompiled(path) || (access != nullptr && access->compiled);
    }

    /// The likeliest first.
    std::vector<GridFile> gridsRead(const Sandbox::Result& result, bool examples) const {
        static const QRegularExpression trial("test|ample|demo|small|_ex",
                                              QRegularExpression::CaseInsensitiveOption);
        std::multimap<int, GridFile> byDoubt;
        for (const Sandbox::Access& access : result.accesses) {
            const std::vector<GridFile> files =
                access.opened && access.found ? gridsIn(access.path, project_) : std::vector<GridFile>();
            for (const GridFile& file : files) {
                // More than an example and an input are the puzzle's text in a comment, or tests of single
                // steps.
                const int doubt = (files.size() > 2 ? 4 : 0) + (file.span.alone ? 0 : 1) +
                                  (QFileInfo(file.path).fileName().contains(trial) ? 2 : 0);
                if (isWanted(file) && isExample(file) == examples) {
                    byDoubt.emplace(doubt, file);
                }
            }
        }
        std::vector<GridFile> files;
        std::ranges::transform(byDoubt, std::back_inserter(files),
                               [](const auto& item) { return item.second; });
        return files;
    }

    /// Places that hold the same real input count as one, as a build may copy one to another.
    void addGridsRead(const Sandbox::Result& result, bool examples) {
        constexpr int mostOfASort = 3;
        std::vector<GridFile> left = gridsRead(result, examples);
        for (int count = 0; count < mostOfASort && !left.empty(); ++count) {
            const auto others =
                std::stable_partition(left.begin() + 1, left.end(), [&](const GridFile& file) {
                    return !examples && file.span.grid == left.front().span.grid;
                });
            std::vector<GridFile> same(std::make_reverse_iterator(others), left.rend());
            left.erase(left.begin(), others);
            // A file that had to be made is still needed.
            for (const QString& path : std::as_const(made_)) {
                same.insert(same.begin(), GridFile::toMake(path, same.back().span.grid.kind()));
            }
            add(same, std::ranges::any_of(
                          same, [&](const GridFile& file) { return wasCompiled(result, file.path); }));
        }
    }

    QString adviceFor(const Sandbox::Result& result) const {
        if (const QString advice = downloadAdvice(result.seen); !advice.isEmpty()) {
            return advice;
        }
        for (const Sandbox::Access& access : result.accesses) {
            // Its solver may expect other symbols, so a grid of ours there could bring a false verdict.
            if (access.opened && project_.isOwnFile(access.path) && isNamedLikeInput(access.path) &&
                !lacksText(access.path)) {
                return tr("No grid was found in %1. If that is its input, have it hold the grid as the "
                          "puzzle gives it.")
                    .arg(nameOf(access.path));
            }
        }
        if (!result.seen.endedWell()) {
            return (result.seen.ranAway() ? tr("It was stopped before it had read a grid.")
                                          : tr("It failed before it had read a grid.")) +
                   (how_.guessed
                        ? tr(" The command was a guess: %1. Give the one that you use.").arg(how_.line())
                        : tr(" See that the same command works in %1.").arg(project_.folder));
        }
        return tr("It read no grid. Have it read one from a file or from standard input. If it takes a path, "
                  "put {} in the command for it. If the grid is compiled in, give your build command too.");
    }

    Feeder& feeder_;
    const RunnerOptions& options_;
    const Control& control_;
    Invocation& how_;
    const Project& project_;
    QStringList made_;
    FoundInputs found_;
};

} // namespace

FoundInputs findInputs(Feeder& feeder, const RunnerOptions& options, const Control& control) {
    return InputFinder(feeder, options, control).run();
}

} // namespace glowgrid::debug
