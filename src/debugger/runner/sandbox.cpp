#include "debugger/runner/sandbox.h"

#include "debugger/project/languages.h"
#include "debugger/project/notebook.h"
#include "debugger/runner/observe.h"
#include "services/io/error.h"
#include "services/puzzle/debug_words.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcessEnvironment>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QThread>

#include <future>

namespace glowgrid::debug {
namespace {

using Use = platform::FileUse::Type;

constexpr std::chrono::minutes buildTimeLimit(10);
constexpr qint64 deepStackBytes = qint64(1) << 30U;
constexpr qsizetype mostRefusals = 8;
constexpr std::size_t mostAccesses = 100'000;

/// Paths in no overlay of the user's files.
constexpr auto gridFile = "/.glowgrid/input.txt";
constexpr auto notebookFile = "/.glowgrid/notebook.py";
constexpr auto typedFile = "/.glowgrid/typed.txt";

QString inWords(const platform::Refusal& refusal, const QString& target) {
    using enum platform::Refusal::Type;
    switch (refusal.type) {
    case Connect: return tr("connect to %1").arg(target);
    case Listen: return tr("accept connections from the network");
    case Signal: return tr("send a signal to another program");
    case ChangeAttributes: return tr("change the permissions or times of %1").arg(target);
    case UseNetwork: break;
    }
    return tr("open a network socket");
}

FileContents sourcesIn(FileContents files) {
    std::erase_if(files, [](const auto& file) { return !isSource(file.first); });
    return files;
}

} // namespace

struct Sandbox::Slot {
    Overlay copy;
    /// Files that are not as the user has them.
    QSet<QString> replaced = {};
    /// Since the last build that worked.
    QSet<QString> changed = {};
    /// Files that a build asked for, and those of them that it left unopened when they were new.
    QSet<QString> seenByBuild = {};
    QSet<QString> ignoredByBuild = {};
    FileContents editedSources = {};
    bool built = false;
    /// By the name in a command.
    QHash<QString, QString> programs = {};
};

/// One job in one slot.
class Sandbox::Execution {
public:
    Execution(Sandbox& sandbox, Slot& slot, const Job& job, const Control& control)
        : sandbox_(sandbox), slot_(slot), copy_(slot.copy), job_(job), control_(control) {}

    Result run() {
        writeFiles();
        if (build() && !job_.buildOnly) {
            const QString grid = copy_.pathOf(gridFile);
            QStringList command = job_.how.command;
            for (QString& word : command) {
                word = copy_.redirected(word).replace("{}", grid);
            }
            for (const auto& [name, value] : job_.environment) {
                if (const QString word = assignmentOf(name); !word.isEmpty()) {
                    command.removeOne(word);
                }
            }
            if (command.value(1).endsWith(".ipynb") &&
                QFileInfo(command.front()).fileName().startsWith("py")) {
                copy_.write(notebookFile, notebookRunner);
                command.insert(1, copy_.pathOf(notebookFile));
            }
            command.front() = behindShim(command.front());
            result_.seen = launch(command, job_.timeLimit);
            const bool byPath = job_.typesPath || job_.how.takesPath();
            result_.seen.readGrid =
                byPath ? openedGridFile_ || !platform::canWatchFiles() : result_.seen.readGrid;
        }
        result_.seen.refused = refused_;
        return std::move(result_);
    }

private:
    void replace(const QString& path, const QByteArray& text) {
        copy_.write(path, text);
        slot_.replaced << path;
        slot_.changed << path;
    }

    void writeFiles() {
        for (const QString& path : std::exchange(slot_.replaced, {})) {
            if (!job_.files.contains(path)) {
                copy_.revert(path);
                slot_.changed << path;
            }
        }
        for (const auto& [path, text] : job_.files) {
            // Writing the same again would have it built again.
            if (text.isEmpty() || textOf(copy_.pathOf(path)) != text) {
                replace(path, text);
            }
            slot_.replaced << path;
        }
        slot_.editedSources = sourcesIn(job_.files);
        copy_.write(gridFile, job_.gridText);
        copy_.write(typedFile, job_.typesPath ? copy_.pathOf(gridFile).toUtf8() + '\n' : job_.standardInput);
    }

