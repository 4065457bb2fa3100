/** The shapes of all cascades, and how groups of them differ. */
@NullMarked
package org.ripplescope.study.shapes;

import org.jspecify.annotations.NullMarked;
