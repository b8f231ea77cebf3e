/** The side that decides: {@link dev.colonnade.net.server.NetServer} admits intents, steps its zones and sends what has changed. */
@NullMarked
package dev.colonnade.net.server;

import org.jspecify.annotations.NullMarked;
