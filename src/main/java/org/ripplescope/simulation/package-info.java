/** Datasets with a known truth, and how much of that truth a model recovers. */
@NullMarked
package org.ripplescope.simulation;

import org.jspecify.annotations.NullMarked;
