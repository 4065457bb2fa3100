/** Splits, metrics and significance tests. */
@NullMarked
package org.ripplescope.evaluation;

import org.jspecify.annotations.NullMarked;
