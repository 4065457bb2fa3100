/** The lessons on spreading, whose toys are set-ups of the sandbox. */
@NullMarked
package org.ripplescope.study.simulation.lessons;

import org.jspecify.annotations.NullMarked;
