/** The sandbox as plain data: set-ups, what they show, and exercises. */
@NullMarked
package org.ripplescope.study.simulation.sandbox;

import org.jspecify.annotations.NullMarked;
