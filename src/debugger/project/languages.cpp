#include "debugger/project/languages.h"

#include "debugger/project/project.h"
#include "services/io/error.h"
#include "services/puzzle/debug_words.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace glowgrid::debug {
namespace {

/// What is built gets this name, in the scratch copy.
constexpr auto builtName = "./solver.out";

QRegularExpression lines(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

QString stringOf(const QString& path) {
    return QString::fromUtf8(textOf(path));
}

/// The path of the nearest file of that name in a folder or above it, or nothing.
QString nearest(const QString& name, QDir folder) {
    while (!folder.exists(name)) {
        if (folder.exists(".git") || !folder.cdUp()) {
            return {};
        }
    }
    return folder.filePath(name);
}

QString cacheHome() {
    return qEnvironmentVariable("XDG_CACHE_HOME", QDir::homePath() + "/.cache");
}

struct SourceFile {
    QFileInfo file;
    QString text;
    /// Where it will run.
    QDir folder;

    QString relative(const QString& path) const {
        const QString name = folder.relativeFilePath(path);
        return name.isEmpty() ? "." : name.startsWith(u'-') ? "./" + name : name;
    }
    QString name() const { return relative(file.filePath()); }
    QString near(const QString& name) const { return nearest(name, file.dir()); }
    QString words(const QStringList& paths) const {
        QStringList all;
        std::ranges::transform(paths, std::back_inserter(all),
                               [&](const QString& path) { return shellWord(relative(path)); });
        return all.join(u' ');
    }
};

Invocation built(const QString& build) {
    return {.command = {builtName}, .build = build};
}

/// Poetry and Pipenv name an environment by a hash of the project's path, which is another in the scratch
/// copy.
QString managedEnvironment(const QDir& folder) {
    const auto find = [](const QString& store, const QString& hashed) {
        const QString hash =
            QString::fromLatin1(QCryptographicHash::hash(hashed.toUtf8(), QCryptographicHash::Sha256)
                                    .toBase64(QByteArray::Base64UrlEncoding)
                                    .first(8));
        return QDir(store).entryInfoList({"*-" + hash + '*'}, QDir::Dirs, QDir::Time).value(0).filePath();
    };
    const QString poetry =
        find(qEnvironmentVariable("POETRY_VIRTUALENVS_PATH",
                                  qEnvironmentVariable("POETRY_CACHE_DIR", cacheHome() + "/pypoetry") +
                                      "/virtualenvs"),
             QFileInfo(nearest("pyproject.toml", folder)).path());
    return !poetry.isEmpty()
               ? poetry
               : find(qEnvironmentVariable("WORKON_HOME", QDir::homePath() + "/.local/share/virtualenvs"),
                      nearest("Pipfile", folder));
}

Invocation wayOfPython(const SourceFile& source) {
    // On Windows, python3 only opens the Microsoft Store.
    QString python = QSysInfo::productType() == "windows" ? "python" : "python3";
    if (const QString managed = managedEnvironment(source.file.dir()); !managed.isEmpty()) {
        python = managed + "/bin/python";
    }
    for (const char* own :
         {"env/bin/python", "venv/bin/python", ".venv/bin/python", ".venv/Scripts/python.exe"}) {
        python = source.near(own).isEmpty() ? python : source.relative(source.near(own));
    }
    // What is done at the left margin, other than importing and defining, makes it a script.
    const bool script = source.text.contains(lines(R"(^(if |for |with |print|[\w.]+\())"));
    if (!script && source.text.contains(lines(R"(^\s*def test)"))) {
        return {.command = source.text.contains("TestCase")
                               ? QStringList{python, "-m", "unittest", source.name()}
                               : QStringList{python, "-m", "pytest", "-q", "-s", source.name()}};
    }
    if (source.text.contains(lines(R"(^from \.)")) && source.name().contains(u'/')) {
        return {.command = {python, "-m", source.name().chopped(3).replace(u'/', u'.')}};
    }
    return {.command = {python, source.name()}};
}

Invocation wayOfTypeScript(const SourceFile& source) {
    if (source.text.contains("Deno.") || !source.near("deno.json").isEmpty()) {
        return {.command = {"deno", "run", "--allow-all", source.name()}};
    }
    if (source.text.contains("Bun.")) {
        return {.command = {"bun", source.name()}};
    }
    const auto tool = [&](const QString& name) {
        const QString own = source.near("node_modules/.bin/" + name);
        return !own.isEmpty()                                   ? source.relative(own)
               : QStandardPaths::findExecutable(name).isEmpty() ? QString()
                                                                : name;
    };
    for (const char* runner : {"tsx", "bun"}) {
        if (!tool(runner).isEmpty()) {
            return {.command = {tool(runner), source.name()}};
        }
    }
    if (tool("tsc").isEmpty()) {
        // From version 22.18 on.
        return {.command = {"node", source.name()}};
    }
    // Like the others it is to check no types: tsc complains, but translates all the same.
    const bool modules = source.file.suffix() == "mts" ||
                         stringOf(source.near("package.json")).contains(lines(R"("type":\s*"module")"));
    const QString script = source.name().chopped(2) + "js";
    return {.command = {"node", script},
            .build = QString("%1 --target es2022 --module %2 --moduleResolution node --esModuleInterop "
                             "--noLib %3 || node --check %4")
                         .arg(shellWord(tool("tsc")), modules ? "es2022" : "commonjs",
                              shellWord(source.name()), shellWord(script))};
}

/// With the sources that lie beside the headers it includes.
QStringList withItsModules(const QFileInfo& main) {
    static const QRegularExpression include(R"re(#\s*include\s*"([^"]+)\.h(?:pp|h)?")re");
    QStringList sources{main.filePath()};
    for (qsizetype i = 0; i < sources.size(); ++i) {
        for (const QRegularExpressionMatch& match : include.globalMatch(stringOf(sources[i]))) {
            const QString module =
                QFileInfo(QFileInfo(sources[i]).dir(), match.captured(1) + u'.' + main.suffix())
                    .canonicalFilePath();
            if (!module.isEmpty() && !sources.contains(module)) {
                sources << module;
            }
        }
    }
    return sources;
}

// Neither is optimised, which would expose undefined behaviour that the user's plain build may not.
Invocation wayOfC(const SourceFile& source) {
    return built(QString("cc -o %1 %2 -lm").arg(builtName, source.words(withItsModules(source.file))));
}

Invocation wayOfCpp(const SourceFile& source) {
    const QString libraries = source.text.contains("<fmt/") ? " -lfmt" : "";
    return built(
        QString("c++ -std=c++2b -o %1 %2").arg(builtName, source.words(withItsModules(source.file))) +
        libraries);
}

Invocation wayOfGo(const SourceFile& source) {
    if (source.file.fileName().endsWith("_test.go") || !source.text.contains(lines(R"(^package main\b)"))) {
        return {.command = {"go", "test", "-v", "./" + source.relative(source.file.path())}};
    }
    // Days often share a folder, each with a main of its own.
    QStringList files;
    bool otherMain = false;
    for (const QFileInfo& other : source.file.dir().entryInfoList({"*.go"}, QDir::Files)) {
        const bool isMain = canStart(other.filePath());
        otherMain = otherMain || (isMain && other != source.file);
        if ((!isMain || other == source.file || !canStart(source.file.filePath())) &&
            !other.fileName().endsWith("_test.go")) {
            files << other.filePath();
        }
    }
    const QString build = QString("go build -o %1 ").arg(builtName);
    const QString alone = build + shellWord(source.name());
    return built(files.size() == 1 ? alone
                 : otherMain       ? alone + " || " + build + source.words(files)
                                   : build + source.words(files));
}

Invocation wayOfJava(const SourceFile& source) {
    QString mainClass = source.file.completeBaseName();
    const qsizetype main = source.text.indexOf(lines(R"(void\s+main\s*\()"));
    for (const QRegularExpressionMatch& type :
         lines(R"(^(public )?(?:\w+ )*?(?:class|enum|record|interface) (\w+))").globalMatch(source.text)) {
        if (type.hasCaptured(1) && type.captured(2) != source.file.completeBaseName()) {
            // javac insists that a public class is named like its file.
            return {.command = {"java", source.name()}};
        }
        mainClass = type.capturedStart() < main ? type.captured(2) : mainClass;
    }
    const QString package = lines(R"(^\s*package\s+([\w.]+)\s*;)").match(source.text).captured(1);
    const QString top = QDir::cleanPath(
        source.file.path() + QString("/..").repeated(package.isEmpty() ? 0 : package.count(u'.') + 1));
    const QStringList classPath{builtName, source.relative(top),
                                source.relative(QDir::cleanPath(top + "/../resources"))};
    return {.command = {"java", "-cp", classPath.join(QDir::listSeparator()),
                        (package.isEmpty() ? "" : package + u'.') + mainClass},
            .build = QString("javac -encoding UTF-8 -d %1 -sourcepath %2 %3")
                         .arg(builtName, source.words({top}), shellWord(source.name()))};
}

/// Cargo's options for the program that a source belongs to; none if it belongs to none.
QStringList cargoTarget(const SourceFile& source, const QString& manifest) {
    const QDir crate = QFileInfo(manifest).dir();
    const QString path = crate.relativeFilePath(source.file.filePath());
    const auto value = [](const QString& table, const QString& key) {
        return lines("^\\s*" + key + R"(\s*=\s*["'](?:\./)?([^"']+))").match(table).captured(1);
    };
    const bool inMain =
        path == "src/main.rs" ||
        (path.startsWith("src/") && !canStart(source.file.filePath()) && !path.startsWith("src/bin/"));
    QStringList main;
    for (const QString& table : stringOf(manifest).split(lines(R"(^\s*\[+)"))) {
        const QString kind = table.section(u']', 0, 0);
        if ((kind == "bin" || kind == "example") &&
            (value(table, "path") == path || (inMain && value(table, "path") == "src/main.rs"))) {
            return {"--" + kind, value(table, "name")};
        }
        if (kind == "package" && inMain && crate.exists("src/main.rs")) {
            main = {"--bin", value(table, "name")};
        }
    }
    const QRegularExpressionMatch usual = lines(R"(^(?:src/(bin)|(example)s)/([^/]+?)(\.rs$|/))").match(path);
    return usual.hasMatch() ? QStringList{"--" + usual.captured(1) + usual.captured(2), usual.captured(3)}
                            : main;
}

Invocation wayOfRust(const SourceFile& source) {
    const QString manifest = source.near("Cargo.toml");
    const QStringList target = manifest.isEmpty() ? QStringList() : cargoTarget(source, manifest);
    const bool onlyTests = target.isEmpty() && !canStart(source.file.filePath());
    if (manifest.isEmpty() || (target.isEmpty() && !onlyTests)) {
        const QString build = QString("rustc -O%1 -o %2 %3 --edition ")
                                  .arg(onlyTests ? " --test" : "", builtName, shellWord(source.name()));
        return {.command = onlyTests ? QStringList{builtName, "--nocapture"} : QStringList{builtName},
                .build = build + "2021 || " + build + "2024"};
    }
    QStringList options = QStringList{"--release", "--quiet"} + target;
    if (QFileInfo(manifest).path() != source.folder.path()) {
        options << "--manifest-path" << source.relative(manifest);
    }
    const auto line = [&](const QStringList& words) { return Invocation{.command = words + options}.line(); };
    if (!onlyTests) {
        return {.command = QStringList{"cargo", "run"} + options, .build = line({"cargo", "build"})};
    }
    const QString module =
        source.file.fileName() == "mod.rs" ? source.file.dir().dirName() : source.file.completeBaseName();
    options += source.file.dir().dirName() == "tests" ? QStringList{"--test", module}
               : module == "lib"                      ? QStringList{"--lib"}
                                                      : QStringList{"--lib", module};
    return {.command = QStringList{"cargo", "test"} + options + QStringList{"--", "--nocapture"},
            .build = line({"cargo", "test", "--no-run"})};
}

Invocation wayOfHaskell(const SourceFile& source) {
    const QString module = lines(R"(^module\s+([\w.]+))").match(source.text).captured(1);
    return built(QString("ghc -O -i%1 -main-is %2 -o %3 %4")
                     .arg(source.words({source.file.path()}), module.isEmpty() ? "Main" : module, builtName,
                          shellWord(source.name())));
}

/// Lists are parted by spaces.
struct Language {
    QString name;
    QString endings;
    /// The words before a script's name.
    QString interpreter = {};
    /// For a language that needs more thought.
    Invocation (*way)(const SourceFile&) = nullptr;
    /// A regular expression for the main function of a compiled language.
    QString main = {};
    /// The time in which one runs is not the solver's.
    QString compilers = {};
    /// These stay while the solver runs.
    QString buildTools = {};
    /// Its caches and downloads: absolute, below `~` or `$CACHE`, or `$NAME` for a variable's value.
    QString folders = {};
    /// Each `NAME=value`.
    QString settings = {};
};

const std::vector<Language>& languages() {
    static const std::vector<Language> all{
        {.name = "Python",
         .endings = "py",
         .interpreter = "python3",
         .way = wayOfPython,
         .folders =
             "$CACHE/pip $CACHE/pypoetry $CACHE/uv $CACHE/matplotlib ~/.config/matplotlib ~/.pyenv /dev/shm",
         .settings = "PYTHONDONTWRITEBYTECODE=1 MPLBACKEND=Agg UV_NO_SYNC=1 UV_OFFLINE=1"},
        {.name = "Jupyter", .endings = "ipynb", .way = wayOfPython},
        {.name = "JavaScript",
         .endings = "js mjs cjs",
         .interpreter = "node",
         .folders = "~/.npm ~/.nvm $CACHE/node $CACHE/yarn",
         .settings = "npm_config_offline=true npm_config_update_notifier=false"},
        {.name = "TypeScript",
         .endings = "ts mts",
         .way = wayOfTypeScript,
         .folders = "$CACHE/deno $DENO_DIR ~/.bun",
         .settings = "DENO_NO_UPDATE_CHECK=1"},
        {.name = "Ruby", .endings = "rb", .interpreter = "ruby", .folders = "~/.bundle ~/.gem"},
        {.name = "Perl", .endings = "pl", .interpreter = "perl"},
        {.name = "PHP", .endings = "php", .interpreter = "php"},
        {.name = "Lua", .endings = "lua", .interpreter = "lua"},
        {.name = "Julia", .endings = "jl", .interpreter = "julia", .folders = "~/.julia"},
        {.name = "R", .endings = "r", .interpreter = "Rscript"},
        {.name = "Elixir", .endings = "exs", .interpreter = "elixir", .folders = "~/.mix ~/.hex $CACHE/mix"},
        {.name = "Tcl", .endings = "tcl", .interpreter = "tclsh"},
        {.name = "Bash", .endings = "sh", .interpreter = "bash"},
        {.name = "AWK", .endings = "awk", .interpreter = "awk -f"},
        {.name = "C",
         .endings = "c",
         .way = wayOfC,
         .main = R"(\bmain\s*\()",
         .compilers = "cc1 as ld ld.lld mold clang",
         .buildTools = "make cmake ninja cc gcc collect2",
         .folders = "$CACHE/ccache ~/.ccache $CCACHE_DIR"},
        {.name = "C++",
         .endings = "cpp cc cxx",
         .way = wayOfCpp,
         .main = R"(\bmain\s*\()",
         .compilers = "cc1plus clang++",
         .buildTools = "c++ g++"},
        {.name = "Go",
         .endings = "go",
         .way = wayOfGo,
         .main = R"(^func main\()",
         .compilers = "compile asm cgo link vet",
         .buildTools = "go",
         .folders = "$CACHE/go-build $GOCACHE ~/go/pkg $GOMODCACHE ~/.config/go/",
         .settings = "GOPROXY=off"},
        {.name = "Java",
         .endings = "java",
         .way = wayOfJava,
         .main = R"(void\s+main\s*\()",
         .compilers = "javac",
         .folders = "/tmp/hsperfdata_ ~/.m2 ~/.gradle"},
        {.name = "Rust",
         .endings = "rs",
         .way = wayOfRust,
         .main = R"(fn\s+main\s*\(|solution!\()",
         .compilers = "rustc rustdoc rust-lld",
         .buildTools = "cargo",
         .folders = "~/.cargo $CARGO_HOME ~/.rustup $RUSTUP_HOME",
         .settings = "CARGO_NET_OFFLINE=true"},
        {.name = "Haskell",
         .endings = "hs",
         .way = wayOfHaskell,
         .main = R"(^main\b)",
         .buildTools = "ghc cabal stack",
         .folders = "~/.cabal ~/.stack ~/.ghcup"},
        // These need the user's own command.
        {.name = {},
         .endings = "h hpp hh kt kts scala sc cs fs fsx swift dart zig nim ml clj ex erl lisp scm rkt d cr "
                    "groovy pas f90 adb raku pm odin v gleam",
         .buildTools = "dotnet zig nim dune",
         .folders = "~/.dotnet ~/.nuget /tmp/.dotnet $CACHE/zig $CACHE/nim"}};
    return all;
}

/// A column of the table, for all languages.
QStringList allOf(QString Language::*column) {
    QStringList words;
    for (const Language& language : languages()) {
        words += (language.*column).split(u' ', Qt::SkipEmptyParts);
    }
    return words;
}

const Language* languageOf(const QString& path) {
    static const auto byEnding = [] {
        QHash<QString, const Language*> map;
        for (const Language& language : languages()) {
            for (const QString& ending : language.endings.split(u' ')) {
                map.insert(ending, &language);
            }
        }
        return map;
    }();
    return byEnding.value(QFileInfo(path).suffix().toLower());
}

/// The first of the likely folders from which most of the paths in the source lead to a file.
QString folderFor(const QFileInfo& file, const QByteArray& text, const QString& preferred) {
    QStringList folders;
    if (const QString folder = QDir(preferred).canonicalPath();
        !preferred.isEmpty() && liesIn(file.path(), folder) && file.suffix() != "ipynb") {
        folders << folder;
    }
    if (const QString manifest = nearest("Cargo.toml", file.dir());
        file.suffix() == "rs" && !manifest.isEmpty()) {
        folders << QFileInfo(manifest).path();
    }
    QDir above = file.dir();
    do {
        folders << above.path();
    } while (folders.size() < 8 && !above.exists(".git") && above.cdUp() &&
             !liesIn(QDir::homePath(), above.path()) && !liesIn(QDir::tempPath(), above.path()));
    const QStringList paths = quotedPaths(text);
    const auto leadsToFiles = [&](const QString& folder) {
        return std::ranges::count_if(paths, [&](const QString& path) {
            const QFileInfo named(QDir(folder), path);
            return named.isFile() || (path.count(u'/') > 0 && !path.startsWith(u'/') &&
                                      !path.startsWith(u'.') && named.dir().exists());
        });
    };
    return *std::ranges::max_element(folders, {}, leadsToFiles);
}

} // namespace

bool isSource(const QString& path) {
    return languageOf(path) != nullptr;
}

bool isCompiled(const QString& source) {
    return isSource(source) && !languageOf(source)->main.isEmpty();
}

bool hasUsualWay(const QString& source) {
    return isSource(source) && !languageOf(source)->name.isEmpty();
}

bool canStart(const QString& source) {
    return hasUsualWay(source) && stringOf(source).contains(lines(languageOf(source)->main));
}

QStringList languageNames() {
    return allOf(&Language::name);
}

bool isInterpreter(const QString& program) {
    return allOf(&Language::interpreter).contains(program) || program.startsWith("python") ||
           program.startsWith("pypy");
}

bool isCompiler(const QString& program) {
    static const QStringList compilers = allOf(&Language::compilers);
    return compilers.contains(program);
}

bool isBuildTool(const QString& program) {
    static const QStringList tools = allOf(&Language::buildTools);
    return tools.contains(program) || isCompiler(program);
}

QStringList toolFolders() {
    QStringList folders;
    for (const QString& name : allOf(&Language::folders)) {
        const QString folder = name.startsWith(u'~')       ? QDir::homePath() + name.sliced(1)
                               : name.startsWith("$CACHE") ? cacheHome() + name.sliced(6)
                               : name.startsWith(u'$')     ? qEnvironmentVariable(qPrintable(name.sliced(1)))
                                                           : name;
        folders << folder << QFileInfo(folder).canonicalFilePath();
    }
    folders.removeIf([](const QString& folder) { return !QDir::isAbsolutePath(folder); });
    folders.removeDuplicates();
    return folders;
}

QString sharedBuildFolder(const QString& folder) {
    QString target = qEnvironmentVariable("CARGO_TARGET_DIR", qEnvironmentVariable("CARGO_BUILD_TARGET_DIR"));
    QDir from(folder);
    QStringList configurations;
    for (QDir above(folder); configurations << above.filePath(".cargo"), above.cdUp();) {
    }
    configurations << qEnvironmentVariable("CARGO_HOME", QDir::homePath() + "/.cargo");
    for (const QString& place : std::as_const(configurations)) {
        if (target.isEmpty()) {
            target = lines(R"(^\s*(?:build\.)?target-dir\s*=\s*["']([^"']+))")
                         .match(stringOf(place + "/config.toml") + stringOf(place + "/config"))
                         .captured(1);
            from = QFileInfo(place).dir();
        }
    }
    const QFileInfo found(from, target);
    return target.isEmpty() ? QString()
           : found.exists() ? found.canonicalFilePath()
                            : QDir::cleanPath(found.absoluteFilePath());
}

