#pragma once

#include "services/export/sheet.h"

/// Video is encoded by the program `ffmpeg`, found through PATH.
namespace glowgrid::exporting {

void requireMp4Tools(const Control& control);
void saveMp4(const QString& path, Sheet& sheet, const Film& film, const Control& control);

void requireWebmTools(const Control& control);
void saveWebm(const QString& path, Sheet& sheet, const Film& film, const Control& control);

} // namespace glowgrid::exporting
