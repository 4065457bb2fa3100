/** The interactive pages of the cascades analysis. */
@NullMarked
package org.ripplescope.ui.cascades;

import org.jspecify.annotations.NullMarked;
