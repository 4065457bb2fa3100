/** Scoring rankings against gold lists, and polarity shares against comments. */
@NullMarked
package org.ripplescope.analysis.opinion.scoring;

import org.jspecify.annotations.NullMarked;
