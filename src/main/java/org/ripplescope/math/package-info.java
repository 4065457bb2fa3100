/** Vector kernels, random streams and optimisers. */
@NullMarked
package org.ripplescope.math;

import org.jspecify.annotations.NullMarked;
