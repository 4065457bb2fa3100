/** The parts from which every analysis builds its interactive pages, so that they look alike. */
@NullMarked
package org.ripplescope.ui.explore;

import org.jspecify.annotations.NullMarked;
