#pragma once

#include <QIcon>

namespace glowgrid {

/// One of resources/icons, in the palette's text colour at the moment it is drawn.
QIcon icon(const QString& name);

} // namespace glowgrid
