/** Splits the known pairs and scores a model on the rest. */
@NullMarked
package org.ripplescope.analysis.alignment.scoring;

import org.jspecify.annotations.NullMarked;
