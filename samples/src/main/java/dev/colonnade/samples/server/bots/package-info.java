/** Scripted clients, and the audit of what they see. */
@NullMarked
package dev.colonnade.samples.server.bots;

import org.jspecify.annotations.NullMarked;
