#include "debugger/locate/forks.h"

#include <QDir>
#include <QRegularExpression>

namespace glowgrid::debug::locate {
namespace {

// Python runs sitecustomize before the solver, so a fork that returns from it goes on as a run of its own.
// Both streams get a mark before each run and after the last, with the status and milliseconds of the one
// before. It breaks off after some seconds, so that the search keeps to its time.
constexpr auto siteCustomize = R"(import atexit, gc, os, signal, sys, time
def fork_each(names, imports, first, path, lines, hasty, *tries):
    os.environ["PYTHONPATH"] = os.environ["PYTHONPATH"].partition(os.pathsep)[2]
    fork, write, status, took = os.fork, sys.stdout.write, 0, 0
    def save(name, text):
        with open(name, "wb") as file: file.write(text)
    def leave(status): sys.stdout.flush(), sys.stderr.flush(), os._exit(status)
    def write_some(text):
        nonlocal lines
        write(text)
        lines -= text.count("\n")
        if lines <= 0: leave(99)
    def read(name):
        with open(name, "rb", closefd=name != 0) as file: return file.read()
    names = [*names.split(b"\n"), *(word for word in sys.argv if ".glowgrid" in word)]
    forms = {name: read(name) for name in [0, *filter(os.path.isfile, names)]}
    forms = {name: form for name, form in forms.items() if form.split() == first.split()}
    if not forms: os._exit(0)
    for module in imports.decode().split():
        try: __import__(module)
        except Exception: pass
    gc.freeze()
    deadline = time.time() + 4
    for number, one in enumerate(tries + (None,)):
        for stream in 1, 2: os.write(stream, b"\1glowgrid %d %d %d\1" % (number, status, took))
        if not one or time.time() > deadline: os._exit(0)
        grid, limit, version = one
        if version: save(path, version)
        for name, form in forms.items():
            end = b"\r\n" if b"\r" in form else b"\n"
            save(name or __file__, end.join(grid.split()) + form[len(form.rstrip()):])
        child = fork()
        if not child:
            signal.setitimer(signal.ITIMER_PROF, limit / 1000), signal.alarm(limit // 50 + 1)
            os.dup2(os.open(__file__, os.O_RDONLY), 0) if 0 in forms else os.lseek(0, 0, 0)
            if lines: sys.stdout.write = write_some
            if hasty: atexit.register(lambda: leave(int(hasattr(sys, "last_type"))))
            return
        _, status, used = os.wait4(child, 0)
        status = -1 if status in (signal.SIGPROF, signal.SIGALRM) else status
        took = 1000 * (used.ru_utime + used.ru_stime)
fork_each()";
constexpr auto siteFolder = ".glowgrid-site";

QByteArray literal(const QByteArray& bytes) {
    return "b'" + bytes.toPercentEncoding(" ()[]:,=+", "", '\1').replace('\1', "\\x") + "',";
}

struct Piece {
    QByteArray printed;
    QByteArrayList mark;
};

/// What stands before each mark, as long as none is missing.
std::vector<Piece> piecesOf(const QByteArray& output) {
    std::vector<Piece> pieces;
    for (qsizetype from = 0;;) {
        const qsizetype at = output.indexOf("\1glowgrid " + QByteArray::number(pieces.size()) + ' ', from);
        const qsizetype end = at < 0 ? at : output.indexOf('\1', at + 1);
        if (end < 0) {
            return pieces;
        }
        pieces.push_back({output.sliced(from, at - from), output.sliced(at, end - at).split(' ')});
        from = end + 1;
    }
}

} // namespace

Forks::Forks(const QString& folder, const QString& input, const FileContents& sources)
    : folder_(folder), names_(QDir(folder).relativeFilePath(input).toUtf8()) {
    static const QRegularExpression import(R"(^(?:import|from) ((\w+)[\w.]*))",
                                           QRegularExpression::MultilineOption);
    for (const auto& [path, text] : sources) {
        names_ += '\n' + QDir(folder).relativeFilePath(path).toUtf8();
        for (const QRegularExpressionMatch& match : import.globalMatch(QString::fromLatin1(text))) {
            // The user's own modules may be edited.
            const QRegularExpression own(u'/' + match.captured(2) + "[./]");
            if (std::ranges::none_of(sources, [&](const auto& file) { return file.first.contains(own); })) {
                imports_ += match.captured(1).toLatin1() + ' ';
            }
        }
    }
}

void Forks::addTo(RunRequest& request, std::span<const Try> tries, const QString& path, Stop stop) const {
    const auto rowsOf = [](const Grid& grid) { return literal(QByteArray::fromStdString(grid.text())); };
    QByteArray script = siteCustomize + literal(names_) + literal(imports_) + rowsOf(request.grid) +
                        literal(QDir(folder_).relativeFilePath(path).toUtf8()) +
                        QByteArray::number(stop.lines) + (stop.hasty ? ",1" : ",0");
    for (const Try& one : tries) {
        script += ",(" + rowsOf(*one.grid) + QByteArray::number(one.limit.count()) + ',' +
                  literal(one.version != nullptr ? *one.version : "") + ')';
        request.timeLimit += one.limit;
        if (one.version != nullptr) {
            // So that it is in the scratch copy, wherever the user keeps it.
            request.edits[path] = *one.version;
        }
    }
    request.edits[QDir(folder_).absoluteFilePath(siteFolder) + "/sitecustomize.py"] = script + ")\n";
    request.environment["PYTHONPATH"] = siteFolder;
}

std::vector<Observation> Forks::resultsIn(const Observation& run) {
    const std::vector<Piece> output = piecesOf(run.standardOutput);
    const std::vector<Piece> errors = piecesOf(run.standardError);
    std::vector<Observation> results;
    for (std::size_t i = 1; i < std::min(output.size(), errors.size()); ++i) {
        const int status = output[i].mark.value(2).toInt();
        const bool exited = status % 256 == 0;
        results.push_back({.ending = status < 0           ? Ending::TimedOut
                                     : status == 99 * 256 ? Ending::Stopped
                                     : exited             ? Ending::Exited
                                                          : Ending::Signalled,
                           .status = exited ? status / 256 : status % 128,
                           .standardOutput = output[i].printed,
                           .standardError = errors[i].printed,
                           .took = Duration(output[i].mark.value(3).toInt())});
    }
    return results;
}

} // namespace glowgrid::debug::locate
