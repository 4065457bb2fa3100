/** Reverse-reachable sampling with a certificate. */
@NullMarked
package org.ripplescope.analysis.drivers.sampling;

import org.jspecify.annotations.NullMarked;
