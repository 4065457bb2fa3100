/** Datasets with a known truth, and how much of that truth a model recovers. */
@NullMarked
package org.ripplescope.synthetic;

import org.jspecify.annotations.NullMarked;
