/** Choosing who should post, so that a topic reaches the most users. */
@NullMarked
package org.ripplescope.analysis.drivers;

import org.jspecify.annotations.NullMarked;
