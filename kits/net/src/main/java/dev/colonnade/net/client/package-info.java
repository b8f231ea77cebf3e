/** The side that asks: {@link dev.colonnade.net.client.NetClient} keeps a replica of what its player sees, and predicts its avatar. */
@NullMarked
package dev.colonnade.net.client;

import org.jspecify.annotations.NullMarked;
