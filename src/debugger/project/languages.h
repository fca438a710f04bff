#pragma once

#include "debugger/project/invocation.h"

#include <QProcessEnvironment>

#include <functional>

namespace glowgrid::debug {

/// By its ending: a program's text in any common language, whether or not usualWay() can run it.
bool isSource(const QString& path);
/// By its ending: it has to be built before it runs.
bool isCompiled(const QString& source);
/// Whether usualWay() knows the language.
bool hasUsualWay(const QString& source);
/// A script, or a source with a main function.
bool canStart(const QString& source);
/// Of the languages that usualWay() knows.
QStringList languageNames();

/// How a source file is usually built and run. It runs in `folder` unless the files that it names are found
/// only from elsewhere, or `folder` is empty. Throws io::Error for a missing file or an unknown language.
Invocation usualWay(const QString& source, const QString& folder = {});
/// `go run` links its program anew each time, so it becomes a build and a run. Other commands stay as they
/// are.
Invocation builtOnce(Invocation how);

// By the file name of a running program.
bool isInterpreter(const QString& program);
bool isCompiler(const QString& program);
/// A compiler, or a program that starts compilers and may then start the solver.
bool isBuildTool(const QString& program);

/// How the paths start under which the languages' tools keep their caches and downloads.
QStringList toolFolders();
/// Where cargo builds a project that runs in `folder`, if the user has it build all projects in one place.
QString sharedBuildFolder(const QString& folder);

/// Keeps the languages' tools from downloading, waiting for a window or trusting a stale result. `inScratch`
/// gives the place in the scratch folder for a cache that the user has.
void prepareTools(QProcessEnvironment& environment, const Invocation& how,
                  const std::function<QString(const QString& cache)>& inScratch);

/// The short texts in quotes that could be paths.
QStringList quotedPaths(const QByteArray& source);

} // namespace glowgrid::debug
