/** Nonnegative factorisation of the commented x commenter x polarity tensor. */
@NullMarked
package org.ripplescope.analysis.opinion.tensor;

import org.jspecify.annotations.NullMarked;
