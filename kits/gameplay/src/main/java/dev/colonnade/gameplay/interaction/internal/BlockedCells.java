package dev.colonnade.gameplay.interaction.internal;

import dev.colonnade.ecs.Resource;

/**
 * The cells of the navigation grid that obstacles have blocked, and what those cost before.
 *
 * @param digest of the grid's shape and the obstacles' cells, or 0 for none
 * @param shape a digest of the grid's shape alone
 * @param cells each as its row times the columns, plus its column
 */
@Resource
@SuppressWarnings("ArrayRecordComponent") // A resource's arrays lie off the heap, and are read in place.
record BlockedCells(long digest, long shape, int[] cells, byte[] costs) {}
