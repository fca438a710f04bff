#pragma once

#include "glowgrid/core/control.h"

#include <QString>

namespace glowgrid::exporting {

/// Writes `header` and then `rows` lines. Throws io::Error or Cancelled, and then leaves an old file as it
/// was.
void saveCsv(const QString& path, const std::string& header, std::size_t rows, const Control& control,
             const std::function<std::string(std::size_t row)>& line);

} // namespace glowgrid::exporting
