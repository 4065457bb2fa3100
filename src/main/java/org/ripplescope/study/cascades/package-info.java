/** Who influences whom, as a study. */
@NullMarked
package org.ripplescope.study.cascades;

import org.jspecify.annotations.NullMarked;
