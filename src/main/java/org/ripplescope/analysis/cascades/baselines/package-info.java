/** The trivial method. */
@NullMarked
package org.ripplescope.analysis.cascades.baselines;

import org.jspecify.annotations.NullMarked;
