/** How cascades are split and how a cascade model is scored on those it has not seen. */
@NullMarked
package org.ripplescope.analysis.cascades.scoring;

import org.jspecify.annotations.NullMarked;
