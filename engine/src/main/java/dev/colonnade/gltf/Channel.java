package dev.colonnade.gltf;

import dev.colonnade.rig.Track;

/**
 * Keys of one animation for one node, until a rig gives them a bone or a morph weight to move.
 *
 * @param track its target is the number of the node's morph target, or else zero
 */
record Channel(int animation, Track track) {}
