#include "services/solver/solver.h"

#include "services/io/error.h"
#include "services/puzzle/debug_words.h"
#include "services/solver/process.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace glowgrid::debug {
namespace {

void validate(const Solver& solver, const QRegularExpression& pattern) {
    if (solver.command.value(0).isEmpty()) {
        throw io::Error(tr("There is no command to run."));
    }
    if (!QDir(solver.workingFolder).exists()) {
        throw io::Error(tr("The working folder %1 does not exist.").arg(solver.workingFolder));
    }
    const QString name = QDir::cleanPath(solver.inputName);
    if (QDir::isAbsolutePath(name) || name == "." || name.section(u'/', 0, 0) == "..") {
        throw io::Error(
            tr("The input's name must be a relative path that stays inside the scratch folder, such "
               "as input.txt or inputs/16.txt, not %1.")
                .arg(solver.inputName));
    }
    if (!pattern.isValid()) {
        throw io::Error(tr("The answer pattern is not a regular expression: %1.").arg(pattern.errorString()));
    }
}

void writeInput(const QString& path, const Grid& grid) {
    const auto text = QByteArray::fromStdString(grid.text());
    QFile file(path);
    if (!QFileInfo(path).dir().mkpath(".") || !file.open(QIODevice::WriteOnly) ||
        file.write(text) != text.size() || !file.flush()) {
        throw io::Error(tr("Cannot write the grid to %1: %2.").arg(path, file.errorString()));
    }
}

/// A script or class path named from the working folder must still be found from the scratch folder.
QString anchored(const QString& word, const Solver& solver) {
    const QFileInfo file(QDir(solver.workingFolder), word);
    const bool isPath = file.isFile() || (file.isDir() && (word == "." || word.contains(u'/')));
    const bool isInput = QDir::cleanPath(word) == QDir::cleanPath(solver.inputName);
    return isPath && !isInput ? file.absoluteFilePath() : word;
}

Launch launchOf(const Solver& solver, const QString& scratch, const QString& gridFile) {
    const bool inScratch = !solver.inputName.isEmpty();
    const QString& program = solver.command.front();
    Launch launch{program.contains(u'/') ? QDir(solver.workingFolder).absoluteFilePath(program) : program,
                  solver.command.sliced(1), inScratch ? scratch : solver.workingFolder, gridFile,
                  solver.timeLimit};
    for (QString& argument : launch.arguments) {
        if (argument.contains("{}")) {
            argument.replace("{}", gridFile);
            launch.input = QProcess::nullDevice();
        } else if (inScratch) {
            argument = anchored(argument, solver);
        }
    }
    return launch;
}

/// A dash after a letter or digit, as in `day-16`, is no sign.
std::optional<Answer> lastInteger(QStringView text) {
    const auto isDigit = [](QChar c) { return c >= u'0' && c <= u'9'; };
    const auto last = std::find_if(text.rbegin(), text.rend(), isDigit);
    auto first = std::find_if_not(last, text.rend(), isDigit);
    if (first != text.rend() && *first == u'-' &&
        (first + 1 == text.rend() || !first[1].isLetterOrNumber())) {
        ++first;
    }
    bool fits = false;
    const Answer answer = QStringView(first.base(), last.base()).toLongLong(&fits);
    return fits ? std::optional(answer) : std::nullopt;
}

std::optional<Answer> answerIn(const QString& output, const QRegularExpression& pattern) {
    if (pattern.pattern().isEmpty()) {
        return lastInteger(output);
    }
    std::optional<Answer> answer;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(output)) {
        const std::optional<Answer> found =
            lastInteger(match.capturedView(pattern.captureCount() > 0 ? 1 : 0));
        answer = found ? found : answer;
    }
    return answer;
}

QString tailOf(const QByteArray& output) {
    constexpr qsizetype longest = 4000;
    const QString tail = withoutTerminalCodes(QString::fromUtf8(output.right(longest)));
    return output.size() > longest ? u'…' + tail : tail;
}

} // namespace

Run runSolver(const Solver& solver, const Grid& grid, const Control& control) {
    const QRegularExpression pattern(solver.answerPattern, QRegularExpression::MultilineOption);
    validate(solver, pattern);
    const QTemporaryDir scratch(QDir::temp().absoluteFilePath("glowgrid-XXXXXX"));
    if (!scratch.isValid()) {
        throw io::Error(tr("Cannot make a scratch folder: %1.").arg(scratch.errorString()));
    }
    const QString gridFile =
        scratch.filePath(solver.inputName.isEmpty() ? "input.txt" : QDir::cleanPath(solver.inputName));
    writeInput(gridFile, grid);
    const Exit end = runProcess(launchOf(solver, scratch.path(), gridFile), control);
    const bool finished = end.ending == Ending::Exited;
    return {end.ending,
            end.status,
            finished ? answerIn(withoutTerminalCodes(QString::fromUtf8(end.standardOutput)), pattern)
                     : std::nullopt,
            tailOf(end.standardOutput),
            tailOf(end.standardError),
            end.took,
            end.standardOutput};
}

} // namespace glowgrid::debug
