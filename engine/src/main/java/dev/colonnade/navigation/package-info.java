/**
 * Ways around obstacles that change: a grid of costs, A* paths for single entities and flow fields for many. Searches do a
 * fixed amount of work in each step, and all of it is state. Nothing here moves an entity; steering does.
 */
@NullMarked
package dev.colonnade.navigation;

import org.jspecify.annotations.NullMarked;
