#pragma once

#include "services/io/safe_file.h"

namespace glowgrid::test {

inline void saveFile(const QString& path, std::string_view bytes) {
    io::SafeFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace glowgrid::test
