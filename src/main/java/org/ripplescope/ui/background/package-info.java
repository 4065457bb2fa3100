/** The window's work off the FX thread. */
@NullMarked
package org.ripplescope.ui.background;

import org.jspecify.annotations.NullMarked;
