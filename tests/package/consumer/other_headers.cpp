// The public headers that main.cpp leaves out, to show that all they include is installed.

#include <glowgrid/beam/cause.h>
#include <glowgrid/beam/improve.h>
#include <glowgrid/beam/lettering.h>
#include <glowgrid/beam/search.h>
#include <glowgrid/beam/walk.h>
#include <glowgrid/core/random_grid.h>
#include <glowgrid/core/transform.h>
#include <glowgrid/octopus/cascade.h>
#include <glowgrid/octopus/history.h>
