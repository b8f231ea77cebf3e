/** What a rendering back end implements, and only an engine calls. */
@NullMarked
package dev.colonnade.render.internal;

import org.jspecify.annotations.NullMarked;
