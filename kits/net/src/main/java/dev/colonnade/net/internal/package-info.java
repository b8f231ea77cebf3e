/** The wire format, and what the server and the client share of it. Games do not call it. */
@NullMarked
package dev.colonnade.net.internal;

import org.jspecify.annotations.NullMarked;
