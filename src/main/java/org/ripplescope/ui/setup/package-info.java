/** The form that starts a run or a comparison. */
@NullMarked
package org.ripplescope.ui.setup;

import org.jspecify.annotations.NullMarked;
