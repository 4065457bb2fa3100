/** Expected reposts with their intervals, from the reposts that each user drew. */
@NullMarked
package org.ripplescope.analysis.cascades.influence;

import org.jspecify.annotations.NullMarked;
