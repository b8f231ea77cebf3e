package dev.colonnade.benchmarks;

/**
 * One thing to time.
 *
 * @param method the name of a benchmark method, which is unique among the groups
 * @param side the contender
 * @param count the entities in the world, the bindings of a router, or the clients of a server
 */
record Case(String method, String side, int count) {}
