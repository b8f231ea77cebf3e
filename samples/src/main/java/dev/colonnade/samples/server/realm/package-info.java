/** What the server and its clients share: the game, the protocol, and what a client predicts in. */
@NullMarked
package dev.colonnade.samples.server.realm;

import org.jspecify.annotations.NullMarked;
