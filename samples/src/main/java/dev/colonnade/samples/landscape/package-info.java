/** A walk outdoors, which joins the world kit to the gameplay kit. */
@NullMarked
package dev.colonnade.samples.landscape;

import org.jspecify.annotations.NullMarked;
