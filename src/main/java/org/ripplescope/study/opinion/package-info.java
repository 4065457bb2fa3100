/** Who leads on a topic, as a study. */
@NullMarked
package org.ripplescope.study.opinion;

import org.jspecify.annotations.NullMarked;
