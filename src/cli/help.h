#pragma once

#include <CLI/App.hpp>

namespace glowgrid::cli {

/// The text of --help. Shell completion reads it, so its layout must not change with CLI11's version.
std::string helpText(const CLI::App* app, const std::string& name, CLI::AppFormatMode mode);

} // namespace glowgrid::cli
