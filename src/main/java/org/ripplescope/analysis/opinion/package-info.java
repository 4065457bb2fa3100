/** Who leads on a topic, and whether they are liked. */
@NullMarked
package org.ripplescope.analysis.opinion;

import org.jspecify.annotations.NullMarked;
