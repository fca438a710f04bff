// The public headers that main.cpp leaves out, to show that all they include is installed.

#include <glowgrid/beam/cause.h>
#include <glowgrid/core/random_grid.h>
#include <glowgrid/core/transform.h>
#include <glowgrid/octopus/cascade.h>
#include <glowgrid/octopus/history.h>
