/** The tables and figures of driver sets, and their comparison. */
@NullMarked
package org.ripplescope.analysis.drivers.views;

import org.jspecify.annotations.NullMarked;