void prepareTools(QProcessEnvironment& environment, const Invocation& how,
                  const std::function<QString(const QString&)>& inScratch) {
    for (const QString& setting : allOf(&Language::settings) + QStringList("NO_COLOR=1")) {
        environment.insert(setting.section(u'=', 0, 0), setting.section(u'=', 1));
    }
    environment.insert("GOFLAGS", (environment.value("GOFLAGS") + " -count=1 -buildvcs=false").trimmed());
    // Programs are started from these two, so the tools have to know where they really are.
    environment.insert("GOCACHE", inScratch(qEnvironmentVariable("GOCACHE", cacheHome() + "/go-build")));
    if (const QString target = sharedBuildFolder(how.folder); !target.isEmpty()) {
        environment.insert("CARGO_TARGET_DIR", inScratch(target));
    }
    if (const QString program = QFileInfo(how.command.value(0)).fileName();
        program == "poetry" || program == "pipenv") {
        if (const QString managed = managedEnvironment(how.folder); !managed.isEmpty()) {
            environment.insert("VIRTUAL_ENV", managed);
        }
    }
}

Invocation builtOnce(Invocation how) {
    if (how.command.mid(0, 2) != QStringList{"go", "run"} || !how.build.isEmpty() || how.command.size() < 3 ||
        how.command[2].startsWith(u'-')) {
        return how;
    }
    // It takes either some files or one package.
    qsizetype end = 3;
    while (how.command[2].endsWith(".go") && how.command.value(end).endsWith(".go")) {
        ++end;
    }
    how.build =
        Invocation{.command = QStringList{"go", "build", "-o", builtName} + how.command.sliced(2, end - 2)}
            .line();
    how.command = QStringList(builtName) + how.command.sliced(end);
    return how;
}

