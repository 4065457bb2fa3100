/** The forward simulator that scores every driver set. */
@NullMarked
package org.ripplescope.analysis.drivers.simulation;

import org.jspecify.annotations.NullMarked;
