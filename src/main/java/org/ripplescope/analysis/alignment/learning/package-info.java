/** The gradients, layers, inputs and ranking that the embedding methods share. */
@NullMarked
package org.ripplescope.analysis.alignment.learning;

import org.jspecify.annotations.NullMarked;