    bool build() {
        const auto callsForBuild = [&](const QString& path) {
            return isSource(path) || !platform::canWatchFiles() ||
                   (slot_.seenByBuild.contains(path) && !slot_.ignoredByBuild.contains(path));
        };
        if (job_.how.build.isEmpty() || (slot_.built && std::ranges::none_of(slot_.changed, callsForBuild))) {
            return true;
        }
        building_ = true;
        const Observation seen =
            launch(platform::shellCommand(copy_.redirected(job_.how.build)), buildTimeLimit);
        building_ = false;
        slot_.built = seen.endedWell();
        if (!slot_.built) {
            result_.seen = seen;
            result_.seen.ending = Ending::BuildFailed;
            return false;
        }
        for (const Access& access : result_.accesses) {
            slot_.seenByBuild << access.path;
            if (!access.opened && access.found && slot_.changed.contains(access.path)) {
                slot_.ignoredByBuild << access.path;
            }
        }
        slot_.changed.clear();
        return true;
    }

    /// The shim of a version manager, such as ~/.pyenv/shims/python3, takes longer to start than most solvers
    /// do to run. So the manager is asked, once, which program it stands for.
    QString behindShim(const QString& name) {
        if (slot_.programs.contains(name)) {
            return slot_.programs[name];
        }
        const QStringList folders = QFileInfo(QStandardPaths::findExecutable(name)).path().split(u'/');
        const QString manager = folders.value(folders.size() - 2).remove(u'.');
        QString program = name;
        if (folders.back() == "shims" && !QStandardPaths::findExecutable(manager).isEmpty()) {
            building_ = true;
            const Observation seen = launch({manager, "which", QFileInfo(name).fileName()}, buildTimeLimit);
            building_ = false;
            program =
                seen.endedWell() ? copy_.redirected(QString::fromUtf8(seen.standardOutput.trimmed())) : name;
        }
        return slot_.programs[name] = program;
    }

    /// The word `NAME=value` in a command that starts with `env`, if it has one.
    QString assignmentOf(const QString& name) const {
        const QStringList& words = job_.how.command;
        const auto end = std::find_if(words.begin() + 1, words.end(),
                                      [](const QString& word) { return !word.contains(u'='); });
        const auto found = std::find_if(words.begin() + 1, end,
                                        [&](const QString& word) { return word.startsWith(name + u'='); });
        return words.front() == "env" && found != end ? copy_.redirected(*found) : QString();
    }

