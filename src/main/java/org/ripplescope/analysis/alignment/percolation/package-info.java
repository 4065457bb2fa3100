/** The default method, learned soft percolation, and the baselines that share its walk. */
@NullMarked
package org.ripplescope.analysis.alignment.percolation;

import org.jspecify.annotations.NullMarked;
