#pragma once

#include "services/io/error.h"

#include <QCoreApplication>
#include <QSaveFile>

#include <string_view>

namespace glowgrid::io {

/// Replaces a file all at once on commit(), or not at all. Every member throws Error.
class SafeFile {
    Q_DECLARE_TR_FUNCTIONS(glowgrid::io::SafeFile)
public:
    explicit SafeFile(const QString& path);

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail(const QString& reason);

    QSaveFile file_;
};

} // namespace glowgrid::io
