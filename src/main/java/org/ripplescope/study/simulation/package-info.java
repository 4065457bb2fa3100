/** The study that simulates a spread on a dataset's network, and its suggestions. */
@NullMarked
package org.ripplescope.study.simulation;

import org.jspecify.annotations.NullMarked;
