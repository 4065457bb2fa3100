/** The what-if page of a driver run. */
@NullMarked
package org.ripplescope.ui.drivers;

import org.jspecify.annotations.NullMarked;
