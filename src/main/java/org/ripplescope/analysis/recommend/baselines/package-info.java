/** The methods that the paper compares with, and EASE. */
@NullMarked
package org.ripplescope.analysis.recommend.baselines;

import org.jspecify.annotations.NullMarked;
