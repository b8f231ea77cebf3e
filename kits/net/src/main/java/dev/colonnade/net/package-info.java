/** What a server and its clients agree on: the {@link dev.colonnade.net.Protocol}, its intents and their outcomes. */
@NullMarked
package dev.colonnade.net;

import org.jspecify.annotations.NullMarked;