    QStringList environment(const QString& folder) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& name : environment.keys()) {
            environment.insert(name, copy_.redirected(environment.value(name)));
        }
        environment.insert("PWD", folder);
        for (const char* name : {"TMPDIR", "TEMP", "TMP"}) {
            environment.insert(name, sandbox_.scratch_.path() + "/tmp");
        }
        Invocation how = job_.how;
        how.folder = sandbox_.project_.folder;
        prepareTools(environment, how, [this](const QString& cache) {
            return sandbox_.project_.covers(cache) ? copy_.pathOf(cache)
                   : sandbox_.unconfined_          ? cache
                                                   : sandbox_.caches_.pathOf(cache);
        });
        for (const auto& [name, value] : job_.environment) {
            const QString word = assignmentOf(name);
            const QString own = word.isEmpty() ? environment.value(name) : word.section(u'=', 1);
            environment.insert(
                name, name.endsWith("PATH") && !own.isEmpty() ? value + QDir::listSeparator() + own : value);
        }
        return environment.toStringList();
    }

    Observation launch(const QStringList& command, Duration timeLimit) {
        const Project& project = sandbox_.project_;
        const QString folder = project.covers(project.folder) ? copy_.pathOf(project.folder) : project.folder;
        ProcessRequest request{
            {.program = command.front(),
             .arguments = command.sliced(1),
             .folder = folder,
             .input = copy_.pathOf(typedFile),
             .environment = environment(folder),
             .terminal = !building_,
             .stack = job_.deepStack && !building_ ? deepStackBytes : 0,
             .confinement = {sandbox_.unconfined_ ? QString() : sandbox_.scratch_.path(),
                             std::bind_front(&Execution::redirect, this),
                             [this](const platform::Refusal& refusal) { noteRefusal(refusal); }}},
            timeLimit};
        request.enough = building_ ? nullptr : job_.enough;
        if (job_.substitute && !building_) {
            request.hasReadGrid = [this](bool readInput) {
                return readInput || openedGridFile_ || openedSubstitute_;
            };
        }
        Observation seen = observe(std::move(request), control_);
        seen.standardOutput = copy_.restored(std::move(seen.standardOutput));
        seen.standardError = copy_.restored(std::move(seen.standardError));
        return seen;
    }

    void noteRefusal(const platform::Refusal& refusal) {
        const QString target = sandbox_.caches_.originalOf(copy_.originalOf(refusal.target));
        // The C library asks these services about users and hosts, and does without them. A memfd, which
        // compilers at run time use, is nobody's file.
        if (!isOfATool(target) && !target.contains("/run/nscd/") && !target.startsWith("/run/systemd/") &&
            !target.startsWith("/var/lib/sss/") && !target.startsWith("/memfd:")) {
            noteAttempt(inWords(refusal, target));
        }
    }

    void noteAttempt(const QString& attempt) {
        if (refused_.size() < mostRefusals && !refused_.contains(attempt)) {
            refused_ << attempt;
        }
    }

    bool isOfATool(const QString& path) const {
        return std::ranges::any_of(sandbox_.toolFolders_,
                                   [&](const QString& folder) { return path.startsWith(folder); }) &&
               !sandbox_.project_.contains(path);
    }

    QString redirect(const platform::FileUse& use) {
        QString original = copy_.originalOf(use.path);
        if (sandbox_.caches_.holds(use.path) || isOfATool(use.path)) {
            return sandbox_.unconfined_ ? use.path : sandbox_.caches_.resolve(use);
        }
        if (liesIn(original, sandbox_.scratch_.path()) || liesIn(original, "/.glowgrid")) {
            openedGridFile_ = openedGridFile_ || (original == gridFile && use.type != Use::Look);
            return use.path;
        }
        const bool changes = use.type == Use::Update || use.type == Use::Create || use.type == Use::Remove;
        if (changes && sandbox_.unconfined_ && !sandbox_.project_.covers(original) &&
            !slot_.replaced.contains(original)) {
            return original;
        }
        if (job_.substitute && !accessIndex_.contains(original) && !slot_.replaced.contains(original)) {
            if (const std::optional<QByteArray> text = job_.substitute(original)) {
                replace(original, *text);
                substitutes_ << original;
            }
        }
        QString path = copy_.resolve(use);
        if (changes) {
            noteChange(use, original);
        }
        if (use.type != Use::Create && use.type != Use::Remove) {
            noteAccess(use, original, path);
        }
        return path;
    }

    void noteChange(const platform::FileUse& use, const QString& original) {
        if (!building_ && !isBuildTool(use.program)) {
            // What a solver remembers of one grid must not reach the next.
            slot_.replaced << original;
        } else if (use.type == Use::Create && accessIndex_.contains(original)) {
            // What a build looked for and then made is no missing input.
            result_.accesses[accessIndex_[original]].found = true;
        }
        const QFileInfo file(original);
        const bool leadsToATool = std::ranges::any_of(
            sandbox_.toolFolders_, [&](const QString& folder) { return liesIn(folder, original); });
        if (!sandbox_.project_.contains(original) && !leadsToATool &&
            (use.type == Use::Remove ? file.exists() : !file.isDir())) {
            noteAttempt(
                (use.type == Use::Remove ? tr("remove or rename %1") : tr("write to %1")).arg(original));
        }
    }

    void noteAccess(const platform::FileUse& use, const QString& original, const QString& path) {
        if (!accessIndex_.contains(original)) {
            if (result_.accesses.size() >= mostAccesses) {
                return;
            }
            accessIndex_.insert(original, result_.accesses.size());
            result_.accesses.push_back({.path = original, .found = QFileInfo::exists(path)});
        }
        if (Access& access = result_.accesses[accessIndex_[original]]; use.type != Use::Look) {
            access.opened = true;
            access.compiled = access.compiled || building_ || isCompiler(use.program);
            openedSubstitute_ =
                openedSubstitute_ ||
                (!building_ && (substitutes_.contains(original) || job_.files.contains(original)));
        }
    }

    Sandbox& sandbox_;
    Slot& slot_;
    const Overlay& copy_;
    const Job& job_;
    const Control& control_;
    Result result_;
    QHash<QString, std::size_t> accessIndex_;
    QSet<QString> substitutes_;
    QStringList refused_;
    bool building_ = false;
    bool openedGridFile_ = false;
    bool openedSubstitute_ = false;
};

