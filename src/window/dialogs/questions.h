#pragma once

#include "services/io/several_grids.h"

#include <QDialog>

#include <functional>

namespace glowgrid {

/// Dialogs return at once, and call `then` later unless the user cancels.

/// Opens it over its parent, and frees it when it closes.
void openDialog(QDialog* dialog, const std::function<void()>& accepted = {});

struct Choice {
    QString text;
    std::function<void()> take;
};
/// A plain-text question with a safe choice, which is the default, a destructive one, and Cancel.
void askToChoose(QWidget* parent, const QString& question, const Choice& safe, const Choice& destructive);

/// Starts at `suggestion`, and adds a suffix to a name that has none. Each filter is like "Text (*.txt)".
void askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters,
                 const std::function<void(const QString&)>& then);
enum class Wanted : std::uint8_t { File, Files, Folder };
void askPaths(QWidget* parent, const QString& title, const QString& folder, Wanted wanted,
              const std::function<void(const QStringList&)>& then);

void askCount(QWidget* parent, const QString& title, const QString& label, std::uint64_t current,
              std::uint64_t most, const std::function<void(std::uint64_t)>& then);
/// Gives the chosen grid's number, from 1.
void askWhichGrid(QWidget* parent, const QString& name, const std::vector<io::FoundGrid>& grids,
                  const std::function<void(int)>& then);

} // namespace glowgrid
