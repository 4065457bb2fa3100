/** How driver sets are scored and compared. */
@NullMarked
package org.ripplescope.analysis.drivers.scoring;

import org.jspecify.annotations.NullMarked;
