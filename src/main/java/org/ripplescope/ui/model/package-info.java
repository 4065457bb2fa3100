/** The observable state of the window, and its background tasks. */
@NullMarked
package org.ripplescope.ui.model;

import org.jspecify.annotations.NullMarked;