QStringList quotedPaths(const QByteArray& source) {
    static const QRegularExpression quoted(R"re(["'`]([\w./~-][\w ./~{}$%-]{2,200})\\?["'`])re",
                                           QRegularExpression::UseUnicodePropertiesOption);
    QStringList paths;
    for (const QRegularExpressionMatch& match : quoted.globalMatch(QString::fromUtf8(source))) {
        paths << match.captured(1);
    }
    paths.removeDuplicates();
    return paths;
}

Invocation usualWay(const QString& source, const QString& folder) {
    const QFileInfo file(QFileInfo(QDir(folder), source).canonicalFilePath());
    if (!file.isFile()) {
        throw io::Error(tr("There is no file %1.").arg(source));
    }
    if (!hasUsualWay(source)) {
        throw io::Error(
            tr("Glowgrid knows no usual way to run %1. Give the command that you use.").arg(source));
    }
    const Language& language = *languageOf(source);
    const QByteArray text = textOf(file.filePath());
    const SourceFile found{file, QString::fromUtf8(text), folderFor(file, text, folder)};
    Invocation way =
        language.way != nullptr
            ? language.way(found)
            : Invocation{.command = language.interpreter.split(u' ') + QStringList(found.name())};
    way.folder = found.folder.path();
    way.guessed = true;
    return way;
}

} // namespace glowgrid::debug
