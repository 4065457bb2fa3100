/** The default method: a weighted sum of signals. */
@NullMarked
package org.ripplescope.analysis.recommend.blend;

import org.jspecify.annotations.NullMarked;
