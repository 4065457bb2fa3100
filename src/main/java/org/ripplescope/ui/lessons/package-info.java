/** The one page that shows any lesson, and the dialog that generates data. */
@NullMarked
package org.ripplescope.ui.lessons;

import org.jspecify.annotations.NullMarked;
