/** Who influences whom, and who is next. */
@NullMarked
package org.ripplescope.analysis.cascades;

import org.jspecify.annotations.NullMarked;
