/** Splits of adoptions and follows, and the measures of ranked lists. */
@NullMarked
package org.ripplescope.analysis.recommend.scoring;

import org.jspecify.annotations.NullMarked;
