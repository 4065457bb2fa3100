/** Which accounts of two networks are one person: the inputs, the model and its calibration. */
@NullMarked
package org.ripplescope.analysis.alignment;

import org.jspecify.annotations.NullMarked;
