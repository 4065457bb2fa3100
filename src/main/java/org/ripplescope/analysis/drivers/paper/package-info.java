/** The three steps of Wu, Du and Su (2013), and their baselines. */
@NullMarked
package org.ripplescope.analysis.drivers.paper;

import org.jspecify.annotations.NullMarked;
