/** Runs and comparisons: trials, sweeps and their summaries. */
@NullMarked
package org.ripplescope.experiment;

import org.jspecify.annotations.NullMarked;