const Sandbox::Access* Sandbox::Result::find(const QString& path) const {
    const auto found = std::ranges::find(accesses, path, &Access::path);
    return found == accesses.end() ? nullptr : &*found;
}

Sandbox::Sandbox(Project project, bool unconfined)
    : project_(std::move(project)), unconfined_(unconfined), toolFolders_(toolFolders()),
      caches_(nothing_, scratch_.path() + "/caches", {}) {
    if (const QString reason = unconfined ? QString() : platform::whyNotConfinable(); !reason.isEmpty()) {
        throw io::Error(
            tr("Nothing was run, as the solver could not be kept from the network and from your files. %1 "
               "With --unconfined it runs with your own rights.")
                .arg(reason));
    }
    QDir(scratch_.path()).mkdir("tmp");
}

Sandbox::~Sandbox() = default;

int Sandbox::parallelRuns() const {
    // Each copy has to be built, which pays only once the runs have taken about as long.
    if (const std::scoped_lock lock(mutex_);
        slots_ == 1 && laterJobs_ + std::chrono::seconds(1) < firstJob_) {
        return 1;
    }
    return int(std::clamp<qint64>(maxProjectBytes / (project_.bytes + 1), 1,
                                  std::clamp(QThread::idealThreadCount(), 1, 4)));
}

std::unique_ptr<Sandbox::Slot> Sandbox::takeSlot(const Job& job, const Control& control) {
    std::unique_lock lock(mutex_);
    if (!free_.empty()) {
        // The one with the least to build again.
        const auto best = std::ranges::min_element(free_, {}, [&](const std::unique_ptr<Slot>& slot) {
            return slot->editedSources != sourcesIn(job.files);
        });
        std::unique_ptr<Slot> slot = std::move(*best);
        free_.erase(best);
        return slot;
    }
    // All are equally long, so that none starts with another.
    const QString base = scratch_.path() + QString("/copy%1").arg(++slots_, 2, 10, QChar(u'0'));
    lock.unlock();
    return std::make_unique<Slot>(Slot{Overlay(project_, base, control)});
}

Sandbox::Result Sandbox::run(const Job& job, const Control& control) {
    // On a thread of its own, which is confined as well: it writes in folders that the solver can rearrange.
    const auto work = [&, quiet = control.quiet()] {
        if (!unconfined_) {
            platform::confineThisThread(scratch_.path());
        }
        QElapsedTimer clock;
        clock.start();
        std::unique_ptr<Slot> slot = takeSlot(job, quiet);
        const auto giveBack = qScopeGuard([&] {
            const std::scoped_lock lock(mutex_);
            (firstJob_ == Duration() ? firstJob_ : laterJobs_) += Duration(clock.elapsed());
            free_.push_back(std::move(slot));
        });
        return Execution(*this, *slot, job, quiet).run();
    };
    return std::async(std::launch::async, work).get();
}

} // namespace glowgrid::debug
