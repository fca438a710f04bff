// Windows has no cheap terminal for a program, takes the size of its stack from its file, and cannot pause
// it. So ChildOptions::stack has no effect here, and ChildOptions::terminal only on Python.

#include "services/platform/child.h"

#include "services/platform/windows/job.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QStandardPaths>

#include <psapi.h>

#include <array>
#include <system_error>

namespace glowgrid::platform {
namespace {

const QStringList shellWords{"cmd", "/d", "/s", "/c"};

/// CreateProcess() would look in Glowgrid's folders, not in the child's, and only for an .exe.
QString findProgram(const ChildOptions& options, const QProcessEnvironment& environment) {
    if (!QDir::fromNativeSeparators(options.program).contains(u'/')) {
        return QStandardPaths::findExecutable(
            options.program, environment.value("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts));
    }
    const QFileInfo named(QDir(options.folder), options.program);
    const QString found = QStandardPaths::findExecutable(named.fileName(), {named.absolutePath()});
    return found.isEmpty() && named.isFile() ? named.absoluteFilePath() : found;
}

Handle openForChild(const QString& path) {
    SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
    const HANDLE file = CreateFileW(qUtf16Printable(QDir::toNativeSeparators(path)), GENERIC_READ,
                                    FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inheritable,
                                    OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        throw std::system_error(int(GetLastError()), std::system_category());
    }
    return Handle(file);
}

} // namespace

struct Child::State {
    Job job;
    Handle input;
    QProcess process;
    std::chrono::milliseconds processor{};
    QElapsedTimer sinceWork;
};

Child::Child(const ChildOptions& options) : state_(std::make_unique<State>()) {
    if (!options.confinement.folder.isEmpty()) {
        throw std::system_error(std::make_error_code(std::errc::not_supported));
    }
    QProcessEnvironment environment;
    if (options.terminal) {
        // On a pipe it would hold its output back, and crash on a character outside the system's code page.
        environment.insert("PYTHONUNBUFFERED", "1");
        environment.insert("PYTHONIOENCODING", "utf-8");
    }
    for (const QString& variable : options.environment) {
        // The names of cmd's own variables start with `=`.
        const qsizetype equals = variable.indexOf(u'=', 1);
        environment.insert(variable.left(equals), variable.mid(equals + 1));
    }
    QProcess& process = state_->process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(options.folder);
    process.setProgram(findProgram(options, environment));
    if (process.program().isEmpty()) {
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    }
    if (QStringList(options.program) + options.arguments.mid(0, options.arguments.size() - 1) == shellWords) {
        // cmd does not read quotes as other programs do.
        process.setNativeArguments(shellWords.sliced(1).join(u' ') + " \"" + options.arguments.back() + u'"');
    } else {
        process.setArguments(options.arguments);
    }
    state_->input = openForChild(options.input);
    state_->job.prepare(process, state_->input.get());
    process.start();
    if (!process.waitForStarted(-1)) {
        throw std::system_error(std::make_error_code(std::errc::executable_format_error));
    }
    state_->sinceWork.start();
}

Child::~Child() {
    stop();
    state_->process.waitForFinished();
}

void Child::stop() {
    state_->job.endAll();
}

std::optional<Child::End> Child::read(std::chrono::milliseconds wait, QByteArray& output,
                                      QByteArray& errors) {
    QProcess& process = state_->process;
    process.waitForFinished(int(wait.count()));
    output += process.readAllStandardOutput();
    errors += process.readAllStandardError();
    if (process.state() != QProcess::NotRunning) {
        return std::nullopt;
    }
    stop();
    return End{process.exitStatus() == QProcess::CrashExit, process.exitCode(),
               std::max(state_->processor, state_->job.processorTime())};
}

Child::Load Child::load() const {
    // Windows does not say cheaply whether a thread is waiting for a processor, so recent work stands for
    // that.
    constexpr qint64 recentMilliseconds = 1000;
    if (const auto now = state_->job.processorTime(); now > state_->processor) {
        state_->processor = now;
        state_->sinceWork.start();
    }
    Load load{state_->processor, !state_->sinceWork.hasExpired(recentMilliseconds)};
    for (const Handle& process : state_->job.processes()) {
        PROCESS_MEMORY_COUNTERS memory{};
        GetProcessMemoryInfo(process.get(), &memory, sizeof memory);
        load.memory += qint64(memory.WorkingSetSize);
        std::array<wchar_t, 1024> path{};
        if (DWORD size = path.size(); QueryFullProcessImageNameW(process.get(), 0, path.data(), &size)) {
            load.programs << QFileInfo(QString::fromWCharArray(path.data())).completeBaseName();
        }
    }
    return load;
}

bool Child::hasReadInput() const {
    LARGE_INTEGER position{};
    return SetFilePointerEx(state_->input.get(), {}, &position, FILE_CURRENT) && position.QuadPart > 0;
}

QStringList shellCommand(const QString& line) {
    return shellWords + QStringList(line);
}

QString signalName(int number) {
    const auto tr = [](const char* text) { return QCoreApplication::translate("glowgrid::platform", text); };
    switch (DWORD(number)) {
    case STATUS_ACCESS_VIOLATION: return tr("Access violation");
    case STATUS_STACK_OVERFLOW: return tr("Stack overflow");
    case STATUS_INTEGER_DIVIDE_BY_ZERO: return tr("Division by zero");
    case STATUS_ILLEGAL_INSTRUCTION: return tr("Illegal instruction");
    // What abort() and a Rust panic end with, whatever its name says.
    case STATUS_STACK_BUFFER_OVERRUN: return tr("Aborted");
    case STATUS_DLL_NOT_FOUND: return tr("A DLL that it needs was not found");
    default: return tr("Windows exception 0x%1").arg(DWORD(number), 8, 16);
    }
}

bool isBadAddress(int signal) {
    return DWORD(signal) == STATUS_ACCESS_VIOLATION || DWORD(signal) == STATUS_STACK_OVERFLOW;
}

} // namespace glowgrid::platform
